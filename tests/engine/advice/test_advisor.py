import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests import naive
from tests.samples import position, small_positions
from wordsieve.engine.advice import effort, sources
from wordsieve.engine.advice.advisor import advise, appraise, choose
from wordsieve.engine.position import LOSS_PRICES
from wordsieve.engine.results import Strategy
from wordsieve.engine.search.encoded import allowed
from wordsieve.errors import NoSolutionError, WordsieveError
from wordsieve.rules.modes import violation
from wordsieve.words import nyt
from wordsieve.words.past_answers import PastAnswers
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

NYT = nyt.weighted(PastAnswers.with_shipped({}), 1600)


@pytest.fixture(autouse=True)
def nothing_remembered():
    """Some tests change the budgets."""
    sources.ranked.cache_clear()
    yield
    sources.ranked.cache_clear()


@pytest.mark.slow
@pytest.mark.parametrize("weighted", [False, True])
def test_advice_equals_brute_force(weighted):
    @settings(max_examples=150)
    @given(small_positions(weighted))
    def run(start):
        words = start.words
        stake = LOSS_PRICES[start.mode] if words.weights else 10**4
        totals = naive.totals(start, lambda word: stake * words.weight(word))
        weight = sum(map(words.weight, start.candidates[0]))

        def total(suggestion):
            return (suggestion.expected_guesses + stake * suggestion.loss_chance) * weight

        advice = advise(start, top=3)
        assert advice.quality == "proven"
        assert total(advice.suggestions[0]) == pytest.approx(min(totals.values()))
        for suggestion in (*advice.suggestions, appraise(start, max(totals))):
            assert total(suggestion) == pytest.approx(totals[suggestion.word])
        assert choose(start) == advice.suggestions[0].word

    run()


@given(small_positions())
def test_the_allowed_guesses_are_those_of_the_rules(start):
    legal = [w for w in start.words.guesses if not violation(w, start.clues, start.mode)]
    assert [start.words.guesses[index] for index in allowed(start)] == legal


def test_a_likely_word_is_kept_safe_at_any_price():
    words = WordList.of({"bat": 10**6, "cat": 10**5, "hat": 1}, ["bch"])
    assert choose(position(words, max_guesses=2)) == "bat"
    assert choose(position(replace(words, likely=frozenset(words.answers)), max_guesses=2)) == "bch"


@pytest.mark.parametrize(("mode", "loss"), [("hard", 0.2), ("normal", 0)])
def test_the_atch_trap(mode, loss):
    advice = advise(position("original", "slate:bbyyb watch:bgggg", mode=mode))
    assert advice.suggestions[0].loss_chance == loss


def test_the_exact_search_runs_from_the_players_own_guess():
    advice = advise(position("original", "crane:bbbbb"))
    best = advice.suggestions[0]
    assert (advice.remaining, advice.quality, best.word) == (263, "proven", "sloth")
    assert best.expected_guesses == pytest.approx(735 / 263)
    figures = [suggestion.expected_guesses for suggestion in advice.suggestions]
    assert figures == sorted(figures) and len(figures) == 10


def test_without_the_budget_advice_is_an_estimate(monkeypatch):
    monkeypatch.setattr(effort, "EQUAL_WEIGHTS", effort.EQUAL_WEIGHTS._replace(best=0))
    advice = advise(position("original", "crane:bbbbb"))
    assert {advice.quality, *(s.quality for s in advice.suggestions)} == {"estimate"}
    assert 735 <= round(advice.suggestions[0].expected_guesses * 263) < 770


@pytest.mark.slow
@pytest.mark.parametrize("clues", ["tarse:bbbby", "crane:bybbg", "adieu:ybbbb"])
def test_the_first_suggestion_does_not_depend_on_how_many_are_asked_for(clues):
    start = position(NYT, clues)
    assert advise(start, top=10).suggestions[0].word == choose(start)


@pytest.mark.parametrize("clues", ["audio:bbbbb", "house:bbbbb", "crane:bbbbb"])
def test_in_a_crowd_the_narrow_beams_choose_as_the_wide_ones_do(clues, monkeypatch):
    start = position(NYT, clues, familiar=True)
    assert effort.effort_for(start) is effort.CROWDED
    (quick,) = advise(start, top=1).suggestions
    monkeypatch.setattr(effort, "CROWDED", effort.WEIGHTED)
    sources.ranked.cache_clear()
    (slow,) = advise(start, top=1).suggestions
    assert (quick.word, quick.score) == (slow.word, pytest.approx(slow.score, abs=0.005))


def test_a_word_off_the_old_list_is_offered():
    advice = advise(position(NYT, "crane:bbggb giant:gbggb"))
    assert {candidate.word for candidate in advice.candidates[:2]} == {"gland", "guano"}


def test_between_equals_the_familiar_word_comes_first():
    words = WordList.of(["batch", "hatch", "match"], ["abamp", "thumb"])
    assert [s.word for s in advise(position(words), top=2).suggestions] == ["thumb", "abamp"]


def test_any_word_can_be_appraised():
    start = position("original", "slate:bbyyb watch:bgggg", mode="hard")
    assert appraise(start, "bchmp").expected_guesses == 2.2
    assert appraise(start, "watch").loss_chance == 0.4


def test_a_game_out_of_guesses_is_played_on():
    (best, *_) = advise(position("original", "slate:bbyyb watch:bgggg", max_guesses=2)).suggestions
    assert (best.expected_guesses, best.loss_chance) == (2.2, 1)


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("strategy", Strategy)
def test_every_strategy_gives_legal_guesses(strategy, mode):
    start = position("original", "crane:bybbg", mode=mode)
    suggestions = advise(start, strategy=strategy, top=3).suggestions
    assert [violation(s.word, start.clues, start.mode) for s in suggestions] == [None] * 3
    assert suggestions[0].word == choose(start, strategy)


@pytest.mark.parametrize(
    ("strategy", "opener"),
    [("entropy", "soare"), ("remaining", "roate"), ("worst", "raise"), ("trie", "aback")],
)
def test_the_well_known_openers(strategy, opener):
    assert choose(position("original"), strategy) == opener


@pytest.mark.slow
def test_sampled_advice_is_close_to_the_searched(monkeypatch):
    pool = shipped_list("uk").guesses
    start = position(WordList.of(random.Random(0).sample(pool, 3000), pool[::4]))
    monkeypatch.setattr(sources, "LARGEST_TABLE", 0)
    advice = advise(start, top=3)
    monkeypatch.undo()
    best = advice.suggestions[0]
    assert advice.quality == "estimate"
    assert best.expected_guesses == pytest.approx(
        appraise(start, best.word).expected_guesses, abs=0.1
    )


def test_refusals():
    with pytest.raises(NoSolutionError, match="No word"):
        choose(position("tiny", "adapt:bbbbb"))
    with pytest.raises(WordsieveError, match="no strategy 'luck'"):
        advise(position("tiny"), strategy="luck")
    with pytest.raises(WordsieveError, match="at least one"):
        advise(position("tiny"), top=0)
