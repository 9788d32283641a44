"""History's one lesson is the sum of the player's own rows."""

import random

import pytest

from wordsieve.features.record.lesson import ENOUGH_GAMES
from wordsieve.store.games import finished_games
from wordsieve.words.shipped import shipped_list

TINY = shipped_list("tiny")


def play(ask, day, *guesses):
    game = {"list": "tiny", "guesses": guesses, "answer": guesses[-1], "date": f"2026-03-{day:02}"}
    return ask("review", game | {"save": True})


@pytest.mark.parametrize("seed", range(5))
def test_a_lessons_cost_is_the_sum_of_its_rows(ask, seed):
    draw, others = random.Random(seed), sorted(set(TINY.guesses) - set(TINY.answers))
    reviews = [
        play(ask, day, *draw.sample(others, 2), draw.choice(TINY.answers)) for day in range(1, 13)
    ]
    rows = {game.id: each["rows"] for game, each in zip(finished_games(), reviews, strict=True)}
    record = ask("stats")
    lesson = record["lesson"]
    cited = [rows[each["game"]][each["row"] - 1] for each in lesson["rows"]]
    assert lesson["cost"] == pytest.approx(sum(row["cost"] for row in cited), abs=0.001)
    later = [row for each in reviews for row in each["rows"][1:] if row["cause"]]
    for cause in {row["cause"] for row in later} - {"other", "bet"}:
        assert sum(row["cost"] for row in later if row["cause"] == cause) <= lesson["cost"] + 0.001
    pars = [each["par"]["average"] for each in reviews]
    assert record["average_par"] == pytest.approx(sum(pars) / 12)


def test_a_daily_opener_is_discussed_in_history_and_not_in_each_review(ask, cli):
    for day in range(1, ENOUGH_GAMES + 1):
        assert ask("stats")["lesson"] is None
        assert "ADEPT" in play(ask, day, "sours", "adept")["rows"][0]["reason"]
    assert ask("stats")["lesson"]["text"].startswith("Opening with SOURS costs you about")
    assert "your usual opener" in play(ask, 9, "sours", "adept")["rows"][0]["reason"]
    assert [line.split()[0] for line in cli("stats").out.splitlines()[:2]] == ["You", "Opening"]
