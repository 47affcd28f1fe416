"""The reminder, the zone, the day's start and the language."""

from dataclasses import dataclass
from datetime import date

from actions import focus, reminders, settings
from actions.settings import LATEST_DAY_START
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Fit
from handlers.core.i18n import _, clock_time, local_date
from handlers.core.objections import NotANumber, Objection, if_out_of_range
from handlers.core.texts import local_time
from handlers.core.turn import Turn
from language.places import read_zone
from language.talk import is_refusal
from language.times import read_days, read_time
from study.learner import Focus
from study.text import plain, shorten

_LANGUAGES = {"en": "en english английский англ", "ru": "ru russian русский рус ру", "": "auto авто"}


def reminder_line(turn: Turn) -> str:
    learner = turn.learner
    until = learner.profile.paused_until
    if until == date.max:
        return _("Reminders are paused until you say “resume”.")
    if until and reminders.are_paused(turn):
        return _("Reminders are paused, and start again on {date}. “resume” ends the pause.", date=local_date(until))
    return _(
        "I'll quiz you at {time} ({zone}) on days when something is due.",
        time=clock_time(learner.profile.remind_at),
        zone=learner.zone_name,
    )


async def show_settings(turn: Turn, _argument: str) -> None:
    profile = turn.learner.profile
    turn.say(
        reminder_line(turn),
        _("To change a setting, send its line with a new value:"),
        _("timezone: {zone}", zone=turn.learner.zone_name),
        _("remind at {time}", time=clock_time(profile.remind_at)),
        _("day starts at {hour}", hour=profile.day_starts_at),
        _("level: {level}", level=profile.level),
        _("quiz size {n}", n=profile.quiz_size),
        _("new words a day: {n}", n=profile.words_a_day),
        "" if await focus.of(turn) is Focus.WORDS else _("daily target {n}", n=profile.target_minutes),
        _("language: {code}", code=profile.language or "auto"),
    )


async def set_zone(turn: Turn, text: str) -> None:
    zone = read_zone(text, turn.now)
    if zone is None:
        await AwaitedZone().ask(
            turn,
            _("I don't know the zone “{text}”.", text=shorten(text, 40)) if text else "",
            _("Send a large city, an offset such as UTC+3, or your time right now, such as 14:30."),
        )
        return
    await AwaitedZone.close(turn)
    await settings.set_zone(turn, zone)
    now = local_time(turn, turn.now.timestamp())
    turn.say(_("Time zone: {zone}, where it is {time} now.", zone=zone, time=now), reminder_line(turn))


async def is_zone(turn: Turn, text: str) -> bool:
    return read_zone(text, turn.now) is not None


async def set_reminder(turn: Turn, text: str) -> None:
    at = read_time(text)
    if at is None:
        raise Objection(_("At what time? Type it like this: remind at 8:30"))
    await settings.set_reminder_time(turn, at)
    turn.say(
        _("Reminder time: {time}.", time=clock_time(at)) if reminders.are_paused(turn) else "", reminder_line(turn)
    )


async def pause(turn: Turn, text: str) -> None:
    days = read_days(text)
    if text and (days is None or days > reminders.LONGEST_PAUSE):
        raise Objection(_("For how long? Say “pause 7 days”, or just “pause”."))
    await reminders.pause(turn, days)
    turn.say(reminder_line(turn))


async def is_period(_turn: Turn, text: str) -> bool:
    return read_days(text) is not None


async def resume(turn: Turn, _argument: str) -> None:
    await reminders.resume(turn)
    turn.say(reminder_line(turn))


async def set_day_start(turn: Turn, text: str) -> None:
    at = read_time(text)
    with if_out_of_range(_("Give a whole hour from 0 to {hour}, like this: day starts at 4", hour=LATEST_DAY_START)):
        if at is None or at.minute:
            raise NotANumber
        await settings.set_day_start(turn, at.hour)
    turn.say(_("Your day now starts at {hour}:00.", hour=at.hour))


async def set_language(turn: Turn, text: str) -> None:
    code = _language_named(text)
    if code is None:
        raise Objection(_("Say “language: en”, “language: ru”, or “language: auto” to follow Telegram."))
    await settings.set_language(turn, code)
    turn.say(_("I'll write in English."))


async def is_a_language(_turn: Turn, text: str) -> bool:
    return _language_named(text) is not None


def _language_named(text: str) -> str | None:
    return next((code for code, names in _LANGUAGES.items() if plain(text) in names.split()), None)


@dataclass(frozen=True)
class AwaitedZone(Awaiting, kind="zone"):
    ends_at_next_command = False
    is_optional = True
    longest = 40

    async def fit(self, turn: Turn, text: str) -> Fit:
        # Straight after the question, «отмена» is about it, and must not undo an earlier change.
        open_ = self.current(turn)
        return Fit.RIGHT if open_ and open_.is_fresh and is_refusal(text) else await super().fit(turn, text)

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        # `turkey` and `Москва` may be a look-up or an answer, once the chat has moved on.
        has_moved_on = len(turn.conversations) > 1 or (text.islower() and turn.toolkit.dictionary.find(text))
        is_unmistakable = "/" in text or "+" in text
        return Fit.PLAIN if (is_unmistakable or not has_moved_on) and await is_zone(turn, text) else Fit.NO

    async def take(self, turn: Turn, text: str) -> None:
        await (self.stop(turn) if is_refusal(text) else set_zone(turn, text))
