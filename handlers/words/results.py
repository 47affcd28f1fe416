"""Grading a quiz's answers, and the results message."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from actions import answering, hard_words, words
from actions.answering import Answer, Answered
from actions.hard_words import Stubborn
from handlers.core.i18n import _
from handlers.core.texts import next_review
from handlers.core.turn import Turn, in_rows
from handlers.core.word_texts import totals, with_bold
from handlers.words.editing import name_among
from study.card import IMPORTED, Card
from study.chat import Button
from study.judgement import Finding, Judgement
from study.memory import Grade
from study.text import shorten

MOST_BUTTONS = 6
MOST_HELPED = 3  # stubborn words, in one message


@dataclass(frozen=True)
class JudgedAnswer:
    card: Card
    text: str
    judgement: Judgement

    @property
    def answer(self) -> Answer:
        return Answer(self.card, self.judgement.quiz_grade, self.text)

    @property
    def is_a_miss(self) -> bool:
        return self.judgement.quiz_grade is Grade.AGAIN


async def grade_answers(turn: Turn, judged: Sequence[JudgedAnswer], next_steps: Sequence[Button]) -> None:
    outcomes = await answering.answer(turn, *(each.answer for each in judged))
    # Whoever says that they don't remember has nothing to dispute.
    disputable = [
        outcome for outcome, each in zip(outcomes, judged, strict=True) if each.judgement.finding is not Finding.BLANK
    ]
    turn.say(
        _("Results:"),
        *(result_line(outcome, turn.today) for outcome in outcomes),
        totals(await words.tally(turn)),
        buttons=[*_buttons(disputable, MOST_BUTTONS - len(next_steps)), next_steps],
    )
    missed = [outcome.card for outcome in outcomes if outcome.grade is Grade.AGAIN and outcome.card.memory.lapses > 1]
    stubborn = [found for card in missed[:MOST_HELPED] if (found := await hard_words.if_stubborn(turn, card))]
    helped = [each.card.id for each in stubborn]
    lessons = [_lesson(each) for each in judged if each.judgement.belongs_to and each.card.id not in helped]
    if lines := [*lessons, *(line for each in stubborn for line in _help_with(each))]:
        turn.say(*lines)


async def grade_practice(turn: Turn, judged: Sequence[JudgedAnswer], next_steps: Sequence[Button]) -> None:
    await answering.practise(turn, *(each.answer for each in judged))
    marks = {Grade.GOOD: "✅", Grade.AGAIN: "❌", None: "🤔"}
    lines = [
        with_bold(f"{marks[each.answer.grade]} {each.card.front} — {each.card.back}", each.card.front)
        for each in judged
    ]
    turn.say(_("Results:"), *lines, buttons=[next_steps])


def verdict_buttons(card: Card, among: Sequence[Card]) -> list[Button]:
    """A ❌ can be overruled, and a 🤔 settled either way."""
    name, version = name_among(card, among), (card.id, card.version)
    was_right = Button(_("I was right: {word}", word=name), f"/right {card.front}", version)
    was_wrong = Button(_("I was wrong: {word}", word=name), f"/wrong {card.front}", version)
    return [was_right, was_wrong] if card.doubted else [was_right]


def _help_with(stubborn: Stubborn) -> list[str]:
    card = stubborn.card
    confusions = "; ".join(f"{word} («{shorten(answer, 60)}»)" for answer, word in stubborn.confusions.items())
    return [
        with_bold(
            _("🔁 {word} — {translation} keeps slipping away.", word=card.front, translation=card.back), card.front
        ),
        _("Another example: {example}", example=stubborn.example) if stubborn.example else "",
        _("You confuse it with {words}.", words=confusions) if confusions else "",
        "" if stubborn.example else _("A sentence of your own may help: edit: {word} | …", word=card.front),
    ]


def _lesson(judged: JudgedAnswer) -> str:
    answer, other = shorten(judged.text, 200), judged.judgement.belongs_to
    return _("💡 «{answer}» is {other}, not {word}.", answer=answer, other=other, word=judged.card.front)


def result_line(outcome: Answered, today: date) -> str:
    if outcome.grade in (None, Grade.AGAIN):
        return with_bold(_not_right(outcome, today), outcome.card.front)
    return right_line(outcome.card, today)


def right_line(card: Card, today: date) -> str:
    return with_bold(f"✅ {card.front} — верно! {next_review(card.memory.due, today)}", card.front)


def _not_right(outcome: Answered, today: date) -> str:
    card = outcome.card
    if outcome.grade is None:
        question = _("I can't tell. Does «{answer}» mean the same?", answer=card.doubted)
        return f"🤔 {card.front} — {card.back}. {question}"
    # In Russian the full stop goes after the closing quote.
    stop = "" if card.example.endswith(("?", "!")) else "."
    example = f' Пример: "{card.example.rstrip(".")}"{stop}' if card.example else ""
    is_back = card.memory.interval == 1 and (card.memory.due - today).days == 1
    upcoming = _("Back to tomorrow.") if is_back else f"{next_review(card.memory.due, today)}."
    return f"❌ {card.front} — не совсем. Перевод: {card.back}.{example} {upcoming}"


def _buttons(outcomes: Sequence[Answered], room: int) -> list[Sequence[Button]]:
    """If the verdicts need more room than there is, one button leads to them all."""
    cards = [outcome.card for outcome in outcomes]
    rows = [verdict_buttons(each.card, cards) for each in outcomes if each.grade in (None, Grade.AGAIN)]
    if sum(map(len, rows)) > room:
        has_doubts = any(card.doubted for card in cards)
        rows = [[Button(_("Settle 🤔") if has_doubts else _("I was right…"), "/right", repeatable=True)]]
    # Imported words were not chosen one by one, so some turn out to be known at their first review.
    known = [
        each.card
        for each in outcomes
        if each.grade is Grade.GOOD and IMPORTED in each.card.tags and each.card.memory.streak == 1
    ]
    buttons = [
        Button(_("I know {word}", word=card.front), f"know: {card.front}", (card.id, card.version)) for card in known
    ]
    return [*rows, *in_rows(buttons[: room - sum(map(len, rows))], 2)]
