import sqlite3
from contextlib import closing

from tests.test_promises import RELEASED
from wordsieve.features.play import referee
from wordsieve.store.database import store_path


def keep(ask, day, *clues, **more):
    return ask("stats/games", {"list": "tiny", "date": f"2026-03-0{day}", "clues": clues, **more})


def test_past_games_come_newest_first_with_their_trend_and_openers(ask):
    keep(ask, 4, "adapt:ggggg")
    keep(ask, 1, "sours:bbbbb", max_guesses=1)
    keep(ask, 3, "adapt:bbbbg", "cleft:ggggg")
    keep(ask, 2, "sours:bbbbb", "adapt:bbbbg", "cleft:ggggg")
    past = ask("stats/games")
    assert [game["day"][-1] for game in past["games"]] == list("4321")
    assert (
        past["trend"] == "Your last 2 games took 1.5 guesses on average, and the 2 before them 2.5."
    )
    assert [tuple(opener.values()) for opener in ask("stats")["openers"]] == [
        ("adapt", 2, 2, 1.5),
        ("sours", 2, 1, 2.5),
    ]
    assert ask(f"games/{past['games'][-1]['id']}/review", {})["verdict"].startswith("Lost.")
    ask(f"stats/games/{past['games'][0]['id']}", method="DELETE")
    assert ask("stats/games")["count"] == 3


def test_old_games_get_their_figures_where_they_can(cli, home):
    home.mkdir()
    with closing(sqlite3.connect(store_path())) as database:
        database.executescript((RELEASED / "store_2.sql").read_text("utf-8"))
    assert cli("stats", "--json").json["solver_average"] is None
    record = cli("stats", "--grade", "--json").json
    assert record["solver_average"] == 2 and 0 < record["average_luck"] < 99
    lucks = [game["luck"] for game in cli("stats", "--export", "json").json["games"]]
    assert [luck is None for luck in lucks] == [False, False, False, True]


def test_each_lists_daily_word_has_its_own_heading_and_statistics(ask):
    headings = []
    for words in ({}, {"list": "original"}, {"list": "us", "length": 6}):
        game = ask("games", {"daily": True, **words})
        guess = referee.load(game["id"]).game.answers[0]
        ended = ask(f"games/{game['id']}/guesses", {"guess": guess})
        headings.append(ended["result"]["share"].splitlines()[0].replace(game["day"], "DAY"))
    assert headings == [
        "Wordsieve Daily DAY 1/6",
        "Wordsieve Daily DAY (original) 1/6",
        "Wordsieve Daily DAY (us, 6 letters) 1/6",
    ]
    assert list(ask("stats")["pools"]) == [
        "Our daily",
        "Our daily, original",
        "Our daily, us, 6 letters",
    ]
