"""Asking the model to explain, summarise and set questions."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import chain
from typing import Annotated

from msgspec import Meta

from language.cards.repeats import without_repeats
from language.model.parts import parts_of, shares_of
from language.model.support import Evidence
from language.model.task import LANGUAGE_NAMES, ModelRequest, Task, prose, require, unfenced, usable
from language.terms import Lexicon
from study.prompt import Prompt
from study.text import plain, shorten

TEST_SIZE, SMALLEST_TEST = 10, 3
PRACTICE_SIZE = 5
LONGEST_SUMMARISED = 24_000
MOST_POINTS = 7
LONGEST_BACKGROUND = 600  # characters of a learner's goals, and of their teacher's manner
MATERIAL_A_REQUEST = 700  # tokens; ten questions need the rest of the context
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
        return asdict(self) | {
            "language": LANGUAGE_NAMES[self.language],
            "goal": shorten(self.goal, LONGEST_BACKGROUND),
            "teacher": shorten(self.teacher, LONGEST_BACKGROUND),
        }

    def asking_for(self, count: int, subject: str) -> list[dict[str, object]]:
        """The data of each request: a part of the material, and its share of the count."""
        parts = parts_of(self.material, MATERIAL_A_REQUEST)
        return [
            {"subject": subject, "count": share, **self.described(), "material": part}
            for part, share in zip(parts, shares_of(count, parts), strict=True)
        ]


@dataclass(frozen=True)
class Explanation:
    definition: str
    how_it_works: str
    example: str
    key_rules: Few
    next_steps: Few
    code: str = ""


@dataclass(frozen=True)
class ChoiceQuestion:
    question: str
    worked_answer: str
    right: str
    wrong: Few
    hint: str
    unit: str


@dataclass(frozen=True)
class _WrittenTest:
    questions: Annotated[list[ChoiceQuestion], Meta(max_length=2 * TEST_SIZE)]


@dataclass(frozen=True)
class _WrittenProblem:
    question: str
    worked_answer: str
    answer: str
    hint: str


@dataclass(frozen=True)
class _WrittenPractice:
    problems: Annotated[list[_WrittenProblem], Meta(max_length=2 * PRACTICE_SIZE)]


@dataclass(frozen=True)
class _KeyPoints:
    key_points: Few


def explanation_of(subject: str, student: Student) -> Task[Explanation]:
    def accept(reply: Explanation) -> Explanation:
        definition, how = (prose(text, 1200, student.language) for text in (reply.definition, reply.how_it_works))
        require(min(len(definition.split()), len(how.split())) > 2 and plain(definition) != plain(how))
        rules, steps = _list_items(reply.key_rules)[:5], _list_items(reply.next_steps)[:3]
        require(len(reply.code) <= 1500)
        return Explanation(definition, how, prose(reply.example, 1200), rules, steps, unfenced(reply.code))

    return Task([ModelRequest("explain", {"subject": subject, **student.described()}, Explanation, accept)])


def choices_on(subject: str, student: Student) -> Task[list[ChoiceQuestion]]:
    def choice(asked: ChoiceQuestion) -> ChoiceQuestion:
        right, *wrong = dict.fromkeys(" ".join(prose(text, 200).split()) for text in (asked.right, *asked.wrong))
        require(len(wrong) >= 3 and len({text.casefold() for text in (right, *wrong)}) > len(wrong))
        question, worked = prose(asked.question, 600), prose(asked.worked_answer, 1000)
        unit = " ".join(asked.unit.split())[:60]
        return ChoiceQuestion(question, worked, right, wrong[:3], _hint(asked.hint, right), unit)

    def distinct(choices: Iterable[ChoiceQuestion], least: int) -> list[ChoiceQuestion]:
        kept = without_repeats(choices, lambda each: (each.question, each.right))
        require(len(kept) >= least)
        return kept[:TEST_SIZE]

    def accept(reply: _WrittenTest) -> list[ChoiceQuestion]:
        return distinct(usable(reply.questions, choice, least=1), least=SMALLEST_TEST // len(parts))

    parts = student.asking_for(TEST_SIZE, subject)
    requests = [ModelRequest("test", data, _WrittenTest, accept, most_tokens=3000) for data in parts]
    return Task(requests, lambda made: distinct(chain.from_iterable(made), least=SMALLEST_TEST))


def problems_on(subject: str, student: Student) -> Task[list[Prompt]]:
    def problem(asked: _WrittenProblem) -> Prompt:
        question, answer = prose(asked.question, 800), prose(asked.answer, 400)
        require(plain(question) and plain(answer) != plain(question))
        return Prompt(question, answer, hint=_hint(asked.hint, answer), worked=prose(asked.worked_answer, 1500))

    def accept(reply: _WrittenPractice) -> list[Prompt]:
        return usable(reply.problems, problem, least=1)

    def join(made: list[list[Prompt]]) -> list[Prompt]:
        return without_repeats(chain.from_iterable(made), lambda each: (each.question, each.answer))[:PRACTICE_SIZE]

    parts = student.asking_for(PRACTICE_SIZE, subject)
    return Task([ModelRequest("practice", data, _WrittenPractice, accept, most_tokens=2500) for data in parts], join)


def key_points_of(text: str, lexicon: Lexicon) -> Task[list[str]]:
    parts = parts_of(text, _request_for_points("", MOST_POINTS, lexicon).spare)
    shares = shares_of(max(MOST_POINTS, 2 * len(parts)), parts)
    requests = [_request_for_points(part, share, lexicon) for part, share in zip(parts, shares, strict=True)]
    return Task(requests, lambda made: list(dict.fromkeys(chain.from_iterable(made))))


def _request_for_points(text: str, most_points: int, lexicon: Lexicon) -> ModelRequest[list[str]]:
    def accept(reply: _KeyPoints) -> list[str]:
        evidence = Evidence(text, lexicon)
        points = usable(reply.key_points, lambda point: " ".join(prose(_NUMBERED.sub("", point), 400).split()), least=1)
        supported = [point for point in dict.fromkeys(points) if evidence.says(point)]
        require(2 * len(supported) >= len(points))
        return supported

    return ModelRequest("summary", {"text": text, "most_points": most_points}, _KeyPoints, accept, most_tokens=1000)


def _list_items(items: list[str]) -> list[str]:
    return list(dict.fromkeys(usable(items, lambda item: prose(_NUMBERED.sub("", item), 300), least=1)))


def _hint(hint: str, answer: str) -> str:
    """One that gives the answer away is dropped, for the first letters."""
    return "" if len(hint) > 400 or f" {plain(answer)} " in f" {plain(hint)} " else hint.strip()
