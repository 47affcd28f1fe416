"""From Markdown, or any pasted text, to the tree."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from language.notes.lines import HIGHLIGHT, LONGEST_HEADING, TERM_SEPARATOR, as_markdown
from language.notes.tree import Kind, Node
from study.note import PICTURE_NAME

_LISTS = ("bullet_list", "ordered_list")
_HTML_TAG = re.compile(
    r"(?i)</?(?:a|b|i|u|s|p|em|strong|span|div|font|center|img|hr|sub|sup|mark|small|big|ins|del|code|kbd|pre|"
    r"details|summary|figure|figcaption|h\d|[uod]l|li|d[td]|table|t[rdh]|thead|tbody|blockquote|iframe|video)\b"
)
_NO_NEW_SECTION = re.compile(r"(?i)https?://|(?:^|\()(?:cont(?:inued?|['’]?d)?|продолжение)\W*$")
_EMBEDDED = re.compile(r"!\[\[[^\[\]]*\]\]")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\||[^\[\]|#]*#\^?)?([^\[\]|]*)\]\]")
_LEFTOVER = re.compile(r"^\[[ xX]\] |\[\^[^\[\]]{1,20}\]| \^[\w-]+$| \{#[\w-]+\}$| #(?:card|flashcards?)\b\S*|\u0301")
_FORMULA = re.compile(r"\$\$?(?=\S)([^$]{1,200})(?<=\S)\$\$?(?!\d)")
_CODE_OR_FORMULA = re.compile(r"`[^`]*`|(\$[^$]{1,200}\$|\\[(\[].{1,200}?\\[)\]])")
_DECORATION = re.compile(r"<!--[^<>]*-->|\[\^[^\[\]]{1,20}\]|" + HIGHLIGHT.pattern)


def read_tree(notes: str) -> Node:
    """Slow for long notes: keep it off the event loop."""
    text = without_wiki_links(as_markdown(notes))
    text = re.sub(r"(?<=\w)\*\* \*\*(?=\w)", " ", text)  # one term, made bold word by word
    root = Node(Kind.HEADING)
    sections = [root]
    for block in SyntaxTreeNode(_parser().parse(text)).children:
        if block.type == "heading":
            _open_section(sections, block)
        else:
            _append(sections[-1], block)
    return root


def without_wiki_links(text: str) -> str:
    return _WIKI_LINK.sub(r"\1", _EMBEDDED.sub("", text))


def without_markup(line: str) -> str:
    """Its formulas stay as they were written."""
    if not re.search(r"[*_`<&~]|==|\]\(|\[\^", line):  # most lines are spared the parser
        return line
    line = _CODE_OR_FORMULA.sub(lambda part: re.sub(r"[\\*_<]", r"\\\g<0>", part[0]) if part[1] else part[0], line)
    (inline,) = _parser().parseInline(_DECORATION.sub(r"\1", line))
    return "".join(_pieces(inline.children or [], Node(Kind.PARAGRAPH)))


@cache
def _parser() -> MarkdownIt:
    """An indented line is text, and so is what follows a tag."""
    return MarkdownIt("js-default", {"html": True, "maxNesting": 20}).disable(["code", "html_block", "lheading"])


def _open_section(sections: list[Node], block: SyntaxTreeNode) -> None:
    heading = _node(Kind.HEADING, block)
    heading.text, heading.level = " ".join(heading.text.split()).rstrip(": "), int(block.tag[1])
    if len(heading.text) > LONGEST_HEADING:
        heading.kind = Kind.PARAGRAPH
        sections[-1].children.append(heading)
    elif re.search(r"\w", heading.text) and not _NO_NEW_SECTION.search(heading.text):
        while sections[-1].level >= heading.level:
            sections.pop()
        sections[-1].children.append(heading)
        sections.append(heading)


def _append(parent: Node, block: SyntaxTreeNode) -> None:
    last = parent.children[-1] if parent.children else None
    if block.type in _LISTS:
        owner = last if last and _introduces(last, block) else parent
        if owner is last and owner.children and _introduces(owner.children[-1], block):
            owner = owner.children[-1]
        owner.children += filter(None, map(_item, block.children))
    elif block.type == "table":
        rows = [row for part in block.children for row in part.children]
        cells = [[" ".join(_node(Kind.TABLE, cell).text.split()) for cell in row.children] for row in rows]
        parent.children.append(Node(Kind.TABLE, rows=cells))
    elif block.type in ("paragraph", "heading"):
        paragraph = _node(Kind.PARAGRAPH, block)
        if re.search(r"\w", paragraph.text):
            is_its_text = last and _is_a_caption(last) and not paragraph.text.endswith(":")
            (last if last and is_its_text else parent).children.append(paragraph)
        else:
            (last or parent).pictures += paragraph.pictures
    else:
        for child in block.children:
            _append(parent, child)


def _is_a_caption(node: Node) -> bool:
    """A few words and a colon, with nothing under them yet."""
    return node.kind is Kind.PARAGRAPH and node.text.endswith(":") and node.text.count(" ") < 5 and not node.children


def _introduces(node: Node, listing: SyntaxTreeNode) -> bool:
    previous = listing.previous_sibling.type if listing.previous_sibling else ""
    if node.children:  # its list may go on with other markers
        return node.kind is Kind.PARAGRAPH and previous in _LISTS
    if node.kind is Kind.ITEM:  # bullets under a numbered line, which people don't always indent
        return listing.type == "bullet_list" and previous == "ordered_list"
    if TERM_SEPARATOR.search(node.text) and _has_own_lead(listing):  # it only follows a definition
        return False
    resumes = listing.attrs.get("start", 1) != 1  # after a remark on the item before
    return node.kind is Kind.PARAGRAPH and not node.text.endswith((".", "!")) and not resumes


def _has_own_lead(listing: SyntaxTreeNode) -> bool:
    """Its first item is a line such as `Kinds of contract:`, with a list under it."""
    parts = listing.children[0].children
    if len(parts) < 2 or parts[0].type != "paragraph":
        return False
    lead = _node(Kind.ITEM, parts[0]).text
    return lead.endswith(":") and " " in lead


def _item(block: SyntaxTreeNode) -> Node | None:
    if not block.children:
        return None
    has_text = block.children[0].type in ("paragraph", "heading")
    item = _node(Kind.ITEM, block.children[0]) if has_text else Node(Kind.ITEM)
    if letter := re.match(r"[^\W\d]\) ", item.text):
        item.text, item.is_lettered = item.text[letter.end() :], True
    for child in block.children[1:] if has_text else block.children:
        _append(item, child)
    return item if item.text or item.children else None


def _node(kind: Kind, block: SyntaxTreeNode) -> Node:
    node = Node(kind)
    inline = block.children[0].token
    assert inline is not None
    text = _LEFTOVER.sub("", _FORMULA.sub(r"\1", "".join(_pieces(inline.children or [], node))))
    node.text = "\n".join(" ".join(line.split()) for line in text.strip().split("\n"))
    node.is_link = _is_mostly_a_link(inline.children or [], node.text)
    return node


def _is_mostly_a_link(tokens: Sequence[Token], text: str) -> bool:
    shown = [token for token in tokens if token.type != "text" or token.content.strip()]
    title = takewhile(lambda token: token.type != "link_close", shown)
    return bool(shown) and shown[0].type == "link_open" and 2 * sum(len(token.content) for token in title) > len(text)


def _pieces(tokens: Sequence[Token], node: Node) -> list[str]:
    """The plain text. What was stressed, and the pictures, are noted in the node."""
    pieces: list[str] = []
    opened: list[tuple[int, bool]] = []  # where each stress began, and whether it is really a sign
    for token in tokens:
        if token.type in ("strong_open", "em_open"):
            is_a_sign = bool(pieces) and pieces[-1][-1:].isalnum()  # as in 2*3*4
            pieces.append(token.markup if is_a_sign else "")
            opened.append((len(pieces), is_a_sign))
        elif token.type in ("strong_close", "em_close"):
            start, is_a_sign = opened.pop()
            if is_a_sign:
                pieces.append(token.markup)
            elif stressed := "".join(pieces[start:]).replace("\u0301", "").strip(" .,:;—–-"):
                (node.bold if token.type == "strong_close" else node.italic).append(stressed)
        elif token.type == "image" and PICTURE_NAME.fullmatch(str(token.attrs["src"])):
            node.pictures.append(str(token.attrs["src"]))
        elif token.type == "code_inline":
            node.code.append(token.content)
            pieces.append(token.content)
        elif token.type == "html_inline" and token.content.lower().startswith("<br"):
            pieces.append("\n")
        elif token.type == "text" or (token.type == "html_inline" and not _HTML_TAG.match(token.content)):
            pieces.append(token.content)
    return pieces
