"""The cards that notes give."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from study.text import plain


def sides(drafts):
    return [f"{draft.question} → {draft.answer}" for draft in drafts]


@pytest.mark.parametrize(
    ("notes", "card"),
    [
        ("An enzyme is a protein that speeds up reactions.", "What is an enzyme? → a protein that speeds up reactions"),
        ("inflation is when prices go up", "What is inflation? → when prices go up"),
        ("# Memory\nRAM stands for Random Access Memory.", "What does RAM stand for? → Random Access Memory"),
        ("Enzyme — a protein that speeds up reactions", "Enzyme — ____ → a protein that speeds up reactions"),
        ("Lysosome — an organelle that digests waste", "Lysosome — ____ → an organelle that digests waste"),
        ("Titan is the largest moon of Saturn.", "Titan is ____. → the largest moon of Saturn"),
        ("Титан — крупнейший спутник Сатурна.", "Титан — ____ → крупнейший спутник Сатурна"),
        ("Osmosis — water crossing a membrane", "What is osmosis? → water crossing a membrane"),
        ("Granite cools slowly because it lies deep.", "Why does granite cool slowly? → because it lies deep"),
        ("Миф — древнее сказание о богах и героях.", "Что такое миф? → древнее сказание о богах и героях"),
        ("# Myths\nBats have 6 legs.\n# Facts\nBats have 2 wings.", "Bats have ____ wings. → 2"),
        ("what is H2O - water", "What is H2O? → water"),
        ("DNA was discovered in 1869.", "DNA was discovered in ____. → 1869"),
        ("The heart has four chambers.", "The heart has ____ chambers. → four"),
        ("Blood is filtered by the **kidneys**.", "Blood is filtered by the ____. → kidneys"),
        ("Ice floats because it is light.", "Why does ice float? → because it is light"),
        ("In 1931 mills closed because cotton was scarce.", "In 1931 mills closed because ____. → cotton was scarce"),
        ("Bees communicate by dancing in circles.", "How do bees communicate? → by dancing in circles"),
        ("Unlike mammals, birds lay eggs.", "How do birds differ from mammals? → birds lay eggs"),
        ("If demand rises, prices go up.", "What happens if demand rises? → prices go up"),
        ("Bronze consists of copper and tin.", "Bronze consists of ____. → copper and tin"),
        ("Types of rock:\n- igneous\n- sedimentary", "What are the types of rock? → igneous, sedimentary"),
        ("14 July 1789 - the Bastille falls", "What happened on 14 July 1789? → the Bastille falls"),
        ("Where is Lima?\nIn Peru.", "Where is Lima? → In Peru"),
        ("- Student loan\n  - Repaid within 10 years\n  - ask Tom", "Student loan › Repaid within ____ years. → 10"),
        (
            "RAM — Random Access Memory, fast storage that a computer clears whenever it is switched off",
            "____ — fast storage that a computer clears whenever it is switched off. → RAM",
        ),
        (
            "# Задача поиска\nИндекс − это упорядоченный список ключей.",
            "Что такое индекс? → упорядоченный список ключей",
        ),
        (
            "Под формой правления обычно понимают устройство власти.",
            "Под ____ обычно понимают устройство власти. → формой правления",
        ),
        ("Атом — это мельчайшая частица вещества.", "Что такое атом? → мельчайшая частица вещества"),
        ("Лёд плавает, потому что он легче воды.", "Почему лёд плавает? → потому что он легче воды"),
        ("Река разлилась, из-за чего мост рухнул.", "Почему мост рухнул? → потому что река разлилась"),
        ("Москва основана в 1147 г. на холме.", "Москва основана в ____ г. на холме. → 1147"),
        ("В отличие от рыб, киты дышат воздухом.", "Чем киты отличаются от рыб? → киты дышат воздухом"),
        (
            "Медианой называется отрезок от вершины до середины стороны.",
            "____ называется отрезок от вершины до середины стороны. → Медианой",
        ),
        (
            "Delta — low land that a river builds at its mouth from the sand and mud that it carries",
            "____ — low land that a river builds at its mouth from the sand and mud that it carries. → Delta",
        ),
    ],
)
def test_each_kind_of_sure_card(write, notes, card):
    assert sides(write(notes).sure) == [card]


@pytest.mark.parametrize(
    ("notes", "cards"),
    [
        ("Q: Name the author of Hamlet.\nA: Shakespeare", ["Name the author of Hamlet. → Shakespeare"]),
        ("Вопрос: Столица Перу?\n\nОтвет: Лима", ["Столица Перу? → Лима"]),
        ("Q: Noble gases?\nA:\n- neon\n- argon", ["Noble gases? → neon\nargon"]),
        ("- Gold::Au\n- Tin:::Sn", ["Gold → Au", "Tin → Sn", "Sn → Tin"]),
        ("Largest moon\nof Saturn\n?\nTitan", ["Largest moon\nof Saturn → Titan"]),
        ("Primary colours\n?\n- red\n- blue", ["Primary colours → red\nblue"]),
        (
            "Tin::Sn\nLead:::Pb\nRed planet\n?\nMars\nIt has ==2== moons.",
            ["Tin → Sn", "Lead → Pb", "Pb → Lead", "Red planet → Mars", "It has ____ moons. → 2"],
        ),
        (
            "Q: Peru?\nA: Lima\nChile\n?\nSantiago\nQ: Cuba?\nA: Havana",
            ["Peru? → Lima", "Chile → Santiago", "Cuba? → Havana"],
        ),
        ("Tin\n?\nSn\nLead::Pb\nZinc\n?\nZn", ["Tin → Sn", "Lead → Pb", "Zinc → Zn"]),
        ("# Myths\nDo bats see?::yes", ["Do bats see? → yes"]),
        ("Inequality in C\n?\n!=", ["Inequality in C → !="]),
        (
            "It has ==8== legs and ==2== fangs.",
            ["It has ____ legs and 2 fangs. → 8", "It has 8 legs and ____ fangs. → 2"],
        ),
        (
            "{{c1::Oslo::city}} and {{c1::Bergen}} are in {{c2::Norway}}",
            ["____ (city) and ____ are in Norway → Oslo, Bergen", "Oslo and Bergen are in ____ → Norway"],
        ),
        ("Bees have ==6== legs. " + "Some of them sting. " * 5, ["Bees have ____ legs. → 6"]),
        ("==Kinds of insect==\n\nsum ::= term", []),
        ("Use std::vector for arrays", []),
        ("The scope operator (::) is never overloaded", []),
        ("Prefer `std::vector`, and test a == b or c == d.", []),
    ],
)
def test_the_learners_marks_win(write, notes, cards):
    assert sides(write(notes).sure) == cards


@pytest.mark.parametrize(
    ("notes", "added"),
    [
        ("# Frogs and toads\n| Frog | Toad |\n|-|-|\n| Smooth | Warty |\n| Leaps | Crawls |", []),
        (
            "| Term | Meaning | Format |\n|-|-|-|\n| Fee | a sum paid for a service | Digits |\n"
            "| Invoice | a list of goods with their prices | Paper |",
            ["a sum paid for a service", "a list of goods with their prices"],
        ),
        ("Mind that ==the tide turns twice a day, and the sands flood faster than a man can run== here.", []),
    ],
)
def test_what_only_looks_like_a_plain_card_is_offered(write, notes, added):
    written = write(notes)
    assert [draft.answer for draft in written.sure] == added
    assert written.doubtful


@pytest.mark.parametrize(
    ("notes", "card"),
    [
        ("- Moraine — rubble that ice leaves,\n  in ridges", "Moraine — ____ → rubble that ice leaves, in ridges"),
        ("- Морена — обломки, оставленные\n  ледником", "Морена — ____ → обломки, оставленные ледником"),
        (
            "Dune — a hill of sand\nFjord — a long and narrow inlet that a glacier has carved\nNorway has 1190 fjords.",
            "Fjord — ____ → a long and narrow inlet that a glacier has carved",
        ),
        (
            "Пеня — плата за просрочку\n- Виды налогов:\n  - прямые\n  - косвенные",
            "Виды налогов: назовите все (2). → прямые, косвенные",
        ),
        ("# Old Europe\n\nThe Western Empire fell in 476.", "The Western Empire fell in ____. → 476"),
    ],
)
def test_a_card_has_all_of_its_own_text_and_nothing_of_its_neighbours(write, notes, card):
    assert card in sides(write(notes).drafts)


@pytest.mark.parametrize(
    ("notes", "false_start"),
    [
        ("Cook sailed south. The voyage lasted three years. He returned home in 1775.", "The voyage returned"),
        ("Иван взял Казань. Столица осталась на месте. Он основал приказ в 1565 году.", "Столица основал"),
    ],
)
def test_a_pronoun_takes_only_a_subject_that_agrees_with_it(write, notes, false_start):
    assert false_start not in " ".join(sides(write(notes).drafts))


def test_a_table_gives_a_card_for_each_cell(write):
    written = write("| № | Planet | Moons | Air |\n|-|-|-|-|\n| 1 | Mars | 2 | thin |\n| 2 | Venus | - | thick |")
    assert sides(written.sure) == ["Mars — Moons: ____ → 2", "Mars — Air: ____ → thin", "Venus — Air: ____ → thick"]
    assert written.sure[0].source == "Mars — Moons: 2; Air: thin"


@pytest.mark.parametrize(
    ("table", "answers"),
    [
        ("| Metals | Gases |\n|-|-|\n| tin | neon |\n| lead | argon |\n| zinc | |", ["tin, lead, zinc", "neon, argon"]),
        ("| Плюсы | Минусы |\n|-|-|\n| цена | шум |\n| вес | дым |", ["цена, вес", "шум, дым"]),
    ],
)
def test_columns_that_are_separate_lists_are_offered_as_lists(write, table, answers):
    written = write(table)
    assert (written.sure, [draft.answer for draft in written.drafts]) == ([], answers)


LONG_NOTES = "\n\n# Earlier\n" + "It was a long and quiet term for all of us.\n\n" * 25
GLOSSARY = (
    "- Мыс — часть суши, которая выступает в море\n- Коса — узкая полоса песка у берега\n- Дюна — холм из песка у моря"
)


@pytest.mark.parametrize(
    ("notes", "questions"),
    [
        (f"Вот список, который вы просили:\n{GLOSSARY}", ["Мыс — ____", "Коса — ____", "Дюна — ____"]),
        ("Лагуна — мелкий водоём, отделённый от моря. Лагуна — место для отдыха у воды.", ["Что такое лагуна?"]),
        ("A fjord is a narrow inlet that a glacier has cut.", ["What is a fjord?"]),
        ("The war ended in 1945.", ["The war ended in ____."]),
        ("404 — page not found\n\n6211 — Ann Stone", ["404 — ____"]),
        ("Types of coast:\n- rocky\n- sandy", ["What are the types of coast?"]),
        (
            "| S.No | Term | Meaning |\n|-|-|-|\n| 1 | Bay | wide inlet |\n| 2 | Cape | headland |",
            ["Bay — ____", "Cape — ____"],
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_is_added_at_once_from_long_notes(write, notes, questions):
    assert [draft.question for draft in write(notes + LONG_NOTES).sure] == questions


@pytest.mark.parametrize(
    "notes",
    [
        "Speaker: Ann Stone\nVersion: 2\nPlace: main hall",
        "# Tides\nResult: higher water twice a day\n# Storms\nResult: higher water for some hours",
        "Ключ — возраст туристов",
        "Tom bakes 20 loaves.",
        "The shore is a topic for later.",
        "Which rock is the hardest?\n- chalk\n- granite",
        "| Guest ID | Name |\n|-|-|\n| 101 | Ann |\n| 102 | Tom |",
        "| Port | Notes |\n|-|-|\n| Oslo | see map |\n| Riga | closed |",
    ],
    ids=lambda notes: notes[:20],
)
def test_what_is_only_offered_from_long_notes(write, notes):
    written = write(notes + LONG_NOTES)
    assert written.sure == []
    assert any(draft.unit != "Earlier" for draft in written.drafts)


@pytest.mark.parametrize(
    ("notes", "card"),
    [
        ("Photosynthesis takes place in chloroplasts.", "Photosynthesis takes place in ____. → chloroplasts"),
        ("Мосты играют важную роль в торговле.", "Мосты играют важную роль в ____. → торговле"),
        ("Споры решаются в рамках договора.", "Споры решаются в рамках ____. → договора"),
    ],
)
def test_a_guessed_blank_is_a_whole_phrase(write, notes, card):
    assert sides(write(notes).drafts) == [card]


def test_a_glossary_vouches_for_a_line_that_is_offered_alone(write):
    line = "Heart valve - stops blood from flowing back"
    glossary = f"{line}\nAorta - the largest artery\nVein - a vessel that leads to the heart"
    assert (len(write(line).sure), len(write(glossary).sure)) == (0, 3)


def test_a_paragraph_goes_on_after_the_meaning_of_its_heading(write):
    written = write("# Glacier\nA slow river of ice. Iceland has 269 glaciers. It moves 2 metres a day.")
    assert [draft.answer for draft in written.drafts] == ["A slow river of ice", "269", "2"]


def test_a_question_takes_its_bullets_as_the_answer(write):
    notes = "- what does a contract need?\n    - an offer by one side\n    - acceptance by the other side"
    assert sides(write(notes).drafts) == [
        "What does a contract need? → an offer by one side, acceptance by the other side"
    ]


def test_the_terms_of_a_glossary_are_no_units(write):
    entries = {"Bay": "wide inlet", "Cape": "high headland", "Dune": "low ridge", "Reef": "rocky shelf"}
    written = write("# Coasts\n" + "\n".join(f"## {term}\nA {kind} by the sea." for term, kind in entries.items()))
    assert written.contents.headings == ("Coasts",)
    assert [each.term for each in written.contents.definitions] == list(entries)


@pytest.mark.parametrize(
    ("notes", "question"),
    [
        ("Бриз — ветер на берегу моря. Байкал имеет глубину 1642 м.", "Байкал имеет глубину ____ м."),
        ("Osmosis — water crossing a membrane. Humans have 46 chromosomes.", "Humans have ____ chromosomes."),
        ("Бриз — ветер на берегу моря. Его скорость достигает 5 м/с.", "Бриз › Его скорость достигает ____ м/с."),
    ],
)
def test_only_a_sentence_that_leans_gets_the_term_before_it(write, notes, question):
    assert write(notes).drafts[-1].question == question


@pytest.mark.parametrize("farewell", ["Thank you!", "Спасибо за внимание!", "Questions?"])
def test_a_title_and_a_farewell_are_no_units(write, farewell):
    written = write(f"# Geology\nWelcome, all!\n## Soils\nClay has 2 layers.\n## {farewell}\n- Ann Stone - room 4")
    assert (written.contents.headings, len(written.drafts)) == (("Soils",), 1)


def test_two_values_are_a_conflict_only_for_one_thing(write):
    written = write("Water boils at 100 degrees. Ethanol boils at 78 degrees. Water boils at 90 degrees.")
    assert [draft.tags for draft in written.sure] == [("check",), ()]
    assert list(written.conflicts.values()) == [("100", "90")]


@pytest.mark.parametrize(
    ("notes", "answers"),
    [
        ("CO — carbon monoxide\nCo — cobalt", ["carbon monoxide", "cobalt"]),
        ("Polish — from Poland\npolish — to make shiny", ["from Poland", "to make shiny"]),
        ("Орёл — город на Оке\nорёл — хищная птица", ["город на Оке", "хищная птица"]),
        ("mW = milliwatt\nMW = megawatt", ["milliwatt", "megawatt"]),
        ("mW stands for what? - milliwatt\nMW stands for what? — megawatt", ["milliwatt", "megawatt"]),
        ("The molar mass of CO is 28.\nThe molar mass of Co is 59.", ["28", "59"]),
        ("DNA — genetic material\ndna — Genetic material", ["genetic material"]),
    ],
)
def test_questions_that_differ_in_case_are_two_unless_their_answers_agree(write, notes, answers):
    written = write(notes)
    assert ([draft.answer for draft in written.sure], written.conflicts) == (answers, {})


@pytest.mark.parametrize(
    "unit", [" ", "\n", "-", "[", "[a](", "#", "# ", "**a", "is ", "> ", "- ", "<a ", "==a", "|", "(", "$a", ": "]
)
def test_a_long_run_spares_the_notes_around_it(write, unit):
    run = unit * (10_000 // len(unit))
    written = write(
        f"Osmosis — water crossing a membrane\n# a{run}b\nIt ends. So{run}on.\n{run}\n\nThe heart has four chambers."
    )
    answers = [draft.answer for draft in pickle.loads(pickle.dumps(written)).sure]
    assert (answers[0], answers[-1]) == ("water crossing a membrane", "four")


PIECES = [
    *"\n\n.,:?#-—=*()|",
    "cells",
    "is a",
    "because",
    "If",
    "Клетка",
    "это",
    "потому что",
    "1945",
    "grow",
    "**",
    "\n- ",
    "\n  - ",
    "\n# ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join))
def test_no_question_holds_its_answer(write, notes):
    written = write(notes)
    for draft in () if written.has_marks else written.drafts:
        assert plain(draft.answer)
        assert f" {plain(draft.answer)} " not in f" {plain(draft.question)} "


@pytest.mark.parametrize(
    ("notes", "answers"),
    [
        ("Q: Three primary colours?\nA: red\nyellow\nblue", ["red\nyellow\nblue"]),
        ("Вопрос: Падежи с «о»?\nОтвет: 1) винительный\n2) предложный", ["1) винительный\n2) предложный"]),
        ("Q: What do bees do?\nA: They pollinate.\nThey also make honey.", ["They pollinate.\nThey also make honey."]),
        ("Q: Two laws?\nA: First: inertia holds\nSecond: force moves", ["First: inertia holds\nSecond: force moves"]),
        ("Q: Capital of Brazil?\nA: ~~Rio~~\n\nGold::<s>Go</s> Au", ["Au"]),
        ("Q: Inner planets?\nA: Mercury\nVenus\nQ: Our star?\nA: the Sun", ["Mercury\nVenus", "the Sun"]),
        (
            "Q: Our star?\nA: the Sun\nComet — a body of ice and dust in orbit",
            ["the Sun", "a body of ice and dust in orbit"],
        ),
    ],
)
def test_a_labelled_answer_keeps_all_its_lines(write, notes, answers):
    assert [draft.answer for draft in write(notes).sure] == answers


def test_a_glossary_keeps_wrapped_lines_and_drops_struck_words(write):
    notes = "Tort - a civil wrong\n\nLease - a contract that grants use\nof property\n\n"
    notes += "Bail - money left ~~at home~~ as surety"
    assert [draft.answer for draft in write(notes).sure] == [
        "a civil wrong",
        "a contract that grants use of property",
        "money left as surety",
    ]
