from datetime import date

import pytest

from formats.anki.html import face_of
from formats.anki.templates import hidden_by_cloze, render_cloze
from formats.plain_text import read_text

BACK = "{{FrontSide}}<hr id=answer>{{Back}}"
PERU = {"Front": "Peru", "Back": "Lima"}


@pytest.mark.parametrize(
    ("fields", "question", "answer", "css", "expected"),
    [
        (PERU, '{{Front}}<span style="color: red; display : none">{{Back}}</span>', BACK, "", ("Peru", "Lima", "")),
        (PERU, "{{Front}}<p class=x>{{Back}}</p>", BACK, ".card1 .x {display: none}", ("Peru", "Lima", "")),
        (PERU, "<p id=q class=x>{{Front}}</p>", BACK, "#q {display: block} .x {display: none}", ("Peru", "Lima", "")),
        (PERU, "<p>{{Front}}</p>", BACK, "@media print {p {display: none}}", ("Peru", "Lima", "")),
        (
            PERU,
            "{{Front}}<p class=x>{{Back}}</p>",
            "{{FrontSide}}<style>.x {visibility: visible}</style>",
            ".x {visibility: hidden}",
            ("Peru", "Lima", ""),
        ),
        (PERU, "{{Front}}[anki:tts lang=en_US]{{Back}}[/anki:tts]{{tts en_US:Back}}", BACK, "", ("Peru", "Lima", "")),
        (PERU, "{{Front}}<script>a<b</script><button>Play</button><i hidden>x</i>", BACK, "", ("Peru", "Lima", "")),
        (PERU, "{{Front}}", "{{Back}}<hr id=answer>{{Front}}", "", ("Peru", "Lima", "")),
        (PERU, "{{Front}}", "{{Front}}<div hidden>{{Back}}</div>", "", ("Peru", "Lima", "")),
        (PERU, "{{Front}}{{type:Back}}", "{{Front}}<hr id=answer>{{type:Back}}", "", ("Peru", "Lima", "")),
        (PERU, "{{tts es_ES:Front}}", BACK, "", ("Peru", "Lima", "")),
        (PERU, "{{Deck}}, {{Subdeck}}, {{Tags}}: {{Front}}", BACK, "", ("A::B, B, one two: Peru", "Lima", "")),
        (PERU | {"Clue": "L…"}, "{{Front}}<br>{{hint:Clue}}", BACK, "", ("Peru", "Lima", "L…")),
        ({"Front": "Open?", "Back": ""}, "{{Front}}", BACK, "", ("Open?", "—", "")),
        (
            {"Front": "Which?", "Options": "Lima<br>Quito", "Back": "Lima"},
            "{{Front}}<br>{{Options}}",
            "{{Front}}<br>{{Options}}<hr>{{Back}}",
            "",
            ("Which?\nLima\nQuito", "Lima", ""),
        ),
        (
            {"A": "kettle", "B": "/ˈketl/", "C": "чайник", "D": "Put it on.", "E": "Поставь его."},
            "{{A}}",
            "{{A}}<p>{{B}}<p>{{C}}<p>{{D}}<p>{{E}}",
            "",
            ("kettle", "чайник", "/ˈketl/\nPut it on.\nПоставь его."),
        ),
        (
            {"Слово": "чайник", "Пример": "Put the kettle on.", "Eng": "kettle"},
            "{{Слово}}",
            "{{FrontSide}}<p>{{Пример}}<p>{{Eng}}",
            "",
            ("чайник", "kettle", "Put the kettle on."),
        ),
        (
            {"Element": "Iron", "Symbol": "Fe", "Number": "26"},
            "{{Element}}",
            "{{FrontSide}}<p>{{Symbol}}<p>{{Number}}",
            "",
            ("Iron", "Fe\n26", ""),
        ),
        (
            {"Front": "kettle", "Back": "[ˈketl] чайник<br>Put it on. — Поставь его."},
            "{{Front}}",
            BACK,
            "",
            ("kettle", "чайник", "[ˈketl]\nPut it on. — Поставь его."),
        ),
        (
            {"Front": "Типы памяти", "Back": "RAM — быстрая<br>Диск — медленная"},
            "{{Front}}",
            BACK,
            "",
            ("Типы памяти", "RAM — быстрая\nДиск — медленная", ""),
        ),
    ],
)
def test_a_card_has_what_anki_shows(anki, fields, question, answer, css, expected):
    anki.add_note_type("Own", fields, question, answer, css)
    anki.add(*fields.values(), note_type="Own", deck="A::B", tags=["one", "two"])
    (card,) = anki.exported_cards()
    assert (card.front, card.back, card.example) == expected


async def test_any_translation_of_a_vocabulary_note_is_good(chat, anki):
    anki.add("lantern", "[ˈlæntən]<br>фонарь, светильник<br>He lit the old lantern.")
    await chat.upload("x.apkg", anki.export())
    await chat.say("review")
    reply = await chat.say("фонарь")
    assert reply.startswith("✅ Good")
    assert "He lit the old lantern." in reply


def test_html_as_text():
    html = "<style>p{}</style><ul><li>a<li>x<sup>n+k</sup></ul><table><tr><td>1<td>2</table><pre>if a:\n  b</pre>"
    assert face_of(html).text == "• a\n• x^(n+k)\n1 | 2\nif a:\n  b"
    assert face_of(r"\( x \), \[a\\[2pt]<br>b\], [$]y[/$], 1 < 2").text == r"$x$, $$a\\[2pt] b$$, $y$, 1 < 2"
    folded = "<details><summary>Hint</summary>L<b>ima</b></details>"
    assert (face_of(folded, is_question=True).text, face_of(folded).text) == ("Hint", "Hint\nLima")


def test_deletions_nest_and_stay_formulas():
    text = r"{{c1::big {{c2::red}} dog}} and \(x = {{c1::y^2}}\)"
    assert [(render_cloze(text, n), hidden_by_cloze(text, n)) for n in (1, 2)] == [
        (r"[...] and \(x = [...]\)", r"big red dog, \(y^2\)"),
        (r"big [...] dog and \(x = y^2\)", "red"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "#html:false\none,1\ntwo,2\n",
        "#deck:X\none;1, or so\ntwo;2\n",
        "#tags:a\n# a comment\none|1; 2\ntwo|2\n",
        "#html:false\none 1\ntwo 2\n",
        "#deck:X\n<b>one</b>,1\ntwo,2\n",
    ],
)
def test_a_text_export_is_split_as_anki_splits_it(anki, tmp_path, text):
    (tmp_path / "notes.txt").write_text(text)
    theirs = anki.collection.get_csv_metadata(str(tmp_path / "notes.txt"), None).preview
    items = read_text(text, "X", date(2027, 3, 1)).collection.items
    assert [[item.card.front, item.card.back] for item in items] == [list(row.vals) for row in theirs]


async def test_siblings_of_a_text_export_come_on_different_days(chat):
    notes = "#notetype column:1\nCloze\t{{c1::Lima}} is in {{c2::Peru}}\nBasic (and reversed card)\tHund\tdog\n"
    assert (await chat.upload("notes.txt", notes)).startswith("Imported 4 cards")
    assert "2 cards due today" in await chat.say("review")
