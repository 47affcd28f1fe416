"""The Read screen."""

from typing import Annotated

from msgspec import Meta

from actions import lookups, reading, text_input, texts, words
from actions.context import Context
from actions.errors import NotFound
from bot.web.rates import HEAVY
from bot.web.rejections import bad_input, errors_of_actions
from bot.web.route import ById, Fields, Json, Number, Routes
from bot.web.routes.shapes import card_json, data_url, meaning_json
from handlers.core.i18n import _
from language.senses import Sure, Unknown, likeliest_first
from language.word_requests import LONGEST_TRANSLATION, LONGEST_WORD
from study.card import Card
from study.shelf import LONGEST_TITLE, title_of_file
from study.text import has_latin

LARGEST_UPLOAD = 28 * 2**20  # a file of 20 MB, in base64

routes = Routes()


class Pasted(Fields):
    text: str
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""


class Uploaded(Fields):
    name: Annotated[str, Meta(max_length=255)]
    content: bytes


class OfPage(ById):
    page: Number


class OfSpot(OfPage):
    spot: Number


class Known(Fields):
    front: Annotated[str, Meta(max_length=LONGEST_WORD)]
    back: Annotated[str, Meta(max_length=LONGEST_TRANSLATION)]


class Spoken(Fields):
    word: Annotated[str, Meta(pattern="[A-Za-z]", max_length=LONGEST_WORD)]


@routes.on("GET", "texts")
async def list_texts(context: Context, given: Fields) -> Json:
    return {"texts": await texts.shelf(context)}


@routes.on("POST", "texts", HEAVY, LARGEST_UPLOAD)
async def paste(context: Context, given: Pasted) -> Json:
    if not has_latin(given.text):
        raise bad_input("text", _("There is no English in that text."))
    with errors_of_actions("text"):
        return {"text": await texts.keep(context, given.text, given.title)}


@routes.on("POST", "texts/file", HEAVY, LARGEST_UPLOAD)
async def upload(context: Context, given: Uploaded) -> Json:
    with errors_of_actions("content"):
        prose = await text_input.read_prose(context, given.content, given.name)
        if not has_latin(prose.text):
            raise bad_input("content", _("There is no English in that text."))
        return {"text": await texts.keep(context, prose.text, prose.title or title_of_file(given.name))}


@routes.on("GET", "texts/{id}")
async def open_text(context: Context, given: ById) -> Json:
    return {"text": await texts.require(context, given.id)}


@routes.on("DELETE", "texts/{id}")
async def delete(context: Context, given: ById) -> Json:
    await texts.delete(context, await texts.require(context, given.id))
    return {}


@routes.on("PUT", "texts/{id}/bookmark")
async def move_bookmark(context: Context, given: OfPage) -> Json:
    text = await texts.require(context, given.id)
    if not 1 <= given.page <= text.pages:
        raise bad_input("page", _("The text has no such page."))
    await texts.move_bookmark(context, text, given.page)
    return {}


@routes.on("GET", "texts/{id}/known", HEAVY)
async def known_share(context: Context, given: ById) -> Json:
    return {"known": await reading.known_share(context, await texts.require(context, given.id))}


@routes.on("GET", "texts/{id}/pages/{page}", weight=3)
async def show_page(context: Context, given: OfPage) -> Json:
    page = await reading.marked_page(context, await texts.require(context, given.id), given.page)
    return {"runs": [(run.text, run.spot, run.mark) for run in page.runs], "known": page.known}


@routes.on("GET", "texts/{id}/pages/{page}/spots/{spot}", weight=3)
async def explain(context: Context, given: OfSpot) -> Json:
    tapped = await reading.tapped(context, await texts.require(context, given.id), given.page, given.spot)
    meanings = () if isinstance(tapped.choice, Unknown) else likeliest_first(tapped.choice)
    stored = await words.by_meaning(context, tapped.written, *(meaning.headword for meaning in meanings))
    return {
        "written": tapped.written,
        "sentence": tapped.sentence,
        "is_sure": isinstance(tapped.choice, Sure),
        "meanings": [meaning_json(context, each) | {"card": _card_or_none(stored.get(each))} for each in meanings],
        "card": _card_or_none(stored.get(None)),
    }


@routes.on("POST", "words/known")
async def mark_known(context: Context, given: Known) -> Json:
    await reading.mark_known(context, given.front, given.back)
    return {}


@routes.on("GET", "speech", HEAVY)
async def speak(context: Context, given: Spoken) -> Json:
    if not context.toolkit.speaker.ready:
        raise NotFound
    return {"sound": data_url("audio/ogg", await lookups.speak(context, given.word))}


def _card_or_none(card: Card | None) -> Json | None:
    return card_json(card) if card else None
