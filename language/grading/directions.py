"""Small words of direction, place and time that turn a statement round: `to the heart` and `from the heart`."""

from dataclasses import dataclass

from language.terms import EMPTY_WORDS, JOINERS, Lexicon, Statement, Term
from study.judgement import Finding
from study.text import word_set

_OPPOSITES = [
    (word_set(one), word_set(other))
    for one, other in (
        ("to toward towards into onto к ко в во", "from away out off от из изо"),
        ("in into inside within inward inwards в во внутри внутрь", "out outside outward outwards из изо вне наружу"),
        ("on onto на", "off under below beneath underneath под"),
        ("up upward upwards вверх наверх", "down downward downwards вниз"),
        ("over above над выше", "under below beneath underneath под ниже"),
        ("front ahead forward forwards перед вперед", "behind back backward backwards за позади назад"),
        ("before until till prior до перед раньше", "after since после позже"),
        ("for along with за по", "against против"),
    )
]
# These are opposed in only one of their senses: `с` is also `with`, and `from` also `since`.
_MAY_BE_OPPOSITES = [
    (word_set("на в во к до"), word_set("с со")),
    (word_set("на до"), word_set("от из")),
    (word_set("until till before"), word_set("from")),
    (word_set("через сквозь мимо между"), word_set("в во из к на от")),
    (word_set("through across past between"), word_set("into to from out")),
]
# Unlike `at` or `of`, these change what is said when they are merely added.
_TELLING = word_set(
    "before after until since outside above below under beneath behind away near around beside "
    "до после вне над под позади выше ниже возле вокруг"
)
DIRECTIONS = _TELLING.union(*(side for pair in _OPPOSITES + _MAY_BE_OPPOSITES for side in pair))


@dataclass(frozen=True, slots=True)
class _Direction:
    words: frozenset[str]  # `away from` has two
    landmark: tuple[Term, ...]  # none after a particle, as in `breathe in`


def direction_fault(reference: Statement, answer: Statement, lexicon: Lexicon) -> Finding | None:
    """For an answer that has the reference's words."""

    def shared(first: _Direction, second: _Direction) -> int:
        return sum(any(lexicon.same(a, b) or lexicon.synonyms(a, b) for b in second.landmark) for a in first.landmark)

    wanted, given = _directions_in(reference, lexicon), _directions_in(answer, lexicon)
    # With a `not`, or with more said, the opposite word may be part of a right answer.
    is_plain = (
        reference.negations == answer.negations and len(given) == 1 and len(answer.terms) <= len(reference.terms) + 1
    )
    fault = None
    for typed in given:
        most = max((shared(typed, each) for each in wanted), default=0)
        rivals = [each for each in wanted if shared(typed, each) == most]
        if any(_agree(typed, each) for each in rivals):
            continue
        if not most:
            rivals = [each for each in rivals if not (each.landmark and typed.landmark)]
        is_opposed = any(_are_opposed(typed, each, _OPPOSITES) for each in rivals)
        if is_opposed and is_plain and len(wanted) == 1:
            return Finding.NEGATED
        is_telling = any(not each.words.isdisjoint(_TELLING) for each in (typed, *rivals))
        is_changed = is_telling and _has_its_landmark(reference, typed, lexicon)
        if is_opposed or is_changed or any(_are_opposed(typed, each, _MAY_BE_OPPOSITES) for each in rivals):
            fault = Finding.UNCLEAR
    return fault


def _directions_in(statement: Statement, lexicon: Lexicon) -> list[_Direction]:
    found: list[tuple[set[str], list[Term]]] = []
    is_open = False
    for token in statement.tokens:
        if token in DIRECTIONS:
            if not is_open or found[-1][1]:
                found.append((set(), []))
            found[-1][0].add(token)
            is_open = True
        elif token in JOINERS:
            is_open = False
        elif is_open and token not in EMPTY_WORDS:
            found[-1][1].append(lexicon.term(token))
    return [_Direction(frozenset(words), tuple(landmark)) for words, landmark in found]


def _has_its_landmark(reference: Statement, direction: _Direction, lexicon: Lexicon) -> bool:
    if "around" in direction.words and any(term.is_number for term in direction.landmark):
        return False
    return any(lexicon.same(term, other) for term in direction.landmark[:1] for other in reference.terms)


def _agree(first: _Direction, second: _Direction) -> bool:
    share_a_side = any(first.words & side and second.words & side for pair in _OPPOSITES for side in pair)
    is_alike = bool(first.words & second.words) or share_a_side
    return is_alike and not _are_opposed(first, second, _OPPOSITES)


def _are_opposed(first: _Direction, second: _Direction, opposites: list[tuple[frozenset[str], frozenset[str]]]) -> bool:
    """By the words that they don't share: `up to` is against `down to`, but `out to` is not against `to`."""
    own, others = first.words - second.words, second.words - first.words
    return any((own & one and others & other) or (own & other and others & one) for one, other in opposites)
