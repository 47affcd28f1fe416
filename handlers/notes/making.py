"""`make cards`: from notes, or from written sides, to new cards."""

import re
from dataclasses import dataclass, replace

from actions import cards, exporting, notes, offers
from actions.cards import AddedCards, Destination
from actions.notes import ASK_ABOVE
from handlers.core.awaiting import Awaiting, Confirmation
from handlers.core.command import Files
from handlers.core.conversation import Fit
from handlers.core.i18n import _, local_date, ngettext
from handlers.core.objections import Objection
from handlers.core.texts import card_line, cards_count
from handlers.core.turn import Turn
from handlers.notes.offers import check_button, offers_button, show_next
from language.cards.writer import WrittenCards
from study.card import LONGEST_SIDE, Draft
from study.chat import Button
from study.deck_names import LONGEST_DECK_NAME, tidy_name
from study.note import LONGEST_NOTES
from study.rows import without_markers, without_table
from study.text import quoted, shorten

FEW_CARDS = 3
MOST_LISTED = 100
MOST_NAMED = 10
LONGEST_UNIT = 100  # characters of an exam question that name its unit
_NOT_A_TITLE = re.compile(r"\w{3}\. |\w\.$| [—=] |^[#|<!•*-]|::|==|^(?:Q|Вопрос):")


async def make_cards(turn: Turn, text: str) -> None:
    """`text` is a title, notes, or a title with notes on the lines below it."""
    title, _break, body = text.partition("\n")
    if len(title.split()) > 6 or _NOT_A_TITLE.search(title) or body.startswith("?"):
        title, body = "", text
    await make_cards_in(turn, Destination(title), body)


async def make_cards_in(turn: Turn, place: Destination, body: str) -> None:
    if body.strip():
        await cards_from(turn, place, body)
    else:
        await AwaitedNotes(place).ask(turn, _("Send me the notes, in English or Russian."))


async def add_content(turn: Turn, place: Destination, content: str) -> None:
    """Lines of `question | answer`, or notes."""
    first, second, *_rest = [*content.strip().split("\n", 2), ""]
    has_a_header = re.fullmatch(r"[|: ]*-[-|: ]+", second) and first.strip("| ")
    if place.deck and "|" in first and not has_a_header:
        await _add_written(turn, place, content)
    else:
        await make_cards_in(turn, place, content)


async def drafted(turn: Turn, text: str, may_ask_model: bool = False) -> WrittenCards:
    async with turn.showing_progress(_("⏳ Still reading…")):
        written = await notes.draft_cards(turn, text, may_ask_model)
    remarks = {
        question: _("The notes give both {first} and {second}.", first=first, second=second)
        for question, (first, second) in written.conflicts.items()
    }
    return replace(written, sure=[replace(d, remark=remarks.get(d.question, d.remark)) for d in written.sure])


async def cards_from(turn: Turn, place: Destination, text: str, limit: int | None = None) -> None:
    """The sure cards are added, and the first doubtful one is offered."""
    if added := await add_sure_cards(turn, place, text, limit):
        await show_next(turn, added.deck)


async def add_sure_cards(turn: Turn, place: Destination, text: str, limit: int | None = None) -> AddedCards | None:
    """None if there is nothing to add or offer, or the learner is asked first."""
    written = await drafted(turn, text, may_ask_model=limit is None)
    heading = written.title if len(written.title) <= LONGEST_DECK_NAME else ""
    name = tidy_name(place.deck) or tidy_name(heading) or _("Notes, {date}", date=local_date(turn.today))
    if written.syllabus and not written.sure:
        await _offer_syllabus(turn, name, text, written)
    elif not written.drafts:
        turn.say(
            _("I found nothing to make a good card from. More notes would give better coverage."),
            _("Definitions, “term — meaning” lines, dates and causes work best. Or: add to Deck: question | answer"),
        )
    elif len(written.sure) > ASK_ABOVE and limit is None:
        await _ask_how_many(turn, place, text, written)
    else:
        if limit and limit < len(written.sure):
            written = replace(written, sure=written.sure[:limit], doubtful=[])
        added = await notes.add_with_cards(turn, text, written, replace(place, deck=name))
        await present(turn, added)
        return added
    return None


async def present(turn: Turn, added: AddedCards) -> None:
    deck, count, known = added.deck, len(added.cards), len(added.left_out)
    waiting = await offers.count(turn, deck)
    if waiting and not count and not known:
        turn.say(
            _("📇 {deck}: I'm sure of no card from these notes, so none is added yet.", deck=deck.name),
            buttons=[[offers_button(deck, waiting)]],
        )
        return
    lines, unit = [], ""
    for card in added.cards[:MOST_LISTED]:
        if card.unit != unit:
            unit = card.unit
            lines.append(f"▸ {unit}" if unit else "")
        lines.append(card_line(card))
    turn.say(
        ngettext("📇 {deck}: {n} new card, due today.", "📇 {deck}: {n} new cards, due today.", count, deck=deck.name),
        *lines,
        _("“deck: {deck}” lists the rest.", deck=deck.name) if count > MOST_LISTED else "",
        _("Already in the deck: {cards}.", cards=cards_count(known)) if known else "",
        _("More notes would give better coverage.") if count + known + waiting <= FEW_CARDS else "",
        _("Not added, since I'm less sure of them: {cards}.", cards=cards_count(waiting)) if waiting else "",
        _("Remove duds with “drop 3, 7”, then say “review”."),
        buttons=[
            [Button(_("Review"), f"/review {deck.name}"), check_button(deck)],
            [offers_button(deck, waiting)] if waiting else [],
        ],
    )
    if file := await exporting.deck_if_small(turn, deck):
        turn.say(file=file)


async def _offer_syllabus(turn: Turn, deck: str, text: str, written: WrittenCards) -> None:
    number = await notes.save(turn, text, written.contents)
    units = "\n".join(shorten(question, LONGEST_UNIT) for question in written.syllabus)
    turn.say(
        _("📝 Saved as note {n}.", n=number),
        _(
            "These are exam questions with no answers, so they make no cards. They can be the units of {deck}.",
            deck=deck,
        ),
        buttons=[[Button(_("Make them units"), f"/units {deck}:\n{units}")]],
    )


async def _ask_how_many(turn: Turn, place: Destination, text: str, written: WrittenCards) -> None:
    number, count = await notes.save(turn, text, written.contents), len(written.sure)
    turn.end_undo_step()
    await AwaitedCount(place, text).ask(
        turn,
        _("📝 Saved as note {n}.", n=number),
        _("These notes make {cards}. Make them all? Say yes, no, or how many.", cards=cards_count(count)),
        choices={_("All {n}", n=count): "/yes", _("The first {n}", n=ASK_ABOVE): f"/yes {ASK_ABOVE}", _("No"): "/stop"},
    )


async def _add_written(turn: Turn, place: Destination, content: str) -> None:
    lines = without_markers([line for line in without_table(content, " | ").splitlines() if line.strip()])
    rows = lines if all("|" in line for line in lines) else [content]
    sides = [[side.strip() for side in row.split("|", 1)] for row in rows]
    if not all(0 < len(side) <= LONGEST_SIDE for pair in sides for side in pair):
        limit = LONGEST_SIDE
        raise Objection(
            _("A card needs both sides, of up to {n} characters: add to Biology: question | answer", n=limit)
        )
    if len(sides) > cards.MOST_AT_ONCE:
        raise Objection(_("That is over {n} cards, so nothing has changed. Take them in parts.", n=cards.MOST_AT_ONCE))
    added = await cards.add(turn, place, [Draft(question, answer, place.unit) for question, answer in sides])
    name, left_out = added.deck.name, ", ".join(quoted(draft.question) for draft in added.left_out[:MOST_NAMED])
    if not added.cards:
        turn.say(_("{deck} has that already.", deck=name))
        return
    turn.say(
        _("Added to {deck}, due today:", deck=name),
        *map(card_line, added.cards),
        _("Not added, since the deck has these questions already: {questions}", questions=left_out) if left_out else "",
    )


@dataclass(frozen=True)
class AwaitedNotes(Awaiting, kind="notes"):
    place: Destination

    longest = LONGEST_NOTES
    files = Files.PROSE_OR_LISTS

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        # Notes may well begin with `Review:` or `Words`.
        if text.count("\n") > 1 and not re.match(r"(?i)/|(?:deck|word|make cards)\b", text):
            return Fit.RIGHT
        return Fit.PLAIN if len(text.split()) > 3 else Fit.POSSIBLE

    async def take(self, turn: Turn, text: str) -> None:
        await add_content(turn, self.place, text)


@dataclass(frozen=True)
class AwaitedCount(Confirmation, kind="count"):
    place: Destination
    notes: str

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        return Fit.PLAIN if re.fullmatch(r"[1-9]\d{0,4}", text) else await super().fit_input(turn, text)

    async def take(self, turn: Turn, text: str) -> None:
        count = re.search(r"[1-9]\d{0,4}", text)
        await cards_from(turn, self.place, self.notes, int(count[0]) if count else LONGEST_NOTES)
