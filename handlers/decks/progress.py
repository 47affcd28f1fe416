"""`stats` and `weak topics`."""

from handlers.decks.naming import card_decks, topic_label
from handlers.i18n import _
from handlers.turn import Turn
from handlers.words.listing import word_stats
from study.chat import Button


async def show_stats(turn: Turn, _argument: str) -> None:
    lines = await word_stats(turn)
    for deck in await card_decks(turn):
        standing = await turn.store.decks.standing(deck.id, turn.today)
        line = _(
            "📇 {deck}: {new} new · {learning} learning · {mastered} mastered · {suspended} suspended · {due} due",
            deck=deck.name,
            new=standing.new,
            learning=standing.learning,
            mastered=standing.mastered,
            suspended=standing.suspended,
            due=standing.due,
        )
        lines.append(line)
    weak = [topic_label(found.deck, found.topic) for found in await turn.store.scores.weak_topics(turn.today, 3)]
    turn.say(*lines, _("Weakest topics: {topics}", topics="; ".join(weak)) if weak else "")


async def show_weak_topics(turn: Turn, _argument: str) -> None:
    weak = await turn.store.scores.weak_topics(turn.today, 8)
    if not weak:
        turn.say(_("No weak topics: you have missed nothing lately. “test me” may find some."))
        return
    turn.say(
        *(
            "• " + _("{topic} — missed {n} of {all}", topic=topic_label(w.deck, w.topic), n=w.misses, all=w.answers)
            for w in weak
        ),
        buttons=[[Button(_("Practise"), "revise weak topics")]],
    )
