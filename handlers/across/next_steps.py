"""How `let's start` words each thing that there is to do."""

from dataclasses import dataclass

from actions.survey import NextStep, StepKind
from actions.units import UnitInDeck
from handlers.core.i18n import N_, _, ngettext
from handlers.core.texts import concepts_due_line, training_due_line
from handlers.units import checklist
from handlers.units.finding import unit_command, unit_title
from study.chat import Button

_NOTHING_DUE = N_("nothing is due, so learn something new")
# A button's label, its command, and why.
_STEPS = {
    StepKind.GRADE_ATTEMPT: (N_("Grade"), "/exercise", N_("your answer is waiting for a grade")),
    StepKind.QUIZ: (N_("Quiz me"), "/quiz", N_("{due}; late reviews fade fastest")),
    StepKind.CODE_EXERCISE: (N_("Code exercise"), "/awase", N_("late reviews fade fastest")),
    StepKind.REVIEW: (N_("Review"), "/review", N_("{due}; late reviews fade fastest")),
    StepKind.REPLAN: (N_("New spread"), "/replan", N_("the plan has run ahead of you")),
    StepKind.TRAIN: (N_("Train me"), "/train", N_("to use a word, you have to recall it")),
    StepKind.TEST: (N_("Quiz"), "/test", N_("a quiz is due")),
    StepKind.READ_UNIT: (N_("Unit {n}"), "/unit", N_("it is your current unit")),
    StepKind.UNSURE_CARDS: (N_("Unsure cards"), "/unsurecards", N_("you flagged them yourself")),
    StepKind.MAKE_CARDS: (N_("Make cards"), "/make", N_("you have no cards or words yet")),
    StepKind.NEW_WORDS: (N_("New words"), "/newwords", _NOTHING_DUE),
    StepKind.WORD_PACKS: (N_("Word packs"), "/packs", _NOTHING_DUE),
    StepKind.POMODORO: (N_("Start pomodoro"), "/startpomodoro", _NOTHING_DUE),
}


@dataclass(frozen=True)
class Option:
    button: Button
    why: str


def option_for(step: NextStep) -> Option:
    if step.kind is StepKind.COMPLETE_UNIT and step.place:
        return _to_complete(step.place)
    label, command, why = _STEPS[step.kind]
    if step.place:
        button = Button(f"{_(label, n=step.place.number)} · {step.place.deck.name}", unit_command(command, step.place))
    elif step.deck:
        button = Button(f"{_(label)} · {step.deck.name}", f"{command} {step.deck.name}")
    else:
        button = Button(_(label), command)
    return Option(button, _(why, due=fact_of(step)))


def fact_of(step: NextStep) -> str:
    """What waits, for the line of its deck. Most steps have nothing to add to that."""
    match step.kind:
        case StepKind.READ_UNIT if step.place:
            return unit_title(step.place)
        case StepKind.GRADE_ATTEMPT:
            return ngettext("{n} attempt pending", "{n} attempts pending", step.count)
        case StepKind.QUIZ:
            return ngettext("{n} word due", "{n} words due", step.count)
        case StepKind.REVIEW:
            return ngettext("{n} card due", "{n} cards due", step.count)
        case StepKind.UNSURE_CARDS:
            return ngettext("{n} unsure card", "{n} unsure cards", step.count)
        case _:
            return ""


def own_line(step: NextStep) -> str:
    """For what waits outside the learner's decks."""
    match step.kind:
        case StepKind.QUIZ:
            return _("Words") + f" · {fact_of(step)}"
        case StepKind.TRAIN:
            return training_due_line(step.count)
        case StepKind.CODE_EXERCISE:
            return concepts_due_line(step.count)
        case _:
            return ""


def _to_complete(place: UnitInDeck) -> Option:
    task = checklist.task_button(place, place.syllabus.tasks_left(place.unit)[0])
    button = Button(f"{task.label} {place.number} · {place.deck.name}", task.command)
    return Option(button, _("the unit is read, and this is still open"))
