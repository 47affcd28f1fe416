"""The Review screen."""

from typing import Annotated

from msgspec import Meta

from actions import answering, cards, decks, reviews, serving, word_queue, words
from actions.answering import LONGEST_ANSWER, Answer
from actions.context import Context
from actions.errors import NotFound
from bot.web.rejections import bad_input
from bot.web.route import ById, Fields, Json, Number, Routes
from bot.web.routes.shapes import card_json, day_json
from handlers.core.i18n import _
from handlers.core.prompts import why
from handlers.core.word_texts import other_sense_line
from study.formulas import needs_typesetting
from study.judgement import Finding
from study.memory import Grade
from study.prompt import CardKind

routes = Routes()


class Opening(Fields):
    deck: Number | None = None
    more: bool = False  # than the daily limits allow


class Answering(Fields):
    id: Number
    version: Number
    typed: Annotated[str, Meta(max_length=LONGEST_ANSWER)] | None = None
    grade: Grade | None = None  # with `typed`, the learner's own verdict on it
    is_repeat: bool = False  # the second showing of a missed card, which moves no schedule


class Overruling(Fields):
    id: Number
    version: Number
    was: Grade
    grade: Grade


@routes.on("POST", "review")
async def begin(context: Context, given: Opening) -> Json:
    wanted = [deck for deck in await decks.all_decks(context) if given.deck in (None, deck.id)]
    if not wanted:
        raise NotFound
    new_words = await word_queue.start_queued(context) if wanted[0].is_words else []
    await context.store.commit()  # a long queue is not read under the write lock
    due = await serving.due(context, wanted, given.more)
    return {
        "new_words": list(map(card_json, new_words)),
        "queue": [card.id for card in due.cards],
        "held_back": due.held_back,
        "next_due": None if due.cards else await serving.next_due_day(context, wanted),
    }


@routes.on("GET", "cards/{id}/question")
async def question(context: Context, given: ById) -> Json:
    card = await cards.require(context, given.id)
    due_by_grade = await answering.due_by_grade(context, card)
    (prompt,) = await words.prompts_for(context, [card])
    is_word = card.kind is CardKind.WORD
    return {
        "card": card_json(card),
        "is_due": card.is_due(context.today),
        "sentence": prompt.sentence,
        "transcription": context.toolkit.pronunciations.ipa(card.front) if is_word else "",
        "has_question_media": bool(card.pictures or card.sounds) or needs_typesetting(card.front),
        "has_answer_media": bool(card.answer_pictures or card.answer_sounds)
        or needs_typesetting(f"{card.back}\n{card.example}"),
        "grades": [{"grade": grade, "due": day_json(due)} for grade, due in due_by_grade.items()],
    }


@routes.on("POST", "cards/{id}/answer")
async def answer(context: Context, given: Answering) -> Json:
    """With no grade in the reply, the learner has to decide, and nothing has changed."""
    card = await cards.require(context, given.id, given.version)
    grade, reason = given.grade, ""
    if grade is None:
        if given.typed is None:
            raise bad_input("grade", _("Type an answer, or choose a grade."))
        (prompt,) = await words.prompts_for(context, [card])
        (judgement,) = await answering.judge(context, (prompt, given.typed))
        if judgement.finding is Finding.OTHER_SENSE:
            return {"card": card_json(card), "grade": None, "try_again": other_sense_line(prompt, given.typed)}
        grade, reason = judgement.grade, why(judgement)
    if grade is not None:
        answer = Answer(card, grade, given.typed or "", is_own_verdict=given.grade is not None)
        card = (await reviews.answer(context, answer, given.is_repeat)).answered.card
    return {"card": card_json(card), "grade": grade, "reason": reason}


@routes.on("POST", "cards/{id}/overrule")
async def overrule(context: Context, given: Overruling) -> Json:
    card = await cards.require(context, given.id, given.version)
    outcome = await answering.overrule(context, card, given.was, given.grade)
    return {"card": card_json(outcome.card), "grade": outcome.grade, "reason": ""}
