"""What can be counted about an answer that has some of a card's meaning in other words."""

from collections.abc import Iterable
from itertools import combinations, pairwise
from statistics import fmean

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from language.grading.abbreviations import may_abbreviate
from language.grading.contradictions import CONTRASTS, implies_a_not, may_stand_for_a_negation
from language.grading.loose_overlap import HALFWAY, NEAR, LooseOverlap
from language.grading.readings import asks_for_a_definition
from language.grading.word_order import order_fault
from language.terms import Term
from study.judgement import Finding
from study.text import has_cyrillic, word_set

Signs = dict[str, float]

_SCOPES = word_set("only all every always any same только все всех всегда любой каждый лишь")


def signs_of(loose: LooseOverlap, by_rules: Finding) -> Signs:
    findings = (Finding.COMPLETE, Finding.INCOMPLETE, Finding.UNCLEAR, Finding.DIFFERENT)
    of_the_rules = {f"rules: {finding.name.lower()}": float(by_rules is finding) for finding in findings}
    return (
        of_the_rules | _of_the_card(loose) | _of_what_is_said(loose) | _of_what_is_added(loose) | _of_the_wording(loose)
    )


def _of_the_card(loose: LooseOverlap) -> Signs:
    wanted, key = loose.overlap.wanted, loose.overlap.key
    return {
        "key terms": len(key),
        "terms of the back": len(wanted.back.terms),
        "terms of the question": len(wanted.question.terms),
        "items": len({term.item for term in key}),
        "is a list": wanted.is_a_list,
        "is a term": wanted.is_a_term,
        "is a defined term": wanted.is_a_defined_term,
        "is open": wanted.is_open,
        "is a definition": asks_for_a_definition(wanted.question_text),
        "is a contrast": CONTRASTS.search(wanted.question_text) is not None,
        "is in Russian": has_cyrillic(wanted.text),
    }


def _of_what_is_said(loose: LooseOverlap) -> Signs:
    overlap, lexicon = loose.overlap, loose.overlap.lexicon
    key, terms = overlap.key, overlap.reference.terms
    said = {term: loose.said(term) for term in terms}
    unsaid = [term for term in key if said[term] < HALFWAY]
    rarities = [lexicon.rarity(term) for term in key]
    lost = [rarity * (1 - said[term]) for term, rarity in zip(key, rarities, strict=True)]
    half = (len(key) + 1) // 2

    def by_item(among: Iterable[Term]) -> list[float]:
        return [max(said[term] for term in among if term.item == item) for item in {term.item for term in among}]

    return {
        "found": len(overlap.found),
        "share found": len(overlap.found) / len(key),
        "said": sum(said[term] for term in key),
        "share said": fmean(said[term] for term in key),
        "share said, of all terms": fmean(said.values()),
        "share said, by rarity": 1 - sum(lost) / sum(rarities),
        "share said, of the start": fmean(said[term] for term in key[:half]),
        "share said, of the end": fmean(said[term] for term in key[-half:]),
        "share said, of the items": fmean(by_item(key)),
        "least said item": min(by_item(terms)),
        "nearest": max((said[term] for term in overlap.missing), default=0),
        "near pairs": len(loose.pairs) - len(overlap.pairing.pairs),
        "synonyms": overlap.pairing.synonyms,
        "pairs of other words": sum(not lexicon.same(wanted, typed) for wanted, typed in loose.pairs),
        "farthest pair": max(
            (OSA.normalized_distance(wanted.text, typed.text) for wanted, typed in loose.pairs), default=0
        ),
        "unsaid negative": sum(implies_a_not(term) for term in terms if said[term] < HALFWAY),
        "details": len(overlap.details),
        "unsaid": len(unsaid),
        "rarity unsaid": sum(lost),
        "rarest unsaid": max(lost),
        "unsaid with rivals": sum(bool(lexicon.stand_ins.of(term.text).rivals) for term in unsaid),
        "unsaid with opposites": sum(map(lexicon.has_opposite, unsaid)),
        "unsaid names": sum(map(overlap.wanted.is_a_name, unsaid)),
        "unsaid numbers": sum(term.is_number for term in unsaid),
        "unsaid adjectives": sum(lexicon.kind(term.text) == "adj" for term in unsaid),
        "replaced": sum(overlap.is_replaced(term) for term in terms if said[term] < HALFWAY),
        "replaced by near words": sum(overlap.is_replaced(term) for term in overlap.missing if said[term] >= NEAR),
    }


def _of_what_is_added(loose: LooseOverlap) -> Signs:
    overlap, lexicon = loose.overlap, loose.overlap.lexicon
    extra, answer, back = overlap.extra, overlap.answer, overlap.wanted.back
    explained = {term: loose.explained(term) for term in extra}
    strange = [term for term in extra if explained[term] < HALFWAY]
    strangeness = [lexicon.rarity(term) * (1 - explained[term]) for term in extra]
    return {
        "own words": len(extra),
        "strange": len(strange),
        "strangest": max(strangeness, default=0),
        "share strange": sum(strangeness) / sum(map(lexicon.rarity, answer.terms)),
        "strange nouns": sum(lexicon.kind(term.text) == "n" for term in strange),
        "strange verbs": sum(lexicon.kind(term.text) == "v" for term in strange),
        "strange with rivals": sum(bool(lexicon.stand_ins.of(term.text).rivals) for term in strange),
        "unknown words": sum(not lexicon.is_a_word(term.text) for term in extra),
        "in another script": sum(has_cyrillic(term.text) != has_cyrillic(overlap.wanted.text) for term in extra),
        "short forms": sum(may_abbreviate(term, back, overlap.missing, lexicon) for term in extra),
        "own numbers": sum(term.is_number for term in extra),
        "borrowed": len(overlap.borrowed),
        "rivals": len(loose.rivals),
        "rivals of the back": sum(
            any(lexicon.stand_ins.are_rivals(term.text, other.text) for other in back.terms) for term in extra
        ),
        "own scopes": len(_SCOPES.intersection(answer.tokens).difference(back.tokens)),
    }


def _of_the_wording(loose: LooseOverlap) -> Signs:
    overlap, pairs = loose.overlap, loose.pairs
    reference, answer = overlap.reference, overlap.answer
    places = [(wanted.position, typed.position) for wanted, typed in pairs]
    wanted_text, typed_text = (" ".join(statement.tokens) for statement in (reference, answer))
    fault = order_fault(overlap.wanted.question_text, reference, answer, places) if pairs else None
    return {
        "tokens": len(answer.tokens),
        "length to the card's": len(answer.terms) / len(overlap.key),
        "own items": len({term.item for term in answer.terms}),
        "share verbatim": sum(wanted.text == typed.text for wanted, typed in pairs) / len(answer.terms),
        "alike as letters": fuzz.ratio(wanted_text, typed_text),
        "alike as words": fuzz.token_set_ratio(wanted_text, typed_text),
        "is in step": len(places) > 1 and len({position - at for position, at in places}) == 1,
        "turns": sum(at > next_at for (_, at), (_, next_at) in pairwise(places)),
        "order in doubt": fault is not None,
        "order swapped": fault is Finding.SWAPPED,
        "torn": sum(
            (a.item == b.item) != (x.item == y.item)
            for (a, x), (b, y) in combinations(pairs, 2)
            if answer.terms[-1].item
        ),
        "is negated": loose.is_negated,
        "may be a lack": may_stand_for_a_negation(overlap),
        "negations": answer.negations,
        "negations of the card": reference.negations,
        "negations moved": sum(wanted.negated != typed.negated for wanted, typed in pairs),
    }
