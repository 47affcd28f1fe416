"""Tasks that are too long for one request, and the health check, against a server on loopback."""

import random

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from exercises.by_model import concepts_in, exercise_on
from language.model.cards import cards_from, cards_on
from language.model.client import ModelClient
from language.model.lessons import Student, choices_on, explanation_of, key_points_of, problems_on
from language.model.parts import parts_of, tokens_in
from language.model.task import ModelFailed
from language.model.verdicts import Case, rule_on
from language.terms import Lexicon
from study.exercise import Concept, ExerciseType
from tests.harness.model_api import KEY, OLLAMA_CONTEXT, ModelApi, completion, data_of

FACTS = [f"Образец {n} хранится в холодильнике лаборатории номер {n + 500}." for n in range(190)]
CODE = "".join(f"function step{n}(items) {{\n  return items.map(item => item * {n});\n}}\n" for n in range(400))
STUDENT = Student("ru", "beginner", "сдать экзамен; " * 300, "строгий", "\n".join(FACTS)[:3000])


@pytest.fixture(scope="module")
def lexicon(dictionary):
    return Lexicon(dictionary)


@pytest.fixture
async def server():
    async with ModelApi() as server:
        yield server


@pytest.fixture
def client(server):
    return ModelClient(server.url, "scripted", KEY, timeout=30, allowance=1)


def sent(server, field):
    """That field of each request, all of which must fit at 2 Russian letters or 3.5 other characters to a token."""
    for request in server.requests:
        text = "".join(message["content"] for message in request["messages"])
        assert sum(1 / 3.5 if char.isascii() else 1 / 2 for char in text) + request["max_tokens"] <= OLLAMA_CONTEXT
    return [data_of(request)[field] for request in server.requests]


@given(st.text('ая1 .\n"🙂', max_size=600), st.integers(40, 200))
def test_parts_fit_and_lose_nothing(text, room):
    parts = parts_of(text, room)
    assert "".join(parts) == text
    assert max(map(tokens_in, parts)) <= room + 1e-6


async def test_long_notes_give_cards_from_every_part_under_their_headings(server, client, lexicon):
    def last_fact(request):
        data = data_of(request)
        sample, lab = (word.strip(".") for word in data["notes"].splitlines()[-1].split() if word[0].isdigit())
        card = {"question": f"В какой лаборатории хранится образец {sample}?", "answer": lab, "type": "recall"}
        return {"cards": [card | {"heading": data["headings"][-1]}]}

    server.respond = last_fact
    notes = "\n".join(["# Склад", *FACTS[:100], "# Архив", *FACTS[100:]])
    drafts = await client.ask(cards_from(notes, ("Склад", "Архив"), lexicon))
    parts = sent(server, "notes")
    assert [line for part in parts for line in part.splitlines() if not line.startswith("#")] == FACTS
    assert len(drafts) == len(parts) > 4
    assert drafts[-1].answer == "689"
    assert all(draft.unit == ("Склад" if int(draft.answer) < 600 else "Архив") for draft in drafts)
    assert sum(sent(server, "most_cards")) == 40


async def test_a_summary_reads_all_of_a_long_text_and_fails_whole_with_any_part(server, client, lexicon):
    text = " ".join(FACTS)
    server.respond = lambda request: {"key_points": [data_of(request)["text"].strip().split(". ")[-1]]}
    points = await client.ask(key_points_of(text, lexicon))
    assert "".join(sent(server, "text")) == text
    assert points[-1] == FACTS[-1]
    assert len(points) == len(server.requests) > 2
    server.will({"key_points": FACTS[:1]}, 503, 503)
    with pytest.raises(ModelFailed):
        await client.ask(key_points_of(text, lexicon))


async def test_verdicts_keep_their_order_and_half_an_answer_is_never_graded(server, client):
    answers = [Case(f"Вопрос {n}?", "да" if n % 2 else "нет", "ответ " * 100) for n in range(20)]
    answers[3] = Case("вопрос " * 400, "да " * 1000, "ответ " * 500)
    server.respond = lambda request: {
        "verdicts": ["right" if each["reference"] == "да" else "wrong" for each in data_of(request)["answers"]]
    }
    assert await client.ask(rule_on(answers)) == ["wrong", "right", "wrong", "unsure", *["wrong", "right"] * 8]
    assert len(sent(server, "answers")) > 1
    assert await client.ask(rule_on(answers[3:4])) == ["unsure"]


async def test_the_end_of_long_code_gives_concepts_and_exercises_too(server, client):
    last_line = "const reply = await fetch(url);"
    blank = dict.fromkeys(("excerpt", "changed", "token", "question", "answer", "explanation"), "")
    found = {"english_name": "promises", "name": "promises", "is_underlying": False}
    made = blank | {"excerpt": last_line, "token": "await", "answer": "await", "explanation": "It waits."}

    server.respond = lambda request: {"concepts": [found] if last_line in data_of(request)["code"] else []}
    (concept,) = await client.ask(concepts_in(CODE + last_line, "en", []))
    assert "".join(sent(server, "code")) == CODE + last_line
    server.respond = lambda request: made if last_line in data_of(request)["code"] else blank
    exercise = await client.ask(exercise_on(concept, ExerciseType.COMPLETE, CODE + last_line, "en", random.Random(1)))
    assert exercise.code == ("const reply = ___ fetch(url);",)
    assert sent(server, "code")[-1].endswith(last_line)


async def test_a_search_through_code_ends_once_it_has_enough(server, client):
    server.will({"concepts": [{"english_name": name, "name": name, "is_underlying": False} for name in "abcde"]})
    assert await client.ask(concepts_in(CODE, "en", [])) == [Concept(name, name, False) for name in "abcde"]
    assert len(server.requests) == 1


@pytest.mark.parametrize("task_on", [cards_on, choices_on, problems_on, explanation_of])
def test_lessons_carry_all_the_material_and_leave_room_for_the_reply(task_on):
    requests = task_on("образцы", STUDENT).requests
    assert "".join(request.data["material"] for request in requests) == STUDENT.material
    assert all(request.reply_tokens >= (1000 if task_on is explanation_of else 1500) for request in requests)


async def test_a_test_on_much_material_is_put_together_from_its_parts(server, client):
    def questions(request):
        numbers = [len(server.requests) * 10 + n for n in range(data_of(request)["count"])]
        rest = {"wrong": ["1", "2", "3"], "worked_answer": "Add them.", "hint": "", "unit": "sums"}
        return {"questions": [{"question": f"What is {n} + 1?", "right": str(n + 1), **rest} for n in numbers]}

    server.respond = questions
    assert len(await client.ask(choices_on("образцы", STUDENT))) == 10
    assert len(sent(server, "material")) > 1


async def test_cards_that_differ_in_case_or_sign_are_two_unless_their_answers_agree(server, client):
    sides = [
        ("What is CO?", "carbon monoxide"),
        ("What is Co?", "cobalt"),
        ("what is co?", "Cobalt"),
        ("What is 6 + 2?", "8"),
        ("What is 6 - 2?", "4"),
    ]
    server.will({"cards": [{"question": question, "answer": answer} for question, answer in sides]})
    drafts = await client.ask(cards_on("science", Student("en", "", "", "", "")))
    assert [draft.answer for draft in drafts] == ["carbon monoxide", "cobalt", "8", "4"]


@pytest.mark.parametrize(
    ("refuses", "reply", "fault"),
    [
        (set(), lambda: completion("", "length"), ""),
        ({"max_tokens", "temperature"}, lambda: completion("{}"), ""),
        ({"model"}, None, "its server answers with HTTP 400"),
        (set(), lambda: 404, "its server answers with HTTP 404"),
        (set(), lambda: web.Response(text="<html>"), "its server's reply is not a chat completion"),
    ],
)
async def test_a_model_is_healthy_only_if_it_completes_a_request(server, client, refuses, reply, fault):
    server.refuses, server.respond = refuses, lambda _request: reply()
    assert await client.fault() == fault
