"""Finding a term and its meaning in a sentence, and asking for one by the other."""

import re
from dataclasses import dataclass, replace

from language.cards.candidate import SHORT_ANSWER, Candidate, blanked, length
from language.cards.grammar import LONGEST_TERM, Grammar, WordClass, without_brackets
from language.cards.remarks import first_of_pairs, is_a_remark
from language.notes.lines import TERM_SEPARATOR
from language.terms import stems_of
from study.card import BLANK
from study.offer import Doubt
from study.text import has_cyrillic, words_of

LONGEST_MEANING = 45  # words
LAST_YEAR = 2100
_DATE = re.compile(
    r"(?:\d\d? )?(?:[^\W\d]{3,9} (?:\d\d?,? )?)?(?:\d\d?\.\d\d\.)?\d{3,4}"
    r"(?: ?[-–] ?\d{2,4})?(?: ?(?:BCE?|AD|CE|гг?\.?|год[аы]?))?"
)
_MONTH = re.compile(
    r"(?i)jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
)
_ARTICLE = re.compile(r"(?i)(?:an?|the) (?=\w)")
_VARIABLE = re.compile(r"[^\W\d](?:['’]|_\w+|\d|[xyn])?")
_CITATION = re.compile(r"\(\d{4}\)$|\b[A-ZА-Я]\. ?[A-ZА-Я]\.")
_DECLINING = re.compile(r"называ|понима|подразумева")  # the term is then in the instrumental
_NOT_A_NAME = re.compile(
    r"(?i)(?:some|many|most|all|each|every|one|no|any|several|only|there|several|more|"
    r"the (?:\w+est|most|main|first|second|only|next|last|problem|idea|result|reason|point|key|goal|answer|majority)|"
    r"некотор\w+|мног\w+|вс[её]|кажд\w+|од(?:ин|на|но)|сам\w+|главное|больш\w+ часть)\b"
)


@dataclass(frozen=True)
class Defined:
    term: str
    meaning: str
    link: str = " — "  # what stands between them, where that is a sign
    sentence: str = ""  # where they are linked by words
    is_certain: bool = True
    is_stated: bool = False  # its sign is followed by `это`
    has_dash: bool = False  # between them in the notes, and not a colon or the end of a line

    @property
    def name(self) -> str:
        return _ARTICLE.sub("", self.term, count=1).strip('"«»“” ') if _ARTICLE.match(self.term) else self.term


def is_date(text: str) -> bool:
    words = re.findall(r"[^\W\d]{3,}", re.sub(r"год[аы]?|BCE", "", text))
    is_a_code = text.isdigit() and int(text) > LAST_YEAR
    return _DATE.fullmatch(text) is not None and all(map(_MONTH.match, words)) and not is_a_code


def split_at_sign(text: str) -> tuple[str, str, str] | None:
    """What stands before the first dash, colon or equals sign that is in no brackets, the sign, and the rest."""
    for sign in TERM_SEPARATOR.finditer(text):
        before = text[: sign.start()]
        is_a_range = before[-1:].isdigit() and re.match(r"\d{3,4}\b.* [-–—] ", text[sign.end() :])
        goes_on = ":" not in sign[0] and re.match(r"[^\s:]+: ", text[sign.end() :])  # `Level 1 – Basic: …`
        if not goes_on and before.count("(") == before.count(")") and not is_a_range:
            return before.strip(), sign[0], text[sign.end() :].strip()
    return None


def is_a_pair(text: str) -> bool:
    """It has the shape `term — meaning`."""
    parts = split_at_sign(text[:200])
    return parts is not None and bool(parts[2]) and length(without_brackets(parts[0])) <= LONGEST_TERM


def definition_in(text: str, grammar: Grammar, is_listed: bool = False) -> Defined | None:
    """`is_listed`: it stands among lines of the same shape, so it needs less proof."""
    if parts := split_at_sign(text):
        term, sign, rest = parts
        meaning = re.sub(r"(?i)^(?:это|it is|it's),? ", "", rest)
        if meaning and _may_be_a_term(term, grammar, is_listed) and not _is_an_aside(rest, sign, grammar):
            has_dash = sign.strip() not in ":="
            defined = Defined(
                term, first_of_pairs(meaning, grammar), sign, is_stated=meaning != rest, has_dash=has_dash
            )
            if defined.meaning != meaning or is_a_remark(term, meaning, grammar):
                return replace(defined, is_certain=False)
            is_shown = is_listed or defined.is_stated or _reads_as_a_definition(defined, grammar)
            return replace(defined, is_certain=is_shown and not _may_be_something_else(defined, grammar))
    for pattern in grammar.defining:
        match = pattern.fullmatch(text)
        if match and _is_defining(match, grammar):
            term, meaning = match["term"], match["meaning"]
            says_little = length(meaning) <= 3 and _ARTICLE.match(meaning)  # `Software is a tool`
            is_declined = _DECLINING.search(text) is not None
            is_doubtful = says_little or (not is_declined and is_a_remark(term, meaning, grammar))
            return Defined(term, meaning, sentence=text, is_certain=not is_doubtful)
    return None


def entry_of(term: str, meaning: str) -> Defined:
    """Of a glossary or a table, where the meaning may begin by repeating the term."""
    subject = rf"(?:(?:an?|the) )?(?:{re.escape(term)}|it|this)"
    repeated = rf"(?i)(?:{subject},? )?(?:is|are|refers to|means|[—–-] это|это) |{subject} [—–-] "
    start = re.match(repeated, meaning)
    return Defined(term, meaning[start.end() :] if start else meaning)


def card_on(defined: Defined, grammar: Grammar, is_in_a_list: bool = False) -> Candidate:
    """A short meaning is the answer. A long one is the question, and its term the answer."""
    meaning = _trimmed(defined.meaning)
    if not defined.sentence and (card := _restated(defined.term, meaning, grammar)):
        return card.doubted(Doubt.READING, not defined.is_certain)
    is_short = length(meaning) <= SHORT_ANSWER
    if defined.sentence and (
        not is_short or not defined.sentence.startswith(defined.term) or "называ" in defined.sentence
    ):
        card = _term_blanked(defined)
    elif is_short or grammar.attribute.fullmatch(defined.term):
        card = _meaning_asked(defined, meaning, grammar, is_in_a_list)
    else:
        card = Candidate(f"{BLANK} — {_without_expansion(defined.term, meaning)}.", defined.term)
    if card.answer in defined.term and _gives_away(card):
        card = _meaning_asked(defined, meaning, grammar, is_in_a_list)
    is_long = length(card.answer) > SHORT_ANSWER + 4 or length(meaning) > LONGEST_MEANING
    return card.doubted(Doubt.READING, not defined.is_certain).doubted(Doubt.LONG, is_long)


def _restated(term: str, meaning: str, grammar: Grammar) -> Candidate | None:
    """For a meaning that is a sentence about its term."""
    verb = grammar.main_verb(meaning)
    if not verb:
        return None
    if repeated := re.search(rf"(?i)(?<!\w){re.escape(without_brackets(term))}(?!\w)", meaning[:60]):
        return blanked(meaning, *repeated.span())
    start = grammar.words(meaning)[verb].start
    subject = set(words_of(meaning[:start])) - {"the", "a", "an", "this", "these", "it", "they"}
    is_about_it = bool(words_of(meaning[:start])) and subject <= set(words_of(term))
    return Candidate(f"{BLANK} {meaning[start:]}.", term) if is_about_it else None


def _may_be_a_term(term: str, grammar: Grammar, is_listed: bool) -> bool:
    if grammar.is_term(term):
        return True
    words = grammar.words(term)
    is_excluded = grammar.label.fullmatch(term) or grammar.aside.search(term) or grammar.leans(term)
    if not words or is_excluded or "," in term:
        return False
    # A glossary also has verbs, adjectives and symbols.
    is_a_word = len(words) == 1 and words[0].role in (WordClass.ADJECTIVE, WordClass.VERBAL)
    return is_a_word or (
        is_listed and len(words) <= 3 and not grammar.is_clause(term) and words[0].role is not WordClass.SUBORDINATOR
    )


def _reads_as_a_definition(defined: Defined, grammar: Grammar) -> bool:
    if ":" in defined.link:
        return grammar.is_phrase(defined.meaning) and length(defined.meaning) > 2
    is_a_statement = grammar.is_clause(defined.meaning) and not grammar.is_phrase(defined.meaning)
    if is_a_statement and length(defined.meaning) <= LONGEST_TERM:  # too short to explain anything
        return _restated(defined.term, defined.meaning, grammar) is not None
    return grammar.is_phrase(defined.meaning) or length(defined.meaning) <= 4 or length(defined.term) <= 2


def _may_be_something_else(defined: Defined, grammar: Grammar) -> bool:
    """A calculation, a citation, or a remark with a hint beside it."""
    term, meaning = defined.term, defined.meaning
    is_a_jotting = "=" in defined.link and (length(meaning) > 6 or re.search(r"[a-z]\.[a-z]", meaning))
    is_a_sum = "=" in meaning or _VARIABLE.fullmatch(term) or is_a_jotting or re.search("[<>]", term)
    is_a_citation = ":" in defined.link and meaning[0].isupper() and _CITATION.search(f"{term} {meaning}")
    is_a_hint = length(without_brackets(term)) > 2 and (length(meaning) <= 2 or not grammar.is_term(term))
    return bool(is_a_sum or is_a_citation or _NOT_A_NAME.match(term) or (is_a_hint and not meaning[0].isdigit()))


def _without_expansion(term: str, meaning: str) -> str:
    """`CPU — Central Processing Unit, which …` would give its term away."""
    expansion = re.match(r"((?:[A-Z][\w-]* ){1,5}[A-Z][\w-]*)(?: [—–-] |[,:] )(?=(?:\S+ ){3})", meaning)
    is_spelt_out = expansion is not None and term.isupper() and expansion[1][0] == term[0]
    return meaning[expansion.end() :] if expansion and is_spelt_out else meaning


def _is_an_aside(rest: str, sign: str, grammar: Grammar) -> bool:
    """Between two dashes, with the sentence's verb after them."""
    after = rest.partition(sign)[2]
    return sign.strip() in "—–-" and grammar.main_verb(after) == 0


def _is_defining(match: re.Match[str], grammar: Grammar) -> bool:
    term, meaning = match["term"], match["meaning"]
    if _NOT_A_NAME.match(term) or grammar.attribute.fullmatch(term) or length(meaning) < 2:
        return False
    if _DECLINING.search(match.string):
        return grammar.head(term) is not None and not grammar.leans(term) and grammar.head(meaning) is not None
    return grammar.is_term(term)


def _trimmed(meaning: str) -> str:
    """Less a reference, and less the examples and remarks of a long one."""
    meaning = re.sub(r"^\(?1\) | ?\[[^\[\]]*\]$| ?\((?:[^()]* )?(?i:see|см\.)[^()]*\)$", "", meaning).rstrip(".;, ")
    if length(meaning) > LONGEST_MEANING:
        return without_brackets(meaning).partition(";")[0]
    return meaning


def _meaning_asked(defined: Defined, meaning: str, grammar: Grammar, is_in_a_list: bool) -> Candidate:
    term = defined.term
    if has_cyrillic(meaning) and re.fullmatch(r"[a-z][a-z -]{2,}", term):
        return Candidate(f"Что значит «{term}»?", meaning)
    is_a_value = re.match(r"[\d~≈$]", meaning) or re.search(r"[*/^+×=]", meaning) or "=" in defined.link
    head = grammar.head(meaning)
    names_a_kind = (
        grammar.is_phrase(meaning) and head is not None and head.role is WordClass.NOUN and length(meaning) > 1
    )
    is_explained = names_a_kind or meaning.startswith("when ")
    says_what_it_is = is_explained and not is_a_value and not grammar.attribute.fullmatch(term)
    link = defined.sentence[len(term) :].removesuffix(defined.meaning)
    if says_what_it_is and (verb := re.search(r" (is|are) ", link)) and grammar.is_case_certain(term):
        return Candidate(f"What {verb[1]} {grammar.inside(term)}?", meaning)
    if link == " stands for ":
        return Candidate(f"What does {term} stand for?", meaning)
    says_what_it_is = says_what_it_is and link.strip(" ,") in ("", "это")
    # A bullet often says something about its term, rather than what it is.
    is_a_property = is_in_a_list and not _ARTICLE.match(meaning)
    # What is explained by a name may be one: `Титан — спутник Сатурна`.
    may_be_a_name = re.search(r" [A-ZА-ЯЁ][a-zа-яё]", without_brackets(meaning)) and not grammar.is_case_certain(term)
    if (
        says_what_it_is
        and not (is_a_property or may_be_a_name)
        and grammar.is_term(term)
        and (question := grammar.ask_term(term))
    ):
        return Candidate(question, meaning)
    if defined.sentence:
        start = defined.sentence.index(defined.meaning)
        return blanked(defined.sentence, start, start + len(defined.meaning))
    return Candidate(f"{term}{defined.link}{BLANK}", meaning)


def _term_blanked(defined: Defined) -> Candidate:
    text = defined.sentence
    start = text.rindex(defined.name) if text.endswith(defined.term) else text.index(defined.name)
    return blanked(text, start, start + len(defined.name))


def _gives_away(card: Candidate) -> bool:
    """Most of the answer's words are in the question."""
    said = set(stems_of(words_of(card.question)))
    wanted = [stem for stem in stems_of(words_of(without_brackets(card.answer))) if len(stem) > 2]
    return bool(wanted) and sum(stem in said for stem in wanted) > 2 * len(wanted) / 3
