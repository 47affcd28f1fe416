"""A review, in the chat or the app: its start, each answer, and what it came to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from actions import answering, cards, decks, serving
from actions.answering import Answer, Answered
from actions.context import Context
from actions.weak_units import UnitOfDeck
from study.activity import ActivityKind
from study.card import Deck
from study.memory import Grade
from study.reviewing import GradedCard, counted, is_a_leech


@dataclass(frozen=True)
class Reviewed:
    answered: Answered
    is_repeat: bool
    is_a_leech: bool = False


@dataclass(frozen=True)
class ReviewSummary:
    weakest: list[UnitOfDeck]
    due_tomorrow: int
    studied: list[Deck]


async def note_asked(context: Context, deck_id: int | None = None, about: str = "") -> None:
    """Asking for a quiz, a review or an explanation opens a session."""
    await context.log(ActivityKind.ASK, deck_id, about=about)


async def answer(context: Context, given: Answer, is_repeat: bool, is_practice: bool = False) -> Reviewed:
    """Only the first answer to a card that is still due moves its schedule. Raises `Stale`."""
    is_repeat = is_repeat or not (is_practice or given.card.is_due(context.today))
    if is_repeat or is_practice:
        (answered,) = await answering.practise(context, given)
        return Reviewed(answered, is_repeat)
    (answered,) = await answering.answer(context, given)
    return Reviewed(answered, False, answered.grade is Grade.AGAIN and is_a_leech(answered.card.memory))


async def summary(context: Context, results: Sequence[GradedCard]) -> ReviewSummary:
    graded = counted(results)
    found = await cards.by_id(context, [result.card_id for result in graded])
    missed = [result.card_id for result in graded if result.grade is Grade.AGAIN]
    by_id = {deck.id: deck for deck in await decks.all_decks(context)}
    misses = Counter((found[id_].deck_id, found[id_].unit) for id_ in missed if id_ in found)
    tomorrow = context.today + timedelta(days=1)
    studied = [by_id[deck_id] for deck_id in dict.fromkeys(card.deck_id for card in found.values())]
    weakest = [UnitOfDeck(by_id[deck_id], unit) for (deck_id, unit), _count in misses.most_common(2)]
    return ReviewSummary(
        [each for each in weakest if not each.deck.is_built_in],
        len((await serving.due(context, list(by_id.values()), day=tomorrow)).cards),
        [deck for deck in studied if not deck.is_built_in],
    )
