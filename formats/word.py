"""A Word file, as Markdown."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from typing import Any

from docx import Document

from formats.documents import notes_or_words
from formats.limits import check_markup_size
from formats.markdown import InlineRun, MarkdownWriter, with_bold
from formats.upload import Upload
from study.collection import Reading

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MARKERS = {"bullet": "-"} | dict.fromkeys(("lowerLetter", "upperLetter", "russianLower", "russianUpper"), "- a)")
_OLDER_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # of a text box


def read(upload: Upload) -> Reading:
    check_markup_size(upload.content)
    document = Document(BytesIO(upload.content))
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    writer, markers = MarkdownWriter(), _markers(document)
    for block, runs in groupby(_runs(document.element), _block_of):
        if block.tag == f"{_W}tbl":
            writer.table([[_cell_text(cell) for cell in row.tc_lst] for row in block.tr_lst])
            continue
        text = with_bold(InlineRun(run.text, _is_bold(run)) for run in runs)
        _write_paragraph(writer, block, styles.get(block.style, ""), text, markers)
        for link in block.xpath(".//a:blip/@r:embed"):
            if part := document.part.related_parts.get(link):
                writer.picture(part.blob, part.content_type)
    return notes_or_words(writer.reading(), upload)


def _markers(document: Any) -> dict[tuple[str, ...], str]:
    """By list and level. Numbers and bullets at one level are still two lists, the second inside the first."""
    parts = [link.target_part for link in document.part.rels.values() if link.reltype.endswith("/numbering")]
    if not parts:
        return {}
    numbering = parts[0].element
    looks = {
        look.get(f"{_W}abstractNumId"): {
            style.getparent().get(f"{_W}ilvl"): style.get(f"{_W}val") for style in look.iter(f"{_W}numFmt")
        }
        for look in numbering.iter(f"{_W}abstractNum")
    }
    return {
        (str(listing.numId), level): _MARKERS.get(style, "1.")
        for listing in numbering.num_lst
        for level, style in looks.get(str(listing.abstractNumId.val), {}).items()
    }


def _runs(element: Any) -> Iterator[Any]:
    """`document.paragraphs` would leave out tables, text boxes, fields and tracked insertions."""
    return (run for run in element.iter(f"{_W}r") if len(run) and not list(run.iterancestors(_OLDER_COPY)))


def _block_of(run: Any) -> Any:
    """Its outermost table, or else its paragraph."""
    tables = list(run.iterancestors(f"{_W}tbl"))
    return tables[-1] if tables else next(run.iterancestors(f"{_W}p"))


def _cell_text(cell: Any) -> str:
    paragraphs = groupby(_runs(cell), lambda run: next(run.iterancestors(f"{_W}p")))
    return "\n".join("".join(run.text for run in runs).replace("\t", " ") for _paragraph, runs in paragraphs)


def _is_bold(run: Any) -> bool:
    return bool(run.rPr is not None and run.rPr.b is not None and run.rPr.b.val)


def _write_paragraph(
    writer: MarkdownWriter, paragraph: Any, style: str, text: str, markers: dict[tuple[str, ...], str]
) -> None:
    rank = int(number[0]) if (number := re.search(r"\d$", style)) else 1
    if style.startswith(("heading", "title")):
        writer.heading(text.replace("**", ""), rank)
    elif style.startswith(("list bullet", "list number")) or paragraph.xpath("w:pPr/w:numPr[w:numId/@w:val != 0]"):
        depths = paragraph.xpath("w:pPr/w:numPr/w:ilvl/@w:val")
        marker = markers.get((*paragraph.xpath("w:pPr/w:numPr/w:numId/@w:val"), *depths), "-")
        writer.item(text, int(depths[0]) if depths else rank - 1, marker)
    elif not style.startswith("toc"):
        writer.paragraph(text)
