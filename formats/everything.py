"""`export all`: one learner's whole collection, as JSON."""

import re
from dataclasses import dataclass

import msgspec

from study.collection import Collection, Fault, Refusal
from study.schedulers import SCHEDULERS
from study.zones import zone_named

VERSION = 1
_START = re.compile(r'\s*\{\s*"lesenka"\s*:\s*(\d+)')


@dataclass
class _Export:
    lesenka: int
    collection: Collection


def write(collection: Collection) -> bytes:
    return msgspec.json.encode(_Export(VERSION, collection)) + b"\n"


def is_one(text: str) -> bool:
    return _START.match(text) is not None


def read(text: str) -> Collection:
    start = _START.match(text)
    if start and int(start[1]) > VERSION:
        raise Refusal(Fault.NEWER)
    collection = msgspec.json.decode(text, type=_Export).collection
    # These would break every later message of the learner.
    if profile := collection.profile:
        zone_named(profile.zone or "UTC")
        if profile.language not in ("", "en", "ru") or not 0 <= profile.day_starts_at < 24:
            raise Refusal(Fault.DAMAGED)
    if any(deck.scheduler not in SCHEDULERS or not 0.5 < deck.recall < 1 for deck in collection.decks.values()):
        raise Refusal(Fault.DAMAGED)
    return collection
