"""Finding, making and changing decks."""

from dataclasses import dataclass, replace

from actions import serving
from actions.context import Context
from actions.errors import BuiltInDeck, NameTaken, NotFound, check_length, check_range
from study.card import MOST_A_DAY, RECALL_RANGE, Deck
from study.changes import Change
from study.deck_names import LONGEST_DECK_NAME, SUBDECK_MARK, deck_called, deck_name, is_words_name, tidy_name
from study.deck_tree import DeckTree, missing_parents
from study.figures import Standing
from study.prompt import CardKind
from study.text import fold


@dataclass(frozen=True)
class OutlineLine:
    deck: Deck
    depth: int  # 0 for a top deck
    standing: Standing  # with its subdecks


async def all_decks(context: Context) -> list[Deck]:
    """Words first."""
    return await context.store.decks.all()


async def card_decks(context: Context) -> list[Deck]:
    return await context.store.decks.of_kind(CardKind.QUESTION)


async def tree(context: Context) -> DeckTree:
    return DeckTree(await all_decks(context))


async def branch(context: Context, deck: Deck) -> list[Deck]:
    """The deck, then all its subdecks."""
    return (await tree(context)).branch(deck.id)


async def outline(context: Context) -> list[OutlineLine]:
    """Every deck, each parent before its subdecks."""
    decks = await tree(context)
    own = {deck.id: await context.store.decks.standing(deck.id) for deck in decks.decks}
    due, lines = await serving.count_by_deck(context), []
    for deck in decks.decks:
        standing = sum((own[each.id] for each in decks.branch(deck.id)), Standing())
        lines.append(OutlineLine(deck, len(decks.path(deck.id)) - 1, replace(standing, due=due[deck.id])))
    return lines


async def get(context: Context, deck_id: int | None) -> Deck | None:
    return await context.store.decks.get(deck_id)


async def require(context: Context, deck_id: int) -> Deck:
    deck = await get(context, deck_id)
    if deck is None:
        raise NotFound
    return deck


async def named(context: Context, name: str, exactly: bool = False) -> Deck | None:
    return deck_called(await all_decks(context), name, exactly)


async def used_last(context: Context) -> Deck | None:
    return await get(context, context.learner.profile.listed_deck)


async def note_used(context: Context, deck: Deck) -> None:
    """Card and unit numbers with no deck's name then mean this deck's."""
    await context.change_profile(listed_deck=None if deck.is_built_in else deck.id)


async def size(context: Context, deck: Deck) -> int:
    """Without its subdecks."""
    return (await context.store.cards.tally(deck.id)).total


async def found_or_made(context: Context, name: str, change: Change, scheduler: str = "coach") -> Deck:
    """The deck of cards with that name, in an undo step for `change`. Raises `TooLong`."""
    name = deck_name(name)
    check_length(name, LONGEST_DECK_NAME)
    deck = await named(context, name, exactly=True)
    await context.undoable(change, deck.name if deck else name)
    return deck or await insert(context, Deck(name, scheduler))


async def insert(context: Context, deck: Deck) -> Deck:
    """With the parents that it lacks."""
    await _add_parents(context, deck)
    return await context.store.decks.insert(deck)


def require_own(deck: Deck) -> None:
    if deck.is_built_in:
        raise BuiltInDeck


async def rename(context: Context, deck: Deck, name: str) -> Deck:
    """Its subdecks go with it. Raises `NameTaken` and `TooLong`."""
    require_own(deck)
    if is_words_name(tidy_name(name)):
        raise NameTaken
    decks = await tree(context)
    name, depth = deck_name(name), len(deck.name.split(SUBDECK_MARK))
    renamed = [
        replace(each, name=SUBDECK_MARK.join([name, *each.name.split(SUBDECK_MARK)[depth:]]))
        for each in decks.branch(deck.id)
    ]
    holders = {fold(each.name): each.id for each in decks.decks}
    for each in renamed:
        check_length(each.name, LONGEST_DECK_NAME)
        if holders.get(fold(each.name), each.id) != each.id:
            raise NameTaken
    saved = await _save(context, *renamed)
    await _add_parents(context, saved)
    return saved


async def set_scheduler(context: Context, deck: Deck, scheduler: str, recall: float) -> Deck:
    """Of its subdecks too. Due dates and history stay. FSRS reads a card's history when it first schedules it."""
    check_range(recall, *RECALL_RANGE)
    changed = [replace(each, scheduler=scheduler, recall=recall) for each in await branch(context, deck)]
    return await _save(context, *changed)


async def set_limits(context: Context, deck: Deck, new_a_day: int, due_a_day: int) -> Deck:
    return await _save(
        context, replace(deck, new_a_day=min(new_a_day, MOST_A_DAY), due_a_day=min(due_a_day, MOST_A_DAY))
    )


async def delete(context: Context, deck: Deck) -> None:
    """With its subdecks."""
    require_own(deck)
    doomed = await branch(context, deck)
    await context.undoable(Change.DELETE, deck.name)
    for each in doomed:
        await context.store.decks.delete(each.id, context.now)


async def _add_parents(context: Context, deck: Deck) -> None:
    for parent in missing_parents([deck], (each.name for each in await all_decks(context))):
        await context.store.decks.insert(parent)


async def _save(context: Context, deck: Deck, *subdecks: Deck) -> Deck:
    require_own(deck)
    await context.undoable(Change.EDIT, deck.name)
    for each in subdecks:
        await context.store.decks.save(each)
    return await context.store.decks.save(deck)
