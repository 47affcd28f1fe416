"""Noticing where the notes give two values for one thing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from language.cards.capitals import differ_in_case
from language.terms import Lexicon, Term
from study.card import Draft
from study.text import fold, plain

COMMON_TERM = 50  # cards: a term that is on more says nothing about any two of them


def conflicts_among(drafts: Sequence[Draft], lexicon: Lexicon) -> Iterator[tuple[int, int, tuple[str, str]]]:
    """The places of two cards, and their values. No card is in two conflicts."""
    about = defaultdict(list)
    for at, draft in enumerate(drafts):
        for term in lexicon.statement(draft.question).terms:
            about[min(term.roots)].append(at)
    terms = [lexicon.statement(f"{draft.question} {draft.answer}").terms for draft in drafts]
    numeric = {at for at, own in enumerate(terms) if any(term.is_number for term in own)}
    folded = [fold(draft.question) for draft in drafts]
    pairs = {pair for on in about.values() if len(on) < COMMON_TERM for pair in combinations(dict.fromkeys(on), 2)}
    settled: set[int] = set()
    for first, second in sorted(pairs):
        one, other = drafts[first], drafts[second]
        if not settled.isdisjoint((first, second)) or one.source == other.source:
            continue
        if folded[first] == folded[second] and one.question != other.question:
            continue
        values = None
        if {first, second} <= numeric and not differ_in_case(one.question, other.question):
            values = _two_values(terms[first], terms[second], lexicon)
        if not values and one.question == other.question:
            values = _two_answers(one.answer, other.answer)
        if values:
            settled |= {first, second}
            yield first, second, values


def _two_answers(first: str, second: str) -> tuple[str, str] | None:
    """Longer answers that differ may well be two wordings of one."""
    are_short = max(len(first.split()), len(second.split())) <= 3
    return (first, second) if are_short and plain(first) != plain(second) else None


def _two_values(first: tuple[Term, ...], second: tuple[Term, ...], lexicon: Lexicon) -> tuple[str, str] | None:
    """The numbers, if the statements say the same but for one of them."""
    own = [
        [term for term in these if not lexicon.is_among(term, those)]
        for these, those in ((first, second), (second, first))
    ]
    numbers = [[term.text for term in side if term.is_number] for side in own]
    # Other words on both sides name different things; on one side, they only add detail.
    shared = len(first) - len(own[0])
    if shared < 2 or [len(side) for side in numbers] != [1, 1] or min(map(len, own)) > 1 or max(map(len, own)) > 4:
        return None
    return numbers[0][0], numbers[1][0]
