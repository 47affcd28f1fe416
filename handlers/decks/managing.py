"""A deck's name, schedule, daily limits and deletion."""

import re
from dataclasses import dataclass

from actions import decks
from actions.errors import NameTaken, NotFound
from handlers.core.awaiting import Confirmation
from handlers.core.i18n import _
from handlers.core.naming import require_deck
from handlers.core.objections import Objection, if_out_of_range
from handlers.core.texts import cards_count
from handlers.core.turn import Turn, in_rows
from study.card import Deck
from study.chat import Button
from study.deck_names import NAME_END, deck_called, tidy_name
from study.schedulers import SCHEDULERS

_BEFORE_NEW_NAME = re.compile(r" (?:to|в|на) | ?(?:(?<!:):(?!:)|[=→]|->) ?")
_SCHEDULE = re.compile(r"([a-z][a-z2-]+)?\D*?(?:(\d{0,3}[.,]?\d{1,4}) ?%?)?")


async def rename(turn: Turn, text: str) -> None:
    text, known = " ".join(text.split()), await decks.all_decks(turn)
    splits = [(text[: at.start()], tidy_name(text[at.end() :])) for at in _BEFORE_NEW_NAME.finditer(text)]
    if not splits or not splits[-1][1]:
        raise Objection(_("Type it like this: rename Biology to Cells"))
    old, new = next((split for split in splits if deck_called(known, split[0], exactly=True)), splits[0])
    deck = await _own_deck(turn, old, f"rename deck {{}} to {new}")
    try:
        renamed = await decks.rename(turn, deck, new)
    except NameTaken:
        raise Objection(_("There is a deck “{name}” already. Choose another name.", name=new)) from None
    turn.say(_("{old} is now {new}.", old=deck.name, new=renamed.name))


async def delete_deck(turn: Turn, name: str) -> None:
    await ask_to_delete(turn, await _own_deck(turn, name, "delete deck {}"))


async def ask_to_delete(turn: Turn, deck: Deck) -> None:
    branch = await decks.branch(turn, deck)
    size = cards_count(sum([await decks.size(turn, each) for each in branch]))
    if len(branch) > 1:
        question = _("Delete {deck} and its subdecks, with their {cards}? Say yes or no.", deck=deck.name, cards=size)
    else:
        question = _("Delete {deck}, with its {cards}? Say yes or no.", deck=deck.name, cards=size)
    await DeleteDeck(deck.id).confirm(turn, question, yes=_("Delete"))


async def set_schedule(turn: Turn, text: str) -> None:
    name, choice = _name_and_value(text)
    deck = await _own_deck(turn, name, f"schedule {{}}: {choice}")
    match = _SCHEDULE.fullmatch(choice.lower()) if 0 < len(choice) < 60 else None
    scheduler = (match[1] or "fsrs").replace("-", "").replace("recall", "fsrs") if match else ""
    if not match or scheduler not in SCHEDULERS:
        raise Objection(
            _("{deck} is on {scheduler}. Choose one:", deck=deck.name, scheduler=deck.scheduler),
            buttons=in_rows([Button(each, f"schedule {deck.name}: {each}") for each in SCHEDULERS], 3),
        )
    recall = float(match[2].replace(",", ".")) if match[2] else deck.recall
    recall = recall / 100 if recall > 1 else recall
    advice = _("Only fsrs takes a target recall, from 0.7 to 0.99: schedule {deck}: fsrs 0.85", deck=deck.name)
    if match[2] and scheduler != "fsrs":
        raise Objection(advice)
    with if_out_of_range(advice):
        await decks.set_scheduler(turn, deck, scheduler, recall)
    shown = f"fsrs ({recall:.0%})" if scheduler == "fsrs" else scheduler
    turn.say(
        _("{deck} is now on {scheduler}. Due dates and history are kept.", deck=deck.name, scheduler=shown),
        _("This holds for its subdecks too.") if len(await decks.branch(turn, deck)) > 1 else "",
    )


async def set_limits(turn: Turn, text: str) -> None:
    name, choice = _name_and_value(text)
    deck = await _own_deck(turn, name, f"limits {{}}: {choice}")
    if re.search(r"(?:^|[\s,:])[-−]\d", choice):
        raise Objection(_("A limit can't be below 0, so nothing has changed."))
    numbers = map(int, re.findall(r"\d{1,9}", choice))
    labels = ["new" if label in ("new", "нов") else "due" for label in re.findall("new|due|нов|повт", choice.lower())]
    if limits := dict(zip(labels or ("new", "due"), numbers, strict=False)):
        deck = await decks.set_limits(turn, deck, limits.get("new", deck.new_a_day), limits.get("due", deck.due_a_day))
    tree = await decks.tree(turn)
    turn.say(
        _("Each day, at most:"),
        *(
            _("limits {deck}: {new} new, {due} due", deck=each.name, new=each.new_a_day, due=each.due_a_day)
            for each in reversed(tree.path(deck.id))
        ),
        _("That covers its subdecks, and each has limits of its own too.") if tree.subdecks(deck.id) else "",
        _("As in Anki, new cards count towards the limit of due ones.") if deck.new_counts_as_due else "",
    )


def _name_and_value(text: str) -> tuple[str, str]:
    if ends := list(NAME_END.finditer(text)):
        name, value = text[: ends[-1].start()], text[ends[-1].end() :]
    else:
        name, _space, value = text.rpartition(" ")
        if value.lower() not in SCHEDULERS:
            return text, ""
    return name.strip(), value.strip()


async def _own_deck(turn: Turn, name: str, command: str) -> Deck:
    deck = await require_deck(turn, name, command)
    decks.require_own(deck)
    return deck


@dataclass(frozen=True)
class DeleteDeck(Confirmation, kind="delete deck"):
    deck_id: int

    async def take(self, turn: Turn, text: str) -> None:
        deck = await decks.get(turn, self.deck_id)
        if deck is None:
            raise NotFound
        await decks.delete(turn, deck)
        turn.say(_("Removed: {words}. “undo” brings it back.", words=deck.name))
