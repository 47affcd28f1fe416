"""The rules that judge a typed answer, for each kind of card."""

from collections.abc import Callable
from dataclasses import dataclass

from exercises.grading import judge_exercise
from language.grading.phrases import is_blank
from language.grading.remarks import without_remarks
from language.toolkit import Toolkit
from study.judgement import Finding, Judgement
from study.prompt import CardKind, Prompt
from study.text import fold, has_cyrillic, has_latin, plain


@dataclass(frozen=True)
class Judge:
    by_rules: Callable[[str, Prompt, Toolkit], Judgement]
    is_exact: Callable[[str, Prompt, Toolkit], bool]  # the very answer, even if it reads like a command
    is_conceivable: Callable[[str, Toolkit], bool]  # whether such text can be an answer at all
    takes_code: bool = False


def judge_by_rules(typed: str, prompt: Prompt, toolkit: Toolkit) -> Judgement:
    if prompt.options:
        return Judgement(Finding.COMPLETE if typed == prompt.answer else Finding.DIFFERENT)
    return JUDGES[prompt.kind].by_rules(typed, prompt, toolkit)


def _judge_word(typed: str, prompt: Prompt, toolkit: Toolkit) -> Judgement:
    return toolkit.word_grader.judge(prompt, typed)


def _is_listed_translation(typed: str, prompt: Prompt, toolkit: Toolkit) -> bool:
    return plain(typed) in toolkit.word_grader.phrases_of(prompt)


def _may_be_russian(typed: str, toolkit: Toolkit) -> bool:
    meant = toolkit.word_grader.as_meant(typed)
    return has_cyrillic(meant) or not has_latin(meant) or is_blank(meant)


def _judge_question(typed: str, prompt: Prompt, toolkit: Toolkit) -> Judgement:
    bare, ease = without_remarks(typed, prompt.answer)
    if not {fold(typed), fold(bare)}.isdisjoint(map(fold, prompt.accepted)):
        return Judgement(Finding.COMPLETE, ease)
    if not (prompt.has_answer and prompt.answer.strip()) and not is_blank(typed):
        return Judgement(Finding.UNCLEAR)
    return toolkit.card_grader.judge(prompt.question, prompt.answer, typed)


def _is_the_answer(typed: str, prompt: Prompt, _toolkit: Toolkit) -> bool:
    return plain(typed) == plain(prompt.answer) if plain(typed) else typed.strip() == prompt.answer.strip()


def _judge_concept(typed: str, prompt: Prompt, toolkit: Toolkit) -> Judgement:
    assert prompt.exercise is not None
    return judge_exercise(prompt.exercise, typed, toolkit.lexicon)


def _is_the_expected_token(typed: str, prompt: Prompt, _toolkit: Toolkit) -> bool:
    return prompt.exercise is not None and fold(typed) == fold(prompt.exercise.expected)


def _is_anything(_typed: str, _toolkit: Toolkit) -> bool:
    return True


JUDGES = {
    CardKind.WORD: Judge(_judge_word, _is_listed_translation, _may_be_russian),
    CardKind.QUESTION: Judge(_judge_question, _is_the_answer, _is_anything),
    CardKind.CONCEPT: Judge(_judge_concept, _is_the_expected_token, _is_anything, takes_code=True),
}
