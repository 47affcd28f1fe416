"""What every screen needs: who is here, their decks, and undo."""

from actions import decks, offers, undo
from actions.context import Context
from bot.web.route import Fields, Json, Number, Routes
from handlers.core.i18n import language
from handlers.core.texts import deck_title
from study.deck_names import own_name

routes = Routes()


class Undoing(Fields):
    step: Number


@routes.on("GET", "learner")
async def learner(context: Context, given: Fields) -> Json:
    return {
        "id": context.learner.id,
        "language": language.get(),
        "level": context.learner.profile.level,
        "today": context.today,
        "has_voice": context.toolkit.speaker.ready,
    }


@routes.on("GET", "decks")
async def list_decks(context: Context, given: Fields) -> Json:
    tree, offered = await decks.tree(context), await offers.counts(context)
    return {
        "decks": [
            {
                "id": deck.id,
                "name": deck_title(deck),
                "own_name": own_name(deck_title(deck)),
                "depth": len(tree.path(deck.id)) - 1,
                "is_words": deck.is_words,
                "offered": offered.get(deck.id, 0),
            }
            for deck in tree.decks
        ]
    }


@routes.on("POST", "undo")
async def take_back(context: Context, given: Undoing) -> Json:
    return {"undone": await undo.take_back_if_latest(context, given.step)}
