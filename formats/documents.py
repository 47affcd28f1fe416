"""What a document holds, once it is Markdown."""

from formats.lists import among_notes, separators
from formats.upload import Upload
from study.collection import WORDS, Reading


def notes_or_words(document: Reading, upload: Upload) -> Reading:
    """Notes, unless it is a list of words."""
    reading = separators.read(document.text, upload.deck, upload.today)
    items = reading.collection.items if reading else []
    if reading and sum(item.deck == WORDS and bool(item.card.back) for item in items) > len(items) / 2:
        return reading
    notes = among_notes.read(document.text, upload.today)
    notes.collection.media = document.collection.media
    return notes
