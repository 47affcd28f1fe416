"""Requests in the learner's own words: the command that one stands for, or the nearest ones as buttons."""

import re
from collections.abc import Sequence
from dataclasses import replace

from actions import decks, lookups, words
from handlers.across import fallback, material
from handlers.core.cheating import decline_cheating
from handlers.core.command import Call, Command, Effect, always, has_a_colon
from handlers.core.i18n import _
from handlers.core.naming import names_a_deck
from handlers.core.objections import Objection
from handlers.core.turn import Turn
from handlers.review.session import ReviewSession
from handlers.table import COMMANDS, recognises_its_argument, run
from language.requests.arguments import LONGEST_NAME, are_common_words, goes_on_as_a_sentence
from language.requests.outcomes import NoRequest, Request, SureRequest, Understanding, UnsureRequest
from language.requests.reader import MOST_CANDIDATES
from study.chat import Button
from study.text import fold, has_cyrillic, shorten, word_set

# By their slash names.
_TAKE_ANY_WORDS = word_set("explain eli5 whatis search wiki summarize flashcards practice wordsfrom goal import")
_TAKE_COMMON_WORDS = word_set("word delete edit timezone help")
_TAKE_NO_SENTENCE = word_set("search wiki import right wrong")
_NEED_A_REVIEW = word_set("flip again hard good easy rate drop suspend move unsure")
_PHRASES = {phrase: slash for phrase, slash in COMMANDS.slashes_by_phrase.items() if slash not in _NEED_A_REVIEW}
LONGEST_SPEECH = 120  # characters. A longer text after `add` is notes.


async def reworded(turn: Turn, text: str, call: Call | None) -> Call | None:
    """The command that the text asks for in so many words, if it is a better reading than `call`."""
    if call and (not call.is_unmarked or await names_a_deck(turn, call.argument)):
        return None
    understood = await _understand(turn, text)
    if not isinstance(understood, SureRequest) or not understood.is_worded:
        return None
    slash = understood.request.slash
    may_be_a_lookup = slash == "translate" and not (call and call.command.recognises is has_a_colon)
    if call and not may_be_a_lookup and await recognises_its_argument(turn, call):
        is_clearer = call.command.recognises is always and slash == call.command.slash and understood.request.argument
        if not is_clearer and not await _lists_words(turn, call, understood.request):
            return None
    return replace(_call_of(understood.request), is_reworded=True)


async def _lists_words(turn: Turn, call: Call, request: Request) -> bool:
    """`добавь в словарь: …` has the shape of a note, but what stands before its colon is all part of the request."""
    heading = re.split(r"[:\n]", call.argument)[0].strip()
    is_a_list = call.command.slash == "addto" and request.slash == "word" and heading not in request.argument
    return is_a_list and not await _mentions_a_deck(turn, heading)


async def is_speech(turn: Turn, text: str, call: Call) -> bool:
    """Whether a text that no question waits for only begins like its command: `ещё не проснулся`, `Plan ahead.`"""
    command, argument = call.command, call.argument.strip()
    if call.is_reworded:
        return False
    if not argument:
        return command.slash in _NEED_A_REVIEW and text.strip(".!) ").isalpha() and not ReviewSession.current(turn)
    if call.is_unmarked and command.slash in _TAKE_NO_SENTENCE and re.fullmatch(r"[A-Z]\S*(?: \S+){4,}[.!]", text):
        return True
    first_line = argument.partition("\n")[0]
    if not call.is_unmarked or command.slash in _TAKE_ANY_WORDS or text.partition("\n")[0].count(" ") == 0:
        return False
    if (
        set(first_line[:60]) & set(":=|")
        or await recognises_its_argument(turn, call)
        or await _mentions_a_deck(turn, first_line)
    ):
        return False
    if (
        command.recognises is None
        and command.effect is not Effect.SHOWS
        and (len(text) > LONGEST_SPEECH or not call.is_loose)
    ):
        return False
    if command.slash == "add":
        return " " in argument and not turn.toolkit.dictionary.find(argument)
    is_common = command.slash not in _TAKE_COMMON_WORDS and are_common_words(argument[:100], turn.toolkit.dictionary)
    return is_common or goes_on_as_a_sentence(first_line[:200])


async def respond(turn: Turn, text: str, passed_over: Call | None = None, is_forwarded: bool = False) -> None:
    """To a text that is no command and no answer. `passed_over` is the command that it only begins like."""
    if await material.take_paste(turn, text):
        return
    decline_cheating(text)
    if fallback.is_for_an_idle_question(turn, text):
        raise Objection(
            _("That question has waited over 30 minutes. Reply to its message, tap a button, or say “review”.")
        )
    match await _understand(turn, text):
        case SureRequest(request=request, is_worded=False, others=others):
            await run(turn, _call_of(await _made_safe(turn, request)))
            for other in others[:1]:
                turn.add_to_last("", _button(turn, other))
        case SureRequest(request=request) if not is_forwarded:
            await run(turn, _call_of(request))
        case UnsureRequest(candidates=candidates) if not is_forwarded:
            _offer(turn, candidates)
        case understood:
            nearest = list(understood.nearest) if isinstance(understood, NoRequest) else []
            if passed_over and not nearest and _may_be_meant(passed_over, text):
                nearest = [Request(passed_over.command.slash, passed_over.argument)]
            await fallback.respond(turn, text, [_button(turn, each) for each in nearest[:MOST_CANDIDATES]])


def _may_be_meant(call: Call, text: str) -> bool:
    """A whole English sentence, such as `Delete the old files before you deploy`, is sent for its words."""
    is_a_sentence = not has_cyrillic(text) and len(call.argument.split()) > LONGEST_NAME
    return bool(call.argument) and len(text) <= LONGEST_SPEECH and not is_a_sentence


async def offer_near_commands(turn: Turn, text: str) -> None:
    """For a slash command that doesn't exist."""
    understood = await _understand(turn, text)
    if not isinstance(understood, UnsureRequest):
        raise Objection(_("I don't know that command. “help” lists them all."), buttons=[[Button(_("Help"), "/help")]])
    _offer(turn, understood.candidates)


async def _understand(turn: Turn, text: str) -> Understanding:
    return await lookups.understand(turn, text, _PHRASES)


async def _made_safe(turn: Turn, request: Request) -> Request:
    """A bare list may be answers, to an open question or to a quiz that has closed. Then it is only translated."""
    if request.slash != "word":
        return request
    listed = await words.requests_in(turn, request.argument)
    may_be_answers = any(open_.state.is_study for open_ in turn.conversations) or any(
        [each.translation and await words.stored(turn, each.word) for each in listed]
    )
    return replace(request, slash="translate") if may_be_answers else request


async def _mentions_a_deck(turn: Turn, argument: str) -> bool:
    names = [argument, *argument.split()[:2]]
    return any([await decks.named(turn, name[:100], exactly=len(name) < 4) for name in names])


def _call_of(request: Request) -> Call:
    return COMMANDS.call(request.slash, request.argument)


def _offer(turn: Turn, candidates: Sequence[Request]) -> None:
    turn.say(
        _("Did you mean this? Nothing has changed yet."), buttons=[[_button(turn, request)] for request in candidates]
    )


def _button(turn: Turn, request: Request) -> Button:
    """Its label is the command as the learner could type it."""
    phrase = _phrase(_call_of(request).command, turn.learner.language == "ru")
    label = f"{phrase.removesuffix(' …')} {request.argument}" if request.argument else phrase.rstrip(": …")
    return Button(shorten(label, 50), request.command)


def _phrase(command: Command, in_russian: bool) -> str:
    """The one that its line of help shows."""
    phrases = [each for each in command.phrases.split("|") if has_cyrillic(each) == in_russian and "#" not in each]
    return max(phrases, key=lambda phrase: fold(_(command.help)).startswith(fold(phrase).rstrip(" …")))
