"""Words for decks, cards, days and sessions, which several features say alike."""

from collections.abc import Sequence
from datetime import date, datetime

from handlers.core.i18n import _, clock_time, days, duration, local_date, ngettext
from handlers.core.turn import Turn
from study.activity import ANSWERS, ActivityKind, Session
from study.card import Card, Deck
from study.changes import Subject, subject_of
from study.chat import Button
from study.learner import Focus, Profile
from study.text import fold, quoted, shorten


def cards_count(n: int) -> str:
    return ngettext("{n} card", "{n} cards", n)


def side_in_a_line(side: str, limit: int) -> str:
    """Its lines stay apart, since they may be the items of a list."""
    return shorten(" · ".join(filter(None, map(str.strip, side.splitlines()))), limit)


def card_line(card: Card) -> str:
    marks = [*card.tags, _("suspended")] if card.suspended else card.tags
    parts = [f"{card.number}. {side_in_a_line(card.front, 200)} → {side_in_a_line(card.back, 200)}"]
    if marks:
        parts.append(f"[{', '.join(marks)}]")
    return " ".join(filter(None, (*parts, card.remark)))


def subject_text(subject: Subject) -> str:
    if subject.cards:
        return cards_count(subject.cards)
    return quoted(subject.text) if subject.is_quotation else subject.text


def cards_label(cards: Sequence[Card]) -> str:
    return subject_text(subject_of(cards))


def deck_title(deck: Deck) -> str:
    return _("Words") if deck.is_words else deck.name


def unit_label(deck: str, unit: str) -> str:
    if not unit or fold(unit) == fold(deck):
        return deck or _("Notes")
    return f"{unit} ({deck})" if deck else unit


def when(day: date, today: date) -> str:
    if day <= today:
        return _("today")
    return _("tomorrow") if (day - today).days == 1 else local_date(day)


def next_review(due: date, today: date) -> str:
    return ngettext("Next review in {n} day", "Next review in {n} days", max((due - today).days, 0))


def streak_text(count: int) -> str:
    return _("Streak: {days}", days=days(count))


def time_today(turn: Turn, minutes: int, focus: Focus) -> str:
    """The usual target is for whole subjects. Whoever learns only words sees one only if they have set it."""
    if focus is Focus.WORDS and turn.learner.profile.target_minutes == Profile().target_minutes:
        return _("⏱ Today: {done} min", done=minutes)
    return _("⏱ Today: {done} of {target} min", done=minutes, target=turn.learner.profile.target_minutes)


def local_time(turn: Turn, at: float) -> str:
    return clock_time(datetime.fromtimestamp(at, turn.learner.zone).time())


def local_moment(turn: Turn, at: float) -> str:
    return f"{local_date(datetime.fromtimestamp(at, turn.learner.zone).date())}, {local_time(turn, at)}"


def session_line(turn: Turn, session: Session) -> str:
    made = session.produced
    answers = sum(made[kind] for kind in ANSWERS)
    words, cards, notes = made[ActivityKind.WORDS], made[ActivityKind.CARDS], made[ActivityKind.NOTE]
    units, tests, pomodoros = made[ActivityKind.UNIT], made[ActivityKind.TEST], made[ActivityKind.POMODORO]
    products = (
        (answers, ngettext("{n} answer", "{n} answers", answers)),
        (words, ngettext("{n} new word", "{n} new words", words)),
        (cards, _("{cards} made", cards=cards_count(cards))),
        (notes, ngettext("{n} note", "{n} notes", notes)),
        (units, ngettext("{n} unit finished", "{n} units finished", units)),
        (tests, ngettext("{n} test", "{n} tests", tests)),
        (pomodoros, ngettext("{n} pomodoro", "{n} pomodoros", pomodoros)),
    )
    parts = (
        f"{local_moment(turn, session.began)}–{local_time(turn, session.ended)}",
        duration(round(session.seconds / 60)),
        ", ".join(session.decks[:3]),
        ", ".join(text for count, text in products if count),
    )
    return " · ".join(filter(None, parts))


def remembered_line(answer: str) -> str:
    return _("From now on I'll accept «{answer}».", answer=answer) if answer else ""


def tell_code_is_kept(turn: Turn, text: str) -> None:
    turn.say(
        _("That looks like code. I'll keep it for today: /awase makes an exercise from it."),
        buttons=[[Button(_("Exercise"), "/awase"), Button(_("Save as a note"), f"/addnote {text}")]],
    )


def training_due_line(count: int) -> str:
    return ngettext("🏋️ {n} word is due in training.", "🏋️ {n} words are due in training.", count)


def concepts_due_line(count: int) -> str:
    return (
        ngettext("💻 {n} code concept is due: /awase", "💻 {n} code concepts are due: /awase", count) if count else ""
    )
