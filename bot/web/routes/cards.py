"""The Cards screen."""

from pathlib import PurePath
from typing import Annotated, Literal

from msgspec import Meta

from actions import browsing, cards, media, word_adding, words
from actions.cards import Destination
from actions.context import Context
from actions.word_adding import StoredWord
from bot.web.rejections import bad_input, errors_of_actions
from bot.web.route import ById, Fields, Json, Number, Routes
from bot.web.routes.shapes import card_json, data_url, day_json, meaning_json
from handlers.core.i18n import _
from language.senses import Sure, Unknown, choose_sense, likeliest_first
from language.word_requests import LONGEST_EXAMPLE, LONGEST_TRANSLATION, LONGEST_WORD, WordRequest
from study.card import LONGEST_SIDE, Draft
from study.card_filter import CardFilter, CardState
from study.chat import File, FileKind
from study.deck_names import LONGEST_DECK_NAME, tidy_name
from study.prompt import CardKind
from study.text import has_latin

MOST_SHOWN_REVIEWS = 100
_LONGEST = {
    CardKind.WORD: {"front": LONGEST_WORD, "back": LONGEST_TRANSLATION, "example": LONGEST_EXAMPLE},
    CardKind.QUESTION: {"front": LONGEST_SIDE, "back": LONGEST_SIDE, "example": LONGEST_SIDE},
}
Short = Annotated[str, Meta(max_length=LONGEST_DECK_NAME)]

routes = Routes()


class Query(Fields):
    q: Short = ""
    deck: Number | None = None
    unit: Number | None = None
    tag: Short = ""
    state: CardState | None = None
    limit: Annotated[int, Meta(ge=1, le=cards.MOST_AT_ONCE)] = 50
    offset: Number = 0


class OfSide(ById):
    side: Literal["question", "answer"]


class Versioned(ById):
    version: Number


class EditedCard(Versioned):
    front: str | None = None
    back: str | None = None
    example: str | None = None


class AddedCard(Fields):
    deck: Short  # its name; it is made if need be
    front: str
    back: str
    unit: Short = ""


class AddedWord(Fields):
    front: str
    back: str
    example: str = ""


class Selection(Fields):
    cards: Annotated[list[Versioned], Meta(min_length=1, max_length=cards.MOST_AT_ONCE)]
    change: Literal["move", "suspend", "resume", "delete"]
    deck: Short = ""


class Lookup(Fields):
    word: Annotated[str, Meta(max_length=LONGEST_WORD)]
    sentence: Annotated[str, Meta(max_length=LONGEST_EXAMPLE)] = ""


@routes.on("GET", "cards")
async def list_cards(context: Context, given: Query) -> Json:
    wanted = CardFilter(given.q, given.deck, given.unit, given.tag, given.state)
    found = await browsing.find(context, wanted, given.limit, given.offset)
    return {"cards": list(map(card_json, found.cards)), "total": found.total}


@routes.on("GET", "tags")
async def list_tags(context: Context, given: Fields) -> Json:
    return {"tags": await browsing.tags(context)}


@routes.on("GET", "decks/{id}/units")
async def list_units(context: Context, given: ById) -> Json:
    return {"units": [{"id": unit.id, "name": unit.name} for unit in await browsing.units(context, given.id)]}


@routes.on("GET", "cards/{id}")
async def show_card(context: Context, given: ById) -> Json:
    card = await cards.require(context, given.id)
    history = [
        {"day": review.day, "grade": review.grade, "answer": review.answer, "due": day_json(review.after.due)}
        for review in (await browsing.history(context, card))[-MOST_SHOWN_REVIEWS:]
    ]
    return {"card": card_json(card), "history": history}


@routes.on("GET", "cards/{id}/media", weight=5)
async def show_media(context: Context, given: OfSide) -> Json:
    card = await cards.require(context, given.id)
    files = await (media.of_question if given.side == "question" else media.of_answer)(context, card)
    finished = [
        await media.drawn(context.workers, file, is_snug=True) if file.kind is FileKind.DRAWING else file
        for file in files
    ]
    return {"files": [_file_json(file) for file in finished if file]}


@routes.on("GET", "meanings")
async def list_meanings(context: Context, given: Lookup) -> Json:
    choice = choose_sense(context.toolkit.dictionary, given.word, sentence=given.sentence)
    meanings = () if isinstance(choice, Unknown) else likeliest_first(choice)
    return {"is_sure": isinstance(choice, Sure), "meanings": [meaning_json(context, each) for each in meanings]}


@routes.on("POST", "cards")
async def add_card(context: Context, given: AddedCard) -> Json:
    sides = _checked(CardKind.QUESTION, front=given.front, back=given.back)
    draft = Draft(sides["front"], sides["back"], given.unit.strip())
    with errors_of_actions("deck"):
        added = await cards.add(context, Destination(_deck_name(given.deck)), [draft])
    if not added.cards:
        raise bad_input("front", _("That deck already has this question."))
    (card,) = await cards.numbered(context, added.deck, [added.cards[0].number])
    return {"card": card_json(card)}


@routes.on("POST", "words")
async def add_word(context: Context, given: AddedWord) -> Json:
    sides = _checked(CardKind.WORD, front=given.front, example=given.example)
    if not given.back.strip():
        raise bad_input("back", _asking_for_translation(context, sides["front"]))
    sides |= _checked(CardKind.WORD, back=given.back)
    (stored,) = await word_adding.add(context, [WordRequest(sides["front"], sides["back"], sides["example"])])
    assert isinstance(stored, StoredWord)  # only a word with no translation is asked about
    return {"card": card_json(stored.card), "status": stored.status.name.lower()}


@routes.on("PATCH", "cards/{id}")
async def edit(context: Context, given: EditedCard) -> Json:
    card = await cards.require(context, given.id, given.version)
    sides = _checked(card.kind, front=given.front, back=given.back, example=given.example)
    rewrite = words.rewrite if card.kind is CardKind.WORD else cards.edit
    with errors_of_actions("back"):
        card = await rewrite(context, card, sides.get("front", ""), sides.get("back", ""), sides.get("example"))
    return {"card": card_json(card)}


@routes.on("POST", "cards/selection")
async def change_selection(context: Context, given: Selection) -> Json:
    chosen = await cards.require_all(context, {each.id: each.version for each in given.cards})
    if given.change == "delete":
        await cards.delete(context, chosen)
    elif given.change == "move":
        with errors_of_actions("deck"):
            await cards.move(context, chosen, _deck_name(given.deck))
    else:
        await cards.set_suspended(context, chosen, given.change == "suspend")
    return {}


def _asking_for_translation(context: Context, word: str) -> str:
    dictionary = context.toolkit.dictionary
    if dictionary.find(word):
        return _("Choose a meaning, or type your own translation.")
    if spellings := dictionary.near_spellings(word):
        return _(
            "The dictionary lacks it. Did you mean {words}? If not, type your own translation.",
            words=", ".join(spellings),
        )
    return _("The dictionary lacks it. Type your own translation.")


def _file_json(file: File) -> Json:
    """A browser goes by the content, once it knows a picture from a sound."""
    family, suffix = "image" if file.kind is FileKind.PHOTO else "audio", PurePath(file.name).suffix.lstrip(".")
    return {"src": data_url(f"{family}/{suffix}", file.content), "is_typeset": file.name == media.FORMULAS}


def _deck_name(given: str) -> str:
    if not tidy_name(given):
        raise bad_input("deck", _("Fill this in."))
    return given


def _checked(kind: CardKind, **given: str | None) -> dict[str, str]:
    """Those that were given, without the space around them."""
    sides = {field: text.strip() for field, text in given.items() if text is not None}
    for field, text in sides.items():
        if not text and field != "example":
            raise bad_input(field, _("Fill this in."))
        if len(text) > _LONGEST[kind][field]:
            raise bad_input(field, _("That is over {n} characters. Shorten it.", n=_LONGEST[kind][field]))
        if kind is CardKind.WORD and field == "front" and not has_latin(text):
            raise bad_input(field, _("Write the word in English."))
    return sides
