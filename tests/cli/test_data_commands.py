"""The commands lists, history, read and stats."""

import subprocess
import sys

import pytest

from tests.nyt_server import nyt  # noqa: F401
from wordsieve.store.database import store_path
from wordsieve.store.games import FinishedGame, record_game
from wordsieve.store.kinds import Kind

SHARED = "Wordle 1,234 2/6*\n\n🟩🟩⬜🟩⬜ >!CRANE!< (7)\n🟩🟩🟩🟩🟩\n"


def play(kind, guesses, won=True):
    record_game(
        FinishedGame(kind=Kind(kind), answers=("crane",), guesses=guesses, won=won, list_name="nyt")
    )


def counts(cli):
    return {x["name"]: (x["answers"], x["guesses"]) for x in cli("lists", "--json").json["lists"]}


def test_lists(cli):
    assert counts(cli)["original"] == (2315, 12972)
    assert "12,972" in cli("lists").out


def test_export_add_and_remove(cli, tmp_path):
    assert cli("lists", "export", "tiny", tmp_path).code == 0
    files = ["--answers", tmp_path / "answers.txt", "--guesses", tmp_path / "guesses.txt"]
    assert "5 answers and 11 legal guesses" in cli("lists", "add", "mine", *files).out
    assert counts(cli)["mine"] == (5, 11)
    assert cli("--json", "lists", "remove", "mine").json == {"removed": "mine"}
    assert "mine" not in counts(cli)


def test_add_tells_what_was_left_out(cli):
    result = cli("lists", "add", "mine", "-", "--json", stdin="crane\nslate\n*****")
    assert result.json["lists"][0]["answers"] == 2 and "'*****'" in result.err


@pytest.mark.parametrize(
    ("args", "why"),
    [
        (["lists", "add", "mine"], "--answers"),
        (["lists", "add", "mine", "none.txt"], "none.txt does not exist"),
        (["lists", "export", "none", "folder"], "no list 'none'"),
        (["history", "import", "-"], "empty"),
        (["read", "."], "folder"),
        (["stats", "--export", "csv", "--json"], "just one"),
    ],
)
def test_bad_input_exits_with_2(cli, args, why):
    result = cli(*args)
    assert (result.code, result.out) == (2, "") and why in result.err


def test_history_and_import(cli):
    assert cli("history", "--json").json.items() >= {"through": 1563, "count": 1564}.items()
    ambiguous = "01/11/2025,crane"
    assert "--date-order" in cli("history", "import", "-", stdin=ambiguous).err
    result = cli("history", "import", "-", "--date-order", "dmy", "--json", stdin=ambiguous)
    assert result.json.items() >= {"through": 1596, "count": 1565, "added": 1}.items()
    assert "through #1596 (2025-11-01)" in cli("history").out


def test_an_update_that_stops_keeps_its_days(cli, nyt):  # noqa: F811
    nyt.script[1567] = [403]
    assert cli("history", "update").code == 2
    assert cli("history", "--json").json["through"] == 1566


def test_read(cli):
    assert cli("read", "-", "--json", stdin=SHARED).json == {
        "boards": [[{"word": "crane", "pattern": "ggbgb"}, {"word": None, "pattern": "ggggg"}]],
        "game": "wordle",
        "number": 1234,
        "hard": True,
        "doubtful": [],
    }
    result = cli("read", "-", stdin=SHARED)
    assert (result.out, result.err) == ("crane:ggbgb\n?????:ggggg\n", "Puzzle 1234, hard mode.\n")


def test_no_board_exits_with_1_and_still_prints_its_object(cli):
    result = cli("read", "-", "--json", stdin="hello")
    assert (result.code, result.json["boards"]) == (1, [])


def test_stats(cli):
    assert "No finished games yet" in cli("stats").out
    play("random", ("slate",) * 6, won=False)
    play("absurd", ("slate", "crane"))
    expected = {"played": 2, "won": 1, "streak": 1, "best_streak": 1, "histogram": {"2": 1}}
    assert cli("stats", "--json").json.items() >= expected.items()
    assert cli("stats", "--kind", "random", "--json").json["won"] == 0
    assert "1 (50%)" in cli("stats").out and "Absurd" in cli("stats").out
    assert "absurd, random" in cli("stats", "--kind", "daily").out
    assert len(cli("stats", "--export", "csv").out.splitlines()) == 3
    assert cli("stats", "--export", "json").json["games"][1]["guesses"] == ["slate", "crane"]
    play("random", ("crane",))
    assert "2 (66.7%)" in cli("stats").out


def test_a_damaged_store_is_reported_and_stops_only_what_needs_it(cli, home):
    home.mkdir()
    store_path().write_bytes(b"not a database")
    results = [cli("stats"), cli("lists"), cli("history")]
    results.append(cli("play", "--answer", "crane", stdin="crane\n"))
    assert [result.code for result in results] == [2, 0, 0, 0]
    assert all("damaged" in result.err for result in results)
    assert store_path().read_bytes() == b"not a database"


def test_these_commands_import_nothing_heavy():
    program = """
import sys
from wordsieve.cli.main import run
assert [run([name]) for name in ("lists", "history", "stats")] == [0, 0, 0]
assert not {"llvmlite", "numpy", "requests", "PIL"} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 0


def test_a_list_of_several_lengths_says_which_is_played(cli):
    mixed = cli("lists", "add", "mixed", "-", stdin="árbol\nmuñeca\nmañana\n")
    assert "5 to 6 letters. Games use those of 5" in mixed.err
    assert "Games use" not in cli("lists", "add", "six", "-", stdin="muñeca\nmañana\n").err


def test_an_interrupted_update_says_that_its_days_are_kept(cli, nyt, monkeypatch):  # noqa: F811
    def interrupt(_, progress):
        if progress.done:
            raise KeyboardInterrupt

    monkeypatch.setattr("wordsieve.cli.render.progress.Meter.update", interrupt)
    result = cli("history", "update")
    assert (result.code, "is kept" in result.err) == (130, True)
    assert cli("history", "--json").json["through"] == 1564
