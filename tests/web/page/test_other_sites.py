"""Each named game's rules, screenshots and shares, on the page."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.page.steps import (
    HAND_OVER,
    IN_SIGHT,
    button,
    clues,
    headline,
    played,
    query,
    tiles,
)
from wordsieve import Game, load_list

pytestmark = pytest.mark.usefixtures("server_only")

PICTURES = Path(__file__).parents[2] / "readers" / "screenshots"
SUTOM_SHARE = "#SUTOM #1515 3/6\n\n🟥🟦🟦🟦🟦🟦🟡\n🟥🟡🟦🟦🟡🟦🟡\n🟥🟥🟥🟥🟥🟥🟥"
OCTORDLE = "roast:bbbbb,yybbb climb:bgbgg,gbbbb"
SUTOM = "colline:gbbbbby cuisant:gybbyby"


def hand_over(page, picture=None, text=""):
    page.evaluate(HAND_OVER, ["paste", list(picture.read_bytes()) if picture else [], text])


def shows(page, name, rows):
    page.wait_for_url(lambda url: rows.replace(" ", "+") in url)
    assert query(page)[name] == rows


@pytest.mark.parametrize(
    ("address", "picture", "rows"),
    [
        ("solve?game=termo", "termo-empty-rows", "serio:bbybg turma:ybyby"),
        ("solve?game=sutom", "sutom", SUTOM),
        ("solve?game=sutom&list=fr:m&length=9", "sutom", SUTOM),
        ("solve?game=octordle", "wide-tiles", OCTORDLE),
        ("solve?game=octordle", "teal-contrast", OCTORDLE),
        ("solve?list=nyt", "one-row", "blank:ggbgg"),
        ("review?list=pt", "termo-empty-rows", "serio:bbybg turma:ybyby"),
        ("review?game=sutom&list=fr", "sutom", SUTOM),
    ],
)
def test_a_games_screenshot_is_read(visit, address, picture, rows):
    page = visit(f"#/{address}")
    hand_over(page, PICTURES / f"shot-{picture}.png")
    solving = address.startswith("solve")
    shows(page, "clues" if solving else "guesses", rows)
    expect(page.locator(".play-word" if solving else ".grades")).to_be_visible()


@pytest.mark.parametrize("view", ["solve", "review"])
@pytest.mark.parametrize(
    ("game", "result"), [("termo&list=pt", "Solved in 3."), ("sutom&list=fr", "Solved in 2.")]
)
def test_a_real_screenshot_is_graded(visit, reference_data, view, game, result):
    page = visit(f"#/{view}?game={game}")
    hand_over(page, reference_data / "screenshots-games" / f"{game.partition('&')[0]}.png")
    expect(page.locator("h2.headline")).to_contain_text(result)
    page.locator(".score-line").wait_for()


@pytest.mark.parametrize("view", ["solve", "review"])
def test_a_share_of_another_game_is_offered_as_that_game(visit, view):
    page = visit(f"#/{view}?list=nyt", refusals=True)
    hand_over(page, text=SUTOM_SHARE)
    button(page, "Open it as Sutom").click()
    expect(page.get_by_role("combobox", name="Length")).to_have_value("7")
    page.get_by_role("combobox", name="First letter").select_option("c")
    button(page, "Start").click()
    expect(page.locator(".prompt")).to_contain_text("you played in row 1")
    page.keyboard.type("collinecuisant")
    assert clues(page) == f"{SUTOM} :ggggggg"


def test_woordles_yellows_stay_on_the_right(visit):
    page = visit("#/solve?game=woordle&clues=kater:bbyyb+deels:bbybb+eiwit:ggggg")
    page.get_by_role("link", name="Review this game").click()
    row = page.locator(".grades .row").nth(1)
    expect(row.locator(".tile").nth(2)).to_have_accessible_name("E, elsewhere")
    button(page, "Edit the game").click()
    expect(tiles(page, 2).nth(2)).to_have_accessible_name("E, elsewhere")


def test_termos_hard_mode_is_strict_and_its_daily_names_no_times(visit):
    page = visit("#/tools", refusals=True)
    page.evaluate("""localStorage["wordsieve.rules"] = '{"list": "pt", "mode": "hard"}'""")
    visit("#/play", refusals=True)
    expect(page.locator(".list-link")).to_contain_text("strict mode")
    expect(page.locator(".remarks")).to_have_text(re.compile(r"^Our own word of \d+ \w+\.$"))


@pytest.mark.parametrize(("width", "height"), [(390, 720), (320, 568)])
def test_four_boards_and_their_advice_are_in_sight_at_every_turn(visit, width, height):
    site, rows = Game(load_list("original"), ["vivid", "jazzy", "mummy", "kayak"]), []
    for word in ["slate", "crony", "pudgy", "whelp", "brief", "soggy", "trunk", "chefs"]:
        rows.append(f"{word}:{','.join(site.guess(word))}")
        address = f"#/solve?game=quordle&clues={'+'.join(rows)}"
        page = visit(address, size={"width": width, "height": height})
        headline(page).wait_for()
        latest = page.get_by_role("group", name=f"Row {len(rows)}").all()
        assert [part.evaluate(IN_SIGHT) for part in [*latest, page.locator(".play-word")]] == [
            True
        ] * 5
    button(page, "All rows").click()
    expect(played(page).filter(visible=True)).to_have_count(4 * len(rows))


def test_a_solved_board_shows_its_winning_row_on_a_phone(visit):
    rows = "vivid:ggggg,-,-,-+slate:-,bbybb,-,bbybb+crony:-,bbbbg,bbbbg,bbbby"
    page = visit(f"#/solve?game=quordle&clues={rows}", size={"width": 390, "height": 720})
    expect(page.locator(".solved .row").filter(visible=True)).to_have_text(["VIVID"])


def test_french_of_another_length_is_not_le_mot(visit):
    page = visit("#/solve?list=fr&length=7&clues=planete:ggggggg")
    button(page, "Share").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("wordsieve 1/6")


def test_find_shows_accents_and_screens_crude_words(visit):
    page = visit("#/tools?list=es&pattern=?agar")
    expect(page.locator(".found")).to_contain_text("PAGAR")
    expect(page.locator("main")).not_to_contain_text(re.compile("CAGAR|NYT"))
    button(page, "Show crude words too").click()
    expect(page.locator("main")).to_contain_text("CAGAR")
    expect(visit("#/tools?list=es&pattern=arbol").locator(".found tbody th")).to_have_text("ÁRBOL")


def test_sixteen_boards_are_offered_only_while_in_use(visit):
    counts = ["2 boards", "4 boards", "8 boards"]
    page = visit("?first#/play?kind=boards")
    expect(page.get_by_role("combobox", name="Boards").locator("option")).to_have_text(counts)
    visit("?first#/solve?list=original&boards=16")
    menu = page.get_by_role("combobox", name="Game", exact=True).locator("option")
    expect(menu).to_have_text(["1 board", *counts, "16 boards", "Absurd"])
