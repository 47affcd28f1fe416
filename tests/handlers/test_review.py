import re

import pytest

CAPITALS = {"France": "Paris", "Peru": "Lima", "Japan": "Tokyo", "Kenya": "Nairobi", "Norway": "Oslo"}


def deck(count=2, interval=7, due="2027-03-01"):
    pairs = [*CAPITALS.items(), *((f"Land{n}", f"Town{n}") for n in range(count))][:count]
    rows = (
        f"{n} | Capitals | Capital of {land}? | {city} | {interval} | {due} |"
        for n, (land, city) in enumerate(pairs, 1)
    )
    return "DECK: Geo\n" + "\n".join(rows)


@pytest.mark.parametrize(
    ("answer", "grade", "days"),
    [
        ("it's paris", "Good", "14 days"),
        ("Paris, that was easy", "Easy", "30 days"),
        ("not sure, but Paris", "Hard", "7 days"),
        ("Berlin", "Again", "1 day"),
        ("no idea", "Again", "1 day"),
    ],
)
async def test_a_typed_answer_is_graded_and_the_next_question_follows(chat, answer, grade, days):
    await chat.say(deck())
    assert await chat.say("review") == "🔄 Review — 2 cards due today\nCard 1/2 · Geo › Capitals\nCapital of France?"
    assert re.fullmatch(
        rf". {grade} — .+\.\nAnswer: Paris\nNext review in {days}\.\n\nCard 2/2 · Geo › Capitals\nCapital of Peru\?",
        await chat.say(answer),
    )


async def test_an_override_is_computed_from_the_state_before_also_after_the_last_card(world, chat):
    for text in (deck(), "review", "Berlin"):
        await chat.say(text)
    assert (
        await chat.press("Easy")
        == "✅ Easy: «Capital of France?»\nNext review in 30 days.\nFrom now on I'll accept «Berlin»."
    )
    assert await chat.say("good") == "✅ Good: «Capital of France?»\nNext review in 14 days."
    await world.restart()
    assert "Reviewed: 2 cards · accuracy 100%" in await chat.say("Lima")
    assert await chat.say("Hard") == "🟡 Hard: «Capital of Peru?»\nNext review in 7 days."
    await chat.press("Updated deck: Geo")
    assert re.findall(r"\| (\d+) \| 2027", chat.last.file[1].decode()) == ["14", "7"]


async def test_a_missed_card_returns_once_without_moving_and_comes_first_tomorrow(chat):
    for text in (deck(), "review", "next"):
        await chat.say(text)
    assert "Once more · Geo › Capitals\nCapital of Peru?" in await chat.say("Quito")
    assert (await chat.say("Lima")).endswith(
        "Next review in 1 day.\n\n🏁 Reviewed: 1 card · accuracy 0%\n"
        "Weakest, worth rereading: Capitals (Geo).\n🔥 Streak: 1 day\nTomorrow: 2 cards due."
    )
    assert await chat.wait(days=1) == "📇 2 cards are due. Say “review”."
    assert "Peru" in await chat.press("Review")


async def test_flip_rate_flag_edit_and_drop(chat):
    for text in (deck(3), "schedule Geo: ratings", "review"):
        await chat.say(text)
    assert "Answer: Paris" in await chat.press("Flip")
    rating = chat.last
    assert "Next review in 14 days." in await chat.say("5")
    assert "out of date" in await chat.press("2 — Hard 😓", on=rating)
    await chat.say("unsure")
    assert "2. Capital of Peru? → Lima city [unsure]" in await chat.say("edit card: | Lima city")
    assert "Capital of Japan?" in await chat.say("drop")


async def test_the_learner_picks_where_the_grader_cannot_tell(chat):
    for text in ("add to Bio: What do mitochondria do? | They release energy from nutrients", "review"):
        await chat.say(text)
    assert "can't tell" in await chat.say("review of the powerhouse idea")
    assert "Next review in 3 days" in await chat.press("Easy")


async def test_undo_asks_the_card_again(chat):
    for text in (deck(), "review", "Berlin", "hard"):
        await chat.say(text)
    await chat.say("undo")
    assert "Card 1/2 · Geo › Capitals\nCapital of France?" in await chat.say("undo")
    assert "14 days" in await chat.say("Paris")


async def test_daily_limits_progress_and_more(chat):
    for text in ("pause", deck(25, interval=0)):
        await chat.say(text)
    assert "25 cards due" in await chat.say("review")
    await chat.wait(days=1)
    assert "20 cards due" in await chat.say("review")
    replies = [await chat.say(text) for _ in range(20) for text in ("flip", "3")]
    assert "📈 10 done · 10 remaining · accuracy 100%" in replies[19]
    assert "holds back 5 cards" in replies[-1]
    assert "holds back 5 cards" in await chat.say("review")
    assert "5 cards due" in await chat.say("more")
    assert "30 new, 200 due" in await chat.say("limits Geo: 30 new")


async def test_a_card_missed_eight_times_is_offered_for_rewriting(chat):
    await chat.say(deck(1))
    offers = []
    for _ in range(8):
        await chat.say("review")
        offers.append("edit card 1 in Geo" in await chat.say("?"))
        await chat.wait(days=1)
    assert offers == [False] * 7 + [True]
    assert "Updated" in await chat.say("edit card 1 in Geo: France's capital? |")


async def test_nothing_due_offers_practice_and_cram_moves_nothing(chat):
    await chat.say(deck(due="2027-03-09"))
    assert "The next card is due Mar 9, 2027.\nA short practice round on Capitals (Geo)?" in await chat.say("revise")
    assert "No schedule moves" in await chat.press("Practise")
    for text in ("Paris", "cram geo", "Berlin", "easy", "stop", "export deck Geo"):
        await chat.say(text)
    assert chat.last.file[1].decode().count("| 7 | 2027-03-09") == 2
    assert "no cramming" in await chat.say("cram Words")


async def test_words_move_once_a_day_across_quiz_and_review(chat):
    for text in ("word: thrive", deck(1)):
        await chat.say(text)
    assert (await chat.wait(days=1)).endswith("reveal them.\n📇 1 card is due. Say “review”.")
    assert "Translate: thrive" in await chat.press("Review")
    assert "Next review in 3 days" in await chat.say("преуспевать")
    assert "✅ thrive — верно! Next review in 3 days" in await chat.say("1. процветать")
    assert "Good" in await chat.say("Paris")


async def test_an_idle_card_takes_only_replies_and_buttons(chat):
    for text in (deck(), "review"):
        await chat.say(text)
    question = chat.last
    await chat.wait(minutes=31)
    assert "over 30 minutes" in await chat.say("Berlin I suppose")
    assert "Good" in await chat.say("Paris", reply_to=question)


async def test_a_test_has_distinct_options_a_score_and_moves_nothing(chat):
    await chat.say(deck(5))
    await chat.say("quiz me")
    reply = await chat.press("Geo")
    for asked in range(1, 6):
        options = dict(re.findall(r"^([A-D])\) (.+)", reply, re.MULTILINE))
        assert len(set(options.values())) == 4
        right = CAPITALS[re.search(r"Capital of (\w+)", reply)[1]]
        letter = next(letter for letter, city in options.items() if (city == right) == (asked > 3))
        reply = await (chat.press(letter) if asked % 2 else chat.say(letter.lower()))
        assert f" — {right}\nScore: {max(asked - 3, 0)}/{asked}" in reply
    assert "📊 Score: 2/5 (40%)\n❌ Weak: Capitals" in reply
    assert "Capitals (Geo) — missed 3 of 5" in await chat.say("weak topics")
    stats = await chat.say("stats")
    assert "Geo: 0 new · 5 learning · 0 mastered · 0 suspended · 5 due" in stats
    assert "Weakest units: Capitals" in stats


async def test_a_small_deck_or_a_note_gets_typed_questions(chat):
    for text in (deck(1), "add note: DNS stands for Domain Name System."):
        await chat.say(text)
    assert "Type your answer" in await chat.say("quiz me on capitals")
    assert "Score: 1/1" in await chat.say("paris")
    assert "What does DNS stand for?" in await chat.say("quiz me on my notes")
    assert "no cards on “Chemistry”" in await chat.say("quiz me on Chemistry")


async def test_an_undone_grade_cannot_be_overridden(chat):
    for text in (deck(), "review", "Paris", "flip", "undo"):
        await chat.say(text)
    assert await chat.say("regrade 4") == "There is no grade to change."


async def test_a_hard_names_what_was_left_out_and_counts_half(chat):
    await chat.say("DECK: Metals\n1 | Alloys | What is bronze made of? | copper and tin | 7 | 2027-03-01 |")
    await chat.say("review")
    reply = await chat.say("copper")
    assert reply.startswith("🟡 Hard — you left out: tin.\nAnswer: copper and tin")
    assert "accuracy 50%" in reply
    assert "Accuracy: 50% (0 of 1, and 1 Hard)" in await chat.say("stats")


@pytest.mark.parametrize(
    ("question", "answer", "typed", "verdict"),
    [
        ("Operator for not equal?", "!=", "!=", "✅ Good"),
        ("Sign for at least?", ">=", "<=", "❌ Again"),
        ("Past simple of begin?", "began", "begun", "❌ Again — that is another form of the word."),
    ],
)
async def test_a_sign_or_a_form_must_be_the_very_one(chat, question, answer, typed, verdict):
    await chat.say(f"DECK: Forms\n1 | Basics | {question} | {answer} | 7 | 2027-03-01 |")
    await chat.say("review")
    assert (await chat.say(typed)).startswith(verdict)


async def test_each_answer_of_a_test_is_followed_by_its_sentence_of_the_notes(chat):
    await chat.say("add note: DNS stands for Domain Name System.")
    await chat.say("quiz me on my notes")
    assert "\n📝 DNS stands for Domain Name System.\nScore: 1/1" in await chat.say("domain name system")


async def test_a_test_takes_a_hedged_option_and_no_grade(chat):
    await chat.say(deck(5))
    await chat.say("test me")
    assert "/1 (" in await chat.say("наверное B")
    assert "has no grades" in await chat.say("/regrade 3")
