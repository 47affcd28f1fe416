"""Tests: up to ten questions with options A to D. They are scored, and move no schedule."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from actions import cards, decks, rounds, tutor
from handlers.core import teacher
from handlers.core.cheating import decline_cheating
from handlers.core.i18n import _
from handlers.core.naming import subject_in, which_deck
from handlers.core.prompts import why
from handlers.core.round import LETTERS, Round, as_a_sentence, put_with_options, score_line, source_line
from handlers.core.texts import deck_title
from handlers.core.turn import Turn
from study.activity import ActivityKind
from study.card import Card
from study.deck_names import is_words_name, tidy_name
from study.figures import Score
from study.judgement import Judgement
from study.prompt import Prompt
from study.text import plain

MOST_QUESTIONS = 10
_NOTES = ("my notes", "notes", "заметки", "заметкам", "моим заметкам", "мои заметки")


async def quiz_on(turn: Turn, text: str) -> None:
    """New questions by the model, or the learner's own cards."""
    subject = subject_in(text)
    if plain(subject) in _NOTES:
        await _test_cards(turn, _("Notes"), await rounds.cards_from_latest_notes(turn))
    elif not subject:
        await _test_everything(turn)
    elif is_words_name(subject):
        await _test_named(turn, subject)
    else:
        decline_cheating(text)
        material = await tutor.material_on(turn, subject)
        if prompts := await tutor.test_by_model(turn, material):
            turn.say(_("🤖 Written by the model, which can be wrong."))
            await Test(subject, tuple(prompts)).begin(turn)
        else:
            await _test_named(turn, text, or_else=material.cards)


async def _test_everything(turn: Turn) -> None:
    own = await decks.card_decks(turn)
    chosen = own or await decks.all_decks(turn)
    title = _("all decks") if len(chosen) > 1 else deck_title(chosen[0])
    await _test_cards(turn, title, [card for deck in chosen for card in await cards.in_deck(turn, deck)])


async def _test_named(turn: Turn, name: str, or_else: Sequence[Card] = ()) -> None:
    """`or_else` are the cards to ask if no deck or unit has that name."""
    found = await cards.under_name(turn, name)
    if found is None:
        await _test_cards(turn, tidy_name(name), or_else)
    else:
        await _test_cards(turn, deck_title(found.deck) if found.deck else found.name, found.cards)


async def _test_cards(turn: Turn, title: str, chosen: Sequence[Card]) -> None:
    askable = rounds.askable(chosen)
    if not askable:
        raise which_deck(await decks.card_decks(turn), "/test {}", _("I have no cards on “{name}”.", name=title))
    await Test(title, await rounds.prompts_on(turn, askable, MOST_QUESTIONS)).begin(turn)


@dataclass(frozen=True)
class Test(Round, kind="test"):
    activity = ActivityKind.TEST_ANSWER

    def put(self, turn: Turn, prompt: Prompt, conversation: int) -> None:
        heading = _(
            "🧠 QUIZ: {title} — Question {n}/{all}", title=self.title, n=len(self.marks) + 1, all=len(self.prompts)
        )
        put_with_options(turn, heading, prompt, conversation)

    def verdict_preface(self, at: int, judgement: Judgement | None) -> list[str]:
        left_out = f"🤔 {as_a_sentence(why(judgement))}" if judgement and judgement.left_out else ""
        return [left_out, _("Answer: {answer}", answer=self.prompts[at].answer)]

    async def marked(self, turn: Turn, at: int, judgement: Judgement | None) -> None:
        prompt, is_right = self.prompts[at], bool(self.marks[at])
        await rounds.record_mark(turn, self.test_id, prompt, is_right)
        answer = (
            f"{LETTERS[prompt.options.index(prompt.answer)]} — {prompt.answer}" if prompt.options else prompt.answer
        )
        if is_right:
            verdict = _("✅ Correct! It's {answer}", answer=answer)
        else:
            verdict = _("❌ Not quite! The answer is {answer}", answer=answer)
        remark = teacher.remark(await decks.get(turn, prompt.deck_id), is_right)
        turn.say(
            verdict,
            f"💡 {prompt.worked}" if prompt.worked else "",
            source_line(prompt),
            remark,
            score_line(self.score),
            buttons=self.overrule_buttons([at] if judgement else []),
        )

    async def overruled(self, turn: Turn, at: int) -> None:
        await rounds.amend_mark(turn, self.test_id, self.prompts[at])
        if self.scored_at:
            await rounds.amend_score(turn, self.scored_at, self.score)
            await self._summarise(turn)

    async def finish(self, turn: Turn) -> None:
        await rounds.record_score(turn, self.score)
        await self._summarise(turn)

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        if self.graded:
            await self._summarise(turn)
        else:
            turn.say(_("Cancelled."))

    async def _summarise(self, turn: Turn) -> None:
        titles: dict[int | None, str] = {deck.id: deck_title(deck) for deck in await decks.all_decks(turn)}
        by_unit = defaultdict(list)
        for prompt, is_right in self.graded:
            by_unit[prompt.unit or titles.get(prompt.deck_id, self.title)].append(is_right)
        weak = [unit for unit, marks in by_unit.items() if Score.of_marks(marks).is_weak]
        strong = [unit for unit in by_unit if unit not in weak]
        if weak:
            advice = _("💡 Reread {units}, then say “revise weak units”.", units=", ".join(weak[:2]))
        else:
            advice = _("💡 Keep it up with “review” when cards fall due.")
        turn.say(
            _("🏆 QUIZ COMPLETE: {title}", title=self.title),
            f"📊 {score_line(self.score)}",
            _("✅ Strong: {units}", units=", ".join(strong)) if strong else "",
            _("❌ Weak: {units}", units=", ".join(weak)) if weak else "",
            advice,
        )
