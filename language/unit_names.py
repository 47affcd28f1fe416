"""Which unit a learner means: `chapter 3`, `Cells in Biology`, `генетику`."""

import re
from collections.abc import Callable

from language.terms import Lexicon
from study.text import fold
from study.units import UNIT_WORD, Syllabus, Unit, unit_key

_OF_DECK = re.compile(r"(?i) (?:in|of|from|в|из|по) ")


def unit_and_deck_names(text: str) -> list[tuple[str, str]]:
    """Each way to read it as a unit of a deck, and last as a deck alone."""
    return [*((text[: at.start()], text[at.end() :]) for at in _OF_DECK.finditer(text)), ("", text)]


def unit_named(syllabus: Syllabus, text: str, lexicon: Lexicon) -> Unit | None:
    bare = re.sub(rf"\b(?:the|for|reading|читать|по)\b|\b{UNIT_WORD}|[#№:]", " ", fold(text)).strip()
    if not bare:
        return syllabus.current
    terms = lexicon.statement(bare).terms
    numbers = {int(root) for root in terms[0].roots if root.isdecimal()} if len(terms) == 1 else set()
    typed, whole = unit_key(re.sub(rf"^(?:the )?{UNIT_WORD} ", "", fold(text))), unit_key(text)
    own_numbers = syllabus.numbers()

    def has_its_words(unit: Unit) -> bool:
        """In any form: `закончил генетику`."""
        return all(lexicon.is_among(term, lexicon.statement(unit.name).terms) for term in terms)

    tests: list[Callable[[Unit], bool]] = [
        lambda unit: own_numbers[unit.id] in numbers,
        lambda unit: unit.key in (typed, whole),
        lambda unit: len(typed) > 2 and f" {typed}" in f" {unit.key}",
        lambda unit: bool(terms) and not numbers and has_its_words(unit),
    ]
    for fits in tests:
        found = list(filter(fits, syllabus.units))
        if len(found) == 1:
            return found[0]
    return None
