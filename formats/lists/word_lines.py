"""One line of a word list: its words, their translations and examples, and what else stands in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from formats.lists.cells import (
    CYRILLIC,
    FIGURE,
    LATIN,
    ROW_NUMBER,
    cleaned,
    has_both_scripts,
    is_english,
    is_example_of,
    is_grammar_label,
    is_russian,
    is_sentence,
    is_term,
    is_transcription,
    unguarded,
    unnumbered,
    without_transcriptions,
)
from formats.lists.headwords import (
    unquoted,
    unwrapped,
    without_forms,
    without_marker,
    without_qualifier,
    without_russian_aside,
)
from formats.lists.respelling import is_respelling
from language.english import uses
from language.further_pairs import split_pairs
from language.word_requests import without_example_label
from study.text import has_latin

LONGEST_LINE = 5000
LONGEST_MEANING = 4  # words
_DEFINING = re.compile(r"(?i)^это |[a-z]|:$")
_TECHNICAL = re.compile(r"[a-z][A-Z]|[A-Z]{2}|\d|\w\.\w|\(\)| -\w")
_WORD = re.compile(f"[{LATIN}{CYRILLIC}\u0301]+")
_BRACKETS = re.compile(r"\([^()]*\)")
_SEPARATOR = re.compile(r" ?(?:[-=]>|→|[–—]+|=+|:+(?!\d)|\|) ?| -+ ?|-+ |^-(?=\(|$)")
_BETWEEN_PAIRS = re.compile(r" (?:<[-=]?>|!=|[≠↔/]) ")
_SPACED_DASH = re.compile(r" [-–—=]+ ")
_LEADING_DASH = re.compile(r"^[-–—] ")
_FULL_STOP = re.compile(rf"(?<=[{CYRILLIC}]{{4}})\.$")  # an abbreviation is shorter
_BRACKETED_EXAMPLE = re.compile(rf"(.+)\(([^(){CYRILLIC}]++)([^()]*+)\)\.?")
_NAME_BEFORE_RUSSIAN = re.compile(rf"([{LATIN}\d]+(?:-[{LATIN}]+)?)[ -][{CYRILLIC}]")
_ONLY_HTML = re.compile(r"(?:</?\w[^<>]*>|&#?\w+;)+")
_ASIDE = "\ue000"  # masks what is in brackets


@dataclass(slots=True)
class Pair:
    word: str
    translation: str = ""
    example: str = ""

    @property
    def is_vocabulary(self) -> bool:
        """Unlike a name from a program, or a subject's term with its definition."""
        first_meaning = re.split("[,;/]", _BRACKETS.sub("", self.translation))[0]
        is_a_translation = len(first_meaning.split()) <= LONGEST_MEANING and not _DEFINING.search(first_meaning)
        return is_a_translation and not _TECHNICAL.search(self.word)


@dataclass(slots=True)
class WordLine:
    parts: list[str]  # each in one language
    pairs: list[Pair] = field(default_factory=list)
    transcriptions: int = 0
    example_translations: int = 0
    extras: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)  # a word's forms, or what may be its sound
    has_more_russian: bool = False  # in cells after the translation


def read_line(cells: Sequence[str], joins_russian: bool = True) -> WordLine:
    """`joins_russian`: further Russian cells are more of the translation."""
    line = WordLine([])
    if sum(map(len, cells)) > LONGEST_LINE:
        return line
    filled = [unguarded(cell) for cell in cells if cell]
    if len(filled) > 1 and ROW_NUMBER.fullmatch(filled[0]) and (len(filled) > 2 or has_both_scripts(filled[1])):
        del filled[0]
    if len(filled) == 2 and any(map(_ONLY_HTML.fullmatch, filled)):  # a card about it
        return WordLine(filled)
    qualifier = ""
    for at, cell in enumerate(filled):
        text = without_example_label(
            _LEADING_DASH.sub("", cleaned(cell)) if at else unquoted(without_marker(cleaned(without_marker(cell))))
        )
        if text and (at or len(filled) == 1) and _is_a_label(text, line.parts):
            line.transcriptions += 1
            continue
        text, count = without_transcriptions(text)
        text, forms = without_forms(text)
        text, in_russian = without_russian_aside(text, at == 0 and any(map(is_russian, filled[1:2])))
        if at == 0:
            text, qualifier = without_qualifier(
                text, any(is_russian(each) and not has_latin(each) for each in filled[1:2])
            )
        line.transcriptions += count + in_russian
        line.asides += forms
        line.parts += map(unwrapped, filter(None, _parts_of(text, is_first=not line.parts)))
    if len(line.parts) > 2 and ROW_NUMBER.fullmatch(line.parts[0]) and is_term(line.parts[1]):
        del line.parts[0]
    _pair_up(line, joins_russian, is_one_cell=len(filled) == 1)
    if len(line.pairs) > 1 and len(filled) == 2 and is_term(cleaned(filled[0])):
        # A cell of its own explains the word, whatever other words it names.
        line.pairs, line.extras = [Pair(line.pairs[0].word, cleaned(filled[1]))], []
    for pair in line.pairs:
        trim_translation(pair, line)
    if len(filled) == 1:
        line.pairs = [each for pair in line.pairs for each in _with_further_pairs(pair)]
    if line.pairs:
        line.pairs[0].translation += qualifier
    return line


def _with_further_pairs(pair: Pair) -> list[Pair]:
    """The example goes to the first word that it uses."""
    pairs = [Pair(word, translation) for word, translation in split_pairs(pair.word, pair.translation)]
    if len(pairs) == 1:
        return [pair]
    next((each for each in pairs if uses(pair.example, each.word)), pairs[0]).example = pair.example
    return pairs


def trim_translation(pair: Pair, line: WordLine) -> None:
    """Takes out the numbers of its meanings, the word's sound before it, and an example in brackets after it."""
    pair.translation = unnumbered(pair.translation)
    sound, *rest = _SPACED_DASH.split(pair.translation, 1)
    if rest and is_russian(rest[0]) and is_respelling(sound, pair.word):
        line.asides.append(sound)  # named, for it may be a borrowed word
        pair.translation = rest[0]
    found = _BRACKETED_EXAMPLE.fullmatch(pair.translation)
    if not found or pair.example or ".." in found[2]:
        return
    english = unquoted(found[2].rstrip("«").strip(" -–—=:,;/"))
    phrase = re.sub(r"^(?:to|an?|the) ", "", english)  # `a ride` is another meaning, not an example
    is_translated_phrase = bool(found[3]) and _SEPARATOR.search(found[2]) is not None and _is_in_use(pair, phrase)
    is_a_sentence = is_sentence(english) and english[0].isupper() and not english.isupper()
    if is_translated_phrase or is_example_of(pair.word, english) or is_a_sentence:
        pair.translation, pair.example = found[1].strip(" ,;"), english
        line.example_translations += bool(found[3])


def _is_a_label(text: str, before: list[str]) -> bool:
    is_of_one_script = not has_both_scripts(text) or text[0] == "["  # `з` may stand in for `ɜ`
    if is_transcription(text) and is_of_one_script and not _SPACED_DASH.search(text):
        return True
    return is_grammar_label(text) and any(map(is_english, before))


def _parts_of(text: str, is_first: bool) -> Iterator[str]:
    """A cell is cut where its language changes, unless that is only a foreign word inside a translation."""
    first, *rest = _SPACED_DASH.split(text, 1)
    if is_first and rest and (FIGURE.fullmatch(first) or (is_term(first) and _begins_with_a_name(rest[0], first))):
        yield from (first, *_parts_of(rest[0], is_first=False))
        return
    if not has_both_scripts(text):
        yield from _without_dashes(text)
        return
    if in_brackets := re.fullmatch(r"([^()]+)\(([^()]+)\)", text):
        outer, inner = (part.strip(" -–—") for part in in_brackets.groups())
        is_an_example = is_russian(outer) and is_sentence(inner) and not has_both_scripts(inner)
        if is_an_example or (is_first and is_term(outer) and not is_english(inner)):
            yield from (*_parts_of(outer, is_first), inner)
            return
    masked = _BRACKETS.sub(lambda found: f"({_ASIDE * (len(found[0]) - 2)})", text)
    stretches = [list(words) for _russian, words in groupby(_WORD.finditer(masked), lambda word: is_russian(word[0]))]
    spans = [(words[0].start(), words[-1].end()) for words in stretches]
    gaps = [masked[left[1] : right[0]] for left, right in pairwise(spans)]
    start, was_cut = 0, False
    for at, gap in enumerate(gaps):
        following = text[spans[at + 1][0] : spans[at + 2][0] if at + 2 < len(spans) else len(text)].strip()
        if at == 0 and is_first:
            was_cut = _ends_the_first_side(text[: spans[0][1]], gap, following)
            if not was_cut:
                break
        else:
            next_gap = gaps[at + 1] if at + 1 < len(gaps) else ""
            follows_a_part = was_cut or (at == 0 and not is_russian(text[: spans[0][1]]))
            was_cut = _starts_a_part(gap, following, next_gap, follows_a_part)
        if was_cut:
            end, next_start = _cut_in(gap)
            yield from _without_dashes(text[start : spans[at][1] + end])
            start = spans[at][1] + next_start
    yield from _without_dashes(text[start:])


def _begins_with_a_name(translation: str, word: str) -> bool:
    """As `wi-fi роутер` and `USB-порт` do."""
    found = _NAME_BEFORE_RUSSIAN.match(translation)
    return found is not None and (found[1].isupper() or found[1].lower() in word.lower().split())


def _ends_the_first_side(first: str, gap: str, following: str) -> bool:
    if _SEPARATOR.search(gap):
        return True
    # `HTTP запрос - это…` has its dash elsewhere, and `Установите пакет nginx` is a sentence.
    is_short = first.count(" ") < 2 and following.count(" ") < 2 and not following.endswith(".")
    return not _SPACED_DASH.search(following) and (is_short or not is_russian(first))


def _starts_a_part(gap: str, following: str, next_gap: str, follows_a_part: bool) -> bool:
    is_set_off = re.search(r"[.,;!?] |[,;]$", gap) is not None
    has_separator = gap != "-" and _SEPARATOR.search(gap) is not None
    has_its_own_side = next_gap != "-" and _SEPARATOR.search(next_gap) is not None
    if _BETWEEN_PAIRS.fullmatch(gap) and has_its_own_side:
        return True
    if is_russian(following):
        is_a_next_pair = has_its_own_side and (is_set_off or (follows_a_part and gap == " "))
        return (follows_a_part and (has_separator or is_set_off)) or is_a_next_pair
    is_a_sentence = following[0].isupper() and (is_sentence(following) or following.count(" ") > 2)
    return has_separator or is_a_sentence or (is_set_off and (has_its_own_side or following.count(" ") > 1))


def _cut_in(gap: str) -> tuple[int, int]:
    """Where the left part ends, and the right one starts."""
    found = _BETWEEN_PAIRS.fullmatch(gap) or _SEPARATOR.search(gap)
    found = found or re.search(r"[,;] ?|(?<=[.!?]) ", gap) or re.search(" ", gap)
    return found.span() if found else (0, 0)


def _without_dashes(text: str) -> list[str]:
    """`go - went - gone` is three parts. A translation or a sentence keeps its dashes."""
    text = text.strip(" ,;").removesuffix(" -").rstrip(" –—=")
    if is_russian(text):
        return [text]
    return text.split(" = ") if is_sentence(text) and text[0].isupper() else _SPACED_DASH.split(text)


def _pair_up(line: WordLine, joins_russian: bool, is_one_cell: bool) -> None:
    parts = _english_first(line.parts)
    if len(parts) < 2 or not (is_term(parts[0]) or FIGURE.fullmatch(parts[0])) or not any(map(is_russian, parts)):
        return
    pair, follows = Pair(parts[0]), "word"
    line.pairs.append(pair)
    for part, following in zip(parts[1:], [*parts[2:], ""], strict=True):
        if is_russian(part):
            if not pair.translation:
                pair.translation, follows = _FULL_STOP.sub("", part), "translation"
            elif follows == "example":
                line.example_translations += 1
                follows = "extra"
            elif follows == "translation":
                line.has_more_russian = True
                if joins_russian:
                    pair.translation += f", {part}"
                else:
                    line.extras.append(part)
            else:
                line.extras.append(part)
        elif not pair.example and (_is_the_example(pair, part, following) or (is_one_cell and _is_in_use(pair, part))):
            pair.example, follows = part, "example"
        elif pair.translation and is_term(part) and is_russian(following) and not is_sentence(part):
            pair, follows = Pair(part), "word"
            line.pairs.append(pair)
        else:
            line.extras.append(part)
            follows = "extra"
    if line.pairs[0].translation.endswith("?") and is_russian(line.parts[0]):
        line.pairs.clear()  # a question in Russian, with its answer in English


def _is_the_example(pair: Pair, part: str, following: str) -> bool:
    if is_example_of(pair.word, part):
        return True
    if pair.translation and is_sentence(part) and part[0].isupper():
        return True
    return not is_russian(following) and part.count(" ") > 1 and is_example_of(pair.word, f"{part}.")


def _is_in_use(pair: Pair, part: str) -> bool:
    """`kettle - чайник, electric kettle - …` goes on with a phrase that shows the word."""
    return bool(pair.translation) and part.count(" ") > pair.word.count(" ") and uses(part, pair.word)


def _english_first(parts: list[str]) -> list[str]:
    if not parts or not is_russian(parts[0]):
        return parts
    lefts, rights = parts[::2], parts[1::2]
    if len(lefts) == len(rights) and all(map(is_russian, lefts)) and all(map(is_term, rights)):
        return [part for left, right in zip(lefts, rights, strict=True) for part in (right, left)]
    first = next((at for at, part in enumerate(parts) if not is_russian(part)), None)
    if first is None or any(map(has_both_scripts, parts[:first])):
        return []
    return [parts[first], *parts[:first], *parts[first + 1 :]]
