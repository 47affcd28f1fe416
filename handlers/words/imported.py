"""Imported words: their pace, translating them and retiring them."""

from actions import settings, word_queue, words
from actions.settings import MOST_WORDS_A_DAY
from handlers.core.i18n import _
from handlers.core.objections import Objection, if_out_of_range, whole_number
from handlers.core.turn import Turn
from handlers.words.adding import ask_for_translation
from handlers.words.editing import require_word
from language.word_requests import WordRequest
from study.chat import Button


async def set_words_a_day(turn: Turn, text: str) -> None:
    with if_out_of_range(_("Give a number from 0 to {n}, like this: new words a day: 30", n=MOST_WORDS_A_DAY)):
        count = whole_number(text)
        await settings.set_words_a_day(turn, count)
    turn.say(_("Imported words now start at {n} a day.", n=count))


async def know(turn: Turn, word: str) -> None:
    if not word:
        raise Objection(_("Which word? Type it like this: know: thrive"))
    if await word_queue.drop_untranslated(turn, word):
        turn.say(
            _("I won't ask about {word} again.", word=word), buttons=[[Button(_("Untranslated"), "/untranslated")]]
        )
        return
    card = await require_word(turn, word, lambda card: f"know: {card.front}")
    await words.retire(turn, card)
    turn.say(_("I won't ask about {word} again.", word=card.front))


async def offer_untranslated(turn: Turn, _argument: str) -> None:
    waiting = await word_queue.untranslated(turn)
    if not waiting:
        raise Objection(_("No word is waiting for a translation."))
    request = WordRequest(waiting[0].word, example=waiting[0].example)
    await ask_for_translation(turn, request)
    await word_queue.note_offered(turn, request.word)
    turn.add_to_last(request.example, Button(_("Drop it"), f"know: {request.word}"))
    turn.add_to_last(
        _("Waiting: {n}. “untranslated” shows the next.", n=len(waiting)), Button(_("Next →"), "/untranslated")
    )
