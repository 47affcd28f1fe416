"""`/awase status`."""

from actions import code_exercises, concept_deck
from handlers.core.i18n import _, days, local_date
from handlers.core.turn import Turn
from study.card import Card
from study.chat import Bold
from study.concepts import sighting_on

MOST_LISTED = 20


async def show_status(turn: Turn) -> None:
    cards, record = await concept_deck.cards(turn), await code_exercises.record(turn)
    new = [code_exercises.name_of(turn, concept) for concept in await code_exercises.new_concepts(turn)]
    available = [Bold(_("New concepts available in this session:")), *new] if new else []
    title = Bold(_("awase profile"))
    if not cards:
        turn.say(title, "\n" + _("There is no data yet. Send /awase with some code.") + "\n", *available)
        return
    soonest = sorted(cards, key=lambda card: card.memory.due)[:MOST_LISTED]
    upcoming = "\n".join(_upcoming_line(turn, card) for card in soonest)
    turn.say(
        title,
        "\n" + _("Concepts trained: {n}", n=len(cards)),
        _("Total sessions: {n}", n=len(record.days)),
        _("Global hit rate: {n}%", n=record.hit_rate) + "\n",
        Bold(_("Upcoming reviews:")),
        f"{upcoming}\n" if available else upcoming,
        *available,
    )


def _upcoming_line(turn: Turn, card: Card) -> str:
    return _(
        "{concept} · due {date} · current interval: {days}",
        concept=code_exercises.name_of(turn, sighting_on(card).concept),
        date=local_date(card.memory.due),
        days=days(card.memory.interval),
    )
