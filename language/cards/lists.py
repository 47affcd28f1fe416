"""A line with a list under it, as one question."""

import re
from collections.abc import Sequence
from itertools import groupby

from language.cards.candidate import Candidate, length
from language.cards.definitions import is_date, split_at_sign
from language.cards.grammar import Grammar, without_brackets
from language.cards.marks import unmarked
from language.notes.sentences import sentences_of
from language.notes.tree import Kind, Node
from study.offer import Doubt
from study.text import plain

MOST_ITEMS = 7
SHORT_LIST = 24  # words
LONGEST_LIST = 90  # words
LONGEST_NAME = 6  # words of an item
_EXAMPLE = re.compile(r"(?i)(?:e\.?g|ex|examples?|for example|например|примеры?)\b")


def list_card(lead: str, items: Sequence[str], grammar: Grammar) -> Candidate | None:
    """`lead` is as it was written, with its colon or question mark."""
    names = [item_name(item, grammar) for item in items if item and not _EXAMPLE.match(item)]
    size = sum(map(length, names))
    answer = ("; " if any("," in name or length(name) > LONGEST_NAME for name in names) else ", ").join(names)
    if not names or size > LONGEST_LIST or len(names) > 2 * MOST_ITEMS or any(name.endswith("?") for name in names):
        return None
    if is_question(lead, grammar):
        card = Candidate(f"{lead.rstrip('?:')}?", answer)
        leans = grammar.leans(lead) or grammar.aside.search(lead) is not None
        return card.doubted(Doubt.LONG, size > 1.5 * SHORT_LIST).doubted(Doubt.CONTEXT, leans)
    topic = lead.rstrip(": ")
    if len(names) < 2 or grammar.label.fullmatch(topic) or _EXAMPLE.match(topic) or any(map(is_date, names)):
        return None
    if any(grammar.label.fullmatch(name) for name in names):
        return None
    card = Candidate(grammar.ask_list(topic, len(names)), answer)
    stands_alone = not grammar.leans(topic) and not grammar.aside.search(f"{topic} {answer}") and length(topic) <= 20
    return (
        card.doubted(Doubt.LIST, not _is_one_list(lead, names, grammar))
        .doubted(Doubt.LONG, size > SHORT_LIST or len(names) > MOST_ITEMS)
        .doubted(Doubt.CONTEXT, not stands_alone)
    )


def is_one_run(section: Node) -> bool:
    """Its bullets stand together, and have one shape. Otherwise they are notes on a topic."""
    runs = [kind for kind, _children in groupby(child.kind for child in section.children)]
    return runs.count(Kind.ITEM) == 1 and len({bool(item.children) for item in section.items}) == 1


def is_question(text: str, grammar: Grammar) -> bool:
    return text.endswith("?") or bool(
        grammar.asking.match(text) and re.match(r"(?i)\w+ (?:is|are|do|does|такое) ", text)
    )


def item_name(item: str, grammar: Grammar) -> str:
    """An item that goes on to explain itself is listed by its name."""
    text = next(iter(sentences_of(" ".join(unmarked(item).split()))), "").rstrip(".,;: ")
    parts = split_at_sign(text)
    if parts and length(parts[0]) <= LONGEST_NAME and not grammar.is_clause(parts[0]):
        text = parts[0]
    return without_brackets(text) or text


def _is_one_list(lead: str, names: Sequence[str], grammar: Grammar) -> bool:
    """The lead announces a list, and the items are alike. Other bullets are remarks on a topic."""
    if any(length(name) > LONGEST_NAME + 2 or not re.search(r"[^\W\d]{2}", name) for name in names):
        return False
    clauses = sum(map(grammar.is_clause, names))
    if grammar.announces_list(lead):
        return clauses in (0, len(names)) or lead.endswith(":")
    head = grammar.head(lead)
    announces = grammar.main_verb(lead) is not None or (head is not None and head.is_plural)
    repeats_lead = any(plain(name) == plain(lead) for name in names)
    return lead.endswith(":") and announces and not clauses and not repeats_lead
