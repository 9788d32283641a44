"""One answer first, a record that builds itself, and games that outlast changes around them."""

import datetime

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.nyt_server import nyt  # noqa: F401
from tests.web.page.steps import (
    IN_SIGHT,
    add_list,
    clues,
    daily_answer,
    games,
    headline,
    open_more,
    played,
    tiles,
)

GRILL = "adieu:bbgbb+story:bbbyb+brick:bggbb"
WON = "#/solve?list=tiny&clues=sours:bbbbb+adapt:ggggg"
LOST = "#/solve?list=original&clues=" + "+".join(f"{x}atch:bgggg" for x in "wbnhml")


@pytest.mark.parametrize(("width", "height"), [(390, 720), (320, 568)])
@pytest.mark.parametrize("more", ["", "+fuzzy:bbbbb+fuzzy:bbbbb"])
def test_the_answer_is_in_sight_on_a_phone(server_only, visit, width, height, more):
    rows = GRILL + more.replace("fuzzy", "jazzy")
    page = visit(
        f"?first#/solve?list=original&clues={rows}", size={"width": width, "height": height}
    )
    expect(page.locator(".likeliest .word")).to_have_text(["FRILL", "GRILL", "WRING"])
    for part in (".board", ".play-word", ".why", ".likeliest"):
        assert page.locator(part).evaluate(IN_SIGHT), part
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_first_visit_asks_once_and_the_table_stays_open(server_only, visit):
    page = visit("?first#/solve?list=original", size={"width": 390, "height": 720})
    page.get_by_role("button", name="The best guess").click()
    expect(page.locator(".suggestions")).to_have_count(0)
    page.get_by_text("Other guesses").click()
    expect(page.locator(".keyboard")).to_be_hidden()
    page.reload()
    expect(page.locator(".suggestions")).to_be_visible()
    page.get_by_role("button", name="Type a word").click()
    expect(page.locator(".keyboard")).to_be_visible()


def test_advice_waits_for_each_boards_colours(visit):
    page = visit("#/solve?list=original&clues=slate:ybbyb,bgbbg,bbgbg,bbbbb")
    page.keyboard.type("tired12")
    page.reload()
    expect(headline(page)).to_have_text("Now colour TIRED on boards 2, 3 and 4")
    expect(page.locator(".repair, .conflict")).to_have_count(0)
    page.get_by_role("button", name="The colours are right").click()
    expect(headline(page)).to_have_text("No word fits")


def test_no_row_follows_a_win(visit):
    page = visit("#/solve?list=original&clues=crane:ggggg")
    page.keyboard.type("moist")
    expect(page.get_by_role("button", name="New game")).to_be_visible()
    assert clues(page) == "crane:ggggg"


def test_another_length_starts_afresh_with_the_old_board_a_step_back(visit):
    page = visit("#/solve")
    page.keyboard.type("crane2")
    open_more(page, "Settings")
    page.get_by_role("radio", name="answers of 5 letters British").check()
    page.get_by_role("combobox", name="Word length").select_option("6")
    page.get_by_role("link", name="Solve", exact=True).click()
    expect(page.locator(".typing .tile")).to_have_count(6)
    expect(page.locator(".side .notice")).to_have_count(0)
    page.get_by_label("Undo").click()
    expect(tiles(page, 1)).to_have_text(list("CRANE"))


def test_a_finished_game_is_shared_in_one_tap_kept_once_and_can_be_removed(visit):
    page = visit(WON)
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("wordsieve 2/6\n⬛⬛⬛⬛⬛ ")
    page.reload()
    games(page).get_by_role("link").click()
    expect(page.locator(".outcome h2")).to_contain_text("Solved in 2.")
    expect(games(page)).to_have_count(1)
    assert Axe().run(page).response["violations"] == []
    page.get_by_label("Remove the game").click()
    page.get_by_role("button", name="Remove", exact=True).press("Enter")
    expect(page.locator(".games li")).to_have_count(0)
    expect(visit(WON).locator(".kept")).to_contain_text("Not in your history")


def test_a_loss_stays_kept_when_its_answer_is_given(server_only, visit):
    page = visit(LOST)
    expect(page.locator(".kept")).to_contain_text("Kept")
    page.keyboard.type("catch")
    expect(games(page)).to_have_count(1)
    visit(LOST).get_by_role("button", name="PATCH 50%").click()
    expect(page.locator(".outcome h2")).to_contain_text("The word was PATCH")
    expect(page.locator(".kept")).to_contain_text("Kept")
    expect(games(page)).to_have_count(1)


def test_other_settings_do_not_keep_a_game_again(server_only, visit):
    for address in (WON, f"{WON}&mode=hard", WON.replace("tiny", "original")):
        page = visit(address)
        expect(page.locator(".kept")).to_contain_text("Kept")
    expect(games(page)).to_have_count(1)


def test_an_assumed_win_is_asked_about(visit):
    page = visit("#/review?list=tiny&guesses=sours+adapt")
    expect(page.locator(".outcome")).to_contain_text("Was ADAPT the answer?")
    expect(games(page)).to_have_count(0)
    page.go_back()
    page.get_by_role("button", name="Yes, keep this game").click()
    expect(page.locator(".kept")).to_contain_text("Kept")
    expect(games(page)).to_have_count(1)


def test_a_game_that_was_given_up_is_a_loss_and_gets_its_figures(visit):
    page = visit("#/play?kind=random")
    page.keyboard.type("xylyl\nqajaq\n")
    expect(played(page)).to_have_count(2)
    open_more(page, "Settings")
    page.get_by_role("button", name="Hard").click()
    page.get_by_role("link", name="Play").click()
    expect(page.get_by_text("This game goes on in normal mode")).to_be_visible()
    page.get_by_label("New game").click()
    page.get_by_role("button", name="Give up").press("Enter")
    page.locator(".result").wait_for()
    expect(games(page)).to_contain_text(["luck"])
    page.locator(".games a").click()
    expect(page.locator(".outcome h2")).to_contain_text("Lost")


@pytest.mark.parametrize("begun", [False, True])
def test_midnight_brings_the_new_daily_word(server_only, visit, set_day, begun):
    page = visit("#/play")
    page.keyboard.type("xylyl\n" if begun else "")
    expect(played(page)).to_have_count(int(begun))

    tomorrow = datetime.date.today() + datetime.timedelta(1)
    set_day(tomorrow)
    page.evaluate("document.querySelector('h1').remove()")
    page.evaluate("() => { Date.prototype.toLocaleDateString = () => 'tomorrow' }")
    page.locator("h1").wait_for(state="attached")
    if begun:
        page.get_by_role("button", name="Skip to today's").click()
        expect(page.get_by_text("Guess 1 of 6")).to_be_visible()
    page.keyboard.type(f"{daily_answer(day=tomorrow)}\n")
    expect(page.get_by_role("heading", name="Solved in 1")).to_be_visible()


def test_a_proof_outlasts_a_reload_but_not_its_list(visit):
    def prove(words, total):
        add_list(visit("#/settings", refusals=True), "mine", words)
        if total == "25":
            page.get_by_role("button", name="Replace").press("Enter")
        expect(page.get_by_role("radio", name=f"mine {len(words.split())} answers")).to_be_checked()
        visit("#/openers?list=mine&word=crane", refusals=True)
        page.get_by_role("button", name="Prove its average").click()
        expect(page.locator(".proof dd").last).to_have_text(total)
        page.reload()
        expect(page.locator(".proof dd").last).to_have_text(total)

    page = visit("#/tools")
    prove("crane slate moist plume dough", "10")
    prove("crane batch catch hatch latch match watch fuzzy", "25")


@pytest.mark.parametrize("agreed", [True, False])
def test_the_page_asks_once_about_past_answers(server_only, visit, nyt, monkeypatch, agreed):  # noqa: F811
    monkeypatch.setattr("wordsieve.features.past_answers.today", lambda: 1570)
    page = visit("#/solve")
    with page.expect_response("**/history/auto"):
        page.get_by_role("button", name="Yes, keep" if agreed else "No", exact=not agreed).click()
    expect(page.get_by_text("6 days added.")).to_have_count(int(agreed))
    with page.expect_response("**/history"):
        page.reload()
    expect(headline(page)).to_have_text("Your first word")
    expect(page.get_by_text("Keep them current")).to_have_count(0)
    assert len(nyt.requests) == (6 if agreed else 0)
