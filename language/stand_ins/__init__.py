"""What a student may type for a word, and what would make the answer wrong. `docs/decks.md` has the files' format."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from language.dictionary.lookup import Dictionary
from language.russian import all_lemmas
from language.stems import stem
from study.text import has_cyrillic


@dataclass(frozen=True, slots=True)
class Listed:
    """Each is a set of stems."""

    own: frozenset[str]
    stand_ins: frozenset[str]
    rivals: frozenset[str]


class StandIns:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self.of = lru_cache(maxsize=1024)(self._read)

    def mentions(self, first: str, second: str) -> int:
        """How many of the two have the other as a stand-in."""
        one, other = self.of(first), self.of(second)
        return bool(one.own & other.stand_ins) + bool(other.own & one.stand_ins)

    def are_rivals(self, first: str, second: str) -> bool:
        """Where the lines disagree, it is safer to say so."""
        one, other = self.of(first), self.of(second)
        warnings = bool(one.own & other.rivals) + bool(other.own & one.rivals)
        return warnings >= max(1, self.mentions(first, second)) and one.own.isdisjoint(other.own)

    def _read(self, word: str) -> Listed:
        lemmas = {word} | self._lemmas(word)
        lines = [_lines()[lemma].partition("|") for lemma in lemmas if lemma in _lines()]
        return Listed(
            frozenset(map(stem, lemmas)),
            frozenset(stem(each) for stand_ins, _, _rivals in lines for each in stand_ins.split()),
            frozenset(stem(each) for _stand_ins, _, rivals in lines for each in rivals.split()),
        )

    def _lemmas(self, word: str) -> set[str]:
        if has_cyrillic(word):
            return all_lemmas(word)
        entry = self._dictionary.find(word) if word.isalpha() else None
        return {each.headword for each in (entry, *self._dictionary.bases_of(entry))} if entry else set()


@cache
def _lines() -> dict[str, str]:
    texts = ((files(__name__) / name).read_text(encoding="utf-8") for name in ("english.txt", "russian.txt"))
    return dict(line.split(":", 1) for text in texts for line in text.splitlines())
