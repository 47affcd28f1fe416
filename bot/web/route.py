"""Declaring a route, and reading a request into the type that it takes."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from typing import Annotated, Any, TypeVar, get_type_hints

import msgspec
from aiohttp import web

from actions.context import Context
from bot.web.rejections import Rejection, bad_input
from handlers.core.i18n import _

LARGEST_BODY = 256 * 2**10

Json = dict[str, Any]
Number = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
Handle = TypeVar("Handle", bound=Callable[[Context, Any], Awaitable[Json]])


class Fields(msgspec.Struct, forbid_unknown_fields=True):
    """The numbers in a request's path, with its query if it reads, or its JSON body if it writes."""


class ById(Fields):
    id: Number


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handle: Callable[[Context, Any], Awaitable[Json]]
    weight: int
    largest_body: int

    @property
    def writes(self) -> bool:
        return self.method != "GET"

    @property
    def pattern(self) -> str:
        return self.path.replace("}", ":[0-9]{1,15}}")

    @cached_property
    def _takes(self) -> Any:
        return get_type_hints(self.handle)["given"]

    async def body_of(self, request: web.Request) -> bytes:
        try:
            return await request.clone(client_max_size=self.largest_body).read()
        except web.HTTPRequestEntityTooLarge:
            message = _("That is too large: the limit is {n} kB.", n=self.largest_body // 2**10)
            raise Rejection(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message, "body") from None
        except (web.RequestPayloadError, ConnectionError):
            raise Rejection(HTTPStatus.BAD_REQUEST, "The body was cut short or garbled.", "body") from None

    def input_of(self, request: web.Request, body: bytes) -> Any:
        """Only a fault of the page can fail here, so these messages are in English alone."""
        try:
            fields = msgspec.json.decode(body or b"{}", type=Json) if self.writes else dict(request.query)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise Rejection(HTTPStatus.BAD_REQUEST, "The body must be a JSON object.", "body") from None
        numbers = {name: int(text) for name, text in request.match_info.items()}
        try:
            return msgspec.convert(fields | numbers, self._takes, strict=self.writes)
        except msgspec.ValidationError as error:
            named = re.search(r"`\$\.(\w+)", str(error)) or re.search("field `(.*)`", str(error))
            raise bad_input(named[1] if named else "body", str(error)) from None


class Routes(list[Route]):
    def on(
        self, method: str, path: str, weight: int = 1, largest_body: int = LARGEST_BODY
    ) -> Callable[[Handle], Handle]:
        def declare(handle: Handle) -> Handle:
            self.append(Route(method, path, handle, weight, largest_body))
            return handle

        return declare
