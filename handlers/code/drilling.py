"""`/awase` and its subcommands."""

import re
from dataclasses import dataclass

from actions import code_exercises, concept_deck, reviews
from actions.code_exercises import LONGEST_CODE
from actions.model import model_of
from handlers.code.exercise import AwaitedOverrule, CodeExercise
from handlers.code.status import show_status
from handlers.core.awaiting import Awaiting
from handlers.core.command import Files
from handlers.core.conversation import Fit
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.texts import next_review
from handlers.core.turn import Turn
from study.chat import Button
from study.exercise import ExerciseType
from study.text import plain, shorten

_OPTION = r"(?:--?|[—–]-?) ?(?:tipo|type|тип)\b[ =:]*"
_LEADING_OPTION = re.compile(rf"(?i)(?:{_OPTION}|(?:tipo|тип) +)(\w*)")
_TRAILING_OPTION = re.compile(rf"(?i)\s{_OPTION}(\w+)\Z")
_TYPES = {
    **{each.value: each for each in ExerciseType},
    "complete": ExerciseType.COMPLETE,
    "explain": ExerciseType.EXPLAIN,
    "сравни": ExerciseType.COMPARE,
    "дополни": ExerciseType.COMPLETE,
    "баг": ExerciseType.BUG,
    "объясни": ExerciseType.EXPLAIN,
    "теория": ExerciseType.THEORY,
}


async def awase(turn: Turn, text: str) -> None:
    word = plain(text) if len(text) < 30 else ""
    overruling = AwaitedOverrule.current(turn)
    if word in ("status", "stats", "статус"):
        await show_status(turn)
    elif word in ("skip", "пропустить"):
        await CodeExercise.close(turn)
        turn.say(_("Session skipped. Profile unchanged."))
    elif word in ("reset", "сброс", "сбросить"):
        await AwaitedReset().ask(
            turn, _('Are you sure you want to delete the entire profile? Type "confirm" to continue.')
        )
    elif overruling and re.fullmatch(r"grade \d", word):
        await overruling.state.answer(turn, word[-1])
    elif text.strip().isalpha() and word not in _TYPES:
        names = ", ".join(ExerciseType)
        raise Objection(
            _("Send /awase with code. It also takes: status, skip, reset, and --tipo with {names}.", names=names)
        )
    else:
        await _drill(turn, *_code_and_type(text))


def _code_and_type(text: str) -> tuple[str, ExerciseType | None]:
    """The type stands alone, or as an option before or after the code."""
    bare = text.strip()
    if bare.lower() in _TYPES:
        return "", _TYPES[bare.lower()]
    option = _LEADING_OPTION.match(bare) or _TRAILING_OPTION.search(bare, max(len(bare) - 100, 0))
    if option is None:
        return text, None
    if option[1].lower() not in _TYPES:
        name, names = shorten(option[1], 30), ", ".join(ExerciseType)
        raise Objection(_("I don't know the type “{name}”. There are: {names}.", name=name, names=names))
    code = text.rstrip().removesuffix(option[0]) if option.start() else bare[option.end() :]
    return code, _TYPES[option[1].lower()]


async def _drill(turn: Turn, code: str, forced: ExerciseType | None) -> None:
    prospect = await code_exercises.begin_drill(turn, code, forced)
    if prospect.drill:
        await reviews.note_asked(turn)
        await CodeExercise(prospect.drill.exercise, prospect.drill.sighting).ask(turn)
    elif turn.model_trouble:
        turn.say(_("This code needs the model. I'll keep it for today: try /awase again later."))
    elif prospect.has_candidates:
        turn.say(_("I can't make such an exercise from this code. Try another type, or send other code."))
    elif prospect.seen:
        turn.say(_("No concept is due now. Send other code, or see /awase status."), await _next_due(turn))
    else:
        await _ask_for_code(turn, prospect.latest_code, forced)


async def _ask_for_code(turn: Turn, latest: str, forced: ExerciseType | None) -> None:
    is_unreadable = latest and not model_of(turn) and not await code_exercises.parses(turn, latest)
    await AwaitedCode(forced).ask(
        turn,
        _("There is no relevant code or concept in this session."),
        _("That doesn't parse as Python, and other languages need a model.") if is_unreadable else "",
        await _next_due(turn),
        _("Send a snippet or a source file, or say /awase skip."),
        buttons=[[Button(_("Skip"), "/awase skip")]],
    )


async def _next_due(turn: Turn) -> str:
    due = min((card.memory.due for card in await concept_deck.cards(turn)), default=None)
    return f"{next_review(due, turn.today)}." if due and due > turn.today else ""


@dataclass(frozen=True)
class AwaitedCode(Awaiting, kind="code"):
    forced: ExerciseType | None

    longest = LONGEST_CODE
    files = Files.CODE

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        is_a_command = re.match(r"/\w|awase", text)
        return Fit.RIGHT if not is_a_command and await code_exercises.is_code(turn, text) else Fit.NO

    async def take(self, turn: Turn, text: str) -> None:
        await _drill(turn, text, self.forced)


@dataclass(frozen=True)
class AwaitedReset(Awaiting, kind="awase reset"):
    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.NO if text.startswith("/") else Fit.RIGHT

    async def take(self, turn: Turn, text: str) -> None:
        if plain(text) not in ("confirm", "подтверждаю", "подтвердить"):
            await self.stop(turn)
            return
        await CodeExercise.close(turn)
        await code_exercises.reset(turn)
        turn.say(_("Profile reset."))
