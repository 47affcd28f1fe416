"""Tests: up to ten questions with options A to D. They are scored, and move no schedule."""

import asyncio
import random
import re
from collections import defaultdict
from dataclasses import dataclass, replace

from handlers.conversation import Conversation, Fit
from handlers.decks.judging import judge
from handlers.decks.making import card_from, drafts_from
from handlers.decks.naming import card_decks, cards_about, name_of, offer_decks, tidy_name
from handlers.decks.review import IDLE
from handlers.i18n import _
from handlers.small_talk import is_small_talk
from handlers.turn import Turn
from language.cards.choices import options_for
from language.grading.phrases import is_blank
from study.card import Card, Deck
from study.chat import Button
from study.memory import Grade
from study.text import plain

MOST_QUESTIONS = 10
MOST_NOTES = 20
POOL = 500
LETTERS = "ABCD"
# On a Russian keyboard. `в` looks like B but stands third in the alphabet, so it is neither.
_CYRILLIC_LETTERS = {"а": "A", "б": "B", "с": "C", "ц": "C", "д": "D", "г": "D"}
_NOTES = ("my notes", "notes", "заметки", "заметкам", "моим заметкам", "мои заметки")
_NO_DECK = Deck(0, "")


async def test_me(turn: Turn, name: str) -> None:
    if plain(name) in _NOTES:
        found: tuple[str, list[Card]] | None = _("Notes"), await _cards_from_notes(turn)
    elif name:
        found = await cards_about(turn, name)
    elif len(decks := await card_decks(turn)) > 1:
        found = _("all decks"), [card for deck in decks for card in await turn.store.cards.in_deck(deck.id)]
    else:
        found = await cards_about(turn, decks[0].name if decks else "Words")
    title, cards = found or (tidy_name(name), [])
    cards = [card for card in cards if not card.suspended and "needs-source" not in card.tags]
    if not cards:
        offer_decks(turn, await card_decks(turn), "/test {}", _("I have no cards on “{name}”.", name=title))
        return
    chance = random.Random(turn.now.timestamp())
    chosen = chance.sample(cards, min(len(cards), MOST_QUESTIONS))
    pools = {0: cards} | {
        deck_id: await turn.store.cards.in_deck(deck_id, POOL) for deck_id in {card.deck_id for card in chosen} - {0}
    }
    questions = await asyncio.to_thread(lambda: tuple(_question(turn, c, pools[c.deck_id], chance) for c in chosen))
    await Test(title, questions).ask(turn)


async def choose(turn: Turn, text: str) -> None:
    if open_ := Test.current(turn):
        await open_.state.answer(turn, text)
    else:
        turn.say(_("No test is open. Say “test me” to start one."))


async def _cards_from_notes(turn: Turn) -> list[Card]:
    notes = await turn.store.notes.newest(MOST_NOTES)
    drafts = [draft for note in notes for draft in (await drafts_from(turn, note.text))[1]]
    return [card_from(draft, _NO_DECK, 0, turn) for draft in drafts]


@dataclass(frozen=True)
class Question:
    card: Card  # as it was when the test began
    options: tuple[str, ...]  # none for a typed question


def _question(turn: Turn, card: Card, pool: list[Card], chance: random.Random) -> Question:
    def is_wrong(asked: Card, answer: str) -> bool:
        grade = judge(turn, asked, answer).grade
        return grade is Grade.AGAIN or (grade is None and asked.deck_id != turn.learner.words_deck)

    usable = [other for other in pool if "needs-source" not in other.tags]
    return Question(card, options_for(card, usable, is_wrong, chance))


@dataclass(frozen=True)
class Test(Conversation, kind="test"):
    title: str
    questions: tuple[Question, ...]
    marks: tuple[bool, ...] = ()
    test_id: int = 0
    undecided: bool = False  # a typed answer waits for the learner's verdict

    patience = IDLE

    @property
    def is_study(self) -> bool:
        return True

    @property
    def _asked(self) -> Question:
        return self.questions[len(self.marks)]

    async def ask(self, turn: Turn) -> None:
        question = await self.start(turn)
        if not self.test_id:
            await replace(self, test_id=question).carry_on(turn)
        options = dict(zip(LETTERS, self._asked.options, strict=False))
        turn.say(
            _(
                "🧠 QUIZ: {title} — Question {n}/{all}",
                title=self.title,
                n=len(self.marks) + 1,
                all=len(self.questions),
            ),
            self._asked.card.front,
            *(f"{letter}) {option}" for letter, option in options.items()),
            _("Type A, B, C, or D") if options else _("Type your answer"),
            buttons=[[Button(letter, f"/answer {letter}", question=question) for letter in options]],
            question=question,
        )

    async def fit(self, turn: Turn, text: str) -> Fit:
        if text.startswith("/") or not plain(text):
            return Fit.POSSIBLE if is_blank(text) and not is_small_talk(text) else Fit.NO
        if self._chosen(text) is not None or plain(text) == plain(self._asked.card.back):
            return Fit.RIGHT
        return Fit.NO if is_small_talk(text) else Fit.POSSIBLE

    async def answer(self, turn: Turn, text: str) -> None:
        card, options = self._asked.card, self._asked.options
        if self.undecided or options:
            is_right = self._chosen(text)
            if is_right is None and not is_blank(text):
                turn.say(_("Was yours right? Say yes or no.") if self.undecided else _("Type A, B, C, or D"))
            else:
                await self._mark(turn, bool(is_right))
        elif (grade := judge(turn, card, text).grade) is not None:
            await self._mark(turn, grade >= Grade.GOOD)
        else:
            question = await replace(self, undecided=True).carry_on(turn)
            turn.say(
                _("Answer: {answer}", answer=card.back),
                _("Was yours right? Say yes or no."),
                buttons=[
                    [
                        Button(_("Yes"), "/answer yes", question=question),
                        Button(_("No"), "/answer no", question=question),
                    ]
                ],
                question=question,
            )

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        if not self.marks:
            turn.say(_("Cancelled."))
            return
        by_topic = defaultdict(list)
        decks = {deck.id: name_of(turn, deck) for deck in await turn.store.decks.all()}
        for question, mark in zip(self.questions, self.marks, strict=False):
            by_topic[question.card.topic or decks.get(question.card.deck_id, self.title)].append(mark)
        weak = [topic for topic, marks in by_topic.items() if sum(marks) < 0.7 * len(marks)]
        strong = [topic for topic in by_topic if topic not in weak]
        turn.say(
            _("🏆 QUIZ COMPLETE: {title}", title=self.title),
            f"📊 {self._score()}",
            _("✅ Strong: {topics}", topics=", ".join(strong)) if strong else "",
            _("❌ Weak: {topics}", topics=", ".join(weak)) if weak else "",
            _("💡 Reread {topics}, then say “revise weak topics”.", topics=", ".join(weak[:2]))
            if weak
            else _("💡 Keep it up with “review” when cards fall due."),
        )

    def _chosen(self, text: str) -> bool | None:
        """Whether the text picks the right option; None if it picks none."""
        typed, options = plain(text), self._asked.options
        if self.undecided:
            return {"yes": True, "да": True, "no": False, "нет": False}.get(typed)
        letter = re.fullmatch(r"(?:option |вариант )?(\w)", typed)
        picked = (
            dict(zip(LETTERS, options, strict=False)).get(_CYRILLIC_LETTERS.get(letter[1], letter[1].upper()))
            if letter
            else None
        )
        picked = picked or next((option for option in options if plain(option) == typed), None)
        return picked == self._asked.card.back if picked else None

    async def _mark(self, turn: Turn, is_right: bool) -> None:
        card, options = self._asked.card, self._asked.options
        await turn.store.scores.log(self.test_id, card.deck_id or None, card.topic, is_right, turn.now, turn.today)
        state = replace(self, marks=(*self.marks, is_right), undecided=False)
        right = f"{LETTERS[options.index(card.back)]} — {card.back}" if options else card.back
        verdict = (
            _("✅ Correct! It's {answer}", answer=right)
            if is_right
            else _("❌ Not quite! The answer is {answer}", answer=right)
        )
        turn.say(verdict, state._score())
        await (state.ask(turn) if len(state.marks) < len(self.questions) else state.stop(turn))

    def _score(self) -> str:
        right, asked = sum(self.marks), len(self.marks)
        return _("Score: {right}/{all} ({percent}%)", right=right, all=asked, percent=round(100 * right / asked))
