"""What a learner's notes and cards hold on a subject, and what the model makes of it."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from actions import cards, decks
from actions.context import Context
from actions.model import consult
from actions.search import search
from language.model.cards import cards_on
from language.model.lessons import PRACTICE_SIZE, Explanation, Student, choices_on, explanation_of, problems_on
from language.notes.statements import NoteStatement, read_statements
from language.terms import Lexicon, stems_of
from language.toolkit import Toolkit
from study.card import Card, Deck, Draft
from study.course import NO_TEACHER
from study.memory import MASTERED_AFTER_DAYS
from study.prompt import CardKind, Prompt
from study.queue import weakest_first
from study.text import has_cyrillic

MOST_FOUND = 60
MOST_NOTES = 10
MOST_SENT = 3000  # characters of it go to the model
_WORKS = ("work", "works", "работает")  # `how recursion works` is about recursion


@dataclass(frozen=True)
class Material:
    subject: str
    statements: list[NoteStatement]
    cards: list[Card]
    deck: Deck | None  # the one that it mostly belongs to

    @property
    def deck_id(self) -> int | None:
        return self.deck.id if self.deck else None

    @property
    def notes(self) -> str:
        """The statements as notes again."""
        lines, heading = [], ""
        for each in self.statements:
            if each.heading and each.heading != heading:
                lines.append(f"# {each.heading}")
            lines.append(each.in_full)
            heading = each.heading
        return "\n\n".join(lines)


async def material_on(context: Context, subject: str) -> Material:
    lexicon = context.toolkit.lexicon
    words = [term.text for term in lexicon.statement(subject).terms]
    if subject.lower().rpartition(" ")[2] in _WORKS:
        words = words[:-1]
    found = await search(context, " ".join(stems_of(words)), MOST_FOUND)
    named = await decks.named(context, subject, exactly=True)
    whole = await context.store.notes.of_deck(named.id) if named else []
    notes = whole or found.notes[:MOST_NOTES]
    wanted = "" if whole else " ".join(words)
    statements = []
    for note in notes:
        statements += await context.workers.run_if_long(_statements_about, note.text, wanted, context.toolkit)
    under_name = await cards.under_name(context, subject)
    chosen = (under_name and under_name.cards) or [
        card
        for card in found.cards
        if not card.suspended and _mentions(f"{card.front} {card.back} {card.unit}", wanted, lexicon)
    ]
    chosen = [card for card in chosen if card.kind is CardKind.QUESTION]
    homes = Counter([card.deck_id for card in chosen] + [note.deck_id for note in notes if note.deck_id])
    deck = named or await decks.get(context, homes.most_common(1)[0][0] if homes else None)
    return Material(subject, statements, chosen, None if deck is None or deck.is_built_in else deck)


async def explanation(context: Context, material: Material, simply: bool, pasted: str = "") -> Explanation | None:
    student = _student(context, material)
    if simply:
        student = replace(student, level="a five-year-old: very simple words, no jargon")
    student = replace(student, material=pasted[:MOST_SENT] or student.material)
    return await consult(context, explanation_of(material.subject, student))


async def flashcards_by_model(context: Context, material: Material) -> list[Draft] | None:
    return await consult(context, cards_on(material.subject, _student(context, material)))


async def test_by_model(context: Context, material: Material) -> list[Prompt]:
    choices = await consult(context, choices_on(material.subject, _student(context, material)))
    chance = random.Random(context.now.timestamp())
    return [
        Prompt(
            each.question,
            each.right,
            options=tuple(chance.sample([each.right, *each.wrong], 4)),
            hint=each.hint,
            worked=each.worked_answer,
            deck_id=material.deck_id,
            unit=each.unit,
        )
        for each in choices or ()
    ]


async def problems_by_model(context: Context, material: Material) -> list[Prompt]:
    problems = await consult(context, problems_on(material.subject, _student(context, material)))
    return [replace(problem, deck_id=material.deck_id) for problem in problems or ()]


def problems_from_cards(context: Context, material: Material) -> list[Prompt]:
    usable = [card for card in material.cards if card.has_answer]
    random.Random(context.now.timestamp()).shuffle(usable)
    return [card.prompt for card in weakest_first(usable)[:PRACTICE_SIZE]]


def _student(context: Context, material: Material) -> Student:
    profile = context.learner.profile
    language = "ru" if has_cyrillic(material.subject) else context.learner.language
    level = _level(material.cards)
    course = material.deck.course if material.deck else None
    known = "\n".join([material.notes, *(f"{card.front} → {card.back}" for card in material.cards[:MOST_FOUND])])
    return Student(
        language,
        f"{level}; English at {profile.level}" if language == "en" else level,
        "; ".join(filter(None, (profile.goal, *(course.goals if course else ())))),
        course.teacher if course and course.teacher != NO_TEACHER else "",
        known.strip()[:MOST_SENT],
    )


def _level(cards_on_subject: Sequence[Card]) -> str:
    intervals = sorted(card.memory.interval for card in cards_on_subject)
    typical = intervals[len(intervals) // 2] if intervals else 0
    if typical > MASTERED_AFTER_DAYS:
        return "advanced"
    return "intermediate" if typical > 1 else "beginner"


def _statements_about(note: str, subject: str, toolkit: Toolkit) -> list[NoteStatement]:
    title, statements = read_statements(note)
    if _mentions(title, subject, toolkit.lexicon):
        return statements
    return [each for each in statements if _mentions(f"{each.heading} {each.in_full}", subject, toolkit.lexicon)]


def _mentions(text: str, subject: str, lexicon: Lexicon) -> bool:
    terms = lexicon.statement(text).terms
    return all(lexicon.is_among(term, terms) for term in lexicon.statement(subject).terms)
