"""The one way in which typed text is compared."""

import re
import unicodedata

_APOSTROPHES = re.compile("[’‘`´ʼ]")
_ALREADY_BARE = re.compile("[\\s -_a-~А-я]*")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_UNSEEN = re.compile("[\u0300\u0301\u00ad\u200b-\u200f\u2060\ufeff]")


def fold(text: str) -> str:
    """Drop what never matters: case, ё, stress marks, odd spaces and apostrophes. `й` stays."""
    return keep_case(text).casefold()


def keep_case(text: str) -> str:
    """Folded in all but its letter case."""
    if _ALREADY_BARE.fullmatch(text):
        return " ".join(text.split())
    bare = _UNSEEN.sub("", unicodedata.normalize("NFD", _APOSTROPHES.sub("'", text)))
    return " ".join(unicodedata.normalize("NFC", bare).replace("ё", "е").replace("Ё", "Е").split())


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def plain(text: str) -> str:
    """Folded, and without punctuation."""
    return " ".join(words_of(text))


def has_cyrillic(text: str) -> bool:
    return re.search("[а-яё]", text, re.IGNORECASE) is not None


def has_latin(text: str) -> bool:
    return re.search("[A-Za-z]", text) is not None


def shorten(text: str, limit: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def quoted(text: str) -> str:
    return f"«{shorten(text, 50)}»"


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
