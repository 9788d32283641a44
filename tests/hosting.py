"""The static site on a plain host, and browsers to visit it with."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.waiting import PATIENCE_SECONDS, polling

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE_MS = 1000 * PATIENCE_SECONDS


def program(*names):
    """The path of the first of these. Without one a test skips, except in CI."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("WORDSIEVE_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up(f"no {names[0]} on PATH; see .ci/run and docs/architecture.md")
    return path


def chromium(*flags):
    """The options that launch Chromium. Its headless build is the quickest."""
    path = program(
        "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"
    )
    return {"executable_path": path, "args": [*CHROMIUM_FLAGS, *flags]}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def await_port(port, process):
    for _ in polling():
        assert process.poll() is None, f"{process.args} ended"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return


class Host:
    """`python -m http.server`, with the site on a sub-path."""

    def __init__(self, site):
        self.folder, self.port = site, free_port()
        self.url = f"http://127.0.0.1:{self.port}/{site.name}/"

    def __enter__(self):
        command = ["-m", "http.server", "-b", "127.0.0.1", "-d", self.folder.parent, str(self.port)]
        self.process = subprocess.Popen(
            [sys.executable, *command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        await_port(self.port, self.process)
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.terminate()
        self.process.wait()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A build with no history of its builder's. Copy it before changing it."""
    from wordsieve.site.build import build

    program("npm")
    room = tmp_path_factory.mktemp("hosted")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDSIEVE_HOME", str(room / "no-store"))
        build(room / "app")
    return room / "app"
