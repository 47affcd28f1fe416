"""Which cards a review asks, and in what order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import zip_longest

from study.card import Card, Deck
from study.deck_tree import DeckTree


@dataclass(frozen=True, slots=True)
class Done:
    """A review of today, as far as the daily limits and its card's siblings go."""

    deck_id: int
    family: str
    was_new: bool
    was_learning: bool = False


class _Allowance:
    """What is left today of the limits of a deck and its subdecks. A card uses up those of each deck on its way."""

    def __init__(self, deck: Deck, tree: DeckTree) -> None:
        above = len(tree.path(deck.id)) - 1
        self._paths = {each.id: tree.path(each.id)[above:] for each in tree.branch(deck.id)}
        self._new: Counter[int] = Counter()
        self._due: Counter[int] = Counter()

    def has_room(self, deck_id: int, is_new: bool) -> bool:
        return all(self._left(deck, is_new) > 0 for deck in self._paths[deck_id])

    def use(self, deck_id: int, is_new: bool) -> None:
        (self._new if is_new else self._due).update(deck.id for deck in self._paths.get(deck_id, ()))

    def _left(self, deck: Deck, is_new: bool) -> int:
        new_left, due_left = deck.new_a_day - self._new[deck.id], deck.due_a_day - self._due[deck.id]
        if deck.new_counts_as_due:
            due_left -= self._new[deck.id]
            new_left = min(new_left, due_left)
        return new_left if is_new else due_left


def within_limits(
    due: Sequence[Card], deck: Deck, tree: DeckTree, done: Sequence[Done], today: date, afresh: bool = False
) -> tuple[list[Card], int]:
    """Today's share of the due cards of a deck and its subdecks, and how many more the daily limits hold back.

    As in Anki, the limits of the decks above this one don't count.
    """
    allowance, top = _Allowance(deck, tree), tree.top(deck.id)
    for review in () if afresh else done:
        if not review.was_learning:
            allowance.use(review.deck_id, review.was_new)
    related = {each.id for each in tree.branch(top.id)}
    families = {review.family for review in done if review.deck_id in related}
    chosen, held_back = [], 0
    for card in sorted(due, key=_urgency):
        is_fresh = card.fresh_on == today and not top.course.ends  # an exam's pace holds from the first day
        is_begun_in_anki = card.memory.is_learning and card.memory.reviewed_since(today)
        if is_fresh or is_begun_in_anki:
            chosen.append(card)
        elif card.family and card.family in families:
            continue
        elif card.memory.is_learning:
            families.add(card.family)
            chosen.append(card)
        elif allowance.has_room(card.deck_id, card.memory.is_new):
            allowance.use(card.deck_id, card.memory.is_new)
            families.add(card.family)
            chosen.append(card)
        else:
            held_back += 1
    return chosen, held_back


def in_review_order(cards: Sequence[Card], tree: DeckTree) -> list[Card]:
    """The missed ones first, then a card from each unit in turn. Subdecks are not mixed, as they often are lessons.

    As in Anki, new cards go by their type: the first cards of notes, then the second ones.
    """
    missed = [card for card in cards if card.memory.was_missed]
    others = [card for card in cards if not card.memory.was_missed]
    others.sort(key=lambda card: card.place_in_note if card.memory.is_new else 0)
    return _mixed(missed, tree) + _mixed(others, tree)


def weakest_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (not card.memory.was_missed, card.memory.interval, -card.memory.lapses))


def _urgency(card: Card) -> tuple[bool, bool, bool, date, int]:
    memory = card.memory
    return not memory.is_learning, not memory.was_missed, memory.is_new, memory.due, card.id


def _mixed(cards: Iterable[Card], tree: DeckTree) -> list[Card]:
    units = defaultdict(list)
    for card in cards:
        units[tree.top(card.deck_id).id, card.unit].append(card)
    return [card for turn in zip_longest(*units.values()) for card in turn if card]
