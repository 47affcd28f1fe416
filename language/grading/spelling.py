"""Whether a word is a slip or a short form of another, or a term of its own that only looks like it."""

import re

from rapidfuzz.distance import OSA, LCSseq, Prefix

from language.russian import grammemes, is_known
from language.terms import Lexicon, Term, stems_of
from study.text import has_cyrillic

# A letter or two that make another term, however like a slip they look.
_TELLING_PARTS = [
    re.compile(pattern)
    for pattern in (
        r"^(?:hyper|hypo|гипер|гипо)",
        r"^(?:hydro|hygro|гидро|гигро)",
        r"^(?:endo|exo|ecto|эндо|экзо|экто)",
        r"^(?:inter|intra|интер|интра|intro|extra|интро|экстра)",
        r"^(?:micro|macro|микро|макро)",
        r"^(?:homo|hetero|гомо|гетеро)",
        r"^(?:pro|retro|про|ретро)",
        r"^(?:ab|ad|аб|ад)(?=[sdсд])",
        r"^(?:af|ef|аф|эф)(?=[fф])",
        r"^(?:mit|mei|мит|мей)(?=o[st]|о[зт])",
        r"^(?:meth|eth|мет|эт)(?=[aeyаеи])",
        r"(?:phag|phas|plas|pleg|фаг|фаз|плаз|плег)(?=i[ac]$|и[яию]$)",
        r"(?<=[a-zа-я]{3})(?:ectom|ostom|otom|эктом|остом|отом)(?=y$|и[яию]$)",
        r"(?<=[a-z]{3})(?:it|os)(?=is$)",
        r"(?:mono|di|tri|моно|ди|три)(?=[a-zа-я]{5})",
    )
]
_CHEMICAL_ENDINGS = [
    re.compile(r"(?<=[a-z]{3})(?:ate|ite|ide|ose|ase|ane|ene|yne|ine|ol)(?=s?$)"),
    re.compile(r"(?<=[а-я]{3})(?:ат|ит|ид|оз|аз|ан|ен|ин|ол)(?=[аы]?$)"),
]
AS_LATIN = str.maketrans("авсденкмортху", "abcdehkmoptxy")
_SOUNDS = str.maketrans("ckqzweiouyаеиоуыэюяйбвгджзклмнпрстфцчшщ", "ssssvaaaaaaaaaaaaaaabvgdssslmnprstfssss", "hхьъ")
_SHORTEST_WITH_A_SLIP = 4  # letters
_SHORTEST_BY_EAR = 6
_SHORTEST_WITH_TWO_SLIPS = 9


def is_misspelt(typed: str, wanted: str, lexicon: Lexicon) -> bool:
    """In any form: `белкп` for `белков` too."""
    if len(wanted) < _SHORTEST_WITH_A_SLIP or not wanted.isalpha():
        return False
    if len(set(wanted)) <= 2:  # a scheme, such as `ABBA`
        return False
    if len(typed) == len(wanted) < _SHORTEST_BY_EAR and not lexicon.is_a_word(wanted):
        return sorted(typed) == sorted(wanted) and _is_a_slip(typed, wanted)  # `Manet` is not `Monet`
    if has_cyrillic(typed) != has_cyrillic(wanted):  # a name in the other alphabet
        is_close = _sounds_like(typed, wanted)
    elif sound_of(typed[0]) == sound_of(wanted[0]) or sound_of(typed) == sound_of(wanted):
        start = wanted[: max(len(typed), _SHORTEST_WITH_TWO_SLIPS)]  # of a longer form
        is_close = _sounds_like(typed, start) or any(
            _is_a_slip(*pair) or _sounds_like(*pair) for pair in ((typed, wanted), stems_of([typed, wanted]))
        )
    else:
        is_close = len(wanted) > _SHORTEST_BY_EAR and OSA.distance(typed, wanted) == 1
    if not is_close or _is_another_word(typed, wanted, lexicon):
        return False
    is_no_substance = lexicon.kind(wanted) in ("v", "adj") or lexicon.is_everyday(wanted)  # `отделина`, `тормаз`
    return not _differ_in(_TELLING_PARTS if is_no_substance else _TELLING_PARTS + _CHEMICAL_ENDINGS, typed, wanted)


def is_cut_short(typed: Term, wanted: Term, lexicon: Lexicon) -> bool:
    """`nov` for `november`, `govt` for `government`, and `м` after a number for `метра`."""
    short, full = typed.text, wanted.text
    if typed.is_number:  # `'89`
        return len(short) == 2 and len(full) == 4 and "17" <= full[:2] <= "20" and full.endswith(short)
    if not short.isalpha() or short[0] != full[0] or len(short) > len(full) - 2:
        return False
    is_in_a_list = typed.item > 0 or wanted.item > 0
    if len(short) < 3:
        return full.startswith(short) and (wanted.after_number or is_in_a_list)
    is_contraction = len(short) < 5 and short[-1] == full[-1] and LCSseq.similarity(short, full) == len(short)
    is_a_start = full.startswith(short) and (len(short) > 3 or len(full) < 10 or is_in_a_list)
    return (is_a_start or is_contraction) and not lexicon.is_a_word(short)


def are_one_family(typed: str, wanted: str) -> bool:
    """`жидкость` and `жидкое`, or `meta` and `metaphase`. Too loose for a word that stands alone."""
    stems = stems_of([typed, wanted])
    shares_a_stem = Prefix.similarity(*stems) >= max(4, min(map(len, stems)) - 1, max(map(len, stems)) / 2)
    is_a_start = len(typed) > 2 and wanted.startswith(typed)
    return (shares_a_stem or is_a_start) and typed.isalpha() and not are_told_apart(typed, wanted)


def resembles(typed: Term, wanted: Term, lexicon: Lexicon) -> bool:
    """Too far to pass for it, and too near to be called something else. What is no word may be further off."""
    one, other = typed.text, wanted.text
    if are_told_apart(one, other) or lexicon.opposed(typed, wanted):
        return False
    looks_alike = OSA.normalized_similarity(one, other) >= 0.7 or Prefix.similarity(one, other) > 4
    looks_alike |= Prefix.similarity(one, other) >= max(3, min(len(one), len(other)) - 1)  # `Rome` and `Romans`
    looks_alike |= len(one) > _SHORTEST_WITH_A_SLIP and sound_of(one) == sound_of(other)
    is_garbled = one[0] == other[0] and LCSseq.normalized_similarity(sound_of(one), sound_of(other)) > 0.7
    return looks_alike or lexicon.related(typed, wanted) or (is_garbled and not lexicon.is_a_word(one))


def are_told_apart(first: str, second: str) -> bool:
    return _differ_in(_TELLING_PARTS + _CHEMICAL_ENDINGS, first, second)


def _differ_in(parts: list[re.Pattern[str]], first: str, second: str) -> bool:
    for part in parts:
        one, other = part.search(first), part.search(second)
        if one and other and one[0] != other[0] and part.sub("", first) == part.sub("", second):
            return True
    return False


def _is_a_slip(typed: str, wanted: str) -> bool:
    slips = 1 if len(wanted) < _SHORTEST_WITH_TWO_SLIPS else 2
    return len(wanted) >= _SHORTEST_WITH_A_SLIP and OSA.distance(typed, wanted) <= slips


def _sounds_like(typed: str, wanted: str) -> bool:
    slips = 0 if len(wanted) < _SHORTEST_WITH_TWO_SLIPS else 1
    return len(wanted) >= _SHORTEST_BY_EAR and OSA.distance(sound_of(typed), sound_of(wanted)) <= slips


def sound_of(word: str) -> str:
    """With one sign for all vowels, one for consonants that sound alike, and nothing doubled."""
    return re.sub(r"(.)\1+", r"\1", word.replace("ph", "f").translate(_SOUNDS))


def _is_another_word(typed: str, wanted: str, lexicon: Lexicon) -> bool:
    """So is a term of some subject, a place (`Австрия` for `Австралия`), and a name that is more than a letter away."""
    if lexicon.is_a_word(typed) or lexicon.stand_ins.of(typed).stand_ins:
        return True
    is_far = has_cyrillic(wanted) and OSA.distance(typed, wanted) > 1
    return has_cyrillic(typed) and is_known(typed) and (is_far or "Geox" in grammemes(typed))
