"""As much of a sentence's grammar as the card writer needs, in either language."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import ClassVar

from language.cards.candidate import Candidate, length
from language.cards.capitals import Capitals

LONGEST_TERM = 6  # words
_TOKEN = re.compile(r"\w+(?:[-'’./]\w+)*|\S")
_NUMERAL = re.compile(r"[\d.]+|[IVX]+")
_BRACKETED = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\])")


class WordClass(Enum):
    NOUN = auto()
    NAME = auto()
    ADJECTIVE = auto()
    NUMBER = auto()
    DETERMINER = auto()
    VERB = auto()  # finite
    VERBAL = auto()  # an infinitive, a participle or a gerund
    ADVERB = auto()
    PREPOSITION = auto()
    JOINER = auto()  # and, or
    SUBORDINATOR = auto()  # it begins a dependent clause
    PRONOUN = auto()
    SIGN = auto()


NOUNS = (WordClass.NOUN, WordClass.NAME)
IN_A_NOUN_PHRASE = (*NOUNS, WordClass.ADJECTIVE, WordClass.NUMBER, WordClass.DETERMINER)


@dataclass(frozen=True, slots=True)
class TaggedWord:
    text: str
    start: int
    role: WordClass
    is_plural: bool = False
    may_be_subject: bool = True  # by its case

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def without_brackets(text: str) -> str:
    return _BRACKETED.sub("", text).strip()


class Grammar(ABC):
    opening: ClassVar[re.Pattern[str]]  # a link to the sentence before, which can be left off
    pointer: ClassVar[re.Pattern[str]]  # a word that always points outside the sentence
    pronoun: ClassVar[re.Pattern[str]]  # it may stand for something in the same sentence
    aside: ClassVar[re.Pattern[str]]  # an example, a task or a remark
    label: ClassVar[re.Pattern[str]]  # before a colon, and neither a term nor a fact
    attribute: ClassVar[re.Pattern[str]]  # a term that means nothing without its owner: `Goal`
    category: ClassVar[re.Pattern[str]]  # a word that announces a list: `types`
    counting: ClassVar[re.Pattern[str]]  # a small number, in words
    asking: ClassVar[re.Pattern[str]]  # how a question begins
    replying: ClassVar[re.Pattern[str]]  # how an answer may begin
    defining: ClassVar[tuple[re.Pattern[str], ...]]  # each has a `term` and a `meaning`
    naming: ClassVar[re.Pattern[str]]  # a term follows it: `known as`
    authoring: ClassVar[re.Pattern[str]]  # a verb whose subject is worth remembering
    past: ClassVar[re.Pattern[str]]  # a verb in the past tense
    idiom: ClassVar[re.Pattern[str]]  # a verb with a noun that says nothing by itself: `takes place`
    denied_cause: ClassVar[re.Pattern[str]]  # `not because`
    phrase_end: ClassVar[re.Pattern[str]]  # a verb after it belongs to another clause
    exercise: ClassVar[re.Pattern[str]]  # the heading of worked examples or of course business
    unanswered: ClassVar[str]

    def __init__(self, capitals: Capitals) -> None:
        self._capitals = capitals
        self.words = lru_cache(maxsize=256)(self._words)

    @abstractmethod
    def ask_term(self, term: str) -> str | None:
        """None where a question might come out wrong."""

    def is_case_certain(self, term: str) -> bool:
        """Whether `inside` knows the term for a name or for a common word."""
        first = term.split()[0]
        is_shown = self._capitals.has_lower_case(first) or self._capitals.has_mid_sentence(first)
        return is_shown or first != first.capitalize()

    @abstractmethod
    def ask_date(self, date: str) -> str: ...

    @abstractmethod
    def ask_list(self, lead: str, count: int) -> str: ...

    @abstractmethod
    def relations(self, text: str) -> Iterator[Candidate]:
        """Cards on a comparison, a cause, a condition or a listing."""

    @abstractmethod
    def with_subject(self, text: str, subject: str) -> str | None:
        """With that subject in place of the pronoun that the sentence begins with."""

    @abstractmethod
    def is_clause(self, text: str) -> bool:
        """It has its own subject and verb."""

    @abstractmethod
    def _read(self, tokens: Sequence[re.Match[str]]) -> list[TaggedWord]: ...

    @abstractmethod
    def _is_common(self, word: str) -> bool:
        """Not a name."""

    def main_verb(self, text: str) -> int | None:
        """The place of the first finite verb that is in no dependent clause."""
        is_dependent = False
        for at, word in enumerate(self.words(text)):
            if word.role is WordClass.SUBORDINATOR or word.text == ",":
                is_dependent = word.role is WordClass.SUBORDINATOR
            elif word.role is WordClass.VERB and not is_dependent:
                return at
        return None

    def head(self, text: str) -> TaggedWord | None:
        """The noun that a phrase is about, if the text begins with a noun phrase."""
        nouns: list[TaggedWord] = []
        for word in self.words(text):
            is_modifier = (
                word.role in (WordClass.VERBAL, WordClass.ADVERB, WordClass.JOINER, WordClass.SIGN) and not nouns
            )
            if word.role not in IN_A_NOUN_PHRASE and not is_modifier:
                break
            if word.role in NOUNS:
                nouns.append(word)
        return self._head_among(nouns) if nouns else None

    def is_phrase(self, text: str) -> bool:
        """It names something, rather than stating it."""
        head, beginning = self.head(text), self.phrase_end.split(without_brackets(text))[0]
        return head is not None and head.may_be_subject and self.main_verb(beginning) is None

    def is_term(self, text: str) -> bool:
        name = without_brackets(text)
        if not 0 < length(name) <= LONGEST_TERM or re.search(r"[,;?!:()]|\.\s*$", name) or self.label.fullmatch(name):
            return False
        if self.pointer.search(name) or self.pronoun.search(name) or self.aside.search(name):
            return False
        words = self.words(name)
        is_whole = words[-1].role not in (WordClass.PREPOSITION, WordClass.JOINER, WordClass.ADVERB) or len(words) == 1
        return is_whole and self.is_phrase(name) and all(word.role is not WordClass.SUBORDINATOR for word in words)

    def is_name(self, text: str) -> bool:
        """A term, but no signpost such as `Stage II`."""
        words = self.words(text)
        if not self.is_term(text):
            return False
        is_a_title = words[0].role is WordClass.NAME and not words[-1].text[0].isdigit()  # `Henry IV`
        return len(words) != 2 or is_a_title or not _NUMERAL.fullmatch(words[-1].text)

    def announces_list(self, text: str) -> bool:
        """`Types of soil` or `three states`, but not `Group 1`."""
        plurals = (word for word in self.words(text) if word.is_plural)
        return any(self.category.fullmatch(word.text) for word in plurals) or bool(self.counting.search(text))

    def before_verb(self, text: str) -> list[TaggedWord]:
        return self.words(text)[: self.main_verb(text) or 0]

    def subject(self, text: str) -> str:
        """All that stands before the verb, if that is a term."""
        verb = self.main_verb(text)
        before = text[: self.words(text)[verb].start].strip() if verb else ""
        return before if before and self.is_term(before) else ""

    def leans(self, text: str) -> bool:
        """On another sentence. A pronoun is fine once a clause has named something that it can stand for."""
        if self.pointer.search(text):
            return True
        pronoun = self.pronoun.search(text)
        before = [word for word in self.words(text) if word.end <= pronoun.start()] if pronoun else []
        has_noun = any(word.role in NOUNS and word.may_be_subject for word in before)
        has_verb = any(word.role is WordClass.VERB or word.text == "because" for word in before)
        return pronoun is not None and not (has_noun and has_verb)

    def lacks_subject(self, text: str) -> bool:
        """It begins with its verb, and goes on about what the line before has named."""
        return self.main_verb(re.sub(r"^Не ", "", text)) == 0 and not self.announces_list(text)

    def inside(self, phrase: str) -> str:
        """As it is written in the middle of a sentence."""
        first, *others = phrase.split()
        is_title = any(word[:1].isupper() and word[1:].islower() for word in others[:1])
        if self._capitals.tell_apart(phrase) or not (first == "A" or first[1:].islower() or first in "ВКСУО"):
            return phrase
        is_function_word = self.words(phrase)[0].role in (
            WordClass.DETERMINER,
            WordClass.PREPOSITION,
            WordClass.PRONOUN,
        )
        is_common = self._capitals.has_lower_case(first) or (
            self._is_common(first) and not self._capitals.has_mid_sentence(first)
        )
        return phrase[0].lower() + phrase[1:] if is_function_word or (is_common and not is_title) else phrase

    def _head_among(self, nouns: list[TaggedWord]) -> TaggedWord:
        return nouns[0]

    def _words(self, text: str) -> list[TaggedWord]:
        """Less what is in brackets."""
        masked = _BRACKETED.sub(lambda aside: " " * len(aside[0]), text)
        tokens = list(_TOKEN.finditer(masked))
        return self._read(tokens) if tokens else []
