"""Suggestions from an English–Russian dictd dictionary, if the machine has one installed."""

import gzip
import mmap
import re
import string
from collections.abc import Iterable
from pathlib import Path

from language.dictionary.entry import split_translations
from study.text import fold

USUAL_FOLDERS = tuple(map(Path, ("/usr/share/dictd", "/usr/local/share/dictd", "/opt/homebrew/share/dictd")))
_NAMES = ("mueller*.index", "*eng-rus*.index")
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_APPARATUS = re.compile(r"\[[^\]]*\]|\([^()]*\)|_\S+")  # transcriptions, remarks and labels


class Dictd:
    def __init__(self, index: Path, body: Path) -> None:
        self._index = index
        self._body = body

    @classmethod
    def installed(cls, folders: Iterable[Path] = USUAL_FOLDERS) -> "Dictd | None":
        for index in (index for folder in folders for name in _NAMES for index in sorted(folder.glob(name))):
            for body in (index.with_suffix(".dict.dz"), index.with_suffix(".dict")):
                if body.exists() and index.stat().st_size:
                    return cls(index, body)
        return None

    def translations(self, word: str, limit: int = 3) -> list[str]:
        """The first translation of each sense. This unpacks part of a file: keep it off the event loop."""
        found = []
        for sense in re.split(r"(?:^|\s)\d+[.)]\s", self.article(word).partition("\n")[2]):
            first = split_translations(" ".join(_APPARATUS.sub("", sense).split()))[:1]
            found += [text for text in first if re.fullmatch(r"[а-яё][а-яё -]{1,40}", text)]
        return list(dict.fromkeys(found))[:limit]

    def article(self, word: str) -> str:
        key = f"{fold(word)}\t".encode()
        with self._index.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as index:
            start = index.find(b"\n" + key) + 1
            if not start and index[: len(key)] != key:
                return ""
            index.seek(start)
            offset, length = map(_number, index.readline().split(b"\t")[1:3])
        with gzip.open(self._body) if self._body.suffix == ".dz" else self._body.open("rb") as body:
            body.seek(offset)
            return body.read(length).decode(errors="replace")


def _number(digits: bytes) -> int:
    return sum(_DIGITS.index(digit) * 64**power for power, digit in enumerate(reversed(digits.decode().strip())))
