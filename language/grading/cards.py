"""Does a typed answer say what a card's back says? The core of it is enough, and in doubt the learner is asked."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import product

from language.grading.amounts import finding_on_amount
from language.grading.comparison import judgement_on
from language.grading.directions import direction_fault
from language.grading.forms import (
    Forms,
    finding_on_symbols,
    has_other_case,
    has_other_operators,
    is_symbols,
    is_the_same_notation,
    is_verbatim,
)
from language.grading.formulas import finding_on_formula, is_a_formula, with_formulas_of
from language.grading.overlap import Overlap
from language.grading.pairing import Pairer
from language.grading.phrases import is_blank
from language.grading.readings import MOST_OFFERED, Choice, choice_of, readings_of
from language.grading.remarks import gives_up, without_remarks
from language.grading.shorthand import spelt_out
from language.grading.spelling import resembles
from language.grading.traps import exchanges_two_parts
from language.grading.units import has_another_unit
from language.grading.wanted import Wanted
from language.grading.weighing import weighed
from language.terms import Lexicon, Statement
from study.judgement import Finding, Judgement
from study.text import fold, plain

LONGEST_ANSWER = 80  # terms

Weigh = Callable[[Overlap, Judgement, str], Judgement]


class CardGrader:
    def __init__(self, lexicon: Lexicon, weigh: Weigh = weighed) -> None:
        """`weigh` has the last word on an answer that is compared term by term. Fitting its weights needs another."""
        self._weigh = weigh
        self._lexicon = lexicon
        self._forms = Forms(lexicon)

    def judge(self, question: str, reference: str, answer: str) -> Judgement:
        if is_symbols(reference):
            return Judgement(finding_on_symbols(reference, answer))
        is_miscased = has_other_case(question, reference, answer)
        answer, ease = without_remarks(answer, reference)
        judgement = self._by_kind(question, reference, answer)
        is_in_doubt = judgement.finding in (Finding.UNCLEAR, Finding.DIFFERENT)
        if is_in_doubt and gives_up(answer) and not self._shares_a_term(reference, answer):
            return Judgement(Finding.BLANK)
        return Judgement(Finding.UNCLEAR, ease) if is_miscased and judgement.is_right else replace(judgement, ease=ease)

    def _shares_a_term(self, reference: str, answer: str) -> bool:
        pairing = Pairer(self._lexicon).pair_off(*map(self._lexicon.statement, (reference, answer)))
        unpaired = product(pairing.extra, pairing.missing)
        return bool(pairing.pairs) or any(resembles(typed, wanted, self._lexicon) for typed, wanted in unpaired)

    def _by_kind(self, question: str, reference: str, answer: str) -> Judgement:
        if fold(answer).strip(".") == fold(reference).strip(".") or is_the_same_notation(reference, answer):
            return Judgement(Finding.COMPLETE)
        if is_blank(answer):
            return Judgement(Finding.BLANK)
        if plain(answer) == plain(question) != plain(reference):
            return Judgement(Finding.DIFFERENT)
        if any(len(self._lexicon.statement(text).terms) > LONGEST_ANSWER for text in (reference, answer)):
            return Judgement(Finding.UNCLEAR)
        if has_other_operators(reference, answer):
            return Judgement(Finding.DIFFERENT)
        if finding := finding_on_amount(question, reference, answer, self._lexicon):
            return Judgement(finding)
        if is_a_formula(reference):
            return Judgement(finding_on_formula(question, reference, answer))
        if self._forms.are_the_point(question, reference):
            return self._by_form(question, reference, answer)
        judgement = self._by_meaning(question, reference, answer)
        if fault := self._forms.fault_in_one_word(question, reference, answer, judgement.is_right):
            return Judgement(fault)
        may_need_its_form = judgement.is_right and self._forms.may_be_the_point(question, reference)
        if may_need_its_form and self._forms.is_bent(reference, answer):
            return Judgement(Finding.UNCLEAR)
        return judgement

    def _by_form(self, question: str, reference: str, answer: str) -> Judgement:
        if is_verbatim(question, reference, answer):
            return Judgement(Finding.COMPLETE)
        if fault := self._forms.fault_in(reference, answer):
            return Judgement(fault)
        judgement = self._by_meaning(question, reference, answer)
        return Judgement(Finding.UNCLEAR) if judgement.is_right else judgement

    def _by_meaning(self, question: str, reference: str, answer: str) -> Judgement:
        rewritten = with_formulas_of(reference, answer)
        if rewritten is None:
            return Judgement(Finding.UNCLEAR)
        wanted, typed = map(self._lexicon.statement, (reference, answer))
        if has_another_unit(wanted.tokens, typed.tokens, self._lexicon):
            return Judgement(Finding.WRONG_NUMBER)
        judgement = self._by_terms(question, reference, rewritten)
        adds_nothing = judgement.finding is Finding.UNCLEAR and len(typed.tokens) <= len(wanted.tokens)
        if judgement.finding not in (Finding.COMPLETE, Finding.INCOMPLETE) and not adds_nothing:
            return judgement
        fault = direction_fault(wanted, typed, self._lexicon)
        return Judgement(fault) if fault else judgement

    def _by_terms(self, question: str, reference: str, answer: str) -> Judgement:
        @cache
        def typed(text: str) -> Statement:
            return spelt_out(question, reference, text, self._lexicon)

        @cache
        def overlap_of(reading: str, text: str) -> Overlap:
            return Overlap(Wanted(question, reference, reading, self._lexicon), typed(text), self._lexicon)

        @cache
        def compare(reading: str, text: str) -> Judgement:
            return judgement_on(overlap_of(reading, text))

        def weighed_on(reading: str) -> Judgement:
            judgement = compare(reading, answer)
            return self._weigh(overlap_of(reading, answer), judgement, answer) if judgement.is_right else judgement

        readings = readings_of(question, reference, self._lexicon)
        whole, core = overlap_of(readings.whole, answer), overlap_of(readings.core, answer)
        on_whole, on_core = compare(readings.whole, answer), compare(readings.core, answer)
        if on_core.is_right and (on_whole.is_wrong or whole.changes_one_word or exchanges_two_parts(whole)):
            return Judgement(Finding.UNCLEAR)  # it gets a detail wrong
        others = readings.others if on_whole.finding is not Finding.SWAPPED else []
        if not on_core.is_right and any(weighed_on(other).is_right for other in others):
            return Judgement(Finding.COMPLETE)
        if on_whole.is_right and not on_core.is_right:
            return self._weigh(whole, on_whole, answer)
        choice = None if on_core.is_right else choice_of(question, reference)
        return _by_choice(choice, answer, compare) if choice else self._weigh(core, on_core, answer)


def _by_choice(choice: Choice, answer: str, compare: Callable[[str, str], Judgement]) -> Judgement:
    """The list may not have every right answer, so nothing is called wrong."""
    parts = [part for part in re.split(r"[,;\n]| and | и ", answer) if part.strip()][:MOST_OFFERED]
    named = {next((item for item in choice.items if compare(item, part).is_right), None) for part in parts}
    if None in named or not named:
        return Judgement(Finding.UNCLEAR)
    if len(named) >= choice.wanted:
        return Judgement(Finding.COMPLETE)
    return Judgement(Finding.INCOMPLETE, left_out=", ".join(item for item in choice.items if item not in named))
