"""Telegram's updates as events."""

from dataclasses import replace

from telegram import Chat, Message, Update, User

from study.chat import Attachment, Event, EventKind, Quoted

WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY)


def event_of(update: Update) -> Event | None:
    """None for whatever is not a person writing in a private chat."""
    user, chat = update.effective_user, update.effective_chat
    if user is None or user.is_bot or (chat and chat.type != Chat.PRIVATE):
        return None
    if update.callback_query:
        return _event(user, EventKind.BUTTON, update.callback_query.data or "")
    if update.edited_message:
        # A live location edits its message every few seconds.
        return _event(user, EventKind.EDIT) if update.edited_message.text else None
    message = update.message
    if message is None:
        return None
    if message.text:
        return _event(user, EventKind.TEXT, message.text, _quoted(message))
    if document := message.document:
        file = Attachment(_storable(document.file_name or ""), document.file_id, document.file_size or 0)
        return replace(_event(user, EventKind.FILE, message.caption or ""), file=file)
    if message.photo:
        return _event(user, EventKind.PHOTO)
    return _event(user, EventKind.UNSUPPORTED) if message.effective_attachment else None


def _event(user: User, kind: EventKind, text: str = "", quoted: Quoted | None = None) -> Event:
    return Event(user.id, kind, _storable(text), quoted, _storable(user.full_name), user.language_code or "")


def _quoted(message: Message) -> Quoted | None:
    original = message.reply_to_message
    if original is None or (original.from_user and not original.from_user.is_bot):
        return None
    return Quoted(original.message_id, original.date)


def _storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()  # half an emoji is not UTF-8
