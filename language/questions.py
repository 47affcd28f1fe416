"""Which passages answer a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from language.dictionary.lookup import Dictionary
from language.from_russian import english_for
from language.requests.wording import COURTESY, has, spoken, without
from language.terms import Lexicon, Term
from study.text import has_cyrillic, plain

MOST_TERMS = 8
_ASKING = (
    r"wh(?:at|ere|en|y|o|ich|om|ose)(?:'?s)?|how|^(?:is|are|was|were|does|do|did|can)|remind me|tell me|my notes|"
    r"что|че|кто|где|когда|почему|зачем|как|как\w{1,3}|сколько|чем|чего|кого|кем|кому|куда|откуда|ли|напомни|расскажи|заметк\w+"
)
_COMPARING = (
    r"отлич(?:а[ею]тся|и[еяй])|различ(?:аются|и[еяй])|разниц\w+|сравни|differ(?:s|ent|ences?)?|compare|versus|vs"
)
_WHERE_TO_SEARCH = (
    r"(?:в|по|среди) (?:мо\w+ )?(?:замет(?:ках|кам|ок)|конспект\w+|запис(?:ях|ям)|карточ(?:ках|кам|ек)|словаре)|"
    r"(?:(?:in|through) (?:my |the )?|my )(?:notes|cards|words)"
)
_SEARCH_FRAME = re.compile(
    rf"(?i)^(?:(?:мне|у меня|пожалуйста|вс[её]|что-нибудь|что-то|заметк[иу](?= (?:про|об?) )|{_WHERE_TO_SEARCH}|"
    rf"про|об?|насч[её]т|about|for)[,:]? +)+| (?:{_WHERE_TO_SEARCH})$"
)
# What a question needs, and its answer rarely repeats.
_SCAFFOLDING = (
    r"(?:my |the )?notes?|say|says|said|write|wrote|remind|tell|me|know|remember|forgot|many|much|happens?|happened|"
    r"occurs?|takes? place|took place|located|found|function|role|purpose|job|responsible|mean|year|kind|type|exactly|"
    r"again|wh\w{2,3}'?s|заметк\w+|конспект\w*|записях|написано|сказано|писал\w?|записыва\w+|напомни|расскажи|скажи|подскажи|"
    r"мне|меня|мо[ие][хм]|я|там|про|кто|че|чего|кого|кем|зачем|куда|откуда|сколько|как\w{1,3}|так\w{2}|происход\w+|"
    r"произош\w+|случил\w+|состоял\w+|наход\w+|нуж\w+|дела[ею]т|отвеча\w+|функци\w+|роль|вообще|именно"
)


@dataclass(frozen=True)
class Passage:
    text: str
    heading: str = ""
    note: int | None = None  # its number; a card has none


def is_a_question(text: str) -> bool:
    return "?" in text or has(_ASKING, " ".join(without(spoken(text), COURTESY).split()[:5]))


def sought_in(request: str) -> str:
    """`в заметках про осмос` seeks `осмос`."""
    return _SEARCH_FRAME.sub("", request)


def terms_asked(question: str, lexicon: Lexicon) -> list[Term]:
    words = without(spoken(question), COURTESY, _SCAFFOLDING, _COMPARING, "между|between")
    terms = lexicon.statement(words).terms
    return [term for term in terms if re.search(r"\w\w", term.text)][:MOST_TERMS]


def words_to_search(question: str, lexicon: Lexicon, dictionary: Dictionary) -> list[str]:
    """Its terms, and their translations, since the notes may be in the other language."""
    words = [term.text for term in terms_asked(question, lexicon)]
    english = [meaning.headword for word in words if has_cyrillic(word) for meaning in english_for(word, dictionary, 1)]
    russian = [entry.translation for entry in map(dictionary.find, words) if entry]
    return [*words, *(plain(word) for word in (*english, *russian) if word.isalpha())]


def answering(question: str, passages: Sequence[Passage], lexicon: Lexicon) -> list[Passage]:
    """The best ones. A passage needs half of a question's terms, and all of a bare phrase's."""
    asked = terms_asked(question, lexicon)
    matches = [[_match(term, passage, lexicon) for term in asked] for passage in passages]
    weights = [log(2 + len(passages) / (1 + sum(map(bool, column)))) for column in zip(*matches, strict=True)]
    is_a_comparison = has(_COMPARING, spoken(question))
    if is_a_comparison and not any(map(all, matches)) and (sides := _one_for_each_term(passages, matches)):
        return sides
    needed = len(asked) / 2 if is_a_comparison or is_a_question(question) else len(asked)
    scores = {
        passage: sum(weight * match for weight, match in zip(weights, row, strict=True))
        for passage, row in zip(passages, matches, strict=True)
        if asked and sum(map(bool, row)) >= needed
    }
    best = max(scores.values(), default=0)
    return sorted((each for each in scores if scores[each] >= 0.8 * best), key=lambda each: -scores[each])


def _one_for_each_term(passages: Sequence[Passage], matches: Sequence[Sequence[float]]) -> list[Passage]:
    """Empty if some term has no passage."""
    columns = list(zip(*matches, strict=True))
    best = [passages[column.index(max(column))] for column in columns]
    return list(dict.fromkeys(best)) if all(map(any, columns)) else []


def _match(term: Term, passage: Passage, lexicon: Lexicon) -> float:
    own = lexicon.statement(passage.text).terms
    if lexicon.is_among(term, own):
        return 1
    if any(term.text[:4] == other.text[:4] and lexicon.derived(term, other) for other in own):
        return 0.8
    if any(has_cyrillic(term.text) != has_cyrillic(other.text) and lexicon.synonyms(term, other) for other in own):
        return 0.8
    return 0.6 if lexicon.is_among(term, lexicon.statement(passage.heading).terms) else 0


def asks_for_reasoning(question: str) -> bool:
    return re.match(r"(?i)(?:why|how(?! m)|what happens|почему|как|чем|зачем)\b", question) is not None
