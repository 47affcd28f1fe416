"""A back that is one amount is compared by value: `4 байта` is `32 бита`, and `3 months` is not `3 years`."""

import math
import re
from dataclasses import dataclass
from itertools import product

from language.grading.units import COUNT, PAIR, Unit, units_named
from language.numbers import is_number, ordinal_digits, rank_of
from language.terms import Lexicon, Term, tokens_in
from study.judgement import Finding
from study.text import fold, word_set, words_of

# These make a number another one.
BOUNDS = word_set("more less fewer over under least most before after bc bce больше меньше более менее до после нэ")
_AMOUNT = re.compile(
    r"(?<!\S)(?P<digits>-?\d+(?:\.\d+)?)"
    r"(?: (?:[*xх] ?)?10 \^ (?P<power>-?\d\d?)| e(?P<exponent>\d\d?)| / (?P<divisor>[1-9]\d*)"
    r"| (?P<half>с половиной|and a half))?(?!\S)"
)
_ASKS_FOR_A_UNIT = re.compile(r"(?:how many|(?<!на )(?<!во )сколько) (\w+)")
_PLAIN_SIGNS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻×·", "0123456789-**")
_LONGEST_LABEL = 3  # terms
_CONVERSION_ERROR = 0.025  # a month of 30 days, or a kilobyte of 1,000 bytes
_ROUGHLY = word_set("about around approx approximately roughly nearly almost около примерно приблизительно почти")
_ROUGH_ERROR = 0.05
_ROUNDING_ERROR = 0.01
_LATEST_YEAR = 2100
_WORDINGS = [
    (re.compile(pattern), digits)
    for pattern, digits in (
        (r"^(?:(?:at|about|the|of|in|в) )*(?:age|every|ad|year|каждые|возрасте) (?:of )?(?=\d)", ""),
        (r"\b(\d+) (?:in|out of|из) (\d+)$", r"\1 / \2"),
        (r"^half a 12\b|^полдюжины\b", "6"),
        (r"^(?:half(?: an?)?|половина|пол)\b|^пол(?=года|часа|минуты|секунды|метра|литра|суток)", "0.5 "),
        (r"^полтор[аы]\b", "1.5"),
        (r"^(?:a |1 )?(?:quarter|четверть)\b", "1 / 4"),
        (r"^(?:1 )?треть\b", "1 / 3"),
        (r"^(\d) (?:quarters|четверти)\b", r"\1 / 4"),
        (r"^(\d+) (?:point|точка|запятая) (\d+)\b", r"\1.\2"),
        (r"^(?:a pair|пара|вдвое|twice|double)$", "2"),
        (r"^(?:втрое|triple)$", "3"),
        (r"^вчетверо$", "4"),
        (r"^единиц[аеу]$", "1"),
        (r"^десяток$", "10"),
    )
]
_FRACTION = re.compile(r"^(?:(\d+) (?:и|целых|целая) )?(\d+|a) ([^\W\d]+)(?: of an?| часть)?")
_COMPOUND_NUMERALS = ("одно", "двух?", "трех", "четырех", "пяти", "шести", "семи", "восьми", "девяти", "десяти")


@dataclass(frozen=True, slots=True)
class _Amount:
    digits: str
    scale: float
    units: list[Unit]  # that its unit may be
    label: tuple[Term, ...]  # what follows the number and its unit

    @property
    def value(self) -> float:
        return float(self.digits) * self.scale


def finding_on_amount(question: str, reference: str, answer: str, lexicon: Lexicon) -> Finding | None:
    """None unless both are one amount and their values settle it."""
    wanted = _amount_in(reference, lexicon)
    typed = _amount_in(_count_in(answer, question), lexicon) if wanted else None
    if wanted is None or typed is None:
        return None
    known = (*wanted.label, *lexicon.statement(question).terms)
    if (wanted.label or wanted.units) and not all(lexicon.is_among(a, known) for a in typed.label):
        return Finding.UNCLEAR if typed.value != wanted.value and _is_same_value(typed, wanted) else None
    if any(term.text in BOUNDS for term in typed.label) and not wanted.label:
        return Finding.UNCLEAR
    asked = _ASKS_FOR_A_UNIT.search(fold(question))
    units = wanted.units or (units_named(asked[1], lexicon) if asked else [])
    if set(units).isdisjoint(typed.units) and (finding := _finding_across_units(wanted.value, units, typed)):
        return finding
    if _is_same_value(typed, wanted):
        return Finding.COMPLETE
    is_rough = not _ROUGHLY.isdisjoint(words_of(f"{question} {reference} {answer}"))
    is_near = is_rough and math.isclose(typed.value, wanted.value, rel_tol=_ROUGH_ERROR)
    if is_near or _is_close(typed, wanted):
        return Finding.UNCLEAR
    is_in_words = typed.digits not in tokens_in(answer) or (typed.scale != 1 and "/" not in answer)
    return Finding.WRONG_NUMBER if is_in_words and not typed.label else None  # `half a dozen` has the 12 in it


def _finding_across_units(value: float, units: list[Unit], typed: _Amount) -> Finding | None:
    if not units and not typed.units:
        return None
    pairs = product(units or [COUNT], typed.units or [COUNT])
    values = [(value * one.size, typed.value * other.size) for one, other in pairs if one.quantity == other.quantity]
    if any(math.isclose(*pair, rel_tol=_CONVERSION_ERROR) for pair in values):
        return Finding.COMPLETE
    if units and typed.units:
        return Finding.WRONG_NUMBER if values else Finding.UNCLEAR
    return Finding.UNCLEAR if PAIR in typed.units else None


def _amount_in(text: str, lexicon: Lexicon) -> _Amount | None:
    written = " ".join(tokens_in(_in_plain_digits(text)))
    written = _FRACTION.sub(_as_a_fraction, written)
    for wording, digits in _WORDINGS:
        written = wording.sub(digits, written)
    statement = lexicon.statement_of(written.split())
    written = " ".join(statement.tokens)
    found = _AMOUNT.search(written)
    if found is None or statement.negations or statement.terms[0].text != found["digits"]:
        return None
    after = written[found.end() :].split()
    units = units_named(after[0], lexicon) if after else []
    label = lexicon.statement_of([found["digits"], *after[1 if units else 0 :]]).terms[1:]
    is_a_date = not units and any(ordinal_digits(term.roots) for term in label[:1])
    if is_a_date or len(label) > _LONGEST_LABEL or any(is_number(term.text) or term.item for term in label):
        return None
    scale = 10.0 ** int(found["power"] or found["exponent"] or 0) / float(found["divisor"] or 1)
    has_a_half = found["half"] and "." not in found["digits"]
    return _Amount(found["digits"] + (".5" if has_a_half else ""), scale, units, label)


def _as_a_fraction(words: re.Match[str]) -> str:
    """`2 thirds`, or `4 и 2 десятых`."""
    parts, denominator = int(words[2].replace("a", "1")), rank_of(words[3])
    if denominator < 3:
        return words[0]
    return f"{int(words[1]) + parts / denominator:g}" if words[1] else f"{parts} / {denominator}"


def _count_in(answer: str, question: str) -> str:
    """`трёхкамерное` for "Сколько камер…?", or `двукратный` and `x2` for how many times."""
    if re.search(r"\b(?:times|how much|раз)\b", fold(question)):
        answer = re.sub(r"(?i)^[xх] ?(\d+)$|^(\d+)[ -]?(?:[xх]|fold)$", r"\1\2", answer)
    for count, numeral in enumerate(_COMPOUND_NUMERALS, 1):
        compound = re.fullmatch(rf"{numeral}([а-я]{{4}})[а-я]+", fold(answer))
        if compound and (compound[1] == "крат" or compound[1] in fold(question)):
            return str(count)
    return answer


def _in_plain_digits(text: str) -> str:
    """`10²³` as `10^23`, `m/s²` as `m/s2`, and `250k` as `250000`."""
    text = re.sub(r"[⁰¹²³⁴-⁹⁻]+", r"^\g<0>", text).translate(_PLAIN_SIGNS)
    text = re.sub(r"(?<=[^\W\d])\^(?=[23]\b)", "", text)
    return re.sub(r"(?<![.,\d])(\d+)[kк]\b", r"\g<1>000", text)


def _is_close(typed: _Amount, wanted: _Amount) -> bool:
    """A measure may be rounded, unlike a year or a count."""
    if "." in wanted.digits and "." not in typed.digits:
        return abs(typed.value - wanted.value) <= wanted.scale / 2
    is_a_measure = wanted.value > _LATEST_YEAR or "." in typed.digits
    return is_a_measure and math.isclose(typed.value, wanted.value, rel_tol=_ROUNDING_ERROR)


def _is_same_value(typed: _Amount, wanted: _Amount) -> bool:
    """Or the same with fewer or more decimals: `9.8` for `9.81`."""
    if math.isclose(typed.value, wanted.value):
        return True
    decimals = min(len(amount.digits.partition(".")[2]) for amount in (typed, wanted))
    rounded = {round(float(amount.digits), decimals) for amount in (typed, wanted)}
    return decimals > 0 and abs(float(wanted.digits)) >= 1 and typed.scale == wanted.scale and len(rounded) == 1
