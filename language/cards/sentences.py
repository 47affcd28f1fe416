"""The best card that one sentence gives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from language.cards import clozes
from language.cards.candidate import SHORT_ANSWER, Candidate, length
from language.cards.definitions import Defined, card_on, definition_in, is_date, split_at_sign
from language.cards.grammar import Grammar
from study.card import BLANK
from study.offer import Doubt
from study.text import plain

LONG_SENTENCE = 32  # words
LONGEST_SENTENCE = 60
_SYMBOL = re.compile(r"(?<!\w)[α-ωΑ-Ω](?!\w)")  # it is explained elsewhere
_CODE = re.compile(r"</\w+>|<\w+ \w+=|=.*;$|[{}];?$|= ?\{| // |\w\[\d*\] ?[=\[]|^\*\w|\w\(.*\);$")
_UNREADABLE = re.compile(r"[\ue000-\uf8ff]|https?://|www\.|\w@\w|\\[a-zA-Z]|[|`]|\*\*|\]\(|[_^]\{|\$\$")


@dataclass(frozen=True)
class Setting:
    """What stands around a sentence."""

    unit: str = ""
    heading: str = ""  # as a question can name it
    parent: str = ""  # the bullet or the term that it is under
    about: str = ""  # the term that the sentence before has defined
    bold: Sequence[str] = ()
    italic: Sequence[str] = ()
    is_named: bool = True  # the parent names something, so that a fragment under it has a subject
    is_listed: bool = False  # among lines of the shape `term — meaning`
    is_in_glossary: bool = False  # most of the lines beside it define something
    is_brief: bool = False  # the notes are only a few lines
    has_bold_terms: bool = False  # the notes make the terms that they define bold
    is_bullet: bool = False
    is_exercise: bool = False  # among worked examples or course business, where only the learner's marks make cards
    may_be_untrue: bool = False  # among myths or mistakes


def is_readable(text: str) -> bool:
    """No address, formula, code or broken markup."""
    return not _UNREADABLE.search(text) and not _CODE.search(text)


def trimmed(sentence: str, grammar: Grammar) -> str:
    if opening := grammar.opening.match(sentence):
        sentence = sentence[opening.end() :]
        sentence = sentence if _SYMBOL.match(sentence) else sentence[:1].upper() + sentence[1:]
    for short, full in (
        (r"\bb/c\b", "because"),
        (r"\bт\. ?к\.", "так как"),
        (r"(?<! не)(?<! только)(?<! столько)(?<! а)(?<! но)(?<! и) потому, что", ", потому что"),
    ):
        sentence = re.sub(short, full, sentence)
    return sentence.rstrip(".;,! ")


def card_from(text: str, setting: Setting, grammar: Grammar) -> tuple[Candidate | None, Defined | None]:
    """With the definition that the sentence gives, if any."""
    if not is_readable(text) or length(text) > 2 * LONGEST_SENTENCE or not grammar.words(text):
        return None, None
    if card := _question_or_date(text, grammar):
        return card.within(setting.parent), None
    is_bold = any(text.startswith(term) for term in setting.bold)
    if defined := definition_in(text.rstrip(":"), grammar, is_listed=setting.is_listed or is_bold):
        # A line that ends in a colon is unfinished, and a writer who makes terms bold has not done so here.
        is_passing = not defined.sentence and setting.has_bold_terms and not (is_bold or setting.is_bullet)
        is_thorough = length(defined.meaning) > SHORT_ANSWER and grammar.is_phrase(defined.meaning)
        card = definition_card(defined, setting, grammar)
        return card.doubted(Doubt.READING, (is_passing and not is_thorough) or text.endswith(":")), defined
    label = split_at_sign(text)
    is_no_fact = grammar.aside.match(text) or (label and grammar.label.fullmatch(label[0]))
    if is_no_fact or length(text) > LONGEST_SENTENCE or text.endswith(":"):
        return None, None
    return _statement_card(text, setting, grammar), None


def definition_card(defined: Defined, setting: Setting, grammar: Grammar) -> Candidate:
    needs_owner = bool(grammar.attribute.fullmatch(defined.term)) or len(defined.term) == 1
    is_a_property = setting.is_bullet and length(defined.meaning) <= 2
    context = setting.parent or (setting.heading if needs_owner or is_a_property else "")
    if defined.sentence or plain(defined.name) in plain(context):
        context = ""
    card = card_on(defined, grammar, is_in_a_list=bool(context) or setting.is_bullet).within(context)
    pointer = grammar.pointer.search(defined.meaning)
    has_owner = bool(setting.parent) and setting.is_named
    has_lost_its_parent = not (setting.is_named or setting.parent) and grammar.category.search(defined.term)
    leans = (pointer and pointer.start() < 30) or (needs_owner and not has_owner) or has_lost_its_parent
    is_an_aside = grammar.aside.match(defined.meaning) or (defined.sentence and grammar.aside.search(defined.sentence))
    return card.doubted(Doubt.CONTEXT, bool(leans)).doubted(Doubt.READING, bool(is_an_aside))


def is_sound(card: Candidate) -> bool:
    """Its question is whole, and doesn't hold its answer."""
    answer, question = plain(card.answer), plain(card.question)
    is_cut = any(side.count("(") > side.count(")") for side in (card.question, card.answer))
    return bool(answer and question) and not is_cut and f" {answer} " not in f" {question} "


def _question_or_date(text: str, grammar: Grammar) -> Candidate | None:
    parts = split_at_sign(text)
    if parts is None or not parts[2]:
        return None
    before, _sign, rest = parts
    if is_date(before):
        if length(rest) > SHORT_ANSWER:
            return Candidate(f"{BLANK} — {rest}.", before)
        may_be_a_code = before.isdigit() and len(before) == 3  # `404 — not found`
        question = f"{before} — {BLANK}" if may_be_a_code else grammar.ask_date(before)
        return Candidate(question, rest).doubted(Doubt.READING, not re.search(r"[^\W\d]{3}", rest))
    asks = re.match(r"(?i)\w+ (?:is|are|was|were|do|does|did|такое) ", before) and grammar.asking.match(before)
    if before.endswith("?") or asks:
        card = Candidate(f"{before.rstrip('?')}?", rest)
        return card.doubted(Doubt.CONTEXT, grammar.leans(before)).doubted(Doubt.LONG, length(rest) > 2 * SHORT_ANSWER)
    return None


def _statement_card(text: str, setting: Setting, grammar: Grammar) -> Candidate | None:
    is_clause = grammar.is_clause(text)
    leans = grammar.leans(text) or (not setting.parent and grammar.lacks_subject(text))
    about = "" if plain(setting.about) in plain(text) else setting.about
    context = setting.parent or ("" if is_clause and not leans else about or setting.heading)
    if leans and not context:
        return None
    # A bullet may leave its subject to the line above it.
    stands_alone = not leans and (is_clause or (setting.is_bullet and bool(setting.parent) and setting.is_named))
    cards = [card for card in _candidates(text, setting, grammar, is_clause) if is_sound(card)]
    cards = [card.doubted(Doubt.LONG, length(card.answer) > SHORT_ANSWER) for card in cards]
    best = next((card for card in cards if card.doubt is None), cards[0] if cards else None)
    if best is None or length(best.question) < (2 if setting.parent else 3):
        return None
    # Only at the start of a sentence is a pointer likely to mean the heading.
    if (
        leans
        and best.doubt is Doubt.KEY_PART
        and not (setting.parent or grammar.leans(text.split()[0]) or grammar.lacks_subject(text))
    ):
        return None
    stands_alone = stands_alone and not _SYMBOL.search(text)
    best = best.doubted(Doubt.CONTEXT, not stands_alone).doubted(Doubt.READING, bool(grammar.aside.search(text)))
    return best.doubted(Doubt.LONG, length(text) > LONG_SENTENCE).within(context)


def _candidates(text: str, setting: Setting, grammar: Grammar, is_clause: bool) -> Iterator[Candidate]:
    """The most telling kind first."""
    yield from clozes.on_stressed(text, setting.bold, grammar)
    if grammar.denied_cause.search(text):
        yield from clozes.on_true_cause(text)
    else:
        yield from grammar.relations(text)
    yield from _enumeration(text, grammar)
    yield from clozes.on_names(text, grammar)
    numbers = list(clozes.on_numbers(text, grammar))
    yield from (card for card in numbers if card.doubt is None)
    yield from (card.doubted(Doubt.KEY_PART) for card in clozes.on_stressed(text, setting.italic, grammar))
    is_a_fact = is_clause or (setting.is_bullet and (grammar.main_verb(text) is not None or length(text) > 6))
    if is_a_fact and length(text) <= LONG_SENTENCE and not grammar.aside.search(text):
        yield from clozes.on_predicate(text, grammar)
    if "=" not in text:
        yield from numbers


def _enumeration(text: str, grammar: Grammar) -> Iterator[Candidate]:
    """`There are three states: solid, liquid and gas`."""
    lead, _colon, rest = text.partition(": ")
    items = re.split(r",? (?:and|or|и|или) |[,;] ", rest)
    if len(items) > 1 and length(lead) <= SHORT_ANSWER and all(length(item) <= 4 for item in items):
        card = Candidate(grammar.ask_list(lead, len(items)), rest)
        yield card.doubted(Doubt.LIST, not grammar.announces_list(lead))
