"""`new words`: five, one at a time, in one message."""

from dataclasses import dataclass

from actions import discovery, word_adding
from handlers.core import word_texts
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Fit, buttons_for
from handlers.core.i18n import _
from handlers.core.turn import Turn
from language.word_cards import meaning_of
from language.word_requests import WordRequest
from study.chat import Button
from study.text import plain

OFFERED = 5
_LEARN = ("learn", "учить")
_KNOW = ("know", "i know", "знаю")


async def offer_new_words(turn: Turn, choice: str) -> None:
    offer = NewWord.current(turn)
    if offer and choice:
        await offer.state.answer(turn, choice)
    else:
        await _go_on(turn, (), ())


async def _go_on(turn: Turn, offered: tuple[str, ...], added: tuple[str, ...]) -> None:
    """`added` has a line for each word that was taken."""
    meaning = await discovery.next_new_word(turn, offered) if len(offered) < OFFERED else None
    if meaning is None:
        await NewWord.close(turn)
        _sum_up(turn, added)
        return
    conversation = await NewWord(meaning.headword, meaning.translation, offered, added).start(turn)
    is_level_unknown = not offered and not turn.learner.profile.vocabulary
    turn.say(
        *added,
        _("New word {n}/{all}, level {level}:", n=len(offered) + 1, all=OFFERED, level=meaning.sense.level),
        word_texts.meaning_line(meaning),
        word_texts.sound_and_use(turn, meaning),
        f"«{meaning.sense.example_in_russian}»" if meaning.sense.example_in_russian else "",
        buttons=[
            buttons_for(conversation, {_("Learn"): "/newwords learn", _("Know"): "/newwords know"})
            + word_texts.sound_buttons(turn, meaning.headword),
            [Button(_("Test my level"), "/testlevel")] if is_level_unknown else [],
        ],
        conversation=conversation,
        in_place=True,
    )


def _sum_up(turn: Turn, added: tuple[str, ...]) -> None:
    more = Button(_("Five more"), "/newwords")
    if added:
        turn.say(*added, _("First review tomorrow."), buttons=[[more, Button(_("Quiz me"), "/quiz")]], in_place=True)
    else:
        buttons = [[more, Button(_("Test my level"), "/testlevel")]]
        turn.say(_("You knew them all. A short test will find harder ones."), buttons=buttons, in_place=True)


@dataclass(frozen=True)
class NewWord(Awaiting, kind="new word"):
    word: str
    translation: str
    offered_before: tuple[str, ...]
    added: tuple[str, ...]

    ends_at_next_command = False  # its 🔊 is a command
    is_optional = True

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        is_latest = turn.conversations[0].state is self
        return Fit.RIGHT if is_latest and plain(text) in (*_LEARN, *_KNOW) else Fit.NO

    async def take(self, turn: Turn, text: str) -> None:
        meaning, added = meaning_of(turn.toolkit.dictionary, self.word, self.translation), self.added
        if plain(text) in _LEARN:
            await word_adding.add(turn, [WordRequest(self.word, self.translation)])
            added += (_("Added: {word} — {translation}", word=self.word, translation=self.translation),)
        elif meaning:
            await discovery.mark_known(turn, meaning)
        turn.end_undo_step()
        await _go_on(turn, (*self.offered_before, self.word), added)
