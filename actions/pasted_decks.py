"""A deck in the coach's format, merged with the one that is stored."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from actions import decks, import_writing
from actions.context import Context
from actions.errors import check_length
from actions.import_writing import Arrivals, NewItems
from formats.coach_deck import PastedDeck, as_cell, read_decks
from language.toolkit import Toolkit
from language.word_cards import example_for
from study.card import CHECK, Card, Deck, Draft, identities
from study.collection import LARGEST_COLLECTION, LONGEST_CARD, WORDS, Fault, Item, Refusal
from study.deck_names import LONGEST_DECK_NAME, deck_name
from study.text import fold

SUSPENDED = "suspended"  # a tag in the format


@dataclass
class Merge:
    new: list[Card] = field(default_factory=list)
    updated: list[Card] = field(default_factory=list)
    total: int = 0
    repeats: int = 0


@dataclass(frozen=True)
class MergedDeck:
    deck: Deck
    merge: Merge
    mended: int  # lines


async def read(context: Context, text: str) -> list[PastedDeck]:
    """Raises `Refusal` and `TooLong`."""
    pasted = await context.workers.run_if_long(read_decks, text)
    if sum(len(deck.drafts) for deck in pasted) > LARGEST_COLLECTION:
        raise Refusal(Fault.TOO_MANY)
    for deck in pasted:
        check_length(deck_name(deck.title), LONGEST_DECK_NAME)
        for draft in deck.drafts:
            check_length(draft.question + draft.answer + draft.unit, LONGEST_CARD)
    return pasted


async def take_in(context: Context, pasted: Sequence[PastedDeck], untitled: str) -> list[MergedDeck]:
    """Raises `CollectionFull`."""
    merges = []
    for each in (deck for deck in pasted if deck.drafts):
        # `export deck` writes the vocabulary under the title Words.
        name = WORDS if each.title == "Words" else deck_name(each.title or untitled)
        deck = await decks.named(context, name or "Words", exactly=True)
        stored = await context.store.cards.in_deck(deck.id) if deck else []
        merge = await context.workers.run(_merge, each.drafts, stored, name == WORDS, context.today, context.toolkit)
        merges.append((name, merge, each.mended))
    new = [Item(name, card) for name, merge, _mended in merges for card in merge.new]
    updated = [card for _name, merge, _mended in merges for card in merge.updated]
    by_name = await import_writing.write(context, Arrivals(NewItems.of(new), updated))
    merged = [MergedDeck(deck, merge, mended) for name, merge, mended in merges if (deck := by_name.get(name))]
    await decks.note_used(context, merged[-1].deck)
    return merged


def _merge(pasted: Sequence[Draft], stored: Sequence[Card], are_words: bool, today: date, toolkit: Toolkit) -> Merge:
    drafts = list({_identities(draft.question, draft.answer)[0]: draft for draft in pasted}.values())
    merge = Merge(total=len(drafts), repeats=len(pasted) - len(drafts))
    taken = {card.number for card in stored}
    highest = max([0, *taken, *(draft.number for draft in drafts)])
    for draft, card in zip(drafts, _counterparts(drafts, stored, are_words), strict=True):
        if card is None:
            if not draft.number or draft.number in taken:
                highest += 1
                draft = replace(draft, number=highest)
            taken.add(draft.number)
            example = example_for(toolkit.dictionary, draft.question, draft.answer) if are_words else ""
            merge.new.append(replace(_updated(draft.as_card(today), draft, today), example=example))
        elif (updated := _updated(card, draft, today)) != replace(card, fresh_on=today):
            merge.updated.append(updated)
    return merge


def _counterparts(drafts: Sequence[Draft], stored: Sequence[Card], are_words: bool) -> list[Card | None]:
    """The stored card that each row stands for, if any. The surest signs come first, and a card is taken once."""

    def signs(question: str, answer: str, number: int) -> list[tuple[object, ...]]:
        both_sides, same_question = _identities(question, answer)
        # The same id with a reworded question is the same card, unless all of it differs.
        return [both_sides, (fold(question),) if are_words else same_question, (number, both_sides[1])]

    by_sign = defaultdict(list)
    for card in stored:
        for rank, sign in enumerate(signs(card.front, card.back, card.number or -1)):
            by_sign[rank, sign].append(card)
    wanted = [signs(draft.question, draft.answer, draft.number) for draft in drafts]
    found: list[Card | None] = [None] * len(drafts)
    taken = set()
    for rank in range(3):
        for at, its_signs in enumerate(wanted):
            free = (card for card in by_sign[rank, its_signs[rank]] if card.id not in taken)
            if found[at] is None and (match := next(free, None)):
                found[at] = match
                taken.add(match.id)
    return found


def _identities(question: str, answer: str) -> tuple[tuple[str, ...], ...]:
    return identities(as_cell(question), as_cell(answer))


def _updated(card: Card, draft: Draft, today: date) -> Card:
    memory = card.memory
    interval = memory.interval if draft.interval is None else draft.interval
    due = draft.due or memory.due
    # A copy that was due before the card's last review here is older than that review.
    if (interval, due) != (memory.interval, memory.due) and not (memory.reviewed and due <= memory.reviewed):
        memory = replace(memory, interval=interval, due=due, stability=None, difficulty=None)
    is_same_question = fold(as_cell(card.front)) == fold(as_cell(draft.question))
    return replace(
        card,
        front=card.front if is_same_question else draft.question,
        back=card.back if as_cell(card.back) == as_cell(draft.answer) else draft.answer,
        unit=draft.unit,
        tags=tuple(tag for tag in draft.tags if tag != SUSPENDED),
        remark=card.remark if CHECK in draft.tags else "",
        suspended=SUSPENDED in draft.tags,
        memory=memory,
        fresh_on=today,
    )
