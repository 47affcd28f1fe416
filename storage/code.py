"""The code that a learner has sent today, and their profile of code concepts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

import msgspec

from storage.records import Records, to_json
from study.code_profile import CodeProfile
from study.exercise import Concept

SNIPPETS_A_DAY = 5


@dataclass(frozen=True, slots=True)
class Snippet:
    code: str
    concepts: list[Concept] | None = None  # those that the model has named, if it was asked


class Code(Records):
    async def profile(self) -> CodeProfile:
        rows = await self._db.read("SELECT profile FROM code_profiles WHERE learner_id = ?", (self._learner,))
        return msgspec.json.decode(rows[0]["profile"], type=CodeProfile) if rows else CodeProfile()

    async def save_profile(self, profile: CodeProfile) -> None:
        await self._db.write(
            """INSERT INTO code_profiles (learner_id, profile) VALUES (?, ?)
               ON CONFLICT (learner_id) DO UPDATE SET profile = excluded.profile""",
            (self._learner, to_json(profile)),
        )

    async def snippets(self, day: date) -> list[Snippet]:
        """The newest first."""
        rows = await self._db.read(
            "SELECT code, coalesce(concepts, 'null') FROM snippets WHERE learner_id = ? AND day = ? ORDER BY id DESC",
            (self._learner, day.isoformat()),
        )
        return [Snippet(code, msgspec.json.decode(concepts, type=list[Concept] | None)) for code, concepts in rows]

    async def save_snippets(self, snippets: Sequence[Snippet], now: datetime, day: date) -> None:
        """These, the newest first, in place of all others."""
        await self._db.write("DELETE FROM snippets WHERE learner_id = ?", (self._learner,))
        await self._db.write_many(
            "INSERT INTO snippets (learner_id, at, day, code, concepts) VALUES (?, ?, ?, ?, ?)",
            [
                (self._learner, int(now.timestamp()), day.isoformat(), each.code, to_json(each.concepts))
                for each in reversed(snippets[:SNIPPETS_A_DAY])
            ],
        )
