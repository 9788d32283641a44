import itertools
import math
import random
from functools import cache

import pytest
from hypothesis import given, settings

from tests import naive
from tests.samples import position, small_positions
from wordsieve.engine.position import Position
from wordsieve.engine.search.solver import Halted, Solver
from wordsieve.rules.feedback import Clue, groups
from wordsieve.rules.modes import Mode, violation
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList


def solver(start):
    return Solver(start, memo_bytes=2**16, never_lose=True)


@pytest.mark.slow
@settings(max_examples=150)
@given(small_positions(weighted=True))
def test_each_guess_is_judged_as_by_brute_force(start):
    totals, search = naive.totals(start), solver(start)
    safe = {guess for guess, total in totals.items() if total < math.inf}
    assert search.certain() in (safe or {None})
    assert {guess for guess in totals if search.certain(guess)} == safe
    if safe:
        assert not search.lost(search.certain_line(search.certain())).any()


def test_the_last_guess_must_be_the_answer():
    search = solver(Position.of(WordList.of(["bbb"], ["bab", "bbb"]), max_guesses=1))
    assert (search.certain("bab"), search.certain("bbb")) == (None, "bbb")


def winners(start):
    split = cache(groups)

    @cache
    def narrowed(legal, clue):
        return tuple(word for word in legal if not violation(word, [clue], start.mode))

    @cache
    def wins(words, legal, left):
        return len(words) <= left or (left > 1 and any(after(g, words, legal, left) for g in legal))

    def after(guess, words, legal, left):
        for pattern, group in split(guess, words).items():
            rest = narrowed(legal, Clue(guess, pattern)) if len(group) >= left > 2 else legal
            if len(group) == len(words) or not wins(tuple(group), rest, left - 1):
                return False
        return True

    legal = start.words.guesses
    return {g for g in legal if after(g, start.candidates[0], legal, start.guesses_left)}


@pytest.mark.parametrize("mode", Mode)
def test_cores_rule_out_no_winner_among_real_families(mode):
    every, mixed = shipped_list("nyt").guesses, 0
    for seed, ending in enumerate([("ills", "ells"), ("ares", "ates"), ("acks", "angs")]):
        draw = random.Random(seed).sample
        answers = draw([word for word in every if word.endswith(ending)], 11)
        start = position(WordList.of(answers, draw(every, 22)), mode=mode, max_guesses=4)
        search, expected = solver(start), winners(start)
        assert search.certain() in (expected or {None})
        useful = [guess for guess in start.words.guesses if len(groups(guess, answers)) > 1]
        assert set(filter(search.certain, useful)) == expected
        mixed += 0 < len(expected) < len(useful)
    assert mixed or mode is Mode.STRICT


def test_patterns_past_a_byte_are_told_apart():
    split = groups("abcdef", map("".join, itertools.product("abcdef", repeat=6)))
    apart = [group[0] for group in split.values()]
    assert len(apart) > 256
    twin = next(group[1] for group in reversed(split.values()) if len(group) > 1)
    for answers, guess in ((apart, "abcdef"), ([*apart, twin], None)):
        assert solver(position(WordList.of(answers, ["abcdef"]), max_guesses=2)).certain() == guess


def test_a_halt_leaves_no_false_lesson():
    start = position("nyt", "lants:ybbbg")
    search = solver(start)
    with pytest.raises(Halted):
        search.set_effort(1, 100_000)
        search.certain()
    search.set_effort(1)
    assert search.certain_line(search.certain()).loss_chance == 0
