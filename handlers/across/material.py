"""What becomes of a file or a paste that no command or question has taken."""

from actions import code_exercises, importing, text_input
from actions.cards import Destination
from formats.coach_deck import is_deck
from handlers.across import photos
from handlers.across.books import take_book
from handlers.core.i18n import _
from handlers.core.shelving import shelve
from handlers.core.texts import tell_code_is_kept
from handlers.core.turn import Turn
from handlers.notes.making import cards_from
from handlers.transfer import pasting
from handlers.transfer.readings import WhichReading, import_or_ask, read_pasted
from handlers.transfer.reports import report
from handlers.words.articles import offer_words
from language.notes.sentences import is_russian
from language.requests.lists import is_remark
from study.chat import Attachment, Button
from study.collection import Reading
from study.shelf import title_of_file
from study.text import shorten

LONG_TEXT = 120


def holds_cards(reading: Reading) -> bool:
    return not reading.text or is_deck(reading.text)


async def take_file(
    turn: Turn, file: Attachment | None, reading: Reading, is_source: bool = False, pasted: str = "", caption: str = ""
) -> None:
    """With no file, the reading is of pasted text."""
    if reading.is_from_a_photo:
        await _take_photo(turn, reading.text, caption)
    elif reading.is_for_words:
        await take_book(turn, reading, file.name if file else "")
    elif not reading.text:
        await import_or_ask(turn, reading, WhichReading(file, pasted, turn.album_file))
    elif is_deck(reading.text):
        await pasting.paste(turn, reading.text)
    elif is_source or await code_exercises.is_code(turn, reading.text):
        await _keep_code(turn, reading.text)
    else:
        if file and turn.app_url and (opening := await shelve(turn, reading.text, title_of_file(file.name))):
            turn.say(_("You can also read it in the app, with the dictionary a tap away."), buttons=[opening])
        await _take_notes(turn, reading)


async def _take_notes(turn: Turn, reading: Reading) -> None:
    imported, notes = await importing.take_words_among_notes(turn, reading)
    if imported:
        report(turn, imported)
        turn.say(_("I read its other lines as notes."))
    await cards_from(turn, Destination(), notes)


async def take_paste(turn: Turn, text: str) -> bool:
    """A deck, code, subtitles or a list of several lines. False for any other text."""
    if is_deck(text):
        await pasting.paste(turn, text)
        return True
    if await code_exercises.is_code(turn, text):
        await _keep_code(turn, text)
        return True
    reading = await read_pasted(turn, text) if "\n" in text else None
    if reading and reading.is_for_words:
        await take_book(turn, reading)
    elif reading and text_input.is_a_word_list(turn, reading) and not _are_remarks(reading):
        await import_or_ask(turn, reading, WhichReading(None, text))
    else:
        return False
    return True


async def _take_photo(turn: Turn, text: str, caption: str) -> None:
    """A caption in English is read with the page."""
    if await photos.offer_list(turn, text):
        return
    if is_russian(text):
        turn.say(_("I read this in the photo. What shall I do with it?"), shorten(text, 300), buttons=uses_of(text))
    else:
        await offer_words(turn, f"{caption}\n\n{text}", uses_of(text) if len(text) > LONG_TEXT else [])


def _are_remarks(reading: Reading) -> bool:
    """`Hi`, `OK` and `Thanks`, each on a line."""
    cards = [item.card for item in reading.items[:20]]
    return sum(not card.back and is_remark(card.front) for card in cards) > len(cards) / 2


async def _keep_code(turn: Turn, text: str) -> None:
    await code_exercises.keep_code(turn, text)
    tell_code_is_kept(turn, text)


def uses_of(text: str) -> list[list[Button]]:
    keeping = [Button(_("Make cards"), f"/make\n{text}"), Button(_("Save as a note"), f"/addnote {text}")]
    return [[*keeping, Button(_("Summarize"), f"/summarize {text}")]]
