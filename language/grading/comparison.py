"""One answer beside one reading of a card's back."""

from collections import Counter

from language.grading import contradictions
from language.grading.abbreviations import abbreviates, may_abbreviate
from language.grading.amounts import BOUNDS
from language.grading.detail import lacks_only_detail, spans_a_definition
from language.grading.overlap import Overlap, is_a_figure
from language.grading.pairing import has_a_negative_prefix
from language.grading.spelling import are_told_apart, resembles
from language.grading.wanted import LONGEST_NAME, OR
from language.terms import JOINERS, NEGATIONS
from study.judgement import Finding, Judgement
from study.text import has_cyrillic, word_set

_EXPLAINING = word_set("because since they it which aka потому тк он она они который")
_MOST_EXTRA_PER_KEY_TERM = 4


def judgement_on(overlap: Overlap) -> Judgement:
    finding = _finding(overlap)
    return Judgement(finding, left_out=overlap.left_out() if finding is Finding.INCOMPLETE else "")


def _finding(overlap: Overlap) -> Finding:
    reference, answer = overlap.reference, overlap.answer
    if not (reference.terms or reference.negations) or not answer.tokens:
        return Finding.UNCLEAR
    if finding := contradictions.finding_on_yes_or_no(overlap):
        return finding
    echoes_the_question = all(map(overlap.is_asked, answer.terms))
    if (abbreviates(answer, reference) or abbreviates(reference, answer)) and not echoes_the_question:
        return Finding.COMPLETE if answer.negations == reference.negations else Finding.NEGATED
    if finding := contradictions.number_fault(overlap) or contradictions.opposite_fault(overlap):
        return finding
    if not overlap.found:
        return _with_nothing_found(overlap)
    if overlap.missing and not lacks_only_detail(overlap):
        return _with_words_replaced(overlap) if overlap.extra else _with_part_found(overlap)
    return (
        contradictions.choice_fault(overlap)
        or contradictions.negation_fault(overlap)
        or contradictions.role_fault(overlap)
        or (Finding.UNCLEAR if hedges(overlap) or _may_say_something_else(overlap) else Finding.COMPLETE)
    )


def hedges(overlap: Overlap) -> bool:
    """Beside the answer it offers a second one, or a bound; or it takes a near term for the very one."""
    wanted, answer, key, extra = overlap.wanted, overlap.answer, overlap.key, overlap.extra
    offers_another = (
        _added_items(overlap) and not OR.isdisjoint(answer.tokens) and OR.isdisjoint(overlap.reference.tokens)
    )
    adds_to_a_list = len(extra) == 1 and len({term.item for term in key}) == len(key) > 1
    adds_a_figure = any(map(is_a_figure, extra)) and (len(key) == 1 or any(t.is_number for t in wanted.back.terms))
    adds_an_opposite = any(overlap.lexicon.opposed(typed, term) for typed in extra for term in key)
    adds_a_bound = key[0].is_number and any(term.text in BOUNDS for term in overlap.unpaired)
    # `разбой` for `грабёж`: what everyday speech takes for one thing, a subject may tell apart.
    is_a_near_term = overlap.pairing.synonyms > 0 and wanted.is_a_defined_term and _is_only_alike(overlap)
    lengthens_a_name = wanted.is_a_person and len(extra) == 1 and extra[0].position == overlap.pairing.pairs[-1][1] + 1
    return any(
        (
            offers_another,
            adds_to_a_list,
            adds_a_figure,
            adds_an_opposite,
            adds_a_bound,
            is_a_near_term,
            lengthens_a_name,
        )
    )


def _may_say_something_else(overlap: Overlap) -> bool:
    """The answer is there, but among words that may make it another."""
    wanted, key, extra = overlap.wanted, overlap.key, overlap.extra
    is_one_word, kind = len(key) == 1, overlap.lexicon.kind
    # A word or two beside a term may be another term. More than that, or a clause, explains it.
    is_explained = not _EXPLAINING.isdisjoint(overlap.answer.tokens[1:])
    adds_a_term = any(size < LONGEST_NAME for size in _added_items(overlap).values()) and not is_explained
    adds_a_kind = len(extra) == 1 and all(has_cyrillic(t.text) and kind(t.text) == "adj" for t in (*key, *extra))
    # One shared word may be chance: a synonym somewhere in a sentence, or `rate` in `bounce rate`.
    is_in_a_sentence = len(extra) > 1 and overlap.pairing.synonyms > 0
    is_in_another_term = wanted.is_a_compound and any(map(overlap.is_replaced, overlap.pairing.missing[:1]))
    return any(
        (
            adds_a_term and (is_one_word or wanted.is_a_term or wanted.is_a_list),
            is_one_word and (adds_a_kind or is_in_a_sentence or is_in_another_term),
            len(extra) > _MOST_EXTRA_PER_KEY_TERM * len(key) + 2,
        )
    )


def _added_items(overlap: Overlap) -> Counter[int]:
    """The answer's items that have nothing of the card, each with its number of words."""
    paired = {overlap.answer.terms[at].item for _, at in overlap.pairing.pairs}
    return Counter(term.item for term in overlap.extra if term.item not in paired)


def _is_only_alike(overlap: Overlap) -> bool:
    """It is no translation of the card's word."""
    return has_cyrillic(overlap.wanted.text) == has_cyrillic(overlap.answer.terms[0].text)


def _with_part_found(overlap: Overlap) -> Finding:
    if _is_negated(overlap) and NEGATIONS.isdisjoint(overlap.reference.tokens):
        return Finding.UNCLEAR if contradictions.may_stand_for_a_negation(overlap) else Finding.NEGATED
    if fault := contradictions.role_fault(overlap):
        return fault
    if not OR.isdisjoint(overlap.wanted.question.tokens) and all(map(overlap.is_asked, overlap.found)):
        return Finding.UNCLEAR  # it picks a side, and the card names both
    if not OR.isdisjoint(overlap.reference.tokens):
        return Finding.UNCLEAR  # one of the alternatives may do
    is_reworded = len(overlap.missing) == 1 and any(term.is_light for term in overlap.pairing.extra)
    may_be_the_core = not overlap.wanted.is_a_list and (is_reworded or spans_a_definition(overlap))
    return Finding.UNCLEAR if may_be_the_core or _may_name_it_all(overlap) else Finding.INCOMPLETE


def _may_name_it_all(overlap: Overlap) -> bool:
    """A word of each item of a list, or the rare word of a name: `Proxima` for `Proxima Centauri`."""
    wanted, key, found = overlap.wanted, overlap.key, overlap.found
    if any(term.is_number for term in overlap.missing):
        return False
    if wanted.is_a_list:
        return {term.item for term in found} == {term.item for term in key}
    is_a_name = all(wanted.is_capitalised(term) or len(term.text) < 3 for term in key)
    return is_a_name and not any(overlap.lexicon.is_a_word(term.text) for term in found)


def _with_words_replaced(overlap: Overlap) -> Finding:
    """One name or thing changed in the card's own wording is a different claim. Anything more may be a paraphrase."""
    wanted, pairing = overlap.wanted, overlap.pairing
    keeps_wording = len({position - at for position, at in pairing.pairs}) == 1 and not pairing.synonyms
    if not keeps_wording or len(overlap.missing) > 1 or len(overlap.extra) > 1 or wanted.is_a_list:
        return Finding.UNCLEAR
    (replaced,), (typed,) = overlap.missing, overlap.extra
    has_other_names = replaced.after_number or replaced.is_number or wanted.is_a_head(replaced)
    has_other_names &= not are_told_apart(typed.text, replaced.text)
    is_exact = wanted.is_a_term or wanted.is_a_name(replaced) or len(overlap.found) > 2
    is_in_its_place = overlap.is_replaced(replaced) and overlap.lexicon.kind(typed.text) != "function"
    is_in_doubt = (
        has_other_names
        or not is_in_its_place
        or len(typed.text) < 3
        or _may_be_reworded(overlap)
        or _is_negated(overlap)
    )
    return Finding.DIFFERENT if is_exact and not is_in_doubt else Finding.UNCLEAR


def _with_nothing_found(overlap: Overlap) -> Finding:
    wanted, answer, lexicon = overlap.wanted, overlap.answer, overlap.lexicon
    if _may_be_reworded(overlap) or answer.negations > overlap.reference.negations:
        return Finding.UNCLEAR
    says_nothing_new = all(term in overlap.borrowed for term in overlap.pairing.extra)
    if says_nothing_new:
        shared = [answer.terms[at] for _, at in overlap.pairing.pairs]
        may_be_its_core = not wanted.is_a_term and not all(map(overlap.is_asked, shared))
        return Finding.UNCLEAR if may_be_its_core or (shared and wanted.is_open) else Finding.DIFFERENT
    if wanted.is_open or wanted.describes_its_front:
        return Finding.UNCLEAR
    if not wanted.is_a_term:
        is_a_thing = len(answer.terms) == 1 and lexicon.kind(answer.terms[0].text) in ("n", "")
        return Finding.DIFFERENT if is_a_thing else Finding.UNCLEAR
    # A name is wrong if it is another name. A whole clause in its place may be a description of it.
    is_a_clause = len(answer.tokens) - len(answer.terms) > 2 and JOINERS.isdisjoint(answer.tokens)
    is_a_clause |= len(answer.tokens) > len(answer.terms) > 2 and lexicon.kind(answer.terms[0].text) == "v"
    is_long = len(answer.terms) > (len(overlap.key) + 1 if wanted.is_a_list else LONGEST_NAME)
    # What is `unencrypted` or `неподвижный` can be said in many ways.
    is_a_lack = any(has_a_negative_prefix(term) and lexicon.kind(term.text) == "adj" for term in overlap.key)
    return Finding.UNCLEAR if is_a_clause or is_long or is_a_lack else Finding.DIFFERENT


def _is_negated(overlap: Overlap) -> bool:
    return (overlap.reference.negations + overlap.answer.negations + overlap.pairing.flips) % 2 == 1


def _may_be_reworded(overlap: Overlap) -> bool:
    """Another script or a formula may be the same thing, and so may a word that is near in look or meaning."""
    if overlap.details:
        return True
    for typed in overlap.pairing.extra:
        is_a_formula = not typed.text.isalpha() and not typed.is_number
        is_initials = may_abbreviate(typed, overlap.wanted.back, overlap.missing, overlap.lexicon)
        if is_a_formula or is_initials or has_cyrillic(typed.text) != has_cyrillic(overlap.wanted.text):
            return True
        if typed not in overlap.borrowed and any(resembles(typed, term, overlap.lexicon) for term in overlap.missing):
            return True
    return False
