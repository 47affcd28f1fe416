"""How well answers to cards are graded: `python -m benchmarks.cards [FILE...] [--misses]`.

A file is tab-separated, with the columns question, reference, answer, label (right, partial or wrong) and kind.
A `.txt` file is like those in `tools/answers/`.
"""

from benchmarks.labelled import labelled_files
from language.dictionary.index import HOME, ensure_index
from language.dictionary.lookup import Dictionary
from language.grading.cards import CardGrader
from language.terms import Lexicon
from study.memory import Grade
from study.text import words_of


def report(name, rows, grade_of, show_misses=False):
    graded = [(row, grade_of(row["question"], row["reference"], row["answer"])) for row in rows]
    right = [grade for row, grade in graded if row["label"] == "right"]
    wrong = [grade for row, grade in graded if row["label"] == "wrong"]
    others = [grade for row, grade in graded if row["label"] != "right"]
    for row, grade in graded if show_misses else ():
        if grade != {"right": Grade.GOOD, "partial": Grade.HARD, "wrong": Grade.AGAIN}[row["label"]]:
            print("   ", grade.name if grade else "asked", *row.values(), sep=" | ")
    print(
        f"  {name:12} wrong passed {sum(map(passes, wrong)) / len(wrong):.1%}"
        f"  wrong or partial passed {sum(map(passes, others)) / len(others):.1%}"
        f"  right passed {sum(map(passes, right)) / len(right):.1%}"
        f"  right failed {right.count(Grade.AGAIN) / len(right):.1%}"
        f"  asked {(right + others).count(None) / len(rows):.1%}"
    )


def passes(grade):
    return grade is not None and grade >= Grade.GOOD


def word_overlap(_question, reference, answer):
    wanted = set(words_of(reference))
    return Grade.GOOD if 2 * len(wanted & set(words_of(answer))) >= len(wanted) else Grade.AGAIN


def main():
    grader = CardGrader(Lexicon(Dictionary(ensure_index(HOME))))
    for rows, show_misses in labelled_files(__doc__, "cards-*"):
        report("Lesenka", rows, lambda *case: grader.judge(*case).grade, show_misses)
        report("word overlap", rows, word_overlap)


if __name__ == "__main__":
    main()
