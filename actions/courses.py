"""A deck's goals, reason, teacher, end date and plan. Saving raises `Stale` if the deck has changed."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from actions import decks, units, weak_units
from actions.context import Context
from actions.errors import check_length
from study.card import Deck
from study.changes import Change
from study.course import LAST_WEEK, LONGEST_GOAL, Course
from study.deck_names import LONGEST_DECK_NAME, deck_name
from study.placing import due_in_time
from study.plan import spread, weight
from study.units import Syllabus, unit_key


def new_deck(name: str) -> Deck:
    """It is stored with its first setting."""
    check_length(deck_name(name), LONGEST_DECK_NAME)
    return Deck(deck_name(name), units.SCHEDULER)


async def set_goals(context: Context, deck: Deck, goals: Sequence[str]) -> Deck:
    for goal in goals:
        check_length(goal, LONGEST_GOAL)
    return await _save(context, deck, replace(deck.course, goals=tuple(goals)), Change.GOALS)


async def set_reason(context: Context, deck: Deck, reason: str) -> Deck:
    check_length(reason, LONGEST_GOAL)
    return await _save(context, deck, replace(deck.course, reason=reason), Change.REASON)


async def set_teacher(context: Context, deck: Deck, teacher: str) -> Deck:
    check_length(teacher, LONGEST_GOAL)
    return await _save(context, deck, replace(deck.course, teacher=teacher), Change.TEACHER)


async def set_end(context: Context, deck: Deck, ends: date | None) -> Deck:
    """A plan made for another date no longer holds."""
    plan = deck.course.plan if ends and ends == deck.course.ends else None
    return await _save(context, deck, replace(deck.course, ends=ends, plan=plan), Change.END_DATE)


async def make_plan(context: Context, syllabus: Syllabus, ends: date) -> Syllabus:
    """Hard units, and those that the learner misses, get more of the time."""
    deck = syllabus.deck
    weak = [each for each in await weak_units.worst(context, limit=-1) if each.deck_id == deck.id]
    missed = {unit_key(each.unit): each.misses / each.answers for each in weak}
    unfinished = [unit for unit in syllabus.units if not unit.finished]
    plan = spread(
        {unit.key: weight(unit.difficulty, missed.get(unit.key, 0)) for unit in unfinished}, context.today, ends
    )
    return replace(syllabus, deck=await _save(context, deck, replace(deck.course, ends=ends, plan=plan), Change.PLAN))


async def _save(context: Context, deck: Deck, course: Course, change: Change) -> Deck:
    decks.require_own(deck)
    ends, changed = course.ends, replace(deck, course=course)
    is_new_end = ends and change in (Change.END_DATE, Change.PLAN)
    late = await context.store.cards.unseen_until(deck.id, ends - LAST_WEEK, ends) if ends and is_new_end else []
    brought_forward = [due_in_time(card, changed, context.today) for card in late]
    await context.undoable(change, deck.name)
    saved = await (context.store.decks.save(changed) if deck.id else decks.insert(context, changed))
    await decks.note_used(context, saved)
    await context.store.cards.save_in_portions(brought_forward)
    return saved
