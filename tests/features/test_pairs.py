import itertools
import math
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests import naive
from tests.samples import position, small_positions
from wordsieve import WordList, best_pairs
from wordsieve.engine.books import shipped_weights
from wordsieve.engine.position import Position
from wordsieve.engine.proof.optimal import optimal
from wordsieve.engine.search.pairs import PairSolver
from wordsieve.errors import HardModeError, WordsieveError
from wordsieve.features.openers.pairs import rank_pairs, shipped_pairs
from wordsieve.features.verify import verify
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.rules.feedback import feedback, groups
from wordsieve.trees.files import parse_tree, tree_text
from wordsieve.words.shipped import shipped_list


def blind_total(start, first, second):
    total = start.weight
    for pattern, group in groups(first, start.candidates[0]).items():
        if group != [first]:
            after = start.after(first, pattern)
            total += naive.totals(after)[second] if after.guesses_left else math.inf
    return total


@settings(max_examples=40)
@given(small_positions(weighted=True))
def test_the_ranking_and_one_pair_equal_brute_force(drawn):
    start = Position.of(drawn.words, max_guesses=2 + drawn.max_guesses % 3)
    ranking = best_pairs(start.words, max_guesses=start.max_guesses, top=1000, jobs=1)
    found = {frozenset((pair.first, pair.second)): pair.total for pair in ranking.pairs}
    assert ranking.quality == "proven"
    assert list(found.values()) == sorted(found.values())
    for pair in itertools.islice(itertools.combinations(start.words.guesses, 2), 2):
        totals = [blind_total(start, *pair), blind_total(start, *reversed(pair))]
        assert found.get(frozenset(pair), math.inf) == pytest.approx(min(totals))
        assert (optimal(start, guess=",".join(pair)).total or math.inf) == totals[0]


def test_the_quick_measures_of_pairs():
    start = position("tiny")
    answers = start.words.answers

    def sizes(pair):
        keys = [tuple(feedback(word, answer) for word in pair) for answer in answers]
        return [keys.count(key) for key in keys]

    every = [sizes(pair) for pair in itertools.combinations(start.words.guesses, 2)]
    for by, figure in {
        "worst": max,
        "remaining": lambda left: sum(left) / len(left),
        "entropy": lambda left: sum(math.log2(len(left) / n) for n in left) / len(left),
    }.items():
        scores = [pair.score for pair in best_pairs("tiny", by=by, top=99).pairs]
        assert scores == pytest.approx(sorted(map(figure, every), reverse=by == "entropy"))
    (best,) = best_pairs("tiny", by="letters", top=1).pairs
    assert best.score >= 34 + 15  # adapt, then cleft


@pytest.mark.slow
def test_a_published_pair_is_proven_with_a_sound_tree():
    start = position("classroom")
    found = optimal(start, guess="parse, CLINT")
    assert (found.guess, found.total, found.quality) == ("parse,clint", 8302, "proven")
    assert verify(start, parse_tree(tree_text(found.tree))).total == 8302


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classroom", "original", "nyt-2309", "nyt-3158", "nyt"])
def test_the_books_figures_are_those_of_the_search(name):
    words = shipped_weights() if name == "nyt" else shipped_list(name)
    likely = replace(words, answers=tuple(sorted(words.likely or words.answers)))
    solver = PairSolver(position(likely), memo_bytes=2**22, never_lose=True)
    pairs = shipped_pairs(position(words)).pairs
    assert [p.score for p in pairs] == pytest.approx(
        [solver.average_after(p.first, p.second) for p in pairs]
    )
    assert [p.total for p in pairs] == pytest.approx(
        [p.score * position(likely).weight for p in pairs]
    )


@pytest.mark.parametrize("by", ["optimal", "entropy"])
def test_familiar_pairs_are_every_pair_of_familiar_words(by):
    words = WordList.of({"bat": 50, "cat": 30, "hat": 19, "qat": 1}, ["bch"])
    ranking = rank_pairs(Puzzle(words), Wishes(familiar=True), by=by)
    found = {frozenset((pair.first, pair.second)) for pair in ranking.pairs}
    assert found == set(map(frozenset, itertools.combinations(["bat", "cat", "hat"], 2)))
    assert ranking.quality == "proven"


def test_the_book_has_the_published_leaders():
    best = shipped_pairs(position("classroom"))
    assert [(p.first, p.second, p.total) for p in best.pairs[:2]] == [
        ("parse", "clint", 8302),
        ("crane", "spilt", 8313),
    ]
    assert (best.quality, shipped_pairs(position("tiny"))) == ("estimate", None)


def test_refusals():
    with pytest.raises(HardModeError, match="Pairs are for normal mode"):
        optimal(position("tiny", mode="hard"), guess="adapt,cleft")
    with pytest.raises(WordsieveError, match="Only optimal play takes the argument max_guesses"):
        best_pairs("tiny", by="entropy", max_guesses=3)
    with pytest.raises(WordsieveError, match="twice"):
        optimal(position("tiny"), guess="adapt,adapt")
    with pytest.raises(WordsieveError, match="1 to 1,000"):
        best_pairs("tiny", top=1001)


@pytest.mark.slow
def test_the_book_is_only_for_the_game_that_it_was_written_for(ask, monkeypatch):
    # The test needs only to see that a search ran, so the search can be a small one.
    monkeypatch.setattr("wordsieve.engine.proof.pairs.FIRST_WORDS", 2)
    monkeypatch.setattr("wordsieve.engine.proof.pairs.FINALISTS", 2)
    assert ask("pairs", list="original")["pairs"][0]["total"]
    assert ask("pairs", list="original", max_guesses="2")["pairs"] == []
    assert "'mode'" in ask("pairs", list="original", mode="hard", status=422)["error"]
