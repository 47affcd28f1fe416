"""Short forms of several words."""

import re

from language.terms import EMPTY_WORDS, JOINERS, NEGATIONS, Lexicon, Statement, Term

_LONGEST_BLEND = 8  # letters, unless it ends in a whole word
_LONGEST_INITIALS = 4
_NEVER_SHORT_FORMS = EMPTY_WORDS | JOINERS | NEGATIONS | {"cant", "dont", "isnt", "wont"}


def abbreviates(short: Statement, long: Statement) -> bool:
    """`LIFO` by its initials, `ДНК` with a letter from inside a word too."""
    typed = [term.text for term in short.terms if term.text != "the"]
    if len(typed) != 1 or not 1 < len(typed[0]) < 7:
        return False
    letters = typed[0]
    if letters in long.tokens:
        return False
    for words in ([token for token in long.tokens if token not in JOINERS], [term.text for term in long.terms]):
        inner = "".join(
            f"{re.escape(word[0])}[{re.escape(word[1:])}]?" if len(word) > 8 else re.escape(word[0]) for word in words
        )
        if len(words) > 1 and letters.isalpha() and re.fullmatch(inner, letters):
            return True
    return False


def may_abbreviate(short: Term, back: Statement, missing: list[Term], lexicon: Lexicon) -> bool:
    """Too loose to pass: `ЦОГ` for `циклооксигеназа`, or `NPK` for a list of three that starts with nitrogen."""
    letters = short.text
    opens_alike = any(term.text[0] == letters[0] for term in missing)
    if len(letters) < 3:
        return opens_alike
    if len(letters) > _LONGEST_INITIALS or lexicon.is_a_word(letters):
        return False
    is_inside = any(re.match(".*".join(map(re.escape, letters)), term.text) for term in back.terms)
    return is_inside or (opens_alike and 0 <= len(missing) - len(letters) <= 1)


def is_blend(short: str, words: list[str]) -> bool:
    """Whether it is made of the starts of these words, where prepositions may be left out."""
    if min(len(words[0]), len(words[-1])) < 4 or short[0] != words[0][0] or short in _NEVER_SHORT_FORMS:
        return False
    if len(short) > _LONGEST_BLEND:  # `продналог`
        return (
            len(words) == 2
            and re.match(f"{_any_start_of(words[0])}(?<=...){re.escape(words[1][:5])}", short) is not None
        )
    return re.fullmatch("".join(map(_any_start_of, words)), short) is not None


def _any_start_of(word: str) -> str:
    starts = "|".join(re.escape(word[:length]) for length in range(1, 5))
    return f"(?:{starts})?" if len(word) < 4 else f"(?:{starts})"
