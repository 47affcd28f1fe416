"""A term on a line of its own, with its meaning under it."""

import re
from dataclasses import replace

from language.cards.candidate import length
from language.cards.definitions import Defined, definition_in, entry_of, is_a_pair
from language.cards.grammar import Grammar, WordClass, without_brackets
from language.cards.marks import marked_cards
from language.cards.remarks import is_a_remark
from language.notes.sentences import LONGEST_SENTENCE, whole_sentences
from language.notes.tree import Kind, Node
from study.text import plain

LONGEST_NAME = 10  # words
SHORT_TERM = 4  # words: a longer line is as likely a remark
_NUMBERING = re.compile(r"^(?:\d{1,2}(?:\.\d+)*[.)]|\d+(?:\.\d+)+|[IVX]+\.)\s+")
_STEP = re.compile(r"\w+ \d+:")
_REFERENCE = re.compile(r"(?i)(?:see|см|смотри)\b")
_EXISTENCE = re.compile(r"(?i)(?:there|есть|существу[ею]т) ")
_ARTICLE = re.compile(r"(?i)(?:an?|the) ")


def name_of(node: Node) -> str:
    """Less its number and its colon."""
    return _NUMBERING.sub("", node.text).rstrip(": ")


def entry_at(node: Node, grammar: Grammar, is_in_glossary: bool = False) -> Defined | None:
    """Among a glossary's entries, the first sentence under a term is its meaning, unless it only leads in."""
    first, term = node.children[0] if node.children else None, name_of(node)
    if first is None or first.kind is Kind.HEADING or not 0 < length(term) <= LONGEST_NAME or marked_cards(first):
        return None
    meaning = next(whole_sentences(first.text[:LONGEST_SENTENCE].removeprefix("(1) ")), "").rstrip(".")
    if length(meaning) < 2 or meaning.endswith((":", "?")) or _STEP.match(meaning):
        return None
    if grammar.aside.match(term) or grammar.label.fullmatch(term) or _REFERENCE.match(meaning):
        return None
    if is_in_glossary:
        is_a_lead_in = length(meaning) < SHORT_TERM < length(first.text) / 2 or _EXISTENCE.match(meaning)
        return replace(entry_of(term, meaning), is_certain=not is_a_lead_in)
    is_named = grammar.is_term(term) and not grammar.announces_list(term) and not grammar.attribute.fullmatch(term)
    if not is_named or is_a_pair(meaning) or plain(term) in plain(meaning[:60]) or grammar.leans(meaning.split()[0]):
        return None
    if definition_in(meaning, grammar):  # of another term
        return None
    is_prose = node.kind is Kind.HEADING and first.kind is Kind.PARAGRAPH
    if is_a_remark(term, meaning, grammar) or (is_prose and _is_a_sentence(meaning, grammar)):
        return None
    is_phrase = grammar.is_phrase(meaning)
    is_a_full_meaning = is_phrase and length(meaning) > 2 and not re.search(r"\d|->|→", meaning)
    if is_a_full_meaning and length(without_brackets(term)) <= SHORT_TERM and _stands_out(node):
        return Defined(term, meaning)
    if node.kind is Kind.HEADING:
        is_one_line = first.text.rstrip(".").endswith(meaning) and _stands_out(node)
        may_explain = is_phrase and not first.children and (first.kind is Kind.ITEM or is_one_line)
    else:
        may_explain = len(node.children) == 1 and not first.children
    return Defined(term, meaning, is_certain=False) if may_explain else None


def _is_a_sentence(text: str, grammar: Grammar) -> bool:
    """Its verb may come late, after an aside in commas."""
    before = grammar.before_verb(text)
    return bool(before) and all(word.role is not WordClass.SUBORDINATOR for word in before)


def _stands_out(node: Node) -> bool:
    """The first child is not just the first of a list."""
    first, last = node.children[0], node.children[-1]
    is_alone = first is last and not first.children
    opens_section = node.kind is Kind.HEADING and first.kind is Kind.PARAGRAPH and first.text.endswith(".")
    is_worded_apart = _ARTICLE.match(first.text) and not _ARTICLE.match(last.text) and length(first.text) > 8
    return is_alone or opens_section or bool(is_worded_apart)
