"""Cards on their way into or out of the bot."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from study.activity import Activity
from study.card import Card, Deck, Review
from study.concepts import ExerciseRecord
from study.learner import Profile
from study.offer import Offer
from study.shelf import WholeText
from study.units import Unit
from study.values import quick_value

WORDS = ""  # the deck name of a word
MOST_CARDS = 100_000  # in one file, unless it is an export of ours
LARGEST_COLLECTION = 500_000
LONGEST_CARD = 50_000  # characters, with its example
MOST_UNPACKED = 500 * 2**20
LONGEST_PROSE = 200_000  # characters
LONGEST_BOOK = 10_000_000
SHEET_ROWS = 2**20  # the lines of a workbook are numbered on through its sheets


class Skip(Enum):
    ONE_SIDE = auto()
    OTHER_LANGUAGE = auto()
    NOT_A_WORD = auto()
    TOO_LONG = auto()
    LONG_CARD = auto()
    LONG_DECK_NAME = auto()
    HEADING = auto()
    UNREAD = auto()
    PART = auto()  # the rest of its line was taken
    KNOWN_UNTRANSLATED = auto()
    NOT_A_TRANSLATION = auto()  # of the word above it
    TWO_PAIRS = auto()  # it was taken whole, but its translation may hold another word


class Loss(Enum):
    TRANSCRIPTION = auto()
    EXAMPLE_TRANSLATION = auto()
    SOUND = auto()
    VIDEO = auto()
    REMOTE_PICTURE = auto()
    MISSING_PICTURE = auto()
    PICTURE_FORMAT = auto()
    EMPTY_CARD = auto()


class Fault(Enum):
    EMPTY = auto()
    DAMAGED = auto()
    UNKNOWN = auto()
    NEWER = auto()
    TOO_BIG = auto()
    TOO_MANY = auto()
    TOO_LONG = auto()
    NO_TEXT = auto()
    NO_PHOTO_READER = auto()
    UNREADABLE_PHOTO = auto()
    PROTECTED = auto()
    TOO_BIG_TO_FETCH = auto()
    UNREACHABLE = auto()


class Refusal(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@quick_value
class Item:
    deck: str
    card: Card  # a word with no translation has an empty back
    scheduled: bool = False  # whether the card's memory came with it
    history: tuple[Review, ...] = ()
    origin: str = ""  # its identity in the source, where that has one
    line: int = 0


@dataclass(frozen=True, slots=True)
class TestAnswer:
    test: int
    at: int
    day: str
    deck: str | None
    unit: str
    is_right: bool


@dataclass
class Collection:
    items: list[Item] = field(default_factory=list)
    decks: dict[str, Deck] = field(default_factory=dict)  # settings, for those that have any
    units: dict[str, list[Unit]] = field(default_factory=dict)  # by deck
    media: dict[str, bytes] = field(default_factory=dict)  # pictures and sounds
    notes: list[tuple[str, str | None]] = field(default_factory=list)  # each with its deck, if any
    offers: dict[str, list[Offer]] = field(default_factory=dict)  # of new cards, by deck
    activities: list[tuple[Activity, str | None]] = field(default_factory=list)
    tests: list[TestAnswer] = field(default_factory=list)
    concepts: list[Item] = field(default_factory=list)
    exercises: ExerciseRecord | None = None
    profile: Profile | None = None
    texts: list[WholeText] = field(default_factory=list)


@dataclass
class Reading:
    """What a file came to."""

    collection: Collection = field(default_factory=Collection)
    skipped: list[tuple[int, Skip]] = field(default_factory=list)  # by line
    lost: Counter[Loss] = field(default_factory=Counter)
    is_a_guess: bool = False
    text: str = ""  # for notes and the coach's deck, which have conversations of their own
    title: str = ""  # a book's own
    is_for_words: bool = False  # the text is a book or a film, to find words in
    is_from_anki: bool = False  # so its cards may be ours, come back
    is_from_a_photo: bool = False  # so the text may be misread
    alternatives: list["Reading"] = field(default_factory=list)  # to a guess
    quotes: dict[int, str] = field(default_factory=dict)  # what was skipped, by line
    first_rows: list[int] = field(default_factory=list)  # the lines that begin tables of cards with no header
    translated_below: dict[int, int] = field(default_factory=dict)  # a word's line: that of its doubtful translation
    unkept_columns: list[str] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    hidden_sheets: list[str] = field(default_factory=list)
    items_in_bulk: Sequence[Item] = ()  # a file's are moved here from its collection, once they are all read

    @property
    def items(self) -> Sequence[Item]:
        return self.items_in_bulk or self.collection.items

    def skip(self, line: int, reason: Skip, text: str) -> None:
        self.skipped.append((line, reason))
        self.quotes[line] = text

    def place_of(self, line: int) -> str:
        sheet, row = divmod(line, SHEET_ROWS)
        return f"{self.sheets[sheet]}!{row}" if len(self.sheets) > 1 else str(line)
