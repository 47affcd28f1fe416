"""Russian words as people type them: forms, aspects, keyboard layouts and look-alike letters."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from rapidfuzz.distance import Prefix

from study.text import has_cyrillic, has_latin, words_of

_LAYOUT = str.maketrans("qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~", "йцукенгшщзхъфывапролджэячсмитьбюёхъжэбюё")
_LOOK_ALIKES = str.maketrans("aceopxykëABCEHKMOPTXY", "асеорхукёАВСЕНКМОРТХУ")
_PREFIXES = "пере пред недо при про раз рас под над воз вос из ис от об за на по до вы вз вс со о у с в"
_VERB_ENDING = re.compile(r"(?:[ыиое]?вать|нуть|[аяеиы]ть|ти|ть)$")
_SUFFIXES = re.compile(
    r"(?<=...)(?:(?:ир)?(?:[ыиое]ва|ну|[аяеи])?(?:ть(?:ся)?|н[иь]е|тель|нный)|н?ость|ство|ация|ник|"
    r"(?:ическ|еск|ск|[лч]ив|ов|н)?(?:[ыио]й|о)|к?а|[еиыья])$"
)
# What happens to a root between the imperfective and the perfective.
_ALTERNATIONS = [
    tuple(pair.split(">"))
    for pair in "жд>д ж>д ж>з ч>т ч>к щ>т щ>ст ш>с бл>б вл>в пл>п мл>м г>чь к>чь ир>р ыв>в "  # noqa: SIM905
    "ир>ер ним>н им> ин> ыл>л лаг>лож кладыв>лож клад>лож ход>й вод>вес нос>нес воз>вез езж>ех ад>ас".split()
]
_KINDS = {"INFN": "v", "VERB": "v", "GRND": "v", "NOUN": "n", "ADVB": "adv", "PRED": "adv"}
_KINDS |= dict.fromkeys(("ADJF", "ADJS", "COMP", "PRTF", "PRTS"), "adj")
_KINDS |= dict.fromkeys(("PREP", "CONJ", "PRCL", "NPRO", "INTJ"), "function")


@dataclass(frozen=True, slots=True)
class Word:
    text: str  # folded
    known: bool
    lemmas: frozenset[str]
    kind: str  # n, v, adj, adv or function, by its likeliest reading
    infinitives: frozenset[tuple[str, str]]  # with their aspects
    nominative: bool


@dataclass(frozen=True, slots=True)
class _Tag:
    pos: str
    aspect: str
    is_nominative: bool
    is_an_aside: bool


@cache
def _analyzer() -> Any:
    import pymorphy3  # a fifth of a second, which the start need not wait for

    return pymorphy3.MorphAnalyzer()


@lru_cache(maxsize=8192)
def analyse(text: str) -> Word:
    known = is_known(text)
    parses = [(parse, _tag_of(parse.tag)) for parse in _analyzer().parse(text)] if known else []
    lemmas, infinitives = {text}, set()
    # A word in its dictionary form is that word: `мыло` may be a verb, but hardly as an answer.
    own = [(parse, tag) for parse, tag in parses if _yo(parse.normal_form) == text and parse.score >= 0.1]
    if any(tag.is_an_aside for _, tag in own):  # but the aside `кажется` is still a form of its verb
        own = parses
    for parse, tag in own + [(parse, tag) for parse, tag in parses if not own or tag.pos in ("PRTF", "ADJF")]:
        lemmas.add(_yo(parse.normal_form))
        if tag.aspect:
            infinitives.add((_yo(parse.normal_form), tag.aspect))
        if tag.pos in ("PRTF", "PRTS") and (full := parse.inflect({"PRTF", "sing", "masc", "nomn"})):
            lemmas.add(_yo(full.word))
    kind = _KINDS.get(parses[0][1].pos, "") if parses else ""
    return Word(
        text, known, frozenset(lemmas), kind, frozenset(infinitives), any(tag.is_nominative for _, tag in parses)
    )


@cache
def _tag_of(tag: Any) -> _Tag:
    return _Tag(str(tag.POS), str(tag.aspect or ""), tag.case == "nomn", "Prnt" in tag)


@lru_cache(maxsize=8192)
def readings_of(word: str) -> tuple[frozenset[str], ...]:
    """OpenCorpora's grammemes for each way to read the word, the likeliest first."""
    best, *others = _analyzer().parse(word)
    likely = [best, *(parse for parse in others if parse.score > 0.01)]
    return tuple(frozenset(map(str, parse.tag.grammemes)) for parse in likely)


@lru_cache(maxsize=4096)
def grammemes(word: str) -> frozenset[str]:
    """Of its likeliest reading, under OpenCorpora's names: `NOUN`, `gent`, `plur`."""
    return frozenset(map(str, _analyzer().parse(word)[0].tag.grammemes))


def in_nominative(phrase: str) -> str:
    """`органической химии` as a title. Only the words up to the first noun change, and only if all are known."""
    words = phrase.split(" ")
    for count, word in enumerate(words[:3], 1):
        parse = _analyzer().parse(word)[0]
        if not is_known(word.lower()) or word.isupper() or parse.tag.POS not in ("NOUN", "ADJF"):
            break
        if parse.tag.POS == "NOUN":
            noun = parse.inflect({"nomn"})
            if noun is None:
                break
            agreed = {"nomn", noun.tag.number}
            if noun.tag.number == "sing":
                agreed.add(noun.tag.gender)
            forms = [*(_analyzer().parse(each)[0].inflect(agreed - {None}) for each in words[: count - 1]), noun]
            if not all(forms) or parse.tag.case == "nomn":
                break
            changed = " ".join([form.word for form in forms] + words[count:])
            return changed[0].upper() + changed[1:] if phrase[0].isupper() else changed
    return phrase


def is_said_to_someone(word: str) -> bool:
    """An imperative, or a verb of the first or second person: `напомни`, `хочу`, `можешь`."""
    parses = _analyzer().parse(word)
    if any("NOUN" in parse.tag and parse.normal_form == word and parse.score > 0.1 for parse in parses):
        return False  # «слесарь» is hardly an order
    tag = parses[0].tag
    return is_known(word) and (tag.mood == "impr" or (tag.POS == "VERB" and tag.person in ("1per", "2per")))


def is_known(word: str) -> bool:
    return bool(_analyzer().word_is_known(word))


def is_plural_noun(word: str) -> bool:
    return is_known(word) and {"NOUN", "plur"} <= frozenset.union(*readings_of(word))


def all_lemmas(word: str) -> set[str]:
    """Even of a word that is a lemma itself: «коты» are shoes, and cats too."""
    return {_yo(parse.normal_form) for parse in _analyzer().parse(word)} if is_known(word) else set()


def is_common_word(word: str) -> bool:
    """Known, and not merely as somebody's name or a place."""
    names = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Erro", "Dist"}
    return is_known(word) and any(not names & parse.tag.grammemes for parse in _analyzer().parse(word))


def same_word(first: Word, second: Word) -> bool:
    """In any form or aspect."""
    return not first.lemmas.isdisjoint(second.lemmas) or any(
        aspect != other_aspect and _aspect_pair(*((verb, other) if aspect == "impf" else (other, verb)))
        for verb, aspect in first.infinitives
        for other, other_aspect in second.infinitives
    )


def prefixed_perfective(first: Word, second: Word) -> bool:
    """`делать` and `сделать`, but `писать` and `подписать` too: only the meaning tells them apart."""
    return any(
        aspect == "perf" and other_aspect == "impf" and verb.removesuffix(other) in _PREFIXES.split()
        for one, two in ((first, second), (second, first))
        for verb, aspect in one.infinitives
        for other, other_aspect in two.infinitives
    )


def same_root(first: Word, second: Word) -> bool:
    """`спасать` and `спасение`, or `тянуть` and `подтянула`. It errs towards yes."""
    return any(
        Prefix.similarity(one, other) >= max(3, min(len(one), len(other), 6) - (min(len(one), len(other)) > 4))
        for one in _stems(first)
        for other in _stems(second)
    )


def is_verbal_noun(noun: Word, verb: Word) -> bool:
    """`подслушивание` for `подслушивать`."""
    stems = {re.sub("[аяеи]?ть(?:ся)?$", "", infinitive) for infinitive, _aspect in verb.infinitives}
    return any(re.sub("[аяеи]?[нт]ие$", "", lemma) in stems for lemma in noun.lemmas if lemma.endswith("ие"))


@lru_cache(maxsize=8192)
def _stems(word: Word) -> frozenset[str]:
    stems = {_SUFFIXES.sub("", lemma) for lemma in word.lemmas}
    if word.infinitives:
        stems |= {stem.removeprefix(prefix) for stem in stems for prefix in _PREFIXES.split()}
    return frozenset(stems)


def in_cyrillic(text: str) -> str:
    """Undo Latin look-alike letters and the wrong keyboard layout. Other Latin text stays."""
    return re.sub(r"\S+", lambda chunk: _repair(chunk[0]), text)


def _repair(chunk: str) -> str:
    if not has_latin(chunk):
        return chunk
    if has_cyrillic(chunk):
        return re.sub(r"\w+", lambda word: word[0].translate(_LOOK_ALIKES) if has_cyrillic(word[0]) else word[0], chunk)
    # Punctuation keys are letters in the other layout, so try them as letters first.
    number, body = re.fullmatch(r"(\d+[.)/]?)?(.*)", chunk).groups("")  # type: ignore[union-attr]
    for letters, tail in ((body, ""), (body[:-1], body[-1:])):
        typed = letters.lower().translate(_LAYOUT)
        if not has_latin(tail) and words_of(typed) and all(map(is_common_word, words_of(typed))):
            return number.replace("/", ".") + typed.replace("?", ",") + tail
    return chunk


def _aspect_pair(imperfective: str, perfective: str) -> bool:
    if imperfective.endswith(("ся", "сь")) != perfective.endswith(("ся", "сь")):
        return False
    first, second = (_VERB_ENDING.sub("", re.sub("с[яь]$", "", verb)) for verb in (imperfective, perfective))
    stems = {first} | {first.removesuffix(old) + new for old, new in _ALTERNATIONS if first.endswith(old)}
    if "нуть" in perfective:  # кидать, кинуть
        stems.add(re.sub("[гкпдб]$", "", first))
    if re.search("[ыи]вать", imperfective):  # осматривать, осмотреть
        stems |= {re.sub("а(?=[^аеиоуыэюя]*$)", "о", stem) for stem in stems}
    stems |= {stem + vowel for stem in stems for vowel in "аеиы"} if "вать" in imperfective else set()
    return len(first) > 2 and second in stems


def _yo(word: str) -> str:
    return word.replace("ё", "е")
