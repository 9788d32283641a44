import pytest

from tests.samples import clues
from wordsieve.errors import GameOverError, HardModeError, UnknownWordError, WordsieveError
from wordsieve.rules.game import Game, known_letters
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

WORDS = shipped_list("original")


def test_a_win_ends_the_game():
    game = Game(WORDS, "spilt")
    assert game.guess(" SLOTH ") == ("gybyb",)
    assert not game.over
    assert game.guess("spilt") == ("ggggg",)
    assert (game.won, game.over, game.guesses) == (True, True, ("sloth", "spilt"))
    with pytest.raises(GameOverError):
        game.guess("crane")


@pytest.mark.parametrize(("last", "won"), [("spilt", True), ("crane", False)])
def test_the_sixth_guess_is_the_last(last, won):
    game = Game(WORDS, "spilt")
    for word in ["crane"] * 5:
        game.guess(word)
    assert not game.over
    game.guess(last)
    assert (game.over, game.won) == (True, won)


@pytest.mark.parametrize(
    ("word", "error"),
    [
        ("zzzzz", UnknownWordError),
        ("cranes", UnknownWordError),
        ("cr4ne", UnknownWordError),
        ("", UnknownWordError),
        ("candy", HardModeError),
    ],
)
def test_an_illegal_guess_costs_nothing(word, error):
    game = Game(WORDS, "click", mode="hard")
    game.guess("cecum")
    with pytest.raises(error):
        game.guess(word)
    assert game.boards == (clues("cecum:gbybb"),)


def test_a_solved_board_takes_no_more_clues():
    game = Game(WORDS, ["crane", "spilt"])
    assert game.max_guesses == 7
    assert game.guess("crane") == ("ggggg", "bbbbb")
    assert (game.solved, game.won) == ((True, False), False)
    assert game.guess("spilt") == (None, "ggggg")
    assert (game.guesses, game.won) == (("crane", "spilt"), True)


@pytest.mark.parametrize(
    ("answers", "rules", "cause"),
    [
        ([], {}, "1 to 32 boards"),
        (["crane"] * 33, {}, "1 to 32 boards"),
        (["crane", "spilt"], {"mode": "hard"}, "cannot be played in hard mode"),
        ("crane", {"max_guesses": 0}, "1 to 60 guesses"),
        ("zzzzz", {}, "not in the word list"),
    ],
)
def test_settings_that_make_no_game_are_refused(answers, rules, cause):
    with pytest.raises(WordsieveError, match=cause):
        Game(WORDS, answers, **rules)


def test_the_absurd_game_keeps_the_largest_group_and_gives_in_last():
    game = Game.absurd(WordList.of(["batch", "catch", "patch", "spilt"]))
    patterns = [game.guess(word)[0] for word in ("batch", "catch", "patch")]
    assert patterns == ["bgggg", "bgggg", "ggggg"]
    assert (game.won, game.answers) == (True, ("patch",))


def test_a_key_shows_its_best_colour():
    known = known_letters(clues("geese:bbbgg sloth:ybgyy"))
    assert [known[letter] for letter in "gest"] == ["b", "g", "g", "y"]
