"""The model's answers about words, kept so that each is asked for once."""

import msgspec

from storage.records import Records, Value, to_json
from study.text import fold


class ModelWords(Records):
    async def get(self, model: str, word: str, kind: type[Value]) -> Value | None:
        rows = await self._db.read("SELECT answer FROM model_words WHERE model = ? AND key = ?", (model, fold(word)))
        return msgspec.json.decode(rows[0]["answer"], type=kind) if rows else None

    async def keep(self, model: str, word: str, answer: object) -> None:
        await self._db.write(
            "INSERT OR REPLACE INTO model_words VALUES (?, ?, ?)", (model, fold(word), to_json(answer))
        )
