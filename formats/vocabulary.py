"""The `words.md` layout: a block for each word."""

import re
import sys
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from formats.coach_deck import read_date, read_due, written_due
from formats.limits import filled_lines
from formats.rows import new_item
from study.card import Card
from study.collection import LARGEST_COLLECTION, WORDS, Fault, Reading, Refusal
from study.memory import Memory
from study.schedulers import LONGEST_INTERVAL


def write(cards: Iterable[Card]) -> str:
    blocks = []
    for card in cards:
        lines = {
            "Word": card.front,
            "- Translation": card.back,
            "- Example": card.example,
            "- Interval": card.memory.interval,
            "- Next review": written_due(card.memory),
            "- Streak": card.memory.streak,
            "- Added": card.added,
            "- Last reviewed": card.memory.reviewed or "none",
        }
        blocks.append("".join(" ".join(f"{name}: {value}".split()) + "\n" for name, value in lines.items()))
    return "\n".join(blocks)


def is_one(text: str) -> bool:
    return re.search(r"(?im)^\W*word:.*\n\s*[-*•]\s*translation:", text[:2000]) is not None


def read(text: str, today: date) -> Reading:
    blocks: list[tuple[int, dict[str, str]]] = []
    for number, line in filled_lines(text):
        name, _colon, value = line.replace("\xa0", " ").lstrip("#-*• \t").partition(":")
        if name.lower() == "word":
            if len(blocks) == LARGEST_COLLECTION:
                raise Refusal(Fault.TOO_MANY)
            blocks.append((number, {}))
        if blocks:
            blocks[-1][1][sys.intern(name.lower())] = value.strip()
    reading = Reading()
    for number, block in blocks:
        item = new_item(
            WORDS, block["word"], block.get("translation", ""), today, number, example=block.get("example", "")
        )
        added, reviewed = (read_date(block.get(name, "")) for name in ("added", "last reviewed"))
        if due := read_due(block.get("next review", "")):
            interval, streak = (_count(block.get(name, "")) for name in ("interval", "streak"))
            card = replace(item.card, memory=Memory(interval, due, streak, reviewed=reviewed), added=added or today)
            item = replace(item, card=card, scheduled=True)
        reading.collection.items.append(item)
    return reading


def _count(text: str) -> int:
    digits = re.match(r"\d{1,6}", text)
    return min(int(digits[0]), LONGEST_INTERVAL) if digits else 0
