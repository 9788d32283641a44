import pytest

from tests.features.test_treefile import JSON_1, TEXT
from tests.features.test_verify import ANSWERS


@pytest.fixture
def own(tmp_path):
    path = tmp_path / "answers.txt"
    path.write_text("\n".join(ANSWERS), encoding="utf-8")
    return "--answers", path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("text", [TEXT, JSON_1], ids=["text", "json"])
def test_a_valid_tree_however_it_was_saved(cli, own, tmp_path, text, encoding):
    (tmp_path / "tree").write_text(text, encoding=encoding, newline="\r\n")
    result = cli("verify", tmp_path / "tree", *own, "--json")
    assert result.code == 0
    assert result.json.items() >= {"valid": True, "total": 8, "worst": 3, "errors": []}.items()


def test_the_verdict_in_words(cli, own):
    assert "4 answers, total 8, average 2.0000, worst 3" in cli("verify", "-", *own, stdin=TEXT).out


def test_a_wrong_tree_exits_1_and_still_prints_its_object(cli, own):
    result = cli("verify", "-", *own, "--max-guesses", 2, "--json", stdin=TEXT)
    assert (result.code, result.json["valid"]) == (1, False)
    assert result.json["errors"] == ["Line 2: 'patch' takes 3 guesses, and the limit is 2."]


def test_a_long_list_of_errors_is_cut_unless_asked_for(cli, own):
    text = TEXT + "GGGGG9\n" * 30
    assert "and 10 more" in cli("verify", "-", *own, stdin=text).out
    assert cli("verify", "-", *own, "--all", stdin=text).out.count("Line ") == 30


def test_clues_set_where_the_tree_starts(cli, own):
    rest = "catch BGGGG1 patch GGGGG2\nGGGGG1"
    assert cli("verify", "-", "batch:bgggg", *own, "--json", stdin=rest).json["valid"]


def test_a_file_that_is_no_tree_exits_2(cli, own):
    result = cli("verify", own[1], *own)
    assert result.code == 2
    assert "answers.txt: it is not a form that I read" in result.err


def test_a_tree_for_another_shipped_list_names_it(cli, tmp_path):
    tree = tmp_path / "late.tree"
    cli("optimal", "crane:bbgbg", "--list", "original", "--tree", tree)
    result = cli("verify", tree, "crane:bbgbg")
    assert (result.code, "--list original" in result.out, "misses" in result.out) == (
        1,
        True,
        False,
    )
    assert "misses" in cli("verify", tree, "crane:bbgbg", "--all").out
    cli("optimal", "--list", "tiny", "--tree", tree)
    assert cli("verify", tree, "--json").json["fits"] == "tiny"
