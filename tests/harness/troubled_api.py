"""A Bot API that fails at random or hangs, and knows which replies the bot may fairly send twice."""

import asyncio

from tests.harness.bot_api import DROP, BotApi, Refusal


class TroubledApi(BotApi):
    def __init__(self, chance):
        super().__init__()
        self.chance = chance
        self.trouble = 0.0  # the share of calls that fail
        self.hanging = set()  # methods that never answer
        self.hung = set()
        self.after_sending = None  # called once a message has arrived, before the bot learns so
        self._in_flight = set()  # ids of messages that arrived, perhaps without the bot learning so

    def total(self):
        return sum(map(len, self.sent.values()))

    def write(self, chat, text):
        return self.push(message=self.message(chat, text=text))

    def upload(self, chat, name, content):
        self.files[name] = content
        document = {"file_id": name, "file_unique_id": name, "file_name": name, "file_size": len(content)}
        return self.push(message=self.message(chat, document=document))

    def note_crash(self):
        """A chat's replies leave one at a time, so only its last can have been in flight."""
        self._in_flight.update(messages[-1].id for messages in self.sent.values() if messages)

    def texts(self, chat):
        """What the chat has got, less the repeats of a reply in flight. Any other repeat stays in."""
        messages = self.sent[chat]
        return [
            message.text
            for before, message in zip([None, *messages], messages, strict=False)
            if not (before and before.id in self._in_flight and _content(before) == _content(message))
        ]

    async def _handle(self, request):
        if (method := request.match_info["method"]) in self.hanging:
            self.hung.add(method)
            await asyncio.Event().wait()
        return await super()._handle(request)

    async def _getUpdates(self, form, method):  # noqa: N802
        updates = await super()._getUpdates(form, method)
        self._refuse_at_random()
        return updates

    async def _sendMessage(self, form, method):  # noqa: N802
        self._refuse_at_random()
        message = await super()._sendMessage(form, method)
        if self.after_sending:
            self.after_sending()
        if self.chance.random() < self.trouble / 4:
            self._in_flight.add(message["message_id"])
            raise DROP
        return message

    def _refuse_at_random(self):
        if self.chance.random() < self.trouble:
            busy = Refusal(429, "Too Many Requests", retry_after=1)
            raise self.chance.choice([busy, Refusal(500, "Internal Server Error"), Refusal(502, "Bad Gateway"), DROP])


def _content(message):
    return message.text, message.buttons
