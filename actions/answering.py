"""The one way to answer: `judge` a text, `answer` a card with a grade, and `overrule` that grade."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from actions.context import Context
from actions.decks import require as require_deck
from actions.errors import NotFound
from actions.judges import judge_by_rules
from actions.model import consult
from language.grading.phrases import is_blank
from language.grading.remarks import without_remarks
from language.model.verdicts import Case, rule_on
from study.activity import ActivityKind
from study.card import Card, Deck, Review
from study.changes import Change, subject_of
from study.course import due_before_end
from study.judgement import Finding, Judgement
from study.memory import Grade, Memory
from study.prompt import Prompt
from study.schedulers import ladder, needs_seeding, scheduler_of, seeded_for_fsrs
from study.text import plain, shorten

LONGEST_ANSWER = 3000
LONGEST_KEPT_ANSWER = 200
_BY_RULING = {"right": Finding.COMPLETE, "partly": Finding.INCOMPLETE, "wrong": Finding.DIFFERENT}


@dataclass(frozen=True)
class Answer:
    card: Card  # in the version that was asked
    grade: Grade | None  # None leaves the card waiting for the learner's verdict
    typed: str = ""
    is_own_verdict: bool = False  # the learner has graded what they typed


@dataclass(frozen=True)
class Answered:
    card: Card
    grade: Grade | None
    remembered: str = ""  # an answer that is accepted from now on


async def judge(context: Context, *attempts: tuple[Prompt, str]) -> list[Judgement]:
    """By the rules, and then by the model, in one request, where they can't tell."""
    judgements = [await judge_offline(context, prompt, typed) for prompt, typed in attempts]
    unclear = {
        at: Case(prompt.question, prompt.answer, typed)
        for at, (prompt, typed) in enumerate(attempts)
        if judgements[at].finding is Finding.UNCLEAR and prompt.has_answer and plain(prompt.answer)
    }
    rulings = await consult(context, rule_on(list(unclear.values()))) if unclear else None
    for (at, case), ruling in zip(unclear.items(), rulings or (), strict=False):
        if ruling in _BY_RULING:
            _answer, ease = without_remarks(case.answer, case.reference)
            judgements[at] = Judgement(_BY_RULING[ruling], ease, by_model=True)
    return judgements


async def judge_offline(context: Context, prompt: Prompt, typed: str) -> Judgement:
    return await context.workers.run_if_long(judge_by_rules, typed, prompt, context.toolkit)


async def answer(context: Context, *answers: Answer) -> list[Answered]:
    """Raises `Stale` if a card has changed since it was read."""
    decks = {deck_id: await require_deck(context, deck_id) for deck_id in {each.card.deck_id for each in answers}}
    await context.undoable(Change.GRADE, subject_of([each.card for each in answers]))
    outcomes, reviews = [], []
    for each in answers:
        card, typed = each.card, shorten(each.typed, LONGEST_KEPT_ANSWER)
        if each.grade is None:
            outcomes.append(Answered(replace(card, doubted=typed), None))
            continue
        review = Review(card.id, context.today, each.grade, typed, card.memory, card.memory)
        review = await _scheduled(context, review, card, decks[card.deck_id])
        reviews.append(review)
        outcomes.append(_after(review, card, each.is_own_verdict))
    saved = await context.store.cards.save_all([outcome.card for outcome in outcomes])
    await context.store.reviews.log(reviews, context.now)
    # A verdict on a doubted answer is not a second answer.
    await _log(context, [each.card for each in answers if not (each.is_own_verdict and each.card.doubted)])
    return [replace(outcome, card=card) for outcome, card in zip(outcomes, saved, strict=True)]


async def overrule(context: Context, card: Card, was: Grade, grade: Grade) -> Answered:
    """Replace a grade of the card's latest day with a review. Raises `NotFound` and `Stale`."""
    history = await context.store.reviews.of_card(card.id)
    overruled = next((each for each in history if each.day == history[-1].day and each.grade is was), None)
    if overruled is None:
        raise NotFound
    deck = await require_deck(context, card.deck_id)
    await context.undoable(Change.GRADE, subject_of([card]))
    await context.store.reviews.void(overruled.id)
    review = await _scheduled(context, replace(overruled, grade=grade), card, deck)
    outcome = _after(review, card, is_own_verdict=(was < Grade.GOOD) != (grade < Grade.GOOD))
    saved = await context.store.cards.save(outcome.card)
    await context.store.reviews.log([review], context.now)
    return replace(outcome, card=saved)


async def due_by_grade(context: Context, card: Card) -> dict[Grade, date]:
    """The day that each grade would lead to. One above Good is left out if it changes nothing."""
    deck, days = await require_deck(context, card.deck_id), dict[Grade, date]()
    for grade in Grade:
        review = Review(card.id, context.today, grade, "", card.memory, card.memory)
        due = (await _scheduled(context, review, card, deck)).after.due
        if grade <= Grade.GOOD or due > max(days.values()):
            days[grade] = due
    return days


async def practise(context: Context, *answers: Answer) -> list[Answered]:
    """Answers that count as study, and move no schedule. Raises `Stale`."""
    cards = [each.card for each in answers]
    await context.undoable(Change.GRADE, subject_of(cards))
    await _log(context, cards)
    return [await remember(context, each) for each in answers]


async def overrule_practice(context: Context, card: Card) -> None:
    """No schedule has moved, so only `undo` needs to know."""
    await context.undoable(Change.GRADE, subject_of([card]))


async def train(context: Context, card: Card, grade: Grade) -> Answered:
    """It moves the word's schedule of training, and never its ladder. Raises `Stale`."""
    await context.undoable(Change.GRADE, subject_of([card]))
    training = ladder(card.training or Memory(0, context.today), grade, context.today)
    saved = await context.store.cards.save(replace(card, training=training))
    await _log(context, [card])
    return Answered(saved, grade)


async def remember(context: Context, given: Answer) -> Answered:
    """The learner's own verdict, where no schedule moves. Raises `Stale`."""
    if given.grade is None or not given.is_own_verdict:
        return Answered(given.card, given.grade)
    outcome = _with_verdict(given.card, given.grade, shorten(given.typed, LONGEST_KEPT_ANSWER))
    if outcome.card == given.card:
        return outcome
    return replace(outcome, card=await context.store.cards.save(outcome.card))


async def _scheduled(context: Context, review: Review, card: Card, deck: Deck) -> Review:
    memory = review.before
    if needs_seeding(memory, deck):  # card by card, so that switching a large deck costs nothing
        history = await context.store.reviews.of_card(card.id)
        leads_here = history and history[-1].after.interval == memory.interval
        memory = seeded_for_fsrs(memory, history if leads_here else ())
    after = scheduler_of(deck)(memory, review.grade, review.day)
    return replace(review, after=due_before_end(after, card.number, deck.course.ends, review.day))


def _after(review: Review, card: Card, is_own_verdict: bool) -> Answered:
    card = replace(card, memory=review.after, doubted="")
    return _with_verdict(card, review.grade, review.answer) if is_own_verdict else Answered(card, review.grade)


def _with_verdict(card: Card, grade: Grade, typed: str) -> Answered:
    """An answer that the learner has called right is accepted from then on, until they call it wrong."""
    typed, _ease = without_remarks(typed, card.back)
    if is_blank(typed):
        return Answered(card, grade)
    others = tuple(text for text in card.accepted if text != typed)
    if grade < Grade.GOOD:
        return Answered(replace(card, accepted=others), grade)
    return Answered(replace(card, accepted=(*others, typed)), grade, typed)


async def _log(context: Context, cards: Sequence[Card]) -> None:
    if cards:
        about = cards[0].prompt.subject if len(cards) == 1 else ""
        await context.log(ActivityKind.ANSWER, cards[0].deck_id, len(cards), about)
