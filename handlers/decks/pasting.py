"""A deck pasted in the coach's format."""

from dataclasses import dataclass, replace

from formats.coach_deck import HEADER, PastedDeck, as_cell, is_deck, read_decks
from handlers import reminder
from handlers.confirmation import Confirmation
from handlers.decks.making import card_from, deck_for
from handlers.decks.showing import show_deck
from handlers.i18n import _, ngettext
from handlers.turn import Turn
from handlers.words.editing import example_for
from study.card import Card, Draft
from study.chat import Button
from study.text import fold, shorten

MOST_QUOTED = 15


async def show_or_paste(turn: Turn, text: str) -> None:
    """`deck: Name` shows a deck, and the same words begin a pasted one."""
    if is_deck(f"DECK: {text}"):
        await paste(turn, f"DECK: {text}")
    else:
        await show_deck(turn, text)


async def paste(turn: Turn, text: str) -> None:
    decks = read_decks(text)
    unreadable = [line for deck in decks for line in deck.unreadable]
    readable = sum(len(deck.drafts) for deck in decks)
    quoted = [_("line {n}: {text}", n=n, text=shorten(line, 200)) for n, line in unreadable[:MOST_QUOTED]]
    quoted += ["…"] * (len(unreadable) > MOST_QUOTED)
    if not readable:
        turn.say(_("I could read no card there, so nothing has changed. A line goes like this:"), HEADER, *quoted)
    elif unreadable:
        await DropUnreadable(text).ask(
            turn,
            _("I can't read these, so nothing is imported yet:"),
            *quoted,
            _("Drop them and import the other {n}? Or mend them and paste the deck again.", n=readable),
            yes=_("Drop them and import"),
        )
    else:
        await _import_all(turn, decks)


async def _import_all(turn: Turn, decks: list[PastedDeck]) -> None:
    await turn.undoable(_("adding cards to {deck}", deck=shorten(", ".join(deck.title for deck in decks), 60)))
    for deck in decks:
        await _import(turn, deck)
    await reminder.make_sure_of(turn)


async def _import(turn: Turn, pasted: PastedDeck) -> None:
    if pasted.title == "Words":  # as `export deck` writes the vocabulary
        await _import_words(turn, pasted)
        return
    deck = await deck_for(turn, pasted.title)
    stored = await turn.store.cards.in_deck(deck.id)
    by_question = {_key(card.front): card for card in stored}
    by_number = {card.number: card for card in stored}
    drafts = {_key(draft.question): draft for draft in pasted.drafts}
    taken = set(by_number)
    spare = max([0, *taken, *(draft.number for draft in pasted.drafts)])
    new, changed = [], []
    for key, draft in drafts.items():
        card = by_question.get(key)
        # The same id with a reworded question is the same card, unless all of it differs.
        if not card and (same_id := by_number.get(draft.number)) and _key(same_id.front) not in drafts:
            card = same_id if _key(same_id.back) == _key(draft.answer) else None
        if card is None:
            number = draft.number if draft.number and draft.number not in taken else (spare := spare + 1)
            taken.add(number)
            new.append(_updated(card_from(draft, deck, number, turn), draft, turn))
        elif (updated := _updated(card, draft, turn)) != replace(card, fresh_on=turn.today):
            changed.append(updated)
    await turn.store.cards.add_all(new)
    await turn.store.cards.save_all(changed)
    await turn.change_profile(listed_deck=deck.id)
    turn.say(
        ngettext("Imported {n} card into {deck}.", "Imported {n} cards into {deck}.", len(drafts), deck=deck.name),
        _(
            "New: {new} · updated: {updated} · unchanged: {same}",
            new=len(new),
            updated=len(changed),
            same=len(drafts) - len(new) - len(changed),
        ),
        _("Lines mended: {n}", n=pasted.mended) if pasted.mended else "",
        _("Repeated questions, kept once: {n}", n=repeats) if (repeats := len(pasted.drafts) - len(drafts)) else "",
        buttons=[[Button(_("Review"), f"/review {deck.name}")]],
    )


async def _import_words(turn: Turn, pasted: PastedDeck) -> None:
    deck = (await turn.store.decks.all())[0]
    stored = set((await turn.store.cards.fronts(deck.id)).values())
    new = {fold(draft.question): draft for draft in pasted.drafts if fold(draft.question) not in stored}
    cards = [card_from(draft, deck, 0, turn) for draft in new.values()]
    examples = [example_for(turn.tools.dictionary.find(card.front), card.back) for card in cards]
    await turn.store.cards.add_all([replace(card, example=text) for card, text in zip(cards, examples, strict=True)])
    turn.say(_("Imported {things}.", things=ngettext("{n} word", "{n} words", len(cards))))


def _updated(card: Card, draft: Draft, turn: Turn) -> Card:
    memory = card.memory
    interval = memory.interval if draft.interval is None else draft.interval
    due = draft.due or memory.due
    # A copy that was due before the card's last review here is older than that review.
    if (interval, due) != (memory.interval, memory.due) and not (memory.reviewed and due <= memory.reviewed):
        memory = replace(memory, interval=interval, due=due, stability=None, difficulty=None)
    return replace(
        card,
        front=card.front if _key(card.front) == _key(draft.question) else draft.question,
        back=card.back if as_cell(card.back) == as_cell(draft.answer) else draft.answer,
        topic=draft.topic,
        tags=tuple(tag for tag in draft.tags if tag != "suspended"),
        remark=card.remark if "check" in draft.tags else "",
        suspended="suspended" in draft.tags,
        memory=memory,
        fresh_on=turn.today,
    )


def _key(text: str) -> str:
    return fold(as_cell(text))


@dataclass(frozen=True)
class DropUnreadable(Confirmation, kind="unreadable"):
    text: str

    async def go_ahead(self, turn: Turn, text: str) -> None:
        await _import_all(turn, [deck for deck in read_decks(self.text) if deck.drafts])
