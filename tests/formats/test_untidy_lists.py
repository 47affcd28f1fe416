"""What people put around the words of a list."""

import re

import pytest

from actions.import_doubts import with_doubts
from formats.lists.respelling import is_respelling
from formats.markdown import MarkdownWriter
from language.word_requests import read_requests
from study.collection import WORDS, Skip
from tests.harness.files import pairs, read, sides


def among_words(line):
    reading = read(f"cat - кот\ndog - пёс\n{line}\nox - бык")
    (item,) = reading.collection.items[2:-1]
    assert (item.deck, reading.is_a_guess) == (WORDS, False)
    return item.card, list(reading.quotes.values())


def test_words_in_paragraphs_keep_their_further_lines():
    reading = read("run - бежать\nуправлять\n\noar - весло\nThe oar broke.\n\nox - бык")
    assert pairs(reading) == [("run", "бежать; управлять"), ("oar", "весло"), ("ox", "бык")]
    assert reading.collection.items[1].card.example == "The oar broke."


@pytest.mark.parametrize(
    "text",
    [
        "Животные\nswan - лебедь\nowl\nЕда\nbread - хлеб\nbutter\nОдежда:\nscarf - шарф",
        "Животные\nswan\nлебедь\nowl\nЕда\nbread\nхлеб\nbutter\nОдежда:\nscarf\nшарф",
    ],
)
def test_a_russian_heading_is_no_translation(text):
    reading = read(text)
    assert pairs(reading) == [("swan", "лебедь"), ("owl", ""), ("bread", "хлеб"), ("butter", ""), ("scarf", "шарф")]
    assert [reason for _line, reason in reading.skipped] == [Skip.HEADING] * 3


@pytest.mark.parametrize(
    "text", ["Swan - Лебедь\nOwl\nЕда\nBread - Хлеб\nEgg - Яйцо", "птицы\nswan - лебедь\nowl\nеда\nbread - хлеб"]
)
def test_a_heading_that_looks_like_the_translations_is_asked_about(text):
    reading = read(text)
    assert [pairs(each)[1][1].lower() for each in (reading, *reading.alternatives)] == ["еда", ""]


@pytest.mark.parametrize(
    "line",
    [
        *(f"{word} - гусь" for word in ('2. "goose', '4. "goose"', "5. «goose»", "5.“goose”", "6. (a) goose")),
        *(
            f"{word} - гусь"
            for word in ("✅ goose", "1. ❗️goose", "👉🏻 2) goose", "goose 🦆", "(3) goose", "3 - goose")
        ),
        *(f"goose {sound} - гусь" for sound in ("(гус)", "[guːs] [гус]", "/гус/", "(сущ.)", "- [гус]")),
        '"goose" - "гусь"',
        "✅ гусь - goose",
        "[12.03.2026 10:15] Анна: goose - гусь",
        "[3/12/26, 9:15 PM] Anna K: goose - гусь",
        "12.03.2026, 10:15 - Анна: goose - гусь",
        "Анна, [12.03.2026 10:15]\ngoose - гусь",
    ],
)
def test_a_word_loses_what_stands_around_it(line):
    card, named = among_words(line)
    assert (card.front, card.back, named) == ("goose", "гусь", [])


@pytest.mark.parametrize(
    ("line", "word", "translation", "named"),
    [
        ("mouse (mice) - мышь", "mouse", "мышь", ["mice"]),
        ("mouse - мышь (mice)", "mouse", "мышь", ["mice"]),
        ("shelf (pl. shelves) - полка", "shelf", "полка", ["pl. shelves"]),
        ("child (мн. ч. children) - ребёнок", "child", "ребёнок", ["мн. ч. children"]),
        ("3. (to) buy (bought, bought) - покупать", "buy", "покупать", ["bought, bought"]),
        ("cut (cut - cut) - резать", "cut", "резать", ["cut - cut"]),
        ("give up (gave up, given up) - сдаваться", "give up", "сдаваться", ["gave up, given up"]),
        ("enough - инаф - достаточно", "enough", "достаточно", ["инаф"]),
        ("rely (on) - полагаться", "rely (on)", "полагаться", []),
        ("ride - поездка (a ride - подвезти)", "ride", "поездка (a ride - подвезти)", []),
        ("bank (river) - берег", "bank (river)", "берег", []),
    ],
)
def test_forms_and_sounds_are_left_out_and_named(line, word, translation, named):
    card, quotes = among_words(line)
    assert (card.front, card.back, quotes) == (word, translation, named)


@pytest.mark.parametrize(
    ("aside", "example"),
    [
        ("Never give up! - Никогда не сдавайся!", "Never give up!"),
        ("They never gave up on anything at all. Нет.", "They never gave up on anything at all."),
        ("give up hope — терять надежду", "give up hope"),
    ],
)
def test_an_example_in_brackets(aside, example):
    card, _named = among_words(f"give up - сдаваться ({aside})")
    assert (card.back, card.example) == ("сдаваться", example)


def test_a_table_with_a_header_is_tidied_too():
    reading = read("word;translation\n✅ mouse (mice);мышь\nthrough (сру);через\nlend;одалживать (Lend it! - Одолжи!)")
    assert pairs(reading) == [("mouse", "мышь"), ("through", "через"), ("lend", "одалживать")]
    assert (reading.quotes, reading.collection.items[2].card.example) == ({2: "mice"}, "Lend it!")


def test_a_column_of_sounds_is_offered_without_them():
    reading = read("enough\tинаф\tдостаточно\nknife\tнайф\tнож")
    assert (pairs(reading), reading.is_a_guess) == ([("enough", "достаточно"), ("knife", "нож")], True)


def test_a_sound_is_told_from_a_translation():
    words = ["daughter", "knowledge", "thought", "question", "would", "language", "picture", "get up"]
    sounds = ["дотэ", "нолидж", "сот", "квесчен", "вуд", "лэнгвидж", "пикча", "гет ап"]
    translations = ["дочь", "знание", "мысль", "вопрос", "бы", "язык", "картина", "вставать"]
    assert all(map(is_respelling, sounds, words))
    assert not any(map(is_respelling, translations, words))


@pytest.mark.parametrize(
    ("line", "pair"),
    [
        ("bank (реки) - берег", ("bank", "берег (реки)")),
        ("take (что-то) off — снимать", ("take off", "снимать (что-то)")),
        ("(о хлебе) stale - чёрствый", ("stale", "чёрствый (о хлебе)")),
        ("24/7 - круглосуточно", ("24/7", "круглосуточно")),
        ("50/50 - поровну", ("50/50", "поровну")),
    ],
)
def test_a_word_may_have_a_russian_aside_or_be_a_figure(line, pair):
    card, named = among_words(line)
    assert ((card.front, card.back), named) == (pair, [])
    cells = re.sub(" [-—] ", "\t", line)
    for header in ("", "word\ttranslation\n"):
        assert sides(read(f"{header}{cells}\ncat\tкот"))[0] == (WORDS, *pair)


def test_hyphenated_words_among_others_are_words():
    reading = read("open-minded\nbrave\nwell-known\neasy-going")
    assert ([front for front, _ in pairs(reading)][:2], reading.is_a_guess) == (["open-minded", "brave"], False)


def test_words_with_only_spaces_between_them_are_asked_about():
    reading = read(" ".join(first + second for first in ("un", "re", "de", "in") for second in "abcdefghij"))
    assert (pairs(reading)[:2], reading.is_a_guess) == ([("una", ""), ("unb", "")], True)


def test_a_list_with_many_stray_lines_is_asked_about():
    assert read("cat - кот\n" * 20 + "Nobody knew what this line was.\n" * 6).is_a_guess


@pytest.mark.parametrize("pair", [("remember", "(за)помнить"), ("(an)other", "другой")])
def test_brackets_inside_a_word_stay(pair):
    card, _named = among_words("-".join(pair))
    assert (card.front, card.back) == pair


def test_a_sender_with_a_time_is_no_word():
    reading = read("oar\nAnna Petrova кому Все 17:25\nsail\nmast")
    assert (len(pairs(reading)), reading.skipped) == (3, [(2, Skip.HEADING)])


@pytest.mark.parametrize(
    ("line", "pair"),
    [
        ("wi-fi router — wi-fi маршрутизатор", ("wi-fi router", "wi-fi маршрутизатор")),
        ("can`t stand - не выносить", ("can't stand", "не выносить")),
        ("-**I enjoy** - мне нравится", ("I enjoy", "мне нравится")),
        ("-ness - суффикс", ("-ness", "суффикс")),
        ("thumb drive - USB-флешка", ("thumb drive", "USB-флешка")),
        ("let on [to sb] - проговориться", ("let on (to sb)", "проговориться")),
        ("degree - степень (BA, PhD, etc.)", ("degree", "степень (BA, PhD, etc.)")),
    ],
)
def test_english_beside_a_translation_is_not_cut_off(line, pair):
    card, named = among_words(line)
    assert ((card.front, card.back), named) == (pair, [])


def test_a_paragraph_under_a_word_is_not_its_example():
    card, named = among_words("oar - весло\n" + "The oar broke. " * 40)
    assert (card.example, len(named)) == ("", 1)


def test_a_colon_may_stand_between_a_word_and_its_sentence():
    reading = read("oar : The oar broke.\nsail : We sailed home.\nmast : The mast fell.")
    assert (sides(reading)[1], reading.collection.items[1].card.example) == ((WORDS, "sail", ""), "We sailed home.")


def test_a_translation_that_repeats_its_word_is_none():
    assert sides(read("English,Meaning\noar,весло\nwiseass,Wiseass"))[1] == (WORDS, "wiseass", "")


@pytest.mark.parametrize("forms", ["break / broke / broken", "break, broke, broken"])
def test_a_verb_is_taken_without_its_listed_forms(forms):
    card, named = among_words(f"{forms} - ломать")
    assert (card.front, card.back, len(named)) == ("break", "ломать", 1)


def test_a_transcription_may_have_a_russian_letter():
    reading = read("her\t[hз:]\tеё\nhim\t[him]\tего")
    assert (pairs(reading), reading.is_a_guess) == ([("her", "её"), ("him", "его")], False)


def test_a_heading_with_a_pipe_is_no_row_of_the_table_above():
    table = "| English | Russian |\n|-|-|\n| oar | весло |\n| ox | бык |\n"
    reading = read(f"{table}\n## Day 2 | Boats\n\n{table}")
    assert (len(pairs(reading)), reading.skipped) == (4, [(6, Skip.HEADING)])


def test_a_table_of_words_may_have_index_letters_and_dashes_for_nothing():
    reading = read("word;translation;example\nO\noar;весло;-\nox;—;The ox slept.")
    cards = [(item.card.front, item.card.back, item.card.example) for item in reading.collection.items]
    assert (cards, reading.skipped) == ([("oar", "весло", ""), ("ox", "", "The ox slept.")], [(2, Skip.HEADING)])


@pytest.mark.parametrize(
    "second",
    [" / lay - класть", "  lay - класть", " ≠ lay — класть", " (lay - класть)", " <-> lay = класть", ". lay - класть"],
)
def test_a_second_pair_on_a_line_is_a_word_of_its_own(dictionary, second):
    both = [("lie", "лгать"), ("lay", "класть")]
    assert pairs(read(f"cat - кот\nlie - лгать{second}\nox - бык"))[1:-1] == both
    assert [(each.word, each.translation) for each in read_requests(f"lie - лгать{second}", dictionary)] == both


async def test_a_translation_that_may_hold_another_word_is_named(chat):
    answer = await chat.upload("x.txt", "cat\tкот\nwin\tвыиграть (ant. lose - проиграть)\nox\tбык".encode())
    assert "Check these:\nline 2: win → выиграть (ant. lose - проиграть)" in answer
    answer = await chat.upload("y.txt", "rug-ковёр\nwet-мокрый; dry-сухой\noar-весло".encode())
    assert "Check these:\nline 2: wet → мокрый; dry-сухой" in answer
    assert "may hold another word" in await chat.say("word: tall - высокий (ant. short - низкий)")


@pytest.mark.parametrize("line", ["левый - left / правый - right", "левый - left  правый - right"])
def test_two_pairs_may_begin_in_russian(line):
    assert pairs(read(f"cat - кот\n{line}\nox - бык"))[1:-1] == [("left", "левый"), ("right", "правый")]


def test_a_typed_example_loses_its_label(dictionary):
    (request,) = read_requests("deep - глубокий, напр. The lake is deep.", dictionary)
    assert (request.translation, request.example) == ("глубокий", "The lake is deep.")


@pytest.mark.parametrize(
    ("text", "translation", "named"),
    [
        ("cat - кот\nrug -\nДЗ на пятницу\nox - бык", "", ["ДЗ на пятницу"]),
        ("1. cat - кот\n2. rug -\nДЗ на пятницу\n3. ox - бык", "", ["ДЗ на пятницу"]),
        ("rug -\nДЗ - упр. 5\ncat - кот\nox - бык\ndog - пёс", "", ["ДЗ - упр. 5"]),
        ("cat - кот\nrug -\nковрик\nox - бык", "коврик", []),
        ("cat -\nкотейка\nrug -\nполовичок\nox -\nбычок", "половичок", []),
    ],
)
def test_a_line_below_a_word_is_its_translation_only_with_a_reason(dictionary, text, translation, named):
    reading = with_doubts(read(text), dictionary)
    assert (dict(pairs(reading))["rug"], list(reading.quotes.values())) == (translation, named)


@pytest.mark.parametrize("header", ["", "word\ttranslation\n"])
@pytest.mark.parametrize("cell", ['"1. бежать\n2. управлять"', "1) бежать 2) управлять"])
def test_meanings_lose_their_numbers(header, cell):
    assert pairs(read(f"{header}run\t{cell}\nrug\tковёр"))[0] == ("run", "бежать; управлять")


def test_meanings_may_each_have_a_line():
    assert pairs(read("run\t1. бежать\n2. управлять\nrug\tковёр"))[0] == ("run", "бежать; управлять")
    writer = MarkdownWriter()
    writer.table([["Word", "Translation"], ["shelf", "полка\nуступ"], ["rug", "ковёр"]])
    assert pairs(read(writer.reading().text))[0] == ("shelf", "полка; уступ")


@pytest.mark.parametrize(
    "text",
    [
        "eng;rus;sample_en\nrug;ковёр;The rug is red.\nox;бык;",
        "word;translation;example\nrug;ковёр;e.g. The rug is red.\nox;бык;",
        "rug - ковёр, напр. The rug is red.\nox - бык",
        "rug - ковёр (напр.: The rug is red.)\nox - бык",
        "rug - ковёр\nнапр. The rug is red.\nox - бык",
    ],
)
def test_an_example_is_found_and_loses_its_label(text):
    card = read(text).collection.items[0].card
    assert (card.back, card.example) == ("ковёр", "The rug is red.")


def test_a_detected_language_is_told_by_its_letters():
    rows = ["английский,русский,cat,кот", "Определить язык,русский,rug,ковёр", "русский,английский,бык,ox"]
    assert pairs(read("\n".join(rows))) == [("cat", "кот"), ("rug", "ковёр"), ("ox", "бык")]
