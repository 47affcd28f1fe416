import random
from itertools import groupby

from tests.harness.bot_api import TOKEN
from tests.harness.process import launch

CHATS, WORDS, KILLS = range(1, 7), 25, 4


async def test_killed_at_random_it_loses_nothing_and_repeats_only_what_was_in_flight(api, tmp_path):
    def sent():
        return sum(map(len, api.sent.values()))

    variables = {
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "TELEGRAM_API_URL": api.url,
        "LESENKA_ACCESS": "open",
        "LESENKA_SEND_RATE": "0",
    }
    for text in [*(f"word: item{n} = вещь" for n in range(WORDS)), "stats"]:
        for chat in CHATS:
            api.push(message=api.message(chat, text=text))
    kill_points = sorted(random.Random(1).sample(range(1, WORDS * len(CHATS)), KILLS))
    finished = [lambda point=point: sent() >= point for point in kill_points]
    finished.append(lambda: all(api.sent[chat] and "📊" in api.sent[chat][-1].text for chat in CHATS))
    for condition in finished:
        process = await launch(tmp_path, "run", **variables)
        try:
            await api.until(condition, seconds=60)
        finally:
            process.kill()
            await process.communicate()

    for chat in CHATS:
        texts = [message.text for message in api.sent[chat]]
        once = [" ".join(text.split()[:2]) for text, _ in groupby(texts)]
        assert once == [*(f"Added: item{n}" for n in range(WORDS)), f"📊 {WORDS}"]
        assert len(texts) - len(once) <= KILLS
