import csv
import random

import numpy as np
import pytest

from wordsieve.engine.par import _facts, par
from wordsieve.engine.results import WordTrait
from wordsieve.errors import WordsieveError
from wordsieve.library.lists import load_list
from wordsieve.rules.feedback import feedback
from wordsieve.words.wordlist import WordList

EASY = {WordTrait.COMMON_WORD, WordTrait.COMMON_LETTERS, WordTrait.USUAL_SPELLING}


@pytest.fixture
def nyt():
    return load_list("nyt", history=False)


def assert_whole(result, limit=6):
    assert len(result.shares) == limit + 1
    assert min(result.shares) >= 0
    assert sum(result.shares) == pytest.approx(1)
    assert result.average == pytest.approx(np.dot(result.shares, range(1, limit + 2)))
    assert 1 <= result.typical <= limit + 1


def test_two_words_get_the_same_colours_just_when_they_agree_on_the_facts_of_the_guess():
    dice = random.Random(1)
    for _ in range(3000):
        guess, one, other = ("".join(dice.choices("abc", k=4)) for _ in range(3))
        disputed = set(_facts(one)) ^ set(_facts(other))
        alike = feedback(guess, one) == feedback(guess, other)
        assert disputed.isdisjoint(_facts(guess)) == alike


def test_a_word_has_one_par_on_every_platform():
    shares = (0.0407, 0.1277, 0.3227, 0.28, 0.1492, 0.0571, 0.0226)
    assert par("crane", load_list("original")).shares == shares


def test_the_date_and_past_answers_change_nothing(nyt):
    assert par("frill", load_list("nyt", date="2024-03-09")) == par("FRILL", nyt)


def test_words_are_ranked_as_players_would_rank_them(nyt):
    train, vivid, mummy = (par(word, nyt) for word in ("train", "vivid", "mummy"))
    assert train.average < train.typical < vivid.average < mummy.average
    assert train.shares[-1] < 0.02 < 0.1 < mummy.shares[-1]


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("watch", WordTrait.LOOK_ALIKES),
        ("mamma", WordTrait.REPEATED_LETTER),
        ("inbox", WordTrait.UNUSUAL_SPELLING),
        ("ovine", WordTrait.RARE_WORD),
        ("train", WordTrait.COMMON_WORD),
    ],
)
def test_the_first_cause(nyt, word, cause):
    assert par(word, nyt).causes[0] == cause


def test_each_cause_is_true_of_its_word_and_on_the_side_of_its_par(nyt):
    seen = set()
    for word in random.Random(2).sample(sorted(nyt.likely), 40):
        result = par(word, nyt)
        causes, hard = set(result.causes), result.average > result.typical
        gaps = [(word[:place], word[place + 1 :]) for place in range(5)]
        family = max(sum(x.startswith(a) and x.endswith(b) for x in nyt.likely) for a, b in gaps)
        assert (WordTrait.LOOK_ALIKES in causes) == (hard and family >= 5)
        assert (WordTrait.REPEATED_LETTER in causes) == (hard and len(set(word)) < 5)
        assert causes.isdisjoint(EASY) if hard else causes <= EASY
        seen |= causes
    assert seen >= {WordTrait.LOOK_ALIKES, WordTrait.REPEATED_LETTER, WordTrait.COMMON_WORD}


@pytest.mark.parametrize(("name", "word"), [("nyt", "sushi"), ("nyt", "inbox"), ("es", "ellas")])
def test_a_word_that_everyone_knows_is_not_called_rare(name, word):
    assert WordTrait.RARE_WORD not in par(word, load_list(name, history=False)).causes


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("es", "señor"),
        ("fr:p", "personne"),
        ("fr:p", "abandons"),
        ("uk", "cat"),
        ("uk", "information"),
        ("tiny", "adapt"),
        ("tiny", "sours"),
        ("nyt", "zzzzz"),
    ],
)
def test_any_answer_on_any_shipped_list(name, answer):
    assert_whole(par(answer, load_list(name, length=len(answer), history=False)))


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        (WordList.of(["abc"]), "xyz"),
        (WordList.of(["abc", "abd"]), "abd"),
        (WordList.of({"кот": 1e280, "кит": 1e-280, "рот": 1}, lang="ru"), "кит"),
        (WordList.of(["1+2=3", "2+1=3", "3-1=2"], lang="symbols"), "3-1=2"),
    ],
)
def test_a_list_of_ones_own(words, answer):
    assert_whole(par(answer, words))


def test_the_only_word_is_found_at_once():
    assert par("abc", WordList.of(["abc"])).shares == (1, 0, 0, 0, 0, 0, 0)


@pytest.mark.parametrize("limit", [1, 4, 12])
def test_the_limit_moves_only_the_end_of_the_game(nyt, limit):
    result, shared = par("watch", nyt, limit), min(limit, 6)
    assert_whole(result, limit)
    assert result.shares[:shared] == par("watch", nyt).shares[:shared]


@pytest.mark.parametrize(("answer", "limit"), [("cat", 6), ("cr4ne", 6), ("crane", 0)])
def test_bad_input_is_refused(nyt, answer, limit):
    with pytest.raises(WordsieveError):
        par(answer, nyt, limit)


@pytest.mark.slow
def test_par_predicts_real_players_on_puzzles_that_it_was_not_fitted_to(nyt, reference_data):
    with (reference_data / "crowd.csv").open() as file:
        rows = list(csv.DictReader(file))
    won = np.cumsum([[int(row[f"in{turn}"]) for turn in range(1, 7)] for row in rows], axis=1)
    real, half = 7 - won.clip(0, 100).sum(axis=1) / 100, len(rows) // 2
    ours = np.array([par(row["word"], nyt).average for row in rows[half:]])
    assert np.corrcoef(ours, real[half:])[0, 1] >= 0.855
    assert abs(ours - real[half:]).mean() <= 0.16
    assert par("crane", nyt).typical == pytest.approx(real.mean(), abs=0.1)
