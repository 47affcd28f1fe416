"""The welcome, and the question about the time zone."""

from actions import adopting, reminders, settings
from handlers.account.settings import AwaitedZone, reminder_line
from handlers.core.i18n import N_, _, ngettext
from handlers.core.turn import Turn, in_rows
from study.chat import Button
from study.learner import Role

_USUAL_ZONES = {
    "Europe/Moscow": N_("Moscow"),
    "Europe/Kyiv": N_("Kyiv"),
    "Europe/Berlin": N_("Berlin"),
    "Asia/Yekaterinburg": N_("Yekaterinburg"),
    "Asia/Almaty": N_("Almaty"),
    "Asia/Novosibirsk": N_("Novosibirsk"),
}


async def welcome(turn: Turn) -> None:
    await _greet(turn)
    is_new_owner = turn.learner.role is Role.OWNER and await settings.claim_offer(turn, "terminal words")
    if is_new_owner and (count := await adopting.count_terminal_words(turn)):
        line = ngettext("You added {n} word in the terminal.", "You added {n} words in the terminal.", count)
        turn.add_to_last(line, Button(_("Bring them here"), "/adopt"))


async def _greet(turn: Turn) -> None:
    await reminders.make_sure_of(turn)
    lines = [
        _("👋 I'm Lesenka. Send me English words: I find the translation and an example, then quiz you on them."),
        _("Try it now: word: ubiquitous"),
        reminder_line(turn),
    ]
    if turn.learner.profile.zone:
        turn.say(*lines)
        return
    zone = turn.learner.zone_name
    others = [Button(_(city), f"timezone: {name}") for name, city in _USUAL_ZONES.items() if name != zone]
    await AwaitedZone().ask(
        turn,
        *lines,
        _("Is that your time zone? Tap one, or send your city."),
        buttons=[[Button(_("Keep {zone}", zone=zone), f"timezone: {zone}")], *in_rows(others, 3)],
    )
