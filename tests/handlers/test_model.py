import json

import pytest
from aiohttp import web

from tests.harness.model_api import HANG, KEY, completion, data_of

WORD = {"is_english": True, "translation": "снежная крупа", "example": "The graupel fell all night.", "is_sure": True}
EXPLANATION = {
    "definition": "A function that calls itself.",
    "how_it_works": "Each call takes a smaller part, until the base case. <b>/erase</b>",
    "example": "The factorial of 3 is 3 × 2 × 1.",
    "key_rules": ["Have a base case.", "Move towards it."],
    "next_steps": ["memoisation"],
    "code": "def f(n):\n    return n * f(n - 1)",
}
NOTES = """make cards: Cells
# Energy
Mitochondria make ATP.
A human cell has 46 chromosomes.
Plants do not have centrioles."""


def card(question, answer, **more):
    return {"question": question, "answer": answer, "type": "recall", "heading": "Energy", **more}


async def test_only_a_word_that_the_dictionary_lacks_is_asked_for_and_only_once(world, chat, model):
    await chat.say("word: thrive")
    assert model.requests == []
    model.will(WORD)
    for learner in (chat, world.chat(8)):
        reply = await learner.say("word: graupel")
        assert reply.startswith('Added: graupel — снежная крупа. Example: "The graupel fell all night."')
        assert "🤖 The translation is the model's" in reply
    (request,) = model.requests
    assert request["response_format"]["json_schema"]["schema"]["required"] == list(WORD)
    assert "graupel" not in request["messages"][0]["content"]


async def test_an_unsure_translation_waits_for_a_yes(chat, model):
    model.will(WORD | {"is_sure": False})
    assert "The model suggests: снежная крупа" in await chat.say("word: graupel")
    assert "The graupel fell" in await chat.say("yes")


@pytest.mark.parametrize(
    ("step", "note"),
    [
        (lambda: 429, "isn't available"),
        (lambda: 503, "isn't available"),
        (lambda: completion(json.dumps(WORD), "length"), "no good"),
        (lambda: completion('{"is_english": tr'), "no good"),
        (lambda: completion(None), "no good"),
        (lambda: web.Response(text="<html>"), "no good"),
        (lambda: web.json_response({"choices": []}), "no good"),
        (lambda: WORD | {"translation": "snow pellets"}, "no good"),
        (lambda: WORD | {"example": "The snow fell all night."}, "no good"),
    ],
)
async def test_a_failure_gets_one_retry_and_then_the_offline_result(chat, model, caplog, step, note):
    model.will(step(), step())
    reply = await chat.say("word: graupel")
    assert note in reply
    assert "Send me its Russian translation" in reply
    assert len(model.requests) == 2
    assert KEY not in caplog.text
    assert "graupel" not in caplog.text
    model.will(step(), completion(f"```json\n{json.dumps(WORD)}\n```"))
    assert (await chat.say("word: graupel")).startswith("Added")


async def test_a_model_that_thinks_unless_told_not_to_answers_at_once(chat, model):
    model.respond = lambda request: WORD if request.get("reasoning_effort") == "none" else completion("", "length")
    assert (await chat.say("word: graupel")).startswith("Added")
    assert len(model.requests) == 1


async def test_a_model_that_always_thinks_gets_room_for_it_from_then_on(chat, model):
    def after_thinking(request):
        reply = WORD if "word" in data_of(request) else EXPLANATION
        thoughts = "<think>" + "Hm. " * 1000
        if request["max_tokens"] < 2000:
            return completion(thoughts, "length")
        return completion(f"{thoughts}</think>\n{json.dumps(reply)}")

    model.respond = after_thinking
    assert (await chat.say("word: graupel")).startswith("Added")
    assert "Explained" in await chat.say("explain recursion")
    assert len(model.requests) == 3


@pytest.mark.parametrize(
    ("refused", "sent", "form"),
    [
        ({"reasoning_effort"}, {"max_tokens", "temperature"}, "json_schema"),
        ({"max_tokens", "temperature"}, {"max_completion_tokens", "reasoning_effort"}, "json_schema"),
        ({"max_tokens", "temperature", "reasoning_effort"}, {"max_completion_tokens"}, "json_schema"),
        ({"json_schema"}, set(), "json_object"),
    ],
)
async def test_what_a_server_refuses_is_left_out_from_then_on(chat, model, refused, sent, form):
    model.refuses = refused
    model.will(503, WORD, EXPLANATION)
    assert (await chat.say("word: graupel")).startswith("Added")
    model.requests.clear()
    assert "Explained" in await chat.say("explain recursion")
    (request,) = model.requests
    assert request.keys() - {"model", "messages", "response_format"} == sent
    assert request["response_format"]["type"] == form


async def test_a_slow_model_shows_typing_and_holds_up_no_other_chat(world, api, chat, model):
    await world.restart(LESENKA_LLM_TIMEOUT="1.5")
    model.will(HANG)
    chat.type("explain brave")
    await model.asked.wait()
    other = world.chat(8)
    other.type("word: thrive")
    await api.until(lambda: other.messages and "sendChatAction" in api.calls)
    assert chat.messages == []
    reply = await chat.wait(seconds=1)
    assert "took too long" in reply
    assert "From the dictionary" in reply


async def test_the_allowance_and_the_learners_own_switch(world, chat, model):
    await world.restart(LESENKA_LLM_ALLOWANCE="1")
    model.will(EXPLANATION, EXPLANATION)
    await chat.say("explain recursion")
    assert "allowance" in await chat.say("explain recursion")
    await chat.wait(days=1)
    await chat.say("model off")
    assert "“model on”" in await chat.say("explain zygomorphy")
    await chat.say("model on")
    assert "Explained" in await chat.say("teach me recursion")
    assert len(model.requests) == 2


async def test_an_explanation_has_the_seeds_parts_and_the_topics_persona(chat, model):
    await chat.say("add to CS: What ends a recursion? | the base case")
    await chat.say("teacher CS: a pirate captain")
    model.will(EXPLANATION)
    reply = await chat.say("explain recursion simply")
    assert reply.startswith("📖 RECURSION — Explained\n\n🎯 Simple Definition:\nA function that calls itself.")
    assert "<b>/erase</b>" in reply
    assert chat.last.styled == [("pre", EXPLANATION["code"])]
    assert model.data["teacher"] == "a pirate captain"
    assert "five-year-old" in model.data["level"]
    assert "the base case" in model.data["material"]


async def test_only_undecided_answers_go_to_the_model_and_the_schedule_is_ours(chat, model):
    await chat.say("add to Bio: What is osmosis? | water crossing a membrane towards more solute\nPeru? | Lima")
    await chat.say("review")
    model.will({"verdicts": ["right"], "interval": 999})
    reply = await chat.say("what makes a raisin swell up in a glass")
    assert "Good — the model finds that it means the same" in reply
    assert "Next review in 1 day" in reply
    await chat.say("Lima")
    await chat.say("word: stubborn = упрямый, brave = смелый".replace(", ", "\n"))
    await chat.say("quiz me")
    model.will({"verdicts": ["right"]})
    assert (await chat.say("1. стоит на своём до последнего 2. смелый")).count("✅") == 2
    assert [answer["question"] for answer in model.data["answers"]] == ["stubborn"]


async def test_generated_cards_are_tagged_and_rated(chat, model):
    model.will({"cards": [{"question": f"What is stage {n}?", "answer": f"phase{n}"} for n in range(8)]})
    reply = await chat.say("create flashcards for photosynthesis")
    assert "FLASHCARD DECK CREATED: Photosynthesis" in reply
    assert "Card 1/8" in reply
    await chat.say("flip")
    assert "Next review in 14 days" in await chat.say("5")
    assert (await chat.say("deck: Photosynthesis")).count("[needs-source") == 8


async def test_cards_from_notes_are_checked_against_them(chat, model):
    cards = [
        card("What do mitochondria make?", "ATP"),
        card("A human cell has ____ chromosomes.", "46", type="cloze", contradiction="The notes give 46 and 23."),
        card("How many chromosomes has a human cell?", "48"),
        card("What do ribosomes make?", "proteins"),
        card("What do plants have?", "they have centrioles"),
    ]
    model.will({"cards": cards})
    lines = (await chat.say(NOTES)).splitlines()[2:7]
    assert lines[1].endswith("[check] The notes give 46 and 23.")
    assert ["needs-source" in line for line in lines] == [False, False, True, True, True]


async def test_new_questions_and_problems_have_hints_and_worked_answers(chat, model):
    more = {"worked_answer": "Add them up.", "hint": "Count on."}
    wrong = {"wrong": ["70", "80", "90"], "unit": "sums"}
    model.will(
        {"questions": [{"question": f"What is {n} + 1?", "right": str(n + 1), **wrong, **more} for n in range(3)]}
    )
    assert "QUIZ: addition — Question 1/3" in await chat.say("quiz me on addition")
    assert await chat.say("hint") == "💡 Count on."
    assert "💡 Add them up.\nScore: 1/1" in await chat.say("1")
    model.will({"problems": [{"question": "What is 6 + 7?", "answer": "13", **more}]})
    await chat.say("practice: addition")
    assert await chat.say("hint") == "💡 Count on."
    assert "Answer: 13\nAdd them up.\n\n🏁 Practice is over: 0 of 1" in await chat.say("14")


async def test_a_summary_keeps_only_what_the_text_supports(chat, model):
    model.will({"key_points": ["Mitochondria make ATP.", "A cell has 99 chromosomes."]})
    await chat.say("summarize: Mitochondria make ATP for the cell. A human cell has 46 chromosomes in its nucleus.")
    assert await chat.say("note 1") == "• Mitochondria make ATP."


async def test_any_language_works_with_a_model(chat, model):
    code = "async function load(id) {\n  const r = await fetch(url(id));\n  return r.json();\n}"
    made = {
        "excerpt": code,
        "changed": "",
        "token": "await",
        "question": "",
        "answer": "await",
        "explanation": "It waits.",
    }
    found = {"concepts": [{"english_name": "promises", "name": "promises", "is_underlying": False}]}
    model.will(found, made | {"excerpt": "await invented();"}, made)
    assert "const r = ___ fetch" in await chat.say(f"/awase --tipo completar\n{code}")
    assert await chat.say("await") == "✓ Correct. It waits.\nNext review of promises in 1 day."
