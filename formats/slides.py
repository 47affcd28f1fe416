"""A PowerPoint file, as Markdown: a slide's title is a heading."""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any

from pptx import Presentation

from formats.documents import notes_or_words
from formats.limits import check_markup_size
from formats.markdown import InlineRun, MarkdownWriter, with_bold
from formats.upload import Upload
from study.collection import Reading

_TITLES = {"CENTER_TITLE": 1, "TITLE": 2, "VERTICAL_TITLE": 2}  # with their headings' levels
_NOT_CONTENT = ("SUBTITLE", "FOOTER", "HEADER", "DATE", "SLIDE_NUMBER")
_BULLETED = ("BODY", "OBJECT")  # unless a paragraph says otherwise
_LONGEST_BYLINE = 25  # words
_BYLINE = re.compile(
    r"(?i)\b(?:dr|prof|professor|lecturer|instructor|presented by|university|department|semester|lecture \d+|"
    r"преподаватель|лектор|доцент|профессор|кафедра|университет|(?:выполнил|подготовил)[аи]?|лекция \d+)\b"
)


def read(upload: Upload) -> Reading:
    check_markup_size(upload.content)
    writer, latest_title = MarkdownWriter(), ""
    slides = Presentation(BytesIO(upload.content)).slides
    for at, slide in enumerate(slides):
        shapes = list(_ungrouped(slide.shapes))
        is_cover = at == 0 and len(slides) > 1 and _is_a_cover(shapes)
        for shape in shapes:
            if _role(shape) in _TITLES and shape.has_text_frame and shape.text_frame.text != latest_title:
                latest_title = shape.text_frame.text
                writer.heading(latest_title, 1 if is_cover else _TITLES[_role(shape)])
        for shape in shapes:
            if _role(shape) not in (*_TITLES, *_NOT_CONTENT) and not is_cover:
                _write_shape(writer, shape)
        for link in slide.element.xpath(".//p:pic//a:blip/@r:embed"):
            part = slide.part.related_part(link)
            writer.picture(part.blob, part.content_type)
        if slide.has_notes_slide and slide.notes_slide.notes_text_frame is not None:
            writer.paragraph(slide.notes_slide.notes_text_frame.text)
    return notes_or_words(writer.reading(), upload)


def _is_a_cover(shapes: Sequence[Any]) -> bool:
    """A title, with no more beside it than who gives the talk, and where."""
    roles = set(map(_role, shapes))
    if roles.isdisjoint(_TITLES) or any(getattr(shape, "has_table", False) for shape in shapes):
        return False
    others = (shape for shape in shapes if shape.has_text_frame and _role(shape) not in (*_TITLES, *_NOT_CONTENT))
    text = " ".join(shape.text_frame.text for shape in others)
    return len(text.split()) <= _LONGEST_BYLINE and ("CENTER_TITLE" in roles or _BYLINE.search(text) is not None)


def _ungrouped(shapes: Iterable[Any]) -> Iterator[Any]:
    """From the top of the slide down. The file has them in the order in which they were drawn."""
    for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        if hasattr(shape, "shapes"):
            yield from _ungrouped(shape.shapes)
        else:
            yield shape


def _role(shape: Any) -> str:
    return str(shape.placeholder_format.type.name) if shape.is_placeholder else ""


def _write_shape(writer: MarkdownWriter, shape: Any) -> None:
    if getattr(shape, "has_table", False):
        writer.table([[cell.text for cell in row.cells] for row in shape.table.rows])
    for paragraph in shape.text_frame.paragraphs if shape.has_text_frame else ():
        element = paragraph._p
        text = with_bold(
            InlineRun(child.text, bool(child.xpath("a:rPr[@b='1']"))) for child in element.content_children
        )
        has_bullet = _role(shape) in _BULLETED or element.xpath("a:pPr/a:buChar | a:pPr/a:buAutoNum")
        if paragraph.level or (has_bullet and not element.xpath("a:pPr/a:buNone")):
            writer.item(text, paragraph.level)
        else:
            writer.paragraph(text)
