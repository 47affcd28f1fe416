"""The few shapes whose cards are added at once. A rule may match any other text well, and its card is still offered.

Each asks for evidence that the card is right. A few lines pasted together need less, having nothing else to lean on.
"""

import re
from collections.abc import Sequence

from language.cards.candidate import SHORT_ANSWER, Candidate, length
from language.cards.definitions import Defined, is_date, split_at_sign
from language.cards.grammar import IN_A_NOUN_PHRASE, NOUNS, Grammar, WordClass, without_brackets
from language.cards.lists import is_question, item_name
from language.cards.sentences import Setting
from language.cards.wording import (
    FULL_MEANING,
    SHORT_NAME,
    explains,
    has_kind_and_difference,
    is_a_short_name,
    is_full_meaning,
    is_whole,
    is_written_out,
    names_a_thing,
    reads_like_a_meaning,
)
from language.notes.tree import Node
from study.card import BLANK
from study.text import plain

FEWEST_ALIKE = 3  # entries of a glossary
LONG_MEANING = 7  # words
PLAIN_SENTENCE = 14  # words
DATED_SENTENCE = 25  # words
_BREAK = re.compile(r"[:;(]| [—–-] |,.*,")
_PASSIVE = re.compile(r"(?:\w+ly |also )?\w+ed (?:in|into|by|to|with|from|for|on|at|as|which|that) ")
_COUNTED = re.compile(r"\b(?:[2-7]|following|several|следующи\w+|несколько) ")
_ERA = re.compile(rf"{BLANK} (?:год[уа]|г\.|BCE?|AD)")
_NAMES_NOBODY = re.compile(r"The (?:company|city|town|firm|country|king|queen|law|book) [^A-Z]+")
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")


def is_an_entry(defined: Defined, grammar: Grammar) -> bool:
    """As in a glossary: a name, and then what the thing is or what it does. A colon also follows a form's labels."""
    meaning = defined.meaning
    if not is_a_short_name(defined.term, grammar) or not is_whole(meaning, grammar):
        return False
    if grammar.main_verb(meaning) == 0 and length(meaning) > 1:
        return not grammar.leans(meaning)
    if ":" in defined.link:
        return names_a_thing(meaning, grammar) and explains(meaning)
    return names_a_thing(meaning, grammar) or length(meaning) == 1


def is_glossary(entries: int, pairs: int, lines: int) -> bool:
    """Of some lines side by side, the pairs have a sign after their first words, and the entries define those."""
    return entries >= max(FEWEST_ALIKE, pairs / 2, lines / 4)


def needs_no_parent(line: str, setting: Setting, grammar: Grammar) -> bool:
    """A dated event or a full definition, under a line that names nothing or adds nothing to it."""
    term, sign, meaning = split_at_sign(line) or ("", "", "")
    repeats_the_unit = setting.parent in setting.unit
    if is_date(term):
        return not setting.is_named or repeats_the_unit
    if not is_a_short_name(term, grammar) or not is_full_meaning(meaning, grammar):
        return False
    is_exact = ":" not in sign and length(without_brackets(term)) > 1
    return is_exact or repeats_the_unit or (setting.is_in_glossary and not setting.is_named)


def is_plain_definition(defined: Defined, setting: Setting, grammar: Grammar) -> bool:
    """Alone, it must be full. In a glossary, the other entries vouch for it."""
    term, meaning = defined.term, defined.meaning
    if not is_whole(meaning, grammar) or not is_written_out(term):
        return False
    if defined.sentence:
        return _is_a_defining_sentence(defined, setting, grammar)
    if setting.is_brief and length(term) == 1 and (setting.is_listed or length(meaning) > SHORT_ANSWER / 2):
        return True
    stands_alone = setting.is_named or (not setting.parent and is_full_meaning(meaning, grammar))
    if not is_a_short_name(term, grammar) or not stands_alone:
        return False
    if setting.is_in_glossary:
        return "=" not in defined.link and (is_an_entry(defined, grammar) or reads_like_a_meaning(meaning, grammar))
    if setting.is_brief:
        return names_a_thing(meaning, grammar) and length(meaning) > 1
    is_set_off = not setting.parent and (defined.has_dash or has_kind_and_difference(meaning, grammar))
    return is_set_off and grammar.is_term(term) and _stands_out(defined, setting) and is_full_meaning(meaning, grammar)


def is_plain_statement(card: Candidate, text: str, setting: Setting, grammar: Grammar) -> bool:
    """A dated event, or a short sentence of one thought."""
    if not is_whole(text, grammar) or not setting.is_named:
        return False
    if parts := split_at_sign(text):
        label, _sign, event = parts
        if is_date(label):
            return is_whole(event, grammar) and not grammar.leans(event) and not _YEAR.match(event)
        if is_question(label, grammar) or grammar.asking.match(label):
            return setting.is_brief or (is_plain_reply(card, setting, grammar) and length(card.answer) > 1)
    if _NAMES_NOBODY.fullmatch(text):
        return False
    if is_date(card.answer) and (_YEAR.match(card.answer) or _ERA.search(card.question)):
        return length(text) <= DATED_SENTENCE and (setting.is_brief or _tells_an_event(card, text, setting, grammar))
    if length(text) > PLAIN_SENTENCE or _BREAK.search(text):
        return False
    said, blank, rest = card.question.rpartition(" › ")[2].partition(BLANK)
    if setting.is_brief:
        return bool(said)
    # In longer notes, a figure is as often a worked example's, and bold type mere stress.
    asks_a_name = grammar.naming.search(said) is not None and rest == "."
    counts_parts = grammar.counting.fullmatch(card.answer) is not None
    return not setting.parent and text[0].isupper() and (not blank or asks_a_name or counts_parts)


def is_plain_list(lead: str, items: Sequence[Node], setting: Setting, grammar: Grammar) -> bool:
    """Its lead says what the items are and whose. Under any other question, they may be options or loose remarks."""
    names = [item_name(item.text, grammar) for item in items]
    if not setting.is_named or not all(is_whole(name, grammar) and not grammar.aside.match(name) for name in names):
        return False
    if is_question(lead, grammar):
        is_one_answer = len(items) == 1 and not items[0].children and length(names[0]) > 2
        are_alike = len(items) > 1 and grammar.announces_list(lead) and not any(map(grammar.is_clause, names))
        is_answered = setting.is_brief or is_one_answer or are_alike
        return is_plain_question(lead, grammar) and not setting.parent and is_answered
    nouns = [word for word in grammar.words(lead) if word.role in NOUNS]
    has_an_owner = len(nouns) > 1 or bool(setting.parent)
    is_counted = _COUNTED.search(lead) is not None or grammar.counting.search(lead) is not None
    subjects = nouns if is_counted else filter(None, [grammar.head(lead)])
    is_announced = any(word.is_plural and grammar.category.fullmatch(word.text) for word in subjects)
    are_names = all(length(name) <= SHORT_NAME and not grammar.is_clause(name) and ". " not in name for name in names)
    return is_announced and has_an_owner and are_names and length(lead) <= SHORT_ANSWER and not _BREAK.search(lead[:-1])


def is_plain_question(question: str, grammar: Grammar) -> bool:
    """It has a question word, and names what it is about. Any other is often rhetorical."""
    words = grammar.words(question)
    return any(grammar.asking.match(f"{word.text} ") for word in words) and any(word.role in NOUNS for word in words)


def is_plain_reply(card: Candidate, setting: Setting, grammar: Grammar) -> bool:
    is_short = length(card.answer) <= SHORT_ANSWER or grammar.replying.match(card.answer) is not None
    is_asked = is_plain_question(card.question, grammar) and not setting.parent
    return is_asked and is_short and is_whole(card.answer, grammar)


def _is_a_defining_sentence(defined: Defined, setting: Setting, grammar: Grammar) -> bool:
    """`X is a Y` says anything at all, so alone it must be of the section's subject, or set X apart."""
    meaning = defined.meaning
    if grammar.naming.search(defined.sentence) or not defined.sentence.startswith(defined.term):
        return grammar.head(meaning) is not None and grammar.words(defined.term)[-1].role in IN_A_NOUN_PHRASE
    if _PASSIVE.match(meaning) or not (grammar.head(meaning) or meaning.startswith("when ")):
        return False
    is_one_of_a_row = setting.is_in_glossary and setting.is_named and defined.sentence[0].isupper()
    if setting.is_brief or (is_one_of_a_row and is_a_short_name(defined.name, grammar)):
        return True
    is_the_subject = _is_bold(defined.name, setting) or plain(defined.name) in plain(setting.heading)
    is_set_apart = length(meaning) >= LONG_MEANING or has_kind_and_difference(meaning, grammar)
    is_named = is_a_short_name(defined.name, grammar) and _stands_out(defined, setting)
    before_a_verb = grammar.before_verb(meaning)
    goes_on = any(word.role is WordClass.JOINER for word in before_a_verb)  # to another statement
    return (
        is_named
        and explains(meaning)
        and not goes_on
        and (is_set_apart or (is_the_subject and length(meaning) > FULL_MEANING))
    )


def _stands_out(defined: Defined, setting: Setting) -> bool:
    """A longer phrase is as likely the start of a remark, unless the notes set it apart."""
    name = without_brackets(defined.name)
    is_short = length(name) <= (3 if defined.sentence or defined.is_stated else 2)
    is_a_symbol = re.search(r"(?<![\w'’-])[a-z]{1,2}$|^\w$|_\w$", name) is not None  # the notes explain it elsewhere
    return not is_a_symbol and (is_short or _is_bold(name, setting) or plain(name) in plain(setting.heading))


def _tells_an_event(card: Candidate, text: str, setting: Setting, grammar: Grammar) -> bool:
    """It has one year, and begins with it or is in the past tense."""
    verb = grammar.main_verb(text)
    if verb is None or setting.parent or _YEAR.search(card.question):
        return False
    is_past = grammar.past.fullmatch(grammar.words(text)[verb].text) is not None
    return is_past or length(card.question.partition(BLANK)[0]) <= 2


def _is_bold(term: str, setting: Setting) -> bool:
    return any(map(term.startswith, setting.bold))
