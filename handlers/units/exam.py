"""An exam on a unit, or a mock test on a whole deck: no feedback until the end."""

from collections.abc import Sequence
from dataclasses import dataclass

from actions import decks, rounds
from actions.rounds import ExamResult
from actions.units import UnitInDeck
from handlers.core import teacher
from handlers.core.i18n import _
from handlers.core.round import Round, put_with_options, score_line, source_line
from handlers.core.turn import Turn
from handlers.units import checklist
from handlers.units.finding import unit_title
from study.card import Card, Deck
from study.judgement import Judgement
from study.prompt import Prompt
from study.text import shorten
from study.units import PASS_MARK

MOST_QUESTIONS = 50


async def begin(turn: Turn, cards: Sequence[Card], deck: Deck, place: UnitInDeck | None = None) -> None:
    prompts = await rounds.prompts_on(turn, cards, MOST_QUESTIONS)
    title, unit_key = (unit_title(place), place.unit.key) if place else (deck.name, "")
    turn.say(_("No feedback until the end. You pass at {percent}%.", percent=PASS_MARK))
    await Exam(title, prompts, deck.id, unit_key).begin(turn, deck.id)


@dataclass(frozen=True)
class Exam(Round, kind="exam"):
    deck_id: int
    unit_key: str

    holds_feedback = True

    def put(self, turn: Turn, prompt: Prompt, conversation: int) -> None:
        heading = _(
            "📝 EXAM: {title} — Question {n}/{all}", title=self.title, n=len(self.marks) + 1, all=len(self.prompts)
        )
        put_with_options(turn, heading, prompt, conversation)

    def verdict_preface(self, at: int, judgement: Judgement | None) -> list[str]:
        return [
            _("That was all. I can't grade this one:"),
            self.prompts[at].question,
            _("Your answer: {answer}", answer=shorten(self.answers[at], 200)),
            _("Answer: {answer}", answer=self.prompts[at].answer),
        ]

    async def marked(self, turn: Turn, at: int, judgement: Judgement | None) -> None:
        """Nothing is told or scored until the end."""

    async def hint(self, turn: Turn) -> None:
        turn.say(_("This question has no hint. Answer it, or say “stop”."))

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        turn.say(_("Exam stopped. It isn't scored."))

    async def finish(self, turn: Turn) -> None:
        await self._tell(turn, await rounds.record_exam(turn, self.test_id, self.graded, self.deck_id, self.unit_key))

    async def overruled(self, turn: Turn, at: int) -> None:
        assert self.scored_at is not None
        await rounds.amend_mark(turn, self.test_id, self.prompts[at])
        await rounds.amend_score(turn, self.scored_at, self.score)
        await self._tell(turn, await rounds.rate_exam(turn, self.score, self.deck_id, self.unit_key))

    async def _tell(self, turn: Turn, result: ExamResult) -> None:
        if result.is_passed:
            outcome = _("✅ Passed: {title}", title=self.title)
        else:
            outcome = _("Not passed: {title}. It takes {percent}%.", title=self.title, percent=PASS_MARK)
        missed = [line for prompt, is_right in self.graded if not is_right for line in _correction(prompt)]
        remark = teacher.remark(await decks.get(turn, self.deck_id), result.is_passed)
        turn.say(outcome, score_line(result.score), *missed, remark, buttons=self.overrule_buttons(self.disputable))
        if result.place:
            await checklist.show(turn, result.place)


def _correction(prompt: Prompt) -> list[str]:
    return [f"❌ {shorten(prompt.question, 200)} → {shorten(prompt.answer, 200)}", source_line(prompt)]
