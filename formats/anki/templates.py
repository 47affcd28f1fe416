"""Anki's card templates and cloze deletions."""

import re
from collections.abc import Mapping
from typing import Literal

Side = Literal["question", "answer"]
_SECTION = re.compile(r"\{\{([#^])\s*([^{}]+?)\s*\}\}(.*?)\{\{/\s*\2\s*\}\}", re.DOTALL)
_FIELD = re.compile(r"\{\{([^{}]+)\}\}")
_CLOZE_TOKEN = re.compile(r"(\{\{c[\d,]+::|\}\})")


def render(template: str, fields: Mapping[str, str], cloze: int, side: Side) -> str:
    """On the answer side a cloze field gives only what was hidden, which is what a learner would type."""

    def section(match: re.Match[str]) -> str:
        is_set = bool(fields.get(match[2], "").strip()) or match[2] == f"c{cloze}"
        return _SECTION.sub(section, match[3]) if is_set == (match[1] == "#") else ""

    def field(match: re.Match[str]) -> str:
        *filters, name = (part.strip() for part in match[1].split(":"))
        value = fields.get(name, "")
        if any(name.startswith("tts") for name in filters) or (side == "question" and {"type", "hint"} & set(filters)):
            return ""
        return render_cloze(value, cloze, side) if "cloze" in filters else value

    return _FIELD.sub(field, _SECTION.sub(section, template))


def cloze_numbers(text: str) -> list[int]:
    return sorted(
        {int(number) for found in re.findall(r"\{\{c([\d,]+)::", text) for number in re.findall(r"\d+", found)}
    )


def render_cloze(text: str, number: int, side: Side) -> str:
    hidden: list[str] = []
    levels: list[tuple[bool, list[str]]] = [(False, [])]  # deletions can nest
    for token in _CLOZE_TOKEN.split(text):
        if token.startswith("{{c") and _CLOZE_TOKEN.fullmatch(token):
            levels.append((str(number) in token[3:-2].split(","), []))
        elif token == "}}" and len(levels) > 1:
            is_asked, pieces = levels.pop()
            content, _, hint = "".join(pieces).partition("::")
            hidden += [content] * is_asked
            levels[-1][1].append(f"[{hint or '...'}]" if is_asked else content)
        else:
            levels[-1][1].append(token)
    return ", ".join(hidden) if side == "answer" else "".join(piece for _, pieces in levels for piece in pieces)
