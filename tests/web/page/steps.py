"""What the page's tests do and look at, in a player's terms."""

import datetime
from urllib.parse import parse_qs

from playwright.sync_api import expect

from wordsieve.features.play.match import start
from wordsieve.library.lists import load_list

PHONE = {"width": 360, "height": 560}
IN_SIGHT = """(element) => {
    const { left, right, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint((left + right) / 2, bottom - 2));
}"""
HAND_OVER = """([type, bytes, text]) => {
    const data = new DataTransfer();
    if (text) data.setData("text/plain", text);
    else data.items.add(new File([new Uint8Array(bytes)], "board.png", { type: "image/png" }));
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


def headline(page):
    return page.locator(".advice[aria-busy=false] h2.headline")


def tiles(page, row):
    return page.get_by_role("group", name=f"Row {row}").locator(".tile")


def played(page):
    return page.locator(".board .row:not(.typing, .unused)")


def daily_answer(words=None, day=None):
    """The day's word. A guess that must miss it on every day is one never drawn, such as xylyl."""
    words = words or load_list("nyt", history=False)
    return start(words, day=day or datetime.date.today()).game.answers[0]


def query(page):
    return {name: values[0] for name, values in parse_qs(page.url.partition("?")[2]).items()}


def clues(page):
    return query(page).get("clues", "")


def paste(page, text):
    """Paste share text, and wait until the page has taken it."""
    before = page.url
    page.evaluate(HAND_OVER, ["paste", [], text])
    expect(page).not_to_have_url(before)


def double_tap(page, control):
    """Two quick taps in one spot, whatever is there by the second."""
    control.click(trial=True)
    box = control.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def games(page):
    """The games that History lists."""
    page.get_by_role("link", name="History", exact=True).click()
    page.locator(".history").wait_for()
    return page.locator(".games li")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def add_list(page, name, text, *, twice=False):
    file = {"name": "words.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Answers file").set_input_files(file)
    page.get_by_label("Name", exact=True).fill(name)
    add = button(page, "Add list")
    double_tap(page, add) if twice else add.click()


def open_more(page, view):
    """Go to a view that is behind the last tab."""
    page.get_by_role("button", name="More", exact=True).click()
    page.locator("#more").get_by_role("link", name=view).click()
