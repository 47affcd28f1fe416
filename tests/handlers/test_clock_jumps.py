"""Whatever happens to the clock or the zone, a day has one morning quiz, and a word takes one step in it."""

import re
from datetime import timedelta

import pytest

# The zone, 9:00 on March 2 there in UTC, the new zone, and the hours until the next quiz is rightly sent.
MOVES = {
    "west": ("UTC+3", "2027-03-02 06:00", "UTC-5", 32),
    "east": ("UTC-5", "2027-03-02 14:00", "UTC+3", 16),
    "west, into yesterday": ("UTC+13", "2027-03-01 20:00", "UTC-10", 47),
    "east, into tomorrow": ("UTC-10", "2027-03-02 19:00", "UTC+13", 25),
}
moves = pytest.mark.parametrize(("zone", "nine", "new_zone", "hours"), MOVES.values(), ids=MOVES)
restarts = pytest.mark.parametrize("restart", [False, True], ids=["running", "restarted"])


async def jump(chat, restart=False, **duration):
    """The number of quizzes that it brings."""
    if restart:
        await chat.world.stop()
    chat.world.now += timedelta(**duration)
    if restart:
        await chat.world.start()
    return (await chat.wait()).count("🧠")


async def interval_after(chat, answer):
    await chat.say("quiz me")
    assert "Results" in await chat.say(answer)
    return int(re.search(r"interval (\d+)", await chat.row("thrive"))[1])


async def first_morning(chat, zone="UTC", nine="2027-03-02 09:00"):
    await chat.at("2027-02-28 22:00" if zone == "UTC+13" else "2027-03-01 12:00")
    for text in (f"timezone: {zone}", "word: thrive"):
        await chat.say(text)
    assert (await chat.at(nine)).count("🧠") == 1


@restarts
async def test_a_day_back_and_forward_again_brings_no_second_quiz(chat, restart):
    await first_morning(chat)
    assert await jump(chat, days=1) == 1  # overdue by now, so the word is due on the day before as well
    assert [await jump(chat, restart, days=days) for days in (-1, 1, 1)] == [0, 0, 1]


@restarts
async def test_a_day_forward_brings_that_days_quiz_early_and_not_again(chat, restart):
    await first_morning(chat)
    assert [await jump(chat, restart, days=days) for days in (1, -1)] == [1, 0]
    assert [hour for hour in range(3, 51, 3) if await jump(chat, hours=3)] == [48]


async def test_a_day_back_and_forward_again_gives_no_second_step(chat):
    await first_morning(chat)
    assert await interval_after(chat, "процветать") == 3
    for days in (-1, 1):
        await jump(chat, days=days)
        assert [await interval_after(chat, answer) for answer in ("процветать", "не знаю")] == [3, 3]
    await jump(chat, days=1)
    assert await interval_after(chat, "процветать") == 8


async def test_a_day_forward_gives_that_days_step_early_and_not_again(chat):
    await first_morning(chat)
    intervals = []
    for days in (0, 1, -1, 1, 1):
        await jump(chat, days=days)
        intervals.append(await interval_after(chat, "процветать"))
    assert intervals == [3, 8, 8, 8, 20]


@moves
async def test_a_new_zone_brings_no_second_quiz(chat, zone, nine, new_zone, hours):
    await first_morning(chat, zone, nine)
    assert "🧠" not in await chat.say(f"timezone: {new_zone}")
    assert [hour for hour in range(1, hours + 1) if await jump(chat, hours=1)] == [hours]


@moves
async def test_a_new_zone_and_the_way_back_give_no_second_step(chat, zone, nine, new_zone, hours):
    await first_morning(chat, zone, nine)
    assert await interval_after(chat, "процветать") == 3
    for there in (new_zone, zone, new_zone):
        await chat.say(f"timezone: {there}")
        assert await interval_after(chat, "процветать") == 3
    await jump(chat, hours=hours)
    assert await interval_after(chat, "процветать") == 8
