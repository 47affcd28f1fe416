"""Compiles the entry files into the SQLite index that look-ups read.

The wheel's build runs this too, so it needs nothing but the standard library.
"""

import os
import re
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from language.dictionary.associations import associate
from language.dictionary.entry import Entry, Meaning, parse_entry, russian_key
from language.dictionary.packs import packs_of
from language.english import american, lookup_key, phrase_inflections
from language.patterns import fixed_words
from language.tokens import tokens_of

HOME = Path(__file__).parent

_SCHEMA = """
CREATE TABLE entries (id INTEGER PRIMARY KEY, headword TEXT, line TEXT);
CREATE INDEX headwords ON entries (headword);
CREATE TABLE english (key TEXT, distance INTEGER, entry INTEGER, PRIMARY KEY (key, distance, entry)) WITHOUT ROWID;
CREATE TABLE russian (
    key TEXT, sense INTEGER, position INTEGER, entry INTEGER, PRIMARY KEY (key, sense, position, entry)
) WITHOUT ROWID;
CREATE TABLE beside (key TEXT PRIMARY KEY, others TEXT);
CREATE TABLE phrases (rarest_word TEXT, headword TEXT, pos TEXT, PRIMARY KEY (rarest_word, headword)) WITHOUT ROWID;
CREATE TABLE packs (
    name TEXT, place INTEGER, entry INTEGER, sense INTEGER, band INTEGER, PRIMARY KEY (name, place, entry)
) WITHOUT ROWID;
CREATE TABLE associations (term TEXT PRIMARY KEY, rarity REAL, numbers BLOB);
"""
MOST_SENSES = 40  # of one Russian word
_LISTED_BESIDE = f"""
CREATE TEMP TABLE senses (entry, sense, keys, PRIMARY KEY (entry, sense));
INSERT INTO senses SELECT entry, sense, group_concat(key, '|') FROM (SELECT DISTINCT entry, sense, key FROM russian)
GROUP BY entry, sense;
INSERT INTO beside SELECT key, group_concat(keys, '|')
FROM (SELECT *, row_number() OVER (PARTITION BY key ORDER BY sense, position, entry) AS place FROM russian)
JOIN senses USING (entry, sense) WHERE place <= {MOST_SENSES} GROUP BY key;
"""
HEADWORD, SPELLING, INFLECTION, RUN_TOGETHER = range(4)  # how far an English key is from its headword


def entry_files() -> list[Path]:
    return sorted((HOME / "entries").glob("*.txt"))


def entry_texts() -> Iterator[str]:
    """Each is a headword's line with the indented lines below it."""
    for file in entry_files():
        yield from filter(str.strip, re.split(r"\n(?=\S)", file.read_text(encoding="utf-8-sig")))


def ensure_index(folder: Path) -> Path:
    """The index of today's entries: the one that came with the package, or else one in `folder`."""
    name = f"index-{_fingerprint():08x}.db"
    if (HOME / name).exists():
        return HOME / name
    if not (folder / name).exists():
        folder.mkdir(parents=True, exist_ok=True)
        for outdated in folder.glob("index-*.db"):
            outdated.unlink(missing_ok=True)
        unfinished = folder / f"{name}.{os.getpid()}"
        unfinished.unlink(missing_ok=True)
        _build(unfinished)
        unfinished.replace(folder / name)
    return folder / name


def base_of(index: sqlite3.Connection, word: str) -> str:
    """The commonest word that this one is, or is a form of."""
    query = "SELECT headword FROM english JOIN entries ON id = entry WHERE key = ? AND distance < ? ORDER BY entry"
    row = index.execute(query, (word, RUN_TOGETHER)).fetchone() if word.isascii() else None
    return str(row[0]).lower() if row else word


def _fingerprint() -> int:
    checksum = 0
    code = [HOME.parent / name for name in ("english.py", "patterns.py", "tokens.py")]
    for source in (
        *entry_files(),
        *sorted(HOME.glob("*.txt")),
        Path(__file__),
        HOME / "associations.py",
        HOME / "packs.py",
        *code,
    ):
        checksum = zlib.crc32(source.read_bytes(), checksum)
    return checksum


def _build(path: Path) -> None:
    """Entries are parsed anew for each table: holding them all would double the process's memory."""
    with closing(sqlite3.connect(path)) as index, index:
        index.executescript(_SCHEMA)
        # Ids follow frequency, so that of two candidates the commoner comes first.
        texts = sorted(entry_texts(), key=lambda text: int(text.partition("\n")[0].split("|")[1]))
        phrases = []
        for entry_id, text in enumerate(texts):
            entry = parse_entry(text)
            index.execute("INSERT INTO entries VALUES (?, ?, ?)", (entry_id, entry.headword, text))
            english = ((key, distance, entry_id) for key, distance in _english_keys(entry))
            index.executemany("INSERT OR IGNORE INTO english VALUES (?, ?, ?)", english)
            index.executemany("INSERT OR IGNORE INTO russian VALUES (?, ?, ?, ?)", _russian_rows(entry, entry_id))
            packs = ((name, _place_in_pack(each), entry_id, each.rank, entry.band) for name, each in packs_of(entry))
            index.executemany("INSERT INTO packs VALUES (?, ?, ?, ?, ?)", packs)
            if len(tokens_of(entry.headword)) > 1:
                is_verb = any(sense.pos == "v" for sense in entry.senses)
                phrases.append((entry.headword, "v" if is_verb else entry.senses[0].pos))
        index.executescript(_LISTED_BESIDE)
        index.executemany("INSERT OR IGNORE INTO phrases VALUES (?, ?, ?)", _filed(phrases))
        associations = associate(map(parse_entry, texts), cache(partial(base_of, index)))
        rows = ((term, each.rarity, each.numbers.tobytes()) for term, each in associations)
        index.executemany("INSERT INTO associations VALUES (?, ?, ?)", rows)


def _english_keys(entry: Entry) -> Iterator[tuple[str, int]]:
    key = lookup_key(entry.headword)
    yield key, HEADWORD
    spellings = {key, american(key), lookup_key(entry.headword.removeprefix("be "))}
    for spelling in spellings:
        if spelling != key:
            yield spelling, SPELLING
        for form in phrase_inflections(spelling, (sense.pos for sense in entry.senses)):
            yield form, INFLECTION
    if "-" in entry.headword or key.count(" ") == 1:
        yield key.replace(" ", ""), RUN_TOGETHER


def _russian_rows(entry: Entry, entry_id: int) -> Iterator[tuple[str, int, int, int]]:
    for number, sense in enumerate(entry.senses):
        for position, translation in enumerate(sense.translations):
            yield russian_key(translation), number, position, entry_id


def _place_in_pack(meaning: Meaning) -> int:
    """Easier and commoner senses come first, and a word's main sense before its others."""
    return 2 * meaning.difficulty + meaning.entry.band + (3 if meaning.rank else 0)


def _filed(phrases: list[tuple[str, str]]) -> Iterator[tuple[str, str, str]]:
    """Each goes under its rarest word, so that a sentence brings up few of them."""
    times = Counter(word for headword, _ in phrases for word in fixed_words(headword))
    for headword, pos in phrases:
        if words := fixed_words(headword):
            yield min(words, key=times.__getitem__), headword, pos
