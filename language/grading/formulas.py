"""A formula is right or wrong as a whole: `nlogn` is `O(n log n)`, and `O(n)` is not a part of it."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from itertools import groupby, pairwise

from language.terms import EMPTY_WORDS, JOINERS, NEGATIONS
from study.judgement import Finding
from study.text import word_set, words_of

_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sqrt": math.sqrt,
    "log": math.log10,
    "lg": math.log10,
    "ln": math.log,
    "exp": math.exp,
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
}
_OPERATIONS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_NAMES = "|".join([*_FUNCTIONS, "pi"])
_SIGNS = str.maketrans(
    {"π": " pi ", "√": " sqrt ", "−": "-", "–": "-", "⁄": "/", "÷": "/", **dict.fromkeys("·⋅×", "*")}
)
_MARK_OF_A_FORMULA = re.compile(
    r"[\w)] ?(?:[=^*+<>≤≥]|[!<>=]=) ?[\w(-]|\b[^\W\d]\((?!s\))|\b[^\W\d] ?/ ?\w\b|\b[^\W\d]\d? - \w\d?\b|"
    rf"\b(?:{_NAMES}) ?\(|\b(?:{_NAMES}) (?:\d|\w\b)|\bn?logn\b|\b\d+[xyzn]\b"
)
_QUANTITY = re.compile(r"\d (?:[kcm]?m|k?g|k?J|N|W|mol)(?:/\w+)?(?:\^\(?[23]\)?)?$|\d(?:k?m)/[sh]")
_TOKEN = re.compile(rf"{_NAMES}|\d+(?:\.\d+)?|\S")
_SMALL_WORDS = (EMPTY_WORDS | JOINERS | NEGATIONS | word_set("if up")) - word_set("a i u")
_LONGEST_PRODUCT = 3  # letters, as in `nRT`
_ROUNDING = 0.01  # 3.14 for pi
_LONGEST_FORMULA = 200  # characters

Tokens = list[str]


def formulas_in(text: str) -> list[str]:
    runs = (" ".join(run) for is_notation, run in groupby(text.split(), _is_notation) if is_notation)
    return [run.strip(".,;:?") for run in runs if _is_a_formula(run)]


def is_a_formula(text: str) -> bool:
    return all(map(_is_notation, text.split())) and _is_a_formula(text)


def finding_on_formula(question: str, reference: str, answer: str) -> Finding:
    for text in (answer, *formulas_in(answer)):
        around = set(words_of(" ".join(answer.split()).replace(text, "", 1))) if text != answer else set()
        finding = _compared(question, reference, text)
        if finding is not Finding.UNCLEAR and around <= EMPTY_WORDS.union(words_of(question), ["it's", "time"]):
            return finding
    return Finding.UNCLEAR


def with_formulas_of(reference: str, answer: str) -> str | None:
    """The answer with its formulas written as a reference in prose has them. None if it has another formula."""
    wanted = formulas_in(reference)
    for typed in formulas_in(answer) if wanted else ():
        same = next((each for each in wanted if _compared("", each, typed) is Finding.COMPLETE), None)
        if same is None:
            return None
        answer = answer.replace(typed, same)
    return answer


def _is_notation(chunk: str) -> bool:
    if chunk.lower().strip(".,;:?") in _SMALL_WORDS:
        return False
    words = re.findall(r"[^\W\d_]+", re.sub(_NAMES, " ", _in_plain_signs(chunk).lower()))
    has_a_sign = re.search(r"[=^*+(/²³]", chunk) is not None
    is_short = all(len(word) <= _LONGEST_PRODUCT and not re.search("[а-я']", word) for word in words)
    return is_short and (has_a_sign or len(words) < 2 or all(len(word) == 1 for word in words)) and "'s" not in chunk


def _is_a_formula(text: str) -> bool:
    text = _in_plain_signs(text)
    return len(text) <= _LONGEST_FORMULA and bool(_MARK_OF_A_FORMULA.search(text)) and not _QUANTITY.search(text)


def _in_plain_signs(text: str) -> str:
    text = re.sub(r"[⁰¹²³⁴-⁹⁻ⁿ]+", r"^(\g<0>)", text.replace("**", "^"))
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = re.sub(r" (?:squared|в квадрате)\b", "^2", re.sub(r" (?:cubed|в кубе)\b", "^3", text))
    text = re.sub(r"\b[Оо](?=\()", "O", re.sub(r"(?<=\d) ?[xх] ?(?=10\^)", "*", text))
    return " ".join(re.sub(r"(?<=\d),(?=\d)", ".", text).strip("`$. ").split())


def _compared(question: str, reference: str, answer: str) -> Finding:
    if len(answer) > _LONGEST_FORMULA:
        return Finding.UNCLEAR
    letters = set(re.sub(rf"{_NAMES}|O\(", "", reference))
    needs_case = len({letter.lower() for letter in letters}) < len(letters)  # `R/r`
    wanted, typed = _comparable(question, _tokens(reference, needs_case), _tokens(answer, needs_case))
    if wanted == typed:
        return Finding.COMPLETE
    # Other letters may stand for the same quantities, and `a/bc` may be meant as `a/(bc)`.
    is_notation = all(map(_is_notation, _in_plain_signs(answer).split()))
    if not is_notation or (_variables(wanted) and not set(_variables(typed)) <= set(_variables(wanted))):
        return Finding.UNCLEAR
    try:
        values = _value(wanted), _value(typed)
    except (SyntaxError, ValueError, ArithmeticError):
        return Finding.UNCLEAR
    if math.isclose(*values):
        # Matrices don't commute, and a formula in the question may be there to be simplified.
        is_sure = _summands(wanted) == _summands(typed) and not formulas_in(question)
        return Finding.COMPLETE if is_sure else Finding.UNCLEAR
    is_regrouped = [token for token in wanted if token not in "()"] == [token for token in typed if token not in "()"]
    has_no_signs = "".join(words_of(reference)) == "".join(answer.lower().split())  # `alt f4`
    is_rounded = math.isclose(*values, rel_tol=_ROUNDING) and any("." in token for token in (*wanted, *typed))
    return Finding.UNCLEAR if is_regrouped or has_no_signs or is_rounded else Finding.DIFFERENT


def _tokens(formula: str, needs_case: bool) -> Tokens:
    """With every product and power written out: `mc2` is `m * c ^ 2`."""
    text = _in_plain_signs(formula)
    text = re.sub(r"(?<=[^\W\d_])(?<!pi)(?=\d)", "^", text if needs_case else text.lower())
    found = _TOKEN.findall(re.sub(r"(?<!\b[oO])\( ?(\w|\d+) ?\)", r" \1 ", text))
    tokens = found[:1]
    for before, token in pairwise(found):
        ends_a_factor = before not in _FUNCTIONS and (before[-1].isalnum() or before == ")")
        if ends_a_factor and (token[0].isalnum() or token == "("):
            tokens.append("*")
        tokens.append(token)
    return tokens


def _comparable(question: str, wanted: Tokens, typed: Tokens) -> tuple[Tokens, Tokens]:
    """Less the `O( )` or the `E =` that both have, or that one of them takes for granted."""
    (left, right), (typed_left, typed_right) = _sides(wanted), _sides(typed)
    if left and left == typed_right:
        return right, typed_left
    if left and typed_left and right == typed_right:
        return left, typed_left
    if left == typed_left or (not (left and typed_left) and _is_a_name(left + typed_left, question)):
        return _without_big_o(right), _without_big_o(typed_right)
    return wanted, typed


def _is_a_name(tokens: Tokens, question: str) -> bool:
    """One letter, or initials from the question, which are read as a product: `KE` for kinetic energy."""
    initials = "".join(word[0] for word in words_of(question))
    return len(tokens) == 1 or "".join(tokens).replace("*", "").lower() in initials


def _sides(tokens: Tokens) -> tuple[Tokens, Tokens]:
    if tokens.count("=") != 1:
        return [], tokens
    return tokens[: tokens.index("=")], tokens[tokens.index("=") + 1 :]


def _without_big_o(tokens: Tokens) -> Tokens:
    return tokens[3:-1] if "".join(tokens[:3]).lower() == "o*(" and tokens[-1] == ")" else tokens


def _variables(tokens: Tokens) -> list[str]:
    return [token for token in tokens if len(token) == 1 and token.isalpha()]


def _summands(tokens: Tokens) -> list[list[str]]:
    return sorted(_variables(list(run)) for is_plus, run in groupby(tokens, "+".__eq__) if not is_plus)


def _value(tokens: Tokens) -> float:
    """At one arbitrary point. A function is parsed as a power, which binds as tightly: `log n` as `log ** n`."""
    text = " ".join(f"{token} ^" if token in _FUNCTIONS else token for token in tokens)
    return _evaluated(ast.parse(text.replace("^", "**"), mode="eval").body)


def _evaluated(node: ast.expr) -> float:
    match node:
        case ast.Constant(int(number) | float(number)):
            return float(number)
        case ast.Name("pi"):
            return math.pi
        case ast.Name(letter) if len(letter) == 1:
            return 2 + math.sin(ord(letter))
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluated(operand)
        case ast.BinOp(ast.Name(name), ast.Pow(), argument) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_evaluated(argument))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATIONS:
            return _OPERATIONS[type(sign)](_evaluated(left), _evaluated(right))
    raise ValueError("not arithmetic")
