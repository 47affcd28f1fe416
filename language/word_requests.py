"""Reading what follows `word:` or `edit:`."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from language.dictionary.lookup import Dictionary, named_part_of_speech
from language.english import uses
from language.further_pairs import split_pairs
from language.tokens import AUXILIARIES, SUBJECTS, tokens_of
from study.rows import without_table
from study.text import has_cyrillic, has_latin, words_of

LONGEST_WORD = 100
LONGEST_TRANSLATION = 300
LONGEST_EXAMPLE = 500

_EXAMPLE_LABEL = (
    r"(?i)(?:^|(?<=[ (]))(?:(?:example|ex|eg|пример|прим|напр)[.:]+,?|например[.:,]|e\. ?g(?:\.[,:]?|[,: ]))"
    r" ?(?=[A-Za-z\"“«])"
)
_BULLET = re.compile(r"^\s*(?:(?:\d+[.)]|[-•*])\s+|(?:word|слово)\s*:)", re.IGNORECASE)
_NEXT_PAIR = re.compile(r"(?<=[а-яёА-ЯЁ)])\s*[,;]\s*(?=[A-Za-z][A-Za-z' -]*(?:\(\w+\.?\) ?)?(?:[=—–:]| [а-яёА-ЯЁ]))")
_BEFORE_RUSSIAN = re.compile(r"\s*(?:=|(?<=[A-Za-z>])(?:\s*[-–—:]\s*|\s+)(?=[а-яёА-ЯЁ]))\s*")
_TRANSCRIPTION = re.compile(r"(?<=[\w>])\s+(?:\[[^\]]*\]|/[^/а-я]*/)")
_IN_BRACKETS = re.compile(r"^([A-Za-z'<> -]+)\(([^()A-Za-z]+)\)\s*$")
_LATIN_TWINS = str.maketrans("асеорхуАСЕОРХ", "aceopxyACEOPX")
_WRAPPING = " \t\"«»“”„'‘’`.,;:!?[]"

_NAMES = {
    "n": "n noun сущ существительное",
    "v": "v vb verb гл глаг глагол",
    "adj": "adj adjective прил прилагательное",
    "adv": "adv adverb нар нареч наречие",
    "prep": "prep preposition предл предлог",
    "conj": "conj conjunction союз",
    "pron": "pron pronoun мест местоимение",
    "interj": "interj interjection межд междометие",
}
_PARTS_OF_SPEECH = {name: pos for pos, names in _NAMES.items() for name in names.split()}
_NAME = "|".join(_PARTS_OF_SPEECH)
_SHORT_NAME = "n|v|vb|adj|adv|prep|conj|pron|interj|сущ|гл|глаг|прил|нар|нареч|предл|мест|межд"
_LABEL = re.compile(
    rf"[(\[] ?(?:as an? |как )?({_NAME})\.? ?[)\]]"
    rf"|(?<=[a-z]),? ({_SHORT_NAME})\b\.?(?= ?(?:$|[=,;|(–—-])|(?<=\.) )"
    r"|(?<=[a-z])(?: as an?| [-–—]) (noun|verb|adjective|adverb)\b",
    re.IGNORECASE,
)
_MARKED_LABEL = re.compile(rf"<({'|'.join(_NAMES)})>")
_BEFORE_SENTENCE = re.compile(
    r"(?P<firm> [-–—]+ | ?[–—] ?|-+ | -+|[.:] (?![-–—])|[.:](?=[A-Z])| ?[(\[]| (?=[\"“«]))"
    r"|[,;] |[-.:,](?=[A-Za-z])|(?<=[а-яё)]) (?=[A-Z])"
)
_MOST_BEFORE_SENTENCE = LONGEST_WORD + LONGEST_TRANSLATION
_CLOSING = {"(": ")", "[": "]", '"': '"', "“": "”", "«": "»"}


class RequestFault(Enum):
    LONG_WORD = auto()
    NOT_ENGLISH = auto()
    NOT_RUSSIAN = auto()
    LONG_TEXT = auto()


@dataclass(frozen=True)
class WordRequest:
    word: str
    translation: str | None = None
    example: str = ""
    pos: str = ""

    @property
    def fault(self) -> RequestFault | None:
        if len(self.word) > LONGEST_WORD:
            return RequestFault.LONG_WORD
        if not (has_latin(self.word) or (has_cyrillic(self.word) and self.translation is None)):
            return RequestFault.NOT_ENGLISH
        if self.translation is not None and not has_cyrillic(self.translation):
            return RequestFault.NOT_RUSSIAN
        if len(self.translation or "") > LONGEST_TRANSLATION or len(self.example) > LONGEST_EXAMPLE:
            return RequestFault.LONG_TEXT
        return None


def read_requests(text: str, dictionary: Dictionary) -> list[WordRequest]:
    requests: list[WordRequest] = []
    lines = without_table(text, " | ").splitlines()
    for line in filter(
        None, (_BULLET.sub("", " ".join(without_example_label(line).split())).strip() for line in lines)
    ):
        if requests and not requests[-1].example and _is_line_of(requests[-1].word, line, dictionary):
            requests[-1] = replace(requests[-1], example=_unwrapped(line.lstrip("|–—- ")))
            continue
        pairs, example = _split_off_sentence(line, dictionary)
        found = _read_pairs(pairs, dictionary)
        if found and example:
            found[-1] = replace(found[-1], example=example)
        requests += found
    return requests


def without_example_label(text: str) -> str:
    return re.sub(_EXAMPLE_LABEL, "", text)


def read_word(text: str, dictionary: Dictionary) -> WordRequest:
    """One word or phrase. `to book` names a part of speech, and `Polish` keeps its capital."""
    word = tidy(text)
    rest, pos = named_part_of_speech(word)
    if pos and not dictionary.spelled(word):
        kinds = {sense.pos for entry in dictionary.readings(rest) for sense in entry.senses}
        if pos in kinds or (not kinds and " " not in rest):
            return WordRequest(rest, pos=pos)
    typed = text.strip(_WRAPPING)
    has_own_capital = any(entry.headword[0].isupper() for entry in dictionary.spelled(word))
    return WordRequest(word[0].upper() + word[1:] if has_own_capital and typed[:1].isupper() else word)


def _split_off_sentence(line: str, dictionary: Dictionary) -> tuple[str, str]:
    if "|" in line:
        pairs, _, example = line.partition("|")
        second, _, third = example.partition("|")
        if has_cyrillic(pairs) != has_cyrillic(second) and not has_latin(second if has_cyrillic(second) else pairs):
            return f"{pairs}={second}", third.strip()  # columns: the word, its translation, its sentence
        return pairs, example.strip()
    for mark in _BEFORE_SENTENCE.finditer(line, 1, _MOST_BEFORE_SENTENCE):
        opens = mark[0].strip() in _CLOSING
        pairs, rest = line[: mark.start()], line[mark.start() if opens else mark.end() :].strip()
        if has_cyrillic(rest) or _LABEL.match(line, mark.start()) or _LABEL.match(rest):
            continue
        pairs += "." if mark[0] == ". " and _LABEL.search(pairs + ".") else ""
        example, before = _unwrapped(rest), _read_pairs(pairs, dictionary)
        if not before or _is_clause(before[-1].word, dictionary):
            continue
        is_set_apart = mark["firm"] or before[-1].translation
        if (
            _is_sentence_of(before[-1].word, example, dictionary)
            if is_set_apart
            else (
                len(before) == 1 and _is_clause(example.partition(",")[0], dictionary) and uses(example, before[0].word)
            )
        ):
            return pairs, example
    return line, ""


def _is_line_of(word: str, line: str, dictionary: Dictionary) -> bool:
    """Whether a line is the sentence for the word above it, and not the next item of a list."""
    if line.startswith("|"):
        return True
    if has_cyrillic(line) or "|" in line or _split_off_sentence(line, dictionary)[1] or _LABEL.search(line):
        return False
    sentence = _unwrapped(line.lstrip("–—- "))
    is_written_out = sentence[:1].isupper() or sentence.endswith((".", "!", "?"))
    if uses(sentence, word):
        is_long = len(sentence.split()) > len(word.split()) + 2 and "," not in sentence
        return (is_written_out or is_long or _is_clause(sentence, dictionary)) and _is_sentence_of(
            word, sentence, dictionary
        )
    return (
        len(sentence.split()) > 3
        and sentence.endswith(".")
        and _is_clause(sentence, dictionary)
        and any(uses(sentence, entry.headword) for entry in dictionary.readings(word))
    )


def _is_sentence_of(word: str, text: str, dictionary: Dictionary) -> bool:
    if len(words_of(text)) <= len(words_of(word)):
        return False
    is_written_out = text[:1].isupper() and text.endswith((".", "!", "?"))
    if uses(text, word):
        return is_written_out or not dictionary.spelled(text)
    return (is_written_out and len(text.split()) > 2) or _is_clause(text, dictionary)


def _is_clause(text: str, dictionary: Dictionary) -> bool:
    """More than a phrase: it has a subject or a verb such as `is`, or it is long."""
    keys = [token.key for token in tokens_of(text) if token.key[-1].isalpha()]
    has_signs = not (SUBJECTS | AUXILIARIES - {"be", "'s"}).isdisjoint(keys[:-1])
    is_long = max(len(piece.split()) for piece in re.split("[,;]", text)) > (2 if has_signs else 4)
    return is_long and not dictionary.find(text)


def _unwrapped(text: str) -> str:
    bare = text.removesuffix(".")
    return bare[1:-1].strip() if len(bare) > 1 and _CLOSING.get(bare[0]) == bare[-1] else text


def _read_pairs(text: str, dictionary: Dictionary) -> list[WordRequest]:
    return [request for pair in _NEXT_PAIR.split(text) for request in _read_pair(pair, dictionary)]


def _read_pair(text: str, dictionary: Dictionary) -> list[WordRequest]:
    # In one shape, and in Latin letters, a label can't be taken for a translation, a transcription or a word.
    text = _LABEL.sub(lambda label: f"<{_PARTS_OF_SPEECH[label[label.lastindex or 0].lower()]}>", text)
    text = _IN_BRACKETS.sub(r"\1 = \2", _TRANSCRIPTION.sub("", text))
    left, *right = _BEFORE_RUSSIAN.split(text, maxsplit=1)
    if right and not has_latin(left) and has_latin(right[0]) and not has_cyrillic(right[0]):
        left, right = right[0], [left]
    requests = [_read_labelled(word, dictionary) for word in _listed(left, dictionary) if word.strip()]
    if not right:
        return requests
    *others, last = requests or [WordRequest("")]
    label = _MARKED_LABEL.search(right[0])
    translation = " ".join(_MARKED_LABEL.sub("", right[0]).split()).strip(" .,;")
    (_word, translation), *further = split_pairs(left, translation)
    return [
        *others,
        replace(last, translation=translation, pos=label[1] if label else last.pos),
        *(replace(read_word(word, dictionary), translation=its_own) for word, its_own in further),
    ]


def _listed(text: str, dictionary: Dictionary) -> list[str]:
    """Commas part words, but not those of one phrase or of a sentence."""
    pieces = re.split("[,;]", text)
    if len(pieces) == 1 or (all(" " in piece.strip() for piece in pieces[1:]) and dictionary.spelled(text)):
        return [text]
    entry = dictionary.find(text)
    clauses = sum(_is_clause(piece, dictionary) for piece in pieces)
    is_sentence = clauses and (text.rstrip().endswith((".", "!", "?")) or clauses * 2 >= len(pieces))
    return [text] if is_sentence or (entry and "," in entry.headword) else pieces


def _read_labelled(text: str, dictionary: Dictionary) -> WordRequest:
    label = _MARKED_LABEL.search(text)
    request = read_word(_MARKED_LABEL.sub(" ", text), dictionary)
    return replace(request, pos=label[1]) if label else request


def tidy(word: str) -> str:
    """Without quotes around it, a stray Cyrillic twin of a letter, or the capital that a phone gave it."""
    word = " ".join(word.strip(_WRAPPING).replace("’", "'").split())
    if has_latin(word) and not has_cyrillic(word.translate(_LATIN_TWINS)):
        word = word.translate(_LATIN_TWINS)
    has_a_phones_capital = word[1:].islower() and not word.startswith(("I ", "I'"))
    return word.lower() if has_a_phones_capital else word
