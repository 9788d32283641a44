"""Games and records from other sites, chats, and lists of digits."""

import csv
import io
import json

import pytest

from wordsieve.routes import answer
from wordsieve.store.games import finished_games

TINY = ("--list", "tiny")
NYT = {
    "currentStreak": 4,
    "maxStreak": 9,
    "guesses": {"1": 0, "2": 1, "3": 5, "4": 3, "5": 0, "6": 1, "fail": 2},
    "gamesPlayed": 12,
    "gamesWon": 10,
}
SUMS = "12+35=47\n12+36=48\n48-12=36\n10*9=090\n"


def share(name, number, score):
    return f"05/11/2025, 08:01 - {name}: Wordle {number:,} {score}\n\n🟩🟩🟩🟩🟩\n"


def test_a_real_game_counts_once_however_it_is_saved(cli):
    talk = cli("solve", *TINY, stdin="save\nadapt bbbbg\ncleft ggggg\nsave\nreview\n")
    assert "Finish the game first" in talk.err and "Type review, save" in talk.out
    assert "Saved" in talk.out and "skill" in talk.out
    assert (
        cli("review", "adapt", "cleft", "--answer", "cleft", *TINY, "--save", "--json").json[
            "saved"
        ]
        is False
    )
    body = json.dumps({"list": "tiny", "clues": ["adapt:bbbbg", "cleft:ggggg"]}).encode()
    assert json.loads(answer("POST", "stats/games", {}, body).body)["saved"] is False
    real = cli("stats", "--json").json["kinds"]["real"]
    assert (real["played"], real["histogram"]) == (1, {"2": 1}) and real["average_skill"]


def test_another_day_or_list_makes_another_game(cli):
    game = ("review", "adapt", "cleft", "--answer", "cleft", "--save", "--json")
    first = (*TINY, "--date", "2026-03-01")
    others = [
        (*TINY, "--date", "2026-03-02"),
        (*first[2:], "--list", "original"),
    ]
    assert [cli(*game, *more).json["saved"] for more in (first, *others)] == [True] * 3
    assert [cli(*game, *more).json["saved"] for more in (first, TINY)] == [False] * 2
    assert cli(*game, *first, "--mode", "strict").json["saved"] is False
    assert [game.mode for game in finished_games()] == ["strict", "normal", "normal"]


def test_only_a_finished_game_is_saved(cli):
    assert "not over" in cli("review", "adapt", "--answer", "cleft", *TINY, "--save").err
    assert cli("review", "adapt:bbbbg", "--max-guesses", 1, *TINY, "--save").code == 0
    total = cli("stats", "--json").json
    assert (total["played"], total["won"]) == (1, 0)


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_moves_whole_to_another_store(cli, form, tmp_path, monkeypatch):
    cli("review", "adapt", "cleft", "--answer", "cleft", *TINY, "--save")
    cli("review", "adapt:bbbbg", "--max-guesses", 1, *TINY, "--save")
    cli("play", "--daily", *TINY, stdin="abuts\nadapt\ncleft\nleant\ntrait\n")
    if form == "json":
        cli("stats", "--import", "-", stdin=json.dumps(NYT))
    exported, before = cli("stats", "--export", form).out, cli("stats", "--json").json
    monkeypatch.setenv("WORDSIEVE_HOME", str(tmp_path / "other"))
    for added in (before["played"], 0):
        after = cli("stats", "--import", "-", "--json", stdin=exported).json
        assert after == before | {"added": added}
    assert cli("stats", "--export", form).out == exported


def test_a_spreadsheets_copy_with_a_spoilt_row(cli):
    text = (
        "id;finished;kind;day;list_name;mode;max_guesses;answers;guesses;won;hints;skill\n"
        "a;2026-02-01T10:00:00+00:00;daily;01.02.2026;nyt;hard;6;cleft;adapt cleft;TRUE;0;87,5\n"
        "b;2026-02-02T10:00:00+00:00;daily;02.02.2026;nyt;hard;6;cleft;adapt cleft;n/a;0;\n"
    )
    assert "line 3: 'n/a'" in cli("stats", "--import", "-", stdin=text).err
    (game,) = cli("stats", "--export", "json").json["games"]
    assert (game["day"], game["won"], game["skill"]) == ("2026-02-01", True, 87.5)


@pytest.mark.parametrize(
    "saved", [NYT, {"game": {}, "stats": NYT}, {"nyt-wordle-statistics": json.dumps(NYT)}]
)
def test_nyts_totals(cli, saved):
    for added in (12, 0):
        total = cli("stats", "--import", "-", "--json", stdin=json.dumps(saved)).json
        counts = [total[key] for key in ("added", "played", "won", "streak", "best_streak")]
        assert counts == [added, 12, 10, 4, 9] and total["average_guesses"] == 3.5
    later = json.dumps(NYT | {"gamesPlayed": 13})
    assert json.loads(answer("POST", "stats/imports", {}, later.encode()).body)["added"] == 1


@pytest.mark.parametrize("text", ["crane", "{}", json.dumps(NYT | {"gamesWon": 99})])
def test_what_is_no_record_changes_nothing(cli, home, text):
    assert cli("stats", "--import", "-", stdin=text).code == 2
    assert not home.exists()


def test_a_chat_is_ranked(cli):
    scores = {"Ann": ["3/6", "X/6", "2/6", "4/6"], "=1+1 [b]": ["3/6", "5/6*", "3/6"]}
    text = "".join(share(n, 1600 + d, s) for n in scores for d, s in enumerate(scores[n]))
    text += share("Ann", 1601, "1/6") + share("Ann", 5, "1/6").replace("Wordle", "Lewdle")
    ranked = cli("group", "-", "--json", stdin=text).json
    keys = ("name", "played", "won", "average", "streak", "days_won", "shared_days", "hard")
    assert [[player[key] for key in keys] for player in ranked["players"]] == [
        ["=1+1 [b]", 3, 3, pytest.approx(11 / 3), 3, 2, 3, 1],
        ["Ann", 4, 3, 3, 2, 2, 3, 0],
    ]
    assert (ranked["puzzles"], ranked["repeats"], ranked["other_games"]) == (4, 1, 1)
    assert json.loads(answer("POST", "group", {}, text.encode()).body) == ranked
    assert "=1+1 [b]" in cli("group", "-", stdin=text).out
    rows = csv.DictReader(io.StringIO(cli("group", "-", "--csv", stdin=text).out))
    assert next(rows)["name"] == "'=1+1 [b]"


def test_another_games_number_is_no_day_at_nyt():
    def day(heading):
        body = f"{heading}\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩".encode()
        return json.loads(answer("POST", "read", {}, body).body)["date"]

    assert (day("Wordle 300 2/6"), day("La palabra del día #300 2/6")) == ("2022-04-15", None)


def test_digits_need_their_option_and_then_work(cli, tmp_path):
    (primes := tmp_path / "primes.txt").write_text("10007\n10009\n10037\n10039\n")
    assert "--lang symbols" in cli("suggest", "--answers", primes).err
    found = cli("suggest", "10007:ggggb", "--answers", primes, "--lang", "symbols", "--json").json
    assert found["suggestions"][0]["word"] == "10009"


def test_sums_are_added_solved_played_reviewed_and_proven(cli, tmp_path):
    sums, tree = ("--list", "sums"), tmp_path / "tree.txt"
    assert cli("lists", "add", "sums", "-", "--lang", "symbols", stdin=SUMS).code == 0
    for typed in ("12+35=47:ggggbggb\n", "12+35=47 22220220\n", "12+35=47\nggggbggb\n"):
        found = cli("solve", *sums, "--json", stdin=typed).json
        assert found["suggestions"][0]["word"] == "12+36=48"
    cli("play", *sums, stdin=SUMS)
    assert cli("stats", "--json").json["won"] == 1
    assert cli("review", "12+35=47", "48-12=36", *sums, "--json").json["won"]
    assert cli("optimal", *sums, "--tree", tree, "--json").json["total"] == 7
    assert cli("verify", tree, *sums).code == 0


def test_an_added_list_may_take_a_languages_name(cli):
    assert "takes the place" in cli("lists", "add", "es", "-", stdin="gatos").err
    assert [x["answers"] for x in cli("lists", "--json").json["lists"] if x["name"] == "es"] == [1]
    assert cli("lists", "remove", "es").code == 0
    found = cli("suggest", "gatos:bgggg", "--list", "es", "--json").out
    assert "datos" in found and "patos" in found
