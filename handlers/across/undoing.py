"""`undo`."""

from dataclasses import dataclass

from actions import undo
from handlers.core.awaiting import Confirmation
from handlers.core.conversation import load_conversations
from handlers.core.i18n import N_, _
from handlers.core.objections import Objection
from handlers.core.texts import local_moment, subject_text
from handlers.core.turn import Turn
from study.changes import Change, Step

_OF_A_SUBJECT = {
    Change.ADD: N_("adding {word}"),
    Change.EDIT: N_("editing {word}"),
    Change.DELETE: N_("deleting {word}"),
    Change.GRADE: N_("grading {word}"),
    Change.ANSWER: N_("the answer to {word}"),
    Change.VERDICT: N_("your verdict on {word}"),
    Change.ADD_CARDS: N_("adding cards to {word}"),
}
_OTHERS = {
    Change.IMPORT: N_("the import"),
    Change.PACK: N_("the word pack"),
    Change.RESET_CONCEPTS: N_("the reset of the awase profile"),
    Change.UNITS: N_("the units"),
    Change.READING: N_("the finished reading"),
    Change.DIFFICULTY: N_("the difficulty"),
    Change.ATTEMPT: N_("the attempt"),
    Change.EXAM: N_("the exam"),
    Change.GOALS: N_("the goals"),
    Change.REASON: N_("the reason"),
    Change.END_DATE: N_("the end date"),
    Change.TEACHER: N_("the teacher"),
    Change.PLAN: N_("the plan"),
}


async def undo_latest(turn: Turn, _argument: str) -> None:
    # Straight after a quiz or a review has opened, it is that opening which is to be taken back.
    just_opened = [open_.state for open_ in turn.conversations if open_.is_fresh and open_.state.is_unanswered]
    if just_opened:
        await just_opened[0].stop(turn)
        return
    step = await undo.latest(turn)
    if step is None:
        raise Objection(_("Nothing to undo."))
    if undo.is_from_today(turn, step):
        await _take_back(turn, step)
    else:
        when = local_moment(turn, step.at.timestamp())
        question = _("The last change is from {when}: {action}. Undo it?", when=when, action=_described(step))
        await UndoEarlier(step.id).confirm(turn, question, yes=_("Undo"))


async def _take_back(turn: Turn, step: Step) -> None:
    if not await undo.take_back(turn, step):
        turn.say(
            _("I can't undo this, because it has changed since: {action}.", action=_described(step)),
            _("Another “undo” goes on to the change before it."),
        )
        return
    turn.say(_("Undone: {action}.", action=_described(step)))
    before = [open_.state for open_ in turn.conversations]
    await load_conversations(turn)
    for open_ in [open_ for open_ in turn.conversations if open_.state not in before]:
        await open_.state.repeat(turn)
    for open_ in turn.conversations:
        open_.is_asked_now = False  # a question that is back has not just opened, so the next `undo` goes further


def _described(step: Step) -> str:
    change = _change_text(step)
    return f"{change} ({step.subject.file})" if step.subject.file else change


def _change_text(step: Step) -> str:
    subject = subject_text(step.subject)
    if step.change in _OF_A_SUBJECT:
        return _(_OF_A_SUBJECT[step.change], word=subject)
    return f"{_(_OTHERS[step.change])} ({subject})" if subject else _(_OTHERS[step.change])


@dataclass(frozen=True)
class UndoEarlier(Confirmation, kind="undo"):
    step_id: int

    async def take(self, turn: Turn, text: str) -> None:
        step = await undo.latest(turn)
        if step is None or step.id != self.step_id:
            await self.stop(turn)
            return
        await _take_back(turn, step)
        await self.close(turn)
