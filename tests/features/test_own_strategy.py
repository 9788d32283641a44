import csv
import dataclasses
import random

import pytest

import wordsieve

MINE = """
def guess(situation):
    print("thinking")
    return situation.candidates[-1]

def broken(situation):
    return 1 / 0
"""


def test_a_function_sees_the_position_and_plays_every_game():
    seen = []

    def last(situation):
        seen.append(situation)
        return situation.candidates[-1]

    result = wordsieve.simulate("tiny", strategy=last, secrets=["cleft", "adapt", "cleft"])
    assert [game.answer for game in result.rows] == ["cleft", "adapt", "cleft"]
    assert all(game.guesses[-1] == game.answer and game.won for game in result.rows)
    assert result.total == sum(len(game.guesses) for game in result.rows)
    # The secrets narrow nothing: the first position still has every answer.
    assert seen[0].candidates == wordsieve.load_list("tiny").answers
    assert "answer" not in {field.name for field in dataclasses.fields(seen[0])}


def test_a_strategy_that_never_wins_loses_and_an_illegal_one_is_stopped():
    stubborn = wordsieve.simulate("tiny", strategy=lambda _: "adapt")
    assert (stubborn.lost, stubborn.histogram[1]) == (4, 1)
    for word in ("zzzzz", None):
        with pytest.raises(wordsieve.IllegalGuessError, match="after no clues is refused"):
            wordsieve.simulate("tiny", strategy=lambda _, word=word: word)


def test_a_fixed_opening_yields_only_to_a_win_or_to_the_mode():
    secrets = ["adieu", "fuzzy", "chump", "crane"]
    normal, hard = (
        wordsieve.simulate("original", opener="adieu,story", secrets=secrets, mode=mode).rows
        for mode in ("normal", "hard")
    )
    assert [game.guesses[1:2] for game in normal] == [(), ("story",), ("story",), ("story",)]
    assert all("story" not in game.guesses for game in hard)
    rows = wordsieve.simulate("original", opener="adieu story", secrets=["glyph"], mode="hard").rows
    assert rows[0].guesses[:2] == ("adieu", "story")


@pytest.mark.parametrize("length", [3, 5, 11])
def test_the_table_of_patterns_agrees_with_feedback(length):
    draw = random.Random(length)
    guesses, answers = (
        ["".join(draw.choices("abñ", k=length)) for _ in range(count)] for count in (70, 9)
    )
    digits = str.maketrans("byg", "012")
    expected = [
        [int(wordsieve.feedback(g, a).translate(digits), 3) for a in answers] for g in guesses
    ]
    assert wordsieve.patterns([g.upper() for g in guesses], answers).tolist() == expected


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(MINE, encoding="utf-8")


@pytest.mark.slow
def test_strategies_are_compared_and_saved(cli, mine, tmp_path):
    both = ["--strategy", "trie", "--strategy", "mine.py:guess"]
    files = ["--output", "games.csv", "--plot", "chart.svg"]
    first, second = cli("simulate", "--list", "tiny", *both, *files, "--json").json["strategies"]
    assert second["difference"] == pytest.approx(second["average"] - first["average"])
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8").splitlines()))
    assert sum(int(row["length"]) for row in rows) == first["total"] + second["total"]
    assert "<svg" in (tmp_path / "chart.svg").read_text("utf-8")
    assert "Difference" in cli("simulate", "--list", "tiny", *both).out


def test_a_strategys_tree_verifies(cli, mine):
    own = ["--list", "tiny", "--json"]
    played = cli("simulate", "--strategy", "mine.py:guess", "--tree", "t.tree", *own).json
    assert cli("verify", "t.tree", *own).json["total"] == played["total"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--strategy mine.py:broken", "mine.py, line 7: ZeroDivisionError"),
        ("--strategy mine.py:absent", "no function 'absent'"),
        ("--strategy mine.py", "Name the function"),
        ("--strategy gone.py:guess", "FileNotFoundError"),
        ("--plot chart.docx", ".png, .svg or .pdf"),
        ("--output nowhere/games.csv", "cannot be written"),
        ("--boards 2 --tree t.tree", "does not go with"),
    ],
)
def test_what_cannot_work_is_refused(cli, mine, arguments, message):
    result = cli("simulate", "--list", "tiny", *arguments.split())
    assert (result.code, message in result.err) == (2, True)
