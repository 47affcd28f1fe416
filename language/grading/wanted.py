"""What one reading of a card's back asks for: its key terms, and whether it is a name, a list or a description."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from language.grading.readings import asks_for_a_definition, has_many_answers
from language.numbers import ordinal_digits
from language.russian import grammemes
from language.terms import Lexicon, Term
from study.text import fold, has_cyrillic, word_set

OR = word_set("or или либо")
LONGEST_NAME = 3  # terms
SHORTEST_DEFINITION = 4  # key terms
_ASKS_WHO = re.compile(r"\b(?:who|whom|whose|author|кто|кого|кем|кому|автор)\b")
_ASKS_FOR_A_NAME = re.compile(r"\b(?:called|term|known as|называ\w+|термин\w*)\b")
_OPEN_QUESTION = re.compile(
    r"^(?:why|how (?:do|does|did|can|would|should|is|are|was|were|to) |почему|зачем|как (?!наз|зов))"
    r"|advantage|преимуществ|примерно"
)
_ASKS_FOR_A_DESCRIPTION = re.compile(
    r"^(?:define|explain|describe|что такое|объясни|опиши|для чего|что (?:делает|значит|о(?:бо)?значает))"
    r"|^what is (?:an? [\w-]+ |an? )?[\w-]+\?"
    r"|^what (?:does|do) .* (?:do|mean)\b|\b(?:function|role|purpose) of|\b(?:функци[яи]|роль) \w+\?"
    r"|\bdiffer(?:s|ence)?\b|отлича|разница|^what happen|^что произош|^чем закончил"
)
_CLAUSE_WORDS = word_set(
    "is are was were will can it they he she you that which because to as when where "
    "который потому он она они когда где откуда чтобы"
)
# Nouns that only say what sort of thing a name is the name of.
_SORTS = word_set(
    "sea ocean river lake island mountain desert gulf strait canal city empire dynasty war battle revolution treaty "
    "law rule theory theorem principle effect model cycle reaction gland nerve artery muscle bone tissue cell "
    "state level stage phase period era point number bond energy force good function keyword tense case"
)
_FRAMES = word_set("city island место момент сторона река озеро город остров")
_NAME_PARTICLES = word_set("van von de da di del der ван фон де да ди")
_TITLES = word_set(
    "king queen emperor empress tsar prince duke archduke president general admiral sir lord pope saint "
    "царь царица король королева князь княгиня император императрица хан президент генерал маршал"
)


class Wanted:
    def __init__(self, question: str, back: str, reading: str, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.question_text, self.text = fold(question), reading
        self.question, self.back, self.statement = map(lexicon.statement, (question, back, reading))

    @cached_property
    def key(self) -> list[Term]:
        """The terms that the question doesn't give, less words like `kind` or `process`."""
        terms = self.statement.terms
        times_asked = list(map(self._times_asked, terms))
        fewest = min(times_asked, default=0)
        # Where the question offers the answer as a choice, what it says only once tells the choices apart.
        new = [term for term, times in zip(terms, times_asked, strict=True) if times == fewest]
        is_given = fewest > 0 and has_cyrillic(self.text)  # `перед` in reply to `Перед кем…?`
        new = [term for term in new if not (is_given and self._lexicon.kind(term.text) == "function")] or new
        return [term for term in new if not term.is_light] or new

    def _times_asked(self, term: Term) -> int:
        lexicon = self._lexicon
        return sum(lexicon.same(term, other) or lexicon.derived(term, other) for other in self.question.terms)

    @cached_property
    def is_a_list(self) -> bool:
        sizes = Counter(term.item for term in self.key).values()
        if _ASKS_FOR_A_DESCRIPTION.search(self.question_text) and "," not in self.statement.tokens:
            return False
        if not _CLAUSE_WORDS.isdisjoint(self.statement.tokens):
            return False
        return len(sizes) > 1 and sum(sizes) <= 2 * len(sizes) and max(sizes) <= LONGEST_NAME

    @cached_property
    def is_open(self) -> bool:
        """The card's answer may be one of many."""
        is_asked_openly = has_many_answers(self.question_text) or _OPEN_QUESTION.search(self.question_text)
        return bool(is_asked_openly) or not OR.isdisjoint(self.statement.tokens)

    @cached_property
    def is_a_term(self) -> bool:
        """It names a thing, and so has few other wordings. A description has many."""
        first, *rest = fold(self.text).split()
        is_an_action = bool(rest) and self._lexicon.kind(first) == "v" and not first.endswith("ed")
        is_a_clause = is_an_action or not _CLAUSE_WORDS.isdisjoint(self.statement.tokens)
        if self.is_open or is_a_clause or _ASKS_FOR_A_DESCRIPTION.search(self.question_text):
            return False
        return self.is_a_list or len(self.statement.terms) <= LONGEST_NAME

    @property
    def is_a_defined_term(self) -> bool:
        """One word that is asked for by its definition."""
        is_defined = not re.search(r"\?|__", self.question_text) or bool(_ASKS_FOR_A_NAME.search(self.question_text))
        return is_defined and self.is_a_term and len(self.statement.terms) == 1 < len(self.question.terms)

    @property
    def describes_its_front(self) -> bool:
        """The front is a bare term and the back explains it, so that another name for it is right too."""
        is_bare = not re.search(r"\?|__", self.question_text) and len(self.question.terms) <= LONGEST_NAME
        lists_its_parts = self.is_a_list and len(self.question.terms) > 1
        return is_bare and len(self.statement.terms) > len(self.question.terms) and not lists_its_parts

    @property
    def is_a_person(self) -> bool:
        is_a_name = len(self.key) > 1 and all(map(self.is_capitalised, self.key))
        return is_a_name and _ASKS_WHO.search(self.question_text) is not None

    @property
    def is_a_compound(self) -> bool:
        """A term with no small word inside it, so that each of its words counts: `justified true belief`."""
        tokens, terms = self.statement.tokens, self.statement.terms
        return self.is_a_term and len(tokens) - tokens.index(terms[0].text) == len(terms)

    @property
    def has_a_long_back(self) -> bool:
        return len(self.back.terms) > SHORTEST_DEFINITION + 1

    @cached_property
    def is_a_definition(self) -> bool:
        is_long = len(self.key) >= SHORTEST_DEFINITION or (len(self.key) > 2 and self.has_a_long_back)
        return is_long and asks_for_a_definition(self.question_text)

    @property
    def is_a_long_definition(self) -> bool:
        return self.is_a_definition and len(self.key) > SHORTEST_DEFINITION

    def is_capitalised(self, term: Term) -> bool:
        return any(word[0].isupper() and fold(word) == term.text for word in re.findall(r"[^\W\d_]+", self.text))

    def is_a_name(self, term: Term) -> bool:
        return term.text != self.statement.tokens[0] and self.is_capitalised(term)

    def is_an_attribute(self, term: Term, others: list[Term]) -> bool:
        """It stands right before one of the others: `German` in `the German code`."""
        return any((term.text, other.text) in pairwise(self.statement.tokens) for other in others)

    def is_a_conjunct(self, term: Term) -> bool:
        pairs = set(pairwise(self.statement.tokens))
        return any((term.text, word) in pairs or (word, term.text) in pairs for word in ("and", "и"))

    def is_a_head(self, term: Term) -> bool:
        """A common noun that ends an English phrase, and so has other names: `sample` in `a blood sample`."""
        is_last = term == self.key[-1] and not has_cyrillic(term.text) and not self.is_capitalised(term)
        return is_last and self.is_a_term and self._lexicon.is_a_word(term.text)

    def goes_without_saying(self, term: Term, found: list[Term]) -> bool:
        """A title or first name before the surname, the unit after a number, or `sea` after its name."""
        at = self.key.index(term)
        before = [other for other in self.key[:at] if other.item == term.item]
        after = [other for other in self.key[at + 1 :] if other.item == term.item]
        if term.is_number or not any(other in found for other in before + after):
            return False
        if self.key[0].is_number and not any(other.is_number for other in self.key[at:]):
            return all(other in found for other in self.key if other.is_number) and not self._is_a_date()
        if after:
            return self._only_introduces(term, after, found) or self._is_a_first_name(term, after, found)
        if before[-1] not in found or not self.is_an_attribute(before[-1], [term]):
            return False
        if len(before) == 1 and self._is_an_adjective(before[0]):
            return True
        return term.text.removesuffix("s") in _SORTS and all(other in found for other in before)

    def _only_introduces(self, term: Term, after: list[Term], found: list[Term]) -> bool:
        """`реке` in `на реке Угре`, or `момента` in `с момента подачи`, but not in `момент силы`."""
        is_a_frame = any(self._lexicon.same(term, self._lexicon.term(word)) for word in _FRAMES)
        governs = has_cyrillic(term.text) or (term.text, "of") in pairwise(self.statement.tokens)
        is_the_head = term.text == self.statement.tokens[0] and not self.is_capitalised(after[0])
        return is_a_frame and governs and not is_the_head and after[0] in found and not after[0].marker

    def _is_a_date(self) -> bool:
        return any(ordinal_digits(term.roots) for term in self.key[1:2])

    def _is_a_first_name(self, term: Term, after: list[Term], found: list[Term]) -> bool:
        if term.text in _TITLES:
            return after[0] in found or self.is_capitalised(after[0])
        if term.text in _NAME_PARTICLES:
            return after[0] in found and self.is_capitalised(after[0])
        after = [other for other in after if other.text not in _NAME_PARTICLES] or after
        surname = next((other for other in after[:2] if other in found), None)
        if surname is None or not all(map(self.is_capitalised, (term, after[0], surname))):
            return False
        if f"{term.text} of " in fold(self.text):
            return False
        if has_cyrillic(term.text):
            return not grammemes(term.text).isdisjoint({"Name", "Patr"}) or bool(_ASKS_WHO.search(self.question_text))
        is_a_place = self._lexicon.has_opposite(term) or re.match(r"(?i)the \w+ (?!of )", self.text)
        return not is_a_place and (
            not self._lexicon.is_a_word(surname.text) or bool(_ASKS_WHO.search(self.question_text))
        )

    def _is_an_adjective(self, term: Term) -> bool:
        """One that is rare enough to name the thing by itself: `поджелудочная`, but not `большой`."""
        is_an_adjective = self._lexicon.kind(term.text) == "adj" or term.text.endswith("ed")
        return is_an_adjective and len(term.text) > 6 and (self.is_a_term or len(self.key) > 2)
