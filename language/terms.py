"""A short text in English or Russian, as the terms that carry its meaning."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib.resources import files

from rapidfuzz.distance import Prefix

from language.dictionary.entry import russian_key
from language.dictionary.lookup import Dictionary
from language.english import american
from language.numbers import in_digits, is_number, ordinal_digits
from language.russian import analyse, is_common_word, prefixed_perfective, same_word
from language.stand_ins import StandIns
from language.stems import stem
from study.text import fold, has_cyrillic, word_set

NEGATIONS = word_set("not no non never cannot none neither nor without nothing не нет ни никогда нельзя без")
JOINERS = word_set(", ; and or & vs и или либо а")
# The noun after one of these has a role that a change of order must keep.
ROLE_MARKERS = word_set("to into from than by per before after на в из от к чем до после через")
EMPTY_WORDS = word_set(
    "a an the is are was were be been being am it its they them their he she his her you your we our i this that these "
    "those of for with at on in as to into from than by per do does did has have had which who what when where how why "
    "there so also then very just really about approximately around roughly called will would can could because since "
    "due own each such one's like basically way thing means "
    "something smth etc else forgot rest u ur stuff theyre thats тк забыл забыла остальное "
    "это этот эта эти то тот он она оно они его ее их свой своя своей своих своего быть был была "
    "было были есть является "
    "являются который которая которое которые которой котором которых которую ней нем них "
    "что чтобы как когда где почему какой какая какие в во на из от к ко с со "
    "по о об у за для при через чем же ли бы потому так также еще очень примерно около всего году год года лет г "
    "ну типа там те"
)
# Terms that frame a statement. Leaving one out or putting one in hardly changes what is said.
_LIGHT_WORDS = (
    "type kind sort form process method way unit act concept term system program project plan thing use make get go "
    "take need must should may might able serve help involve refer describe consist base know certain particular "
    "specific various several given general usually typically often mainly mostly actually simply basic whole entire "
    "actual together either both any some lot out up over through another "
    "→ within тоже one somebody someone simple but if while тип вид "
    "форма процесс метод способ система понятие термин явление совокупность использовать делать мочь нужно надо "
    "должен можно служить помогать называть называться представлять состоять иметь определенный некоторый различный "
    "данный сам собственный полностью обычно часто просто именно самый такой либо нибудь но если"
)
_RAREST = 7
_NOT_TERMS = EMPTY_WORDS | NEGATIONS | JOINERS
_TOKEN = re.compile(
    r"(?<![\w)])-?\d+(?:\.\d+)?|[^\W_]+(?:'[^\W_]+)?|[,;&+*/^<>=#%→]|!(?==)|(?<=[\w)] )-(?= \w\b)|(?<=\b\w)-(?=\w\b)"
)
_PLAIN_SIGNS = str.maketrans("₀₁₂₃₄₅₆₇₈₉−÷", "0123456789-/")
_ROMAN = re.compile(r"\b(?=[IVX]{2}|[VX]\b(?<=\D .)|I(?<=\w I)(?:$|[,.]))(X{0,3})(IX|IV|V?I{0,3})\b")
_UNITS = {"percent": "%", "процент": "%", "процентов": "%", "процента": "%", "км": "километр", "кг": "килограмм"}
_UNITS |= {
    "kcal": "kilocalorie",
    "km": "kilometer",
    "kg": "kilogram",
    "sec": "second",
    "min": "minute",
    "celsius": "c",
    "цельсия": "c",
}


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    roots: frozenset[str]
    marker: str = ""  # the role marker before it
    item: int = 0  # which item of a list it is in
    after_number: bool = False
    negated: bool = False
    is_light: bool = False
    position: int = 0  # among the terms of its statement

    @property
    def is_number(self) -> bool:
        return is_number(self.text)


@dataclass(frozen=True, slots=True)
class Statement:
    tokens: tuple[str, ...]
    terms: tuple[Term, ...]
    negations: int


class Lexicon:
    """Compares terms of either language, with the dictionary as its thesaurus."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self.stand_ins = StandIns(dictionary)
        self._roots = lru_cache(maxsize=8192)(self._read_roots)
        self._senses = lru_cache(maxsize=2048)(self._read_senses)
        self._groups = lru_cache(maxsize=2048)(self._read_groups)
        self.kind = lru_cache(maxsize=2048)(self._kind)
        self.is_a_word = lru_cache(maxsize=2048)(self._is_a_word)
        self.statement = lru_cache(maxsize=512)(self._statement)

    def term(self, word: str) -> Term:
        return Term(word, self._roots(word))

    def same(self, first: Term, second: Term) -> bool:
        if not first.roots.isdisjoint(second.roots):
            return True
        return has_cyrillic(first.text) and same_word(analyse(first.text), analyse(second.text))

    def is_among(self, term: Term, others: Iterable[Term]) -> bool:
        return any(self.same(term, other) for other in others)

    def opposed(self, first: Term, second: Term) -> bool:
        others = self._groups(second.text)
        own = self._groups(first.text)
        return own.isdisjoint(others) and any(-group in others for group in own)

    def has_opposite(self, term: Term) -> bool:
        return any(-group in self._sides for group in self._groups(term.text))

    def related(self, first: Term, second: Term) -> bool:
        """Some sense of one shares a translation with some sense of the other."""
        return any(one & other for one in self._senses(first.text) for other in self._senses(second.text))

    def synonyms(self, first: Term, second: Term) -> bool:
        if not self._groups(first.text).isdisjoint(self._groups(second.text)):
            return True
        if has_cyrillic(first.text) != has_cyrillic(second.text):
            russian, english = (first, second) if has_cyrillic(first.text) else (second, first)
            return any(russian.roots & sense for sense in self._senses(english.text))
        if has_cyrillic(first.text):
            return prefixed_perfective(analyse(first.text), analyse(second.text)) or any(
                second.roots & sense for sense in self._senses(first.text)
            )
        # Main senses may share one translation; for the others that is too often chance.
        return any(
            len(one & other) >= (1 if at == other_at == 0 else 2)
            for at, one in enumerate(self._senses(first.text))
            for other_at, other in enumerate(self._senses(second.text))
        )

    def derived(self, first: Term, second: Term) -> bool:
        """One root as different parts of speech: `владеть` and `владение`."""
        shared = Prefix.similarity(first.text, second.text)
        kinds = {self.kind(first.text), self.kind(second.text)}
        return shared >= max(4, 0.55 * min(len(first.text), len(second.text))) and len(kinds - {""}) == 2

    def _kind(self, word: str) -> str:
        if has_cyrillic(word):
            return analyse(word).kind
        entry = self._dictionary.find(word)
        return entry.senses[0].pos if entry else ""

    def rarity(self, term: Term) -> float:
        """From 1 for the commonest words."""
        known = next(filter(None, map(self._dictionary.associates, (term.text, *sorted(term.roots)))), None)
        return max(known.rarity, 1) if known else _RAREST

    def may_be_a_verb(self, word: str) -> bool:
        entry = self._dictionary.find(word)
        return entry is not None and any(sense.pos == "v" for sense in entry.senses)

    def is_everyday(self, word: str) -> bool:
        """The dictionary has it at a level below C1."""
        if has_cyrillic(word):
            senses = [sense for root in self._roots(word) for _, sense in self._dictionary.meaning(root, limit=15)]
        else:
            entry = self._dictionary.find(word)
            senses = list(entry.senses) if entry else []
        return any(sense.level < "C1" for sense in senses)

    def _is_a_word(self, text: str) -> bool:
        return is_common_word(text) if has_cyrillic(text) else self._dictionary.find(text) is not None

    @cached_property
    def _thesaurus(self) -> dict[str, tuple[int, ...]]:
        """The groups of each word. A group is the number of its line, and its opposite is that number negated."""
        groups: dict[str, tuple[int, ...]] = {}
        lines = (files("language") / "thesaurus.txt").read_text(encoding="utf-8").splitlines()
        for number, line in enumerate(lines, 1):
            for group, side in zip((number, -number), line.partition("#")[0].split("|"), strict=False):
                for word in map(self._listed_as, side.split()):
                    groups[word] = (*groups.get(word, ()), group)
        return groups

    @cached_property
    def _sides(self) -> set[int]:
        return set().union(*self._thesaurus.values())

    @cached_property
    def _light(self) -> frozenset[str]:
        return frozenset(map(self._listed_as, _LIGHT_WORDS.split()))

    def _listed_as(self, word: str) -> str:
        return word if has_cyrillic(word) else stem(american(word))

    def _read_groups(self, word: str) -> frozenset[int]:
        roots = set(self._roots(word))
        if has_cyrillic(word):
            verbs = [listed for listed in self._thesaurus if listed[:3] == word[:3] and analyse(word).infinitives]
            roots.update(verb for verb in verbs if same_word(analyse(word), analyse(verb)))
        return frozenset(group for root in roots for group in self._thesaurus.get(root, ()))

    def _read_senses(self, word: str) -> list[set[str]]:
        if has_cyrillic(word):
            senses = [sense for root in self._roots(word) for _, sense in self._dictionary.meaning(root, limit=15)]
        else:
            entry = self._dictionary.find(word)
            entries = [entry, *self._dictionary.bases_of(entry)] if entry else []
            senses = [sense for found in entries for sense in found.senses]
        return [set(map(russian_key, sense.translations)) for sense in senses]

    def _statement(self, text: str) -> Statement:
        return self.statement_of(tokens_in(text))

    def statement_of(self, tokens: list[str]) -> Statement:
        terms: list[Term] = []
        marker, item, negated = "", 0, False
        for token in tokens:
            if token in JOINERS:
                item += 1
            if token in NEGATIONS:
                negated = True
            if token in ROLE_MARKERS:
                marker = token
            if token not in _NOT_TERMS:
                after_number = bool(terms) and terms[-1].is_number
                roots = self._roots(_UNITS.get(token, token))
                is_light = not roots.isdisjoint(self._light)
                terms.append(Term(token, roots, marker, item, after_number, negated, is_light, len(terms)))
                marker, negated = "", False
        if not terms:  # `A`, `in` or `нет` may be the whole answer
            words = [token for token in tokens if token not in JOINERS | NEGATIONS or tokens == ["а"]]
            terms = [Term(word, frozenset([word]), position=at) for at, word in enumerate(words)]
        return Statement(tuple(tokens), tuple(terms), sum(token in NEGATIONS for token in tokens))

    def _read_roots(self, token: str) -> frozenset[str]:
        if has_cyrillic(token):
            return analyse(token).lemmas | ordinal_digits(analyse(token).lemmas)
        entry = self._dictionary.find(token) if token.isalpha() and len(token) > 2 else None
        bases = [entry, *self._dictionary.bases_of(entry)] if entry else []
        forms = [american(token), *(base.headword for base in bases)]
        return frozenset(map(stem, forms)) | ordinal_digits([token])


def tokens_in(text: str) -> list[str]:
    return in_digits(_TOKEN.findall(_normalised(text)))


def stems_of(words: Iterable[str]) -> list[str]:
    """The start that each word's forms share, for a search by prefix."""
    return [word[: Prefix.similarity(word, stem(word))] or word for word in words]


def _normalised(text: str) -> str:
    text = re.sub(r"(?<=\w\w) − (?=[^\W\d]{2})", " minus ", text)
    text = fold(_ROMAN.sub(lambda roman: str(_roman_value(roman)), text).replace("\n", ", ").translate(_PLAIN_SIGNS))
    text = re.sub(r"\b([^\W\d])\.([а-я](?!\w)|[a-z](?=\.))", r"\1\2", text)  # а.е., U.S.
    text = re.sub(r"\b(\d\d)(\d\d) ?[-–—] ?(\d\d)\b(?!-)", r"\1\2–\1\3", text)  # 1700-21
    text = re.sub(r"[-=]{1,2}>|[⟶⇒]", "→", text)
    text = re.sub(r"\b(?:от|between) (\d[\d.,]*) (?:до|and) (?=\d)", r"\1–", text)
    text = re.sub(r"\bw/o\b", "without", text).replace("‰", " промилле").replace("√", " sqrt ")
    text = re.sub(r"\b(?:rather than|instead of|other than|as opposed to|except for|вместо|кроме)\b", "not", text)
    text = re.sub(r"\b((?:all|every|any)\w* (?:\w+ ){0,4})except\b", r"\1not", text)  # not Python's `except`
    text = re.sub(r"\b(\w+)-free\b|^(\w+) free$", r"no \1\2", text)
    text = re.sub(r"(?<!\S)\.(?=\d)", "0.", text)
    text = re.sub(r"(?:can|won)'?t\b", "not", text)
    text = re.sub(r"\b(is|are|was|were|do|does|did|has|have|could|would|should)n'?t\b", r"\1 not", text)
    text = re.sub(r"\b(\d\d?)\.(\d\d)\.(\d{4}|\d\d)\b", r"\1 \2 \3", text)
    text = re.sub(r"\b([а-я])-([а-я]{2,3})\b", r"\1\2", text)  # о-ва, к-рый
    text = re.sub(r"\b(?:minus|минус) (?=\d)", "-", text)
    text = re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", text)
    text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th|-?(?:й|м|го|е|я))\b", "", text)
    return re.sub(r"'(?:s|re)\b|\bиз-?за\b|\b(?:кого|чего)[ -]то\b", "", text)


def _roman_value(roman: re.Match[str]) -> int:
    return 10 * len(roman[1]) + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"].index(roman[2])
