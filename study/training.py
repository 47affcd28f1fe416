"""Training asks for the English word. It has a schedule of its own, and gets harder as a word is learned."""

from dataclasses import dataclass
from enum import StrEnum, auto

from study.judgement import Judgement
from study.memory import Grade, Memory


class TaskKind(StrEnum):
    RECALL = auto()  # from Russian
    GAP = auto()
    DICTATION = auto()


@dataclass(frozen=True, slots=True)
class WordTask:
    card_id: int
    kind: TaskKind
    word: str
    translation: str
    expected: str  # the word, in the form that is asked for
    sentence: str = ""  # with its gap


def task_kind(training: Memory | None, has_gap: bool, has_voice: bool) -> TaskKind:
    """Each right answer leads to the next kind. After the last, they take turns."""
    possible = {TaskKind.RECALL: True, TaskKind.GAP: has_gap, TaskKind.DICTATION: has_voice}
    kinds = [kind for kind, is_possible in possible.items() if is_possible]
    return kinds[(training.streak if training else 0) % len(kinds)]


def training_grade(judgement: Judgement, hints: int) -> Grade:
    if not judgement.is_right:
        return Grade.AGAIN
    return Grade.HARD if hints else judgement.ease
