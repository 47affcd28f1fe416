"""`export`."""

from actions import decks, exporting
from actions.exporting import Exported
from handlers.core.i18n import _
from handlers.core.naming import require_deck
from handlers.core.objections import Objection
from handlers.core.texts import cards_count
from handlers.core.turn import Turn

LARGEST_FILE = 50 * 2**20
_RUSSIAN_NAMES = {
    "колоды": "deck",
    "колода": "deck",
    "словарь": "vocabulary",
    "словаря": "vocabulary",
    "все": "all",
    "всё": "all",
    "анки": "anki",
}


async def export(turn: Turn, text: str) -> None:
    """`text` is a format, a deck, both or neither."""
    format_name, name = _format_and_deck(text)
    deck = await require_deck(turn, name, f"/export {format_name} {{}}") if name else None
    async with turn.showing_progress(_("⏳ Still writing the file…")):
        exported = await exporting.export(turn, format_name, deck)
    if not exported.cards and format_name != "all":
        raise Objection(_("There is nothing to export yet."))
    if len(exported.file.content) > LARGEST_FILE:
        raise Objection(_("That is over Telegram's 50 MB. Export one deck, or ask the owner to run “lesenka export”."))
    turn.say(cards_count(exported.cards), *caveats(exported), file=exported.file)


def caveats(exported: Exported) -> list[str]:
    lines = []
    if exported.is_for_anki:
        lines.append(_("In Anki's import window, tick “Import any learning progress”, or all dates are lost for good."))
    if exported.left_out:
        lines.append(
            _(
                "This format has no pictures or sounds. Cards that lose them: {n}. “export anki” keeps them.",
                n=exported.left_out,
            )
        )
    return lines


async def names_an_export(turn: Turn, text: str) -> bool:
    _format, name = _format_and_deck(text)
    return not name or await decks.named(turn, name, exactly=True) is not None


def _format_and_deck(text: str) -> tuple[str, str]:
    first, _space, rest = text.partition(" ")
    first = first.lower().rstrip(":")
    named = _RUSSIAN_NAMES.get(first, first)
    return (named, rest.strip()) if named in exporting.FORMATS else ("tsv", text)
