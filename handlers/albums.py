"""Files sent together. A question about one holds back the rest, since a second question would take its place."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from actions import undo
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Conversation, Fit, Open
from handlers.core.i18n import _
from handlers.core.objections import objections_told
from handlers.core.turn import Turn
from handlers.table import COMMANDS
from language.talk import is_cancellation
from study.chat import Bold, Button, Event, EventKind, Keyboard
from study.text import shorten

Receiver = Callable[[Turn, Event], Awaitable[None]]


@dataclass(frozen=True)
class WaitingFiles(Conversation, kind="album"):
    parts: tuple[Event, ...]
    waits_for: int  # a conversation
    asked_about: str = ""  # the file that is not taken without an answer

    async def fit(self, turn: Turn, text: str) -> Fit:
        return Fit.NO

    async def answer(self, turn: Turn, text: str) -> None:
        raise AssertionError("No text fits it.")


async def take(turn: Turn, album: Event, receive: Receiver) -> None:
    """Each file as if it came alone with the caption, and one message about them all."""
    parts = [replace(album, file=file, more_files=()) for file in (album.file, *album.more_files)]
    await _take_until_asked(turn, parts, receive)


async def go_on(turn: Turn, event: Event, receive: Receiver) -> None:
    """With the files whose question is closed, unless it has led to another, or the learner has called them off."""
    open_ = WaitingFiles.current(turn)
    if open_ is None or any(each.id == open_.state.waits_for and _holds_back(each) for each in turn.conversations):
        return
    waiting = open_.state
    left_out = [waiting.asked_about] if waiting.asked_about and turn.answered != waiting.waits_for else []
    if _calls_off(event):
        await WaitingFiles.close(turn)
        _tell_left_out(turn, list(filter(None, (waiting.asked_about, *map(_name, waiting.parts)))))
        return
    _tell_left_out(turn, left_out)
    if asked := _asked(turn):
        await replace(waiting, waits_for=asked, asked_about="" if left_out else waiting.asked_about).carry_on(turn)
    else:
        await WaitingFiles.close(turn)
        await _take_until_asked(turn, waiting.parts, receive)


async def _take_until_asked(turn: Turn, parts: Sequence[Event], receive: Receiver) -> None:
    rest, name = list(parts), ""
    while rest and not _asked(turn):
        await turn.store.commit()  # reading the next file must not hold the write lock
        part = rest.pop(0)
        turn.album_file = name = _name(part)
        turn.say(Bold(f"📎 {name}"))
        with objections_told(turn):
            await receive(turn, part)
        turn.end_undo_step()
    if asked := _asked(turn):
        await _wait(turn, asked, name, rest)
    elif turn.album_file and (step := await undo.latest(turn)) and step.subject.file == turn.album_file:
        turn.say(_("“undo” takes back one file at a time, starting with {name}.", name=turn.album_file))
    turn.album_file = ""
    if turn.replies:
        turn.join_replies()
        turn.replies[-1] = replace(turn.replies[-1], keyboard=_told_apart(turn.replies[-1].keyboard))


async def _wait(turn: Turn, asked: int, name: str, rest: Sequence[Event]) -> None:
    earlier = WaitingFiles.current(turn)
    parts = (*rest, *(earlier.state.parts if earlier else ()))
    is_needed = any(each.id == asked and _needs_an_answer(each.state) for each in turn.conversations)
    await WaitingFiles(parts, asked, name if is_needed else "").start(turn)
    if parts:
        turn.say(_("After your answer I will go on with {names}.", names=", ".join(map(_name, parts))))


def _needs_an_answer(question: Conversation) -> bool:
    return isinstance(question, Awaiting) and not question.is_optional


def _holds_back(question: Open[Any]) -> bool:
    """One that stays open beside its other buttons would hold the rest back for good."""
    return question.is_asked_now or not question.state.outlasts_buttons


def _calls_off(event: Event) -> bool:
    """The buttons `None` and `No`, like a typed no, refuse only their own file."""
    if event.kind is not EventKind.TEXT:
        return False
    call = COMMANDS.match(event.text.strip())
    return is_cancellation(event.text) or (call is not None and call.command.slash in ("stop", "undo"))


def _tell_left_out(turn: Turn, names: Sequence[str]) -> None:
    if names:
        turn.say_in_passing(_("Left out: {names}. Send again what you need.", names=", ".join(names)))


def _told_apart(keyboard: Keyboard) -> Keyboard:
    """Each command once. Buttons that read alike name what their commands are for."""
    latest = {(button.command, button.url): button for row in keyboard for button in row}
    labels = Counter(button.label for button in latest.values())

    def named(button: Button) -> Button:
        argument = button.command.partition("\n")[0].partition(" ")[2].rstrip(":")
        is_unclear = labels[button.label] > 1 and argument
        return replace(button, label=f"{button.label} · {shorten(argument, 30)}") if is_unclear else button

    rows = (tuple(named(each) for each in row if latest[each.command, each.url] is each) for row in keyboard)
    return tuple(filter(None, rows))


def _asked(turn: Turn) -> int | None:
    return next((reply.conversation for reply in reversed(turn.replies) if reply.conversation), None)


def _name(part: Event) -> str:
    return part.file.name if part.file else ""
