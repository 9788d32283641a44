import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
DESKTOP = {"width": 1280, "height": 800}
# The first search may have to compile.
PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def tab():
    """One tab for a file's tests, since a new one costs more than most of them."""
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("WORDSIEVE_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("no Chromium on PATH: install one, for example with 'apt-get install chromium'")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


@pytest.fixture
def visit(tab, server):
    """Open an address. The test fails if the console shows an error or a request goes elsewhere.

    Chromium itself logs each 4xx, so a test that provokes some says so with `refusals=True`.
    """
    faults, excused = [], []

    def logged(message):
        if message.type in ("error", "warning") and not message.text.startswith(tuple(excused)):
            faults.append(message.text)

    def open_page(address, *, refusals=False, size=DESKTOP):
        excused[:] = ["Failed to load resource: the server responded with a status of 4"] * refusals
        tab.set_viewport_size(size)
        tab.emulate_media(reduced_motion="reduce", color_scheme="light")
        tab.goto(server.url + address)
        tab.locator("h1").wait_for(state="attached")
        return tab

    listeners = {
        "console": logged,
        "pageerror": lambda error: faults.append(error.stack),
        "request": lambda request: request.url.startswith(server.url) or faults.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_page
    tab.evaluate("localStorage.clear()")
    tab.goto("about:blank")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert faults == []
