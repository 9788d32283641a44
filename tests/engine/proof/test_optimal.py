import json
import math
import random
from functools import partial

import pytest
from hypothesis import given, settings

import wordsieve
from tests import naive
from tests.samples import position, small_positions
from wordsieve.engine.position import Position
from wordsieve.engine.proof.optimal import optimal, rank_openers
from wordsieve.engine.proof.options import SearchOptions
from wordsieve.engine.search.solver import Solver
from wordsieve.errors import HardModeError, NoSolutionError, UnknownWordError, WordsieveError
from wordsieve.features.verify import verify
from wordsieve.trees.files import parse_tree, tree_text
from wordsieve.words.wordlist import WordList

ONE_CORE = SearchOptions(jobs=1)


def check(start, found, total):
    """The result is proven, has this total, and the rules alone agree with its tree."""
    assert (found.total, found.quality) == (None if total == math.inf else total, "proven")
    if total < math.inf:
        verdict = verify(start, parse_tree(tree_text(found.tree)))
        assert (verdict.errors, verdict.worst) == ((), found.worst)
        assert verdict.average == pytest.approx(found.average)
        assert found.lower_bound == total


@pytest.mark.slow
@pytest.mark.parametrize("weighted", [False, True])
def test_the_search_equals_brute_force(weighted):
    @settings(max_examples=150)
    @given(small_positions(weighted))
    def run(start):
        totals = naive.totals(start)
        public = partial(
            wordsieve.optimal,
            start.clues,
            start.words,
            mode=start.mode,
            max_guesses=start.max_guesses,
        )
        check(start, public(), min(totals.values()))
        guess = max(totals.keys() - start.played)
        check(start, public(guess=guess), totals[guess])

    run()


@given(small_positions())
def test_among_equal_totals_the_worst_case_is_the_least(start):
    found = optimal(start)
    if found.total and found.worst > 1:
        sooner = Position(start.words, start.boards, start.mode, len(start.clues) + found.worst - 1)
        assert min(naive.totals(sooner).values()) > found.total


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "clues", "mode", "limit", "guess", "total"),
    [
        ("original", "", "normal", 6, "salet", 7920),
        ("original", "", "hard", 6, "salet", 8122),
        ("original", "", "hard", 5, "palet", 8206),
        ("classroom", "", "normal", 6, "salet", 7897),
        ("classroom", "", "hard", 6, "salet", 8099),
        ("nyt-2309", "", "normal", 6, "tarse", 7883),
        ("nyt-2309", "", "hard", 6, "salet", 8097),
        ("nyt-2309", "", "hard", 6, "slate", math.inf),
        ("nyt-3158", "", "normal", 6, "tarse", 11219),
        ("nyt-3158", "", "hard", 6, "tarse", 11627),
        ("nyt-3158", "", "hard", 6, "salet", math.inf),
        ("nyt-3158", "", "hard", 6, "crane", math.inf),
        ("original", "crane:bbbbb", "normal", 6, None, 735),
        ("original", "crane:bbbbb", "hard", 6, None, 737),
        ("original", "adieu:bbybb", "normal", 6, None, 314),
        ("original", "adieu:bbybb", "hard", 6, None, 323),
        ("original", "slate:bbyyb watch:bgggg", "normal", 6, None, 11),
        ("original", "slate:bbyyb watch:bgggg", "hard", 6, None, math.inf),
    ],
)
def test_published_totals(name, clues, mode, limit, guess, total):
    start = position(name, clues, mode=mode, max_guesses=limit)
    check(start, optimal(start, guess=guess), total)


@pytest.mark.slow
def test_selbys_small_lists(reference_data):
    for case in json.loads((reference_data / "small_optima.json").read_text("utf-8")):
        words = WordList.of(case["answers"].split(), case["guesses"].split())
        for rules, total in case["totals"].items():
            mode, limit = rules.split("/")
            start = position(words, mode=mode, max_guesses=int(limit))
            check(start, optimal(start), total or math.inf)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_seeded_opener_of_selbys(reference_data, mode):
    lines = (reference_data / "published" / f"original.{mode}.txt").read_text("utf-8").splitlines()
    guess, total = random.Random(0).choice(lines).split()
    assert optimal(position("original", mode=mode), guess=guess).total == int(total)


@pytest.mark.slow
def test_a_ranking_has_the_best_totals_in_order():
    start = position("original", "adieu:bbybb", mode="hard")
    solver = Solver(start, memo_bytes=2**22)
    totals = sorted(solver.line(option.guess).total for option in solver.options())
    assert [found.total for found in rank_openers(start, 8)] == totals[:8]


def test_the_memo_only_saves_work():
    start = position("original", "crane:bbbbb", mode="hard")
    assert Solver(start, memo_bytes=2**12).line().total == 737


def test_the_node_signature():
    """A pure speed-up leaves these counts alone. Update them when the search itself changes."""
    counts = [
        optimal(position("original", mode=mode), guess="salet", options=ONE_CORE).nodes
        for mode in ("normal", "hard")
    ]
    assert counts == [8602, 14927]


def test_fractional_weights_count_in_the_total():
    found = optimal(position(WordList.of({"bat": 0.7, "cat": 0.2, "hat": 0.1})))
    assert (found.guess, found.total) == ("bat", pytest.approx(0.7 + 0.2 * 2 + 0.1 * 3))


@pytest.mark.parametrize(
    ("clues", "guess", "error"),
    [
        ("crane:bbbbb", "zzzzz", UnknownWordError),
        ("crane:gbbbb", "sloth", HardModeError),
        ("crane:ggggg", None, WordsieveError),
        ("crane:bbbbb crane:gbbbb", None, NoSolutionError),
    ],
)
def test_refusals(clues, guess, error):
    with pytest.raises(error):
        optimal(position("original", clues, mode="hard"), guess=guess)


@pytest.mark.parametrize("guess", [None, "batch"])
def test_a_game_out_of_guesses_has_no_strategy(guess):
    found = optimal(position("original", "slate:bbyyb watch:bgggg", max_guesses=2), guess=guess)
    assert (found.total, found.quality) == (None, "proven")


def test_weights_too_small_to_round_are_not_called_proven():
    light = {"bac": 2, "bcf": 50, "bdc": 1, "bec": 2, "bgc": 50, "cdc": 1, "fae": 1}
    start = position(WordList.of(light | {"bag": 10**12, "cac": 10**12}, ["baf"]), mode="hard")
    found = optimal(start)
    assert found.quality == "estimate"
    assert found.lower_bound <= min(naive.totals(start).values()) <= found.total
    with pytest.raises(WordsieveError, match="too large"):
        WordList.of({"abc": 1e308, "abd": 5e307})


def test_a_long_ranking_keeps_every_total_but_only_the_first_trees():
    start = position("original", "crane:bybbg", max_guesses=5)
    ranking = rank_openers(start, 70)
    assert [found.tree is not None for found in ranking] == [True] * 50 + [False] * 20
    assert ranking[-1].total == optimal(start, guess=ranking[-1].guess).total
    pair = position(WordList.of(["abc", "abd"], ["cdx"]))
    assert [found.total for found in rank_openers(pair, 4)] == [3, 3, 4]


def test_progress_gives_whole_totals_as_whole_numbers():
    seen = []
    optimal(position("original"), guess="salet", options=SearchOptions(on_progress=seen.append))
    totals = [total for now in seen for total in (now.best, now.lower_bound) if total]
    assert totals == [int(total) for total in totals] != []
