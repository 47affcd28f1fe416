"""Announcing badges, and the streak on a day's first study."""

from dataclasses import replace

from actions import badges
from actions.badges import Awards, Badge
from handlers.core.i18n import N_, _
from handlers.core.texts import streak_text
from handlers.core.turn import Turn

BADGE_NAMES = {
    Badge.FIRST_SESSION: N_("first session"),
    Badge.STREAK_3: N_("a 3-day streak"),
    Badge.STREAK_7: N_("a 7-day streak"),
    Badge.STREAK_10: N_("a 10-day streak"),
    Badge.STREAK_30: N_("a 30-day streak"),
    Badge.SCORE_90: N_("90% on a test"),
    Badge.CARDS_50: N_("50 cards"),
    Badge.POMODOROS_10: N_("10 pomodoros"),
    Badge.NOTES_20: N_("20 notes"),
    Badge.TESTS_100: N_("100 tests"),
}


async def announce(turn: Turn) -> None:
    awards = await badges.award(turn)
    if turn.has_told_streak:
        awards = replace(awards, streak=0)
    if lines := badge_lines(awards):
        turn.say_in_passing(*lines)


def streak_line(turn: Turn, streak: int) -> str:
    """For a reply that has the streak anyway, which is then not announced."""
    turn.has_told_streak = True
    return f"🔥 {streak_text(streak)}"


def badge_lines(awards: Awards) -> list[str]:
    streak = [f"🔥 {streak_text(awards.streak)}"] if awards.streak > 1 else []
    return streak + [_("🏅 Badge: {name}.", name=_(BADGE_NAMES[badge])) for badge in awards.badges]
