"""A client for any OpenAI-compatible `/chat/completions`."""

import asyncio
from functools import cache
from typing import Any

import httpx
import msgspec

from language.model.task import ModelFailed, Task, Trouble, Value

LARGEST_REPLY = 2**20
LONGEST_WAIT = 5.0  # seconds before the retry; a server that asks for more is not retried
_FUSS = (400, 422)  # the server is there, and dislikes a parameter
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_certificates = cache(httpx.create_ssl_context)


class _Message(msgspec.Struct):
    content: str


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]


class ModelClient:
    def __init__(self, url: str, name: str, key: str, timeout: float, allowance: int) -> None:
        self.name = name
        self.allowance = allowance  # requests a day for each learner
        self._url = httpx.URL(url.removesuffix("/chat/completions") + "/chat/completions")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._timeout = timeout
        self._is_fussy = False  # it has refused a schema or a token limit, and worked without

    async def ask(self, task: Task[Value]) -> Value:
        """Raises `ModelFailed`. The time-out covers the retry too."""
        try:
            async with asyncio.timeout(self._timeout):
                return await self._ask_twice(task)
        except TimeoutError:
            raise ModelFailed(Trouble.SLOW) from None

    async def fault(self) -> str:
        """What a request for a single token runs into, if anything."""
        request = {"model": self.name, "messages": [{"role": "user", "content": "Hi"}]}
        try:
            async with asyncio.timeout(self._timeout):
                await self._post(request | {"max_tokens": 1})
        except httpx.HTTPStatusError as error:
            status = error.response.status_code
            return "" if status in _FUSS else f"its server answers with HTTP {status}"
        except (httpx.HTTPError, TimeoutError, ValueError) as error:
            return f"its server does not answer ({type(error).__name__})"
        return ""

    async def _ask_twice(self, task: Task[Value]) -> Value:
        plainly = self._is_fussy
        for is_last in (False, True):
            wait = 0.0
            try:
                value = await asyncio.to_thread(_read, task, await self._post(self._request(task, plainly)))
            except httpx.HTTPStatusError as error:
                status = error.response.status_code
                failure, wait = ModelFailed(Trouble.UNAVAILABLE, f"(HTTP {status})"), _wait_for(error.response)
                plainly |= status in _FUSS
            except httpx.HTTPError as error:
                failure = ModelFailed(Trouble.UNAVAILABLE, f"({type(error).__name__})")
            except (ValueError, msgspec.DecodeError, RecursionError):
                failure = ModelFailed(Trouble.UNUSABLE)
            else:
                self._is_fussy = plainly
                return value
            if is_last or wait > LONGEST_WAIT:
                break
            await asyncio.sleep(wait)
        raise failure

    def _request(self, task: Task[Value], plainly: bool) -> dict[str, Any]:
        messages = [
            {"role": "system", "content": task.instructions},
            {"role": "user", "content": msgspec.json.encode(task.data).decode()},
        ]
        request = {"model": self.name, "messages": messages}
        if plainly:
            return request | {"response_format": {"type": "json_object"}}
        schema = {"name": task.prompt, "strict": True, "schema": task.schema}
        return request | {
            "response_format": {"type": "json_schema", "json_schema": schema},
            "max_tokens": task.most_tokens,
            "temperature": 0.3,
        }

    async def _post(self, request: dict[str, Any]) -> bytes:
        # The machine's proxy settings are not for a model that runs on it.
        client = httpx.AsyncClient(timeout=None, verify=_certificates(), trust_env=self._url.host not in _LOOPBACK)
        async with client, client.stream("POST", self._url, json=request, headers=self._headers) as response:
            response.raise_for_status()
            body = b""
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > LARGEST_REPLY:
                    raise ValueError
            return body


def _read(task: Task[Value], body: bytes) -> Value:
    choice, *_others = msgspec.json.decode(body, type=_Completion).choices
    if choice.finish_reason in ("length", "content_filter"):
        raise ValueError
    return task.read(choice.message.content)


def _wait_for(response: httpx.Response) -> float:
    if response.status_code in _FUSS:
        return 0
    if response.status_code != 429 and response.status_code < 500:
        return float("inf")  # a wrong key or address stays wrong
    asked = response.headers.get("retry-after", "")
    return float(asked) if asked.isascii() and asked.isdecimal() else 0.5
