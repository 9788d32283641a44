"""The tests of the page run twice: on the server, and on the static site."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.hosting import PATIENCE_MS, Host, chromium

DESKTOP = {"width": 1280, "height": 800}
# Every test on the site starts Pyodide, and ends before optimising it would pay.
BASELINE_WASM = "--js-flags=--liftoff-only"
# All but the site's snapshot, which holds nothing of the player's, and speeds up the next test.
FORGET = """new Promise((onsuccess, onerror) => {
    localStorage.clear();
    Object.assign(indexedDB.deleteDatabase("wordsieve"), { onsuccess, onerror });
}).then(() => {})"""
# Most tests are of a player who has been here before, has opened the figures, and sees `tiny`.
RETURNING = """try {
    const look = JSON.stringify({ welcomed: true, table: true, figures: true, rareChoices: true });
    if (location.search !== "?first") localStorage["wordsieve.look"] ??= look;
} catch {}"""
# A test aims faster than a player, and the page would take its next tap for the second of a pair.
HUMAN_PACE = """let clock = 0;
addEventListener("click", (event) => {
    clock += event.detail === 2 ? 100 : 1000;
    Object.defineProperty(event, "timeStamp", { value: clock });
}, { capture: true })"""


@pytest.fixture(scope="module", params=["server", "site"])
def transport(request):
    return request.param


@pytest.fixture(scope="session")
def site_host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="module")
def root(transport, request):
    """The page's address."""
    return request.getfixturevalue("server" if transport == "server" else "site_host").url


@pytest.fixture(scope="session")
def profile(tmp_path_factory):
    """The browser's folder, in which one file's snapshot of the site serves the next file."""
    return tmp_path_factory.mktemp("profile")


@pytest.fixture
def server_only(transport):
    """For a test that reaches behind the page, or that checks only markup, which is the same."""
    if transport == "site":
        pytest.skip("runs on the server alone")


@pytest.fixture(scope="module")
def tab(root, profile):
    """One tab for a file's tests, since a new one costs more than most of them."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, permissions=["clipboard-read", "clipboard-write"], **chromium(BASELINE_WASM)
        )
        context.set_default_timeout(PATIENCE_MS)
        # Or a notice that the record may be deleted would lie over the page.
        context.add_init_script(
            "if (navigator.storage) navigator.storage.persist = async () => true"
        )
        context.add_init_script(RETURNING)
        context.add_init_script(HUMAN_PACE)
        yield context.new_page()
        context.close()


@pytest.fixture
def visit(tab, root, transport):
    """Open an address. The test fails if the console shows an error or a request goes elsewhere.

    Chromium itself logs each 4xx, so a test that provokes some says so with `refusals=True`.
    """
    faults, excused = [], []
    origin = "/".join(root.split("/")[:3])

    def logged(message):
        dropped = message.location.get("url", "").startswith("blob:")  # How a worker is told.
        if message.type in ("error", "warning") and not message.text.startswith(tuple(excused)):
            faults.extend([] if dropped else [message.text])

    def requested(request):
        if not request.url.startswith((root, f"blob:{origin}/")):
            faults.append(request.url)

    def open_page(address, *, refusals=False, size=DESKTOP):
        excused[:] = ["Failed to load resource: the server responded with a status of 4"] * refusals
        tab.set_viewport_size(size)
        tab.emulate_media(reduced_motion="reduce", color_scheme="light")
        if tab.url != root + address:
            # A new hash keeps the old view for a moment, which must not pass for the new one.
            tab.evaluate("document.querySelector('h1')?.remove()")
        tab.goto(root + address)
        tab.locator("h1").wait_for(state="attached")
        return tab

    listeners = {
        "console": logged,
        "pageerror": lambda error: faults.append(error.stack),
        "request": requested,
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    tab.goto(root + ("history.json" if transport == "site" else "static/icon.svg"))
    tab.evaluate(FORGET)
    tab.goto("about:blank")
    assert faults == []
