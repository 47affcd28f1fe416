"""What is left to do for a unit once it is read: cards, an exercise and an exam."""

from actions import units
from actions.units import TestDue, UnitInDeck
from handlers.core.i18n import N_, _, ngettext
from handlers.core.turn import Turn
from handlers.units.finding import unit_command, unit_title
from study.card import Deck
from study.chat import Button
from study.units import UnitTask

# A button's label, its command, and the command as the learner would type it.
_TASKS = {
    UnitTask.CARDS: (N_("Cards"), "/unitcards", N_("unit cards")),
    UnitTask.EXERCISE: (N_("Exercise"), "/exercise", N_("exercise")),
    UnitTask.EXAM: (N_("Exam"), "/exam", N_("exam")),
}


def task_button(place: UnitInDeck, task: UnitTask) -> Button:
    label, slash, _typed = _TASKS[task]
    return Button(_(label), unit_command(slash, place))


async def lines(turn: Turn, place: UnitInDeck, among_others: bool = False) -> list[str]:
    """Among other decks, a unit's number needs its deck's name."""
    number = _("{n} in {deck}", n=place.number, deck=place.deck.name) if among_others else place.number
    rows, left = [unit_title(place)], place.syllabus.tasks_left(place.unit)
    for task, state in _states(place, await units.count_due(turn, place)).items():
        _label, _slash, typed = _TASKS[task]
        row = f"- [{' ' if task in left else 'x'}] {state} → {_(typed)} {number}"
        rows.append(f"{row}  " + _("← next") if task in left[:1] else row)
    return rows


def _states(place: UnitInDeck, due: int) -> dict[UnitTask, str]:
    unit, total = place.unit, place.syllabus.tally(place.unit).total
    exercise = _("exercise")
    if unit.attempt:
        exercise += ": " + (_("attempt pending") if unit.is_pending else _("draft saved"))
    return {
        UnitTask.CARDS: _("cards: {total}, {due} due", total=total, due=due) if total else _("cards"),
        UnitTask.EXERCISE: exercise,
        UnitTask.EXAM: _("exam") if unit.exam is None else _("exam") + f": {unit.exam}%",
    }


def test_line(turn: Turn, deck: Deck, due: TestDue | None) -> str:
    if due is None:
        return ""
    if due.last is None:
        when = _("none yet")
    else:
        when = ngettext("last one {n} day ago", "last one {n} days ago", (turn.today - due.last).days)
    return _("quiz: {when} → quiz me on {deck}", when=when, deck=deck.name)


async def show(turn: Turn, place: UnitInDeck, preface: str = "") -> None:
    test = test_line(turn, place.deck, await units.test_due(turn, place.deck))
    turn.say(
        preface,
        *await lines(turn, place),
        test,
        buttons=[
            [task_button(place, task) for task in UnitTask],
            [] if place.unit.finished else [Button(_("I finished it"), unit_command("/finished", place))],
            [Button(_("Quiz"), f"/test {place.deck.name}")] if test else [],
        ],
    )
