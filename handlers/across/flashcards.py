"""`create flashcards for X`: the cards that exist, or else by the model or from the learner's notes."""

from collections.abc import Sequence
from dataclasses import dataclass

from actions import cards, decks, offering, tutor
from actions.cards import AddedCards, Destination
from handlers.core.cheating import decline_cheating
from handlers.core.i18n import _
from handlers.core.naming import subject_in
from handlers.core.objections import Objection
from handlers.core.texts import cards_count
from handlers.core.turn import Turn
from handlers.notes.making import AwaitedNotes, add_sure_cards, drafted, present
from handlers.notes.offers import show_next
from handlers.review.starting import begin_practice, begin_review, review_decks
from language.model.cards import MOST_CARDS
from study.card import Card, Draft
from study.deck_names import tidy_name
from study.queue import in_review_order, weakest_first

SCHEDULER = "ratings"


async def flashcards(turn: Turn, text: str) -> None:
    title, _break, notes = text.partition("\n")
    subject = subject_in(title)
    place = Destination(tidy_name(subject[:1].upper() + subject[1:]), scheduler=SCHEDULER)
    if notes.strip():
        await _from_notes(turn, place, notes)
        return
    if not subject:
        raise Objection(_("On what? Type it like this: flashcards: photosynthesis. “review” asks those that you have."))
    decline_cheating(text)
    material = await tutor.material_on(turn, subject)
    if material.cards:
        turn.say(
            _("📇 You have {cards} on “{subject}” already.", cards=cards_count(len(material.cards)), subject=subject)
        )
        await _study(turn, subject, material.cards)
    elif by_model := await tutor.flashcards_by_model(turn, material):
        await _add_and_review(turn, place, by_model)
    elif (written := await drafted(turn, material.notes)).drafts:
        added = await cards.add(turn, place, written.sure[:MOST_CARDS])
        await offering.add_new(turn, added.deck, written.doubtful[:MOST_CARDS])
        await present(turn, added)
        await _go_on(turn, added)
    else:
        await AwaitedFlashcardNotes(place).ask(
            turn, _("I have no notes on “{subject}” to make cards from. Send me some.", subject=subject)
        )


async def _from_notes(turn: Turn, place: Destination, notes: str) -> None:
    if added := await add_sure_cards(turn, place, notes):
        await _go_on(turn, added)


async def _go_on(turn: Turn, added: AddedCards) -> None:
    if own := await cards.active_in(turn, added.deck):
        await _study(turn, added.deck.name, own)
    else:
        await show_next(turn, added.deck)


async def _study(turn: Turn, name: str, chosen: Sequence[Card]) -> None:
    """The due ones, or else all for practice."""
    if due := [card for card in chosen if card.memory.due <= turn.today]:
        await begin_review(turn, in_review_order(due, await decks.tree(turn))[:MOST_CARDS], name)
    else:
        await begin_practice(turn, name, weakest_first(chosen)[:MOST_CARDS])


async def _add_and_review(turn: Turn, place: Destination, drafts: list[Draft]) -> None:
    added = await cards.add(turn, place, drafts)
    if not added.cards:
        turn.say(_("{deck} has that already.", deck=added.deck.name))
        return
    count = cards_count(len(added.cards))
    turn.say(
        _("📇 FLASHCARD DECK CREATED: {deck}", deck=added.deck.name),
        _("🤖 {cards} by the model, tagged needs-source: check them against a source.", cards=count),
    )
    await review_decks(turn, added.deck)


@dataclass(frozen=True)
class AwaitedFlashcardNotes(AwaitedNotes, kind="flashcard notes"):
    async def take(self, turn: Turn, text: str) -> None:
        await _from_notes(turn, self.place, text)
