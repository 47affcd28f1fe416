"""Who is asking: a Telegram user by their signed `initData`, or the terminal's learner by the secret in a link."""

import hmac
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Annotated, Protocol
from urllib.parse import parse_qsl

import msgspec
from aiohttp import web

from bot.web.rejections import Rejection
from handlers.core.i18n import _
from study.learner import TERMINAL_LEARNER

VALID_FOR = timedelta(days=1)
CLOCK_SKEW = timedelta(minutes=10)
LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Visitor:
    id: Annotated[int, msgspec.Meta(ge=1, le=2**53)]
    language_code: str = ""


class Authenticator(Protocol):
    root: str  # the path that the page and its routes are under

    def check(self, request: web.Request) -> None:
        """For every request. Raises `Rejection`."""

    def visitor(self, request: web.Request, now: datetime) -> Visitor:
        """For a request to the API. Raises `Rejection`."""


class TelegramAuthenticator:
    root = "/"

    def __init__(self, token: str) -> None:
        self._key = hmac.digest(b"WebAppData", token.encode(), "sha256")

    def check(self, request: web.Request) -> None:
        """The page itself holds nothing of a learner's."""

    def visitor(self, request: web.Request, now: datetime) -> Visitor:
        scheme, _space, init_data = request.headers.get("Authorization", "").partition(" ")
        visitor = self._signed_for(init_data, now) if scheme.lower() == "tma" and init_data.isascii() else None
        if visitor is None:
            raise Rejection(HTTPStatus.UNAUTHORIZED, _("Open this page again from the bot's menu in Telegram."))
        return visitor

    def _signed_for(self, init_data: str, now: datetime) -> Visitor | None:
        fields = dict(parse_qsl(init_data, keep_blank_values=True))
        given = fields.pop("hash", "")
        signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        if not hmac.compare_digest(given.encode(), hmac.digest(self._key, signed.encode(), "sha256").hex().encode()):
            return None
        try:
            age = now.timestamp() - int(fields["auth_date"])
            visitor = msgspec.json.decode(fields["user"], type=Visitor)
        except (KeyError, ValueError, msgspec.DecodeError):
            return None
        return visitor if -CLOCK_SKEW.total_seconds() < age < VALID_FOR.total_seconds() else None


class LinkAuthenticator:
    """The secret is the first part of every path, so the page needs neither a cookie nor a header."""

    def __init__(self) -> None:
        self.root = f"/{secrets.token_urlsafe(24)}/"

    def check(self, request: web.Request) -> None:
        # Another site's name can be pointed at this machine.
        if request.headers.get("Host", "").partition(":")[0] not in (LOOPBACK, "localhost"):
            raise Rejection(HTTPStatus.FORBIDDEN, _("Open the link that “lesenka web” has printed."))
        given = request.raw_path[: len(self.root)].encode(errors="replace")
        if not hmac.compare_digest(given, self.root.encode()):
            raise Rejection(HTTPStatus.UNAUTHORIZED, _("Open the link that “lesenka web” has printed."))

    def visitor(self, request: web.Request, now: datetime) -> Visitor:
        return Visitor(TERMINAL_LEARNER, browser_language(request))


def browser_language(request: web.Request) -> str:
    return request.headers.get("Accept-Language", "")[:2]
