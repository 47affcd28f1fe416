"""The English for a Russian word or phrase."""

from math import log

from language.dictionary.entry import Entry, Meaning, russian_key
from language.dictionary.lookup import Dictionary
from language.russian import all_lemmas, analyse, is_known, is_plural_noun
from study.text import fold, plain, words_of

_MOST_PARTS = 15
_LETTERS = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
_MOST_BEHIND = 4  # in the units of `_remoteness`, about a level each
_IN_ANOTHER_FORM = 1
_LABEL_COSTS = {"informal": 1, "formal": 0.5, "slang": 2, "literary": 1.5, "archaic": 3}


def english_for(russian: str, dictionary: Dictionary, limit: int = 6) -> list[Meaning]:
    """One sense of each word, the commonest word first. Rare and vulgar ones appear only for want of others."""
    found = _candidates(russian, dictionary)
    decent = [
        meaning for meaning in found if "vulgar" not in meaning.sense.labels and not _sounds_vulgar(meaning.entry)
    ]
    ranked = sorted(decent or found, key=found.__getitem__)
    by_headword: dict[str, Meaning] = {}
    for meaning in ranked:
        if found[meaning] <= found[ranked[0]] + _MOST_BEHIND:
            by_headword.setdefault(meaning.headword, meaning)
    return list(by_headword.values())[:limit]


def respelt(word: str, dictionary: Dictionary) -> str:
    """For what is no Russian word: the translation in the dictionary that is one slip away, if there is any."""
    word = fold(word)
    if is_known(word) or not 4 < len(word) < 25:
        return ""
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    near = {head + tail[1:] for head, tail in cuts} | {head + tail[1::-1] + tail[2:] for head, tail in cuts}
    near |= {head + letter + tail[skip:] for head, tail in cuts for letter in _LETTERS for skip in (0, 1)}
    bands = {each: found[0][0].band for each in sorted(near) if (found := dictionary.meaning(each, limit=1))}
    return min(bands, key=bands.__getitem__, default="")


def english_for_parts(russian: str, dictionary: Dictionary) -> list[Meaning]:
    """The likeliest for each item of a list, or else for each word of a phrase."""
    parts = russian.split(",") if "," in russian else words_of(russian)
    meaningful = [part for part in parts[:_MOST_PARTS] if analyse(plain(part)).kind != "function"]
    return list(dict.fromkeys(meaning for part in meaningful for meaning in english_for(part, dictionary, 1)))


def _candidates(russian: str, dictionary: Dictionary) -> dict[Meaning, float]:
    """A plural that is listed in a narrow sense, as «кошки» for crampons, is still the plural of its noun."""
    listings = filter(None, (_listed_under(key, dictionary) for key in _keys(russian)))
    found = next(listings, {})
    if not is_plural_noun(russian_key(russian)):
        return found
    others = {each: remoteness + _IN_ANOTHER_FORM for listed in listings for each, remoteness in listed.items()}
    return {each: remoteness for each, remoteness in others.items() if each.sense.pos == "n"} | found


def _keys(russian: str) -> list[str]:
    """As typed, and then with its first word in the dictionary form."""
    key = russian_key(russian)
    first, _, rest = key.partition(" ")
    if not key:
        return []
    likely = analyse(first).lemmas
    return [key, *(f"{lemma} {rest}".strip() for lemma in (*sorted(likely), *sorted(all_lemmas(first) - likely)))]


def _listed_under(key: str, dictionary: Dictionary) -> dict[Meaning, float]:
    meanings = [Meaning(entry, sense) for entry, sense in dictionary.meaning(key, limit=100)]
    return {meaning: _remoteness(meaning, key) for meaning in meanings}


def _remoteness(meaning: Meaning, key: str) -> float:
    translations = meaning.sense.translations
    position = list(map(russian_key, translations)).index(key)
    # A verb's second translation is mostly the other aspect of its first.
    position = max(0, position - 1) if meaning.sense.pos == "v" else position
    return (
        0.7 * meaning.difficulty
        + 0.4 * log(meaning.entry.band)
        + 1.5 * log(1 + position)
        + 0.6 * log(1 + meaning.rank)
        + (1 if any("(" in text and russian_key(text) == key for text in translations) else 0)
        + sum(_LABEL_COSTS.get(label, 0) for label in meaning.sense.labels)
    )


def _sounds_vulgar(entry: Entry) -> bool:
    return sum("vulgar" in sense.labels for sense in entry.senses) * 2 >= len(entry.senses)
