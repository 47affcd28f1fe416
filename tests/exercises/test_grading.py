import random
from dataclasses import replace

import pytest

from exercises.bank import entries, wordings
from exercises.exercises import make_exercise
from exercises.grading import quality_of
from language.terms import Lexicon
from study.exercise import Concept, Exercise, ExerciseType
from study.text import has_cyrillic


@pytest.fixture(scope="module")
def lexicon(dictionary):
    return Lexicon(dictionary)


def made(concept, kind, code):
    return make_exercise(concept, kind, code, "en", random.Random(1))


def theory(concept, number, language="en"):
    exercises = (make_exercise(concept, ExerciseType.THEORY, "", language, random.Random(seed)) for seed in range(50))
    return next(each for each in exercises if each.question in entries()[concept].theory[number - 1].question)


def test_the_banks_own_answers_pass_and_its_questions_do_not(lexicon):
    faults = []
    for name, entry in entries().items():
        for at in (0, 1):
            texts = [(entry.points, "", entry.explanation[at].split("\n")[0])]
            texts += [(asked.points, asked.question[at], asked.answer[at]) for asked in entry.theory]
            for points, question, answer in texts:
                key_points = tuple(map(wordings, points))
                exercise = Exercise(Concept(name, name), ExerciseType.THEORY, answer, "", question, points=key_points)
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
    exercise = made("enumerate", ExerciseType.COMPLETE, "for i, x in enumerate(xs):\n    print(i, x)")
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
    assert quality_of(made(concept, ExerciseType.COMPLETE, code), answer, lexicon) == quality


@pytest.mark.parametrize(
    ("answer", "if_a", "if_b"),
    [
        *[(text, 3, 0) for text in ("A", "а", "1", "the first one", "вариант А", "A, not sure")],
        *[(text, 0, 3) for text in ("b)", "Б", "В", "второй", "I think B is better")],
        ("A, it saves memory", 5, 0),
        ("Б, потому что экономит память", 0, 5),
        ("B because that is how people usually write it", 0, 4),
        *[(text, None, None) for text in ("a list is slower", "not B", "A or B", "в списке всё хранится")],
        *[(text, 0, 3) for text in ("A is worse", "первый хуже")],
        ("в первом создаётся список", None, None),
    ],
)
def test_a_comparison(lexicon, answer, if_a, if_b):
    exercise = made("generator-expressions", ExerciseType.COMPARE, "n = sum(x for x in xs)")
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
        *[(text, None) for text in ("await is not needed", "remove the await", "await deletes the page")],
        ("len should be awaited", None),
    ],
)
def test_a_bug(lexicon, answer, quality):
    code = "async def size(url):\n    page = await fetch(url)\n    words = page.split()\n    return len(words)"
    assert quality_of(made("await", ExerciseType.BUG, code), answer, lexicon) == quality


@pytest.mark.parametrize(
    ("answer", "quality"),
    [
        ("it yields values one at a time, so they are not all held in memory", 4),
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
    exercise = made("generators", ExerciseType.EXPLAIN, "def lines(f):\n    for line in f:\n        yield line")
    assert quality_of(exercise, answer, lexicon) == quality


@pytest.mark.parametrize(
    ("answer", "quality"),
    [
        *[(text, 4) for text in ("tuple and dict", "kwargs is a dict, args a tuple", "кортеж и словарь")],
        *[(text, None) for text in ("dict and tuple", "kwargs is a tuple, args a dict", "args - словарь")],
    ],
)
def test_two_things_the_wrong_way_round_do_not_pass(lexicon, answer, quality):
    assert quality_of(made("star-args", ExerciseType.THEORY, ""), answer, lexicon) == quality


@pytest.mark.parametrize(
    ("concept", "number", "right", "wrong"),
    [
        ("complexity", 1, "list O(n), set O(1)", "list O(1), set O(n)"),
        ("complexity", 1, "set O(1) list O(n)", "set O(n) list O(1)"),
        ("complexity", 1, "O(n) for a list O(1) for a set", "O(n) for a set O(1) for a list"),
        ("complexity", 1, "O(n) and O(1)", "O(1) and O(n)"),
        ("complexity", 1, "a list is O(n)", "both are O(n)"),
        ("complexity", 1, "set: O(1)", "list and set are O(1)"),
        ("complexity", 1, "у списка линейно, у множества константа", "у списка константа, у множества линейно"),
        ("is-none", 1, "is compares identity, == can be overridden", "is compares values, == compares identity"),
        ("copying", 1, "shallow copy shares nested objects, use deepcopy", "deepcopy shares nested objects"),
        ("copying", 1, "shallow, use deepcopy", "deepcopy shares nested objects, shallow copy copies them recursively"),
        ("dict-get", 1, "get returns None, d[key] raises KeyError", "get raises KeyError, d[key] returns None"),
        ("slicing", 1, "a[10] is an error, a[10:] is empty", "a[10:] is an error, a[10] is empty"),
        ("finally", 2, "finally всегда, else без ошибки", "else всегда, finally без ошибки"),
        ("secure-randomness", 1, "predictable, use secrets", "secrets is predictable"),
        ("event-loop", 1, "it blocks them, use asyncio.sleep", "asyncio.sleep blocks them, use time.sleep"),
        ("copying", 1, "use deepcopy", "it is a deep copy"),
        ("await", 1, "a coroutine", "a coroutine, the body runs"),
        ("gather", 1, "4 seconds, concurrently", "1 second, concurrently"),
        ("dict-get", 2, "None, the key exists", "None, the key is missing"),
        ("except-clauses", 2, "first, ValueError is a subclass", "first, Exception is a subclass of ValueError"),
        ("float-money", 1, "rounding, use Decimal", "rounding, use float"),
    ],
)
def test_each_point_must_be_said_of_its_own_side(lexicon, concept, number, right, wrong):
    exercise = theory(concept, number, "ru" if has_cyrillic(right) else "en")
    assert quality_of(exercise, right, lexicon) in (3, 4, 5)
    assert quality_of(exercise, wrong, lexicon) is None


@pytest.mark.parametrize(
    ("concept", "code", "wrong"),
    [
        ("sql-parameters", "db.execute('select ?', [b])", "it deletes the table with sql injection parameters"),
        ("is-none", "ok = x is None", "is compares values, == compares identity"),
        ("copying", "b = deepcopy(a)", "deepcopy shares nested objects, shallow copy copies them recursively"),
        ("generators", "def f(xs):\n    yield xs", "returns a list with all the items at once"),
        ("await", "async def f(u):\n    await get(u)", "other tasks wait for the result"),
        ("sql-parameters", "db.execute('select ?', [b])", "the parameter is an injection"),
        ("while-loops", "while n:\n    n -= 1", "repeats until the condition is true"),
        ("finally", "try:\n    go()\nfinally:\n    db.close()", "closes db only if there was an error"),
    ],
)
def test_key_words_do_not_carry_a_false_explanation(lexicon, concept, code, wrong):
    assert quality_of(made(concept, ExerciseType.EXPLAIN, code), wrong, lexicon) is None


@pytest.mark.parametrize(
    ("answer", "quality"),
    [
        *[(text, 3) for text in ("b is worse", "the one with set", "вариант с множеством")],
        *[(text, 4) for text in ("a set is faster", "set is faster than a list", "с множеством быстрее")],
        *[(text, 0) for text in ("a is worse", "the one with append", "the list one")],
        *[(text, None) for text in ("a set is slower", "a list is faster", "not the set", "the one with seen")],
        ("the set one, but it is worse", None),
    ],
)
def test_a_version_named_by_what_it_has(lexicon, answer, quality):
    code = "seen = set()\nfor x in xs:\n    if x not in seen:\n        seen.add(x)"
    exercise = made("complexity", ExerciseType.COMPARE, code)
    versions = tuple(sorted(exercise.code, key=lambda version: "set" not in version))
    assert quality_of(replace(exercise, code=versions, expected="A"), answer, lexicon) == quality


@pytest.mark.parametrize(
    ("concept", "answer", "quality"),
    [
        *[("star-args", text, 4) for text in ("missing *", "нет * перед args", "forgot the * in line 2")],
        *[("star-args", text, None) for text in ("missing **", "missing :", "remove the star")],
        ("sql-parameters", "line 4 uses fstring", 5),
        ("sql-parameters", "line 2 uses fstring", None),
        ("generators", "return should be yield", 4),
        ("generators", "yield should be return", None),
    ],
)
def test_a_bug_named_by_its_sign(lexicon, concept, answer, quality):
    code = {
        "star-args": "def call(f, *args):\n    return f(*args)",
        "sql-parameters": "def f(b):\n    db = connect()\n    log(b)\n    db.execute(f'select a where b = {b}')",
        "generators": "def f(xs):\n    for x in xs:\n        yield x",
    }[concept]
    assert quality_of(made(concept, ExerciseType.BUG, code), answer, lexicon) == quality


@pytest.mark.parametrize(
    ("answer", "quality"),
    [
        *[(text, 4) for text in ("append returns None", "out becomes None")],
        *[(text, None) for text in ("x is None", "out should be None", "rows is None")],
    ],
)
def test_a_bugs_key_word_must_be_said_of_what_is_at_fault(lexicon, answer, quality):
    code = "def f(rows):\n    out = []\n    for x in rows:\n        out.append(x)\n    return out"
    assert quality_of(made("growing-lists", ExerciseType.BUG, code), answer, lexicon) == quality


@pytest.mark.parametrize("kind", ExerciseType)
@pytest.mark.parametrize("answer", ["line 0", "line " + "9" * 30, "🙂", "not", "x " * 2000, "maybe", "\0"])
def test_an_exercise_with_empty_fields_passes_nothing(lexicon, kind, answer):
    assert not quality_of(Exercise(Concept("x", "x"), kind, "", "", points=((), ("",))), answer, lexicon)


@pytest.mark.parametrize(
    ("concept", "code", "answer"),
    [
        (
            "mutable-defaults",
            "def add(x, acc=None):\n    if acc is None:\n        acc = []\n    acc.append(x)",
            "use acc={} as the default",
        ),
        ("dict-get", "def f(d, w):\n    d[w] = d.get(w, 0) + 1", "use d.get(w, 1) + 1"),
        ("dict-get", "def f(d, w):\n    d[w] = d.get(w, 0) + 1", "use d.get(w) + 1"),
        ("recursion", "def f(n):\n    if n == 0:\n        return 1\n    return n * f(n - 1)", "return 1 is missing"),
    ],
)
def test_a_fix_that_is_not_the_known_one_is_left_to_the_learner(lexicon, concept, code, answer):
    assert quality_of(made(concept, ExerciseType.BUG, code), answer, lexicon) is None
