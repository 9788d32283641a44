"""The scan's bounds against plain counting, on lists large enough for both of its methods."""

import random

import pytest

from tests.samples import position
from wordsieve.engine.search.solver import Solver
from wordsieve.rules.feedback import groups
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList


def sample(length, count, weighted):
    generator = random.Random(count)
    pool = shipped_list("uk", length).guesses
    answers = {
        w: generator.choice([1, 3, 40]) if weighted else 1 for w in generator.sample(pool, count)
    }
    return WordList.of(answers, generator.sample(pool, 100))


def counting_bound(words, guess):
    split = groups(guess, words.answers).values()
    heaviest = sum(max(map(words.weight, group)) for group in split)
    own = words.weight(guess) if guess in words.answers else 0
    return 3 * sum(map(words.weight, words.answers)) - heaviest - own, len(split)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(("length", "count"), [(3, 9), (5, 14), (5, 30), (5, 200), (8, 120)])
def test_every_guess_gets_its_counting_bound(length, count, weighted):
    words = sample(length, count, weighted)
    listed = {o.guess: o.bound for o in Solver(position(words), memo_bytes=2**12).options()}
    bounds = {guess: counting_bound(words, guess) for guess in words.guesses}
    assert listed == {guess: bound for guess, (bound, parts) in bounds.items() if parts > 1}


def test_past_255_groups_the_bound_is_still_a_lower_bound_and_games_are_exact():
    words = sample(11, 450, weighted=False)
    solver = Solver(position(words), memo_bytes=2**20)
    options = list(solver.options())
    truth = [counting_bound(words, option.guess) for option in options[:20]]
    assert min(parts for _, parts in truth) > 255
    assert all(option.bound <= bound for option, (bound, _) in zip(options, truth, strict=False))
    line = solver.line(options[0].guess)
    replies = {}
    for game, answer in zip(line.games.tolist(), solver.candidates, strict=True):
        replies[answer] = game[1]
    assert all(
        len({replies[w] for w in g}) == 1 for g in groups(line.guess, words.answers).values()
    )
    assert line.total >= truth[0][0]
