"""Time zones by their stored names: `Europe/Moscow` or `UTC+05:30`."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_OFFSET_NAME = re.compile(r"UTC([+-])(\d{1,2})(?::(\d\d))?")


def zone_named(name: str) -> tzinfo:
    if match := _OFFSET_NAME.fullmatch(name):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return timezone(offset if match[1] == "+" else -offset)
    return ZoneInfo(name)


def offset_name(minutes: int) -> str:
    hours, rest = divmod(abs(minutes), 60)
    sign = "-" if minutes < 0 else "+"
    return f"UTC{sign}{hours}" + (f":{rest:02}" if rest else "") if minutes else "UTC"
