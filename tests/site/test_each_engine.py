"""What must hold in Chromium, Firefox and WebKit alike."""

import os

import pytest

from tests.drawing import draw_board, encoded
from tests.site import drivers
from tests.site.drivers import IN_SNAPSHOTS, SNAPSHOT_SAVED
from tests.web.page.steps import daily_answer

pytestmark = pytest.mark.slow
PICK = """(bytes) => {
    const [input, data] = [document.querySelector("dialog [type=file]"), new DataTransfer()];
    data.items.add(new File([new Uint8Array(bytes)], "board.png"));
    input.files = data.files;
    input.dispatchEvent(new Event("change"));
}"""
DAMAGES = {
    "missing": "kept = undefined",
    "from another build": "kept.maker += 'other'",
    "a flipped bit": """const cache = await caches.open("wordsieve-snapshot");
        const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
        bytes[bytes.length >> 1] ^= 1;
        await cache.put(key, new Response(bytes))""",
    "a file cut short": "kept.files[0][1] = kept.files[0][1].slice(1)",
    "its memory gone": "await caches.delete('wordsieve-snapshot')",
}
DAMAGE = """async () => {{
    const [inSnapshots, key] = [{}, new URL(".", location.href).href];
    let kept = await inSnapshots((table) => table.get(key));
    {};
    await inSnapshots((table) => (kept ? table.put(kept, key) : table.delete(key)));
}}"""
# No driver can set each browser's quota, so the worker's writes fail once a file says so.
FULL_ON_REQUEST = """const probe = new XMLHttpRequest();
probe.open("GET", `../../../../full?${Math.random()}`, false);
probe.send();
if (probe.status === 200) {
    IDBObjectStore.prototype.put = function () {
        try { this.transaction.abort(); } catch {}
    };
}
"""


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def driver(request, host, tmp_path):
    if request.param != "chromium" and not os.environ.get("WORDSIEVE_TEST_ALL"):
        pytest.skip("set WORDSIEVE_TEST_ALL=1 to run this browser")
    with getattr(drivers, request.param)(tmp_path) as started:
        yield started


def begin_game(driver, host):
    driver.open(host.url + "#/play")
    driver.see(".keyboard")
    driver.enter("soare")
    driver.see("main", "Guess 2 of")


def resume_game(driver, host):
    """How the engine started."""
    driver.open(host.url + "#/play")
    driver.see("main", "Guess 2 of")
    driver.see("html[data-engine]")
    return driver.run("() => document.documentElement.dataset.engine")


def test_a_game_a_screenshot_and_an_offline_reload(driver, host):
    begin_game(driver, host)
    driver.enter(daily_answer())
    driver.see(".result", "Solved in 2")
    driver.run(SNAPSHOT_SAVED)
    driver.see("html[data-offline]")
    host.stop()

    driver.open(host.url + "#/solve?list=original")
    driver.see("html[data-engine=warm]")
    driver.see(".welcome", "How much help")
    driver.run("() => document.querySelector('.welcome .pair > :last-child button').click()")
    driver.run("() => document.querySelector('.solve .screenshot').click()")
    driver.run(PICK, list(encoded(draw_board("crane:bybbg", "dark"))))
    driver.see(".advice[aria-busy=false] .headline", "40 words left")
    driver.run("() => (location.hash = '#/play')")
    driver.see(".result", "Solved in 2")


def test_any_doubt_of_the_snapshot_means_a_cold_start_and_a_new_one(driver, host):
    begin_game(driver, host)
    for name, damage in DAMAGES.items():
        driver.run(SNAPSHOT_SAVED)
        driver.run(DAMAGE.format(IN_SNAPSHOTS, damage))
        assert resume_game(driver, host) == "cold", name
    driver.run(SNAPSHOT_SAVED)
    assert resume_game(driver, host) == "warm"


def test_with_storage_full_it_starts_says_so_and_keeps_what_it_had(driver, host):
    (worker,) = host.folder.glob("static-*/js/site/worker/main.js")
    worker.write_text(FULL_ON_REQUEST + worker.read_text("utf-8"), "utf-8")
    begin_game(driver, host)
    driver.run(SNAPSHOT_SAVED)
    (host.folder / "full").touch()
    for start in ("warm", "cold"):  # The failed write has given up the snapshot, to make room.
        assert resume_game(driver, host) == start
        driver.enter("xylyl")
        driver.see("main", "Guess 3 of")
        driver.see(".site-notice", "storage is full")
