"""Another word with its translation, written on the same line as the first."""

import re

from study.text import word_set

_PREPOSITIONS = word_set("about at by for from in into of on to upon with")
# Compiled at their first use, which an import of cards never comes to.
_WORD = r"[A-Za-z][A-Za-z'’-]{0,30}(?: [A-Za-z][A-Za-z'’-]{0,30}){0,3}"
_SEPARATOR = r"(?: -+ ?|-+ | ?[–—=]+ ?|: )"
_MARK = r"(?:[/\\|≠↔+&•.,;]+|!=|<-?>|vs\.?)"
_BEFORE_A_PAIR = (
    rf"(?<=[а-яёА-ЯЁ)])(?P<mark> ?{_MARK} ?| )(?P<word>{_WORD}){_SEPARATOR}(?=[а-яёА-ЯЁ])(?![^()]{{0,200}}\))"
)
_IN_BRACKETS = rf" ?\((?:{_MARK} ?)?({_WORD}){_SEPARATOR}([а-яёА-ЯЁ][^()A-Za-z]{{0,200}})\)"
_ANY_PAIR = rf"[A-Za-z]{{2}}[.)\]]?{_SEPARATOR}|[а-яё]\W{{1,3}}[a-z]{{2,30}}-[а-яё]"


def split_pairs(word: str, translation: str) -> list[tuple[str, str]]:
    """Each word with its own translation, the given one first."""
    pairs, start = [], 0
    for found in re.finditer(_BEFORE_A_PAIR, translation):
        may_be_a_name = found["word"][0].isupper() and not word[:1].isupper()
        if found["mark"] != " " or not (may_be_a_name or _is_about(word, found["word"])):
            pairs.append((word, translation[start : found.start()]))
            word, start = found["word"], found.end()
    pairs.append((word, translation[start:]))
    return [pair for each in pairs for pair in _with_bracketed(*each)]


def may_hold_a_pair(translation: str) -> bool:
    return re.search(_ANY_PAIR, translation) is not None


def _with_bracketed(word: str, translation: str) -> list[tuple[str, str]]:
    found = re.search(_IN_BRACKETS, translation)
    if not found or not found.start() or _is_about(word, found[1]):
        return [(word, translation)]
    return [(word, translation[: found.start()] + translation[found.end() :]), (found[1], found[2])]


def _is_about(word: str, aside: str) -> bool:
    """`rely (on - на)` names its preposition, and `ride (a ride - …)` a use of it."""
    return aside.lower() in _PREPOSITIONS or f" {word.strip().lower()} " in f" {aside.lower()} "
