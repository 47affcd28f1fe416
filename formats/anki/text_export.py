"""Anki's "Notes in Plain Text"."""

import csv
import re
from collections import Counter
from datetime import date
from io import StringIO

from formats.anki.html import Face
from formats.anki.templates import cloze_numbers, render_cloze
from formats.rows import new_item
from study.collection import Loss, Reading, Skip

_HEADER = re.compile(r"#(separator|html|tags|deck|notetype|columns|if matches|\w+ column):(.*)\n", re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}


def is_one(text: str) -> bool:
    return _HEADER.match(text) is not None


def read(text: str, deck: str, today: date) -> Reading:
    headers, start = {}, 0
    while header := _HEADER.match(text, start):
        headers[header[1].lower()], start = header[2].rstrip("\t,; ") or header[2][:1], header.end()
    separator = headers.get("separator", "tab")
    columns = {name.split()[0]: int(value) - 1 for name, value in headers.items() if name.endswith(" column")}
    reader = csv.reader(StringIO(text[start:]), delimiter=_SEPARATORS.get(separator.lower(), separator[0]))
    reading, line = Reading(), len(headers) + 1
    for cells in reader:
        meta = {name: cells[at] for name, at in columns.items() if at < len(cells)}
        fields = [cell for at, cell in enumerate(cells) if at not in columns.values()] + ["", ""]
        tags = [
            tag
            for tag in f"{headers.get('tags', '')} {meta.get('tags', '')}".split()
            if "<" not in meta.get("tags", "")
        ]
        sides = {
            n: (render_cloze(fields[0], n, "question"), render_cloze(fields[0], n, "answer"))
            for n in cloze_numbers(fields[0])
        }
        for number, pair in (sides or {0: (fields[0], fields[1])}).items():
            front, back = (_text(side, headers.get("html", "").lower() != "false", reading.lost) for side in pair)
            if front and back:
                origin = f"anki:{meta['guid']}:{max(number - 1, 0)}" if meta.get("guid") else ""
                name = meta.get("deck") or headers.get("deck") or deck
                reading.collection.items.append(
                    new_item(name, front, back, today, line, origin, tags=tuple(tags), family=meta.get("guid", ""))
                )
            elif any(map(str.strip, cells)):
                reading.skipped.append((line, Skip.ONE_SIDE))
        line = len(headers) + reader.line_num + 1
    return reading


def _text(side: str, is_html: bool, lost: Counter[Loss]) -> str:
    if not is_html:
        return side.strip()
    face = Face.of(side)
    lost.update({Loss.SOUND: face.sounds, Loss.MISSING_PICTURE: len(face.pictures)})
    return face.text
