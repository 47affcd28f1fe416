"""The few shapes whose cards are added at once. A rule may match any other text well, and its card is still offered.

Each shape asks for evidence that a card is right. None lists the ways in which a card can be wrong.
"""

import re
from collections.abc import Sequence

from language.cards.candidate import SHORT_ANSWER, Candidate, length
from language.cards.definitions import Defined, is_date, split_at_sign
from language.cards.grammar import IN_A_NOUN_PHRASE, NOUNS, Grammar, WordClass, without_brackets
from language.cards.lists import is_question, item_name
from language.cards.sentences import Setting
from study.card import BLANK
from study.text import plain

FEWEST_ALIKE = 3  # entries of a glossary
SHORT_NAME = 5  # words
FULL_MEANING = 4  # words: enough for a kind of thing, and for what sets this one apart
PLAIN_SENTENCE = 14  # words
DATED_SENTENCE = 25  # words
_JOTTING = re.compile(r"->|=>|[→⇒↪…*]| \+ |\.\.\.|//")
_BREAK = re.compile(r"[:;(]| [—–-] |,.*,")
_NEXT_ITEM = re.compile(r", | (?:and|or|и|или) ")
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_OPENS_A_PHRASE = (*IN_A_NOUN_PHRASE, WordClass.VERBAL, WordClass.ADVERB)
_LINKING = (WordClass.PREPOSITION, WordClass.JOINER, WordClass.SUBORDINATOR, WordClass.DETERMINER)


def is_an_entry(term: str, meaning: str, grammar: Grammar) -> bool:
    """As in a glossary: a name, and then what the thing is or what it does."""
    if not _is_a_name(term, grammar) or not _is_whole(meaning, grammar):
        return False
    says_what_it_does = grammar.main_verb(meaning) == 0 and not grammar.leans(meaning) and length(meaning) > 2
    return _names_a_thing(meaning, grammar) or says_what_it_does or length(meaning) == 1


def is_glossary(entries: int, pairs: int, lines: int) -> bool:
    """Of some lines side by side, the pairs have a sign after their first words, and the entries define those."""
    return entries >= max(FEWEST_ALIKE, pairs / 2, lines / 4)


def is_full_meaning(meaning: str, grammar: Grammar) -> bool:
    """It needs no line above it."""
    return _names_a_thing(meaning, grammar) and _explains(meaning)


def is_plain_definition(defined: Defined, setting: Setting, grammar: Grammar) -> bool:
    """Alone, it must be full. Less will do in a glossary, and in a few lines that have nothing else to lean on."""
    term, meaning = defined.term, defined.meaning
    if not _is_whole(meaning, grammar) or _JOTTING.search(term):
        return False
    if defined.sentence:
        return _is_a_defining_sentence(defined, setting, grammar)
    if setting.is_brief and length(term) == 1 and (setting.is_listed or length(meaning) > SHORT_ANSWER / 2):
        return True
    stands_alone = setting.is_named or (not setting.parent and is_full_meaning(meaning, grammar))
    if not _is_a_name(term, grammar) or not stands_alone:
        return False
    if setting.is_in_glossary:  # its other entries vouch for one whose words the tagger may have misread
        is_begun = grammar.words(meaning)[0].role not in _LINKING or re.match(r"(?i)(?:an?|the|any|to|when) ", meaning)
        is_explained = is_begun and _explains(meaning) and not grammar.leans(meaning.split()[0])
        return "=" not in defined.link and bool(is_explained or is_an_entry(term, meaning, grammar))
    if setting.is_brief:
        return _names_a_thing(meaning, grammar) and length(meaning) > 1
    is_set_off = ":" not in defined.link or setting.is_listed or (length(term) <= 2 and _is_bold(term, setting))
    return (
        is_set_off
        and grammar.is_term(term)
        and _stands_out(term, setting, grammar)
        and is_full_meaning(meaning, grammar)
    )


def is_plain_value(labelled: Defined, setting: Setting, grammar: Grammar) -> bool:
    """A number or a name, by a label that each of several things has: `Capital: Lima`."""
    value = labelled.meaning
    is_short = length(value) <= SHORT_NAME and _is_whole(value, grammar)
    is_exact = value[0].isdigit() or all(word.role is WordClass.NAME for word in grammar.words(value))
    return is_short and is_exact and _is_a_name(labelled.term, grammar) and grammar.is_term(setting.parent)


def is_plain_statement(card: Candidate, text: str, setting: Setting, grammar: Grammar) -> bool:
    """A dated event, or a short sentence of one thought that names its subject."""
    if not _is_whole(text, grammar) or not setting.is_named:
        return False
    if parts := split_at_sign(text):
        label, _sign, rest = parts
        if is_date(label):
            return _is_whole(rest, grammar) and not grammar.leans(rest)
        if is_question(label, grammar) or grammar.asking.match(label):
            return setting.is_brief or (is_plain_reply(card, grammar) and length(rest) > 1)
    if is_date(card.answer) and _YEAR.match(card.answer):
        has_one_date = _YEAR.search(card.question) is None
        return has_one_date and length(text) <= DATED_SENTENCE
    if length(text) > PLAIN_SENTENCE or _BREAK.search(text):
        return False
    question = card.question.rpartition(" › ")[2]
    if BLANK not in question:
        return True
    said = grammar.words(question.partition(BLANK)[0])
    verb = next((at for at, word in enumerate(said) if word.role is WordClass.VERB), None)
    if setting.parent or setting.is_brief:
        return bool(said)
    return verb is not None and any(word.role in NOUNS and word.may_be_subject for word in said[:verb])


def is_plain_list(lead: str, items: Sequence[str], setting: Setting, grammar: Grammar) -> bool:
    """Its lead asks for a list, or says what the items are and whose. The items are names, or a question's answers."""
    names = [item_name(item, grammar) for item in items]
    if not setting.is_named or not all(_is_whole(name, grammar) and not grammar.aside.match(name) for name in names):
        return False
    if is_question(lead, grammar):
        return is_plain_question(lead, grammar) and sum(map(length, names)) <= 2.5 * SHORT_ANSWER
    nouns = [word for word in grammar.words(lead) if word.role in NOUNS]
    has_an_owner = len(nouns) > 1 or bool(setting.parent)
    is_announced = any(word.is_plural and grammar.category.fullmatch(word.text) for word in nouns)
    are_names = all(length(name) <= SHORT_NAME and not grammar.is_clause(name) for name in names)
    return is_announced and has_an_owner and are_names and length(lead) <= SHORT_ANSWER and not _BREAK.search(lead[:-1])


def is_plain_question(question: str, grammar: Grammar) -> bool:
    """It has a question word, and names what it is about. Any other is often rhetorical."""
    words = grammar.words(question)
    return any(grammar.asking.match(f"{word.text} ") for word in words) and any(word.role in NOUNS for word in words)


def is_plain_reply(card: Candidate, grammar: Grammar) -> bool:
    is_short = length(card.answer) <= SHORT_ANSWER or grammar.replying.match(card.answer) is not None
    return is_plain_question(card.question, grammar) and _is_whole(card.answer, grammar) and is_short


def _is_a_defining_sentence(defined: Defined, setting: Setting, grammar: Grammar) -> bool:
    meaning = defined.meaning
    if grammar.naming.search(defined.sentence) or not defined.sentence.startswith(f"{defined.term} "):
        return grammar.head(meaning) is not None and grammar.words(defined.term)[-1].role in IN_A_NOUN_PHRASE
    opens_with_a_verb = grammar.words(meaning)[0].role in (WordClass.VERB, WordClass.VERBAL)
    is_passive = opens_with_a_verb and not grammar.is_phrase(meaning)
    if is_passive or re.match(r"\w+ed (?:in|into|by|to|with|from|for|on|at|as) ", meaning):
        return False
    if setting.is_brief:
        return True
    is_written_out = defined.sentence[0].isupper() or length(defined.name) == 1
    return is_written_out and _stands_out(defined.name, setting, grammar)


def _stands_out(term: str, setting: Setting, grammar: Grammar) -> bool:
    """A longer phrase is as likely the start of a remark, unless the notes set it apart."""
    name = without_brackets(term)
    is_compact = length(name) <= 3 and all(word.role is not WordClass.PREPOSITION for word in grammar.words(name))
    return is_compact or _is_bold(name, setting) or plain(name) in plain(setting.heading)


def _is_bold(term: str, setting: Setting) -> bool:
    return any(map(term.startswith, setting.bold))


def _is_a_name(term: str, grammar: Grammar) -> bool:
    """A short noun phrase or one word, which is no label of something else's parts."""
    name = without_brackets(term).strip('"«»“”')
    words = grammar.words(name)
    if not words or not words[0].text[0].isalpha() or grammar.attribute.fullmatch(term):
        return False
    is_numbered = words[-1].text.isdigit()  # `Part 2`
    return len(words) == 1 or (grammar.is_term(name) and length(name) <= SHORT_NAME and not is_numbered)


def _names_a_thing(meaning: str, grammar: Grammar) -> bool:
    words = grammar.words(meaning)
    return bool(words) and words[0].role in _OPENS_A_PHRASE and grammar.is_phrase(meaning)


def _explains(meaning: str) -> bool:
    """A title or a row of names does not, however long."""
    text = without_brackets(meaning)
    has_a_phrase = any(length(part) >= FULL_MEANING - 1 and not part.istitle() for part in _NEXT_ITEM.split(text))
    return length(text) >= FULL_MEANING and has_a_phrase


def _is_whole(text: str, grammar: Grammar) -> bool:
    """Written out in words, from its beginning to its end."""
    words = grammar.words(text)
    if not words or _JOTTING.search(text) or not re.match(r"[\w\"«“$€£]", text):
        return False
    return len(words) == 1 or words[-1].role not in _LINKING or not words[-1].text.islower()
