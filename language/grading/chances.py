"""Boosted decision trees over an answer's signs. `python -m tools.fit_chances` writes them."""

import json
import math
from functools import cache
from pathlib import Path
from typing import Any

from language.grading.signs import Signs

TREES = Path(__file__).with_name("trees.jsonl")

# A leaf's log-odds, or a fork: [sign, limit, the tree for up to that limit, the tree for above it].
Tree = Any


def chance_of_being_right(signs: Signs) -> float:
    log_odds = 0.0
    for tree in _trees():
        while isinstance(tree, list):
            sign, limit, lower, higher = tree
            tree = lower if signs[sign] <= limit else higher
        log_odds += tree
    return 1 / (1 + math.exp(-log_odds))


@cache
def _trees() -> list[Tree]:
    return [json.loads(line) for line in TREES.read_text(encoding="utf-8").splitlines()]
