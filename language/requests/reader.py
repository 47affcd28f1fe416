"""What a message with no command in it asks for."""

import re
from collections.abc import Sequence

from language.dictionary.lookup import Dictionary
from language.from_russian import english_for, respelt
from language.requests.cues import read_by_cues, read_deck_request
from language.requests.exams import read_exam
from language.requests.lists import is_remark, read_list
from language.requests.outcomes import NoRequest, Request, SureRequest, Understanding, UnsureRequest
from language.requests.packs import read_pack
from language.requests.settings import read_setting
from language.requests.slips import (
    Phrases,
    commands_mentioned,
    commands_named,
    in_other_layout,
    mended,
    near_commands,
)
from language.requests.wording import spoken
from language.requests.words import read_word_request
from language.russian import is_said_to_someone
from language.talk import is_like_a_translation, is_small_talk
from language.word_requests import tidy
from study.text import has_cyrillic, has_latin, plain

LONGEST_REQUEST = 2000  # characters, with its list or sentence
LONGEST_WORDING = 150  # of a request that has neither
MOST_CANDIDATES = 3
_ABOUT_A_WORD = ("translate", "example", "meanings", "word")


def read_request(text: str, phrases: Phrases, decks: Sequence[str], dictionary: Dictionary) -> Understanding:
    if len(text) > LONGEST_REQUEST or is_small_talk(text):
        return NoRequest()
    text = re.sub(r"[^\S\n]+", " ", text.strip())
    if text.startswith("/"):
        return _of_a_slash(text[:LONGEST_WORDING], phrases, dictionary)
    understood = _as_typed(text, dictionary, decks)
    if not isinstance(understood, NoRequest) or len(text) > LONGEST_WORDING:
        return understood
    if mistyped := _as_mistyped(text, phrases, dictionary) or _unknown_word(text, dictionary):
        return mistyped
    return NoRequest(_few([*understood.nearest, *commands_mentioned(text, phrases), *_russian_phrase(text)]))


def _as_typed(text: str, dictionary: Dictionary, decks: Sequence[str] = ()) -> Understanding:
    of_commands = []
    if len(text) <= LONGEST_WORDING:
        words = spoken(text)
        of_commands = [read_exam(text), read_deck_request(words, decks)]
        of_commands += [read(words) for read in (read_pack, read_setting, read_by_cues)]
        others = [request for each in of_commands if not isinstance(each, NoRequest) for request in _requests(each)]
        is_a_request = others and (" " in words or is_said_to_someone(words))
        if not is_a_request and (word := _known_word(text, dictionary)):
            return SureRequest(Request("translate", word), is_worded=False, others=tuple(others))
    readings = [*of_commands, read_word_request(text, dictionary), read_list(text, dictionary)]
    for outcome in (SureRequest, UnsureRequest):
        if found := next((each for each in readings if isinstance(each, outcome)), None):
            return found
    return NoRequest(_few([request for each in readings for request in _requests(each)]))


def _known_word(text: str, dictionary: Dictionary) -> str:
    """Or several Russian ones, between commas."""
    word = re.sub(r"^\W+|[^\w']+$", "", text)
    word = re.sub(r"(?i)^(?:(?:а|и|ну),? )+(?=[a-z])", "", word)  # in `а blunt?` the Russian «а» is no article
    if not has_cyrillic(tidy(word)):
        return word if has_latin(word) and "\n" not in word and dictionary.find(tidy(word)) else ""
    items = [item.strip() for item in re.split(r"[,;\n]", word.lower())]
    are_known = not has_latin(word) and all(english_for(item, dictionary) for item in items)
    return ", ".join(items) if are_known and (len(items) == 1 or not any(map(is_remark, items))) else ""


def _as_mistyped(text: str, phrases: Phrases, dictionary: Dictionary) -> Understanding | None:
    """A mended request is a guess, so it runs only if it shows a word."""
    in_layout = in_other_layout(text, dictionary)
    retyped = in_layout or mended(text, phrases, dictionary)
    candidates = near_commands(text, phrases, dictionary) or (
        commands_named(retyped, phrases) if retyped != text else []
    )
    again = _as_typed(retyped, dictionary) if retyped != text else NoRequest()
    is_one_word = " " not in plain(text) and not in_layout
    if isinstance(again, SureRequest) and again.request.slash in _ABOUT_A_WORD and again.request.argument:
        if not is_one_word and (again.is_worded or not candidates):
            slash = "translate" if again.request.slash == "word" else again.request.slash
            return SureRequest(Request(slash, again.request.argument), is_worded=False)
    elif not isinstance(again, NoRequest):
        candidates += [each for each in _requests(again) if all(each.slash != near.slash for near in candidates)]
    if not candidates:
        return None
    if is_one_word and has_latin(text) and dictionary.near_spellings(plain(text), 1) != [plain(retyped)]:
        candidates = [*candidates[: MOST_CANDIDATES - 1], Request("translate", text)]
    return UnsureRequest(_few(candidates))


def _of_a_slash(text: str, phrases: Phrases, dictionary: Dictionary) -> Understanding:
    bare = text[1:].replace("_", " ")
    candidates = [
        *near_commands(text, phrases, dictionary),
        *commands_named(in_other_layout(bare, dictionary) or bare, phrases),
        *(each for each in _requests(_as_typed(bare, dictionary)) if each != Request("translate", bare)),
    ]
    return UnsureRequest(_few(candidates)) if candidates else NoRequest()


def _unknown_word(text: str, dictionary: Dictionary) -> SureRequest | None:
    word = tidy(text)
    is_english = re.fullmatch(r"[A-Za-z][A-Za-z'/-]{0,60}", word)
    is_misspelt_russian = re.fullmatch(r"[а-яё]+", word) and respelt(word, dictionary)
    return SureRequest(Request("translate", word), is_worded=False) if is_english or is_misspelt_russian else None


def _russian_phrase(text: str) -> list[Request]:
    """`красная машина` may be there to be translated."""
    is_a_phrase = not has_latin(text) and has_cyrillic(text) and is_like_a_translation(text)
    return [Request("translate", text)] if is_a_phrase else []


def _requests(understood: Understanding) -> list[Request]:
    match understood:
        case SureRequest(request=request, others=others):
            return [request, *others]
        case UnsureRequest(candidates=requests) | NoRequest(nearest=requests):
            return list(requests)


def _few(requests: list[Request]) -> tuple[Request, ...]:
    return tuple(dict.fromkeys(requests))[:MOST_CANDIDATES]
