"""The commands that start a review or a practice round, and `weak units`."""

from collections.abc import Sequence

from actions import cards, decks, hard_words, reviews, serving, weak_units
from actions.weak_units import UnitOfDeck
from handlers.core.i18n import _, ngettext
from handlers.core.naming import require_deck
from handlers.core.objections import Objection
from handlers.core.texts import cards_count, unit_label, when
from handlers.core.turn import Turn
from handlers.review.session import ReviewSession, held_back_line
from study.card import Card, Deck
from study.chat import Button
from study.queue import weakest_first


async def review_decks(turn: Turn, deck: Deck | None, afresh: bool = False) -> None:
    """That deck, or all."""
    wanted, scope = ([deck], deck.name) if deck else (await decks.all_decks(turn), "")
    due = await serving.due(turn, wanted, afresh)
    if due.cards:
        await begin_review(turn, due.cards, scope, due.held_back)
    elif due.held_back:
        turn.say(held_back_line(due.held_back), buttons=[[Button(_("More"), f"/more {scope}")]])
    else:
        await _tell_nothing_is_due(turn, wanted)


async def begin_review(turn: Turn, due: Sequence[Card], scope: str, held_back: int = 0) -> None:
    title = ngettext("🔄 Review — {n} card due today", "🔄 Review — {n} cards due today", len(due))
    await reviews.note_asked(turn)
    await ReviewSession(tuple(card.id for card in due), scope, held_back=held_back).ask(turn, title)


async def begin_practice(turn: Turn, name: str, chosen: Sequence[Card]) -> None:
    if not chosen:
        raise nothing_to_practise()
    title = _("🏋️ Practice: {name}, {cards}. No schedule moves.", name=name, cards=cards_count(len(chosen)))
    await reviews.note_asked(turn)
    await ReviewSession(tuple(card.id for card in chosen), practice=True).ask(turn, title)


def nothing_to_practise() -> Objection:
    return Objection(_("There are no cards to practise. Send “make cards” with your notes."))


async def cram(turn: Turn, name: str) -> None:
    found = await cards.under_name(turn, name) if name else None
    if found is None:
        deck = await require_deck(turn, name, "/cram {}")
        found = cards.NamedCards(deck.name, await cards.active_in(turn, deck), deck)
    if found.deck and found.deck.is_words:
        raise Objection(_("For words every review counts, so there is no cramming. Say “quiz me”."))
    await begin_practice(turn, found.name, weakest_first(found.cards))


async def show_weak_units(turn: Turn, _argument: str) -> None:
    weak, hardest = await weak_units.worst(turn, 8), await hard_words.hardest(turn, 8)
    if hardest:
        line = _("Words that you miss: {words}", words=", ".join(each.card.front for each in hardest))
        turn.say(line, buttons=[[Button(_("Hard words"), "/hardwords")]])
        if not weak:
            return
    if not weak:
        turn.say(_("No weak units: you have missed nothing lately. “test me” may find some."))
        return
    lines = [
        _("{unit} — missed {n} of {all}", unit=unit_label(each.deck, each.unit), n=each.misses, all=each.answers)
        for each in weak
    ]
    turn.say(*(f"• {line}" for line in lines), buttons=[[_practise_button()]])


async def revise_weak_units(turn: Turn, _argument: str) -> None:
    units = await weak_units.to_practise(turn, 2)
    await begin_practice(turn, _labels(units), await weak_units.weakest_cards(turn, units))


async def _tell_nothing_is_due(turn: Turn, wanted: Sequence[Deck]) -> None:
    if upcoming := await serving.next_due_day(turn, wanted):
        line = _("Nothing is due. The next card is due {when}.", when=when(upcoming, turn.today))
    else:
        line = _("Nothing is due. Send “make cards” with your notes, or add a word.")
    if units := await weak_units.to_practise(turn, 1):
        offer = _("A short practice round on {unit}? Say “revise weak units”.", unit=_labels(units))
        turn.say(line, offer, buttons=[[_practise_button()]])
    else:
        turn.say(line)


def _practise_button() -> Button:
    return Button(_("Practise"), "/reviseweak")


def _labels(units: Sequence[UnitOfDeck]) -> str:
    return "; ".join(unit_label(each.deck.name, each.unit) for each in units)
