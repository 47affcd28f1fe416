"""What a learner says about an answer, as against the answer itself."""

import re

from study.memory import Grade
from study.text import fold

_EASY = re.compile(
    r"(?:(?:that|this|it)(?: was|'s| is| one was) |too |so |это (?:было )?|было |слишком )(?:easy|легко)"
    r"|(?:^|(?<=[,.;!(-]) ?)(?:easy|легко)(?=\s*(?:[,.:;!)-]|$))"
)
_HESITANT = re.compile(
    r"\b(?:(?:i'?m |i am )?not (?:really |quite )?sure|i guess|maybe|perhaps|probably|"
    r"(?:я )?не уверена?|наверное?|кажется|вроде(?: бы)?|может быть)\b,?(?: but\b| но\b)?"
)
_CASUAL = re.compile(r"\b(?:i think|i believe|the answer is|я думаю|думаю|по-моему)\b")
# `and I forget the other`: what is owned up to is no part of the answer.
_GAP_OWNED_UP = re.compile(
    r"(?:,? (?:and|but|а|но|и)|,) (?:(?:the )?\w+ )?(?:i )?"
    r"(?:(?:don'?t|can'?t) (?:know|remember)|forgot|не помню|не знаю|забыла?)(?: \w+){0,3}\W*$"
    r"|,? (?:and|и) (?:some(?:one|thing)(?: else)?|(?:еще )?(?:кто|что)[ -]то(?: еще)?)\W*$"
)
_GIVING_UP = re.compile(
    r"(?:^|\b[iя] |[.,?] )(?:(?:don'?t|do not|can'?t|cannot|didn'?t|did not) "
    r"(?:really |even )?(?:kno\w+|rem\w+|recall|understand|learn)|"
    r"no (?:idea|clue)|forgot|idk|unsure|не (?:знаю|помню|(?:вы)?учила?|проходили|понимаю)|забыла?|хз|без понятия)\b"
    r"|^(?:n/?a|unknown|u+m+|h+m+)\W*$"
)


def gives_up(answer: str) -> bool:
    """Somewhere in it, the learner owns up to not knowing."""
    return _GIVING_UP.search(fold(answer)) is not None


def without_remarks(answer: str, reference: str) -> tuple[str, Grade]:
    """The answer less what the learner says about it, and the grade which that suggests."""
    folded = fold(answer.replace("\n", ", "))
    text, ease = folded, Grade.GOOD
    remarks = ((_CASUAL, Grade.GOOD), (_GAP_OWNED_UP, Grade.GOOD), (_EASY, Grade.EASY), (_HESITANT, Grade.HARD))
    for remark, grade in remarks:
        if remark.search(text) and not remark.search(fold(reference)):
            text, ease = remark.sub("", text), grade
    return answer if text == folded else text.strip(" ,.:;!-—"), ease
