"""Choosing a site's game by its name, and solving it on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.waiting import polling
from tests.web.page.steps import PHONE, headline, query
from wordsieve import Game, load_list
from wordsieve.words.games import named_game

KINDS = ["absurdle", "dueto", "sutom", "woerdl"]
ANSWERS = {"pt": "pirão órgão", "de": "grün"}
# What a browser's translator does: it wraps each text that it may change, and changes it.
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter((text) => text.data.trim() && text.parentElement.translate)) {
        const font = document.createElement("font");
        font.textContent = `«${text.data}»`;
        text.replaceWith(font);
    }
}"""


def choose(page, game):
    chooser = page.get_by_role("group", name="Your game")
    if game.lang == "en":
        chooser.get_by_role("button", name=game.title, exact=True).click()
    else:
        chooser.get_by_role("combobox").select_option(game.name)


def start_sutom(page, first, length):
    page.get_by_role("combobox", name="First letter").select_option(first)
    page.get_by_role("combobox", name="Length").select_option(str(length))
    page.get_by_role("button", name="Start").click()


def colour(page, row, patterns):
    for board, pattern in enumerate(patterns):
        for place, wanted in enumerate(pattern or ""):
            tile = page.locator(f'.tile[data-key="{row} {board} {place}"]')
            for _ in polling(pause=0):
                if wanted in tile.get_attribute("class").split():
                    break
                tile.click()


def site_of(game):
    """The other site, which colours each guess."""
    if game.gives_first_letter:
        return Game(load_list("fr:p", length=7), "planète")
    words = load_list(game.list)
    if game.absurd:
        return Game.absurd(words)
    return Game(words, ANSWERS[game.lang].split())


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_game_is_solved_on_a_phone_from_a_first_visit(transport, visit, name):
    if transport == "site" and name != "woerdl":
        pytest.skip("one game shows that the site fetches its words")
    game = named_game(name)
    page, site = visit("?first#/", size=PHONE), site_of(game)
    choose(page, game)
    if game.gives_first_letter:
        start_sutom(page, "p", 7)
    expect(page.locator(".board")).to_have_count(game.boards)
    expect(page.locator(".welcome")).to_contain_text(game.title)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.get_by_role("button", name="The best guess").click()
    while not site.over:
        played = set(site.guesses)
        best = page.locator(".advice[aria-busy=false] .play-word")
        word = best.get_attribute("data-key").removeprefix("play ")
        assert word not in played
        best.click()
        colour(page, len(played), site.guess(word))
        headline(page).wait_for()
        done = page.get_by_role("button", name=re.compile("^(The colours are right|Yes)$"))
        if done.is_visible():
            done.click()
    expect(headline(page)).to_contain_text(f"Solved in {len(site.guesses)}.")
    assert f"game={game.name}&" in page.url


def test_the_browsers_language_comes_first_and_the_choice_is_remembered(server_only, tab, root):
    with tab.context.browser.new_context(locale="pt-BR") as context:
        page = context.new_page()
        page.goto(root)
        offered = page.get_by_role("group", name="Your game").get_by_role("button")
        expect(offered).to_have_text(["Termo", "Dueto", "Quarteto"])
        offered.nth(1).click()
        expect(page.locator(".board")).to_have_count(2)
        page.goto("about:blank")
        page.goto(root)
        expect(page.locator(".board")).to_have_count(2)
        assert query(page) == {"game": "dueto", "list": "pt", "boards": "2"}


def test_a_link_with_a_position_opens_at_once_and_shows_accents(server_only, visit):
    page = visit("?first#/solve?game=termo&clues=virao:bgggg+tirao:bgggg+dirao:bgggg")
    expect(page.locator(".answer")).to_contain_text("PIRÃO")


def test_sutom_asks_again_for_a_new_game_and_history_keeps_the_last(server_only, visit):
    page = visit("#/solve?game=sutom&clues=partiel:gybybyy+planete:ggggggg")
    expect(headline(page)).to_contain_text("Solved in 2.")
    page.get_by_role("button", name="New game").click()
    start_sutom(page, "m", 6)
    expect(page.locator(".play-word .word")).to_have_text(re.compile("^M.{5}$"))
    page.get_by_role("link", name="History", exact=True).click()
    page.locator(".games li a").first.click()
    expect(page.locator("main")).to_contain_text("Solved in 2")


def test_an_umlaut_types_its_two_tiles(server_only, visit):
    page = visit("#/solve?game=woerdl")
    for key in "grün":
        page.locator("main").dispatch_event("keydown", {"key": key})
    assert query(page)["clues"] == "gruen:bbbbb"


def test_crude_words_show_only_on_request(server_only, visit):
    page = visit("#/solve?game=palabra&clues=pagar:bgggg")
    expect(page.locator(".chips")).to_contain_text("VAGAR")
    expect(page.locator(".advice")).not_to_contain_text("CAGAR")
    page.get_by_role("button", name="Show crude words too").click()
    expect(page.locator(".chips")).to_contain_text("CAGAR")


def test_the_page_goes_on_working_when_a_browser_translates_it(server_only, visit):
    page = visit("#/solve?game=palabra&clues=canto:bgbbb")
    headline(page).wait_for()
    page.evaluate(TRANSLATE)
    expect(headline(page)).to_contain_text("«")
    expect(page.locator(":is(.tile, .word, .key:not(.wide)) font")).to_have_count(0)
    for letter in "PAPEL":
        page.locator(f'[data-key="key {letter}"]').click()
        page.evaluate(TRANSLATE)
    colour(page, 1, ["ggggg"])
    expect(headline(page)).to_contain_text("Solved in 2.")
