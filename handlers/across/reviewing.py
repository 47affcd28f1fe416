"""`review`: of everything, of a deck, or of a unit."""

from actions import concept_deck, decks, serving, units
from actions.units import UnitInDeck
from handlers.code.drilling import awase
from handlers.core.i18n import _
from handlers.core.naming import names_a_deck, require_deck
from handlers.core.turn import Turn
from handlers.review.session import ReviewSession, held_back_line
from handlers.review.starting import begin_review, review_decks
from handlers.units.finding import names_a_unit, require_unit, unit_command
from study.chat import Button


async def review(turn: Turn, name: str) -> None:
    is_only_code = not name and await concept_deck.count_due(turn)
    if is_only_code and not (await serving.due(turn, await decks.all_decks(turn))).cards:
        await awase(turn, "")
    else:
        await _review(turn, name, "/review", afresh=False)


async def more(turn: Turn, name: str) -> None:
    last = ReviewSession.current(turn)
    await _review(turn, name or (last.state.scope if last else ""), "/more", afresh=True)


async def names_a_deck_or_a_unit(turn: Turn, text: str) -> bool:
    return await names_a_deck(turn, text) or await names_a_unit(turn, text)


async def review_unit(turn: Turn, place: UnitInDeck, afresh: bool = False) -> bool:
    """False if none of its cards is due."""
    due = await serving.due_among(turn, place.deck, await units.cards_of(turn, place), afresh)
    scope = unit_command("", place).strip()
    if due.cards:
        await begin_review(turn, due.cards, scope, due.held_back)
    elif due.held_back:
        turn.say(held_back_line(due.held_back), buttons=[[Button(_("More"), f"/more {scope}")]])
    return bool(due.cards or due.held_back)


async def _review(turn: Turn, name: str, slash: str, afresh: bool) -> None:
    if not name or await decks.named(turn, name, exactly=True) or not await names_a_unit(turn, name):
        await review_decks(turn, await require_deck(turn, name, f"{slash} {{}}") if name else None, afresh)
        return
    place = await require_unit(turn, name, slash)
    if not await review_unit(turn, place, afresh):
        practise = Button(_("Practise"), unit_command("/unitcards", place))
        turn.say(_("Nothing is due in “{unit}”.", unit=place.unit.name), buttons=[[practise]])
