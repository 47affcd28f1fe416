"""News of an exam: `my biology exam is in 2 weeks`, `в пятницу зачёт по химии`."""

import re
from collections.abc import Iterator
from datetime import date

from language.deadlines import read_deadline
from language.requests.outcomes import NoRequest, Request, SureRequest, Understanding, UnsureRequest

_EXAM = r"(?:final exam|exam|test|final|midterm)s?"
_ENGLISH = (
    rf"(?:i|we)(?: have|(?:['’]?ve| have)? got) (?:an? |my |the |our )?(?P<subject>.+?) {_EXAM},? (?P<when>.+)",
    rf"(?:my|our) (?P<subject>.+?) {_EXAM} (?:is|are|will be) (?P<when>.+)",
    rf"(?:my|our) {_EXAM} (?:on|in) (?P<subject>.+?) (?:is|are|will be) (?P<when>.+)",
)
_RUSSIAN = re.compile(
    r"(?i)(?P<before>.*?)(?:у (?:меня|нас) )?(?:будет |сдаю )?(?:экзамен|зач[её]т|контрольная) по (?P<after>.+)"
)
_WITH_NO_SUBJECT = re.compile(rf"(?i)(?:my |the )?(?:{_EXAM}|экзамен|зач[её]т)(?: is| будет)? (?P<when>\D.+)")
_ANY_DAY = date(2000, 1, 1)  # only whether there is a date matters here


def read_exam(text: str) -> Understanding:
    for subject, when in _readings(text.rstrip(" .!)(")):
        if subject and read_deadline(when, _ANY_DAY):
            return SureRequest(Request("plan", f"{subject} {when}"))
    bare = _WITH_NO_SUBJECT.fullmatch(text.rstrip(" .!)("))
    if bare and read_deadline(bare["when"], _ANY_DAY):
        return UnsureRequest((Request("plan", bare["when"]),))
    return NoRequest()


def _readings(text: str) -> Iterator[tuple[str, str]]:
    for pattern in _ENGLISH:
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            yield match["subject"], match["when"]
    if match := _RUSSIAN.fullmatch(text):
        before = re.sub(r"(?i)^у (?:меня|нас) ", "", match["before"]).strip()
        if before:
            yield match["after"], before
            return
        words = match["after"].split()
        for count in range(1, len(words)):
            yield " ".join(words[:count]), " ".join(words[count:]).removeprefix("будет ")
