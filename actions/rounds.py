"""Tests, exams and practice: rounds of prompts, which are scored and move no schedule."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from actions import answering, notes, units
from actions.answering import Answer
from actions.context import Context
from actions.judges import judge_by_rules
from actions.units import UnitInDeck
from language.cards.choices import Choices
from language.questions import asks_for_reasoning
from language.toolkit import Toolkit
from study.activity import ActivityKind
from study.card import BLANK, STAND_INS, Card
from study.changes import Change, Subject
from study.figures import Score
from study.memory import Grade
from study.note import Definition
from study.prompt import CardKind, Prompt
from study.text import plain, shorten
from study.units import is_a_pass

POOL = 500  # cards of a deck, whose answers may be the wrong options
MOST_NOTES = 20
BEST_FEW = 5


@dataclass(frozen=True)
class ExamResult:
    score: Score
    is_passed: bool
    place: UnitInDeck | None  # the unit, with its new best score


@dataclass(frozen=True)
class Problems:
    prompts: list[Prompt]
    definitions: list[Definition]  # each term is to be explained


def askable(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if not card.suspended and card.has_answer and card.front not in STAND_INS]


async def prompts_on(context: Context, cards: Sequence[Card], most: int) -> tuple[Prompt, ...]:
    """Some of the cards at random, each with options A to D if good ones can be found."""
    chance = random.Random(context.now.timestamp())
    chosen = chance.sample(cards, min(len(cards), most))
    pools = {
        deck_id: await context.store.cards.in_deck(deck_id, POOL) if deck_id else cards[:POOL]
        for deck_id in {card.deck_id for card in chosen}
    }
    return await context.workers.run(_with_options, chosen, pools, chance, context.toolkit)


async def problems_on(context: Context, place: UnitInDeck) -> Problems:
    """What most needs explaining in a unit: why, how and definitions, or else the cards with the longest answers."""
    asked = [card.prompt for card in askable(await units.cards_of(context, place)) if plain(card.back)]
    reasoning = [prompt for prompt in asked if asks_for_reasoning(prompt.question)]
    definitions = await units.definitions_of(context, place)
    if reasoning or definitions:
        return Problems(reasoning, definitions)
    return Problems(sorted(asked, key=lambda prompt: (BLANK in prompt.question, -len(prompt.answer)))[:BEST_FEW], [])


async def cards_from_latest_notes(context: Context) -> list[Card]:
    """They are not stored."""
    texts = [note.text for note in await notes.newest(context, MOST_NOTES)]
    written = [await notes.draft_cards(context, text) for text in texts]
    return [draft.as_card(context.today) for each in written for draft in each.sure]


async def note_answer(context: Context, prompt: Prompt, activity: ActivityKind) -> None:
    await _begin_undo_step(context, Change.ANSWER, prompt)
    await context.log(activity, prompt.deck_id, about=prompt.subject)


async def note_verdict(context: Context, prompt: Prompt, typed: str, is_right: bool) -> None:
    """The learner's own, on an answer that is counted already. Its card remembers it, unless it has been edited."""
    await _begin_undo_step(context, Change.VERDICT, prompt)
    card = await context.store.cards.get(prompt.card_id) if prompt.card_id else None
    if card and card.back == prompt.answer:
        await answering.remember(context, Answer(card, Grade.GOOD if is_right else Grade.AGAIN, typed, True))


async def record_mark(context: Context, test_id: int, prompt: Prompt, is_right: bool) -> None:
    await context.store.scores.log(test_id, prompt.deck_id, prompt.unit, is_right, context.now, context.today)


async def record_score(context: Context, score: Score, deck_id: int | None = None) -> None:
    await context.log(ActivityKind.TEST, deck_id, amount=score.percent)


async def amend_mark(context: Context, test_id: int, prompt: Prompt) -> None:
    await context.store.scores.overrule_a_miss(test_id, prompt.deck_id, prompt.unit)


async def amend_score(context: Context, scored_at: datetime, score: Score) -> None:
    context.done.add(ActivityKind.TEST)
    await context.store.activities.amend(ActivityKind.TEST, scored_at, score.percent)


async def record_exam(
    context: Context, test_id: int, marked: Sequence[tuple[Prompt, bool]], deck_id: int, unit_key: str
) -> ExamResult:
    score = Score.of_marks([is_right for _prompt, is_right in marked])
    for prompt, is_right in marked:
        await record_mark(context, test_id, prompt, is_right)
    await record_score(context, score, deck_id)
    return await rate_exam(context, score, deck_id, unit_key)


async def rate_exam(context: Context, score: Score, deck_id: int, unit_key: str) -> ExamResult:
    """The unit keeps its best score."""
    place = await units.get(context, deck_id, unit_key)
    return ExamResult(score, is_a_pass(score.percent), place and await units.record_exam(context, place, score.percent))


async def _begin_undo_step(context: Context, change: Change, prompt: Prompt) -> None:
    await context.undoable(change, Subject(shorten(prompt.question, 60), is_quotation=True))


def _with_options(
    chosen: Sequence[Card], pools: Mapping[int, Sequence[Card]], chance: random.Random, toolkit: Toolkit
) -> tuple[Prompt, ...]:
    def is_wrong(card: Card, option: str) -> bool:
        judgement = judge_by_rules(option, card.prompt, toolkit)
        # An unclear translation is likely a synonym; another card's answer is unclear for its length alone.
        return judgement.is_wrong or (judgement.grade is None and card.kind is not CardKind.WORD)

    choices = {deck_id: Choices(pool, toolkit.lexicon, is_wrong) for deck_id, pool in pools.items()}
    return tuple(
        replace(card.prompt, options=choices[card.deck_id].for_card(card, chance), source=card.source)
        for card in chosen
    )
