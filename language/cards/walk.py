"""Going through the tree of some notes, and putting each part to the rules that suit it."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from language.cards.answers import answered, question_in, unanswered
from language.cards.candidate import Candidate, length
from language.cards.capitals import Capitals
from language.cards.definitions import Defined, definition_in, entry_of, is_a_pair, split_at_sign
from language.cards.english import English
from language.cards.entries import entry_at, name_of
from language.cards.grammar import Grammar
from language.cards.lists import LONGEST_NAME, is_one_run, is_question, list_card
from language.cards.marks import labelled_card, marked_cards, unmarked
from language.cards.myths import announces_myths, is_denied
from language.cards.russian import Russian
from language.cards.sentences import Setting, card_from, definition_card, is_readable, is_sound, trimmed
from language.cards.syllabus import exam_questions
from language.cards.tables import cells_of, column_lists
from language.cards.trust import (
    PLAIN_SENTENCE,
    is_an_entry,
    is_glossary,
    is_plain_definition,
    is_plain_list,
    is_plain_reply,
    is_plain_statement,
    needs_no_parent,
)
from language.dictionary.lookup import Dictionary
from language.notes.sentences import LONGEST_SENTENCE, is_russian, whole_sentences
from language.notes.statements import row_text
from language.notes.tree import Kind, Node, title_of
from study.note import Definition
from study.offer import Doubt
from study.text import plain

LONGEST_CONTEXT = 10  # words
FEWEST_ENTRIES = 4  # of a glossary
BRIEF_NOTES = 800  # characters
_TASK = re.compile(r"(?i)(?:todo|homework|дз|домашка|домашнее задание)\b")
_LIST_LABEL = re.compile(
    r"(?i)(?:key |main |основные |ключевые )?(?:dates|terms|facts|definitions|даты|термины|понятия|определения)"
)
_FAREWELL = re.compile(
    r"(?i)(?:thanks?(?: you)?(?: all| very much)?(?: for (?:\w+ )?(?:attention|listening|watching|time))?|the end|"
    r"any questions|questions(?=\?)|спасибо(?: за \w+)?|благодар\w+ за внимание|конец|(?:ваши |есть )?вопросы(?=\?))"
    r"(?:\W+(?:any )?(?:questions|вопросы))?\W*"
)


@dataclass(frozen=True)
class FoundCard:
    card: Candidate
    unit: str
    source: str
    pictures: tuple[str, ...] = ()
    is_marked: bool = False  # by the learner


class Walk:
    """What the notes give, in their own order."""

    def __init__(self, root: Node, dictionary: Dictionary) -> None:
        self.finds: list[FoundCard] = []
        self.definitions: list[Definition] = []
        self.syllabus: list[str] = []
        self.units: dict[str, None] = {}
        has_sections = any(child.kind is Kind.HEADING for node in root.children[:1] for child in node.children)
        self._title = title_of(root) if has_sections else ""
        lines = [node.text for node in root.walk()]
        capitals = Capitals(lines)
        self._english, self._russian = English(capitals, dictionary), Russian(capitals)
        sides = [parts for line in lines if (parts := split_at_sign(line[:LONGEST_SENTENCE]))]
        self._labels = Counter(term for term, _sign, _meaning in sides)
        self._meanings = Counter(meaning for _term, meaning in {(plain(term), rest) for term, _sign, rest in sides})
        self._labels.update(line for line in lines if line.endswith(":"))
        self._used: set[int] = set()  # the ids of nodes that are another's answer
        self._opened: dict[int, str] = {}  # by a node's id: the term that its first sentence has defined
        pairs = [node for node in root.walk() if is_a_pair(node.text)]
        bold_terms = sum(any(map(node.text.startswith, node.bold)) for node in pairs)
        self._has_bold_terms = bold_terms >= max(FEWEST_ENTRIES, len(pairs) / 2)
        cells = (cell for node in root.walk() for row in node.rows for cell in row)
        self._is_brief = sum(map(len, (*lines, *cells))) <= BRIEF_NOTES
        self._defined: dict[str, str] = {}  # by term: the question of its first sure card
        self._children(root, Setting(is_brief=self._is_brief))

    def _children(self, node: Node, setting: Setting) -> None:
        children, questions = node.children, exam_questions(node)
        self.syllabus += [question.text for question in questions]
        self._used.update(map(id, questions))
        lines = [child.text for child in children if child.kind is not Kind.HEADING]
        pairs = list(filter(is_a_pair, lines))
        entries = sum(entry.is_certain for entry in map(self._entry, children) if entry)
        has_entries = entries >= max(FEWEST_ENTRIES, len(children) / 3)
        alike = sum(map(self._is_an_entry, lines)) + (entries if node.items else 0)
        is_in_glossary = has_entries or is_glossary(alike, len(pairs), len(children))
        setting = replace(setting, is_listed=len(pairs) >= max(2, len(children) / 2), is_in_glossary=is_in_glossary)
        is_among_myths = setting.may_be_untrue
        for child, following in zip(children, [*children[1:], None], strict=False):
            if child.kind is Kind.HEADING:
                self._section(child, replace(setting, may_be_untrue=is_among_myths), has_entries)
            elif id(child) not in self._used:
                if setting.unit != self._title:  # a title is a unit only if it has cards of its own
                    self._note_unit(setting)
                is_a_lead = announces_myths(child.text)
                is_suspect = is_a_lead or is_denied(child.text) or _is_denied_by(following)
                self._block(child, following, replace(setting, may_be_untrue=setting.may_be_untrue or is_suspect))
                if is_a_lead and child.kind is Kind.PARAGRAPH and not child.items:
                    setting = replace(setting, may_be_untrue=True)

    def _section(self, node: Node, outer: Setting, is_in_glossary: bool) -> None:
        """A heading that is a glossary's term, or a question within a section, makes no unit."""
        name, grammar = name_of(node), self._grammar(node.text)
        entry, asks = self._entry(node, is_in_glossary), is_question(name, grammar)
        is_a_label = bool(_LIST_LABEL.fullmatch(name))
        is_exercise = bool(grammar.exercise.match(name))
        is_a_part = (is_in_glossary and entry) or (outer.unit and (is_a_label or asks or is_exercise))
        is_vague = grammar.attribute.fullmatch(name) or grammar.category.fullmatch(name)
        heading = f"{outer.heading} › {name}" if is_vague and outer.heading else name
        if is_a_label or grammar.label.fullmatch(name):
            heading = outer.heading
        may_be_untrue = outer.may_be_untrue or announces_myths(name) or is_denied(name)
        unit = outer.unit if is_a_part else node.text
        setting = Setting(unit, heading, is_brief=self._is_brief, is_exercise=is_exercise, may_be_untrue=may_be_untrue)
        if _FAREWELL.fullmatch(name):
            setting = replace(setting, unit="", is_exercise=True)
        if entry:
            first = node.children[0]
            self._define(entry, replace(setting, is_in_glossary=is_in_glossary), f"{name} — {first.text}", first)
        is_defined = entry is not None and entry.is_certain
        if node.items and not is_defined and not is_a_label:
            self._list(node, name, replace(setting, parent=outer.heading if is_vague else ""))
        elif asks and node.children:
            self._answer(name, node.children[0], setting)
        self._children(node, replace(setting, parent=name) if is_defined else setting)

    def _block(self, node: Node, following: Node | None, setting: Setting) -> None:
        if node.kind is Kind.TABLE:
            self._table(node, setting)
        elif not self._marked(node, following, setting) and (node.children or not node.is_link):
            sentences = _sentences_of(node)
            if term := self._opened.get(id(node)):
                self._prose(sentences[1:], node, replace(setting, about=term, is_listed=False, is_in_glossary=False))
                return
            last = sentences[-1] if sentences else ""
            self._prose(sentences, node, setting)
            if node.children:
                self._under(node, last, setting)
            elif len(sentences) == 1 and (question := question_in(last)):
                self._open_question(question, node, following, setting)

    def _marked(self, node: Node, following: Node | None, setting: Setting) -> bool:
        cards, source = marked_cards(node), unmarked(node.text)
        if cards and node.text.endswith("::"):
            self._used.update(map(id, node.children))
        for answer in filter(None, (*node.children[:1], following)):
            if not cards and (card := labelled_card(node, answer)):
                cards, source = [card], f"{node.text}\n{answer.text}"
                self._used.add(id(answer))
        whole = [card for card in cards if card.question.strip() and card.answer.strip()]
        self.finds += [FoundCard(card, setting.unit, source, tuple(node.pictures), is_marked=True) for card in whole]
        if cards:
            self._children(node, setting)
        return bool(cards)

    def _table(self, node: Node, setting: Setting) -> None:
        grammar = self._grammar(" ".join(node.rows[0]))
        if any(map(announces_myths, node.rows[0])):
            setting = replace(setting, may_be_untrue=True)
        if lists := column_lists(node.rows, grammar):
            for column in lists:
                self._add(column, setting, f"{column.question} {column.answer}")
            return
        for header, row, card in cells_of(node.rows, setting.heading, grammar):
            if isinstance(card, Defined):
                self._define(
                    entry_of(card.term, card.meaning), replace(setting, is_in_glossary=True), row_text(header, row)
                )
            else:
                self._add(card, setting, row_text(header, row))

    def _prose(self, sentences: list[str], node: Node, setting: Setting) -> None:
        setting = replace(setting, bold=node.bold, italic=node.italic, is_bullet=node.kind is Kind.ITEM)
        setting = replace(setting, has_bold_terms=self._has_bold_terms)
        subject = question = ""
        for sentence in sentences:
            grammar = self._grammar(sentence)
            if _TASK.match(sentence):  # the rest of the line is the task
                break
            reply = answered(question, sentence, grammar) if question else None
            if reply:
                reply = reply.trusted(is_plain_reply(reply, setting, grammar))
                self._add(reply.within(setting.parent), setting, f"{question} {sentence}", node)
            question, text = question_in(sentence), trimmed(sentence, grammar) if is_readable(sentence) else ""
            is_a_lead = node.children and sentence is sentences[-1] and not is_a_pair(text)
            if reply or question or not text or (is_a_lead and not grammar.is_clause(text)):
                continue
            resolved = grammar.with_subject(text, subject) if subject else None
            placed = self._with_owner(setting, text, grammar)
            card, defined = card_from(resolved or text, placed, grammar)
            if card:
                is_plain = (
                    self._is_plain(defined, placed, grammar)
                    if defined
                    else is_plain_statement(card, text, placed, grammar)
                )
                card = card.doubted(Doubt.CONTEXT, resolved is not None).trusted(is_plain)
                self._add(card, setting, sentence, node, defined)
            subject = defined.term if defined else grammar.subject(resolved or text)
            has_moved_on = (
                grammar.is_clause(text) and not grammar.leans(text) and plain(setting.about) not in plain(text)
            )
            about = defined.term if defined else "" if has_moved_on else setting.about
            setting = replace(setting, is_listed=False, is_in_glossary=False, is_bullet=False, about=about)

    def _under(self, node: Node, lead: str, setting: Setting) -> None:
        """The bullets under a line: its meaning, its list, or facts about it."""
        grammar = self._grammar(lead)
        if entry := self._entry(node):
            first = node.children[0]
            self._define(entry, replace(setting, parent="", bold=node.bold), f"{entry.term} — {first.text}", first)
        elif lead and not is_a_pair(lead):
            is_vague = length(lead) == 1 or grammar.attribute.fullmatch(lead.rstrip(":")) or self._labels[lead] > 1
            owner = setting.parent or (setting.heading if is_vague else "")
            self._list(node, question_in(lead) or lead, replace(setting, parent=owner))
        parent = (split_at_sign(lead) or (lead,))[0].rstrip(":. ")
        inner = replace(setting, is_named=False, is_exercise=setting.is_exercise or bool(grammar.aside.match(parent)))
        if 0 < length(parent) <= LONGEST_CONTEXT and not grammar.leans(parent) and not grammar.label.fullmatch(parent):
            is_named = grammar.is_name(parent) and parent[0].isalpha()
            needs_owner = not is_named or grammar.attribute.fullmatch(parent)
            owner = setting.parent.partition(" › ")[0] or (setting.heading if is_named else "")
            is_short = length(f"{owner} {parent}") <= 2 * LONGEST_CONTEXT
            path = f"{owner} › {parent}" if needs_owner and owner and is_short else parent
            inner = replace(inner, parent=path, is_named=is_named)
        self._children(node, inner)

    def _entry(self, node: Node, is_in_glossary: bool = False) -> Defined | None:
        beginning = node.children[0].text[:200] if node.children else ""
        return None if exam_questions(node) else entry_at(node, self._grammar(beginning), is_in_glossary)

    def _list(self, node: Node, lead: str, setting: Setting) -> None:
        items = [item.text for item in node.items]
        if not items or exam_questions(node) or any(marked_cards(item) for item in node.items):
            return
        grammar = self._grammar(f"{lead} {' '.join(items)}"[:LONGEST_SENTENCE])
        card = list_card(trimmed(lead, grammar), items, grammar)
        is_mixed = node.kind is Kind.HEADING and not is_one_run(node)
        card = (
            card.doubted(Doubt.LIST, is_mixed).trusted(is_plain_list(lead, node.items, setting, grammar))
            if card
            else None
        )
        is_announced = grammar.announces_list(lead) or (node.kind is not Kind.HEADING and lead.endswith(":"))
        is_a_topic = not is_announced and any(map(grammar.is_clause, items))  # its bullets make their own cards
        if card and not (is_a_topic and card.doubt is Doubt.LIST):
            source = "\n".join([lead, *(f"• {item}" for item in items)])
            self._add(card.within(setting.parent), setting, source, node.items[-1])
            for item in node.items:
                is_covered = card.doubt is None or (card.doubt is not Doubt.LIST and length(item.text) <= LONGEST_NAME)
                if is_covered and not item.children and not is_a_pair(item.text):
                    self._used.add(id(item))

    def _open_question(self, question: str, node: Node, following: Node | None, setting: Setting) -> None:
        is_answered = (
            following is not None and following.kind is node.kind and self._answer(question, following, setting)
        )
        if not is_answered and (card := unanswered(question, self._grammar(question))):
            self._add(card, setting, node.text)

    def _answer(self, question: str, node: Node, setting: Setting) -> bool:
        """Whether that block replies to the question, or defines what it asks about."""
        sentences = _sentences_of(node)
        if not sentences or marked_cards(node) or node.kind is Kind.HEADING:
            return False
        card = answered(question, sentences[0], self._grammar(question))
        if card is None:
            return plain(question).rpartition(" ")[2] in plain(sentences[0]).split() and not question_in(sentences[0])
        may_be_an_option = node.kind is Kind.ITEM and not self._grammar(question).replying.match(card.answer)
        card = card.doubted(Doubt.READING, may_be_an_option).trusted(
            is_plain_reply(card, setting, self._grammar(question))
        )
        self._add(card.within(setting.parent), setting, f"{question} {sentences[0]}", node)
        if card.doubt is None and len(sentences) == 1 and not node.children:
            self._used.add(id(node))
        return True

    def _define(self, defined: Defined, setting: Setting, source: str, node: Node | None = None) -> None:
        """`node` holds the meaning."""
        grammar = self._grammar(source)
        card = definition_card(defined, setting, grammar).trusted(self._is_plain(defined, setting, grammar))
        self._add(card, setting, source, node, defined)
        if node and not node.children:
            self._opened[id(node)] = defined.term

    def _is_an_entry(self, line: str) -> bool:
        """It begins with a term and its meaning, or is nothing but a short definition."""
        if not is_a_pair(line):
            is_short = length(line) <= PLAIN_SENTENCE and ". " not in line
            return is_short and definition_in(line.rstrip("."), self._grammar(line)) is not None
        sentence = next(whole_sentences(line[:LONGEST_SENTENCE]), "")
        term, sign, meaning = split_at_sign(sentence) or ("", "", "")
        return is_an_entry(Defined(term, meaning.rstrip(".;, "), sign), self._grammar(sentence))

    def _is_plain(self, defined: Defined, setting: Setting, grammar: Grammar) -> bool:
        """A term and its meaning belong to each other. What recurs is a label, or a remark on several things."""
        recurs = self._is_a_label(defined.term, defined.link) or (setting.parent and self._labels[defined.term] > 1)
        is_shared = self._meanings[defined.meaning] > 1 and not setting.is_brief
        return not recurs and not is_shared and is_plain_definition(defined, setting, grammar)

    def _is_a_label(self, term: str, sign: str) -> bool:
        """It recurs, as `Capital:` does under each country."""
        return sign.startswith(":") and self._labels[term] > 1

    def _with_owner(self, setting: Setting, text: str, grammar: Grammar) -> Setting:
        """A label is asked with its heading. What stands alone is asked without the line above it."""
        term, sign, _meaning = split_at_sign(text) or ("", "", "")
        if self._is_a_label(term, sign):
            return replace(setting, parent=setting.parent or setting.heading)
        return replace(setting, parent="", is_named=True) if needs_no_parent(text, setting, grammar) else setting

    def _add(
        self, card: Candidate, setting: Setting, source: str, node: Node | None = None, defined: Defined | None = None
    ) -> None:
        if setting.is_exercise or not is_sound(card) or not is_readable(f"{card.question} {card.answer}"):
            return
        if setting.may_be_untrue and card.doubt is not Doubt.UNANSWERED:
            card = replace(card, doubt=Doubt.UNTRUE)
        self._note_unit(setting)
        is_deep = card.question.count(" › ") > 1
        judged = card.doubted(Doubt.READING, not card.is_trusted).doubted(Doubt.CONTEXT, is_deep)
        if defined and judged.doubt is None:  # what is said of a term after its definition is a remark on it
            first = self._defined.setdefault(plain(f"{setting.parent} {defined.name}"), card.question)
            judged = judged.doubted(Doubt.READING, plain(first) != plain(card.question) and not self._is_brief)
        self.finds.append(FoundCard(judged, setting.unit, source, tuple(node.pictures) if node else ()))
        is_a_concept = defined and not self._grammar(source).attribute.fullmatch(defined.term)
        if defined and is_a_concept and card.doubt in (None, Doubt.LONG) and re.search(r"[^\W\d]{2}", defined.meaning):
            self.definitions.append(Definition(defined.name, defined.meaning, setting.unit))

    def _note_unit(self, setting: Setting) -> None:
        if setting.unit:
            self.units[setting.unit] = None

    def _grammar(self, text: str) -> Grammar:
        """A Russian sentence may be mostly Latin names."""
        return self._russian if is_russian(text) or len(re.findall(r"[а-яё]{3,}", text)) > 1 else self._english


def _is_denied_by(following: Node | None) -> bool:
    """The next line is only a verdict: `Это миф.`"""
    is_brief = following is not None and following.kind is Kind.PARAGRAPH and length(following.text) <= 4
    return following is not None and is_brief and not is_a_pair(following.text) and is_denied(following.text)


def _sentences_of(node: Node) -> list[str]:
    """An endless one makes no card."""
    return [each for each in whole_sentences(" ".join(node.text.split())) if len(each) <= LONGEST_SENTENCE]
