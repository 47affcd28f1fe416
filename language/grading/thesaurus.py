"""The dictionary read as a Russian thesaurus: translations that share a sense are close in meaning."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import add

from language.dictionary.entry import Entry, Sense, russian_key
from language.dictionary.lookup import Dictionary
from language.grading.phrases import Phrase
from language.russian import Word

MAIN_WEIGHT = 1.5


class Thesaurus:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._listed_beside = lru_cache(maxsize=1024)(self._count_listed_beside)
        self.senses_of = lru_cache(maxsize=16)(self._senses_of)  # one answer's judging asks several times

    def senses_led_by(self, phrase: Phrase) -> list[tuple[Entry, Sense]]:
        """Those of which the phrase is the main translation."""
        keys = phrase.keys()
        return [(entry, sense) for entry, sense in self.senses_of(phrase) if russian_key(sense.translations[0]) in keys]

    def synonyms(self, phrase: Phrase) -> Counter[str]:
        """What is listed in one sense with the phrase, and how many times."""
        return reduce(add, map(self._listed_beside, phrase.keys()))

    def kinship(self, phrase: Phrase, senses: Iterable[Iterable[Phrase]]) -> float:
        """How often the phrase is listed beside the translations of the closest of these senses."""
        synonyms = self.synonyms(phrase)
        # Each translation counts only so far: one with many meanings, like `резкий`, ties anything to anything.
        ties = [[min(synonyms[key], 2) for key in dict.fromkeys(each.key for each in sense)] for sense in senses]
        return max((times[0] * MAIN_WEIGHT + sum(times[1:]) for times in ties if times), default=0)

    def times_together(self, first: Word, second: Word) -> int:
        return max(self._listed_beside(one)[other] for one in first.lemmas for other in second.lemmas)

    def shared_synonyms(self, phrase: Phrase, translations: Iterable[Phrase]) -> int:
        theirs = {key for translation in translations for key in self._listed_beside(translation.key)}
        return len(theirs & self.synonyms(phrase).keys())

    def _senses_of(self, phrase: Phrase) -> list[tuple[Entry, Sense]]:
        return [found for key in phrase.keys() for found in self._dictionary.meaning(key)]  # noqa: SIM118

    def _count_listed_beside(self, key: str) -> Counter[str]:
        return Counter(self._dictionary.keys_beside(key))
