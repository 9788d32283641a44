import math
from dataclasses import replace
from string import ascii_lowercase

import pytest
from hypothesis import given, settings

from tests import naive
from tests.samples import clues, position, small_positions
from wordsieve.engine.proof.checkpoint import Ledger
from wordsieve.engine.proof.families import least_guesses
from wordsieve.engine.proof.guarantee import Guarantee
from wordsieve.engine.proof.opening import Opening
from wordsieve.engine.proof.optimal import guarantee, optimal
from wordsieve.engine.proof.options import SearchOptions
from wordsieve.engine.proof.tasks import Tasks
from wordsieve.engine.tree import Tree
from wordsieve.errors import ReadError
from wordsieve.features.verify import verify
from wordsieve.trees.files import parse_tree, tree_csv
from wordsieve.words.wordlist import WordList


def within(start, guesses):
    return replace(start, max_guesses=len(start.clues) + guesses)


def check_tree(start, found):
    verdict = verify(within(start, found.worst), parse_tree(tree_csv(found.tree)))
    assert (verdict.errors, verdict.worst) == ((), found.worst)


@settings(max_examples=60)
@given(small_positions(weighted=True))
def test_the_worst_case_is_the_least_that_brute_force_finds(start):
    fixed = max(naive.totals(within(start, 1)).keys() - start.played)
    for guess in (None, fixed):
        found = guarantee(start, guess=guess, options=SearchOptions(jobs=1))
        assert (found.quality, found.lower_bound) == ("proven", found.worst)
        check_tree(start, found)
        assert least_guesses(start) <= found.worst
        if found.worst > 1:
            totals = naive.totals(within(start, found.worst - 1))
            assert (totals[guess] if guess else min(totals.values())) == math.inf


def test_one_family_rules_out_five_guesses_for_every_word():
    assert least_guesses(position("nyt")) == 6


@pytest.mark.slow
def test_every_word_of_nyt_is_won_in_six():
    found = guarantee(position("nyt"), guess="lants")
    assert (found.worst, found.quality) == (6, "proven")
    check_tree(position("nyt"), found)


def test_a_guarantee_may_need_more_than_the_limit():
    start = position("original", "slate:bbyyb watch:bgggg", mode="hard")
    assert (start.guesses_left, guarantee(start).worst) == (4, 5)


def test_a_stopped_search_claims_nothing():
    def press_ctrl_c(progress):
        if "will do" in progress.stage:
            raise KeyboardInterrupt

    found = guarantee(position("original"), options=SearchOptions(on_progress=press_ctrl_c))
    assert (found.quality, found.interrupted) == ("estimate", True)
    assert found.lower_bound < 5 <= found.worst


@pytest.mark.parametrize(("guess", "mode"), [(None, "normal"), ("cow", "hard")])
def test_a_search_that_stops_with_no_tree_tries_the_words_in_turn(guess, mode):
    start = position(WordList.of(f"{letter}ow" for letter in ascii_lowercase), mode=mode)
    found = guarantee(start, guess=guess, options=SearchOptions(time_limit=0))
    assert (found.guess, found.worst, found.quality) == (guess or "aow", 26, "estimate")
    check_tree(start, found)


def test_a_stopped_search_keeps_the_groups_that_it_has_won():
    start = position("original")
    prover = Guarantee(start, Opening(start, ("crane",)))
    (line,) = Tasks(start, 2**30, 1).win_group(clues("crane:bbbbb"), 4).lines
    prover.make_do(Ledger(lines={"5 bbbbb": line}))
    assert max(len(prover.games[word]) for word in prover.opening.groups["bbbbb"]) <= 5
    tree = Tree.from_games(prover.games.values())
    assert verify(within(start, prover.worst), parse_tree(tree_csv(tree))).errors == ()


@pytest.mark.parametrize("guess", [None, "sloth"])
def test_a_checkpoint_is_resumed_and_is_not_one_for_totals(tmp_path, guess):
    start = position("original", "crane:bbbbb", mode="hard")
    options = SearchOptions(jobs=1, checkpoint=tmp_path / "run.json")
    first, again = (guarantee(start, guess=guess, options=options) for _ in range(2))
    assert (again.tree, again.quality) == (first.tree, "proven")
    assert again.nodes < 1.5 * first.nodes
    with pytest.raises(ReadError, match="another aim"):
        optimal(start, guess=guess, options=options)
