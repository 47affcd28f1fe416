"""Where notes state what is untrue: a list of myths, a true-or-false quiz, a belief that they go on to deny."""

import re

from language.cards.candidate import length
from language.cards.definitions import is_a_pair

LONGEST_LEAD = 12  # words
_UNTRUE = (
    r"myths?|misconceptions?|misunderstandings?|misbeliefs?|mistakes?|fallac(?:y|ies)|superstitions?|"
    r"миф(?:ы|ов|а|ах|ами)?|заблуждени\w+|суевери\w+|неправда"
)
_TOPIC = re.compile(
    rf"(?i)\b(?:{_UNTRUE}|pitfalls|stereotypes|стереотипы|ловушки|ошибки|"
    r"(?:common|typical|frequent|find the|spot the|correct the) errors?|"
    r"(?:false|wrong|incorrect|untrue|mistaken) (?:\w+ )?(?:statement|claim|belief|idea|answer|assumption)s?|"
    r"(?:true|right|fact)(?: or | ?/ ?)(?:false|wrong|not|fiction)|t ?/ ?f|not true|get wrong|"
    r"(?:верно|правда|да)(?: или | ?/ ?)(?:неверно|нет|ложь|вымысел)|(?:верно|верны|правда) ли|"
    r"(?:неверн|ложн|ошибочн|неправильн)\w+ (?:утверждени|суждени|представлени|мнени|ответ)\w*|"
    r"(?:найди|исправь)(?:те)? ошибку|(?:типичн|част|распростран[её]нн)\w+ ошиб\w+)\b|"
    r"^(?:errors|false|wrong|incorrect|неверно|неправильно)\W*$"
)
_FOLKLORE = re.compile(r"(?i)\b(?:greek|roman|norse|ancient|creation) myth|\bмиф\w* (?:древн|народов)")
_VERDICT = (
    rf"(?:{_UNTRUE}|false|untrue|wrong|incorrect|not true|not so|неверно|неправильно|ложь|ошибка|не так|не верно)"
)
_DENIAL = re.compile(
    rf"(?i)^\W*(?:\w+ ){{0,2}}{_VERDICT}(?: ?[№#]? ?\d+)?(?:[:.!]|(?<=\d) [—–-] )|^[❌✗✘]|[❌✗✘]$|"
    rf"(?:[(.?—–-] ?|\b(?:(?:this|that|which|it) is|(?:that|it)['’]s|это) )"
    rf"(?:an? (?:\w+ )?(?:{_UNTRUE})|(?!an? )(?:\w+ )?{_VERDICT})(?:[.!):,]|$)|"
    rf"\b{_VERDICT},? (?:is |was )?(?:that|to (?:think|say|believe)|что|будто|считать|думать)\b|"
    r"\b(?:mistakenly|wrongly|falsely|erroneously|ошибочно|якобы|будто бы|принято (?:считать|думать)|"
    r"(?:people|many|students) (?:\w+ ){0,2}(?:think|believe|thought|believed)|"
    r"(?:once|often|widely) (?:thought|believed)|"
    r"(?:многие|раньше|часто) (?:\w+ )?(?:дума|счита|вер[ия])\w+|true or false|верно ли)\b"
)
_WRONG_AS_A_NOUN = re.compile(r"(?i)\ban? (?:(?!is |was )\w+ )?wrong(?= that\b)")


def announces_myths(line: str) -> bool:
    """As a heading, a column's name or a lead-in: what comes under it may be untrue."""
    is_a_lead = line.endswith(":") or (length(line) <= LONGEST_LEAD and not is_a_pair(line))
    return is_a_lead and _TOPIC.search(line) is not None and not _FOLKLORE.search(line)


def is_denied(text: str) -> bool:
    """The paragraph itself calls some of its words untrue."""
    return _DENIAL.search(_WRONG_AS_A_NOUN.sub("", text)) is not None
