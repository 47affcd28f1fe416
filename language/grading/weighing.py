"""The last word on an answer: the rules' finding, checked against the chance that such an answer is right."""

from language.grading.chances import chance_of_being_right
from language.grading.contradictions import is_the_converse
from language.grading.loose_overlap import HALFWAY, NEAR, LooseOverlap
from language.grading.overlap import Overlap
from language.grading.signs import Signs, signs_of
from language.grading.traps import exchanges_two_parts, has_a_trap
from study.judgement import Finding, Judgement

_TO_PASS = 0.88
_TO_STAY_RIGHT = 0.75
_TO_STAY_WRONG = 0.3
_TO_FAIL = 0.22
_LONGEST_PASSED = 14  # tokens. A longer answer has the card's words by chance too often.
_MOST_WORD_PAIRS = 1000  # each is looked up, and nothing so long was learned from
_ASKED = Judgement(Finding.UNCLEAR)


def weighed(overlap: Overlap, by_rules: Judgement, typed: str) -> Judgement:
    if not _is_worth_weighing(overlap) or (by_rules.is_right and is_the_converse(overlap)):
        return by_rules
    if exchanges_two_parts(overlap):
        return by_rules if by_rules.is_wrong else Judgement(Finding.SWAPPED)
    loose = LooseOverlap(overlap)
    signs, is_trapped = signs_of(loose, by_rules.finding), has_a_trap(loose, typed)
    chance = chance_of_being_right(signs)
    if by_rules.is_right:
        is_sound = chance >= _TO_STAY_RIGHT or _has_the_very_words(signs)
        return by_rules if is_sound and not is_trapped else _ASKED
    if by_rules.is_wrong:
        may_be_reworded = chance > _TO_STAY_WRONG and signs["own words"] > signs["own numbers"] and not signs["rivals"]
        return _ASKED if may_be_reworded or _renames_the_question(overlap) else by_rules
    if chance >= _TO_PASS and not is_trapped and _may_pass(signs):
        return Judgement(Finding.COMPLETE)
    if chance <= _TO_FAIL and by_rules.finding is Finding.UNCLEAR and (is_trapped or _may_fail(signs)):
        return Judgement(Finding.DIFFERENT)
    return by_rules


def _is_worth_weighing(overlap: Overlap) -> bool:
    wanted, answer = overlap.wanted, overlap.answer
    word_pairs = len(answer.terms) * len(wanted.back.terms + wanted.question.terms)
    return bool(overlap.key) and 0 < word_pairs <= _MOST_WORD_PAIRS and answer.tokens != overlap.reference.tokens


def _has_the_very_words(signs: Signs) -> bool:
    return signs["share said, of all terms"] == 1 and not signs["own words"] and not signs["pairs of other words"]


def _renames_the_question(overlap: Overlap) -> bool:
    """`изолятор`, to «Что такое диэлектрик?»."""
    asked, typed = overlap.wanted.question.terms, overlap.answer.terms
    is_word_for_word = 0 < len(asked) <= 2 and len(overlap.extra) == len(typed) == 1
    return is_word_for_word and overlap.lexicon.stand_ins.mentions(asked[-1].text, typed[0].text) > 0


def _may_pass(signs: Signs) -> bool:
    """No chance is high enough without some of the card's meaning, or against a `not` or a turned order."""
    is_contrary = signs["is negated"] or signs["order swapped"]
    is_half_a_term = signs["is a term"] and not signs["is a list"] and signs["share said"] < NEAR
    return signs["said"] >= HALFWAY and signs["tokens"] <= _LONGEST_PASSED and not (is_contrary or is_half_a_term)


def _may_fail(signs: Signs) -> bool:
    """To say something else is enough only for a definition. Other questions have answers that the card lacks."""
    is_something_else = signs["strange"] and signs["share said"] < HALFWAY
    defines_something_else = signs["is a definition"] and not signs["is open"] and is_something_else
    is_only_turned = signs["order swapped"] and not signs["strange"]
    return bool(signs["is negated"] or signs["rivals"] or is_only_turned or defines_something_else)
