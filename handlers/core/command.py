"""How a command is declared, and recognised in what people type."""

import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from handlers.core.turn import Turn
from study.learner import Focus
from study.text import words_of

LONGEST_ARGUMENT = 1000  # unless the command says otherwise
_SLASH = re.compile(r"/(\w+)(?:@\w+)?:? *(.*)", re.DOTALL)
_POLITE_START = re.compile(r"(?i)\A(?:(?:please|pls|plz|пожалуйста|(?:can|could) (?:you|u)),? +)+")
_POLITE_END = r"(?:,?\s+(?:please|pls|пожалуйста))?[\s.!?)]*"

Handler = Callable[[Turn, str], Awaitable[None]]


class Effect(Enum):
    """It decides what becomes of a command that could also be the answer to an open question."""

    CHANGES = auto()  # the learner is asked which it is
    INTERRUPTS = auto()  # it changes data, and is usual amid a question: it runs if it recognises its argument
    SHOWS = auto()  # it changes nothing that is kept
    ANSWERS = auto()  # it is a way to answer, so it always runs


class Files(Enum):
    """Which files a command, or a wait for input, takes in place of typed text."""

    NONE = auto()
    PROSE = auto()
    PROSE_OR_LISTS = auto()  # a list is imported
    LINES = auto()  # a text file as it is, though it may look like a list of words
    CODE = auto()


@dataclass(frozen=True)
class Command:
    """`phrases` are separated by `|`. One that ends in `:` or ` …` takes an argument, and `#` stands for a number."""

    slash: str
    run: Handler
    phrases: str
    help: str  # "how to type it — what it does", translated when shown
    effect: Effect = Effect.CHANGES
    recognises: Callable[[Turn, str], Awaitable[bool]] | None = None  # is this argument surely its own?
    longest: int = LONGEST_ARGUMENT
    files: Files = Files.NONE
    everyday: Focus | None = None  # for whom it is on the first page of `help`, and in Telegram's menu
    keeps_line_break: bool = False  # the argument may begin with one, to say that it has no first line
    needs_a_deck: bool = False  # for a learner with none, its bare word is only a word


@dataclass(frozen=True)
class Call:
    command: Command
    argument: str
    is_loose: bool = False  # the text may as well be a sentence that begins with the command's word
    is_slashed: bool = False
    is_unmarked: bool = False  # no colon or slash sets its argument off
    is_reworded: bool = False  # the text asks for it in other words


class CommandTable:
    def __init__(self, commands: Iterable[Command]) -> None:
        self._by_slash = {command.slash: command for command in commands}
        self._by_first_word: defaultdict[str, list[tuple[str, Command]]] = defaultdict(list)
        phrases = [(phrase, command) for command in self._by_slash.values() for phrase in command.phrases.split("|")]
        self.slashes_by_phrase = {phrase: command.slash for phrase, command in phrases if "#" not in phrase}
        for phrase, command in sorted(phrases, key=lambda pair: -len(pair[0].removesuffix(" …"))):
            self._by_first_word[_first_word(phrase)].append((phrase, command))

    def call(self, slash: str, argument: str) -> Call:
        return _call(self._by_slash[slash], argument, is_slashed=True)

    def match(self, text: str) -> Call | None:
        text = text.strip()
        slash = _SLASH.fullmatch(text)
        if slash and slash[1].lower() in self._by_slash:
            return _call(self._by_slash[slash[1].lower()], slash[2], is_slashed=True)
        text = _POLITE_START.sub("", text)
        bare = text.removeprefix("/")
        for phrase, command in self._by_first_word.get(_first_word(bare), ()):
            if match := _pattern(phrase).fullmatch(bare):
                argument = (match.groupdict().get("argument") or "").lstrip(" ")
                is_unmarked = bool(argument) and phrase.endswith("…") and not match["colon"] and bare == text
                is_loose = is_unmarked and _may_be_a_sentence(phrase, command, argument)
                return replace(_call(command, argument, is_loose, bare != text), is_unmarked=is_unmarked)
        return None


async def always(_turn: Turn, _argument: str) -> bool:
    """For a phrase that no answer begins with."""
    return True


async def is_a_number(_turn: Turn, argument: str) -> bool:
    return argument.isdecimal()


async def has_a_colon(_turn: Turn, argument: str) -> bool:
    return ":" in argument or "\n" in argument


def _call(command: Command, argument: str, is_loose: bool = False, is_slashed: bool = False) -> Call:
    return Call(command, argument if command.keeps_line_break else argument.strip(), is_loose, is_slashed)


def _may_be_a_sentence(phrase: str, command: Command, argument: str) -> bool:
    if re.match(r"[-–—=] |[-–—=][^\W\d]", argument):  # `goal - цель` is a word with its translation
        return True
    is_a_text = "\n" in argument and len(argument.split()) > 2 * argument.count("\n") + 2
    return not is_a_text and (phrase.count(" ") == 1 or command.recognises is not None)


def _first_word(text: str) -> str:
    return "".join(words_of(text[:40])[:1]).replace("'", "")


@cache
def _pattern(phrase: str) -> re.Pattern[str]:
    words = r"\s+".join(map(re.escape, phrase.rstrip(": …").split()))
    words = re.sub("[её]", "[её]", words).replace("'", "['’]?").replace(r"\#", r"(?P<argument>\d{1,3})")
    if phrase.endswith(":"):
        tail = r"\s*(?P<colon>[:：])(?P<argument>.*)"
    elif phrase.endswith("…"):
        tail = rf"(?:{_POLITE_END}|(?:\s*(?P<colon>[:：])|(?=\s))(?P<argument>.*))"
    else:
        tail = f":?{_POLITE_END}"
    return re.compile(words + tail, re.IGNORECASE | re.DOTALL)
