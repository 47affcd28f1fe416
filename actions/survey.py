"""What is waiting for a learner in every deck, and what to do first."""

from dataclasses import dataclass
from datetime import date
from enum import IntEnum, auto

from actions import cards, concept_deck, decks, exams, focus, serving, training, units, word_queue
from actions.context import Context
from actions.units import TestDue, UnitInDeck
from study.card import Deck
from study.learner import Focus
from study.units import Syllabus


class StepKind(IntEnum):
    """The most pressing first."""

    GRADE_ATTEMPT = auto()
    QUIZ = auto()
    CODE_EXERCISE = auto()
    REVIEW = auto()
    REPLAN = auto()
    COMPLETE_UNIT = auto()
    TRAIN = auto()
    TEST = auto()
    READ_UNIT = auto()
    UNSURE_CARDS = auto()
    MAKE_CARDS = auto()
    NEW_WORDS = auto()
    WORD_PACKS = auto()
    POMODORO = auto()


@dataclass(frozen=True)
class NextStep:
    kind: StepKind
    count: int = 0  # of what waits
    deck: Deck | None = None
    place: UnitInDeck | None = None


@dataclass(frozen=True)
class DeckSurvey:
    syllabus: Syllabus
    steps: list[NextStep]
    incomplete: list[UnitInDeck]  # read, with tasks left
    test_due: TestDue | None
    exam: date | None  # its end date, if that is ahead
    needed_a_day: int  # new cards, if its limit is too low for that date


@dataclass(frozen=True)
class Survey:
    focus: Focus
    decks: list[DeckSurvey]  # the nearest exam first, and then the most pressing
    steps: list[NextStep]  # the most pressing first, and never none


async def survey(context: Context) -> Survey:
    own, its_focus = await decks.card_decks(context), await focus.of(context)
    tops = (await decks.tree(context)).topmost(own)
    of_decks = [await _of_deck(context, deck) for deck in own if deck in tops or deck.course.plan]
    of_decks.sort(key=lambda each: (each.exam or date.max, min((s.kind for s in each.steps), default=max(StepKind))))
    steps = [
        *await _outside_decks(context),
        *(step for each in of_decks for step in each.steps),
        *map(NextStep, _last_resorts(its_focus, has_cards=bool(own) or await cards.has_any(context))),
    ]
    return Survey(its_focus, of_decks, sorted(steps, key=lambda step: step.kind))


async def _outside_decks(context: Context) -> list[NextStep]:
    counts = {
        StepKind.QUIZ: await word_queue.count_due(context),
        StepKind.TRAIN: await training.count_due(context),
        StepKind.CODE_EXERCISE: await concept_deck.count_due(context),
    }
    return [NextStep(kind, count) for kind, count in counts.items() if count]


async def _of_deck(context: Context, deck: Deck) -> DeckSurvey:
    syllabus, steps = await units.syllabus_of(context, deck), []
    places = [UnitInDeck(syllabus, unit) for unit in syllabus.units]
    if syllabus.current:
        steps.append(NextStep(StepKind.READ_UNIT, deck=deck, place=UnitInDeck(syllabus, syllabus.current)))
    if pending := [place for place in places if place.unit.is_pending]:
        steps.append(NextStep(StepKind.GRADE_ATTEMPT, len(pending), deck, pending[0]))
    if due := (await serving.due(context, [deck])).cards:
        steps.append(NextStep(StepKind.REVIEW, len(due), deck))
    if unsure := sum(tally.unsure for tally in syllabus.tallies.values()):
        steps.append(NextStep(StepKind.UNSURE_CARDS, unsure, deck))
    if syllabus.overdue(context.today):
        steps.append(NextStep(StepKind.REPLAN, deck=deck))
    incomplete = [place for place in places if place.unit.finished and syllabus.tasks_left(place.unit)]
    if incomplete and not incomplete[0].unit.is_pending:
        steps.append(NextStep(StepKind.COMPLETE_UNIT, deck=deck, place=incomplete[0]))
    if test_due := await units.test_due(context, deck):
        steps.append(NextStep(StepKind.TEST, deck=deck))
    ends = deck.course.ends
    if ends is None or ends <= context.today:
        return DeckSurvey(syllabus, steps, incomplete, test_due, None, 0)
    outlook = await exams.outlook(context, deck, ends)
    return DeckSurvey(syllabus, steps, incomplete, test_due, ends, outlook.new_a_day if outlook.is_held_back else 0)


def _last_resorts(its_focus: Focus, has_cards: bool) -> list[StepKind]:
    if its_focus is Focus.WORDS:
        return [StepKind.NEW_WORDS, StepKind.WORD_PACKS]
    return [StepKind.POMODORO] if has_cards else [StepKind.MAKE_CARDS, StepKind.NEW_WORDS, StepKind.POMODORO]
