"""Commands that act on whatever came last: `undo` and `stop`."""

from handlers.command import Command
from handlers.confirmation import confirm
from handlers.conversation import load_conversations
from handlers.i18n import N_, _
from handlers.turn import Turn


async def undo(turn: Turn, _argument: str) -> None:
    step = await turn.store.undo.latest()
    if step is None:
        turn.say(_("Nothing to undo."))
    elif not await turn.store.undo.take_back(step):
        turn.say(_("I can't undo this, because it has changed since: {action}.", action=step.label))
    else:
        turn.say(_("Undone: {action}.", action=step.label))
        before = [open_.state for open_ in turn.conversations]
        for open_ in list(await load_conversations(turn)):
            if open_.state not in before:
                await open_.state.resume(turn)


async def stop(turn: Turn, _argument: str) -> None:
    stoppable = [open_.state for open_ in turn.conversations if open_.state.is_study or open_.state.lapses]
    if stoppable:
        await stoppable[0].stop(turn)
    else:
        turn.say(_("Nothing to stop. “quiz me” starts a quiz, and “pause” stops the reminders."))


COMMANDS = (
    Command("undo", undo, "undo|отмена|отмени|отменить", N_("undo — take back the last change"), everyday=True),
    Command("stop", stop, "stop|cancel|стоп|хватит", N_("stop — end the quiz, review or test")),
    Command("yes", confirm, "yes, go ahead|да, продолжай", N_("yes, go ahead — confirm what I have just asked")),
)
