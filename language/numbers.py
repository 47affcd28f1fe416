"""Numbers written in words, in English or Russian, as digits."""

from collections.abc import Iterable, Sequence

from language.russian import analyse
from study.text import has_cyrillic

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать четырнадцать "
    "пятнадцать шестнадцать семнадцать восемнадцать девятнадцать",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто",
)
_HUNDREDS = "сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот"
_VALUES = (
    {word: value for words in _SMALL for value, word in enumerate(words.split())}
    | {word: value * 10 for words in _TENS for value, word in enumerate(words.split(), 2)}
    | {word: value * 100 for value, word in enumerate(_HUNDREDS.split(), 1)}
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    "первый второй третий четвертый пятый шестой седьмой восьмой девятый десятый одиннадцатый двенадцатый "
    "тринадцатый четырнадцатый пятнадцатый шестнадцатый семнадцатый восемнадцатый девятнадцатый двадцатый",
)
_MONTHS = (
    "january february march april may june july august september october november december",
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
)
_TIMES = ("once twice thrice", "однажды дважды трижды", "single", "единственный")
_ORDINAL_TENS = (
    "thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth",
    "тридцатый сороковой пятидесятый шестидесятый семидесятый восьмидесятый девяностый сотый",
)
_RANKS = {word: n for words in _ORDINALS for n, word in enumerate(words.split(), 1)}
_RANKS |= {word: n * 10 for words in _ORDINAL_TENS for n, word in enumerate(words.split(), 3)}
_RANKS |= {"thousandth": 1000, "тысячный": 1000}
_PLACES = _RANKS | {word: n for words in (*_MONTHS, *_TIMES) for n, word in enumerate(words.split(), 1)}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SCALES |= {
    "trillion": 10**12,
    "триллион": 10**12,
    "трлн": 10**12,
    "mln": 10**6,
    "bn": 10**9,
    "dozen": 12,
    "дюжина": 12,
}
_SCALES |= {"тысяча": 10**3, "тыс": 10**3, "миллион": 10**6, "млн": 10**6, "миллиард": 10**9, "млрд": 10**9}


def is_number(token: str) -> bool:
    return token.lstrip("-").replace(".", "", 1).isdecimal()


def ordinal_digits(forms: Iterable[str]) -> set[str]:
    """`9` for `ninth` or `September`. These stay words besides, since `second` and `first` are often no numbers."""
    return {str(_PLACES[form]) for form in forms if form in _PLACES}


def is_a_month(token: str) -> bool:
    forms = analyse(token).lemmas if has_cyrillic(token) else {token}
    return any(not forms.isdisjoint(months.split()) for months in _MONTHS)


def rank_of(token: str) -> int:
    """5 for `fifth`, `fifths` or `пятая`, and 0 for any other kind of word."""
    forms = analyse(token).lemmas if has_cyrillic(token) else {token.removesuffix("s")}
    return max((_RANKS.get(form, 0) for form in forms), default=0)


def in_digits(tokens: Sequence[str]) -> list[str]:
    """`forty six` becomes `46`, `1.5 million` becomes `1500000`, and `nineteen forty five` a year."""
    result: list[str] = []
    run: list[str] = []
    for token in (*tokens, ""):
        word = _number_word(token)
        if run and token == "and" and run[-1] in _SCALES:
            continue
        if run and not word and _is_ended_by(run, token):
            result.append(f"{_value(run) + rank_of(token):.12g}")
            run = []
            continue
        if run and not (word and _continues(run, word)):
            result.append(f"{_value(run):.12g}")
            run = []
        if word or (is_number(token) and len(token) < 13):
            run.append(word or token)
        elif token:
            result.append(token)
    return result


def _number_word(token: str) -> str:
    forms = [token, *sorted(analyse(token).lemmas)] if has_cyrillic(token) else [token]
    return next((form for form in forms if form in _VALUES or form in _SCALES), "")


def _continues(run: list[str], word: str) -> bool:
    last = run[-1]
    if word in _SCALES or last in _SCALES:
        return True
    if last not in _VALUES:
        return False
    if _VALUES[last] >= 100:
        return _VALUES[word] < 100
    fills_units = _VALUES[last] >= 20 and _VALUES[word] < 10
    return fills_units or (len(run) == 1 and _is_year([last, word]))


def _is_ended_by(run: list[str], token: str) -> bool:
    """`seventy fifth`, but `thirty seconds` is no ordinal."""
    last = _VALUES.get(run[-1]) or _SCALES.get(run[-1], 0)
    room = 100 if last >= 100 else 10 if last >= 20 else 0
    return room > 0 and 0 < rank_of(token) < room and not (token.isascii() and token.endswith(("s", "second")))


def _is_year(run: list[str]) -> bool:
    century, rest = (_VALUES.get(word, 0) for word in (*run, "")[:2])
    return run[0].isascii() and 10 <= century <= 20 and rest >= 10


def _value(run: list[str]) -> float:
    if _is_year(run):
        return _VALUES[run[0]] * 100 + _value(run[1:])
    total = current = 0.0
    for word in run:
        if word == "hundred":
            current = (current or 1) * 100
        elif word in _SCALES:
            total, current = total + (current or 1) * _SCALES[word], 0
        else:
            current += _VALUES[word] if word in _VALUES else float(word)
    return total + current
