"""Having the C library give large blocks back to the system."""

import ctypes
import platform

LARGE_BLOCK = 2**20
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def release_large_blocks() -> None:
    """Left alone, glibc raises both thresholds with each large file, and then keeps the memory of the later ones."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, LARGE_BLOCK)
        libc.mallopt(_M_TRIM_THRESHOLD, 2 * LARGE_BLOCK)
