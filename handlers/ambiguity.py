"""Is a text a command, the answer to an open question, or talk? Where two readings hold, the learner is asked."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from actions import decks
from handlers.core.awaiting import Confirmation
from handlers.core.cheating import decline_cheating
from handlers.core.command import Call, Effect
from handlers.core.conversation import Conversation, Fit, Open
from handlers.core.i18n import _
from handlers.core.turn import Turn
from handlers.table import COMMANDS, recognises_its_argument, run
from study.text import plain, quoted

FEW_WORDS = 3  # after a command's word; more of them make a sentence
_COMMAND_CHOICES = ("yes command", "command", "the command", "команда")
_ANSWER_CHOICES = ("answer", "my answer", "ответ", "мой ответ")


class Intent(Enum):
    COMMAND = auto()
    NO_COMMAND = auto()
    EITHER = auto()


async def intent_of(turn: Turn, text: str, call: Call, fit: Fit, asked: Conversation | None) -> Intent:
    """`fit` is how well the text answers `asked`."""
    command = call.command
    if fit is Fit.RIGHT or (command.needs_a_deck and text.isalpha() and not await decks.card_decks(turn)):
        return Intent.NO_COMMAND
    if call.is_reworded:
        return _of_a_reworded_call(call, fit)
    if call.is_slashed or command.effect is Effect.ANSWERS:
        return Intent.COMMAND
    if fit is Fit.PLAIN and re.match(r"[-–—=] ?[а-яёА-ЯЁ]", call.argument):  # `goal - цель`
        return Intent.NO_COMMAND
    if call.is_loose and fit is Fit.NO:
        decline_cheating(text)
    is_awaited = asked is not None and fit >= Fit.POSSIBLE
    is_recognised = (call.is_loose or is_awaited) and await recognises_its_argument(turn, call)
    if call.is_loose and not is_recognised:
        return _of_a_loose_call(turn, text, call, fit, asked)
    if asked is None or not is_awaited:
        return Intent.COMMAND
    is_harmless = command.effect is Effect.SHOWS
    if not asked.is_study:  # nothing is graded, and a command is the usual way out
        is_in_doubt = fit is Fit.PLAIN and bool(call.argument) and not is_harmless and not is_recognised
    else:
        is_usual = is_harmless or not call.argument or (command.effect is Effect.INTERRUPTS and is_recognised)
        is_in_doubt = fit is Fit.PLAIN or not is_usual
    return Intent.EITHER if is_in_doubt else Intent.COMMAND


def _of_a_reworded_call(call: Call, fit: Fit) -> Intent:
    is_plain = fit is Fit.NO or (fit < Fit.POSSIBLE and call.command.effect is Effect.SHOWS)
    return Intent.COMMAND if is_plain else Intent.EITHER


def _of_a_loose_call(turn: Turn, text: str, call: Call, fit: Fit, asked: Conversation | None) -> Intent:
    if asked is None or fit is Fit.NO:
        is_a_pair = call.argument.startswith(("- ", "–", "—", "="))
        is_a_phrase = len(text) < 100 and turn.toolkit.dictionary.find(text) is not None
        return Intent.NO_COMMAND if is_a_pair or is_a_phrase else Intent.COMMAND
    may_be_meant = fit is Fit.DOUBTFUL or (fit is Fit.POSSIBLE and len(call.argument.split()) <= FEW_WORDS)
    return Intent.EITHER if asked.is_study and may_be_meant else Intent.NO_COMMAND


async def ask_which(turn: Turn, text: str, asked: Open[Any], call: Call | None) -> None:
    """`call` is the command that the text may be."""
    if call:
        question = _("Is {text} your answer, or a command? Nothing has changed yet.", text=quoted(text))
        other = {_("A command"): "/yes command"}
    else:
        question = _("Is {text} your answer? Nothing has changed yet.", text=quoted(text))
        other = {_("Not an answer"): "/yes no"}
    command = f"/{call.command.slash} {call.argument}" if call and call.is_reworded else ""
    await TwoReadings(text, asked.id, command).ask(turn, question, choices={_("My answer"): "/yes", **other})


@dataclass(frozen=True)
class TwoReadings(Confirmation, kind="two readings"):
    text: str
    conversation: int
    command: str = ""  # if the text asks for it in other words

    ends_at_next_command = False  # so that `stop` is about the question itself
    ends_at_next_message = True

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.RIGHT if plain(text) in ("yes", "да", *_ANSWER_CHOICES, *_COMMAND_CHOICES) else Fit.NO

    async def take(self, turn: Turn, text: str) -> None:
        asked, call = self._asked(turn), COMMANDS.match(self.command or self.text)
        if call and plain(text) in _COMMAND_CHOICES:
            await run(turn, call)
        elif asked and plain(text) in ("yes", "да", *_ANSWER_CHOICES):
            await asked.answer(turn, self.text)
        else:
            await self.stop(turn)

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        turn.say(_("Nothing has changed."))
        if asked := self._asked(turn):
            await asked.repeat(turn)

    def _asked(self, turn: Turn) -> Conversation | None:
        return next((open_.state for open_ in turn.conversations if open_.id == self.conversation), None)
