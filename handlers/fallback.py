"""Text that is neither a command nor an answer."""

from handlers.i18n import _
from handlers.small_talk import is_small_talk
from handlers.turn import Turn
from handlers.words.looking_up import look_up
from handlers.words.quiz import WordQuiz


async def respond(turn: Turn, text: str) -> None:
    if not is_small_talk(text) and await look_up(turn, text):
        return
    if WordQuiz.current(turn):
        turn.say(_("The quiz is still open. Answer in Russian, or say “show” or “stop”."))
    elif is_small_talk(text):
        turn.say(_("🙂 Add a word with “word: thrive”, or say “quiz me”."))
    else:
        turn.say(_("No quiz is open: say “quiz me” to start one. “word: thrive” adds a word; “help” has the rest."))
