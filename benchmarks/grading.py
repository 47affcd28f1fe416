"""How well answers to words are graded: `python -m benchmarks.grading [FILE...] [--misses]`.

A file is tab-separated, with the columns word, reference, answer, label (right or wrong) and kind.
"""

import statistics
import time
from collections import Counter
from datetime import date

from benchmarks.labelled import labelled_files
from language.dictionary.index import HOME, ensure_index
from language.dictionary.lookup import Dictionary
from language.grading.words import Verdict, WordGrader
from study.card import Card
from study.schedulers import new_word
from study.text import plain

DAY = date(2027, 1, 1)


def report(name, rows, judge, show_misses=False):
    outcomes, seconds = Counter(), []
    for row in rows:
        card = Card(0, row["word"], row["reference"], new_word(DAY), DAY)
        started = time.perf_counter()
        verdict = judge(card, row["answer"]).name.lower()
        seconds.append(time.perf_counter() - started)
        outcomes[row["label"], verdict] += 1
        if show_misses and verdict != row["label"]:
            print("   ", verdict, *row.values(), sep=" | ")
    labels = Counter(row["label"] for row in rows)
    print(
        f"  {name:12} correct {(outcomes['right', 'right'] + outcomes['wrong', 'wrong']) / len(rows):.1%}"
        f"  asked {(outcomes['right', 'unsure'] + outcomes['wrong', 'unsure']) / len(rows):.1%}"
        f"  wrong accepted {outcomes['wrong', 'right'] / labels['wrong']:.1%}"
        f"  right rejected {outcomes['right', 'wrong'] / labels['right']:.1%}"
        f"  mean {statistics.mean(seconds) * 1000:.2f} ms  p95 {statistics.quantiles(seconds, n=20)[-1] * 1000:.2f} ms"
    )


def exact_match(card, answer):
    return Verdict.RIGHT if plain(answer) == plain(card.back) else Verdict.WRONG


def main():
    grader = WordGrader(Dictionary(ensure_index(HOME)))
    grader.judge(Card(0, "warm", "тёплый", new_word(DAY), DAY), "разогрев")  # loads the morphology
    for rows, show_misses in labelled_files(__doc__, "words-*.tsv"):
        report("Lesenka", rows, lambda card, answer: grader.judge(card, answer).verdict, show_misses)
        report("exact match", rows, exact_match)


if __name__ == "__main__":
    main()
