"""`let's start`: what is waiting in every deck, and what to do first."""

from collections.abc import Sequence

from actions import sessions, settings
from actions.sessions import ClosedSessions
from actions.survey import DeckSurvey, survey
from handlers.across.next_steps import fact_of, option_for, own_line
from handlers.core.conversation import asked_last
from handlers.core.i18n import _, days, ngettext
from handlers.core.texts import session_line, time_today
from handlers.core.turn import Turn, in_rows
from handlers.day.goal import ask_for_goal
from handlers.units import calendar, checklist
from study.activity import ActivityKind
from study.card import Deck
from study.learner import Focus

MOST_BUTTONS = 4
MOST_DECKS = 4
TERMS_NAMED = 5


async def show_survey(turn: Turn, _argument: str) -> None:
    found, closed, goal = await survey(turn), await sessions.unreported(turn), turn.learner.profile.goal
    decks = sorted((each.syllabus.deck for each in found.decks), key=lambda deck: deck.id)
    asks_for_goal = found.focus is not Focus.WORDS and await _claims_goal_question(turn)
    room = MOST_BUTTONS - 1 if asks_for_goal else MOST_BUTTONS  # that question has a button too
    best, *others = map(option_for, found.steps[:room])
    turn.say(
        "" if found.focus is Focus.WORDS else _closed_sessions(turn, closed),
        _("🎯 Your goal: {goal}", goal=goal) if goal else "",
        time_today(turn, await sessions.minutes_today(turn), found.focus),
        *map(own_line, found.steps),
        *await _deck_lines(turn, found.decks),
        _aimless_line(decks),
        "" if asks_for_goal else await _teacher_line(turn, decks),
        "\n" + _("👉 Next: {step}. Why: {why}.", step=best.button.label, why=best.why),
        buttons=[[best.button], *in_rows([option.button for option in others], 2)],
    )
    if closed.sessions:
        await sessions.mark_reported(turn, closed.sessions[0])
    if asks_for_goal:
        await ask_for_goal(turn)


async def _claims_goal_question(turn: Turn) -> bool:
    """It is asked once."""
    return not turn.learner.profile.goal and not asked_last(turn) and await settings.claim_offer(turn, "goal")


async def _teacher_line(turn: Turn, decks: Sequence[Deck]) -> str:
    """Once for each deck."""
    for deck in decks:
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


async def _deck_lines(turn: Turn, surveys: Sequence[DeckSurvey]) -> list[str]:
    """Only the most pressing deck that has a checklist or a test to take shows them."""
    shown, rest, lines = surveys[:MOST_DECKS], surveys[MOST_DECKS:], []
    detailed = next((each for each in shown if each.incomplete or each.test_due), None)
    for each in shown:
        facts = list(filter(None, map(fact_of, each.steps))) or [_("nothing due")]
        if each.exam:
            facts.append(_("ends in {days}", days=days((each.exam - turn.today).days)))
        if each.needed_a_day:
            name = each.syllabus.deck.name
            facts.append(_("⚠️ it takes {n} new cards a day → study plan {deck}", n=each.needed_a_day, deck=name))
        lines += [" · ".join([each.syllabus.deck.name, *facts]), *calendar.this_week(turn, each.syllabus)]
        if each is detailed:
            lines += await _details(turn, each, among_others=len(surveys) > 1)
    if rest:
        lines.append(ngettext("…and {n} more deck: “decks”", "…and {n} more decks: “decks”", len(rest)))
    return lines


async def _details(turn: Turn, found: DeckSurvey, among_others: bool) -> list[str]:
    lines = await checklist.lines(turn, found.incomplete[0], among_others) if found.incomplete else []
    if others := found.incomplete[1:]:
        lines.append(_("Also incomplete: units {numbers}", numbers=", ".join(str(each.number) for each in others)))
    return [*lines, checklist.test_line(turn, found.syllabus.deck, found.test_due)]


def _aimless_line(decks: Sequence[Deck]) -> str:
    """One hint, for the first deck that lacks its goals or its reason."""
    for deck in decks:
        if not deck.course.goals:
            return _("No goals yet → goals {deck}: …", deck=deck.name)
        if not deck.course.reason:
            return _("No reason yet → reason {deck}: …", deck=deck.name)
    return ""
