import base64
import subprocess
import sys
from contextlib import suppress

from wordsieve.features.play import referee
from wordsieve.routes import answer
from wordsieve.store.games import finished_games

DAILY = {"list": "original", "daily": True, "resume": True}


def start(ask, **rules):
    return f"games/{ask('games', {'list': 'original', **rules})['id']}"


def answer_of(path):
    return referee.load(path.removeprefix("games/")).game.answers[0]


def add_list(ask, words, **more):
    file = {"base64": base64.b64encode(words.encode()).decode()}
    return ask("lists", {"name": "mine", "answers": file, **more})


def test_another_process_finds_a_game_as_it_was_left(ask):
    path = start(ask, absurd=True, mode="hard")
    ask(f"{path}/guesses", {"guess": "crane"})
    ask(f"{path}/hints", {})
    code = f"from wordsieve.routes import answer; print(answer('GET', '{path}').body)"
    there = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert there.strip() == answer("GET", path).body
    assert "the best next word in mind" in there


def test_no_other_process_can_come_between_a_moves_read_and_its_write(ask, monkeypatch):
    path = start(ask, **DAILY)
    move = f"answer('POST', '{path}/guesses', body=b'{{\"guess\": \"qajaq\"}}')"
    code = f"from wordsieve.routes import answer; print(flush=True); {move}"
    load, others = referee.load, []

    def load_while_another_plays(game_id):
        match = load(game_id)
        others.append(subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE))
        others[0].stdout.readline()
        with suppress(subprocess.TimeoutExpired):
            others[0].wait(1)
        return match

    with monkeypatch.context() as patch:
        patch.setattr(referee, "load", load_while_another_plays)
        ask(f"{path}/guesses", {"guess": "xylyl"})
    others[0].communicate()
    assert ask(path)["guesses"] == ["xylyl", "qajaq"]


def test_a_guess_that_is_sent_twice_is_played_once(ask):
    path = start(ask, seed=1)
    first, second = (ask(f"{path}/guesses", {"guess": "CRANE", "turn": 0}) for _ in range(2))
    assert first == second
    assert "moved on" in ask(f"{path}/guesses", {"guess": "sloth", "turn": 0}, status=409)["error"]
    assert ask(f"{path}/guesses", {"guess": "crane", "turn": 1})["guesses"] == ["crane", "crane"]
    won = [ask(f"{path}/guesses", {"guess": answer_of(path), "turn": 2}) for _ in range(2)]
    assert (won[0] == won[1], len(finished_games())) == (True, 1)


def test_the_days_game_is_the_same_in_every_window_and_mode(ask):
    assert ask("games", DAILY | {"mode": "hard"})["mode"] == "hard"
    path = start(ask, **DAILY)
    ask(f"{path}/guesses", {"guess": "qajaq"})
    again = ask("games", DAILY | {"mode": "strict"})
    assert (again["guesses"], again["mode"]) == (["qajaq"], "normal")
    ended = ask(f"{path}/guesses", {"guess": answer_of(path)})
    assert ask("games", DAILY | {"mode": "hard"}) == ended
    assert ended["notes"] == []
    assert ask(f"{path}/review", {})["skill"] == finished_games()[0].skill


def test_another_lists_daily_counts_too(ask):
    for name in ("original", "tiny"):
        path = start(ask, **DAILY | {"list": name})
        ask(f"{path}/guesses", {"guess": answer_of(path)})
    assert [game.list_name for game in finished_games("daily")] == ["original", "tiny"]


def test_a_game_that_is_given_up_is_lost_and_tells_its_answer(ask):
    path = start(ask, seed=1)
    ask(f"{path}/guesses", {"guess": "crane"})
    ended = ask(f"{path}/resign", {})
    assert (ended["over"], ended["result"]["answers"]) == (True, [answer_of(path)])
    assert ask(f"{path}/resign", {}) == ask(path) == ended
    assert [game.won for game in finished_games()] == [False]
    ask(f"{path}/guesses", {"guess": "sloth"}, status=422)


def test_a_changed_list_takes_its_unfinished_games_along(ask):
    add_list(ask, "crane sloth spilt")
    daily = DAILY | {"list": "mine"}
    path = start(ask, **daily)
    ask(f"{path}/guesses", {"guess": next(w for w in ("crane", "sloth") if w != answer_of(path))})
    add_list(ask, "adapt cleft", replace=True)
    ask(path, status=404)
    assert ask("games", daily)["guesses"] == []


def test_games_never_begun_make_room_first(ask, monkeypatch):
    monkeypatch.setattr("wordsieve.store.open_games.MAX_OPEN_GAMES", 2)
    begun = start(ask, seed=1)
    ask(f"{begun}/guesses", {"guess": "crane"})
    blank, newest = start(ask), start(ask)
    ask(blank, status=404)
    assert (ask(begun)["guesses"], ask(newest)["guesses"]) == (["crane"], [])


def test_a_game_goes_on_when_the_store_cannot_be_written(ask, home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    path = start(ask, **DAILY)
    assert "not saved" in ask(f"{path}/guesses", {"guess": "qajaq"})["notes"][0]
    ended = ask(f"{path}/guesses", {"guess": answer_of(path)})
    assert "not recorded" in ended["notes"][0]
