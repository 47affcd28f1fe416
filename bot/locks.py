"""One process for each transport of a data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.settings import CannotStart

TRANSPORTS = ("telegram", "terminal")


@contextmanager
def serving(data_dir: Path, transport: str, patience: float = 0.3) -> Iterator[None]:
    """The patience outlasts `is_served`, which holds the lock for a moment."""
    lock = FileLock(data_dir / f"{transport}.lock", timeout=patience, mode=0o600)
    try:
        lock.acquire()
    except Timeout:
        raise CannotStart(
            f"Another Lesenka is already serving the {transport} chat from {data_dir}. Stop it first."
        ) from None
    try:
        yield
    finally:
        lock.release()


def is_served(data_dir: Path, transport: str) -> bool:
    try:
        with serving(data_dir, transport, patience=0):
            return False
    except CannotStart:
        return True
