"""What the learner is told about an import."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from actions.importing import Imported, SkippedLine
from handlers.core.i18n import N_, _, ngettext
from handlers.core.texts import cards_count
from handlers.core.turn import Turn
from study.card import UNCLEAR, Card
from study.chat import Button, File
from study.collection import WORDS, Item, Loss, Skip
from study.text import shorten

SKIPPED_LINES = "not-imported.txt"
MOST_NAMED = 10
MOST_SHOWN_WHOLE = 30
MOST_SHOWN = 3  # entries, as they were read
MOST_QUOTED = 5  # lines that were skipped for one reason
MOST_COLUMNS = 30
_SKIPS = {
    Skip.ONE_SIDE: N_("one side is empty"),
    Skip.OTHER_LANGUAGE: N_("not English–Russian"),
    Skip.NOT_A_WORD: N_("no English word"),
    Skip.TOO_LONG: N_("too long for a word"),
    Skip.LONG_CARD: N_("too long for a card"),
    Skip.LONG_DECK_NAME: N_("the deck's name is too long"),
    Skip.HEADING: N_("taken for a heading"),
    Skip.UNREAD: N_("neither a word nor a card"),
    Skip.NOT_A_TRANSLATION: N_("unlike a translation of the word above"),
    Skip.KNOWN_UNTRANSLATED: N_("known already, and not in my dictionary"),
}
_LOSSES = {
    Loss.TRANSCRIPTION: N_("transcriptions and parts of speech"),
    Loss.EXAMPLE_TRANSLATION: N_("translations of examples"),
    Loss.SOUND: N_("sounds that are not in the file"),
    Loss.VIDEO: N_("videos and other files that I can't play"),
    Loss.REMOTE_PICTURE: N_("pictures on the web"),
    Loss.MISSING_PICTURE: N_("pictures that are not in the file"),
    Loss.PICTURE_FORMAT: N_("pictures that Telegram can't show"),
    Loss.EMPTY_CARD: N_("cards with an empty side"),
}


def report(turn: Turn, imported: Imported) -> None:
    plan, offered = imported.plan, imported.decks_of_words[:MOST_NAMED]
    taken = plan.new.items or plan.untranslated
    first = taken if len(taken) <= MOST_SHOWN_WHOLE else taken[:MOST_SHOWN]
    columns = [shorten(name, 40) for name in imported.unkept_columns[:MOST_COLUMNS]]
    losses = "; ".join(f"{_(_LOSSES[loss])}: {count}" for loss, count in imported.lost.items())
    counts = {
        N_("Waiting for a translation: {n}. “untranslated” offers them."): len(plan.untranslated),
        N_("With several meanings: {n}. I will ask which one you need before the word starts."): plan.counts.unclear,
        N_("Known already, and so never asked: {n}."): plan.counts.known,
        N_("Already there, with their progress kept: {n}."): plan.counts.already_there,
        N_("Changed or deleted since an earlier import, and left so: {n}."): plan.counts.removed_since,
        N_("Already there, changed here or in Anki, and left as they are here: {n}."): plan.counts.changed,
        N_("Reviewed later in Anki: {n}. The progress made there was not taken."): plan.counts.reviewed_in_anki,
        N_("Repeated in the file, and taken once: {n}."): plan.counts.repeats,
    }
    turn.say(
        _total(imported),
        *(_(text, n=count) for text, count in counts.items() if count),
        *_skipped(imported.skipped, MOST_QUOTED),
        _("Columns not kept: {names}.", names=", ".join(columns)) if columns else "",
        _("Hidden sheets, not read: {names}.", names=_some(imported.hidden_sheets)) if imported.hidden_sheets else "",
        _("Not kept: {losses}.", losses=losses) if losses else "",
        _(
            "They start at {n} a day, on days with nothing overdue and no pause. To change that: new words a day: 30",
            n=turn.learner.profile.words_a_day,
        )
        if plan.counts.queued
        else "",
        _("Your notes, tests and settings are restored too.") if imported.has_settings else "",
        _("It begins:") if len(first) < len(taken) else "",
        *(entry_line(item.card) for item in first),
        _("These are English words. “take as words” moves them to Words, with their dates.") if offered else "",
        _("“undo” takes the import back.") if taken and not turn.album_file else "",
        buttons=[
            [Button(_("Untranslated"), "/untranslated")] if plan.untranslated else [],
            *([Button(_("Take as Words: {deck}", deck=name), f"/aswords {name}")] for name in offered),
        ],
    )
    if any(count > MOST_QUOTED for count in Counter(line.reason for line in imported.skipped).values()):
        listing = "\n".join(_skipped(imported.skipped, len(imported.skipped)))
        turn.say(_("All the lines that were not taken:"), file=File(SKIPPED_LINES, f"{listing}\n".encode()))


def entry_line(card: Card) -> str:
    front, back = (shorten(side.replace("\n", " ⏎ "), 60) for side in (card.front, card.back))
    if UNCLEAR in card.tags and card.memory.is_new:
        back += " · " + _("meaning not chosen yet")
    return f"• {front} → {back or '?'}" + (f" · {shorten(card.example, 80)}" if card.example else "")


def amount_of(items: Sequence[Item]) -> str:
    words = sum(item.deck == WORDS for item in items)
    amounts = {_words_count(words): words, cards_count(len(items) - words): len(items) - words}
    return ", ".join(text for text, count in amounts.items() if count)


def _skipped(skipped: Sequence[SkippedLine], most: int) -> Iterator[str]:
    """By their reasons, with so many lines of each."""
    by_reason = defaultdict(list)
    for line in skipped:
        by_reason[line.reason].append(line)
    for reason, lines in by_reason.items():
        if reason is Skip.PART:
            yield _("Taken in part: {n}. Left out:", n=len(lines))
        elif reason is Skip.TWO_PAIRS:
            yield _("Taken as written, but the translation may hold another word: {n}. Check these:", n=len(lines))
        else:
            yield _("Skipped {n} ({reason}):", n=len(lines), reason=_(_SKIPS[reason]))
        yield from (
            _("line {n}: {text}", n=line.place, text=shorten(line.text, 80)).rstrip(": ") for line in lines[:most]
        )
        if len(lines) > most:
            yield "…"


def _words_count(count: int) -> str:
    return ngettext("{n} word", "{n} words", count)


def _total(imported: Imported) -> str:
    plan = imported.plan
    decks = plan.counts.added.copy()
    word_count = decks.pop(WORDS, 0) + len(plan.untranslated)
    words = _words_count(word_count)
    cards = cards_count(decks.total())
    names = _some([name if len(decks) == 1 else f"{name} ({count})" for name, count in decks.items()])
    if decks and word_count:
        return _("Imported {words}, and {cards} into {decks}.", words=words, cards=cards, decks=names)
    if decks:
        return _("Imported {cards} into {decks}.", cards=cards, decks=names)
    return _("Imported {things}.", things=words if plan.has_words else cards)


def _some(names: list[str]) -> str:
    return ", ".join(names[:MOST_NAMED]) + ("…" if len(names) > MOST_NAMED else "")
