"""Keep, Edit or Drop, for the cards made from notes."""

from typing import Annotated

from msgspec import Meta

from actions import decks, offers
from actions.context import Context
from actions.offers import Offered
from bot.web.route import ById, Json, Routes
from handlers.core.i18n import _
from handlers.notes.offers import DOUBTS
from study.card import LONGEST_SIDE
from study.offer import Doubt

SHOWN_AT_ONCE = 20
Side = Annotated[str, Meta(max_length=LONGEST_SIDE)]

routes = Routes()


class Kept(ById):
    front: Side = ""  # an empty side stays as it was offered
    back: Side = ""


@routes.on("GET", "decks/{id}/offers")
async def list_offers(context: Context, given: ById) -> Json:
    waiting = await offers.in_deck(context, await decks.require(context, given.id), SHOWN_AT_ONCE)
    return {"offers": list(map(_offer_json, waiting)), "total": waiting[0].left if waiting else 0}


@routes.on("POST", "offers/{id}/keep")
async def keep(context: Context, given: Kept) -> Json:
    return {"is_kept": await offers.keep(context, given.id, given.front.strip(), given.back.strip()) is not None}


@routes.on("POST", "offers/{id}/drop")
async def drop(context: Context, given: ById) -> Json:
    await offers.drop(context, given.id)
    return {}


def _offer_json(offered: Offered) -> Json:
    draft, doubt, card = offered.draft, offered.offer.doubt, offered.card
    return {
        "id": offered.offer.id,
        "front": draft.question,
        "back": draft.answer,
        "unit": draft.unit,
        "source": draft.source,
        "doubt": _(DOUBTS[doubt]) if doubt in DOUBTS else "",
        "was": f"{card.front} — {card.back}" if card and doubt is Doubt.CORRECTED else "",
    }
