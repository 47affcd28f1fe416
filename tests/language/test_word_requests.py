import pytest

from language.word_requests import WordRequest, read_requests

SENTENCE = "We sat on the bank, and talked."


@pytest.mark.parametrize("shape", ["{} | {}", "{} - {}", "{}—{}", "{}. {}", "{}: {}", "{}\n{}", "{} ({})", '{} "{}"'])
@pytest.mark.parametrize(
    ("typed", "translation", "pos"), [("Bank", None, ""), ("bank = берег", "берег", ""), ("bank (n)", None, "n")]
)
def test_ways_to_give_a_sentence(dictionary, shape, typed, translation, pos):
    assert read_requests(shape.format(typed, SENTENCE), dictionary) == [WordRequest("bank", translation, SENTENCE, pos)]


@pytest.mark.parametrize("typed", ["to book", "book (verb)", "book (гл.)", "book v.", "book, v.", "book [v]"])
def test_ways_to_name_the_part_of_speech(dictionary, typed):
    assert read_requests(typed, dictionary) == [WordRequest("book", pos="v")]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("give\ngive up\ngive in", ["give", "give up", "give in"]),
        ("take\ntake a cab", ["take", "take a cab"]),
        ("apple, on the other hand; plum", ["apple", "on the other hand", "plum"]),
        ("cat - кошка, dog - собака", ["cat", "dog"]),
        ("been there, done that", ["been there, done that"]),
        ("When I came home, he was asleep.", ["When I came home, he was asleep"]),
        ("to be honest, a little, a raise", ["to be honest", "a little", "raise"]),
        ("I am afraid\nI'd rather\nIndeed", ["I am afraid", "I'd rather", "indeed"]),
        ("Polish, Thrive, I, US", ["Polish", "thrive", "I", "US"]),
    ],
)
def test_a_list_is_not_a_sentence(dictionary, typed, words):
    assert [(each.word, each.example) for each in read_requests(typed, dictionary)] == [(word, "") for word in words]
