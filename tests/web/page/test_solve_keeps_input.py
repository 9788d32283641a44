"""Solve never changes or loses what the player entered."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.web.page.steps import PHONE, clues, double_tap, headline, open_more, paste, query, tiles

FOUR = "salet:bybbb,bbbbb,bgbby,bbbbb brond:bbygb,byybb,bbbbb,bbbbb"
WORDLESS = "⬛🟨⬛⬛⬛\n⬛🟩🟨⬛⬛\n🟩🟩⬛⬛🟩\n🟩🟩🟩🟩🟩"
SOLVE = "#/solve?list=original"


def test_nothing_moves_under_a_finger(visit):
    page = visit(f"{SOLVE}&boards=4&clues={FOUR}", size=PHONE)
    page.keyboard.type("chump")
    tile = page.get_by_role("group", name="Board 4").get_by_role("button", name="M, absent")
    double_tap(page, tile)
    expect(page).to_have_url(re.compile("chump:bbbbb,bbbbb,bbbbb,bbbgb$"))
    assert clues(page).startswith(FOUR)
    assert tiles(page, 3).first.bounding_box()["width"] >= 31
    page.get_by_role("button", name="All rows").click()
    double_tap(page, page.get_by_label("Remove row 1"))
    assert clues(page).startswith("brond:")


@pytest.mark.parametrize(
    "game",
    ["nyt&mode=hard&clues=slate:bbyyb", f"nyt&clues={FOUR} chump:bbbbb,bbbbb,bbbbb,bbbgb"],
    ids=["badges", "scores"],
)
def test_advice_never_widens_a_phones_page(visit, game):
    page = visit(f"#/solve?list={game}", size=PHONE)
    headline(page).wait_for()
    table, card = (
        page.locator(part).bounding_box() for part in (".suggestions", ".card:has(.suggestions)")
    )
    assert table["x"] + table["width"] <= card["x"] + card["width"] <= PHONE["width"]


def test_a_reply_during_a_click_does_not_swallow_it(visit):
    page = visit(f"{SOLVE}&clues=watch:bgggg")
    headline(page).wait_for()
    tiles(page, 1).first.hover()
    page.keyboard.press("1")
    page.mouse.down()
    page.locator(".row.conflict").wait_for()
    page.mouse.up()
    expect(headline(page)).to_contain_text("Solved in 1.")


def test_a_reply_does_not_swallow_the_removal_of_a_row(visit):
    page = visit(f"{SOLVE}&boards=2&clues=watch:bgggg,bgggg")
    headline(page).wait_for()
    page.get_by_label("Remove row 1").hover()
    page.mouse.down()
    page.keyboard.press("1")
    page.locator(".row.conflict").wait_for()
    page.mouse.up()
    expect(page).not_to_have_url(re.compile("watch"))


def test_the_split_stays_with_the_typed_word(visit):
    page = visit(f"{SOLVE}&clues=tarse:bybbb")
    page.keyboard.type("moldy")
    page.get_by_role("heading", name="What MOLDY could show").wait_for()
    headline(page).wait_for()
    for row in page.locator(".suggestions tbody tr").all():
        row.hover()
    page.locator("[aria-busy=false] > .card .cell").first.click()
    assert clues(page).startswith("tarse:bybbb moldy:")


def test_imported_colours_outlast_typing_and_mending(visit):
    page = visit(SOLVE)
    paste(page, WORDLESS)
    page.keyboard.type("tarsx")
    page.keyboard.press("Backspace")
    page.keyboard.type("e")
    expect(headline(page)).to_contain_text("words left")
    expect(page.locator(".cell")).to_have_count(0)
    best = page.locator(".suggestions th button").first
    word = best.inner_text().lower()
    best.click()
    assert clues(page) == f"tarse:bybbb {word}:bgybb :ggbbg :ggggg"


def test_backspace_keeps_a_rows_colours(visit):
    page = visit(f"{SOLVE}&clues=crank:bybbg")
    page.keyboard.press("Backspace")
    page.keyboard.type("e")
    assert clues(page) == "crane:bybbg"


def test_an_all_grey_word_needs_no_enter(visit):
    page = visit(SOLVE)
    page.keyboard.type("crane")
    page.reload()
    page.get_by_role("combobox", name="Mode").select_option("hard")
    expect(headline(page)).to_contain_text("263 words left")
    double_tap(page, page.locator(".suggestions th button").first)
    assert [row[:5] for row in clues(page).split()][::2] == ["crane"]
    assert len(clues(page).split()) == 2


@pytest.mark.parametrize("view", ["solve", "review"])
def test_an_imports_mode_and_day_end_with_it(visit, view):
    page = visit(f"#/{view}?list=tiny")
    paste(page, "Wordle 1,234 1/6*\n🟩🟩🟩🟩🟩 ADAPT")
    assert (query(page)["mode"], query(page)["date"]) == ("hard", "2024-11-04")
    page.reload()
    page.locator("h1").wait_for(state="attached")
    paste(page, "🟩🟩🟩🟩🟩 CLEFT")
    assert {"mode", "date"}.isdisjoint(query(page))


def test_the_board_outlasts_another_list_and_a_closed_tab(visit):
    page = visit(SOLVE)
    page.keyboard.type("crane2sl")
    open_more(page, "Settings")
    page.get_by_role("radio", name="nyt-2309").check()
    page.get_by_role("link", name="Solve", exact=True).click()
    expect(page.locator(".list-link")).to_have_text("Words of “nyt-2309”")
    assert clues(page) == "crane:bybbb sl:bbbbb"
    page.goto("about:blank")
    visit("")
    expect(tiles(page, 1)).to_have_text(list("CRANE"))


def test_the_only_word_left_is_a_win_once_the_player_says_so(visit):
    page = visit(f"{SOLVE}&clues=crane:bbggb+giant:gbggb")
    page.get_by_role("button", name="Play GLAND").click()
    page.reload()
    expect(headline(page)).to_have_text("Was GLAND the answer?")
    page.get_by_role("button", name="Yes", exact=True).click()
    expect(headline(page)).to_contain_text("Solved in 3.")


def test_hints_say_what_comes_next_outlast_a_reload_and_end_with_the_game(visit):
    page = visit(f"{SOLVE}&clues=crane:bybbg,bbbbb")
    page.get_by_role("switch", name="Hints only").check()
    for label in ("Give me a hint", "What does it mean?", "Show its shape"):
        page.get_by_role("button", name=label).press("Enter")
    expect(page.locator(".hints li")).to_contain_text(["Board 1: ", "A clue: ", "It fits "])
    page.reload()
    expect(page.locator(".hints li")).to_have_count(3)
    page.get_by_role("button", name="Show the word").click()
    page.get_by_role("button", name=re.compile("^Play ")).click()
    assert len(clues(page).split()) == 2
    visit(f"{SOLVE}&clues=" + "+".join(f"{x}atch:bgggg" for x in "wbnhml"))
    expect(headline(page)).to_have_text("Lost.")
    expect(page.get_by_role("button", name="Give me a hint")).to_have_count(0)


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("CRANE:BYBBG", "40 words left"),
        ("crane:01002", "40 words left"),
        ("crane:bbbbb+crane:ggggg", "No word fits"),
        ("+".join(["fuzzy:bbbbb"] * 6) + "+crane:ggggg", "Out of guesses."),
    ],
)
def test_an_address_is_read_as_the_terminal_would(visit, rows, said):
    page = visit(f"{SOLVE}&clues={rows}")
    expect(headline(page)).to_have_text(said)
    assert "Solved" not in page.locator("main").inner_text()


def test_impossible_colours_are_repaired(visit):
    page = visit(f"{SOLVE}&clues=speed:bbbyb")
    page.locator(".repair").first.click()
    assert clues(page) == "speed:bbybb"


def test_a_refused_word_is_dropped_with_one_tap(visit):
    page = visit(f"{SOLVE}&clues=crane:bbbbb")
    page.get_by_label("My game refuses SLOTH").click()
    expect(headline(page)).to_have_text("262 words left")
    assert clues(page) == "crane:bbbbb"


BOARD = """() => [...document.querySelectorAll(".board .line .row")].map((row) => [
    row.textContent.toLowerCase(),
    [...row.children].map((tile) => tile.className.match(/\\b[gy]\\b/) ?? "b").join(""),
])"""


@pytest.mark.parametrize("seed", range(4))
def test_random_keys_taps_reloads_and_imports(visit, seed):
    """Each act may change only what it aims at. `mine` has the rows that the player coloured."""
    draw, page, mine = random.Random(seed), visit("#/solve?list=tiny", refusals=True), set()
    for step in range(60):
        before = page.evaluate(BOARD)
        whole = [row for row, (word, _) in enumerate(before) if len(word) == 5]
        act = draw.choices(
            ["key", "erase", "tap", "mode", "reload", "import"], [12, 4, 6, 1, 0.5, 1]
        )[0]
        expected = [list(row) for row in before]
        if act == "key":
            page.keyboard.type(letter := draw.choice("adeplt"))
            row = next(row for row in range(len(before) + 1) if row not in whole)
            if row == len(before) and any(colours == "ggggg" for _, colours in before):
                continue  # No row follows a win.
            expected += [["", None]] * (row == len(before))
            expected[row][0] += letter
        elif act == "erase" and before and before[0][0]:
            page.keyboard.press("Backspace")
            row = next(row for row in range(len(before) + 1) if row not in whole)
            row -= row == len(before) or not before[row][0]
            expected[row][0] = expected[row][0][:-1]
            if row == len(before) - 1 and expected[row] == ["", "bbbbb"]:
                mine.discard(row)
                expected.pop()
        elif act == "tap" and whole:
            row, place = draw.choice(whole), draw.randrange(5)
            if not tiles(page, row + 1).nth(place).evaluate("t => !t.disabled && !t.click()"):
                continue  # It lies below a solved row.
            colours = list(before[row][1])
            colours[place] = "ygb"["byg".index(colours[place])]
            expected[row][1] = "".join(colours)
            mine.add(row)
        elif act == "mode":
            page.get_by_role("combobox", name="Mode").select_option(draw.choice(["hard", "normal"]))
        elif act == "reload":
            page.reload()
            page.locator(".board").wait_for()
        elif act == "import":
            paste(page, f"Wordle {step + 1} X/6\n⬛🟨⬛⬛⬛\n🟩⬛⬛🟨⬛")
            expected, mine = [["", "bybbb"], ["", "gbbyb"]], {0, 1}
        after = page.evaluate(BOARD)
        assert [word for word, _ in after] == [word for word, _ in expected], (step, act)
        assert [after[row][1] for row in mine] == [expected[row][1] for row in mine], (step, act)
