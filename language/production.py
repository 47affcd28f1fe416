"""Asking for the English word, and judging what is typed."""

from dataclasses import dataclass

from rapidfuzz.distance import OSA

from language.english import american, lookup_key
from language.grading.phrases import is_blank
from language.sentences import Sentence
from language.toolkit import Toolkit
from language.word_cards import card_meaning
from language.word_requests import read_word
from study.card import Card
from study.judgement import Finding, Judgement
from study.memory import Grade
from study.prompt import Prompt
from study.text import plain
from study.training import TaskKind, WordTask

GAP = "___"


@dataclass(frozen=True)
class Gap:
    sentence: str
    filling: str


def gap_in(card: Card, toolkit: Toolkit) -> Gap | None:
    """Its sentence with the word left out; None if it has none, or the word isn't in it."""
    meaning = card_meaning(toolkit.dictionary, card)
    sentence = Sentence(card.example, toolkit.dictionary)
    if meaning:
        places = sentence.use_of(meaning.entry, card.front).places
    else:
        places = tuple(at for at, token in enumerate(sentence.tokens) if token.key == card.front.lower())[:1]
    if not places or len(places) >= len(sentence.tokens) - 2:
        return None
    spans: list[tuple[int, int]] = []
    for place in places:
        token = sentence.tokens[place]
        spans.append((spans.pop()[0] if place - 1 in places else token.start, token.end))
    text = card.example
    for start, end in reversed(spans):
        text = text[:start] + GAP + text[end:]
    return Gap(text, " ".join(card.example[start:end] for start, end in spans))


def judge_production(typed: str, task: WordTask, toolkit: Toolkit) -> Judgement:
    dictionary = toolkit.dictionary
    word = read_word(typed, dictionary).word
    if _spelling(task.expected) in (_spelling(typed), _spelling(word)):
        return Judgement(Finding.COMPLETE)
    if is_blank(typed):
        return Judgement(Finding.BLANK)
    readings = dictionary.readings(word)
    if set(readings) & set(dictionary.readings(task.word)):
        return Judgement(Finding.COMPLETE if task.kind is TaskKind.RECALL else Finding.WRONG_FORM)
    if not readings:
        is_a_slip = OSA.distance(plain(typed), plain(task.expected)) <= min(len(task.expected) // 4, 2)
        return Judgement(Finding.COMPLETE, Grade.HARD) if is_a_slip else Judgement(Finding.DIFFERENT)
    if task.kind is TaskKind.DICTATION:
        sound = toolkit.pronunciations.ipa(word)
        is_as_good = bool(sound) and sound == toolkit.pronunciations.ipa(task.expected)
    else:
        prompts = [Prompt(entry.headword, entry.translation) for entry in readings]
        is_as_good = any(toolkit.word_grader.judge(prompt, task.translation).is_right for prompt in prompts)
    return Judgement(Finding.OTHER_WORD if is_as_good else Finding.DIFFERENT)


def first_letters(expected: str, count: int) -> str:
    """A hint, which never gives all of it away."""
    shown = min(count, len(expected) - 1)
    return expected[:shown] + "".join("·" if letter.isalpha() else letter for letter in expected[shown:])


def _spelling(text: str) -> str:
    return american(lookup_key(text))
