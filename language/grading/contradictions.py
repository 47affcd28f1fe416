"""Where an answer says the contrary of a card. Each check gives None if it has nothing to say."""

import re

from language.grading.overlap import Overlap, is_a_figure
from language.grading.pairing import has_a_negative_prefix
from language.grading.remarks import gives_up
from language.grading.word_order import order_fault
from language.numbers import ordinal_digits
from language.terms import EMPTY_WORDS, Term
from study.judgement import Finding
from study.text import word_set

_YES = word_set("yes yeah yep yup sure true да ага верно конечно")
_NO = word_set("no nope nah false нет неа неверно нельзя")
_FORBIDDING = re.compile(r"impossible|forbidden|prohibited|banned|невозможн|запрещ|необязательн")
_HEDGING = word_set("if unless without only always but why если без только всегда но почему лишь")
_RELATIONS = word_set("more less before after win lose")
_BOTH_WAYS = word_set("distance between both расстояние между")
CONTRASTS = re.compile(r"differ|distinguish|separates|compare|than|отлич|различ|разниц|сравн|\b(?:or|vs|versus|или)\b")
_IMPLIES_A_NOT = re.compile(
    r"anti|resist|restrict|avoid|prevent|stop|block|inhibit|den[iy]|reject|refus|lack|absen|fail|free$|only|independ|regardless|ignor|"
    r"анти|вопреки|избе[гж]|предотвра|предупре|препятств|меша|отрица|отверг|отказ|отсутств|лиш[еаиь]|запре|исключ|только|переста"
)
_NEGATIVE_QUESTION = re.compile(r"against|prevent|forbid|prohibit|\bban|запрещ|защищает от|исключа")


def finding_on_yes_or_no(overlap: Overlap) -> Finding | None:
    reference, answer, pairing = overlap.reference, overlap.answer, overlap.pairing
    stands_alone = reference.tokens[1:2] in ((), (",",), ("it",), ("they",), ("не",))
    if not stands_alone or reference.tokens[0] not in _YES | _NO:
        return None
    is_yes = reference.tokens[0] in _YES
    if answer.tokens[0] in _YES | _NO:
        says_yes = answer.tokens[0] in _YES and answer.tokens[1:2] not in (("not",), ("нет",), ("не",))
        return Finding.COMPLETE if says_yes == is_yes else Finding.NEGATED
    if all(overlap.is_asked(term) or term.text in EMPTY_WORDS for term in answer.terms):
        # The question said back, with or without its `not`.
        return Finding.COMPLETE if (answer.negations == 0) == is_yes else Finding.NEGATED
    if _says_no(overlap):
        return Finding.UNCLEAR if is_yes else Finding.COMPLETE
    if _says_yes(overlap):
        return Finding.COMPLETE if is_yes else Finding.NEGATED
    in_the_reason = reference.negations if is_yes else reference.negations - 1
    agrees = (in_the_reason + answer.negations + pairing.flips) % 2 == 0
    return Finding.COMPLETE if agrees and overlap.found and not pairing.extra else Finding.UNCLEAR


def _says_no(overlap: Overlap) -> bool:
    """`she doesn't need one`, or `it is forbidden`. Neither would mean that after a question with a `not`."""
    answer, question = overlap.answer, overlap.wanted.question
    denials = answer.negations + sum(_FORBIDDING.match(token) is not None for token in answer.tokens)
    is_plain = _HEDGING.isdisjoint(answer.tokens) and not gives_up(" ".join(answer.tokens))
    is_asked_plainly = not question.negations and not any(map(implies_a_not, question.terms))
    is_on_its_subject = len(answer.terms) <= 2 or any(term.negated and overlap.is_asked(term) for term in answer.terms)
    return denials == 1 and is_plain and is_asked_plainly and is_on_its_subject


def _says_yes(overlap: Overlap) -> bool:
    """`является, конечно`, to «Является ли…?»."""
    answer, question = overlap.answer, overlap.wanted.question
    repeats_its_verb = question.tokens[1:2] == ("ли",) and answer.tokens[0] == question.tokens[0]
    return repeats_its_verb and len(answer.tokens) <= 2 and not answer.negations and _HEDGING.isdisjoint(answer.tokens)


def number_fault(overlap: Overlap) -> Finding | None:
    key, missing, extra = overlap.key, overlap.missing, overlap.extra
    is_dated = any(term.is_number for term in overlap.found) and len(missing) == len(extra) == 1
    is_a_place = [bool(ordinal_digits(term.roots | {term.text})) for term in (*missing, *extra)]
    if is_dated and is_a_place[0] and (is_a_place[1] or extra[0].is_number):  # another month
        return Finding.WRONG_NUMBER
    given = [term for term in extra if term.is_number]
    if not given or not any(term.is_number for term in missing):
        return None
    # With other words, it may be the same amount in another unit.
    is_one_amount = key[0].is_number and len(key) <= 2 and not re.fullmatch(r"\d{4}", key[0].text)
    is_reworded = len(extra) > len(given) and (is_one_amount or len(extra) != len(missing))
    is_reworded |= len(extra) > 2 and not any(map(is_a_figure, given))
    return Finding.UNCLEAR if is_reworded else Finding.WRONG_NUMBER


def opposite_fault(overlap: Overlap) -> Finding | None:
    """`lowers` where the reference says `raises`."""
    pairing, missing, found, extra = overlap.pairing, len(overlap.missing), len(overlap.found), len(overlap.extra)
    if not any(overlap.lexicon.opposed(typed, wanted) for typed in overlap.unpaired for wanted in pairing.missing):
        return None
    if is_the_converse(overlap):
        return Finding.COMPLETE
    places = [at for _, at in pairing.pairs]
    # With a `not`, or with the roles turned round as well, an opposite says the same.
    is_plain = overlap.answer.negations == overlap.reference.negations and places == sorted(places)
    opens_alike = found > 0 and overlap.lexicon.has_opposite(overlap.key[0])
    keeps_the_rest = extra <= missing <= max(1, found) or (extra == 1 and (found > 1 or opens_alike))
    has_its_subject = not overlap.borrowed or len(overlap.answer.terms) == 1
    return Finding.NEGATED if is_plain and keeps_the_rest and has_its_subject else Finding.UNCLEAR


def is_the_converse(overlap: Overlap) -> bool:
    """`Athens lost to Sparta` for `Sparta beat Athens`."""
    pairing, lexicon = overlap.pairing, overlap.lexicon
    if len(pairing.missing) != 1 or len(pairing.extra) != 1 or overlap.answer.negations + overlap.reference.negations:
        return False
    wanted, typed = pairing.missing[0], pairing.extra[0]
    are_relations = all(any(lexicon.synonyms(t, lexicon.term(word)) for word in _RELATIONS) for t in (wanted, typed))
    sides = {(position < wanted.position, at < typed.position) for position, at in pairing.pairs}
    return are_relations and sides == {(True, False), (False, True)}


def negation_fault(overlap: Overlap) -> Finding | None:
    reference, answer, pairing = overlap.reference, overlap.answer, overlap.pairing
    left_out = sum(term.negated for term in overlap.missing)
    if _negations_said(overlap) + pairing.flips != reference.negations - left_out:
        is_spread = answer.negations > reference.negations > 0 and answer.terms[-1].item > 0  # `not A and not B`
        is_left_out = any(term.negated for term in pairing.missing)
        may_agree = overlap.extra or is_left_out or is_spread or may_stand_for_a_negation(overlap)
        return Finding.UNCLEAR if may_agree else Finding.NEGATED
    is_moved = any(reference.terms[i].negated != answer.terms[at].negated for i, at in pairing.pairs)
    return Finding.UNCLEAR if is_moved and not pairing.flips else None


def may_stand_for_a_negation(overlap: Overlap) -> bool:
    """A `not` may be the answer's way to say a missing `immutable`, `few` or `avoid`, or the question's `prevent`."""
    is_missing = any(implies_a_not(term) or overlap.lexicon.has_opposite(term) for term in overlap.pairing.missing)
    return is_missing or _NEGATIVE_QUESTION.search(overlap.wanted.question_text) is not None


def implies_a_not(term: Term) -> bool:
    return has_a_negative_prefix(term) or _IMPLIES_A_NOT.match(term.text) is not None


def _negations_said(overlap: Overlap) -> int:
    """Less those of a clause that only adds something, as in `a copy, not the original`."""
    last = overlap.answer.terms[max(at for _, at in overlap.pairing.pairs)]
    return overlap.answer.negations - sum(term.negated and term.item > last.item for term in overlap.pairing.extra)


def choice_fault(overlap: Overlap) -> Finding | None:
    """The question names two things, and the answer speaks of the other one."""
    question = overlap.wanted.question_text
    if not overlap.borrowed or not CONTRASTS.search(question):
        return None
    if any(map(overlap.is_asked, overlap.pairing.missing)):
        is_reworded = overlap.extra or overlap.answer.negations != overlap.reference.negations
        return Finding.UNCLEAR if is_reworded else Finding.SWAPPED
    return Finding.UNCLEAR if " or " in question or all(map(overlap.is_asked, overlap.reference.terms)) else None


def role_fault(overlap: Overlap) -> Finding | None:
    """With new words, or without the card's `less`, the other order may say the same."""
    fault = order_fault(overlap.wanted.question_text, overlap.reference, overlap.answer, overlap.pairing.pairs)
    is_reworded = len(overlap.extra) > 1 or any(map(overlap.lexicon.has_opposite, overlap.missing))
    is_reworded |= not _BOTH_WAYS.isdisjoint(overlap.reference.tokens) and "/" not in overlap.reference.tokens
    return Finding.UNCLEAR if fault and is_reworded else fault
