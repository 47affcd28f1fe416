"""The word of a list without what stands around it: a number, a sign, quotation marks, its forms or its sound."""

import re

from formats.lists.cells import BULLET, CYRILLIC, LATIN, is_grammar_label, is_russian, is_term
from formats.lists.respelling import is_respelling
from language.english import inflections, irregular_verb

_SIGN = "\u2190-\u21ff\u2300-\u2bff\U0001f000-\U0001faff\ufe0f\u200d\u20e3"  # arrows, shapes and emoji
_MARKER = re.compile(rf"^(?:\d?[{_SIGN}]+|\(\d{{1,4}}\)|[a-zа-я]\)(?= )|№ ?\d{{1,4}}[.)]?|!+)\s*")
_WRAPPING = re.compile(rf"^[{_SIGN} \"«“„]+|(?<![{_SIGN} \"»”“])[{_SIGN} \"»”“]+$")
_QUOTED = re.compile(r"[\"«“„]([^\"«»“”„]+)[\"»”“]|['‘]([^'‘’]+)['’]")
_OPTIONAL_PARTICLE = re.compile(r"(?i)^(?:\((?:to|the)\) ?|\(an?\) )(?=[a-z])")
_UP_TO_BRACKETS = re.compile(r"([^()]*)\(([^()]{1,80})\)|[^()]+")
_THREE_FORMS = re.compile(r"([A-Za-z]+) ?[/,] ?([A-Za-z]+ ?[/,] ?[A-Za-z]+)(?=$| [-–—=])")
_FORM_LABEL = re.compile(
    r"(?i)\b(?:pl|plural|sg|sing|singular|past|simple|participle|pt|pp|v[23]|or|мн|ед|ч|прош|вр)\b"
)
_RUSSIAN_ASIDE = re.compile(rf"([^(/\[]{{1,80}})[(/\[]([{CYRILLIC}\u0301'’:. -]{{1,60}})[)/\]](.*)")
_SEPARATORS = tuple("-–—=:")
_QUALIFIED = re.compile(rf"([^(),{CYRILLIC}]{{0,80}})\(([^(){LATIN}\d]{{1,60}})\)([^(),{CYRILLIC}]{{0,80}})(.*)")


def without_marker(text: str) -> str:
    """A list's number or bullet, with a sign on either side of it."""
    return _MARKER.sub("", BULLET.sub("", _MARKER.sub("", text)))


def unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return (quoted[1] or quoted[2]).strip() or text if quoted else text


def unwrapped(text: str) -> str:
    """Only a term loses its signs: a translation is kept as it is written."""
    text = unquoted(text)
    term = _OPTIONAL_PARTICLE.sub("", _WRAPPING.sub("", text))
    return term if is_term(term) else text


def without_forms(text: str) -> tuple[str, list[str]]:
    """`mouse (mice)` loses its brackets, and `rely (on)` keeps them. With what they held."""
    forms = []
    if (listed := _THREE_FORMS.match(text)) and irregular_verb(listed[1].lower()) and _are_forms(listed[2], listed[1]):
        forms.append(listed[2])
        text = listed[1] + text[listed.end() :]

    def kept(found: re.Match[str]) -> str:
        if not found[2] or not _are_forms(found[2], found[1]):
            return found[0]
        forms.append(found[2].strip())
        return found[1].rstrip()

    return _UP_TO_BRACKETS.sub(kept, text), forms


def without_russian_aside(text: str, has_translation_beside: bool) -> tuple[str, int]:
    """The sound or the part of speech in `through (сру) - через`. With how many there were."""
    found = _RUSSIAN_ASIDE.fullmatch(text)
    if not found:
        return text, 0
    word, aside, rest = found[1].strip(" -–—"), found[2], found[3]
    is_translated = re.match(rf"[\s\-–—=:]+[{CYRILLIC}]", rest) if rest else has_translation_beside
    if is_translated and is_term(word) and (is_respelling(aside, word) or is_grammar_label(aside)):
        return word + rest, 1
    return text, 0


def without_qualifier(text: str, has_translation_beside: bool) -> tuple[str, str]:
    """In `bank (реки) - берег`, the brackets narrow the translation. With what is to follow it."""
    found = _QUALIFIED.fullmatch(text)
    if not found or not is_russian(found[2]) or found[1].rstrip().endswith(_SEPARATORS):
        return text, ""
    english, translation = " ".join(f"{found[1]} {found[3]}".split()), found[4]
    is_translated = english.endswith(_SEPARATORS) if translation else has_translation_beside
    if is_translated and is_term(english.rstrip(" -–—=:")):
        return f"{english} {translation}".strip(), f" ({found[2].strip()})"
    return text, ""


def _are_forms(aside: str, before: str) -> bool:
    words = re.findall("[a-z]+", before.lower())[-4:]
    given = re.findall(r"[^\W\d]+", _FORM_LABEL.sub("", aside).lower())
    if not words or not given or not aside.strip()[-1].isalpha():
        return False
    if len(given) == 1 and given[0].isascii() and re.match(r"(?i)(?:pl|plural|мн)\b", aside):
        return True
    forms = {form for word in words for form in inflections(word, ("n", "v", "adj"))}
    return forms.union(words).issuperset(given)
