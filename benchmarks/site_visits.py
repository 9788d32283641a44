"""The static site as a phone meets it, in Chromium: python benchmarks/site_visits.py"""

import argparse
import gzip
import mimetypes
import random
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page, sync_playwright
from timing import heading, row

import wordsieve
from wordsieve import work
from wordsieve.routes import answer
from wordsieve.site.build import site_files
from wordsieve.wire import to_json

ADVISED = ".advice[aria-busy=false] :is(.play-word, .suggestions)"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SEEN = """(selector) => new Promise(function look(resolve) {
    if (document.querySelector(selector)) resolve(performance.now() / 1000);
    else setTimeout(look, 10, resolve);
})"""
POST = """async ([path, body]) => {
    const main = document.querySelector("[src$='js/main.js']").src;
    const [api, started] = [await import(new URL("lib/api.js", main)), performance.now()];
    let reply = await api.post(path, body);
    for (; reply.state === "running"; reply = await api.get(`${path}/${reply.id}`)) {
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return (performance.now() - started) / 1000;
}"""


@contextmanager
def hosted(files: dict[str, bytes], sent: list[int]) -> Iterator[str]:
    """A host that compresses and lets browsers cache, as GitHub Pages does."""
    zipped = {f"/{name}": gzip.compress(content, 6) for name, content in files.items()}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = "/index.html" if self.path == "/" else self.path
            self.send_response(200 if path in zipped else 404)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "binary/octet-stream")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            sent.append(self.wfile.write(zipped.get(path, b"")))

        def log_message(self, *_: object) -> None:
            pass

    ThreadingHTTPServer.request_queue_size = 128
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def renderers() -> list[psutil.Process]:
    """The processes that run our pages and their workers."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [child] * ("--type=renderer" in " ".join(child.cmdline()))
    return found


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Let the renderers run only part of the time. DevTools' own throttle spares workers."""
    done = threading.Event()

    def throttle() -> None:
        while times > 1 and not done.is_set():
            with suppress(psutil.Error):
                processes = renderers()
                for _ in range(20):
                    try:
                        for process in processes:
                            process.suspend()
                        time.sleep(0.005 * (times - 1))
                    finally:
                        for process in processes:
                            with suppress(psutil.Error):
                                process.resume()
                    time.sleep(0.005)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def megabytes() -> int:
    """The most that the page's process has held, less the browser's own code, which is shared."""
    peaks = []
    for process in renderers():
        status = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        kilobytes = {line.split()[0]: int(line.split()[1]) for line in status if line[-2:] == "kB"}
        peaks.append(kilobytes["VmHWM:"] - kilobytes["RssFile:"])
    return max(peaks) // 1024


def turns(count: int) -> list[dict[str, object]]:
    """Second and third turns of seeded games, as Solve asks for them."""
    dice, words = random.Random(0), wordsieve.load_list("original").answers
    games = ((dice.choice(words), dice.sample(words, 1 + turn % 2)) for turn in range(count))
    clues = ([f"{w}:{wordsieve.feedback(w, secret)}" for w in rows] for secret, rows in games)
    return [{"clues": rows, "top": 8, "candidates": 20, "familiar": True} for rows in clues]


def native_seconds(request: object) -> float:
    started = time.process_time()
    answer("POST", "suggest", body=to_json(request).encode())
    return time.process_time() - started


def visits(page: Page, url: str, sent: list[int], native: dict[str, float]) -> dict[str, str]:
    page.goto(url + "#/solve?clues=", wait_until="commit")
    moments = [page.evaluate(SEEN, shown) for shown in (".solve", ADVISED, "html[data-engine]")]
    page.evaluate(SEEN, "html[data-offline]")
    figures = {"First visit, MB compressed": f"{sum(sent) / 1e6:.1f}"}
    titles = "The board takes typing, s", "The openers show, s", "The engine has started, s"
    figures |= {title: f"{moment:.2f}" for title, moment in zip(titles, moments, strict=True)}
    page.wait_for_timeout(10_000)  # A player stays while the snapshot is saved.
    page.goto("about:blank")
    page.goto(url + "#/solve?clues=slate:bbyyb", wait_until="commit")
    figures["Return visit, first searched advice, s"] = f"{page.evaluate(SEEN, ADVISED):.2f}"
    figures["That start was"] = page.evaluate("document.documentElement.dataset.engine")
    seconds = [page.evaluate(POST, ["suggest", turn]) for turn in turns(len(native))]
    ratios = [ours / theirs for ours, theirs in zip(seconds, native.values(), strict=True)]
    figures["A turn, median s"] = f"{median(seconds):.2f}"
    figures["A turn, times native: median"] = f"{median(ratios):.1f}"
    figures["A turn, times native: all together"] = f"{sum(seconds) / sum(native.values()):.1f}"
    figures["Peak MB"] = str(megabytes())
    proof = page.evaluate(POST, ["proofs", {"list": "nyt-3158", "length": 5, "guess": "tarse"}])
    return figures | {"Proving tarse, s": f"{proof:.1f}", "Peak MB with it": str(megabytes())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=20)
    parser.add_argument("--slow", type=int, nargs="+", default=[1, 4], help="CPU slowdowns")
    options = parser.parse_args()
    files = site_files()
    work.THREADS = False
    native_seconds({"clues": ["slate:bbyyb"], "familiar": True})
    native = {str(turn): native_seconds(turn) for turn in turns(options.turns)}
    columns = []
    for times in options.slow:
        sent: list[int] = []
        with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
            browser = playwright.chromium.launch_persistent_context(
                profile, executable_path=shutil.which("chromium"), args=QUIET, is_mobile=True
            )
            with browser, hosted(files, sent) as url, slowed(times):
                columns.append(visits(browser.pages[0], url, sent, native))
    heading("Measure", *(f"CPU slowed {times} times" for times in options.slow))
    for title in columns[0]:
        row(title, *(column[title] for column in columns))


if __name__ == "__main__":
    main()
