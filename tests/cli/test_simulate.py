import pytest


def test_every_answer_is_played(cli):
    result = cli("simulate", "--list", "tiny", "--strategy", "trie", "--json").json
    histogram = {int(guesses): games for guesses, games in result["histogram"].items()}
    assert result["games"] == sum(histogram.values()) == 5
    assert result["total"] == sum(guesses * games for guesses, games in histogram.items())
    assert (result["average"], result["lost"]) == (result["total"] / 5, 0)


def test_secrets_keep_their_repeats_and_a_lost_game_its_length(cli, tmp_path):
    secrets = tmp_path / "secrets.txt"
    secrets.write_text("adapt\nleant\nleant\n", encoding="utf-8")
    rules = ("--list", "tiny", "--opener", "adapt", "--max-guesses", 1)
    result = cli("simulate", *rules, "--secrets", secrets, "--json").json
    assert result["games"] == 3
    assert result["lost"] == 2
    assert result["total"] >= 5
    assert "2 (leant, leant)" in cli("simulate", *rules, "--secrets", secrets).out


def test_many_boards_repeat_with_their_seed(cli):
    args = ("simulate", "--list", "tiny", "--boards", 2, "--games", 4, "--seed", 3, "--json")
    assert cli(*args).json == cli(*args).json
    assert cli(*args).json["games"] == 4


def test_the_absurd_game_is_one_game(cli):
    assert cli("simulate", "--list", "tiny", "--absurd", "--json").json["games"] == 1


def test_a_replay_reports_its_standard_error(cli):
    cli("history", "import", "-", stdin="number,word\n1600,crane\n1601,sloth\n1602,vigor\n")
    out = cli("simulate", "--replay", "1600-1602").out
    assert out.split()[:2] == ["Games", "3"]
    assert "standard error" in out


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--replay 9-3", "like 1689-1889"),
        ("--replay last", "like 1689-1889"),
        ("--replay 1700-1701", "history"),
        ("--replay 1-2 --list original", "--secrets"),
        ("--replay 1-2 --boards 2", "do not go together"),
        ("--games 3 --absurd", "do not go together"),
        ("--list tiny --opener zzzzz", "zzzzz"),
    ],
)
def test_bad_requests(cli, args, message):
    result = cli("simulate", *args.split())
    assert result.code == 2
    assert message in result.err
