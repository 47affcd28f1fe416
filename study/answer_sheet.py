"""Matching the pieces of one reply to the numbered words of a quiz."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from study.text import has_cyrillic, has_latin, plain

Answers = dict[int, str]

_DASHES = "-–—"
_NUMBER = re.compile(r"(?<![^\s,;])[#№(]?(\d{1,3})\ufe0f?\u20e3?(?:\s*([.):=]|[-–—])(?!\d)|(?=\s|[^\W\d]|$))")
_SHARED_ANSWER = re.compile(r"(?<![^\s,;])(\d+(?:(?:,\s*| и | and )\d+)+)\W*(не знаю|не помню|хз|idk)", re.IGNORECASE)
_GAP = f" \t\r\n,;:=>→.){_DASHES}"


@dataclass(frozen=True)
class AnswerSheet:
    words: Mapping[int, str]  # the whole round, by number
    waiting: tuple[int, ...]  # the numbers that have no answer yet
    is_right: Callable[[int, str], bool]
    is_one_answer: Callable[[str], bool]  # for several words that belong together: `в конце концов`
    leans_on_next: Callable[[str], bool]

    def read(self, reply: str) -> Answers | None:
        """The answers by number, or None where they cannot be matched for sure."""
        reply = _SHARED_ANSWER.sub(_one_by_one, reply.strip())
        if marks := self._numbers_in(reply):
            return self._numbered(reply, marks)
        if self._names_in(reply):
            return self._named(reply)
        return (
            None
            if has_latin(re.sub(r"(?i)\bidk\b|\bskip\b", "", reply)) and has_cyrillic(reply)
            else self._unlabelled(reply)
        )

    def is_labelled(self, reply: str) -> bool:
        """A bare number amid other words, as in `давай по 5 слов`, is no sure label."""
        marks = self._numbers_in(reply)
        return any(mark[2] or not mark.start() for mark in marks) if marks else bool(self._names_in(reply))

    def _numbers_in(self, reply: str) -> list[re.Match[str]]:
        marks: list[re.Match[str]] = []
        for mark in _NUMBER.finditer(reply):
            # A bare number is part of an answer (`1. 10 лет`) unless it can be the next label.
            follows_label = marks and not reply[marks[-1].end() : mark.start()].strip(" ")
            if mark[2] or (int(mark[1]) in self.words and not follows_label and mark[0] != reply):
                marks.append(mark)
        return marks

    def _numbered(self, reply: str, marks: list[re.Match[str]]) -> Answers | None:
        numbers = [int(mark[1]) for mark in marks]
        if len(set(numbers)) < len(numbers) or not self.words.keys() >= set(numbers):
            return None
        if self._hides_an_answer(reply[: marks[0].start()], besides=None):
            return None
        answers = {}
        for number, mark, text in zip(numbers, marks, _texts_after(reply, marks), strict=True):
            if names := self._names_in(text):
                if len(names) > 1 or number not in self._numbers_of(names[0]):
                    return None
                text = text[: names[0].start()] + text[names[0].end() :]
                if not text.strip():  # a line of the quiz, copied and left empty
                    continue
            if self._hides_an_answer(text.strip().partition("\n")[2], besides=number):
                return None
            if text.strip() or (mark[2] or ".") in _DASHES:
                answers[number] = text.strip(_GAP) or "-"
        return answers or None

    def _hides_an_answer(self, text: str, besides: int | None) -> bool:
        """Whether text outside the labels is some other word's answer."""
        lines = [line for line in text.splitlines() if plain(line)]
        return any(not (besides and self.is_right(besides, line)) and (besides or self._owners(line)) for line in lines)

    def _names_in(self, text: str) -> list[re.Match[str]]:
        present = [re.escape(word) for word in self.words.values() if word.lower() in text.lower()]
        names = "|".join(sorted(present, key=len, reverse=True))
        return list(re.finditer(rf"(?<![\w'])(?:to )?({names})(?![\w'])", text, re.IGNORECASE)) if names else []

    def _numbers_of(self, name: re.Match[str]) -> list[int]:
        """A word is asked once for each of its senses."""
        return [number for number, word in self.words.items() if re.fullmatch(re.escape(word), name[1], re.I)]

    def _number_for(self, name: re.Match[str], answer: str, taken: Answers) -> int | None:
        numbers = [number for number in self._numbers_of(name) if number not in taken]
        if len(numbers) > 1:
            waiting = [number for number in numbers if number in self.waiting] or numbers
            numbers = [number for number in waiting if self.is_right(number, answer)] or waiting
        return numbers[0] if numbers else None

    def _named(self, reply: str) -> Answers | None:
        answers: Answers = {}
        for line in filter(str.strip, re.sub(r"[-–—:=] *\n(?=\s*[а-яёА-ЯЁ])", " ", reply).splitlines()):
            names = self._names_in(line)
            if not names:
                return None
            texts = _texts_after(line, names)
            if plain(line[: names[0].start()]):  # `ответ - word`
                if plain(texts[-1]):
                    return None
                texts = [line[: names[0].start()], *texts[:-1]]
            for name, text in zip(names, texts, strict=True):
                number = self._number_for(name, text.strip(_GAP), answers)
                if number is None or (has_latin(text) and has_cyrillic(text)):
                    return None
                if text.strip():
                    answers[number] = text.strip(_GAP) or "-"
        return answers or None

    def _unlabelled(self, reply: str) -> Answers | None:
        if len(self.waiting) == 1:
            return {self.waiting[0]: reply}
        splits = [_split(reply, separators) for separators in ("\n", "\n;", "\n,", "\n;,", "\n;,.")]
        if len(splits[-1]) == 1:
            splits.append(self._split_at_spaces(reply))
        for parts in splits:
            if len(parts) == len(self.waiting):
                by_position = dict(zip(self.waiting, parts, strict=True))
                if all(self.is_right(n, part) or not self._owners(part) for n, part in by_position.items()):
                    return by_position
        return next(filter(None, map(self._by_meaning, splits)), None)

    def _by_meaning(self, parts: list[str]) -> Answers | None:
        owners = [self._owners(part) for part in parts]
        if any(len(numbers) != 1 for numbers in owners):
            return None
        order = [numbers[0] for numbers in owners]
        if len(set(order)) == len(self.waiting) and order != sorted(order):
            return None  # shuffled, or two words confused: only the learner knows
        return {n: ", ".join(part for part, owner in zip(parts, order, strict=True) if owner == n) for n in order}

    def _owners(self, part: str) -> list[int]:
        return [number for number in self.waiting if self.is_right(number, part)]

    def _split_at_spaces(self, reply: str) -> list[str]:
        tokens, parts = reply.split(), []
        while tokens:
            lengths = range(min(len(tokens), 5), 1, -1)
            length = next((n for n in lengths if self.is_one_answer(" ".join(tokens[:n]))), 1)
            while length < len(tokens) and self.leans_on_next(tokens[length - 1]):
                length += 1
            parts.append(" ".join(tokens[:length]))
            tokens = tokens[length:]
        return parts


def _one_by_one(shared: re.Match[str]) -> str:
    """`2 и 3 не знаю` as two answers."""
    return " ".join(f"{number}. {shared[2]}" for number in re.findall(r"\d+", shared[1]))


def _texts_after(text: str, labels: list[re.Match[str]]) -> list[str]:
    return [text[label.end() : following.start()] for label, following in pairwise(labels)] + [text[labels[-1].end() :]]


def _split(reply: str, separators: str) -> list[str]:
    return [part.strip() for part in re.split(f"[{separators}]", reply) if part.strip()]
