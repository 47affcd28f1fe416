import re
from datetime import date

import pytest

from language.deadlines import read_deadline

NOTES = """make cards: HTTP
# Methods
Idempotency — repeating a request has the same effect as sending it once
# Status codes
Redirect — a reply that points to another address
# Caching
ETag — a tag that names one version of a resource"""
CAPITALS = {"Peru": "Lima", "Chile": "Santiago", "Cuba": "Havana", "Italy": "Rome", "Spain": "Madrid"}
GEO = "DECK: Geo\n" + "\n".join(
    f"{n} | Capitals | Capital of {country}? | {city} | 120 | 2027-09-01 |"
    for n, (country, city) in enumerate(CAPITALS.items(), 1)
)


async def test_finishing_units_shows_the_checklist_and_when_a_quiz_is_due(chat):
    await chat.say(NOTES)
    assert await chat.say("I finished chapter 1") == (
        "📖 HTTP: reading logged. Next unit: 02 — Status codes.\n"
        "01 — Methods\n"
        "- [x] cards: 1, 1 due → unit cards 1\n"
        "- [ ] exercise → exercise 1  ← next\n"
        "- [ ] exam → exam 1"
    )
    assert "no unit “chapter 9”" in await chat.say("I finished chapter 9")
    assert "quiz: none yet → quiz me on HTTP" in await chat.say("я закончил status codes")
    await chat.say("undo")
    assert "quiz:" not in await chat.say("unit 1")
    await chat.say("quiz me on HTTP")
    await chat.say("don't know")
    await chat.wait(days=29)
    assert "quiz:" not in await chat.say("unit 1")
    await chat.wait(days=5)
    assert "quiz: last one 34 days ago → quiz me on HTTP" in await chat.say("let's start")


async def test_listed_units_keep_their_progress_and_take_notes(chat):
    await chat.say("units Biology:\nChapter 4: Cells\nChapter 5: Genes (3)")
    assert "leitner" in await chat.say("deck: Biology")
    assert "Next unit: 05 — Genes" in await chat.say("I finished chapter 4")
    assert "Send me your notes" in await chat.press("Cards")
    await chat.say("# Organelles\nRibosome — the part that builds proteins")
    assert "✅ 02 — Cells\n▶️ 03 — Genes · difficulty 3" in await chat.say("units Biology: Water, Cells, Genes")
    assert "Ribosome — ____" in await chat.say("unit cards 2")


async def test_an_attempt_is_pending_until_graded_and_a_draft_is_not(world, chat):
    await chat.say(NOTES)
    await chat.say("unsure 2")
    assert "Idempotency" in await chat.say("exercise 1")
    assert "r········" in await chat.say("hint")
    await chat.say("draft: twice is fine")
    assert "HTTP · 01 — Methods · 3 cards due · 1 unsure card" in await chat.say("let's start")
    assert "A teacher persona for HTTP?" in chat.last.text
    assert "Your draft: twice is fine" in await chat.say("exercise 1")
    assert "Was yours right?" in await chat.say(
        "when you call it twice the server ends up as it was after the first call"
    )
    await chat.say("stop")
    await world.restart()
    survey = await chat.say("what's pending")
    assert "1 attempt pending" in survey
    assert "👉 Next: Grade · HTTP." in survey
    assert "persona" not in survey
    await chat.say("skip")  # the goal
    await chat.say("teacher HTTP")
    await chat.press("Strict")
    await chat.press("Grade · HTTP")
    assert "As it should be.\n\n01 — Methods" in await chat.say("yes")
    await chat.say("goals HTTP: design an API; pass the interview")
    assert "1 to 3 goals" in await chat.say("goals HTTP: a; b; c; d")
    await chat.say("reason HTTP: a new job")
    survey = await chat.say("let's start")
    assert not any(text in survey for text in ("pending", "No goals", "No reason", "persona"))


@pytest.mark.parametrize(
    ("misses", "verdict", "box"), [(1, "✅ Passed", "[x] exam: 80%"), (2, "Not passed", "[ ] exam: 60%")]
)
async def test_an_exam_gives_no_feedback_until_the_end(chat, misses, verdict, box):
    await chat.say(GEO)
    reply = await chat.say("exam 1")
    for n in range(5):
        assert not set("✅❌") & set(reply)
        city = next(city for country, city in CAPITALS.items() if country in chat.last.text)
        reply = await chat.say("don't know" if n < misses else city)
    assert reply.startswith(verdict)
    assert reply.count("❌") == misses
    assert box in reply
    assert "0 due" in await chat.say("decks")


async def test_the_wiki_follows_its_notes_and_knows_its_sessions(chat):
    await chat.say(NOTES)
    await chat.say("add note: Осмос — это движение воды через мембрану. It is slow.")
    assert "4 concepts" in await chat.say("wiki")
    await chat.wait(days=1)
    await chat.say("unit cards 1")
    await chat.say("no idea")
    assert "Studied in: Mar 2, 2027, 12:00; Mar 1, 2027, 12:00" in await chat.say("wiki: idempotency")
    assert "Studied in: Mar 1, 2027, 12:00" in await chat.say("wiki: etag")
    await chat.say("edit note 2: Осмос — диффузия растворителя")
    assert "Осмос — диффузия растворителя" in await chat.say("вики: осмоса")
    assert "Note 2" in await chat.say("search: растворителя")
    await chat.say("delete note 2")
    assert "has no" in await chat.say("wiki: осмос")


async def test_a_plan_asks_for_what_it_lacks_and_is_spread_anew_when_behind(chat):
    assert "not in the future" in await chat.say("study plan for GATE CS by 01.06.2020")
    assert "can't read the date" in await chat.say("soonish")
    assert "Send me its units" in await chat.say("за 6 недель")
    assert "two units or more" in await chat.say("wait, what do you mean?")
    plan = await chat.say("Trees (3)\nSorting (1)\nGraphs - 1")
    assert "Time Available: 42 days | ~30 min/day" in plan
    assert [line.partition(": ")[2] for line in plan.splitlines()[3:]] == [
        *("Trees ← now", "Trees", "Trees", "Sorting", "Graphs"),
        "Revision and a mock test → exam GATE CS",
    ]
    await chat.wait(days=20)
    assert "Behind" not in await chat.say("study plan")
    await chat.wait(days=1)
    assert "This week: Sorting · 21 days left\nBehind the plan: Trees." in await chat.say("let's start")
    assert "Week 1 (22 Mar): Trees ← now" in await chat.press("New spread · GATE CS")


async def test_a_weak_unit_gets_more_weeks(chat):
    await chat.say(NOTES)
    before = await chat.say("study plan for HTTP in 3 months")
    await chat.say("unit cards 3")
    await chat.say("no idea")
    assert (await chat.say("replan HTTP")).count("Caching") > before.count("Caching")


async def test_each_card_comes_due_once_in_the_week_before_the_end(chat):
    await chat.say(GEO)
    await chat.say("end date Geo: 20 March")
    await chat.say("add to Geo: Capital of Japan? | Tokyo")
    await chat.say("schedule Geo: ratings")
    asked = []
    for day in (1, 12, *range(13, 20)):
        await chat.at(f"2027-03-{day:02} 12:00")
        await chat.say("review")
        while "Capital of" in chat.last.text:
            asked.append((day, chat.last.text.split()[-1]))
            await chat.say("rate 5" if "Rate" in await chat.say("flip") else "stop")
    assert sorted(name for day, name in asked if day >= 13) == sorted(f"{name}?" for name in [*CAPITALS, "Japan"])
    assert len(asked) == 7


async def test_export_all_carries_topics_notes_and_sessions(world, chat):
    await chat.say(NOTES)
    await chat.say("units Law: Contracts, Torts")
    await chat.wait(minutes=5)
    await chat.say("I finished torts")
    await chat.say("study plan for Law in 2 weeks")
    other = world.chat(8)
    file = await chat.download("export all")
    for _twice in range(2):
        await other.upload(*file)
    for command in ("history", "units HTTP", "units Law", "study plan", "wiki: etag", "stats"):
        assert await other.say(command) == await chat.say(command)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, "2027-06-01") for text in ("by 1 June", "June 1st", "by 01.06.2027", "1.6.27", "к 1 июня", "by june")),
        *((text, "2027-05-30") for text in ("in 3 months", "in three months", "за три месяца", "через 90 дней")),
        ("до 1 февраля", "2028-02-01"),
        ("29 Feb", "2028-02-29"),
        ("до 5 мая 2028 года", "2028-05-05"),
        *((text, "2027-03-05") for text in ("by Friday", "next friday", "к пятнице")),
        *((text, "2027-05-31") for text in ("by the end of May", "до конца мая")),
        ("end of March", "2027-03-31"),
        ("next month", "2027-03-31"),
        ("за полгода", "2027-08-28"),
        *((text, None) for text in ("31 June", "13.13.2027", "soon", "", "5", "in 0 days")),
    ],
)
def test_deadlines(text, expected):
    assert read_deadline(text, date(2027, 3, 1)) == (expected and date.fromisoformat(expected))


async def test_undo_takes_back_an_exams_answer_and_names_a_topics_change(chat):
    await chat.say(GEO)
    await chat.say("teacher Geo: strikt")
    await chat.say("teacher said we have a test")
    assert "no deck “Goe”" in await chat.say("reason Goe: travel")
    await chat.say("exam 1")
    for _two in range(2):
        await chat.say("A")
    assert "Question 2/5" in await chat.say("undo")
    assert "Question 1/5" in await chat.say("undo")
    assert "teacher Geo: strict" in await chat.say("topic Geo")
    assert await chat.say("undo") == "Undone: the teacher (Geo)."


async def test_with_several_decks_the_survey_names_each_in_its_commands(chat):
    await chat.say("units Maths:\n- 1.1 Limits\n- 1.2 Series - difficulty 3\n- 1.3 Integrals")
    assert "Next unit: 03 — 1.3 Integrals" in await chat.say("I finished chapters 1-2")
    await chat.say("план по органической химии за неделю")
    assert "PLAN: органическая химия" in await chat.say("Алканы, Спирты")
    await chat.wait(days=8)
    survey = await chat.say("let's start")
    assert "→ unit cards 1 in Maths" in survey
    assert "Its end date has come" in survey
    assert "“1.2 Series” has no cards" in await chat.say("unit cards 2 in Maths")


async def test_an_import_fills_in_and_overwrites_no_choice(world, chat):
    await chat.say(NOTES)
    await chat.say("goal: an API")
    await chat.say("reason HTTP: a new job")
    other = world.chat(8)
    await other.say(NOTES)
    await other.say("goal: my own")
    await other.upload(*await chat.download("export all"))
    assert "my own" in await other.say("goal")
    assert "a new job" in await other.say("topic HTTP")


@pytest.mark.parametrize(
    ("sound", "odd"),
    [
        (rb'"part_days":7', b'"part_days":0'),
        (rb'"ends":"[\d-]+"', b'"ends":null'),
        (rb'"at":\d+', b'"at":1803902400000'),
    ],
)
async def test_an_export_with_impossible_values_is_refused(world, chat, sound, odd):
    await chat.say(NOTES)
    await chat.say("study plan for HTTP in 2 months")
    name, content = await chat.download("export all")
    assert "damaged" in await world.chat(8).upload(name, re.sub(sound, odd, content))


async def test_the_question_about_units_takes_a_file_and_lapses(chat):
    await chat.say("add to Physics: What does a lens do in optics? | bends light")
    assert "Send me its units" in await chat.say("units Physics")
    assert "02 — Optics" in await chat.upload("units.txt", b"Mechanics\nOptics\nWaves")
    assert "Say yes or no" in await chat.say("delete deck Physics")
    await chat.wait(hours=2)
    await chat.say("yes")
    assert "Physics" in await chat.say("decks")


@pytest.mark.parametrize("name", ["Methods", "Caching"])
async def test_a_deck_named_like_one_of_its_units_keeps_that_unit(chat, name):
    await chat.say(NOTES)
    await chat.say(f"rename deck HTTP to {name}")
    assert "Idempotency" in await chat.say("unit cards 1")
    assert "ETag" in await chat.say("unit cards 3")
