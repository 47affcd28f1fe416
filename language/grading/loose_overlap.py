"""The words that the rules leave unpaired, each with how near it comes to a word of the other side."""

import re
from itertools import product

from rapidfuzz.distance import OSA, LCSseq, Prefix

from language.grading.overlap import Overlap
from language.grading.spelling import are_told_apart, sound_of
from language.stand_ins import Listed
from language.stems import stem
from language.terms import Lexicon, Term

NEAR = 0.7  # from here, two words count as a pair
HALFWAY = 0.5
_ROOT = 6  # letters
_BY_MENTIONS = {1: 0.8, 2: 1.0}
_LACK = re.compile(r"^(?:un|im|in|ir|il|non|dis|a|не|без|бес)(?=\w{4})|(?<=\w{3})less$")


class LooseOverlap:
    def __init__(self, overlap: Overlap) -> None:
        self.overlap, self._lexicon = overlap, overlap.lexicon
        reference, answer, pairing = overlap.reference, overlap.answer, overlap.pairing
        self._spare_negations = answer.negations + pairing.flips - reference.negations
        turned = self._turned_by_a_negation()
        self._nearness = {
            (wanted, typed): NEAR if (wanted, typed) == turned else nearness(wanted, typed, self._lexicon)
            for wanted, typed in product(pairing.missing, pairing.extra)
        }
        self.pairs = self._paired_off()
        left_out = sum(term.negated and self.said(term) < HALFWAY for term in pairing.missing)
        self.is_negated = turned is None and self._spare_negations not in (0, -left_out)
        self.rivals = [
            (wanted, typed)
            for wanted, typed in product(pairing.missing, overlap.unpaired)
            if are_rivals(wanted, typed, self._lexicon) and max(self.said(wanted), self._meant(typed)) < NEAR
        ]

    def said(self, wanted: Term) -> float:
        """How fully the answer has a term of the card, from 0 to 1."""
        if wanted not in self.overlap.pairing.missing:
            return 1
        return max((self._nearness[wanted, typed] for typed in self.overlap.pairing.extra), default=0)

    def explained(self, typed: Term) -> float:
        """How fully the card, with its question, accounts for a word that the answer has of its own."""
        others = (*self.overlap.wanted.back.terms, *self.overlap.wanted.question.terms)
        return max(self._meant(typed), *(nearness(other, typed, self._lexicon) for other in others))

    def _meant(self, typed: Term) -> float:
        return max((self._nearness[wanted, typed] for wanted in self.overlap.pairing.missing), default=0)

    def _paired_off(self) -> list[tuple[Term, Term]]:
        """Those of the rules and the near ones, in the card's order."""
        overlap = self.overlap
        pairs = {overlap.reference.terms[place]: overlap.answer.terms[at] for place, at in overlap.pairing.pairs}
        for wanted, typed in sorted(self._nearness, key=self._nearness.__getitem__, reverse=True):
            if self._nearness[wanted, typed] >= NEAR and wanted not in pairs and typed not in pairs.values():
                pairs[wanted] = typed
        return sorted(pairs.items(), key=lambda pair: pair[0].position)

    def _turned_by_a_negation(self) -> tuple[Term, Term] | None:
        """`can't see` for `invisible`, or `is ignored` for `doesn't count`: one side has a `not` more."""
        if abs(self._spare_negations) != 1:
            return None
        for wanted, typed in product(self.overlap.pairing.missing, self.overlap.pairing.extra):
            denied, plain = (typed, wanted) if self._spare_negations > 0 else (wanted, typed)
            if _is_the_lack_of(plain, denied, self._lexicon) or (
                denied.negated and are_rivals(plain, denied, self._lexicon)
            ):
                return wanted, typed
        return None


def are_rivals(first: Term, second: Term, lexicon: Lexicon) -> bool:
    is_listed = lexicon.stand_ins.are_rivals(first.text, second.text) or lexicon.opposed(first, second)
    return is_listed or are_told_apart(first.text, second.text)


def nearness(wanted: Term, typed: Term, lexicon: Lexicon) -> float:
    if not (wanted.text.isalpha() and typed.text.isalnum()) or are_rivals(wanted, typed, lexicon):
        return 0
    one, other = lexicon.stand_ins.of(wanted.text), lexicon.stand_ins.of(typed.text)
    if mentions := lexicon.stand_ins.mentions(wanted.text, typed.text):
        return _BY_MENTIONS[mentions]
    if (
        one.own & other.own
        or _has_a_cognate(one, other)
        or _has_a_cognate(other, one)
        or _is_written_alike(wanted.text, typed.text, lexicon)
    ):
        return NEAR
    through_others = min(0.6, 0.25 * len(one.stand_ins & other.stand_ins))
    return max(through_others, HALFWAY if lexicon.related(typed, wanted) else 0)


def _has_a_cognate(word: Listed, other: Listed) -> bool:
    """One of its stand-ins begins as the other word does: another aspect, say, or a noun for a verb."""
    starts = {each[:_ROOT] for each in other.own if len(each) >= _ROOT}
    return any(each[:_ROOT] in starts for each in word.stand_ins)


def _is_written_alike(wanted: str, typed: str, lexicon: Lexicon) -> bool:
    """One root, one sound, or a slip or short form too rough for the rules."""
    shared, shortest = Prefix.similarity(wanted, typed), min(len(stem(wanted)), len(stem(typed)))
    if shared >= max(3, shortest if shortest < 5 else shortest - 1):
        return True
    if len(wanted) > 3 and sound_of(wanted) == sound_of(typed) and OSA.distance(wanted, typed) <= 2:
        return True
    is_short_for_it = shared > 0 and LCSseq.similarity(wanted, typed) == len(typed) > (1 if len(wanted) < 10 else 3)
    return (is_short_for_it or OSA.normalized_similarity(wanted, typed) >= 0.7) and not lexicon.is_a_word(typed)


def _is_the_lack_of(lack: Term, thing: Term, lexicon: Lexicon) -> bool:
    base = _LACK.sub("", lack.text, count=1)
    if base == lack.text:
        return False
    root, listed = stem(thing.text), lexicon.stand_ins.of(thing.text)
    is_listed = not lexicon.stand_ins.of(lack.text).rivals.isdisjoint(listed.own | listed.stand_ins)
    return is_listed or (len(root) > 2 and root[:4] in base) or nearness(lexicon.term(base), thing, lexicon) >= NEAR
