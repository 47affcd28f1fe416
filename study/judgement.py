"""What any grader makes of a typed answer, and the grade or mark that comes of it."""

from dataclasses import dataclass
from enum import Enum, auto

from study.memory import Grade


class Finding(Enum):
    COMPLETE = auto()
    INCOMPLETE = auto()
    BLANK = auto()
    WRONG_NUMBER = auto()
    WRONG_FORM = auto()
    NEGATED = auto()
    SWAPPED = auto()
    DIFFERENT = auto()
    UNCLEAR = auto()
    OTHER_SENSE = auto()  # of the word, but not the one in its sentence
    OTHER_WORD = auto()  # it has the meaning, or the sound, of the English word that is asked for


@dataclass(frozen=True, slots=True)
class Judgement:
    finding: Finding
    ease: Grade = Grade.GOOD  # of a complete answer: "not sure, but…" is Hard, and so is a misspelt word in training
    belongs_to: str = ""  # the English for a wrong translation
    by_model: bool = False
    left_out: str = ""  # of an incomplete answer, in the words of the card

    @property
    def grade(self) -> Grade | None:
        """In a review or a code exercise. None where the learner has to decide."""
        if self.finding in (Finding.UNCLEAR, Finding.OTHER_SENSE):
            return None
        by_finding = {Finding.COMPLETE: self.ease, Finding.INCOMPLETE: Grade.HARD}
        return by_finding.get(self.finding, Grade.AGAIN)

    @property
    def mark(self) -> bool | None:
        """In a test, an exam or practice, which know no Hard. The learner decides on a part of the answer too."""
        return self.is_right if self.is_right or self.is_wrong else None

    @property
    def quiz_grade(self) -> Grade | None:
        """The ladder knows no Hard either. A word in another sense has had its second try by now."""
        if self.is_right:
            return Grade.GOOD
        return Grade.AGAIN if self.is_wrong or self.finding is Finding.OTHER_SENSE else None

    @property
    def is_right(self) -> bool:
        return self.finding is Finding.COMPLETE

    @property
    def is_wrong(self) -> bool:
        return self.grade is Grade.AGAIN
