"""The vocabulary: finding, changing and retiring words, and how each is asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from actions.context import Context
from actions.errors import SenseTaken
from language.dictionary.entry import Meaning
from language.toolkit import Toolkit
from language.word_cards import (
    card_meaning,
    example_for,
    is_listed,
    meaning_of,
    of_the_word,
    own_sentence,
    sentence_to_ask_with,
)
from language.word_requests import WordRequest, read_requests, read_word, tidy
from study.card import UNCLEAR, Card
from study.changes import Change
from study.figures import Tally
from study.memory import NEVER
from study.prompt import CardKind, Prompt
from study.schedulers import LADDER, new_word
from study.text import fold, has_latin

MOST_AT_ONCE = 300
LONGEST_LIST = 30_000  # characters
MOST_CHOICES = 12


@dataclass(frozen=True)
class WordSearch:
    card: Card | None = None  # the one that is surely meant
    candidates: Sequence[Card] = ()
    are_near_spellings: bool = False  # otherwise each candidate has a word that begins so


async def requests_in(context: Context, text: str) -> list[WordRequest]:
    return list(dict.fromkeys(await context.workers.run_if_long(_read_requests, text, context.toolkit)))


async def tally(context: Context) -> Tally:
    return await context.store.cards.tally(context.learner.words_deck)


async def page(context: Context, limit: int, offset: int) -> list[Card]:
    """The next due first."""
    return await context.store.cards.page(context.learner.words_deck, limit, offset)


async def cards_of(context: Context, word: str) -> list[Card]:
    """One for each of its senses that the learner has."""
    cards = await context.store.cards.with_fronts(context.learner.words_deck, word)
    return of_the_word(context.toolkit.dictionary, word, cards)


async def stored(context: Context, *spellings: str) -> Card | None:
    """Under the first of these spellings that is stored."""
    return next(iter(await _under_first_of(context, spellings)), None)


async def by_meaning(context: Context, *spellings: str) -> dict[Meaning | None, Card]:
    """The cards under any of these spellings. A word that the dictionary lacks has no meaning."""
    cards = await context.store.cards.with_fronts(context.learner.words_deck, *spellings)
    return {card_meaning(context.toolkit.dictionary, card): card for card in cards}


async def prompts_for(context: Context, cards: Sequence[Card]) -> list[Prompt]:
    """A word comes with its sentence where the word alone would not say which sense is asked."""
    fronts = [card.front for card in cards if card.kind is CardKind.WORD]
    twins = await context.store.cards.repeated_among(context.learner.words_deck, fronts) if fronts else set()

    def sentence(card: Card) -> str:
        return sentence_to_ask_with(context.toolkit.dictionary, card, has_a_twin=fold(card.front) in twins)

    return [
        replace(card.prompt, sentence=sentence(card)) if card.kind is CardKind.WORD else card.prompt for card in cards
    ]


async def find(context: Context, typed: str) -> WordSearch:
    """By the word in any form, or by the start of the word or of its translation."""
    word, cards, deck = tidy(typed), context.store.cards, context.learner.words_deck
    dictionary = context.toolkit.dictionary
    spellings = (
        typed.strip(),
        read_word(typed, dictionary).word,
        *(each.headword for each in dictionary.readings(word)),
    )
    if senses := await _under_first_of(context, spellings):
        return WordSearch(senses[0]) if len(senses) == 1 else WordSearch(None, senses)
    known, start = await (cards.fronts(deck) if has_latin(word) else cards.backs(deck)), fold(word)
    matches = [card_id for card_id, text in known.items() if _begins_a_word(start, text.lower().replace("ё", "е"))]
    if len(matches) == 1:
        return WordSearch(await cards.get(matches[0]))
    near = [card_id for *_text, card_id in process.extract(start, known, scorer=OSA.distance, score_cutoff=2, limit=3)]
    candidates = await cards.by_id((matches or near)[:MOST_CHOICES])
    return WordSearch(None, list(candidates.values()), are_near_spellings=not matches)


async def edit(context: Context, card: Card, request: WordRequest) -> Card:
    """The progress stays. Raises `SenseTaken` if another card of the word has that sense."""
    changed, dictionary = edited(context, card, request), context.toolkit.dictionary
    sense = card_meaning(dictionary, changed)
    if sense != card_meaning(dictionary, card) and is_listed(dictionary, changed.front, changed.back):
        twins = [other for other in await cards_of(context, card.front) if other.id != card.id]
        if any(card_meaning(dictionary, twin) == sense for twin in twins):
            raise SenseTaken
    if UNCLEAR in card.tags and request.translation:
        changed = replace(changed, memory=new_word(context.today))
    await context.undoable(Change.EDIT, card.front)
    return await context.store.cards.save(changed)


async def rewrite(context: Context, card: Card, front: str, back: str, example: str | None) -> Card:
    """As in a form: an empty side stays, and the example is as given. Raises `SenseTaken`."""
    card = replace(card, front=front or card.front)
    twins = [other for other in await cards_of(context, card.front) if other.id != card.id] if front else []
    if any(fold(twin.back) == fold(back or card.back) for twin in twins):
        raise SenseTaken
    if back:
        card = await edit(context, card, WordRequest(card.front, back))
    await context.undoable(Change.EDIT, card.front)
    return await context.store.cards.save(card if example is None else replace(card, example=example))


def edited(context: Context, card: Card, request: WordRequest) -> Card:
    """Another sense brings its own example, and a sentence of the learner's own stays."""
    dictionary, translation = context.toolkit.dictionary, request.translation or card.back
    example = request.example or own_sentence(dictionary, card) or example_for(dictionary, card.front, translation)
    is_same_sense = meaning_of(dictionary, card.front, translation) == meaning_of(dictionary, card.front, card.back)
    tags = tuple(tag for tag in card.tags if tag != UNCLEAR) if request.translation else card.tags
    return replace(card, back=translation, example=example, accepted=card.accepted if is_same_sense else (), tags=tags)


async def retire(context: Context, card: Card) -> None:
    await context.undoable(Change.EDIT, card.front)
    await context.store.cards.save(replace(card, memory=replace(card.memory, interval=LADDER[-1], due=NEVER)))


async def _under_first_of(context: Context, spellings: Sequence[str]) -> list[Card]:
    for word in dict.fromkeys(spellings):
        if cards := await cards_of(context, word):
            return cards
    return []


def _begins_a_word(typed: str, text: str) -> bool:
    return bool(typed) and f" {typed}" in f" {text.replace('-', ' ')} {text}"


def _read_requests(text: str, toolkit: Toolkit) -> list[WordRequest]:
    return read_requests(text, toolkit.dictionary)
