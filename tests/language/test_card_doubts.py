"""What in notes is only offered, or gives no card at all."""

import pytest

from study.offer import Doubt


@pytest.mark.parametrize(
    "notes",
    [
        "| Metals | Gases |\n|-|-|\n| tin | neon |\n| lead | argon |",
        "| Frog | Toad |\n|-|-|\n| wet skin | dry skin |\n| long legs | short legs |",
        "Казна - опора",
        "Kettle - water heats -> steam rises",
        "The old mill, the barn, and the yard were sold for 300 pounds to a farmer from the next valley.",
        "Построить ещё один мост? На него нет денег.",
    ],
)
def test_a_shape_that_is_often_misread_is_only_offered(write, notes):
    written = write(notes)
    assert written.doubtful
    assert written.sure == []


@pytest.mark.parametrize(
    ("notes", "doubt"),
    [
        ("Glaciers carve deep valleys.", Doubt.KEY_PART),
        ("# Glaciers\nThey covered Europe in 1700.", Doubt.CONTEXT),
        ("Why do cells age?", Doubt.UNANSWERED),
        ("- Rivers\n  - wet and long\n  - good for trade", Doubt.LIST),
        ("Smith J. R. Soils: A Field Guide for Farmers", Doubt.READING),
        ("The radius in group 2 grows downwards.", Doubt.KEY_PART),
        ("# Tides\n- Daily changes of sea level\n- caused by the Moon", Doubt.READING),
        ("| Price | Sold |\n|-|-|\n| 10 | 40 |", Doubt.READING),
        ("# Types of soil\n1. Clay\n\nvery wet\n\n2. Sand\n3. Peat", Doubt.LIST),
        ("Use boost::optional for results", Doubt.READING),
    ],
)
def test_a_guess_is_offered_and_not_added(write, notes, doubt):
    written = write(notes)
    assert (written.sure, written.doubtful[0].doubt) == ([], doubt)


@pytest.mark.parametrize(
    "notes",
    [
        "It is a kind of cell.",
        "This happened in 1945 in Berlin.",
        "Он родился в 1799 году.",
        "Homework: read page 45",
        "It says that cells are made of water and salt.",
        "todo: read ch. 7 by Friday",
        "Lecturer: Anna Smith",
        "[How do tides work? A short talk](https://example.org/talk) - Ann Stone",
        "# Sorting: an example\nThe list has 5 items.",
        "1. [Soils of 1990](#soils)\n2. [Rocks](#rocks)",
        "- int total = a + b;\n- *next = head;",
        "# Задача 2\nЦена выросла до 23 рублей.",
        "The slides of 2020 are at https://example.org/slides.",
        " ".join(f"an enzyme is a protein of kind {n} and" for n in range(100)),
    ],
    ids=lambda notes: notes[:30],
)
def test_what_is_no_fact_or_cannot_stand_alone_gives_nothing(write, notes):
    assert write(notes).drafts == []


@pytest.mark.parametrize(
    "notes",
    [
        "Заблуждения\nКит — это рыба.",
        "# Common misconceptions\n## Memory\nHypnosis is a reliable way to recover memories.",
        "Типичные ошибки:\n- Паук — это насекомое с длинными ногами.",
        "Here are some popular myths.\n\nHumans have 5 senses.\n\nGoldfish have 3 memories.",
        "True or false?\n1. Spiders have 6 legs.\n2. Cats have 9 lives.",
        "Миф: молния не бьёт дважды в одно место.",
        "Myth 2: humans have 5 senses.",
        "Many people believe that humans have 5 senses.",
        "Кит — это морская рыба. Это не так.",
        "Spiders have 6 legs.\nFalse.",
        "| Myth | Fact |\n|-|-|\n| Bats are blind | They see well |",
    ],
)
def test_what_may_be_a_myth_is_only_offered(write, notes):
    written = write(notes)
    assert (written.sure, written.contents.definitions) == ([], ())
    assert Doubt.UNTRUE in {offer.doubt for offer in written.doubtful}


@pytest.mark.parametrize(
    ("notes", "answer"),
    [
        ("Площадь Чада — 1,3 млн км², Мали — 1,2 млн.", "1,3 млн км²"),
        ("People forget not because traces decay but because cues are missing.", "cues are missing"),
        ("Лёд тает не потому, что светло, а потому, что воздух нагрелся.", "воздух нагрелся"),
    ],
)
def test_a_sentence_of_two_halves_is_offered_with_the_right_one(write, notes, answer):
    written = write(notes)
    assert (written.sure, [draft.answer for draft in written.drafts]) == ([], [answer])


@pytest.mark.parametrize(
    "prose",
    [
        "Пётр, вернувшись из Европы, начал менять армию.",
        "Начало XVIII века, после 1700 года. Флот появился в 1696 году.",
    ],
)
def test_prose_is_not_the_meaning_of_its_heading(write, prose):
    drafts = write(f"# Реформы Петра I\n{prose}").drafts
    assert drafts
    assert all(draft.source in prose for draft in drafts)


@pytest.mark.parametrize(
    "notes",
    [
        "Firms are selfish - they seek profit",
        "который — самый старый в городе",
        "Хорошая новость — зима короткая.",
        "Единственный выход — строить дамбы.",
        "Задумка властей — строить дамбы.",
        "Today is a good day to revise.",
        "Good news - wages rose\nKey point - prices follow demand",
        "Big surprise - wages rose",
        "Слева — горы, справа — море.\nЗимой — холодно, летом — жарко.\nНа севере — тундра.",
        "Москва — не самый северный город.",
        "A whale is not a fish that breathes air.",
    ],
)
def test_what_stands_before_a_dash_need_not_be_a_term(write, notes):
    written = write(notes)
    assert (written.sure, written.contents.definitions) == ([], ())


@pytest.mark.parametrize(
    "notes",
    [
        "1. Why did Rome fall in 476?\n2. Describe the reforms of 133 BC.\n3. Who was Sulla?",
        "# Вопросы к экзамену\n1. Реформа 1861 года.\n2. Культура XIX века.\n3. Причины войны: повод и итоги.",
    ],
)
def test_exam_questions_are_a_syllabus(write, notes):
    written = write(notes)
    assert (written.drafts, len(written.syllabus)) == ([], 3)


@pytest.mark.parametrize(
    "notes",
    [
        "What is a quark?\nA) Quark — a kind of wave\nB) a particle",
        "1. Which of the following is a metal?\n   - neon\n   - tin",
        "\n".join(f"{n}. Что такое ион {n}?\n- Ион — это волна.\n- Частица.\n- Поле." for n in range(1, 6)),
    ],
    ids=["lettered", "worded", "uniform"],
)
def test_the_options_of_a_test_are_no_facts(write, notes):
    assert write(notes).drafts == []


def test_where_terms_are_bold_a_plain_one_is_offered(write):
    terms = "\n\n".join(f"**{term}** — форма рельефа у моря" for term in ("Мыс", "Коса", "Дюна", "Риф"))
    written = write(f"{terms}\n\nПоездка к морю — лучший отдых в году")
    assert (len(written.sure), len(written.doubtful)) == (4, 1)


def test_a_wrong_in_a_definition_is_no_denial(write):
    notes = "Tort: a civil wrong that causes harm\nLease: a contract to rent land\nBail: money left as surety"
    assert write(notes).sure[0].answer == "a civil wrong that causes harm"
    assert not write("It is wrong that bats are blind.").sure


def test_a_sentence_about_some_company_is_only_offered(write):
    written = write("The firm was sold in 1954.")
    assert (len(written.sure), len(written.doubtful)) == (0, 1)
