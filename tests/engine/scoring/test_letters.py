from hypothesis import given

from tests.samples import word_sets
from wordsieve.engine.scoring.letters import blanked, letter_scores
from wordsieve.words.shipped import shipped_list


def naive(guess, answer):
    """The points, and what is left of the answer, tile by tile as the exercise words it."""
    left, unused, points = list(answer), [], 0
    for place, letter in enumerate(guess):
        if left[place] == letter:
            left[place], points = "_", points + 3
        else:
            unused.append(letter)
    for letter in unused:
        if letter in left:
            left[left.index(letter)], points = "_", points + 1
    return points, "".join(left)


@given(word_sets(min_size=2, max_size=12))
def test_fast_scores_equal_naive_ones_before_and_after_blanking(words):
    first, *answers = words
    left = [blanked(answer, first) for answer in answers]
    assert left == [naive(first, answer)[1] for answer in answers]
    for pool in (answers, left):
        slow = [sum(naive(guess, answer)[0] for answer in pool) for guess in words]
        assert letter_scores(pool, words) == slow


def test_the_exercises_own_figures():
    tiny = shipped_list("tiny")
    assert letter_scores(tiny.answers, tiny.guesses) == [24, 34, 31, 33, 16, 27, 12, 34, 7, 32, 14]
    assert blanked("adapt", "clapt") == "ad___"


def test_no_answers_give_no_points():
    assert letter_scores([], ["crane"]) == [0]
