"""Which sense of which entry a learner means: sure, unsure or unknown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from language.clues import Clues, clues_for, has_a_particle, is_set_phrase, may_be_literal, phrase_clues, score
from language.dictionary.entry import Entry, Meaning, Sense, russian_key, split_translations
from language.dictionary.lookup import Dictionary, named_part_of_speech
from language.english import ARTICLES, american, forms_of, irregular_past
from language.patterns import FUNCTION_WORDS
from language.russian import analyse, same_word
from language.sentences import Sentence, Use
from language.tokens import PREPOSITIONS
from study.text import fold

SURE_FROM = 0.75  # the chance that the likeliest sense is right
_PLAINLY_A_PHRASE = 3  # log-odds
_FAR_LESS_LIKELY = 4  # log-odds
_FAR_EASIER = 3  # levels


@dataclass(frozen=True)
class Sure:
    meaning: Meaning
    others: tuple[Meaning, ...] = ()  # that the word could also be, the likeliest first


@dataclass(frozen=True)
class Unsure:
    candidates: tuple[Meaning, ...]  # the likeliest first


@dataclass(frozen=True)
class Unknown:
    parts: tuple[Meaning, ...] = ()  # of a free combination, those that the dictionary has


SenseChoice = Sure | Unsure | Unknown


@dataclass(frozen=True)
class WeighedSense:
    meaning: Meaning
    clues: Clues
    stands_for: Meaning  # itself, or for `heavy rain` the sense of `heavy` that it has


def choose_sense(
    dictionary: Dictionary, word: str, pos: str = "", sentence: str = "", translation: str = ""
) -> SenseChoice:
    """A part of speech or a translation that no sense has makes the choice unsure."""
    entries = dictionary.readings(word)
    if not entries:
        return Unknown(_parts(word, dictionary))
    if not dictionary.spelled(word):
        word, named = named_part_of_speech(word)
        pos = pos or (named if any(sense.pos == named for entry in entries for sense in entry.senses) else "")
    meanings = commonest_first(word, entries)
    wanted = [meaning for meaning in meanings if _is_a(pos, meaning)]
    wanted = _translated_as(translation, wanted) if translation else wanted
    if sentence.strip():
        read = Sentence(sentence, dictionary)
        uses = [read.use_of(entry, word) for entry in entries]
        among = wanted if (pos or translation) and wanted else ()
        choice = choose_in(read, uses, among, with_phrases=not translation)
    elif wanted and (translation or _is_case_clear(word, wanted)):
        choice = Sure(wanted[0], tuple(meaning for meaning in meanings if meaning != wanted[0]))
    else:
        choice = Unsure(tuple(_each_entry_first(wanted or meanings)))
    return choice if wanted else Unsure(likeliest_first(choice))


def choose_in(
    sentence: Sentence,
    uses: Sequence[Use],
    among: Sequence[Meaning] = (),
    with_phrases: bool = True,
) -> Sure | Unsure:
    """The sense of a word that can be read as any of `uses`, or of a phrase that the word is a part of."""
    if not with_phrases and len(meanings := [meaning for use in uses for meaning in use.entry.meanings]) == 1:
        return Sure(meanings[0])
    candidates = candidates_in(sentence, uses, among, with_phrases)
    odds = dict.fromkeys((candidate.meaning for candidate in candidates), 0.0)
    for candidate in candidates:
        odds[candidate.stands_for] += exp(score(candidate.clues))
    best, *others = sorted(odds, key=odds.__getitem__, reverse=True)
    chance = sum(odds[meaning] for meaning in odds if _are_alike(best, meaning)) / sum(odds.values())
    # A card for `job interview` would be a surprise to someone who asked for `job`.
    is_as_asked = any(use.entry == best.entry for use in uses) or is_set_phrase(best)
    return Sure(best, tuple(others)) if chance >= SURE_FROM and is_as_asked else Unsure((best, *others))


def candidates_in(
    sentence: Sentence,
    uses: Sequence[Use],
    among: Sequence[Meaning] = (),
    with_phrases: bool = True,
) -> list[WeighedSense]:
    allowed = [(meaning, use) for use in uses for meaning in use.entry.meanings if not among or meaning in among]
    fitting = [(meaning, use) for meaning, use in allowed if _fits_use(meaning, use, sentence)] or allowed
    own = [WeighedSense(meaning, clues_for(meaning, sentence, use.places), meaning) for meaning, use in fitting]
    own.sort(key=lambda candidate: score(candidate.clues), reverse=True)
    kinds = {meaning.sense.pos for meaning in among}
    plausible = [each.meaning for each in own if score(own[0].clues) - score(each.clues) < _FAR_LESS_LIKELY]
    phrases = [
        WeighedSense(
            meaning,
            clues_for(meaning, sentence, phrase.places) | phrase_clues(phrase, sentence),
            next((each for each in plausible if _shows_through(each, meaning)), meaning),
        )
        for phrase in (sentence.phrases if with_phrases else ())
        if any(use.places and set(use.places) < set(phrase.places) for use in uses)
        for meaning in phrase.entry.meanings
        if not kinds or meaning.sense.pos in kinds
    ]
    return own + phrases


def pieces_of(sentence: Sentence) -> list[list[Use]]:
    """Its known phrases and words in their order, none overlapping, each with its readings."""
    taken: dict[int, Use] = {}
    for use in sorted(sentence.phrases, key=lambda use: _precedence(use, sentence)):
        if taken.keys().isdisjoint(use.places) and _is_meant(use, sentence):
            taken |= dict.fromkeys(use.places, use)
    pieces = [[taken[place]] if place in taken else sentence.readings_at(place) for place in range(len(sentence.forms))]
    return [uses for place, uses in enumerate(pieces) if uses and uses[0].places[0] == place]


def likeliest_first(choice: Sure | Unsure) -> tuple[Meaning, ...]:
    return (choice.meaning, *choice.others) if isinstance(choice, Sure) else choice.candidates


def sense_of(entry: Entry, translation: str, sentence: str = "") -> Sense | None:
    """The sense that a card's translation is of. Of two with that translation, the one whose example it has."""
    senses = [meaning.sense for meaning in _translated_as(translation, entry.meanings)]
    return next((sense for sense in senses if sense.example == sentence), senses[0] if senses else None)


def _translated_as(translation: str, meanings: Sequence[Meaning]) -> list[Meaning]:
    """Those that have it the most literally: as their main translation, as another, or in another form."""
    given = split_translations(translation)
    for has_it in (_leads_with, _lists, _lists_a_form_of):
        if found := [meaning for meaning in meanings if any(has_it(meaning.sense, text) for text in given)]:
            return found
    return []


def _leads_with(sense: Sense, translation: str) -> bool:
    return fold(translation) == fold(sense.translations[0])


def _lists(sense: Sense, translation: str) -> bool:
    return russian_key(translation) in map(russian_key, sense.translations)


def _lists_a_form_of(sense: Sense, translation: str) -> bool:
    words = russian_key(translation).split()
    listed = [each.split() for each in map(russian_key, sense.translations)]
    return any(
        all(map(same_word, map(analyse, words), map(analyse, each))) for each in listed if len(each) == len(words) > 0
    )


def commonest_first(word: str, entries: Sequence[Entry]) -> list[Meaning]:
    """The senses that the form allows. `felt` is mostly `feel`, though it has an entry of its own."""
    meanings = [meaning for entry in entries for meaning in entry.meanings]
    meanings = [meaning for meaning in meanings if _fits_form(meaning, fold(word))] or meanings
    verbs = [meaning for meaning in meanings if meaning.sense.pos == "v" and fold(word) != meaning.headword]
    verbs = [meaning for meaning in verbs if fold(word) in irregular_past(meaning.headword)]
    if verbs and verbs[0].difficulty + 2 <= meanings[0].difficulty:
        return verbs + [meaning for meaning in meanings if meaning not in verbs]
    return meanings


def _is_case_clear(word: str, meanings: Sequence[Meaning]) -> bool:
    """A phone gives `polish` a capital, and people leave it off `august`."""
    first = meanings[0]
    twins = [each for each in meanings if each.entry != first.entry and each.headword.title() == first.headword.title()]
    if not twins or word.isupper() or _are_alike(first, twins[0]):
        return True
    easier_by = first.difficulty - twins[0].difficulty
    may_be_either = word[:1].isupper() and first.headword[:1].isupper()
    return easier_by <= -_FAR_EASIER if may_be_either else easier_by < _FAR_EASIER


def _each_entry_first(meanings: Sequence[Meaning]) -> list[Meaning]:
    return sorted(meanings, key=lambda meaning: (meaning.rank, meaning.difficulty))


def _is_a(pos: str, meaning: Meaning) -> bool:
    return not pos or meaning.sense.pos == pos


def _fits_form(meaning: Meaning, form: str) -> bool:
    headword = meaning.headword.lower()
    if not headword.isalpha() or not form.isalpha():
        return True
    return any(
        form in forms or american(form) in forms
        for spelling in (headword, american(headword))
        for forms in [forms_of(spelling, meaning.sense.pos, meaning.sense.is_regular)]
    )


def _fits_use(meaning: Meaning, use: Use, sentence: Sentence) -> bool:
    if len(use.places) != 1:
        return True
    token = sentence.tokens[use.places[0]]
    if meaning.headword.islower():
        is_case_right = token.text.islower() or sentence.starts_at(use.places[0])
    else:
        is_case_right = token.text.startswith(meaning.headword[:2])
    return is_case_right and _fits_form(meaning, token.key)


def _precedence(phrase: Use, sentence: Sentence) -> tuple[int, ...]:
    """Of phrases that overlap, the longer comes first, articles aside, and then an idiom."""
    places = phrase.places
    length = sum(sentence.forms[place].key not in ARTICLES for place in places)
    return -length, not phrase.is_idiom, -len(places), places[-1] - places[0]


def _is_meant(phrase: Use, sentence: Sentence) -> bool:
    """`went on talking` has `go on`, but `ran on the grass` only has its words. Most phrases leave no doubt."""
    is_verb = phrase.entry.senses[0].pos == "v"
    place = phrase.places[0 if is_verb else -1]
    is_plain = score(phrase_clues(phrase, sentence)) >= _PLAINLY_A_PHRASE
    if not may_be_literal(phrase.entry) and (not is_verb or (is_plain and sentence.chances(place)["v"] > 0.5)):
        return True
    if not (readings := sentence.readings_at(place)):
        return True
    best = max(candidates_in(sentence, readings), key=lambda candidate: score(candidate.clues)).meaning
    return any(_are_alike(best, meaning) for meaning in phrase.entry.meanings)


def _shows_through(word: Meaning, phrase: Meaning) -> bool:
    """Whether the phrase's translation has the word's in it: «сильный» in «сильный дождь»."""
    keys = [russian_key(text) for text in word.sense.translations]
    if has_a_particle(phrase):  # whoever met `broke down` has to learn the whole of it
        return False
    if is_set_phrase(phrase):
        return re.sub(r"( \w{1,3})+$", "", russian_key(phrase.translation)) in keys or _are_alike(word, phrase)
    longest = [max(key.split(), key=len) for key in keys if len(key) > 2]
    stems = tuple(each[: max(3, len(each) - 3)] for each in longest)
    return any(each.startswith(stems) for text in phrase.sense.translations for each in russian_key(text).split())


def _are_alike(shown: Meaning, other: Meaning) -> bool:
    """Whether the translation shown for one would be right for the other."""
    return russian_key(shown.translation) in map(russian_key, other.sense.translations)


def _parts(text: str, dictionary: Dictionary) -> tuple[Meaning, ...]:
    """A phrase that lacks only its preposition comes first: `look forward to` for `look forward`."""
    if len(text.split()) < 2:
        return ()
    completed = [entry for word in sorted(PREPOSITIONS) for entry in dictionary.spelled(f"{text} {word}")]
    parts = [entry.meanings[0] for entry in completed]
    sentence = Sentence(text, dictionary)
    for uses in pieces_of(sentence):
        if any(sentence.forms[place].key not in FUNCTION_WORDS for place in uses[0].places):
            parts.append(likeliest_first(choose_in(sentence, uses, with_phrases=False))[0])
    return tuple(dict.fromkeys(parts))
