"""A review: one card at a time, each graded and scheduled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from actions import answering, cards, concept_deck, decks, media, progress, reviews, words
from actions.answering import Answer
from handlers.core import teacher
from handlers.core.badges import streak_line
from handlers.core.conversation import Conversation, Fit, buttons_for
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.prompts import fit_of, lines_of, outline_of, why
from handlers.core.texts import (
    cards_count,
    concepts_due_line,
    next_review,
    remembered_line,
    unit_label,
)
from handlers.core.turn import Turn, in_rows
from handlers.core.word_texts import other_sense_line
from handlers.review.card_controls import asked_under, card_buttons
from handlers.review.scales import grade_label, grade_names, is_rated
from language.talk import is_small_talk
from study.activity import IDLE
from study.card import Card, Deck
from study.chat import Button, File
from study.judgement import Finding
from study.memory import NEVER, Grade
from study.prompt import Prompt
from study.reviewing import GradedCard, counted, is_still_asked, requeued, score_of, was_graded
from study.text import quoted, shorten

PROGRESS_EVERY = 10


@dataclass(frozen=True)
class ReviewSession(Conversation, kind="review"):
    """With an empty queue it is over, and stays only so that the last grade can be overruled."""

    queue: tuple[int, ...]
    scope: str = ""  # the deck that was asked for, if any
    practice: bool = False  # no schedule moves
    held_back: int = 0
    results: tuple[GradedCard, ...] = ()
    revealed: bool = False
    typed: str = ""  # an answer that the learner has to grade
    has_just_graded: bool = False
    asked_again: int | None = None  # the card that was first answered in another sense

    patience = IDLE

    @property
    def is_study(self) -> bool:
        return bool(self.queue)

    @property
    def is_unanswered(self) -> bool:
        return bool(self.queue) and not self.results

    @property
    def card_in_hand(self) -> int | None:
        if self.queue:
            return self.queue[0]
        return self.results[-1].card_id if self.results else None

    async def fit(self, turn: Turn, text: str) -> Fit:
        if not self.queue:
            return Fit.PLAIN if rating_in(text) and self._is_straight_after_a_grade(turn) else Fit.NO
        card = await cards.get(turn, self.queue[0])
        if card and not self.revealed and not await self._overrules(turn, card, text):
            return await fit_of(turn, await _prompt_of(turn, card), text)
        if rating_in(text):
            return Fit.PLAIN
        return Fit.NO if is_small_talk(text) else Fit.UNREADABLE

    async def answer(self, turn: Turn, text: str) -> None:
        if self.revealed or not self.queue:
            await self.rate(turn, require_rating(text))
            return
        card = await cards.get(turn, self.queue[0])
        if card is None:
            await self.ask(turn)
            return
        if await self._overrules(turn, card, text):
            await self.overrule(turn, require_rating(text))
            return
        prompt = await _prompt_of(turn, card)
        (judgement,) = await answering.judge(turn, (prompt, text))
        if judgement.finding is Finding.OTHER_SENSE and self.asked_again != card.id:
            conversation = await replace(self, asked_again=card.id, has_just_graded=False).carry_on(turn)
            turn.say(other_sense_line(prompt, shorten(text, 60)), prompt.sentence, conversation=conversation)
        elif judgement.grade is None:
            await self.reveal(turn, card, f"🤔 {why(judgement)}", typed=text)
        else:
            await self._grade(turn, Answer(card, judgement.grade, text), f" — {why(judgement)}\n{_reference(card)}")

    async def reveal(self, turn: Turn, card: Card, preface: str = "", typed: str = "") -> None:
        conversation = await replace(self, revealed=True, typed=shorten(typed, 200), has_just_graded=False).carry_on(
            turn
        )
        _show_media(turn, await media.of_answer(turn, card))
        deck = await decks.get(turn, card.deck_id)
        buttons = buttons_for(conversation, {name: f"/rate {grade:d}" for grade, name in grade_names(deck).items()})
        turn.say(
            preface,
            *(lines_of(await _prompt_of(turn, card)) if turn.pressed_message else ()),  # as its message is replaced
            _reference(card),
            _("Rate yourself, from 1 to 5:") if is_rated(deck) else _("You decide: Again, Hard, Good or Easy?"),
            buttons=[*in_rows(buttons, 2 if is_rated(deck) else 4), card_buttons(card)],
            conversation=conversation,
            in_place=True,
        )

    async def rate(self, turn: Turn, grade: Grade) -> None:
        """Grades the card whose answer is showing; straight after a grade, overrules that."""
        card = await cards.get(turn, self.queue[0]) if self.queue and self.revealed else None
        if card:
            await self._grade(turn, Answer(card, grade, self.typed, is_own_verdict=True))
        elif self._is_straight_after_a_grade(turn):
            await self.overrule(turn, grade)
        else:
            raise Objection(
                _("No card is waiting for a grade. “flip” shows an answer; “regrade 4” changes the last grade.")
            )

    async def overrule(self, turn: Turn, grade: Grade) -> None:
        card = await cards.get(turn, self.results[-1].card_id) if self.results else None
        if card is None or card.memory != self.results[-1].after:  # undone or reviewed again since
            raise Objection(_("There is no grade to change."))
        last, remembered = self.results[-1], ""
        if self.practice or last.is_repeat:
            await answering.overrule_practice(turn, card)
        else:
            outcome = await answering.overrule(turn, card, last.grade, grade)
            card, remembered = outcome.card, outcome.remembered
        result = replace(last, grade=grade, after=card.memory)
        queue = requeued(self.queue, result) if self.queue else ()
        state = replace(self, queue=queue, results=(*self.results[:-1], result), has_just_graded=True)
        label = grade_label(grade, await decks.get(turn, card.deck_id))
        turn.say(f"{label}: {quoted(card.front)}", self._next_review_line(turn, card), remembered_line(remembered))
        if queue[:1] == self.queue[:1]:
            await state.carry_on(turn)
        else:
            await state.ask(turn)

    async def ask(self, turn: Turn, preface: str = "") -> None:
        """Show the next card, or the summary if there is none."""
        state, card = await self._advanced(turn)
        await state._show(turn, card, await state.start(turn), preface)

    async def stop(self, turn: Turn) -> None:
        await replace(self, queue=(), has_just_graded=False).ask(turn)

    async def skip(self, turn: Turn) -> None:
        await replace(self, queue=self.queue[1:], has_just_graded=False).ask(turn)

    async def hint(self, turn: Turn) -> None:
        card = await cards.get(turn, self.queue[0])
        conversation = await replace(self, has_just_graded=False).carry_on(turn)
        turn.say(f"💡 {outline_of(card.back if card else '')}", conversation=conversation)

    async def repeat(self, turn: Turn) -> None:
        if self.queue:
            state, card = await replace(self, has_just_graded=False)._advanced(turn)
            await state._show(turn, card, await state.carry_on(turn))

    @classmethod
    async def leave_out(cls, turn: Turn, gone: Sequence[Card]) -> None:
        """Go on, if the card that is being asked is one of these."""
        open_ = cls.current(turn)
        if open_ and any(open_.state.queue[:1] == (card.id,) for card in gone):
            await open_.state.skip(turn)

    async def _overrules(self, turn: Turn, card: Card, text: str) -> bool:
        """A digit straight after a grade changes it, unless a number may be the next card's answer."""
        if not (rating_in(text) and self._is_straight_after_a_grade(turn)) or re.search(r"\d", card.back):
            return False
        judgement = await answering.judge_offline(turn, card.prompt, text)
        return not judgement.is_right and judgement.finding is not Finding.WRONG_NUMBER

    def _is_straight_after_a_grade(self, turn: Turn) -> bool:
        open_ = self.current(turn)
        return self.has_just_graded and open_ is not None and open_.is_fresh and not open_.has_gone_idle(turn.now)

    async def _advanced(self, turn: Turn) -> tuple["ReviewSession", Card | None]:
        """Past the cards that have been deleted, suspended or answered elsewhere since it began."""
        for at, card_id in enumerate(self.queue):
            card = await cards.get(turn, card_id)
            if card and is_still_asked(card, self.results, self.practice, turn.today):
                return replace(self, queue=self.queue[at:], revealed=False, typed=""), card
        return replace(self, queue=(), revealed=False, typed=""), None

    async def _show(self, turn: Turn, card: Card | None, conversation: int, preface: str = "") -> None:
        deck = await decks.get(turn, card.deck_id) if card else None
        if card is None or deck is None:
            await self._summarise(turn)
            return
        done = {result.card_id for result in self.results}
        total = len(done.union(self.queue))
        place = _("Once more") if card.id in done else _("Card {n}/{all}", n=len(done) + 1, all=total)
        _show_media(turn, await media.of_question(turn, card))
        turn.say(
            preface,
            f"{place} · {asked_under(card, deck)}",
            *lines_of(await _prompt_of(turn, card)),
            buttons=[
                buttons_for(conversation, {_("Flip"): "/flip", _("Skip"): "/next", _("Stop"): "/stop"}),
                card_buttons(card),
            ],
            conversation=conversation,
        )

    async def _grade(self, turn: Turn, answer: Answer, reason: str = "") -> None:
        grade = answer.grade
        assert grade is not None
        reviewed = await reviews.answer(turn, answer, was_graded(answer.card, self.results), self.practice)
        card = reviewed.answered.card
        result = GradedCard(card.id, grade, reviewed.is_repeat, card.memory)
        queue, results = requeued(self.queue, result), (*self.results, result)
        graded = replace(self, queue=queue, results=results, has_just_graded=True)
        state, upcoming = await graded._advanced(turn)
        conversation = await state.start(turn)
        deck = await decks.get(turn, card.deck_id)
        others = {name: f"/regrade {other:d}" for other, name in grade_names(deck).items() if other is not grade}
        if not self.revealed:
            _show_media(turn, await media.of_answer(turn, card))
        turn.say(
            grade_label(grade, deck) + reason,
            teacher.remark(deck, is_right=grade > Grade.HARD),
            self._next_review_line(turn, card),
            remembered_line(reviewed.answered.remembered),
            _rewrite_offer(card, deck) if reviewed.is_a_leech else "",
            buttons=[*in_rows(buttons_for(conversation, others), 2 if is_rated(deck) else 3), card_buttons(card)],
        )
        await state._show(turn, upcoming, conversation, "" if reviewed.is_repeat else state._progress())

    def _next_review_line(self, turn: Turn, card: Card) -> str:
        if self.practice:
            return ""
        if card.memory.due == NEVER:
            return _("Learned: no more reviews.")
        return next_review(card.memory.due, turn.today) + "."

    def _progress(self) -> str:
        done, left = len(counted(self.results)), len(self.queue)
        if done % PROGRESS_EVERY:
            return ""
        return _(
            "📈 {done} done · {left} remaining · accuracy {percent}%",
            done=done,
            left=left,
            percent=score_of(self.results).percent,
        )

    async def _summarise(self, turn: Turn) -> None:
        score, summary = score_of(self.results), await reviews.summary(turn, self.results)
        weakest = "; ".join(unit_label(each.deck.name, each.unit) for each in summary.weakest)
        if score.asked:
            lines = [
                _(
                    "🏁 Reviewed: {cards} · accuracy {percent}%",
                    cards=cards_count(score.asked),
                    percent=score.percent,
                ),
                _("Weakest, worth rereading: {units}.", units=weakest) if weakest else "",
                streak_line(turn, await progress.current_streak(turn)),
            ]
        else:
            lines = [_("🏁 Review ended. No card was graded.")]
        files = [
            [Button(_("Updated deck: {deck}", deck=deck.name), f"export deck {deck.name}")] for deck in summary.studied
        ]
        turn.say(
            *lines,
            _("Tomorrow: {cards} due.", cards=cards_count(summary.due_tomorrow)),
            held_back_line(self.held_back),
            concepts_due_line(await concept_deck.count_due(turn)),
            buttons=[[Button(_("More"), f"/more {self.scope}")] if self.held_back else [], *files[:5]],
        )


def held_back_line(count: int) -> str:
    return _("The daily limit holds back {cards}. “more” goes on.", cards=cards_count(count)) if count else ""


def rating_in(text: str) -> Grade | None:
    match = re.fullmatch(r"([1-5])[.)]?", text)
    return Grade(int(match[1])) if match else None


def require_rating(text: str) -> Grade:
    grade = rating_in(text)
    if grade is None:
        raise Objection(_("Tap a grade, or say “next”."))
    return grade


async def _prompt_of(turn: Turn, card: Card) -> Prompt:
    (prompt,) = await words.prompts_for(turn, [card])
    return prompt


def _rewrite_offer(card: Card, deck: Deck | None) -> str:
    command = f"edit card {card.number} in {deck.name}: … | …" if deck and card.number else f"edit: {card.front} = …"
    return _("You have missed this {n} times. Try rewriting it: {command}", n=card.memory.lapses, command=command)


def _show_media(turn: Turn, files: Sequence[File]) -> None:
    for file in files:
        turn.say(file=file)


def _reference(card: Card) -> str:
    return "\n".join(filter(None, (_("Answer: {answer}", answer=card.back), card.example, card.remark)))
