"""The HTTP server: its table of routes, the headers of every response, and errors as JSON."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.logs import without_message
from bot.settings import Address, CannotStart
from bot.tools import warm_up
from bot.web.access import Authenticator, browser_language
from bot.web.api import Api
from bot.web.files import page_files
from bot.web.rejections import Rejection
from bot.web.routes import cards, learner, offers, progress, reading, review
from handlers.core.i18n import _, language
from study.learner import language_for

ROUTES = (*learner.routes, *cards.routes, *offers.routes, *review.routes, *progress.routes, *reading.routes)
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "media-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; "
    "frame-ancestors https://web.telegram.org"
)
GRACE_SECONDS = 1.0
_HEADERS = {HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "tma"}, HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "2"}}
log = logging.getLogger(__name__)


@asynccontextmanager
async def listening(api: Api, address: Address) -> AsyncIterator[int]:
    """Gives the port, which the system chooses if the address has 0."""
    await asyncio.to_thread(page_files)
    await asyncio.to_thread(warm_up, api.tools)
    runner = web.AppRunner(_application(api), access_log=None, shutdown_timeout=GRACE_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host, address.port).start()
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise CannotStart(f"Cannot listen on {address} ({reason}). Choose another port.") from error
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


def _application(api: Api) -> web.Application:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        response = await _handled(api.authenticator, request, handler)
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["Content-Security-Policy"] = POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    async def no_such_route(request: web.Request) -> web.Response:
        api.authenticator.visitor(request, api.clock())
        raise web.HTTPNotFound

    application, root = web.Application(middlewares=[guard]), api.authenticator.root
    for name, file in page_files().items():
        application.router.add_get(root + name, file.respond)
    for route in ROUTES:
        application.router.add_route(route.method, f"{root}api/{route.pattern}", partial(api.respond, route))
    application.router.add_route("*", root + "api/{rest:.*}", no_such_route)
    return application


async def _handled(authenticator: Authenticator, request: web.Request, handler: Handler) -> web.StreamResponse:
    language.set(language_for(browser_language(request)))
    try:
        authenticator.check(request)
        return await handler(request)
    except Rejection as rejection:
        return _error(rejection)
    except web.HTTPException as error:
        return _error(Rejection(HTTPStatus(error.status), error.reason))
    except Exception as error:
        log.error("A request failed and was rolled back: %s", without_message(error))
        message = _("Something went wrong on my side, so nothing has changed. Please try again.")
        return _error(Rejection(HTTPStatus.INTERNAL_SERVER_ERROR, message))


def _error(rejection: Rejection) -> web.Response:
    body = {"error": rejection.message, "field": rejection.field}
    return web.json_response(body, status=rejection.status, headers=_HEADERS.get(rejection.status))
