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
from language.notes.tree import Node
from study.card import BLANK
from study.text import plain

FEWEST_ALIKE = 3  # entries of a glossary
SHORT_NAME = 5  # words
FULL_MEANING = 4  # words: enough for a kind of thing, and for what sets this one apart
LONG_MEANING = 7  # words
PLAIN_SENTENCE = 14  # words
DATED_SENTENCE = 25  # words
_JOTTING = re.compile(r"->|=>|[→⇒↪…*·]| \+ |\.\.\.|//")
_BREAK = re.compile(r"[:;(]| [—–-] |,.*,")
_NEXT_ITEM = re.compile(r", | (?:and|or|и|или) ")
_PASSIVE = re.compile(r"(?:\w+ly |also )?\w+ed (?:in|into|by|to|with|from|for|on|at|as|which|that) ")
_PARTICIPLE = re.compile(r", \w+(?:[щшм]|нн)(?:[иы][йех]|ая|[ео]е)(?:ся)? ")
_COUNTED = re.compile(r"\b(?:[2-7]|following|several|следующи\w+|несколько) ")
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_OPENS_A_PHRASE = (*IN_A_NOUN_PHRASE, WordClass.VERBAL, WordClass.ADVERB)
_LINKING = (WordClass.PREPOSITION, WordClass.JOINER, WordClass.SUBORDINATOR, WordClass.DETERMINER)


def is_an_entry(defined: Defined, grammar: Grammar) -> bool:
    """As in a glossary: a name, and then what the thing is or what it does. A colon also follows a form's labels."""
    meaning = defined.meaning
    if not _is_a_name(defined.term, grammar) or not _is_whole(meaning, grammar):
        return False
    if ":" in defined.link and not _explains(meaning):
        return False
    says_what_it_does = grammar.main_verb(meaning) == 0 and not grammar.leans(meaning) and length(meaning) > 2
    return _names_a_thing(meaning, grammar) or says_what_it_does or length(meaning) == 1


def is_glossary(entries: int, pairs: int, lines: int) -> bool:
    """Of some lines side by side, the pairs have a sign after their first words, and the entries define those."""
    return entries >= max(FEWEST_ALIKE, pairs / 2, lines / 4)


def is_full_meaning(meaning: str, grammar: Grammar) -> bool:
    """It needs no line above it."""
    gives_a_reason = re.search(r"\b(?:because|потому что)\b", meaning) is not None  # it argues about one case
    return _names_a_thing(meaning, grammar) and _explains(meaning) and not gives_a_reason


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
    if setting.is_in_glossary:
        return "=" not in defined.link and (is_an_entry(defined, grammar) or _may_be_misread(meaning, grammar))
    if setting.is_brief:
        return _names_a_thing(meaning, grammar) and length(meaning) > 1
    is_set_off = defined.has_dash or _has_kind_and_difference(meaning, grammar)
    return is_set_off and grammar.is_term(term) and _stands_out(defined, setting) and is_full_meaning(meaning, grammar)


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
            return _is_whole(rest, grammar) and not grammar.leans(rest) and not _YEAR.match(rest)
        if is_question(label, grammar) or grammar.asking.match(label):
            return setting.is_brief or (is_plain_reply(card, setting, grammar) and length(rest) > 1)
    if is_date(card.answer) and _YEAR.match(card.answer):
        return length(text) <= DATED_SENTENCE and (setting.is_brief or _tells_an_event(card, text, setting, grammar))
    if length(text) > PLAIN_SENTENCE or _BREAK.search(text):
        return False
    said, blank, _rest = card.question.rpartition(" › ")[2].partition(BLANK)
    if setting.is_brief:
        return bool(said)
    # In longer notes, a figure is as often a worked example's, and bold type mere stress.
    is_telling = not re.search(r"\d", card.answer) and (card.answer not in setting.bold or grammar.naming.search(said))
    is_written_out = not setting.parent and text[0].isupper()
    return is_written_out and bool(not blank or (is_telling and _has_subject_and_verb(said, grammar)))


def is_plain_list(lead: str, items: Sequence[Node], setting: Setting, grammar: Grammar) -> bool:
    """Its lead says what the items are and whose. Under any other question, they may be options or loose remarks."""
    names = [item_name(item.text, grammar) for item in items]
    if not setting.is_named or not all(_is_whole(name, grammar) and not grammar.aside.match(name) for name in names):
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
    return is_asked and is_short and _is_whole(card.answer, grammar)


def _is_a_defining_sentence(defined: Defined, setting: Setting, grammar: Grammar) -> bool:
    """`X is a Y` says anything at all, so it must be of the section's own subject, or say what sets X apart."""
    meaning = defined.meaning
    if grammar.naming.search(defined.sentence) or not defined.sentence.startswith(f"{defined.term} "):
        return grammar.head(meaning) is not None and grammar.words(defined.term)[-1].role in IN_A_NOUN_PHRASE
    if _PASSIVE.match(meaning) or not (grammar.head(meaning) or meaning.startswith("when ")):
        return False
    if setting.is_brief:
        return True
    is_the_subject = _is_bold(defined.name, setting) or plain(defined.name) in plain(setting.heading)
    is_set_apart = length(meaning) >= LONG_MEANING or _has_kind_and_difference(meaning, grammar)
    is_named = _is_a_name(defined.name, grammar) and _stands_out(defined, setting)
    return is_named and _explains(meaning) and (is_the_subject or is_set_apart)


def _stands_out(defined: Defined, setting: Setting) -> bool:
    """A longer phrase is as likely the start of a remark, unless the notes set it apart."""
    name = without_brackets(defined.name)
    is_short = length(name) <= (3 if defined.sentence or defined.is_stated else 2)
    is_a_symbol = re.search(r"(?<![\w'’-])[a-z]{1,2}$|^\w$|_\w$", name) is not None  # the notes explain it elsewhere
    return not is_a_symbol and (is_short or _is_bold(name, setting) or plain(name) in plain(setting.heading))


def _has_kind_and_difference(meaning: str, grammar: Grammar) -> bool:
    """`a vessel that…`, `сосуд, несущий…`"""
    words = grammar.words(meaning)
    has_clause = any(word.role is WordClass.SUBORDINATOR for word in words) or _PARTICIPLE.search(meaning) is not None
    return has_clause or (re.match(r"(?i)an? ", meaning) is not None and len(words) > FULL_MEANING)


def _may_be_misread(meaning: str, grammar: Grammar) -> bool:
    """It begins and goes on like a meaning, though the tagger finds a verb in it."""
    is_begun = grammar.words(meaning)[0].role not in _LINKING or re.match(r"(?i)(?:an?|the|any|to|when) ", meaning)
    return bool(is_begun) and _explains(meaning) and not grammar.leans(meaning.split(maxsplit=1)[0])


def _tells_an_event(card: Candidate, text: str, setting: Setting, grammar: Grammar) -> bool:
    """It has one year, and begins with it or is in the past tense."""
    verb = grammar.main_verb(text)
    if verb is None or setting.parent or _YEAR.search(card.question):
        return False
    return length(card.question.partition(BLANK)[0]) <= 2 or bool(
        grammar.past.fullmatch(grammar.words(text)[verb].text)
    )


def _has_subject_and_verb(text: str, grammar: Grammar) -> bool:
    words = grammar.words(text)
    verb = next((at for at, word in enumerate(words) if word.role is WordClass.VERB), 0)
    return any(word.role in NOUNS and word.may_be_subject for word in words[:verb])


def _is_bold(term: str, setting: Setting) -> bool:
    return any(map(term.startswith, setting.bold))


def _is_a_name(term: str, grammar: Grammar) -> bool:
    """A short noun phrase or one word, which is no label of something else's parts."""
    name = without_brackets(term).strip('"«»“”')
    words = grammar.words(name)
    if not words or not re.match(r"[\"«“]?[^\W\d](?!\()", term) or grammar.attribute.fullmatch(term):
        return False
    if words[0].role is WordClass.ADJECTIVE and grammar.attribute.fullmatch(
        " ".join(name.split()[:2])
    ):  # `Main aim of…`
        return False
    return len(words) == 1 or (grammar.is_name(name) and length(name) <= SHORT_NAME)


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
