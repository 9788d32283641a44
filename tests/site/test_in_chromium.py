"""What only the static site does. tests/web/page has the views, on both transports."""

import base64
import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
from functools import partial
from itertools import islice

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.drawing import draw_board, encoded
from tests.site.drivers import SNAPSHOT_SAVED
from tests.waiting import wait_for
from tests.wasm.positions import positions
from tests.web.page.steps import headline, played
from wordsieve.site.runtime import PACKAGE

pytestmark = pytest.mark.slow
API = """import(new URL("lib/api.js", document.querySelector("[src$='js/main.js']").src))"""
CALL = f"""async ([method, path, json, file]) => (await {API})
    .call(method, path, {{ body: file ? new Blob([Uint8Array.fromBase64(file)]) : json }})
    .catch((error) => ({{ error: error.message }}))"""
BOARD = "#/solve?list=original&clues=crane:bybbg"
WON = "#/solve?list=tiny&clues=sours:bbbbb+adapt:ggggg"
CACHED = """async () => {
    const cache = await caches.open(`wordsieve ${new URL(".", location.href)}`);
    return (await cache.keys()).map(({ url }) => url);
}"""
FULL_UNTIL_A_DELETION = """() => {
    const table = IDBObjectStore.prototype;
    const { put, delete: remove } = table;
    table.put = function () { try { this.transaction.abort(); } catch {} };
    table.delete = function (key) { table.put = put; return remove.call(this, key); };
}"""
TYPE_OF = "async (url) => (await (await fetch(url)).blob()).type"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
# Pyodide's two modules of wasm-gc are small, and the only small ones with the instruction ref.test.
COUNT_WASM_GC = """globalThis.wasmGc = 0;
for (const name of ["Module", "compile"]) {
    const count = (target, [bytes]) => (wasmGc += bytes.length < 999 && /,251,20,/.test(bytes));
    WebAssembly[name] = new Proxy(WebAssembly[name], {
        apply: (target, self, given) => (count(target, given), target(...given)),
        construct: (target, given) => (count(target, given), new target(...given)),
    });
}
"""


def call(page, path, body=None, file=None):
    method = "POST" if body is not None or file else "GET"
    return page.evaluate(CALL, [method, path, body, file and base64.b64encode(file).decode()])


def opened(device, url, until="offline"):
    page = device.new_page()
    page.goto(url)
    page.locator(f"html[data-{until}]").wait_for()
    return page


def new_list(name, content=b"cat\ndog"):
    return {"name": name, "answers": {"base64": base64.b64encode(content).decode()}}


def added_lists(page):
    return [entry["name"] for entry in call(page, "lists")["lists"] if not entry["shipped"]]


@pytest.fixture
def offline(device, host):
    """The site after one visit, with its host gone."""
    opened(device, host.url).close()
    host.stop()
    device.new_cdp_session(device.new_page()).send("Network.clearBrowserCache")
    return opened(device, host.url, "engine")


def test_offline_advice_is_the_terminals(offline, cli):
    for name, mode, clues in islice(positions(), 50):
        found = call(offline, "suggest", {"list": name, "mode": mode, "clues": clues, "top": 3})
        printed = cli("suggest", *clues, "--list", name, "--mode", mode, "--top", 3, "--json").out
        expected = json.loads(printed)["suggestions"]
        assert [(one["word"], one["expected_guesses"]) for one in found["suggestions"]] == [
            (one["word"], pytest.approx(one["expected_guesses"])) for one in expected
        ]
    assert "not on this device yet" in call(offline, "suggest", {"list": "es"})["error"]


def test_offline_it_reads_real_screenshots(reference_data, offline):
    folder = reference_data / "screenshots"
    for truth in csv.DictReader((folder / "truth.tsv").read_text().splitlines(), delimiter="\t"):
        found = call(offline, "read", file=(folder / truth["file"]).read_bytes())
        rows = [f"{row['word']}:{row['pattern']}" for row in found.get("boards", [[]])[0]]
        assert (truth["file"], rows) == (truth["file"], truth["rows"].split())
    assert "cannot be opened" in call(offline, "read", file=b"\x89PNG cut")["error"]


def test_the_board_and_the_openers_do_not_wait_and_a_failed_download_can_be_retried(device, host):
    (pack,) = host.folder.glob("packs/python-*")
    whole = pack.read_bytes()
    pack.write_bytes(whole[:-1])
    page = device.new_page()
    page.goto(host.url)
    page.get_by_role("button", name="The best guess").click()
    expect(page.locator(".play-word")).to_be_visible()
    page.keyboard.type("cran")
    expect(page.locator(".board .tile").filter(has_text=re.compile(r"\w"))).to_have_text([*"CRAN"])
    notice = page.locator(".site-notice")
    expect(notice).to_contain_text("could not be downloaded")
    pack.write_bytes(whole)
    notice.get_by_role("button", name="Try again").click()
    page.locator("html[data-engine]").wait_for()


def test_a_slow_first_visit_says_how_far_it_has_got_and_shows_no_stale_advice(device, host):
    held = []
    device.route("**/packs/python-*", lambda route: held.append(route))
    page = device.new_page()
    page.goto(host.url)
    page.get_by_role("button", name="The best guess").click()
    expect(page.locator(".play-word")).to_be_visible()
    page.keyboard.type("slate3")
    wait = page.locator(".advice > .loading")
    expect(wait).to_have_text(re.compile(r"Downloading the solver: [1-9]\d%"))
    expect(wait).to_be_in_viewport()
    expect(page.locator(".play-word")).to_be_hidden()
    held[0].continue_()
    expect(headline(page)).to_contain_text("words left")
    expect(page.locator(".play-word")).to_be_visible()


def test_a_script_that_fails_to_come_sends_no_request_to_the_host(device, host):
    next(host.folder.glob("static-*/js/site/transport.js")).unlink()
    page, asked = device.new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(host.url + "#/solve?clues=crane:bybbb")
    expect(page.locator(".site-stopped")).to_contain_text("could not be downloaded")
    expect(page.locator("main")).to_contain_text("Loading")
    assert [url for url in asked if "/api/" in url] == []


def test_an_old_browser_is_told(device, host):
    device.add_init_script("delete window.DecompressionStream")
    page = device.new_page()
    page.goto(host.url)
    expect(page.locator(".site-stopped")).to_contain_text("too old")


def test_a_dropped_search_makes_way_and_a_proof_runs_beside_advice(device, host):
    page = opened(device, host.url, "engine")
    job = call(page, "proofs", {"list": "nyt", "guess": "crane", "time_limit": 3600})
    drop = f"""async () => {{
        const [api, stop] = [await {API}, new AbortController()];
        await api.get("lists");
        const told = new Promise((resolve) => (window.hear = resolve));
        const {{ engine }} = await import(document.querySelector("[href$='transport.js']").href);
        engine.listeners.reply = hear;
        api.post("suggest", {{ clues: ["qajaq:bbbbb"] }}, stop.signal).catch(() => {{}});
        setTimeout(() => stop.abort(), 100);
        return told;
    }}"""
    assert page.evaluate(drop) == {"dropped": True}
    assert call(page, "suggest", {"list": "original", "clues": ["crane:bybbg"]})["remaining"] == 40
    look = partial(call, page, f"proofs/{job['id']}")
    wait_for(look, lambda job: job["state"] != "running" or job["progress"])
    assert call(page, f"proofs/{job['id']}/cancel", {})["state"] == "running"
    assert wait_for(look, lambda job: job["state"] != "running")["state"] == "cancelled"


def test_a_long_analysis_makes_way_for_a_quick_request(device, host):
    page = opened(device, host.url, "engine")
    race = f"""async () => {{
        const api = await {API};
        await api.get("lists");
        const long = api.get("pairs", {{ list: "uk", length: 8 }}).then(() => "long");
        await new Promise((resolve) => setTimeout(resolve, 100));
        return Promise.race([long, api.get("lists").then(() => "quick")]);
    }}"""
    assert page.evaluate(race) == "quick"


def test_a_workbook_brings_its_reader(device, host):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["cat"]), book.active.append(["dog"])
    book.save(content)
    page = opened(device, host.url, "engine")
    assert call(page, "lists", new_list("pets", content.getvalue()))["answers"] == 2


def test_two_tabs_and_a_killed_one_lose_nothing(device, host):
    tabs = [opened(device, host.url, "engine") for _ in range(2)]
    add = f"""async (lists) => {{
        const api = await {API};
        window.done = Promise.all(lists.map((list) => api.post("lists", list)));
    }}"""
    names = [[f"{tab}{number:02}" for number in range(15)] for tab in "ab"]
    for page, own in zip(tabs, names, strict=True):
        page.evaluate(add, [new_list(name) for name in own])
    for page in tabs:
        page.evaluate("done")
    for page in tabs:
        page.close(run_before_unload=False)
    assert added_lists(opened(device, host.url, "engine")) == names[0] + names[1]


def test_with_storage_full_it_says_so_and_still_advises(device, host):
    page = device.new_page()
    origin = host.url.removesuffix("/app/")
    session = device.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(host.url + BOARD)
    expect(headline(page)).to_have_text("40 words left")
    call(page, "lists", new_list("pets"))
    expect(page.locator(".site-notice")).to_contain_text("storage is full")
    assert added_lists(page) == ["pets"]


def test_the_snapshot_makes_room_for_the_record(device, host):
    page = opened(device, host.url)
    page.evaluate(SNAPSHOT_SAVED)
    page.workers[0].evaluate(FULL_UNTIL_A_DELETION)
    call(page, "lists", new_list("pets"))
    page.reload()
    assert added_lists(page) == ["pets"]
    assert page.locator("html").get_attribute("data-engine") == "cold"


def test_a_snapshot_holds_no_day_no_store_and_no_random_state(browser, host):
    with browser.new_context() as device:
        page = opened(device, host.url)
        page.evaluate(SNAPSHOT_SAVED)
        call(page, "lists", new_list("pets"))
        ids, days = set(), set()
        session = device.new_cdp_session(page)
        for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # 25 hours apart.
            session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
            page.evaluate("indexedDB.deleteDatabase('wordsieve')")
            page.reload()
            expect(page.locator("html")).to_have_attribute("data-engine", "warm")
            assert added_lists(page) == []
            game = call(page, "games", {"daily": True})
            assert game["day"] == page.evaluate("new Date().toLocaleDateString('sv')")
            ids.add(call(page, "games", {})["id"]), days.add(game["day"])
    assert len(ids) == len(days) == 2


@pytest.mark.parametrize(
    ("agent", "avoided"), [(IPHONE, True), (None, False)], ids=["iPhone", "PC"]
)
def test_an_iphone_never_compiles_wasm_gc(browser, host, agent, avoided):
    (worker,) = host.folder.glob("static-*/js/site/worker/main.js")
    worker.write_text(COUNT_WASM_GC + worker.read_text("utf-8"), "utf-8")
    with browser.new_context(user_agent=agent) as device:
        page = device.new_page()
        page.goto(host.url + BOARD)
        expect(headline(page)).to_have_text("40 words left")
        assert page.workers[0].evaluate("wasmGc") == (0 if avoided else 2)
        page.evaluate(SNAPSHOT_SAVED)
        page.reload()
        assert call(page, "suggest", {"list": "es", "clues": ["serio:bbybb"]})["suggestions"]
        expect(page.locator("html")).to_have_attribute("data-engine", "warm")


def test_a_record_that_may_be_deleted_is_told_of_once_with_a_backup(device, host):
    device.add_init_script("navigator.storage.persist = async () => (window.asked = true) && false")
    page = opened(device, host.url, "engine")
    call(page, "games", {})
    assert not page.evaluate("window.asked")
    call(page, "lists", new_list("pets"))
    page.goto(host.url + WON)
    warning = page.locator(".ending .site-warning")
    expect(warning).to_have_text("Keep your games safe", use_inner_text=True)
    page.emulate_media(media="print")
    expect(warning).to_be_hidden()
    page.emulate_media(media="screen")
    warning.locator("summary").click()
    expect(warning).to_contain_text("Home Screen", use_inner_text=True)
    with page.expect_download() as saved:
        warning.get_by_role("button", name="Save a backup").click()
    assert "pets" in saved.value.path().read_text("utf-8")
    assert page.evaluate(TYPE_OF, saved.value.url) == "application/json"
    page.get_by_role("link", name="Review this game").click()
    page.locator(".outcome").wait_for()
    expect(page.locator(".site-warning, .site-notice")).to_have_count(0)
    page.reload()
    call(page, "lists", new_list("more"))
    page.locator(".outcome").wait_for()
    assert page.evaluate("window.asked")
    expect(page.locator(".site-warning, .site-notice")).to_have_count(0)


def test_a_list_is_downloaded_only_when_it_is_chosen(device, host):
    page = opened(device, host.url)
    page.reload()
    assert call(page, "suggest", {"list": "es", "clues": ["serio:bbybb"]})["suggestions"]
    packs = re.findall(r"packs/([\w-]+)-", " ".join(page.evaluate(CACHED)))
    assert sorted(packs) == ["packages", "python", "words-es", "wordsieve"]


def test_a_new_day_comes_unasked(device, host):
    page = opened(device, host.url)
    (host.folder / "history.json").write_text('{"1700": "crane"}')
    page.reload()
    assert call(page, "history")["through"] == 1700


def build_next_release(folder, room):
    """Build over a site, from a copy of the package with changed Python, words and styles."""
    copy = shutil.copytree(PACKAGE, room / "wordsieve", ignore=shutil.ignore_patterns("*.pyc"))
    additions = {
        "words/shipped.py": 'SHIPPED["tiny"] = "from the next release"',
        "words/data/es-5-usage.txt": " ",
        "words/data/it-5-usage.txt": " ",
        "web/static/css/site.css": " ",
    }
    for name, line in additions.items():
        with (copy / name).open("a") as file:
            file.write(line)
    command = [sys.executable, "-m", "wordsieve", "site", folder]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(room)}, check=True)


def test_an_update_to_another_build_loses_nothing(device, host, tmp_path):
    page = opened(device, host.url + "#/play?kind=absurd")
    page.keyboard.type("fuzzy\n")
    expect(played(page)).to_have_count(1)
    spanish = {"list": "es", "clues": ["serio:bbybb"]}
    advice = call(page, "suggest", spanish)["suggestions"]
    call(page, "lists", new_list("pets"))
    page.evaluate(SNAPSHOT_SAVED)
    (old,) = host.folder.glob("static-*")

    build_next_release(host.folder, tmp_path)
    for engine in [*host.folder.glob("packs/p*"), *host.folder.glob("pyodide-*/*")]:
        engine.unlink()  # So the update fails if it downloads them again.
    page.reload()
    page.locator(".site-notice").get_by_role("button", name="Close").click()
    # This build's Italian has left the host.
    assert "needs the new version" in call(page, "suggest", {"list": "it"})["error"]
    with page.expect_navigation():
        page.locator(".site-notice").get_by_role("button", name="Reload").click()
    host.stop()
    expect(played(page)).to_have_count(1)
    page.keyboard.type("crane\n")
    expect(played(page)).to_have_count(2)
    assert "from the next release" in json.dumps(call(page, "lists"))
    assert added_lists(page) == ["pets"]
    assert call(page, "suggest", spanish)["suggestions"] == advice
    assert not any(old.name in url for url in page.evaluate(CACHED))


def test_a_screenshot_is_shared_to_it(device, host, tmp_path):
    page = opened(device, host.url)
    target = json.loads((host.folder / "manifest.webmanifest").read_text())["share_target"]
    form = '<form action={action} method={method} enctype="{enctype}"><input type=file name=file>'
    page.evaluate("(form) => (document.body.innerHTML = form)", form.format(**target))
    (tmp_path / "board.png").write_bytes(encoded(draw_board("crane:bybbg", "dark")))
    page.locator("input").set_input_files(tmp_path / "board.png")
    page.locator("form").evaluate("(form) => form.submit()")
    expect(page).to_have_url(re.compile(r"/app/#/solve.*clues=crane:bybbg"))
    manifest = device.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "wordsieve")
