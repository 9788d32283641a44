"""A screenshot with a row that cannot be spelled."""

import pytest
from PIL import ImageDraw

from tests.drawing import draw_board, encoded, scribbled

BOARD = draw_board("crane:bbbbb jumpy:bbybb moist:ggggg", margin=0)


@pytest.fixture
def picture(tmp_path):
    (tmp_path / "game.png").write_bytes(encoded(scribbled(BOARD, [1], "red", 0.45)))
    return "--from", tmp_path / "game.png", "--list", "original", "--json"


def guesses(result):
    return [row["guess"] for row in result.json["rows"]]


def test_a_script_is_told_which_word_to_give(cli, picture):
    result = cli("review", *picture)
    assert (result.code, "the word of row 2" in result.err) == (2, True)
    assert guesses(cli("review", "jumpy", *picture)) == ["crane", "jumpy", "moist"]


def test_a_person_is_asked(cli, picture, monkeypatch):
    monkeypatch.setattr("wordsieve.cli.render.console.interactive", lambda: True)
    assert guesses(cli("review", *picture, stdin="JUMPY\n")) == ["crane", "jumpy", "moist"]
    assert cli("suggest", *picture, stdin="jumpy\n").code == 0


def test_hidden_colours_are_not_made_up(cli):
    board = BOARD.copy()
    ImageDraw.Draw(board).rectangle((0, 67, 330, 129), "black")
    assert "?????:?????" in cli("read", "-", stdin=encoded(board)).out
    result = cli("review", "jumpy", "--from", "-", stdin=encoded(board))
    assert (result.code, "covered too" in result.err) == (2, True)
