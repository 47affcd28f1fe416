"""Obsidian, e-readers, subtitles and books."""

from datetime import date

import pytest

from study.collection import WORDS, Fault, Loss, Refusal, Skip
from tests.harness.files import database, epub, read, sides


def test_obsidian_notes_with_their_schedules():
    reading = read(
        "---\ntags: [rivers]\n---\n#flashcards/geo/africa\n# Rivers\n"
        "Longest::The **Nile** <!--SR:!2027-03-09,12,270-->\n"
        "Deepest:::Congo\n<!--SR:!2000-01-01,1,250!2027-04-01,30,250-->\n\n"
        "Name two\nfalls\n?\nVictoria\n![[falls.png]]\nstd::Tugela\n\n"
        "The ==Niger== ends in ==Nigeria==^[country].\n<!--SR:!fsrs,2027-03-05T10:00:00.000Z,4,3.2,5.1,2,3,0,0,-->\n\n"
        "Read more about `std::vector`.\n\n"
        "#flashcards/english\noar:::весло\n<!--SR:!2027-03-20,21,250!2027-03-02,2,230-->\n"
    )
    assert [
        (*each[1:], item.card.memory.interval)
        for each, item in zip(sides(reading), reading.collection.items, strict=True)
    ] == [
        ("Longest", "The Nile", 12),
        ("Deepest", "Congo", 0),
        ("Congo", "Deepest", 30),
        ("Name two\nfalls", "Victoria\n\nstd::Tugela", 0),
        ("The [...] ends in Nigeria.", "Niger", 4),
        ("The Niger ends in [country].", "Nigeria", 0),
        ("oar", "весло", 21),
    ]
    first, *_, word = reading.collection.items
    assert (first.deck, first.card.unit, first.card.memory.due) == ("geo::africa", "Rivers", date(2027, 3, 9))
    assert (word.deck, reading.skipped, +reading.lost) == (WORDS, [(20, Skip.UNREAD)], {Loss.MISSING_PICTURE: 1})


def test_koreader_words_get_whole_sentences_and_keep_their_dates():
    def row(word, before, after, streak=0, days=0):
        times = {"review_time": 1_800_000_000, "due_time": 1_800_000_300 + days * 86_400}
        return {"word": word, "prev_context": before, "next_context": after, "review_count": streak, **times}

    reading = read(
        database(
            vocabulary=[
                row("bleak", "and left. Mr. Ash found the\n  moor ", " at dawn. Then he", streak=6, days=7),
                row("gales", "It was late. ", " blew over the"),
                row("moor", None, None),
                row("туман", "", ""),
            ]
        )
    )
    assert [(item.card.example, item.card.memory.interval) for item in reading.collection.items] == [
        ("Mr. Ash found the moor bleak at dawn.", 7),
        ("Gales blew over the…", 0),
        ("", 0),
    ]
    assert reading.skipped == [(4, Skip.OTHER_LANGUAGE)]


def test_clippings_in_any_language_of_the_device():
    entries = [
        ("Ваш выделенный отрывок в месте 3", "“bleak,”"),
        ("Ваша закладка в месте 4", ""),
        ("Ваш выделенный отрывок в месте 5", "It was late. The moor"),
        ("Ваш выделенный отрывок в месте 5", "It was late. The moor was bleak."),
        ("Ваша заметка в месте 5", "check"),
    ]
    reading = read("".join(f"\ufeffMoors (Ash)\r\n– {kind}\r\n\r\n{text}\r\n==========\r\n" for kind, text in entries))
    assert [(item.card.front, item.card.example) for item in reading.collection.items] == [
        ("bleak", "The moor was bleak.")
    ]
    assert (reading.text, list(reading.quotes.values())) == ("It was late. The moor was bleak.\n", ["check"])


@pytest.mark.parametrize(
    "text",
    [
        "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<i>The moor is\nbleak...</i>\n\n"
        "2\n00:00:02,100 --> 00:00:03,000\n...and wet.\n- ASH: [sighs] Go & see.\n"
        "3\n00:00:09,000 --> 00:00:10,000\nSubtitles by Somebody\n\n4\n00:01:00,000 --> 00:01:02,000\n♪ Rain ♪\n",
        "WEBVTT\n\nNOTE a remark\n\nintro\n00:01.000 --> 00:02.000 line:0\n<v Ash>The moor<00:01.500><c> is</c>\n\n"
        "next\n00:02.000 --> 00:03.000\nThe moor is\nbleak and wet.\n>> Go &amp; see.\n\n01:00.000 --> 01:02.000\nRain",
    ],
    ids=["srt", "vtt"],
)
def test_subtitles_give_only_what_is_said(text):
    reading = read(text)
    assert (reading.text, reading.is_for_words) == ("The moor is bleak and wet. Go & see.\n\nRain\n", True)


def test_a_book_gives_its_paragraphs_in_order():
    first = (
        '<h1>Chapter 1</h1><p><span>T</span>he moor<sup>2</sup> was<br/>bl\u00adeak&nbsp;&mdash; <a id="p3"/>wet.</p>'
    )
    second = '<div>Rain fell.<span epub:type="pagebreak">4</span><p>It’s late.</p></div><aside>A footnote.</aside>'
    assert read(epub(first, second, locked="book/font.otf")).text == (
        "The moor was bleak — wet.\n\nRain fell.\n\nIt’s late.\n"
    )
    with pytest.raises(Refusal) as raised:
        read(epub(first, locked="book/text/ch%200.xhtml"))
    assert raised.value.fault is Fault.PROTECTED


def test_a_koreader_word_outlives_a_bad_date_and_context_with_no_spaces():
    row = {"word": "oar", "review_time": 1, "review_count": 2, "prev_context": "The", "next_context": "broke.\0"}
    reading = read(database(vocabulary=[row | {"due_time": 10**13}, row | {"due_time": None}]))
    assert [(item.card.example, item.scheduled) for item in reading.collection.items] == [("The oar broke.", False)] * 2


@pytest.mark.parametrize("cue", ["- ♪ I feel wretched ♪", "♪ I feel\nwretched", "<i>♫ I feel wretched ♫</i>"])
def test_a_sung_line_is_a_sentence_of_its_own(cue):
    cues = ["Well, sing", cue, "Stop that noise."]
    text = "\n".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{each}\n" for n, each in enumerate(cues, 1))
    assert read(text).text.split("\n\n") == ["Well, sing", "I feel wretched", "Stop that noise.\n"]
