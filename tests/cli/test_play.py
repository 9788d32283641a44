import pytest

from wordsieve import clock
from wordsieve.features.play import match as games
from wordsieve.store.games import finished_games
from wordsieve.words.shipped import shipped_list


@pytest.fixture
def play(cli):
    return lambda args, lines: cli("play", *args.split(), stdin=lines.replace(" ", "\n") + "\n")


def test_a_won_game_ends_with_its_grid_and_is_recorded(play):
    result = play("--answer spilt", "SLOTH spilt")
    assert result.code == 0
    assert "[S] (L)  O  (T)  H   gybyb" in result.out
    assert "2/6\n\n🟩🟨⬛🟨⬛\n🟩🟩🟩🟩🟩\n" in result.out
    assert [(game.guesses, game.won) for game in finished_games()] == [(("sloth", "spilt"), True)]


def test_a_lost_game_tells_the_answer(play):
    result = play("--answer spilt", "crane " * 6)
    assert "The word was SPILT." in result.out
    assert "X/6" in result.out
    assert not finished_games()[0].won


def test_refused_guesses_cost_nothing(play):
    result = play("--answer spilt --hard", "sloth zzzzz cat cr4ne  crane spilt")
    for reason in ("not in the word list", "has 3 letters", "letters only", "must be 's'"):
        assert reason in result.err
    assert "2/6*" in result.out


def test_the_keyboard_shows_what_is_known(play):
    out = play("--answer spilt", "sloth").out
    assert " Q  W  E  R (T) Y  U  I  .  P" in out
    assert " A [S] D  F  G  .  J  K (L)" in out


def test_the_keyboard_follows_the_alphabet(play, tmp_path):
    answers = tmp_path / "es.txt"
    answers.write_text("niños\nárbol\nseñal\n", encoding="utf-8")
    result = play(f"--answers {answers} --lang es --answer señal", "NIÑOS ÁRBOL señal")
    assert result.out.count("[Ñ]") > result.out.count(" 1  N   I  [Ñ]") > 0
    assert "3/6" in result.out


def test_a_grey_copy_is_explained(play):
    assert "only one 'e'" in play("--answer those", "geese").err


@pytest.mark.parametrize("lines", ["crane quit", "crane"])
def test_an_unfinished_game_is_not_recorded(play, lines):
    result = play("--answer spilt", lines)
    assert (result.code, finished_games()) == (0, [])
    assert "unfinished. The answer was spilt." in result.out


def test_leaving_the_daily_game_spoils_nothing(play):
    assert "answer was" not in play("--daily", "quit").out


def test_the_daily_game_counts_once(play):
    (answer,) = games.start(shipped_list("nyt"), day=clock.today()).game.answers
    assert play("--daily", answer).err == ""
    assert "will not count" in play("--daily", answer).err
    assert len(finished_games()) == 1


def test_an_unwritable_store_does_not_stop_a_game(play, home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    result = play("--answer spilt", "spilt")
    assert (result.code, "1/6" in result.out, "not recorded" in result.err) == (0, True, True)


def test_hints_come_a_step_at_a_time(play):
    result = play("--list tiny --answer adapt", "hint hint hint hint hint adapt")
    steps = ["It has the letter", "A clue:", "It fits", "Try ", "no more hints"]
    places = [result.out.index(step) for step in steps]
    assert places == sorted(places)
    assert finished_games()[0].hints == 4


def test_a_command_that_is_a_word_is_a_guess(play):
    result = play("--list uk --length 4 --answer help", "/hint hint help")
    assert "/hint, /quit, /help" in result.out
    assert "a word in mind" in result.out
    assert "2/6" in result.out


def test_the_review_is_offered_and_its_skill_kept(play):
    result = play("--list tiny --answer adapt", "sours adapt y")
    assert "Review this game?" in result.out
    assert f"Skill {finished_games()[0].skill:.0f} and luck" in result.out


@pytest.mark.parametrize(("columns", "across"), [(80, 4), (40, 2), (20, 1)])
def test_boards_wrap_to_the_terminal(play, monkeypatch, columns, across):
    monkeypatch.setenv("COLUMNS", str(columns))
    result = play("--answer crane,sloth,spilt,vigor", "sloth crane spilt vigor")
    titles = [line for line in result.out.splitlines() if line.startswith("Board 1")]
    assert {line.count("Board") for line in titles} == {across}
    assert "4/9\nBoards: 2, 1, 3, 4" in result.out


def test_the_absurd_game_dodges(cli):
    result = cli("play", "--absurd", "--list", "tiny", "--json", stdin="adapt\n")
    assert result.json["guesses"] == ["adapt"]
    assert not result.json["won"]


def test_json_leaves_the_conversation_to_standard_error(play):
    result = play("--answer spilt --json", "crane spilt")
    assert (result.json["won"], result.json["answers"]) == (True, ["spilt"])
    assert "Guess 2 of 6" in result.err


def test_colour_follows_the_terminal(play, monkeypatch):
    assert "\x1b" not in play("--answer spilt", "spilt").out
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    assert "48;5;28m[S]" in play("--answer spilt", "spilt").out
    assert "48;5;208m[S]" in play("--answer spilt --high-contrast", "spilt").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "48;5" not in play("--answer spilt", "spilt").out
