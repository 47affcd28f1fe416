import os
import subprocess
import sys

import pytest

from bot.telegram.transport import Telegram
from storage.imports import Batch

PNG = b"\x89PNG\r\n\x1a\n a picture"
MP3 = b"ID3 a sound"


def fill(anki):
    anki.collection.media.write_data("cell.png", PNG)
    anki.collection.media.write_data("cell.mp3", MP3)
    where = {"deck": "School::Mixed", "tags": ["exam"]}
    anki.add(
        'What is this?<img src="cell.png">[sound:cell.mp3][sound:gone.mp3]', "A cell<br>of 10<sup>-5</sup> m", **where
    )
    there, back = anki.add("Hund", "dog &amp; hound", note_type="Basic (and reversed card)", **where)
    city, _river = anki.add("{{c1::Paris}} is on the {{c2::Seine::river}}", "France", note_type="Cloze", **where)
    anki.answer(there, 4)
    anki.collection.sched.set_due_date([there], "12!")
    anki.collection.sched.set_due_date([city], "40!")
    anki.collection.sched.suspend_cards([back])


async def asked(chat, deck):
    """The questions of today's review."""
    questions, reply = [], await chat.say(f"/review {deck}")
    while "🏁" not in reply:
        questions.append(reply.splitlines()[-1])
        reply = await chat.say("/next")
    return questions


@pytest.mark.parametrize("kind", ["modern", "legacy", "collection"])
async def test_there_and_back_with_the_same_cards_and_days(chat, anki, new_anki, kind):
    fill(anki)
    package = anki.export(kind)
    reply = await chat.upload("x.apkg", package)
    assert reply.startswith("Imported 5 cards into School::Mixed.")
    assert "sounds that are not in the file: 1" in reply
    assert (await chat.say("deck: School::Mixed")).splitlines()[:6] == [
        "📇 School::Mixed · 5 cards · fsrs",
        "1. What is this? → A cell · of 10⁻⁵ m [exam]",
        "2. Hund → dog & hound [exam]",
        "3. dog & hound → Hund [exam, suspended]",
        "4. [...] is on the Seine → Paris [exam]",
        "5. Paris is on the [river] → Seine [exam]",
    ]
    await chat.say("review")
    assert [(sent.method, sent.file[1]) for sent in chat.messages[-3:-1]] == [("sendPhoto", PNG), ("sendVoice", MP3)]
    assert (await chat.upload("x.apkg", package)).startswith("Imported 0 cards.")

    ours = (await chat.download("export anki"))[1]
    assert "Import any learning progress" in chat.last.text
    fresh = new_anki()
    fresh.take(ours)
    assert fresh.schedule() == anki.schedule()
    assert fresh.collection.db.list("SELECT ease FROM revlog") == [4]
    assert fresh.cards()[3].memory_state.stability == 40
    media = fresh.collection.media.check()
    assert (list(media.missing), list(media.unused)) == ([], [])
    anki.take(ours)
    for user in (anki, fresh):
        assert (user.collection.note_count(), user.collection.card_count()) == (3, 5)
    assert (await chat.upload("x.apkg", fresh.export())).startswith("Imported 0 cards.")


@pytest.mark.parametrize(("kind", "gathering"), [("modern", 0), ("legacy", 1), ("modern", 2)])
async def test_a_tree_asks_what_anki_asks(chat, anki, new_anki, kind, gathering):
    ids = [anki.add(f"{deck}{n}?", "x", deck=f"Top::{deck}")[0] for n in range(4) for deck in "CbA"]
    anki.collection.sched.reposition_new_cards(ids[-2:], 0, 1, randomize=False, shift_existing=True)
    decks = anki.collection.decks
    preset = decks.add_config("Slow") | {"newGatherPriority": gathering, "desiredRetention": 0.85}
    preset["new"]["perDay"], preset["rev"]["perDay"] = 7, 6
    decks.update_config(preset)
    decks.set_config_id_for_deck_dict(decks.by_name("Top"), preset["id"])
    decks.save(decks.by_name("Top::A") | {"newLimit": 1})
    await chat.upload("x.apkg", anki.export(kind))
    assert await asked(chat, "Top") == anki.queue("Top")
    assert len(anki.queue("Top")) == 6
    assert "limits Top: 7 new, 6 due" in await chat.say("limits Top")

    fresh = new_anki()
    fresh.take((await chat.download("export anki Top"))[1])
    kept = fresh.collection.decks.config_dict_for_deck_id(fresh.collection.decks.id("Top"))
    assert (kept["new"]["perDay"], kept["rev"]["perDay"], round(kept["desiredRetention"], 2)) == (7, 6, 0.85)


@pytest.mark.parametrize("days_ago", [0, 2])
async def test_cards_in_a_learning_step_are_beyond_the_limit_as_in_anki(chat, anki, days_ago):
    ids = [anki.add(f"Card {n}?", "x")[0] for n in range(9)]
    for card_id in ids[:3]:
        anki.answer(card_id, 1)
    collection = anki.collection
    collection.sched.set_due_date(ids[3:], "0")
    collection.db.execute("UPDATE revlog SET id = id - ?", days_ago * 86_400_000)
    deck = collection.decks.by_name("Deck")
    collection.decks.save(deck | ({"reviewLimit": 2, "newToday": [0, 0]} if days_ago else {"reviewLimit": 5}))
    await chat.upload("x.apkg", anki.export())
    assert len(anki.queue("Deck")) == 5
    for message in ("/review Deck", "/flip", "/rate 3", "/stop"):
        await chat.say(message)
    assert await asked(chat, "Deck") == ["Card 1?", "Card 2?", "Card 3?", "Card 4?"]


async def test_new_cards_are_asked_by_their_type_as_in_anki(chat, anki):
    for word, skipped in (("one", 0), ("two", 1), ("three", 0), ("four", 1)):
        ids = anki.add(f"{word}?", f"{word}!", note_type="Basic (and reversed card)")
        anki.collection.sched.suspend_cards([ids[skipped]])
    await chat.upload("x.apkg", anki.export())
    assert anki.queue("Deck") == ["two?", "four?", "one?", "three?"]
    assert await asked(chat, "Deck") == ["two?", "four?", "one!", "three!"]


async def test_notes_that_share_a_guid_are_all_kept(chat, anki, new_anki):
    for question in ("One?", "Two?", "Three?"):
        anki.add(question, "x", guid="same")
    assert (await chat.upload("x.apkg", anki.export())).startswith("Imported 3 cards")
    await chat.say("drop 2")
    assert (await chat.upload("x.apkg", anki.export())).startswith("Imported 0 cards")
    fresh = new_anki()
    fresh.take((await chat.download("export anki"))[1])
    assert [card.note().fields[0] for card in fresh.cards()] == ["One?", "Three?"]


async def test_our_notes_and_reviews_are_known_again_in_later_exports(world, chat, anki):
    for deck in ("Maths", "Prices"):
        await chat.say(f"add to {deck}: Is $x^2$ between $5 and $10? | yes")
        for text in (f"/review {deck}", "flip", "3"):
            await chat.say(text)
        anki.take((await chat.download(f"export anki {deck}"))[1])
    assert anki.cards()[0].note().fields[0] == r"Is \(x^2\) between $5 and $10?"
    await chat.say("edit card 1 in Maths: Changed? | no")
    await chat.say("rename Maths to Algebra")
    await world.wait(seconds=5)
    anki.take((await chat.download("export anki"))[1])
    assert [card.note().fields[1] for card in anki.cards()] == ["no", "yes"]
    assert anki.collection.db.list("SELECT count(*) FROM revlog GROUP BY cid") == [1, 1]


async def test_an_english_russian_deck_is_offered_as_words(chat, anki):
    both_ways = {"note_type": "Basic (and reversed card)", "deck": "English::Nouns"}
    lantern, _back = anki.add("lantern", "[ˈlæntən]<br>фонарь, лампа<br>He lit the lantern.", **both_ways)
    anki.add("kettle", "чайник", **both_ways)
    anki.add("thrive", "процветать", **both_ways)
    anki.add("When is the Past Perfect used?", "Для предпрошедшего", deck="English")
    anki.collection.sched.set_due_date([lantern], "12!")
    await chat.say("word: thrive")
    await chat.upload("x.apkg", anki.export())
    assert (await chat.press("Take as Words: English")).startswith(
        "Moved to Words, with their dates: 2 words.\nAlready in Words: 1.\nStill in English: 5 cards."
    )
    assert "фонарь, лампа" in await chat.row("lantern")
    words = (await chat.download("export csv Words"))[1].decode()
    assert "He lit the lantern.,,,12," in words
    await chat.say("undo")
    assert "• English — 7 cards" in await chat.say("decks")


async def test_a_deck_in_another_language_is_not_offered(chat, anki):
    for word, translation in (("der Hund", "собака"), ("laufen", "бежать"), ("Hand", "рука")):
        anki.add(word, translation)
    await chat.upload("x.apkg", anki.export())
    assert chat.last.buttons == {}


async def test_a_long_import_shows_its_progress_in_one_message(world, chat, anki, monkeypatch):
    async def slowly(*arguments):
        await world.api.until(lambda: any(message.text.endswith("90%") for message in chat.messages))
        await add_origins(*arguments)

    add_origins = Batch.add_origins
    monkeypatch.setattr(Batch, "add_origins", slowly)
    monkeypatch.setattr(Telegram, "progress_every", 0.01)
    anki.add("One?", "1")
    await chat.upload("x.apkg", anki.export())
    await world.api.until(lambda: any(message.text.endswith("██████████ 100%") for message in chat.messages))
    assert len({message.id for message in chat.messages if message.text.startswith("⏳")}) == 1


async def test_a_quick_import_shows_no_progress(chat, anki, monkeypatch):
    monkeypatch.setattr(Telegram, "progress_every", 600)
    anki.add("One?", "1")
    await chat.upload("x.apkg", anki.export())
    await chat.say("decks")
    assert [message.text for message in chat.messages if message.text.startswith("⏳")] == []


def test_the_command_line_imports_a_package_without_loading_the_chat(anki, tmp_path):
    anki.add("One?", "1")
    (tmp_path / "x.apkg").write_bytes(anki.export())
    command = [sys.executable, "-X", "importtime", "-m", "bot", "import", tmp_path / "x.apkg"]
    variables = os.environ | {"LESENKA_DATA_DIR": str(tmp_path / "data")}
    done = subprocess.run(command, env=variables, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("Imported 1 card into Deck.")
    loaded = set(done.stderr.split())
    assert "formats.anki.sides" in loaded
    assert loaded.isdisjoint({"PIL", "markdown_it", "snowballstemmer", "pebble"})
    assert loaded.isdisjoint({"handlers.table", "apscheduler", "language.cards.writer", "ziamath"})


async def test_our_cards_come_back_as_themselves_after_changes_on_both_sides(chat, anki):
    await chat.say("add to Geo: Capital of Peru? | Lima\nCapital of Cuba? | Havana")
    for text in ("word: oar = весло", "/review Geo", "flip", "3", "stop"):
        await chat.say(text)
    anki.take((await chat.download("export anki"))[1])
    assert (
        await chat.upload("x.apkg", anki.export()) == "Imported 0 words.\nAlready there, with their progress kept: 3."
    )
    for card in anki.cards():
        note = card.note()
        note.fields[0] += "s"
        anki.collection.update_note(note)
    anki.answer(next(card.id for card in anki.cards() if "Cuba" in card.note().fields[0]), 3)
    await chat.say("rename Geo to World")
    answer = await chat.upload("x.apkg", anki.export())
    assert all(part in answer for part in ("Imported 0", "as they are here: 3.", "Reviewed later in Anki: 1."))
