"""A learner's progress, in numbers. The text and the picture both read them."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil
from statistics import mean

from actions import concept_deck, decks, exams, serving, sessions, weak_units
from actions.context import Context
from actions.exams import Outlook
from formats.progress_chart import ProgressChart
from study.activity import ActivityKind
from study.card import Deck
from study.figures import Score, Standing, Tally, WeakUnit
from study.schedulers import LADDER
from study.streak import streak

DAYS_AHEAD = 30
RECALL_DAYS = 30
CALENDAR = timedelta(weeks=26)
_FIRST_LOOK, _FURTHEST_LOOK = timedelta(days=40), timedelta(days=10_000)


@dataclass(frozen=True)
class Progress:
    words: Tally
    words_due_today: int
    words_due_tomorrow: int
    words_by_rung: dict[int, int]
    decks: list[tuple[Deck, Standing]]
    due_ahead: list[int]  # today's first
    concepts_due: int
    exams: list[Outlook]
    accuracy: Score
    true_recall: Score
    weakest: list[WeakUnit]
    streak: int
    study_by_day: Counter[date]
    minutes_today: int
    minutes_this_week: int
    tests: int
    average_score: int  # percent
    pomodoros: int


@dataclass(frozen=True)
class Week:
    days: int  # with any study
    answers: Score
    minutes: int


async def progress(context: Context) -> Progress:
    store, today, words_deck = context.store, context.today, context.learner.words_deck
    due_today = await store.cards.count_due(words_deck, today)
    week = await store.activities.seconds_by_day(today - timedelta(days=6))
    scores = await store.activities.amounts(ActivityKind.TEST)
    return Progress(
        words=await store.cards.tally(words_deck),
        words_due_today=due_today,
        words_due_tomorrow=await store.cards.count_due(words_deck, today + timedelta(days=1)) - due_today,
        words_by_rung=await _words_by_rung(context),
        decks=[
            (line.deck, line.standing)
            for line in await decks.outline(context)
            if not (line.depth or line.deck.is_built_in)
        ],
        due_ahead=await serving.forecast(context, DAYS_AHEAD),
        concepts_due=await concept_deck.count_due(context),
        exams=await exams.upcoming(context),
        accuracy=await store.reviews.accuracy(),
        true_recall=await store.reviews.true_recall(today - timedelta(days=RECALL_DAYS)),
        weakest=await weak_units.worst(context, 3),
        streak=await current_streak(context),
        study_by_day=await store.activities.study_by_day(today - CALENDAR),
        minutes_today=await sessions.minutes_today(context),
        minutes_this_week=ceil(week.total() / 60),
        tests=len(scores),
        average_score=round(mean(scores or [0])),
        pomodoros=len(await store.activities.amounts(ActivityKind.POMODORO)),
    )


async def claim_week(context: Context) -> Week | None:
    """The last seven days, once in seven days, if they had any answers."""
    told_on, since = context.learner.profile.week_told_on, context.today - timedelta(days=7)
    if told_on and since < told_on <= context.today:
        return None
    await context.change_profile(week_told_on=context.today)
    answers = await context.store.reviews.accuracy(since)
    if told_on is None or not answers.asked:
        return None
    days = await context.store.activities.study_days(since, context.today - timedelta(days=1))
    return Week(len(days), answers, ceil((await context.store.activities.seconds_by_day(since)).total() / 60))


async def draw(context: Context, chart: ProgressChart) -> bytes:
    return await context.workers.run(_drawn, chart)


async def current_streak(context: Context) -> int:
    """Reads only as far back as the streak goes."""
    today, pauses, span = context.today, context.learner.profile.pauses, _FIRST_LOOK
    while True:
        since = today - span
        studied = await context.store.activities.study_days(since, today)
        count = streak(studied, pauses, today)
        may_go_further = streak(studied | {since - timedelta(days=1)}, pauses, today) > count
        if not may_go_further or span > _FURTHEST_LOOK:
            return count
        span *= 4


async def _words_by_rung(context: Context) -> dict[int, int]:
    rungs = dict.fromkeys(LADDER, 0)
    for interval, count in (await context.store.cards.by_interval(context.learner.words_deck)).items():
        if interval:  # a queued word is on no rung yet
            rungs[max(rung for rung in LADDER if rung <= interval)] += count
    return rungs


def _drawn(chart: ProgressChart) -> bytes:
    from formats import progress_picture  # only a worker needs Pillow

    return progress_picture.draw(chart)
