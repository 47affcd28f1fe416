"""What the learner is studying for, and how long each day."""

import re
from dataclasses import dataclass

from actions import settings
from actions.settings import LONGEST_TARGET
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Fit
from handlers.core.i18n import _, duration
from handlers.core.objections import if_out_of_range
from handlers.core.turn import Turn
from language.talk import is_skipping, is_talk
from study.course import LONGEST_GOAL
from study.text import fold, plain

_LENGTH = re.compile(r"(?:(\d{1,4}(?:[.,]\d+)?) ?(?:h|hrs?|hours?|ч|час\w*))? ?(?:(\d{1,5}) ?(?:m|min\w*|м|мин\w*)?)?")


async def ask_for_goal(turn: Turn) -> None:
    await AwaitedGoal().ask(
        turn,
        _("What are you studying for?"),
        _("For example: the GATE exam, JavaScript, medical school. Or say “skip”."),
        choices={_("Skip"): "/stop"},
    )


async def set_goal(turn: Turn, text: str) -> None:
    if plain(text) in ("none", "нет"):
        await settings.set_goal(turn, "")
        turn.say(_("You have no goal now. “goal: …” sets one."))
        return
    if text:
        await settings.set_goal(turn, re.sub(r"^(?:is|это|[-—–]) ", "", text))
    if turn.learner.profile.goal:
        turn.say(_("🎯 Your goal: {goal}", goal=turn.learner.profile.goal), _("“goal: …” changes it."))
    else:
        await ask_for_goal(turn)


async def set_target(turn: Turn, text: str) -> None:
    if text:
        with if_out_of_range(_("Give the minutes, from 1 to {n}, like this: daily target 45", n=LONGEST_TARGET)):
            await settings.set_target(turn, _minutes_in(text))
    turn.say(_("Daily target: {time}.", time=duration(turn.learner.profile.target_minutes)))


def _minutes_in(text: str) -> int:
    match = _LENGTH.fullmatch(re.sub(r"^to | (?:a day|в день)$", "", fold(text).rstrip(".")))
    if match is None:
        return 0
    hours, minutes = match.groups(default="0")
    return round(60 * float(hours.replace(",", "."))) + int(minutes)


@dataclass(frozen=True)
class AwaitedGoal(Awaiting, kind="goal"):
    longest = LONGEST_GOAL

    def is_refused_by(self, text: str) -> bool:
        return is_skipping(text) or super().is_refused_by(text)

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.DOUBTFUL if is_talk(text) else Fit.POSSIBLE

    async def take(self, turn: Turn, text: str) -> None:
        await set_goal(turn, text)

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        turn.say(_("Skipped. “goal: …” sets it at any time."))
