"""The reply to prose that is neither a command nor an answer."""

import re
from collections.abc import Sequence

from actions import lookups
from actions.model import model_of
from handlers.across.material import LONG_TEXT, uses_of
from handlers.core.i18n import _
from handlers.core.turn import Rows, Turn
from handlers.tutor.questions import answer_from_notes
from handlers.words.articles import offer_hardest, offer_words, present
from handlers.words.looking_up import translate
from handlers.words.quiz import WordQuiz
from language.notes.sentences import is_russian
from language.posts import english_prose
from language.questions import is_a_question
from language.requests.lists import is_remark
from language.talk import is_putting_off, is_small_talk
from study.chat import Button
from study.text import has_cyrillic, has_latin


async def respond(turn: Turn, text: str, nearest: Sequence[Button]) -> None:
    """To prose. `nearest` are the commands that it touches on."""
    rows = [[button] for button in nearest]
    is_studying = any(open_.state.is_study for open_ in turn.conversations)
    if len(text) > LONG_TEXT and is_russian(text):
        finding = [Button(_("Find words"), f"/wordsfrom {text}")] if has_latin(text) else []
        turn.say(_("What shall I do with this text?"), buttons=[*uses_of(text), finding])
    elif len(text) > LONG_TEXT and has_latin(text):
        await offer_words(turn, text, uses_of(text))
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
