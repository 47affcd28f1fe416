"""Notes, and the cards that are made from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from actions import cards, decks, offering
from actions.cards import AddedCards, Destination
from actions.context import Context
from actions.errors import check_length
from actions.model import consult
from language.cards.corrections import Corrections, corrections_of
from language.cards.writer import WrittenCards, contents_of, write_cards
from language.model import cards as by_model
from language.model.lessons import LONGEST_SUMMARISED, key_points_of
from language.summary import central_sentences
from language.toolkit import Toolkit
from study.activity import ActivityKind
from study.card import Card
from study.changes import Change, Subject
from study.note import LONGEST_NOTES, Contents, Note
from study.offer import Offer
from study.text import shorten

ASK_ABOVE = 40  # cards from one text


@dataclass(frozen=True)
class Summary:
    points: list[str]
    by_model: bool


async def count(context: Context) -> int:
    return await context.store.notes.count()


async def newest(context: Context, limit: int, offset: int = 0) -> list[Note]:
    return await context.store.notes.newest(limit, offset)


async def numbered(context: Context, number: int) -> Note | None:
    return await context.store.notes.numbered(number)


async def save(context: Context, text: str, contents: Contents | None = None) -> int:
    """Returns its number. The same text is kept once."""
    contents = contents or await _read(context, text)
    await context.undoable(Change.ADD, _subject(text))
    return await _keep(context, text, contents, deck_id=None)


async def edit(context: Context, note: Note, text: str) -> list[Offer]:
    """Returns the corrections that it has offered for the note's cards."""
    check_length(text, LONGEST_NOTES)
    deck = await decks.get(context, note.deck_id)
    own = await cards.in_deck(context, deck) if deck else []
    contents, corrections = await context.workers.run(_rewriting, note.text, text, own, context.toolkit)
    await context.undoable(Change.EDIT, _subject(note.text))
    await context.store.notes.rewrite(note.id, text, contents)
    await _note_contents(context, contents, note.deck_id)
    await context.store.cards.save_all(corrections.resourced)
    if deck:
        await offering.add_corrections(context, deck, corrections.offers)
    return corrections.offers


async def delete(context: Context, note: Note) -> None:
    await context.undoable(Change.DELETE, _subject(note.text))
    await context.store.notes.delete(note.id)


async def draft_cards(context: Context, text: str, may_ask_model: bool = False) -> WrittenCards:
    """Nothing is stored. The learner's own marks win over the model, and exam questions are not put to it."""
    check_length(text, LONGEST_NOTES)
    written = await context.workers.run_if_long(write_cards, text, context.toolkit)
    is_for_the_rules = written.has_marks or (written.syllabus and not written.sure)
    is_small = len(written.sure) <= ASK_ABOVE and len(text) <= by_model.LONGEST_NOTES
    if may_ask_model and is_small and not is_for_the_rules:
        task = by_model.cards_from(text, written.contents.headings, context.toolkit.lexicon)
        if drafts := await consult(context, task):
            sourced = await context.workers.run_if_long(by_model.with_sources, text, drafts)
            return replace(written, sure=sourced, doubtful=[], conflicts={})
    return written


async def add_with_cards(context: Context, text: str, written: WrittenCards, place: Destination) -> AddedCards:
    """The sure cards are added, and the doubtful ones wait in `actions.offers`."""
    contents, drafts, doubtful = written.contents, written.sure, written.doubtful
    if unit := place.unit:
        definitions = tuple(replace(each, heading=unit) for each in contents.definitions)
        contents = replace(contents, headings=(unit,), definitions=definitions)
        drafts = [replace(draft, unit=unit) for draft in drafts]
        doubtful = [replace(offer, draft=replace(offer.draft, unit=unit)) for offer in doubtful]
    added = await cards.add(context, place, drafts, headings=contents.headings)
    await offering.add_new(context, added.deck, doubtful)
    await _keep(context, text, contents, added.deck.id)
    return added


async def summarize(context: Context, text: str) -> Summary:
    check_length(text, LONGEST_NOTES)
    if len(text) <= LONGEST_SUMMARISED and (
        points := await consult(context, key_points_of(text, context.toolkit.lexicon))
    ):
        return Summary(points, by_model=True)
    return Summary(await context.workers.run_if_long(_central_sentences, text, context.toolkit), by_model=False)


async def _read(context: Context, text: str) -> Contents:
    check_length(text, LONGEST_NOTES)
    return await context.workers.run_if_long(contents_of, text, context.toolkit)


async def _keep(context: Context, text: str, contents: Contents, deck_id: int | None) -> int:
    is_new = not await context.store.notes.has(text.strip())
    await _note_contents(context, contents, deck_id, amount=int(is_new))
    return await context.store.notes.add(text.strip(), contents, context.today, deck_id)


async def _note_contents(context: Context, contents: Contents, deck_id: int | None, amount: int = 1) -> None:
    await context.store.imports.keep_pictures(contents.pictures)
    if deck_id:
        await context.store.units.ids_for(deck_id, contents.headings)
    await context.log(ActivityKind.NOTE, deck_id, amount, about=" ".join(each.term for each in contents.definitions))


def _subject(text: str) -> Subject:
    return Subject(shorten(text, 60), is_quotation=True)


def _rewriting(before: str, after: str, own: Sequence[Card], toolkit: Toolkit) -> tuple[Contents, Corrections]:
    written = write_cards(after, toolkit)
    old_drafts = write_cards(before, toolkit).drafts if own else []
    return written.contents, corrections_of(own, old_drafts, written.drafts)


def _central_sentences(text: str, toolkit: Toolkit) -> list[str]:
    return central_sentences(text, toolkit.lexicon)
