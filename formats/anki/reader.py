"""`.apkg` and `.colpkg`, in their three generations."""

from collections.abc import Sequence
from datetime import date, tzinfo
from zipfile import ZipFile

from formats.anki import own_notes
from formats.anki.answers import meanings
from formats.anki.archive import Archive
from formats.anki.cards import NEW, SUSPENDED, CardRow, card_rows
from formats.anki.html import Face
from formats.anki.own_notes import OUR_CARD, OUR_WORD, stand_in
from formats.anki.schedules import NewCard, gathering_order, histories, memory_of
from formats.anki.settings import AnkiSettings, NoteType, Preset, read_settings
from formats.anki.sides import Sides
from formats.foreign_database import opened
from formats.upload import Upload
from study.card import Card, Deck, Review
from study.collection import LARGEST_COLLECTION, MOST_CARDS, WORDS, Collection, Fault, Item, Loss, Reading, Refusal
from study.deck_names import own_name, parent_names
from study.memory import Memory

_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")  # beside a newer, the last is a dummy


def read(upload: Upload) -> Reading:
    with upload.unzipped() as package:
        return _read_package(package, upload.deck, upload.today, upload.zone)


def _read_package(package: ZipFile, file_deck: str, today: date, zone: tzinfo) -> Reading:
    archive = Archive(package)
    with opened(archive.chunks(next(name for name in _COLLECTIONS if name in package.namelist()))) as database:
        settings = read_settings(database, zone)
        is_ours = all(each.name.startswith((OUR_WORD, OUR_CARD)) for each in settings.note_types.values())
        most = LARGEST_COLLECTION if is_ours else MOST_CARDS
        if database.execute("SELECT count(*) FROM cards").fetchone()[0] > most:
            raise Refusal(Fault.TOO_MANY)
        reader, reviews = _PackageReader(settings, archive, file_deck, today), histories(database, settings.clock)
        for row in card_rows(database):
            reader.add(row, reviews.pop(row.id, ()))
    collection = Collection(reader.items_in_order(), reader.decks(), media=archive.media)
    return Reading(collection, lost=archive.lost, is_from_anki=True)


class _PackageReader:
    def __init__(self, settings: AnkiSettings, archive: Archive, file_deck: str, today: date) -> None:
        self._settings, self._archive, self._file_deck, self._today = settings, archive, file_deck, today
        self._deck_names = {id_: file_deck if name == "Default" else name for id_, (name, _) in settings.decks.items()}
        # The package's own deck of the file's name comes after `Default`, and wins.
        by_id = sorted(settings.decks.items())
        self._presets = {file_deck: Preset()} | {self._deck_names[id_]: preset for id_, (_, preset) in by_id}
        self._new_memory = Memory(0, today)
        self._items: list[Item] = []
        self._new_cards: dict[int, NewCard] = {}  # by their places among the items
        self._first_notes: dict[str, int] = {}  # by guid

    def add(self, row: CardRow, history: Sequence[Review]) -> None:
        note_type = self._settings.note_types.get(row.note_type)
        deck = self._deck_names.get(row.deck, self._file_deck)
        sides = self._sides(row, note_type, deck) if note_type else None
        if note_type is None or sides is None or sides.question.is_blank:
            self._archive.lost[Loss.EMPTY_CARD] += 1
            return
        is_new, is_word = row.kind == NEW, note_type.name.startswith(OUR_WORD)
        card = self._card(row, sides, self._new_memory if is_new else memory_of(row, history, self._settings.clock))
        origin = f"anki:{card.guid}:{card.place_in_note}"
        if self._first_notes.setdefault(card.guid, row.note_id) != row.note_id:  # some generators repeat a guid
            origin += f":{row.note_id}"
        if is_new:
            self._new_cards[len(self._items)] = NewCard(deck, row.due, row.note_id, card.place_in_note)
        self._items.append(Item(WORDS if is_word else deck, card, not (is_word and is_new), tuple(history), origin))

    def items_in_order(self) -> list[Item]:
        """As they were made, but with the new cards in the order in which Anki would ask them."""
        key, items = gathering_order(self._presets), self._items.copy()
        gathered = sorted(self._new_cards, key=lambda at: key(self._new_cards[at]))
        for place, at in zip(self._new_cards, gathered, strict=True):
            items[place] = self._items[at]
        return items

    def decks(self) -> dict[str, Deck]:
        """Those that have cards, and their parents."""
        used = dict.fromkeys(item.deck for item in self._items if item.deck != WORDS)
        names = [each for name in used for each in (*parent_names(name), name)]
        return {name: self._presets.get(name, Preset()).deck(name) for name in names}

    def _sides(self, row: CardRow, note_type: NoteType, deck: str) -> Sides | None:
        place = row.place_in_note
        fields = dict(zip(note_type.fields, row.fields.split("\x1f"), strict=False))
        if note_type.name.startswith((OUR_WORD, OUR_CARD)) and (sides := own_notes.sides_of(fields, place)):
            return sides
        if not note_type.is_cloze and place >= len(note_type.templates):
            return None
        template = note_type.templates[0 if note_type.is_cloze else place]
        if template.shows_more_than_fields:
            special = {"Deck": deck, "Subdeck": own_name(deck), "Tags": row.tags.strip(), "Type": note_type.name}
            fields = special | {"Card": template.name} | fields
        return template.sides(fields, place + 1, self._archive.size_of)

    def _card(self, row: CardRow, sides: Sides, memory: Memory) -> Card:
        question, answer, archive = sides.question, sides.answer, self._archive
        return Card(
            _text(question),
            _text(answer),
            memory,
            self._today,
            example=sides.extras,
            accepted=meanings(question.text, answer.text),
            unit=sides.unit,
            tags=tuple(row.tags.split()),
            family=str(row.note_id),
            suspended=row.queue == SUSPENDED,
            pictures=archive.keep_pictures(question.pictures) if question.pictures else (),
            answer_pictures=archive.keep_pictures(answer.pictures) if answer.pictures else (),
            sounds=archive.keep_sounds(question.sounds) if question.sounds else (),
            answer_sounds=archive.keep_sounds(answer.sounds) if answer.sounds else (),
            guid=str(row.guid),
            place_in_note=row.place_in_note,
        )


def _text(face: Face) -> str:
    return face.text or stand_in(bool(face.pictures), bool(face.sounds))
