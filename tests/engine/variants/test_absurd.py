from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.samples import position, word_sets
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality
from wordsieve.engine.variants import absurd
from wordsieve.rules.feedback import Clue, groups
from wordsieve.rules.game import Game, absurd_rank
from wordsieve.rules.modes import Mode, violation
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList


def follow(words, mode=Mode.NORMAL):
    """The suggestions that win the referee's own absurd game."""
    game, line = Game.absurd(words, mode=mode, max_guesses=60), []
    while not game.won:
        line += absurd.rank(Position.of(words, *game.boards, mode=mode, absurd=True), 1)
        game.guess(line[-1].word)
    return line


def shortest_lines(words, mode):
    """By brute force, the length of the shortest line through each useful first guess."""

    @cache
    def lines(pool, legal):
        lengths = {}
        for guess in legal:
            split = groups(guess, pool)
            _, pattern = min((absurd_rank(p, len(group)), p) for p, group in split.items())
            clue = Clue(guess, pattern)
            if clue.solved:
                lengths[guess] = 1
            elif len(split) > 1:
                later = tuple(word for word in legal if not violation(word, [clue], mode))
                lengths[guess] = 1 + min(lines(tuple(split[pattern]), later).values())
        return lengths

    return lines(words.answers, words.guesses)


@pytest.mark.parametrize("mode", Mode)
def test_wins_in_four_on_the_original_list_and_proves_it(mode):
    line = follow(shipped_list("original"), mode)
    assert [step.expected_guesses for step in line] == [4, 3, 2, 1]
    assert {(step.quality, step.loss_chance) for step in line} == {(Quality.PROVEN, 0)}


@given(word_sets(max_size=18, lengths=range(3, 7)), st.sampled_from(Mode))
def test_small_lists_match_brute_force(some, mode):
    words = WordList.of(some[:14], some)
    lines = shortest_lines(words, mode)
    found = absurd.rank(Position.of(words, mode=mode, absurd=True), 50)
    assert {s.word: s.expected_guesses for s in found} == lines
    assert found[0].quality is Quality.PROVEN
    assert len(follow(words, mode)) == found[0].expected_guesses == min(lines.values())


@pytest.mark.parametrize("mode", Mode)
def test_advises_after_colours_that_our_adversary_would_not_give(mode):
    start = position("original", "crane:bybbg", mode=mode, absurd=True)
    found = absurd.rank(start, 5)
    assert found[0] == absurd.rank(start, 1)[0]
    assert len({s.word for s in found}) == 5
    assert not any(violation(s.word, start.clues, mode) for s in found)
    assert [s.possible for s in found] == [s.word in start.candidates[0] for s in found]


def test_a_line_past_the_limit_is_a_loss():
    trap = position(
        "original", "slate:bbyyb watch:bgggg", mode="strict", absurd=True, max_guesses=6
    )
    (best,) = absurd.rank(trap, 1)
    assert (best.expected_guesses, best.loss_chance) == (5, 1)


@pytest.mark.parametrize("limit", ["BUDGET", "LARGEST_SCAN"])
def test_a_search_that_is_cut_short_still_wins_but_proves_nothing(limit, monkeypatch):
    monkeypatch.setattr(absurd, "BUDGET", 5_000_000 * (limit != "BUDGET"))
    monkeypatch.setattr(absurd, limit, 50_000)
    line = follow(shipped_list("uk", 3))
    assert line[0].quality is Quality.ESTIMATE
    assert len(line) <= line[0].expected_guesses
