import pytest

from tests.features.test_review import SMALL
from tests.stores import import_history

SQUARES = "⬛⬛⬛⬛⬛\n🟩🟩🟨🟨🟩\n🟩🟩🟩🟩🟩\n"
WITH_WORDS = "⬛⬛⬛⬛⬛ CRANE\n🟩🟩🟨🟨🟩 SPLIT\n🟩🟩🟩🟩🟩 SPILT\n"


@pytest.fixture
def own(tmp_path):
    for name in ("answers", "guesses"):
        (tmp_path / name).write_text("\n".join(getattr(SMALL, name)), encoding="utf-8")
    return "--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses"


@pytest.mark.parametrize(
    ("args", "stdin"),
    [
        (["crane", "split", "spilt"], ""),
        (["CRANE, SPLIT, SPILT"], ""),
        (["crane:bbbbb", "split:ggyyg", "spilt:ggggg"], ""),
        (["crane", "bbbbb", "split", "22112", "spilt", "ggggg"], ""),
        (["crane⬛⬛⬛⬛⬛", "split🟩🟩🟨🟨🟩", "spilt🟩🟩🟩🟩🟩"], ""),
        (["--from", "-"], WITH_WORDS),
        (["--from", "-", "crane", "split", "spilt"], SQUARES),
    ],
)
def test_every_way_to_give_a_game(cli, own, args, stdin):
    rows = cli("review", *args, *own, "--json", stdin=stdin).json["rows"]
    assert [(row["guess"], row["pattern"], row["before"], row["after"]) for row in rows] == [
        ("crane", "bbbbb", 10, 2),
        ("split", "ggyyg", 2, 1),
        ("spilt", "ggggg", 1, 1),
    ]
    assert (rows[1]["best"], rows[1]["skill"], rows[1]["luck"]) == ("split", 99, 25)


def test_the_text_has_a_verdict_grades_remarks_and_the_solver(cli, own):
    result = cli("review", "batch", "catch", "--answer", "WATCH", *own)
    text = " ".join(result.out.split())
    assert result.code == 0
    for part in (
        "It left 6 words: ",
        "Still going after 2.",
        "a trap",
        "The solver played",
    ):
        assert part in text


def test_a_star_in_share_text_means_hard_mode(cli, own):
    result = cli("review", "--from", "-", *own, "--json", stdin=f"Wordle 900 3/6*\n{WITH_WORDS}")
    assert result.json["mode"] == "hard"


@pytest.mark.parametrize(
    ("args", "code", "cause"),
    [
        ([], 2, "nothing to review"),
        (["crane", "spilts"], 2, "has 6 letters"),
        (["spilt", "crane", "spilt"], 2, "solved in row 1"),
        (["--from", "-"], 2, "The grid has 3 rows"),
        (["--from", "-", "crane", "spilt"], 2, "The grid has 3 rows"),
        (["--from", "-", "batch", "split", "spilt"], 1, "Row 1 is batch:bbbbb"),
    ],
)
def test_mistakes_are_explained(cli, own, args, code, cause):
    result = cli("review", *args, *own, stdin=SQUARES)
    assert result.code == code
    assert cause in result.err


def test_a_share_has_a_puzzles_number_only_when_its_day_is_known(cli):
    import_history(b"number,word\n1700,loris\n")

    def heading(*args, stdin=""):
        return cli("review", "loris", *args, "--json", stdin=stdin).json["share"].splitlines()[0]

    assert heading() == "Wordle 1/6"
    assert heading("--date", "2026-02-14") == "Wordle 1,701 1/6"
    assert heading("--from", "-", stdin="Wordle 1,702 1/6\n🟩🟩🟩🟩🟩") == "Wordle 1,702 1/6"


def test_a_full_board_with_no_answer_is_not_silently_a_win(cli):
    game = ("review", "adapt", "cleft", "--list", "tiny", "--max-guesses", 2)
    assert "If it was not, use --answer" in cli(*game).err and cli(*game, "--json").json["assumed"]
    assert not cli(*game, "--answer", "trait", "--json").json["assumed"]


def test_the_words_named_and_the_rest_add_up_though_a_crude_one_is_hidden(cli):
    game = ("review", "adieu", "strip", "--answer", "strip")
    row = cli(*game, "--json").json["rows"][0]
    assert len(row["likely_left"]) < row["likely_after"]
    named = ", ".join(row["likely_left"][:6])
    assert f"{named} and {row['likely_after'] - 6} more." in " ".join(cli(*game).out.split())
