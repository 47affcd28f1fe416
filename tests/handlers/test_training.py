import pytest

from language.speech import Speaker


async def learn(chat, request, answer):
    for text in (f"word: {request}", "quiz me", answer):
        await chat.say(text)


async def test_only_words_that_were_answered_rightly_are_trained(chat):
    await learn(chat, "thrive", "не знаю")
    assert "Take a quiz first" in await chat.say("тренировка")


async def test_it_gets_harder_and_never_moves_the_ladder(chat):
    await learn(chat, "give up = сдаваться | She never gave up on her dream.", "сдаваться")
    row = await chat.row("give up")
    assert "In English: сдаваться" in await chat.press("Train me")
    assert "would do too" in await chat.say("surrender")
    assert "💡 g··· ··" in chat.last.text
    assert "✅ give up" in await chat.say("To give up")
    assert await chat.row("give up") == row
    assert "1 word is due in training" in await chat.wait(days=1)
    assert "She never ___ on her dream." in await chat.press("Train me")
    assert "another form" in await chat.say("give up")
    assert "✅ gave up" in await chat.say("gave up")
    assert await chat.row("give up") == row


@pytest.mark.parametrize(
    ("typed", "feedback"),
    [
        ("reluctent", "it is spelled reluctant"),
        ("наверное reluctant", "✅ reluctant"),
        ("not sure, but reluctant", "✅ reluctant"),
        ("kettle", "❌ reluctant"),
        ("не знаю", "❌ reluctant"),
        ("hint", "💡 r···"),
    ],
)
async def test_slips_misses_and_hints(chat, typed, feedback):
    await learn(chat, "reluctant = неохотный", "неохотный")
    await chat.say("train me")
    assert feedback in await chat.say(typed)


async def test_with_the_voice_the_third_task_is_by_ear(world, chat, monkeypatch):
    async def spoken(_context, text):
        return text.encode()

    monkeypatch.setattr(Speaker, "ready", True)
    monkeypatch.setattr("actions.lookups.speak", spoken)
    await learn(chat, "flour | Add the flour to the warm milk.", "мука")
    for _ in range(2):
        await chat.say("train me")
        await chat.say("flour")
        await chat.wait(days=1)
    assert "Type what you hear." in await chat.say("train me")
    assert chat.last.file == ("word.ogg", b"flour")
    assert "would do too" in await chat.say("flower")
    assert "✅ flour" in await chat.say("flour")
