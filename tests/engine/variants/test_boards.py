import math
import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product

import numpy as np
import pytest

from tests.samples import position
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality
from wordsieve.engine.variants import boards, playouts
from wordsieve.rules.feedback import feedback, groups
from wordsieve.rules.game import Game
from wordsieve.words import nyt
from wordsieve.words.past_answers import PastAnswers
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

ORIGINAL = shipped_list("original")


def after(words, guesses, answers, **rules):
    """The position that these guesses leave when the boards hide these answers."""
    game = Game(words, answers.split(), max_guesses=60)
    for guess in guesses.split():
        game.guess(guess)
    return Position.of(words, *game.boards, **rules)


def finish(start, answers):
    """How many more guesses the strategy takes."""
    now = start
    while not all(now.solved):
        guess = boards.choose(now)
        shown = [
            None if done else feedback(guess, a)
            for a, done in zip(answers, now.solved, strict=True)
        ]
        now = now.after(guess, *shown)
    return len(now.played) - len(start.played)


def forget():
    for cached in (boards._best, boards._ranking, playouts._board):
        cached.cache_clear()


def exact_lengths(words, candidates):
    """By brute force, each guess's expected guesses under perfect play with no limit."""

    def mass(group):
        return sum(map(words.weight, group))

    @cache
    def best(open_boards):
        return min(length(guess, open_boards) for guess in words.guesses) if open_boards else 0

    def length(guess, open_boards):
        total = 1
        for outcome in product(*(groups(guess, board).values() for board in open_boards)):
            rest = tuple(tuple(group) for group in outcome if group != [guess])
            if rest == open_boards:
                return math.inf
            total += math.prod(map(mass, outcome)) / math.prod(map(mass, open_boards)) * best(rest)
        return total

    return {guess: length(guess, candidates) for guess in words.guesses}


@pytest.mark.parametrize("seed", range(12))
def test_small_positions_come_close_to_brute_force(seed):
    draw = random.Random(seed)
    family = [word for word in ORIGINAL.answers if word[2:4] == ("tc", "ll", "ck", "ar")[seed % 4]]
    answers = {word: draw.randint(1, 1 + seed % 2 * 8) for word in draw.sample(family, 7)}
    start = Position.of(
        WordList.of(answers, draw.sample(ORIGINAL.guesses, 6)), (), (), max_guesses=20
    )
    exact = exact_lengths(start.words, start.candidates)
    found = boards.rank(start, 5)
    assert exact[found[0].word] == pytest.approx(min(exact.values()), abs=0.03)
    assert found[0].expected_guesses == pytest.approx(exact[found[0].word], abs=0.05)
    assert all(s.expected_guesses >= exact[s.word] - 1e-6 for s in found)


@pytest.mark.parametrize("limit", [5, 6, 9])
def test_the_outlook_is_what_the_strategy_then_achieves(limit):
    start = after(ORIGINAL, "trace blond", "might fuzzy", max_guesses=limit)
    (best,) = boards.rank(start, 1)
    deals = random.Random(0).sample(list(product(*start.candidates)), 100)
    lengths = np.array([finish(start, deal) for deal in deals])
    left = start.guesses_left
    assert best.expected_guesses == pytest.approx(lengths.clip(max=left + 1).mean(), abs=0.12)
    assert best.loss_chance == pytest.approx((lengths > left).mean(), abs=0.1)


def test_known_answers_are_played_at_once_and_solved_boards_ignored():
    start = after(ORIGINAL, "trace", "trace react fuzzy")
    assert start.candidates[1] == ("react",)
    best, *others = boards.rank(start, 3)
    assert (best.word, best.possible, best.quality) == ("react", True, Quality.ESTIMATE)
    assert "trace" not in [s.word for s in others]


@pytest.mark.parametrize(("answers", "length"), [("react crate", 2), ("react react", 1)])
def test_only_known_answers_make_a_proof(answers, length):
    (best,) = boards.rank(after(ORIGINAL, "trace", answers), 1)
    assert (best.expected_guesses, best.loss_chance, best.quality) == (length, 0, Quality.PROVEN)


def test_guards_the_limit_at_a_cost_in_guesses():
    words = WordList.of({"batch": 12, "hatch": 1, "match": 1, "patch": 1}, ["bumph"])
    (relaxed,) = boards.rank(Position.of(words, (), (), max_guesses=9), 1)
    (careful,) = boards.rank(Position.of(words, (), (), max_guesses=3), 1)
    assert (relaxed.word, careful.word, careful.loss_chance) == ("batch", "bumph", 0)
    assert relaxed.expected_guesses < careful.expected_guesses


def test_a_hopeless_game_counts_the_limit_plus_one_and_a_lost_one_is_played_on():
    def outlook(limit):
        (best,) = boards.rank(after(ORIGINAL, "trace blond", "might sandy", max_guesses=limit), 1)
        return best.expected_guesses, best.loss_chance

    assert outlook(3) == (2, 1)
    assert outlook(1) == outlook(2) == (pytest.approx(outlook(20)[0], abs=0.05), 1)


@pytest.mark.slow
@pytest.mark.parametrize("guesses", ["", "trace", "trace solid"])
def test_the_first_suggestion_is_the_same_for_any_top_order_or_thread(guesses):
    start = after(ORIGINAL, guesses, "might fuzzy pouch sandy")
    many = boards.rank(start, 80)
    assert len({s.word for s in many}) == 80
    forget()
    turned = Position.of(ORIGINAL, *reversed(start.boards))
    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(boards.rank, (start, turned), (1, 2)))
    assert found[0][0] == found[1][0] == many[0]
    assert boards.choose(start) == many[0].word


def test_a_guess_that_tells_nothing_is_never_suggested():
    words = WordList.of(["batch", "hatch", "match"], ["bumph", "fizzy"])
    found = boards.rank(Position.of(words, (), ()), 10)
    assert {s.word for s in found} == {"batch", "hatch", "match", "bumph"}


def test_ties_go_to_the_familiar_word():
    words = WordList.of(["batch", "hatch", "match", "patch"], ["bempz", "bumpy"], lang="en")
    assert boards.choose(Position.of(words, (), ())) == "bumpy"


@pytest.mark.parametrize(("length", "size", "count"), [(3, 12, 2), (11, 6, 3), (5, 3, 5)])
def test_the_outlook_is_the_average_of_every_deal_at_other_lengths(length, size, count):
    pool = shipped_list("uk", length).answers
    words = WordList.of(pool[100 : 100 + size], pool[::40])
    start = Position.of(words, *[()] * count, max_guesses=20)
    lengths = [finish(start, deal) for deal in product(words.answers, repeat=count)]
    assert np.mean(lengths) == pytest.approx(boards.rank(start, 1)[0].expected_guesses, abs=0.05)


@pytest.mark.slow
def test_thirty_two_boards_are_won_within_the_limit():
    start = Position.of(ORIGINAL, *[()] * 32)
    assert finish(start, random.Random(1).sample(ORIGINAL.answers, 32)) <= start.max_guesses


def test_finds_an_answer_in_the_long_tail():
    words = nyt.weighted(PastAnswers(), 1000)
    assert "aalii" not in words.likely
    assert finish(after(words, "trace", "aalii pouch"), ["aalii", "pouch"]) <= 6


def test_a_sample_of_the_candidates_gives_nearly_the_same_outlook(monkeypatch):
    start = position("original", "trace:bbbbb", "trace:bbbby")
    (whole,) = boards.rank(start, 1)
    monkeypatch.setattr(playouts, "MOST_ROWS", 120)
    forget()
    (sampled,) = boards.rank(start, 1)
    forget()
    assert sampled != whole
    assert sampled.expected_guesses == pytest.approx(whole.expected_guesses, abs=0.25)
