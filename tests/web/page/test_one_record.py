"""A game has one record, however and whenever its board is mended."""

import datetime
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.page.steps import (
    add_list,
    button,
    clues,
    daily_answer,
    games,
    headline,
    paste,
    query,
    tiles,
)
from wordsieve import clock
from wordsieve.features.lists import remove_list
from wordsieve.features.play.state import play_guess, start_game
from wordsieve.request.resolve import ask
from wordsieve.rules.feedback import feedback
from wordsieve.store.games import amend_game, finished_games
from wordsieve.words.past_answers import puzzle_number

pytestmark = pytest.mark.usefixtures("server_only")

SOLVE = "#/solve?list=original&clues="
FIVE_MISSES = "+".join(f"{x}atch:bgggg" for x in "wbnhm")
PLUMB = SOLVE + "crane:bbbbb+moist:ybbbb+plumb:ggggg"
WISHES = ("--safest", "--no-safest")
AS_OF_TODAY = """(id) => {
    const change = (key, old, now) => (localStorage[key] = localStorage[key].replace(old, now));
    change("wordsieve.board", /\\w{3} \\w{3} \\d\\d \\d{4}/, new Date().toDateString());
    change("wordsieve.games", /[0-9a-f]{32}/, id);
}"""
SAVED_BY_2 = Path(__file__).parents[2] / "released" / "page_2.json"


def settled(page):
    """Wait until the game on the screen is kept and graded."""
    expect(page.locator(".kept")).to_contain_text("Kept")
    page.locator(".score-line").wait_for()
    return page


def record():
    return [(" ".join(game.guesses), game.won) for game in finished_games()]


def win_with(page, word):
    """Type a word, and tap each of its tiles until it is green."""
    page.keyboard.type(word)
    for tile in tiles(page, len(clues(page).split())).all():
        while "g" not in tile.get_attribute("class").split():
            tile.click()
    expect(headline(page)).to_contain_text("Solved in")
    settled(page)


def shared(page):
    button(page, "Share").click()
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("route", ["back", "reload"])
def test_a_loss_by_one_grey_tile_is_mended_into_one_win(visit, route):
    page = settled(visit(f"{SOLVE}{FIVE_MISSES}+patch:bgggg"))
    if route == "back":
        page.get_by_role("link", name="Review this game").click()
        page.locator(".grades").wait_for()
        page.go_back()
    else:
        page.reload()
    settled(page)
    for _ in range(2):
        tiles(page, 6).first.click()
    expect(headline(page)).to_contain_text("Solved in 6.")
    settled(page)
    # That tab still has the address of the loss, and looking at it must mend nothing.
    page.get_by_role("link", name="Review", exact=True).click()
    page.locator(".grades, .entry").wait_for()
    expect(games(page)).to_contain_text(["Solved in 6"])
    assert len(record()) == 1


@pytest.mark.parametrize("route", ["remove", "undo", "back"])
def test_another_last_word_mends_the_game(visit, route):
    page = visit("#/solve?list=original")
    page.keyboard.type("crane\nmoist1")
    win_with(page, "plumb")
    if route == "back":
        page.go_back()
        expect(tiles(page, 3)).to_have_count(0)
    while route != "back" and len(clues(page).split()) > 2:
        page.get_by_label("Undo" if route == "undo" else "Remove row 3").click()
    page.reload()
    headline(page).wait_for()
    win_with(page, "plump")
    assert record() == [("crane moist plump", True)]


def test_a_win_that_is_recoloured_leaves_the_record_until_it_ends_again(visit):
    page = settled(visit(PLUMB))
    with page.expect_response(lambda reply: reply.request.method == "DELETE"):
        tiles(page, 3).last.click()
    assert record() == []
    win_with(page, "plump")
    assert record() == [("crane moist plumb plump", True)]


@pytest.mark.parametrize("left", [0, 1])
def test_a_board_that_is_used_again_loses_no_game(visit, left):
    page = settled(visit(PLUMB))
    for row in range(3, left, -1):
        page.get_by_label(f"Remove row {row}").click()
    assert ("kept" in query(page)) == bool(left)
    page.keyboard.type("fuzzy\n")
    win_with(page, "sloth" if not left else "pilot")
    assert len(record()) == 2
    assert ("crane moist plumb", True) in record()


def test_a_review_is_corrected_and_going_back_does_not_undo_that(visit):
    page = settled(visit("#/review?list=original&guesses=crane+moist+plumb&answer=plumb"))
    button(page, "Edit the game").click()
    page.get_by_label("Retype row 3").click()
    page.keyboard.type("plump")
    button(page, "Solved with PLUMP").click()
    expect(settled(page).locator(".definition")).to_contain_text("PLUMP")
    page.evaluate("history.go(-2)")
    expect(page).to_have_url(re.compile("plumb"))
    settled(page)
    assert record() == [("crane moist plump", True)]


def test_an_edited_game_keeps_a_limit_of_its_own(visit):
    game = "guesses=crane+moist+plumb&answer=plumb&limit=8"
    page = settled(visit(f"#/review?list=original&{game}"))
    button(page, "Edit the game").click()
    page.get_by_label("Retype row 3").click()
    page.keyboard.type("plump")
    button(page, "Solved with PLUMP").click()
    expect(settled(page).locator(".definition")).to_contain_text("PLUMP")
    assert shared(page).splitlines()[0].endswith("3/8")


def test_trying_a_word_under_a_game_played_here_records_nothing(visit):
    page = visit("#/play")
    page.keyboard.type(f"xylyl\n{daily_answer()}\n")
    expect(page.locator(".result h2")).to_contain_text("Solved in 2. Par was ")
    page.get_by_role("link", name="Review this game").click()
    page.get_by_text("What if I had played").click()
    page.get_by_label("Another word").fill("qajaq")
    button(page, "Try it").click()
    expect(page.locator(".what-if .row")).to_have_text("QAJAQ")
    expect(button(page, "Edit the game")).to_have_count(0)
    assert record() == [(f"xylyl {daily_answer()}", True)]


def test_a_typed_game_is_todays_until_the_player_gives_another_day(visit):
    page = visit("#/solve?list=nyt", refusals=True)
    win_with(page, "spilt")
    assert shared(page).startswith(f"Wordle {puzzle_number(clock.today()):,} 1/6")
    button(page, "Change").click()
    page.get_by_label("Puzzle's day").fill("2020-01-01")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("The first puzzle was on")
    page.get_by_label("Puzzle's day").fill("2024-11-04")
    button(page, "Save").click()
    expect(page.locator(".kept")).to_contain_text("4 Nov 2024")
    page.reload()
    assert shared(settled(page)).startswith("Wordle 1,234 1/6")
    assert [game.day for game in finished_games()] == [datetime.date(2024, 11, 4)]
    button(page, "New game").click()
    assert query(page) == {"list": "nyt"}


def test_a_finished_import_with_no_number_has_no_day(visit):
    page = visit("#/solve?list=nyt")
    paste(page, "⬛⬛⬛⬛⬛ CRANE\n🟩🟩🟩🟩🟩 SPILT")
    page.reload()
    assert shared(settled(page)).startswith("Wordle 2/6")
    expect(page.locator(".kept")).to_contain_text("Its day is not known")


def test_an_emptied_board_forgets_an_imports_day(visit):
    page = visit("#/solve?list=nyt")
    paste(page, "Wordle 1,234 1/6\n🟩🟩🟩🟩🟩 SPILT")
    settled(page).get_by_label("Remove row 1").click()
    win_with(page, "plumb")
    assert [game.day for game in finished_games()] == [datetime.date(2024, 11, 4), clock.today()]


def test_history_counts_a_loss_and_leads_with_par(visit):
    settled(visit(PLUMB))
    page = settled(visit(f"{SOLVE}{FIVE_MISSES}+latch:bgggg"))
    expect(games(page)).to_have_count(2)
    expect(page.locator(".history dd").first).to_have_text("5.0")
    expect(page.locator(".standing h2")).to_contain_text("par, over 2 games")
    expect(page.locator(".games")).not_to_contain_text("elsewhere")


def test_history_grades_an_earlier_releases_game_afresh(visit):
    settled(visit(PLUMB))
    (game,) = finished_games()
    amend_game(replace(game, costs=(), skill=1, par=None))
    expect(games(visit("#/history"))).to_contain_text([f"skill {game.skill:.0f},"])
    assert finished_games() == [game]


def test_a_game_whose_list_is_gone_shows_its_grid(visit):
    page = visit("#/settings", refusals=True)
    add_list(page, "mine", "crane sloth spilt")
    expect(page.get_by_text("Now using mine")).to_be_visible()
    settled(visit("#/solve?list=mine&clues=crane:bbbbb+spilt:ggggg", refusals=True))
    remove_list("mine")
    games(page).get_by_role("link").click()
    expect(page.locator(".review .row")).to_have_text(["CRANE", "SPILT"])
    expect(page.get_by_role("alert")).to_contain_text("'mine' is no longer here")


def test_todays_daily_stays_finished_when_it_leaves_history(visit):
    page = visit("#/play", refusals=True)
    page.keyboard.type(f"xylyl\n{daily_answer()}\n")
    page.locator(".result").wait_for()
    games(page).get_by_label("Remove the game").click()
    button(page, "Remove").press("Enter")
    page.locator(".empty").wait_for()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator(".result h2")).to_contain_text("Solved in 2.")


def test_a_protected_streak_is_graded_as_in_the_terminal(visit, cli):
    page = visit("#/solve?list=nyt&mode=hard")
    page.get_by_role("switch", name="Protect my streak").check()
    options = "--hard", "--familiar", "--json"
    first = cli("suggest", *options, "--safest").json["suggestions"][0]["word"]
    rows = [f"{first}:{feedback(first, 'patch')}", "patch:ggggg"]
    safe, quick = (cli("review", *rows, *options, wish).json for wish in WISHES)
    assert safe["skill"] != quick["skill"]
    settled(visit(f"#/solve?list=nyt&mode=hard&clues={'+'.join(rows)}"))
    expect(page.locator(".score-line b").first).to_have_text(str(safe["skill"]))


def test_what_the_last_release_saved_still_opens(visit):
    old = json.loads(SAVED_BY_2.read_text("utf-8"))
    storage, addresses = old["storage"], old["addresses"]
    page = visit("#/tools", refusals=True)
    page.evaluate("(saved) => Object.assign(localStorage, saved)", storage)
    # A board comes back only on the day that it was left, and a game only from the store.
    page.evaluate(AS_OF_TODAY, play_guess(ask(start_game, {}).id, guess="xylyl").id)

    def opened(name):
        return visit(addresses[name], refusals=True)

    visit("#/solve", refusals=True)
    assert clues(page) == "crane:bybbg sl:bbbbb"
    expect(page.get_by_role("switch", name="Hints only")).to_be_checked()
    expect(visit("#/play?kind=random", refusals=True).locator(".typing")).to_have_text("CR")
    expect(opened("removed").locator(".kept")).to_contain_text("Not in your history")
    assert query(settled(opened("won")))["kept"] == query(settled(opened("review")))["game"]
    expect(opened("history").locator(".grades li")).to_have_count(2)
    expect(opened("typed").locator(".outcome")).to_contain_text("Was SPILT the answer?")
    expect(tiles(opened("sutom"), 1)).to_have_text(list("PARTIEL"))
    expect(opened("openers").get_by_role("switch", name="This is my opening")).to_be_checked()
    assert record() == [("sours adapt", True)]
