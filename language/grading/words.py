"""Is this Russian answer a translation of this English word? `docs/grading.md` has the rules."""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache, partial

from language.dictionary.lookup import Dictionary
from language.grading.expected import Expected, expected_for
from language.grading.matching import Closeness, Matcher
from language.grading.mix_ups import english_for
from language.grading.phrases import Phrase, is_blank, parts_of, phrase_of
from language.grading.remarks import without_remarks
from language.grading.thesaurus import Thesaurus
from language.russian import in_cyrillic
from study.judgement import Finding, Judgement
from study.prompt import Prompt
from study.text import has_cyrillic, plain

LONGEST_ANSWER = 16  # words; a longer text holds the right one by chance
_IN_BRACKETS = re.compile(r"\([^()]*\)")


class WordGrader:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._thesaurus = Thesaurus(dictionary)
        self._matcher = Matcher(self._thesaurus)
        self._expected = lru_cache(maxsize=512)(partial(expected_for, dictionary=dictionary))

    def judge(self, prompt: Prompt, answer: str) -> Judgement:
        if plain(answer) == plain(prompt.answer) != "":  # the usual case, which needs no dictionary
            return Judgement(Finding.COMPLETE)
        expected = self._expected(prompt)
        if plain(answer) in expected.shown:
            return Judgement(Finding.COMPLETE)
        answer = self.as_meant(answer)
        # This goes first because `кажется` or `забыла` may be the very translation.
        if _is_translation(answer, expected):
            return Judgement(Finding.COMPLETE)
        if is_blank(answer):
            return Judgement(Finding.BLANK)
        if len(plain(answer).split()) > LONGEST_ANSWER:
            return Judgement(Finding.UNCLEAR)
        bare, ease = without_remarks(answer, ", ".join(self.phrases_of(prompt)))
        judgement = self._judge_with_hints(bare, expected)
        if judgement.finding is Finding.BLANK:  # all hedging, unless it is a synonym: `кажется` for apparently
            as_typed = self._judge_parts([phrase_of(plain(answer))], expected)
            return judgement if as_typed.is_wrong else as_typed
        return replace(judgement, ease=ease)

    def as_meant(self, answer: str) -> str:
        """The answer in the layout that it was meant for. English words stay English."""
        chunks = re.split(r"(\s+)", answer)
        english = [len(plain(chunk)) > 2 and self._is_english(chunk) for chunk in chunks]
        repaired = [chunk if keep else in_cyrillic(chunk) for chunk, keep in zip(chunks, english, strict=True)]
        # `a` and `to` make Russian words too; only a longer one shows that the layout was wrong.
        evident = any(new != old and len(plain(new)) > 2 for new, old in zip(repaired, chunks, strict=True))
        return "".join(repaired) if evident else answer

    def phrases_of(self, prompt: Prompt) -> list[str]:
        """The word's translations in every sense, as they are compared."""
        expected = self._expected(prompt)
        return [phrase.key for sense in (*expected.asked, *expected.others) for phrase in sense]

    def _is_english(self, chunk: str) -> bool:
        return not has_cyrillic(chunk) and self._dictionary.find(chunk.strip(".,;:!?")) is not None

    def _judge_with_hints(self, answer: str, expected: Expected) -> Judgement:
        """What stands in brackets can't spoil an answer, as in `понизил (голос)`, nor pass by itself."""
        parts = _parts(_IN_BRACKETS.sub(" ", answer), expected)
        hints = _parts(",".join(_IN_BRACKETS.findall(answer)), expected)
        judgement = self._judge_parts(parts or hints, expected)
        if judgement.is_wrong and parts and not self._judge_parts(hints, expected).is_wrong:
            return Judgement(Finding.UNCLEAR)
        return judgement

    def _judge_parts(self, parts: list[Phrase], expected: Expected) -> Judgement:
        if not parts:
            return Judgement(Finding.BLANK)
        finding = _finding_of(Counter(self._matcher.closeness_of(part, expected) for part in parts))
        if finding is Finding.OTHER_SENSE and not expected.is_sense_known:
            return Judgement(Finding.UNCLEAR)
        if finding is Finding.DIFFERENT and len(parts) == 1:
            return Judgement(finding, belongs_to=english_for(parts[0], expected, self._thesaurus))
        return Judgement(finding)


def _is_translation(text: str, expected: Expected) -> bool:
    return bool(plain(text)) and any(phrase_of(plain(text)).is_form_of(each) for each in expected.translations)


def _parts(answer: str, expected: Expected) -> list[Phrase]:
    return parts_of(answer, is_meant=lambda text: _is_translation(text, expected))


def _finding_of(counts: Counter[Closeness]) -> Finding:
    """One right translation carries its additions, unless they show that the learner is guessing."""
    wrong = counts[Closeness.UNRELATED] + counts[Closeness.REFUTED]
    fitting = counts.total() - wrong
    if not fitting:
        return Finding.DIFFERENT
    if not counts[Closeness.RIGHT]:
        return Finding.OTHER_SENSE if counts[Closeness.OTHER_SENSE] else Finding.UNCLEAR
    if fitting - counts[Closeness.POSSIBLE] > wrong and not counts[Closeness.REFUTED]:
        return Finding.COMPLETE
    return Finding.DIFFERENT if fitting == 1 and wrong > 1 else Finding.UNCLEAR
