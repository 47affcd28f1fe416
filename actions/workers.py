"""Where work that grows with its input is done."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

SHORT_TEXT = 300  # characters: even quadratic work on it takes less time than a worker's start

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Workers:
    """Threads, with no caps: enough for the command line, which has no other chat to protect."""

    async def run(self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return await asyncio.to_thread(work, *args, **kwargs)

    async def run_if_long(
        self,
        work: Callable[Concatenate[str, Arguments], Result],
        text: str,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        if len(text) <= SHORT_TEXT:
            return work(text, *args, **kwargs)
        return await self.run(work, text, *args, **kwargs)
