"""Full-text search. Triggers keep the index in step with cards and notes."""

from storage.records import Records
from study.text import words_of


class Search(Records):
    async def find(self, text: str, limit: int) -> tuple[list[int], list[int]]:
        """The ids of the cards, and of the notes, that have words beginning with each word of the text."""
        words = words_of(text)[:10]
        if not words:
            return [], []
        # Words hold no quotes, so nothing typed can act as query syntax.
        query = f'learner : "{self._learner}"' + "".join(f' AND text : "{word}"*' for word in words)
        rows = await self._db.read("SELECT rowid FROM search(?) ORDER BY rowid DESC LIMIT ?", (query, limit))
        return [id_ // 2 for (id_,) in rows if id_ % 2 == 0], [id_ // 2 for (id_,) in rows if id_ % 2]
