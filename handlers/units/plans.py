"""`study plan`: which deck, and until when."""

import re
from dataclasses import dataclass
from datetime import date

from actions import courses, decks, exams, units
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Fit, asked_last
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.turn import Turn
from handlers.units.calendar import show_plan
from handlers.units.courses import date_problem, end_on
from handlers.units.finding import require_syllabus
from handlers.units.listing import AwaitedUnits
from handlers.units.pace import show_exams, tell_pace
from language.deadlines import read_deadline
from language.russian import in_nominative
from study.card import Deck
from study.deck_names import is_words_name, tidy_name
from study.units import Syllabus

LONGEST_REQUEST = 300
_EXAM_WORDS = re.compile(r"(?i)^(?:my |the )|\b(?:exam|test|final)s?\b|^(?:экзамен|зач[её]т)\w* по ")
_SURELY_A_DATE = re.compile(r"(?i) (?=(?:by|until|till|before|within|за|через|до|in(?= -?\d)) )")


async def plan(turn: Turn, text: str) -> None:
    name, when = await _name_and_date(turn, text)
    if name or when:
        await _plan_for(turn, name, when)
        return
    planned = [syllabus for syllabus in await units.all_syllabuses(turn) if syllabus.deck.course.plan]
    upcoming = await exams.upcoming(turn)
    if not planned and not upcoming:
        raise Objection(_("You have no plan yet. Type it like this: study plan for GATE CS in 3 months"))
    for syllabus in planned:
        await show_plan(turn, syllabus)
    if len(upcoming) > 1 or not planned:
        await show_exams(turn, "")


async def names_a_plan(turn: Turn, text: str) -> bool:
    name, when = await _name_and_date(turn, text)
    return bool(when or text.lower().startswith("for ") or await decks.named(turn, name, exactly=True))


async def replan(turn: Turn, name: str) -> None:
    await _plan_deck(turn, await require_syllabus(turn, name, "/replan {}"), "")


async def _name_and_date(turn: Turn, text: str) -> tuple[str, str]:
    text = re.sub(r"(?i)^(?:for|on|для|по|ко?) (?!\d)", "", " ".join(text.split()).rstrip(".!?"))
    if await decks.named(turn, text, exactly=True):
        return text, ""
    splits = [(text[: at.start()], text[at.end() :]) for at in re.finditer(r"^|[ ,:]+", text)]
    for name, when in splits:
        if read_deadline(when, turn.today):
            return name, when
    for name, when in reversed(splits):
        if await decks.named(turn, name, exactly=True):
            return name, when
    name, *rest = _SURELY_A_DATE.split(text, maxsplit=1)
    return name, "".join(rest)


async def _plan_for(turn: Turn, name: str, when: str) -> None:
    subject = tidy_name(_EXAM_WORDS.sub("", name))
    deck = await _deck_called(turn, name) or await _deck_called(turn, subject)
    if deck is None and tidy_name(name) and not is_words_name(name):
        await _plan_until(turn, courses.new_deck(in_nominative(subject or name)).name, None, when)
        return
    syllabus = await require_syllabus(turn, deck.name if deck else name, f"/plan {{}} {when}")
    if syllabus.deck.course.plan and not when:
        await show_plan(turn, syllabus)
        await tell_pace(turn, syllabus.deck)
    else:
        await _plan_deck(turn, syllabus, when)


async def _deck_called(turn: Turn, name: str) -> Deck | None:
    return await decks.named(turn, name) or await decks.named(turn, in_nominative(name))


async def _plan_deck(turn: Turn, syllabus: Syllabus, when: str) -> None:
    """With no date given, until its end date."""
    ends = syllabus.deck.course.ends
    await _plan_until(turn, syllabus.deck.name, syllabus, when or (ends.isoformat() if ends else ""))


async def _plan_until(turn: Turn, name: str, syllabus: Syllabus | None, when: str) -> None:
    ends = read_deadline(when, turn.today)
    problem = date_problem(turn, when, ends)
    if ends is None or problem:
        await AwaitedDate(name).ask(turn, problem)
    elif syllabus and syllabus.units:
        planned = await courses.make_plan(turn, syllabus, ends)
        await show_plan(turn, planned)
        await tell_pace(turn, planned.deck)
    elif syllabus and (await exams.outlook(turn, syllabus.deck, ends)).cards:
        await end_on(turn, syllabus.deck, ends)
    else:
        await AwaitedSyllabus(name, ends).request(turn)


@dataclass(frozen=True)
class AwaitedDate(Awaiting, kind="plan date"):
    deck: str

    longest = 40

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        if read_deadline(text, turn.today):
            return Fit.RIGHT
        return Fit.NO if asked_last(turn) else Fit.POSSIBLE

    async def take(self, turn: Turn, text: str) -> None:
        await _plan_for(turn, self.deck, text)


@dataclass(frozen=True)
class AwaitedSyllabus(AwaitedUnits, kind="syllabus"):
    ends: date

    async def go_on(self, turn: Turn, syllabus: Syllabus) -> None:
        await _plan_deck(turn, syllabus, self.ends.isoformat())
