"""Cards whose point is the very form of the answer: `began` and not `begun`, `!=` and not `==`."""

import re

from rapidfuzz.distance import OSA, Prefix

from language.english import ARTICLES, american
from language.grading.phrases import is_blank
from language.grading.spelling import AS_LATIN
from language.terms import EMPTY_WORDS, NEGATIONS, Lexicon
from language.tokens import AUXILIARIES, PARTICLES, PREPOSITIONS, tokens_of
from study.judgement import Finding
from study.text import fold, has_cyrillic, plain, word_set, words_of

_GRAMMAR = re.compile(
    r"\b(?:(?<!in the )past|(?:present|future) (?:simple|perfect|continuous)|tense|participle|gerund|infinitive|"
    r"passive|plural|singular|comparative|superlative|(?:first|second|third|1st|2nd|3rd) (?:person|form)|"
    r"forms? of|(?:noun|verb|adjective|adverb)s?|spell\w*|conjugate|correct the|v[23]|"
    r"прошедш\w+|(?:настоящ|будущ)\w+ врем\w+|(?:дее)?причасти\w+|инфинитив\w*|падеж\w*|мн\.? ?ч|"
    r"(?:множественн|единственн)\w+ числ\w+|(?:сравнительн|превосходн)\w+ степен\w+|форм[аыуе] слова|"
    r"существительное|прилагательное|наречие|глагол\w*|пишется|раскройте скобки)\b"
)
_HOW_MANY = re.compile(r"(?:how many|сколько) [^_…(.]*\?$")
_GAP = re.compile(r"_{2,}|\[(?:\.\.\.|…)\]|(?<!\w)(?:\.\.\.|…)")
_ABOUT_A_WORD = re.compile(
    r"\b(?:translat\w+|english|word for|which word|how do you say|opposite of|synonym|antonym|"
    r"перев[ео]д\w+|английск\w+|как будет|как сказать|синоним\w*|антоним\w*)\b"
)
_ABOUT_A_SYMBOL = re.compile(r"symbol|formula|element|\bunit|символ|формул|элемент|обознач")
_SYMBOL = re.compile(r"[A-Za-z]{1,2}|(?=\w+[A-Z\d])[A-Za-z\d]{3,8}")
_ELEMENTS_LIKE_COMPOUNDS = word_set("Co No Hf Cn Cs")
_OPERATOR = re.compile(r"[+<>=#]|!(?==)")
_SPACING = re.compile(r"(?<!\d) | (?!\d)|(?<=\d),(?! ?\d)")  # but not between digits
_EITHER = re.compile(r"\s*/\s*| or | или |\s*\((?:or |или )?|\)")
_GRAMMAR_WORDS = ARTICLES | AUXILIARIES | PARTICLES | PREPOSITIONS
_PEOPLE = word_set("i you he she we they me him her us my your his our please")
_COUNTING = word_set("one two three four five six ten many much few little some any several these those this both")
_RECITED_WITH = word_set("it its 's is have has это нет я ты он она мы вы они")
_LONGEST_FORM = 4  # words, as in `would have been going`


def is_symbols(text: str) -> bool:
    """No letter or digit, as in `!=` or `[]`."""
    return bool(text.strip()) and not plain(text)


def finding_on_symbols(reference: str, answer: str) -> Finding:
    wanted, typed = ("".join(text.split()).strip("`") for text in (reference, answer))
    if typed == wanted:
        return Finding.COMPLETE
    if typed in ("", "-", "?") or (plain(answer) and is_blank(answer)):
        return Finding.BLANK
    # `≠` or `not equal` may be just what the card means by `!=`.
    return Finding.DIFFERENT if is_symbols(typed) and typed.isascii() == wanted.isascii() else Finding.UNCLEAR


def is_the_same_notation(reference: str, answer: str) -> bool:
    """But for spaces, and for Russian letters that look the same: `47 хху` for `47, XXY`."""
    is_notation = reference.isupper() or re.search(r"[^\W\d]\d", reference) is not None
    wanted, typed = (_SPACING.sub("", fold(text)).translate(AS_LATIN) for text in (reference, answer))
    return is_notation and wanted == typed


def has_other_operators(reference: str, answer: str) -> bool:
    """`x == y` for `x != y`, or `C` for `C++`."""
    wanted, typed = (_OPERATOR.findall(text) for text in (reference, answer))
    is_a_formula = bool(wanted) and (bool(typed) or len(plain(reference)) < 3)
    return is_a_formula and plain(reference) == plain(answer) and wanted != typed


def has_other_case(question: str, reference: str, answer: str) -> bool:
    """`CO` for `Co`. All in lower case is mere haste, and a phone makes the first letter a capital.

    But `Co` for `CO` may just as well be cobalt.
    """
    symbol = reference.strip(" .")
    is_a_word = fold(symbol) in _GRAMMAR_WORDS | EMPTY_WORDS | NEGATIONS and not _ABOUT_A_SYMBOL.search(fold(question))
    if is_a_word or not _SYMBOL.fullmatch(symbol):
        return False
    allowed = {symbol, symbol.lower(), symbol.capitalize(), symbol[0].upper() + symbol[1:]}
    allowed -= _ELEMENTS_LIKE_COMPOUNDS - {symbol}
    return any(word.lower() == symbol.lower() and word not in allowed for word in re.findall(r"\w+", answer))


class Forms:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def are_the_point(self, question: str, reference: str) -> bool:
        """The card gives a word and asks for a form of it, or has a gap that only grammar fills."""
        asked, wanted = _words(question), _words(reference)
        if _HOW_MANY.match(fold(question)):
            return False
        has_gap, names_grammar = bool(_GAP.search(question)), bool(_GRAMMAR.search(fold(question)))
        is_short = len(_words(_EITHER.split(reference)[0])) <= _LONGEST_FORM
        if has_gap and is_short:
            hints = _words(" ".join(re.findall(r"\(([^()]*)\)", question)))
            is_grammar = _GRAMMAR_WORDS.issuperset(wanted) or not AUXILIARIES.isdisjoint(wanted[:1])
            return names_grammar or is_grammar or self._has_kin(wanted, hints)
        new = [word for word in wanted if word not in asked and word not in AUXILIARIES | ARTICLES]
        if not names_grammar:
            is_a_bare_word = len(asked) <= 2 and "?" not in question
            return is_a_bare_word and bool(new) and all(self._has_kin([word], asked) for word in new)
        return len(_without_articles(wanted)) == 1 or all(self._has_kin([word], asked) or len(word) < 3 for word in new)

    def may_be_the_point(self, question: str, reference: str) -> bool:
        """English that is asked for in Russian, a word akin to one in the question, or a verb that fills a gap."""
        wanted = _words(reference)
        if has_cyrillic(reference) or not wanted:
            return all(self._lexicon.kind(word) == "function" for word in wanted)  # `кому, чему`
        if len(wanted) == 1 and wanted[0] not in _words(question) and self._has_kin(wanted, _words(question)):
            return True
        fills_with_a_verb = bool(_GAP.search(question)) and len(wanted) <= 2 and self._lexicon.kind(wanted[0]) == "v"
        return fills_with_a_verb or (has_cyrillic(question) and not question.rstrip().endswith("?"))

    def fault_in(self, reference: str, answer: str) -> Finding | None:
        """For an answer that is not the reference word for word."""
        wanted, typed = _words(reference), _words(answer)
        if sorted(wanted) == sorted(typed):
            return Finding.SWAPPED
        if self.is_bent(reference, answer):
            return Finding.WRONG_FORM
        return Finding.DIFFERENT if _GRAMMAR_WORDS.issuperset(wanted + typed) else None

    def fault_in_one_word(self, question: str, reference: str, answer: str, means_the_same: bool) -> Finding | None:
        """One English word for a gap, or asked for as a word, must be that very word. Only a slip is let through."""
        gap, asked = _GAP.search(question), _words(question)
        is_to_translate = has_cyrillic(question) and not question.rstrip().endswith("?")
        if not (gap or is_to_translate or _ABOUT_A_WORD.search(fold(question))):
            return None
        wanted = [word for word in _words(reference) if word not in ARTICLES | {"to"}]
        if len(wanted) != 1 or not re.fullmatch("[a-z]+", wanted[0]) or wanted[0] in _words(answer):
            return None
        word, lexicon = wanted[0], self._lexicon
        if gap and self._is_a_fact(question, gap.start(), word) and not self._is_a_look_alike(word, _words(answer)):
            return None
        said = [each for each in _words(answer) if each not in ARTICLES | {"to"}]
        typed = [each for each in said if each not in asked] or said
        if len(typed) == 1 and lexicon.same(lexicon.term(word), lexicon.term(typed[0])):
            return Finding.WRONG_FORM if lexicon.is_a_word(typed[0]) or not means_the_same else None
        if self._is_a_look_alike(word, typed):
            return Finding.DIFFERENT
        real = [each for each in typed if each.isalpha() and lexicon.is_a_word(each)]
        is_translated = any(map(has_cyrillic, typed)) and not gap
        return Finding.UNCLEAR if means_the_same and (real or is_translated) else None

    def _is_a_fact(self, sentence: str, gap: int, word: str) -> bool:
        """A noun is missing from a statement about the world. An exercise in English speaks of people, or counts."""
        before, lexicon = words_of(sentence[:gap])[-1:], self._lexicon
        is_a_noun = lexicon.kind(word) in ("n", "") and (not lexicon.may_be_a_verb(word) or ARTICLES.issuperset(before))
        is_an_exercise = _PEOPLE.intersection(_words(sentence)) or _COUNTING.intersection(before)
        return is_a_noun and not is_an_exercise and not _ABOUT_A_WORD.search(fold(sentence))

    def _is_a_look_alike(self, word: str, typed: list[str]) -> bool:
        """Another real word, a letter away: `advise` for `advice`."""
        lexicon = self._lexicon
        is_close = len(typed) == 1 and OSA.distance(word, typed[0]) == 1 and not typed[0].endswith(("s", word[:-1]))
        return is_close and lexicon.is_a_word(typed[0])

    def is_bent(self, reference: str, answer: str) -> bool:
        """A word of the reference is there only in another form."""
        wanted, typed = _words(reference), _words(answer)
        return self._has_kin([word for word in wanted if word not in typed], [w for w in typed if w not in wanted])

    def _has_kin(self, words: list[str], others: list[str]) -> bool:
        return any(self._are_kin(word, other) for word in words for other in others)

    def _are_kin(self, first: str, second: str) -> bool:
        if {first, second} <= AUXILIARIES:
            return True
        shares_a_start = Prefix.similarity(first, second) >= max(3, 0.6 * min(len(first), len(second)))
        return shares_a_start or self._lexicon.same(self._lexicon.term(first), self._lexicon.term(second))


def is_verbatim(question: str, reference: str, answer: str) -> bool:
    """Word for word, alone or inside the question's own sentence. Of `learnt / learned`, either will do."""
    typed, asked = _words(answer), set(_words(question)) | {"to", "a", "an", "the"}
    if not _GAP.search(question) and len(_without_articles(_words(reference))) == 1:
        asked |= _RECITED_WITH
    forms = [_words(form) for form in (reference, *_EITHER.split(reference))]
    for wanted in forms if _GAP.search(question) else map(_without_articles, forms):
        for start in range(len(typed) - len(wanted) + 1) if wanted else ():
            around = typed[:start] + typed[start + len(wanted) :]
            if typed[start : start + len(wanted)] == wanted and asked.issuperset(around):
                return True
    return False


def _without_articles(words: list[str]) -> list[str]:
    return words[1:] if len(words) == 2 and words[0] in ARTICLES else words


def _words(text: str) -> list[str]:
    return [american(token.key) for token in tokens_of(text) if plain(token.key)]
