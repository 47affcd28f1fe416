import random
from dataclasses import replace

import pytest

from language.code.bank import entries, wordings
from language.code.exercises import make_exercise
from language.code.grading import quality_of
from language.terms import Lexicon
from study.exercise import Concept, Exercise, Kind


@pytest.fixture(scope="module")
def lexicon(dictionary):
    return Lexicon(dictionary)


def made(concept, kind, code):
    return make_exercise(concept, kind, code, "en", random.Random(1))


def test_the_banks_own_answers_pass_and_its_questions_do_not(lexicon):
    faults = []
    for name, entry in entries().items():
        for at in (0, 1):
            texts = [(entry.points, "", entry.explanation[at].split("\n")[0])]
            texts += [(asked.points, asked.question[at], asked.answer[at]) for asked in entry.theory]
            for points, question, answer in texts:
                key_points = tuple(map(wordings, points))
                exercise = Exercise(Concept(name, name), Kind.THEORY, answer, "", question, points=key_points)
                if quality_of(exercise, answer, lexicon) not in (4, 5):
                    faults.append(answer)
                if question and quality_of(exercise, question, lexicon):
                    faults.append(question)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("answer", "quality"),
    [
        *[(text, 4) for text in ("enumerate", "`Enumerate()`", "enumarate", "for i, x in enumerate(xs):")],
        ("наверное enumerate", 3),
        *[(text, 0) for text in ("range", "не знаю", "", "?", "for i, x in zip(xs):")],
        *[(text, None) for text in ("not enumerate", "zip or enumerate", "энумерейт", "the one that numbers things")],
    ],
)
def test_a_gap(lexicon, answer, quality):
    exercise = made("enumerate", Kind.COMPLETE, "for i, x in enumerate(xs):\n    print(i, x)")
    assert quality_of(exercise, answer, lexicon) == quality


@pytest.mark.parametrize(
    ("concept", "code", "answer", "quality"),
    [
        ("walrus", "if (n := len(a)) > 1: pass", ":=", 4),
        ("walrus", "if (n := len(a)) > 1: pass", "=", 0),
        ("star-args", "def f(**options): pass", "**options", 4),
        ("star-args", "def f(**options): pass", "*", 0),
        ("sql-parameters", "db.execute('select a from t where b = ?', [b])", "?", 4),
        ("json", "json.loads(text)", "json.loads", 4),
        ("json", "json.loads(text)", "load", 0),
        ("is-none", "ok = x is None", "is", 4),
        ("caching", "@cache\ndef f(x): pass", "lru_cache", None),
    ],
)
def test_gaps_with_symbols_and_near_names(lexicon, concept, code, answer, quality):
    assert quality_of(made(concept, Kind.COMPLETE, code), answer, lexicon) == quality


@pytest.mark.parametrize(
    ("answer", "if_a", "if_b"),
    [
        *[(text, 3, 0) for text in ("A", "а", "1", "the first one", "вариант А", "A, not sure")],
        *[(text, 0, 3) for text in ("b)", "Б", "В", "второй", "I think B is better")],
        ("A, it saves memory", 5, 0),
        ("Б, потому что экономит память", 0, 5),
        ("B because that is how people usually write it", 0, 4),
        *[
            (text, None, None)
            for text in ("a list is slower", "A is worse", "not B", "A or B", "в списке всё хранится")
        ],
        ("в первом создаётся список", None, None),
    ],
)
def test_a_comparison(lexicon, answer, if_a, if_b):
    exercise = made("generator-expressions", Kind.COMPARE, "n = sum(x for x in xs)")
    assert [quality_of(replace(exercise, expected=letter), answer, lexicon) for letter in "AB"] == [if_a, if_b]


@pytest.mark.parametrize(
    ("answer", "quality"),
    [
        ("missing await", 4),
        ("не хватает await", 4),
        ("page = await fetch(url)", 4),
        ("fetch is never awaited, so page is a coroutine and not text", 5),
        *[(text, 3) for text in ("line 2", "во второй строке", "page = fetch(url)", "maybe await")],
        *[(text, 0) for text in ("no bug", "ошибок нет", "last line", "idk")],
        *[(text, None) for text in ("the url is not validated", "await is fine, the split is wrong")],
    ],
)
def test_a_bug(lexicon, answer, quality):
    code = "async def size(url):\n    page = await fetch(url)\n    words = page.split()\n    return len(words)"
    assert quality_of(made("await", Kind.BUG, code), answer, lexicon) == quality


@pytest.mark.parametrize(
    ("answer", "quality"),
    [
        ("it yields the lines one at a time so the whole file is never kept in memory", 5),
        ("лениво, экономит память", 4),
        ("lazy, saves memory, I guess", 3),
        ("it is lazy", 3),
        ("I don't know", 0),
        ("it is not lazy and does not save memory", None),
        ("lazy, but it uses more memory", None),
        ("не экономит память", None),
        ("hands you the next piece only when you come for it", None),
    ],
)
def test_an_explanation(lexicon, answer, quality):
    exercise = made("generators", Kind.EXPLAIN, "def lines(f):\n    for line in f:\n        yield line")
    assert quality_of(exercise, answer, lexicon) == quality


@pytest.mark.parametrize(
    ("answer", "quality"),
    [
        *[(text, 4) for text in ("tuple and dict", "kwargs is a dict, args a tuple", "кортеж и словарь")],
        *[(text, None) for text in ("dict and tuple", "kwargs is a tuple, args a dict", "args - словарь")],
    ],
)
def test_two_things_the_wrong_way_round_do_not_pass(lexicon, answer, quality):
    assert quality_of(made("star-args", Kind.THEORY, ""), answer, lexicon) == quality


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("answer", ["line 0", "line " + "9" * 30, "🙂", "not", "x " * 2000, "maybe", "\0"])
def test_an_exercise_with_empty_fields_passes_nothing(lexicon, kind, answer):
    assert not quality_of(Exercise(Concept("x", "x"), kind, "", "", points=((), ("",))), answer, lexicon)
