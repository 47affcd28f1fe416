"""Short rounds, few buttons, and only what the learner uses."""

import re

import pytest


def made_up(count):
    return "word: " + "\n".join(f"flarp{chr(97 + n // 26)}{chr(97 + n % 26)} = стол" for n in range(count))


def asked(reply):
    return re.findall(r"(?m)^\d+\. (\w+)", reply)


async def test_a_smaller_round_is_asked_at_once_and_the_next_waits_for_a_tap(chat):
    await chat.say(made_up(7))
    assert len(asked(await chat.wait(days=1))) == 7
    assert len(asked(await chat.say("давай по 5 слов"))) == 5
    assert asked(await chat.say("\n".join(["стол"] * 5))) == []
    assert len(asked(await chat.press("Next"))) == 2


@pytest.mark.parametrize(("typed", "time"), [("позже", "12:00"), ("напомни вечером", "19:00")])
async def test_later_brings_the_quiz_again_once(chat, typed, time):
    await chat.say("word: thrive")
    await chat.at("2027-03-02 09:00")
    assert f"remind you at {time}" in await chat.say(typed)
    assert await chat.at("2027-03-02 11:59") == ""
    assert "1. thrive" in await chat.at(f"2027-03-02 {time}")
    assert await chat.at("2027-03-02 20:00") == ""


async def test_one_at_a_time(chat):
    await chat.say("word: thrive, brave")
    await chat.say("quiz me")
    assert "No schedule moves.\nCard 1/2" in await chat.say("one at a time")
    await chat.say("stop")
    await chat.wait(days=1)
    assert "Translate: thrive" in await chat.press("One at a time")
    question = chat.last
    assert "Translate: thrive\nAnswer: процветать" in await chat.press("Flip")
    assert chat.last.id == question.id


async def test_after_a_gap_the_words_most_at_risk_come_first_and_a_few_a_day(chat):
    for text in ("pause", "word: thrive", "quiz me", "процветать", made_up(25)):
        await chat.say(text)
    await chat.wait(days=30)
    await chat.say("resume")
    morning = await chat.wait(days=1)
    assert len(asked(morning)) == 10
    assert "thrive" not in morning
    assert "At 10 a day, the backlog is gone by Apr 4, 2027." in morning
    await chat.say("\n".join(["стол"] * 10))
    assert "Next" not in chat.last.buttons


async def test_an_unanswered_morning_is_shortened_and_then_offers_a_pause(chat):
    await chat.say(made_up(15))
    mornings = [await chat.wait(days=1) for _ in range(5)]
    assert [len(asked(each)) for each in mornings] == [15, 15, 5, 5, 5]
    assert "paused" in await chat.press("Pause for a week")


async def test_results_have_few_buttons_and_retrying_moves_nothing(chat):
    await chat.say(made_up(13))
    await chat.wait(days=1)
    assert (await chat.say("\n".join(f"{n}. собака" for n in range(1, 14)))).count("❌") == 13
    results = next(each for each in reversed(chat.messages) if each.text.startswith("Results"))
    assert list(results.buttons) == ["I was right…", "Retry mistakes", "Train me"]
    assert "flarpam" in await chat.say("weak topics")
    assert "flarpaa — стол · missed 1 of 1" in await chat.say("трудные слова")
    await chat.say("pause")
    await chat.wait(days=1)
    before = await chat.say("my words")
    assert len(asked(await chat.press("Retry mistakes"))) == 13
    assert (await chat.say("\n".join(["стол"] * 13))).count("✅") == 13
    assert await chat.say("my words") == before


async def test_a_word_missed_three_times_running_gets_help(chat):
    await chat.say("word: hear")
    for _ in range(3):
        await chat.wait(days=1)
        reply = await chat.say("1. слушать")
    assert "Another example: " in reply
    assert "You confuse it with listen («слушать»)" in reply


async def test_once_a_week_the_morning_ends_with_the_week(chat):
    await chat.say("word: thrive")
    mornings = []
    for _ in range(9):
        mornings.append(await chat.wait(days=1))
        await chat.say("не знаю")
    assert [day for day, text in enumerate(mornings) if "Your week" in text] == [7]
    assert mornings[7].endswith("📅 Your week: days studied: 7 of 7 · answers: 7, 0% right · 2 min")


async def test_headwords_are_bold_and_show_hides_each_translation(chat):
    for text in ("word: thrive, brave", "quiz me", "show"):
        await chat.say(text)
    assert chat.last.styled == [
        ("bold", "thrive"),
        ("spoiler", "процветать"),
        ("bold", "brave"),
        ("spoiler", "храбрый"),
    ]


async def test_whoever_learns_only_words_sees_only_words(chat):
    await chat.say("word: thrive")
    seen = "".join([await chat.say(text) for text in ("help", "stats", "let's start")]).lower()
    assert [word for word in ("pomodoro", "make cards", "of 60", "studying for", "tests") if word in seen] == []
    assert "make" not in chat.api.menus[chat.user]
    await chat.say("add to Geo: Capital of Peru? | Lima")
    assert {"make", "word"} <= set(chat.api.menus[chat.user])


async def test_whoever_has_only_decks_is_not_told_to_add_words(chat):
    await chat.say("add to Geo: Capital of Peru? | Lima")
    assert "thrive" not in "".join(
        [await chat.say(text) for text in ("help", "stats", "let's start", "спасибо", "ъъъ ыыы")]
    )
