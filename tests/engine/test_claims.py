"""`certain`, `proven` and each risk, against following the advice and against brute force."""

import math
import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

import wordsieve
from tests import naive
from tests.samples import position
from wordsieve import Clue, Mode, Strategy, WordList
from wordsieve.engine.books import shipped_weights
from wordsieve.engine.position import LOSS_PRICES, Position
from wordsieve.engine.search.stakes import LIKELY_LOSS
from wordsieve.rules.feedback import feedback, groups

DEAR = 10**9


def small_game(seed):
    """Words that differ little, so that some are often lost. Some lists have a long tail."""
    draw = random.Random(seed)
    length, letters = draw.choice([3, 4, 6]), draw.choice(["abcde", "abcdefghij"])
    base = draw.choices(letters, k=length)

    def word(change):
        rest = (draw.choice(letters) if draw.random() < change else x for x in base[1:])
        return draw.choice(letters) + "".join(rest)

    sizes = draw.choice([[1], [1, 2, 5], [1, 1, 100, 300], [1, 7, 2000]])
    weights = {word(0.15): draw.choice(sizes) for _ in range(draw.randint(5, 16))}
    words = WordList.of(weights, [word(0.8) for _ in range(draw.randint(0, 4))])
    if words.weights and draw.random() < 0.5:
        likely = draw.sample(words.answers, draw.randint(1, len(words.answers)))
        words = replace(words, likely=frozenset(likely))
    guess, answer = draw.choice(words.guesses), draw.choice(words.answers)
    clues = [Clue(guess, feedback(guess, answer))] if guess != answer and seed % 3 == 0 else []
    return Position.of(
        words,
        clues,
        mode=draw.choice(list(Mode)),
        max_guesses=len(clues) + draw.choice([1, 2, 2, 3, 3, 3, 4]),
        familiar=draw.random() < 0.4,
        safest=draw.random() < 0.4,
    )


def suggest(start, **options):
    rules = {name: getattr(start, name) for name in ("mode", "max_guesses", "familiar", "safest")}
    return wordsieve.suggest(start.clues, start.words, **rules, **options)


def follower(strategy):
    """A function from a position and a guess to the guesses that each candidate then takes."""

    @cache
    def advised(start):
        return lengths(start, suggest(start, strategy=strategy, top=1).suggestions[0].word)

    def lengths(start, guess):
        found = {}
        for pattern, group in groups(guess, start.candidates[0]).items():
            if group == [guess]:
                found[guess] = 1
            elif start.guesses_left == 1:
                found |= dict.fromkeys(group, 2)
            else:
                found |= {w: 1 + n for w, n in advised(start.after(guess, pattern)).items()}
        return found

    return lengths


def check_figures(start, suggestion, lengths):
    """The row is what following the advice comes to. Returns the words that are lost."""
    weight = start.words.weight
    lost = [word for word, length in lengths.items() if length > start.guesses_left]
    assert not (suggestion.certain and lost)
    assert suggestion.loss_chance == pytest.approx(sum(map(weight, lost)) / start.weight, abs=1e-9)
    total = sum(weight(word) * length for word, length in lengths.items())
    assert suggestion.expected_guesses == pytest.approx(total / start.weight)
    return lost


def stakes(start):
    """What the manual says that a lost word costs: first while all is well, and then if not."""
    words, price = start.words, LOSS_PRICES[start.mode]

    def likely(word):
        return not words.weights or word in words.likely

    def priced(extra):
        return lambda word: price * words.weight(word) + extra(word)

    if start.safest:
        first = priced(lambda word: math.inf if likely(word) else DEAR)
        return first, priced(lambda word: DEAR * (LIKELY_LOSS if likely(word) else 1))
    first = priced(lambda word: math.inf if likely(word) else 0)
    return first, priced(lambda word: LIKELY_LOSS * start.weight * likely(word))


def best_totals(start, guess=None):
    """By brute force, the stake of a lost word and the least total, with this guess or any."""
    for stake in stakes(start):
        totals = naive.totals(start, stake)
        least = totals[guess] if guess else min(totals.values())
        if least < math.inf:
            return stake, least
    raise AssertionError("Where losses are allowed, there is a line.")


def check_the_search(start):
    advice, follow = suggest(start, top=3), follower("best")
    for place, row in enumerate(advice.suggestions):
        lengths = follow(start, row.word)
        lost = check_figures(start, row, lengths)
        if row.quality == "proven":
            stake, least = best_totals(start, row.word if place else None)
            total = sum(start.words.weight(word) * length for word, length in lengths.items())
            assert total + sum(map(stake, lost)) == least
    if start.safest and not start.words.likely:
        fewest = min(naive.totals(replace(start, familiar=False), lambda word: DEAR).values())
        assert advice.suggestions[0].lost == fewest // DEAR
    return advice


@pytest.mark.slow
def test_the_claims_of_the_search():
    seen = Counter(
        (a.certain, a.quality) for a in map(check_the_search, map(small_game, range(200)))
    )
    assert min(seen[True, "proven"], seen[False, "proven"]) > 40


@pytest.mark.slow
@pytest.mark.parametrize("strategy", list(Strategy)[1:])
def test_the_claims_of_a_one_step_strategy(strategy):
    seen = set()
    for start in (replace(small_game(seed), safest=False) for seed in range(60)):
        own = start.candidates[0][-1]
        advice, follow = suggest(start, strategy=strategy, top=2, guess=own), follower(strategy)
        for row in (*advice.suggestions, *advice.asked):
            lost = check_figures(start, row, follow(start, row.word))
            assert (row.certain, row.quality) == (not lost, "estimate")
            seen.add(row.certain)
    assert seen == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_late_positions_of_todays_game(seed):
    draw, words = random.Random(seed), shipped_weights()
    start = position(words, mode=draw.choice(["normal", "hard"]))
    answer = draw.choice([word for word in words.answers if word.endswith(("ight", "er", "ack"))])
    while len(start.candidates[0]) > 30:
        guess = draw.choice([word for word in start.candidates[0] if word != answer])
        start = start.after(guess, feedback(guess, answer))
    limit = len(start.clues) + draw.choice([2, 3])
    start = replace(start, max_guesses=limit, familiar=seed % 2 == 1, safest=seed % 4 > 1)
    follow = follower("best")
    for row in suggest(start, top=3).suggestions:
        check_figures(start, row, follow(start, row.word))


def test_letter_scores_lose_shave():
    advice = wordsieve.suggest("crane:bbgbg", "original", strategy="letters")
    first = advice.suggestions[0]
    assert (advice.certain, first.quality, first.lost) == (False, "estimate", 1)
    start = position("original", "crane:bbgbg")
    assert check_figures(start, first, follower("letters")(start, first.word)) == ["shave"]


def test_among_many_words_a_one_step_strategy_says_whose_the_figures_are():
    advice = wordsieve.suggest([Clue("crane", "bbbbb")], "original", strategy="letters", top=2)
    assert "assume the strategy 'best'" in advice.caveat
    assert {(row.certain, row.quality) for row in advice.suggestions} == {(False, "estimate")}


def test_a_one_step_strategy_cannot_play_safest():
    with pytest.raises(wordsieve.WordsieveError, match="safest"):
        wordsieve.suggest([], "tiny", strategy="entropy", safest=True)


@pytest.mark.parametrize(("safest", "word", "lost"), [(False, "tight", 2), (True, "cloak", 1)])
def test_safest_counts_lost_words_before_their_weights(safest, word, lost):
    words = WordList.of({"booby": 5, "cloak": 1, "light": 1, "tight": 5, "wight": 5})
    first = wordsieve.suggest([], words, max_guesses=2, safest=safest).suggestions[0]
    assert (first.word, first.lost) == (word, lost)
