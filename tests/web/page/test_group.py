"""A chat's league."""

import pytest
from playwright.sync_api import expect

from tests.features.test_group import chat
from tests.readers.chats import CASES, share, telegram_pages

LONG_NAME = "Great-Aunt Wilhelmina Featherstonehaugh-Cholmondeley"
CHAT = chat({"<b>Ann</b>": [2] * 4 + [5] * 7, LONG_NAME: [4] * 11, "Lucky": [1]})


def rank(page, *, text=None, files=None):
    if files:
        page.get_by_label("Exported chat").set_input_files(files)
    if text:
        page.get_by_label("Or paste it").fill(text)
    page.get_by_role("button", name="Rank the players").click()


def names(page):
    return page.locator(".players tbody th")


def test_a_week_of_any_game_is_shared_and_names_stay_text(visit):
    page = visit("#/tools?tool=group")
    page.evaluate("() => { navigator.share = async ({ text }) => (window.posted = text) }")
    rank(page, text=CHAT + chat({"Odile": [3] * 9}, "sutom"))
    expect(names(page)).to_have_text(["<b>Ann</b>", LONG_NAME, "Lucky"])
    page.get_by_role("button", name="Week").click()
    expect(names(page)).to_have_text([LONG_NAME, "<b>Ann</b>"])
    page.get_by_role("button", name="Share").click()
    assert "2. <b>Ann</b> 5.00 (7 games)" in page.evaluate("posted")
    page.get_by_label("Game", exact=True).select_option("sutom")
    expect(page.get_by_role("heading", name="Sutom, 7 puzzles")).to_be_visible()


def test_real_kinds_of_chat(visit):
    page = visit("#/tools?tool=group")
    for path, players in CASES.items():
        rank(page, files=path)
        expect(names(page)).to_have_text([name for name, *_ in players])


def test_all_of_an_exports_files_are_needed_and_the_latest_input_counts(visit):
    pages = telegram_pages([(name, share("wordle", 9, 3)) for name in ("Al", "Bo")])
    files = [
        {"name": name, "mimeType": "text/html", "buffer": text.encode()}
        for name, text in pages.items()
    ]
    page = visit("#/tools?tool=group", refusals=True)
    rank(page, files=files[:1])
    expect(page.get_by_role("alert")).to_contain_text("lacks messages2.html")
    rank(page, text=chat({"Cy": [3]}))
    expect(names(page)).to_have_text(["Cy"])
    rank(page, files=files)
    expect(names(page)).to_have_text(["Al", "Bo"])


@pytest.mark.usefixtures("server_only")
@pytest.mark.parametrize("width", [320, 390, 560])
def test_the_table_fits_a_phone(visit, width):
    page = visit("#/tools?tool=group", size={"width": width, "height": 568})
    rank(page, text=CHAT + chat({"W" * 60: [3] * 11}))
    box = page.locator(".players").bounding_box()
    assert box["x"] + box["width"] <= width
    assert page.evaluate("document.documentElement.scrollWidth") <= width
