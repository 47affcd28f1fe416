"""Runs a route for a visitor, as one transaction. A write takes its turn with the learner's chat, and happens once."""

import hashlib
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime
from http import HTTPStatus
from typing import Any

import msgspec
from aiohttp import web

from actions import badges
from actions.context import Context, Tools
from bot.locks import LearnerLocks
from bot.settings import Settings
from bot.web.access import Authenticator, Visitor
from bot.web.rates import Rates
from bot.web.rejections import Rejection, errors_of_actions
from bot.web.route import Json, Route
from handlers.core.badges import badge_lines
from handlers.core.i18n import _, language
from storage.database import Database
from storage.store import Store
from study.learner import Learner, Role, language_for


@dataclass(frozen=True)
class Api:
    authenticator: Authenticator
    settings: Settings
    database: Database
    tools: Tools
    locks: LearnerLocks
    clock: Callable[[], datetime]
    rates: Rates = field(default_factory=Rates)

    async def respond(self, route: Route, request: web.Request) -> web.Response:
        visitor = self.authenticator.visitor(request, self.clock())
        if not self.rates.allow(visitor.id, route.weight):
            raise Rejection(HTTPStatus.TOO_MANY_REQUESTS, _("That is too many requests. Wait a few seconds."))
        body = b""
        if route.writes:
            async with self.database.transaction() as transaction:  # a stranger's body is never read
                await self._admit(Store(transaction, visitor.id), visitor)
            body = await route.body_of(request)
        turn = self.locks.held(visitor.id) if route.writes else nullcontext()
        async with turn, self.database.transaction() as transaction:
            store = Store(transaction, visitor.id)
            context = Context(await self._admit(store, visitor), self.clock(), store, self.tools)
            given = route.input_of(request, body)
            with errors_of_actions():
                if route.writes:
                    content = await _write_once(context, route, given, _receipt_key(request, body))
                else:
                    content = msgspec.json.encode(await route.handle(context, given))
        return web.Response(body=content, content_type="application/json")

    async def _admit(self, store: Store, visitor: Visitor) -> Learner:
        learner = await store.learners.get(visitor.id, self.settings.zone)
        chosen = learner.profile.language if learner else ""
        language.set(chosen or language_for(visitor.language_code))
        if not self.settings.admits(visitor.id, learner.role if learner else None):
            message = _("This bot is private. Ask its owner for an invitation. Your id is {id}.", id=visitor.id)
            raise Rejection(HTTPStatus.FORBIDDEN, message)
        if learner is None:
            await store.learners.enrol_if_new(visitor.id, Role.MEMBER)
            await store.commit()
            return await self._admit(store, visitor)
        return learner


async def _write_once(context: Context, route: Route, given: Any, key: str) -> bytes:
    if key and (earlier := await context.store.receipts.get(key)):
        return earlier
    result: Json = await route.handle(context, given)
    step = context.store.undo.end()
    cheers = badge_lines(await badges.award(context))
    content = msgspec.json.encode(result | {"undo": step, "cheers": cheers})
    if key and context.store.is_writing:
        await context.store.receipts.keep(key, content, context.now)
    return content


def _receipt_key(request: web.Request, body: bytes) -> str:
    """With the request itself in it, so that a key that is used again can't swallow another write."""
    key = request.headers.get("Idempotency-Key")
    return hashlib.sha256(ascii((key, request.method, request.path)).encode() + body).hexdigest() if key else ""
