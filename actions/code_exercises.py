"""Exercises on a learner's own code: today's snippets, the next exercise, and its grade."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from actions import answering, concept_deck, reminders
from actions.answering import Answer, Answered
from actions.context import Context
from actions.errors import NotFound, check_length
from actions.model import consult
from exercises import by_model
from exercises.exercises import make_exercise
from exercises.finding import MOST_CONCEPTS, concept_named, concepts_in
from exercises.snippets import code_in, is_python, looks_like_code
from study.card import Card
from study.changes import Change, subject_of
from study.concepts import ExerciseRecord, Sighting, Snippet, concept_card, in_priority, sighting_on, types_for
from study.exercise import Concept, Exercise, ExerciseType
from study.memory import Grade

LONGEST_CODE = 100_000
LONGEST_KEPT = 4000  # characters of code, for a concept's later reviews
MOST_KNOWN = 50  # concepts that the model is told of


@dataclass(frozen=True)
class Drill:
    exercise: Exercise
    sighting: Sighting


@dataclass(frozen=True)
class Prospect:
    """What could be drilled just now."""

    drill: Drill | None
    seen: list[Sighting]  # in the session's code
    has_candidates: bool
    latest_code: str


async def record(context: Context) -> ExerciseRecord:
    return await context.store.exercises.record()


def name_of(context: Context, concept: Concept) -> str:
    return (concept_named(concept.id, context.learner.language) or concept).name


async def is_code(context: Context, text: str) -> bool:
    return await context.workers.run_if_long(looks_like_code, text)


async def parses(context: Context, code: str) -> bool:
    return await context.workers.run_if_long(is_python, code)


async def keep_code(context: Context, text: str) -> None:
    """For today's exercises."""
    snippets = await _snippets_with(context, await _code_in(context, text))
    await context.store.exercises.save_snippets(snippets, context.now, context.today)


async def new_concepts(context: Context) -> list[Concept]:
    """In today's code, and not drilled yet."""
    drilled = {card.family for card in await concept_deck.cards(context)}
    seen, _snippets = await _sightings(context, await _snippets_with(context, ""), may_ask=False)
    return [each.concept for each in seen if each.concept.id not in drilled]


async def begin_drill(context: Context, text: str, forced: ExerciseType | None) -> Prospect:
    """Code in `text` is kept, and is the whole session. With none, all of today's code is."""
    code = await _code_in(context, text)
    snippets = await _snippets_with(context, code)
    seen, considered = await _sightings(context, snippets[:1] if code else snippets, may_ask=True)
    cards = await concept_deck.cards(context)
    candidates = [] if code and not seen else in_priority(cards, seen, context.today)
    drill = await _choose(context, cards, candidates, seen, forced)
    if snippets:
        await context.store.exercises.save_snippets(
            considered + snippets[len(considered) :], context.now, context.today
        )
    return Prospect(drill, seen, bool(candidates), snippets[0].code if snippets else "")


async def answer(context: Context, drill: Drill, grade: Grade) -> Answered:
    """A concept becomes a card with its first answer."""
    fresh = concept_card(drill.sighting, drill.exercise.kind, context.today)
    card = await _card_of(context, drill)
    await context.undoable(Change.GRADE, subject_of([fresh]))
    if card is None:
        card = await context.store.cards.add(replace(fresh, deck_id=(await concept_deck.found_or_made(context)).id))
    card = replace(card, front=fresh.front, example=fresh.example, tags=fresh.tags)
    (answered,) = await answering.answer(context, Answer(card, grade))
    scored = (await record(context)).after(drill.exercise.kind, grade > Grade.AGAIN, context.today)
    await context.store.exercises.save_record(scored)
    await reminders.make_sure_of(context)
    return answered


async def overrule(context: Context, drill: Drill, was: Grade, grade: Grade) -> Answered:
    card = await _card_of(context, drill)
    if card is None:
        raise NotFound
    answered = await answering.overrule(context, card, was, grade)
    was_a_hit, is_a_hit = was > Grade.AGAIN, grade > Grade.AGAIN
    if is_a_hit != was_a_hit:
        day = answered.card.memory.reviewed or context.today
        await context.store.exercises.save_record((await record(context)).corrected(1 if is_a_hit else -1, day))
    return answered


async def reset(context: Context) -> None:
    cards = await concept_deck.cards(context)
    await context.undoable(Change.RESET_CONCEPTS)
    await context.store.cards.delete_all(cards)
    await context.store.exercises.save_record(ExerciseRecord())


async def _card_of(context: Context, drill: Drill) -> Card | None:
    return next((card for card in await concept_deck.cards(context) if card.family == drill.sighting.concept.id), None)


async def _code_in(context: Context, text: str) -> str:
    check_length(text, LONGEST_CODE)
    return await context.workers.run_if_long(code_in, text)


async def _snippets_with(context: Context, code: str) -> list[Snippet]:
    """Today's, with this one first."""
    earlier = await context.store.exercises.snippets(context.today)
    same = next((each for each in earlier if each.code == code), Snippet(code))
    return [same, *(each for each in earlier if each is not same)] if code else earlier


async def _sightings(
    context: Context, snippets: Sequence[Snippet], may_ask: bool
) -> tuple[list[Sighting], list[Snippet]]:
    """The bank reads Python; the model, whatever the bank can't. The snippets come back with what it has named."""
    language, noted = context.learner.language, list(snippets)
    found: dict[str, Sighting] = {}
    for at, snippet in enumerate(snippets):
        if len(found) >= MOST_CONCEPTS:
            break
        concepts: list[Concept] | None = await context.workers.run_if_long(concepts_in, snippet.code, language)
        if not concepts and snippet.concepts is None and may_ask and not found:
            known = [card.family for card in await concept_deck.cards(context)][-MOST_KNOWN:]
            concepts = await consult(context, by_model.concepts_in(snippet.code, language, known))
            noted[at] = replace(snippet, concepts=concepts)
        for concept in concepts or snippet.concepts or ():
            found.setdefault(concept.id, Sighting(concept, snippet.code))
    return list(found.values())[:MOST_CONCEPTS], noted


async def _choose(
    context: Context,
    cards: Sequence[Card],
    candidates: list[Sighting],
    seen: list[Sighting],
    forced: ExerciseType | None,
) -> Drill | None:
    so_far = await record(context)
    chance = random.Random(f"{context.now.timestamp()} {so_far.days}")
    by_concept = {card.family: card for card in cards}
    tries = [(sighting, False) for sighting in candidates]
    if candidates and so_far.owes_theory and not forced:
        # If each due concept has just had theory, one that is not due steps in. Failing that, theory waits.
        tries = [(sighting, True) for sighting in (*candidates, *seen, *map(sighting_on, cards))] + tries
    for sighting, only_theory in tries:
        card = by_concept.get(sighting.concept.id)
        tiers = ([forced],) if forced else types_for(sighting.concept, card, only_theory)
        types = [each for tier in tiers for each in chance.sample(tier, len(tier))]
        if drill := await _make(context, sighting, types, chance):
            return drill
    return None


async def _make(context: Context, sighting: Sighting, types: list[ExerciseType], chance: random.Random) -> Drill | None:
    concept, code, language = sighting.concept, sighting.code, context.learner.language
    if concept_named(concept.id, language) and await parses(context, code):
        return await context.workers.run_if_long(_from_the_bank, code, concept, types, language, chance)
    types = [each for each in types if code or each is ExerciseType.THEORY]
    exercise = (
        await consult(context, by_model.exercise_on(concept, types[0], code, language, chance)) if types else None
    )
    return Drill(exercise, Sighting(concept, code[:LONGEST_KEPT])) if exercise else None


def _from_the_bank(
    code: str, concept: Concept, types: list[ExerciseType], language: str, chance: random.Random
) -> Drill | None:
    exercise = next(filter(None, (make_exercise(concept.id, each, code, language, chance) for each in types)), None)
    if exercise is None:
        return None
    if len(code) > LONGEST_KEPT:
        excerpt = make_exercise(concept.id, ExerciseType.EXPLAIN, code, "en", chance)
        code = excerpt.code[0] if excerpt else code[:LONGEST_KEPT]
    return Drill(exercise, Sighting(concept, code))
