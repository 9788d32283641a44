"""The two promises: what the latest release's manual shows keeps working, and its files open.

`released/` holds files that daf915b wrote. `released/manual.toml` lists the names in its manual.
"""

import json
import re
import shutil
import sqlite3
import tomllib
from contextlib import closing
from inspect import signature
from pathlib import Path

import pytest

import wordsieve
from wordsieve.routes import ROUTES, answer
from wordsieve.store.backup import exported
from wordsieve.store.database import store_path

RELEASED = Path(__file__).with_name("released")
MANUAL = tomllib.loads((RELEASED / "manual.toml").read_text("utf-8"))
BACKUP = (RELEASED / "backup_1.json").read_bytes()
SHARE = "Ann: Wordle 9 1/6\n🟩🟩🟩🟩🟩\n"


def keys(value):
    if isinstance(value, list):
        return set().union(*map(keys, value))
    return set(value).union(*map(keys, value.values())) if isinstance(value, dict) else set()


@pytest.mark.parametrize("command", MANUAL["flags"])
def test_flags(cli, command):
    offered = re.findall(r"--[a-z-]+", cli(*command.split(), "--help").out)
    assert set(MANUAL["flags"][command].split()) <= set(offered)


@pytest.mark.parametrize("line", MANUAL["json"])
def test_json_keys(cli, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    shutil.copy(RELEASED / "tiny.tree", "tiny.tree")
    reply = cli(*line.split(), "--json", stdin=SHARE if line.endswith(" -") else "").json
    assert set(MANUAL["json"][line].split()) <= keys(reply)


def test_python_names_and_arguments():
    assert set(MANUAL["names"].split()) <= set(wordsieve.__all__)
    for name, arguments in MANUAL["arguments"].items():
        assert set(arguments.split()) <= set(signature(getattr(wordsieve, name)).parameters)


def test_routes():
    assert set(MANUAL["routes"]) <= {f"{route.method} {route.path}" for route in ROUTES}


def has_all_of_the_backup():
    old, new = json.loads(BACKUP)["store"], exported()
    assert all(old.values())
    return all(
        before.items() <= after.items()
        for table in old
        for before, after in zip(old[table], new[table], strict=True)
    )


def test_a_backup_of_version_1_is_restored_whole():
    assert answer("POST", "backup", body=BACKUP).status == 200
    assert has_all_of_the_backup()


def test_a_store_of_version_2_opens_whole_before_and_after_its_migration(ask, home):
    home.mkdir()
    with closing(sqlite3.connect(store_path())) as database:
        database.executescript((RELEASED / "store_2.sql").read_text("utf-8"))
    record = ask("stats")
    assert has_all_of_the_backup()
    assert ask("backup", json.loads(BACKUP))["games"] == 0
    assert has_all_of_the_backup() and ask("stats") == record
    (begun,) = exported()["open_games"]
    assert ask(f"games/{begun['id']}")["guesses"] == ["cow"]
    assert (
        ask("stats/games", {"list": "tiny", "clues": ["adapt:bbbbg", "cleft:ggggg"]})["saved"]
        is False
    )
