"""What a learner can do about a quiz's rounds: their size, the next one, and another go at the mistakes."""

from actions import hard_words, settings, word_queue
from actions.settings import LARGEST_QUIZ
from handlers.core.i18n import _, ngettext
from handlers.core.objections import Objection, if_out_of_range, whole_number
from handlers.core.turn import Turn
from handlers.core.word_texts import with_bold
from handlers.words.quiz import NextRound, WordQuiz, start_practice, start_round
from study.chat import Button

MOST_HARD_WORDS = 15


async def set_quiz_size(turn: Turn, text: str) -> None:
    with if_out_of_range(_("Give a number from 1 to {n}, like this: quiz size 5", n=LARGEST_QUIZ)):
        size = whole_number(text)
        await settings.set_quiz_size(turn, size)
    turn.say(ngettext("A round now has {n} word.", "A round now has up to {n} words.", size))
    open_ = WordQuiz.current(turn)
    if open_ and not open_.state.is_practice and len(open_.state.card_ids) - len(open_.state.answered) > size:
        await start_round(turn, open_.state.rest(open_.state.answered))


async def next_round(turn: Turn, _argument: str) -> None:
    waiting = NextRound.current(turn)
    await (waiting.state if waiting else NextRound(word_queue.QuizScope())).answer(turn, "")


async def retry_mistakes(turn: Turn, _argument: str) -> None:
    missed = await hard_words.latest_misses(turn, LARGEST_QUIZ)
    if not missed:
        raise Objection(_("You have missed no word lately."))
    await start_practice(turn, missed)


async def list_hard_words(turn: Turn, argument: str) -> None:
    hardest = await hard_words.hardest(turn, MOST_HARD_WORDS)
    if not hardest:
        raise Objection(_("You have missed no word lately."))
    if argument == "practise":
        await start_practice(turn, [each.card for each in hardest])
        return
    turn.say(
        _("The words that you miss most:"),
        *map(_hard_word_line, hardest),
        buttons=[[Button(_("Practise"), "/hardwords practise", repeatable=True)]],
    )


def _hard_word_line(word: hard_words.HardWord) -> str:
    pair = f"{word.card.front} — {word.card.back}"
    return with_bold(
        "• " + _("{word} · missed {n} of {all}", word=pair, n=word.misses, all=word.answers), word.card.front
    )
