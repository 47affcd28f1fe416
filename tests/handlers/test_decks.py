import re

import pytest

NOTES = """# Cells
Osmosis — the movement of water across a membrane.
Leaves look green because chlorophyll reflects green light.
A human cell has 46 chromosomes.
Why do cells age?
# Networks
DNS stands for Domain Name System.
A human cell has 48 chromosomes."""

PASTED = """DECK: Geo
UPDATED: 2027-02-01
id | topic | question | answer | interval_days | due | tags
1 | Capitals | Capital of France? | Paris | 7 | 2027-02-20 |
2 | Capitals | Capital of Peru? | Lima | 0 | 2027-03-01 | check
5 | Rivers | Longest river? | Nile | 30 | 2027-04-01 |
"""


async def exported(chat, deck):
    await chat.say(f"export deck {deck}")
    return chat.last.file[1].decode()


async def test_notes_become_a_numbered_list_and_a_file(chat):
    assert "Send me the notes" in await chat.say("Make cards: Exam")
    reply = await chat.say(NOTES)
    assert reply.startswith("📇 Exam: 4 new cards, due today.\n▸ Cells\n1. What is ")
    assert "3. A human cell has ____ chromosomes. → 46 [check] The notes give both 46 and 48." in reply
    assert "Why do cells age?\n→ The notes don't say." in chat.last.text
    assert (
        "4 | Networks | What does DNS stand for? | Domain Name System | 0 | 2027-03-01 |\n"
        in chat.messages[-2].file[1].decode()
    )
    await chat.press("Keep")
    assert "5. Why do cells age? → The notes don't say. [needs-source]" in await chat.say("deck: Exam")
    assert "Dropped: 2 cards" in await chat.say("drop 1, 4")
    assert "no card 9" in await chat.say("drop 2, 9")
    assert "• Exam — 3 cards · 3 due · 0% mastered" in await chat.say("decks")
    await chat.say("undo")
    assert "0 new cards" in await chat.say(f"add\n{NOTES}")


async def test_short_and_useless_notes(chat):
    assert "nothing to make a good card from" in await chat.say("make cards\nIt is very important. See above.")
    assert "no decks yet" in await chat.say("decks")
    assert "More notes would give better coverage" in await chat.say("make cards\nИнфляция — рост цен.")


@pytest.mark.parametrize(("answer", "made"), [("yes", "45 cards"), ("10", "10 cards"), ("нет", "no decks")])
async def test_it_asks_before_making_over_forty(chat, answer, made):
    assert "45 cards" in await chat.say("make cards: Big\n" + "\n".join(f"term{n} — a meaning" for n in range(45)))
    await chat.say(answer)
    assert made in await chat.say("decks")


async def test_add_asks_which_deck(chat):
    await chat.say("add to Bio: What is ATP? | energy")
    await chat.say("add to Geo: Capital of Peru? | Lima")
    assert "Which deck?" in await chat.say("add\nThe Nile is the longest river in Africa.")
    assert "2. What is the Nile?" in await chat.press("Geo")
    assert "both sides" in await chat.say("add to Geo: Capital of Chad? |")


async def test_a_long_text_is_offered_what_can_be_made_of_it(chat):
    await chat.say(NOTES)
    assert "Cells: 4 new cards" in await chat.press("Make cards")


async def test_a_pasted_deck_keeps_its_schedule_and_never_doubles(chat):
    assert "Imported 3 cards into Geo" in await chat.say(PASTED)
    assert (await exported(chat, "Geo")).splitlines()[2:] == PASTED.splitlines()[2:]
    for text in ("review", "Paris", "stop"):
        await chat.say(text)
    again = f"```\n{PASTED.replace('Nile', 'Amazon')}```"
    assert "New: 0 · updated: 1 · unchanged: 2" in await chat.say(again)
    assert "Paris | 14 | 2027-03-15" in await exported(chat, "Geo")


async def test_unreadable_lines_are_quoted_before_any_is_dropped(chat):
    reply = await chat.say(PASTED + "what is this\n|6|Rivers|River of Paris?|Seine|3 days|05.03.2027")
    assert "line 7: what is this" in reply
    assert "Imported 4 cards" in await chat.press("Drop them and import")
    assert "6 | Rivers | River of Paris? | Seine | 3 | 2027-03-05 |" in await exported(chat, "Geo")


async def test_every_change_can_be_undone(chat):
    await chat.say(PASTED)
    before = await exported(chat, "Geo")
    for change, shown in {
        "edit card 1: | Paris, on the Seine": "Paris, on the Seine | 7 | 2027-02-20",
        "suspend 1-2": "check, suspended",
        "move 1, 2 to Capitals": "tags\n5 | Rivers",
        "rename Geo to Geography": "DECK: Geography",
    }.items():
        await chat.say(change)
        assert shown in await exported(chat, "Geo")
        assert "Undone" in await chat.say("undo")
        assert await exported(chat, "Geo") == before
    assert "Delete Geo, with its 3 cards?" in await chat.say("delete deck geo")
    await chat.say("да")
    assert "no decks yet" in await chat.say("decks")
    await chat.say("undo")
    assert await exported(chat, "Geo") == before
    assert "Nile" in await chat.say("search nile")


async def test_switching_the_schedule_keeps_due_dates(chat):
    await chat.say(PASTED)
    before = await exported(chat, "Geo")
    assert "now on fsrs (80%)" in await chat.say("schedule Geo: FSRS 0.8")
    assert "Choose one" in await chat.say("schedule Geo: magic")
    assert "built in" in await chat.say("schedule Words: coach")
    assert await exported(chat, "Geo") == before
    await chat.say("review")
    assert int(re.search(r"Next review in (\d+) days", await chat.say("Paris"))[1]) > 60


async def test_export_as_lines(chat):
    for text in ("word: thrive", "add to Geo: Capital of Peru? | Lima", "export"):
        await chat.say(text)
    assert chat.last.file == ("lesenka.tsv", "thrive\tпроцветать\nCapital of Peru?\tLima\n".encode())


async def test_notes_and_search(world, chat):
    assert "note 1" in await chat.say("add note: Ёмкость — способность накапливать заряд.")
    for text in ("word: reliable", "add to Физика: Единица ёмкости? | фарад"):
        await chat.say(text)
    assert await chat.say("search ЕМКОСТ") == (
        "• Физика 1: Единица ёмкости? → фарад\n• Note 1: Ёмкость — способность накапливать заряд."
    )
    assert "Words: reliable" in await chat.say("найди надежный")
    assert "Nothing found" in await chat.say('search " OR learner:* NEAR(')
    assert "Nothing found" in await world.chat(8).say("search ёмкость")
    assert "Что такое ёмкость?" in await chat.say("make cards from note 1")
    await chat.say("delete note 1")
    assert "no notes yet" in await chat.say("my notes")
    assert "Note 1" not in await chat.say("search ёмкость")


async def test_a_pasted_question_with_two_answers_is_two_cards_and_the_paste_can_be_undone(chat):
    twins = PASTED + "6 | Rivers | Longest river? | Amazon | 0 | 2027-03-01 |"
    assert "New: 4 ·" in await chat.say(twins)
    assert "unchanged: 4" in await chat.say(twins)
    for _ in range(2):
        await chat.say("undo")
    assert "no decks yet" in await chat.say("decks")


async def test_a_deleted_decks_cards_are_hidden_at_once_and_removed_when_undo_is_over(world, chat):
    await chat.say("add to Geo: Capital of Peru? | Lima")
    for back in (True, False):
        await chat.say("delete deck Geo")
        await chat.say("yes")
        assert "Nothing found" in await chat.say("search lima")
        await chat.wait(days=29 if back else 31)
        await world.service.jobs.keep_house()
        await chat.say("undo")
        await chat.say("yes")
        assert ("Peru" in await chat.say("search lima")) == back
    assert await world.service.database.read("SELECT * FROM cards") == []


async def test_a_listing_keeps_the_lines_of_an_answer_apart(chat):
    await chat.say("make cards Art:\nQ: Three primary colours?\nA: red\nyellow\nblue")
    assert "red · yellow · blue" in await chat.say("deck: Art")
