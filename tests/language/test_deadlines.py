from datetime import date

import pytest

from language.deadlines import read_deadline

MONDAY = date(2027, 3, 1)
WORDINGS = {
    "2027-02-28": ["yesterday", "вчера"],
    "2027-03-01": ["today", "сегодня"],
    "2027-03-02": ["tomorrow", "до завтра", "во вторник"],
    "2027-03-03": ["послезавтра", "к послезавтра", "the day after tomorrow", "в среду"],
    "2027-03-05": ["by Friday", "next friday", "this Friday", "к пятнице", "в пятницу", "в эту пятницу", "в пт"],
    "2027-03-07": ["this week", "by the end of the week", "на этой неделе", "до конца недели"],
    "2027-03-08": ["on Monday", "next week", "через неделю", "на следующей неделе"],
    "2027-03-12": ["в следующую пятницу"],
    "2027-03-31": ["end of March", "next month", "в этом месяце", "до конца этого месяца"],
    "2027-05-30": ["in 3 months", "in three months", "за три месяца", "через 90 дней"],
    "2027-05-31": ["by the end of May", "до конца мая", "в конце мая"],
    "2027-06-01": ["by 1 June", "June 1st", "by 01.06.2027", "1.6.27", "к 1 июня", "by june", "в июне"],
    "2027-08-28": ["за полгода"],
    "2027-12-31": ["this year", "до конца года"],
    "2028-02-01": ["до 1 февраля"],
    "2028-02-29": ["29 Feb"],
    "2028-05-05": ["до 5 мая 2028 года", "5 мая 2028 г."],
}


@pytest.mark.parametrize(("text", "day"), [(text, day) for day, texts in WORDINGS.items() for text in texts])
def test_a_deadline_is_read_in_either_language(text, day):
    assert read_deadline(text, MONDAY) == date.fromisoformat(day)


@pytest.mark.parametrize("text", ["31 June", "13.13.2027", "soon", "", "5", "in 0 days", "в 10.05", "в школе"])
def test_what_names_no_day_is_none(text):
    assert read_deadline(text, MONDAY) is None
