import csv
import datetime
import io
from dataclasses import replace

from tests.stores import stats
from wordsieve import clock
from wordsieve.features.record.stats import export_csv
from wordsieve.features.record.summary import Stats
from wordsieve.store.games import FinishedGame, amend_game, finished_games, record_game
from wordsieve.store.kinds import Kind

DAY = datetime.date(2026, 1, 1)


def game(guesses=3, won=True, kind="random", **more):
    words = ("slate",) * (guesses - 1) + ("crane",)
    return FinishedGame(
        kind=Kind(kind), answers=("crane",), guesses=words, won=won, list_name="nyt", **more
    )


def test_no_games():
    assert Stats.of(finished_games()) == Stats(0, 0, 0, 0, {}, *[None] * 8)


def test_wins_streaks_and_skill():
    for each in (game(3, skill=80), game(4), game(3), game(6, False, skill=50), game(2, kind="x")):
        record_game(each)
    assert Stats.of(finished_games()) == Stats(
        5, 4, 1, 3, {2: 1, 3: 2, 4: 1}, 3.0, 3.8, None, None, 65.0, None, None, None
    )
    assert stats("random").streak == 0
    assert {k: s.played for k, s in stats().kinds.items()} == {
        "random": 4,
        "x": 1,
    }


def test_a_daily_game_counts_once_a_day():
    assert record_game(game(6, False, "daily", day=DAY))
    assert not record_game(game(1, True, "daily", day=DAY))
    assert record_game(game(2, True, "daily", day=DAY + datetime.timedelta(1)))
    assert (stats().played, stats().histogram) == (2, {2: 1})


def test_a_game_counts_once_and_can_get_its_skill_later():
    played = game()
    assert [record_game(played), record_game(played)] == [True, False]
    assert finished_games() == [played]
    amend_game(replace(played, skill=71))
    assert stats().average_skill == 71


def test_csv():
    record_game(game(2, kind="daily", day=DAY))
    (row,) = csv.DictReader(io.StringIO(export_csv()))
    assert row | {"day": "2026-01-01", "guesses": "slate crane", "won": "1", "skill": ""} == row


def test_a_missed_day_ends_a_daily_streak():
    def streaks(*days_ago):
        days = (clock.today() - datetime.timedelta(ago) for ago in days_ago)
        won = {"answers": ("crane",), "guesses": ("crane",), "won": True, "list_name": "nyt"}
        record = Stats.of([FinishedGame(kind=Kind("daily"), day=day, **won) for day in days])
        return record.streak, record.best_streak

    assert streaks(5, 4, 3, 1, 0) == (2, 3)
    assert streaks(2, 1, 1) == (2, 2)
    assert streaks(3, 2) == (0, 2)
