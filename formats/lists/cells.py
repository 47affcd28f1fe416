"""What a cell of a word list is, and its text without decoration."""

import html
import re

from language.english import uses

CYRILLIC = "\u0400-\u04ff"
LATIN = "A-Za-zÀ-ÖØ-öø-ÿ"
LONGEST_SENTENCE = 500  # characters
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
BULLET = re.compile(r"^(?:\d{1,6}[.)](?:\s+(?=\S)|(?=[^\s\d.,;)]))|[-–—•·▪*+>]\s+(?:\[[ xX]\]\s+)?|•|[-–—](?=\*\*))")
ROW_NUMBER = re.compile(r"\d{1,9}[.)]?")

_CYRILLIC, _LATIN = re.compile(f"[{CYRILLIC}]"), re.compile(f"[{LATIN}]")
_TERM = re.compile(rf"[-'’(…]?[{LATIN}\d][{LATIN}\d'’ ./(),!&+…-]{{0,79}}")
FIGURE = re.compile(r"\d{1,3}(?:(?:/\d{1,3}){1,2}|%)")  # is said as words are: `24/7`
_BRACKETS = re.compile(r"\([^()]*\)")
_MARKUP = re.compile(
    r"[*`\u00ad\u200b\u200e\u200f\ufeff]|==|~~|(?<!\w)_{1,2}(?=[^\W_])|(?<=[^\W_])_{1,2}(?!\w)|</?[biu]>"
)
_UNDERSCORED = re.compile(r"[^\s_]\S*")  # by a program that allows no spaces
_ACCENT_FOR_APOSTROPHE = re.compile(r"(?i)(?<=[a-z])[`´](?=(?:s|t|d|m|ll|re|ve|clock)\b)")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\(https?:[^()\[ ]*\)")
_PART_OF_SPEECH = r"(?:n|v|adj|adv|prep|conj|pron|phr|noun|verb|adjective|adverb|phrasal verb|phr\.? ?v|idiom)"
_GRAMMAR_LABEL = re.compile(rf"(?i)\(?{_PART_OF_SPEECH}\.?\)?|(?:сущ|гл|глаг|прил|нар|нареч)\.")
_TRANSCRIPTION = re.compile(r"\[[^\[\]]{1,80}\]|/[^/]{1,80}/|[^,;]{0,40}[ˈˌːəɪʊʌɒɔɜʃʒθŋæ][^,;]{0,40}")
_INNER_TRANSCRIPTION = re.compile(
    rf"\[(?!\.\.\.)[^\[\]?{CYRILLIC}]{{1,80}}\]|(?<=[a-z\]/] )\[[^\[\]]{{1,40}}\]"
    rf"|(?<= )/[^/ {CYRILLIC}][^/{CYRILLIC}]{{0,60}}/"
    rf"|(?<=[a-z] )\({_PART_OF_SPEECH}\.?\)|(?<=[a-z] )(?:n|v|adj|adv)\.(?= |$)"
)
# Square brackets that hold words, not a sound: `let on [to sb]`, `[one]self`.
_OPTIONAL_WORDS = re.compile(
    r"\[((?=[a-z /']{0,40}\b(?:sm?b|sm?th|some(?:body|one|thing)|of|to|the)\b)[a-z /']{1,60}"
    r"|[a-z]{1,20}(?=\]['’a-z]))\]"
)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?|(?:январ|феврал|март|апрел|ма|июн|июл|август|сентябр|октябр|ноябр|декабр)[ьяай]?)\b"
)
_DATE = rf"\d{{1,4}}[./-][0-3]\d(?:[./-]\d{{2,4}})?\b|\d\d?(?:st|nd|rd|th)? {_MONTH}|{_MONTH}\.? \d"
_SECTION = r"(?:unit|lesson|chapter|part|module|week|day|page|урок|глава|часть|тема|модуль|неделя|день|занятие) ?№? ?\d"
_HEADING = re.compile(
    rf"(?i)#+ ?\w|(?:\w+day,? )?(?:{_DATE})|{_SECTION}|\d+ (?:урок|занятие)\b"
    r"|(?:topic|тема|date|дата):|!?\[\[[^\[\]]*\]\]$"
)
_NUMBERED = re.compile(r"^1[.)]|[,;\n] ?2[.)]")
_MEANING_NUMBER = re.compile(rf"(?:^|[,;.]?\s|[,;])\d\d?[.)] ?(?=\(?[{CYRILLIC}])")
_SENDER = re.compile(r"[A-ZА-Я][\w ]{1,60} \d\d?:\d\d(?::\d\d)?(?: [AP]M)?")


def cleaned(cell: str) -> str:
    """Without Markdown, soft hyphens, odd spaces or a quotation mark that has no partner."""
    if _UNDERSCORED.fullmatch(cell) and is_russian(cell):
        cell = cell.replace("_", " ")
    text = _MARKUP.sub("", _LINK.sub(r"\1\2", _ACCENT_FOR_APOSTROPHE.sub("'", cell)))
    text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)
    text = " ".join(re.sub(r"<br ?/?>|[,;]?\n", "; ", text).split())
    return text.replace('"', "").strip() if text.count('"') == 1 else text


def unnumbered(translation: str) -> str:
    """`1. бежать 2. управлять` is `бежать; управлять`."""
    if not _NUMBERED.search(translation):
        return translation
    return "; ".join(filter(None, _MEANING_NUMBER.split(translation)))


def without_transcriptions(text: str) -> tuple[str, int]:
    """Parts of speech go too. With how many there were."""
    text = _OPTIONAL_WORDS.sub(r"(\1)", text)
    bare, count = _INNER_TRANSCRIPTION.subn(" ", text)
    return (re.sub(r" [-–—]( [-–—])+ ", " - ", " ".join(bare.split())), count) if count else (text, 0)


def is_transcription(cell: str) -> bool:
    return bool(_TRANSCRIPTION.fullmatch(cell) and not is_russian(cell.strip() if cell[0] not in "[/" else ""))


def is_grammar_label(cell: str) -> bool:
    return _GRAMMAR_LABEL.fullmatch(cell) is not None


def has_both_scripts(text: str) -> bool:
    return bool(_CYRILLIC.search(text) and _LATIN.search(text))


def is_russian(cell: str) -> bool:
    """By most of its letters, of which those in brackets count last."""
    if not _CYRILLIC.search(cell):
        return False
    if not _LATIN.search(cell):
        return True
    outside = _BRACKETS.sub("", cell)
    counted = outside if _CYRILLIC.search(outside) or _LATIN.search(outside) else cell
    return 2 * len(_CYRILLIC.findall(counted)) > len(_LATIN.findall(counted))


def is_english(cell: str) -> bool:
    return _LATIN.search(cell) is not None and not is_russian(cell)


def is_term(cell: str) -> bool:
    """An English word or phrase. A Russian letter may stand in for its twin."""
    latin = re.sub(f"[асеорхуАСЕОРХ](?=[{LATIN}])|(?<=[{LATIN}])[асеорху]", "a", cell[:81])
    return bool(_TERM.fullmatch(latin) and _LATIN.search(cell)) and cell.count(" ") < 9


def is_sentence(cell: str) -> bool:
    words = cell.count(" ") + 1
    end = cell.rstrip("\"”»')")
    return is_english(cell) and words > 1 and end.endswith((".", "!", "?", "…")) and not end.endswith("etc.")


def is_example_of(word: str, cell: str) -> bool:
    reads_as_one = is_sentence(cell) or (is_english(cell) and cell[0].isupper() and cell.count(" ") > 2)
    return reads_as_one and len(word) + 2 < len(cell) <= LONGEST_SENTENCE and uses(cell, _BRACKETS.sub("", word))


def is_heading(text: str) -> bool:
    """A Markdown heading, a tag, a date, the number of a lesson, or a sender with a time."""
    return bool(_HEADING.match(text.strip(' \t*_=-"')) or _SENDER.fullmatch(text))


def is_index_letter(text: str) -> bool:
    """Of a list in alphabetical order."""
    return len(text) == 1 and text.isupper()


def guarded(cell: str) -> str:
    """So that a spreadsheet does not run it as a formula."""
    return f"'{cell}" if cell.lstrip("'").startswith(FORMULA_STARTS) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(FORMULA_STARTS) else cell
