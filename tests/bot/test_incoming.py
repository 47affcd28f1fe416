"""What Telegram can send, and what the router is given for it."""

import pytest

from bot.delivery import joining, pipeline
from bot.telegram.rich_text import rich_message_text
from study.chat import LONGEST_PASTE, EventKind

PHOTO = [{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]
VIDEO = {"file_id": "v", "file_unique_id": "v", "width": 1, "height": 1, "duration": 1}


@pytest.fixture(autouse=True)
def short_quiet(monkeypatch):
    monkeypatch.setattr(joining, "QUIET_SECONDS", 0.2)


@pytest.fixture
def routed(monkeypatch):
    events = []

    async def note(_turn, event, _event_id):
        events.append(event)

    monkeypatch.setattr(pipeline, "route", note)
    return events


def paragraph(text):
    return {"type": "paragraph", "text": text}


def item(label, text, *more, **fields):
    return {"label": label, "blocks": [paragraph(text), *more], **fields}


def listed(*items):
    return {"type": "list", "items": list(items)}


def table(*rows):
    cells = [[cell if isinstance(cell, dict) else {"text": cell} for cell in row] for row in rows]
    return {"type": "table", "cells": cells}


async def test_a_split_paste_is_one_text(world, chat):
    paste = "word: " + "\n".join(f"item{n} = довольно длинный перевод" for n in range(150))
    chat.type(paste[:4096])
    chat.type(paste[4096:])
    await world.settle()
    assert "📊 150 words total" in await chat.say("stats")


async def test_what_was_sent_later_is_no_part_of_a_paste_though_both_arrive_together(world, chat, routed):
    sent = int(world.now.timestamp()) - 7200
    for text, seconds in (("a" * 3600, 0), ("b" * 3600, 2), ("word: thrive", 3600)):
        chat.type(text, date=sent + seconds)
    await world.settle()
    assert [event.text for event in routed] == [f"{'a' * 3600}\n{'b' * 3600}", "word: thrive"]


async def test_an_endless_paste_is_one_text_just_over_the_limit(world, chat, routed):
    for text in [*["a" * 4096] * 150, "its end", "stats"]:
        chat.type(text)
    await world.settle()
    paste, after = routed
    assert LONGEST_PASTE < len(paste.text) <= LONGEST_PASTE + 4096
    assert after.text == "stats"


async def test_a_numbered_list_from_the_editor_answers_a_quiz(chat):
    await chat.say("word: thrive, brave")
    await chat.say("quiz me")
    answers = listed(item("1.", "процветать", value=1), item("2.", {"type": "bold", "text": "храбрый"}, value=2))
    assert (await chat.send(rich_message={"blocks": [answers]})).count("✅") == 2


@pytest.mark.parametrize(
    ("block", "text"),
    [
        ({"type": "heading", "size": 2, "text": ["Cell ", {"type": "italic", "text": ["walls"]}]}, "## Cell walls"),
        ({"type": "pre", "language": "python", "text": "if a:\n    b()"}, "```python\nif a:\n    b()\n```"),
        (listed(item("3", "c", value=3), item("7)", "g", listed(item("•", "h")), value=7)), "3. c\n7. g\n  - h"),
        (listed(item("b.", "two", value=2, type="a"), item("", "five", value=5)), "b. two\n5. five"),
        (listed(item("", "milk", has_checkbox=True, is_checked=True)), "- milk"),
        (
            table([{"text": "Q", "is_header": True}, {"text": "A", "is_header": True}], ["a|b", "c\nd"], [{}, "e"]),
            "| Q | A |\n| --- | --- |\n| a\\|b | c d |\n|  | e |",
        ),
        (
            table([{"text": "a", "rowspan": 2}, "b", "c"], [{"text": "d", "colspan": 2}]),
            "|  |  |  |\n| --- | --- | --- |\n| a | b | c |\n| a | d |  |",
        ),
        ({"type": "details", "summary": "More", "blocks": [paragraph("inside")]}, "More\ninside"),
        (paragraph(["E = ", {"type": "mathematical_expression", "expression": "mc^2"}]), "E = mc^2"),
        ({"type": "photo", "photo": PHOTO, "caption": {"text": "A cell"}}, "A cell"),
    ],
)
def test_blocks_as_text(block, text):
    assert rich_message_text({"blocks": [block]}) == text


async def test_a_rich_table_with_no_header_loses_no_row(chat):
    words = table(["thrive", "процветать"], ["brave", "храбрый"], ["kettle", "чайник"])
    await chat.send(rich_message={"blocks": [words]})
    assert "📊 3 words total" in await chat.say("stats")


async def test_a_checklist_is_text(chat, routed):
    await chat.send(checklist={"title": "Words", "tasks": [{"id": 1, "text": "thrive"}, {"id": 2, "text": "brave"}]})
    assert [event.text for event in routed] == ["Words\n- thrive\n- brave"]


@pytest.mark.parametrize(
    "content",
    [
        {"hologram": {"depth": 3}},
        {"poll": {"id": "1", "question": "secret question"}},
        {"rich_message": {"blocks": [{"type": "divider"}]}},
        {"rich_message": {"blocks": [{"type": "list"}]}},
    ],
    ids=["unknown", "unparsed", "no text", "malformed"],
)
async def test_what_cannot_be_read_is_answered_and_spoils_no_other_update(world, api, chat, content, caplog):
    api.push(something_new={})
    chat.type(**content)
    chat.type("word: thrive")
    await world.settle()
    assert "only read text" in chat.messages[0].text
    assert chat.messages[1].text.startswith("Added")
    assert "secret" not in caplog.text


async def test_pinning_a_message_is_not_writing_one(api, chat):
    await chat.say("word: thrive")
    assert await chat.send(pinned_message=api.as_json(chat.last)) == ""


async def test_an_album_is_one_event_with_its_caption(world, chat, routed):
    chat.type(video=VIDEO, media_group_id="1")
    chat.type(photo=PHOTO, media_group_id="1", caption="my notes")
    chat.type(photo=PHOTO, media_group_id="1")
    chat.type(photo=PHOTO, media_group_id="2")
    chat.type(photo=PHOTO, caption="alone")
    await world.settle()
    assert [event.text for event in routed] == ["my notes", "", "alone"]
    assert {event.kind for event in routed} == {EventKind.PHOTO}


async def send_album(api, chat, **files):
    api.files |= {name: text.encode() for name, text in files.items()}
    *first, last = [{"file_id": name, "file_unique_id": name, "file_name": f"{name}.csv"} for name in files]
    for document in first:
        chat.type(document=document, media_group_id="1")
    return await chat.send(document=last, media_group_id="1")


async def test_an_album_of_files_gets_one_answer_about_each(api, chat):
    answer = await send_album(api, chat, first="thrive,процветать", empty="", last="brave,смелый")
    assert answer == chat.last.text
    assert all(part in answer for part in ("first.csv", "thrive", "empty.csv", "is empty", "last.csv", "brave"))
    assert "📊 2 words total" in await chat.say("stats")


UNCLEAR_TABLE = "France;Europe;Paris\nPeru;America;Lima"


async def test_an_album_goes_on_after_each_answer(api, chat):
    answer = await send_album(api, chat, first=UNCLEAR_TABLE, second="Cat;4;meow\nHen;2;cluck", last="brave,смелый")
    assert "I will go on with second.csv, last.csv" in answer
    answer = await chat.press("2")
    assert all(part in answer for part in ("France → Paris", "Cat → meow", "I will go on with last.csv"))
    assert "brave → смелый" in await chat.say("no")
    assert "📎" not in await chat.say("stats")


async def test_an_album_is_undone_a_file_at_a_time(api, chat):
    answer = await send_album(api, chat, first="thrive,процветать", last="brave,смелый")
    assert answer.count("“undo”") == 1
    assert await chat.say("undo") == "Undone: the import (last.csv)."
    assert await chat.say("undo") == "Undone: the import (first.csv)."


async def test_files_that_a_question_leaves_out_are_named(api, chat):
    for refusal in ("стоп", "cancel", "undo"):
        await send_album(api, chat, first=UNCLEAR_TABLE, last="brave,смелый")
        assert "Left out: first.csv, last.csv." in await chat.say(refusal)
    await send_album(api, chat, first=UNCLEAR_TABLE, second=UNCLEAR_TABLE, last="brave,смелый")
    assert "Left out" not in await chat.press("None")
    answer = await chat.say("decks")
    assert all(part in answer for part in ("Left out: second.csv.", "brave → смелый"))


async def test_buttons_of_an_album_name_their_decks(api, chat):
    deck = "DECK: {}\nid | topic | question | answer | interval_days | due | tags\n1 | | Peru? | Lima | | |"
    await send_album(api, chat, first=deck.format("Geo"), last=deck.format("Trips"))
    assert "Peru?" in await chat.press("Review · Geo")


async def test_add_all_outlasts_taps_on_words(api, chat):
    film = "1\n00:00:01,000 --> 00:00:02,000\nThe walrus ate a turnip near the lighthouse with a ladle.\n"
    await send_album(api, chat, film=film, last="brave,смелый")
    assert "brave → смелый" in await chat.press("turnip")
    await chat.press("lighthouse")
    assert "Imported" in await chat.press("Add all")


async def test_readings_are_shown_where_they_differ(api, chat):
    table = "".join(f"Why {n}?\tBecause\n" for n in range(9)) + "Peru\tLima\nSpain\nCuba\tHavana"
    answer = await send_album(api, chat, only=table)
    assert "Peru → Lima ⏎ Spain" in answer


async def test_files_that_wait_are_erased_with_the_rest(api, chat):
    await send_album(api, chat, first=UNCLEAR_TABLE, last="brave,смелый")
    await chat.say("delete my data")
    assert await chat.say("erase everything") == "Your data is erased."


async def test_a_local_server_gives_a_file_over_20_mb_and_one_out_of_reach_is_logged(api, chat, tmp_path, caplog):
    (tmp_path / "large").write_bytes(b"thrive")
    api.files |= {"large": bytes(21 << 20), "elsewhere": b""}
    document = {"file_id": "large", "file_unique_id": "u", "file_name": "list.txt", "file_size": 21 << 20}
    assert "20 MB" in await chat.send(document=document)
    api.local_folder = tmp_path
    assert "Imported 1 word" in await chat.send(document=document)
    assert "Imported" not in await chat.send(document=document | {"file_id": "elsewhere"})
    assert str(tmp_path / "elsewhere") in caplog.text
