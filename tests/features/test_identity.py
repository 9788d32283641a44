"""A game has one record, which knows its day, and no merge loses anything."""

import json

import pytest

from tests.stores import add_list, import_history
from wordsieve.routes import answer
from wordsieve.store.games import finished_games

SPILT = "tarse ybbyb\nspilt ggggg\n"
WON = ["sours:bbbbb", "adapt:ggggg"]


@pytest.fixture
def solve(cli, monkeypatch):
    """`solve`, as a person at a terminal uses it."""
    monkeypatch.setattr("wordsieve.cli.interactive.dialogue.compile_while_typing", lambda _: None)
    monkeypatch.setattr("wordsieve.cli.render.console.interactive", lambda: True)
    return lambda lines, *args: cli("solve", "--hints", "--list", "tiny", *args, stdin=lines)


@pytest.fixture
def keep(ask):
    return lambda clues, **more: ask("stats/games", {"list": "tiny", "clues": clues, **more})


@pytest.fixture
def other_device(monkeypatch, tmp_path_factory):
    return lambda: monkeypatch.setenv("WORDSIEVE_HOME", str(tmp_path_factory.mktemp("device")))


def rows():
    return [(str(game.day), *game.guesses, game.won) for game in finished_games()]


def totals(played, best, won=None):
    won = played if won is None else won
    counts = {"gamesPlayed": played, "gamesWon": won, "currentStreak": 1, "maxStreak": best}
    return counts | {"guesses": {"4": won}}


@pytest.mark.slow
def test_a_repeated_answer_does_not_date_todays_game(cli):
    import_history(b"2026-01-05,spilt")
    cli("review", "tarse", "spilt", "--answer", "spilt", "--date", "2026-01-05", "--save")
    assert "Wordle 2,021 2/6" in cli("solve", "--hints", stdin=f"{SPILT}review\nsave\n").out
    assert [row[0] for row in rows()] == ["2026-01-05", "2026-12-31"]


def test_solve_keeps_a_game_unasked_and_follows_it_as_it_is_mended(solve):
    assert "as the puzzle of 2026-12-31" in solve("adapt bbbbg\n", "--max-guesses", 1).out
    assert rows() == [("2026-12-31", "adapt", False)]
    solve("sours bbbbb\nadapt ggggg\nundo\ncleft ggggg\nday 2026-03-01\n")
    assert rows() == [("2026-03-01", "sours", "cleft", True), ("2026-12-31", "adapt", False)]


def test_a_new_game_in_solve_is_another_record_and_a_slip_is_none(solve):
    solve("adapt ggggg\nnew\ncleft ggggg\nnew\nleant ggggg\nundo\n")
    assert [row[1] for row in rows()] == ["adapt", "cleft"]


def test_a_win_that_is_mended_away_leaves_the_record(solve):
    solve("adapt ggggg\nadapt bbbbg\n")
    assert rows() == []


def test_a_replay_takes_the_place_of_a_game_only_when_asked(solve):
    solve("sours bbbbb\nadapt ggggg\n")
    assert "type save" in solve("adapt ggggg\nundo\n").out
    assert rows() == [("2026-12-31", "sours", "adapt", True)]
    solve("adapt ggggg\nsave\n")
    assert rows() == [("2026-12-31", "adapt", True)]


def test_a_game_with_wishes_is_graded_with_them_as_it_is_kept(solve):
    solve("adapt ggggg\n", "--avoid", "cleft")
    assert finished_games()[0].costs


@pytest.mark.parametrize("more", [{"skill": 1, "date": "2026-03-01"}, {"date": "2026-03-02"}])
def test_a_game_that_is_sent_again_keeps_its_review(ask, keep, more):
    ask("review", {"list": "tiny", "clues": WON, "date": "2026-03-01", "save": True})
    (before,) = finished_games()
    keep(WON, mends=before.id, **more)
    (after,) = finished_games()
    assert (str(after.day), after.skill, after.costs) == (more["date"], before.skill, before.costs)


def test_a_loss_whose_last_word_is_corrected_is_one_game(keep):
    rules = {"max_guesses": 2, "date": "2026-12-30"}
    keep(["sours:bbbbb", "cleft:bbbbg"], **rules), keep(WON, **rules)
    assert rows() == [("2026-12-30", "sours", "adapt", True)]


def test_a_puzzle_that_has_not_come_out_is_refused(cli, keep):
    assert keep(WON, date="2027-01-01")["saved"]
    refused = cli("review", *WON, "--list", "tiny", "--date", "2027-01-02", "--save")
    assert "has not come out yet" in refused.err and len(rows()) == 1


def test_a_script_keeps_nothing_unless_it_says_save(cli):
    cli("solve", "--hints", "--list", "tiny", stdin="adapt ggggg\n")
    assert rows() == []


def test_a_finished_game_from_a_file_has_no_day(solve, tmp_path):
    (file := tmp_path / "share.txt").write_text("🟩🟩🟩🟩🟩 ADAPT\n", "utf-8")
    solve("", "--from", file)
    assert rows() == [("None", "adapt", True)]


@pytest.mark.parametrize("with_id", [True, False])
def test_a_mended_tile_changes_the_one_record(keep, with_id):
    rules = {"max_guesses": 2, "date": "2026-12-31"}
    lost = keep(["sours:bbbbb", "adapt:ggggb"], **rules)
    assert not keep(WON, **rules, mends=lost["id"] if with_id else None)["saved"]
    assert rows() == [("2026-12-31", "sours", "adapt", True)]


def test_a_corrected_answer_is_a_mend_only_on_the_same_board(keep):
    first = ["crane:bbbbb", "moist:ybbbb"]
    game = keep([*first, "plumb:ggggg"], list="original")
    keep([*first, "plump:ggggg"], list="original", mends=game["id"])
    assert rows() == [("None", "crane", "moist", "plump", True)]
    keep(["crane:bbgbg", "slate:ggggg"], list="original", mends=game["id"])
    assert len(rows()) == 2


def test_a_puzzle_is_its_day_its_game_and_its_answer(keep):
    day = {"date": "2026-03-01"}
    saved = [keep(clues, **day)["saved"] for clues in (WON, ["adapt:ggggg"], ["cleft:ggggg"])]
    assert saved == [True, False, True]
    assert [row[1:] for row in rows()] == [("adapt", True), ("cleft", True)]


def test_an_old_game_with_no_day_is_not_a_later_puzzle(keep, set_day):
    set_day("2026-01-05")
    keep(WON)
    set_day("2026-12-31")
    assert keep(WON, date="2026-12-31")["saved"]


def test_streaks_follow_days(ask, keep):
    keep(WON, date="2026-12-28"), keep(WON, date="2026-12-29")
    keep(["adapt:bbbbg"], date="2026-03-01", max_guesses=1)
    assert ask("stats")["streak"] == 2


def test_a_loss_without_its_answer_counts_in_the_average_and_against_par(ask, keep):
    keep(WON), keep(["sours:bbbbb"] * 6)
    record = ask("stats")
    assert record["average_score"] == 4.5 and "over 2 games" in record["standing"]


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_of_any_game_comes_back_the_same(ask, keep, other_device, form):
    keep(["meuble:gggggg"], list=None, game="sutom")
    ask("review", {"list": "tiny", "clues": WON, "save": True})
    games, export = finished_games(), answer("GET", f"stats/games.{form}").body
    other_device()
    answer("POST", "stats/imports", body=export.encode())
    assert finished_games() == games and (games[0].game, games[0].list_name) == ("sutom", "fr:m")


def test_totals_replace_only_those_that_they_could_have_grown_from(ask):
    imports = [totals(300, 250), totals(400, 9, 390), totals(310, 250), totals(300, 250)]
    assert [ask("stats/imports", each)["added"] for each in imports] == [300, 400, 10, 0]
    assert (ask("stats")["played"], ask("stats")["best_streak"]) == (710, 250)


def test_a_restore_keeps_the_fuller_copies_and_says_so(ask, other_device):
    ask("stats/imports", totals(900, 50))
    ask("review", {"list": "tiny", "clues": WON, "date": "2026-03-01", "save": True})
    backup, (full,) = json.loads(answer("GET", "backup").body), finished_games()
    other_device()
    ask("stats/imports", totals(100, 20))
    ask("stats/games", {"list": "tiny", "clues": WON})
    notes = " ".join(ask("backup", backup)["notes"])
    (game,) = finished_games()
    assert (game.day, game.skill, game.costs) == (full.day, full.skill, full.costs)
    assert ask("stats")["played"] == 901 and "800 games" in notes and "knew more of 1 game" in notes


def test_an_older_backup_does_not_undo_a_mend(ask, keep):
    lost = keep(["sours:bbbbb", "adapt:ggggb"], max_guesses=2)
    backup = json.loads(answer("GET", "backup").body)
    keep(WON, max_guesses=2, mends=lost["id"])
    ask("backup", backup)
    assert rows() == [("None", "sours", "adapt", True)]


@pytest.mark.parametrize("here", [True, False])
def test_a_game_whose_list_has_gone_has_its_grid_and_the_reason(ask, keep, here):
    add_list("pets", b"cat")
    if here:
        ask(f"games/{ask('games', {'list': 'pets'})['id']}/guesses", {"guess": "cat"})
    else:
        keep(["cat:ggg"], list="pets")
    ask("lists/pets", method="DELETE")
    (game,) = ask("stats/games")["games"]
    refusal = ask(f"games/{game['id']}/review", {}, status=422)["error"]
    assert game["patterns"] == ["ggg"] and "'pets' is no longer here" in refusal


def test_todays_daily_stays_finished_when_it_is_removed(ask):
    today = {"list": "tiny", "daily": True}
    game = ask("games", today | {"resume": True})
    (word,) = ask(f"games/{game['id']}/resign", {})["result"]["answers"]
    ask(f"stats/games/{game['id']}", method="DELETE")
    again = ask("games", today | {"resume": True})
    assert (again["over"], again["won"]) == (True, False)
    assert ask(f"games/{ask('games', today)['id']}/guesses", {"guess": word})["notes"]
    assert rows() == []


def test_a_lost_game_is_mended_by_typing_its_last_row_again(solve):
    solve("adapt ggbgg\nadapt ggggg\n", "--max-guesses", 1)
    assert rows() == [("2026-12-31", "adapt", True)]
