"""An OpenAI-compatible endpoint on loopback that follows a script."""

import asyncio
import json

from aiohttp import web

KEY = "loopback-only-key"
HANG = object()


def completion(content, finish_reason="stop"):
    return web.json_response({"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]})


class ModelApi:
    """Each request takes the next step: a reply as a dict, a response, an HTTP status, or HANG."""

    def __init__(self):
        self.script = []
        self.requests = []
        self.asked = asyncio.Event()

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._handle)
        self._runner = web.AppRunner(app, shutdown_timeout=0.05, handler_cancellation=True, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def will(self, *steps):
        self.script += steps

    @property
    def data(self):
        """What the last request was about."""
        return json.loads(self.requests[-1]["messages"][-1]["content"])

    async def _handle(self, request):
        self.requests.append(await request.json())
        self.asked.set()
        step = self.script.pop(0) if request.headers["Authorization"] == f"Bearer {KEY}" and self.script else 401
        if step is HANG:
            await asyncio.sleep(60)
        if isinstance(step, int):
            return web.Response(status=step, headers={"Retry-After": "0"})
        return completion(json.dumps(step)) if isinstance(step, dict) else step
