"""An answer with its short forms and other names written as the card has them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

from language.grading.abbreviations import is_blend
from language.grading.spelling import AS_LATIN, is_misspelt
from language.grading.units import with_units_of
from language.numbers import in_digits, is_a_month
from language.terms import Lexicon, Statement, stems_of, tokens_in
from study.text import fold, has_cyrillic, words_of

_CHAT = {"w": "with", "n": "and", "thru": "through", "ppl": "people", "чтоб": "чтобы", "колво": "количество"}
_CHAT |= dict.fromkeys(("cuz", "coz", "bcs"), "because")
_ASKS_TO_SPELL_OUT = re.compile(r"stands? for|расшифр")
_LONGEST_SPELT_OUT = 30  # words of a reference
_LONGEST_EQUIVALENT = 5  # tokens
_OPENING = 3  # letters

Stems = tuple[str, ...]


def spelt_out(question: str, reference: str, answer: str, lexicon: Lexicon) -> Statement:
    if _ASKS_TO_SPELL_OUT.search(fold(question)):
        return lexicon.statement(answer)
    if len(words_of(reference)) < _LONGEST_SPELT_OUT:
        answer = _with_words_in_full(_with_names_in_full(answer, reference), reference, lexicon)
    if "×" in reference:
        answer = re.sub(r"\*|\b(?:times|multiplied by|умножить на)\b", " × ", answer)
    wanted = tokens_in(reference)
    answer = _with_signs_read(answer, set(wanted))
    tokens = _with_its_end(_with_equivalents(tokens_in(answer), wanted, tokens_in(question)), wanted)
    tokens = with_units_of(wanted, tokens, lexicon)
    return lexicon.statement_of([token if token in wanted else _CHAT.get(token, token) for token in tokens])


def words_of_listed_names(tokens: Sequence[str]) -> set[str]:
    """`carbon` and `dioxide`, neither of which names the thing by itself."""
    return {word for span, _ in _spans(list(tokens)) if len(span) > 1 for word in span}


def _with_signs_read(answer: str, wanted: set[str]) -> str:
    """Only the card tells whether `+` is `and`, `-` is `minus`, `5.06` a date, and `bc` is `because`."""
    if wanted.isdisjoint({"+", "plus", "плюс"}):
        answer = answer.replace("+", ",")
    if not wanted.isdisjoint({"exceed", "exceeds", "превышает", "превышают"}):
        answer = answer.replace(">", " превышает " if has_cyrillic(answer) else " exceeds ")
    if any(map(is_a_month, wanted)):
        answer = re.sub(r"(?<![\d.])(\d\d?)[./](\d\d)\b(?![./]\d)", r"\1 \2", answer)
    if not wanted.isdisjoint({"minus", "минус"}):
        answer = re.sub(r"(?<=\w) ?- ?(?=[^\W\d])", " minus ", answer)
    return answer if "bc" in wanted else re.sub(r"(?i)(?<!\d )\bbc\b", "because", answer)


def _with_names_in_full(answer: str, reference: str) -> str:
    """`F. Bacon`, `henry viii`, and `н2о` typed without leaving the Russian keyboard."""
    written = re.findall(r"\w+", unicodedata.normalize("NFKC", reference))
    symbols = {word.lower(): word for word in written if word.isupper() and word.isascii()}

    def in_full(initial: re.Match[str]) -> str:
        names = (word for word in reference.split()[:-1] if word.istitle() and word.startswith(initial[1].title()))
        return next(names, initial[1]) + " "

    answer = re.sub(r"\b([^\W\d]{2}(?=\.)|[^\W\d])(?:\. ?| )(?=\w)", in_full, answer) if reference.istitle() else answer
    answer = re.sub(r"(?i)\b[сно]+\d[сно\d]*\b", lambda formula: formula[0].lower().translate(AS_LATIN), answer)
    answer = re.sub(r"\b[ivx]{2,}\b", lambda numeral: numeral[0].upper(), answer)
    return re.sub(r"\w+", lambda word: symbols.get(word[0].lower().translate(AS_LATIN), word[0]), answer)


def _with_words_in_full(answer: str, reference: str, lexicon: Lexicon) -> str:
    """`UAE`, `госдума`, `ф-ция`, `flashlamp` and `honey comb`."""
    words = words_of(reference)
    spans = [words[at : at + length] for length in (4, 3, 2) for at in range(len(words) - length + 1)]
    apart = {first + second: f"{first} {second}" for first, second in pairwise(words) if second.isalpha()}
    numbers = [word for word in words if in_digits([word]) != [word]]  # they become digits, and so hide a slip

    def unblended(token: re.Match[str]) -> str:
        short = fold(token[0])
        if short in words:
            return token[0]
        if short in apart:
            return apart[short]
        if number := next((word for word in numbers if is_misspelt(short, word, lexicon)), None):
            return number
        if lexicon.is_a_word(short) and len(short) > 3 and not has_cyrillic(short):
            return token[0]
        return next((" ".join(span) for span in spans if is_blend(short, span)), token[0])

    def uncontracted(contraction: re.Match[str]) -> str:
        start, end = map(fold, contraction.groups())
        full = (word for word in words if word.startswith(start) and end[:-1] in word[len(start) + 1 :])
        return next(full, start + end if start + end in _CHAT else contraction[0])

    singulars = {word.removesuffix("s") for word in words}
    for first, second in set(pairwise(words_of(answer))):
        if (first + second).removesuffix("s") in singulars and len(second) > 2:
            answer = re.sub(rf"(?i)\b{first}[ -]{second}\b", first + second, answer)
    answer = re.sub(r"(?i)\b([а-я]{1,4})-([а-я]{2,4})\b", uncontracted, answer)
    return re.sub(r"\b[^\W\d]{2,}\b", unblended, answer)


def _with_equivalents(typed: list[str], wanted: list[str], asked: list[str]) -> list[str]:
    """What the question itself says is no answer to it: `water` is not `H2O` for "Formula of water?"."""
    if len(wanted) == 1 and len(wanted[0]) == 1:  # `K` is asked for as a symbol
        return typed
    in_the_card = {line: span for span, lines in _spans(wanted) for line in lines}
    in_the_question = {_stems(span) for span, _ in _spans(asked)}
    tokens = []
    for span, lines in _spans(typed):
        cards = next((in_the_card[line] for line in lines if line in in_the_card), span)
        is_given_away = _stems(span) in in_the_question and _stems(cards) not in in_the_question
        tokens += span if is_given_away else cards
    return tokens


def _with_its_end(typed: list[str], wanted: list[str]) -> list[str]:
    """`pacific oc`, sent before its last word was finished."""
    for before, word in pairwise(wanted) if len(typed) > 1 and typed[-1].isalpha() else ():
        if typed[-2] == before and word.isalpha() and word.startswith(typed[-1]) and len(typed[-1]) in (2, 3):
            return [*typed[:-1], word]
    return typed


def _spans(tokens: list[str]) -> Iterator[tuple[list[str], tuple[int, ...]]]:
    """The tokens cut into the longest listed phrases, each with its lines in the list. Other tokens come singly."""
    stems, start = _stems(tokens), 0
    while start < len(tokens):
        listed = _equivalents(tokens[start][:_OPENING])
        ends = range(min(len(tokens), start + _LONGEST_EQUIVALENT), start, -1)
        end = next((end for end in ends if stems[start:end] in listed), start + 1)
        yield tokens[start:end], listed.get(stems[start:end], ())
        start = end


def _stems(tokens: Sequence[str]) -> Stems:
    return tuple(stem if len(token) > 3 else token for token, stem in zip(tokens, stems_of(tokens), strict=True))


@lru_cache(maxsize=1024)
def _equivalents(opening: str) -> dict[Stems, tuple[int, ...]]:
    """Those that open so, each with its lines. To read them all would take seconds."""
    listed: dict[Stems, tuple[int, ...]] = {}
    for phrase, number in _phrases_by_opening().get(opening, ()):
        stems = _stems(tokens_in(phrase))
        listed[stems] = (*listed.get(stems, ()), number)
    return listed


@cache
def _phrases_by_opening() -> dict[str, list[tuple[str, int]]]:
    phrases = defaultdict(list)
    lines = (files("language.grading") / "equivalents.txt").read_text(encoding="utf-8").splitlines()
    for number, line in enumerate(lines):
        for phrase in line.split(" = ") if line and not line.startswith("#") else ():
            phrases[phrase.split()[0][:_OPENING]].append((phrase, number))
    return phrases
