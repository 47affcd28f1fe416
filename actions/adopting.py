"""Taking the terminal learner's cards into the owner's collection."""

from actions import exporting
from actions.access import require_owner
from actions.context import Context
from actions.importing import Imported, take_in
from study.collection import Reading
from study.learner import TERMINAL_LEARNER


async def count_terminal_words(context: Context) -> int:
    terminal = await context.store.learners.get(TERMINAL_LEARNER, "UTC")
    return (await context.store.of(TERMINAL_LEARNER).cards.tally(terminal.words_deck)).total if terminal else 0


async def adopt_terminal_cards(context: Context) -> Imported:
    require_owner(context)
    terminal = context.store.of(TERMINAL_LEARNER)
    return await take_in(context, Reading(await exporting.collect(terminal, await terminal.decks.all(), in_full=True)))
