"""What becomes of a reply that Telegram, or a proxy before it, doesn't simply take."""

import asyncio

import pytest

from bot.service import serve
from bot.settings import read_settings
from bot.telegram.transport import Telegram
from tests.harness.bot_api import DROP, ProxyPage, Refusal


@pytest.mark.parametrize("page", [ProxyPage(403), ProxyPage(404), ProxyPage(401), ProxyPage(200, "[]"), Refusal(404)])
async def test_a_proxys_page_is_neither_a_block_nor_a_bad_token(world, api, chat, page):
    for method in ("getMe", "getUpdates", "sendMessage"):
        api.failures[method].append(page)
    await world.restart()
    assert (await chat.say("word: thrive")).startswith("Added")
    assert "🧠" in await chat.wait(days=1)


async def test_an_upload_is_given_longer_than_a_text(world, api, chat, monkeypatch):
    monkeypatch.setattr("bot.telegram.transport.READ_SECONDS", 0.2)
    await world.restart()
    await chat.say("word: thrive")
    api.upload_seconds = 0.5
    assert await chat.download("export")
    assert api.calls.count("sendDocument") == 1


@pytest.mark.parametrize("failures", [[DROP] * 2, [ProxyPage(504)] * 2, [ProxyPage(413)]])
async def test_an_upload_that_never_gets_through_is_given_up_and_the_learner_is_told(world, api, failures):
    chat = world.chat(language="ru")
    await chat.say("word: thrive")
    api.failures["sendDocument"] += failures
    assert "Не удалось передать файл" in await chat.say("export")
    assert api.calls.count("sendDocument") == len(failures)


async def test_a_stop_lets_the_message_in_flight_finish_so_that_it_comes_once(world, api, chat, monkeypatch):
    monkeypatch.setattr("bot.service.GRACE_SECONDS", 0.01)
    await chat.say("word: thrive")
    await world.stop()
    api.upload_seconds = 0.3
    chat.type("export")
    settings, stop = read_settings(world.variables), asyncio.Event()
    async with Telegram(settings) as telegram:
        serving = asyncio.create_task(serve(settings, telegram, stop, lambda: world.now))
        while "sendDocument" not in api.calls:
            await asyncio.sleep(0.01)
        stop.set()
        await serving
    await world.start()
    await world.settle()
    assert api.calls.count("sendDocument") == 1


async def test_a_refused_photo_goes_as_a_file(api, chat):
    await chat.say("word: thrive")
    photo = await chat.download("stats")
    assert chat.last.method == "sendPhoto"
    api.failures["sendPhoto"].append(Refusal(400, "Bad Request: PHOTO_INVALID_DIMENSIONS"))
    assert await chat.download("stats") == photo
    assert chat.last.method == "sendDocument"


async def test_replies_stay_in_their_thread_for_as_long_as_it_is_there(api, chat):
    await chat.send(text="thrive", message_thread_id=5)
    await chat.press("Add")
    await chat.send(text="export", message_thread_id=6)
    await chat.say("my words")
    api.deleted_threads.add(5)
    await chat.send(text="my words", message_thread_id=5)
    assert [message.thread for message in chat.messages] == [5, 5, 6, None, None]


async def test_a_page_turns_in_place_unless_its_message_is_gone(chat):
    await chat.say("word: " + "\n".join(f"flarp{letter}{other} = слово" for letter in "abcdef" for other in "abcde"))
    await chat.say("my words")
    first = chat.last
    assert "Page 2 of 2" in await chat.press("Next →")
    assert (chat.last.id, chat.last.method) == (first.id, "editMessageText")
    chat.api.failures["editMessageText"].append(Refusal(400, "Bad Request: message to edit not found"))
    assert "Page 1 of 2" in await chat.press("← Back")
    assert chat.last.method == "sendMessage"
