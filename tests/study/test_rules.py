from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from study.answer_sheet import AnswerSheet
from study.memory import Grade
from study.schedulers import LADDER, ladder, new_word
from study.text import fold

DAY = date(2027, 3, 1)
PAIRS = {"cat": "кот", "dog": "пёс", "give up": "сдаваться", "decade": "10 лет", "give": "давать"}


@given(st.lists(st.tuples(st.integers(-1, 400), st.sampled_from(Grade))))
def test_a_word_stays_on_the_ladder_and_moves_once_a_day(history):
    memory, today = new_word(DAY), DAY
    for gap, grade in history:
        today += timedelta(days=gap)
        before, memory = memory, ladder(memory, grade, today)
        assert LADDER.index(memory.interval) <= LADDER.index(before.interval) + 1
        assert memory.due == memory.reviewed + timedelta(days=memory.interval)
        assert ladder(memory, Grade.GOOD, today) == ladder(memory, Grade.AGAIN, today) == memory


def sheet():
    words = dict(enumerate(PAIRS, 1))
    return AnswerSheet(words, tuple(words), lambda n, text: PAIRS[words[n]] == text, lambda _: False, lambda _: False)


@given(
    st.lists(st.integers(1, len(PAIRS)), min_size=1, unique=True),
    st.sampled_from(["{n}. ", "{n}) ", "{n} - ", "{n}: ", "{word} - ", "{word} = ", "{n}. {word} — "]),
    st.sampled_from(["\n", " ", ", ", "; ", "\r\n\r\n"]),
)
def test_labelled_answers_reach_their_words_in_any_order(numbers, label, separator):
    words = sheet().words
    reply = separator.join(label.format(n=n, word=words[n]) + PAIRS[words[n]] for n in numbers)
    assert sheet().read(reply) == {n: PAIRS[words[n]] for n in numbers}


@given(st.lists(st.sampled_from([*"1259.)-?,; \n", "кот", "пёс", "cat", "give", "up", "не знаю"])).map("".join))
def test_any_reply_is_read_or_refused(reply):
    assert set(sheet().read(reply) or ()) <= set(sheet().words)


def test_folding_keeps_short_i():
    assert fold(" Надё́жный  ЙОД ") == "надежный йод"
