"""Commands that mean one thing for words and another for decks."""

from dataclasses import dataclass

from actions import decks, reviews, word_queue, words
from actions.word_queue import QuizScope
from actions.workers import SHORT_TEXT
from formats.coach_deck import is_deck
from handlers.across import material
from handlers.core import word_texts
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Fit
from handlers.core.i18n import _
from handlers.core.naming import names_a_deck, which_deck
from handlers.core.objections import Objection
from handlers.core.turn import Turn
from handlers.decks import managing, showing
from handlers.notes import adding as adding_cards
from handlers.transfer import pasting
from handlers.transfer.readings import read_pasted
from handlers.words import adding, editing, listing, quiz, senses
from language.word_requests import LONGEST_WORD
from study.deck_names import is_words_name


async def quiz_me(turn: Turn, _argument: str) -> None:
    if introduction := word_texts.introduction(await word_queue.start_queued(turn)):
        turn.say(*introduction)
    has_asked = await senses.ask_about_unclear(turn)
    if await quiz.start_round(turn, QuizScope()) or await quiz.start_round(turn, QuizScope(everything=True)):
        await reviews.note_asked(turn)
    elif has_asked:
        return
    elif own := await decks.card_decks(turn):
        raise which_deck(own, "/test {}", _("You have no words yet, but I can test you on a deck."))
    else:
        raise listing.no_words()


async def add(turn: Turn, text: str) -> None:
    is_a_word = 0 < len(text) <= LONGEST_WORD and (len(text.split()) == 1 or turn.toolkit.dictionary.find(text))
    items = text.split(",")
    is_a_list = len(text) <= SHORT_TEXT and len(items) > 1 and all(map(turn.toolkit.dictionary.find, items))
    if (is_a_word or is_a_list) and not await decks.named(turn, text, exactly=True):
        await adding.add_words(turn, text)
    elif is_words_name(text.partition(":")[0]) or (
        text and await decks.named(turn, text.partition("\n")[0], exactly=True)
    ):
        await add_to(turn, text)
    else:
        await adding_cards.add(turn, text)


async def add_to(turn: Turn, text: str) -> None:
    name, content = await adding_cards.name_and_content(turn, text)
    if is_words_name(name):
        await adding.add_words(turn, content.replace("|", "="))
    else:
        await adding_cards.add_to(turn, name, content)


async def delete(turn: Turn, name: str) -> None:
    deck = await decks.named(turn, name, exactly=True)
    if deck and not deck.is_built_in and not await words.stored(turn, name):
        await managing.ask_to_delete(turn, deck)
    else:
        await editing.delete_words(turn, name)


async def show_or_paste(turn: Turn, text: str) -> None:
    """`deck: Name` shows a deck, and the same words begin a pasted one."""
    if is_deck(f"DECK: {text}"):
        await pasting.paste(turn, f"DECK: {text}")
    else:
        await show_deck(turn, text)


async def names_or_pastes_a_deck(turn: Turn, text: str) -> bool:
    return is_deck(f"DECK: {text}") or await names_a_deck(turn, text)


async def show_deck(turn: Turn, text: str) -> None:
    deck, page = await showing.deck_and_page(turn, text)
    if deck.is_words:
        await listing.list_words(turn, page)
    else:
        await showing.show_cards(turn, deck, page)


async def import_text(turn: Turn, text: str) -> None:
    if not text:
        await AwaitedImport().ask(turn, _("Send me the file, or paste the list after “import:”."))
        return
    reading = await read_pasted(turn, text)
    if reading is None:
        raise Objection(_("I can't read that. Put one word or card on each line."))
    await material.take_file(turn, None, reading, pasted=text)


@dataclass(frozen=True)
class AwaitedImport(Awaiting, kind="import"):
    """A file or a list is imported without it. It is open so that «отмена» cancels it, and undoes nothing."""

    ends_at_next_message = True

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.NO

    async def take(self, turn: Turn, text: str) -> None:
        await import_text(turn, text)
