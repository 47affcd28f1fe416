"""Files sent together. A question about one holds back the rest, since a second question would take its place."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from handlers.core.conversation import Conversation, Fit
from handlers.core.i18n import _
from handlers.core.objections import objections_told
from handlers.core.turn import Turn
from study.chat import Bold, Event

Receiver = Callable[[Turn, Event], Awaitable[None]]


@dataclass(frozen=True)
class WaitingFiles(Conversation, kind="album"):
    parts: tuple[Event, ...]
    waits_for: int  # a conversation

    async def fit(self, turn: Turn, text: str) -> Fit:
        return Fit.NO

    async def answer(self, turn: Turn, text: str) -> None:
        raise AssertionError("No text fits it.")


async def take(turn: Turn, album: Event, receive: Receiver) -> None:
    """Each file as if it came alone with the caption, and one message about them all."""
    parts = [replace(album, file=file, more_files=()) for file in (album.file, *album.more_files)]
    await _take_until_asked(turn, parts, receive)


async def go_on(turn: Turn, receive: Receiver) -> None:
    """With the files whose question is closed, unless it has led to another."""
    open_ = WaitingFiles.current(turn)
    if open_ is None or any(each.id == open_.state.waits_for for each in turn.conversations):
        return
    if asked := _asked(turn):
        await replace(open_.state, waits_for=asked).carry_on(turn)
    else:
        await WaitingFiles.close(turn)
        await _take_until_asked(turn, open_.state.parts, receive)


async def _take_until_asked(turn: Turn, parts: Sequence[Event], receive: Receiver) -> None:
    rest = list(parts)
    while rest and not _asked(turn):
        await turn.store.commit()  # reading the next file must not hold the write lock
        part = rest.pop(0)
        turn.say(Bold(f"📎 {_name(part)}"))
        with objections_told(turn):
            await receive(turn, part)
        turn.end_undo_step()
    if rest and (asked := _asked(turn)):
        earlier = WaitingFiles.current(turn)
        waiting = WaitingFiles((*rest, *(earlier.state.parts if earlier else ())), asked)
        await waiting.start(turn)
        turn.say(_("After your answer I will go on with {names}.", names=", ".join(map(_name, waiting.parts))))
    turn.join_replies()


def _asked(turn: Turn) -> int | None:
    return next((reply.conversation for reply in reversed(turn.replies) if reply.conversation), None)


def _name(part: Event) -> str:
    return part.file.name if part.file else ""
