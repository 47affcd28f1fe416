"""A book, subtitles or highlights: the words worth learning in them."""

from dataclasses import dataclass

from actions import importing
from handlers.core.awaiting import Confirmation
from handlers.core.conversation import Fit
from handlers.core.i18n import _
from handlers.core.turn import Turn
from handlers.transfer.reports import report
from handlers.words.articles import offer_words
from language.articles import Find
from language.senses import Sure
from study.collection import Reading
from study.shelf import title_of_file


async def take_book(turn: Turn, reading: Reading, name: str = "") -> None:
    if reading.items or reading.skipped:
        report(turn, await importing.take_highlighted_words(turn, reading))
    title = reading.title or title_of_file(name)
    if reading.text and (finds := await offer_words(turn, reading.text, title=title)):
        words = tuple((find.entry.headword, _sure_translation(find), find.sentence) for find in finds)
        question = _("Add them all? Then send the file again for the next ones.") if name else _("Add them all?")
        await AddAllFound(words).ask(turn, question, choices={_("Add all"): "/yes"})


def _sure_translation(find: Find) -> str:
    return find.meaning.translation if isinstance(find.choice, Sure) else ""


@dataclass(frozen=True)
class AddAllFound(Confirmation, kind="found words"):
    is_optional = True
    ends_at_next_message = True
    outlasts_buttons = True  # each word has its own

    words: tuple[tuple[str, str, str], ...]  # each with its translation and its sentence

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        """After a tap on a word, a typed yes may be about something else."""
        open_ = self.current(turn)
        return await super().fit_input(turn, text) if open_ and open_.is_fresh else Fit.NO

    async def take(self, turn: Turn, text: str) -> None:
        report(turn, await importing.take_found_words(turn, self.words))
