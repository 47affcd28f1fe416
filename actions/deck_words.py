"""Taking an English–Russian deck of cards as Words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from actions import cards, decks, reminders
from actions.context import Context
from language.dictionary.lookup import Dictionary
from language.toolkit import Toolkit
from language.word_cards import card_meaning, example_for
from language.word_requests import LONGEST_EXAMPLE, LONGEST_TRANSLATION, read_word
from study.card import Card, Deck
from study.changes import Change
from study.memory import NEVER, Memory
from study.prompt import CardKind
from study.schedulers import new_word
from study.text import fold, has_cyrillic
from study.word_pairs import TRANSCRIPTION, english_word_of


@dataclass(frozen=True)
class Taken:
    words: int
    queued: int
    already_there: int
    left: int  # cards that stay in the deck


async def take(context: Context, deck: Deck) -> Taken:
    """Its words keep their dates and history. Its other cards stay, and a deck that is left empty goes."""
    decks.require_own(deck)
    words_deck, today = context.learner.words_deck, context.today
    held = [card for each in await decks.branch(context, deck) for card in await cards.in_deck(context, each)]
    held.sort(key=lambda card: card.id)
    known = await context.store.cards.in_deck(words_deck)
    words, already_there = await context.workers.run(_new_words, held, known, context.toolkit)
    new = sum(word.memory.is_new for word in words)
    queued = new if new > context.learner.profile.words_a_day else 0
    start = Memory(0, NEVER) if queued else new_word(today)
    if words:
        await context.undoable(Change.EDIT, deck.name)
        await reminders.make_sure_of(context)
        await context.store.cards.save_in_portions(
            [replace(word, deck_id=words_deck, memory=start if word.memory.is_new else word.memory) for word in words]
        )
        if len(words) == len(held):
            await decks.delete(context, deck)
    return Taken(len(words), queued, already_there, len(held) - len(words))


def _new_words(held: Sequence[Card], known: Sequence[Card], toolkit: Toolkit) -> tuple[list[Card], int]:
    """And how many more are in Words already, in the same sense."""
    dictionary = toolkit.dictionary
    by_front = defaultdict(list)
    for card in known:
        by_front[fold(card.front)].append(card)
    words, already_there = [], 0
    for word in filter(None, (_as_word(card, dictionary) for card in held)):
        twins = by_front[fold(word.front)]
        if any(card_meaning(dictionary, twin) == card_meaning(dictionary, word) for twin in twins):
            already_there += 1
        else:
            twins.append(word)
            words.append(word)
    return words, already_there


def _as_word(card: Card, dictionary: Dictionary) -> Card | None:
    """A word's sentence may be shown with the question, so extras in Russian go into the remark."""
    word, translation = english_word_of(card), card.back.replace("\n", "; ")
    if word is None or card.suspended or len(translation) > LONGEST_TRANSLATION:
        return None
    word = read_word(word, dictionary).word
    extras = [*card.front.splitlines()[1:], *card.example.splitlines()]
    sentence = next(filter(_is_an_english_sentence, extras), "")
    return replace(
        card,
        front=word,
        back=translation,
        kind=CardKind.WORD,
        example=sentence or example_for(dictionary, word, translation),
        remark="\n".join(line for line in extras if line != sentence),
        accepted=(),
        number=0,
        unit="",
        unit_id=None,
        fresh_on=None,
    )


def _is_an_english_sentence(line: str) -> bool:
    return " " in line and len(line) <= LONGEST_EXAMPLE and not has_cyrillic(line) and not TRANSCRIPTION.search(line)
