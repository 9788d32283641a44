"""Lists that stand in for a site's own: their claims, accents, crude words and credit."""

from dataclasses import replace
from functools import partial

import pytest

import wordsieve
from wordsieve import clock
from wordsieve.features.lists import export_list
from wordsieve.features.play import referee
from wordsieve.request.puzzle import Puzzle
from wordsieve.rules.feedback import feedback
from wordsieve.store.kinds import Kind
from wordsieve.store.open_games import OpenGame, save_game
from wordsieve.words.shipped import english_screened, shipped_list


def test_no_win_is_certain_on_an_open_list(cli):
    line = ("suggest", "--list", "de", "bauer:bgggg")
    reply = cli(*line, "--json").json
    assert reply["suggestions"][0]["lost"] == 0
    assert not any(each["certain"] for each in (reply, *reply["suggestions"]))
    assert "if the answer is on our list" in reply["caveat"]
    assert "certain" not in cli(*line).out


def test_a_list_stays_open_with_your_own_guesses(tmp_path):
    (guesses := tmp_path / "guesses.txt").write_text("bauer\n")
    words = wordsieve.load_list("de", guesses=guesses)
    advice = wordsieve.suggest("bauer:bgggg", words)
    assert (advice.suggestions[0].lost, advice.certain) == (0, False)
    assert words.screened == shipped_list("de").screened


@pytest.mark.parametrize(("name", "told"), [("it", True), ("original", False)])
def test_when_nothing_fits_the_answer_may_be_missing(name, told):
    advice = wordsieve.suggest("cartq:ggggg", name)
    lost = wordsieve.suggest(["qarta:ggggb"], name)
    assert lost.conflict
    assert lost.boards[0].repairs
    assert any("may be missing" in note for note in lost.notes) is told
    assert not any("may be missing" in note for note in advice.notes)


def test_advice_shows_accents_and_json_keeps_the_tiles(cli):
    line = ("suggest", "--game", "termo", "virão:bgggg", "--top", "30")
    assert "pirão" in cli(*line).out
    reply = cli(*line, "--json").json
    assert "pirao" in [candidate["word"] for candidate in reply["candidates"]]
    assert reply["spellings"]["pirao"] == "pirão"


def test_a_review_has_the_accents_of_its_words(cli):
    reply = cli("review", "--game", "termo", "virão", "pirão", "--json").json
    assert (reply["spellings"]["virao"], reply["spellings"]["pirao"]) == ("virão", "pirão")


def test_a_crude_word_is_a_candidate_that_shows_only_on_request(cli):
    line = ("suggest", "--list", "es", "pagar:bgggg")
    assert "cagar" not in cli(*line, "--top", "50").out
    assert "cagar" in cli(*line, "--all").out


def test_done_lists_no_slur(cli):
    shown = cli("solve", "bikes:bgggg", stdin="done\n").out.split()
    assert "likes" in shown
    assert english_screened().isdisjoint(shown)


@pytest.mark.parametrize(
    ("weights", "advised"),
    [({"bat": 11, "cat": 10}, "cat"), ({"bat": 9, "cat": 1}, "bat"), ({"bat": 1}, "bat")],
)
def test_a_crude_word_is_advised_only_when_no_other_comes_close(weights, advised):
    words = replace(wordsieve.WordList.of(weights), screened=frozenset({"bat"}))
    assert wordsieve.suggest((), words, top=1).suggestions[0].word == advised


def test_an_export_carries_the_credit_and_reads_back(tmp_path):
    answers, _, weights = export_list("nl", tmp_path)
    for file in (answers, weights):
        assert "Robyn Speer" in file.read_text("utf-8")
        assert wordsieve.load_list(answers=file).answers == shipped_list("nl").answers
    assert wordsieve.load_list(answers=weights).weights == shipped_list("nl").weights


def kept(kind, answer, guesses, day=None):
    rules = {"list_name": "es", "mode": "normal", "max_guesses": 6, "hints": 0}
    return OpenGame(id="old", kind=Kind(kind), day=day, answers=(answer,), guesses=guesses, **rules)


def test_a_daily_game_keeps_a_secret_that_the_list_no_longer_draws():
    save_game(kept("daily", "cagar", ("perro",), clock.today()))
    today = partial(referee.begin, daily=True, resume=True)
    match = today(Puzzle(shipped_list("es")))
    assert (match.game.answers, match.game.guesses) == (("cagar",), ("perro",))
    assert referee.guess(match.id, "cagar").game.won
    assert today(Puzzle(shipped_list("es"))).game.won
    assert today(Puzzle(shipped_list("it"))).game.answers != ("cagar",)


@pytest.mark.parametrize("answer", ["gatos", "zzzzz"])
def test_an_absurd_game_on_older_words_keeps_its_colours(answer):
    guesses = ("patio", "gozos")
    save_game(kept("absurd", answer, guesses))
    match = referee.load("old")
    assert [clue.pattern for clue in match.game.boards[0]] == [feedback(w, answer) for w in guesses]
    assert referee.guess("old", match.game.answers[0]).game.guesses[:2] == guesses
