"""`let's start`: what is waiting in every deck, and what to do first."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto

from actions import (
    cards,
    concept_deck,
    decks,
    focus,
    serving,
    sessions,
    settings,
    training,
    units,
    word_queue,
)
from actions.sessions import ClosedSessions
from actions.units import UnitInDeck
from handlers.core.conversation import asked_last
from handlers.core.i18n import _, ngettext
from handlers.core.texts import concepts_due_line, session_line, time_today
from handlers.core.turn import Turn, in_rows
from handlers.day.goal import ask_for_goal
from handlers.units import calendar, checklist
from handlers.units.finding import unit_command, unit_title
from study.activity import ActivityKind
from study.chat import Button
from study.learner import Focus
from study.units import Syllabus

MOST_BUTTONS = 4
MOST_DECKS = 4
TERMS_NAMED = 5


class Urgency(IntEnum):
    """The most pressing first."""

    GRADE = auto()
    DUE = auto()
    BEHIND = auto()
    CHECKLIST = auto()
    TEST = auto()
    READ = auto()
    UNSURE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Option:
    urgency: Urgency
    button: Button
    why: str


@dataclass
class Section:
    deck: str = ""
    lines: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    details: list[str] = field(default_factory=list)  # shown only for the most pressing deck

    @property
    def urgency(self) -> Urgency:
        return min((option.urgency for option in self.options), default=Urgency.OTHER)

    def offer(self, urgency: Urgency, label: str, command: str, why: str) -> None:
        self.options.append(Option(urgency, Button(f"{label} · {self.deck}" if self.deck else label, command), why))


async def survey(turn: Turn, _argument: str) -> None:
    tops = (await decks.tree(turn)).topmost(await decks.card_decks(turn))
    syllabuses = [
        await units.syllabus_of(turn, deck) for deck in await decks.card_decks(turn) if deck in tops or deck.course.plan
    ]
    closed, goal = await sessions.unreported(turn), turn.learner.profile.goal
    its_focus = await focus.of(turn)
    own = await _own_section(turn)
    of_decks = [await _deck_section(turn, syllabus, among_others=len(syllabuses) > 1) for syllabus in syllabuses]
    of_decks.sort(key=lambda section: section.urgency)
    sections = [own, *of_decks, _last_resorts(its_focus, has_cards=bool(syllabuses) or await cards.has_any(turn))]
    best, *others = sorted((option for each in sections for option in each.options), key=lambda option: option.urgency)
    asks_for_goal = its_focus is not Focus.WORDS and await _claims_goal_question(turn)
    room = MOST_BUTTONS - 2 if asks_for_goal else MOST_BUTTONS - 1  # that question has a button too
    turn.say(
        "" if its_focus is Focus.WORDS else _closed_sessions(turn, closed),
        _("🎯 Your goal: {goal}", goal=goal) if goal else "",
        time_today(turn, await sessions.minutes_today(turn), its_focus),
        *own.lines,
        *_deck_lines(of_decks),
        _aimless_line(syllabuses),
        "" if asks_for_goal else await _teacher_line(turn, syllabuses),
        "\n" + _("👉 Next: {step}. Why: {why}.", step=best.button.label, why=best.why),
        buttons=[[best.button], *in_rows([option.button for option in others[:room]], 2)],
    )
    if closed.sessions:
        await sessions.mark_reported(turn, closed.sessions[0])
    if asks_for_goal:
        await ask_for_goal(turn)


async def _claims_goal_question(turn: Turn) -> bool:
    """It is asked once."""
    return not turn.learner.profile.goal and not asked_last(turn) and await settings.claim_offer(turn, "goal")


async def _teacher_line(turn: Turn, syllabuses: Sequence[Syllabus]) -> str:
    """Once for each deck."""
    for deck in (syllabus.deck for syllabus in syllabuses):
        if not deck.course.teacher and await settings.claim_offer(turn, f"teacher {deck.id}"):
            return _("A teacher persona for {deck}? → teacher {deck}", deck=deck.name)
    return ""


def _closed_sessions(turn: Turn, closed: ClosedSessions) -> str:
    """Sessions close by themselves; here the learner hears how those since the last survey were recorded."""
    parts = []
    if idle := [session for session in closed.sessions if not session.produced[ActivityKind.END]]:
        line = ngettext(
            "Closed {n} session at its last activity: {session}.",
            "Closed {n} sessions at their last activity; the latest: {session}.",
            len(idle),
            session=session_line(turn, idle[0]),
        )
        parts.append(line)
    if closed.terms:
        named = [*closed.terms[:TERMS_NAMED], "…"] if len(closed.terms) > TERMS_NAMED else closed.terms
        parts.append(_("Wiki updated: {terms}.", terms=", ".join(named)))
    return " ".join(parts)


async def _own_section(turn: Turn) -> Section:
    """What is in no deck of the learner's: words, their training, and code."""
    section = Section()
    if count := await word_queue.count_due(turn):
        due = ngettext("{n} word due", "{n} words due", count)
        section.lines.append(_("Words") + f" · {due}")
        section.offer(Urgency.DUE, _("Quiz me"), "/quiz", _("{due}; late reviews fade fastest", due=due))
    if count := await training.count_due(turn):
        due = ngettext("🏋️ {n} word is due in training.", "🏋️ {n} words are due in training.", count)
        section.lines.append(due)
        section.offer(Urgency.TEST, _("Train me"), "/train", _("to use a word, you have to recall it"))
    if count := await concept_deck.count_due(turn):
        section.lines.append(concepts_due_line(count))
        section.offer(Urgency.DUE, _("Code exercise"), "/awase", _("late reviews fade fastest"))
    return section


async def _deck_section(turn: Turn, syllabus: Syllabus, among_others: bool) -> Section:
    deck = syllabus.deck
    section = Section(deck.name)
    facts = await _facts(turn, syllabus, section)
    section.lines.append(" · ".join([deck.name, *(facts or [_("nothing due")])]))
    section.lines += calendar.this_week(turn, syllabus)
    if syllabus.overdue(turn.today):
        section.offer(Urgency.BEHIND, _("New spread"), f"/replan {deck.name}", _("the plan has run ahead of you"))
    await _add_checklist(turn, syllabus, section, among_others)
    if test := await checklist.test_line(turn, deck):
        section.details.append(test)
        section.offer(Urgency.TEST, _("Quiz"), f"/test {deck.name}", _("a quiz is due"))
    return section


def _deck_lines(sections: Sequence[Section]) -> list[str]:
    shown, rest = sections[:MOST_DECKS], sections[MOST_DECKS:]
    detailed = next((section for section in shown if section.details), None)
    lines = [line for each in shown for line in (*each.lines, *(each.details if each is detailed else ()))]
    more = ngettext("…and {n} more deck: “decks”", "…and {n} more decks: “decks”", len(rest))
    return [*lines, more] if rest else lines


def _aimless_line(syllabuses: Sequence[Syllabus]) -> str:
    """One hint, for the first deck that lacks its goals or its reason."""
    for deck in (syllabus.deck for syllabus in syllabuses):
        if not deck.course.goals:
            return _("No goals yet → goals {deck}: …", deck=deck.name)
        if not deck.course.reason:
            return _("No reason yet → reason {deck}: …", deck=deck.name)
    return ""


async def _facts(turn: Turn, syllabus: Syllabus, section: Section) -> list[str]:
    """Each comes with an option."""
    name, facts = syllabus.deck.name, []
    if syllabus.current:
        current = UnitInDeck(syllabus, syllabus.current)
        facts.append(unit_title(current))
        label = _("Unit {n}", n=current.number)
        section.offer(Urgency.READ, label, unit_command("/unit", current), _("it is your current unit"))
    if pending := [UnitInDeck(syllabus, unit) for unit in syllabus.units if unit.is_pending]:
        facts.append(ngettext("{n} attempt pending", "{n} attempts pending", len(pending)))
        why = _("your answer is waiting for a grade")
        section.offer(Urgency.GRADE, _("Grade"), unit_command("/exercise", pending[0]), why)
    if due := len((await serving.due(turn, [syllabus.deck])).cards):
        facts.append(ngettext("{n} card due", "{n} cards due", due))
        section.offer(Urgency.DUE, _("Review"), f"/review {name}", _("{due}; late reviews fade fastest", due=facts[-1]))
    if unsure := sum(tally.unsure for tally in syllabus.tallies.values()):
        facts.append(ngettext("{n} unsure card", "{n} unsure cards", unsure))
        section.offer(Urgency.UNSURE, _("Unsure cards"), f"/unsurecards {name}", _("you flagged them yourself"))
    return facts


async def _add_checklist(turn: Turn, syllabus: Syllabus, section: Section, among_others: bool) -> None:
    """That of the first unit which is read and not complete."""
    read = [UnitInDeck(syllabus, unit) for unit in syllabus.units if unit.finished]
    incomplete = [(place, item) for place in read if (item := checklist.next_item(place))]
    if not incomplete:
        return
    (place, item), *rest = incomplete
    section.details += await checklist.lines(turn, place, among_others)
    if not place.unit.is_pending:
        label, why = f"{item.button.label} {place.number}", _("the unit is read, and this is still open")
        section.offer(Urgency.CHECKLIST, label, item.button.command, why)
    if rest:
        numbers = ", ".join(str(other.number) for other, _item in rest)
        section.details.append(_("Also incomplete: units {numbers}", numbers=numbers))


def _last_resorts(its_focus: Focus, has_cards: bool) -> Section:
    section, why = Section(), _("nothing is due, so learn something new")
    if its_focus is Focus.WORDS:
        section.offer(Urgency.OTHER, _("New words"), "/newwords", why)
        section.offer(Urgency.OTHER, _("Word packs"), "/packs", why)
        return section
    if not has_cards:
        section.offer(Urgency.OTHER, _("Make cards"), "/make", _("you have no cards or words yet"))
        section.offer(Urgency.OTHER, _("New words"), "/newwords", why)
    section.offer(Urgency.OTHER, _("Start pomodoro"), "/startpomodoro", why)
    return section
