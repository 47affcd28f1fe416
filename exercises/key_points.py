"""Which key points a free answer makes, and which it denies."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby

from rapidfuzz.distance import OSA

from language.terms import NEGATIONS, Lexicon, Term
from study.text import fold

_NEGATION_REACH = 3  # terms
_WIDEST_WORDING = 7  # terms of the answer from a wording's first word to its last
_CLAUSE_BREAK = re.compile(
    r"[,;!?\n]|\.(?!\w)|\b(?:but|so|because|since|and|while|unless|until|if|when|а|но|и|поэтому|потому|если)\b"
)
_PAUSE = re.compile(r"[:—]| - ")  # ends a negation, though not a clause
# Words that the lexicon drops or reads otherwise, though they matter when the subject is code.
_RESPELT = [
    (re.compile(pattern), text)
    for pattern, text in (
        (r"\bnone\b", "null"),
        (r"\bnothing(?=$|[,.;])", "nought"),
        (r"\beach\b", "every"),
        (r"\bcalled\b", "call"),
        (r"\binstead of\b|\brather than\b|\bвместо\b", ", not"),
        (r"\bo ?\( ?1 ?\)|\bо ?\( ?1 ?\)", "constant"),
        (r"\b[oо] ?\( ?n ?(?:\^ ?2|²|\*\*? ?[2n]|2) ?\)|\bn ?(?:\^ ?2|²)", "quadratic"),
        (r"\b[oо] ?\( ?n ?\)", "linear"),
        (r"\bf-?(str(?:ing)?s?|строк\w+)\b", r"f \1"),
        (r"\bf strs?\b", "f string"),
        (r"\bno matter\b", "regardless"),
        (r"\butf-?8\b", "utf8"),
        (r"\b(key|type|name|index|value|attribute|recursion) error\b", r"\1error"),
    )
]
_OPPOSITES = [
    [side.split() for side in pair.split("|")]
    for pair in (
        "more больше|less fewer меньше",
        "fast faster быстро быстрее|slow slower медленно медленнее",
        "before до|after после",
        "first первый|last последний",
        "safe безопасно|unsafe dangerous опасно",
        "shortest короткий|longest длинный",
        "lazy lazily лениво|eager eagerly",
        "shallow поверхностный|deep глубокий",
        "always всегда|never sometimes никогда иногда",
        "save saves экономит|waste wastes тратит",
        "include included включается|exclude excluded исключается",
        "prevents защищает|causes allows вызывает",
        "concurrently parallel параллельно одновременно|sequentially последовательно",
    )
]
# Words that carry an answer along and claim nothing by themselves.
_NEUTRAL = (
    "get give make use put take go run work happen become say see want need should must try let help keep look check "
    "call return raise throw pass write read open fix add solve store send print scan split compute execute represent "
    "acquire finish finished collect fetch sure still even simply actually instead here inside out up back one code "
    "python line program function value object obj data result outcome item element file case problem module cos cuz "
    "bc please "
    "получить получать получиться давать дать делать сделать использовать взять брать идти работать будет стать нужно "
    "нужен надо можно стоит должен вернуть возвращать вернуться выдать отдавать выбросить кинуть вызывать передать "
    "писать читать открывать запускать искать добавить помочь хранить вывести выполнять вычислять захватывать "
    "закончиться просто сам даже тут здесь там пока код питон программа функция значение объект данные результат итог "
    "элемент файл случай проблема модуль"
)
_MOST_OF_A_CLAIM = 2 / 3
_WORDS_PER_ASIDE = 5


class Stance(Enum):
    MADE = auto()
    DENIED = auto()
    ABSENT = auto()


@dataclass(frozen=True, slots=True)
class _AnswerWord:
    term: Term
    is_negated: bool
    clause: int


@dataclass(frozen=True, slots=True)
class _WordingFound:
    size: int  # words
    agrees: bool
    clause: int
    position: int


def _is_compatible(word: _AnswerWord, other: _AnswerWord) -> bool:
    """How far a negation reaches is a guess, so only the word right after one is surely negated."""
    return word.is_negated == other.is_negated or not (word.term.negated or other.term.negated)


def _clauses(words: list[_AnswerWord]) -> list[list[_AnswerWord]]:
    return [list(clause) for _, clause in groupby(words, lambda word: word.clause)]


def clauses_of(text: str) -> list[str]:
    return [clause for clause in _CLAUSE_BREAK.split(fold(text.replace("\n", ", "))) if clause.strip()]


class ParsedAnswer:
    """An answer, as words that each know whether a negation reaches them."""

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._words = _words_of(text, self._lexicon)

    def __len__(self) -> int:
        return len(self._words)

    def stance(self, point: Iterable[str]) -> Stance:
        match = self._best_match(point)
        if match is None:
            return Stance.ABSENT
        return Stance.MADE if match.agrees else Stance.DENIED

    def position(self, point: Iterable[str]) -> int:
        match = self._best_match(point)
        return match.position if match else len(self)

    def unexplained(self, claims: Iterable[str], code: Iterable[str]) -> list[Term]:
        """Its words that neither the code nor a claim has. `list` is not explained by `no list`."""
        claimed = [word for claim in claims for word in _words_of(claim, self._lexicon)]
        free = [word.term for text in (_NEUTRAL, *code) for word in _words_of(text, self._lexicon)]

        def is_known(word: _AnswerWord) -> bool:
            known = [*free, *(other.term for other in claimed if _is_compatible(word, other))]
            return any(not word.term.roots.isdisjoint(term.roots) for term in known) or any(
                self._lexicon.same(word.term, term) or self._is_slip(word.term.text, term.text) for term in known
            )

        return [word.term for word in self._words if not is_known(word)]

    def adds_nothing_to(self, claims: Iterable[str], code: Iterable[str]) -> bool:
        """A long answer may name a thing of its own, but any other new word may be a claim, and a false one."""
        extra = self.unexplained(claims, code)
        return len(extra) <= min(2, len(self) // _WORDS_PER_ASIDE) and all(map(self._is_a_thing, extra))

    def follows(self, claims: Iterable[str], code: Iterable[str]) -> bool:
        """Each clause is most of one clause of a claim, in its order.

        Known words in a new order may say anything: `other tasks wait`, out of `it waits while other tasks run`.
        """
        known = [clause for claim in claims for clause in _clauses(_words_of(claim, self._lexicon))]
        names = {name for block in code for name in re.findall(r"[^\W\d]+", fold(block))}

        def is_known(clause: list[_AnswerWord]) -> bool:
            said = [word for word in clause if word.term.text not in names or word.term.marker]
            return any(
                len(clause) >= _MOST_OF_A_CLAIM * len(claim) and self._is_part_of(said, claim) for claim in known
            )

        return all(map(is_known, _clauses(self._words)))

    def _is_part_of(self, clause: list[_AnswerWord], claim: list[_AnswerWord]) -> bool:
        def fits(word: _AnswerWord, claimed: _AnswerWord) -> bool:
            typed, wanted = word.term, claimed.term
            is_alike = self._lexicon.same(typed, wanted) or self._lexicon.synonyms(typed, wanted)
            return _is_compatible(word, claimed) and (is_alike or self._is_slip(typed.text, wanted.text))

        rest = iter(claim)
        return all(any(fits(word, claimed) for claimed in rest) for word in clause)

    def _is_a_thing(self, term: Term) -> bool:
        may_be_a_verb = term.text.endswith(("s", "ed", "ing"))
        return not term.negated and not may_be_a_verb and self._lexicon.kind(term.text) == "n"

    def swaps(self, reference: str, question: str, points: Sequence[Iterable[str]]) -> bool:
        """Where the reference says one thing of `args` and another of `kwargs`, it may have them the other way."""
        model = ParsedAnswer(reference, self._lexicon)
        theirs = [match.clause for match in map(model._best_match, points) if match]
        if len(points) != 2 or len(set(theirs)) != 2:
            return False
        asked = [word.term for word in _words_of(question, self._lexicon)]
        named = [self._among(model._clause(clause), asked) for clause in theirs]
        subjects = [[term for term in own if not self._among([term], other)] for own, other in (named, named[::-1])]
        ours = [self._best_match(point) for point in points]
        clauses = [match.clause for match in ours if match]
        is_reversed = len(set(clauses)) == 2 and (clauses[0] < clauses[1]) != (theirs[0] < theirs[1])
        for match, own, other in zip(ours, subjects, subjects[::-1], strict=True):
            said = self._clause(match.clause) if match else []
            if own and other and not self._among(said, own) and (is_reversed or self._among(said, other)):
                return True
        return False

    def strangers(self, reference: str) -> int:
        """How many of its words the reference doesn't have."""
        known = {word.term.text: word.term for word in _words_of(reference, self._lexicon)}.values()
        return sum(not any(self._lexicon.same(word.term, term) for term in known) for word in self._words)

    def opposes(self, reference: str) -> bool:
        """It says `slower` where the reference says only `faster`."""
        known = _words_of(reference, self._lexicon)
        said = [word for word in self._words if not word.is_negated]
        return any(
            self._has_any(said, one) and self._has_any(known, other) and not self._has_any(known, one)
            for pair in _OPPOSITES
            for one, other in (pair, pair[::-1])
        )

    def _has_any(self, words: list[_AnswerWord], texts: list[str]) -> bool:
        roots = {root for term in self._lexicon.statement(" ".join(texts)).terms for root in term.roots}
        return any(not roots.isdisjoint(word.term.roots) for word in words)

    def _best_match(self, point: Iterable[str]) -> _WordingFound | None:
        """The longest wording decides: `does not save memory` has `not memory` in it, but denies `saves memory`."""
        matches = (match for wording in point for match in self._matches(wording))
        return max(matches, key=lambda match: (match.size, match.agrees), default=None)

    def _matches(self, wording: str) -> Iterator[_WordingFound]:
        wanted = _words_of(wording, self._lexicon)
        places = [self._places(word.term, by_synonym=False) for word in wanted]
        # One word may be a synonym, but not the only one: alone it has too many.
        is_loose = len(wanted) > 1 and places.count([]) == 1
        if is_loose:
            at = places.index([])
            places[at] = self._places(wanted[at].term, by_synonym=True)
        for anchor in places[0] if places and all(places) else ():
            nearest = {min(found, key=lambda at: abs(at - anchor)) for found in places}
            if len(nearest) == len(wanted) and max(nearest) - min(nearest) < _WIDEST_WORDING:
                agrees = any(self._words[at].is_negated for at in nearest) == any(word.is_negated for word in wanted)
                # `memory` by itself does not deny `no memory`.
                if agrees or (not is_loose and (len(wanted) > 1 or not wanted[0].is_negated)):
                    yield _WordingFound(len(wanted), agrees, self._words[anchor].clause, anchor)

    def _clause(self, number: int) -> list[Term]:
        return [word.term for word in self._words if word.clause == number]

    def _among(self, terms: list[Term], others: list[Term]) -> list[Term]:
        return [term for term in terms if any(self._lexicon.same(term, other) for other in others)]

    def _places(self, wanted: Term, by_synonym: bool) -> list[int]:
        def fits(typed: Term) -> bool:
            if self._lexicon.same(typed, wanted) or self._is_slip(typed.text, wanted.text):
                return True
            return (
                by_synonym and typed.text.isascii() == wanted.text.isascii() and self._lexicon.synonyms(typed, wanted)
            )

        return [at for at, word in enumerate(self._words) if fits(word.term)]

    def _is_slip(self, typed: str, wanted: str) -> bool:
        is_close = len(wanted) > 4 and typed[0] == wanted[0] and OSA.distance(typed, wanted) == 1
        return is_close and not self._lexicon.is_a_word(typed)


@lru_cache(maxsize=512)
def _words_of(text: str, lexicon: Lexicon) -> list[_AnswerWord]:
    text = fold(text.replace("\n", ", "))
    for pattern, respelt in _RESPELT:
        text = pattern.sub(respelt, text)
    return [
        word
        for number, clause in enumerate(_CLAUSE_BREAK.split(text))
        for phrase in _PAUSE.split(clause)
        for word in _phrase(phrase, number, lexicon)
    ]


def _phrase(text: str, clause: int, lexicon: Lexicon) -> Iterator[_AnswerWord]:
    statement = lexicon.statement(text)
    ends_in_no = not NEGATIONS.isdisjoint(statement.tokens[-1:])  # `lazy it is not`
    reach = 0
    for term in statement.terms:
        reach = _NEGATION_REACH if term.negated else reach - 1
        yield _AnswerWord(term, reach > 0 or ends_in_no, clause)
