"""Wrong options for a multiple-choice question, from the answers of other cards."""

import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from rapidfuzz.distance import Prefix

from language.cards.shapes import LIST, Shape, shape_of
from language.english import ARTICLES
from language.grading.readings import has_many_answers
from language.terms import Lexicon, Term, stems_of
from study.card import Card
from study.prompt import CardKind
from study.text import fold, plain, words_of

WRONG_OPTIONS = 3
LONGEST_OPTION = 300
CANDIDATES_JUDGED = 30
_MOST_UNEVEN = math.log(2.5)  # in length, beside the right answer
_SHORT = 12  # characters, below which lengths don't differ to the eye
_SHARED_ROOT = 5  # letters
# With no articles, `Назовите благородный газ` may ask for the one or for any.
_MAY_ASK_FOR_ANY = re.compile(r"(?:назов|привед|укаж)и(?:те)? (?!сам|столиц|год|дат|автор)")


class Choices:
    """Options out of one deck."""

    def __init__(self, deck: Sequence[Card], lexicon: Lexicon, is_wrong: Callable[[Card, str], bool]) -> None:
        self._lexicon, self._is_wrong = lexicon, is_wrong
        self._by_shape: dict[Shape, list[Card]] = defaultdict(list)
        self._times_asked = Counter(front for front, _ in {(plain(card.front), plain(card.back)) for card in deck})
        for card in deck:
            if card.has_answer and len(card.back) <= LONGEST_OPTION:
                self._by_shape[shape_of(card, lexicon)].append(card)

    def for_card(self, card: Card, chance: random.Random) -> tuple[str, ...]:
        """The right answer among three of its kind and form, shuffled. Empty if it is fairer to have it typed."""
        shape = shape_of(card, self._lexicon)
        # Another heading's list is told from the right one by common sense.
        if shape == LIST or len(card.back) > LONGEST_OPTION or self._echoes(card.front, card.back):
            return ()
        if card.kind is not CardKind.WORD and self._has_other_answers(card):
            return ()
        candidates = [other for other in self._by_shape[shape] if _may_stand_beside(card, other)]
        candidates.sort(key=lambda other: _unlikeness(card, other) + chance.random())
        options = [card.back]
        for other in candidates[:CANDIDATES_JUDGED]:
            option = _ended_like(card.back, other.back)
            is_distinct = not any(self._overlaps(option, taken) for taken in options)
            if len(options) == WRONG_OPTIONS and self._is_odd_one_out(card.back, [*options[1:], option]):
                continue
            if is_distinct and not self._may_be_right(card, other) and self._is_wrong(card, option):
                options.append(option)
            if len(options) > WRONG_OPTIONS:
                return tuple(chance.sample(options, len(options)))
        return ()

    def _has_other_answers(self, card: Card) -> bool:
        question = plain(card.front)
        return has_many_answers(card.front) or bool(_MAY_ASK_FOR_ANY.match(question)) or self._times_asked[question] > 1

    def _is_odd_one_out(self, answer: str, wrong: list[str]) -> bool:
        """All the wrong options have something that the right one lacks."""
        return bool(set.intersection(*map(self._traits, wrong)) - self._traits(answer))

    def _traits(self, option: str) -> set[str]:
        """What the eye catches: its words, and how it opens."""
        article = "an article" if ARTICLES.intersection(words_of(option)[:1]) else "no article"
        capital = "a capital" if option[:1].isupper() else "no capital"
        return {article, capital, *stems_of(term.text for term in self._lexicon.statement(option).terms)}

    def _may_be_right(self, card: Card, other: Card) -> bool:
        """It answers much the same question, or the notes name it in the same breath."""
        if card.kind is CardKind.WORD:
            return False
        asked, also_asked = self._terms(card.front), self._terms(other.front)
        is_same_question = self._share(asked, also_asked) == 1 or self._share(also_asked, asked) == 1
        return is_same_question or self._share(self._terms(other.back), self._terms(f"{card.front} {card.source}")) == 1

    def _echoes(self, question: str, answer: str) -> bool:
        """`What is a red giant?` would point at the only option with `giant` in it."""
        return any(
            self._lexicon.same(asked, term) or _share_a_root(asked.text, term.text)
            for asked in self._terms(question)
            for term in self._terms(answer)
            if not term.is_number
        )

    def _overlaps(self, first: str, second: str) -> bool:
        one, other = self._terms(first), self._terms(second)
        return fold(first) == fold(second) or max(self._share(one, other), self._share(other, one)) > 2 / 3

    def _share(self, terms: list[Term], others: list[Term]) -> float:
        found = sum(self._lexicon.is_among(term, others) for term in terms)
        return found / len(terms) if terms else 0

    def _terms(self, text: str) -> list[Term]:
        return [term for term in self._lexicon.statement(text).terms if not term.is_light]


def _share_a_root(first: str, second: str) -> bool:
    shorter, longer = sorted((first, second), key=len)
    return Prefix.similarity(first, second) >= _SHARED_ROOT or (len(shorter) >= _SHARED_ROOT and shorter in longer)


def _may_stand_beside(card: Card, other: Card) -> bool:
    is_kin = plain(other.front) == plain(card.front) or (bool(card.family) and other.family == card.family)
    return not is_kin and _unevenness(card, other) <= _MOST_UNEVEN


def _unevenness(card: Card, other: Card) -> float:
    return abs(math.log(max(len(other.back), _SHORT) / max(len(card.back), _SHORT)))


def _unlikeness(card: Card, other: Card) -> float:
    """The likeliest options come from the same unit, and answer questions that are put alike."""
    asked, also_asked = set(plain(card.front).split()), set(plain(other.front).split())
    wording_shared = len(asked & also_asked) / max(1, len(asked | also_asked))
    of_another_unit = 2 if card.unit != other.unit else 0
    return _unevenness(card, other) + of_another_unit - 3 * wording_shared


def _ended_like(answer: str, option: str) -> str:
    """A full stop on only one option would mark it out."""
    bare = option.removesuffix(".")
    return f"{bare}." if answer.endswith(".") else bare
