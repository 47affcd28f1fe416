"""A dictionary entry and its line of text. `docs/dictionary.md` describes the format."""

import re
from dataclasses import dataclass
from functools import lru_cache

from study.text import plain

PARTS_OF_SPEECH = ("n", "v", "adj", "adv", "prep", "conj", "pron", "det", "num", "interj", "phr")
REGISTERS = ("informal", "vulgar")
_FALSE_FRIEND = re.compile(r"not ([а-яё -]+) = (.+)")
_HINT = re.compile(r"\s*\([^)]*\)")
_SEPARATOR = re.compile(r"[,;](?![^(]*\))")


@dataclass(frozen=True, slots=True)
class Sense:
    pos: str
    translations: tuple[str, ...]  # the best one first


@dataclass(frozen=True, slots=True)
class Entry:
    headword: str
    band: int  # 1 for the commonest thousand words, 2 for the next, and so on
    senses: tuple[Sense, ...]
    example: str
    register: str = ""
    false_friends: tuple[tuple[str, str], ...] = ()  # the Russian trap, and its real English

    @property
    def translation(self) -> str:
        return self.senses[0].translations[0]

    def translation_of(self, form: str) -> str:
        """`booked` can only be the verb, though `book` is mostly a noun."""
        is_verb_form = form.lower().endswith(("ed", "ing")) and not self.headword.endswith(("ed", "ing"))
        verbs = [sense for sense in self.senses if sense.pos == "v"] if is_verb_form else []
        return (verbs or self.senses)[0].translations[0]


def parse_entry(line: str) -> Entry:
    """Raises ValueError for a line that is not in the format."""
    headword, pos, band, main, others, example, *rest = (field.strip() for field in line.split("|"))
    if pos not in PARTS_OF_SPEECH or not main or len(rest) > 1:
        raise ValueError(f"not an entry: {line}")
    senses = [Sense(pos, split_translations(main))]
    for other in filter(None, map(str.strip, others.split("/"))):
        first, _, remainder = other.partition(" ")
        own_pos, text = (first, remainder) if first in PARTS_OF_SPEECH else (pos, other)
        senses.append(Sense(own_pos, split_translations(text)))
    register, false_friends = "", []
    for mark in filter(None, map(str.strip, "".join(rest).split(";"))):
        if mark in REGISTERS:
            register = mark
        elif match := _FALSE_FRIEND.fullmatch(mark):
            false_friends.append((match[1], match[2]))
        else:
            raise ValueError(f"unknown mark {mark!r}: {line}")
    return Entry(headword, int(band), tuple(senses), example, register, tuple(false_friends))


def split_translations(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _SEPARATOR.split(text))))


@lru_cache(maxsize=8192)
def russian_key(translation: str) -> str:
    """A translation as it is compared: plain, and without its hint in brackets."""
    return plain(_HINT.sub("", translation))
