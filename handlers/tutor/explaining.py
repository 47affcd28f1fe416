"""`explain X`: by the model, or from what the learner already has."""

import re

from actions import code_exercises, reviews, tutor, words
from actions.model import model_of
from actions.tutor import Material
from handlers.core import word_texts
from handlers.core.cheating import decline_cheating
from handlers.core.i18n import _
from handlers.core.naming import LONGEST_SUBJECT, subject_in
from handlers.core.objections import Objection
from handlers.core.texts import tell_code_is_kept
from handlers.core.turn import Turn
from handlers.tutor.questions import answer_from_notes
from handlers.tutor.switch import how_to_get_a_model
from language.model.lessons import Explanation
from language.russian import in_nominative
from study.chat import Button, CodeBlock
from study.text import plain, shorten

MOST_SHOWN = 6
_BETWEEN_PARTS = re.compile(r"(?i)^.*\b(?:between|между) |,? (?:and|or|vs\.?|versus|и|или) |, ")
_SIMPLY = re.compile(
    r"(?i)(?:^|[\s,]+)(?:simply|in simple (?:terms|words)|like i['’]?m (?:5|five)|просто|проще|попроще|"
    r"простыми словами|на пальцах)(?:[\s.!?]*$|(?<=\w)[\s,]+(?=что|как|почему|what|how|why))|"
    r"^(?:simply|просто|простыми словами|на пальцах),? "
)


async def explain(turn: Turn, text: str, simply: bool = False) -> None:
    request, _break, pasted = text.partition("\n")
    if await code_exercises.is_code(turn, request):
        request, pasted = "", text
    request = shorten(request, LONGEST_SUBJECT)
    subject = subject_in(_SIMPLY.sub("", request)) or (_("this code") if pasted else "")
    if not subject:
        raise Objection(_("Explain what? Type it like this: explain recursion"))
    decline_cheating(text)
    material = await tutor.material_on(turn, subject)
    if explanation := await tutor.explanation(turn, material, simply or bool(_SIMPLY.search(request)), pasted):
        _present(turn, subject, explanation)
    elif await code_exercises.is_code(turn, pasted):
        await code_exercises.keep_code(turn, pasted)
        tell_code_is_kept(turn, pasted)
        return
    elif not (
        await _from_own(turn, material)
        or await _part_by_part(turn, subject)
        or await answer_from_notes(turn, f"{subject}?")
    ):
        raise Objection(
            _("I have nothing on “{subject}” in your notes, your cards or the dictionary.", subject=subject),
            _("Add notes with “add note: …” or “make cards”."),
            "" if model_of(turn) else how_to_get_a_model(turn),
        )
    await reviews.note_asked(turn, about=subject)


async def explain_simply(turn: Turn, text: str) -> None:
    await explain(turn, text, simply=True)


def _present(turn: Turn, subject: str, explanation: Explanation) -> None:
    turn.say(
        _("📖 {subject} — Explained", subject=subject.upper()) + "\n",
        _("🎯 Simple Definition:"),
        f"{explanation.definition}\n",
        _("🏗️ How It Works:"),
        f"{explanation.how_it_works}\n",
        _("📝 Example:"),
        explanation.example,
        CodeBlock(explanation.code),
        "\n" + _("⚠️ Key Rules:"),
        *(f"{number}. {rule}" for number, rule in enumerate(explanation.key_rules, 1)),
        "\n" + _("💡 Next: {steps}", steps="; ".join(step.rstrip(".") for step in explanation.next_steps)),
        _("“quiz me on {subject}” | “flashcards for {subject}”", subject=subject),
        _("🤖 Written by the model, which can be wrong."),
        buttons=[_next_steps(subject)],
    )


async def _from_own(turn: Turn, material: Material) -> bool:
    """False if the learner has nothing on it."""
    subject, lines = material.subject, []
    notes = [each.in_full for each in material.statements]
    if notes:
        lines += [_("From your notes:"), *(f"• {shorten(note, 400)}" for note in notes[:MOST_SHOWN])]
    # A card that only repeats a sentence above adds nothing.
    cards = [c for c in material.cards if c.has_answer and not any(c.back in note for note in notes[:MOST_SHOWN])]
    if cards:
        lines.append(_("From your cards:"))
        lines += [f"• {shorten(card.front, 200)} → {shorten(card.back, 200)}" for card in cards[:MOST_SHOWN]]
    entry = turn.toolkit.dictionary.find(subject)
    if lines and entry and subject.istitle() and plain(entry.headword) != plain(subject):
        entry = None  # the notes are about Mars, and not about what mars
    else:
        lines += await _word_lines(turn, subject)
    if lines:
        quiz, flashcards = _next_steps(subject)
        steps = ([quiz] if material.cards else []) + ([flashcards] if notes else [])
        is_new = entry is not None and not await words.stored(turn, entry.headword)
        adding = [Button(_("Add"), word_texts.add_command(entry.meanings[0]))] if entry and is_new else []
        turn.say(f"📖 {subject}", *lines, buttons=[steps + adding])
    return bool(lines)


async def _word_lines(turn: Turn, subject: str) -> list[str]:
    dictionary = turn.toolkit.dictionary
    entry = dictionary.find(subject) or next((found for found, _sense in dictionary.meaning(plain(subject), 1)), None)
    if word := await words.stored(turn, subject, entry.headword if entry else subject):
        return [_("From your words:"), word_texts.described(word)]
    if entry:
        return [_("From the dictionary:"), word_texts.with_example(entry.headword, entry.translation, entry.example)]
    return []


async def _part_by_part(turn: Turn, subject: str) -> bool:
    """`the difference between osmosis and diffusion`"""
    parts = _BETWEEN_PARTS.split(subject)
    parts = [in_nominative(part) for part in parts[:4] if part] if len(parts) > 1 else []
    return any([await _from_own(turn, await tutor.material_on(turn, part)) for part in parts])


def _next_steps(subject: str) -> list[Button]:
    return [Button(_("Quiz me"), f"/test {subject}"), Button(_("Flashcards"), f"/flashcards {subject}")]


async def is_a_subject(_turn: Turn, text: str) -> bool:
    """Short enough to be no answer that merely begins with the word."""
    return len(text.split()) <= 4


async def is_never_sure(_turn: Turn, _text: str) -> bool:
    """`what is …` is a command only while no question waits."""
    return False
