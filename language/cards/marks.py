"""The cards that the learner has marked out in the notes. They win over every rule."""

import re
from collections.abc import Sequence

from language.cards.candidate import SHORT_ANSWER, Candidate, length
from language.notes.lines import ANSWER_LABEL, HIGHLIGHT, QUESTION_LABEL
from language.notes.sentences import whole_sentences
from language.notes.tree import Node
from study.card import BLANK
from study.offer import Doubt

_SIDES = re.compile(r"(?<![:(\"“«]):{2,3}(?![:=)])")
_DELETION = re.compile(r"\{\{c(\d{1,3})::([^{}]+?)(?:::([^{}]*))?\}\}")
_SCOPED_NAME = re.compile(r"\b[a-z_][a-z\d_]*::[a-z_\d]|[A-Za-z\d]::\w+[(<]")  # std::vector, fe80::1
_CODE_NAME = re.compile(r"\bstd::|[\w>]::(?:\w+_\w|\w+\(\))|\w>::|[\da-f]:[\da-f]+::|::[\w-]+[,{]\S")
SHORT_PARAGRAPH = 20  # words
MOST_DELETIONS = 20  # in one paragraph


def marked_cards(node: Node) -> list[Candidate]:
    """Those that one paragraph or bullet marks, with the list under it."""
    text = node.text
    if deletions := _outside_code(_DELETION, node):
        return _clozes(text, deletions, [deletion[1] for deletion in deletions])
    if separators := _outside_code(_SIDES, node):
        return _two_sides(node, separators[0])
    if _outside_code(HIGHLIGHT, node):
        return _highlight_cards(text)
    if question := QUESTION_LABEL.match(text):
        answer = re.search(r"\s(?:A|Answer|Ответ|О):\s", text)
        if answer:
            return [Candidate(text[question.end() : answer.start()], text[answer.end() :])]
    return []


def labelled_card(node: Node, following: Node | None) -> Candidate | None:
    """`Q:` with `A:` in the next line. Either label is enough after a question mark."""
    if following is None:
        return None
    question, answer = QUESTION_LABEL.match(node.text), ANSWER_LABEL.match(following.text)
    if answer is None or not (question or node.text.endswith("?")):
        return None
    back = "\n".join(filter(None, (following.text[answer.end() :], _listed(following))))
    return Candidate(node.text[question.end() :] if question else node.text, back)


def _outside_code(pattern: re.Pattern[str], node: Node) -> list[re.Match[str]]:
    if any(pattern.search(code) for code in node.code):
        return []
    return list(pattern.finditer(node.text))[:MOST_DELETIONS]


def _highlight_cards(text: str) -> list[Candidate]:
    """In a long paragraph, each is asked in its own sentence. A sentence that is all highlighted asks nothing."""
    sentences = list(whole_sentences(text)) if length(text) > SHORT_PARAGRAPH else [text]
    are_intact = sum(len(HIGHLIGHT.findall(each)) for each in sentences) == len(HIGHLIGHT.findall(text))
    cards = []
    for passage in sentences if are_intact else [text]:
        if re.search(r"\w", HIGHLIGHT.sub("", passage)):
            highlights = list(HIGHLIGHT.finditer(passage))[:MOST_DELETIONS]
            cards += _clozes(passage, highlights, [str(highlight.start()) for highlight in highlights])
    # A passage is highlighted to be reread, and is no answer to type.
    return [card.doubted(Doubt.LONG, length(card.answer) > SHORT_ANSWER) for card in cards[:MOST_DELETIONS]]


def _two_sides(node: Node, separator: re.Match[str]) -> list[Candidate]:
    front, back = node.text[: separator.start()].strip(), node.text[separator.end() :].strip() or _listed(node)
    if not front or not back:
        return []
    around = node.text[max(0, separator.start() - 40) : separator.end() + 40]
    if _CODE_NAME.search(around):
        return []
    may_be_code = _SCOPED_NAME.search(around) and " " in back
    cards = [Candidate(front, back, Doubt.READING if may_be_code else None)]
    return [*cards, Candidate(back, front)] if separator[0] == ":::" else cards


def _listed(node: Node) -> str:
    return "\n".join(child.text for child in node.children)


def _clozes(text: str, marks: Sequence[re.Match[str]], groups: Sequence[str]) -> list[Candidate]:
    """A card for each group of marks, with the others showing."""
    cards = []
    for group in dict.fromkeys(groups):
        question, hidden, end = "", [], 0
        for mark, its_group in zip(marks, groups, strict=True):
            answer, hint = mark.group(2, 3) if mark.re is _DELETION else (mark[1], "")
            shown = answer
            if its_group == group:
                hidden.append(answer)
                shown = f"{BLANK} ({hint})" if hint else BLANK
            question += text[end : mark.start()] + shown
            end = mark.end()
        cards.append(Candidate(question + text[end:], ", ".join(hidden)))
    return cards


def unmarked(text: str) -> str:
    """As it reads with its marks taken off."""
    return HIGHLIGHT.sub(r"\1", _DELETION.sub(r"\2", text))
