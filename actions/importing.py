"""Reading a file or a pasted list, and taking it into the collection."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, tzinfo
from operator import itemgetter

from actions import import_writing
from actions.bulk import Bulk
from actions.context import Context
from actions.import_doubts import is_borne_out, with_doubts
from actions.import_planning import AlreadyStored, ImportPlan, plan_import
from actions.import_writing import Arrivals
from formats import recognising
from formats.rows import new_item
from language.toolkit import Toolkit
from study.collection import WORDS, Collection, Loss, Reading, Refusal, Skip


@dataclass(frozen=True)
class SkippedLine:
    place: str
    reason: Skip
    text: str


@dataclass(frozen=True)
class Imported:
    plan: ImportPlan
    skipped: list[SkippedLine]
    lost: Counter[Loss]
    unkept_columns: list[str]
    hidden_sheets: list[str]
    has_settings: bool
    decks_of_words: list[str]  # that may be better off as Words


async def read_file(context: Context, content: bytes, name: str) -> Reading:
    """Raises `Refusal`."""
    reading = await context.workers.run(
        _read_in_bulk, content, name, context.today, context.learner.zone, context.toolkit
    )
    if reading.text:
        await _hold_pictures(context, reading.collection.media)
    return reading


async def read_photos(context: Context, photos: Sequence[bytes]) -> Reading:
    """An album's, as one text. Raises `Refusal` if none can be read."""
    texts = []
    for done, photo in enumerate(photos, 1):
        try:
            texts.append((await read_file(context, photo, "")).text)
        except Refusal:
            if done == len(photos) and not texts:
                raise
        context.share_done = done / len(photos)
    return Reading(text="\n".join(texts), is_from_a_photo=True)


async def take_in(context: Context, reading: Reading) -> Imported:
    """Raises `CollectionFull`."""
    collection = reading.collection
    arguments = await _known(context, reading), context.toolkit, context.learner.profile.words_a_day, context.today
    context.share_done = 0
    plan = await context.workers.run(plan_import, reading.items, *arguments)
    if plan.new.items or plan.untranslated or collection.notes or collection.profile or collection.units:
        arrivals = Arrivals(plan.new, (), plan.untranslated, plan.origins, replace(collection, items=[]))
        await import_writing.write(context, arrivals)
    return Imported(
        plan,
        _skipped_lines(reading, plan),
        +reading.lost,
        reading.unkept_columns,
        reading.hidden_sheets,
        has_settings=collection.profile is not None,
        decks_of_words=[] if collection.profile else plan.decks_of_words,
    )


async def take_words_among_notes(context: Context, reading: Reading) -> tuple[Imported | None, str]:
    """With the rest of the notes. Unless the dictionary bears out some of the pairs, they are a glossary and stay."""
    items = reading.items
    sample = [item.card for item in items[:200]]
    if sum(is_borne_out(card, context.toolkit.dictionary) for card in sample) <= len(sample) / 3:
        return None, reading.text
    imported = await take_in(context, reading)
    await context.store.commit()  # the slow work on the notes must not hold the write lock
    taken = {item.line for item in items}
    return imported, "\n".join(line for number, line in enumerate(reading.text.split("\n"), 1) if number not in taken)


async def take_highlighted_words(context: Context, reading: Reading) -> Imported:
    imported = await take_in(context, reading)
    await context.store.commit()  # the search of the passages must not hold the write lock
    return imported


async def take_found_words(context: Context, words: Sequence[tuple[str, str, str]]) -> Imported:
    """Each with its translation and its sentence."""
    items = [new_item(WORDS, word, back, context.today, 0, example=sentence) for word, back, sentence in words]
    return await take_in(context, Reading(Collection(items)))


def _read_in_bulk(content: bytes, name: str, today: date, zone: tzinfo, toolkit: Toolkit) -> Reading:
    reading = with_doubts(recognising.read_file(content, name, today, zone), toolkit.dictionary)
    for each in (reading, *reading.alternatives):
        each.items_in_bulk, each.collection = Bulk(each.items), replace(each.collection, items=[])
    return reading


def _skipped_lines(reading: Reading, plan: ImportPlan) -> list[SkippedLine]:
    unread = [(line, reason, reading.quotes.get(line, "")) for line, reason in reading.skipped]
    skipped = sorted([*unread, *plan.skipped], key=itemgetter(0))
    return [SkippedLine(reading.place_of(line), reason, text) for line, reason, text in skipped]


async def _hold_pictures(context: Context, pictures: dict[str, bytes]) -> None:
    """In an import that is never published, so they are swept away unless their notes are saved."""
    fresh = [(name, content) for name, content in pictures.items() if not await context.store.imports.media_file(name)]
    if fresh:
        await (await context.store.imports.begin(context.now)).add_media(fresh)


async def _known(context: Context, reading: Reading) -> AlreadyStored:
    sides = {
        WORDS if deck.is_built_in else deck.name: await context.store.cards.sides(deck.id)
        for deck in await context.store.decks.all()
    }
    sides[WORDS] += [(each.word, "", "") for each in await context.store.untranslated.all(context.learner.words_deck)]
    reviews = await context.store.imports.anki_origins() if reading.is_from_anki else {}
    return AlreadyStored(await context.store.imports.origins(), sides, reviews)
