"""A first row that may be a header."""

import pytest

from actions.import_doubts import with_doubts
from tests.harness.files import read, sides, workbook


@pytest.mark.parametrize(
    "table",
    [
        "Breed,Origin\nBeagle,England",
        "Wine\tGrape\nChablis\tChardonnay\nBarolo\tNebbiolo",
        "Gadget,Job\nHammer,Drives nails into wood\nSaw,Cuts wood in two",
        "Вершина;Хребет\nЭверест;Гималаи\nМонблан;Альпы",
        workbook(Peaks=[["Mountain", "Range"], ["Everest", "Himalayas"], ["Elbrus", "Caucasus"]]),
    ],
    ids=range(5),
)
def test_it_is_asked_about_if_it_is_unlike_the_rest(dictionary, table):
    reading = with_doubts(read(table), dictionary)
    (whole,) = reading.alternatives
    assert (reading.is_a_guess, sides(reading), list(reading.quotes)) == (True, sides(whole)[1:], [1])


@pytest.mark.parametrize(
    "table",
    [
        "Beagle,England\nAkita,Japan",
        "Turkey,Ankara\nPeru,Lima",
        "Dog,Animal\nRose,Plant\nOak,Tree",
        "Cat,Kitten\nDog,Puppy\nCow,Calf",
        "Франция;Париж\nПеру;Лима",
        "wine,вино\nchablis,шабли",
    ],
)
def test_it_is_a_card_like_the_rest(dictionary, table):
    reading = with_doubts(read(table), dictionary)
    assert (reading.is_a_guess, len(sides(reading))) == (False, table.count("\n") + 1)
