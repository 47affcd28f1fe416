"""English spelling and inflection: the ways in which one headword can be written."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from study.text import fold, has_cyrillic, word_set, words_of

ARTICLES = word_set("a an the")
POSSESSIVES = word_set("my your his her its our their one's sb's smb's someone's somebody's")
PLACEHOLDERS = word_set("sb sth smb smth somebody someone something")
REFLEXIVES = word_set("oneself myself yourself himself herself itself ourselves yourselves themselves")
_LEFT_OUT_OF_KEYS = ARTICLES | PLACEHOLDERS | (POSSESSIVES - {"its"})
_ACCENTS = re.compile("[\u0300-\u036f]")  # naïve, façade

_PRESENT_FORMS = {"be": {"am", "is", "are", "being"}, "have": {"has", "having"}}
_PREFIXED_VERB = re.compile(r"(over|under|out|mis|re|un|with)(\w{2,})")
_REGULAR_DESPITE_PREFIX = word_set("relay")

_PLURALS = (
    ("man", "men"),
    ("sis", "ses"),
    ("us", "i"),
    ("um", "a"),
    ("ex", "ices"),
    ("ix", "ices"),
    ("eau", "eaux"),
    ("a", "ae"),
    ("ife", "ives"),
    ("lf", "lves"),
    ("child", "children"),
)
# Each suffix, with the endings that it may have replaced.
_DERIVING_SUFFIXES = (
    ("iness", "y"),
    ("ness", ""),
    ("ily", "y"),
    ("ically", "ic ical"),
    ("bly", "ble"),
    ("ly", ""),
    ("ment", ""),
    ("ation", "e ate"),
    ("ion", "e"),
    ("ity", "e"),
    ("able", "e"),
    ("er", "e"),
    ("ish", "e"),
    ("less", ""),
    ("ful", ""),
    ("ist", "e"),
    ("ism", "e"),
    ("ed", "e"),
    ("ing", "e"),
    ("y", "e"),
)

# British on the left, American on the right.
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\w\w)our(?=$|s\b|ed|ing|ab|al|ite|ful|less|er|hood|ly|y|is|\b)", "or"),
        (r"(?<=\w{3})([iy])s(?=e\b|es\b|ed\b|ing|er|ation|able|ement)", r"\1z"),
        (r"(?<=\w[tbg])re(?=s?\b)", "er"),
        (r"(?<=\w[tbg])r(?=ed\b|ing\b)", "er"),
        (r"(?<=def|off|lic|ret)ence", "ense"),
        (r"(?<=\w{3})ogue(?=s?\b)", "og"),
        (r"(?<=\w{3}[aeiou])ll(?=ed\b|ing|er|or|ous|en\b|ist)", "l"),
        (r"(?<=[aio])l(?=ment|ful)|(?<=ful)fil\b|(?<=enro|isti|nsti|appa)l\b", r"\g<0>l"),
        (r"(?:ae|oe)(?=[cdmnost]\w\w)", "e"),
        (r"(?<=m)oul(?=[dt])", "ol"),
        (r"\bscept", "skept"),
    )
]


def lookup_key(text: str) -> str:
    """The same for `well-known` and `Well known`, or `make up one's mind` and `make up your mind`."""
    words = words_of(_ACCENTS.sub("", unicodedata.normalize("NFD", text)) if not has_cyrillic(text) else text)
    if len(words) > 1:
        kept = ["oneself" if word in REFLEXIVES else word for word in words if word not in _LEFT_OUT_OF_KEYS]
        # With one word left, `the end` and `or something` would collide with `end` and `or`.
        words = kept if len(kept) > 1 else words
    return " ".join(words)


def lookup_keys(text: str) -> list[str]:
    """The keys to try for typed text, the most literal first."""
    key = lookup_key(text)
    run_together = [key.replace(" ", "")] if "-" in text and key.count(" ") == 1 else []
    return list(dict.fromkeys([key, american(key), *run_together]))


@lru_cache(maxsize=8192)
def american(text: str) -> str:
    text = " ".join(_table("spellings.txt").get(word, (word,))[0] for word in text.split())
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    return text


def irregular_verb(verb: str) -> tuple[str, ...]:
    """The past and the participle, each with its variants: `got`, `got/gotten`. Nothing for a regular verb."""
    if forms := _irregular(verb, "v"):
        return forms
    prefixed = _PREFIXED_VERB.fullmatch(verb)
    if not prefixed or verb in _REGULAR_DESPITE_PREFIX:
        return ()
    return tuple(re.sub(r"\w+", rf"{prefixed[1]}\g<0>", form) for form in _irregular(prefixed[2], "v"))


def irregular_past(verb: str) -> set[str]:
    return _variants(irregular_verb(verb)[:1]) - _with_ending(verb, "ed")


@lru_cache(maxsize=8192)
def forms_of(word: str, pos: str, is_regular: bool = False) -> frozenset[str]:
    """The word and its forms as one part of speech."""
    forms = {word}
    if pos == "v":
        forms |= _PRESENT_FORMS.get(word) or _with_s(word) | _with_ending(word, "ing")
        forms |= _variants(() if is_regular else irregular_verb(word)) or _with_ending(word, "ed")
    elif pos == "n":
        forms |= _with_s(word) | _borrowed_plurals(word) | _variants(_irregular(word, "n"))
    elif pos in ("adj", "adv", "det", "pron"):
        forms |= _variants(_irregular(word, "adj")) | _variants(_irregular(word, "n") if pos != "adj" else ())
        if pos in ("adj", "adv") and 2 < len(word) <= 8:
            forms |= _with_ending(word, "er") | _with_ending(word, "est")
    return frozenset(forms)


def inflections(word: str, parts_of_speech: Iterable[str]) -> set[str]:
    """Regular and irregular forms. A few too many do no harm: they only lead to the right entry."""
    kinds = set(parts_of_speech)
    forms = {form for pos in kinds for form in forms_of(word, pos)}
    return (forms | _with_ending(word, "ed") if "v" in kinds and len(word) > 2 else forms) - {word}


def phrase_inflections(key: str, parts_of_speech: Iterable[str]) -> set[str]:
    """A verb phrase bends its first word (`gave up`), a noun phrase its last (`side effects`)."""
    words = key.split()
    if len(words) == 1:
        return inflections(key, parts_of_speech)
    kinds = set(parts_of_speech)
    forms = set()
    if kinds & {"v", "phr"}:
        forms |= {" ".join([form, *words[1:]]) for form in inflections(words[0], ["v"])}
    return forms | {" ".join([*words[:-1], form]) for form in inflections(words[-1], kinds & {"n", "v"})}


def uses(sentence: str, headword: str) -> bool:
    """Whether each word of the headword is in the sentence, in some form."""
    present = {word.partition("'")[0] for word in words_of(sentence)} | set(words_of(sentence))
    present |= {american(word) for word in present}
    needed = words_of(headword)
    if len(needed) > 1:
        needed = [word for word in needed if word not in _LEFT_OUT_OF_KEYS | {"to", "be", "oneself", "one"}]
    return all(present & {word, *inflections(word, ("n", "v", "adj"))} for word in needed)


def derivation_bases(word: str) -> Iterator[str]:
    """What a plain derivative may come from: `doggedness` from `dogged`."""
    folded = fold(word)
    for suffix, endings in _DERIVING_SUFFIXES:
        stem = folded.removesuffix(suffix)
        if stem != folded and len(stem) > 2:
            yield from (stem + ending for ending in (*endings.split(), ""))
    yield from (word.removeprefix(prefix) for prefix in ("un", "non", "re", "over", "mis") if word.startswith(prefix))


def _with_s(word: str) -> set[str]:
    if re.search(r"[^aeiou]y$", word):
        return {word[:-1] + "ies"}
    if re.search(r"(s|x|z|sh)$", word):
        return {word + "es", word + word[-1] + "es"} if word.endswith(("z", "as")) else {word + "es"}
    return {word + "s", word + "es"} if word.endswith(("o", "ch")) else {word + "s"}


def _with_ending(word: str, ending: str) -> set[str]:
    if word.endswith("ie") and ending == "ing":
        return {word[:-2] + "ying"}
    if word.endswith("e"):
        keeps_e = ending == "ing" and word.endswith(("ee", "oe", "ye", "ge", "ue"))
        return {word[:-1] + ending, word + ending} if keeps_e else {word[:-1] + ending}
    if re.search(r"[^aeiou]y$", word) and ending != "ing":
        return {word[:-1] + "i" + ending}
    if word.endswith("c"):
        return {word + "k" + ending, word + ending}
    if re.search(r"(?:qu|[^aeiou]|^)[aeiouy][^aeiouwxy]$", word):
        one_syllable = len(re.findall(r"[aeiouy]+", word)) == 1
        return {word + word[-1] + ending} | (set() if one_syllable else {word + ending})
    return {word + ending, word + "l" + ending} if word.endswith("l") else {word + ending}


def _irregular(word: str, pos: str) -> tuple[str, ...]:
    listed = _table("irregular.txt").get(word, ())
    return listed[1:] if listed[:1] == (pos,) else ()


def _variants(forms: Iterable[str]) -> set[str]:
    return {variant for form in forms for variant in form.split("/")}


def _borrowed_plurals(noun: str) -> set[str]:
    return {noun.removesuffix(old) + new for old, new in _PLURALS if noun.endswith(old) and len(noun) > 4}


@cache
def _table(name: str) -> dict[str, tuple[str, ...]]:
    lines = (Path(__file__).parent / "dictionary" / name).read_text(encoding="utf-8").splitlines()
    return {word: tuple(rest) for word, *rest in map(str.split, lines)}
