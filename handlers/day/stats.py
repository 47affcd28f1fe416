"""`stats`: the figures, as text and as a picture."""

from datetime import timedelta

from babel.dates import get_day_names, get_month_names

from actions import badges, focus, progress
from actions.progress import Progress
from formats.progress_chart import Bars, ProgressChart
from handlers.core.badges import BADGE_NAMES, streak_line
from handlers.core.i18n import _, duration, short_date
from handlers.core.texts import concepts_due_line, streak_text, time_today, unit_label
from handlers.core.turn import Turn
from handlers.core.word_texts import totals
from study.card import Deck
from study.chat import File, FileKind
from study.figures import Standing
from study.learner import Focus


async def show_stats(turn: Turn, _argument: str) -> None:
    figures, its_focus = await progress.progress(turn), await focus.of(turn)
    weakest = "; ".join(unit_label(each.deck, each.unit) for each in figures.weakest)
    won = ", ".join(_(BADGE_NAMES[badge]) for badge in badges.won(turn))
    week = _("last 7 days: {time}", time=duration(figures.minutes_this_week))
    turn.say(
        *_word_lines(figures),
        *_accuracy_lines(figures),
        *(_deck_line(deck, standing) for deck, standing in figures.decks),
        concepts_due_line(figures.concepts_due),
        *(
            _(
                "🎯 {deck}, {date}: {percent}% ready",
                deck=each.deck.name,
                date=short_date(each.ends),
                percent=each.readiness,
            )
            for each in figures.exams
        ),
        streak_line(turn, figures.streak),
        f"{time_today(turn, figures.minutes_today, its_focus)} · {week}",
        "" if its_focus is Focus.WORDS and not (figures.tests or figures.pomodoros) else _tests_line(figures),
        _("Weakest units: {units}", units=weakest) if weakest else "",
        _("🏅 Badges: {names}", names=won) if won else "",
        file=File("progress.png", await progress.draw(turn, _chart(turn, figures)), FileKind.PHOTO),
    )


def _word_lines(figures: Progress) -> list[str]:
    if figures.decks and not figures.words.total:
        return []
    due = _(
        "Due today: {today} · tomorrow: {tomorrow}", today=figures.words_due_today, tomorrow=figures.words_due_tomorrow
    )
    return [totals(figures.words), due]


def _accuracy_lines(figures: Progress) -> list[str]:
    overall, recall = figures.accuracy, figures.true_recall
    if not overall.asked:
        return [_("Accuracy: no answers yet")]
    counts = {"percent": overall.percent, "right": overall.right, "all": overall.asked}
    if overall.partly:
        lines = [_("Accuracy: {percent}% ({right} of {all}, and {hard} Hard)", hard=overall.partly, **counts)]
    else:
        lines = [_("Accuracy: {percent}% ({right} of {all})", **counts)]
    if recall.asked:
        percent, right, asked = recall.percent, recall.right, recall.asked
        lines.append(
            _("True recall, 30 days: {percent}% ({right} of {all} due)", percent=percent, right=right, all=asked)
        )
    return lines


def _deck_line(deck: Deck, standing: Standing) -> str:
    return _(
        "📇 {deck}: {new} new · {learning} learning · {mastered} mastered · {suspended} suspended · {due} due",
        deck=deck.name,
        new=standing.new,
        learning=standing.learning,
        mastered=standing.mastered,
        suspended=standing.suspended,
        due=standing.due,
    )


def _tests_line(figures: Progress) -> str:
    tests = _("Tests: {n}", n=figures.tests)
    if figures.tests:
        tests += " (" + _("average {percent}%", percent=figures.average_score) + ")"
    return f"{tests} · " + _("Pomodoros: {n}", n=figures.pomodoros)


def _chart(turn: Turn, figures: Progress) -> ProgressChart:
    months = get_month_names("abbreviated", "stand-alone", turn.learner.language)
    weekdays = get_day_names("abbreviated", "stand-alone", turn.learner.language)
    rungs, ahead = figures.words_by_rung, figures.due_ahead
    every_week = ["" if n % 7 else short_date(turn.today + timedelta(days=n)) for n in range(1, len(ahead))]
    return ProgressChart(
        streak_text(figures.streak),
        _("Study days"),
        figures.study_by_day,
        turn.today,
        months=[months[number].rstrip(".") for number in range(1, 13)],
        weekdays=[weekdays[number] for number in range(7)],
        rungs=Bars(
            _("Words by rung"),
            list(rungs.values()),
            [_("{n} d", n=rung) for rung in rungs],
            _("No words yet."),
        ),
        load=Bars(_("Due in the next 30 days"), ahead, [_("today"), *every_week], _("Nothing is due.")),
    )
