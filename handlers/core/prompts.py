"""How each kind of card is asked, whether a text reads as its answer, and the words for a judgement."""

import re
from collections.abc import Callable

from actions.answering import judge_offline
from actions.judges import JUDGES
from handlers.core.conversation import Fit
from handlers.core.i18n import N_, _
from handlers.core.turn import Turn
from language.grading.forms import is_symbols
from language.talk import is_like_a_translation, is_small_talk, is_talk
from study.chat import CodeBlock
from study.exercise import ExerciseType
from study.judgement import Finding, Judgement
from study.memory import Grade
from study.prompt import CardKind, Prompt
from study.text import shorten

_WHY = {
    Finding.INCOMPLETE: N_("that is only part of it."),
    Finding.BLANK: N_("no answer this time."),
    Finding.WRONG_NUMBER: N_("the number is different."),
    Finding.WRONG_FORM: N_("that is another form of the word."),
    Finding.NEGATED: N_("that says the opposite."),
    Finding.SWAPPED: N_("the order or the roles are swapped."),
    Finding.DIFFERENT: N_("that is not what the card says."),
    Finding.OTHER_SENSE: N_("that is another meaning of the word."),
    Finding.UNCLEAR: N_("I can't tell whether that is right."),
}
_WHY_RIGHT = {
    Grade.HARD: N_("right, but you weren't sure."),
    Grade.GOOD: N_("the essential points are there."),
    Grade.EASY: N_("right, and you found it easy."),
}
_WHY_BY_MODEL = {
    Finding.COMPLETE: N_("the model finds that it means the same."),
    Finding.INCOMPLETE: N_("the model finds only part of it there."),
    Finding.DIFFERENT: N_("the model finds that it means something else."),
}
_CODE_TASKS = {
    ExerciseType.COMPLETE: N_("Complete the following code:"),
    ExerciseType.BUG: N_("There is a bug in this code. Can you find it?"),
    ExerciseType.EXPLAIN: N_("Explain what this code does and why it is written this way:"),
}


def _word_lines(prompt: Prompt) -> list[str]:
    return [_("Translate: {word}", word=prompt.question), prompt.sentence]


def _question_lines(prompt: Prompt) -> list[str]:
    return [prompt.question]


def _concept_lines(prompt: Prompt) -> list[str]:
    exercise = prompt.exercise
    assert exercise is not None
    if exercise.kind is ExerciseType.THEORY:
        return [exercise.question]
    if exercise.kind is ExerciseType.COMPARE:
        task = _("Which is more appropriate for {context}?", context=exercise.question)
        return [f"{task}\n", "A)", CodeBlock(exercise.code[0]), "\nB)", CodeBlock(exercise.code[1])]
    return [_(_CODE_TASKS[exercise.kind]) + "\n", CodeBlock(exercise.code[0])]


_LINES: dict[CardKind, Callable[[Prompt], list[str]]] = {
    CardKind.WORD: _word_lines,
    CardKind.QUESTION: _question_lines,
    CardKind.CONCEPT: _concept_lines,
}


def lines_of(prompt: Prompt) -> list[str]:
    return _LINES[prompt.kind](prompt)


async def fit_of(turn: Turn, prompt: Prompt, text: str) -> Fit:
    """For a typed answer."""
    judge = JUDGES[prompt.kind]
    if re.match(r"/\w", text):
        return Fit.RIGHT if text == prompt.answer else Fit.NO
    if judge.is_exact(text, prompt, turn.toolkit):
        return Fit.RIGHT
    takes_symbols = judge.takes_code or is_symbols(prompt.answer)
    is_a_symbol = takes_symbols and re.fullmatch(r"[!-/:-@\[-`{-~ ]+", text)
    if (is_small_talk(text) and not is_a_symbol) or not judge.is_conceivable(text, turn.toolkit):
        return Fit.NO
    if " | " in f" {text} " and "|" not in prompt.answer and not judge.takes_code:
        return Fit.DOUBTFUL  # it parts a card's sides in a command
    judgement = await judge_offline(turn, prompt, text)
    if judgement.finding is Finding.OTHER_SENSE or (judgement.grade and judgement.grade > Grade.AGAIN):
        return Fit.PLAIN
    return Fit.DOUBTFUL if may_be_talk(text, prompt, judgement) else Fit.POSSIBLE


def may_be_talk(text: str, prompt: Prompt, judgement: Judgement, is_labelled: bool = False) -> bool:
    """A miss resets a word's ladder, so an unlabelled one must at least be shaped like a translation."""
    if judgement.is_right or judgement.finding in (Finding.BLANK, Finding.OTHER_SENSE):
        return False
    if prompt.kind is CardKind.WORD and judgement.is_wrong and not is_labelled:
        return not is_like_a_translation(re.sub(r"^\w+:", "", text))
    return is_talk(text)


def why(judgement: Judgement) -> str:
    if judgement.by_model:
        return _(_WHY_BY_MODEL[judgement.finding])
    if judgement.left_out:
        return _("you left out: {words}.", words=judgement.left_out)
    return _(_WHY_RIGHT[judgement.ease] if judgement.is_right else _WHY[judgement.finding])


def outline_of(answer: str) -> str:
    """A hint: the answer with only the first letter of each word left."""
    return shorten(re.sub(r"(?<=\w)\w|\b\w\b(?<=\d)|^\w$", "·", answer), 300)
