"""One-time links that make an owner or a guest."""

import secrets
from datetime import datetime, timedelta

from storage.database import Transaction
from study.learner import Role

VALID_FOR = timedelta(days=7)


class Invitations:
    def __init__(self, transaction: Transaction) -> None:
        self._db = transaction

    async def remember_bot(self, username: str) -> None:
        await self._db.write("INSERT OR REPLACE INTO facts VALUES ('bot', ?)", (username,))

    async def link(self, role: Role, now: datetime, zone: str = "") -> str | None:
        """A fresh link, or None while the bot's username is not known."""
        bot = await self._db.read("SELECT value FROM facts WHERE name = 'bot'")
        if not bot:
            return None
        code = secrets.token_hex(16)
        await self._db.write(
            "INSERT INTO invitations VALUES (?, ?, ?, ?)", (code, role, zone, (now + VALID_FOR).timestamp())
        )
        return f"https://t.me/{bot[0]['value']}?start={code}"

    async def find(self, code: str, now: datetime) -> tuple[Role, str] | None:
        rows = await self._db.read(
            "SELECT role, zone FROM invitations WHERE code = ? AND expires_at > ?", (code, now.timestamp())
        )
        return (Role(rows[0]["role"]), rows[0]["zone"]) if rows else None

    async def spend(self, code: str, role: Role) -> None:
        if role is Role.OWNER:  # older links may still lie in a log
            await self._db.write("DELETE FROM invitations WHERE role = ?", (role,))
        else:
            await self._db.write("DELETE FROM invitations WHERE code = ?", (code,))
