"""Asking the model to explain, summarise and set questions."""

import re
from dataclasses import asdict, dataclass
from typing import Annotated

from msgspec import Meta

from language.model.support import Source
from language.model.task import LANGUAGE_NAMES, Task, prose, require, unfenced, usable
from language.terms import Lexicon
from study.course import Problem
from study.text import plain

TEST_SIZE = 10
PRACTICE_SIZE = 5
LONGEST_SUMMARISED = 24_000
_NUMBERED = re.compile(r"^\s*(?:\d[.)]|[-•*])\s+")
Few = Annotated[list[str], Meta(max_length=12)]


@dataclass(frozen=True)
class Student:
    language: str
    level: str
    goal: str
    teacher: str
    material: str  # what their notes and cards hold on the subject

    def described(self) -> dict[str, str]:
        return asdict(self) | {"language": LANGUAGE_NAMES[self.language]}


@dataclass(frozen=True)
class Explanation:
    definition: str
    how_it_works: str
    example: str
    key_rules: Few
    next_steps: Few
    code: str = ""


@dataclass(frozen=True)
class Choice:
    question: str
    worked_answer: str
    right: str
    wrong: Few
    hint: str
    subtopic: str


@dataclass(frozen=True)
class _Test:
    questions: Annotated[list[Choice], Meta(max_length=2 * TEST_SIZE)]


@dataclass(frozen=True)
class _Problem:
    question: str
    worked_answer: str
    answer: str
    hint: str


@dataclass(frozen=True)
class _Practice:
    problems: Annotated[list[_Problem], Meta(max_length=2 * PRACTICE_SIZE)]


@dataclass(frozen=True)
class _Summary:
    key_points: Few


def explanation_of(subject: str, student: Student) -> Task[Explanation]:
    def accept(reply: Explanation) -> Explanation:
        definition, how = (prose(text, 1200, student.language) for text in (reply.definition, reply.how_it_works))
        require(min(len(definition.split()), len(how.split())) > 2 and plain(definition) != plain(how))
        rules, steps = (
            list(dict.fromkeys(usable(items, lambda item: prose(_NUMBERED.sub("", item), 300), least=1)))[:5]
            for items in (reply.key_rules, reply.next_steps)
        )
        require(len(reply.code) <= 1500)
        return Explanation(definition, how, prose(reply.example, 1200), rules, steps[:3], unfenced(reply.code))

    return Task("explain", {"subject": subject, **student.described()}, Explanation, accept)


def choices_on(subject: str, student: Student) -> Task[list[Choice]]:
    def choice(asked: Choice) -> Choice:
        right, *wrong = dict.fromkeys(" ".join(prose(text, 200).split()) for text in (asked.right, *asked.wrong))
        require(len(wrong) >= 3 and len({text.casefold() for text in (right, *wrong)}) > len(wrong))
        question, worked = prose(asked.question, 600), prose(asked.worked_answer, 1000)
        return Choice(
            question, worked, right, wrong[:3], _hint(asked.hint, right), " ".join(asked.subtopic.split())[:60]
        )

    def accept(reply: _Test) -> list[Choice]:
        distinct = {plain(each.question): each for each in usable(reply.questions, choice, least=1)}
        require(len(distinct) >= 3)
        return list(distinct.values())[:TEST_SIZE]

    return Task("test", {"subject": subject, "count": TEST_SIZE, **student.described()}, _Test, accept, 3000)


def problems_on(subject: str, student: Student) -> Task[list[Problem]]:
    def problem(asked: _Problem) -> Problem:
        question, answer = prose(asked.question, 800), prose(asked.answer, 400)
        require(plain(question) and plain(answer) != plain(question))
        return Problem(question, answer, _hint(asked.hint, answer), prose(asked.worked_answer, 1500))

    def accept(reply: _Practice) -> list[Problem]:
        return list({plain(each.question): each for each in usable(reply.problems, problem, 1)}.values())[
            :PRACTICE_SIZE
        ]

    return Task(
        "practice", {"subject": subject, "count": PRACTICE_SIZE, **student.described()}, _Practice, accept, 2500
    )


def key_points_of(text: str, lexicon: Lexicon) -> Task[list[str]]:
    def accept(reply: _Summary) -> list[str]:
        source = Source(text, lexicon)
        points = usable(reply.key_points, lambda point: " ".join(prose(_NUMBERED.sub("", point), 400).split()), least=1)
        supported = [point for point in dict.fromkeys(points) if source.says(point)]
        require(2 * len(supported) >= len(points))
        return supported

    return Task("summary", {"text": text}, _Summary, accept)


def _hint(hint: str, answer: str) -> str:
    """One that gives the answer away is dropped, for the first letters."""
    return "" if len(hint) > 400 or f" {plain(answer)} " in f" {plain(hint)} " else hint.strip()
