"""A dictionary entry and its lines of text. `docs/dictionary.md` describes the format."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import lru_cache

from language.english import irregular_verb
from study.text import plain, word_set

PARTS_OF_SPEECH = ("n", "v", "adj", "adv", "prep", "conj", "pron", "det", "num", "interj", "phr")
LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
LABELS = ("informal", "slang", "vulgar", "formal", "literary", "archaic", "British", "American")
THEMES = word_set(
    "travel food home family health body shopping clothes money business work mail it science school law politics "
    "nature animals weather city transport sport arts media feelings character relationships time ielts "
    "phrasal idiom discourse"
)
_LAST_BANDS = (0, 1, 3, 5, 8)  # of the levels up to C1
_REGULAR = "regular"  # `lie, lied`, though the other senses have `lay, lain`
_TRANSCRIPTION = re.compile(r"/[^/]+/")
_FALSE_FRIEND = re.compile(r"not ([а-яё -]+) = (.+)")
_PLAIN_RUSSIAN = re.compile("[а-я]+(?: [а-я]+)*")
_HINT = re.compile(r"\s*\([^)]*\)")
_SEPARATOR = re.compile(r"[,;](?![^(]*\))")


@dataclass(frozen=True, slots=True)
class Sense:
    pos: str
    translations: tuple[str, ...]  # the best one first
    example: str = ""
    example_in_russian: str = ""
    cues: tuple[str, ...] = ()  # words said around it; in `_ for`, the word itself stands at the `_`
    level: str = ""
    themes: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    transcription: str = ""
    is_regular: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    headword: str
    band: int  # 1 for the commonest thousand words, 2 for the next, and so on
    senses: tuple[Sense, ...] = field(hash=False)  # the commonest first
    false_friends: tuple[tuple[str, str], ...] = ()  # the Russian trap, and its real English

    @property
    def translation(self) -> str:
        return self.senses[0].translations[0]

    @property
    def example(self) -> str:
        return self.senses[0].example

    @property
    def meanings(self) -> list["Meaning"]:
        return [Meaning(self, sense) for sense in self.senses]


@dataclass(frozen=True, slots=True)
class Meaning:
    """One sense of one entry: what a card teaches."""

    entry: Entry
    sense: Sense

    @property
    def headword(self) -> str:
        return self.entry.headword

    @property
    def translation(self) -> str:
        return self.sense.translations[0]

    @property
    def rank(self) -> int:
        """0 for the entry's commonest sense."""
        return self.entry.senses.index(self.sense)

    @property
    def difficulty(self) -> int:
        """The place of its level in LEVELS. If it has none, the word's frequency stands in."""
        return LEVELS.index(self.sense.level) if self.sense.level else bisect_left(_LAST_BANDS, self.entry.band)

    @property
    def irregular_forms(self) -> tuple[str, ...]:
        """The past and the participle of an irregular verb, or of the one that a phrase begins with."""
        is_bent = self.sense.pos == "v" and not self.sense.is_regular
        return irregular_verb(self.headword.split()[0]) if is_bent else ()


def parse_entry(text: str) -> Entry:
    """Raises ValueError for text that is not in the format."""
    heading, *sense_lines = text.strip().splitlines()
    headword, band, *traps = _fields(heading)
    false_friends = [_FALSE_FRIEND.fullmatch(trap) for trap in traps]
    if not sense_lines or not all(false_friends):
        raise ValueError(f"not an entry: {heading}")
    senses = tuple(map(parse_sense, sense_lines))
    return Entry(headword, int(band), senses, tuple((trap[1], trap[2]) for trap in false_friends if trap))


def parse_sense(line: str) -> Sense:
    pos, translations, examples, cues, marks = _fields(line)
    if pos not in PARTS_OF_SPEECH or not translations:
        raise ValueError(f"not a sense: {line}")
    example, _, example_in_russian = examples.partition(" = ")
    return Sense(
        pos,
        split_translations(translations),
        example,
        example_in_russian,
        split_translations(cues),
        *_read_marks(marks),
    )


@lru_cache(maxsize=1024)
def _read_marks(text: str) -> tuple[str, tuple[str, ...], tuple[str, ...], str, bool]:
    """A sense's last five fields. Most senses share them with many others."""
    marks = text.split()
    transcriptions = list(filter(_TRANSCRIPTION.fullmatch, marks))
    if unknown := set(marks) - {*LEVELS, *THEMES, *LABELS, *transcriptions, _REGULAR}:
        raise ValueError(f"unknown marks {sorted(unknown)}: {text}")
    level = next((mark for mark in marks if mark in LEVELS), "")
    themes = tuple(mark for mark in marks if mark in THEMES)
    labels = tuple(mark for mark in marks if mark in LABELS)
    return level, themes, labels, "".join(transcriptions).strip("/"), _REGULAR in marks


def _fields(line: str) -> list[str]:
    return [text.strip() for text in line.split("|")]


def split_translations(text: str) -> tuple[str, ...]:
    parts = _SEPARATOR.split(text) if ")" in text or ";" in text else text.split(",")
    return tuple(filter(None, map(str.strip, parts)))


@lru_cache(maxsize=8192)
def russian_key(translation: str) -> str:
    """A translation as it is compared: plain, and without its hint in brackets."""
    return translation if _PLAIN_RUSSIAN.fullmatch(translation) else plain(_HINT.sub("", translation))
