"""Making a reply fit into Telegram's messages."""

from collections.abc import Iterator
from dataclasses import replace

from study.chat import Reply
from study.text import shorten

LONGEST_TEXT = 4096
LONGEST_CAPTION = 1024
LONGEST_LABEL = 60


def fitted(reply: Reply) -> list[Reply]:
    """The buttons and the file go with the last part."""
    keyboard = tuple(tuple(replace(b, label=shorten(b.label, LONGEST_LABEL)) for b in row) for row in reply.keyboard)
    parts = list(_split(reply.text))
    if reply.file and (not parts or _length(parts[-1]) > LONGEST_CAPTION):
        parts.append("")
    *leading, last = parts
    return [*(Reply(part, question=reply.question) for part in leading), replace(reply, text=last, keyboard=keyboard)]


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2  # Telegram counts UTF-16 units


def _split(text: str) -> Iterator[str]:
    while _length(text) > LONGEST_TEXT:
        head = text.encode("utf-16-le")[: LONGEST_TEXT * 2].decode("utf-16-le", "ignore")
        cut = next((at for at in (head.rfind("\n"), head.rfind(" ")) if at > len(head) // 2), len(head))
        if text[:cut].strip():
            yield text[:cut]
        text = text[cut:].lstrip("\n ")
    if text.strip():
        yield text
