"""Asking the model about answers that the graders can't decide."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from language.model.task import Task, require

Ruling = Literal["right", "partly", "wrong", "unsure"]


@dataclass(frozen=True)
class Answer:
    question: str
    reference: str
    answer: str


@dataclass(frozen=True)
class _Reply:
    verdicts: list[Ruling]


def rule_on(answers: Sequence[Answer]) -> Task[list[Ruling]]:
    def accept(reply: _Reply) -> list[Ruling]:
        require(len(reply.verdicts) == len(answers))
        return reply.verdicts

    return Task("verdicts", {"answers": answers}, _Reply, accept, most_tokens=300)
