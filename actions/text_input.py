"""Reading what is known to be text: a paste, source code or prose."""

from actions.context import Context
from actions.import_doubts import with_doubts
from actions.importing import read_file
from formats import plain_text
from study.collection import WORDS, Fault, Reading, Refusal


async def read_source(context: Context, content: bytes) -> str:
    """Raises `Refusal`."""
    try:
        text = await context.workers.run(plain_text.decoded, content)
    except UnicodeError as error:
        raise Refusal(Fault.DAMAGED) from error
    if not text.strip():
        raise Refusal(Fault.EMPTY)
    return text


async def read_prose(context: Context, content: bytes, name: str) -> Reading:
    """To be read, not made into cards, so plain text is taken as it is. Raises `Refusal`."""
    if name.lower().endswith((".txt", ".md")):
        return Reading(text=await read_source(context, content))
    return await read_file(context, content, name)


async def read_text(context: Context, text: str, deck: str) -> Reading:
    """`deck` is for cards that name none. Raises `Refusal`."""
    reading = await context.workers.run_if_long(plain_text.read_text, text, deck, context.today)
    return with_doubts(reading, context.toolkit.dictionary)


def is_a_word_list(context: Context, reading: Reading) -> bool:
    """Surely, so that it needs no command."""
    items = reading.items
    sample = [item.card for item in items[:200]]
    translated = sum(bool(card.back or context.toolkit.dictionary.find(card.front)) for card in sample)
    are_two_pairs = len(items) == 2 and all(card.back for card in sample)
    return (
        not reading.text
        and (len(items) > 2 or are_two_pairs)
        and all(item.deck == WORDS for item in items)
        and translated > len(sample) / 2
    )
