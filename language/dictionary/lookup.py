"""Finding entries, from English or from Russian."""

import sqlite3
from functools import cached_property, lru_cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from language.dictionary.entry import Entry, Sense, parse_entry
from language.dictionary.index import INFLECTION
from language.english import derivation_bases, lookup_key, lookup_keys
from study.text import fold

_parse = lru_cache(maxsize=2048)(parse_entry)


def open_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False)


class Dictionary:
    def __init__(self, index: Path) -> None:
        self._index = open_read_only(index)

    def find(self, text: str) -> Entry | None:
        """The entry for a word as typed. A form with a meaning of its own wins over its base."""
        for key in lookup_keys(text):
            if entries := self._entries(key):
                return next((entry for entry in entries if entry.headword == fold(text)), entries[0])
        return None

    def bases_of(self, entry: Entry) -> list[Entry]:
        """Entries that this headword is also a form of: `glass` for `glasses`."""
        rows = self._index.execute(
            "SELECT line FROM english JOIN entries ON id = entry WHERE key = ? AND distance = ?",
            (lookup_key(entry.headword), INFLECTION),
        )
        return [base for base in (_parse(line) for (line,) in rows) if base != entry]

    def derived_from(self, word: str) -> Entry | None:
        return next(filter(None, map(self.find, derivation_bases(fold(word)))), None)

    def near_spellings(self, text: str, limit: int = 3) -> list[str]:
        typed = fold(text)
        slips = 1 if len(typed) < 5 else 2 if len(typed) < 11 else 3
        matches = process.extract(typed, self.headwords, scorer=OSA.distance, score_cutoff=slips, limit=30)
        # People rarely get the first letter wrong. After that, the commoner word is the likelier.
        ranked = sorted(matches, key=lambda match: (match[1], match[0][0] != typed[0], match[2]))
        return [word for word, distance, _ in ranked if distance <= ranked[0][1] + (len(typed) > 6)][:limit]

    def meaning(self, russian_key: str, limit: int = 40) -> list[tuple[Entry, Sense]]:
        """Senses with this translation: main senses first, then by its place in them, then by frequency."""
        rows = self._index.execute(
            """SELECT line, sense FROM russian JOIN entries ON id = entry WHERE key = ?
               ORDER BY sense, position, entry LIMIT ?""",
            (russian_key, limit),
        )
        return [(_parse(line), _parse(line).senses[sense]) for line, sense in rows]

    def _entries(self, key: str) -> list[Entry]:
        rows = self._index.execute(
            "SELECT line FROM english JOIN entries ON id = entry WHERE key = ? ORDER BY distance, entry", (key,)
        )
        return [_parse(line) for (line,) in rows]

    @cached_property
    def headwords(self) -> list[str]:
        return [headword for (headword,) in self._index.execute("SELECT headword FROM entries ORDER BY id")]
