"""Telegram's updates as events. Only what is used is read, so an odd field elsewhere in a message costs nothing."""

import logging
import re
from dataclasses import replace
from datetime import UTC, datetime

from telegram import Chat, Document, MessageEntity, PhotoSize, Update

from bot.logs import without_message
from bot.telegram.rich_text import Json, checklist_text, rich_message_text
from study.chat import Attachment, Event, EventKind, Quoted

WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY)
CUT_TEXT_LENGTH = 3500  # clients cut a long paste at a line break near the limit
# Telegram's notes of what was done to the chat. Nobody wrote them to the bot.
_NOTICES = (
    "pinned_message",
    "forum_topic_created",
    "forum_topic_edited",
    "message_auto_delete_timer_changed",
    "chat_background_set",
    "write_access_allowed",
    "checklist_tasks_done",
)
log = logging.getLogger(__name__)


def event_of(update: Json) -> Event | None:
    """None for whatever is not a person writing in a private chat."""
    unread = _unread_event(update)
    if unread is None:
        return None
    try:
        return _read(update, unread)
    except Exception as error:  # the library may fail in any way on a server older or newer than itself
        log.warning("Update %s could not be read: %s", update["update_id"], without_message(error))
        return unread


def _unread_event(update: Json) -> Event | None:
    """Who wrote, where and when: known even of an update that can't be parsed."""
    press = update.get(Update.CALLBACK_QUERY)
    message = press.get("message", {}) if press else update.get(Update.MESSAGE) or update.get(Update.EDITED_MESSAGE, {})
    user = (press or message).get("from", {})
    if "id" not in user or user.get("is_bot") or message.get("chat", {}).get("type", Chat.PRIVATE) != Chat.PRIVATE:
        return None
    return Event(
        user["id"],
        EventKind.UNSUPPORTED,
        name=_storable(f"{user.get('first_name', '')} {user.get('last_name', '')}".strip()),
        language=user.get("language_code") or "",
        sent_at=message.get("date", 0),
        thread=message.get("message_thread_id"),
        album=message.get("media_group_id", "") if Update.MESSAGE in update else "",
    )


def _read(update: Json, event: Event) -> Event | None:
    if press := update.get(Update.CALLBACK_QUERY):
        return replace(event, kind=EventKind.BUTTON, text=_storable(press.get("data", "")))
    if edited := update.get(Update.EDITED_MESSAGE):
        # A live location edits its message every few seconds.
        has_text = any(field in edited for field in ("text", "caption", "rich_message"))
        return replace(event, kind=EventKind.EDIT) if has_text else None
    message = update[Update.MESSAGE]
    if any(notice in message for notice in _NOTICES):
        return None
    event = replace(event, is_forwarded="forward_origin" in message)
    if text := _storable(_with_strikes(message) or _rich_text(message)):
        may_be_cut = len(message.get("text") or "") >= CUT_TEXT_LENGTH
        return replace(event, kind=EventKind.TEXT, text=text, quoted=_quoted(message), may_be_cut=may_be_cut)
    caption = _storable(message.get("caption") or "")
    if "document" in message:
        document = Document.de_json(message["document"])
        file = Attachment(_storable(document.file_name or ""), document.file_id, document.file_size or 0)
        return replace(event, kind=EventKind.FILE, text=caption, file=file)
    if sizes := PhotoSize.de_list(message.get("photo", [])):
        largest = max(sizes, key=lambda size: size.width)
        photo = Attachment("photo.jpg", largest.file_id, largest.file_size or 0)
        return replace(event, kind=EventKind.PHOTO, text=caption, photos=(photo,))
    is_a_post = event.is_forwarded and caption  # under a video, say
    return replace(event, kind=EventKind.TEXT if is_a_post else EventKind.UNSUPPORTED, text=caption)


def _with_strikes(message: Json) -> str:
    """What is struck out is marked as in Markdown, so that it reaches no card. Entities count in UTF-16."""
    text: bytes = (message.get("text") or "").encode("utf-16-le", errors="surrogatepass")
    struck = [each for each in message.get("entities") or () if each.get("type") == MessageEntity.STRIKETHROUGH]
    for entity in sorted(struck, key=lambda each: -each["offset"]):
        start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
        marked = re.sub(r"\S(?:.*\S)?", r"~~\g<0>~~", text[start:end].decode("utf-16-le", errors="surrogatepass"))
        text = text[:start] + marked.encode("utf-16-le", errors="surrogatepass") + text[end:]
    return text.decode("utf-16-le", errors="surrogatepass")


def _rich_text(message: Json) -> str:
    if "rich_message" in message:
        return rich_message_text(message["rich_message"]).strip()
    return checklist_text(message["checklist"]) if "checklist" in message else ""


def _quoted(message: Json) -> Quoted | None:
    original = message.get("reply_to_message")
    if original is None or not original.get("from", {}).get("is_bot", True):
        return None
    return Quoted(original["message_id"], datetime.fromtimestamp(original["date"], UTC))


def _storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()  # half an emoji is not UTF-8
