"""A back that is one amount is compared by value: `4 байта` is `32 бита`, and `3 months` is not `3 years`."""

import math
import re
from dataclasses import dataclass

from language.numbers import is_number, ordinal_digits
from language.terms import Lexicon, Term
from study.judgement import Finding
from study.text import fold, word_set


@dataclass(frozen=True, slots=True)
class _Unit:
    quantity: str
    size: float


# These make a number another one.
BOUNDS = word_set("more less fewer over under least most before after bc bce больше меньше более менее до после нэ")
_DAY, _YEAR = 86400, 31_557_600
_COUNT = _Unit("count", 1)
_PAIR = _Unit("count", 2)
_UNITS = {
    _PAIR: "pair пара",
    _Unit("count", 0.01): "% percent процент",
    _Unit("time", 1): "second sec секунда сек",
    _Unit("time", 60): "minute min минута мин",
    _Unit("time", 3600): "hour hr час",
    _Unit("time", _DAY): "day день сутки",
    _Unit("time", 7 * _DAY): "week неделя",
    _Unit("time", _YEAR / 12): "month месяц мес",
    _Unit("time", _YEAR): "year yr год лет",
    _Unit("length", 0.001): "mm millimeter мм миллиметр",
    _Unit("length", 0.01): "cm centimeter см сантиметр",
    _Unit("length", 1): "m meter м метр",
    _Unit("length", 1000): "km kilometer км километр",
    _Unit("mass", 0.001): "mg milligram мг миллиграмм",
    _Unit("mass", 1): "g gram грамм",
    _Unit("mass", 1000): "kg kilogram кг килограмм",
    _Unit("volume", 0.001): "ml milliliter мл миллилитр",
    _Unit("volume", 1): "l liter л литр",
    _Unit("degrees", 1): "c с celsius degree deg градус",
    _Unit("kelvins", 1): "k к kelvin кельвин",
    _Unit("data", 1): "bit бит бита",
    _Unit("data", 8): "byte байт",
}
_AMOUNT = re.compile(
    r"(?<!\S)(?P<digits>-?\d+(?:\.\d+)?)"
    r"(?: (?:[*xх] ?)?10 \^ (?P<power>-?\d\d?)| e(?P<exponent>\d\d?)| / (?P<divisor>[1-9]\d*)"
    r"| (?P<half>с половиной|and a half))?(?!\S)"
)
_ASKS_FOR_A_UNIT = re.compile(r"(?:how many|(?<!на )(?<!во )сколько) (\w+)")
_PLAIN_SIGNS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻×·", "0123456789-**")
_LONGEST_LABEL = 3  # terms
_CONVERSION_ERROR = 0.02  # a month of 30 days


@dataclass(frozen=True, slots=True)
class _Amount:
    digits: str
    scale: float
    unit: _Unit | None
    label: tuple[Term, ...]  # what follows the number and its unit

    @property
    def value(self) -> float:
        return float(self.digits) * self.scale


def finding_on_amount(question: str, reference: str, answer: str, lexicon: Lexicon) -> Finding | None:
    """None unless both are one amount and their values settle it."""
    wanted = _amount_in(reference, lexicon)
    typed = _amount_in(answer, lexicon) if wanted else None
    if wanted is None or typed is None:
        return None
    known = (*wanted.label, *lexicon.statement(question).terms)
    if (wanted.label or wanted.unit) and not all(any(lexicon.same(a, b) for b in known) for a in typed.label):
        return Finding.UNCLEAR if typed.value != wanted.value and _is_same_value(typed, wanted) else None
    if any(term.text in BOUNDS for term in typed.label) and not wanted.label:
        return Finding.UNCLEAR
    asked = _ASKS_FOR_A_UNIT.search(fold(question))
    unit = wanted.unit or (_unit_named(asked[1], lexicon) if asked else None)
    if unit != typed.unit:
        one, other = unit or _COUNT, typed.unit or _COUNT
        values = wanted.value * one.size, typed.value * other.size
        if one.quantity == other.quantity and math.isclose(*values, rel_tol=_CONVERSION_ERROR):
            return Finding.COMPLETE
        if unit and typed.unit:
            return Finding.WRONG_NUMBER if one.quantity == other.quantity else Finding.UNCLEAR
        if typed.unit == _PAIR:
            return Finding.UNCLEAR
    if _is_same_value(typed, wanted):
        return Finding.COMPLETE
    return Finding.UNCLEAR if _is_close(typed, wanted) else None


def _amount_in(text: str, lexicon: Lexicon) -> _Amount | None:
    statement = lexicon.statement(_in_plain_digits(text))
    written = " ".join(statement.tokens)
    found = _AMOUNT.search(written)
    if found is None or statement.negations or statement.terms[0].text != found["digits"]:
        return None
    after = written[found.end() :].split()
    unit = _unit_named(after[0], lexicon) if after else None
    label = lexicon.statement_of([found["digits"], *after[1 if unit else 0 :]]).terms[1:]
    is_a_date = not unit and any(ordinal_digits(term.roots) for term in label[:1])
    if is_a_date or len(label) > _LONGEST_LABEL or any(is_number(term.text) or term.item for term in label):
        return None
    scale = 10.0 ** int(found["power"] or found["exponent"] or 0) / float(found["divisor"] or 1)
    has_a_half = found["half"] and "." not in found["digits"]
    return _Amount(found["digits"] + (".5" if has_a_half else ""), scale, unit, label)


def _in_plain_digits(text: str) -> str:
    """`10²³` as `10^23`, `m/s²` as `m/s2`, and `250k` as `250000`."""
    text = re.sub(r"[⁰¹²³⁴-⁹⁻]+", r"^\g<0>", text).translate(_PLAIN_SIGNS)
    text = re.sub(r"(?<=[^\W\d])\^(?=[23]\b)", "", text)
    return re.sub(r"(?<![.,\d])(\d+)[kк]\b", r"\g<1>000", text)


def _unit_named(word: str, lexicon: Lexicon) -> _Unit | None:
    term = lexicon.term(word)
    named = (unit for unit, names in _UNITS.items() for name in names.split() if lexicon.same(term, lexicon.term(name)))
    return next(named, None)


def _is_close(typed: _Amount, wanted: _Amount) -> bool:
    """A measure may be rounded, unlike a year or a count."""
    return "." in wanted.digits and "." not in typed.digits and abs(typed.value - wanted.value) <= wanted.scale / 2


def _is_same_value(typed: _Amount, wanted: _Amount) -> bool:
    """Or the same with fewer or more decimals: `9.8` for `9.81`."""
    if math.isclose(typed.value, wanted.value):
        return True
    decimals = min(len(amount.digits.partition(".")[2]) for amount in (typed, wanted))
    rounded = {round(float(amount.digits), decimals) for amount in (typed, wanted)}
    return decimals > 0 and abs(float(wanted.digits)) >= 1 and typed.scale == wanted.scale and len(rounded) == 1
