"""When each loop last ran, kept in a file for `lesenka doctor`."""

import json
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path


class Loop(StrEnum):
    START = "start"
    POLLING = "polling"
    EVENTS = "events"
    SENDING = "sending"
    TIMERS = "timers"
    HOUSEKEEPING = "housekeeping"


class Pulse:
    def __init__(self, data_dir: Path, transport: str) -> None:
        self._path = data_dir / f"{transport}.pulse"
        self._beats = {Loop.START: time.time()}

    def beat(self, loop: Loop) -> None:
        is_first = loop not in self._beats
        self._beats[loop] = time.time()
        if is_first:
            self.save()

    def save(self) -> None:
        partial = self._path.with_suffix(".partial")
        with suppress(OSError):  # on a full disk it goes stale, which is the right report
            partial.write_text(json.dumps(self._beats.copy()), encoding="utf-8")
            partial.replace(self._path)

    def saved(self) -> dict[str, float]:
        try:
            return dict(json.loads(self._path.read_text(encoding="utf-8")))
        except (OSError, ValueError):
            return {}
