"""Choosing the part of a sentence to blank."""

import re
from collections.abc import Iterator, Sequence

from language.cards.candidate import SHORT_ANSWER, Candidate, blanked, length
from language.cards.grammar import IN_A_NOUN_PHRASE, NOUNS, Grammar, TaggedWord, WordClass
from study.offer import Doubt

LONGEST_BLANK = 7  # words
_AFTER_A_VERB = (WordClass.VERB, WordClass.VERBAL, WordClass.ADVERB, WordClass.JOINER, WordClass.SIGN)
_YEAR = re.compile(r"(?<![\w.,/$-])(?:1\d{3}|20\d\d)(?: ?[-–] ?\d{2,4})?(?![\w/%-]|[.,]\d)")
_CENTURY = re.compile(r"\b[IVX]+(?:[-–][IVX]+)?(?= (?:век|в\.|вв\.))|\b\d\d?(?:st|nd|rd|th)(?= century)")
_NUMBER = re.compile(
    r"(?<![\w.,/$-])[$€£]?(?:\d{1,3}(?:[, ]\d{3})+|\d+)(?:[.,]\d+)?(?: ?[-–] ?\d+)?%?(?![\w/-]|[.,]\d)"
)
_COUNT = re.compile(r"\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|дв[ае]|три|четыре|пять|шесть|семь)\b")
_SURNAME = re.compile(r"(?:[A-ZА-ЯЁ]\. ?){1,2}[A-ZА-ЯЁ][\w-]+$|(?:[A-ZА-ЯЁ][\w-]+ ){0,2}[A-ZА-ЯЁ][a-zа-яё-]+$")
_TRUE_CAUSE = re.compile(r"(?: but|, а|, но)(?: also| и)? (?:because of |because |due to |потому,? что |из-за )?(.+)")
_NUMBERED = re.compile(
    r"(?i)(?:\b(?:step|page|chapter|lecture|case|level|version|пункт\w*|стр\.|глав\w+|шаг\w*)|№|#) ?$"
)


def on_stressed(text: str, stressed: Sequence[str], grammar: Grammar) -> Iterator[Candidate]:
    """Bold type marks a term, but also a word that is merely said loudly."""
    for part in stressed:
        found = re.search(rf"(?<!\w){re.escape(part)}(?!\w)", text)
        if found and length(part) <= LONGEST_BLANK:
            words = [word for word in grammar.words(text) if found.start() <= word.start < found.end()]
            if not words:  # it is in brackets
                continue
            is_a_term = words[-1].role in (*NOUNS, WordClass.NUMBER) and words[0].role in IN_A_NOUN_PHRASE
            says_enough = length(text) - length(part) >= 4
            yield blanked(text, *found.span(), None if is_a_term and says_enough else Doubt.KEY_PART)


def on_names(text: str, grammar: Grammar) -> Iterator[Candidate]:
    """What something is called, or who made it."""
    words = grammar.words(text)
    if naming := grammar.naming.search(text):
        after = [word for word in words if word.start >= naming.end()]
        if name := _leading(after, IN_A_NOUN_PHRASE):
            yield blanked(text, name[0].start, name[-1].end)
    verb = grammar.main_verb(text)
    if verb and grammar.authoring.fullmatch(words[verb].text) and words[verb - 1].role is WordClass.NAME:
        author = _SURNAME.search(text[: words[verb - 1].end])
        if author:
            yield blanked(text, *author.span())


def on_true_cause(text: str) -> Iterator[Candidate]:
    """In `not because …, but because …`."""
    if cause := _TRUE_CAUSE.search(text):
        yield blanked(text, *cause.span(1), Doubt.KEY_PART)


def on_numbers(text: str, grammar: Grammar) -> Iterator[Candidate]:
    """A year is a fact. Among several numbers, or in a calculation, it is less clear which one is."""
    outside_brackets = {word.start for word in grammar.words(text)}
    is_a_calculation = re.search(r"[=<>*+^{}]", text) is not None
    for pattern in (_YEAR, _CENTURY, _NUMBER, _COUNT):
        found = [
            number
            for number in pattern.finditer(text)
            if number.start() in outside_brackets and not _NUMBERED.search(text[: number.start()])
        ]
        if found:
            is_unclear = is_a_calculation or len(found) > 2 or _is_incidental(found[0], grammar)
            yield blanked(text, *found[0].span()).doubted(Doubt.KEY_PART, is_unclear)


def _is_incidental(number: re.Match[str], grammar: Grammar) -> bool:
    """The sentence is likely about something else."""
    before = number.string[: number.start()]
    if number.re is _CENTURY:
        return not grammar.subject(number.string)
    if number.re is _COUNT:
        return not re.search(r"\b(?:has|have|име\w+|из|of) $", before)
    is_in_a_name = re.search(r"[A-ZА-Я]{3} $", before) is not None  # ISO 9001
    words = grammar.words(number.string)
    at = next(at for at, word in enumerate(words) if word.start == number.start())
    follows_a_noun = at > 0 and words[at - 1].role in NOUNS
    counts_something = at + 1 < len(words) and words[at + 1].role in (*NOUNS, WordClass.ADJECTIVE)
    is_a_label = number.re is _NUMBER and number[0].isdigit() and follows_a_noun and not counts_something  # group 7
    return is_in_a_name or is_a_label or number[0] in ("0", "1")


def on_predicate(text: str, grammar: Grammar) -> Iterator[Candidate]:
    """What the verb leads to, or else the sentence's last noun phrase. Either is a guess, but a whole phrase."""
    words, verb = grammar.words(text), grammar.main_verb(text)
    rest = words[verb + 1 :] if verb is not None else []
    rest = rest[len(_leading(rest, _AFTER_A_VERB)) :]
    if idiom := grammar.idiom.search(text):
        rest = [word for word in words if word.start >= idiom.end()]
    first_noun = next((at for at, word in enumerate(rest) if word.role in IN_A_NOUN_PHRASE), len(rest))
    from_the_end = [word for word in reversed(words) if word.text not in '"»”']
    parts = (
        _to_clause_end(rest[len(_leading(rest, (WordClass.PREPOSITION,))) :]),
        _leading(rest[first_noun:], (*IN_A_NOUN_PHRASE, WordClass.PREPOSITION, WordClass.JOINER)),
        _leading(rest[first_noun:], IN_A_NOUN_PHRASE),
        _leading(from_the_end, (*IN_A_NOUN_PHRASE, WordClass.JOINER))[::-1],
    )
    for part in parts:
        while part and part[-1].role not in (*NOUNS, WordClass.ADJECTIVE, WordClass.NUMBER):
            part.pop()
        while part and part[0].role is WordClass.JOINER:
            del part[0]
        if not 0 < len(part) <= min(SHORT_ANSWER, len(words) - 2) or not _is_a_whole_phrase(part, words):
            continue
        if not idiom or part[0].start >= idiom.end():
            yield blanked(text, part[0].start, part[-1].end, Doubt.KEY_PART)


def _is_a_whole_phrase(part: Sequence[TaggedWord], words: Sequence[TaggedWord]) -> bool:
    """It is not cut from the words beside it, nor the subject of a verb that follows."""
    before = [word for word in words if word.start < part[0].start][-1:]
    after = [word for word in words if word.start > part[-1].start][:1]
    is_joined = any(word.text in "&/+" for word in (*before, *after))
    is_modified = any(word.role is WordClass.VERBAL and word.text.endswith("ed") for word in before)
    return (
        not is_joined
        and not (is_modified and part[0].role in NOUNS)
        and all(word.role not in (*IN_A_NOUN_PHRASE, WordClass.VERB) for word in after)
    )


def _to_clause_end(words: Sequence[TaggedWord]) -> list[TaggedWord]:
    """A comma between the items of a list doesn't end it."""
    clause = _leading(words, [role for role in WordClass if role not in (WordClass.VERB, WordClass.SUBORDINATOR)])
    signs = [at for at, word in enumerate(clause) if word.role is WordClass.SIGN]
    is_a_list = len(clause) == len(words) and all(clause[at].text == "," for at in signs)
    if is_a_list and len(clause) <= SHORT_ANSWER:
        return clause
    if signs:
        return clause[: signs[0]]
    joiners = [at for at, word in enumerate(clause) if word.role is WordClass.JOINER]
    return clause[: joiners[-1]] if joiners and len(clause) < len(words) else clause


def _leading(words: Sequence[TaggedWord], roles: Sequence[WordClass]) -> list[TaggedWord]:
    count = next((at for at, word in enumerate(words) if word.role not in roles), len(words))
    return list(words[:count])
