"""A unit's exercise: an open question from its cards and notes."""

import random
import re
from dataclasses import dataclass, field, replace

from actions import rounds, units
from actions.units import UnitInDeck
from handlers.core.conversation import Fit, buttons_for
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.round import OpenRound
from handlers.core.turn import Turn
from handlers.units import checklist
from handlers.units.finding import unit_title
from study.prompt import Prompt
from study.units import Attempt

_DRAFT = re.compile(r"(?i)(?:draft|черновик)\s*:")


async def begin(turn: Turn, place: UnitInDeck, unlike: Prompt | None = None) -> bool:
    """An attempt that was left is taken up again. False if the unit has nothing to ask."""
    attempt = None if unlike else place.unit.attempt
    problems = [attempt.problem] if attempt else await _problems(turn, place)
    if not problems:
        return False
    others = [each for each in problems if unlike is None or each.question != unlike.question]
    problem = replace(random.Random(turn.now.timestamp()).choice(others or problems), deck_id=place.deck.id)
    title = _("✍️ Exercise: {deck}, {unit}", deck=place.deck.name, unit=unit_title(place))
    exercise = UnitExercise(title, (problem,), place.deck.id, place.unit.key)
    if attempt and attempt.is_submitted:
        exercise = replace(exercise, answers=(attempt.text,), marks=(None,))
    elif attempt:
        exercise = replace(exercise, draft=attempt.text)
    await exercise.begin(turn, place.deck.id)
    return True


async def keep_draft(turn: Turn, text: str) -> None:
    open_ = UnitExercise.current(turn)
    if open_ is None or open_.state.marks:
        raise Objection(_("A draft belongs to an open exercise. Say “exercise” to get one."))
    if not text:
        raise Objection(_("Type it like this: draft: your answer so far"))
    await open_.state.keep(turn, text, is_submitted=False)
    submit = buttons_for(await open_.state.carry_on(turn), {_("Submit"): f"/answer {text}"})
    turn.say(_("Draft saved. It isn't graded until you send it as your answer."), buttons=[submit])


async def _problems(turn: Turn, place: UnitInDeck) -> list[Prompt]:
    problems = await rounds.problems_on(turn, place)
    explanations = [
        Prompt(_("Explain in your own words: {term}.", term=each.term), each.meaning) for each in problems.definitions
    ]
    return problems.prompts + explanations


@dataclass(frozen=True)
class UnitExercise(OpenRound, kind="exercise"):
    deck_id: int
    unit_key: str
    draft: str = field(default="", kw_only=True)

    def put(self, turn: Turn, prompt: Prompt, conversation: int) -> None:
        self.put_openly(
            turn,
            conversation,
            self.title,
            prompt.question,
            _("Your draft: {text}", text=self.draft) if self.draft else "",
            _("Answer in your own words. “hint” helps; “draft: …” keeps an answer for later."),
        )

    async def fit(self, turn: Turn, text: str) -> Fit:
        return Fit.NO if _DRAFT.match(text) else await super().fit(turn, text)

    async def doubted(self, turn: Turn, at: int) -> None:
        await self.keep(turn, self.answers[at], is_submitted=True)

    async def finish(self, turn: Turn) -> None:
        if place := await self._place(turn):
            await checklist.show(turn, await units.grade_attempt(turn, place, is_right=all(self.marks)))

    async def skip(self, turn: Turn) -> None:
        place = await self._place(turn)
        if place is None or not await begin(turn, place, unlike=self.prompts[0]):
            await self.stop(turn)

    async def keep(self, turn: Turn, text: str, is_submitted: bool) -> None:
        if place := await self._place(turn):
            await units.keep_attempt(turn, place, Attempt(self.prompts[0], text, is_submitted))

    async def _place(self, turn: Turn) -> UnitInDeck | None:
        """None if the unit has gone since the exercise began."""
        return await units.get(turn, self.deck_id, self.unit_key)
