"""What a deck changes in a card that joins it."""

from dataclasses import replace
from datetime import date

from study.card import Card, Deck
from study.course import due_before_end
from study.units import Unit


def placed(card: Card, deck: Deck, unit_ids: dict[str, int], today: date) -> Card:
    """As a card of that deck."""
    return due_in_time(replace(card, deck_id=deck.id, kind=deck.kind, unit_id=unit_ids.get(card.unit)), deck, today)


def in_unit(card: Card, unit: Unit) -> Card:
    """One that came under a heading keeps that as its name."""
    return replace(card, unit_id=unit.id, unit=card.unit or unit.name)


def due_in_time(card: Card, deck: Deck, today: date) -> Card:
    """With a day in the week before its deck's end date, if it would miss that week."""
    memory = due_before_end(card.memory, card.number, deck.course.ends, today)
    return card if memory is card.memory or card.suspended else replace(card, memory=memory)
