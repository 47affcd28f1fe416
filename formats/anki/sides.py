"""A note and a template, as a card's question, answer and extras."""

import base64
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from formats.anki import occlusion
from formats.anki.answers import answer_fields, translation_and_extras
from formats.anki.html import SPEECH, Face, face_of
from formats.anki.templates import CardSide, hidden_by_cloze, references, render
from study.values import quick_value

_FRONT_SIDE = "{{FrontSide}}"
_LEADING_RULE = re.compile(r"\A\s*<hr id=['\"]?answer['\"]?>\s*")
_OF_THE_CARD = ("Tags", "Deck", "Subdeck", "Type", "Card")

Fields = dict[str, str]  # with the card's `Deck`, `Tags` and the like


@quick_value
class Sides:
    question: Face
    answer: Face  # with all the media that the back adds
    extras: str = ""
    unit: str = ""


class Template:
    def __init__(self, name: str, question: str, answer: str, css: str) -> None:
        self.name = name
        self._question, self._answer, self._css = question, answer, css
        self.shows_more_than_fields = any(name in question + answer for name in _OF_THE_CARD)
        asked, told = references(question), references(answer)
        self._cloze_fields = list(dict.fromkeys(each.field for each in asked if "cloze" in each.filters))
        self._typed_fields = [each.field for each in asked if each.filters[:1] == ("type",)]
        added = [each for each in told if each.field not in (*_OF_THE_CARD, "FrontSide") and "tts" not in each.filters]
        self._back_fields = {each.field: each.filters for each in added if "hint" not in each.filters}
        self._rest = _LEADING_RULE.sub("", answer.replace(_FRONT_SIDE, ""))
        self._adds_one_field = (
            len(references(self._rest)) == 1
            and not (css or any(each.filters for each in asked) or "<style" in answer or "<details" in question)
            and not face_of(render(self._rest, {}, 0, "answer")).text
        )

    def sides(self, fields: Fields, number: int, size_of: Callable[[str], occlusion.Size]) -> Sides:
        """`number` is the card's among those of its note, from 1."""
        question = self._face(self._question, fields, number, "question")
        if self._cloze_fields:
            return self._of_cloze(question, fields, number, size_of)
        if self._adds_one_field:
            back, extras = self._face(self._rest, fields, number, "answer"), ""
            answer = back.text.removeprefix(question.text + "\n")
        else:
            back = self._face(self._answer.replace(_FRONT_SIDE, self._question), fields, number, "answer")
            added = _without(back.text, question.text)
            answer = self._answer_in(back, question, fields) or added
            extras = _without(added, answer)
        back = _added_media(back, question)
        if not (answer or back.pictures or back.sounds):  # a script would show it
            answer = self._answer_in(None, question, fields)
        answer, more = translation_and_extras(question.text, answer)
        return Sides(question, Face(answer, back.pictures, back.sounds), f"{more}\n{extras}".strip("\n"))

    def _face(self, template: str, fields: Fields, number: int, side: CardSide) -> Face:
        html = render(template, fields, number, side)
        face = face_of(html, self._css, number, side == "question")
        if not face.is_blank:
            return face
        return face_of(" ".join(SPEECH.findall(html)))  # what is only spoken is better read than lost

    def _answer_in(self, back: Face | None, question: Face, fields: Fields) -> str:
        """Of the fields that are seen on the back, or with no back, of all that its template has."""
        texts = {}
        for name, filters in (dict.fromkeys(self._typed_fields, ()) or self._back_fields).items():
            text = face_of(render("{{" + ":".join((*filters, name)) + "}}", fields, 0, "answer")).text
            start = text.partition("\n")[0]
            is_seen = back is None or self._typed_fields or start in back.text
            if text and is_seen and not self._is_asked(name, start, question):
                texts[name] = text
        return _lines(texts[name] for name in answer_fields(question.text, texts))

    def _is_asked(self, field: str, its_start: str, question: Face) -> bool:
        is_in_template = any(each.field == field and "type" not in each.filters for each in references(self._question))
        return is_in_template and its_start in question.text

    def _of_cloze(self, question: Face, fields: Fields, number: int, size_of: Callable[[str], occlusion.Size]) -> Sides:
        back = self._face(self._rest, fields | dict.fromkeys(self._cloze_fields, ""), number, "answer")
        text = "".join(fields.get(name, "") for name in self._cloze_fields)
        extras = _without(back.text, question.text)
        if occlusion.MARK in text and question.pictures:
            picture = question.pictures[-1][0]
            front, answer = (
                (picture, _data_source(occlusion.masks(text, number, side, size_of(picture))))
                for side in ("question", "answer")
            )
            back = _added_media(back, question)
            return Sides(
                replace(question, pictures=(*question.pictures[:-1], front)),
                Face("", (answer, *back.pictures), back.sounds),
                extras,
            )
        hidden = face_of(hidden_by_cloze(text, number))
        back = _added_media(Face("", hidden.pictures + back.pictures, hidden.sounds + back.sounds), question)
        # A mistyped deletion hides nothing; the card keeps its place and history until it is mended.
        return Sides(question, replace(back, text=question.text if hidden.is_blank else hidden.text), extras)


def _added_media(back: Face, question: Face) -> Face:
    if not (question.pictures or question.sounds):
        return back
    pictures = tuple(picture for picture in back.pictures if picture not in question.pictures)
    return Face(back.text, pictures, tuple(sound for sound in back.sounds if sound not in question.sounds))


def _without(text: str, told: str) -> str:
    """Each line of `told` is taken out once."""
    left, kept = Counter(told.split("\n")), []
    for line in text.split("\n"):
        if left[line]:
            left[line] -= 1
        else:
            kept.append(line)
    return "\n".join(kept)


def _lines(texts: Iterable[str]) -> str:
    return "\n".join(filter(None, texts))


def _data_source(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
