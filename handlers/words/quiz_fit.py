"""Whether a text is meant as the reply to a word quiz."""

import re
from collections.abc import Sequence

from actions.judges import judge_by_rules
from handlers.core.conversation import Fit
from handlers.core.prompts import may_be_talk
from language.grading.phrases import is_blank
from language.quiz_replies import read_reply
from language.talk import is_like_a_translation, is_small_talk, is_talk
from language.toolkit import Toolkit
from study.judgement import Finding
from study.prompt import Prompt
from study.text import has_cyrillic, has_latin, plain

_NUMBERED_RUSSIAN = re.compile(r"(?mi)^(\d+)[.)] *[а-яё]")


def is_a_full_sheet(text: str, asked: Sequence[int]) -> bool:
    """A numbered line in Russian for each of several words. That needs no look at the cards."""
    return len(asked) > 1 and not has_latin(text) and _NUMBERED_RUSSIAN.findall(text) == list(map(str, asked))


def fit_of_reply(text: str, prompts: dict[int, Prompt], waiting: tuple[int, ...], toolkit: Toolkit) -> Fit:
    meant = toolkit.word_grader.as_meant(text)
    is_numbered = re.match(r"\d+\s*[.)]\s*\D", text) is not None
    is_english = has_latin(meant) and not has_cyrillic(meant) and not is_blank(meant)
    if text.startswith("/") or (is_english and not is_numbered and not re.search("[-–—?]", meant)):
        return Fit.NO
    # Only a bare translation may outrank a command: `слово: word` may not be meant as an answer to `word`.
    if ":" not in text and any(plain(meant) in toolkit.word_grader.phrases_of(prompts[n]) for n in waiting):
        return Fit.RIGHT
    reply = read_reply(text, prompts, waiting, toolkit)
    judgements = {n: judge_by_rules(answer, prompts[n], toolkit) for n, answer in reply.answers.items()}
    has_a_right_one = any(each.is_right or each.finding is Finding.OTHER_SENSE for each in judgements.values())
    if is_small_talk(text) and not (plain(text) and has_a_right_one):
        return Fit.NO
    if not judgements or (is_english and not reply.is_labelled):
        return Fit.UNREADABLE if is_numbered or not is_english else Fit.NO
    if reply.is_labelled and len(judgements) > 1 and has_a_right_one:
        return Fit.PLAIN
    if any(may_be_talk(reply.answers[n], prompts[n], each, reply.is_labelled) for n, each in judgements.items()):
        return Fit.DOUBTFUL
    if reply.is_labelled or has_a_right_one:
        return Fit.PLAIN
    # A 🤔 would show the translation and end the round, so a short stray phrase is asked about first.
    is_a_stray_phrase = (
        len(judgements) == 1 and len(text.split()) in (2, 3) and not is_blank(text) and not is_like_a_translation(text)
    )
    return Fit.DOUBTFUL if is_talk(text) or is_a_stray_phrase else Fit.POSSIBLE
