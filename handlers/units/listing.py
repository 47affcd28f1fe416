"""A deck's units: listing them, and finishing one."""

import re
from dataclasses import dataclass

from actions import decks, units
from actions.errors import BuiltInDeck
from actions.units import UnitInDeck
from handlers.core.awaiting import Awaiting
from handlers.core.command import Files
from handlers.core.conversation import Fit
from handlers.core.i18n import _, ngettext
from handlers.core.objections import Objection
from handlers.core.turn import Turn
from handlers.units import checklist
from handlers.units.finding import deck_and_value, require_syllabus, require_unit, unit_title
from language.unit_lists import read_difficulty, read_units
from study.chat import Button
from study.deck_names import is_words_name, tidy_name
from study.units import MOST_UNITS, UNIT_WORD, USUAL_DIFFICULTY, Syllabus

LONGEST_LIST = 20_000
_A_COMMAND = re.compile(r"(?i)/|(?:units|юниты|разделы|make cards|add|сделай|добавь)\b|(?:deck|words?|слов[оа]):")
_SEVERAL = re.compile(r"(?i)(?:[^\W\d]+ )?(\d{1,3}(?:(?:, ?| ?[-–] ?|,? (?:and|и) )\d{1,3})+)((?: .+)?)\.?")


async def list_or_set_units(turn: Turn, text: str) -> None:
    name, listed = await deck_and_value(turn, text)
    if not name and listed and not re.search("[,;]", listed):
        name, listed = listed, ""
    if name and (listed or not await decks.named(turn, name)):
        await _set_units(turn, name, listed)
    elif listed:
        raise Objection(_("For which deck? Type it like this: units Biology: Cells, Genetics, Evolution"))
    else:
        await _show_units(turn, await require_syllabus(turn, name, "/units {}"))


async def is_about_a_deck(turn: Turn, text: str) -> bool:
    return ":" in text or "\n" in text or await decks.named(turn, text, exactly=True) is not None


async def show_unit(turn: Turn, text: str) -> None:
    place = await require_unit(turn, text, "/unit")
    await decks.note_used(turn, place.deck)
    await checklist.show(turn, place, place.deck.name)


async def finish(turn: Turn, text: str) -> None:
    found = [await require_unit(turn, each, "/finished") for each in _one_by_one(text)]
    deck = found[-1].deck
    unread = {place.unit.id: place for place in found if place.deck.id == deck.id and not place.unit.finished}
    if not unread:
        await checklist.show(turn, found[-1], _("That unit of {deck} is finished already.", deck=deck.name))
        return
    last = await units.finish(turn, list(unread.values()))
    if upcoming := last.syllabus.current:
        title = unit_title(UnitInDeck(last.syllabus, upcoming))
        await checklist.show(turn, last, _("📖 {deck}: reading logged. Next unit: {unit}.", deck=deck.name, unit=title))
    else:
        await checklist.show(turn, last, _("📖 {deck}: reading logged. That was the last unit.", deck=deck.name))


async def set_difficulty(turn: Turn, text: str) -> None:
    match = re.fullmatch(r"(.+?)(?: ?[:=] ?| )(\w+)\.?", " ".join(text.split()))
    difficulty = read_difficulty(match[2]) if match else None
    if match is None or difficulty is None:
        raise Objection(_("Give the unit and a difficulty from 1 to 3, like this: difficulty unit 2: 3"))
    place = await units.set_difficulty(turn, await require_unit(turn, match[1], "/unit"), difficulty)
    _list(turn, place.syllabus)


def _one_by_one(text: str) -> list[str]:
    """`chapters 1-3 in Biology` names three units."""
    several = _SEVERAL.fullmatch(text)
    if several is None:
        return [text]
    spans = re.findall(r"(\d+)(?: ?[-–] ?(\d+))?", several[1])
    numbers = dict.fromkeys(n for first, last in spans for n in range(int(first), int(last or first) + 1))
    return [f"{number}{several[2]}" for number in list(numbers)[: MOST_UNITS + 1]] or [text]


async def _set_units(turn: Turn, name: str, text: str) -> None:
    if is_words_name(name):
        raise BuiltInDeck
    if listed := await turn.workers.run_if_long(read_units, text):
        _list(turn, await units.set_list(turn, name, listed))
    else:
        await AwaitedUnits(tidy_name(name)).request(turn)


async def _show_units(turn: Turn, syllabus: Syllabus) -> None:
    if syllabus.units:
        await decks.note_used(turn, syllabus.deck)
        _list(turn, syllabus)
    else:
        await AwaitedUnits(syllabus.deck.name).request(turn)


def _list(turn: Turn, syllabus: Syllabus) -> None:
    current, name, rows = syllabus.current, syllabus.deck.name, []
    for unit in syllabus.units:
        mark = "▶️" if unit == current else "▫️"
        row = f"{'✅' if unit.finished else mark} {unit_title(UnitInDeck(syllabus, unit))}"
        rows.append(
            row if unit.difficulty == USUAL_DIFFICULTY else f"{row} · " + _("difficulty {n}", n=unit.difficulty)
        )
    turn.say(
        ngettext("📚 {deck}: {n} unit", "📚 {deck}: {n} units", len(rows), deck=name),
        *rows,
        _("When you have read one, say “I finished unit {n}”.", n=syllabus.number(current)) if current else "",
        buttons=[[Button(_("Study plan"), f"/plan {name}")] if current else []],
    )


@dataclass(frozen=True)
class AwaitedUnits(Awaiting, kind="units"):
    deck: str

    longest = LONGEST_LIST
    files = Files.LINES

    async def request(self, turn: Turn) -> None:
        await self.ask(
            turn,
            _("I don't know the syllabus of {deck}. Send me its units in order, one on each line.", deck=self.deck),
            _("Mark an easy or a hard one with 1 or 3: Graphs (3)"),
        )

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        if "\n" in text and not _A_COMMAND.match(text):  # a list may well begin with `Unit 1` or `History`
            return Fit.RIGHT
        if "," in text:
            return Fit.PLAIN
        return Fit.NO if _A_COMMAND.match(text) or re.fullmatch(rf"(?i){UNIT_WORD} \d+", text) else Fit.POSSIBLE

    async def take(self, turn: Turn, text: str) -> None:
        listed = await turn.workers.run_if_long(read_units, text)
        if len(listed) < 2 or text.endswith("?"):  # more likely a remark than a syllabus
            raise Objection(
                _("I need a list of two units or more, such as: Cells, Genetics, Evolution. Or say “stop”.")
            )
        await self.go_on(turn, await units.set_list(turn, self.deck, listed))

    async def go_on(self, turn: Turn, syllabus: Syllabus) -> None:
        _list(turn, syllabus)
