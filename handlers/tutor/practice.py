"""`practice X`: new problems by the model, or the learner's weakest cards on it."""

from dataclasses import dataclass

from actions import decks, tutor
from handlers.core.cheating import decline_cheating
from handlers.core.i18n import _
from handlers.core.naming import subject_in, which_deck
from handlers.core.round import OpenRound
from handlers.core.turn import Turn
from study.prompt import Prompt


async def practice(turn: Turn, text: str) -> None:
    subject = subject_in(text)
    if not subject:
        raise which_deck(await decks.card_decks(turn), "/practice {}")
    decline_cheating(text)
    material = await tutor.material_on(turn, subject)
    by_model = await tutor.problems_by_model(turn, material)
    problems = by_model or tutor.problems_from_cards(turn, material)
    if not problems:
        raise which_deck(await decks.card_decks(turn), "/practice {}", _("I have no cards on “{name}”.", name=subject))
    if by_model:
        turn.say(_("🤖 Written by the model, which can be wrong."))
    await Practice(subject, tuple(problems)).begin(turn)


@dataclass(frozen=True)
class Practice(OpenRound, kind="practice"):
    def put(self, turn: Turn, prompt: Prompt, conversation: int) -> None:
        heading = _("🏋️ {subject} — Problem {n}/{all}", subject=self.title, n=len(self.marks) + 1, all=len(self.prompts))
        self.put_openly(turn, conversation, heading, prompt.question)

    async def finish(self, turn: Turn) -> None:
        score = self.score
        turn.say(_("🏁 Practice is over: {n} of {all} right. No schedule moved.", n=score.right, all=score.asked))

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        await self.finish(turn)
