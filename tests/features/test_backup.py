import datetime
import json

import pytest

from tests.stores import add_list
from wordsieve.library.lists import load_list
from wordsieve.routes import answer
from wordsieve.store import games as store
from wordsieve.store.backup import exported
from wordsieve.store.database import query
from wordsieve.store.kinds import Kind
from wordsieve.store.past_answers import store_answers
from wordsieve.store.totals import Totals, merge_totals


def finished(day, won=True):
    ended = datetime.datetime(2025, 1, day, tzinfo=datetime.UTC)
    words = {"answers": ("cat",), "guesses": ("cat",), "list_name": "pets"}
    store.record_game(store.FinishedGame(kind=Kind("random"), won=won, finished=ended, **words))


@pytest.fixture
def backup(ask, tmp_path, monkeypatch):
    """One device's backup, with a second and empty device now in use."""
    add_list("pets", b"cat,2\ndog,1", b"cow")
    finished(1), finished(3)
    store_answers({1600: "crane"}, "import", [("sloth", 1700)])
    merge_totals([Totals(source="nyt", played=2, won=1, streak=0, best_streak=1, histogram={4: 1})])
    game = ask("games", {"list": "pets"})
    ask(f"games/{game['id']}/guesses", {"guess": "cow"})
    text = answer("GET", "backup").body
    monkeypatch.setenv("WORDSIEVE_HOME", str(tmp_path / "phone"))
    return json.loads(text) | {"settings": {"wordsieve.look": '{"theme":"dark"}'}}


def test_a_backup_moves_whole_and_a_second_restore_adds_nothing(ask, backup):
    first, again = ask("backup", backup), ask("backup", backup)
    counts = "games", "open_games", "lists", "past_answers"
    assert [[reply[key] for key in counts] for reply in (first, again)] == [[2, 1, 1, 2], [0] * 4]
    assert (exported(), first["settings"]) == (backup["store"], backup["settings"])


@pytest.mark.parametrize("route", ["backup", "stats/imports"])
def test_a_real_game_that_two_devices_kept_counts_once(ask, tmp_path, monkeypatch, route):
    game = {"list": "tiny", "clues": ["sours:bbbbb", "adapt:ggggg"]}
    ask("stats/games", game)
    saved = answer("GET", "backup" if route == "backup" else "stats/games.json").body
    monkeypatch.setenv("WORDSIEVE_HOME", str(tmp_path / "phone"))
    ask("stats/games", game | {"date": "2026-03-01"})
    assert answer("POST", route, body=saved.encode()).status == 200
    assert len(store.finished_games()) == 1


def test_a_copy_of_a_real_game_without_its_colours_counts_once(ask):
    ask("stats/games", {"list": "tiny", "clues": ["sours:bbbbb", "adapt:ggggg"]})
    saved = json.loads(answer("GET", "backup").body)
    saved["store"]["games"][0] |= {"id": "another", "patterns": ""}
    assert ask("backup", saved)["games"] == 0


def test_a_backup_holds_every_table(ask, backup):
    ask("backup", backup)
    tables = {name for (name,) in query("SELECT name FROM sqlite_master WHERE type = 'table'")}
    assert tables == {*backup["store"], "list_words"}


def test_restoring_keeps_what_is_there(ask, backup):
    add_list("pets", b"hen\nfox")
    finished(2, won=False)
    assert "'pets-2'" in ask("backup", backup)["notes"][0]
    assert set(load_list("pets").answers) == {"fox", "hen"}
    assert [(game.finished.day, game.list_name) for game in store.finished_games()] == [
        (1, "pets-2"),
        (2, "pets"),
        (3, "pets-2"),
    ]


def test_the_pages_settings_follow_a_list_that_is_renamed(ask, backup):
    def settings(name):
        return {
            "wordsieve.rules": f'{{"list":"{name}","mode":"hard"}}',
            "wordsieve.openers": f'{{"{name} 3":["cat"],"nyt 5":["adieu"]}}',
            "wordsieve.games": f'{{"{{\\"list\\":\\"{name}\\"}}":{{"draft":"pets"}}}}',
            "wordsieve.board": f'{{"query":"list={name}&clues=cat%3Abbb"}}',
            "wordsieve.look": "damaged",
        }

    add_list("pets", b"hen\nfox")
    assert ask("backup", backup | {"settings": settings("pets")})["settings"] == settings("pets-2")


def test_an_older_backup_does_not_take_back_a_guess(ask, backup):
    ask("backup", backup)
    ask(f"games/{backup['store']['open_games'][0]['id']}/guesses", {"guess": "cow"})
    played = exported()
    ask("backup", backup)
    assert exported() == played


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_has_saved(backup, encoding):
    text = json.dumps(backup, indent=2).replace("\n", "\r\n")
    assert answer("POST", "backup", body=text.encode(encoding)).status == 200
    assert exported() == backup["store"]


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("games", "finished", "yesterday"),
        ("games", "won", 7),
        ("games", "guesses", None),
        ("games", "hints", 2**70),
        ("open_games", "mode", "easy"),
        ("open_games", "answers", ""),
        ("open_games", "answers", "horse"),
        ("open_games", "max_guesses", 0),
        ("open_games", "day", ""),
        ("games", "guesses", ""),
        ("games", "luck", 500),
        ("past_answers", "number", 10**6),
        ("past_answers", "number", -1),
        ("totals", "counts", "{}"),
        ("lists", "words", {"cat": None}),
        ("lists", "words", {"c": 1}),
        ("lists", "lang", "klingon"),
    ],
)
def test_a_damaged_backup_changes_nothing(ask, backup, table, column, value):
    backup["store"][table][0][column] = value
    assert "nothing was restored" in ask("backup", backup, status=422)["error"]
    assert not any(exported().values())


def test_other_files_are_refused(ask, backup):
    assert "newer" in ask("backup", backup | {"version": 4}, status=422)["error"]
    for content in (b"", b"[]", b"\x89PNG\0", json.dumps(backup).encode()[:-9]):
        assert "not a wordsieve backup" in answer("POST", "backup", body=content).body
