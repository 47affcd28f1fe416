"""A text or a file that is neither a command nor an answer."""

import re
from collections.abc import Sequence

from actions import code_exercises, importing, lookups, text_input
from actions.cards import Destination
from actions.model import model_of
from formats.coach_deck import is_deck
from handlers.across import photos
from handlers.across.books import take_book
from handlers.core.i18n import _
from handlers.core.shelving import shelve
from handlers.core.texts import tell_code_is_kept
from handlers.core.turn import Rows, Turn
from handlers.notes.making import cards_from
from handlers.transfer import pasting
from handlers.transfer.readings import WhichReading, import_or_ask, read_pasted
from handlers.transfer.reports import report
from handlers.tutor.questions import answer_from_notes
from handlers.words.articles import offer_hardest, offer_words, present
from handlers.words.looking_up import translate
from handlers.words.quiz import WordQuiz
from language.notes.sentences import is_russian
from language.posts import english_prose
from language.questions import is_a_question
from language.requests.lists import is_remark
from language.talk import is_putting_off, is_small_talk
from study.chat import Attachment, Button
from study.collection import Reading
from study.shelf import title_of_file
from study.text import has_cyrillic, has_latin, shorten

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
        await import_or_ask(turn, reading, WhichReading(file, pasted))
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
        turn.say(_("I read this in the photo. What shall I do with it?"), shorten(text, 300), buttons=_uses(text))
    else:
        await offer_words(turn, f"{caption}\n\n{text}", _uses(text) if len(text) > LONG_TEXT else [])


async def respond(turn: Turn, text: str, nearest: Sequence[Button]) -> None:
    """To prose. `nearest` are the commands that it touches on."""
    rows = [[button] for button in nearest]
    is_studying = any(open_.state.is_study for open_ in turn.conversations)
    if len(text) > LONG_TEXT and is_russian(text):
        finding = [Button(_("Find words"), f"/wordsfrom {text}")] if has_latin(text) else []
        turn.say(_("What shall I do with this text?"), buttons=[*_uses(text), finding])
    elif len(text) > LONG_TEXT and has_latin(text):
        await offer_words(turn, text, _uses(text))
    elif is_small_talk(text) or is_putting_off(text) or len(text) > LONG_TEXT:
        _hint(turn, text, rows)
    elif not is_studying and await answer_from_notes(turn, text):
        return
    elif not await _offer_english_in(turn, text, rows, is_studying):
        _hint(turn, text, rows)


async def _offer_english_in(turn: Turn, text: str, rows: Rows, is_studying: bool) -> bool:
    """What is said to the bot has its words offered only if some are above the learner's level."""
    if not has_latin(text) or (is_studying and len(text.split()) < 5):
        return False
    english = english_prose(text)
    if has_cyrillic(text) and not is_remark(english) and turn.toolkit.dictionary.find(english):
        await translate(turn, english)
        return True
    if finds := await lookups.words_worth_learning(turn, text):
        present(turn, finds, rows)
        return True
    is_addressed = (
        rows or is_studying or is_russian(text) or is_a_question(text) or all(map(is_remark, text.split(",")))
    )
    return not is_addressed and await offer_hardest(turn, text)


def _are_remarks(reading: Reading) -> bool:
    """`Hi`, `OK` and `Thanks`, each on a line."""
    cards = [item.card for item in reading.items[:20]]
    return sum(not card.back and is_remark(card.front) for card in cards) > len(cards) / 2


async def _keep_code(turn: Turn, text: str) -> None:
    await code_exercises.keep_code(turn, text)
    tell_code_is_kept(turn, text)


def _uses(text: str) -> list[list[Button]]:
    keeping = [Button(_("Make cards"), f"/make\n{text}"), Button(_("Save as a note"), f"/addnote {text}")]
    return [[*keeping, Button(_("Summarize"), f"/summarize {text}")]]


def is_for_an_idle_question(turn: Turn, text: str) -> bool:
    is_idle = any(open_.state.is_study and open_.has_gone_idle(turn.now) for open_ in turn.conversations)
    return is_idle and len(text) <= LONG_TEXT and not WordQuiz.current(turn) and not turn.toolkit.dictionary.find(text)


def _hint(turn: Turn, text: str, nearest: Rows) -> None:
    usual = [Button(_("Quiz me"), "/quiz"), Button(_("What to study"), "/today"), Button(_("Help"), "/help")]
    if WordQuiz.current(turn):
        turn.say(_("The quiz is still open. Answer in Russian, or say “show” or “stop”."), buttons=nearest)
    elif any(open_.state.is_study for open_ in turn.conversations):
        turn.say(_("The question is still open. Answer it, or say “stop”."), buttons=nearest)
    elif is_small_talk(text):
        turn.say(_("🙂 Send me a word, a sentence or a photo of a page, or say “quiz me”."))
    elif is_putting_off(text):
        turn.say(_("Have a rest: what is due will wait. Say “quiz me” when you are ready."), buttons=nearest)
    elif re.match(r"\d+[.)] ?[а-яёА-ЯЁ]", text):
        turn.say(_("No quiz is open. Say “quiz me” to start one."), buttons=[usual[:1]])
    elif nearest:
        turn.say(_("Did you mean this? Nothing has changed yet."), buttons=[*nearest, usual[-1:]])
    else:
        asking = [Button(_("Ask the model"), f"/explain {text}")] if model_of(turn) and is_a_question(text) else []
        turn.say(
            _("I'm not sure what you mean, so nothing has changed. Send me a word or a text, or tap a button."),
            buttons=[asking, usual],
        )
