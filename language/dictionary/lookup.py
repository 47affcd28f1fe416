"""Finding entries, from English or from Russian."""

import sqlite3
from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from language.dictionary.associations import Associates
from language.dictionary.entry import Entry, Meaning, Sense, parse_entry
from language.dictionary.index import INFLECTION, MOST_SENSES, RUN_TOGETHER, base_of
from language.english import (
    ARTICLES,
    PLACEHOLDERS,
    POSSESSIVES,
    american,
    derivation_bases,
    forms_of,
    lookup_key,
    lookup_keys,
)
from language.patterns import DETERMINERS, FUNCTION_WORDS, PRONOUNS, Form, Match, fixed_words, matches, phrase_pattern
from language.tokens import AUXILIARIES, OBJECTS, PREPOSITIONS, SUBJECTS, tokens_of
from study.text import fold, plain, words_of

_LONGEST_PHRASE = 16  # tokens
_NAMES_A_PART_OF_SPEECH = {"to": "v", "a": "n", "an": "n", "the": "n"}
_BEFORE_A_PHRASE = SUBJECTS | AUXILIARIES | {"to"}
_CONTRACTED = {"'s": {"be", "is"}, "is": {"'s"}, "'d": {"would"}, "would": {"'d"}}
_INSIDE_A_PHRASE = PRONOUNS | DETERMINERS | {"'s", ",", "one"}

_parse = lru_cache(maxsize=2048)(parse_entry)


def open_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False)


def named_part_of_speech(text: str) -> tuple[str, str]:
    """`to book` is `book` as a verb, and `a raise` a noun. Other text comes back whole."""
    first, _, rest = text.strip().partition(" ")
    begins_a_noun = rest.lower().partition(" ")[0] in DETERMINERS  # `to the left`
    pos = _NAMES_A_PART_OF_SPEECH.get(first.lower(), "") if rest and not begins_a_noun else ""
    return (rest.strip(), pos) if pos else (text, "")


class Dictionary:
    def __init__(self, index: Path) -> None:
        self._index = open_read_only(index)
        self.form = lru_cache(maxsize=8192)(self._form)
        self.spelled = lru_cache(maxsize=2048)(self._spelled)
        self.associates = lru_cache(maxsize=8192)(self._associates)
        self._phrases_under = lru_cache(maxsize=8192)(self._read_phrases_under)

    def find(self, text: str) -> Entry | None:
        """The entry for a word as typed. A headword finds its own entry, even if it is also a form of another."""
        return next(iter(self.readings(text)), None)

    def readings(self, text: str) -> list[Entry]:
        """Every entry that the text can stand for, the most literal first. No word that matters is dropped."""
        if entries := self.spelled(text):
            return list(entries)
        rest, pos = named_part_of_speech(text)
        named = (
            [entry for entry in self.spelled(rest) if any(sense.pos == pos for sense in entry.senses)] if pos else []
        )
        phrase = rest if pos == "v" else text
        return (
            named
            or self._spelled_without_placeholders(phrase)
            or self._whole_phrases(text)
            or self._around_an_object(phrase)
        )

    def phrases_in(self, forms: Sequence[Form]) -> Iterator[tuple[Entry, Match]]:
        """Every phrase whose words stand in this order. They may overlap."""
        present = {lemma for form in forms for lemma in form.lemmas}
        for place, form in enumerate(forms):
            for headword, pos, words in (each for lemma in sorted(form.lemmas) for each in self._phrases_under(lemma)):
                if present.issuperset(words) and (
                    match := next(matches(phrase_pattern(headword, pos), forms, place), None)
                ):
                    yield self._entry(headword), match

    def bases_of(self, entry: Entry) -> list[Entry]:
        """Entries that this headword is also a form of: `glass` for `glasses`."""
        rows = self._index.execute(
            "SELECT line FROM english JOIN entries ON id = entry WHERE key = ? AND distance = ?",
            (lookup_key(entry.headword), INFLECTION),
        )
        bases = [base for base in (_parse(line) for (line,) in rows) if base != entry]
        return [base for base in bases if " " in base.headword or senses_bent_to(entry, base)]

    def derived_from(self, word: str) -> Entry | None:
        return next(filter(None, map(self.find, derivation_bases(fold(word)))), None)

    def near_spellings(self, text: str, limit: int = 3) -> list[str]:
        typed = fold(text)
        slips = 1 if len(typed) < 5 else 2 if len(typed) < 11 else 3
        matches = process.extract(
            typed, self.headwords, scorer=OSA.distance, processor=str.lower, score_cutoff=slips, limit=30
        )
        # People rarely get the first letter wrong. After that, the commoner word is the likelier.
        ranked = sorted(matches, key=lambda match: (match[1], match[0][0].lower() != typed[:1], match[2]))
        return [word for word, distance, _ in ranked if distance <= ranked[0][1] + (len(typed) > 6)][:limit]

    def meaning(self, russian_key: str, limit: int = MOST_SENSES) -> list[tuple[Entry, Sense]]:
        """Senses with this translation: main senses first, then by its place in them, then by frequency."""
        rows = self._index.execute(
            """SELECT line, sense FROM russian JOIN entries ON id = entry WHERE key = ?
               ORDER BY sense, position, entry LIMIT ?""",
            (russian_key, limit),
        )
        return [(_parse(line), _parse(line).senses[sense]) for line, sense in rows]

    def keys_beside(self, russian_key: str) -> list[str]:
        """The Russian keys of each sense that has this one."""
        row = self._index.execute("SELECT others FROM beside WHERE key = ?", (russian_key,)).fetchone()
        return str(row[0]).split("|") if row else []

    def in_pack(self, name: str, first_band: int = 1) -> Iterator[Meaning]:
        """The most useful first. Within a band, those that the dictionary's own sentences use more come first."""
        rows = self._index.execute(
            """SELECT line, sense FROM packs JOIN entries ON id = entry LEFT JOIN associations ON term = headword
               WHERE name = ? AND band >= ? ORDER BY place, rarity NULLS LAST, entry""",
            (name, first_band),
        )
        return (_parse(line).meanings[sense] for line, sense in rows)

    def pack_size(self, name: str) -> int:
        return int(self._index.execute("SELECT count(*) FROM packs WHERE name = ?", (name,)).fetchone()[0])

    def with_example_of(self, stem: str, limit: int) -> list[Entry]:
        """Entries with a word that begins so in an example, the commonest first. It reads the whole index."""
        rows = self._index.execute("SELECT line FROM entries WHERE instr(line, ?) ORDER BY id", (f" {stem}",))
        entries = (parse_entry(line) for (line,) in rows)
        return list(islice((each for each in entries if any(f" {stem}" in s.example for s in each.senses)), limit))

    @cached_property
    def headwords(self) -> list[str]:
        return [headword for (headword,) in self._index.execute("SELECT headword FROM entries ORDER BY id")]

    def _spelled(self, text: str) -> list[Entry]:
        """The entries with this headword, in any form, spelling or case."""
        entries = [entry for key in lookup_keys(text) for entry in self._entries(key) if _has_room_for(text, entry)]
        typed = text.strip().replace("’", "'")

        def distance(entry: Entry) -> tuple[bool, ...]:
            return entry.headword != typed, entry.headword != fold(typed), plain(entry.headword) != plain(typed)

        return sorted({entry.headword: entry for entry in entries}.values(), key=distance)

    def _spelled_without_placeholders(self, text: str) -> list[Entry]:
        """`blame sb`, or `be under the weather`."""
        words = [word for word in words_of(text) if word not in PLACEHOLDERS]
        if words[:1] == ["be"] and len(words) > 2:
            return self.spelled(" ".join(words[1:]))
        entries = self.spelled(" ".join(words)) if words_of(text)[:1] == words[:1] else []
        return [entry for entry in entries if any(sense.pos in ("v", "prep") for sense in entry.senses)]

    def _around_an_object(self, text: str) -> list[Entry]:
        """`accused him of` is `accuse of`, whose example has an object there too."""
        words = words_of(text)
        if len(words) != 3 or words[1] not in OBJECTS or words[2] not in PREPOSITIONS:
            return []
        verb, _object, preposition = words
        return [entry for entry in self.spelled(f"{verb} {preposition}") if _has_an_object_inside(entry)]

    def _whole_phrases(self, text: str) -> list[Entry]:
        """Phrases that the text has nothing besides, but for pronouns and the like. The longest comes first."""
        keys = [token.key for token in tokens_of(text.replace("/", " ").strip(" .!?"))]
        if len(keys) > _LONGEST_PHRASE:
            return []
        forms = list(map(self.form, keys))
        found = [(entry, match) for entry, match in self.phrases_in(forms) if _is_whole(keys, entry, match)]
        longest = max((len(match.places) for _, match in found), default=0)
        return list(dict.fromkeys(entry for entry, match in found if len(match.places) == longest))

    def _form(self, key: str) -> Form:
        spelling = american(key) if key.isalpha() else key
        rows = self._index.execute(
            "SELECT headword FROM english JOIN entries ON id = entry WHERE key IN (?, ?) AND distance < ?",
            (key, spelling, RUN_TOGETHER),
        )
        lemmas = {american(headword.lower()) for (headword,) in rows} | _CONTRACTED.get(key, set())
        return Form(spelling, frozenset({spelling, *lemmas}))

    def _associates(self, word: str) -> Associates | None:
        query = "SELECT rarity, numbers FROM associations WHERE term = ?"
        row = self._index.execute(query, (base_of(self._index, word),)).fetchone()
        return Associates(row[0], array("I", row[1])) if row else None

    def _read_phrases_under(self, word: str) -> list[tuple[str, str, list[str]]]:
        rows = self._index.execute("SELECT headword, pos FROM phrases WHERE rarest_word = ?", (word,))
        return [(headword, pos, fixed_words(headword)) for headword, pos in rows]

    def _entry(self, headword: str) -> Entry:
        return _parse(self._index.execute("SELECT line FROM entries WHERE headword = ?", (headword,)).fetchone()[0])

    def _entries(self, key: str) -> list[Entry]:
        rows = self._index.execute(
            "SELECT line FROM english JOIN entries ON id = entry WHERE key = ? ORDER BY distance, entry", (key,)
        )
        return [_parse(line) for (line,) in rows]


def senses_bent_to(entry: Entry, base: Entry) -> list[Sense]:
    """Those of the base that have this entry's word as a form. A noun such as `butter` is no comparative."""
    word, may_compare = entry.headword.lower(), entry.senses[0].pos not in ("n", "v")
    return [
        sense
        for sense in base.senses
        if word in forms_of(base.headword.lower(), sense.pos, sense.is_regular)
        and (may_compare or sense.pos in ("n", "v"))
    ]


def _has_an_object_inside(entry: Entry) -> bool:
    verb, *_, preposition = entry.headword.split()
    joined = [f"{form} {preposition}" for form in forms_of(verb, "v")]
    return any(sense.pos == "v" and not any(each in sense.example.lower() for each in joined) for sense in entry.senses)


def _has_room_for(text: str, entry: Entry) -> bool:
    """Keys leave out articles and possessives, but `take my place` isn't `take place`, nor `in my way` `in a way`."""
    typed, listed = _determiners(text), _determiners(entry.headword)
    if entry.senses[0].pos == "v":
        return len(typed) <= len(listed)
    return not typed or typed == listed


def _determiners(text: str) -> list[str]:
    kinds = {"a": "a", "an": "a", "the": "the"} | dict.fromkeys(POSSESSIVES, "one's")
    return [kinds[word] for word in words_of(text) if word in kinds]


def _is_whole(keys: list[str], entry: Entry, match: Match) -> bool:
    before, after = keys[: match.start], keys[match.end :]
    inside = [keys[place] for place in range(match.start, match.end) if place not in match.places]
    if after and after[0] in PREPOSITIONS and _takes(entry, after[0]):
        after = after[1:]
    may_precede = _BEFORE_A_PHRASE | (ARTICLES if entry.senses[0].pos == "n" else set())
    return set(before) <= may_precede and set(inside) <= _INSIDE_A_PHRASE and set(after) <= PRONOUNS


def _takes(entry: Entry, preposition: str) -> bool:
    """`fall in love` takes any. After a particle, one may change the meaning, so a cue or an example must show it."""
    if entry.senses[0].pos in ("v", "adj") and entry.headword.split()[-1] not in FUNCTION_WORDS:
        return True
    in_example = f"{entry.headword.split()[-1]} {preposition} "
    return any(f"_ {preposition}" in sense.cues or in_example in sense.example for sense in entry.senses)
