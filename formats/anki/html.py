"""What can be seen and heard of a card's HTML."""

import re
from html import unescape

from lxml import etree

from formats.anki.styles import hidden_elements, hides_anything
from study.text import word_set
from study.values import quick_value

# Image Occlusion Enhanced lays its masks over a picture under these ids, and so do our own packages.
MASKS, MASKED = "io-overlay", "io-original"
SPEECH = re.compile(r"\[anki:tts[^\[\]]*\]((?:(?!\[/?anki:tts).)*+)\[/anki:tts\]", re.DOTALL)
_BLOCKS = word_set(
    "div p br hr tr ul ol dl dt dd table pre blockquote h1 h2 h3 h4 h5 h6 center main section article aside header "
    "footer nav figure figcaption details summary"
)
_UNSEEN = word_set("script style title template button select textarea noscript canvas svg rp audio video iframe")
_SHIFTED = {
    "sup": ("^", str.maketrans("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ")),
    "sub": ("_", str.maketrans("0123456789+-−=()aeoxijn", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₓᵢⱼₙ")),
}
_SOUND = re.compile(r"\[sound:((?:(?!\[sound:)[^\]])*+)\]")
_FORMULAS = [
    (re.compile(rf"{start}((?:(?!{start}|{end}).)*+){end}", re.DOTALL), mark)
    for start, end, mark in (
        (r"\\\(", r"\\\)", "$"),
        (r"(?<!\\)\\\[", r"\\\]", "$$"),
        (r"\[\$\]", r"\[/\$\]", "$"),
        (r"\[\$\$\]", r"\[/\$\$\]", "$$"),
    )
]
_LATEX_MARK = re.compile(r"\[/?latex\]")
_DISPLAY_IN_LATEX = re.compile(r"\$\$([^$]+)\$\$")
_BARE_BREAK = re.compile(r"</?(?:br|div|p|hr(?: id=answer)?)(?: ?/)?>")
_BARE_EMPHASIS = re.compile(r"</?(?:b|i|u|em|strong|span)>")
_INLINE_SVG = "data:,inline"  # no picture, so that the reply counts it among those not kept
_KEPT_SPACE = "\ue000"  # stands for a space of code, which must survive the tidying
_PARSER = etree.HTMLParser(remove_comments=True, remove_pis=True, huge_tree=True)

Layers = tuple[str, ...]  # the source of a picture, then those of the masks over it


@quick_value
class Face:
    text: str
    pictures: tuple[Layers, ...] = ()
    sounds: tuple[str, ...] = ()

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.pictures or self.sounds)


def face_of(html: str, css: str = "", card_number: int = 1, is_question: bool = False) -> Face:
    """What has to be unfolded is hidden in a question, and shown in an answer."""
    sounds: list[str] = []
    if "[" in html:
        html = SPEECH.sub("", html)
        sounds = list(map(unescape, _SOUND.findall(html)))
        html = _SOUND.sub("", html)
    # Most cards have only such tags, and need no parser.
    bare = html.replace("\n", " ")
    if "<" in bare:
        bare = _BARE_EMPHASIS.sub("", _BARE_BREAK.sub("\n", bare))
    if "<" not in bare and not css:
        return Face(_tidied(unescape(bare)), (), tuple(sounds))
    tags_end = html.rfind(">") + 1  # the parser would drop all that follows a `<` which nothing closes
    html = html[:tags_end] + html[tags_end:].replace("<", "&lt;")
    page = etree.fromstring(f'<body class="card card{card_number}">{html}', _PARSER)
    hidden = hidden_elements(page, css)
    sounds += [source for player in page.iter("audio") for source in player.xpath("(.//@src)[1]")]
    if is_question:
        for folded in page.xpath("//details[not(@open)]"):
            folded.text, folded[:] = None, folded.findall("summary")
            for summary in folded:
                summary.tail = None
    reader = _TextReader(hidden)
    reader.read(page)
    return Face(_tidied("".join(reader.pieces)), reader.layered_pictures(), tuple(map(str, sounds)))


def hiding_styles(css: str) -> str:
    """A note type's style sheet, if it matters to `face_of`."""
    return css if hides_anything(css) else ""


def _tidied(text: str) -> str:
    if "\\" in text or "[" in text:
        if "[latex]" in text:
            text = _between_marks(_LATEX_MARK.sub("", text), _DISPLAY_IN_LATEX, "$$")
        for formula, mark in _FORMULAS:
            text = _between_marks(text, formula, mark)
    lines = []
    for untidy in text.split("\n"):
        line = " ".join(untidy.split())
        if line and line != "•":
            lines.append(line)
    return "\n".join(lines).replace(_KEPT_SPACE, " ")


def _between_marks(text: str, formula: re.Pattern[str], mark: str) -> str:
    return formula.sub(lambda found: f"{mark}{' '.join(found[1].split())}{mark}" if found[1].strip() else "", text)


class _TextReader:
    def __init__(self, hidden: set[etree._Element]) -> None:
        self.pieces: list[str] = []
        self._hidden = hidden
        self._pictures: list[str] = []
        self._masks: list[str] = []
        self._masked = ""

    def layered_pictures(self) -> tuple[Layers, ...]:
        return tuple((source, *self._masks) if source == self._masked else (source,) for source in self._pictures)

    def read(self, page: etree._Element) -> None:
        starts: list[int] = []  # of the open elements' pieces
        walk = etree.iterwalk(page, events=("start", "end"))
        depth_in_code = 0
        for event, element in walk:
            is_seen = self._is_seen(element)
            if element.tag == "pre":
                depth_in_code += 1 if event == "start" else -1
            if event == "end":
                if is_seen:
                    self._close(element, starts.pop())
                self._add(element.tail, depth_in_code > 0)
            elif is_seen:
                starts.append(len(self.pieces))
                self._open(element)
                self._add(element.text, depth_in_code > 0)
            else:
                walk.skip_subtree()
                if element.tag == "svg" and element.get("role") == "img" and element not in self._hidden:
                    self._pictures.append(_INLINE_SVG)

    def _is_seen(self, element: etree._Element) -> bool:
        if element in self._hidden:
            return bool(element.get("id") == MASKED)  # a script shows it once its masks have loaded
        return element.tag not in _UNSEEN and element.get("hidden") is None and element.get("role") != "button"

    def _open(self, element: etree._Element) -> None:
        if element.tag in _BLOCKS:
            self.pieces.append("\n")
        elif element.tag == "li":
            self.pieces.append("\n• ")
        elif element.tag in ("td", "th") and element.getprevious() is not None:
            self.pieces.append(" | ")
        elif element.tag == "img" and (source := element.get("src")):
            holders = {holder.get("id") for holder in element.iterancestors()}
            (self._masks if MASKS in holders else self._pictures).append(source)
            if MASKED in holders:
                self._masked = source

    def _close(self, element: etree._Element, start: int) -> None:
        if element.tag in _BLOCKS or element.tag == "li":
            self.pieces.append("\n")
        elif element.tag == "rt":
            self.pieces[start:] = [f"({''.join(self.pieces[start:])})"]
        elif element.tag in _SHIFTED:
            text, (sign, table) = "".join(self.pieces[start:]).strip(), _SHIFTED[element.tag]
            fits = all(ord(char) in table for char in text)
            self.pieces[start:] = [text.translate(table) if fits else f"{sign}({text})"]

    def _add(self, text: str | None, is_code: bool) -> None:
        if text:
            self.pieces.append(text.expandtabs(4).replace(" ", _KEPT_SPACE) if is_code else text.replace("\n", " "))
