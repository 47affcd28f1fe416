"""The words of a text that are worth learning."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from language.cards.outline import sentences_of
from language.dictionary.entry import Entry
from language.dictionary.lookup import Dictionary

# How many thousands of the commonest words a learner of each level is taken to know.
LEVELS = {"A1": 0, "A2": 1, "B1": 3, "B2": 5, "C1": 8, "C2": 14}
_PARTICLES = {"up", "out", "off", "down", "away", "back", "over", "through", "across", "along", "around"}
_PHRASAL_VERBS_KNOWN_AT = LEVELS["C1"]


@dataclass(frozen=True)
class Find:
    entry: Entry
    form: str
    sentence: str


def worth_learning(text: str, level: str, dictionary: Dictionary) -> list[Find]:
    """Those that the text uses most come first, then the commoner."""
    in_lower_case = set(re.findall(r"\b[a-z][\w-]*", text))
    names = set(re.findall(r"(?<=[a-z,] )[A-Z][\w-]*", text))
    finds: dict[str, Find] = {}
    times: Counter[str] = Counter()
    for paragraph in re.split(r"\n\s*\n|(?<=[.!?])\n", text):
        for sentence in sentences_of(" ".join(paragraph.split())):
            for form, entry in _entries_in(sentence, dictionary):
                is_a_name = form.isupper() or (form in names and form.lower() not in in_lower_case)
                is_phrasal = " " in entry.headword
                is_known = LEVELS[level] >= (_PHRASAL_VERBS_KNOWN_AT if is_phrasal else _band(entry, dictionary))
                if not is_a_name and not is_known and entry.register != "vulgar" and len(form) > 3:
                    finds.setdefault(entry.headword, Find(entry, form, sentence))
                    times[entry.headword] += 1
    return sorted(finds.values(), key=lambda find: (-times[find.entry.headword], find.entry.band))


def _band(entry: Entry, dictionary: Dictionary) -> int:
    """`working` is as easy as `work`, however rare its own entry is."""
    return min(found.band for found in (entry, *dictionary.bases_of(entry)))


def _entries_in(sentence: str, dictionary: Dictionary) -> Iterator[tuple[str, Entry]]:
    tokens = re.findall(r"[A-Za-z]+(?:['’-][A-Za-z]+)*|[^\w\s]", sentence)
    while tokens:
        length, entry = 1, dictionary.find(tokens[0]) if tokens[0].replace("-", "").isalpha() else None
        for size in (3, 2) if entry and _PARTICLES & set(tokens[1:2]) else ():
            phrase = dictionary.find(" ".join(tokens[:size]))
            if phrase and phrase.senses[0].pos == "v" and len(phrase.headword.split()) == size:
                length, entry = size, phrase
                break
        if entry:
            yield " ".join(tokens[:length]), entry
        del tokens[:length]
