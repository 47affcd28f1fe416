"""The quality of an answer to an exercise: 5, 4, 3 or 0, and None where the learner has to decide."""

import re
from collections import Counter

from rapidfuzz.distance import OSA

from exercises.choices import Pick, implied_pick
from exercises.explanations import points_made, reverses_a_contrast
from exercises.key_points import ParsedAnswer, Stance
from language.grading.phrases import is_blank
from language.grading.remarks import without_remarks
from language.terms import NEGATIONS, Lexicon
from study.exercise import Exercise, ExerciseType
from study.judgement import Finding, Judgement
from study.memory import Grade
from study.text import fold, has_cyrillic, plain, word_set

SOLID, CORRECT, SHAKY, WRONG = 5, 4, 3, 0
_LONGEST_ANSWER = 1500  # characters
_NO_BUG = re.compile(
    r"\bno bugs?\b|\b(?:looks|seems|it'?s|code is|all) (?:fine|ok|okay|good|correct)\b|nothing(?: is)? wrong|"
    r"(?:can'?t|cannot|don'?t) (?:find|see) (?:it|any|a bug|the bug)|(?:ошибки|ошибок|бага|багов) нет|"
    r"нет (?:ошибки|ошибок|бага|багов)|все (?:верно|правильно|нормально|ок)\b|не (?:вижу|нашел|нашла)"
)
_CLEARED = re.compile(r"\b(?:is|are) (?:fine|ok|okay|correct|right)\b|\bв порядке\b|\bни при чем\b")
_LACKING = re.compile(
    r"\b(?:missing|missed|forgot(?:ten)?|lacks?|needs?|add|no|нет|не хватает|пропущен\w*|забыл\w*|"
    r"нуж[ен]\w*|добавить)\b"
)
_UNWANTED = re.compile(r"\b(?:not? need|unnecessary|redundant|extra|remove|не нуж|не надо|лишн|убрать)|n't need")
_ADVISED = re.compile(
    r"(?:should be|must be|(?:change\w*|replace\w*) .*?(?:to|with)|нужен|должен быть|заменить .*?на) (\w+)"
)
_DENIALS = NEGATIONS - {"none"}  # which is a value here
_INSTEAD = re.compile(r"\b(?:use|instead|without|вместо|без|использ\w+)\b")
_ADVICE = re.compile(r"\b(?:should|must|needs?|has to|нуж[ен]\w*|надо|долж[ен]\w*)\b")
_BUG_WORDS = (
    "bug, error, wrong, missing, forgot, lacks, never, before, after, front, straight, crash, fail, break, text, "
    "ошибка, баг, пропущен, забыли, хватает, перед, после, строка, упадёт"
)
_CODE_TOKEN = re.compile(r"%s\b|\w+|\*\*|::|[-+:=!<>]=|[-=]>|&&|\|\||[^\w\s`'\"“”‘’«»]")
_CALL_OR_ASSIGNMENT = re.compile(r"\w\([^()]+\)|\w ?= ?(?:[\[{(][^\]})]*[\]})]|-?\d+|[a-z_][\w.]*)")
_FILLERS = word_set(
    "it s is its the a use keyword should be answer method function это тут там здесь нужен нужно надо ответ"
)
_ORDINALS = {
    "first": 1,
    "second": 2,
    "third": 3,
    "fourth": 4,
    "fifth": 5,
    "last": -1,
    "перв": 1,
    "втор": 2,
    "трет": 3,
    "четверт": 4,
    "пят": 5,
    "последн": -1,
}
_LINE = re.compile(
    rf"(?:line|строк\w*) ?(\d+)|(\d+)(?:st|nd|rd|th|-?\w?[йя])? (?:line|строк)"
    rf"|\b({'|'.join(_ORDINALS)})\w* (?:line|строк)"
)
_OPTION = r"(?:option|version|variant|вариант|версия|ответ)"
_LETTER = r"([abаб12]|first|second|1st|2nd|перв(?:ый|ая|ое)|втор(?:ой|ая|ое))\b"
_LEAD_IN = r"(?:(?:definitely|obviously|hm+|ok|it'?s|the|конечно|точно|ну|это|наверное)\W+)*"
_CHOICES = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?:choose|pick|prefer|go with|say|выбираю|выберу|лучше|правильный) (?:the |{_OPTION} )*"
        rf"{_LETTER}(?! [a-z]{{4}})",
        rf"\b{_LETTER}(?: one| {_OPTION})? (?:is |looks |seems )?(?:better|right|correct|safer|лучше|правильн|верн)",
        rf"^\W*{_LEAD_IN}(?:{_OPTION} )?{_LETTER}",
        rf"\b(?:so|поэтому|значит|так что) {_LETTER}\W*$",
    )
]
_AFTER_A_LETTER = re.compile(
    r"\s*(?:$|[^\w\s]|(?:because|cause|cuz|bc|since|as|it|its|the|one|option|version|of course|for|so|otherwise|"
    r"потому|так|тк|т|там|ведь|чтобы|иначе|конечно|вариант|версия|он|из)\b)"
)
_DISOWNED = re.compile(
    r"\W*(?:one |вариант )?(?:is |looks )?(?:worse|wrong|bad|broken|slower|хуже|плох|неверн|неправильн|"
    r"(?:or|and|или|и) [abабв12]\b)"
)


def quality_of(exercise: Exercise, answer: str, lexicon: Lexicon) -> int | None:
    if len(answer) > _LONGEST_ANSWER:
        return None
    is_token = exercise.kind is ExerciseType.COMPLETE
    if is_token and fold(answer).strip("`") == fold(exercise.expected):  # it may be `pass` or `?`
        return CORRECT
    is_symbol = is_token and not plain(answer) and answer.strip(" ?.") != ""
    text, felt = without_remarks(answer, exercise.answer)
    if not is_symbol and is_blank(text):
        return WRONG
    if is_token:
        quality = _of_token(exercise, fold(text))
    elif exercise.kind is ExerciseType.COMPARE:
        quality = _of_choice(exercise, fold(text), lexicon)
    elif exercise.kind is ExerciseType.BUG:
        quality = _of_bug(exercise, fold(text), lexicon)
    else:
        quality = _of_explanation(exercise, text, lexicon)
    return SHAKY if quality and felt is Grade.HARD else quality


def _of_token(exercise: Exercise, answer: str) -> int | None:
    wanted = _tokens(exercise.expected)
    wanted = [token for token in wanted if token not in "()"] or wanted
    typed = _tokens(answer)
    typed = wanted if len(wanted) == 1 and wanted[0].isalpha() and "".join(typed) == wanted[0] else typed  # `non local`
    lines = [line for block in exercise.code for line in block.split("\n") if "___" in line]
    around = {token for line in lines for token in _tokens(line.replace("___", " "))}
    own = [token for token in typed if token in wanted or token not in around | _FILLERS | set("().,:;!@[]")]
    own = own[:-1] if len(own) > 1 and own[-1] == "?" else own
    if wanted and set(wanted) <= set(own):
        rest = set(own) - set(wanted)
        is_qualified = len(rest) == 1 and f"{min(rest)}.{wanted[0]}" in answer
        is_one_of_several = not rest.isdisjoint(NEGATIONS | {"or", "или", "/"}) or len(rest) in (1, 2)
        return CORRECT if is_qualified or not is_one_of_several else None
    if len(own) != 1 or len(wanted) != 1 or has_cyrillic(own[0]):
        return WRONG if not own and len(typed) == 1 else None
    if any(own == _tokens(other) for point in exercise.points for other in point):
        return None
    token, right = own[0], wanted[0]
    if OSA.distance(token, right) == 1 and len(right) > 4 and token.rstrip("s") != right.rstrip("s"):
        return CORRECT
    return None if token.strip("_") == right.strip("_") or OSA.distance(token, right) <= len(right) // 6 else WRONG


def _of_choice(exercise: Exercise, answer: str, lexicon: Lexicon) -> int | None:
    # A Cyrillic `в` by itself is typed for the `B` that it looks like.
    answer = re.sub(rf"^(\W*(?:{_OPTION} )?)в(?=\s*(?:$|[^\w\s]|потому|так как|тк\b|лучше))", r"\1b", answer)
    if pick := implied_pick(answer, exercise.code):
        return _of_pick(exercise, pick, lexicon)
    for pattern in _CHOICES:
        if not (found := pattern.search(answer)):
            continue
        name, before, after = found[1], answer[: found.start()], answer[found.end(1) :]
        if _DISOWNED.match(after) or re.search(r"\b(?:not|не)\W*$|n'?t\W*$", before):
            return None
        is_right = ("A" if name[0] in "aа1fп" else "B") == exercise.expected.strip().upper()
        is_plain = pattern is not _CHOICES[2] or _AFTER_A_LETTER.match(after) is not None
        # `a list is slower`, `B leaks the file`: an article, or a remark on the other version.
        if not is_plain and (name in "aа" or not is_right) and not (is_right and re.match(r" \w+s\b", after)):
            return None
        if not is_right:
            return WRONG
        reason = ParsedAnswer(f"{before}, {after}", lexicon)
        if any(reason.stance(point) is not Stance.ABSENT for point in exercise.points):
            return SOLID
        return CORRECT if len(reason) > 2 else SHAKY
    return None


def _of_pick(exercise: Exercise, pick: Pick, lexicon: Lexicon) -> int | None:
    if pick.letter != exercise.expected.strip().upper():
        return None if pick.is_only_a_remark or pick.reason.strip() else WRONG
    reason = ParsedAnswer(pick.reason, lexicon)
    if any(reason.stance(point) is Stance.MADE for point in exercise.points):
        return CORRECT if reason.adds_nothing_to(_claims_of(exercise), exercise.code) else None
    return None if pick.is_only_a_remark or len(reason) else SHAKY


def _claims_of(exercise: Exercise) -> list[str]:
    return [exercise.answer, exercise.explanation, *(wording for point in exercise.points for wording in point)]


def _of_bug(exercise: Exercise, answer: str, lexicon: Lexicon) -> int | None:
    parsed = ParsedAnswer(answer, lexicon)
    # Whether `await` is said to be missing or not there, the fault is named.
    explains = any(parsed.stance(point) is not Stance.ABSENT for point in exercise.points)
    if _NO_BUG.search(answer):
        return None if explains or len(parsed) > 4 else WRONG
    if _CLEARED.search(answer) or _undoes_fix(exercise, answer) or reverses_a_contrast(exercise, answer, lexicon):
        return None
    lines = [fold(line) for block in exercise.code for line in block.split("\n")]
    faulty = fold(exercise.expected)
    if _quotes_other_code(exercise, answer) or _misses_a_line_that_is_there(answer, lines, faulty):
        return None
    named = _line_named(answer, lines)
    is_placed = bool(faulty) and (named == faulty or _squeezed(faulty) in _squeezed(answer))
    if _gives_fix(exercise, answer):
        return SOLID if explains and len(parsed) > len(_tokens(faulty)) else CORRECT
    if _names_lost_sign(exercise, answer):
        return CORRECT if named in (None, faulty) else None
    if explains:
        # What is at fault may be said to be there or not, so these words are known either way.
        known = [*exercise.code, *_claims_of(exercise), exercise.concept.name, _BUG_WORDS]
        is_sound = (
            named in (None, faulty)
            and not _misses_the_mark(exercise, answer, parsed)
            and not _blames_a_bystander(exercise, answer)
            and not _asks_for_something_else(exercise, answer)
            and ParsedAnswer(_LINE.sub("", answer), lexicon).adds_nothing_to((), known)
        )
        if not is_sound:
            return None
        return SOLID if is_placed or len(parsed) > 4 else CORRECT
    if is_placed:  # with more words, it may be the right line for the wrong reason
        return SHAKY if parsed.strangers(f"{faulty} line строка bug error ошибка") <= 2 else None
    # Lines are not numbered on screen, so a neighbour may be a miscount.
    near = [lines[max(0, at - 1) : at + 2] for at, line in enumerate(lines) if line == faulty]
    return WRONG if named and near and named not in near[0] and len(parsed) <= 3 else None


def _quotes_other_code(exercise: Exercise, answer: str) -> bool:
    """`acc={}` or `d.get(w, 1)` is neither in the code nor in its fix, so only running it would tell."""
    known = _squeezed("".join([*exercise.code, *_claims_of(exercise)]))
    return any(_squeezed(quote) not in known for quote in _CALL_OR_ASSIGNMENT.findall(answer))


def _misses_a_line_that_is_there(answer: str, lines: list[str], faulty: str) -> bool:
    others = [line for line in lines if line != faulty and len(_tokens(line)) > 1]
    return _LACKING.search(answer) is not None and any(f" {line} " in f" {answer} " for line in others)


def _misses_the_mark(exercise: Exercise, answer: str, parsed: ParsedAnswer) -> bool:
    """The right key word, but about another line, or denied though the fix adds nothing of that name."""
    gained, _ = _fix_of(exercise)
    typed = set(_tokens(_LINE.sub("", answer)))
    shown = {token for block in exercise.code for token in _tokens(block) if token[0].isalnum()}
    to_the_point = {*_tokens(exercise.expected), *_tokens(exercise.answer), *_FILLERS} - {"s"}
    to_the_point.update(token for point in exercise.points for wording in point for token in _tokens(wording))
    if (typed & shown) - to_the_point - set(_tokens(exercise.expected)):
        return True
    is_denied = any(parsed.stance(point) is Stance.DENIED for point in exercise.points)
    return is_denied and typed.isdisjoint(gained) and not _LACKING.search(answer)


def _asks_for_something_else(exercise: Exercise, answer: str) -> bool:
    """`default should be a dict` advises what the fix doesn't have, and `b is a copy` takes the fix as made."""
    gained, _ = _fix_of(exercise)
    typed = _tokens(answer)
    if _ADVICE.search(answer):
        return gained.keys().isdisjoint(typed)
    is_said_to_lack = _LACKING.search(answer) or _INSTEAD.search(answer) or not _DENIALS.isdisjoint(typed)
    return len(typed) > 1 and any(token in gained for token in typed if token.isalpha()) and not is_said_to_lack


def _blames_a_bystander(exercise: Exercise, answer: str) -> bool:
    """`x is None`, of `xs = xs.append(x)`: the name is on the faulty line, but nothing is wrong with it."""
    subject = re.match(r"(\w+) (?:[a-z]+s|это|равен|равно|станет|\w+[еи]т) ", answer)
    if subject is None:
        return False
    faulty, harm = fold(exercise.expected), exercise.answer.partition(": ")[0]
    is_assigned = re.match(rf"{subject[1]} ?=(?!=)", faulty)
    lacks_something = _LACKING.search(answer) or not _DENIALS.isdisjoint(_tokens(answer))
    return subject[1] in _tokens(faulty) and not (is_assigned or lacks_something or subject[1] in _tokens(harm))


def _fix_of(exercise: Exercise) -> tuple[Counter[str], Counter[str]]:
    """The tokens that the right line gains, and those it loses."""
    right, faulty = Counter(_tokens(exercise.answer.partition(": ")[2])), Counter(_tokens(exercise.expected))
    return right - faulty, faulty - right


def _names_lost_sign(exercise: Exercise, answer: str) -> bool:
    """`missing *`."""
    gained, lost = _fix_of(exercise)
    rest = _tokens(_LACKING.sub("", _LINE.sub("", answer)).strip(" .!"))
    signs = {token for token in rest if not token.isidentifier()}
    words = set(rest) - signs - _FILLERS - {"in", "on", "before", "в", "перед"}
    is_lacking = bool(_LACKING.search(answer) and gained and not lost)
    return is_lacking and signs - ({","} - set(gained)) == set(gained) and words <= set(_tokens(exercise.expected))


def _undoes_fix(exercise: Exercise, answer: str) -> bool:
    """`await is not needed`, `yield should be return`: the right words, for the opposite change."""
    _, lost = _fix_of(exercise)
    calls_it_unwanted = bool(_UNWANTED.search(answer)) and not lost
    return calls_it_unwanted or any(token in lost for token in _ADVISED.findall(answer))


def _gives_fix(exercise: Exercise, answer: str) -> bool:
    """Whether it quotes code that the right answer has, and the faulty code lacks."""
    fix, shown = _squeezed(exercise.answer.partition(": ")[2]), _squeezed("".join(exercise.code))
    quotes = map(_squeezed, [answer, *re.findall(r"[!-~]+", answer)])
    if len(fix) > 2 and fix not in shown and _squeezed(answer).endswith(fix):
        return True
    return any(
        len(quote) > 2 and not quote.isalpha() and quote in fix and quote not in shown
        for quote in (quote.strip(",.") for quote in quotes)
    )


def _line_named(answer: str, lines: list[str]) -> str | None:
    found = _LINE.search(answer) or re.fullmatch(r"(\d+)()()", answer)
    if not found:
        return None
    number = _ORDINALS[found[3]] if found[3] else int((found[1] or found[2])[:4])
    if not lines or number > len(lines):
        return ""
    return lines[number - 1] if number > 0 else lines[number]


def _of_explanation(exercise: Exercise, answer: str, lexicon: Lexicon) -> int | None:
    made = points_made(exercise, answer, lexicon)
    if not made or 2 * made < len(exercise.points):
        return None
    if made < len(exercise.points):
        return SHAKY
    return SOLID if len(ParsedAnswer(answer, lexicon)) >= 4 * made else CORRECT


def _tokens(code: str) -> list[str]:
    return _CODE_TOKEN.findall(fold(code))


def _squeezed(code: str) -> str:
    return re.sub(r"[\s`'\"“”]", "", fold(code))


def judge_exercise(exercise: Exercise, answer: str, lexicon: Lexicon) -> Judgement:
    by_quality = {
        SOLID: Judgement(Finding.COMPLETE, Grade.EASY),
        CORRECT: Judgement(Finding.COMPLETE),
        SHAKY: Judgement(Finding.INCOMPLETE),
        WRONG: Judgement(Finding.DIFFERENT),
        None: Judgement(Finding.UNCLEAR),
    }
    return by_quality[quality_of(exercise, answer, lexicon)]
