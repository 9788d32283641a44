"""The verdict, and a review to explore."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.page.steps import button, clues, games, headline, tiles

pytestmark = pytest.mark.usefixtures("server_only")

REVIEW = "#/review?list=original"


@pytest.mark.parametrize("address", ["solve?clues", "review?guesses"])
def test_par_and_the_meaning_show_before_the_grades(visit, address):
    page, held = visit("#/history"), []
    page.route("**/review", lambda route: held.append(route))
    try:
        with page.expect_request("**/review"):
            visit(f"#/{address}=crane:bbbbb+spilt:ggggg&list=original")
        expect(page.locator("h2.headline")).to_have_text(
            re.compile(r"Solved in 2\. Par was \d\.\d")
        )
        expect(page.locator(".definition")).to_contain_text("SPILT")
        expect(page.locator(".par-note")).to_contain_text("estimate")
        expect(button(page, "Share")).to_be_disabled()
        place = button(page, "Share").bounding_box()
        held[0].continue_()
    finally:
        page.unroute_all()
    expect(button(page, "Share")).to_be_enabled()
    assert button(page, "Share").bounding_box() == place


def test_a_rows_words_open_in_full_and_tell_their_meanings(visit):
    page = visit("#/solve?list=nyt&history=no&clues=adieu:bbybb")
    likely = int(re.match(r"(\d+) likely words left", headline(page).inner_text())[1])
    visit("#/review?list=nyt&guesses=adieu+strip&answer=strip")
    page.get_by_text(f"It left {likely} likely words").click()
    expect(page.locator(".words:not(.rare) button")).to_have_count(likely - 1)
    expect(page.locator(".left[open]")).to_contain_text("We leave out")
    expect(page.locator(".words.rare")).to_contain_text("STRIG")
    button(page, "STRIP").click()
    expect(page.locator("dialog")).to_contain_text("narrow piece")


def test_words_that_would_spoil_a_game_are_not_called_crude(visit):
    page = visit(f"{REVIEW}&guesses=adieu:bbgbb+story:bbbyb")
    page.locator(".left summary").first.click()
    expect(page.locator(".left[open]")).to_contain_text("could still be the answer")
    expect(page.locator(".left[open]")).not_to_contain_text("crude")


def test_another_word_is_graded_in_a_rows_place(visit):
    page = visit(f"{REVIEW}&guesses=crane+fuzzy+spilt&answer=spilt", refusals=True)
    page.get_by_text("What if I had played").click()
    expect(page.get_by_role("combobox", name="In place of")).to_have_value("2")
    page.get_by_label("Another word").fill("zzzzz")
    button(page, "Try it").click()
    expect(page.get_by_role("alert")).to_contain_text("zzzzz")
    page.get_by_label("Another word").fill("sloth")
    button(page, "Try it").click()
    expect(page.locator(".what-if .score.skill b")).to_have_text("99")
    expect(page.locator(".what-if .tile").first).to_have_accessible_name("S, in place")


def test_a_lost_games_answer_fills_in_its_colours(visit):
    page = visit(REVIEW)
    page.keyboard.type("watchbatchnatchhatchmatchlatch")
    page.reload()
    page.get_by_label("If you lost").fill("patch")
    button(page, "Fill in the colours").click()
    expect(page.locator(".outcome h2")).to_contain_text("Lost. The word was PATCH.")
    expect(page.locator(".grades .tile.g")).to_have_count(24)
    expect(page.locator(".kept")).to_contain_text("Kept")


def test_a_loss_asks_for_its_answer_and_takes_only_one_that_fits(visit):
    rows = "+".join(f"{x}atch:bgggg" for x in "wbnhml")
    page = visit(f"{REVIEW}&guesses={rows}", refusals=True)
    page.get_by_label("What was the answer?").fill("crane")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("'crane' would have given")
    page.get_by_label("What was the answer?").fill("catch")
    page.keyboard.press("Enter")
    expect(page.locator(".outcome h2")).to_contain_text("The word was CATCH. Par was")
    expect(page.locator(".kept")).to_contain_text("Kept")
    expect(games(page)).to_have_count(1)


def test_a_win_that_was_only_assumed_is_not_shared_and_leads_on(visit):
    page = visit(f"{REVIEW}&guesses=crane+sloth")
    page.locator(".grades").wait_for()
    expect(button(page, "Share")).to_have_count(0)
    button(page, "No").click()
    tiles(page, 2).first.click()
    button(page, "Review these tiles").click()
    expect(page.locator(".outcome h2")).to_have_text("Still going after 2.")
    page.locator(".grades").wait_for()
    expect(button(page, "Share")).to_have_count(0)
    page.get_by_role("link", name="Go on with it in Solve").click()
    expect(headline(page)).to_contain_text("left")
    assert clues(page) == "crane:bbbbb sloth:ybbbb"
    expect(games(page)).to_have_count(0)


def test_colours_that_fit_no_word_lead_back_to_the_tiles(visit):
    page = visit(f"{REVIEW}&guesses=crane:gbbbb+spilt:ggggg", refusals=True)
    expect(page.get_by_role("alert")).to_contain_text("Row 1")
    button(page, "Edit the game").click()
    tiles(page, 1).first.click()
    button(page, "Review these tiles").click()
    expect(page.locator(".outcome h2")).to_contain_text("Solved in 2.")


def test_the_words_that_a_row_left_have_their_accents(visit):
    page = visit("#/review?list=pt&guesses=virao+pirao&answer=pirao")
    page.locator(".grades .left summary").first.click()
    expect(page.locator(".grades .words").first).to_contain_text("PIRÃO")


def test_another_language_links_to_wiktionary(visit):
    page = visit("#/solve?game=termo&clues=pirao:ggggg")
    link = page.get_by_role("link", name="in Wiktionary")
    expect(link).to_have_attribute("href", re.compile(r"wiktionary\.org/wiki/pir"))
