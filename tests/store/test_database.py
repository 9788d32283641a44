import datetime
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.stores import add_list, list_infos, stats
from wordsieve.errors import StoreError
from wordsieve.library.lists import load_list
from wordsieve.library.past_answers import load_past_answers
from wordsieve.store.database import MIGRATIONS, store_path, transaction
from wordsieve.store.games import FinishedGame, finished_games, record_game
from wordsieve.store.kinds import Kind
from wordsieve.store.open_games import open_game
from wordsieve.store.past_answers import store_answers, stored_answers
from wordsieve.words.shipped import SHIPPED

VERSION_1 = Path(__file__).with_name("version_1.sql")
WRITER = """
import sys
from wordsieve.store.games import FinishedGame, record_game
from wordsieve.store.database import transaction

def play(**more):
    game = FinishedGame(answers=("crane",), guesses=("crane",), won=True, list_name="nyt", **more)
    return record_game(game)
"""


def game():
    return FinishedGame(
        kind=Kind("random"), answers=("crane",), guesses=("crane",), won=True, list_name="nyt"
    )


def writer(program):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", WRITER + program], text=True, **pipes)


def run_sql(script):
    store_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(store_path())) as database:
        database.executescript(script)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_version_1_store_opens_whole():
    run_sql(VERSION_1.read_text("utf-8"))
    daily, lost, boards = finished_games()
    assert daily == FinishedGame(
        id="a" * 32,
        kind="daily",
        day=datetime.date(2026, 3, 1),
        finished=datetime.datetime(2026, 3, 1, 8, 30, tzinfo=datetime.UTC),
        list_name="nyt",
        answers=("spilt",),
        guesses=("crane", "sloth", "spilt"),
        won=True,
        skill=88.5,
    )
    assert (lost.won, lost.mode, lost.max_guesses, lost.hints) == (False, "hard", 2, 1)
    assert boards.answers == ("adapt", "cleft")
    assert load_past_answers().dated == {0: "cigar", 1700: "crane"}
    words = load_list("español")
    assert (words.weights, words.alphabet.lang) == ({"arbol": 1.5, "niños": 3}, "es")
    assert words.guesses == ("arbol", "niños", "señor")
    assert load_list("español", length=6).answers == ("camino",)
    assert record_game(game()) and stats().played == 4


def test_the_first_migration_is_still_what_version_1_was():
    frozen = VERSION_1.read_text("utf-8")
    assert all(f"{statement};" in frozen for statement in MIGRATIONS[0])


def test_a_later_migration_keeps_the_games(monkeypatch):
    record_game(game())
    later = (*MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",))
    monkeypatch.setattr("wordsieve.store.database.MIGRATIONS", later)
    with transaction() as database:
        assert database.execute("SELECT kind, note FROM games").fetchall() == [("random", None)]


def test_reading_creates_no_file(home):
    def read_everything():
        return stats().played, stored_answers(), len(list_infos()), load_list().name

    assert read_everything() == (0, {}, len(SHIPPED), "nyt")
    assert not home.exists()
    record_game(game())
    before = contents(home)
    assert read_everything()[0] == 1
    assert contents(home) == before


def test_a_home_with_odd_characters(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_HOME", str(tmp_path / "my 100% #1 wörds"))
    assert record_game(game()) and stats().played == 1


def test_an_empty_file_is_an_empty_store(home):
    home.mkdir()
    store_path().touch()
    assert stats().played == 0
    assert record_game(game())


def test_a_kill_during_a_write_loses_no_finished_game(home):
    # With a tiny cache, the unfinished write reaches the file itself before the kill.
    with writer("""
play(kind="random"), play(kind="random")
with transaction() as database:
    database.execute("PRAGMA cache_size = 1")
    database.execute("DELETE FROM games")
    rows = ((n, "crane") for n in range(20_000))
    database.executemany("INSERT INTO past_answers VALUES (?, ?, 'import')", rows)
    print("writing", flush=True)
    sys.stdin.read()
""") as process:
        assert process.stdout.readline() == "writing\n"
        process.kill()
    assert store_path().stat().st_size > 200_000
    assert (stats().played, stored_answers()) == (2, {})
    assert record_game(game()) and list(contents(home)) == [store_path().name]


def test_writers_side_by_side_lose_nothing_and_count_a_day_once():
    program = """
import datetime
print("ready", flush=True)
sys.stdin.readline()
print(play(kind="daily", day=datetime.date(2026, 1, 1)))
assert all([play(kind="random") for _ in range(15)])
"""
    writers = [writer(program) for _ in range(4)]
    for process in writers:
        process.stdout.readline()
    for process in writers:
        print(file=process.stdin, flush=True)
    counted = [process.communicate()[0].strip() for process in writers]
    assert [process.returncode for process in writers] == [0] * 4
    assert sorted(counted) == ["False", "False", "False", "True"]
    assert (stats("random").played, stats("daily").played) == (60, 1)


def test_a_busy_store_says_so(monkeypatch):
    monkeypatch.setattr("wordsieve.store.database.BUSY_SECONDS", 0.01)
    record_game(game())
    with closing(sqlite3.connect(store_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="Another program"):
            record_game(game())


def overwrite(change):
    return lambda: store_path().write_bytes(change(store_path().read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "report"),
    [
        (overwrite(lambda data: b"my diary"), "damaged"),
        (overwrite(lambda data: b"\n"), "damaged"),
        (overwrite(lambda data: data[:5000]), "damaged"),
        (overwrite(lambda data: data[:4096] + b"\xff" * (len(data) - 4096)), "damaged"),
        (lambda: run_sql("PRAGMA application_id = 7"), "not a wordsieve store"),
        (lambda: run_sql("PRAGMA user_version = 99"), "newer wordsieve"),
    ],
)
def test_a_bad_store_is_reported_and_left_untouched(home, spoil, report):
    record_game(game())
    spoil()
    before = contents(home)
    for use in (
        stats,
        lambda: record_game(game()),
        lambda: store_answers({0: "cigar"}, "import"),
        lambda: add_list("mine", b"crane"),
    ):
        with pytest.raises(StoreError, match=report):
            use()
    assert report in load_list().notes[0]
    assert load_list("original").notes == ()
    assert len(list_infos()) == len(SHIPPED)
    assert contents(home) == before


def test_a_row_that_makes_no_sense_is_reported():
    record_game(game())
    run_sql("UPDATE games SET finished = 'once'")
    with pytest.raises(StoreError, match="damaged"):
        stats()


def test_an_unwritable_store_says_what_to_do_and_does_not_stop_advice(home):
    home.write_text("a file where the folder should be", "utf-8")
    with pytest.raises(StoreError, match="WORDSIEVE_HOME"):
        record_game(game())
    assert "crane" in load_list()


def test_a_version_1_store_is_migrated_whole_by_its_first_write():
    run_sql(VERSION_1.read_text("utf-8"))
    before = finished_games(), stored_answers(), list_infos()
    assert open_game("any") is None
    record_game(game())
    with closing(sqlite3.connect(store_path())) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
    assert (finished_games()[:-1], stored_answers(), list_infos()) == before
    daily = before[0][0]
    assert not record_game(replace(daily, id="the same word again"))
    assert record_game(replace(daily, id="another list's word", answers=("gatos",)))
