"""For the values that are made by the hundred thousand."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Value = TypeVar("Value")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def quick_value(cls: type[Value]) -> type[Value]:
    """A dataclass that mypy keeps frozen. One that is frozen at run time is several times slower to make and pickle."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
