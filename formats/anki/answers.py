"""Telling a note's answer, which is graded, from its extras, which are only shown."""

import re
from collections.abc import Mapping

from language.dictionary.entry import split_translations
from study.text import has_cyrillic, has_latin
from study.word_pairs import TRANSCRIPTION, is_term

_EXTRA_NAME = re.compile(
    r"example|sentence|context|usage|ipa|transcri|phonet|pronunc|extra|\bnotes?\b|source|refer|hint|comment|remark|"
    r"mnemonic|explanation|speech|\bpos\b|synonym|antonym|etymolog|frequency|rank|\bid\b|\binfo|link|"
    r"пример|предложени|контекст|транскрип|произнош|дополн|заметк|источник|подсказ|коммент|пояснен|часть речи|синоним"
)
_ANSWER_NAME = re.compile(r"back|answer|translat|meaning|russian|\brus?\b|\bword\b|ответ|оборот|перевод|значени|слово")


def answer_fields(question: str, fields: Mapping[str, str]) -> list[str]:
    """Which of the fields that the back adds, by their names and texts. Where nothing tells, all of them."""
    plain = [
        name
        for name, text in fields.items()
        if not _EXTRA_NAME.search(name.lower()) and not TRANSCRIPTION.fullmatch(text)
    ] or list(fields)
    named = [name for name in plain if _ANSWER_NAME.search(name.lower())]
    translations = [name for name in named or plain if has_cyrillic(fields[name]) != has_cyrillic(question)]
    return translations[:1] or named or plain


def translation_and_extras(question: str, answer: str) -> tuple[str, str]:
    """For a vocabulary note whose one field has the transcription or an example too. Other answers stay whole."""
    if answer.isascii() or not is_term(question.partition("\n")[0]):
        return answer, ""
    lines = TRANSCRIPTION.sub("", answer).split("\n")
    lines = [line.strip(" -–—,") for line in lines if line.strip()] if TRANSCRIPTION.search(answer) else lines
    # An example starts in the question's language.
    end = next((at for at, line in enumerate(lines) if _starts_in_cyrillic(line) == has_cyrillic(question)), len(lines))
    if end == 0 or has_cyrillic("".join(lines[:end])) == has_cyrillic(question):
        return answer, ""
    return "\n".join(lines[:end]), "\n".join([*TRANSCRIPTION.findall(answer), *lines[end:]])


def meanings(question: str, answer: str) -> tuple[str, ...]:
    """Any one of an English word's translations is a right answer."""
    if answer.isascii():
        return ()
    word = question.partition("\n")[0]
    if not word[:1].islower() or not is_term(word) or has_cyrillic(word) or has_latin(answer):
        return ()
    translations = split_translations(answer.replace("\n", "; "))
    return translations if len(translations) > 1 else ()


def _starts_in_cyrillic(line: str) -> bool:
    letter = re.search(r"[^\W\d_]", line)
    return letter is not None and has_cyrillic(letter[0])
