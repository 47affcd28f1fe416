"""The dictionary and all that is built on it, opened once in each process."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from language.dictionary.dictd import Dictd
from language.dictionary.lookup import Dictionary
from language.pronunciation import Pronunciations
from language.speech import Speaker

if TYPE_CHECKING:
    from language.grading.cards import CardGrader
    from language.grading.words import WordGrader
    from language.imported_words import ImportedWords
    from language.terms import Lexicon


class Toolkit:
    """What is slow to load is loaded on first use: an import or a worker may never need it."""

    def __init__(self, index: Path, voice_dir: Path) -> None:
        self._paths = index, voice_dir
        self.dictionary = Dictionary(index)
        self.pronunciations = Pronunciations()
        self.speaker = Speaker(voice_dir)
        self.dictd = Dictd.installed()

    @cached_property
    def lexicon(self) -> "Lexicon":
        from language.terms import Lexicon

        return Lexicon(self.dictionary)

    @cached_property
    def word_grader(self) -> "WordGrader":
        from language.grading.words import WordGrader

        return WordGrader(self.dictionary)

    @cached_property
    def card_grader(self) -> "CardGrader":
        from language.grading.cards import CardGrader

        return CardGrader(self.lexicon)

    @cached_property
    def imported_words(self) -> "ImportedWords":
        from language.imported_words import ImportedWords

        return ImportedWords(self.dictionary)

    def __reduce__(self) -> tuple[Callable[[Path, Path], "Toolkit"], tuple[Path, Path]]:
        """A worker process that is handed it opens its own."""
        return _reopened, self._paths


@lru_cache(maxsize=1)
def _reopened(index: Path, voice_dir: Path) -> Toolkit:
    return Toolkit(index, voice_dir)
