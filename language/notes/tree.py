"""The one tree that notes become, whatever file they came in."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto


class Kind(Enum):
    HEADING = auto()  # its children are its section
    PARAGRAPH = auto()  # its children are the list that it introduces
    ITEM = auto()
    TABLE = auto()


@dataclass
class Node:
    kind: Kind
    text: str = ""  # with no markup, but for the learner's marks of cards
    level: int = 0  # of a heading; the root has none
    is_lettered: bool = False  # an item marked `a)`
    is_link: bool = False  # most of it is the title of a page or a video
    bold: list[str] = field(default_factory=list)
    italic: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)  # in it, or straight after it
    rows: list[list[str]] = field(default_factory=list)  # of a table, the header first
    children: list["Node"] = field(default_factory=list)

    @property
    def items(self) -> list["Node"]:
        return [child for child in self.children if child.kind is Kind.ITEM]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def title_of(root: Node) -> str:
    return next((node.text for node in root.walk() if node.kind is Kind.HEADING and node.text), "")
