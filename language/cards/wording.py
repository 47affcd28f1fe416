"""What the wording of a term or a meaning shows by itself, whatever stands around it."""

import re

from language.cards.candidate import length
from language.cards.grammar import IN_A_NOUN_PHRASE, Grammar, WordClass, without_brackets

SHORT_NAME = 5  # words
FULL_MEANING = 4  # words: enough for a kind of thing, and for what sets this one apart
_JOTTING = re.compile(r"->|=>|[→⇒↪…*·]| \+ |\.\.\.|//")
_NEXT_ITEM = re.compile(r", | (?:and|or|и|или) ")
_PARTICIPLE = re.compile(r", \w+(?:[щшм]|нн)(?:[иы][йех]|ая|[ео]е)(?:ся)? ")
_OPENS_A_PHRASE = (*IN_A_NOUN_PHRASE, WordClass.VERBAL, WordClass.ADVERB)
_LINKING = (WordClass.PREPOSITION, WordClass.JOINER, WordClass.SUBORDINATOR, WordClass.DETERMINER)


def is_written_out(text: str) -> bool:
    """With no arrows or ellipses, and no quotation left open."""
    return not _JOTTING.search(text) and len(re.findall('["«»“”]', text)) % 2 == 0


def is_whole(text: str, grammar: Grammar) -> bool:
    """Written out in words, from its beginning to its end."""
    words = grammar.words(text)
    if not words or not is_written_out(text) or not re.match(r"[\w\"«“$€£]", text):
        return False
    return len(words) == 1 or words[-1].role not in _LINKING or not words[-1].text.islower()


def is_a_short_name(term: str, grammar: Grammar) -> bool:
    """One word or a short noun phrase, and no label such as `Goal` or `Main aim of the war`."""
    name = without_brackets(term).strip('"«»“”')
    words = grammar.words(name)
    if not words or not re.match(r"[\"«“]?[^\W\d](?!\()", term):
        return False
    label = " ".join(name.split()[:2]) if words[0].role is WordClass.ADJECTIVE else term
    is_short = len(words) == 1 or (grammar.is_name(name) and length(name) <= SHORT_NAME)
    return is_short and not grammar.attribute.fullmatch(label)


def names_a_thing(meaning: str, grammar: Grammar) -> bool:
    words = grammar.words(meaning)
    return bool(words) and words[0].role in _OPENS_A_PHRASE and grammar.is_phrase(meaning)


def explains(meaning: str) -> bool:
    """A title or a row of names does not, however long."""
    text = without_brackets(meaning)
    has_a_phrase = any(length(part) >= FULL_MEANING - 1 and not part.istitle() for part in _NEXT_ITEM.split(text))
    return length(text) >= FULL_MEANING and has_a_phrase


def is_full_meaning(meaning: str, grammar: Grammar) -> bool:
    """It needs no line above it."""
    argues_a_case = re.search(r"\b(?:because|потому что)\b", meaning) is not None
    return names_a_thing(meaning, grammar) and explains(meaning) and not argues_a_case


def has_kind_and_difference(meaning: str, grammar: Grammar) -> bool:
    """`a vessel that…`, `сосуд, несущий…`"""
    words = grammar.words(meaning)
    has_clause = any(word.role is WordClass.SUBORDINATOR for word in words) or _PARTICIPLE.search(meaning) is not None
    return has_clause or (re.match(r"(?i)an? ", meaning) is not None and len(words) > FULL_MEANING)


def reads_like_a_meaning(text: str, grammar: Grammar) -> bool:
    """By its beginning, though it may have a verb of its own."""
    is_begun = grammar.words(text)[0].role not in _LINKING or re.match(r"(?i)(?:an?|the|any|to|when) ", text)
    return bool(is_begun) and (explains(text) or text[0].islower()) and not grammar.leans(text.split(maxsplit=1)[0])
