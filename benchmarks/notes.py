"""How good the cards from real notes are: `python -m benchmarks.notes FOLDER [--misses]`.

FOLDER holds the files that `data/notes-sets.tsv` lists, each under its set's name. They are other people's, so they are
not in this project. `data/notes-labels.tsv` has a label for each card by its hash, and `--misses` prints the cards that
have none. A key fact is two phrases, and is covered by a card that asks with one and answers with the other.
"""

import argparse
import csv
import re
import zlib
from collections import Counter, defaultdict
from datetime import UTC, date
from pathlib import Path

from formats.recognising import read_file
from language.cards.writer import write_cards
from language.dictionary.index import HOME, ensure_index
from language.toolkit import Toolkit
from study.text import fold

DATA = Path(__file__).with_name("data")
TAKEN = 5000  # characters from the start of each set, so that no set outweighs the others


def rows_of(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def start_of(path):
    content = path.read_bytes()
    text = content.decode() if path.suffix == ".md" else read_file(content, path.name, date.min, UTC).text
    text = re.sub("-{8,}", "---", re.sub(r" {8,}(?=\|)", " ", text))  # a table's padding
    return text[: text.rfind("\n", 0, TAKEN)] if len(text) > TAKEN else text


def hash_of(draft):
    return f"{zlib.crc32(f'{draft.question} {draft.answer}'.encode()):08x}"


def covers(draft, fact):
    question, answer = fold(f"{draft.unit} {draft.question}"), fold(draft.answer)
    first, second = fold(fact).split("|")
    return (first in question and second in answer) or (second in question and first in answer)


def measured(written, facts, labels, show_misses):
    counts = Counter(labels.get(hash_of(draft), "unlabelled") for draft in written.sure)
    missed = [fact for fact in facts if not any(covers(draft, fact) for draft in written.drafts)]
    if show_misses:
        for draft in written.sure:
            if hash_of(draft) not in labels:
                print("   ", hash_of(draft), f"[{draft.unit}] {draft.question} → {draft.answer}")
        print("    not covered:", "; ".join(missed))
    totals = {"added": len(written.sure), "offered": len(written.doubtful), "facts": len(facts), "missed": len(missed)}
    return counts + Counter(totals)


def report(name, counts):
    shares = (f"{label} {counts[label] / max(counts['added'], 1):4.0%}" for label in ("usable", "edit", "junk"))
    print(
        f"{name:24} added {counts['added']:3}",
        *shares,
        f"offered {counts['offered']:3}",
        f"key facts {counts['facts'] - counts['missed']}/{counts['facts']}" if counts["facts"] else "",
        f"unlabelled {counts['unlabelled']}" if counts["unlabelled"] else "",
        sep="  ",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="list unlabelled cards, and facts with no card")
    arguments = parser.parse_args()
    toolkit = Toolkit(ensure_index(HOME), arguments.folder)
    labels = {row["card"]: row["label"] for row in rows_of("notes-labels.tsv")}
    parts = defaultdict(Counter)
    for row in rows_of("notes-sets.tsv"):
        written = write_cards(start_of(arguments.folder / (row["set"] + Path(row["path"]).suffix)), toolkit)
        counts = measured(written, list(filter(None, row["key facts"].split("; "))), labels, arguments.misses)
        report(row["set"], counts)
        parts[row["part"]] += counts
    parts["sets"] = sum(parts.values(), Counter())
    for part, counts in parts.items():
        report(f"all {part}", counts)


if __name__ == "__main__":
    main()
