import re
import signal
import subprocess
import sys
import threading
from types import SimpleNamespace

import httpx
import pytest

from wordsieve.cli.main import run
from wordsieve.web import server as web


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot send Ctrl-C there")
def test_it_serves_on_loopback_until_ctrl_c():
    command = [sys.executable, "-m", "wordsieve", "web", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert "<title>wordsieve" in httpx.get(url, trust_env=False, timeout=60).text
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 130
    assert "Traceback" not in errors
    assert "Warning" not in errors


def test_a_port_in_use_gets_a_clear_message(capsys):
    with web.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert run(["web", "--port", str(port)]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


def test_another_host_is_warned_of_and_the_browser_opens(capsys, monkeypatch):
    opened, listen = threading.Event(), web.listen
    monkeypatch.setattr(web, "listen", lambda host, port: listen("127.0.0.1", 0))
    monkeypatch.setattr(web, "make_server", lambda host: SimpleNamespace(run=lambda sockets: None))
    monkeypatch.setattr(web, "warm_up", lambda: None)
    monkeypatch.setattr("webbrowser.open", lambda url: opened.set())
    assert run(["web", "--host", "0.0.0.0"]) == 0
    assert "no login" in capsys.readouterr().err
    assert opened.wait(60)
