"""Adding words, each in the sense that the learner means. One whose sense is unclear is not stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from actions import lookups, reminders, words
from actions.context import Context
from language.dictionary.entry import Meaning
from language.english import lookup_keys
from language.model.words import ModelWord
from language.senses import SenseChoice, Sure, Unknown, Unsure, choose_sense, likeliest_first
from language.toolkit import Toolkit
from language.word_cards import card_meaning, example_for, is_listed, of_the_word
from language.word_requests import WordRequest
from study.activity import ActivityKind
from study.card import BY_MODEL, Card
from study.changes import Change, subject_of
from study.memory import NEVER
from study.prompt import CardKind
from study.schedulers import new_word
from study.text import fold, has_latin

MOST_GUESSED = 5  # by the model, in one request
FEW = 3  # senses are chosen sooner than a worker starts


class WordStatus(Enum):
    ADDED = auto()
    UPDATED = auto()
    ALREADY_THERE = auto()


@dataclass(frozen=True)
class StoredWord:
    status: WordStatus
    card: Card
    others: tuple[Meaning, ...] = ()  # that the word could also be, the likeliest first


Outcome = StoredWord | Unsure | Unknown


async def add(context: Context, requests: Sequence[WordRequest]) -> list[Outcome]:
    """One outcome for each request."""
    if len(requests) > FEW:
        choices = await context.workers.run(choose_senses, requests, context.toolkit)
    else:
        choices = choose_senses(requests, context.toolkit)
    unknown = [request for request, choice in zip(requests, choices, strict=True) if isinstance(choice, Unknown)]
    batch = _Batch(context, await _guesses(context, unknown))
    outcomes = [await batch.take(request, choice) for request, choice in zip(requests, choices, strict=True)]
    saved = await batch.write()
    return [
        replace(each, card=saved.get(each.card, each.card)) if isinstance(each, StoredWord) else each
        for each in outcomes
    ]


def choose_senses(requests: Sequence[WordRequest], toolkit: Toolkit) -> list[SenseChoice]:
    return [
        choose_sense(toolkit.dictionary, each.word, each.pos, each.example, each.translation or "") for each in requests
    ]


class _Batch:
    """The cards that one request changes. Two forms of a word in it make one card."""

    def __init__(self, context: Context, guesses: dict[str, ModelWord]) -> None:
        self._context = context
        self._dictionary = context.toolkit.dictionary
        self._guesses = guesses
        self._changed: list[Card] = []
        self._has_additions = False

    async def take(self, request: WordRequest, choice: SenseChoice) -> Outcome:
        if isinstance(choice, Unsure) and not request.translation:
            return choice
        meaning = choice.meaning if isinstance(choice, Sure) else None
        others = (
            () if isinstance(choice, Unknown) else tuple(each for each in likeliest_first(choice) if each != meaning)
        )
        front = self._front(request, meaning)
        if card := self._same_sense(await self._cards_of(front, request.word), request, meaning):
            return replace(self._asked_again(card, request), others=others)
        if card := self._new_card(front, request, meaning):
            return replace(self._note(None, card, WordStatus.ADDED), others=others)
        return choice if isinstance(choice, Unknown) else Unknown()

    async def write(self) -> dict[Card, Card]:
        """Each changed card, as it is stored."""
        context = self._context
        if not self._changed:
            return {}
        await context.undoable(Change.ADD if self._has_additions else Change.EDIT, subject_of(self._changed))
        old, new = [card for card in self._changed if card.id], [card for card in self._changed if not card.id]
        saved = await context.store.cards.save_all(old) + [await context.store.cards.add(card) for card in new]
        if new:
            await context.log(ActivityKind.WORDS, amount=len(new))
        await reminders.make_sure_of(context)
        return dict(zip(old + new, saved, strict=True))

    def _front(self, request: WordRequest, meaning: Meaning | None) -> str:
        """The learner's own translation is of the form that they typed."""
        entry = meaning.entry if meaning else self._dictionary.find(request.word)
        if entry is None:
            return request.word
        is_as_typed = fold(entry.headword) in (fold(request.word), *lookup_keys(request.word))
        return entry.headword if is_as_typed or not request.translation else request.word

    async def _cards_of(self, front: str, typed: str) -> list[Card]:
        """Under the headword, or under a mere form of it: `saw` the tool is not a card of `see`."""
        is_a_form = self._dictionary.find(typed) == self._dictionary.find(front)
        spellings = {fold(front), fold(typed)} if is_a_form else {fold(front)}
        changed = [card for card in self._changed if fold(card.front) in spellings]
        stored = await self._context.store.cards.with_fronts(self._context.learner.words_deck, *spellings)
        untouched = [card for card in stored if all(card.id != other.id for other in changed)]
        return of_the_word(self._dictionary, front, untouched + changed)

    def _same_sense(self, cards: Sequence[Card], request: WordRequest, meaning: Meaning | None) -> Card | None:
        if same_words := [card for card in cards if fold(card.back) == fold(request.translation or "")]:
            return same_words[0]
        if request.translation and not is_listed(self._dictionary, request.word, request.translation):
            return cards[0] if len(cards) == 1 else None  # their own wording of the one sense that they have
        of_the_sense = [card for card in cards if card_meaning(self._dictionary, card) == meaning]
        is_the_bare_word = not (request.translation or request.example or request.pos)
        is_headword = meaning is None or meaning.rank == 0
        return next(iter(of_the_sense or (cards if is_the_bare_word and is_headword else ())), None)

    def _asked_again(self, card: Card, request: WordRequest) -> StoredWord:
        edited = words.edited(self._context, card, request) if request.translation or request.example else card
        if card.memory.due == NEVER:  # queued or retired, and now asked for
            restarted = replace(new_word(self._context.today), reviewed=card.memory.reviewed)
            return self._note(card, replace(edited, memory=restarted, suspended=False), WordStatus.ADDED)
        edited = replace(edited, suspended=False)
        if edited == card:
            return StoredWord(WordStatus.ALREADY_THERE, card)
        return self._note(card, edited, WordStatus.UPDATED)

    def _new_card(self, front: str, request: WordRequest, meaning: Meaning | None) -> Card | None:
        """None if nobody has given a translation."""
        translation = request.translation or (meaning.translation if meaning else "")
        example = request.example or (
            meaning.sense.example if meaning else example_for(self._dictionary, front, translation)
        )
        tags: tuple[str, ...] = ()
        guess = self._guesses.get(request.word)
        if guess and (translation == guess.translation or (guess.is_sure and not translation)):
            translation, example, tags = guess.translation, example or guess.example, (BY_MODEL,)
        if not translation:
            return None
        today, deck_id = self._context.today, self._context.learner.words_deck
        return Card(front, translation, new_word(today), today, CardKind.WORD, example, tags=tags, deck_id=deck_id)

    def _note(self, before: Card | None, after: Card, status: WordStatus) -> StoredWord:
        self._changed = [*(card for card in self._changed if card != before), after]
        self._has_additions |= status is WordStatus.ADDED
        return StoredWord(status, after)


async def _guesses(context: Context, unknown: Sequence[WordRequest]) -> dict[str, ModelWord]:
    """What the model makes of the words that the dictionary lacks. It is asked before anything is written."""
    guesses, asked = {}, 0
    for request in (each for each in unknown if has_latin(each.word)):
        may_ask = asked < MOST_GUESSED and not request.translation and not await words.stored(context, request.word)
        asked += may_ask
        if guess := await lookups.guess(context, request.word, may_ask):
            guesses[request.word] = guess
    return guesses
