"""Putting together what a client sends in parts: a long paste, and an album."""

import asyncio
from dataclasses import replace

from bot.delivery.limits import LONGEST_TEXT, length
from storage.inbox import Inbox, Received
from study.chat import LONGEST_PASTE, Event, EventKind

QUIET_SECONDS = 2.0  # after a part, in which the next may come
LOOKS = 20  # for the next part, in that time
PARTS_APART = 5  # seconds at most, by Telegram's dates


async def next_message(inbox: Inbox, chat: int) -> Received | None:
    message = await inbox.next_of(chat)
    if message is None:
        return None
    last = message
    while _may_go_on(last.event):
        part = await _wait_for_next(inbox, last)
        if part is None or not _continues(last.event, part.event):
            break
        event = _joined(message.event, last.event, part.event)
        message = replace(message, last_id=part.id, event=event, is_followed=part.is_followed)
        last = part
    return message


def _may_go_on(event: Event) -> bool:
    return event.may_be_cut or event.album != ""


def _continues(last: Event, part: Event) -> bool:
    if last.album:
        return part.album == last.album
    is_soon = abs(part.sent_at - last.sent_at) <= PARTS_APART
    return part.kind is EventKind.TEXT and part.thread == last.thread and is_soon


def _joined(whole: Event, last: Event, part: Event) -> Event:
    if whole.album:
        captions = f"{whole.text}\n{part.text}".strip()
        if whole.file and part.file:  # Telegram puts no photo into an album of files
            return replace(whole, text=captions, more_files=(*whole.more_files, part.file))
        kind = whole.kind if part.kind is EventKind.UNSUPPORTED or whole.photos else part.kind
        return replace(whole, kind=kind, text=captions, photos=whole.photos + part.photos)
    if len(whole.text) > LONGEST_PASTE:
        return whole  # it will be refused as it is
    # A full part was cut wherever the limit fell; a shorter one, at a line break.
    seam = "" if length(last.text) >= LONGEST_TEXT else "\n"
    return replace(whole, text=whole.text + seam + part.text)


async def _wait_for_next(inbox: Inbox, last: Received) -> Received | None:
    for _look in range(LOOKS):
        if part := await inbox.next_of(last.event.learner_id, after=last.id):
            return part
        await asyncio.sleep(QUIET_SECONDS / LOOKS)
    return await inbox.next_of(last.event.learner_id, after=last.id)
