"""The Progress screen."""

from actions import badges, progress
from actions.context import Context
from actions.exams import Outlook
from bot.web.route import Fields, Json, Routes
from handlers.core.badges import BADGE_NAMES
from handlers.core.i18n import _

routes = Routes()


@routes.on("GET", "progress", weight=5)
async def show_progress(context: Context, given: Fields) -> Json:
    figures = await progress.progress(context)
    return {
        "today": context.today,
        "streak": figures.streak,
        "study_by_day": dict(figures.study_by_day),
        "minutes_today": figures.minutes_today,
        "minutes_this_week": figures.minutes_this_week,
        "words": figures.words,
        "vocabulary": context.learner.profile.vocabulary,
        "rungs": [{"days": days, "words": count} for days, count in figures.words_by_rung.items()],
        "recall": figures.true_recall.percent if figures.true_recall.asked else None,
        "due_ahead": figures.due_ahead,
        "decks": [{"id": deck.id, "name": deck.name, "standing": standing} for deck, standing in figures.decks],
        "exams": [_exam_json(outlook) for outlook in figures.exams],
        "badges": [_(BADGE_NAMES[badge]) for badge in badges.won(context)],
    }


def _exam_json(outlook: Outlook) -> Json:
    return {
        "deck": outlook.deck.id,
        "name": outlook.deck.name,
        "day": outlook.ends,
        "readiness": outlook.readiness,
        "new_a_day": outlook.new_a_day,
        "minutes_a_day": outlook.minutes_a_day,
    }
