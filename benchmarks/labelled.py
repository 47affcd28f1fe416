"""The command line and the data files that the quality benchmarks share."""

import argparse
import csv
from pathlib import Path

DATA = Path(__file__).with_name("data")
LABELS = {"+": "right", "~": "partial", "-": "wrong"}


def arguments(description, default_files, *switches):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(DATA.glob(default_files)))
    parser.add_argument("--misses", action="store_true", help="list the cases that went wrong")
    for switch in switches:
        parser.add_argument(switch, action="store_true")
    return parser.parse_args()


def rows_of(path):
    """Of a tab-separated table, or of a `.txt` file where each `question | back` has its marked answers below it."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        if path.suffix != ".txt":
            return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        cards = [block.splitlines() for block in file.read().strip().split("\n\n")]
    return [
        dict(zip(("question", "reference"), card.split(" | "), strict=True), answer=line[2:], label=LABELS[line[0]])
        for card, *lines in cards
        for line in lines
    ]


def labelled_files(description, default_files):
    chosen = arguments(description, default_files)
    for path in chosen.files:
        rows = rows_of(path)
        print(f"{path.name}: {len(rows)} answers")
        yield rows, chosen.misses
