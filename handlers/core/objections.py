"""Why a request can't be done as it stands. Nothing has changed, and the learner is told what to do."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from actions.errors import (
    ActionError,
    BuiltInDeck,
    CollectionFull,
    NotOwner,
    OutOfRange,
    SenseTaken,
    ShelfFull,
    TooHeavy,
    TooLong,
    TooManyUnits,
)
from handlers.core.i18n import N_, _
from handlers.core.turn import Turn
from study.chat import Button
from study.collection import LARGEST_COLLECTION, Fault, Refusal
from study.text import quoted
from study.units import MOST_UNITS

_FAULTS = {
    Fault.EMPTY: N_("That file is empty."),
    Fault.DAMAGED: N_("That file is damaged or cut short. Export it again."),
    Fault.UNKNOWN: N_(
        "I don't know that kind of file. I read txt, csv, xlsx, apkg, vocab.db, srt, EPUB, docx, pptx and PDF."
    ),
    Fault.NEWER: N_("That file is from a newer Lesenka. Upgrade this one first."),
    Fault.TOO_BIG: N_("That file is over 500 MB when unpacked."),
    Fault.TOO_MANY: N_("That file has over 100,000 cards. Split it."),
    Fault.TOO_LONG: N_("That file has too much text. Split it into parts of up to 200,000 characters."),
    Fault.NO_TEXT: N_("I can't read a scanned document. Send me its text, or photos of its pages."),
    Fault.NO_PHOTO_READER: N_("I can't read photos here. Send me the text."),
    Fault.UNREADABLE_PHOTO: N_(
        "I can't make out any text in that photo. Take it closer and straight on, or type the text."
    ),
    Fault.PROTECTED: N_("That book is locked with DRM, so I can't read it."),
    Fault.TOO_BIG_TO_FETCH: N_("Telegram gives a bot no file over 20 MB. The owner can run “lesenka import FILE”."),
    Fault.UNREACHABLE: N_("I couldn't fetch that file. Please send it again."),
}
_LONGEST_NAME = 1000  # a longer text is sent in parts, and a shorter one is shortened


class Objection(Exception):
    def __init__(self, *lines: str, buttons: Iterable[Sequence[Button]] = ()) -> None:
        super().__init__()
        self.lines = lines
        self.buttons = buttons


class NotANumber(Exception):
    pass


@contextmanager
def objections_told(turn: Turn) -> Iterator[None]:
    """Those of handlers, and the errors of actions that every feature words alike."""
    try:
        yield
    except Objection as objection:
        turn.say(*objection.lines, buttons=objection.buttons)
    except Refusal as refusal:
        turn.say(refusal_text(refusal))
    except ActionError as error:
        turn.say(error_text(error))
    else:
        return
    turn.has_objected = True


@contextmanager
def if_out_of_range(advice: str) -> Iterator[None]:
    """Around reading a number, and the action that takes it."""
    try:
        yield
    except (OutOfRange, NotANumber):
        raise Objection(advice) from None


def whole_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise NotANumber
    return int(text)


def refusal_text(refusal: Refusal) -> str:
    return _(_FAULTS[refusal.fault]) + " " + _("Nothing has changed.")


def error_text(error: ActionError) -> str:
    match error:
        case TooLong(limit=limit) if limit > _LONGEST_NAME:
            return _("That is over {n} characters. Send it in smaller parts.", n=limit)
        case TooLong(text=text, limit=limit):
            return _("{text} is over {n} characters, so nothing has changed. Shorten it.", text=quoted(text), n=limit)
        case TooHeavy():
            return _(
                "That takes more time or memory than I may spend, so nothing has changed. Send it in smaller parts."
            )
        case NotOwner():
            return _("Only the bot's owner can do that, in Telegram.")
        case BuiltInDeck():
            return _(
                "Words is built in: it holds only words, keeps its name and its ladder, and has no limits or units."
            )
        case CollectionFull():
            return _(
                "That would make over {n} cards, so nothing has changed. Delete a deck first.", n=LARGEST_COLLECTION
            )
        case SenseTaken():
            return _("You already have that word in that sense.")
        case ShelfFull():
            return _("There is no room for more texts, so nothing has changed. Delete one in the app first.")
        case TooManyUnits():
            return _("That is over {n} units, so nothing has changed. Group them.", n=MOST_UNITS)
        case _:
            return _("That is no longer there, so nothing has changed.")
