"""Chats that add words and answer quizzes without a break, and know what must come of it."""

import asyncio
import re
from collections import defaultdict
from itertools import zip_longest

# Other lines, such as a streak or a badge, are passed over. The second half is what a doubled or lost update gets.
GIST = re.compile(
    r"Added: \w+|🧠 Words|[✅❌] item\d+|Still waiting"
    r"|Already there|Updated:|already graded|can't tell|haven't counted|went wrong"
)
PAUSE = 1.0  # five messages a second are not yet a flood


class Crowd:
    def __init__(self, bot, chats):
        self.bot, self.api, self.chats = bot, bot.api, chats
        self.update_ids = []
        self._replies, self._words = defaultdict(list), defaultdict(list)
        self._leaving = False

    async def __aenter__(self):
        self._tasks = [asyncio.create_task(self._study(chat)) for chat in self.chats]
        return self

    async def __aexit__(self, error, *_):
        self._leaving = True
        try:
            if not error:
                await self.bot.until(lambda: all(task.done() for task in self._tasks))
                await asyncio.gather(*self._tasks)
                await self.bot.until_idle()
        finally:
            for task in self._tasks:
                task.cancel()

    def check(self):
        """Every update has had its effect once, and its reply once and in order."""
        for chat in self.chats:
            for heard, expected in zip_longest(self._heard(chat), self._replies[chat]):
                assert heard == expected, f"Chat {chat} got {heard!r} in place of {expected!r}"
            cards = self.bot.rows("SELECT front, interval FROM live_cards WHERE learner_id = ? ORDER BY id", chat)
            assert cards == self._words[chat], cards
            reviews = self.bot.rows(
                """SELECT front, json_extract(after, '$.interval') FROM reviews JOIN cards ON cards.id = card_id
                   WHERE reviews.learner_id = ? ORDER BY reviews.id""",
                chat,
            )
            assert reviews == self._words[chat], reviews

    async def _study(self, chat):
        words = self._words[chat]
        await asyncio.sleep(self.api.chance.uniform(0, PAUSE))
        while not words or not self._leaving:
            known, missed = f"item{len(words)}", f"item{len(words) + 1}"
            for word in (known, missed):
                self._say(chat, f"word: {word} = вещь", f"Added: {word}")
            self._say(chat, "quiz me", "🧠 Words")
            await self._until_asked(chat)
            # The two new words come first, and the older ones keep the quiz open.
            self._say(chat, "1. вещь", f"✅ {known}", "Still waiting")
            self._say(chat, "2. не знаю", f"❌ {missed}", *(["Still waiting"] if words else []))
            words += [(known, 3), (missed, 1)]
            await asyncio.sleep(0 if self._leaving else PAUSE)

    def _say(self, chat, text, *replies):
        self.update_ids.append(self.api.write(chat, text)["update_id"])
        self._replies[chat] += replies

    async def _until_asked(self, chat):
        messages = self.api.sent[chat]
        while self._heard(chat).count("🧠 Words") < self._replies[chat].count("🧠 Words"):
            seen = len(messages)
            await self.api.until(lambda seen=seen: len(messages) > seen, seconds=None)

    def _heard(self, chat):
        return [gist for text in self.api.texts(chat) for gist in GIST.findall(text)]
