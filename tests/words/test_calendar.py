from datetime import date

import pytest

from wordsieve.words.past_answers import PastAnswers, puzzle_date, puzzle_number

HISTORY = PastAnswers({1: "rebut", 5: "focal", 6: "evade"}, ("cigar", "rebut", "sissy"))


@pytest.mark.parametrize(
    ("day", "number"), [(date(2021, 6, 19), 0), (date(2025, 9, 29), 1563), (date(2026, 2, 2), 1689)]
)
def test_days_and_numbers(day, number):
    assert (puzzle_number(day), puzzle_date(number)) == (number, day)


def test_what_is_here():
    assert (HISTORY.numbers, HISTORY.through) == ({0, 1, 2, 5, 6}, 6)
    assert PastAnswers().through is None
    assert PastAnswers.with_shipped({}).through == 1563


def test_a_day_knows_neither_its_own_answer_nor_a_later_one():
    assert HISTORY.before(5) == PastAnswers({1: "rebut"}, HISTORY.undated)


def test_the_undated_block_counts_only_once_it_has_ended():
    assert HISTORY.before(2) == PastAnswers({1: "rebut"})
    assert HISTORY.before(3).undated == HISTORY.undated
