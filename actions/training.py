"""Training words that the learner already recognises. It never moves a word's ladder."""

from dataclasses import replace

from actions.context import Context
from language.grading.remarks import without_remarks
from language.production import gap_in, judge_production
from study.card import Card
from study.judgement import Judgement
from study.training import TaskKind, WordTask, task_kind

ROUND_SIZE = 10


async def next_round(context: Context) -> list[Card]:
    """Those that are due, then those never trained; with neither, those that come due next."""
    cards = await context.store.cards.trainable(context.learner.words_deck, context.today, ROUND_SIZE)
    return [card for card in cards if card.training is None or card.training.due <= context.today] or cards


async def count_due(context: Context) -> int:
    """None is due until it has been trained once."""
    return await context.store.cards.count_training_due(context.today)


def task_for(context: Context, card: Card) -> WordTask:
    gap = gap_in(card, context.toolkit) if card.training else None
    kind = task_kind(card.training, has_gap=gap is not None, has_voice=context.toolkit.speaker.ready)
    task = WordTask(card.id, kind, card.front, card.back, card.front)
    return replace(task, expected=gap.filling, sentence=gap.sentence) if gap and kind is TaskKind.GAP else task


def judge(context: Context, task: WordTask, typed: str) -> Judgement:
    """As in a quiz, a hedge is no fault."""
    bare, _ease = without_remarks(typed, task.expected)
    return judge_production(bare, task, context.toolkit)
