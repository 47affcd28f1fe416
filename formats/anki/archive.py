"""The members of a package. Their names are only ever looked up, never used as paths."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from zipfile import ZipFile

import zstandard

from formats.anki.protobuf import fields_of, text_of
from study.collection import MOST_UNPACKED, Fault, Loss, Refusal

LARGEST_PICTURE = 10 * 2**20  # Telegram's limit for a photo
_ZSTD = b"\x28\xb5\x2f\xfd"
_SHOWN = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpg", b"GIF8": "gif", b"RIFF": "webp"}


class Archive:
    def __init__(self, package: ZipFile) -> None:
        self._package = package
        self._room = MOST_UNPACKED
        self._kept: dict[str, str | Loss] = {}
        self.pictures: dict[str, bytes] = {}

    def chunks(self, member: str) -> Iterator[bytes]:
        with self._package.open(member) as packed:
            is_zstd = packed.read(4) == _ZSTD
            packed.seek(0)
            stream = zstandard.ZstdDecompressor().stream_reader(packed) if is_zstd else packed
            while chunk := stream.read(2**20):
                self._room -= len(chunk)
                if self._room < 0:
                    raise Refusal(Fault.TOO_BIG)
                yield chunk

    def keep_pictures(self, sources: Iterable[str], lost: Counter[Loss]) -> tuple[str, ...]:
        """The names, in `pictures`, of those that can be shown."""
        outcomes = []
        for source in dict.fromkeys(sources):
            if source not in self._kept:
                self._kept[source] = self._keep(source)
            outcomes.append(self._kept[source])
        lost.update(outcome for outcome in outcomes if isinstance(outcome, Loss))
        return tuple(outcome for outcome in outcomes if isinstance(outcome, str))

    def _keep(self, source: str) -> str | Loss:
        if "//" in source:
            return Loss.REMOTE_PICTURE
        if self._members.get(source) not in self._package.NameToInfo:
            return Loss.MISSING_PICTURE
        content = b"".join(self.chunks(self._members[source]))
        kind = next((kind for start, kind in _SHOWN.items() if content.startswith(start)), None)
        if kind is None or len(content) > LARGEST_PICTURE:
            return Loss.PICTURE_FORMAT
        name = f"{hashlib.sha256(content).hexdigest()[:24]}.{kind}"
        self.pictures[name] = content
        return name

    @cached_property
    def _members(self) -> dict[str, str]:
        index = b"".join(self.chunks("media")) if "media" in self._package.NameToInfo else b""
        if index.startswith(b"{"):
            return {name: member for member, name in json.loads(index).items()}
        return {text_of(entry, 1): str(member) for member, entry in enumerate(fields_of(index)[1])}
