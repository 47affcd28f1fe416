"""A word list in a photo. A letter may be misread, so it is always shown before it is added."""

from dataclasses import dataclass

from actions import importing
from handlers.core.awaiting import Confirmation
from handlers.core.i18n import _
from handlers.core.turn import Turn
from handlers.core.word_texts import with_bold
from handlers.transfer.readings import read_pasted
from handlers.transfer.reports import report
from language.russian import is_known
from study.card import Card
from study.collection import WORDS
from study.text import shorten, words_of


async def offer_list(turn: Turn, text: str) -> bool:
    """False if the text is no list of words."""
    reading = await read_pasted(turn, text)
    if reading is None or reading.text or any(item.deck != WORDS for item in reading.items):
        return False
    cards = [item.card for item in reading.items]
    legible = [card for card in cards if _is_legible(turn, card)]
    if len(legible) < 2 or len(legible) <= (len(cards) + len(reading.skipped)) / 2:
        return False
    left_out = [*(_line(card) for card in cards if card not in legible), *reading.quotes.values()]
    await AddPhotographed(tuple((card.front, card.back, card.example) for card in legible)).confirm(
        turn,
        _("I read these words in the photo. Add them?"),
        *(with_bold(f"• {_line(card)}", card.front) for card in legible),
        _("Left out, since I may have misread them: {lines}", lines=shorten("; ".join(left_out), 500))
        if left_out
        else "",
        yes=_("Add all"),
    )
    return True


def _is_legible(turn: Turn, card: Card) -> bool:
    dictionary = turn.toolkit.dictionary
    is_english = dictionary.find(card.front) or all(map(dictionary.spelled, words_of(card.front)))
    return bool(is_english) and all(map(is_known, words_of(card.back)))


def _line(card: Card) -> str:
    return " — ".join(filter(None, (card.front, card.back)))


@dataclass(frozen=True)
class AddPhotographed(Confirmation, kind="photographed words"):
    words: tuple[tuple[str, str, str], ...]  # each with its translation and its sentence

    async def take(self, turn: Turn, text: str) -> None:
        report(turn, await importing.take_found_words(turn, self.words))
