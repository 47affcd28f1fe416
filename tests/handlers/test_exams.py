"""A plan that reaches the exam."""

import re

import pytest

from tests.harness.large_files import table


@pytest.mark.parametrize(
    "request_",
    [
        "I have an exam on Terms in 3 weeks",
        "study plan for Terms exam in 3 weeks",
        "end date Terms: in 3 weeks",
        "у меня экзамен по Terms через 3 недели",
        "i have a terms exam in three weeks",
        "my Terms test is in 21 days",
        "через 3 недели зачёт по Terms",
        "экзамен по Terms через 3 недели",
    ],
)
async def test_an_exam_sets_the_pace_with_the_learners_yes(chat, request_):
    await chat.upload("Terms.tsv", table(600))
    assert "about 35 new cards a day" in await chat.say(request_)
    await chat.say("yes")
    assert "35 cards due today" in await chat.say("review")


async def test_due_is_what_would_be_served_everywhere(chat):
    await chat.upload("Terms.tsv", table(600))
    assert "600 cards · 20 due" in await chat.say("decks")
    assert "· 20 due" in await chat.say("stats")
    assert "20 cards due" in await chat.say("let's start")
    assert "holds back 580 cards" in await chat.say("/review") + await chat.say("stop")
    assert "Tomorrow: 20 cards due" in chat.last.text


async def test_one_calendar_shows_each_exam_and_how_ready_they_are(chat):
    for text in ("add to Geo: Capital of Peru? | Lima", "add to Law: A civil wrong? | Tort", "review Geo", "Lima"):
        await chat.say(text)
    for text in ("end date Geo: in 9 days", "end date Law: in 5 days"):
        await chat.say(text)
    assert (await chat.say("exams")).splitlines()[1:3] == [
        "• 6 Mar — Law, in 5 days · 0% ready · ~5 min a day",
        "• 10 Mar — Geo, in 9 days · 50% ready · ~5 min a day",
    ]


async def test_listed_units_find_their_cards_and_review_takes_a_unit(chat):
    await chat.say("add to Bio: What surrounds a cell? | A membrane\nWhat is a gene? | A piece of DNA")
    await chat.say("units Bio: Cells, Genes and heredity, Ecology")
    await chat.say("add to Bio: What does ecology study? | Habitats")
    assert "cards: 1, 1 due" in await chat.say("unit 3")
    assert "1 card due today" in await chat.say("review cells")
    assert "What surrounds a cell?" in chat.last.text


@pytest.mark.parametrize(("scheduler", "grades"), [("fsrs", 4), ("ratings", 5)])
async def test_a_deck_shows_one_scale_typed_or_flipped(chat, scheduler, grades):
    for text in ("add to Geo: Capital of Peru? | Lima", f"schedule Geo: {scheduler}", "review", "flip"):
        await chat.say(text)
    scale = list(chat.last.buttons)[:grades]
    assert f"✅ {scale[2]}" in await chat.press(scale[2])
    feedback = next(each for each in reversed(chat.messages) if each.text.startswith("✅"))
    assert list(feedback.buttons)[: grades - 1] == scale[:2] + scale[3:]


async def test_the_survey_fits_a_phone(chat):
    await chat.say("goal: exams")
    for deck in "ABCDEFG":
        await chat.say(f"add to Deck {deck}: Question? | Answer")
    await chat.say("let's start")
    survey = next(each for each in reversed(chat.messages) if "👉" in each.text)
    assert (len(survey.buttons), survey.text.count("No goals yet")) == (4, 1)
    assert len(survey.text.splitlines()) <= 12


async def test_due_code_concepts_show_up_with_everything_else(chat):
    for text in ("/awase --tipo theory\ndef evens(xs):\n    yield from xs[::2]", "no idea"):
        await chat.say(text)
    seen = [await chat.wait(days=1), await chat.say("/stats"), await chat.say("/today")]
    assert all("1 code concept is due" in text for text in seen)
    assert re.match("Exercise — ", await chat.say("/review"))


@pytest.mark.parametrize("when", ["tomorrow", "завтра", "next friday", "в пятницу"])
async def test_a_date_needs_no_preposition_and_a_subject_is_no_date(chat, when):
    await chat.say("add to Intro on Marketing: Price | What is paid")
    assert "Intro on Marketing ends on" in await chat.say(f"I have an exam on Intro on Marketing {when}")


async def test_cards_pasted_today_keep_an_exams_pace(chat):
    await chat.say("add to Law: " + "\n".join(f"Question {n} | Answer {n}" for n in range(30)))
    await chat.say("end date Law: in 2 months")
    assert "20 cards due today" in await chat.say("review")


async def test_a_card_may_ask_for_a_translation(chat):
    assert "Added to" in await chat.say("add to English: Переведи: женщины | women")


async def test_a_new_deck_is_named_for_the_subject_and_not_its_exam(chat):
    assert "the syllabus of Physics." in await chat.say("study plan for Physics exam in 2 weeks")


async def test_the_survey_tells_of_a_pace_that_the_limit_holds_back(chat):
    await chat.upload("Terms.tsv", table(600))
    await chat.say("I have an exam on Terms in 3 weeks")
    await chat.say("yes")
    assert "⚠️" not in await chat.say("let's start")
    await chat.wait(days=9)
    assert "⚠️ it takes 60 new cards a day → study plan Terms" in await chat.say("let's start")
    assert "Raise it to 60?" in await chat.say("study plan Terms")
