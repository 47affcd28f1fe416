"""Whether a text bears out what the model says of it."""

from collections.abc import Sequence

from language.cards.outline import read_outline
from language.terms import Lexicon, Term

LEAST_SHARE = 0.7  # of a claim's terms, allowing for some rewording


class Source:
    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._statements = [lexicon.statement(" ".join([each.text, *each.items])) for each in read_outline(text)[1]]

    def supports(self, claim: str, context: str = "", reach: int = 2) -> bool:
        """The claim's terms, and every number, must be in the statements that are most about the matter."""
        claimed, asked = self._lexicon.statement(claim), self._lexicon.statement(context)
        matter = asked.terms + claimed.terms
        nearest = sorted(self._statements, key=lambda each: -self._count(matter, each.terms))[:reach]
        if not nearest or not claimed.terms:
            return False
        # A number from the sentence next door is another fact.
        numbers = [term for term in claimed.terms if term.is_number]
        with_numbers = [term for each in (nearest[:1] if context else nearest) for term in each.terms]
        if self._count(numbers, with_numbers) < len(numbers):
            return False
        if bool(claimed.negations + asked.negations) != bool(nearest[0].negations) and not any(
            bool(claimed.negations) == bool(each.negations)
            and self._count(claimed.terms, each.terms) == len(claimed.terms)
            for each in nearest
        ):
            return False
        said = [term for each in nearest for term in each.terms]
        is_about_it = not asked.terms or self._count(asked.terms, said) > 0
        return is_about_it and self._count(claimed.terms, said) >= LEAST_SHARE * len(claimed.terms)

    def _count(self, terms: Sequence[Term], among: Sequence[Term]) -> int:
        return sum(any(self._lexicon.same(term, other) for other in among) for term in terms)
