"""Does a typed answer say what a card's reference answer says?

It passes an answer only when it finds every point of the reference in it, and asks rather than guesses.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import combinations

from rapidfuzz.distance import OSA

from language.grading.phrases import is_blank
from language.terms import JOINERS, Lexicon, Statement, Term
from study.memory import Grade
from study.text import fold, has_cyrillic, plain

LONGEST_ANSWER = 80  # terms
_EASY = re.compile(r"(?:(?:that|this|it)(?: was|'s| is| one was) |too |so |это (?:было )?|было |слишком )(?:easy|легко)"
                   r"|(?:^|(?<=[,.;!(-]) ?)(?:easy|легко)(?=\s*(?:[,.:;!)-]|$))")  # fmt: skip
_HESITANT = re.compile(r"\b(?:(?:i'?m |i am )?not (?:really |quite )?sure|i guess|maybe|perhaps|probably|"
                       r"(?:я )?не уверена?|наверное?|кажется|вроде(?: бы)?|может быть)"
                       r"\b,?(?: but\b| но\b)?")  # fmt: skip
_CASUAL = re.compile(r"\b(?:i think|i believe|the answer is|я думаю|думаю|по-моему)\b")
_NO_IDEA = re.compile(
    r"(?:i )?(?:don'?t|do not|can'?t) (?:know|remember|recall)|(?:i )?forg[oe]t|(?:i have )?no (?:clue|idea)"
)
_IN_ORDER = re.compile(r"in (?:\w+ )?order|sequence|порядк|последовательност")
_NEGATIVE_PREFIX = re.compile(r"^(?:un|im|in|ir|il|non|dis|a|не|без|бес)")
_YES_NO = {"yes": True, "true": True, "да": True, "верно": True, "no": False, "false": False, "нет": False}
_YES_NO |= {"yeah": True, "yep": True, "ага": True, "nope": False, "неа": False, "неверно": False}


class Finding(Enum):
    COMPLETE = auto()
    INCOMPLETE = auto()
    BLANK = auto()
    WRONG_NUMBER = auto()
    NEGATED = auto()
    SWAPPED = auto()
    DIFFERENT = auto()
    UNCLEAR = auto()


@dataclass(frozen=True, slots=True)
class Assessment:
    finding: Finding
    felt: Grade = Grade.GOOD  # how the learner says it went

    @property
    def grade(self) -> Grade | None:
        """None where the learner has to decide."""
        by_finding = {Finding.COMPLETE: self.felt, Finding.INCOMPLETE: Grade.HARD, Finding.UNCLEAR: None}
        return by_finding.get(self.finding, Grade.AGAIN)


def without_remarks(answer: str, reference: str) -> tuple[str, Grade]:
    """The answer less what the learner says about it, and the grade which that suggests."""
    text, felt = fold(answer.replace("\n", ", ")), Grade.GOOD
    for remark, grade in ((_CASUAL, Grade.GOOD), (_EASY, Grade.EASY), (_HESITANT, Grade.HARD)):
        if remark.search(text) and not remark.search(fold(reference)):
            text, felt = remark.sub("", text), grade
    return answer if text == fold(answer.replace("\n", ", ")) else text.strip(" ,.:;!-—"), felt


@dataclass
class _Match:
    """How the terms of an answer pair off with those of the reference."""

    pairs: list[tuple[int, int]] = field(default_factory=list)  # positions in the reference and in the answer
    missing: list[Term] = field(default_factory=list)
    extra: list[Term] = field(default_factory=list)
    flips: int = 0  # `not mutable` for `immutable`
    synonyms: int = 0


class CardGrader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def assess(self, question: str, reference: str, answer: str) -> Assessment:
        answer, felt = without_remarks(answer, reference)
        if fold(answer).strip(".") == fold(reference).strip("."):
            return Assessment(Finding.COMPLETE, felt)
        if is_blank(answer) or _NO_IDEA.fullmatch(plain(answer)):
            return Assessment(Finding.BLANK)
        # What a reference has in brackets is an aside, or another name for the same thing.
        bare = re.sub(r"\s\(([^()]*)\)", "", reference)
        findings = [self._compare(question, text, answer) for text in dict.fromkeys([reference, bare])]
        return Assessment(Finding.COMPLETE if Finding.COMPLETE in findings else findings[-1], felt)

    def _compare(self, question: str, reference_text: str, answer_text: str) -> Finding:
        asked, reference, answer = map(self._lexicon.statement, (question, reference_text, answer_text))
        if not reference.tokens or not answer.tokens or len(answer.terms) > LONGEST_ANSWER:
            return Finding.UNCLEAR
        if (finding := _yes_or_no(reference, answer)) is not None:
            return finding
        if _abbreviates(answer, reference) or _abbreviates(reference, answer):
            return Finding.COMPLETE if answer.negations == reference.negations else Finding.NEGATED
        match = self._pair_off(reference, answer)
        new_terms = [term for term in reference.terms if not self._is_among(term, asked)] or list(reference.terms)
        missing = [term for term in match.missing if term in new_terms]
        borrowed = [term for term in match.extra if self._is_among(term, asked)]
        extra = [term for term in match.extra if term not in borrowed]
        if any(term.is_number for term in missing) and any(term.is_number for term in extra):
            return Finding.WRONG_NUMBER
        is_negated = (reference.negations + answer.negations + match.flips) % 2 == 1
        if missing:
            return self._falls_short(reference_text, new_terms, missing, extra, is_negated)
        if is_negated or (answer.negations > reference.negations + match.flips):
            return Finding.UNCLEAR if extra or match.missing else Finding.NEGATED
        is_a_choice = all(self._is_among(term, asked) for term in reference.terms) or " or " in question
        if borrowed and (match.missing or is_a_choice) and re.search(r"differ|\bor\b|than|отлич|\bили\b", question):
            return Finding.UNCLEAR if extra or not match.missing else Finding.SWAPPED
        if order := _order_fault(question, reference, answer, match):
            return order
        matched_items = {answer.terms[at].item for _, at in match.pairs}
        adds_a_guess = any(term.is_number or term.item not in matched_items for term in extra)
        if adds_a_guess or len(extra) > max(2, len(new_terms)) or match.synonyms > max(1, len(new_terms) // 2):
            return Finding.UNCLEAR
        return Finding.COMPLETE

    def _falls_short(
        self, reference: str, wanted: list[Term], missing: list[Term], extra: list[Term], is_negated: bool
    ) -> Finding:
        items = {term.item for term in wanted}
        is_list = len(items) > 1 and len(wanted) <= 2 * len(items)
        if len(missing) == len(wanted):
            is_a_name = len(wanted) <= 2 and len(extra) <= 2
            # Another script, or a few letters, may be the same thing: `ДНК`, `O2`.
            is_comparable = all(
                len(term.text) > 3 and has_cyrillic(term.text) == has_cyrillic(reference) for term in extra
            )
            return Finding.DIFFERENT if (is_list or is_a_name) and is_comparable and not is_negated else Finding.UNCLEAR
        if is_negated:
            return Finding.UNCLEAR
        if not extra:
            if len(items) == 1 and wanted[-1] not in missing and _is_implied(reference, wanted, missing):
                return Finding.COMPLETE
            lost_items = items - {term.item for term in wanted if term not in missing}
            return Finding.INCOMPLETE if lost_items or 2 * len(missing) >= len(wanted) else Finding.UNCLEAR
        if all(term.is_number for term in wanted if term not in missing) and len(extra) > len(missing):
            return Finding.UNCLEAR
        # One word changed in the reference's own wording is a different claim, not a paraphrase.
        is_replaced = len(missing) == len(extra) == 1 and all(self._is_plain_word(t) for t in (*missing, *extra))
        return Finding.DIFFERENT if is_replaced else Finding.UNCLEAR

    def _pair_off(self, reference: Statement, answer: Statement) -> _Match:
        match = _Match()
        wanted, given = dict(enumerate(reference.terms)), dict(enumerate(answer.terms))
        for alike in (self._lexicon.same, _negated_form, self._misspelt, self._lexicon.synonyms):
            for position, term in list(wanted.items()):
                at = next((at for at, typed in given.items() if alike(typed, term)), None)
                if at is not None:
                    match.pairs.append((position, at))
                    match.flips += alike is _negated_form
                    match.synonyms += alike == self._lexicon.synonyms
                    del wanted[position], given[at]
        match.pairs.sort()
        match.missing = list(wanted.values())
        match.extra = [term for term in given.values() if not self._is_among(term, reference)]
        return match

    def _misspelt(self, typed: Term, wanted: Term) -> bool:
        slips = 0 if len(wanted.text) < 4 or not wanted.text.isalpha() else 1 if len(wanted.text) < 10 else 2
        return OSA.distance(typed.text, wanted.text) <= slips and not self._lexicon.is_a_word(typed.text)

    def _is_among(self, term: Term, statement: Statement) -> bool:
        return any(self._lexicon.same(term, other) for other in statement.terms)

    def _is_plain_word(self, term: Term) -> bool:
        return len(term.text) > 2 and self._lexicon.is_a_word(term.text)


def _yes_or_no(reference: Statement, answer: Statement) -> Finding | None:
    def stance(statement: Statement) -> bool | None:
        stands_alone = statement.tokens[1:2] in ((), (",",), ("it",), ("they",), ("не",))
        return _YES_NO.get(statement.tokens[0]) if stands_alone else None

    if stance(reference) is None:
        return None
    if stance(answer) is None:
        repeats = {term.text for term in answer.terms} <= set(reference.tokens)
        agrees = stance(reference) == (answer.negations == 0)
        return Finding.UNCLEAR if not repeats else Finding.COMPLETE if agrees else Finding.NEGATED
    return Finding.COMPLETE if stance(answer) == stance(reference) else Finding.NEGATED


def _abbreviates(short: Statement, long: Statement) -> bool:
    spelled = ([token for token in long.tokens if token not in JOINERS], [term.text for term in long.terms])
    initials = {"".join(word[0] for word in words) for words in spelled if len(words) > 1}
    is_a_list = len({term.item for term in long.terms}) > 2  # its initials are in the question, if anywhere
    return len(short.terms) == 1 and short.terms[0].text.isalpha() and short.terms[0].text in initials and not is_a_list


def _negated_form(first: Term, second: Term) -> bool:
    one, other = sorted((first.text, second.text), key=len)
    return len(one) > 3 and _NEGATIVE_PREFIX.sub("", other) == one != other


def _is_implied(reference: str, wanted: list[Term], missing: list[Term]) -> bool:
    """A surname stands for the whole name."""
    return len(wanted) <= 3 and reference.istitle() and not any(term.is_number for term in (*missing, wanted[-1]))


def _order_fault(question: str, reference: Statement, answer: Statement, match: _Match) -> Finding | None:
    pairs = [(reference.terms[position], answer.terms[at]) for position, at in match.pairs]
    places = [at for _, at in match.pairs]
    is_passive = ("by" in reference.tokens) != ("by" in answer.tokens)
    for (wanted, typed), (other_wanted, other_typed) in combinations(pairs, 2):
        exchanged = (wanted.marker, other_wanted.marker) == (other_typed.marker, typed.marker)
        if exchanged and wanted.marker != other_wanted.marker and wanted.item == other_wanted.item:
            return Finding.SWAPPED
    if places == sorted(places):
        return Finding.UNCLEAR if is_passive and len(pairs) == 3 and not match.extra else None
    if _IN_ORDER.search(fold(question)):
        return Finding.SWAPPED
    for (wanted, typed), (other_wanted, other_typed) in combinations(pairs, 2):
        # Items may change places, but their words must stay together.
        if wanted.item == other_wanted.item and typed.item != other_typed.item:
            return Finding.SWAPPED if len({term.item for term in reference.terms}) > 1 else Finding.UNCLEAR
    for item in {wanted.item for wanted, _ in pairs}:
        inside = [(at, *pair) for at, pair in zip(places, pairs, strict=True) if pair[0].item == item]
        order = [at for at, _, _ in inside]
        if order == sorted(order):
            continue
        if not all(wanted.text.isalpha() for _, wanted, _ in inside) and not any(len(w.text) > 3 for _, w, _ in inside):
            return Finding.UNCLEAR  # a formula
        moved = [index for index, at in enumerate(sorted(order)) if at != order[index]]
        # Russian endings keep the roles whatever the order.
        if len(order) > 2 and not is_passive and (len(moved) == 2 and moved[1] - moved[0] > 1):
            keeps_forms = all(wanted.text == typed.text for _, wanted, typed in inside)
            return Finding.UNCLEAR if keeps_forms and has_cyrillic(inside[0][1].text) else Finding.SWAPPED
        if len(order) > 2 and not is_passive and not _keeps_roles(inside, order):
            return Finding.UNCLEAR
    return None


def _keeps_roles(pairs: list[tuple[int, Term, Term]], order: list[int]) -> bool:
    if has_cyrillic(pairs[0][1].text):
        return all(wanted.text == typed.text and wanted.marker == typed.marker for _, wanted, typed in pairs)
    first = order.index(min(order))
    return order[first:] + order[:first] == sorted(order)  # one phrase moved to the front or the back
