import re

import pytest

from wordsieve.engine.results import Suggestion

VIGOR = ("crane:bybbb", "sport:bbyyb", "rigor:ygggg")
ATCH = ("slate:bbyyb", "watch:bgggg", "--list", "original")


def test_the_json_keys(cli):
    advice = cli("suggest", "crane:bbbbb", "--list", "original", "--top", 3, "--json").json
    assert advice["remaining"] == 263
    assert [set(candidate) for candidate in advice["candidates"]] == [{"word", "chance"}] * 3
    assert len(advice["suggestions"]) == 3
    assert {"word", "expected_guesses", "loss_chance", "possible"} <= set(advice["suggestions"][0])
    assert advice["quality"] in ("proven", "estimate")


def test_all_lists_every_word(cli):
    advice = cli("suggest", "CRANE", "-y--g", "--all", "--json").json
    assert len(advice["candidates"]) == advice["remaining"] > 10
    assert sum(candidate["chance"] for candidate in advice["candidates"]) == pytest.approx(1)


def test_the_default_list_offers_more_than_the_fixed_one(cli):
    result = cli("suggest", "crane:bbggb", "giant:gbggb")
    assert "gland" in result.out
    assert "guano" in result.out


def test_a_fixed_list_that_runs_out_offers_legal_words(cli):
    result = cli("suggest", "crane:bbggb", "giant:gbggb", "gland:gbggb", "--list", "original")
    assert result.code == 1
    assert "would fit: guano" in result.out


def test_a_conflict_exits_1_with_its_repairs(cli):
    result = cli("suggest", *VIGOR, "--json")
    assert (result.code, result.json["remaining"]) == (1, 0)
    repair = {"row": 3, "word": "rigor", "pattern": "bgggg", "candidates": ["vigor"]}
    assert repair in result.json["repairs"]


def test_a_trap_is_told(cli):
    assert "Trap! ?ATCH: five words, four guesses." in cli("suggest", *ATCH).out
    hard = cli("suggest", *ATCH, "--hard", "--json").json
    assert hard["suggestions"][0]["loss_chance"] == pytest.approx(0.2)


def test_many_boards(cli):
    advice = cli(
        "suggest", "crane:bbbbb,ggggg", "sloth:gybyb,-", "--list", "original", "--json"
    ).json
    assert "remaining" not in advice
    assert [board["solved"] for board in advice["boards"]] == [False, True]
    assert advice["suggestions"]


def test_hints_stop_where_they_are_asked_to(cli):
    clues = (*VIGOR[:2], "rigor:bgggg")
    assert "vigor" not in cli("suggest", *clues, "--hint", 3).out.lower()
    hints = cli("suggest", *clues, "--hint", 4, "--json").json["hints"]
    assert [hint["kind"] for hint in hints] == ["letter", "meaning", "place", "word"]


def test_history_shapes_the_chances_but_not_before_it_began(cli):
    def chances(*args):
        advice = cli("suggest", *ATCH[:2], "--json", *args).json
        return {candidate["word"]: candidate["chance"] for candidate in advice["candidates"]}

    assert chances() != chances("--no-history")
    assert chances("--date", "2021-06-19") == chances("--no-history")


def test_share_text_gives_rows_and_hard_mode_and_typed_clues_follow(cli):
    share = "Wordle 900 X/6*\n⬛⬛🟨🟨⬛ SLATE\n"
    result = cli("suggest", "--from", "-", *ATCH[1:], "--json", stdin=share)
    assert result.json == cli("suggest", *ATCH, "--hard", "--json").json


def test_no_board_is_exit_1_with_an_object(cli):
    result = cli("suggest", "--from", "-", "--json", stdin="Good morning")
    assert (result.code, list(result.json)) == (1, ["error"])


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("crane:gyb", "3 colours"),
        ("crane", "needs its colours"),
        ("--list nope", "no list 'nope'"),
        ("--answers missing.txt", "missing.txt"),
        ("--list tiny --answers words.txt", "Give just one"),
        ("--hard --mode strict", "Give just one"),
        ("--date yesterday", "like 2024-03-09"),
        ("--date 2020-01-01", "first puzzle"),
        ("crane:bbbbb --boards 2", "one pattern for each board"),
        ("--boards 2 --absurd", "one board"),
        ("--top 0", "--top"),
        ("--strategy luck", "entropy"),
    ],
)
def test_bad_input_is_exit_2_and_says_why(cli, args, message):
    result = cli("suggest", *args.split())
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_against_the_absurd_game_the_figure_is_a_whole_number(cli):
    out = cli("suggest", "--list", "tiny", "--absurd", "--top", 1).out
    heading, first = out.splitlines()[-3:-1]
    assert (heading.split()[1:4], first.split()[1]) == (["Guesses", "to", "go"], "2")


def test_a_quicker_guess_that_stands_lower_is_explained(cli, monkeypatch):
    def table(*figures):
        found = tuple(Suggestion("adapt", *pair, True) for pair in figures)
        monkeypatch.setattr("wordsieve.engine.advice.sources.ranked", lambda *_: found)
        return cli("suggest", "--list", "tiny").out

    out = table((3.06, 0.00002), (3.04, 0.0003))
    assert all(text in out for text in ("0.002%", "0.03%", "A safer guess"))
    assert not re.search("Risk|safer", table((3.04, 0), (3.06, 0)))


def test_your_own_guesses_and_words_to_avoid(cli):
    args = ("suggest", *ATCH, "--guess", "batch", "--guess", "CHOMP", "--avoid", "blimp")
    advice = cli(*args, "--json").json
    assert [own["word"] for own in advice["asked"]] == ["batch", "chomp"]
    assert set(advice["asked"][0]) == set(advice["suggestions"][0])
    assert "blimp" not in [s["word"] for s in advice["suggestions"]] and advice["certain"]
    out = cli(*args).out
    assert "batch: 2.60 guesses to go; 0.40 more" in out and "win is certain" in out
    assert cli("suggest", *ATCH, "--hard", "--guess", "chomp").code == 2


def test_an_obscure_guess_is_marked_and_a_familiar_one_is_in_view(cli):
    first, second = cli("suggest", "--top", 1).out.splitlines()[-4:-2]
    assert first.endswith("long shot  obscure") and second.endswith("best familiar guess")
    assert "obscure" not in cli("suggest", "--familiar").out


def test_other_languages_keep_to_familiar_words_unless_told(cli):
    def known(*more):
        advice = cli("suggest", "canto:bybbb", "--list", "es", "--top", 30, "--json", *more).json
        return all(suggestion["familiar"] for suggestion in advice["suggestions"])

    assert known() and not known("--no-familiar")


def test_a_cheat_sheet(cli, tmp_path):
    args = ("sheet", "adapt", "--list", "tiny")
    assert cli(*args, "--json").json["rows"][0]["chance"] == 0.4
    assert "bbgbg    trait     40%" in cli(*args).out
    assert cli(*args, "--output", tmp_path / "a.CSV").code == 0
    assert (tmp_path / "a.CSV").read_text().splitlines()[1] == "bbgbg,trait,0.4,2"
    assert ".csv or .html" in cli(*args, "--output", tmp_path / "a.pdf").err
