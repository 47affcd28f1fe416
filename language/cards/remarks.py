"""What has the shape of a definition and is none: `Good news — wages rose`, `Слева — горы`."""

import re

from language.cards.candidate import SHORT_ANSWER, length
from language.cards.grammar import Grammar, WordClass
from study.text import has_cyrillic

_SIGNPOST = re.compile(
    r"(?i)(?:(?:the|an?|another|ещё|еще|одн\w+|один) )*"
    r"(?:(?:key|main|good|bad|big|real|sad|important|simple|quick|short|final|general|basic|hard|side|"
    r"(?:главн|основн|ключев|важн|общ|прост|больш|кратк)\w+) )*"
    r"(?:news|point|thing|idea|fact|truth|reality|catch|trick|takeaway|lesson|moral|message|upshot|bottom line|"
    r"problem|issue|trouble|question|answer|conclusion|reminder|advice|tip|thought|note|part|myth|"
    r"новост[ьи]|мысль|идея|факт|правда|реальность|выход|вывод|итог|момент|проблема|беда|вопрос|ответ|секрет|совет|"
    r"урок|мораль|дело|загвоздка|нюанс|подвох|миф)s?"
)
_OPINION = re.compile(
    r"(?i)(?:(?:the|an?) )?(?:only|best|worst|nice|interesting|fun|funny|wonderful|terrible|awful|boring|"
    r"(?:единственн|лучш|худш|хорош|плох|интересн|любопытн|забавн|отличн|прекрасн|ужасн|скучн)\w{2,3}) (?!от )|"
    r"an? (?:good|great|bad) "
)
_PRAISE = re.compile(  # a term may begin so, as `Ideal gas` does
    r"(?i)(?:(?:the|an?) )?(?:excellent|essential|important|useful|very|example|очень|крайне|"
    r"(?:идеальн|мощн|удобн|ярк|важн)\w{2}) "
)
_MOMENT = re.compile(
    r"(?i)(?:today|tomorrow|yesterday|tonight|(?:next|last) (?:week|time|year|month)|сегодня|завтра|вчера)\b"
)
_NEGATION = re.compile(r"(?i)(?:(?:вовсе|совсем|далеко|отнюдь|ещё|еще|уже) )?(?:не|not|never|no longer) ")
_NEXT_PAIR = re.compile(r"[,;] ((?:[^\s,;()]+ ){1,4})[—–-] ")


def is_a_remark(term: str, meaning: str, grammar: Grammar) -> bool:
    """A signpost, an opinion or a denial, or the time and place of something."""
    is_a_signpost = _SIGNPOST.fullmatch(term) and not (
        length(term) == 1 and length(meaning) > 3 and grammar.is_phrase(meaning) and not grammar.is_clause(meaning)
    )
    is_an_opinion = _OPINION.match(term) or _OPINION.match(meaning) or _PRAISE.match(meaning)
    if is_a_signpost or is_an_opinion or _MOMENT.match(term) or _NEGATION.match(meaning):
        return True
    return has_cyrillic(term) and has_cyrillic(meaning) and _is_a_russian_sentence(term, meaning, grammar)


def first_of_pairs(meaning: str, grammar: Grammar) -> str:
    """Less a second pair that shares its sentence: `…, Индии — 1,45 млрд`."""
    pair = _NEXT_PAIR.search(meaning)
    if pair is None or length(first := meaning[: pair.start()]) > SHORT_ANSWER or first.count("(") > first.count(")"):
        return meaning
    is_dependent = any(word.role is WordClass.SUBORDINATOR for word in grammar.words(meaning[: pair.end(1)]))
    return meaning if is_dependent else first


def _is_a_russian_sentence(term: str, meaning: str, grammar: Grammar) -> bool:
    """A Russian dash also stands for a verb that was left out."""
    before, after = [word.role for word in grammar.words(term)], [word.role for word in grammar.words(meaning)]
    if not before or not after:
        return False
    is_a_circumstance = before[0] in (WordClass.ADVERB, WordClass.PREPOSITION) or (
        before[0] is WordClass.NOUN and not grammar.words(term)[0].may_be_subject
    )
    is_a_task = after[0] is WordClass.VERBAL and WordClass.VERBAL not in before and not grammar.attribute.match(term)
    return is_a_circumstance or is_a_task or after == [WordClass.NOUN, WordClass.ADJECTIVE]
