"""Asking a code exercise, and grading it."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta

from actions import answering, code_exercises
from actions.answering import Answered
from actions.code_exercises import Drill
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Conversation, Fit, buttons_for
from handlers.core.i18n import N_, _, ngettext
from handlers.core.objections import Objection
from handlers.core.prompts import fit_of, lines_of
from handlers.core.turn import Turn, in_rows
from language.talk import own_verdict
from study.chat import Bold
from study.concepts import Sighting
from study.exercise import Exercise, ExerciseType
from study.memory import Grade
from study.prompt import CardKind, Prompt

# SM-2's qualities, by which the learner grades their own answer.
_QUALITIES = {
    5: (Grade.EASY, N_("5 — Right, and explained")),
    4: (Grade.GOOD, N_("4 — Right")),
    3: (Grade.HARD, N_("3 — Right in part")),
    1: (Grade.AGAIN, N_("1 — Wrong, but I see why")),
    0: (Grade.AGAIN, N_("0 — Wrong")),
}


@dataclass(frozen=True)
class CodeExercise(Conversation, kind="awase"):
    exercise: Exercise
    sighting: Sighting
    awaits_quality: bool = False

    patience = timedelta(hours=12)

    @property
    def is_study(self) -> bool:
        return True

    @property
    def takes_code(self) -> bool:
        return self.exercise.kind in (ExerciseType.BUG, ExerciseType.COMPLETE)

    async def ask(self, turn: Turn) -> None:
        conversation = await replace(self, awaits_quality=False).start(turn)
        task, *code = lines_of(self._prompt())
        letters = {letter: f"/answer {letter}" for letter in "AB" if self.exercise.kind is ExerciseType.COMPARE}
        turn.say(
            Bold(_("Exercise — {concept}", concept=self.exercise.concept.name)),
            f"\n{task}",
            *code,
            buttons=[buttons_for(conversation, {**letters, _("Skip"): "/awase skip"})],
            conversation=conversation,
        )

    async def fit(self, turn: Turn, text: str) -> Fit:
        if self.awaits_quality:
            return Fit.UNREADABLE if _grade_in(text) is None else Fit.RIGHT
        return await fit_of(turn, self._prompt(), text)

    async def answer(self, turn: Turn, text: str) -> None:
        if self.awaits_quality:
            await self._grade(turn, _require_grade(text), is_own_verdict=True)
            return
        prompt = self._prompt()
        (judgement,) = await answering.judge(turn, (replace(prompt, question="\n".join(lines_of(prompt))), text))
        if judgement.grade is None:
            await self._ask_for_quality(turn)
        else:
            await self._grade(turn, judgement.grade, is_own_verdict=False)

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        turn.say(_("Session skipped. Profile unchanged."))

    async def skip(self, turn: Turn) -> None:
        await self.stop(turn)

    async def repeat(self, turn: Turn) -> None:
        await self.ask(turn)

    def _prompt(self) -> Prompt:
        return Prompt(self.exercise.question, self.exercise.answer, CardKind.CONCEPT, exercise=self.exercise)

    async def _ask_for_quality(self, turn: Turn) -> None:
        conversation = await replace(self, awaits_quality=True).carry_on(turn)
        choices = {_(label): f"/answer {quality}" for quality, (_grade, label) in _QUALITIES.items()}
        turn.say(
            "🤔 " + _("I can't tell whether that is right."),
            _("Answer: {answer}", answer=self.exercise.answer),
            _("How was yours? Tap a button, or type its number."),
            buttons=in_rows(buttons_for(conversation, choices), 2),
            conversation=conversation,
        )

    async def _grade(self, turn: Turn, grade: Grade, is_own_verdict: bool) -> None:
        drill = Drill(self.exercise, self.sighting)
        feedback = _feedback(self.exercise, await code_exercises.answer(turn, drill, grade))
        await self.close(turn)
        if is_own_verdict:
            turn.say(*feedback)
        elif grade is Grade.AGAIN:
            choices = {_("I was right"): "/awase grade 4", _("I see my mistake"): "/awase grade 1"}
            await AwaitedOverrule(drill, grade).ask(turn, *feedback, choices=choices)
        else:
            await AwaitedOverrule(drill, grade).ask(turn, *feedback, choices={_("I was wrong"): "/awase grade 1"})


@dataclass(frozen=True)
class AwaitedOverrule(Awaiting, kind="awase verdict"):
    """Until the next command, the learner may overrule the grader."""

    drill: Drill
    grade: Grade

    is_optional = True

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        is_latest = turn.conversations[0].state is self
        return Fit.RIGHT if is_latest and len(text.split()) > 1 and own_verdict(text) is not None else Fit.NO

    async def take(self, turn: Turn, text: str) -> None:
        grade = _require_grade(text)
        answered = await code_exercises.overrule(turn, self.drill, self.grade, grade)
        await self.close(turn)
        turn.say(*_feedback(self.drill.exercise, answered))


def _feedback(exercise: Exercise, answered: Answered) -> list[str]:
    next_review = ngettext(
        "Next review of {concept} in {n} day.",
        "Next review of {concept} in {n} days.",
        answered.card.memory.interval,
        concept=exercise.concept.name,
    )
    if answered.grade is Grade.AGAIN:
        return [
            _("✗ Incorrect.") + f" {exercise.explanation}",
            _("Answer: {answer}", answer=exercise.answer),
            next_review,
        ]
    return [_("✓ Correct.") + f" {exercise.explanation}", next_review]


def _grade_in(text: str) -> Grade | None:
    if digit := re.fullmatch(r"([01345])[.)]?", text):
        grade, _label = _QUALITIES[int(digit[1])]
        return grade
    return {True: Grade.GOOD, False: Grade.AGAIN, None: None}[own_verdict(text)]


def _require_grade(text: str) -> Grade:
    grade = _grade_in(text)
    if grade is None:
        raise Objection(_("How was yours? Tap a button, or type its number."))
    return grade
