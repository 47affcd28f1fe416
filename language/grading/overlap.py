"""Which key terms of a card an answer has, and what it has besides."""

from itertools import groupby

from language.grading.pairing import Pairer
from language.grading.wanted import Wanted
from language.terms import NEGATIONS, Lexicon, Statement, Term
from study.text import fold, shorten

_LONGEST_LEFT_OUT = 120  # characters


class Overlap:
    def __init__(self, wanted: Wanted, answer: Statement, lexicon: Lexicon) -> None:
        self.wanted, self.reference, self.answer, self.lexicon = wanted, wanted.statement, answer, lexicon
        self.pairing = Pairer(lexicon).pair_off(self.reference, answer)
        self.key = [term for term in wanted.key if not self._is_said_once(term)] or wanted.key
        self.missing = [term for term in self.pairing.missing if term in self.key]
        self.found = [term for term in self.key if term not in self.missing]
        self.unpaired = [term for term in self.pairing.extra if not self.is_among(term, self.reference)]
        self.borrowed = [term for term in self.unpaired if self.is_asked(term)]
        own = [term for term in self.unpaired if term not in self.borrowed and not term.is_light]
        self.details = [term for term in own if self.is_among(term, wanted.back)]  # from beyond this reading
        self.extra = [term for term in own if term not in self.details]

    def is_among(self, term: Term, statement: Statement) -> bool:
        return self.lexicon.is_among(term, statement.terms)

    def is_asked(self, term: Term) -> bool:
        return self.is_among(term, self.wanted.question)

    def is_replaced(self, missing: Term) -> bool:
        """One of the answer's own words lies where this one should."""
        before = max((pair for pair in self.pairing.pairs if pair[0] < missing.position), default=None)
        after = min((pair for pair in self.pairing.pairs if pair[0] > missing.position), default=None)
        places = {before[1] + 1 if before else None, after[1] - 1 if after else None}
        return any(term.position in places for term in self.extra)

    @property
    def changes_one_word(self) -> bool:
        """It follows the reference term for term, but for one that is no mere frame."""
        pairs, unmatched = self.pairing.pairs, (*self.pairing.missing, *self.pairing.extra)
        is_in_step = len(pairs) > 2 and all(position == at for position, at in pairs)
        has_one_changed = len(unmatched) == 2 and unmatched[0].position == unmatched[1].position
        return is_in_step and has_one_changed and not any(term.is_light for term in unmatched)

    def left_out(self) -> str:
        """The missing words as the card writes them, with the small words between neighbours."""
        missing, found = ({term.text for term in terms} for terms in (self.missing, self.found))

        def has_any(word: str, texts: set[str]) -> bool:
            return any(term.text in texts for term in self.lexicon.statement(word).terms)

        phrases = []
        for said, group in groupby(self.wanted.text.split(), lambda w: has_any(w, found) and not has_any(w, missing)):
            run = list(group)
            places = [at for at, word in enumerate(run) if has_any(word, missing)]
            if places and not said:
                start = places[0] - 1 if places[0] and fold(run[places[0] - 1]) in NEGATIONS else places[0]
                phrases.append(" ".join(run[start : places[-1] + 1]).strip(".,;:"))
        return shorten("; ".join(phrases), _LONGEST_LEFT_OUT)

    def _is_said_once(self, term: Term) -> bool:
        """The reference has it twice in one item, and the answer once."""
        twins = [other for other in self.reference.terms if self.lexicon.same(term, other)]
        is_in_one_item = len({twin.item for twin in twins}) == 1
        is_spare = term in self.pairing.missing and not term.marker and not any(twin.is_number for twin in twins)
        return is_in_one_item and is_spare and self.is_among(term, self.answer)


def is_a_figure(term: Term) -> bool:
    """`one` is mostly no count: `one of several`, `one for each`."""
    return term.is_number and term.text != "1"
