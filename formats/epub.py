"""The paragraphs of an EPUB book, in reading order."""

import posixpath
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

from lxml import html

from formats.limits import short_enough
from formats.upload import Upload
from study.collection import LONGEST_BOOK, Fault, Reading, Refusal
from study.shelf import LONGEST_TITLE

_CONTAINER = "META-INF/container.xml"
LARGEST_CHAPTER = 15 * 2**20
_ENCRYPTION = "META-INF/encryption.xml"
_BLOCKS = ("p", "div", "li", "blockquote", "td", "th", "dd", "dt", "section", "pre")
_NOT_THE_STORY = (
    "//head|//script|//style|//nav|//aside|//sup|//rt|//h1|//h2|//h3|//h4|//h5|//h6"
    "|//*[contains(@class, 'pg-boilerplate')]"
    "|//*[@*[name() = 'epub:type'][contains(., 'noteref') or contains(., 'pagebreak') or contains(., 'copyright')]]"
)


def read(upload: Upload) -> Reading:
    with upload.unzipped() as archive:
        return Reading(text=_text_of(archive), title=_title_of(archive), is_for_words=True)


def _text_of(archive: ZipFile) -> str:
    chapters = _chapters(archive)
    if _ENCRYPTION in archive.namelist():  # a free book may encrypt its fonts
        locked = {unquote(each.get("URI", "")) for each in _xml(archive, _ENCRYPTION).iterfind(".//{*}CipherReference")}
        if not locked.isdisjoint(chapters):
            raise Refusal(Fault.PROTECTED)
    paragraphs = (f"{paragraph}\n" for name in chapters for paragraph in _paragraphs(_member(archive, name)))
    text = short_enough(paragraphs, LONGEST_BOOK)
    return _without_licence(text)


def _title_of(archive: ZipFile) -> str:
    title = _xml(archive, _package_path(archive)).findtext(".//{*}metadata//{*}title", "")
    return " ".join(title.split())[:LONGEST_TITLE]


def _package_path(archive: ZipFile) -> str:
    return next(_xml(archive, _CONTAINER).iterfind(".//{*}rootfile")).attrib["full-path"]


def _chapters(archive: ZipFile) -> list[str]:
    path = _package_path(archive)
    package = _xml(archive, path)
    items = {item.get("id"): item for item in package.iterfind(".//{*}manifest/{*}item")}
    spine = (items.get(reference.get("idref")) for reference in package.iterfind(".//{*}spine/{*}itemref"))
    links = (item.attrib["href"] for item in spine if item is not None and "html" in item.get("media-type", ""))
    names = (posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link))) for link in links)
    return list(dict.fromkeys(names))


def _member(archive: ZipFile, name: str) -> bytes:
    if archive.getinfo(name).file_size > LARGEST_CHAPTER:
        raise Refusal(Fault.TOO_LONG)
    return archive.read(name)


def _xml(archive: ZipFile, name: str) -> ElementTree.Element:
    return ElementTree.fromstring(_member(archive, name))


def _paragraphs(chapter: bytes) -> Iterator[str]:
    if not chapter.strip():
        return
    page: Any = html.document_fromstring(chapter, html.HTMLParser(encoding="utf-8"))
    for element in page.xpath(_NOT_THE_STORY):
        element.drop_tree()
    for element in page.iter("br"):
        element.tail = f" {element.tail or ''}"
    for element in page.iter(*_BLOCKS):
        element.text, element.tail = f"\u2029{element.text or ''}", f"\u2029{element.tail or ''}"
    for paragraph in page.text_content().replace("\u00ad", "").split("\u2029"):
        if any(map(str.isalpha, paragraph)):
            yield " ".join(paragraph.split())


def _without_licence(text: str) -> str:
    """Project Gutenberg marks where a book begins and ends."""
    _before, start, after = text.partition("*** START OF TH")
    return (after.partition("***")[2] if start else text).partition("*** END OF TH")[0].lstrip()
