"""The answers that a card's back allows: all of it, its core, or one of the things that it offers."""

import re
from dataclasses import dataclass

from language.russian import grammemes
from language.terms import EMPTY_WORDS, Lexicon
from language.tokens import AUXILIARIES
from study.text import fold, has_cyrillic, word_set

MOST_OFFERED = 20
_BRACKETS = re.compile(r"\s\(([^()]*)\)")
_NAMED_QUANTITY = re.compile(r"^[\w ]+ = (?=[^=]+$)")  # `Profit = revenue minus costs`
_OTHER_NAME = re.compile(r"^(?:or|aka|i\.e\.,?|или|то есть|т\. ?е\.) ")
# What follows one of these illustrates or restates what has been said.
_ILLUSTRATION = re.compile(
    r",? (?:such as|e\.g\.|for example|for instance|i\.e\.|also called|also known as|например|то есть|т\. ?е\.)"
    r"|[,;] (?:including|like|that is|especially|usually|typically|often)\b"
    r"|[,;] (?:в том числе|в частности|обычно|особенно|так(?:ие|их) как)\b",
    re.IGNORECASE,
)
# What follows one of these says more of a thing that may be defined already.
_ELABORATION = re.compile(
    r", (?:which|where|so|thus|thereby|hence|with|as|\w{3,}ing)\b"
    r"|, (?:\w{3,}ed|found|made|built|written|born|held) (?:by|in|at|as|to|for)\b"
    r"|, (?:что|поэтому|благодаря|(?:при|в) котор\w+|(?:не )?\w{3,}[уя]я(?:сь)?|\w+(?:[ауюя]щ|вш)(?:ий|ая|ее|ие))\b"
    r"|, (?:котор\w+ был[аои]? \w+|\w{3,}(?:нн|[яыу]т)(?:ый|ая|ое|ые)) (?:(?:в|во|при|после) |[А-ЯЁ\d])"
    r"|,? (?:rather than|instead of|as opposed to|а не|вместо)\b"
    r"|(?<=\w\w\w)\. (?=[A-ZА-ЯЁ])"
)
# A closing "when" or "where" that names no time or place in particular.
_SETTING = re.compile(
    r",? (?:(?:over|during|at|in|within|across|throughout) (?:an? |any |some )?"
    r"(?:given |certain |particular |specific |long )?"
    r"(?:(?:period|point) (?:of|in) )?(?:time|period|moment|place|area|economy|country|society)|as a whole|in general|"
    r"с течением времени|со временем|в целом|(?:за|в) (?:определ[её]нный|данный) (?:период|момент)(?: времени)?)\.?$"
)
# How, where or from what it is done, which is not what was asked by "What does it do?".
_CIRCUMSTANCE = re.compile(
    r" (?:through|via|using|by (?=\w+ing)|during|before the|after the|"
    r"in (?!an? |to )|on the|from (?=.+ to )|to (?=[a-z]+ (?:an?|the) )|"
    r"for (?=the|\w+$)|"
    r"для|в (?=\w+(?:е|ии|[ая]х)\b)|от (?=\w+ к )|"
    r"при|из|пут[её]м|с помощью|за сч[её]т|посредством|в процессе|в ходе)\b[^,;]*$"
)
# The year or the place that a named thing is given with.
_YEAR_OR_PLACE = re.compile(r",? (?:(?:in|of|в) )?(?:1\d|20)\d\d(?: года?| году| г)?\.?$| (?:in|at|в) [A-ZА-ЯЁ]\w+\.?$")
_HAS_SEVERAL_PARTS = re.compile(r" (?:and|и) |\d\D+\d")
_ASKS_WHEN_OR_WHERE = re.compile(r"\b(?:when|where|year|date|когда|где|куда|год\w*|дат[ауы])\b")
_ASKS_WHICH = re.compile(r"(?:who|which|кто|что|как(?:ой|ая|ое|ие)) (?!.*\b(?:do|does|did)\b)")
_TURNS_ROUND = word_set("after later by lost lose loses после позже позднее проиграл проиграла проиграли")
_ASKS_WHAT_IT_DOES = re.compile(
    r"^(?:what (?:does|do|did|event|caused|triggered|happen)|why|что (?:делае|делаю|обознача)|почему|зачем|для чего)"
    r"|\b(?:function|role|purpose|функци[яию]|роль)\b"
)
_ASKS_FOR_A_DEFINITION = re.compile(r"(?:what (?:is|are|was|were)|define|что (?:такое|называ\w+)|кто так\w+) |[^?_]+$")
_ASKS_FOR_A_RATIO = re.compile(r"formula|ratio|calculat|формул|рассчит|вычисл|как найти")
_EITHER = re.compile(r"((?:[^\W\d]+ ){0,2}[^\W\d]+) (?:or|или) ((?:[^\W\d]+ ){0,2}[^\W\d]{3,})\.?")
_ALSO_ASKS_WHEN = re.compile(r"\b(?:and when|и когда)\b")
_ANY_ONE = re.compile(
    r"\b(?:name|give|state|list|mention|suggest|identify) (?:me )?(?:an?|one|any|another|some)\b|\bexamples?\b|"
    r"\b(?:what|which|who) (?:is|was) (?:one|another)\b|\bwhich (?:\w+ ){0,3}is an?\b|^one\b|"
    r"^_+ (?:is|was) one of|\b(?:such as|includes?) _|"
    r"\b(?:назов|привед|укаж)и(?:те)? (?:хотя бы|еще|люб\w+|од(?:ин|ну|но)|друг\w+)\b|"
    r"\bкак\w+-(?:нибудь|либо)|\b(?:на)?пример(?:ом|ы)?\b|^од(?:ин|на|но) из"
)
_FEWEST_IN_A_CORE = 3  # terms
_ASKS_FOR = re.compile(
    r"\b(?:name|give|list|state|what (?:is|are|was|were)) (?:any |at least )?(one|two|three|an example|(?<=name )an?)\b"
    r"|\b(?:назов|привед|укаж)и(?:те)? (?:хотя бы |любые |любой |любую )?(од(?:ин|ну|но)|дв[ае]|три|пример)\b"
)
_COUNTS = {"two": 2, "два": 2, "две": 2, "three": 3, "три": 3}
_ITEM_BREAK = re.compile(r"\s*[,;\n]\s*(?:or |and |или |и )?| or | или | / ")


@dataclass(frozen=True, slots=True)
class Choice:
    wanted: int  # any so many of the items
    items: list[str]


@dataclass(frozen=True, slots=True)
class Readings:
    core: str
    whole: str  # less its brackets
    others: list[str]  # other names and wordings that the back gives


def readings_of(question: str, reference: str, lexicon: Lexicon) -> Readings:
    bare = _NAMED_QUANTITY.sub("", _BRACKETS.sub("", reference))
    core = _core_of(question, bare, lexicon)
    asides = _BRACKETS.findall(reference)
    names = [_OTHER_NAME.sub("", aside) for aside in asides if _is_another_name(aside, question, reference, lexicon)]
    names += _subject_asked_for(question, bare, lexicon)
    may_offer = " / " in reference and not _ASKS_FOR_A_RATIO.search(fold(question))
    offered = reference.split(" / ") if may_offer and len(reference.split(" / ")[0]) > 3 else []
    either = _EITHER.fullmatch(bare)
    if either and not lexicon.statement(bare).negations:
        offered += either.groups()
    is_defined = asks_for_a_definition(question) and " vs " not in question
    restated = re.split(r"; (?=(?:an?|the) )", bare) if ";" in bare and is_defined else []
    return Readings(core, bare, [*names, *offered, *restated][:MOST_OFFERED])


def asks_for_a_definition(question: str) -> bool:
    return _ASKS_FOR_A_DEFINITION.match(fold(question)) is not None


def has_many_answers(question: str) -> bool:
    """`Name a noble gas`: the card's answer is only one of them."""
    return _ANY_ONE.search(fold(question)) is not None


def choice_of(question: str, reference: str) -> Choice | None:
    """For `Name two…` with a longer list on the back."""
    asked = _ASKS_FOR.search(fold(question))
    if asked is None:
        return None
    count = _COUNTS.get(asked[1] or asked[2], 1)
    items = [item for item in _ITEM_BREAK.split(_BRACKETS.sub("", reference)) if item]
    is_a_list = len(items) > 2 or "," not in reference
    return Choice(count, items) if count < len(items) <= MOST_OFFERED and is_a_list else None


def _core_of(question: str, reference: str, lexicon: Lexicon) -> str:
    asked = lexicon.statement(question).terms

    def weight(text: str) -> int:
        terms = lexicon.statement(text).terms
        return sum(not term.is_light and not lexicon.is_among(term, asked) for term in terms)

    asides = [(_ILLUSTRATION, 2)]
    if not _ALSO_ASKS_WHEN.search(fold(question)):
        asides += [(_ELABORATION, _FEWEST_IN_A_CORE), (_SETTING, _FEWEST_IN_A_CORE)]
    if not _ASKS_WHEN_OR_WHERE.search(fold(question)) and not _HAS_SEVERAL_PARTS.search(reference):
        asides.append((_YEAR_OR_PLACE, 2))
    if _ASKS_WHAT_IT_DOES.search(fold(question)):
        asides.append((_CIRCUMSTANCE, 2))
    for pattern, fewest in asides:
        for cut in pattern.finditer(reference):
            head, tail = reference[: cut.start()], reference[cut.end() :]
            is_inside_a_list = pattern is _ELABORATION and re.match(r"(?: \w+)?(?:,| and| или| и| or) ", tail)
            if weight(head) >= fewest and not is_inside_a_list:
                reference = head
                break
    return reference


def _subject_asked_for(question: str, reference: str, lexicon: Lexicon) -> list[str]:
    """`Rome`, where "Who won?" or "Which is older, Rome or Athens?" is answered with a sentence."""
    if not _ASKS_WHICH.match(fold(question)) or asks_for_a_definition(question):
        return []
    words = reference.split(",")[0].split()
    verb = next((at for at in range(1, min(len(words), 4)) if _is_a_predicate(fold(words[at]), lexicon)), 0)
    subject, rest = (lexicon.statement(" ".join(part)) for part in (words[:verb], words[verb:]))
    asked = lexicon.statement(question)
    is_turned = rest.negations or not _TURNS_ROUND.isdisjoint(set(rest.tokens) - set(asked.tokens))
    is_turned = is_turned or any(lexicon.opposed(a, b) for a in rest.terms for b in asked.terms)
    if not subject.terms or EMPTY_WORDS.issuperset(subject.tokens) or is_turned:
        return []
    if any(lexicon.same(subject.terms[-1], other) for other in asked.terms):
        is_the_answer = not {"or", "или"}.isdisjoint(asked.tokens)
    else:  # the rest must say the question back
        is_the_answer = any(lexicon.same(a, b) or lexicon.synonyms(a, b) for a in rest.terms[:1] for b in asked.terms)
    return [" ".join(words[:verb])] if is_the_answer else []


def _is_a_predicate(word: str, lexicon: Lexicon) -> bool:
    if has_cyrillic(word):
        return not grammemes(word).isdisjoint({"VERB", "ADJS", "COMP"})
    return word in AUXILIARIES or lexicon.kind(word) == "v" or word.endswith("ed")


def _is_another_name(aside: str, question: str, reference: str, lexicon: Lexicon) -> bool:
    """`(or table salt)`, `(NaCl)` and `mitral (bicuspid)`, as against `(since 987)`, `Paris (France)` or `(a gas)`."""
    is_an_abbreviation = aside.isalnum() and sum(map(str.isupper, aside)) > 1
    if is_an_abbreviation or _OTHER_NAME.match(aside):
        return True
    name, other = (lexicon.statement(text) for text in (reference.removesuffix(f" ({aside})"), aside))
    are_terms = all(len(each.tokens) <= 2 and len(each.terms) == len(each.tokens) for each in (name, other))
    if not are_terms or not aside[0].islower() or not all(map(str.isalpha, other.tokens)):
        return False
    if any(lexicon.same(term, asked) for term in other.terms for asked in lexicon.statement(question).terms):
        return False
    kinds = {lexicon.kind(each.tokens[-1]) for each in (name, other)} - {""}
    return len(kinds) < 2 and not all(map(lexicon.is_everyday, other.tokens))
