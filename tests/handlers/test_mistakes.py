"""A message is not taken for something else."""

import re
import sqlite3
from contextlib import closing

import pytest

from handlers.table import SECTIONS

KEPT = ("cards", "decks", "notes", "units", "reviews")
COMMANDS = [command for section in SECTIONS.values() for command in section if command.slash != "answer"]


def phrases_of(command):
    """Those that take an argument."""
    return [phrase.rstrip(": …") for phrase in command.phrases.split("|") if phrase.endswith((":", "…"))]


async def stored(world, *tables):
    rows = [await world.service.database.read(f"SELECT * FROM {table}") for table in tables or KEPT]
    (profile,) = await world.service.database.read("SELECT profile FROM learners")
    return [[tuple(row) for row in each] for each in rows], tuple(profile)


async def test_no_command_name_in_a_quiz_answer_runs_as_a_command(world, chat):
    names = sorted({each for command in COMMANDS for each in phrases_of(command) if re.fullmatch("[a-z]+", each)})
    await chat.say("/word " + "\n".join(f"{name} = термин" for name in names))
    reply = await chat.say("quiz me")
    while asked := re.findall(r"(?m)^\d+\. (\w+)", reply):
        reply = await chat.say(f"{asked[0]} - термин\n" + "".join(f"{name} - термин" for name in asked[1:2]))
        assert f"✅ {asked[0]} — " in reply
        reply = await chat.press("Next") if "Next" in chat.last.buttons else reply
    (cards, reviews), _profile = await stored(world, "cards", "reviews")
    assert len(cards) == len(reviews) > 60


@pytest.mark.parametrize("is_english", [True, False])
async def test_no_command_that_begins_a_cards_answer_changes_anything(world, chat, is_english):
    for text in ("add to Biology: Why do cells divide? | They must grow", "word: kettle", "cram Biology"):
        await chat.say(text)
    before = await stored(world)
    for command in COMMANDS:
        for phrase in [each for each in phrases_of(command) if each.isascii() == is_english][:1]:
            reply = await chat.say(f"{phrase}: they must grow")
            assert await stored(world) == before, (phrase, reply)
            if "Nothing has changed yet" not in reply:
                await chat.say("/cram Biology")


async def test_two_readings_are_asked_and_either_can_be_chosen(chat):
    await chat.say("add to Biology: Why do cells divide? | They must grow")
    await chat.say("review")
    assert "your answer, or a command?" in await chat.say("Цель: расти дальше")
    assert "Your goal: расти дальше" in await chat.press("A command")
    assert "your answer, or a command?" in await chat.say("Goal: they must grow")
    assert "Next review" in await chat.press("My answer")
    assert "расти дальше" in await chat.say("goal")


@pytest.mark.parametrize(
    "talk",
    [
        "давай по 5 слов",
        "напомни вечером",
        "я за рулём",
        "слишком много слов",
        "ок",
        "еду в метро",
        "голова болит",
        "скучно",
    ],
)
async def test_talk_in_a_quiz_is_never_graded(world, chat, talk):
    for text in ("word: thrive", "quiz me"):
        await chat.say(text)
    before, _profile = await stored(world)
    assert "❌" not in await chat.say(talk)
    assert (await stored(world))[0] == before


@pytest.mark.parametrize("stray", ["1", "again"])
async def test_a_bare_grade_overrules_only_straight_after_that_grade(world, chat, stray):
    for text in ("add to Geo: Capital of Peru? | Lima", "review", "Lima", "decks"):
        await chat.say(text)
    before = await stored(world)
    await chat.say(stray)
    assert await stored(world) == before
    assert (await chat.say("regrade 1")).startswith("❌ Again: «Capital of Peru?»")


async def test_a_digit_straight_after_a_grade_overrules_it_unless_the_next_answer_is_a_number(chat):
    for text in ("add to Geo: Capital of Peru? | Lima\nCapital of Cuba? | Havana\nOceans? | Five", "review", "Lima"):
        await chat.say(text)
    assert (await chat.say("2")).startswith("🟡 Hard: «Capital of Peru?»")
    await chat.say("Havana")
    assert "Answer: Five" in await chat.say("5")


async def test_a_table_or_a_list_from_the_editor_is_read_as_its_rows(chat):
    def table(*rows):
        return "|  |  |\n| --- | --- |\n" + "\n".join(f"| {left} | {right} |" for left, right in rows)

    assert "Added: cloud — облако" in await chat.say("word:\n" + table(("stone", "камень"), ("cloud", "облако")))
    await chat.say("quiz me")
    assert (await chat.say(table(("stone", "камень"), ("cloud", "облако")))).count("✅") == 2
    assert "1. Capital of Peru? → Lima" in await chat.say("add to Geo:\n" + table(("Capital of Peru?", "Lima")))
    assert "2. Capital of Cuba? → Havana" in await chat.say("add to Geo:\n1. Capital of Cuba? | Havana")


async def test_undo_closes_a_fresh_quiz_and_asks_about_an_earlier_day(chat):
    await chat.say("word: thrive")
    assert "🧠" in await chat.wait(days=1)
    assert "Quiz closed" in await chat.say("отмена")
    assert await chat.say("отмена") == "The last change is from Mar 1, 2027, 12:00: adding thrive. Undo it?"
    assert "thrive" in await chat.say("my words")
    await chat.say("undo")
    assert await chat.press("Undo") == "Undone: adding thrive."


async def test_a_conversation_that_no_longer_decodes_is_closed(world, chat):
    for text in ("word: thrive", "quiz me"):
        await chat.say(text)
    with closing(sqlite3.connect(world.service.settings.database)) as connection, connection:
        connection.execute("UPDATE conversations SET state = '{\"card_ids\": 7}'")
    assert "Nothing to stop" in await chat.say("stop")
    assert "1. thrive" in await chat.say("quiz me")


@pytest.mark.parametrize("request_", ["timezone", "import:"])
async def test_cancelling_a_question_undoes_nothing(chat, request_):
    await chat.say("word: kettle")
    await chat.say(request_)
    assert await chat.say("отмена") == "Cancelled."
    assert "Undone: adding kettle" in await chat.say("отмена")
