"""Keep, Edit or Drop: offered cards, one at a time in one message."""

import re
from dataclasses import dataclass

from actions import decks, offers
from actions.offers import Offered
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Fit
from handlers.core.i18n import N_, _, ngettext
from handlers.core.naming import deck_in_use
from handlers.core.objections import Objection
from handlers.core.rewording import Rewording
from handlers.core.texts import side_in_a_line, unit_label
from handlers.core.turn import Turn
from study.card import Deck
from study.chat import Bold, Button
from study.offer import Doubt
from study.text import plain, shorten

LONGEST_SHOWN = 700  # characters of each part, so that the whole fits one message
DOUBTS = {
    Doubt.KEY_PART: N_("I'm not sure that the blank is on the key part."),
    Doubt.CONTEXT: N_("It may not be clear without the text around it."),
    Doubt.LONG: N_("It may be too long to learn."),
    Doubt.LIST: N_("These lines may not be one list."),
    Doubt.READING: N_("I may have misread this line."),
    Doubt.UNTRUE: N_("It may be untrue: the notes speak of myths or mistakes here."),
    Doubt.UNANSWERED: N_("The notes don't answer this, so it is tagged needs-source. Edit adds your answer."),
    Doubt.CORRECTED: N_("Its sentence has changed. Keep corrects the card, and Drop leaves it as it was."),
    Doubt.SOURCE_GONE: N_("Its sentence is no longer in the note."),
}
_CHOICES = {
    "keep": ("keep", "keep it", "оставить", "оставь"),
    "edit": ("edit", "edit it", "изменить", "измени"),
    "drop": ("drop", "drop it", "убрать", "убери"),
    "later": ("later", "позже"),
}
_TYPED = {phrase: choice for choice, phrases in _CHOICES.items() for phrase in phrases}


async def go_through(turn: Turn, text: str) -> None:
    """With a deck's name, it shows the next offer. The buttons give a choice and an offer: `keep #12`."""
    if pressed := re.fullmatch(r"(keep|edit|drop|later|rest) #(\d{1,15})", text):
        await _choose(turn, pressed[1], await offers.get(turn, int(pressed[2])))
        return
    deck = await deck_in_use(turn, text, "/offers {}")
    if not await show_next(turn, deck):
        raise Objection(_("No cards are waiting in {deck}.", deck=deck.name), buttons=[[check_button(deck)]])


async def check_cards(turn: Turn, name: str) -> None:
    deck = await deck_in_use(turn, name, "/checkcards {}")
    await offers.check_deck(turn, deck)
    if not await show_next(turn, deck):
        raise Objection(_("No cards are waiting in {deck}.", deck=deck.name))


def check_button(deck: Deck) -> Button:
    return Button(_("Check each card"), f"/checkcards {deck.name}")


def offers_button(deck: Deck, count: int) -> Button:
    return Button(_("Offered cards: {n}", n=count), f"/offers {deck.name}")


async def show_next(turn: Turn, deck: Deck, outcome: str = "") -> bool:
    """False if none is waiting. After an `outcome`, it takes the place of the offer before."""
    offered = await offers.first(turn, deck)
    if offered is None:
        return False
    offer, draft, card = offered.offer, offered.draft, offered.card
    was = _sides(card.front, card.back) if card and offer.doubt is Doubt.CORRECTED else ""
    choices = {_("Keep"): "keep", _("Edit"): "edit", _("Drop"): "drop"}
    ways_out = {_("Later"): "later", _("Leave the rest") if card else _("Drop the rest"): "rest"}
    turn.say(
        outcome,
        Bold(_("{place} · {n} to go", place=unit_label(deck.name, draft.unit), n=offered.left)),
        _sides(draft.question, draft.answer),
        _("It was: {card}", card=was) if was else "",
        f"📝 {shorten(draft.source, LONGEST_SHOWN)}" if draft.source else "",
        f"🤔 {_(DOUBTS[offer.doubt])}" if offer.doubt in DOUBTS else "",
        buttons=[
            [Button(label, f"/offers {choice} #{offer.id}") for label, choice in row.items()]
            for row in (choices, ways_out)
        ],
        conversation=await AwaitedChoice(offer.id, deck.id).start(turn),
        in_place=bool(outcome),
    )
    return True


def _sides(question: str, answer: str) -> str:
    return f"{side_in_a_line(question, LONGEST_SHOWN)}\n→ {side_in_a_line(answer, LONGEST_SHOWN)}"


async def _choose(turn: Turn, choice: str, offered: Offered) -> None:
    offer, deck = offered.offer, offered.deck
    match choice:
        case "keep":
            await _keep(turn, offered)
        case "edit":
            await AwaitedOfferSides(offer.id).request(turn, offered.draft.question, offered.draft.answer)
        case "drop":
            await offers.drop(turn, offer.id)
            await _go_on(
                turn, deck, _("The card stays as it was.") if offer.doubt is Doubt.CORRECTED else _("🗑 Dropped.")
            )
        case "rest":
            await offers.dismiss_the_rest(turn, offer.id)
            await _go_on(turn, deck, _("The rest stay as they are.") if offered.card else _("🗑 The rest are dropped."))
        case _:
            await _pause(turn, deck)


async def _keep(turn: Turn, offered: Offered, question: str = "", answer: str = "") -> None:
    card = await offers.keep(turn, offered.offer.id, question, answer)
    outcome = (
        _("✅ Kept as card {n}.", n=card.number) if card else _("{deck} has that already.", deck=offered.deck.name)
    )
    await _go_on(turn, offered.deck, outcome)


async def _go_on(turn: Turn, deck: Deck, outcome: str) -> None:
    if not await show_next(turn, deck, outcome):
        await AwaitedChoice.close(turn)
        size = await decks.size(turn, deck)
        turn.say(
            outcome,
            ngettext(
                "That was the last. {deck} has {n} card.",
                "That was the last. {deck} has {n} cards.",
                size,
                deck=deck.name,
            ),
            buttons=[[Button(_("Review"), f"/review {deck.name}")] if size else []],
            in_place=True,
        )


async def _pause(turn: Turn, deck: Deck) -> None:
    await AwaitedChoice.close(turn)
    turn.say(
        _("They will wait: say “offered cards” to go on."),
        buttons=[[offers_button(deck, await offers.count(turn, deck))]],
        in_place=True,
    )


@dataclass(frozen=True)
class AwaitedChoice(Awaiting, kind="offer"):
    """For a choice that is typed. The buttons name their offer, so they work without it."""

    offer_id: int
    deck_id: int

    is_optional = True

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.RIGHT if plain(text) in _TYPED and not AwaitedOfferSides.current(turn) else Fit.NO

    async def take(self, turn: Turn, text: str) -> None:
        await _choose(turn, _TYPED[plain(text)], await offers.get(turn, self.offer_id))

    async def stop(self, turn: Turn) -> None:
        deck = await decks.get(turn, self.deck_id)
        await (_pause(turn, deck) if deck else super().stop(turn))

    async def repeat(self, turn: Turn) -> None:
        if deck := await decks.get(turn, self.deck_id):
            await show_next(turn, deck)


@dataclass(frozen=True)
class AwaitedOfferSides(Rewording, kind="offer sides"):
    offer_id: int

    async def reword(self, turn: Turn, question: str, answer: str) -> None:
        await _keep(turn, await offers.get(turn, self.offer_id), question, answer)

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        await show_next(turn, (await offers.get(turn, self.offer_id)).deck, _("Cancelled."))
