"""Cards in untidy files: on several lines, in HTML, or under a doubtful header."""

import pytest

from study.collection import Skip
from tests.harness.files import pairs, read


@pytest.mark.parametrize("between_sides", [" - ", " — ", ","])
@pytest.mark.parametrize(
    "cards",
    [
        [("Mitosis", "division into two\nidentical cells"), ("Osmosis", "water moves")],
        [
            ("hit the hay", "to go to bed"),
            ("spill the beans", "to tell\na secret\nby accident"),
            ("break a leg", "luck"),
        ],
        [("Митоз", "Деление клетки.\nДаёт две, а не четыре."), ("Осмос", "Движение воды.")],
    ],
)
def test_a_blank_line_ends_a_card(between_sides, cards):
    reading = read("\n\n".join(map(between_sides.join, cards)) + "\n\n")
    assert (pairs(reading), reading.skipped, reading.is_a_guess) == (cards, [], False)


@pytest.mark.parametrize("between_sides", [" - ", ","])
def test_wrapped_cards_with_no_mark_between_them_are_asked_about(between_sides):
    cards = [("Primary colours", "red\nyellow\nblue"), ("States of matter", "solid\nliquid"), ("Peru", "Lima")]
    reading = read("\n".join(map(between_sides.join, cards)))
    assert (pairs(reading), reading.is_a_guess) == (cards, True)


@pytest.mark.parametrize("colours", ["red\nyellow\nblue", "red, yellow\nblue", "red; yellow\nblue"])
@pytest.mark.parametrize("count", [2, 3])
def test_a_semicolon_ends_a_card_of_several_lines(colours, count):
    cards = [("Primary colours", colours), ("States of matter", "solid\nliquid"), ("Capital of Peru", "Lima")][:count]
    assert pairs(read("".join(f"{front},{back};" for front, back in cards))) == cards


@pytest.mark.parametrize("separator", ["\t", ";", ","])
@pytest.mark.parametrize(
    ("field", "shown"), [("<div>Santiago</div>&nbsp;", "Santiago"), ("Santiago<br>city", "Santiago\ncity")]
)
def test_ankis_html_with_no_header(separator, field, shown):
    reading = read(f"Peru?{separator}<b>Lima</b>\nChile?{separator}{field}")
    assert (pairs(reading), reading.is_a_guess) == ([("Peru?", "Lima"), ("Chile?", shown)], False)


def test_cards_about_html_keep_it():
    cards = [("<b>", "bold tag"), ("<br>", "a new line"), ("Italics in HTML?", "<i>so</i>"), ("&nbsp;", "a space")]
    text = "\n".join(map("\t".join, cards))
    assert (pairs(read(text)), read(text).is_a_guess) == (cards, False)
    assert read(f"{text}\nPeru?\t<b>Lima</b>").is_a_guess


@pytest.mark.parametrize(
    "text",
    [
        "Country, Capital\nPeru, Lima\nChile, Santiago",
        "Elements\tSymbols\nIron\tFe\nGold\tAu",
        "Страна;Столица\nПеру;Лима\nЧили;Сантьяго",
    ],
)
def test_a_first_row_that_names_subjects_is_asked_about(text):
    reading = read(text)
    assert [len(pairs(each)) for each in (reading, *reading.alternatives)] == [2, 3]


@pytest.mark.parametrize("between_cards", ["\n", "\n\n", ";"])
def test_cards_with_a_bare_hyphen_between_their_sides_are_asked_about(between_cards):
    cards = [("Mitosis", "division, into two cells"), ("T-cell", "a white blood cell"), ("Ion", "a non-neutral atom")]
    reading = read(between_cards.join(map("-".join, cards)))
    assert (pairs(reading), reading.is_a_guess) == (cards, True)


def test_a_glossary_keeps_its_cells_whole_and_its_letters_are_headings():
    reading = read("A\nache\tболь\nB\nboot\tботинок. boot camp - учебка\nbow\tлук\nbud\tпочка")
    assert pairs(reading)[:2] == [("ache", "боль"), ("boot", "ботинок. boot camp - учебка")]
    assert reading.skipped == [(1, Skip.HEADING), (3, Skip.HEADING)]


@pytest.mark.parametrize(
    ("header", "keys"), [("question,a,b,answer", "bA"), ("Question,Option 1,Option 2,Correct answer", "21")]
)
def test_the_key_of_a_multiple_choice_question_gives_its_option(header, keys):
    reading = read(f"{header}\nCapital of Peru?,Quito,Lima,{keys[0]}\nTwo and two?,4,5,{keys[1]}")
    assert pairs(reading) == [("Capital of Peru?", "Lima"), ("Two and two?", "4")]


def test_a_first_column_of_repeated_values_may_hold_topics():
    reading = read("Maths,2+2,4\nMaths,3+3,6\nPeru,Capital,Lima\nPeru,Money,sol")
    card = reading.collection.items[2].card
    assert (card.unit, card.front, card.back, reading.is_a_guess) == ("Peru", "Capital", "Lima", True)


def test_quizlets_separators_may_be_words():
    reading = read("".join(f"Term {n}\n#END_TERM#\nline {n}\nmore\n#END_CARD#\n" for n in range(3)))
    assert pairs(reading)[2] == ("Term 2", "line 2\nmore")


@pytest.mark.parametrize("header", ["Breed,Origin", "question,answer"])
@pytest.mark.parametrize("about", ["Made by,Anna\nSaved,2027-01-05\n", "# Made by: Anna\n# Saved: today"])
def test_a_header_may_stand_below_lines_about_the_file(about, header):
    reading = read(f"{about}\n{header}\nBeagle,England\nAkita,Japan")
    assert pairs(reading) == [("Beagle", "England"), ("Akita", "Japan")]
    assert {1, 2} <= reading.quotes.keys()


def test_tags_may_be_written_as_a_list():
    reading = read('word;translation;tags\noar;весло;["sea", "B2"]\nox;бык;[]')
    assert [item.card.tags for item in reading.collection.items] == [("sea", "B2"), ()]


def test_sentences_with_a_colon_before_their_translations_are_asked_about():
    cards = [(f"Is it true that Anna has {n} dogs?", f"Правда ли что у Анны {n} собак?") for n in range(5, 9)]
    reading = read("\n".join(map(":".join, cards)))
    assert (pairs(reading), reading.is_a_guess) == (cards, True)
