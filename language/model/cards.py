"""Asking the model for cards: on a subject, or from notes."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from msgspec import Meta

from language.model.lessons import Student
from language.model.support import Source
from language.model.task import Task, prose, require, usable
from language.terms import Lexicon
from study.card import BY_MODEL, NEEDS_SOURCE, Draft
from study.text import plain, shorten

DECK_SIZE = 8
MOST_CARDS = 40
LONGEST_NOTES = 12_000


@dataclass(frozen=True)
class _Card:
    question: str
    answer: str


@dataclass(frozen=True)
class _Deck:
    cards: Annotated[list[_Card], Meta(max_length=2 * DECK_SIZE)]


@dataclass(frozen=True)
class _CardFromNotes(_Card):
    type: Literal["recall", "cloze", "why", "compare", "apply"]
    topic: str
    contradiction: str = ""


@dataclass(frozen=True)
class _FromNotes:
    cards: list[_CardFromNotes]


def cards_on(subject: str, student: Student) -> Task[list[Draft]]:
    def draft(card: _Card) -> Draft:
        return replace(_draft(card), tags=(NEEDS_SOURCE, BY_MODEL))

    def accept(reply: _Deck) -> list[Draft]:
        return _distinct(usable(reply.cards, draft, least=1), least=DECK_SIZE // 2)[: DECK_SIZE + 2]

    return Task("flashcards", {"subject": subject, "count": DECK_SIZE, **student.described()}, _Deck, accept)


def cards_from(notes: str, headings: tuple[str, ...], lexicon: Lexicon) -> Task[list[Draft]]:
    def accept(reply: _FromNotes) -> list[Draft]:
        source, topics = Source(notes, lexicon), {plain(heading): heading for heading in headings}

        def draft(card: _CardFromNotes) -> Draft:
            made = _draft(card)
            require(card.type != "cloze" or "___" in made.question)
            # Topics become units, so only the learner's own headings will do.
            made = replace(made, topic=topics.get(plain(card.topic), ""))
            if len(plain(card.contradiction).split()) > 2:
                made = replace(made, tags=("check",), remark=shorten(card.contradiction, 200))
            if not source.answers(made.question, made.answer):
                made = replace(made, tags=(*made.tags, NEEDS_SOURCE, BY_MODEL))
            return made

        drafts = _distinct(usable(reply.cards, draft, least=1), least=1)[:MOST_CARDS]
        require(any(NEEDS_SOURCE not in each.tags for each in drafts))  # or it has not read the notes
        return drafts

    data = {"notes": notes, "headings": headings, "most_cards": MOST_CARDS}
    return Task("notes", data, _FromNotes, accept, most_tokens=4000)


def _draft(card: _Card) -> Draft:
    question, answer = (" ".join(prose(side, 400).split()) for side in (card.question, card.answer))
    is_a_choice = " or " in question or " или " in question
    require(
        len(question.split()) > 1
        and plain(answer)
        and (is_a_choice or f" {plain(answer)} " not in f" {plain(question)} ")
    )
    return Draft(question, answer)


def _distinct(drafts: list[Draft], least: int) -> list[Draft]:
    kept = list({plain(draft.question): draft for draft in drafts}.values())
    require(len(kept) >= least and 2 * len({plain(draft.answer) for draft in kept}) >= len(kept))
    return kept
