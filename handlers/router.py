"""Decides where an event goes: to a command, a waiting question, a timer's handler or a hint."""

import re
from dataclasses import replace
from typing import Any

from actions import cards, code_exercises, focus, settings
from handlers import albums, requests
from handlers.across import material, photos
from handlers.ambiguity import Intent, ask_which, intent_of
from handlers.core import badges
from handlers.core.command import Files
from handlers.core.conversation import Fit, Open, attentive, close_unless_asked_again, load_conversations, pass_over
from handlers.core.i18n import _
from handlers.core.objections import Objection, objections_told
from handlers.core.turn import Turn
from handlers.intake import Document, Input, input_of
from handlers.table import COMMANDS, TIMERS, menu_for, run
from language.talk import is_cancellation
from study.activity import ActivityKind
from study.chat import REMEMBERED_FOR, Button, Event, EventKind, Quoted


async def route(turn: Turn, event: Event, event_id: int) -> None:
    await load_conversations(turn, event_id)
    purpose_before = turn.learner.profile.purpose
    if event.kind is not EventKind.TIMER:
        await settings.note_presence(turn, event.name, event.language)
    with objections_told(turn):
        if event.kind is EventKind.TIMER:
            await TIMERS[event.text](turn)
        elif event.kind is EventKind.BUTTON:
            await _press(turn, event.text)
        elif event.file and event.more_files:
            await albums.take(turn, event, _receive_event)
        else:
            await _receive_event(turn, event)
    turn.end_undo_step()
    if turn.replies:
        await pass_over(turn)
    if event.kind is not EventKind.TIMER:
        await albums.go_on(turn, event, _receive_event)
    await badges.announce(turn)
    if turn.replies:
        await _fit_the_menu(turn, is_worth_a_look=turn.learner.profile.purpose is not purpose_before)


async def _fit_the_menu(turn: Turn, is_worth_a_look: bool) -> None:
    """To what the learner now has."""
    has_added = not turn.done.isdisjoint((ActivityKind.WORDS, ActivityKind.CARDS, ActivityKind.NOTE))
    if (is_worth_a_look or has_added) and (changed := await focus.claim_change(turn)):
        turn.replies[-1] = replace(turn.replies[-1], menu=menu_for(changed))


async def _receive_event(turn: Turn, event: Event) -> None:
    await _receive(turn, await input_of(turn, event))


async def _receive(turn: Turn, sent: Input) -> None:
    if sent.document:
        await _receive_document(turn, sent, sent.document)
        return
    text, call = sent.text, sent.call
    candidates = await _addressed(turn, sent.quoted)
    if sent.is_forwarded:  # someone else's words may be a text that is waited for, but answer no question
        candidates = [open_ for open_ in candidates or [] if open_.state.files is not Files.NONE]
    fit, asked = await _best_fit(turn, sent, candidates or [])
    if call and call.command.slash == "import" and await code_exercises.is_code(turn, text):
        call = None  # as much Python begins
    if fit < Fit.PLAIN and not sent.is_forwarded:
        call = await requests.reworded(turn, text, call) or call
    intent = await intent_of(turn, text, call, fit, asked.state if asked else None) if call else Intent.NO_COMMAND
    if call and intent is Intent.COMMAND and asked is None and await requests.is_speech(turn, text, call):
        await requests.respond(turn, text, passed_over=call)
    elif call and intent is Intent.COMMAND:
        await run(turn, call)
    elif re.match(r"/\w", text) and fit is not Fit.RIGHT:
        await requests.offer_near_commands(turn, text)
    elif candidates is None:
        raise Objection(_("That question is closed, so nothing has changed. Answer the latest one, or say “quiz me”."))
    elif asked is None:
        await requests.respond(turn, text, is_forwarded=sent.is_forwarded)
    elif intent is not Intent.EITHER and not asked.seen and not is_cancellation(text):
        raise Objection(_("That came before my last question, so I haven't counted it. Please answer again."))
    elif intent is Intent.EITHER or fit is Fit.DOUBTFUL:
        await ask_which(turn, text, asked, call if intent is Intent.EITHER else None)
    else:
        await asked.state.answer(turn, text)


async def _addressed(turn: Turn, quoted: Quoted | None) -> list[Open[Any]] | None:
    """The conversations that a text may be meant for. None for a reply to a closed question."""
    if quoted is None:
        return attentive(turn)
    conversation = await turn.store.sent.conversation_of(quoted.message_id)
    if conversation is None:
        return None if turn.now - quoted.sent_at > REMEMBERED_FOR else attentive(turn)
    return [open_ for open_ in turn.conversations if open_.id == conversation] or None


async def _best_fit(turn: Turn, sent: Input, candidates: list[Open[Any]]) -> tuple[Fit, Open[Any] | None]:
    """The conversation asked last takes the text, unless another shows signs that it is meant."""
    text = sent.text
    fits = [(await open_.state.fit(turn, text), open_) for open_ in candidates if len(text) <= open_.state.longest]
    fits = [(fit, open_) for fit, open_ in fits if fit > Fit.NO]
    despite_code = [(fit, open_) for fit, open_ in fits if fit > Fit.POSSIBLE or open_.state.takes_code]
    may_be_code = sent.quoted is None and text.count("\n") > 1
    if len(despite_code) < len(fits) and may_be_code and await code_exercises.is_code(turn, text):
        fits = despite_code
    return max(fits, key=lambda pair: max(pair[0], Fit.POSSIBLE), default=(Fit.NO, None))


async def _receive_document(turn: Turn, sent: Input, document: Document) -> None:
    """Its text goes where a typed one would: to the caption's command, or to whatever waits for one."""
    call = sent.call if sent.call and sent.call.command.files is not Files.NONE else None
    suitable: tuple[Files, ...] = (Files.CODE,) if document.is_code else (Files.PROSE, Files.PROSE_OR_LISTS)
    if document.reading.text and not document.is_code:
        suitable += (Files.LINES,)
    waiting = next((open_ for open_ in attentive(turn) if open_.state.files in suitable and not sent.call), None)
    use = call.command.files if call else waiting.state.files if waiting else Files.NONE
    text = document.reading.text
    if use is Files.PROSE and not text:
        raise Objection(_("That is a list, not an article. Send it with no caption to import it."))
    if document.reading.is_from_a_photo and use is Files.PROSE_OR_LISTS and await photos.offer_list(turn, text):
        return
    wants_words = call.command.slash == "wordsfrom" if call else waiting and waiting.state.kind == "article"
    is_a_book = document.reading.is_for_words and wants_words  # it may be longer than any typed text
    if use is Files.NONE or is_a_book or (use is Files.PROSE_OR_LISTS and material.holds_cards(document.reading)):
        await material.take_file(turn, document.file, document.reading, document.is_code, caption=sent.text)
        if waiting:
            await close_unless_asked_again(turn, waiting)
    elif call:
        await run(turn, replace(call, argument=f"{call.argument.strip()}\n{text}"))
    elif waiting:
        await waiting.state.answer(turn, text)


async def _press(turn: Turn, token: str) -> None:
    button = await turn.store.sent.unpressed_button(token)
    call = COMMANDS.match(button.command) if button and await _is_current(turn, button) else None
    if button is None or call is None:
        raise Objection(_("That button is used or out of date, so nothing has changed."))
    turn.pressed_message = await turn.store.sent.message_of(token)
    turn.pressed_card = button.card[0] if button.card else None
    # What the command does to "the" open conversation, it does to this button's.
    turn.conversations.sort(key=lambda open_: open_.id != button.conversation)
    await run(turn, call)
    if not button.repeatable:
        await turn.store.sent.mark_pressed(token)


async def _is_current(turn: Turn, button: Button) -> bool:
    if button.card:
        card_id, version = button.card
        card = await cards.get(turn, card_id)
        if card is None or card.version != version:
            return False
    return button.conversation is None or any(open_.id == button.conversation for open_ in turn.conversations)
