"""Units of measure, by the names that people type."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from language.numbers import is_number
from language.terms import Lexicon


@dataclass(frozen=True, slots=True)
class Unit:
    quantity: str
    size: float


COUNT = Unit("count", 1)
PAIR = Unit("count", 2)
_DAY, _YEAR = 86400, 31_557_600
_NAMES = {
    PAIR: "pair пара",
    Unit("count", 0.01): "% percent процент проц",
    Unit("count", 0.001): "permille промилле",
    Unit("time", 1): "second sec s секунда сек с",
    Unit("time", 60): "minute min минута мин",
    Unit("time", 3600): "hour hr h час ч",
    Unit("time", _DAY): "day день сутки",
    Unit("time", 7 * _DAY): "week неделя",
    Unit("time", _YEAR / 12): "month месяц мес",
    Unit("time", _YEAR): "year yr yrs год лет г",
    Unit("length", 0.01): "cm centimeter см сантиметр",
    Unit("length", 0.0254): "inch дюйм",
    Unit("length", 0.3048): "ft foot feet фут",
    Unit("length", 1609.344): "mi mile миля",
    Unit("mass", 453.6): "lb lbs pound фунт",
    Unit("mass", 1e6): "t tonne т тонна",
    Unit("voltage", 1): "v volt вольт",
    Unit("degrees", 1): "c с celsius degree deg градус",
    Unit("kelvins", 1): "k к kelvin кельвин",
    Unit("data", 1): "bit бит бита",
    Unit("data", 8): "byte байт",
    Unit("data", 8 * 2**10): "kb kilobyte кб кбайт килобайт",
    Unit("data", 8 * 2**20): "mb megabyte мб мбайт мегабайт",
    Unit("data", 8 * 2**30): "gb gigabyte гб гбайт гигабайт",
}
# These take the prefixes below: each name takes the one in its own place.
_METRIC = {
    "length": "m meter м метр",
    "mass": "g gram г грамм",
    "volume": "l liter л литр",
    "substance": "mol mole моль моль",
    "energy": "j joule дж джоуль",
    "power": "w watt вт ватт",
    "frequency": "hz hertz гц герц",
    "pressure": "pa pascal па паскаль",
}
_PREFIXES = {1e-9: "n nano н нано", 1e-6: "mc micro мк микро", 1e-3: "m milli м милли", 1e3: "k kilo к кило"}
_LARGE_PREFIXES = {1e6: "m mega м мега", 1e9: "g giga г гига"}  # letter case is lost, so `mw` is a milliwatt too
_SELDOM_LARGE = ("length", "mass", "volume", "substance")


def units_named(word: str, lexicon: Lexicon) -> list[Unit]:
    """More than one for a letter such as `г`, which is a gram or a year."""
    named = _units_by_name()
    if len(word) <= 2:
        return named.get(word, [])
    term = lexicon.term(word)
    alike = (name for name in named if name[:2] == word[:2] and lexicon.same(term, lexicon.term(name)))
    return [unit for name in alike for unit in named[name]]


def with_units_of(reference: Sequence[str], answer: Sequence[str], lexicon: Lexicon) -> list[str]:
    """The answer's tokens, with each unit named as the reference names it."""
    names = {unit: reference[at] for at, units in _units_in(reference, lexicon).items() for unit in units}
    tokens = list(answer)
    for at, units in _units_in(answer, lexicon).items():
        tokens[at] = next((names[unit] for unit in units if unit in names), answer[at])
    return tokens


def has_another_unit(reference: Sequence[str], answer: Sequence[str], lexicon: Lexicon) -> bool:
    """Beside one of the reference's own numbers: `5–10 mg a day` for `5–10 g a day`."""
    wanted: defaultdict[str, set[Unit]] = defaultdict(set)
    for at, units in _units_in(reference, lexicon).items():
        wanted[reference[at - 1]].update(units)
    rivals = ((units, wanted[answer[at - 1]]) for at, units in _units_in(answer, lexicon).items())
    return any(
        others.isdisjoint(units) and any(one.quantity == other.quantity for one, other in product(units, others))
        for units, others in rivals
    )


def _units_in(tokens: Sequence[str], lexicon: Lexicon) -> dict[int, list[Unit]]:
    """What each word after a number may be, by its place."""
    return {at: units_named(tokens[at], lexicon) for at in range(1, len(tokens)) if is_number(tokens[at - 1])}


@cache
def _units_by_name() -> dict[str, list[Unit]]:
    listed = [(unit, name) for unit, names in _NAMES.items() for name in names.split()]
    for quantity, names in _METRIC.items():
        listed += [(Unit(quantity, 1), name) for name in names.split()]
        for size, prefixes in (_PREFIXES if quantity in _SELDOM_LARGE else _PREFIXES | _LARGE_PREFIXES).items():
            prefixed = zip(prefixes.split(), names.split(), strict=True)
            listed += [(Unit(quantity, size), prefix + name) for prefix, name in prefixed]
    named: dict[str, list[Unit]] = {}
    for unit, name in listed:
        named.setdefault(name, []).append(unit)
    return named
