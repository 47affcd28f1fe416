"""What a handler is given: an action's context, with the chat's conversations and the means to reply."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Protocol

from actions.context import Context
from handlers.core.i18n import N_, _, language
from language.model.task import Trouble
from study.chat import Attachment, Button, File, Reply, spans_of

if TYPE_CHECKING:
    from handlers.core.conversation import Open

BAR_LENGTH = 10
TYPING_SECONDS = 4  # Telegram shows "typing" for five
_MODEL_NOTES = {
    Trouble.SLOW: N_("🤖 The model took too long, so I did this without it."),
    Trouble.UNAVAILABLE: N_("🤖 The model isn't available, so I did this without it."),
    Trouble.UNUSABLE: N_("🤖 The model's reply was no good, so I did this without it."),
    Trouble.ALLOWANCE_USED: N_("🤖 Today's allowance for the model is used up, so I did this without it."),
}

Rows = Sequence[Sequence[Button]]


class Presence(Protocol):
    """What a transport does at once, past the outbox."""

    progress_every: float  # seconds

    async def typing(self, learner_id: int) -> None: ...

    async def tell(self, learner_id: int, notice: str) -> None: ...

    async def show_progress(self, learner_id: int, text: str, message_id: int | None) -> int | None:
        """In that message, or else in a new one. Returns the message to use next time."""

    def end_progress(self) -> None: ...

    async def fetch(self, file: Attachment) -> bytes:
        """Raises `Refusal`."""


@dataclass
class Turn(Context):
    presence: Presence
    app_url: str = ""  # if the app is served to this learner
    conversations: list["Open[Any]"] = field(default_factory=list)  # the one asked last comes first
    replies: list[Reply] = field(default_factory=list)
    pressed_message: int | None = None  # the one whose button this turn answers
    pressed_card: int | None = None  # the one that this button was made for
    answered: int | None = None  # the conversation that has had its answer, or its refusal
    has_objected: bool = False  # the command line makes this its exit status
    has_told_streak: bool = False
    _has_told_of_model: bool = False
    _progress_message: int | None = None
    _progress_lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _filling_bar: asyncio.Task[None] | None = None

    def __post_init__(self) -> None:
        language.set(self.learner.language)

    async def change_profile(self, **changes: Any) -> None:
        await super().change_profile(**changes)
        language.set(self.learner.language)

    def say(
        self,
        *lines: str,
        buttons: Iterable[Sequence[Button]] = (),
        conversation: int | None = None,
        file: File | None = None,
        in_place: bool = False,
    ) -> None:
        """One message. Empty lines and empty rows of buttons are left out.

        `in_place`, the first reply to a button takes the place of that button's message.
        """
        if self.model_trouble and not self._has_told_of_model:
            self._has_told_of_model = True
            self.replies.append(Reply(_(_MODEL_NOTES[self.model_trouble])))
        keyboard = tuple(tuple(row) for row in buttons if row)
        spans, start = [], 0
        for line in filter(None, lines):
            spans += [span.moved(start) for span in spans_of(line)]
            start += len(line) + 1
        replaces = self.pressed_message if in_place and not self.replies and file is None else None
        text = "\n".join(filter(None, lines))
        self.replies.append(Reply(text, keyboard, file, conversation, tuple(spans), replaces=replaces))

    def app_buttons(self, screen: str) -> list[Button]:
        """One that opens the app there, if it is served. Telegram takes the address's fragment for itself."""
        return [Button(_("Open"), "", url=f"{self.app_url}?screen={screen}")] if self.app_url else []

    def add_to_last(self, line: str, *buttons: Button) -> None:
        """Extend the latest message of this turn, or begin one."""
        last = self.replies.pop() if self.replies else Reply("")
        text = "\n".join(filter(None, (last.text, line)))
        self.replies.append(replace(last, text=text, keyboard=(*last.keyboard, buttons) if buttons else last.keyboard))

    def join_in_place(self) -> None:
        """After a button, make this turn's texts one message, which replaces the button's and has the last buttons."""
        if not (self.pressed_message and self.replies) or any(reply.file for reply in self.replies):
            return
        self.replies = [replace(_joined(self.replies), replaces=self.pressed_message)]

    def join_replies(self) -> None:
        """Make this turn's texts one message, with all their buttons. Of a file's versions, only the last is sent."""
        texts = [reply for reply in self.replies if reply.file is None]
        rows = dict.fromkeys(row for reply in texts for row in reply.keyboard)
        conversation = next((reply.conversation for reply in texts if reply.conversation), None)
        whole = replace(_joined(texts), keyboard=tuple(rows), conversation=conversation)
        captioned = [reply for reply in self.replies if reply.file and reply.text]
        latest = {reply.file.name: reply for reply in self.replies if reply.file and not reply.text}
        self.replies = [*captioned, *latest.values(), whole]

    def say_in_passing(self, *lines: str) -> None:
        """A question that follows other replies stays the last thing on the screen."""
        ends_with_a_question = len(self.replies) > 1 and self.replies[-1].conversation is not None
        self.replies.insert(-1 if ends_with_a_question else len(self.replies), Reply("\n".join(lines)))

    def waiting(self) -> AbstractAsyncContextManager[None]:
        return self.showing_progress("")

    @asynccontextmanager
    async def showing_progress(self, notice: str) -> AsyncIterator[None]:
        """Work that may be slow: if it is, the learner gets the notice. With none, "typing" shows at once.

        All of a turn's notices are one message, with a bar if the work tells its `share_done`.
        """
        is_over, self.share_done = asyncio.Event(), None
        showing = asyncio.create_task(self._keep_showing(notice, is_over))
        try:
            yield
        finally:
            if self._progress_message and self.share_done:
                is_over.set()
                self._filling_bar = showing  # it is not waited for, as the write lock may be held by now
            else:
                showing.cancel()
            self.presence.end_progress()

    async def _keep_showing(self, notice: str, is_over: asyncio.Event) -> None:
        shown, typed_at, is_last = "", -math.inf, False
        while not is_last:
            if (shown or not notice) and time.monotonic() - typed_at >= TYPING_SECONDS:
                typed_at = time.monotonic()
                await self.presence.typing(self.learner.id)
            with suppress(TimeoutError):
                async with asyncio.timeout(self.presence.progress_every):
                    await is_over.wait()
            text = notice if self.share_done is None else f"{notice} {_bar(self.share_done)}"
            is_last = is_over.is_set()
            if text != shown:
                await asyncio.shield(self._show_progress(text))  # or the message's id could be lost on its way
                shown = text

    async def _show_progress(self, text: str) -> None:
        async with self._progress_lock:
            self._progress_message = await self.presence.show_progress(self.learner.id, text, self._progress_message)


def _joined(replies: Sequence[Reply]) -> Reply:
    """The last one, with the texts of all."""
    text, spans = "", []
    for reply in replies:
        text += "\n\n" if text else ""
        spans += [span.moved(len(text)) for span in reply.spans]
        text += reply.text
    return replace(replies[-1], text=text, spans=tuple(spans))


def _bar(share: float) -> str:
    return f"{('█' * int(share * BAR_LENGTH)).ljust(BAR_LENGTH, '░')} {int(share * 100)}%"


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
