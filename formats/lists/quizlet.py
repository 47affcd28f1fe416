"""The separators that a learner can choose for Quizlet's export."""

import re
from collections import Counter
from collections.abc import Iterator

from formats.rows import Row, Table

SAMPLE = 20_000  # characters
_MARK = re.compile(r"[#@$%~^|<]{1,3}[A-Z_]{3,20}[#@$%~^|>]{1,3}|[#@$%&*+=~^|/\\<>:;-]{2,9}|(?<= )[~@#^/>:](?= )|[~^§→]")
_NO_SEPARATORS = ("://", "**", "==", "</", "/>", "><", ">")
_USUAL = ("\t", ";", ",", " - ", "|")
_BLANK_LINE = r"(?<=\n)[ \t]*(?=\n)"
# Prose has a space after its commas.
_BETWEEN_SIDES = {mark: re.compile(mark + r"\S") for mark in (" - ", " – ", " — ", " = ", ",", ";")}
_PREFIX = r"(?i:\b(?:[^\W\d]|anti|co|ex|half|non|post|pre|re|self|semi|well)-)"
_BEFORE_A_HYPHEN = re.compile(rf"((?:{_PREFIX}|[^\t,;|:=–—-]){{1,200}}+)(?<! )-(?=[^\s-])")


def marks_in(text: str) -> list[str]:
    """The runs of symbols that come often enough to be separators."""
    times = Counter(mark for mark in _MARK.findall(text[:SAMPLE]) if mark not in _NO_SEPARATORS)
    return [mark for mark, count in times.most_common(4) if count > 1]


def run_on(text: str) -> Table | None:
    """Cards that end with a mark of their own, and not with their line."""
    sample, marks = text[:SAMPLE].strip(), [*marks_in(text), *_USUAL]
    endings = [(mark, re.escape(mark)) for mark in marks if mark != "\t"]
    for mark, between_cards in (*endings, (";", ";(?! )")):  # with a space, it may be inside a definition
        pieces = [piece.strip(" \n") for piece in re.split(between_cards, sample)]
        cards = pieces[:-1] if len(text) > SAMPLE or not pieces[-1] else pieces
        # A comma or a semicolon is just punctuation, unless it has no space after it or a line has two cards.
        is_tight = mark == ";" and re.search(r";\S", sample) and not re.match(r"[^,;\n]*, ", sample)
        is_meant = mark not in _USUAL or is_tight
        has_enough = len(pieces) > 2 or (is_tight and "\n" in sample)
        for between_sides in marks if has_enough and len(cards) > 1 else ():
            is_likely = is_meant or any(line.count(between_sides) > 1 for line in sample.split("\n"))
            if is_likely and all(_is_a_card(card, between_sides) for card in cards):
                return Table(list(_rows(text, between_cards, between_sides)), "")
    return None


def in_paragraphs(text: str) -> Table | None:
    """Cards with a blank line between them, some of whose definitions take several lines. A title may come first."""
    paragraphs = [each.strip().split("\n") for each in re.split(_BLANK_LINE, text[:SAMPLE]) if each.strip()]
    if len(text) > SAMPLE:
        paragraphs = paragraphs[:-1]
    has_a_title = bool(paragraphs) and len(paragraphs[0]) == 1 and _is_a_term(paragraphs[0][0])
    for between_sides, mark in _BETWEEN_SIDES.items():
        cards = paragraphs[1:] if has_a_title and not mark.search(paragraphs[0][0]) else paragraphs
        terms = [lines[0].partition(between_sides)[0] for lines in cards]
        are_cards = all(mark.match(lines[0], len(term)) for lines, term in zip(cards, terms, strict=True))
        further = [line for lines in cards for line in lines[1:]]
        wraps = sum(not mark.search(line) for line in further) > len(further) / 2
        if len(cards) > 1 and are_cards and wraps and all(map(_is_a_term, terms)) and "```" not in text:
            return Table(list(_rows(text, _BLANK_LINE, between_sides)), "")
    return None


def wrapped(text: str) -> Table | None:
    """Cards with nothing between them but a line break, whose definitions go on in small letters."""
    lines = text[:SAMPLE].strip().split("\n")
    for between_sides, mark in _BETWEEN_SIDES.items():
        terms = [line.partition(between_sides)[0] for line in lines if mark.search(line)]
        further = [line for line in lines if not mark.search(line)]
        are_cards = mark.search(lines[0]) and len(terms) > max(1, len(lines) / 4) and all(map(_is_a_term, terms))
        if are_cards and further and all(line[:1].islower() for line in further):
            return Table(list(_rows(text, rf"(?<=\n)(?=.*{mark.pattern})", between_sides)), "")
    return None


def hyphenated(text: str) -> Table | None:
    """Cards with a bare hyphen between their sides, which may as well be inside a word."""
    sample = text[:SAMPLE].strip()
    between_cards = ";" if "\n" not in sample else r"(?<=\n)"
    lines = [line.strip() for line in re.split(between_cards, sample) if line.strip()]
    terms = [found[1] for line in lines if (found := _BEFORE_A_HYPHEN.match(line)) and _is_a_term(found[1])]
    if len(set(terms)) < max(2, 0.7 * len(lines)) or not _BEFORE_A_HYPHEN.match(lines[0]):
        return None
    rows = _rows(text, between_cards, "\0")
    return Table([Row.of(row.line, _at_the_hyphen(row.text), row.text) for row in rows], "-")


def _at_the_hyphen(line: str) -> list[str]:
    found = _BEFORE_A_HYPHEN.match(line)
    return [found[1], line[found.end() :]] if found else [line]


def _is_a_term(text: str) -> bool:
    is_short = text.endswith("?") or (text.count(" ") < 8 and not text.endswith("."))
    return is_short and not re.search(r"^[#>|-]|\*\*|\[\[|\t", text)


def _is_a_card(text: str, separator: str) -> bool:
    term, _mark, definition = text.partition(separator)
    is_a_term = bool(term.strip()) and not any(mark in term.strip() for mark in ("\n", '"', "[["))
    if separator in (",", " - ") and "\t" in text:
        return False
    if separator == "," and not definition.startswith(" "):
        definition = definition.replace(", ", " ")
    return is_a_term and bool(definition.strip()) and separator not in definition


def _rows(text: str, between_cards: str, between_sides: str) -> Iterator[Row]:
    """`between_cards` is a pattern that takes no line break."""
    line = 1
    for card in re.split(between_cards, text):
        start = line + card[: len(card) - len(card.lstrip())].count("\n")
        row = Row.of(start, card.strip(" \n").split(between_sides, 1), card.strip())
        if row.cells:
            yield row
        line += card.count("\n")
