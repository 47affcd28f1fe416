"""Long lists on their way between workers, which the bot's own process never holds as objects.

A process that has once made objects by the million keeps most of their memory.
"""

import pickle
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeVar

from storage.records import ROWS_AT_ONCE, in_portions

Value = TypeVar("Value")


class Bulk(list[Value]):
    """Another process gets it as a sequence that cannot be changed, and is unpacked a portion at a time."""

    def __reduce__(self) -> tuple[type[Sequence[Value]], tuple[list[bytes], int]]:
        return _Packed, ([_pack(portion) for portion in in_portions(self)], len(self))


@dataclass(frozen=True)
class _Packed(Sequence[Value]):
    portions: list[bytes]
    length: int

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Value]:
        return chain.from_iterable(map(_unpack, self.portions))

    def __getitem__(self, index: int | slice) -> Any:
        places = range(self.length)[index]
        if isinstance(places, int):
            return self[places : places + 1][0]
        unpacked = {number: _unpack(self.portions[number]) for number in {at // ROWS_AT_ONCE for at in places}}
        return [unpacked[at // ROWS_AT_ONCE][at % ROWS_AT_ONCE] for at in places]


def _pack(portion: Sequence[object]) -> bytes:
    return zlib.compress(pickle.dumps(portion), level=1)


def _unpack(packed: bytes) -> Any:
    return pickle.loads(zlib.decompress(packed))
