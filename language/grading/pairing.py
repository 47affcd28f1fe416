"""How the terms of an answer pair off with those of a reference."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from rapidfuzz.distance import Hamming, Prefix

from language.grading.spelling import are_one_family, are_told_apart, is_cut_short, is_misspelt
from language.terms import Lexicon, Statement, Term, stems_of
from study.text import has_cyrillic

_NEGATIVE_PREFIX = re.compile(r"^(?:un|im|in|ir|il|non|dis|a|не|без|бес)")
_CONTEXT = 2  # pairs, beside which a rarer sense of a word is likely to be the one meant


Likeness = Callable[[Term, Term], bool]


@dataclass
class Pairing:
    pairs: list[tuple[int, int]] = field(default_factory=list)  # positions in the reference and in the answer
    missing: list[Term] = field(default_factory=list)
    extra: list[Term] = field(default_factory=list)
    flips: int = 0  # negative prefixes that the answer has more than the reference: -1 for `not mutable`
    synonyms: int = 0


class Pairer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def pair_off(self, reference: Statement, answer: Statement) -> Pairing:
        lexicon, pairing = self._lexicon, Pairing()
        wanted, given = dict(enumerate(reference.terms)), dict(enumerate(answer.terms))
        times = Counter(term.text for term in reference.terms)
        certain: list[Likeness] = [_identical, lexicon.same, _same_stem, _negated_form]
        likenesses: list[Likeness] = [
            *certain,
            self._misspelt,
            self._cut_short,
            self._derived,
            lexicon.synonyms,
            _same_family,
            self._related,
        ]
        context_needed: dict[Likeness, int] = {_same_family: 1, self._related: _CONTEXT}
        for alike in likenesses:
            if len(pairing.pairs) < context_needed.get(alike, 0):
                break
            # A word that stands twice waits, to take the place beside its own neighbour.
            for position, term in sorted(wanted.items(), key=lambda entry: times[entry[1].text]):
                places = [at for at, typed in given.items() if alike(typed, term) and not lexicon.opposed(typed, term)]
                if alike not in certain:
                    places = [at for at in places if not lexicon.stand_ins.are_rivals(given[at].text, term.text)]
                if not places:
                    continue
                expected = _expected_place(position, reference, pairing.pairs)
                at = min(places, key=lambda at: abs(at - expected))
                pairing.pairs.append((position, at))
                if alike is _negated_form:
                    pairing.flips += 1 if _negates(given[at], term) else -1
                if alike in (lexicon.synonyms, self._related):
                    pairing.synonyms += 1
                del wanted[position], given[at]
        pairing.pairs.sort()
        pairing.missing, pairing.extra = list(wanted.values()), list(given.values())
        return pairing

    def _related(self, typed: Term, wanted: Term) -> bool:
        return not has_cyrillic(typed.text) and self._lexicon.related(typed, wanted)

    def _misspelt(self, typed: Term, wanted: Term) -> bool:
        return is_misspelt(typed.text, wanted.text, self._lexicon)

    def _derived(self, typed: Term, wanted: Term) -> bool:
        # `advise` beside `advice`: one letter inside the word differs, and no suffix.
        is_a_look_alike = Hamming.distance(typed.text, wanted.text) == 1 and typed.text[-1] == wanted.text[-1]
        is_a_look_alike &= len(typed.text) == len(wanted.text)
        is_another_word = is_a_look_alike or are_told_apart(typed.text, wanted.text)
        shares_enough = Prefix.similarity(typed.text, wanted.text) >= 0.35 * max(len(typed.text), len(wanted.text))
        return shares_enough and not is_another_word and self._lexicon.derived(typed, wanted)

    def _cut_short(self, typed: Term, wanted: Term) -> bool:
        return is_cut_short(typed, wanted, self._lexicon)


def _expected_place(position: int, reference: Statement, pairs: list[tuple[int, int]]) -> int:
    """Where the answer should have a term, going by the nearest paired term of its item."""

    def distance(pair: tuple[int, int]) -> tuple[bool, int]:
        return reference.terms[pair[0]].item != reference.terms[position].item, abs(pair[0] - position)

    neighbour, at = min(pairs, key=distance, default=(0, 0))
    return at + position - neighbour


def _same_stem(first: Term, second: Term) -> bool:
    """`бит` and `бита`, which is also a word of its own."""
    return has_cyrillic(first.text) and len(set(stems_of([first.text, second.text]))) == 1


def _same_family(typed: Term, wanted: Term) -> bool:
    return are_one_family(typed.text, wanted.text)


def _identical(first: Term, second: Term) -> bool:
    return first.text == second.text


def has_a_negative_prefix(term: Term) -> bool:
    return term.text.startswith(("un", "imm", "non", "не", "без", "бес")) or term.text.endswith("less")


def _negated_form(first: Term, second: Term) -> bool:
    return _negates(first, second) != _negates(second, first)


def _negates(prefixed: Term, other: Term) -> bool:
    if prefixed.text.removesuffix("less") in other.roots | {other.text} and prefixed.text.endswith("less"):
        return True
    return any(
        len(root) > 3 and longer != root and _NEGATIVE_PREFIX.sub("", longer)[:7] == root[:7]
        for root in (other.text, *other.roots)
        for longer in (prefixed.text, *prefixed.roots)
        if _NEGATIVE_PREFIX.match(longer)
    )
