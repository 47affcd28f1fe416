"""Text as people type or paste it, made into Markdown in which each paragraph is one line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from language.russian import readings_of
from study.text import word_set

TERM_SEPARATOR = re.compile(r"\s(?:[—–−-]|--)\s|(?<=[^\W\d])[—–]\s|\s=\s|(?<=\D):\s|(?<=\d{3}):\s")
QUESTION_LABEL = re.compile(r"(?i)(?:q|question|вопрос|в) ?\d{0,3}:\s*|(?:Q|Вопрос) ?\d{0,3}[.)]\s+")
ANSWER_LABEL = re.compile(r"(?i)(?:a|ans|answer|ответ|о) ?\d{0,3}:\s*|Ответ\.\s+")
HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=])([^=]+)(?<=\S)==(?![\w=])")
LONGEST_HEADING = 200  # characters

_FRONT_MATTER = re.compile(r"\A\s*---\n(?=[\w#-].*:|#)(?:.*\n){1,60}?---(?:\n|\Z)")
_HIDDEN = re.compile(r"(?ms)<!--.*?(?:-->|\Z)|^ *(```|~~~).*?(?:\1|\Z)|^ *\$\$.*?(?:\$\$|\Z)|%%[^%]{1,2000}%%")
_STRUCK = re.compile(r"~~(?=\S)[^~\n]+(?<=\S)~~|<(?:del|s|strike)>[^<\n]*</(?:del|s|strike)>")
_STRUCK_ANSWER = re.compile(rf"(?im)^(?:a|answer|ответ|о): *(?:{_STRUCK.pattern})[ .]*$")
_QUOTE = re.compile(r"^ {0,3}(?:> ?)+")
_NO_CONTENT = re.compile(
    r"(?:#[^\s#]*[a-zа-я][^\s#]* *)+|\[![\w-]+\].*|\[\^[^\]]+\]:.*|\[TOC\]|(?:[-*+]|\d+\.) +\[.*\]\(#.*\)"
)
_ODD_BULLET = re.compile(r"^(\s*)(?:[•·▪●○◦■➢►✓\uf000-\uf8ff]\s*|[–—]\s+|(?=[a-hA-Hа-зА-З]\) ))")
_ITEM = re.compile(r"\s*(?:[-*+]|\d{1,3}[.)])\s+")
_RULE = re.compile(r"([-=_*])\1{2,}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
_OWN_LINE = re.compile(r"#{1,6}\s|!\[|\[[^\]]+\]:|\||<\w|\?\??$")
_NAMED_HEADING = re.compile(
    r"\*\*([^*]+?):?\*\*|(?i:topic|тема):\s*(.+)|"
    r"(?i:chapter|unit|lecture|part|глава|лекция|раздел|тема) №?\d+[.:) –—-]+(\w[^.]*)\.?"
)
_STATES_SOMETHING = re.compile(r"\b(?:is|are|was|were|has|have|это)\b|\d(?<!^\d).*\w \w|::|==|[{}|<>\[\]=]")
_UNFINISHED = word_set(
    "a an the of in to for with by and or that which as than between "
    "и или в во на с со к по из от для о что как чем между"
)
_REFERENCE = re.compile(r"(?i)(?:see|cf|см|стр|p|pp)\b")
_GOES_ON = re.compile(r"(?:It|They|This|These|Also|And|But|Then|Он[аои]?|Это|Также|Кроме|Ещё|Еще|Затем|Потом|Но|И|А)\b")
_LONGEST_TERM = 3  # words of a bullet that may have its meaning on the next line
_LONGEST_ANSWER = 12  # lines
_FULL_LINE = 50  # characters: a shorter line was ended by its writer, not by a margin


def as_markdown(notes: str) -> str:
    text = _HIDDEN.sub("", without_front_matter(notes.replace("\r\n", "\n")))
    text = _STRUCK.sub("", _STRUCK_ANSWER.sub("", text))
    lines = [_ODD_BULLET.sub(r"\1- ", _QUOTE.sub("", line)).rstrip().expandtabs(4) for line in text.split("\n")]
    blocks = [block for run in _runs(lines) for block in _blocks(run)]
    if sum(block.startswith("#") for block in blocks) <= 1:  # a lone title leaves its sections unmarked
        blocks = list(_with_headings(blocks))
    return "\n\n".join(blocks)


def without_front_matter(notes: str) -> str:
    return _FRONT_MATTER.sub("", notes)


def heading_in(line: str) -> str:
    """Empty if the line doesn't read as one."""
    line = line.strip()
    if len(line) > LONGEST_HEADING:
        return ""
    if marked := re.fullmatch(r"#{1,6}\s+(.+)", line):
        return marked[1].strip("#*: ")
    if named := _NAMED_HEADING.fullmatch(line):
        return next(filter(None, named.groups()))
    text = re.sub(r"^\d+(?:\.\d+)+\.?\s+", "", line).rstrip(":")
    is_bare = text[:1].isupper() and text[-1] not in ".!?,;" and not TERM_SEPARATOR.search(text)
    is_short = len(text) <= 60 and len(text.split()) <= (4 if text[1:].islower() else 6)
    return text if is_bare and is_short and not _states_something(text) else ""


def _states_something(text: str) -> bool:
    russian = re.findall(r"[а-яё]+", text.lower())
    return bool(_STATES_SOMETHING.search(text)) or any("VERB" in readings_of(word)[0] for word in russian)


def _runs(lines: list[str]) -> Iterator[list[str]]:
    """The lines between blank ones."""
    run: list[str] = []
    for line in lines:
        if line and not _NO_CONTENT.fullmatch(line.strip()):
            run.append(line)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _blocks(run: list[str]) -> Iterator[str]:
    bare = [line.strip() for line in run]
    marks = [at for at, line in enumerate(bare) if line in ("?", "??")]
    if len(marks) == 1 and marks[0]:
        others = [at for at, line in enumerate(bare) if abs(at - marks[0]) > 1 and _stands_apart(line)]
        start = max((at + 1 for at in others if at < marks[0]), default=0)
        end = min((at for at in others if at > marks[0]), default=len(run))
        yield from _blocks(run[:start])
        yield from _marked_card(run[start:end], marks[0] - start)
        yield from _blocks(run[end:])
        return
    has_full_stops = any(line.endswith(".") for line in bare) and not any(map(_are_open_entries, bare, bare[1:]))
    blocks: list[list[str]] = []
    is_in_table = is_in_list = False
    for at, line in enumerate(run):
        previous = bare[at - 1] if at else ""
        is_in_table = "|" in line and bool(is_in_table or (at and _TABLE_RULE.fullmatch(bare[at])))
        if is_in_table:
            blocks[-1].append(f"\n{bare[at]}")
        elif _RULE.fullmatch(bare[at]):
            is_underlined = 0 < len(previous) < 80 and previous[-1] not in ".-=" and not _is_marked_up(previous)
            if is_underlined and len(blocks[-1]) == 1:
                blocks[-1] = [f"{'#' if '=' in line else '##'} {previous}"]
            blocks.append([""])
        elif bare[at] in ("?", "??") and blocks:
            blocks[-1].append(f" :{':' * len(bare[at])}")
        elif previous in ("?", "??") or (at and _continues(previous, line, has_full_stops, blocks[-1][0])):
            blocks[-1].append(bare[at] if re.search(r"\w-$", previous[-2:]) else f" {bare[at]}")
        elif (
            at
            and ANSWER_LABEL.match(blocks[-1][0])
            and _goes_on_with_an_answer(bare[at : at + _LONGEST_ANSWER], blocks[-1])
        ):
            blocks[-1].append(f"<br>{bare[at]}")
        else:
            # Slides and chats have lists with no bullets.
            is_in_list = bare[at][0].islower() and (is_in_list or (previous.endswith(":") and line.endswith(";")))
            blocks.append([f"- {bare[at]}" if is_in_list else line])
    yield from filter(None, map("".join, blocks))


def _stands_apart(line: str) -> bool:
    """A heading, or a line of another marked card."""
    return bool(re.search(r"^#{1,6} |::|==\S.*==", line) or QUESTION_LABEL.match(line) or ANSWER_LABEL.match(line))


def _goes_on_with_an_answer(rest: list[str], answer: list[str]) -> bool:
    """The first of the lines that are left is one more of what stands after `A:`. Bullets stay a list under it."""
    line, is_begun = rest[0], bool(ANSWER_LABEL.sub("", answer[0], count=1))
    if not is_begun or _stands_apart(line) or _OWN_LINE.match(line) or line.startswith(("- ", "* ", "+ ")):
        return False
    if line.endswith("?"):
        return False
    if TERM_SEPARATOR.search(line[:40]):  # an entry of its own, unless the answer is a row of such
        return TERM_SEPARATOR.search(ANSWER_LABEL.sub("", answer[0], count=1)[:40]) is not None
    is_before_a_question = any(map(QUESTION_LABEL.match, rest[1:])) and not answer[-1].endswith(".")
    is_like_an_item = line[0].islower() or _ITEM.match(line) or len(line.split()) <= _LONGEST_TERM
    return bool(is_before_a_question or _GOES_ON.match(line) or (is_like_an_item and not answer[-1].endswith(".")))


def _marked_card(run: list[str], mark: int) -> Iterator[str]:
    """A `?` between two sides becomes `::`, and `??` becomes `:::`."""
    question, answer = run[:mark], run[mark + 1 :]
    yield from (line for line in question if line.startswith("#"))
    front = "<br>".join(line.strip() for line in question if not line.startswith("#"))
    separator = ":::" if run[mark].strip() == "??" else "::"
    if answer and _ITEM.match(answer[0]):
        yield from (f"{front} {separator}", *answer)
    else:
        yield f"{front} {separator} {'<br>'.join(line.strip() for line in answer)}"


def _is_marked_up(line: str) -> bool:
    return bool(_OWN_LINE.match(line) or _ITEM.match(line) or _RULE.fullmatch(line))


def _is_more_than_a_term(bullet: str) -> bool:
    text = _ITEM.sub("", bullet, count=1)
    return len(text.split()) > _LONGEST_TERM or TERM_SEPARATOR.search(text) is not None


def _are_open_entries(line: str, following: str) -> bool:
    """Two of a glossary, with no full stop between them: its writer ends a line without one."""
    are_entries = all(TERM_SEPARATOR.search(each[:40]) and each[:1].isupper() for each in (line, following))
    return are_entries and line[-1].isalnum()


def _continues(previous: str, as_written: str, has_full_stops: bool, first_line: str) -> bool:
    """A margin has broken the line. `first_line` began the paragraph."""
    line = as_written.strip()
    if _is_marked_up(line) or _OWN_LINE.match(previous) or _RULE.fullmatch(previous) or "::" in line:
        return False
    if previous.rstrip('*_)"»')[-1:] in ".!?:;" or QUESTION_LABEL.match(line) or ANSWER_LABEL.match(line):
        return False
    if previous.rpartition(" ")[2] in _UNFINISHED or (previous.endswith(",") and not _ITEM.match(previous)):
        return True
    if TERM_SEPARATOR.search(line[:40]) or "::" in previous or _REFERENCE.match(line):
        return False
    participle = re.search(r", ([а-яё]+)$", previous)  # `…, созданная`
    if participle and "PRTF" in readings_of(participle[1])[0]:
        return True
    hangs_under_a_bullet = _ITEM.match(first_line) and as_written.startswith(" ")
    if (
        hangs_under_a_bullet
        and line[0].islower()
        and (previous != first_line.strip() or _is_more_than_a_term(previous))
    ):
        return True
    if len(previous) <= _FULL_LINE:  # a narrow column, if its writer begins sentences with capitals and ends them
        is_a_long_entry = (
            TERM_SEPARATOR.search(previous)
            and not ANSWER_LABEL.match(first_line)
            and len(previous.split()) > _LONGEST_TERM + 2
        )
        return (
            line[0].islower()
            and bool(has_full_stops or is_a_long_entry)
            and _ITEM.sub("", first_line, count=1).strip("* ")[:1].isupper()
        )
    return line[0].islower() or line[0] == "(" or (has_full_stops and not heading_in(line))


def _with_headings(blocks: list[str]) -> Iterator[str]:
    """A heading has something under it. A line that ends in a colon belongs to the list below it."""
    headings = [heading_in(block) if not block.startswith(("#", " ")) else "" for block in blocks]
    for at, (block, following) in enumerate(pairwise([*blocks, ""])):
        previous = blocks[at - 1] if at else ""
        introduces_list = block.rstrip("*").endswith(":") and _ITEM.match(following)
        is_an_answer = previous.endswith(("?", ":")) and not _NAMED_HEADING.fullmatch(block[:LONGEST_HEADING])
        is_in_a_column = at > 1 and any(headings[at - 1 : at] + headings[at + 1 : at + 2])
        if headings[at] and following and not (introduces_list or is_an_answer or is_in_a_column):
            yield f"###### {headings[at]}"
        else:
            yield block
