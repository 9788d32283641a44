import errno
import sys

import pytest

from wordsieve.cli import exits, streams


@pytest.fixture
def usual(home):
    home.mkdir()
    return lambda text, encoding="utf-8": (home / "config.toml").write_text(text, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_usual_options_apply_and_are_named(cli, usual, encoding):
    usual('list = "tiny"\nmode = "hard"\nopener = "sours"\n', encoding)
    result = cli("suggest", "--json")
    assert (result.json["remaining"], result.json["asked"][0]["word"]) == (5, "sours")
    assert "list = tiny, mode = hard, opener = sours" in result.err
    assert "(S)" in cli("solve", stdin="ybbbb\n").out  # Colours alone belong to the opener.


@pytest.mark.parametrize("command", ["suggest", "simulate"])
def test_safest_lapses_with_another_strategy_unless_it_was_typed(cli, usual, command):
    usual('list = "tiny"\nsafest = true\n')
    assert cli(command, "--strategy", "entropy").code == 0
    assert "--safest would change nothing" in cli(command, "--strategy", "entropy", "--safest").err


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["--hard", "--boards 2", "--list original", "--answers -"])
def test_what_is_typed_wins(cli, usual, typed):
    usual('list = "tiny"\nlength = 5\nmode = "strict"\nopener = "sours"\n')
    assert cli("suggest", "--top", 1, *typed.split(), stdin="cat hat").code == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [("mode = hard", "not valid TOML"), ("modus = 1", "unknown key"), ("familiar = 1", "true or")],
)
def test_a_bad_file_is_named(cli, usual, text, message):
    usual(text)
    result = cli("suggest")
    assert (result.code, message in result.err, "config.toml" in result.err) == (2, True, True)
    assert cli("suggest", "--help").code == cli("lists").code == 0


def test_a_repeated_option_is_honoured_or_refused(cli):
    both = ["--opener", "sours", "--opener", "leant"]
    rows = cli("simulate", "--list", "tiny", *both, "--json").json["rows"]
    assert {tuple(row["guesses"][:2]) for row in rows} == {("sours", "leant")}
    assert "--list was given more than once" in cli("suggest", "--list", "uk", "--list", "tiny").err


def test_a_named_list_keeps_its_answers_beside_a_file_of_guesses(cli):
    found = cli("find", "--list", "nyt", "--guesses", "-", "--json", stdin="zzzzz").json
    assert (found["remaining"], found["unlisted"]) == (14_855, ["zzzzz"])


@pytest.mark.parametrize(
    "line",
    ["suggest cr\x1b[2Jne:bbbbb", "read \x1b]0;x\x07", "suggest --\x1b[2J", "play --list tiny"],
)
def test_escape_characters_never_reach_the_terminal(cli, line):
    result = cli(*line.split(), stdin="\x1b[2J\x9b\n")
    shown = result.out + result.err
    assert "\\x1b" in shown
    assert not set(shown) & set("\x1b\x07\x9b")


def test_pipes_on_windows(monkeypatch, tmp_path):
    with (
        (tmp_path / "pipe").open("w+", encoding="cp1252") as pipe,
        monkeypatch.context() as windows,
    ):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), pipe)
        windows.delenv("PYTHONIOENCODING", raising=False)
        for name, value in {"platform": "win32", **pipes}.items():
            windows.setattr(sys, name, value)
        streams.forgive()
        assert {getattr(sys, name).encoding for name in pipes} == {"utf-8"}
        with pytest.raises(exits.typer.Exit) as closed, exits.reported():
            raise OSError(errno.EINVAL, "Invalid argument")
    assert closed.value.exit_code == 0
