"""Reading an end date, in both languages."""

import re
from calendar import monthrange
from datetime import date, timedelta

from language.numbers import in_digits
from language.times import read_days
from study.text import fold

_MONTHS = (
    *("jan(uary)?|янв(ар.)?", "feb(ruary)?|фев(р|рал.)?", "mar(ch)?|мар(т.?)?", "apr(il)?|апр(ел.)?"),
    *("may|ма[йяюе]", "june?|июн.?", "july?|июл.?", "aug(ust)?|авг(уст.?)?", "sep(t|tember)?|сен(т|тябр.)?"),
    *("oct(ober)?|окт(ябр.)?", "nov(ember)?|ноя(б|бр.)?", "dec(ember)?|дек(абр.)?"),
)
_DAY, _MONTH = r"(?P<day>\d\d?)(?:st|nd|rd|th|-?(?:го|му|е))?", r"(?P<month>[^\W\d]{3,10})\.?"
_YEAR = r"(?:,? (?P<year>\d{4}))?"
_FORMS = (
    r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)",
    r"(?P<day>\d\d?)[./-](?P<month>\d\d?)(?:[./-](?P<year>\d{4}|\d\d))?",
    rf"{_DAY}(?: of)? ?{_MONTH}{_YEAR}",
    rf"{_MONTH} (?:the )?{_DAY}{_YEAR}",
    rf"{_MONTH}{_YEAR}",
)
_WEEKDAYS = (
    *(
        "mon(day)?|понедельник.?|пн",
        "tue(s|sday)?|вторник.?|вт",
        "wed(nesday)?|сред.|ср",
        "thu(rs?|rsday)?|четверг.?|чт",
    ),
    *("fri(day)?|пятниц.|пт", "sat(urday)?|суббот.|сб", "sun(day)?|воскресень.|вс"),
)
_DAYS_AHEAD = {
    "yesterday|вчера": -1,
    "today|tonight|сегодня": 0,
    "tomorrow|завтра": 1,
    "day after tomorrow|после ?завтра": 2,
    "(?:a )?fortnight": 14,
    "полтора месяца": 45,
    "half a year|пол ?года": 180,
}
# `в 10.05` is rather a time of day.
_LEAD = re.compile(r"^(?:(?:by|until|till|before|on|in|within|for|at|the|к|ко|до|за|через|на|во?(?! \d)) )+")
_THIS = r"(?:this|coming|эт(?:[уо]|о[тйм]|ого|ому|им)|ближайш\w+)"
_NEXT = r"(?:next|следующ\w+)"
_LONGEST_PERIOD = 36_500  # days


def read_deadline(text: str, today: date) -> date | None:
    """With no year, it is the next such day; with no day, the first of the month."""
    typed = re.sub(r"(?<=\d{4}) ?г(?:ода|оду)?$", "", _LEAD.sub("", fold(text).strip(" .!?")))
    if weekday := _weekday(typed, today):
        return weekday
    if end := re.fullmatch(rf"(?:end of(?: the)?|кон(?:ц[ауе]|ец))(?: {_THIS})? ([^\W\d]+(?: \d{{4}})?)", typed):
        month = _calendar_date(end[1], today.replace(day=1))
        return _end_of(end[1], today) or (month and _end_of("month", month))
    current = re.fullmatch(rf"{_THIS} (\w+)", typed)
    if current and (last_day := _end_of(current[1], today)):
        return last_day
    typed = re.sub(rf"^(?:{_THIS}|{_NEXT}) ", "", typed)
    return _days_ahead(typed, today) or _calendar_date(typed, today)


def _weekday(typed: str, today: date) -> date | None:
    match = re.fullmatch(rf"(?:({_THIS}|{_NEXT}) )?([^\W\d]+)", typed)
    for weekday, names in enumerate(_WEEKDAYS):
        if match and re.fullmatch(names, match[2]):
            if typed.startswith("следующ"):  # unlike `next Friday`, it is never of this week
                return today + timedelta(days=7 - today.weekday() + weekday)
            return today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)
    return None


def _end_of(period: str, day: date) -> date | None:
    """The last day of its week, month or year."""
    if re.fullmatch(r"week|недел\w", period):
        return day + timedelta(days=6 - day.weekday())
    if re.fullmatch(r"month|месяц\w?", period):
        return day.replace(day=monthrange(day.year, day.month)[1])
    if re.fullmatch(r"year|год\w?", period):
        return day.replace(month=12, day=31)
    return None


def _days_ahead(typed: str, today: date) -> date | None:
    for names, count in _DAYS_AHEAD.items():
        if re.fullmatch(names, typed):
            return today + timedelta(days=count)
    if typed.isdecimal():  # it could be days, weeks or a day of the month
        return None
    days = read_days(" ".join(in_digits(typed.split())))
    return today + timedelta(days=min(days, _LONGEST_PERIOD)) if days else None


def _calendar_date(typed: str, today: date) -> date | None:
    match = next(filter(None, (re.fullmatch(form, typed) for form in _FORMS)), None)
    if match is None:
        return None
    months = (number for number, names in enumerate(_MONTHS, 1) if re.fullmatch(names, match["month"]))
    month = int(match["month"]) if match["month"].isdecimal() else next(months, 0)
    day = int(match.groupdict().get("day") or 1)
    if year := match["year"]:
        return _existing(int(year) if len(year) == 4 else 2000 + int(year), month, day)
    coming = (_existing(year, month, day) for year in range(today.year, today.year + 5))
    return next((found for found in coming if found and found >= today), None)


def _existing(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
