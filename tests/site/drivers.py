"""Just enough WebDriver for Debian's Firefox and WebKit, which Playwright cannot drive."""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager

import httpx

from tests.hosting import PATIENCE_MS, await_port, free_port, program

TIMEOUTS = {"timeouts": {"script": PATIENCE_MS}}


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
    """A function that sends a command, through Firefox's own Marionette protocol."""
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
        yield send


@contextmanager
def webkit(home):
    """The same for WebKitGTK, which has Safari's engine."""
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
        yield lambda name, **arguments: post(f"session/{session}/{paths[name]}", arguments)
