import json

from wordsieve.readers.record import read_record


def test_a_signed_in_account_has_its_streaks_beside_its_totals():
    older = {"gamesPlayed": 5, "gamesWon": 5, "currentStreak": 5, "maxStreak": 5}
    stats = {
        "legacyStats": older | {"guesses": {"4": 5}},
        "totalStats": {"gamesPlayed": 12, "gamesWon": 11, "guesses": {"4": 11, "fail": 1}},
        "calculatedStats": {"currentStreak": 3, "maxStreak": 8},
    }
    (totals,) = read_record(json.dumps({"stats": {"wordle": stats}}).encode(), "f").totals
    assert [totals[key] for key in ("played", "won", "streak", "best_streak")] == [12, 11, 3, 8]
