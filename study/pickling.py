"""For the values that go to and from workers by the thousand."""

from operator import attrgetter
from typing import Self


class PickledAsArguments:
    """For a frozen dataclass with slots, whose own way of pickling takes three times as long."""

    __slots__: tuple[str, ...] = ()

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), attrgetter(*self.__slots__)(self)
