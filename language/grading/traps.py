"""Signs that an answer with the card's words still says something else. With any of them, it never passes."""

import re
from itertools import combinations, groupby, pairwise, product

from rapidfuzz.distance import OSA

from language.english import ARTICLES
from language.grading.comparison import hedges
from language.grading.contradictions import CONTRASTS
from language.grading.directions import DIRECTIONS
from language.grading.loose_overlap import HALFWAY, LooseOverlap
from language.grading.overlap import Overlap
from language.russian import analyse, grammemes
from language.terms import EMPTY_WORDS, JOINERS, Statement, Term
from study.text import has_cyrillic, word_set

_ONE_WAY = word_set("than чем / divided over per minus минус делить into therefore faster быстрее лучше больше меньше")
_MUTUAL = JOINERS | word_set("+ * = times plus equal mix with на с плюс равный be is это")
_OPERATIONS = [
    re.compile(pattern)
    for pattern in (
        r"×|\*|\btimes\b|multipl|\bproduct of|умнож|произведени",
        r"÷|(?<=\w) ?/ ?(?=\w)|\bdivid|\bratio\b|\bдели|отношени",
        r"\+|\bplus\b|\bsum\b|\bсумм|\bплюс",
        r"−|\bminus\b|\bdifference between|разниц|разност|\bминус",
    )
]
_LONGEST_EXCHANGED = 3  # tokens
_LONGEST_LABEL = 4


def has_a_trap(loose: LooseOverlap, typed: str) -> bool:
    overlap = loose.overlap
    return (
        _has_a_rival_in_its_place(loose)
        or (not overlap.missing and hedges(overlap))
        or _is_a_look_alike(overlap)
        or _has_only_a_patronymic(overlap)
        or _changes_a_name(loose)
        or _slips_a_word_in(loose)
        or _has_another_operation(overlap.wanted.text, typed)
        or _changes_a_label(overlap.reference, overlap.answer)
        or _crosses_a_one_way_word(loose)
        or _gives_it_another_owner(loose)
    )


def _has_a_rival_in_its_place(loose: LooseOverlap) -> bool:
    """In a longer paraphrase, a rival may be there for another reason."""
    return any(loose.overlap.is_replaced(wanted) or len(loose.overlap.extra) <= 2 for wanted, _typed in loose.rivals)


def _is_a_look_alike(overlap: Overlap) -> bool:
    """For a term of one word, another word that is a letter or two away: `advise` for `advice`."""
    if len(overlap.key) > 1 or overlap.found or len(overlap.extra) != 1:
        return False
    wanted, typed = overlap.key[0].text, overlap.extra[0].text
    return OSA.distance(wanted, typed) <= 2 and overlap.lexicon.is_a_word(typed)


def _has_only_a_patronymic(overlap: Overlap) -> bool:
    """`Святослав` for `Владимир Святославич` is another man."""
    names = [term.text for term in overlap.found if overlap.wanted.is_a_name(term) and has_cyrillic(term.text)]
    return bool(overlap.missing and names) and all("Patr" in grammemes(name) for name in names)


def _changes_a_name(loose: LooseOverlap) -> bool:
    """`World Trade Organization` for `World Health Organization`, even if the question speaks of health."""
    overlap, reworded = loose.overlap, dict(loose.pairs)
    names = [term for term in overlap.pairing.missing if overlap.wanted.is_a_name(term) and term not in reworded]
    return len(overlap.extra) == 1 and any(map(overlap.is_replaced, names))


def _slips_a_word_in(loose: LooseOverlap) -> bool:
    """The card word for word, with one word of another meaning inside it: `is inversely proportional to`."""
    overlap = loose.overlap
    if overlap.pairing.missing or len(overlap.extra) != 1 or len(overlap.key) < 2:
        return False
    (added,), places = overlap.extra, [at for _, at in overlap.pairing.pairs]
    if added.is_number or any(operation.search(added.text) for operation in _OPERATIONS):
        return False
    return places == sorted(places) and places[0] < added.position < places[-1] and loose.explained(added) < HALFWAY


def _has_another_operation(reference: str, answer: str) -> bool:
    wanted, typed = ({each for each in _OPERATIONS if each.search(text.lower())} for text in (reference, answer))
    return bool(wanted - typed and typed - wanted)


def _changes_a_label(reference: Statement, answer: Statement) -> bool:
    """A small word that is no term may be the very point: `A minor`, `for loop`, `км/с`."""
    if not 1 < len(reference.tokens) == len(answer.tokens) <= _LONGEST_LABEL:
        return False
    changes = [(old, new) for old, new in zip(reference.tokens, answer.tokens, strict=True) if old != new]
    if len(changes) != 1:
        return False
    ((old, new),) = changes
    is_telling = old == reference.tokens[-1] or len(new) == 1 or (old not in ARTICLES and new not in EMPTY_WORDS)
    return old in EMPTY_WORDS and new.isalpha() and is_telling and not {old, new} <= DIRECTIONS


def exchanges_two_parts(overlap: Overlap) -> bool:
    """Word for word, but for two parts that have changed places: `the USSR in Cuba` for `Cuba in the USSR`."""
    dropped = ARTICLES if overlap.wanted.is_a_list else ARTICLES | {",", ";"}
    wanted, typed = (
        [token for token in each.tokens if token not in dropped] for each in (overlap.reference, overlap.answer)
    )
    if len(wanted) != len(typed) or _keeps_its_cases(wanted, typed):
        return False
    wanted, typed = ([min(overlap.lexicon.term(token).roots, key=len) for token in each] for each in (wanted, typed))
    changed = [at for at, word in enumerate(wanted) if word != typed[at]]
    if not changed:
        return False
    wanted, typed = (words[changed[0] : changed[-1] + 1] for words in (wanted, typed))
    for first, last in product(range(1, _LONGEST_EXCHANGED + 1), repeat=2):
        middle = wanted[first:-last]
        is_mutual = _MUTUAL.issuperset(middle) or not JOINERS.isdisjoint(middle)
        if not is_mutual and typed == wanted[-last:] + middle + wanted[:first]:
            return min(first, last) == 1 or not {wanted[0], wanted[-last]} <= DIRECTIONS  # not `to B … from A`
    return False


def _keeps_its_cases(wanted: list[str], typed: list[str]) -> bool:
    """`Ленского убил Онегин`: the endings keep the roles, as the new first word is no subject."""
    opening = analyse(typed[0]) if has_cyrillic(typed[0]) else None
    is_an_object = opening is not None and opening.kind == "n" and not opening.nominative
    if opening and "PREP" in grammemes(typed[0]):  # `вокруг Солнца вращается Земля`
        is_an_object = any(list(pair) == typed[:2] for pair in pairwise(wanted))
    is_passive = sum(word.endswith("ся") for word in typed) != sum(word.endswith("ся") for word in wanted)
    is_passive |= sum(word.endswith("ing") for word in typed) != sum(word.endswith("ing") for word in wanted)
    return is_passive or (is_an_object and sorted(wanted) == sorted(typed))


def _crosses_a_one_way_word(loose: LooseOverlap) -> bool:
    """`B over A` for `A divided by B`."""
    reference, answer = loose.overlap.reference, loose.overlap.answer

    def are_parted(statement: Statement, first: Term, second: Term) -> bool:
        start, end = (statement.tokens.index(term.text) for term in (first, second))
        return first.item == second.item and not _ONE_WAY.isdisjoint(statement.tokens[start + 1 : end])

    single = [pair for pair in loose.pairs if reference.tokens.count(pair[0].text) == 1]
    return any(
        are_parted(reference, wanted, other_wanted) and are_parted(answer, other_typed, typed)
        for (wanted, typed), (other_wanted, other_typed) in combinations(single, 2)
    )


def _gives_it_another_owner(loose: LooseOverlap) -> bool:
    """The card speaks of two things in turn, and the answer says of one what it says of the other."""
    overlap, typed_as = loose.overlap, dict(loose.pairs)
    subjects = _subjects(overlap)
    named = sorted(filter(typed_as.__contains__, subjects.values()), key=lambda subject: typed_as[subject].position)
    for wanted, typed in loose.pairs:
        owners = [subject for subject in named if typed_as[subject].position <= typed.position]
        is_said_once = sum(overlap.lexicon.same(wanted, term) for term in overlap.reference.terms) == 1
        if owners and is_said_once and subjects.get(wanted.item, owners[-1]) != owners[-1]:
            return True
    return False


def _subjects(overlap: Overlap) -> dict[int, Term]:
    """By their clauses. They are what the question tells apart, or else what each of two clauses opens with."""
    reference = overlap.reference
    clauses = [list(terms) for _item, terms in groupby(reference.terms, lambda term: term.item)]
    if CONTRASTS.search(overlap.wanted.question_text):
        subjects = [term for clause in clauses for term in list(filter(overlap.is_asked, clause))[:1]]
    else:
        are_two = len(clauses) == 2 and min(map(len, clauses)) > 1 and {"and", "и"}.isdisjoint(reference.tokens)
        subjects = [clause[0] for clause in clauses if are_two and overlap.lexicon.kind(clause[0].text) != "v"]
    are_distinct = len({subject.text for subject in subjects}) == len(subjects) > 1
    return {subject.item: subject for subject in subjects if are_distinct}
