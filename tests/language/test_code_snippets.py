import pytest

from language.code.snippets import code_in, is_python, looks_like_code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Look:\n```python\nx = 1\n```\nand\n```\ny = 2\n```\nwhy?", "x = 1\n\ny = 2"),
        ("```sh\npip install x y\n```\n```py\nimport x\n```", "import x"),
        ("```x = 1```", "x = 1"),
        ("    if x:\r\n        go()\r\n", "if x:\n    go()"),
        ("if x:\n\u00a0\u00a0print(“a — b”)", 'if x:\n  print("a — b")'),
        ("y = x — 1", "y = x - 1"),
        ('s = "“kept” — ```"', 's = "“kept” — ```"'),
        (">>> for x in xs:\n...     print(x)\n1\n2", "for x in xs:\n    print(x)"),
        ("not “code” at all", "not “code” at all"),
    ],
)
def test_code_is_taken_out_of_a_message(text, code):
    assert code_in(text) == code


@pytest.mark.parametrize("code", ["a\0", "(" * 5000, "-" * 50_000 + "1", "x\n" * 400_000, "\ud800"], ids=range(5))
def test_hostile_text_is_not_python(code):
    assert not is_python(code)


def test_a_syntax_warning_is_silent(recwarn):
    assert is_python("x = '\\d' if 1else 2")
    assert not recwarn


@pytest.mark.parametrize(
    "text",
    [
        "def add(a, b):\n    return a + b",
        "import os\nprint(os.getcwd())",
        "for x in xs:\n    total += x",
        "with open(name) as f:\n    text = f.read()",
        "const add = (a, b) => a + b;",
        "function f(x) {\n  return x + 1;\n}",
        'public class A {\n  public static void main(String[] a) {\n    System.out.println("hi");\n  }\n}',
        "#include <stdio.h>\nint main() {\n  return 0;\n}",
        'package main\nfunc main() {\n\tfmt.Println("hi")\n}',
        "fn main() {\n    let x = 5;\n}",
        "SELECT name FROM users WHERE id = 1;",
        "#!/bin/sh\nfor f in *.txt; do\n  echo $f\ndone",
    ],
)
def test_code_is_recognised(text):
    assert looks_like_code(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "import\nexport\nreturn\nclass",
        "import duty\nreturn ticket\nraise money\nuse case",
        "import - импорт\nreturn - возвращать;\nclass - класс;",
        "cat = кошка\ndog = собака",
        "osmosis = diffusion of water (passive);\nmitosis = division (of cells);",
        "E = mc^2\nF = m * a\ny = sin(x)\nv = sqrt(2gh)",
        "word,translation\ncat,кошка\nfor,для",
        "front\tback\nprint(x)\tprints x\ndef f():\tdefines f",
        "Select the best answer from the list.",
        "# Functions\nA function is defined with def.\n```\ndef f():\n    pass\n```\nCall it later.",
        "if you can:\ntry again\nwhile it lasts:\nenjoy",
    ],
)
def test_other_text_is_not_code(text):
    assert not looks_like_code(text)
