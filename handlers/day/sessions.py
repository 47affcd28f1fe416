"""Sessions: starting and ending one by hand, and their history."""

from datetime import timedelta

from actions import focus, progress, sessions
from handlers.core.badges import streak_line
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.paging import PAGE_SIZE, Page
from handlers.core.texts import local_time, session_line, time_today
from handlers.core.turn import Turn
from handlers.day import pomodoro
from study.activity import Session


async def start_session(turn: Turn, _argument: str) -> None:
    if session := await sessions.current(turn):
        since = local_time(turn, session.began)
        turn.say(_("A session has been open since {time}. “end session” closes it.", time=since))
    else:
        turn.say(_("Session started. “end session” closes it, and so do 30 idle minutes."))
    await sessions.start(turn)


async def end_session(turn: Turn, _argument: str) -> None:
    await pomodoro.catch_up(turn)
    was_open = await sessions.end(turn)
    last = await sessions.last_of_today(turn)
    if last is None:
        raise Objection(_("No session is open. Say “let's start” to see what is waiting."))
    if was_open:
        await _close_questions(turn)
        line = _("🏁 Session closed: {session}", session=session_line(turn, last))
    else:
        line = _("No session is open. The last one: {session}", session=session_line(turn, last))
    streak = streak_line(turn, await progress.current_streak(turn))
    turn.say(line, time_today(turn, await sessions.minutes_today(turn), await focus.of(turn)), streak)


async def show_history(turn: Turn, argument: str) -> None:
    page = Page.asked(argument, await sessions.count(turn))
    listed = await sessions.latest(turn, PAGE_SIZE, page.offset)
    if not listed:
        raise Objection(_("No sessions yet. One opens by itself when you study: say “let's start”."))
    turn.say(
        *(_history_line(turn, session) for session in listed),
        page.footer,
        buttons=[page.buttons("/history")],
        in_place=page.is_turned,
    )


async def _close_questions(turn: Turn) -> None:
    for open_ in list(turn.conversations):
        if open_.state.is_study and open_.state.patience < timedelta.max:  # the word quiz can wait
            await open_.state.close(turn)


def _history_line(turn: Turn, session: Session) -> str:
    line = f"• {session_line(turn, session)}"
    return f"{line} · " + _("still open") if session.is_open(turn.now.timestamp()) else line
