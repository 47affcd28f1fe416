"""Whatever a learner sends becomes one value, before the router sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from actions import importing, text_input
from actions.errors import check_length
from handlers import requests
from handlers.core.command import Call, Effect, Files
from handlers.core.conversation import attentive
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.turn import Turn
from handlers.table import COMMANDS, recognises_its_argument
from handlers.transfer.importing import read_attachment
from language.requests.words import asks_to_translate_a_photo
from study.chat import LONGEST_PASTE, Attachment, Event, EventKind, Quoted
from study.collection import Reading, Refusal
from study.text import has_latin, word_set

LONGEST_CAPTION = 12  # words. A longer one is a post, and the photo only illustrates it.
_ADDING = word_set("word add addto deck import")
_SOURCE_SUFFIXES = word_set(
    "py pyw js jsx mjs ts tsx java kt scala c h cc cpp hpp cs go rs rb php swift sql sh lua dart"
)


@dataclass(frozen=True)
class Document:
    file: Attachment
    reading: Reading  # with a text, or else with cards
    is_code: bool


@dataclass(frozen=True)
class Input:
    text: str  # the message, or the file's caption
    call: Call | None  # the command that the text may be
    quoted: Quoted | None = None
    document: Document | None = None
    is_forwarded: bool = False


async def input_of(turn: Turn, event: Event) -> Input:
    text = event.text.strip()
    check_length(event.text, LONGEST_PASTE)
    call = COMMANDS.match(text)
    if call and event.is_forwarded and not await _may_be_forwarded(turn, call):
        call = None  # a post may begin with `Note:` or `Delete`
    if event.kind is EventKind.FILE and event.file:
        return Input(text, call, document=await read_document(turn, event.file, call))
    typed = Input(text, call, event.quoted, is_forwarded=event.is_forwarded)
    if event.kind is EventKind.TEXT:
        return typed
    if event.kind is EventKind.PHOTO:
        return await _with_photos(turn, typed, event.photos)
    if event.kind is EventKind.EDIT:
        raise Objection(_("I don't read edits, so nothing has changed. Send it as a new message."))
    raise Objection(_("I can only read text and files. Try “word: thrive”, or “help”."))


async def _may_be_forwarded(turn: Turn, call: Call) -> bool:
    """It only adds or shows something, and is plainly that command."""
    is_harmless = call.command.slash in _ADDING or call.command.effect is Effect.SHOWS
    return is_harmless and (call.is_slashed or (not call.is_unmarked and await recognises_its_argument(turn, call)))


async def _with_photos(turn: Turn, caption: Input, photos: Sequence[Attachment]) -> Input:
    """A caption that is a whole request, or a post, is enough. Any other says what to do with the photos' text."""
    if photos and asks_to_translate_a_photo(caption.text):
        caption = Input("", None)
    text = caption.text
    call = (None if caption.is_forwarded else await requests.reworded(turn, text, caption.call)) or caption.call
    takes_files = call is not None and call.command.files is not Files.NONE
    is_a_request = call is not None and call.argument and not call.is_loose
    is_whole = (
        len(text.split()) > LONGEST_CAPTION or turn.toolkit.dictionary.find(text) or (is_a_request and not takes_files)
    )
    if is_whole or not photos:
        return caption
    try:
        async with turn.showing_progress(_("⏳ Still reading…")):
            reading = await importing.read_photos(turn, [await turn.presence.fetch(photo) for photo in photos])
    except Refusal:
        if is_a_request or (has_latin(text) and len(text.split()) > 2):
            return caption
        raise
    return Input(text, call if takes_files else None, document=Document(photos[0], reading, is_code=False))


async def read_document(turn: Turn, file: Attachment, caption: Call | None = None) -> Document:
    suffix = PurePath(file.name).suffix.lower().lstrip(".")
    is_code = caption.command.files is Files.CODE if caption else suffix in _SOURCE_SUFFIXES
    wants_lines = not caption and any(open_.state.files is Files.LINES for open_ in attentive(turn))
    if is_code or (wants_lines and suffix in ("txt", "md", "csv")):
        text = await text_input.read_source(turn, await turn.presence.fetch(file))
        return Document(file, Reading(text=text), is_code)
    return Document(file, await read_attachment(turn, file), is_code=False)
