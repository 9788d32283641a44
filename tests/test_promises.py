"""The two promises: what the latest release's manual shows keeps working, and its files open.

`released/` holds files that daf915b and ff9e76f wrote, each named for the version of its format.
`released/manual.toml` lists the names in the manual of ff9e76f.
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
BACKUP_2 = (RELEASED / "backup_2.json").read_bytes()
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


def has_all_of_the_backup(backup=BACKUP):
    old, new = json.loads(backup)["store"], exported()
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


def test_a_backup_of_version_2_is_restored_whole():
    assert answer("POST", "backup", body=BACKUP_2).status == 200
    assert has_all_of_the_backup(BACKUP_2)


def test_a_store_of_version_3_opens_whole_before_and_after_its_migration(ask, home):
    home.mkdir()
    with closing(sqlite3.connect(store_path())) as database:
        database.executescript((RELEASED / "store_3.sql").read_text("utf-8"))
    record = ask("stats")
    assert (record["played"], record["average_skill"]) == (9, 79)
    assert has_all_of_the_backup(BACKUP_2)
    assert ask("backup", json.loads(BACKUP_2))["games"] == 0
    assert has_all_of_the_backup(BACKUP_2) and ask("stats") == record
    (begun,) = exported()["open_games"]
    game = ask(f"games/{begun['id']}")
    assert [hint["text"] for hint in game["hints"]] == begun["hints_now"].splitlines()
    assert len(ask(f"games/{begun['id']}/hints", {})["hints"]) == 3


def test_an_export_of_ff9e76f_is_imported_whole():
    reply = answer("POST", "stats/imports", body=(RELEASED / "export_3.csv").read_bytes())
    assert json.loads(reply.body) == {"added": 6, "notes": []}
    old = json.loads(BACKUP_2)["store"]["games"]
    assert all(a.items() <= b.items() for a, b in zip(old, exported()["games"], strict=True))


def test_a_certificate_of_version_1_is_checked(cli):
    checked = cli("verify", RELEASED / "certificate_1.json", "--list", "tiny", "--json").json
    assert (checked["valid"], checked["lower_bound"]) == (True, 10)


def test_a_checkpoint_of_version_2_resumes(tmp_path):
    copy = shutil.copy(RELEASED / "checkpoint_2.json", tmp_path)
    resumed, fresh = (wordsieve.optimal(words="tiny", checkpoint=file) for file in (copy, None))
    assert (resumed.guess, resumed.total) == (fresh.guess, fresh.total)
    assert fresh.nodes < resumed.nodes < 1.5 * fresh.nodes  # The saved count, and little more.
