"""What the comparison of an answer with a card can find."""

from enum import Enum, auto


class Finding(Enum):
    COMPLETE = auto()
    INCOMPLETE = auto()
    BLANK = auto()
    WRONG_NUMBER = auto()
    NEGATED = auto()
    SWAPPED = auto()
    DIFFERENT = auto()
    UNCLEAR = auto()
