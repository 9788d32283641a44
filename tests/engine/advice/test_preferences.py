"""Familiar words, safest play, the player's own guess, and words to avoid."""

from dataclasses import replace

import pytest

from tests import naive
from tests.samples import position
from wordsieve import simulate
from wordsieve.engine.advice.advisor import advise, choose
from wordsieve.engine.results import Strategy
from wordsieve.errors import HardModeError, UnknownWordError, WordListError
from wordsieve.words import nyt
from wordsieve.words.familiar import familiar_words
from wordsieve.words.past_answers import PastAnswers
from wordsieve.words.shipped import english_grade, shipped_list
from wordsieve.words.wordlist import WordList

NYT = nyt.weighted(PastAnswers.with_shipped({}), 1600)


def test_which_words_are_familiar():
    known = familiar_words(NYT)
    assert {"slate", "adieu", "guano", "latte", "ships"} <= known
    assert known.isdisjoint({"moust", "motus", "pitso", "reups", "woold", "tarse"})
    counted = WordList.of({"cat": 900, "bat": 90, "qat": 9, "vat": 1}, ["the"])
    assert familiar_words(counted) == {"cat", "bat"}
    assert familiar_words(WordList.of(["zubat", "eevee"], ["xxxxx"])) == {"zubat", "eevee"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("boards", "rules"),
    [
        (["crane:bbbby"], {}),
        (["crane:bybbb"], {"mode": "hard"}),
        (["crane:bybbb", "crane:bbybb"], {}),
        (["crane:bybbb"], {"absurd": True}),
    ],
)
def test_every_kind_of_game_keeps_to_familiar_words(boards, rules):
    found = advise(position(NYT, *boards, familiar=True, **rules)).suggestions
    assert len(found) > 3 and {s.word for s in found} <= familiar_words(NYT)


@pytest.mark.parametrize("strategy", Strategy)
def test_so_does_every_strategy(strategy):
    assert choose(position(NYT, "crane:bbbbb", familiar=True), strategy) in familiar_words(NYT)


def test_an_obscure_word_is_named_when_nothing_else_is_left():
    advice = advise(position(NYT, "moist:ggbgg joust:bgggg roust:bgggg", familiar=True))
    first = advice.suggestions[0]
    assert (first.word, first.familiar, first.plausible) == ("moust", False, True)
    assert "sensible try" in advice.notes[-1]


@pytest.mark.parametrize("clues", ["", "tarse:bbbby"])
def test_the_best_familiar_guess_is_given_whatever_the_top(clues):
    one, ten = (advise(position(NYT, clues, mode="hard"), top=top) for top in (1, 10))
    assert one.best_familiar == ten.best_familiar and one.best_familiar.familiar


def test_a_long_shot_is_possible_but_not_plausible():
    (moist,) = advise(position(NYT, "joust:bgbgg"), asked=["moist"]).asked
    assert moist.plausible and moist.chance > 0.01
    (tarse,) = advise(position(NYT), asked=["tarse"]).asked
    assert tarse.possible and not tarse.plausible


def test_the_players_own_guess_has_its_figures_and_its_gap():
    start = position("original", "slate:bbyyb watch:bgggg")
    advice = advise(start, top=1, asked=["Batch", "batch", choose(start)])
    batch, best = advice.asked
    assert best == advice.suggestions[0] and best.gap == 0
    assert batch.expected_guesses * 5 == pytest.approx(
        naive.totals(replace(start, words=_few(start)))["batch"]
    )
    assert batch.gap == pytest.approx(batch.expected_guesses - best.expected_guesses)


def _few(start):
    return replace(start.words, guesses=tuple(sorted({*start.candidates[0], "chomp", "blimp"})))


def test_own_guesses_on_several_boards_and_against_the_adversary():
    for start in (
        position("original", "crane:gggbb", "crane:bbggg"),
        position("original", "crane:gggbb", absurd=True),
    ):
        advice = advise(start, asked=["crane"])
        assert advice.asked[0].gap == pytest.approx(1, abs=0.2)


def test_an_own_guess_must_be_legal():
    with pytest.raises(UnknownWordError):
        advise(position(NYT), asked=["zzzzz"])
    with pytest.raises(HardModeError, match="refuses 'moist'"):
        advise(position(NYT, "crane:gbbbb", mode="hard"), asked=["moist"])


@pytest.mark.parametrize("clues", ["", "crane:bbggb giant:gbggb"])
def test_an_avoided_word_is_neither_guess_nor_answer(clues):
    refused = choose(position(NYT, clues))
    advice = advise(position(NYT, clues).avoiding([refused.upper()]), top=3)
    assert refused not in {x.word for x in (*advice.suggestions, *advice.candidates)}
    assert advice.suggestions


def test_some_answer_must_be_left():
    with pytest.raises(WordListError, match="Every answer"):
        position("tiny").avoiding(shipped_list("tiny").answers)


@pytest.mark.slow
def test_hard_mode_protects_the_dictionary_words_of_the_long_tail():
    tail = [word for word in NYT.answers if word not in NYT.likely]
    known = [w for w in tail if english_grade(w) <= 60 and not w.endswith(("s", "ed"))]
    played = simulate(NYT, mode="hard", secrets=known + sorted(NYT.likely))
    assert len(known) == 633
    assert played.lost <= 15 and NYT.likely.isdisjoint(played.lost_games)


def test_several_boards_are_certain_only_with_guesses_to_spare():
    rows = ["crane:gggbb", "crane:bbggg"]
    assert advise(position("original", *rows, max_guesses=12)).certain
    assert not advise(position("original", *rows, max_guesses=3)).certain


def test_the_absurd_game_has_no_limit():
    start = position("original", "fuzzy:bbbbb " * 6 + "watch:bgggg", absurd=True)
    assert start.unlimited and advise(start).suggestions[0].loss_chance == 0


def test_safest_play_on_nyt_is_certain_from_the_first_turn():
    advice = advise(position(NYT, safest=True, familiar=True))
    assert advice.certain and advice.caveat is None and advice.suggestions[0].familiar


@pytest.mark.slow
@pytest.mark.parametrize("familiar", [False, True])
def test_safest_play_wins_the_largest_families(familiar):
    families = [word for word in NYT.answers if word[1:] in ("ills", "ares")]
    assert simulate(NYT, safest=True, familiar=familiar, secrets=families).lost == 0
