"""One answer beside one wording of the reference."""

import re
from collections import Counter
from itertools import groupby

from language.grading.abbreviations import abbreviates
from language.grading.pairing import Pairer, has_a_negative_prefix
from language.grading.wanted import LONGEST_NAME, OR, Wanted
from language.grading.word_order import order_fault
from language.terms import EMPTY_WORDS, JOINERS, NEGATIONS, Lexicon, Statement, Term
from study.judgement import Finding, Judgement
from study.text import fold, has_cyrillic, shorten, word_set

_YES = word_set("yes yeah yep yup sure true да ага верно конечно")
_NO = word_set("no nope nah false нет неа неверно")
_CONTRASTS = re.compile(r"differ|\bor\b|than|отлич|\bили\b")
_NEGATIVE_QUESTION = re.compile(r"against|prevent|forbid|prohibit|\bban|запрещ|защищает от|исключа")
_ENOUGH = 3 / 4  # of the key terms
_ENOUGH_OF_A_DEFINITION = 0.3  # if the answer has no words of its own
_OPENING = 3  # key terms
_LONGEST_LEFT_OUT = 120  # characters


class Comparison:
    def __init__(self, wanted: Wanted, answer: Statement, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._matcher = matcher = Pairer(lexicon)
        self._wanted, self._question, self._reference, self._answer = wanted, wanted.question, wanted.statement, answer
        self._pairing = matcher.pair_off(self._reference, self._answer)
        self._key = [term for term in wanted.key if not self._is_said_once(term)] or wanted.key
        self._missing = [term for term in self._pairing.missing if term in self._key]
        self._found = [term for term in self._key if term not in self._missing]
        unpaired = [term for term in self._pairing.extra if not matcher.is_among(term, self._reference)]
        self._borrowed = [term for term in unpaired if matcher.is_among(term, self._question)]
        own = [term for term in unpaired if term not in self._borrowed and not term.is_light]
        self._details = [term for term in own if matcher.is_among(term, wanted.back)]
        self._extra = [term for term in own if term not in self._details]

    def judgement(self) -> Judgement:
        finding = self._finding()
        return Judgement(finding, left_out=self._left_out() if finding is Finding.INCOMPLETE else "")

    def _finding(self) -> Finding:
        reference, answer = self._reference, self._answer
        if not (reference.terms or reference.negations) or not answer.tokens:
            return Finding.UNCLEAR
        if finding := self._yes_or_no():
            return finding
        if (abbreviates(answer, reference) or abbreviates(reference, answer)) and not self._only_echoes():
            return Finding.COMPLETE if answer.negations == reference.negations else Finding.NEGATED
        if finding := self._number_fault() or self._opposite_fault():
            return finding
        if not self._found:
            return self._with_nothing_found()
        if self._missing and not self._is_core_there():
            return self._with_part_found()
        return self._negation_fault() or self._choice_fault() or self._order_fault() or self._with_all_found()

    # What the reference asks for

    def _only_echoes(self) -> bool:
        return all(self._matcher.is_among(term, self._question) for term in self._answer.terms)

    def _is_said_once(self, term: Term) -> bool:
        """The reference has it twice in one item, and the answer once."""
        twins = [other for other in self._reference.terms if self._lexicon.same(term, other)]
        is_in_one_item = len({twin.item for twin in twins}) == 1
        is_spare = term in self._pairing.missing and not term.marker and not term.is_number
        return is_in_one_item and is_spare and self._matcher.is_among(term, self._answer)

    def _is_core_there(self) -> bool:
        """What is missing is detail, and nothing stands in its place."""
        wanted, found = self._wanted, len(self._found)
        if any(self._stand_ins(term) for term in self._missing):
            return False
        missing = [term for term in self._missing if self._extra or not wanted.goes_without_saying(term, self._found)]
        if not missing:
            return True
        if self._pairing.synonyms >= found > 1 or wanted.is_a_list or not all(map(self._may_be_detail, missing)):
            return False
        if wanted.is_a_definition and not self._extra and self._spans_the_definition():
            return found >= _ENOUGH_OF_A_DEFINITION * len(self._key) and (found > 2 or wanted.has_a_long_back)
        if {term.item for term in self._found} != {term.item for term in self._key}:
            return False
        if found >= _ENOUGH * (found + len(missing)):
            return True
        # A description comes to its point at the end.
        is_bare_point = not self._extra and not wanted.is_a_term and wanted.is_an_attribute(missing[0], self._found)
        return (
            not wanted.is_a_compound
            and self._key[-1] not in missing
            and found >= max(1 if is_bare_point else 2, len(missing))
        )

    def _spans_the_definition(self) -> bool:
        """Its opening words say what sort of thing it is, and the later ones which. It takes some of both."""
        first, last = self._key.index(self._found[0]), self._key.index(self._found[-1])
        return first < last and first <= _OPENING and last >= min(_OPENING, len(self._key) // 2)

    def _may_be_detail(self, term: Term) -> bool:
        wanted, lexicon = self._wanted, self._lexicon
        is_an_attribute = wanted.is_an_attribute(term, self._found)
        if wanted.is_a_name(term) and not is_an_attribute:
            return False
        if wanted.is_a_long_definition:
            return self._key.index(term) > self._key.index(self._found[-1]) or not (term.negated or _is_a_figure(term))
        is_near = self._key.index(term) >= self._key.index(self._found[0]) - 1
        is_an_epithet = is_an_attribute and lexicon.kind(term.text) == "adj" and len(self._found) > 1
        is_an_epithet &= not term.text.endswith(("er", "est"))
        is_one_side = (lexicon.has_opposite(term) or bool(term.marker)) and is_near and not is_an_epithet
        return term.text.isalpha() and not (term.negated or is_one_side or wanted.is_a_conjunct(term))

    def _stand_ins(self, missing: Term) -> list[Term]:
        """The answer's own words that lie where this one should."""
        position = self._reference.terms.index(missing)
        before = max((pair for pair in self._pairing.pairs if pair[0] < position), default=None)
        after = min((pair for pair in self._pairing.pairs if pair[0] > position), default=None)
        places = {before[1] + 1 if before else None, after[1] - 1 if after else None}
        return [term for at, term in enumerate(self._answer.terms) if at in places and term in self._extra]

    # Sure faults

    def _yes_or_no(self) -> Finding | None:
        reference, answer, pairing = self._reference, self._answer, self._pairing
        stands_alone = reference.tokens[1:2] in ((), (",",), ("it",), ("they",), ("не",))
        if not stands_alone or reference.tokens[0] not in _YES | _NO:
            return None
        is_yes = reference.tokens[0] in _YES
        if answer.tokens[0] in _YES | _NO:
            says_yes = answer.tokens[0] in _YES and answer.tokens[1:2] not in (("not",), ("нет",), ("не",))
            return Finding.COMPLETE if says_yes == is_yes else Finding.NEGATED
        if all(self._matcher.is_among(term, self._question) or term.text in EMPTY_WORDS for term in answer.terms):
            # The question said back, with or without its `not`.
            return Finding.COMPLETE if (answer.negations == 0) == is_yes else Finding.NEGATED
        in_the_reason = reference.negations if is_yes else reference.negations - 1
        agrees = (in_the_reason + answer.negations + pairing.flips) % 2 == 0
        return Finding.COMPLETE if agrees and self._found and not pairing.extra else Finding.UNCLEAR

    def _number_fault(self) -> Finding | None:
        wanted = [term for term in self._missing if term.is_number]
        given = [term for term in self._extra if term.is_number]
        if not wanted or not given:
            return None
        # With other words, it may be the same amount in another unit: `23 pairs`.
        is_one_amount = self._key[0].is_number and len(self._key) <= 2 and len(self._key[0].text) < 4
        is_reworded = len(self._extra) > len(given) and (is_one_amount or len(self._extra) != len(self._missing))
        return Finding.UNCLEAR if is_reworded else Finding.WRONG_NUMBER

    def _opposite_fault(self) -> Finding | None:
        """`lowers` where the reference says `raises`."""
        given = [term for term in self._pairing.extra if not self._matcher.is_among(term, self._reference)]
        if not any(self._lexicon.opposed(typed, wanted) for typed in given for wanted in self._pairing.missing):
            return None
        places = [at for _, at in self._pairing.pairs]
        # With a `not`, or with the roles turned round as well, an opposite says the same.
        is_plain = self._answer.negations == self._reference.negations and places == sorted(places)
        keeps_the_rest = len(self._missing) <= max(1, len(self._found)) and len(self._extra) <= len(self._missing)
        keeps_the_rest |= len(self._found) > 1 and len(self._extra) == 1
        has_its_subject = not self._borrowed or len(self._answer.terms) == 1
        return Finding.NEGATED if is_plain and keeps_the_rest and has_its_subject else Finding.UNCLEAR

    def _negation_fault(self) -> Finding | None:
        reference, answer, pairing = self._reference, self._answer, self._pairing
        left_out = sum(term.negated for term in self._missing)
        if self._negations_said() + pairing.flips != reference.negations - left_out:
            may_agree = self._extra or self._missing or _NEGATIVE_QUESTION.search(self._wanted.question_text)
            return Finding.UNCLEAR if may_agree else Finding.NEGATED
        is_moved = any(reference.terms[i].negated != answer.terms[at].negated for i, at in pairing.pairs)
        return Finding.UNCLEAR if is_moved and not pairing.flips else None

    def _negations_said(self) -> int:
        """Less those of a clause that only adds something, as in `a copy, not the original`."""
        last = max(at for _, at in self._pairing.pairs)
        later = [term for term in self._answer.terms[last + 1 :] if term.negated]
        apart = [term for term in later if term.item > self._answer.terms[last].item and term in self._pairing.extra]
        return self._answer.negations - len(apart)

    def _choice_fault(self) -> Finding | None:
        """The question names two things, and the answer speaks of the other one."""
        is_a_choice = all(self._matcher.is_among(term, self._question) for term in self._reference.terms)
        replaces = any(self._matcher.is_among(term, self._question) for term in self._pairing.missing)
        if not self._borrowed or not _CONTRASTS.search(self._wanted.question_text):
            return None
        if replaces:
            return Finding.UNCLEAR if self._extra else Finding.SWAPPED
        return Finding.UNCLEAR if is_a_choice or " or " in self._wanted.question_text else None

    def _order_fault(self) -> Finding | None:
        fault = order_fault(self._wanted.question_text, self._reference, self._answer, self._pairing.pairs)
        return Finding.UNCLEAR if fault and len(self._extra) > 1 else fault

    # How much is there

    def _with_all_found(self) -> Finding:
        """It is right, unless what it says besides may be a second guess."""
        paired_items = {self._answer.terms[at].item for _, at in self._pairing.pairs}
        added = [term for term in self._extra if term.item not in paired_items]
        offers_another = not OR.isdisjoint(self._answer.tokens) and OR.isdisjoint(self._reference.tokens)
        # A word or two beside a term may be another term. More than that explains it.
        adds_a_term = any(size < LONGEST_NAME for size in Counter(term.item for term in added).values())
        has_one_word_items = len({term.item for term in self._key}) == len(self._key) > 1
        is_one_word = len(self._key) == 1
        doubts = (
            any(map(_is_a_figure, self._extra))
            and (is_one_word or any(term.is_number for term in self._wanted.back.terms)),
            added and offers_another,
            adds_a_term and (is_one_word or self._wanted.is_a_term or self._wanted.is_a_list),
            len(self._extra) == 1 and has_one_word_items,
            is_one_word and len(self._extra) > 1 and self._pairing.synonyms,
            self._wanted.is_a_compound and any(map(self._stand_ins, self._pairing.missing[:1])) and is_one_word,
            len(self._extra) > 4 * len(self._key) + 2,
            any(self._lexicon.opposed(typed, wanted) for typed in self._extra for wanted in self._key),
        )
        return Finding.UNCLEAR if any(doubts) else Finding.COMPLETE

    def _with_part_found(self) -> Finding:
        pairing = self._pairing
        is_negated = (self._reference.negations + self._answer.negations + pairing.flips) % 2 == 1
        if not self._extra:
            if is_negated and NEGATIONS.isdisjoint(self._reference.tokens):
                return Finding.UNCLEAR if any(map(has_a_negative_prefix, self._missing)) else Finding.NEGATED
            if fault := self._order_fault():
                return Finding.UNCLEAR if any(map(self._lexicon.has_opposite, self._missing)) else fault
            if self._wanted.is_a_definition and not self._wanted.is_a_list and self._spans_the_definition():
                return Finding.UNCLEAR  # too little to be sure of, and it may be just the core
            if not OR.isdisjoint(self._reference.tokens):
                return Finding.UNCLEAR  # one of the alternatives may do
            is_reworded = any(term.is_light for term in pairing.extra) and not self._wanted.is_a_list
            return Finding.UNCLEAR if is_reworded and len(self._missing) == 1 else Finding.INCOMPLETE
        if self._may_be_reworded() or is_negated:
            return Finding.UNCLEAR
        # One name or thing changed in the reference's own wording is a different claim, not a paraphrase.
        keeps_wording = len({position - at for position, at in pairing.pairs}) == 1 and not pairing.synonyms
        if keeps_wording and len(self._missing) == 1 == len(self._extra) and not self._wanted.is_a_list:
            (wanted,), (typed,) = self._missing, self._extra
            is_a_unit = wanted.after_number or wanted.is_number  # it has many names
            is_exact = self._wanted.is_a_term or self._wanted.is_a_name(wanted) or len(self._found) > 2
            if self._wanted.is_a_head(wanted):
                return Finding.UNCLEAR
            if not is_a_unit and len(typed.text) > 2 and is_exact:
                return Finding.DIFFERENT
        return Finding.UNCLEAR

    def _with_nothing_found(self) -> Finding:
        answer = self._answer
        if self._may_be_reworded() or answer.negations > self._reference.negations:
            return Finding.UNCLEAR
        says_nothing_new = not self._extra and all(term in self._borrowed for term in self._pairing.extra)
        if says_nothing_new and not (self._wanted.is_open and self._pairing.pairs):
            return Finding.DIFFERENT  # only words of the question
        if self._wanted.is_open:
            return Finding.UNCLEAR
        if not self._wanted.is_a_term:
            is_a_thing = len(answer.terms) == 1 and self._lexicon.kind(answer.terms[0].text) in ("n", "")
            return Finding.DIFFERENT if is_a_thing else Finding.UNCLEAR
        # A name is wrong if it is another name. A whole clause in its place may be a description of it.
        is_a_clause = len(answer.tokens) - len(answer.terms) > 2 and JOINERS.isdisjoint(answer.tokens)
        most_terms = len(self._key) if self._wanted.is_a_list else LONGEST_NAME - 1
        return Finding.UNCLEAR if is_a_clause or len(answer.terms) > most_terms + 1 else Finding.DIFFERENT

    def _may_be_reworded(self) -> bool:
        """Another script or a formula may be the same thing, and so may a word that is near in look or meaning."""
        if self._details:
            return True
        for typed in self._pairing.extra:
            is_a_formula = not typed.text.isalpha() and not typed.is_number
            is_initials = len(typed.text) < 3 and any(term.text[0] == typed.text[0] for term in self._missing)
            if is_a_formula or is_initials or has_cyrillic(typed.text) != has_cyrillic(self._wanted.text):
                return True
            if typed not in self._borrowed and any(self._matcher.resembles(typed, term) for term in self._missing):
                return True
        return False

    def _left_out(self) -> str:
        """The missing words as the card writes them, with the small words between neighbours."""
        missing = {term.text for term in self._missing}
        words = self._wanted.text.split()

        def is_said(word: str) -> bool:
            texts = {term.text for term in self._lexicon.statement(word).terms}
            return texts.isdisjoint(missing) and any(term.text in texts for term in self._found)

        phrases = []
        for said, group in groupby(words, is_said):
            run = list(group)
            places = [at for at, word in enumerate(run) if self._has_any(word, missing)]
            if places and not said:
                start = places[0] - 1 if places[0] and fold(run[places[0] - 1]) in NEGATIONS else places[0]
                phrases.append(" ".join(run[start : places[-1] + 1]).strip(".,;:"))
        return shorten("; ".join(phrases), _LONGEST_LEFT_OUT)

    def _has_any(self, word: str, texts: set[str]) -> bool:
        return any(term.text in texts for term in self._lexicon.statement(word).terms)


def _is_a_figure(term: Term) -> bool:
    """`one` is mostly no count: `one of several`, `one for each`."""
    return term.is_number and term.text != "1"
