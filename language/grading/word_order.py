"""Whether the right words in another order still say the same."""

import re
from itertools import combinations, groupby, pairwise

from language.russian import analyse, grammemes
from language.terms import Statement, Term
from study.judgement import Finding
from study.text import fold, has_cyrillic, word_set

_IN_ORDER = re.compile(
    r"\border\b|sequence|arrange|\brank|chronolog|\bfrom \w+ to \w+|"
    r"порядк|порядок|последовательн|располож|хронолог|\bот \w+ (?:к|до) |снизу|сверху"
)
_STAGES = re.compile(r"\b(?:stages|steps|phases|стадии|этапы|фазы|шаги)\b")
_ANY_ORDER = re.compile(r"any order|любом порядке")
_ONE_WAY_SIGNS = {"/", "minus", "минус"}
_SIDE_BREAKS = {"→", "="}
_SUM_BREAKS = {"+", *_SIDE_BREAKS}
_MUTUAL = word_set("times plus equal equals mixed combined multiplied плюс равен равна равно равны умножить")
_THEN = {"then", "before", "after", "затем", "потом", "сначала", "после"}


def order_fault(
    question: str, reference: Statement, answer: Statement, matched: list[tuple[int, int]]
) -> Finding | None:
    """`matched`: the positions of each shared term in the reference and in the answer."""
    has_extras = len(answer.terms) > len(matched)
    pairs = [(reference.terms[position], answer.terms[at]) for position, at in matched]
    places = [at for _, at in matched]
    is_passive = any(wanted.marker == "by" for wanted, _ in pairs) != any(typed.marker == "by" for _, typed in pairs)
    is_passive |= any(
        has_cyrillic(wanted.text) and ("pssv" in grammemes(wanted.text)) != ("pssv" in grammemes(typed.text))
        for wanted, typed in pairs
    )
    is_passive |= any(wanted.text.endswith("ся") != typed.text.endswith("ся") for wanted, typed in pairs)
    if _exchanges_cases(pairs) and not is_passive:
        return Finding.UNCLEAR if has_extras or len(pairs) < len(reference.terms) else Finding.SWAPPED
    marked = [(wanted, typed) for wanted, typed in pairs if wanted.marker]
    are_distinct = len({wanted.text[:4] for wanted, _ in marked}) == len(marked) > 1
    is_one_clause = len({wanted.item for wanted, _ in pairs}) == 1
    if are_distinct and is_one_clause and all(wanted.marker == typed.marker for wanted, typed in marked):
        return None  # `to B from A`: each keeps its role
    for (wanted, typed), (other_wanted, other_typed) in combinations(pairs, 2):
        exchanged = (wanted.marker, other_wanted.marker) == (other_typed.marker, typed.marker)
        is_turned = typed.position > other_typed.position
        share_a_marker = wanted.item != other_wanted.item and not other_wanted.marker  # `от A и B`
        if (
            exchanged
            and not share_a_marker
            and wanted.marker != other_wanted.marker
            and (is_turned or (wanted.marker and typed.marker))
        ):
            return Finding.SWAPPED
    if places == sorted(places):
        # `is hunted by animals` for `hunts animals`
        gains_an_agent = any(typed.marker == "by" != wanted.marker for wanted, typed in pairs[1:])
        turns_round = not has_extras and (gains_an_agent or (is_passive and len(pairs) == len(reference.terms) == 3))
        return Finding.UNCLEAR if turns_round or (has_extras and _changes_cases(pairs)) else None
    if not _ANY_ORDER.search(fold(question)):
        if _IN_ORDER.search(fold(question)) or not _THEN.isdisjoint(reference.tokens):
            return Finding.SWAPPED
        if _STAGES.search(fold(question)) and not is_one_clause:
            return Finding.UNCLEAR
    if _turns_on_a_mutual_word(reference, matched):
        return None
    if _crosses_a_sign(reference, matched):
        return Finding.SWAPPED
    if _only_summands_changed_places(reference, answer, matched):
        return None
    is_a_ratio = is_one_clause and len(pairs) == 2 and all(wanted.is_number for wanted, _ in pairs)
    if is_a_ratio or "→" in reference.tokens:
        return Finding.UNCLEAR if has_extras or any(typed.marker for _, typed in pairs) else Finding.SWAPPED
    if len(pairs) == 2 or _only_neighbours_changed_places(reference, answer, pairs, places):
        return None
    items = [[pair for pair in pairs if pair[0].item == item] for item in dict.fromkeys(w.item for w, _ in pairs)]
    # Items may change places, but `A is 1, B is 2` must keep its words together.
    in_answer = [wanted.item for _, (wanted, _typed) in sorted(zip(places, pairs, strict=True), key=lambda at: at[0])]
    is_sure = len({term.text for term in reference.terms}) == len(reference.terms)  # no word stands twice
    is_torn = len(list(groupby(in_answer))) > len(items)
    if is_torn or any(len({typed.item for _, typed in item}) > 1 for item in items):
        return Finding.SWAPPED if is_torn and is_sure and min(map(len, items)) > 1 else Finding.UNCLEAR
    faults = (_role_fault(item, [typed.position for _, typed in item], is_passive) for item in items)
    fault = next(filter(None, faults), None)
    # `prices fall for a long period` turns `a long period of falling prices` round, and says the same.
    return Finding.UNCLEAR if fault and reference.tokens.count("of") > answer.tokens.count("of") else fault


def _turns_on_a_mutual_word(reference: Statement, matched: list[tuple[int, int]]) -> bool:
    """`water mixed with clay`: the two sides have changed places, and each is whole."""
    for pivot, (position, _at) in enumerate(matched):
        turned = [at for _, at in (*matched[pivot + 1 :], matched[pivot], *matched[:pivot])]
        if reference.terms[position].text in _MUTUAL and turned == sorted(turned):
            return True
    return False


def _crosses_a_sign(reference: Statement, matched: list[tuple[int, int]]) -> bool:
    """`b / a` for `a / b`."""
    texts = [term.text for term in reference.terms]
    signs = [(position, at) for position, at in matched if texts[position] in _ONE_WAY_SIGNS]
    others = [(position, at) for position, at in matched if texts.count(texts[position]) == 1]
    return len(signs) == 1 and {-1, 1} <= {(at > signs[0][1]) - (position > signs[0][0]) for position, at in others}


def _only_summands_changed_places(reference: Statement, answer: Statement, matched: list[tuple[int, int]]) -> bool:
    """`c = b + a` for `c = a + b`: each stays whole, and on its own side."""
    texts, typed = ([term.text for term in statement.terms] for statement in (reference, answer))
    if "+" not in texts or not _ONE_WAY_SIGNS.isdisjoint(texts):
        return False
    words = sorted((at, position) for position, at in matched if texts[position] not in _SUM_BREAKS)
    sides = [sum(text in _SIDE_BREAKS for text in texts[:position]) for _, position in words]
    typed_sides = [sum(text in _SIDE_BREAKS for text in typed[:at]) for at, _ in words]
    summands = [sum(text in _SUM_BREAKS for text in texts[:position]) for _, position in words]
    is_cut = len(set(zip(sides, typed_sides, strict=True))) > len(set(sides))
    return sides == sorted(sides) and not is_cut and len(list(groupby(summands))) == len(set(summands))


def _only_neighbours_changed_places(
    reference: Statement, answer: Statement, pairs: list[tuple[Term, Term]], places: list[int]
) -> bool:
    """`wet and hot all year` for `hot and wet all year`, or `river mouth` for `mouth of a river`."""
    ranks = [at for at, (place, in_order) in enumerate(zip(places, sorted(places), strict=True)) if place != in_order]
    moved = [wanted for wanted, _ in pairs[ranks[0] : ranks[-1] + 1]]
    is_a_run = moved[-1].position - moved[0].position == len(moved) - 1
    is_joined = "," not in reference.tokens or not {"and", "и"}.isdisjoint(reference.tokens)
    are_conjuncts = (
        is_joined and is_a_run and len({term.item for term in moved}) == len(moved) and not moved[0].after_number
    )
    is_a_compound = len(moved) == 2 and ("of" in reference.tokens) != ("of" in answer.tokens)
    return are_conjuncts or (is_a_compound and "," not in reference.tokens)


def _exchanges_cases(pairs: list[tuple[Term, Term]]) -> bool:
    """`покупатель продавцу` for `продавец покупателю`: of two nouns, the other one is the subject."""
    nouns = [pair for pair in pairs if all(has_cyrillic(t.text) and analyse(t.text).kind == "n" for t in pair)]
    nouns = [(wanted, typed) for wanted, typed in nouns if wanted.roots & typed.roots]
    cases = [(analyse(wanted.text).nominative, analyse(typed.text).nominative) for wanted, typed in nouns]
    is_one_clause = len({wanted.item for wanted, _ in nouns}) == 1
    return is_one_clause and sorted(cases) == [(False, True), (True, False)]


def _changes_cases(pairs: list[tuple[Term, Term]]) -> bool:
    """In Russian, the same words in the same order take other roles by their endings."""
    changed = [wanted.text != typed.text and analyse(typed.text).known for wanted, typed in pairs]
    return len(pairs) > 2 and not changed[0] and sum(changed) > 1


def _role_fault(pairs: list[tuple[Term, Term]], order: list[int], is_passive: bool) -> Finding | None:
    """Whether the new order of one clause's words changes who does what."""
    words = [wanted.text for wanted, _ in pairs]
    if order == sorted(order):
        return None
    if max(map(len, words)) <= 3:
        return Finding.UNCLEAR  # a formula
    is_a_date = (
        len(pairs) == 3
        and sum(wanted.is_number for wanted, _ in pairs) == 2
        and any(len(w) == 4 and w.isdigit() for w in words)
    )
    unnumbered = [at for at, (wanted, _) in zip(order, pairs, strict=True) if not wanted.is_number]
    only_a_number_moved = len(unnumbered) == len(order) - 1 and unnumbered == sorted(unnumbered)
    if len(pairs) == 2 or is_passive or is_a_date or only_a_number_moved:
        return None
    keeps_forms = has_cyrillic(words[0]) and all(wanted.text == typed.text for wanted, typed in pairs)
    if any(min(order[:pivot]) > order[pivot] > max(order[pivot + 1 :]) for pivot in range(1, len(order) - 1)):
        # Russian endings keep the roles whatever the order, unless the new first word can be a subject too.
        first = analyse(words[order.index(min(order))])
        if any(typed.text.endswith("ing") and not wanted.text.endswith("ing") for wanted, typed in pairs):
            return Finding.UNCLEAR  # `a plant eating animal`
        return (
            None if keeps_forms and not (first.nominative and analyse(words[0]).kind == first.kind) else Finding.SWAPPED
        )
    start = order.index(min(order))
    is_one_phrase_moved = order[start:] + order[:start] == sorted(order)
    breaks = sum(following != at + 1 for at, following in pairwise(order))
    return None if (keeps_forms and breaks <= 2) or is_one_phrase_moved else Finding.UNCLEAR
