"""A setting with its value, in any wording: `поменяй время на 20:00`, `don't message me for a week`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from language.numbers import in_digits, ordinal_digits
from language.places import read_zone
from language.requests.cues import MORNINGS, MOST_UNEXPLAINED
from language.requests.outcomes import NoRequest, Request, SureRequest, Understanding, UnsureRequest
from language.requests.wording import CHANGING, ENQUIRING, NEGATION, has, unexplained, without
from language.russian import analyse
from language.times import read_days, read_time

_SENDING = (
    r"напомина[йт]\w*|напомни\w*|присыла\w+|пиши\w*|писать|писал|шли|слать|отправля\w+|приход\w+|буди|"
    r"беспоко\w+|трога\w+|доставай|спам\w*|дерга\w+|remind\w*|send\w*|messag\w+|ping\w*|text\w*|notify|writ\w+|"
    r"bother\w*|disturb|spam\w*"
)
_WHAT_IS_SENT = (
    r"квиз\w*|слова|сообщени\w+|заняти\w+|урок\w*|повторени\w+|тест\w*|опрос\w*|quiz\w*|words|reviews?|lessons?"
)
_DAILY = r"кажд\w+|день|ежедневн\w+|утренн\w+|утрам|вечерам|всегда|every|each|day|daily|everyday|always"
_LATE, _EARLY = r"вечер\w*|дня|днем|pm|p m|evenings?|night|afternoon", r"утр[аоу]м?|am|a m|mornings?"
_AT_A_BAD_TIME = r"рано|поздно|ночью|по ночам|спозаранку|early|late|at night"
_CLOCK = (
    r"(?<![\w:.+-])(?<![+-] )(\d{1,2})(?:[:.]| ?-?)([0-5]\d)?(?![\d:])(?! ?(?:мин|min|слов|нов|word|new|дн[еи]|"
    r"day|нед|week))"
)
_PERIOD = r"(?:(\d{1,3}|пару|couple(?: of)?) )?(д(?:ень|ня|ней)|недел\w+|месяц\w*|days?|weeks?|months?)"
_OFF = (
    r"отключ\w+|выключ\w+|выруб\w+|убер\w+|убрать|останов\w+|приостанов\w+|отмен\w+|пауз\w+|хватит|перестань|прекрати|"
    r"стоп|не (?:надо|нужн\w+|хочу)|без|off|stop|disable|mute|pause|snooze|cancel|quit|no more|no"
)
_ON = (
    r"включ\w+|верни\w*|вернуть|возобнов\w+|снова|опять|обратно|back|enable|unmute|resume|restart|again|"
    r"turn (?:\w+ ){0,2}on"
)
_AWAY = (
    r"отпуск\w*|каникул\w+|уезжаю|уеду|перерыв\w*|отдохн\w+|отдых|болею|заболел\w?|отстань|leave me alone|"
    r"vacation|holidays?|"
    r"away|break"
)
_LANGUAGES = {"ru": r"русск\w+|рус|russian", "en": r"английск\w+|англ|english"}
_SPEAKING = r"говори\w*|разговарива\w+|отвеча\w+|пиши\w*|обща\w+|перейд\w+|speak|talk|reply|answer|respond|write|use"
_INTERFACE = r"язык\w*|интерфейс\w*|меню|бота|language|interface|menu"
LEVEL_NAMES = {
    "A1": r"[aа] ?1|beginner|новичок|начинающ\w+|начальный|нулевой",
    "A2": r"[aа] ?2|elementary|pre intermediate",
    "B2": r"[bвб] ?2|upper intermediate|выше среднего",
    "B1": r"[bвб] ?1|intermediate|средний",
    "C1": r"[cсц] ?1|advanced|продвинутый",
    "C2": r"[cсц] ?2|proficiency",
}
_ZONE = r"пояс[аеу]?|таймзон\w+|timezone|time zone|tz"
_LIVING = (
    r"жив[уе]\w*|переехал\w*|нахожусь|прилетел\w?|я (?:\w+ )?(?:в|из)|врем\w+|город|live|living|moved|based|"
    r"i'?m (?:\w+ )?(?:in|from)|am (?:in|from)|time|city"
)
_A_ROUND = r"по|за раз|квиз\w*|раунд\w*|at a time|at once|per|quiz|round"
_A_DAY = r"в день|за день|в сутки|каждый день|ежедневно|an? day|per day|daily|every day|each day"


@dataclass(frozen=True)
class _Setting:
    request: Request
    left: list[str]  # the words that this reading leaves unexplained
    is_plain: bool = True  # the wording asks for the change, and doesn't only suggest it


def read_setting(words: str) -> Understanding:
    """`words` are as `spoken` gives them."""
    words = " ".join(in_digits(_with_clock_times(words).split()))
    readers = (_reminder, _pause, _resume, _language, _level, _zone, _amounts)
    found = sorted((each for reader in readers for each in reader(words)), key=lambda each: len(each.left))
    whole = [each for each in found if not each.left]
    if not whole:
        return NoRequest(tuple(each.request for each in found if len(each.left) <= MOST_UNEXPLAINED + 2))
    plain = [each for each in whole if each.is_plain]
    if len(plain) == 1 and not has(ENQUIRING, words):
        return SureRequest(plain[0].request)
    return UnsureRequest(tuple(dict.fromkeys(each.request for each in whole)))


def _with_clock_times(words: str) -> str:
    def half_past(half: re.Match[str]) -> str:
        hours = ordinal_digits(analyse(half[1]).lemmas)
        return f"{int(min(hours)) - 1 or 12}:30" if hours else half[0]

    words = re.sub(r"\b(\d\d?)(?:\.(?=[0-5]\d\b)| (?=0\d\b(?!:)))", r"\1:", words)  # or 7.30 would be the number 7.3
    return re.sub(r"\bпол(?:овин[еу])? ?(\w+[ое]го)\b", half_past, re.sub(r"\b(?:полдень|noon)\b", "12:00", words))


def _reminder(words: str) -> Iterator[_Setting]:
    is_named = has(rf"{MORNINGS}|{_SENDING}|спрашивай|проверяй", words)
    is_changed = has(CHANGING, words) and has(rf"врем\w+|time|будильник|{_WHAT_IS_SENT}", words)
    rest = re.sub(_CLOCK, " ", words)
    beside = (
        rf"{_WHAT_IS_SENT}|{_DAILY}|{_LATE}|{_EARLY}|врем\w+|час\w*|ч|спрашивай|проверяй|ask|ровно|будильник|рано|"
        rf"поздно|слишком|too|"
        rf"early|late|удобн\w+|заниматься|time|o'clock|study"
    )
    left = unexplained(
        rest, MORNINGS, _SENDING, CHANGING, beside, r"вместо|instead|prefer|(?:по)?раньше|(?:по)?позже|earlier|later"
    )
    times = _times_in(words)
    if len(times) == 2 and has(r"(?:с|from) \d.* (?:на|to) \d\S*", words):
        times = times[1:]
    if is_named or is_changed or has(beside, rest) or not left:
        is_once = has(r"напомни|сейчас|щас", words) and not has(_DAILY, words)
        for at in times:
            yield _Setting(Request("remind", at), left, (is_named or is_changed) and len(times) == 1 and not is_once)
    is_vague = is_named and has(rf"{_LATE}|{_EARLY}|(?:по)?(?:раньше|позже)|earlier|later", words)
    if not times and is_named and has(_AT_A_BAD_TIME, words):
        yield _Setting(Request("remind"), unexplained(" ".join(left), _AT_A_BAD_TIME, NEGATION, _OFF))
    elif not times and (is_vague or (has(CHANGING, words) and has(rf"врем\w+|time|{MORNINGS}", words))):
        yield _Setting(Request("remind"), left)


def _times_in(words: str) -> list[str]:
    part_of_day = "pm" if has(_LATE, words) else ""
    clocks = list(re.finditer(_CLOCK, words))
    times = []
    for clock in clocks:
        after = " ".join(words[clock.end() :].split()[:1])
        suffix = (
            after if after in ("am", "pm", "утра", "вечера", "дня", "ночи") else part_of_day if len(clocks) == 1 else ""
        )
        if at := read_time(f"{clock[1]}:{clock[2] or '00'} {suffix}".strip()):
            times.append(f"{at.hour}:{at.minute:02}")
    return times


def _pause(words: str) -> Iterator[_Setting]:
    period = re.search(rf"\b{_PERIOD}\b", without(words, r"кажд\w+ день|every day"))
    days = period and read_days(f"{period[1] if (period[1] or '').isdigit() else 2 if period[1] else 1} {period[2]}")
    refuses = rf"(?:не|don'?t|do not) (?:\w+ )?(?:{_SENDING})"
    is_off = has(refuses, words) or (has(_OFF, words) and has(f"{MORNINGS}|{_SENDING}", words))
    is_paused = has(r"пауз\w+|приостанов\w+|pause", words) and bool(days)
    if (is_off and not has(_AT_A_BAD_TIME, words)) or has(rf"{_AWAY}|пауз\w+", words) or is_paused:
        beside = (
            rf"{_WHAT_IS_SENT}|{_DAILY}|{_EARLY}|больше|пока|ничего|ближайш\w+|возьм\w+|взять|беру|turn|next|take|"
            rf"going|while|anymore"
        )
        left = unexplained(words, refuses, _PERIOD, _OFF, MORNINGS, _SENDING, _AWAY, CHANGING, beside)
        is_plain = (is_off or is_paused) and not has(r"это|этом|так|такое|that|this|it", words)
        yield _Setting(Request("pausereminders", f"{days} days" if days else ""), left, is_plain)


def _resume(words: str) -> Iterator[_Setting]:
    is_on = has(_ON, words) and has(rf"{MORNINGS}|напоминай|присылай|пиши|reminding|sending|messaging", words)
    unpausing = r"(?:сними|снять|убери|отмени) (?:с )?пауз\w+"
    is_back = r"вернул[ас]\w+|i'?m back|i am back"
    if is_on or has(f"{unpausing}|{is_back}", words):
        left = unexplained(words, unpausing, is_back, _ON, MORNINGS, _SENDING, _WHAT_IS_SENT, _AWAY, "turn|start")
        yield _Setting(Request("resumereminders"), left, is_on or has(unpausing, words))


def _language(words: str) -> Iterator[_Setting]:
    named = [code for code, name in _LANGUAGES.items() if has(name, words)]
    left = unexplained(words, *_LANGUAGES.values(), _SPEAKING, _INTERFACE, CHANGING, "back|обратно|only")
    is_asked = has(f"{_SPEAKING}|{CHANGING}", without(words, "будет")) or has(r"интерфейс\w*|interface", words)
    is_about_self = has(
        r"хочу говорить|говоришь|говорить|do (?:you|u) speak|i (?:\w+ ){0,2}(?:speak|talk|write)", words
    )
    if is_asked or (named and not left and has(r"можно|давай|please|pls|пожалуйста", words)):
        for code in named or (_LANGUAGES if has(_INTERFACE, words) else ()):
            yield _Setting(Request("language", code), left, is_asked and len(named) == 1 and not is_about_self)


def _level(words: str) -> Iterator[_Setting]:
    level = next((level for level, names in LEVEL_NAMES.items() if has(names, words)), None)
    is_named = has(r"уров\w+|level", words)
    left = unexplained(
        words, *LEVEL_NAMES.values(), CHANGING, r"уров\w+|level|английск\w+|english|примерно|около|around"
    )
    if level and (is_named or not left):
        yield _Setting(Request("level", level), left, is_named and not has(r"слова|words|что|what", words))
    elif is_named and has(CHANGING, words):
        yield _Setting(Request("level"), left)


def _zone(words: str) -> Iterator[_Setting]:
    if has(r"сейчас|щас|now", words) and (clock := re.search(r"\d\d?:\d\d", words)):
        yield _Setting(
            Request("timezone", clock[0]), unexplained(words.replace(clock[0], ""), "время|it'?s|time"), False
        )
    if not has(f"{_ZONE}|{_LIVING}", words):
        return
    offset = re.search(r"(?:(?:utc|gmt|мск|msk) ?)?[+-] ?\d{1,2}(?::\d\d)?", words)
    left = unexplained(words.replace(offset[0], "") if offset else words, _ZONE, _LIVING, CHANGING, r"часов\w+|use")
    place = " ".join(left)
    names = [offset[0]] if offset else [place, *sorted(analyse(place).lemmas), re.sub(r"^московск\w+", "москва", place)]
    if zone := next(filter(None, map(read_zone, names)), None):
        yield _Setting(
            Request("timezone", zone),
            left if offset else [],
            has(_ZONE, words) and has(rf"{CHANGING}|мой|меня|my|i'm", words),
        )
    elif has(_ZONE, words):
        yield _Setting(Request("timezone"), left)


def _amounts(words: str) -> Iterator[_Setting]:
    beside = rf"{_A_DAY}|{CHANGING}|заниматься|учиться|учить|давай|буду|study|learn|only"
    if (count := re.search(r"(\d+) (?:нов\w+ |new )?(?:слов\w*|words?)", words)) and has(_A_DAY, words):
        yield _Setting(Request("pace", count[1]), unexplained(words.replace(count[0], ""), beside, _SENDING))
    elif count and has(_A_ROUND, words):
        yield _Setting(
            Request("quizsize", count[1]), unexplained(words.replace(count[0], ""), beside, _SENDING, _A_ROUND)
        )
    length = re.search(r"(\d+) (?:(мин\w*|min\w*)|час\w*|hours?)|полчаса|half an hour", words)
    if length is None:
        return
    minutes = str(int(length[1]) * (1 if length[2] else 60)) if length[1] else "30"
    rest, aim, timer = (
        words.replace(length[0], ""),
        r"цель|норм\w+|goal|target",
        r"засек\w+|таймер\w*|помодоро|timer|pomodoro",
    )
    if has(f"{_A_DAY}|{aim}", words):
        yield _Setting(
            Request("target", minutes), unexplained(rest, beside, aim), has(f"{aim}|{CHANGING}|хочу|want", words)
        )
    elif has(timer, words):
        yield _Setting(Request("startpomodoro", minutes), unexplained(rest, timer, CHANGING, r"запус\w+|включи|start"))
