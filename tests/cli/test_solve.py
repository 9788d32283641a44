import pytest

from tests.nyt_server import nyt  # noqa: F401
from wordsieve import work
from wordsieve.cli.interactive import dialogue
from wordsieve.words.shipped import english_screened

VIGOR = "crane bybbb; sport bbyyb; rigor ygggg"


@pytest.fixture(autouse=True)
def compiles(monkeypatch):
    """The positions that were warmed up for. A real thread would outlive its test."""
    asked = []
    monkeypatch.setattr(dialogue, "compile_while_typing", asked.append)
    return asked


@pytest.fixture
def solve(cli):
    def talk(lines, args="--list original --hints"):
        return cli("solve", "--json", *args.split(), stdin=lines.replace("; ", "\n") + "\n")

    return talk


def left(result):
    return [candidate["word"] for candidate in result.json["candidates"]]


def test_a_turn_is_short_and_more_shows_the_table(cli, compiles):
    result = cli("solve", "--list", "original", stdin="crane bbbbb\nmore\n")
    turn, _, more = result.out.partition("crane bbbbb\n")[2].partition("Guess 2 of 6: more")
    row, play, _, left = turn.strip("\n").splitlines()
    assert (row.split(), play) == (["1", *"CRANE"], "Play SLOTH.")
    assert left.startswith("263 words left: ") and left.count(",") == 9
    assert " 1  C   R   A   N   E   bbbbb" in more
    assert more.count("0.4%") == 10 and "Best guesses" in more
    assert (result.code, len(compiles)) == (0, 1)


def test_a_note_is_said_once_and_a_word_has_its_meaning(solve):
    said = solve("zzzzz bbbbb; crane bbbbb; meaning strip").err
    assert said.count("is not in this list") == 1 and "narrow" in said


def test_the_last_guess_gets_every_likely_word(cli):
    line = ("slate:bbyyb", "watch:bgggg", "--list", "original", "--max-guesses", 3)
    assert cli("solve", *line).out.count("atch 20%") == 5


@pytest.mark.parametrize(
    "lines",
    [
        "crane:bybbg",
        "CRANE; BYBBG",
        "crane; .y..g",
        "crane; b y b b g",
        "crane ⬛🟨⬛⬛🟩",
        "crane; crane bybbg",
        "slate; crane bybbg",
        "slate; undo; crane; ; 01002",
    ],
)
def test_a_row_on_one_line_or_two(solve, lines):
    result = solve(lines)
    assert left(result) == left(solve("crane bybbg"))
    assert "Error" not in result.err


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        ("cranes bbbbb", "has 6 letters"),
        ("cr4ne bbbbb", "letters only"),
        ("sloth gyb", "3 colours"),
        ("sloth ggggy", "No word can give"),
        ("sloth; bbqbb", "not a colour"),
        ("sloth bbbbb,bbbbb", "boards"),
        ("fix", "No repair"),
        ("bbbbb", "word before its colours"),
    ],
)
def test_a_mistake_is_explained_and_loses_nothing(solve, mistake, reason):
    result = solve(f"crane bbbbb; {mistake}")
    assert reason in result.err
    assert (result.code, result.json["remaining"]) == (0, 263)


def test_colours_alone_belong_to_the_first_suggestion(solve, cli):
    first = cli("suggest", "--list", "tiny", "--json").json["suggestions"][0]["word"]
    assert left(solve("ggggg", "--list tiny")) == [first]


def test_undo_and_new(solve):
    assert solve("crane bbbbb; sloth gybyb; undo").json["remaining"] == 263
    assert solve("crane bbbbb; new").json["remaining"] == 2315
    assert solve("crane bbbbb; new; undo").json["remaining"] == 263
    assert solve("undo", "crane:bbbbb --list original").json["remaining"] == 2315
    assert "nothing to undo" in solve("undo").err


@pytest.mark.parametrize("ending", ["all", "done"])
def test_every_possible_word_is_listed(solve, ending):
    result = solve(f"crane bbbbb; {ending}")
    hidden = {word for word in left(result) if word not in result.err}
    assert hidden == (english_screened() & set(left(result)) if ending == "done" else set())


def test_the_last_guess_lists_every_possible_word(solve):
    result = solve("sloth bbbbb", "crane:bbbbb --list original --max-guesses 1")
    assert all(word in result.err for word in set(left(result)) - english_screened())
    assert (result.json["remaining"], "This game is over" in result.err) == (263, True)


def test_a_win_ends_the_game(solve):
    assert "Solved in 2. Par was" in solve("crane bbbbb; spilt ggggg").err


def test_a_conflict_names_its_row_and_its_repair(solve):
    result = solve("rigor ygggg; vigor ggggg", "crane:bybbb sport:bbyyb --list original")
    assert "conflict at row 3" in result.err
    assert "row 3 was rigor:bgggg, that leaves vigor" in result.err
    assert "Type the wrong row again" in result.err
    assert result.code == 1


@pytest.mark.parametrize("mend", ["fix", "fix 9; fix 1", "rigor bgggg", "undo; rigor; bgggg"])
def test_a_conflict_can_be_mended(solve, mend):
    result = solve(f"{VIGOR}; {mend}")
    assert (result.code, left(result)) == (0, ["vigor"])


def test_an_earlier_row_can_be_retyped(solve):
    assert left(solve("crane gybbb; sport bbyyb; rigor bgggg; crane bybbb")) == ["vigor"]


def test_a_guess_that_the_list_lacks_is_noted_and_used(solve):
    result = solve("zzzzz bbggb")
    assert "'zzzzz' is not in this list" in result.err
    assert "fuzzy" in left(result)


def test_hints_spoil_nothing_until_asked(solve):
    lines = f"{VIGOR}; fix; hint; hint; hint"
    assert "vigor" not in solve(lines, "--hints").err.lower()
    assert "Try VIGOR." in solve(f"{lines}; hint", "--hints").err


def test_solved_boards_are_not_asked_about(solve):
    result = solve("crane; bbbbb; ggggg; bybbb; sloth; gybyb; bbybb", "--boards 3 --hints")
    assert "Colours of crane, board 2" in result.err
    assert "Colours of sloth, board 3" in result.err
    assert "Colours of sloth, board 2" not in result.err
    assert [board["solved"] for board in result.json["boards"]] == [False, True, False]


@pytest.mark.parametrize("row", ["sloth gybyb,-,bbybb", "sloth gybyb bbybb", "sloth gybyb; bbybb"])
def test_many_boards_on_one_line(solve, row):
    result = solve(f"crane bbbbb,ggggg,bybbb; {row}", "--boards 3 --hints")
    first, _, third = ([c["word"] for c in board["candidates"]] for board in result.json["boards"])
    assert ("spilt" in first, "vigor" in third, "Error" in result.err) == (True, True, False)


def test_a_command_with_colours_is_a_guess(solve):
    assert left(solve("undo gggg", "--list uk --length 4 --hints")) == ["undo"]


def test_a_typed_word_is_judged_before_its_colours_and_a_refused_one_is_dropped(solve):
    talk = solve("watch bgggg; crane; avoid catch; avoid", "--list original")
    assert "crane: " in talk.err and "more than" in talk.err
    assert "catch" not in left(talk) and "Colours of avoid" in talk.err


@pytest.mark.slow
def test_the_absurd_game_never_runs_out_of_guesses(solve):
    talk = solve("; ".join(["fuzzy bbbbb"] * 6 + ["watch bgggg"]), "--list original --absurd")
    assert "Guess 8: " in talk.err and "Risk" not in talk.err and "No guesses" not in talk.err


@pytest.mark.parametrize(("typed", "fetched"), [("y", True), ("", False)])
def test_past_answers_are_asked_about_once(cli, nyt, monkeypatch, typed, fetched):  # noqa: F811
    monkeypatch.setattr("wordsieve.features.past_answers.today", lambda: 1600)
    assert "Keep them" not in cli("solve", "--hints", stdin="y\n").out
    monkeypatch.setattr("wordsieve.cli.render.console.interactive", lambda: True)
    monkeypatch.setattr("wordsieve.work.THREADS", False)
    assert "Keep them" not in cli("solve", "--hints", "--list", "tiny").out
    talks = [cli("solve", "--hints", stdin=f"{typed}\n").out for _ in range(2)]
    assert not nyt.requests and "Guess 1" in talks[0]  # Advice does not wait for them.
    while work.postponed:
        work.postponed.pop()()
    assert (len(nyt.requests), "".join(talks).count("Keep them")) == (36 if fetched else 0, 1)
    assert cli("history", "auto", "off" if fetched else "on", "--json").json["auto"] is not fetched


def test_it_starts_with_familiar_words(solve):
    firsts = [
        solve("", f"--list original {flag}").json["suggestions"][0]
        for flag in ("", "--no-familiar")
    ]
    assert [first["familiar"] for first in firsts] == [True, False]
