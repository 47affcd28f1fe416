"""Sending a reply, and what each failure means for it."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import httpx
from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputFile,
    LinkPreviewOptions,
    Message,
    MessageEntity,
    WebAppInfo,
)
from telegram.error import BadRequest, Forbidden, InvalidToken, RetryAfter, TelegramError

from bot.delivery.sender import Blocked, Refused, TryLater
from bot.telegram.connection import GatewayTimeout, TokenRejected, seconds_to_wait
from storage.outbox import Outgoing
from study.chat import Button, FileKind, Reply

UPLOAD_SECONDS = 300  # an upload is answered only once it has been passed on
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_AFTER_CONNECTING = (
    httpx.WriteError,
    httpx.WriteTimeout,
    httpx.ReadError,
    httpx.ReadTimeout,
    httpx.RemoteProtocolError,
)
log = logging.getLogger(__name__)


async def send(bot: Bot, outgoing: Outgoing) -> int:
    try:
        if outgoing.reply.replaces:
            return await _edit(bot, outgoing, outgoing.reply.replaces)
        return (await _send(bot, outgoing)).message_id
    except InvalidToken:
        raise TokenRejected from None
    except RetryAfter as error:
        raise TryLater(seconds_to_wait(error)) from error
    except Forbidden as error:
        raise Blocked from error
    except BadRequest as error:
        if plainer := _plainer(outgoing.reply, error):
            return await send(bot, replace(outgoing, reply=plainer))
        raise Refused(error.message) from error
    except TelegramError as error:
        log.warning("Cannot send to %s yet: %s", outgoing.learner_id, error.message)
        may_have_arrived = isinstance(error, GatewayTimeout) or isinstance(error.__cause__, _AFTER_CONNECTING)
        raise TryLater(may_have_arrived=may_have_arrived) from error


def _plainer(reply: Reply, refusal: BadRequest) -> Reply | None:
    """The same reply, in a form that Telegram may still take."""
    if reply.replaces:  # that message has been deleted, or has a file
        return replace(reply, replaces=None)
    if reply.thread and "thread" in refusal.message.lower():  # its topic has been deleted
        return replace(reply, thread=None)
    if reply.file and reply.file.kind is not FileKind.DOCUMENT:
        return replace(reply, file=replace(reply.file, kind=FileKind.DOCUMENT))
    return None


async def _edit(bot: Bot, outgoing: Outgoing, message_id: int) -> int:
    try:
        await bot.edit_message_text(
            outgoing.reply.text,
            outgoing.learner_id,
            message_id,
            entities=_entities(outgoing.reply),
            reply_markup=_keyboard(outgoing),
            link_preview_options=_NO_PREVIEW,
        )
    except BadRequest as error:
        if "not modified" not in error.message:  # an earlier try has arrived
            raise
    return message_id


async def _send(bot: Bot, outgoing: Outgoing) -> Message:
    reply = outgoing.reply
    if reply.file is None:
        return await bot.send_message(
            outgoing.learner_id,
            reply.text,
            entities=_entities(reply),
            reply_markup=_keyboard(outgoing),
            message_thread_id=reply.thread,
            link_preview_options=_NO_PREVIEW,
        )
    uploads: dict[FileKind, Callable[..., Awaitable[Message]]] = {
        FileKind.DOCUMENT: bot.send_document,
        FileKind.PHOTO: bot.send_photo,
        FileKind.VOICE: bot.send_voice,
        FileKind.AUDIO: bot.send_audio,
    }
    return await uploads[reply.file.kind](
        outgoing.learner_id,
        InputFile(reply.file.content, reply.file.name),
        caption=reply.text or None,
        caption_entities=_entities(reply),
        reply_markup=_keyboard(outgoing),
        message_thread_id=reply.thread,
        read_timeout=UPLOAD_SECONDS,
    )


def _entities(reply: Reply) -> list[MessageEntity] | None:
    entities = [MessageEntity(span.style, span.start, span.end - span.start) for span in reply.spans]
    return list(MessageEntity.adjust_message_entities_to_utf_16(reply.text, entities)) or None


def _keyboard(outgoing: Outgoing) -> InlineKeyboardMarkup | None:
    rows = [
        [_button(button, outgoing.token(row, at)) for at, button in enumerate(buttons)]
        for row, buttons in enumerate(outgoing.reply.keyboard)
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def _button(button: Button, token: str) -> InlineKeyboardButton:
    if button.url:
        return InlineKeyboardButton(button.label, web_app=WebAppInfo(button.url))
    return InlineKeyboardButton(button.label, callback_data=token)
