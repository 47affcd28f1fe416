"""A ❌ for a typed answer in a test, an exam, practice or a review can be overruled."""

from formats import everything
from study.activity import ActivityKind

ANSWERS = {"first emperor": "Augustus", "Constantinople": "Istanbul"}
ROME = "DECK: Rome\n1 | Names | Who was Rome's first emperor? | Augustus | 1 | 2027-03-01 |"
TWO_CARDS = f"{ROME}\n2 | Names | What is Constantinople called now? | Istanbul | 1 | 2027-03-01 |"


def to_the_question(chat, answers):
    return next(answer for clue, answer in answers.items() if clue in chat.last.text)


async def stored_results(chat):
    _name, content = await chat.download("export all")
    stored = everything.read(content.decode())
    scores = [done.amount for done, _deck in stored.activities if done.kind is ActivityKind.TEST]
    return [answer.is_right for answer in stored.tests], scores


async def test_a_test_counts_an_overruled_miss_and_asks_its_open_question_again(chat):
    await chat.say(TWO_CARDS)
    await chat.say("quiz me on Rome")
    assert "❌" in await chat.say("tiberius")
    reply = await chat.say("I was right")
    assert "Score: 1/1" in reply
    assert "Question 2/2" in reply
    assert "Score: 2/2" in await chat.say(to_the_question(chat, ANSWERS))


async def test_a_finished_tests_stored_score_follows_and_undo_takes_it_back(chat):
    await chat.say(ROME)
    await chat.say("quiz me on Rome")
    assert "Weak: Names" in await chat.say("thurinus")
    assert "Score: 1/1 (100%)" in await chat.press("I was right: «thurinus»")
    assert await stored_results(chat) == ([True], [100])
    assert "your verdict on" in await chat.say("undo")
    assert await stored_results(chat) == ([False], [0])
    await chat.say("quiz me on Rome")
    await chat.say("thurinus")
    await chat.say("я был прав")
    await chat.say("practice Rome")
    assert "✅ Right" in await chat.say("thurinus")


async def test_an_exam_is_overruled_only_at_its_end(chat):
    await chat.say(TWO_CARDS)
    await chat.say("exam 1")
    await chat.say("tiberius")
    assert "until the end" in await chat.say("I was right")
    await chat.say("stop")
    await chat.wait(minutes=1)
    await chat.say("exam 1")
    await chat.say("tiberius")
    assert "Not passed" in await chat.say("nero")
    assert "About which answer?" in await chat.say("I was right")
    assert "(50%)" in await chat.press(next(label for label in chat.last.buttons if "«nero»" in label))
    assert "[x] exam: 100%" in await chat.say("I was right")


async def test_a_finished_round_takes_no_more_text(chat):
    await chat.say(ROME)
    await chat.say("practice Rome")
    assert "0 of 1 right" in await chat.say("thurinus")
    assert "Nothing to stop" in await chat.say("stop")
    assert "About which answer?" in await chat.say("I was right")
    assert "1 of 1 right" in await chat.press("I was right: «thurinus»")


async def test_the_same_words_overrule_a_reviews_last_card(chat):
    await chat.say(ROME)
    await chat.say("review")
    await chat.say("thurinus")
    assert "Good" in await chat.say("I was right")
