"""The one card model, and the decks that hold cards."""

from dataclasses import dataclass, field
from datetime import date

from study.course import Course
from study.memory import Grade, Memory
from study.prompt import CardKind, Prompt
from study.text import fold, keep_case
from study.values import quick_value

NEEDS_SOURCE = "needs-source"  # the notes do not bear out its answer
BY_MODEL = "model"
CHECK = "check"  # the notes contradict themselves
UNSURE = "unsure"  # flagged by the learner
IMPORTED = "imported"
FROM_A_PACK = "pack"
UNCLEAR = "unclear"  # an imported word that waits for the learner to say which sense its sentence has
LONGEST_SIDE = 3000
RECALL_RANGE = (0.7, 0.99)
MOST_A_DAY = 9999
# The text of a side that has no other.
STAND_INS = ONLY_A_PICTURE, ONLY_A_SOUND, NOTHING = "🖼", "🔊", "—"
LAYER_MARK = "+"  # between the name of a picture and those of the masks over it
BLANK = "____"  # in a question, where its answer goes


@quick_value
class Card:
    front: str
    back: str
    memory: Memory
    added: date
    kind: CardKind = CardKind.QUESTION
    example: str = ""
    accepted: tuple[str, ...] = ()  # answers that the learner has declared right
    doubted: str = ""  # an answer that waits for the learner's verdict
    number: int = 0  # its place in the deck, by which the learner names it
    unit: str = ""  # the unit's name, as the card's source wrote it
    tags: tuple[str, ...] = ()
    remark: str = ""  # shown with the answer: why it is tagged `check`, say
    family: str = ""  # shared by cards that give each other away
    source: str = ""  # the sentence of the notes that it was made from
    suspended: bool = False
    pictures: tuple[str, ...] = ()
    answer_pictures: tuple[str, ...] = ()
    sounds: tuple[str, ...] = ()
    answer_sounds: tuple[str, ...] = ()
    guid: str = field(default="", compare=False)  # by which Anki knows its note. A stored card always has one.
    place_in_note: int = 0  # among the cards of that note
    fresh_on: date | None = None  # the day it was made or pasted, when no daily limit holds it back
    training: Memory | None = None  # of a word that has been trained
    id: int = 0
    deck_id: int = 0
    unit_id: int | None = None
    version: int = 0

    @property
    def media(self) -> tuple[str, ...]:
        """The names of all the files that it needs."""
        if not (self.pictures or self.answer_pictures):
            return self.sounds + self.answer_sounds
        layers = (layer for picture in self.pictures + self.answer_pictures for layer in picture.split(LAYER_MARK))
        return (*layers, *self.sounds, *self.answer_sounds)

    @property
    def has_answer(self) -> bool:
        """A question that the notes leave open has none to grade by, unless the model has supplied one."""
        return self.back not in STAND_INS and (NEEDS_SOURCE not in self.tags or BY_MODEL in self.tags)

    def is_due(self, today: date) -> bool:
        return self.memory.due <= today and not self.suspended

    @property
    def prompt(self) -> Prompt:
        return Prompt(
            self.front,
            self.back,
            self.kind,
            self.accepted,
            self.has_answer,
            deck_id=self.deck_id or None,
            unit=self.unit,
            card_id=self.id or None,
        )


@quick_value
class Review:
    card_id: int
    day: date
    grade: Grade
    answer: str
    before: Memory
    after: Memory
    id: int = 0


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    scheduler: str = "coach"
    kind: CardKind = CardKind.QUESTION  # of its cards
    recall: float = 0.9  # what FSRS aims at
    new_a_day: int = 20
    due_a_day: int = 200
    course: Course = field(default_factory=Course)
    new_counts_as_due: bool = False  # as in Anki, where new cards get only what reviews leave of `due_a_day`
    id: int = 0
    version: int = 0

    @property
    def is_words(self) -> bool:
        return self.kind is CardKind.WORD

    @property
    def is_built_in(self) -> bool:
        """It keeps its name and its schedule, and has no limits, numbers or units."""
        return self.kind is not CardKind.QUESTION


@dataclass(frozen=True, slots=True)
class Draft:
    """A card that is not in a deck yet."""

    question: str
    answer: str
    unit: str = ""
    tags: tuple[str, ...] = ()
    remark: str = ""
    family: str = ""
    number: int = 0
    interval: int | None = None
    due: date | None = None
    source: str = ""
    answer_pictures: tuple[str, ...] = ()

    def as_card(self, today: date) -> Card:
        return Card(
            self.question,
            self.answer,
            Memory(self.interval or 0, self.due or today),
            added=today,
            number=self.number,
            unit=self.unit,
            tags=self.tags,
            remark=self.remark,
            family=self.family,
            source=self.source,
            answer_pictures=self.answer_pictures,
            fresh_on=today,
        )


def identities(question: str, answer: str) -> tuple[tuple[str, ...], ...]:
    """Two cards that share one of these are the same. So `CO` and `Co` are two, unless their answers agree."""
    return (fold(question), fold(answer)), (keep_case(question),)
