"""Whether what an answer leaves out is mere detail."""

import re

from language.grading.overlap import Overlap, is_a_figure
from language.grading.readings import asks_for_a_definition
from language.grading.shorthand import words_of_listed_names
from language.terms import Term

_WHICH_ONE = re.compile(r"(?:other|opposite|adjacent)$|друг[оиау]\w|противо|прилежащ")
_ENOUGH = 3 / 4  # of the key terms
_ENOUGH_OF_A_DEFINITION = 0.3  # if the answer has no words of its own
_OPENING = 3  # key terms


def lacks_only_detail(overlap: Overlap) -> bool:
    wanted, key, found = overlap.wanted, overlap.key, overlap.found
    if any(map(overlap.is_replaced, overlap.missing)):
        return False
    missing = [term for term in overlap.missing if overlap.extra or not wanted.goes_without_saying(term, found)]
    if not missing:
        return True
    if wanted.is_a_list and not overlap.extra:
        return _names_every_item(overlap, missing)
    has_only_synonyms = overlap.pairing.synonyms >= len(found) > 1
    if has_only_synonyms or wanted.is_a_list or not all(_may_be_detail(term, overlap) for term in missing):
        return False
    if not overlap.extra and spans_a_definition(overlap):
        return len(found) >= _ENOUGH_OF_A_DEFINITION * len(key) and (len(found) > 2 or wanted.has_a_long_back)
    if {term.item for term in found} != {term.item for term in key}:
        return False
    return len(found) >= _ENOUGH * (len(found) + len(missing)) or _has_the_point(overlap, missing)


def _names_every_item(overlap: Overlap, missing: list[Term]) -> bool:
    """Among several items, a word of each tells which is meant. Of two, only a word that they share may go."""
    wanted, lexicon = overlap.wanted, overlap.lexicon
    items = {term.item for term in overlap.key}

    def is_shared(term: Term) -> bool:
        return any(other.item != term.item and lexicon.same(term, other) for other in overlap.key)

    def tells_items_apart(term: Term) -> bool:
        is_in_a_name = term.text in words_of_listed_names(wanted.statement.tokens)
        takes_a_side = term.negated or (lexicon.has_opposite(term) and not term.text.endswith("ing"))
        return is_in_a_name or takes_a_side or not term.text.isalpha()

    if {term.item for term in overlap.found if not is_shared(term)} != items:
        return False
    return all(is_shared(term) or (len(items) > 2 and not tells_items_apart(term)) for term in missing)


def spans_a_definition(overlap: Overlap) -> bool:
    """Its opening words say what sort of thing it is, and the later ones which. It takes some of both."""
    first, last = overlap.key.index(overlap.found[0]), overlap.key.index(overlap.found[-1])
    reaches_on = last >= min(_OPENING, len(overlap.key) // 2)
    return overlap.wanted.is_a_definition and first < last and first <= _OPENING and reaches_on


def _has_the_point(overlap: Overlap, missing: list[Term]) -> bool:
    """A description comes to its point at the end, so half of it will do if it has that."""
    wanted = overlap.wanted
    is_bare = not overlap.extra and not wanted.is_a_term and wanted.is_an_attribute(missing[0], overlap.found)
    is_bare &= not asks_for_a_definition(wanted.question_text)  # there the noun alone is only the sort of thing
    is_half = len(overlap.found) >= max(1 if is_bare else 2, len(missing))
    return is_half and overlap.key[-1] not in missing and not wanted.is_a_compound


def _may_be_detail(term: Term, overlap: Overlap) -> bool:
    wanted, lexicon, found = overlap.wanted, overlap.lexicon, overlap.found
    is_an_attribute = wanted.is_an_attribute(term, found)
    if wanted.is_a_name(term) and not is_an_attribute:
        return False
    if _WHICH_ONE.match(term.text) and is_an_attribute:
        return False
    if wanted.is_a_long_definition:
        return term.position > found[-1].position or not (term.negated or is_a_figure(term))
    if not term.text.isalpha() or term.negated or wanted.is_a_conjunct(term):
        return False
    # A word with an opposite or a role takes a side, unless it only opens the sentence or adorns a noun.
    is_an_opening = overlap.key.index(term) < overlap.key.index(found[0]) - 1
    is_an_epithet = is_an_attribute and lexicon.kind(term.text) == "adj" and not term.text.endswith(("er", "est"))
    return is_an_opening or (is_an_epithet and len(found) > 1) or not (lexicon.has_opposite(term) or term.marker)
