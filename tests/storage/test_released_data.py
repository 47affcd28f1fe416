"""What a release has stored opens whole. `tools/release_fixture.py` makes the files."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import schema
from tests.harness.bot_api import Message
from tests.harness.world import World

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())
# Tables whose rows change shape are tried in a chat instead.
KEPT_AS_THEY_ARE = ("cards", "reviews", "notes", "activities", "timers", "untranslated", "test_answers")


def rows_of(path, columns=None):
    with closing(sqlite3.connect(path)) as connection:
        columns = columns or {
            table: ", ".join(row[1] for row in connection.execute(f"PRAGMA table_info({table})") if row[1] != "topic")
            for table in KEPT_AS_THEY_ARE
        }
        return columns, {t: set(connection.execute(f"SELECT {names} FROM {t}")) for t, names in columns.items()}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def database(tmp_path, release):
    path = tmp_path / "lesenka.db"
    path.write_bytes(gzip.decompress((release / "lesenka.db.gz").read_bytes()))
    return path


@pytest.fixture
async def world(api, database):
    world = World(api, database.parent)
    await world.start()
    yield world
    await world.stop()


def question_of(user, release):
    return Message(chat=user, **json.loads((release / "questions.json").read_text(encoding="utf-8"))[str(user)])


def test_every_row_is_kept(database):
    columns, before = rows_of(database)
    schema.prepare(database)
    _columns, after = rows_of(database, columns)
    assert [table for table, rows in before.items() if not rows or not rows <= after[table]] == []


async def test_an_open_quiz_its_buttons_and_a_running_pomodoro_go_on(world, release):
    chat = world.chat(1)
    assert "4. thrive — цвести" in await chat.press("Show", on=question_of(1, release))
    assert "✅ thrive" in await chat.say("thrive - цвести", reply_to=question_of(1, release))
    assert "Pomodoro 1 of 4 is done" in await chat.wait(minutes=26)


@pytest.mark.parametrize(
    ("user", "text", "expected"),
    [
        (2, "the capital of Peru", "Card 2/2 · Geo"),
        (3, "the capital of Norway", "Score: 1/2 (50%)"),
        (4, "the capital of Norway", "Not passed: Geo"),
        (5, "the capital of Peru", "[x] exercise"),
        (6, "the capital of Peru", "1 of 2 right"),
        (7, "no idea", "✗ Incorrect"),
        (8, "Ribosomes are the parts that build proteins.", "Cells: 1 new card"),
        (9, "Contracts, Torts", "STUDY PLAN: Law"),
        (10, "yes", "1 of 1 right"),
    ],
)
async def test_each_kind_of_open_question_takes_its_answer(world, user, text, expected):
    assert expected in await world.chat(user).say(text)


@pytest.mark.parametrize("user", [1, 99], ids=["upgraded", "imported from export all"])
async def test_units_plans_concepts_and_settings_are_there(world, release, user):
    chat = world.chat(user)
    if user != 1:
        await chat.upload("lesenka.json", (release / "export-all.json").read_bytes())
    assert "✅ 01 — Contracts\n▶️ 02 — Torts · difficulty 3" in await chat.say("/units Law")
    assert "cards: 2" in await chat.say("/unit 1 in Geo")
    assert "STUDY PLAN: Law" in await chat.say("/plan")
    assert "Concepts trained: 1" in await chat.say("/awase status")
    assert "thrive → цвести" in await chat.say("/search цвести")
    assert "4 words total" in await chat.say("/stats")
    assert "qwzx" in await chat.say("/untranslated")
    assert "Asia/Almaty" in await chat.say("/settings")
    assert "starts at 4" in await chat.say("/day")
