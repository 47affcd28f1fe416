from datetime import timedelta

import pytest

from actions import (
    answering,
    cards,
    decks,
    progress,
    reviews,
    rounds,
    serving,
    settings,
    units,
    word_adding,
    word_queue,
)
from actions.answering import Answer
from actions.cards import Destination
from actions.errors import OutOfRange
from actions.survey import StepKind, survey
from actions.word_queue import QuizScope
from language.word_requests import WordRequest
from study.card import Draft
from study.figures import Score
from study.memory import Grade
from study.units import UnitTask
from tests.harness.world import START

CAPITALS = {"Peru": "Lima", "Norway": "Oslo", "Kenya": "Nairobi"}
TOMORROW = START + timedelta(days=1)


@pytest.fixture
async def deck(acting):
    async with acting() as context:
        drafts = [Draft(f"Capital of {country}?", city, "Capitals") for country, city in CAPITALS.items()]
        return (await cards.add(context, Destination("Geo"), drafts)).deck


async def test_only_the_first_answer_to_a_due_card_moves_it(acting, deck):
    async with acting() as context:
        card, *_others = await cards.in_deck(context, deck)
        first = await reviews.answer(context, Answer(card, Grade.AGAIN), is_repeat=False)
        elsewhere = await reviews.answer(context, Answer(first.answered.card, Grade.EASY), is_repeat=False)
        assert (first.is_repeat, elsewhere.is_repeat) == (False, True)
        assert (await cards.require(context, card.id)).memory == first.answered.card.memory != card.memory


async def test_a_confirmed_answer_is_remembered_in_practice_and_in_a_test(acting, deck):
    async with acting() as context:
        peru, norway, _kenya = await cards.in_deck(context, deck)
        await answering.practise(context, Answer(peru, Grade.GOOD, "maybe city of kings", is_own_verdict=True))
        await rounds.note_verdict(context, norway.prompt, "Christiania", is_right=True)
        stored = await cards.in_deck(context, deck)
        assert [card.accepted for card in stored] == [("city of kings",), ("Christiania",), ()]
        assert [card.memory for card in stored[:2]] == [peru.memory, norway.memory]


async def test_an_exam_stores_the_score_that_it_shows(acting, deck):
    async with acting() as context:
        prompts = [card.prompt for card in await cards.in_deck(context, deck)]
        marked = list(zip(prompts, (True, False, True), strict=True))
        result = await rounds.record_exam(context, 1, marked, deck.id, "capitals")
        assert (result.score, result.is_passed, result.place.unit.exam) == (Score(2, 3), False, 67)
        figures = await progress.progress(context)
        assert (figures.tests, figures.average_score) == (1, 67)
        assert [(each.unit, each.misses) for each in figures.weakest] == [("Capitals", 1)]


async def test_the_limit_holds_back_cards_from_their_second_day(acting, deck):
    async with acting() as context:
        deck = await decks.set_limits(context, deck, new_a_day=2, due_a_day=200)
        assert len((await serving.due(context, [deck])).cards) == 3
    async with acting(TOMORROW) as context:
        due = await serving.due(context, [deck])
        assert ([card.back for card in due.cards], due.held_back) == (["Lima", "Oslo"], 1)
        assert await serving.forecast(context, 3) == [2, 1, 0]


async def test_what_is_due_comes_before_what_is_left_of_a_unit(acting, deck):
    async with acting() as context:
        await word_adding.add(context, [WordRequest("thrive"), WordRequest("kettle")])
        place = await units.finish(context, [await units.get(context, deck.id, "capitals")])
        assert place.syllabus.tasks_left(place.unit) == [UnitTask.EXERCISE, UnitTask.EXAM]
    async with acting(TOMORROW) as context:
        assert [(step.kind, step.count) for step in (await survey(context)).steps] == [
            (StepKind.QUIZ, 2),
            (StepKind.REVIEW, 3),
            (StepKind.COMPLETE_UNIT, 0),
            (StepKind.POMODORO, 0),
        ]


async def test_a_quiz_goes_in_rounds_of_the_learners_size(acting):
    async with acting() as context:
        await word_adding.add(context, [WordRequest(word) for word in ("thrive", "kettle", "ubiquitous")])
        await settings.set_quiz_size(context, 2)
        with pytest.raises(OutOfRange):
            await settings.set_quiz_size(context, 0)
        assert not (await word_queue.next_round(context, QuizScope())).cards
    async with acting(TOMORROW) as context:
        first = await word_queue.next_round(context, QuizScope())
        second = await word_queue.next_round(context, QuizScope(asked=tuple(card.id for card in first.cards)))
        assert [(len(each.cards), each.left) for each in (first, second)] == [(2, 3), (1, 1)]
