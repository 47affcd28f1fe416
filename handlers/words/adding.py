"""`word: X`: adding words, and asking for what the dictionary lacks."""

from collections.abc import Sequence
from dataclasses import dataclass

from actions import lookups, word_adding, words
from actions.word_adding import StoredWord, WordStatus
from handlers.core import word_texts
from handlers.core.awaiting import Awaiting
from handlers.core.conversation import Fit
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.texts import when
from handlers.core.turn import Turn, in_rows
from handlers.words.editing import AwaitedSentence, fault_line, require_sound, updated_line
from handlers.words.looking_up import offer_english, suggestion_buttons, suggestion_lines
from handlers.words.senses import ask_which_sense
from language.dictionary.entry import Meaning
from language.further_pairs import may_hold_a_pair
from language.grading.phrases import is_blank
from language.senses import Unknown, Unsure
from language.talk import is_talk
from language.word_requests import WordRequest, tidy
from study.card import BY_MODEL, Card
from study.chat import Button
from study.text import has_cyrillic, has_latin, plain

MOST_BUTTONS = 60
MOST_ASKED = 5  # questions about senses, in reply to one list
_YES = ("yes", "да")  # to "Did you mean…?"


async def add_words(turn: Turn, text: str) -> None:
    requests = await words.requests_in(turn, text)
    if not requests:
        raise Objection(_("Which word? Type it like this: word: thrive"))
    if len(requests) > words.MOST_AT_ONCE:
        raise Objection(_("That is over {n} words, so I added none. Send them in smaller parts.", n=words.MOST_AT_ONCE))
    if len(requests) == 1:
        await _add_one(turn, requests[0])
    else:
        await _add_several(turn, requests)


async def are_words(turn: Turn, text: str) -> bool:
    """Each is in the dictionary, comes with its translation, or is a single word."""
    requests = await words.requests_in(turn, text)
    return bool(requests) and all(
        not each.fault and (each.translation or " " not in each.word or turn.toolkit.dictionary.find(each.word))
        for each in requests
    )


async def _add_one(turn: Turn, request: WordRequest) -> None:
    require_sound(request)
    if not has_latin(request.word):
        offer_english(turn, request.word)
        return
    (outcome,) = await word_adding.add(turn, [request])
    if isinstance(outcome, Unsure):
        ask_which_sense(turn, request, outcome.candidates)
    elif isinstance(outcome, Unknown):
        await ask_for_translation(turn, request, outcome.parts)
    else:
        await _show(turn, outcome)


async def _show(turn: Turn, stored: StoredWord) -> None:
    card = stored.card
    twins = "; ".join(other.back for other in await words.cards_of(turn, card.front) if other.id != card.id)
    lines = [word_texts.with_bold(_line(turn, stored), card.front), *word_texts.card_notes(turn, card)]
    lines += _doubts(card)
    if twins:
        lines.append(_("You also learn it as: {translations}", translations=twins))
    buttons = word_texts.card_buttons(turn, card, stored.others)
    if card.example:
        turn.say(*lines, buttons=buttons)
    else:
        turn.end_undo_step()
        await AwaitedSentence(card.id).ask(
            turn, *lines, _("I have no sentence for it. Send me one, if you like."), buttons=buttons
        )


def _doubts(card: Card) -> list[str]:
    if not may_hold_a_pair(card.back):
        return []
    return [_("This translation may hold another word. If so, say “undo” and send each on its own line.")]


async def _add_several(turn: Turn, requests: list[WordRequest]) -> None:
    sound = [request for request in requests if not request.fault]
    outcomes = dict(zip(sound, await word_adding.add(turn, sound), strict=True))
    turn.end_undo_step()
    lines, unknown, unclear = [], {}, {}
    for request in requests:
        outcome = outcomes.get(request)
        if outcome is None:
            lines.append(fault_line(request))
        elif isinstance(outcome, Unknown):
            unknown[request] = outcome.parts
        elif isinstance(outcome, Unsure):
            unclear[request] = outcome.candidates
        else:
            _sound, *notes = word_texts.card_notes(turn, outcome.card)
            lines += [word_texts.with_bold(_line(turn, outcome), outcome.card.front), *notes]
            lines += _doubts(outcome.card)
    if lines:
        turn.say(*lines)
    _ask_about_senses(turn, unclear)
    await _ask_about_unknown(turn, unknown)


def _ask_about_senses(turn: Turn, unclear: dict[WordRequest, tuple[Meaning, ...]]) -> None:
    for request in list(unclear)[:MOST_ASKED]:
        ask_which_sense(turn, request, unclear[request])
    if rest := list(unclear)[MOST_ASKED:]:
        buttons = [Button(each.word, f"/word {each.word} | {each.example}") for each in rest[:MOST_BUTTONS]]
        line = _("The meaning of these is unclear too, so I haven't added them: {words}.", words=_named(rest))
        turn.say(line, buttons=in_rows(buttons, 3))


async def _ask_about_unknown(turn: Turn, unknown: dict[WordRequest, tuple[Meaning, ...]]) -> None:
    requests = list(unknown)
    if len(requests) == 1 and has_latin(requests[0].word):
        await ask_for_translation(turn, requests[0], unknown[requests[0]])
    elif requests:
        turn.say(
            _("I don't know these, so I haven't added them: {words}.", words=_named(requests)),
            _("Tap one for suggestions, or add it like this: word: {word} = перевод", word=requests[0].word),
            buttons=in_rows([Button(each.word, f"/word {each.word} | {each.example}") for each in requests[:12]], 3),
        )


def _named(requests: Sequence[WordRequest]) -> str:
    return ", ".join(request.word for request in requests)


def _line(turn: Turn, stored: StoredWord) -> str:
    card = stored.card
    if stored.status is WordStatus.UPDATED:
        return updated_line(card)
    if stored.status is WordStatus.ALREADY_THERE:
        due = when(card.memory.due, turn.today)
        return _(
            "Already there: {word} — {translation}. Next review: {when}.",
            word=card.front,
            translation=card.back,
            when=due,
        )
    line = _("Added: {card} First review tomorrow.", card=word_texts.described(card))
    if BY_MODEL in card.tags:
        line += "\n" + _("🤖 The translation is the model's. “edit: {word} = …” changes it.", word=card.front)
    return line


async def ask_for_translation(turn: Turn, request: WordRequest, parts: Sequence[Meaning] = ()) -> None:
    suggestions = await lookups.suggestions_for(turn, request.word, parts)
    await AwaitedTranslation(request.word, request.example).ask(
        turn,
        _("I don't know “{word}”, so I haven't added it.", word=request.word),
        *suggestion_lines(suggestions),
        _("Send me its Russian translation, and I'll add it."),
        buttons=suggestion_buttons(suggestions, request),
    )


@dataclass(frozen=True)
class AwaitedTranslation(Awaiting, kind="translation"):
    word: str
    example: str

    async def fit_input(self, turn: Turn, text: str) -> Fit:
        is_russian = has_cyrillic(text) and not has_latin(self._translation_in(text))
        if plain(text) in _YES:
            return Fit.POSSIBLE
        if not is_russian or "?" in text or text[0].isdigit():
            return Fit.NO
        return Fit.DOUBTFUL if is_talk(text) else Fit.POSSIBLE

    async def take(self, turn: Turn, text: str) -> None:
        if is_blank(text):
            await self.stop(turn)
        elif plain(text) in _YES:
            await _add_one(turn, await self._suggested(turn))
        else:
            await _add_one(turn, WordRequest(self.word, tidy(self._translation_in(text)), self.example))

    async def _suggested(self, turn: Turn) -> WordRequest:
        if guess := await lookups.guess(turn, self.word, may_ask=False):
            return WordRequest(self.word, guess.translation, self.example)
        near = turn.toolkit.dictionary.near_spellings(self.word)
        if len(near) != 1:
            raise Objection(_("Tap one of the buttons, or send the Russian translation."))
        return WordRequest(near[0], example=self.example)

    def _translation_in(self, text: str) -> str:
        repeats_word = text.lower().startswith(self.word.lower())
        return (text[len(self.word) :] if repeats_word else text).lstrip(" =-–—:")
