"""What a learner uses the bot for, which decides what they are shown. Every command works either way."""

from actions import decks
from actions.context import Context
from study.learner import Focus


async def of(context: Context) -> Focus:
    purpose, store = context.learner.profile.purpose, context.store
    has_decks = purpose is Focus.DECKS or bool(await decks.card_decks(context) or await store.notes.count())
    has_words = purpose is Focus.WORDS or await store.cards.has_any(context.learner.words_deck)
    if has_decks == has_words:
        return Focus.BOTH
    return Focus.DECKS if has_decks else Focus.WORDS


async def set_purpose(context: Context, purpose: Focus) -> None:
    await context.change_profile(purpose=purpose)


async def claim_change(context: Context) -> Focus | None:
    """The new focus, once after each change."""
    current = await of(context)
    if current is context.learner.profile.shown_focus:
        return None
    await context.change_profile(shown_focus=current)
    return current
