"""`add` and `add to`: more cards for a deck."""

from dataclasses import dataclass

from actions import decks, notes
from actions.cards import Destination
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Fit
from handlers.core.i18n import _
from handlers.core.naming import deck_buttons, no_deck
from handlers.core.objections import Objection
from handlers.core.turn import Turn
from handlers.notes.making import add_content
from study.deck_names import NAME_END, tidy_name
from study.note import LONGEST_NOTES


async def add(turn: Turn, text: str) -> None:
    """With or without notes: the deck is the only one, or else asked for."""
    own = await decks.card_decks(turn)
    if len(own) > 1:
        await AwaitedDeck(text).offer(turn, await _saved_line(turn, text))
    else:
        await add_content(turn, Destination(own[0].name if own else ""), text)


async def add_to(turn: Turn, name: str, content: str) -> None:
    if not tidy_name(name):
        raise Objection(_("Type it like this: add to Biology: question | answer"))
    waiting = AwaitedDeck.current(turn)
    await add_content(turn, Destination(name), content or (waiting.state.notes if waiting else ""))


async def name_and_content(turn: Turn, text: str) -> tuple[str, str]:
    # A deck's own name may hold a colon.
    names = [deck.name for deck in await decks.card_decks(turn) if ":" in deck.name]
    own = next((name for name in names if text.lower().startswith(name.lower())), "")
    head, *rest = NAME_END.split(text[len(own) :], maxsplit=1)
    return own + head, "".join(rest).strip()


async def _saved_line(turn: Turn, text: str) -> str:
    """The question about the deck may never be answered, so the text is saved first."""
    if not text:
        return ""
    number = await notes.save(turn, text)
    turn.end_undo_step()
    return _("📝 Saved as note {n}.", n=number)


@dataclass(frozen=True)
class AwaitedDeck(Awaiting, kind="deck"):
    notes: str

    longest = LONGEST_NOTES

    async def offer(self, turn: Turn, preface: str) -> None:
        own, conversation = await decks.card_decks(turn), await self.start(turn)
        turn.say(
            preface, _("Which deck?"), buttons=deck_buttons(own, "add to {}", conversation), conversation=conversation
        )

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.PLAIN if await decks.named(turn, text) else Fit.POSSIBLE

    async def take(self, turn: Turn, text: str) -> None:
        deck = await decks.named(turn, text)
        if deck:
            decks.require_own(deck)
            await add_content(turn, Destination(deck.name), self.notes)
        elif len(text.split()) > 5:
            more = f"{self.notes}\n{text}".strip()
            await AwaitedDeck(more).offer(turn, await _saved_line(turn, more))
        else:
            await self.offer(turn, no_deck(text))
