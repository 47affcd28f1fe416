"""A question in the notes, and the sentence after it as its answer."""

import re

from language.cards.candidate import SHORT_ANSWER, Candidate, length
from language.cards.definitions import definition_in
from language.cards.grammar import Grammar
from language.notes.lines import ANSWER_LABEL, QUESTION_LABEL
from language.terms import stems_of
from study.offer import Doubt
from study.text import words_of

_ANSWER_SIGN = re.compile(rf"^(?:{ANSWER_LABEL.pattern.removeprefix('(?i)')}|[—–-]\s+)", re.IGNORECASE)


def question_in(sentence: str) -> str:
    """Less its label. Empty if the sentence asks nothing."""
    label = QUESTION_LABEL.match(sentence) or re.match(r"(?i)todo:?\s*", sentence)
    text = sentence[label.end() :] if label else sentence
    return text.rstrip("?) ") + "?" if text.rstrip(")").endswith("?") and length(text) > 1 else ""


def answered(question: str, sentence: str, grammar: Grammar) -> Candidate | None:
    """None if the sentence is no reply, or makes a better card by itself."""
    answer = _ANSWER_SIGN.sub("", sentence).rstrip(".")
    is_signed = _ANSWER_SIGN.match(sentence) is not None
    if not answer or answer.endswith(("?", ":")) or grammar.aside.match(answer) or grammar.label.fullmatch(answer):
        return None
    if not is_signed and definition_in(answer, grammar):
        return None
    shared = _long_stems(question) & _long_stems(answer)
    replies = is_signed or grammar.replying.match(answer) or not grammar.is_clause(answer) or len(shared) > 1
    if not replies and not shared:
        return None
    return (
        Candidate(question, answer)
        .doubted(Doubt.READING, not replies)
        .doubted(Doubt.LONG, length(answer) > 2 * SHORT_ANSWER)
        .doubted(Doubt.CONTEXT, grammar.leans(question) or grammar.aside.search(question) is not None)
    )


def unanswered(question: str, grammar: Grammar) -> Candidate | None:
    is_clear = length(question) > 2 and ": " not in question and not grammar.leans(question)
    return Candidate(question, grammar.unanswered, Doubt.UNANSWERED) if is_clear else None


def _long_stems(text: str) -> set[str]:
    return set(stems_of(word for word in words_of(text) if len(word) > 3))
