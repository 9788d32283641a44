"""The three browser engines behind one driver. Playwright cannot drive Debian's other two."""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager

import httpx
from playwright.sync_api import sync_playwright

from tests import hosting
from tests.hosting import PATIENCE_MS, await_port, free_port, program

TIMEOUTS = {"timeouts": {"script": PATIENCE_MS}}
ENTER = "\ue007"
AWAIT = """([selector, text, tries]) => new Promise(function look(resolve) {
    const all = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
    const trouble = all(".site-notice, .site-stopped, .notice.error")
        .find((message) => !/may delete|storage is full/.test(message));
    const found = all(selector).some((content) => content.includes(text));
    if (found || trouble) resolve(trouble ?? "found");
    else if (tries-- > 0) setTimeout(look, 100, resolve);
    else resolve("It never came.");
})"""
IN_SNAPSHOTS = """async (work) => {
    const page = document.querySelector("[src$='js/main.js']").src;
    const { transact } = await import(new URL("site/worker/database.js", page));
    let request;
    await transact("wordsieve-snapshot", "readwrite", (table) => (request = work(table)));
    return request.result;
}"""
SNAPSHOT_SAVED = f"""async () => {{
    for (let tries = 0; tries < 600; tries += 1) {{
        if (await ({IN_SNAPSHOTS})((table) => table.count())) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }}
    throw new Error("No snapshot was saved.");
}}"""


class Driver:
    """What the tests do, in WebDriver's commands."""

    def __init__(self, send):
        self.send = send

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.send("ExecuteScript", script=script, args=[argument])

    def open(self, url):
        # Firefox's own Refresh command is a hard reload, which passes by any service worker.
        for step in ("about:blank", url):
            self.send("Navigate", url=step)

    def enter(self, word):
        keys = [{"type": t, "value": k} for k in word + ENTER for t in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": keys}])

    def see(self, selector, text=""):
        assert self.run(AWAIT, [selector, text, PATIENCE_MS // 100]) == "found"


class _PlaywrightDriver(Driver):
    def __init__(self, page):
        self.page, self.run = page, page.evaluate

    def open(self, url):
        for step in ("about:blank", url):
            self.page.goto(step)

    def enter(self, word):
        self.page.keyboard.type(word + "\n")


@contextmanager
def chromium(home):
    with sync_playwright() as playwright:
        yield _PlaywrightDriver(playwright.chromium.launch(**hosting.chromium()).new_page())


@contextmanager
def running(command, port, home):
    settings = os.environ | {"HOME": str(home)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=settings, start_new_session=True, **quiet) as process:
        try:
            await_port(port, process)
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home):
    """Through Firefox's own Marionette protocol."""
    port = free_port()
    (home / "user.js").write_text(f'user_pref("marionette.port", {port});')
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", home]
    with running(command, port, home), socket.create_connection(("127.0.0.1", port)) as link:
        stream = link.makefile("rb")

        def receive():
            return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1), b":")))))

        def send(name, **arguments):
            message = json.dumps([0, 0, f"WebDriver:{name}", arguments]).encode()
            link.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = receive()
            assert not error, error
            return result.get("value")

        receive()
        send("NewSession", **TIMEOUTS)
        yield Driver(send)


@contextmanager
def webkit(home):
    """WebKitGTK, which has Safari's engine."""
    port = free_port()
    command = [program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"]
    paths = {"Navigate": "url", "PerformActions": "actions", "ExecuteScript": "execute/sync"}
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=None, trust_env=False)
    with running(command, port, home), client:

        def post(path, body):
            reply = client.post(path, json=body)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        session = post("session", {"capabilities": {"alwaysMatch": TIMEOUTS}})["sessionId"]
        yield Driver(lambda name, **body: post(f"session/{session}/{paths[name]}", body))
