"""For the values that are made by the hundred thousand."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Value = TypeVar("Value")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def quick_value(cls: type[Value]) -> type[Value]:
    """A dataclass that mypy keeps frozen. One that is frozen at run time is several times slower to make."""
    made: Any = dataclass(slots=True, unsafe_hash=True)(cls)
    arguments_of = attrgetter(*(each.name for each in fields(made)))
    # Pickle's own way is slower, and holds up every chat until a whole deck is on its way to a worker.
    made.__reduce__ = lambda value: (made, arguments_of(value))
    return made  # type: ignore[no-any-return]
