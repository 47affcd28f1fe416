"""The daily reminder: the word quiz, with a line for each other thing that is due."""

from datetime import datetime

from actions import concept_deck, decks, progress, reminders, serving, training, word_queue
from actions.word_queue import Backlog, QuizScope
from handlers.core import word_texts
from handlers.core.i18n import _, duration, local_date, ngettext
from handlers.core.objections import Objection
from handlers.core.texts import concepts_due_line, deck_title, local_time, training_due_line
from handlers.core.turn import Turn
from handlers.review.starting import begin_practice, begin_review
from handlers.words.quiz import WordQuiz, start_round
from handlers.words.senses import ask_about_unclear
from study.chat import Button
from study.morning import offers_a_pause, quiz_size_after, studying_until


async def greet(turn: Turn) -> None:
    if day := reminders.owed(turn):
        if until := _studying_until(turn):
            await reminders.put_off(turn, until)
            return
        ignored = reminders.ignored_in_a_row(turn)
        await _remind(turn, quiz_size_after(ignored))
        if turn.replies:
            if offers_a_pause(ignored):
                offer = _("Not a good time? I can keep quiet for a while.")
                turn.add_to_last(offer, Button(_("Pause for a week"), "/pausereminders 7 days"))
            await _add_the_week(turn)
            await reminders.note_sent(turn, day, ignored)
    await reminders.schedule(turn)


async def greet_again(turn: Turn) -> None:
    """At the time that `later` has set. It keeps quiet if they are studying already."""
    await reminders.end_snooze(turn)
    if not (_studying_until(turn) or turn.learner.blocked or reminders.are_paused(turn)):
        await _remind(turn, None)


async def later(turn: Turn, _argument: str) -> None:
    await _snooze(turn, await reminders.snooze(turn, None))


async def in_the_evening(turn: Turn, _argument: str) -> None:
    await _snooze(turn, await reminders.snooze(turn, reminders.EVENING))


async def one_at_a_time(turn: Turn, _argument: str) -> None:
    """The open quiz's words, as a review, or as practice if they are not due."""
    open_ = WordQuiz.current(turn)
    waiting = await open_.state.waiting_cards(turn) if open_ else []
    if not waiting:
        raise Objection(_("No quiz is open. Say “quiz me” to start one."))
    await WordQuiz.close(turn)
    deck = await decks.require(turn, turn.learner.words_deck)
    if all(card.is_due(turn.today) for card in waiting):
        await begin_review(turn, waiting, deck.name)
    else:
        await begin_practice(turn, deck_title(deck), waiting)


def _studying_until(turn: Turn) -> datetime | None:
    return studying_until((open_.active_at for open_ in turn.conversations if open_.state.is_study), turn.now)


async def _snooze(turn: Turn, until: float) -> None:
    await WordQuiz.close(turn)
    turn.say(_("I'll remind you at {time}. “quiz me” starts it sooner.", time=local_time(turn, until)), in_place=True)


async def _remind(turn: Turn, size: int | None) -> None:
    due_cards = len((await serving.due(turn, await decks.card_decks(turn))).cards)
    if introduction := word_texts.introduction(await word_queue.start_queued(turn)):
        turn.say(*introduction)
    await ask_about_unclear(turn)
    backlog = await word_queue.backlog(turn)
    scope = QuizScope(is_catching_up=backlog is not None)
    if await start_round(turn, scope, size):
        postponing = [Button(_("Later"), "/later"), Button(_("One at a time"), "/oneatatime")]
        turn.add_to_last(_backlog_line(backlog) if backlog and not size else "", *postponing)
    if due_cards:
        line = ngettext("📇 {n} card is due. Say “review”.", "📇 {n} cards are due. Say “review”.", due_cards)
        turn.add_to_last(line, Button(_("Review"), "/review"))
    if due_concepts := await concept_deck.count_due(turn):
        turn.add_to_last(concepts_due_line(due_concepts), Button(_("Exercise"), "/awase"))
    if due_training := await training.count_due(turn):
        turn.add_to_last(training_due_line(due_training), Button(_("Train me"), "/train"))


def _backlog_line(backlog: Backlog) -> str:
    return _(
        "Those most likely to be lost come first. At {n} a day, the backlog is gone by {date}.",
        n=backlog.a_day,
        date=local_date(backlog.gone_by),
    )


async def _add_the_week(turn: Turn) -> None:
    week = await progress.claim_week(turn)
    if week:
        line = _(
            "📅 Your week: days studied: {days} of 7 · answers: {answers}, {percent}% right · {time}",
            days=week.days,
            answers=week.answers.asked,
            percent=week.answers.percent,
            time=duration(week.minutes),
        )
        turn.add_to_last(line)
