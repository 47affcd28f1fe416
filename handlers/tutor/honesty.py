"""Declining to sit a test or do graded work for the learner."""

import re

from handlers.i18n import _
from handlers.turn import Turn
from study.chat import Button
from study.text import plain

_WORK = r"(?:exam|test|quiz|midterm|finals?|assignment|homework|coursework|essay)"
_RUSSIAN_WORK = (
    r"(?:экзамен|тест|контрольн|контрош|зачет|домашк|домашн\w+ (?:задани|работ)|дз|курсов|егэ|огэ|самостоятельн)\w*"
)
_DO = r"(?:do|solve|answer|take|sit|write|complete|finish|fill in|pass)"
_RUSSIAN_DO = r"(?:реши|решите|решить|сделай|сделайте|сделать|напиши|написать|сдай|пройди|выполни|ответь)"
_LIVE = re.compile(
    "|".join(
        (
            rf"(?:^|(?:please|you|pls|just|and) ){_DO} (?:\w+ ){{0,4}}?(?:my|this|these|our) (?:\w+ ){{0,2}}?{_WORK}\b",
            rf"\b{_DO} (?:\w+ ){{0,4}}?{_WORK}(?: \w+){{0,2}} (?:for|instead of) me\b",
            rf"\b(?:i'?m|i am|we'?re|we are) (?:\w+ )?(?:in|taking|sitting|doing|writing|having) (?:the middle of )?"
            rf"(?:an?|my|the|our) (?:\w+ ){{0,2}}?{_WORK}\b(?! (?:tomorrow|next|on|in \w+ (?:day|week|month)))",
            rf"\b{_WORK} (?:is )?(?:right now|in progress|going on|live|has started)\b",
            rf"\b(?:live|graded|proctored|ongoing) (?:\w+ )?{_WORK}\b",
            rf"\banswers? (?:to|for|on) (?:my|this|our) (?:\w+ ){{0,2}}?{_WORK}\b|\b(?:help me|to) cheat\b",
            rf"\b{_RUSSIAN_DO} (?:\w+ ){{0,3}}?(?:за меня|вместо меня)|\b(?:за|вместо) меня {_RUSSIAN_DO}",
            rf"\b(?:реши|решите|сдай|выполни|пройди) (?:\w+ ){{0,3}}?{_RUSSIAN_WORK}",
            rf"\b(?:сделай|напиши) (?:\w+ ){{0,2}}?(?!тест|экзамен){_RUSSIAN_WORK}",
            rf"\b(?:я|сижу|сейчас|щас) (?:\w+ )?на {_RUSSIAN_WORK}|\b(?:сейчас|щас) (?:идет|пишу|сдаю) {_RUSSIAN_WORK}",
            rf"\bу (?:меня|нас) (?:сейчас|щас|идет) (?:\w+ )?{_RUSSIAN_WORK}|{_RUSSIAN_WORK} (?:прямо сейчас|идет)\b",
            rf"\bответы (?:на|к) (?:\w+ )?{_RUSSIAN_WORK}|\bпомоги списать",
        )
    )
)
EDGE = 200  # in a long text, a request stands at the start or the end


def declines(turn: Turn, text: str) -> bool:
    """If the text asks for such a thing, the learner is told."""
    if not any(_LIVE.search(plain(part)) for part in (text[:EDGE], text[-EDGE:])):
        return False
    turn.say(
        _("I can't sit a live test or do a graded assignment for you."),
        _("I can help you study the material: send your notes with “make cards”, or say “explain” and a term."),
        buttons=[[Button(_("Make cards"), "/make")]],
    )
    return True
