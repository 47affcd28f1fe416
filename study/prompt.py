"""What a learner is asked, whether it comes from a card, from notes or from the model."""

from dataclasses import dataclass
from enum import StrEnum

from study.exercise import Exercise
from study.text import shorten


class CardKind(StrEnum):
    WORD = "word"
    QUESTION = "question"
    CONCEPT = "concept"  # of programming; each review asks a new exercise on it


@dataclass(frozen=True, slots=True)
class Prompt:
    question: str
    answer: str
    kind: CardKind = CardKind.QUESTION
    accepted: tuple[str, ...] = ()
    has_answer: bool = True  # if not, `answer` is no yardstick
    options: tuple[str, ...] = ()  # none for a typed answer
    hint: str = ""
    worked: str = ""  # the way to the answer
    source: str = ""  # the sentence of the notes that bears the answer out
    deck_id: int | None = None
    unit: str = ""
    exercise: Exercise | None = None
    sentence: str = ""  # shown below a word to name its sense; empty when the word is asked alone
    card_id: int | None = None  # if a stored card is asked

    @property
    def subject(self) -> str:
        """The words by which the wiki finds the sessions that studied it."""
        return shorten(f"{self.question} {self.answer}", 200)
