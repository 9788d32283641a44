def test_any_spelling_of_a_row_is_understood(ask):
    grid = ask("grid", {"rows": ["CRANE:BYBBG", "sloth:01002", "pudgy", ":ggbbb"]})
    assert grid["clues"] == ["crane:bybbg", "sloth:bybbg", "pudgy:bbbbb"]
    assert grid["rows"][3] == {"word": "", "patterns": ["ggbbb"]}
    assert "not a colour" in ask("grid", {"rows": ["crane:bzbbb"]}, status=422)["error"]


def test_rows_below_a_solved_one_do_not_count(ask):
    rows = ["crane:ggggg,bbbbb", "sloth:bbbby,ggggg", "pudgy:bbbbb,bbbbb"]
    grid = ask("grid", {"rows": rows, "boards": 2, "mode": "hard"})
    assert grid["clues"] == ["crane:ggggg,bbbbb", "sloth:-,ggggg"]
    assert (grid["solved_rows"], grid["mode"], grid["max_guesses"]) == ([1, 2], "normal", 7)


def test_impossible_colours_get_repairs(ask):
    grid = ask("grid", {"rows": ["speed:bbbyb", "crane:bbbbb"]})
    impossible = grid["impossible"]
    assert (grid["clues"], impossible["row"], impossible["board"]) == ([], 1, 1)
    assert [repair["pattern"] for repair in impossible["repairs"]][:2] == ["bbybb", "bbbbb"]
