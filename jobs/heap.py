"""Giving freed memory back to the system."""

import ctypes
import sys


async def trim_heap() -> None:
    """glibc keeps the holes in its heap, so that a process with steady needs would still grow."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
