"""Any file, recognised by its content. Only the reader that it needs is loaded, with that reader's libraries."""

from collections.abc import Callable
from datetime import date, tzinfo
from pathlib import PurePath
from pkgutil import resolve_name

from formats.upload import Upload
from study.collection import MOST_UNPACKED, Fault, Reading, Refusal

_ZIP = b"PK\3\4"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")
_BY_SIGNATURE = {
    b"SQLite format 3\0": "formats.ereaders:read",
    b"%PDF": "formats.pdf:read",
    **dict.fromkeys(_PICTURES, "formats.photos:read"),
}
_BY_ZIP_MEMBER = {
    "collection.anki21b": "formats.anki.reader:read",
    "collection.anki21": "formats.anki.reader:read",
    "collection.anki2": "formats.anki.reader:read",
    "word/document.xml": "formats.word:read",
    "ppt/presentation.xml": "formats.slides:read",
    "xl/workbook.xml": "formats.lists.workbooks:read",
    "META-INF/container.xml": "formats.epub:read",
}
_ANY_OTHER_ZIP = "formats.bundles:read"
_ANY_OTHER_FILE = "formats.plain_text:read"
_NEVER_PLAIN_TEXT = (".epub", ".docx", ".pptx", ".pdf")


def read_file(content: bytes, name: str, today: date, zone: tzinfo) -> Reading:
    """Raises `Refusal`. The name names a deck, and gives a broken document away. Slow: keep it off the event loop."""
    if content and name.lower().endswith(_NEVER_PLAIN_TEXT) and not content.startswith((_ZIP, *_BY_SIGNATURE)):
        raise Refusal(Fault.DAMAGED)
    upload = Upload(content, PurePath(name).stem.replace("_", " ") or "Imported", today, zone)
    try:
        read: Callable[[Upload], Reading] = resolve_name(_reader_of(upload))
        reading = read(upload)
    except (Refusal, MemoryError, ImportError):
        raise
    except Exception as error:  # five libraries and a stranger's data fail in more ways than can be listed
        raise Refusal(Fault.DAMAGED) from error
    if not (reading.text or reading.skipped or reading.collection.items) and reading.is_for_words:
        raise Refusal(Fault.EMPTY)
    return reading


def _reader_of(upload: Upload) -> str:
    if not upload.content.startswith(_ZIP):
        return next(
            (name for start, name in _BY_SIGNATURE.items() if upload.content.startswith(start)), _ANY_OTHER_FILE
        )
    with upload.unzipped() as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            raise Refusal(Fault.TOO_BIG)
        members = set(archive.namelist())
    return next((name for member, name in _BY_ZIP_MEMBER.items() if member in members), _ANY_OTHER_ZIP)
