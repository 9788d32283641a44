import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# Each view, and something that shows that all of it has loaded.
VIEWS = {
    "#/solve?list=original&clues=slate:bbyyb+watch:bgggg&mode=hard": ".treemap",
    "#/solve?list=original&clues=crane:bybbb+sport:bbyyb+rigor:ygggg": ".repair",
    "#/solve?list=original&clues=crane:bybbg,bbbbb,ggggg,ygbbb": ".treemap",
    "?first#/solve": ".welcome",
    "#/solve?list=tiny&clues=sours:bbbbb+adapt:ggggg": ".score-line",
    "#/history": ".empty",
    "#/play": ".keyboard",
    "#/review?list=tiny&guesses=sours+adapt+leant": ".grades",
    "#/review?list=tiny&guesses=sours+adapt&answer=adapt": ".kept button",
    "#/review?list=tiny&clues=sours:bbbbb+adapt:ggggg": ".finish",
    "#/tools?list=original&pattern=?rill": ".found",
    "#/openers?list=tiny&word=adapt+leant": ".openers:has(.compared):has(.leaders)",
    "#/openers?list=tiny&word=adapt": ".openers:has(.proof):has(.leaders):has(.habit dd)",
    "#/solve?list=original&fresh=yes&clues=crane:bbbbb": ".treemap",
    "#/tools?tool=sheet&list=tiny&word=adapt": ".sheet",
    "#/settings": "text=past answers, through",
    "docs": "details",
}
LOOKS = {"light": 360, "dark": 1280}


@pytest.mark.parametrize("address", VIEWS)
def test_axe_finds_nothing_and_the_view_fits(server_only, visit, address):
    page = visit(address)
    expect(page.locator(VIEWS[address]).first).to_be_visible()
    for scheme, width in LOOKS.items():
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 700})
        found = Axe().run(page).response["violations"]
        assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_axe_finds_nothing_in_the_menu(server_only, visit):
    page = visit("#/tools?list=tiny")
    page.get_by_role("button", name="More", exact=True).press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Openers")).to_be_focused()
    assert Axe().run(page).response["violations"] == []
