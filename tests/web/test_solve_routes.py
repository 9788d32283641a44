import json

import pytest

from tests.drawing import draw_board, encoded
from wordsieve.cli.main import run


def test_advice_has_the_keys_and_values_of_the_command_line(api, capsys):
    reply = api.ok("suggest", {"list": "original", "clues": ["crane:bybbg"]})
    assert run(["suggest", "crane:bybbg", "--list", "original", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert {key: reply[key] for key in printed} == printed
    assert (reply["remaining"], reply["max_guesses"]) == (40, 6)


def test_the_default_list_keeps_rare_words_and_counts_the_likely_ones(api):
    reply = api.ok("suggest", {"clues": ["crane:bbggb", "giant:gbggb"], "candidates": None})
    assert {"gland", "guano"} <= {candidate["word"] for candidate in reply["candidates"]}
    assert reply["likely"] < reply["remaining"] == len(reply["candidates"])
    assert reply["list_notes"][0].startswith("Past answers: ")


def test_a_conflict_is_answered_with_repairs(api):
    reply = api.ok("suggest", {"clues": ["crane:bybbb", "sport:bbyyb", "rigor:ygggg"]})
    assert (reply["remaining"], reply["conflict_row"], reply["suggestions"]) == (0, 3, [])
    repair = {"row": 3, "word": "rigor", "pattern": "bgggg", "candidates": ["vigor"]}
    assert reply["repairs"][0] == repair


def test_a_trap_comes_with_its_risk(api):
    clues = ["slate:bbyyb", "watch:bgggg"]
    reply = api.ok("suggest", {"list": "original", "mode": "hard", "clues": clues})
    assert reply["trap"]["shape"] == "?atch"
    assert reply["suggestions"][0]["loss_chance"] == pytest.approx(0.2)


def test_several_boards_move_their_keys_into_boards(api):
    reply = api.ok("suggest", {"list": "original", "clues": ["crane:bybbg,ggggg"]})
    assert [(b["remaining"], b["solved"]) for b in reply["boards"]] == [(40, False), (1, True)]
    assert "remaining" not in reply
    assert reply["max_guesses"] == 7


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"clues": ["crane:gyb"]}, "3 colours"),
        ({"clues": ["crane:ggggy"]}, "No word can give"),
        ({"clues": ["crane:bbbbb"], "boards": 2}, "number of boards is 2"),
        ({"clues": "crane:bbbbb"}, "'clues'"),
        ({"clue": ["crane:bbbbb"]}, "'clue'"),
        ({"boards": 2, "mode": "hard"}, "hard mode"),
        ({"mode": "easy"}, "'mode'"),
        ({"date": "1999-01-01"}, "first puzzle"),
        ({"list": "missing"}, "There is no list"),
        ({"max_guesses": 0}, "1 to 60 guesses"),
    ],
)
def test_a_bad_position_is_explained(api, body, message):
    assert message in api.refused("suggest", body)


def test_a_split_covers_every_candidate(api):
    groups = api.ok("split", {"list": "original", "guess": "CRANE"})["groups"]
    assert (groups[0]["pattern"], groups[0]["size"]) == ("bbbbb", 263)
    assert sum(group["size"] for group in groups) == 2315
    assert sum(group["chance"] for group in groups) == pytest.approx(1)
    assert "no board 2" in api.refused("split", {"guess": "crane", "board": 2})


def test_hints_come_a_step_at_a_time(api):
    position = {"list": "original", "clues": ["crane:bybbg"]}
    first = api.ok("hints", position)
    assert ([hint["kind"] for hint in first["hints"]], first["next"]) == (["letter"], "meaning")
    last = api.ok("hints", position | {"count": 4})
    assert [hint["kind"] for hint in last["hints"]] == ["letter", "meaning", "place", "word"]
    assert not last["next"]


def test_share_text_gives_the_day_of_a_past_puzzle(api):
    reply = api.post("read", content="Wordle 1,234 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩".encode()).json()
    assert (reply["number"], reply["date"], reply["hard"]) == (1234, "2024-11-04", True)
    assert reply["boards"][0][0] == {"word": None, "pattern": "bybbg", "doubtful": []}


def test_a_screenshot_is_read(api):
    reply = api.post("read", content=encoded(draw_board("crane:bybbg sport:bbggb"))).json()
    assert [row["word"] for row in reply["boards"][0]] == ["crane", "sport"]


@pytest.mark.parametrize("kind", ["application/json", "application/octet-stream", "text/plain"])
@pytest.mark.parametrize("content", [b"", b"[1]", b"hello", b"\x89PNG cut short"])
def test_what_holds_no_board_is_refused(api, content, kind):
    reply = api.post("read", content=content, headers={"Content-Type": kind})
    assert reply.status_code == 422
    assert reply.json()["error"]
