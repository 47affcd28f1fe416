"""A zip of Markdown notes with their pictures, as note-taking programs export them."""

import mimetypes
import re
from pathlib import PurePosixPath
from urllib.parse import unquote
from zipfile import ZipFile

from formats.documents import notes_or_words
from formats.markdown import LARGEST_PICTURE, MarkdownWriter
from formats.upload import Upload
from language.notes.lines import without_front_matter
from study.collection import LONGEST_PROSE, Fault, Reading, Refusal

_PICTURE = re.compile(r"!\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]|!\[[^\[\]]*\]\(<?([^()<>\"]+?)>?(?: \"[^\"]*\")?\)")


def read(upload: Upload) -> Reading:
    with upload.unzipped() as archive:
        if not _notes_in(archive):
            raise Refusal(Fault.UNKNOWN)
        return notes_or_words(_joined(archive), upload)


def _notes_in(archive: ZipFile) -> list[str]:
    return sorted(name for name in archive.namelist() if name.endswith(".md") and not re.search(r"(?:^|/)[._]", name))


def _joined(archive: ZipFile) -> Reading:
    if sum(archive.getinfo(name).file_size for name in _notes_in(archive)) > 4 * LONGEST_PROSE:
        raise Refusal(Fault.TOO_LONG)
    files = {
        PurePosixPath(each.filename).name: each for each in archive.infolist() if each.file_size <= LARGEST_PICTURE
    }
    writer = MarkdownWriter()

    def attached(link: re.Match[str]) -> str:
        file = files.get(PurePosixPath(unquote(link[1] or link[2])).name)
        return writer.link_to(archive.read(file), mimetypes.guess_type(file.filename)[0] or "") if file else ""

    for name in _notes_in(archive):
        text = without_front_matter(archive.read(name).decode("utf-8-sig").replace("\r\n", "\n")).strip()
        if not text.startswith("# "):
            writer.heading(PurePosixPath(name).stem, 1)
        writer.paragraph(_PICTURE.sub(attached, text))
    return writer.reading()
