"""The pace that an end date needs, and the calendar of all exams."""

from dataclasses import dataclass

from actions import decks, exams
from actions.errors import NotFound
from actions.exams import Outlook
from handlers.core.awaiting import Confirmation
from handlers.core.i18n import _, days, duration, ngettext, short_date
from handlers.core.objections import Objection
from handlers.core.turn import Turn, in_rows
from study.card import Deck
from study.chat import Button


async def tell_pace(turn: Turn, deck: Deck) -> None:
    """If the daily limit is too low for it, the learner is asked whether to raise it."""
    ends = deck.course.ends
    outlook = await exams.outlook(turn, deck, ends) if ends and ends > turn.today else None
    if outlook is None or not outlook.cards:
        return
    lines = [_readiness_line(outlook), _pace_line(outlook)]
    if not outlook.is_held_back:
        turn.say(*lines)
        return
    turn.end_undo_step()
    question = ngettext(
        "The deck's limit is {n} new card a day. Raise it to {needed}?",
        "The deck's limit is {n} new cards a day. Raise it to {needed}?",
        outlook.limit,
        needed=outlook.new_a_day,
    )
    await RaiseLimit(deck.id, outlook.new_a_day).confirm(turn, *lines, question, yes=_("Raise the limit"))


async def show_exams(turn: Turn, _argument: str) -> None:
    upcoming = await exams.upcoming(turn)
    if not upcoming:
        raise Objection(_("No exam is ahead. Tell me of one like this: I have an exam on Biology in 3 weeks"))
    minutes = sum(outlook.minutes_a_day for outlook in upcoming)
    turn.say(
        _("📅 Your exams"),
        *(_exam_line(turn, outlook) for outlook in upcoming),
        _("In all, about {time} a day until the first.", time=duration(minutes)) if upcoming[1:] else "",
        buttons=in_rows(
            [Button(each.deck.name, f"/plan {each.deck.name}", repeatable=True) for each in upcoming[:8]], 2
        ),
    )


def _exam_line(turn: Turn, outlook: Outlook) -> str:
    line = _(
        "• {date} — {deck}, in {days} · {percent}% ready · ~{time} a day",
        date=short_date(outlook.ends),
        deck=outlook.deck.name,
        days=days((outlook.ends - turn.today).days),
        percent=outlook.readiness,
        time=duration(outlook.minutes_a_day),
    )
    return f"{line} · " + _("⚠️ its daily limit is too low") if outlook.is_held_back else line


def _readiness_line(outlook: Outlook) -> str:
    return _(
        "🎯 Ready: {percent}%, if you stopped today. Cards seen: {seen} of {all}.",
        percent=outlook.readiness,
        seen=outlook.cards - outlook.new_cards,
        all=outlook.cards,
    )


def _pace_line(outlook: Outlook) -> str:
    time = duration(outlook.minutes_a_day)
    if not outlook.new_cards:
        return _("Its reviews take about {time} a day.", time=time)
    return ngettext(
        "It takes about {n} new card a day, and {time} of study.",
        "It takes about {n} new cards a day, and {time} of study.",
        outlook.new_a_day,
        time=time,
    )


@dataclass(frozen=True)
class RaiseLimit(Confirmation, kind="raise limit"):
    deck_id: int
    new_a_day: int

    async def take(self, turn: Turn, text: str) -> None:
        deck = await decks.get(turn, self.deck_id)
        if deck is None:
            raise NotFound
        await exams.raise_limits(turn, deck, self.new_a_day)
        line = _("{deck} now gives {n} new cards a day.", deck=deck.name, n=self.new_a_day)
        turn.say(line, buttons=[[Button(_("Review"), f"/review {deck.name}")]])

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        turn.say(_("The limit stays as it is, and so does the date."))
