"""Notes, and the search over words, cards and notes."""

import re

from actions import decks, notes, search
from actions.cards import Destination
from handlers.core.i18n import _
from handlers.core.naming import require_note
from handlers.core.objections import Objection
from handlers.core.paging import PAGE_SIZE, Page
from handlers.core.texts import cards_count, deck_title, side_in_a_line
from handlers.core.turn import Turn
from handlers.notes.making import cards_from
from handlers.notes.offers import show_next
from language.questions import sought_in
from study.chat import Button
from study.text import quoted, shorten

MOST_FOUND = 20


async def add_note(turn: Turn, text: str) -> None:
    if not text:
        raise Objection(_("Type it like this: add note: Mitochondria make ATP."))
    number = await notes.save(turn, text)
    turn.say(_("📝 Saved as note {n}.", n=number), buttons=[[make_cards_button(number)]])


def make_cards_button(number: int) -> Button:
    return Button(_("Make cards"), f"/notecards {number}")


async def edit_note(turn: Turn, argument: str) -> None:
    match = re.fullmatch(r"([#№]?\d{1,9})[\s:.]+(\S.*)", argument, re.DOTALL)
    if match is None:
        raise Objection(_("Type it like this: edit note 3: the whole new text"))
    note = await require_note(turn, match[1])
    corrections = await notes.edit(turn, note, match[2])
    turn.say(
        _("📝 Note {n} is updated, and the wiki with it.", n=note.number),
        _("That affects {cards}.", cards=cards_count(len(corrections))) if corrections else "",
        buttons=[[make_cards_button(note.number)]],
    )
    if corrections and (deck := await decks.get(turn, note.deck_id)):
        await show_next(turn, deck)


async def list_notes(turn: Turn, argument: str) -> None:
    page = Page.asked(argument, await notes.count(turn))
    listed = await notes.newest(turn, PAGE_SIZE, page.offset)
    if not listed:
        raise Objection(_("You have no notes yet."), _("Type it like this: add note: Mitochondria make ATP."))
    turn.say(
        *(f"{note.number}. {shorten(note.text[:1000], 120)}" for note in listed),
        page.footer,
        _("You can say: note {n} · make cards from note {n} · delete note {n}", n=listed[0].number),
        buttons=[page.buttons("/notes")],
        in_place=page.is_turned,
    )


async def show_or_add_note(turn: Turn, text: str) -> None:
    if not text.isdecimal():
        await add_note(turn, text)
        return
    note = await require_note(turn, text)
    turn.say(note.text, buttons=[[make_cards_button(note.number), Button(_("Delete"), f"/delnote {note.number}")]])


async def delete_note(turn: Turn, text: str) -> None:
    note = await require_note(turn, text)
    await notes.delete(turn, note)
    turn.say(_("Removed: {words}. “undo” brings it back.", words=quoted(note.text)))


async def cards_from_note(turn: Turn, text: str) -> None:
    number, _colon, title = text.partition(":")
    note = await require_note(turn, number)
    deck = await decks.get(turn, note.deck_id)
    await cards_from(turn, Destination(title.strip() or (deck.name if deck else "")), note.text)


async def search_everything(turn: Turn, text: str) -> None:
    if not text:
        raise Objection(_("Type it like this: search osmosis"))
    text = sought_in(text)
    found = await search.search(turn, text, MOST_FOUND + 1)
    titles = {deck.id: deck_title(deck) for deck in await decks.all_decks(turn)}
    lines = []
    for card in found.cards:
        place = f"{titles[card.deck_id]} {card.number or ''}".strip()
        lines.append(f"• {place}: {side_in_a_line(card.front, 100)} → {side_in_a_line(card.back, 100)}")
    passages = await search.passages(turn, found.notes, text)
    for note in found.notes:
        passage = passages[note.number] or note.text[:1000]
        lines.append("• " + _("Note {n}: {text}", n=note.number, text=shorten(passage, 200)))
    if not lines:
        raise Objection(_("Nothing found for “{text}”.", text=shorten(text, 60)))
    turn.say(*lines[:MOST_FOUND], _("There is more: add a word to narrow it down.") if lines[MOST_FOUND:] else "")
