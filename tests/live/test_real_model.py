"""Against a real server on loopback. docs/tutor.md says how to run it."""

import json
import os
from urllib.parse import urlsplit

import pytest

from language.english import uses
from language.model.client import ModelClient
from storage.store import Store
from study.text import has_latin

URL = os.environ.get("LESENKA_TEST_LLM_URL", "")
MODEL = os.environ.get("LESENKA_TEST_LLM_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
REQUESTS = (
    *(f"word: {word}" for word in ("graupel", "zugzwang", "stannary", "firkin")),
    "explain recursion",
    "объясни рекурсию",
    "create flashcards for photosynthesis",
    "make cards: Cells\nMitochondria make ATP.\nA human cell has 46 chromosomes.",
    "quiz me on fractions",
    "practice: fractions",
    "summarize: Bees pollinate most crops. Without bees, many crops would give no fruit. Farmers rent bees in spring.",
    "/awase\nasync function load(id) {\n  const r = await fetch(url(id));\n  return r.json();\n}",
)


@pytest.mark.skipif(not URL, reason="LESENKA_TEST_LLM_URL is not set")
async def test_the_protocol_works_and_poor_output_is_rejected(world, api, chat, monkeypatch):
    assert urlsplit(URL).hostname in ("127.0.0.1", "localhost", "::1")
    post, completions = ModelClient._post, []

    async def recorded(self, request):
        body = await post(self, request)
        completions.append((request["response_format"]["json_schema"]["schema"], json.loads(body)["choices"][0]))
        return body

    monkeypatch.setattr(ModelClient, "_post", recorded)
    await world.restart(LESENKA_LLM_URL=URL, LESENKA_LLM_MODEL=MODEL)
    replies = []
    for text in REQUESTS:
        chat.type(text)
        await api.until(lambda: not api.updates)
        await world.service.settle()
        replies.append(chat.news())
        print(f"\n> {text}\n{replies[-1]}")
        await chat.say("/stop")

    finished = [(schema, choice) for schema, choice in completions if choice["finish_reason"] == "stop"]
    print(f"\n{len(completions)} completions, {len(finished)} of them whole")
    assert finished
    assert all(list(json.loads(choice["message"]["content"])) == schema["required"] for schema, choice in finished)
    assert not any("went wrong" in reply or "isn't available" in reply for reply in replies)
    assert any("reply was no good" in reply for reply in replies)
    for word in await words_of(world, chat):
        assert not has_latin(word.back)
        assert uses(word.example, word.front)


async def words_of(world, chat):
    async with world.service.database.transaction() as transaction:
        store = Store(transaction, chat.user)
        return await store.cards.in_deck((await store.decks.all())[0].id)
