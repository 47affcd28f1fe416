"""Every export gives back all that it holds."""

from contextlib import suppress
from datetime import date
from itertools import cycle, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actions.exporting import FORMATS, written
from formats.coach_deck import read_decks, tags_of
from formats.spreadsheets import write_csv
from study.card import Card
from study.collection import MOST_CARDS, WORDS, Collection, Item, Refusal
from study.memory import NEVER, Memory
from tests.harness.files import DAY, read
from tests.harness.world import START

# Whatever a reader gives a meaning to.
PIECES = [
    *"aя1 \t\n\"',;|=+-@#*?:<&\\⏎\xa0",
    *(
        "cat",
        "кот",
        " - ",
        "\n\n",
        "::",
        "==",
        "```",
        "1. ",
        "[kæt]",
        "<b>",
        "&amp;",
        "{{c1::a}}",
        "2027-03-01",
        "sep=,",
    ),
    *("question", "answer", "front", "back", "English", "Russian", "|--|", "DECK: ", "Word: ", "\n- Translation: "),
    *("#flashcards", "<!--SR:!2027-01-01,3,250-->", "#html:true", "WEBVTT", "=========="),
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join).map(str.strip).filter(bool)
names = st.text("aяZ1-", min_size=1, max_size=4)
memories = st.builds(Memory, st.integers(1, 999), st.dates(date(2020, 1, 1), date(2040, 1, 1)))
cards = st.builds(
    Card,
    texts,
    texts,
    memories,
    st.just(DAY),
    example=texts | st.just(""),
    unit=texts | st.just(""),
    tags=st.lists(names, max_size=2, unique_by=str.lower).map(tuple),
    suspended=st.booleans(),
)
items = st.builds(Item, st.sampled_from([WORDS, "Deck", "Химия, 9 класс"]), cards, scheduled=st.just(True))
# The larger ones are longer than any sample that a reader takes.
collections = st.builds(
    lambda some, size: list(islice(cycle(some), size or len(some))),
    st.lists(items, min_size=1, max_size=4),
    st.sampled_from([0] * 19 + [700]),
)


def one_line(text):
    return " ".join(text.split())


def lines(text):
    """The deck format has no way to write its own two marks."""
    return [one_line(line) for line in text.replace("|", "/").replace("⏎", "\n").split("\n") if line.strip()]


def schedule(card):
    return card.memory.interval, card.memory.due


HOLDS = {
    "all": lambda item: item,
    "tsv": lambda item: (item.card.front, item.card.back),
    "csv": lambda item: (item.deck, item.card),
    "vocabulary": lambda item: (*map(one_line, (item.card.front, item.card.back, item.card.example)), item.card.memory),
    "anki": lambda item: (one_line(item.card.front), one_line(item.card.back), *schedule(item.card)),
}


def export(format_name, items):
    return written(format_name, Collection(items), START, DAY)


@pytest.mark.parametrize("format_name", HOLDS)
@settings(deadline=None, max_examples=60)
@given(collections)
def test_a_format_gives_back_all_that_it_holds(format_name, items):
    reading, held = read(export(format_name, items)), HOLDS[format_name]
    assert list(map(held, reading.collection.items)) == list(map(held, items))
    assert (reading.skipped, reading.is_a_guess) == ([], False)


@settings(deadline=None, max_examples=60)
@given(collections)
def test_the_deck_format_gives_back_all_that_it_holds(items):
    decks = read_decks(read(export("deck", items)).text)
    theirs = [
        (
            deck.title,
            lines(draft.question),
            lines(draft.answer),
            lines(draft.unit),
            draft.tags,
            draft.interval,
            draft.due,
        )
        for deck in decks
        for draft in deck.drafts
    ]
    ours = [
        (item.deck or "Words", *map(lines, (card.front, card.back, card.unit)), tags_of(card), *schedule(card))
        for item in items
        for card in [item.card]
    ]
    assert sorted(theirs) == sorted(ours)


def test_plain_export_has_a_header_only_where_it_needs_one():
    def tsv(*sides):
        return export("tsv", [Item("Deck", Card(*each, Memory(0, NEVER), DAY)) for each in sides]).decode()

    assert tsv(("Sum?", "=1+1"), ("Who?", "Anna")) == "Sum?\t'=1+1\nWho?\tAnna\n"
    assert tsv(("question", "answer")) == "front\tback\nquestion\tanswer\n"
    assert tsv(*((f"Why {n}?", "one\ntwo, three\nfour" * 9) for n in range(700))).startswith("Why 0?")


@pytest.mark.parametrize("format_name", ["deck", "vocabulary", "csv"])
@pytest.mark.parametrize(("interval", "said"), [(0, "not started"), (90, "known")])
def test_a_card_that_is_never_due_says_why(format_name, interval, said):
    content = export(format_name, [Item(WORDS, Card("oar", "весло", Memory(interval, NEVER), DAY))])
    assert said.encode() in content
    reading = read(content)
    (back,) = read_decks(reading.text)[0].drafts if reading.text else [reading.collection.items[0].card.memory]
    assert (back.interval, back.due) == (interval, NEVER)


@pytest.mark.parametrize(
    ("format_name", "reader"),
    [("deck", "formats.plain_text"), ("vocabulary", "formats.vocabulary"), ("anki", "formats.anki.reader")],
)
def test_our_exports_are_read_back_up_to_the_size_of_a_collection(monkeypatch, format_name, reader):
    items = [Item(WORDS, Card(f"oar {n}", "весло", Memory(1, DAY), DAY)) for n in range(4)]
    monkeypatch.setattr("formats.anki.reader.MOST_CARDS", 2)
    monkeypatch.setattr(f"{reader}.LARGEST_COLLECTION", 3)
    assert not read(export(format_name, items[:3])).skipped
    with pytest.raises(Refusal):
        read(export(format_name, items))


def test_everything_is_read_back_past_the_limit_for_other_files():
    item = Item("Deck", Card("Who?", "Anna", Memory(0, DAY), DAY))
    assert len(read(export("all", [item] * (MOST_CARDS + 20))).collection.items) == MOST_CARDS + 20


@settings(deadline=None)
@given(
    st.lists(items, min_size=1, max_size=3),
    st.sampled_from(FORMATS),
    st.floats(0, 1),
    st.binary(max_size=9),
    st.booleans(),
)
def test_damage_gives_a_result_or_a_refusal(items, format_name, place, junk, cut):
    content = export(format_name, items)
    at = int(place * len(content))
    with suppress(Refusal):
        reading = read(content[:at] + junk + (b"" if cut else content[at:]))
        assert reading.text or reading.skipped or len(reading.collection.items) <= content.count(b"\n") + len(items)


def test_csv_says_in_words_that_a_card_has_no_date():
    items = [Item(WORDS, Card("oar", "весло", Memory(interval, NEVER), DAY)) for interval in (0, 30)]
    text = write_csv(items)
    assert [line.split(",")[-1] for line in text.splitlines()] == ["due", "not started", "known"]
    assert [item.card for item in read(text).collection.items] == [item.card for item in items]
