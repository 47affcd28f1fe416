"""A reply to a word quiz, read with the help of the dictionary."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from language.grading.phrases import is_blank, leans_on_next
from language.toolkit import Toolkit
from study.answer_sheet import Answers, AnswerSheet
from study.judgement import Finding
from study.prompt import Prompt
from study.rows import without_table
from study.text import plain

_ABOUT_THE_REST = re.compile(r"[\s,;.]*\b(?:а |все )?остальн(?:ые|ое|ых) (?=не |хз|потом|позже|завтра)", re.IGNORECASE)


@dataclass(frozen=True)
class QuizReply:
    answers: Answers  # none where they can't be matched for sure
    is_labelled: bool  # by numbers or by the English words


def read_reply(text: str, prompts: Mapping[int, Prompt], waiting: tuple[int, ...], toolkit: Toolkit) -> QuizReply:
    grader = toolkit.word_grader
    asked = {number: prompt.question for number, prompt in prompts.items()}

    def is_one_answer(part: str) -> bool:
        if is_blank(part):
            return all(map(plain, part.split()))
        return any(plain(part) in grader.phrases_of(prompt) for prompt in prompts.values())

    def is_meant_for(number: int, part: str) -> bool:
        judgement = grader.judge(prompts[number], part)
        is_asked_once = list(asked.values()).count(asked[number]) == 1
        return judgement.is_right or (judgement.finding is Finding.OTHER_SENSE and is_asked_once)

    for sentence in filter(None, (prompt.sentence for prompt in prompts.values())):
        text = text.replace(sentence, "")  # the quiz may have been copied whole, and filled in
    sheet = AnswerSheet(
        words=asked,
        waiting=waiting,
        is_right=is_meant_for,
        is_one_answer=is_one_answer,
        leans_on_next=leans_on_next,
    )
    text, *remark = _ABOUT_THE_REST.split(grader.as_meant(without_table(text, " - ")), maxsplit=1)
    if not waiting:
        return QuizReply({}, is_labelled=False)
    answers = sheet.read(text) if text else {}
    if remark and answers is not None and plain(remark[0]) and is_blank(remark[0]):
        answers = dict.fromkeys(waiting, "-") | answers
    return QuizReply(answers or {}, sheet.is_labelled(text))
