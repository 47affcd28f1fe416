"""Why an action was not done. Each is raised before anything is written."""

from storage.records import Stale

__all__ = [
    "ActionError",
    "BuiltInDeck",
    "CollectionFull",
    "NameTaken",
    "NotFound",
    "NotOwner",
    "OutOfRange",
    "SenseTaken",
    "ShelfFull",
    "Stale",
    "TooHeavy",
    "TooLong",
    "TooManyUnits",
    "check_length",
    "check_range",
]


class ActionError(Exception):
    pass


class NotFound(ActionError):
    pass


class NotOwner(ActionError):
    pass


class BuiltInDeck(ActionError):
    """Words has no name, schedule, limits, numbers or units to change."""


class NameTaken(ActionError):
    pass


class SenseTaken(ActionError):
    """The word has a card of that sense already."""


class CollectionFull(ActionError):
    pass


class ShelfFull(ActionError):
    pass


class TooManyUnits(ActionError):
    pass


class TooHeavy(ActionError):
    """The work has passed a worker's cap on time or memory."""


class TooLong(ActionError):
    def __init__(self, text: str, limit: int) -> None:
        super().__init__()
        self.text = text
        self.limit = limit


class OutOfRange(ActionError):
    def __init__(self, lowest: float, highest: float) -> None:
        super().__init__()
        self.lowest = lowest
        self.highest = highest


def check_range(value: float, lowest: float, highest: float) -> None:
    if not lowest <= value <= highest:
        raise OutOfRange(lowest, highest)


def check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise TooLong(text, limit)
