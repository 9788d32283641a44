"""What is around the views: the tabs, the menus, and settings that must lose nothing."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tests.nyt_server import nyt  # noqa: F401
from tests.web.page.steps import button, clues, headline, open_more, query, tiles

SMALL = {"width": 320, "height": 568}
SAVED = "(name) => JSON.parse(localStorage[`wordsieve.${name}`])"
SAVE = "([name, value]) => (localStorage[`wordsieve.${name}`] = JSON.stringify(value))"
TEXT_BOX = """(element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().toJSON();
}"""

pytestmark = pytest.mark.usefixtures("server_only")


def test_five_tabs_fit_a_thumb_and_lead_to_every_view(visit):
    page = visit("#/openers?list=tiny", size=SMALL)
    tabs = page.locator(".views > *")
    expect(tabs).to_have_text(["Solve", "Play", "Review", "History", "More"])
    boxes = [tab.bounding_box() for tab in tabs.all()]
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
    assert len({box["y"] for box in boxes}) == 1
    for view in ("Tools", "Settings", "Openers"):
        open_more(page, view)
        expect(page).to_have_title(f"{view} · wordsieve")
        expect(page.locator("#more")).to_be_hidden()
        expect(button(page, "More")).to_have_attribute("aria-current", "true")
    assert query(page)["list"] == "tiny"


def test_rare_choices_show_only_in_use_or_on_request(visit):
    page = visit("#/settings")
    rare = page.get_by_role("switch", name="Show rare choices")
    page.get_by_role("radio", name="tiny").check()
    expect(button(page, "Strict")).to_be_visible()
    rare.uncheck()
    expect(page.get_by_role("radio", name="tiny")).to_be_checked()
    expect(page.get_by_role("radio", name="classroom 2,309")).to_have_count(0)
    expect(button(page, "Strict")).to_have_count(0)
    modes = page.get_by_role("combobox", name="Mode").locator("option")
    for address, count in ("list=tiny", 2), ("list=tiny&mode=strict", 3), ("absurd=yes", 3):
        visit(f"#/solve?{address}")
        expect(modes).to_have_count(count)


def test_choosing_a_game_never_loses_rows(visit):
    page = visit("?first#/solve")
    page.keyboard.type("slate3")
    button(page, "Wordle").click()
    expect(page.locator(".welcome")).to_be_visible()
    assert clues(page) == "slate:bbybb"

    button(page, "Quordle").click()
    expect(page.get_by_role("group", name="Board 4")).to_be_visible()
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(tiles(page, 1)).to_have_text([*"SLATE"])
    assert page.evaluate(SAVED, "rules")["list"] == "nyt"

    visit("#/settings")  # A new page, so the board is only in the browser's storage.
    button(page, "Wordle").click()
    expect(tiles(page, 1)).to_have_text([*"SLATE"])
    open_more(page, "Settings")
    page.get_by_role("combobox", name="Other games").select_option("termo")
    expect(page.locator(".list-link")).to_contain_text("Termo")
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(tiles(page, 1)).to_have_text([*"SLATE"])
    assert (query(page)["list"], clues(page)) == ("nyt", "slate:bbybb")


def test_restoring_loses_no_kind_of_setting(visit):
    page = visit("#/settings")
    proven, partial = ({"result": {"quality": q, "total": 9}} for q in ("proven", "estimate"))
    board = {"query": "clues=crane:bbbbb", "day": page.evaluate("new Date().toDateString()")}
    own = {
        "openers": {"es 5": ["serio"], "nyt 5": ["crane"]},
        "jobs": {"here": proven, "better here": proven, "better there": partial},
        "games": {"begun": {"id": "a", "turn": 2}, "empty": {"id": "b", "turn": 0}},
        "kept": {"crane:ggggg": {"removed": True}},
        "board": board,
        "wishes": {"familiar": False, "safest": False},
    }
    theirs = {
        "openers": {"fr 5": ["raies"], "nyt 5": ["adieu"]},
        "jobs": {"there": partial, "better here": partial, "better there": proven},
        "games": {"begun": {"id": "c", "turn": 1}, "empty": {"id": "d", "turn": 3}},
        "kept": {"slate:ggggg": {"removed": True}},
        "board": board | {"query": False},
        "wishes": {"safest": True},
    }
    for entry in own.items():
        page.evaluate(SAVE, entry)
    with page.expect_download() as saved:
        button(page, "Save a backup").click()
    backup = json.loads(saved.value.path().read_text("utf-8"))
    backup["settings"] = {f"wordsieve.{name}": json.dumps(value) for name, value in theirs.items()}
    file = {"name": "b.json", "mimeType": "application/json", "buffer": json.dumps(backup).encode()}
    page.get_by_label("Restore a backup").set_input_files(file)
    expect(button(page, "Reload to use them")).to_be_visible()
    assert {name: page.evaluate(SAVED, name) for name in own} == {
        "openers": {"es 5": ["serio"], "nyt 5": ["crane"], "fr 5": ["raies"]},
        "jobs": {"here": proven, "there": partial, "better here": proven, "better there": proven},
        "games": {"begun": {"id": "a", "turn": 2}, "empty": {"id": "d", "turn": 3}},
        "kept": own["kept"] | theirs["kept"],
        "board": board,
        "wishes": {"familiar": False, "safest": True},
    }


@pytest.mark.parametrize("ending", ["cancelled", "failed", "lost"])
def test_a_finished_proof_outlasts_a_second_search_that_does_not_finish(visit, ending):
    page = visit("#/openers?list=tiny&word=adapt", refusals=True)
    button(page, "Prove its average").click()
    figures = page.locator(".proof .figures").text_content()
    page.reload()

    job = {"id": "second", "state": "running"}
    stopped = {"quality": "estimate", "total": None, "lower_bound": 0}
    page.route(
        "**/api/proofs{,/**}",
        lambda route: route.fulfill(json=job, status=404 if job["state"] == "lost" else 200),
    )
    try:
        button(page, "Find its decision tree again").click()
        expect(button(page, "Cancel")).to_be_enabled()
        page.reload()
        expect(button(page, "Cancel")).to_be_enabled()
        job |= {"state": ending, "result": stopped if ending == "cancelled" else None}
        expect(page.locator(".proof .figures")).to_have_text(figures)
    finally:
        page.unroute_all()
    page.reload()
    expect(page.locator(".proof .figures")).to_have_text(figures)


def test_keeping_answers_current_has_one_true_status(visit, nyt, monkeypatch):  # noqa: F811
    monkeypatch.setattr("wordsieve.features.past_answers.today", lambda: 1570)
    over = threading.Event()
    nyt.script = {1564: [403], 1566: [lambda: over.wait(300)]}
    page = visit("#/settings")
    card = page.get_by_role("region", name="Past answers")
    card.get_by_role("switch", name="Keep them current").check()
    expect(card.get_by_role("alert")).to_contain_text("refused the request")

    visit("?again#/solve")  # A new visit fetches unasked, and Settings shows that same fetch.
    expect(headline(page)).to_have_text("Your first word")
    open_more(page, "Settings")
    try:
        expect(card).to_contain_text("Fetching past answers: 2 of 6")
        expect(card.get_by_role("alert")).to_have_count(0)
        button(card, "Cancel").click()
        expect(card).to_contain_text("Stopped. 2 days added.")
        expect(card).to_contain_text("4 days are missing.")
    finally:
        over.set()
    nyt.script = {1566: [403]}
    button(card, "Fetch missing days").click()
    expect(card.get_by_role("alert")).to_be_visible()
    file = {"name": "past.csv", "mimeType": "text/csv", "buffer": b"1566,loris\n"}
    card.get_by_label("Import a file").set_input_files(file)
    button(card, "Import").click()
    expect(card).to_contain_text("3 days are missing.")
    expect(card.get_by_role("alert")).to_have_count(0)


def test_large_text_does_not_run_into_the_trend(visit):
    for answer in ("adapt", "leant"):
        page = visit(f"#/solve?list=tiny&clues={answer}:ggggg", size=SMALL)
        expect(page.locator(".kept")).to_contain_text("Kept")
    visit("#/history", size=SMALL)
    strip = page.locator(".strip.guesses")
    strip.evaluate("(strip) => (strip.style.fontSize = '24px')")
    name, bar = strip.locator("b").evaluate(TEXT_BOX), strip.locator("i").first.bounding_box()
    assert name["right"] <= bar["x"]
