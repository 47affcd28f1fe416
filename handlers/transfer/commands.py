"""The rows of the command table for what comes in and goes out."""

from handlers.core.command import Command, Effect
from handlers.core.i18n import N_
from handlers.transfer import adopting, exporting

COMMANDS = (
    Command(
        "export",
        exporting.export,
        "export …|экспорт …",
        N_("export — a file; add anki, deck, vocabulary, csv or all, and a deck's name"),
        Effect.SHOWS,
        recognises=exporting.names_an_export,
    ),
    Command(
        "adopt",
        adopting.adopt,
        "bring terminal words|забрать слова из терминала",
        N_("bring terminal words — copy the terminal's collection (owner)"),
    ),
)
