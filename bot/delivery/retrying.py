"""Waiting out a full disk, a busy database, or another writer who has come between a read and a write."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from tenacity import RetryCallState, retry, wait_exponential

from actions.errors import Stale
from storage.database import is_passing

Result = TypeVar("Result")
BACKING_OFF = wait_exponential(multiplier=0.25, max=10)
MOST_STALE_TRIES = 3
log = logging.getLogger(__name__)


def failure_of(attempt: RetryCallState) -> BaseException | None:
    return attempt.outcome.exception() if attempt.outcome else None


def _is_worth_another_try(attempt: RetryCallState) -> bool:
    error = failure_of(attempt)
    if isinstance(error, Stale):
        return attempt.attempt_number < MOST_STALE_TRIES
    return error is not None and is_passing(error)


def _pause(attempt: RetryCallState) -> float:
    return 0 if isinstance(failure_of(attempt), Stale) else BACKING_OFF(attempt)


def _warn(attempt: RetryCallState) -> None:
    if not isinstance(error := failure_of(attempt), Stale):
        log.warning("Cannot write to the database (%s). Waiting; nothing is lost.", error)


@retry(retry=_is_worth_another_try, wait=_pause, before_sleep=_warn)
async def until_stored(work: Callable[[], Awaitable[Result]]) -> Result:
    """Repeat a transaction for as long as the disk is full or the database is busy, and a few times if it is stale."""
    return await work()
