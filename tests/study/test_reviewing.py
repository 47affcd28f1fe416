from datetime import date

import pytest

from study.figures import Score
from study.judgement import Finding, Judgement
from study.memory import Grade, Memory
from study.reviewing import GradedCard, requeued, score_of

MEMORY = Memory(1, date(2027, 3, 2))


@pytest.mark.parametrize(
    ("judgement", "grade", "mark", "quiz_grade"),
    [
        (Judgement(Finding.COMPLETE), Grade.GOOD, True, Grade.GOOD),
        (Judgement(Finding.COMPLETE, ease=Grade.HARD), Grade.HARD, True, Grade.GOOD),
        (Judgement(Finding.INCOMPLETE), Grade.HARD, None, None),
        (Judgement(Finding.UNCLEAR), None, None, None),
        (Judgement(Finding.OTHER_SENSE), None, None, Grade.AGAIN),
        (Judgement(Finding.NEGATED), Grade.AGAIN, False, Grade.AGAIN),
    ],
)
def test_what_comes_of_a_judgement(judgement, grade, mark, quiz_grade):
    assert (judgement.grade, judgement.mark, judgement.quiz_grade) == (grade, mark, quiz_grade)


def test_a_missed_card_comes_once_more_and_counts_once():
    missed, hard = GradedCard(1, Grade.AGAIN, False, MEMORY), GradedCard(2, Grade.HARD, False, MEMORY)
    missed_again = GradedCard(1, Grade.AGAIN, True, MEMORY)
    assert [requeued((1, 2), missed), requeued((2, 1), hard), requeued((1,), missed_again)] == [(2, 1), (1,), ()]
    assert score_of([missed, hard, missed_again]) == Score(right=0, asked=2, partly=1)
