"""Fits the trees that weigh an answer: `python -m tools.fit_chances [FILE...]`. It needs `pip install lightgbm`.

Run it after a change to the signs, the rules or their word lists. It learns from `tools/answers/`, from the tuning
files in `benchmarks/data/`, and from any files named: the `-tuning` ones that `benchmarks.public_answers` makes.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import lightgbm
import numpy

from benchmarks.labelled import DATA, rows_of
from language.dictionary.index import HOME, ensure_index
from language.dictionary.lookup import Dictionary
from language.grading.cards import CardGrader
from language.grading.chances import TREES
from language.grading.loose_overlap import LooseOverlap
from language.grading.signs import signs_of
from language.terms import Lexicon

ANSWERS = Path(__file__).with_name("answers")
MIXED_WEIGHT = 2  # the files named `mixed…` have the kinds of cards in their usual shares
PUBLIC_WEIGHT = 0.4  # these are many answers to few questions
SETTINGS = {
    "objective": "binary",
    "num_iterations": 500,
    "learning_rate": 0.05,
    "num_leaves": 31,
    "min_data_in_leaf": 40,
    "feature_fraction": 0.4,
    "lambda_l2": 10,
    "deterministic": True,
    "verbose": -1,
}


def examples_in(path: Path) -> list[tuple[dict[str, float], bool]]:
    """The signs of each answer that comes to be weighed, and whether it is right."""
    seen = []

    def note_signs(overlap, by_rules, _typed):
        if overlap.key and overlap.answer.terms:
            seen.append(signs_of(LooseOverlap(overlap), by_rules.finding))
        return by_rules

    grader, examples = CardGrader(Lexicon(Dictionary(ensure_index(HOME))), note_signs), []
    cases = {(row["question"], row["reference"], row["answer"]): row["label"] for row in rows_of(path)}
    for case, label in cases.items():
        seen.clear()
        grader.judge(*case)
        examples += [(signs, label == "right") for signs in seen[-1:]]
    return examples


def as_lists(node, names):
    if "leaf_value" in node:
        return round(node["leaf_value"], 3)
    branches = (as_lists(node[side], names) for side in ("left_child", "right_child"))
    return [names[node["split_feature"]], round(node["threshold"], 4), *branches]


def main() -> None:
    own = sorted([*ANSWERS.glob("*.txt"), *DATA.glob("cards-*tuning.tsv")])
    files = {path: MIXED_WEIGHT if path.name.startswith("mixed") else 1 for path in own}
    files |= dict.fromkeys(map(Path, sys.argv[1:]), PUBLIC_WEIGHT)
    with ProcessPoolExecutor() as pool:
        by_file = zip(pool.map(examples_in, files), files.values(), strict=True)
        all_signs, labels, weights = zip(
            *((*each, weight) for examples, weight in by_file for each in examples), strict=True
        )
    table = numpy.array([list(signs.values()) for signs in all_signs], dtype=float)
    fitted = lightgbm.train(SETTINGS, lightgbm.Dataset(table, numpy.array(labels), weight=numpy.array(weights)))
    trees = [as_lists(tree["tree_structure"], list(all_signs[0])) for tree in fitted.dump_model()["tree_info"]]
    TREES.write_text("".join(json.dumps(tree, separators=(",", ":")) + "\n" for tree in trees), encoding="utf-8")
    print(f"{len(trees)} trees, from {len(labels)} answers")


if __name__ == "__main__":
    main()
