"""A stand-in for NYT's puzzle address, on loopback. Import the fixture `nyt` to use it."""

import datetime
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordsieve import clock
from wordsieve.words.past_answers import puzzle_number
from wordsieve.words.shipped import data_words

DAYS_AHEAD = 21


def solution(number):
    """The made-up answer of a puzzle."""
    words = data_words("nyt-2309-answers")
    return words[number * 7 % len(words)]


class NytServer(ThreadingHTTPServer):
    """Serves every day from the first until some weeks ahead, as the real one does.

    `requests` lists the puzzle numbers asked for. `script[number]` holds replies to give first:
    a status, a `(status, headers, body)`, or a function that is called in place of replying.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.script = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = re.fullmatch(r"/svc/wordle/v2/(\d{4}-\d\d-\d\d)\.json", self.path)
        if not path:
            return self._reply(404)
        number = puzzle_number(datetime.date.fromisoformat(path[1]))
        self.server.requests.append(number)
        if script := self.server.script.get(number):
            reply = script.pop(0)
            if callable(reply):
                return reply()
            return self._reply(*(reply if isinstance(reply, tuple) else [reply]))
        if not 0 <= number <= puzzle_number(clock.today()) + DAYS_AHEAD:
            return self._reply(404)
        puzzle = {"id": number * 31 % 2500, "solution": solution(number), "print_date": path[1]}
        if number % 2:
            puzzle |= {"days_since_launch": number, "editor": "The editor"}
        return self._reply(200, {"Content-Type": "application/json"}, json.dumps(puzzle))

    def _reply(self, status, headers=(), body=""):
        self.send_response(status)
        for name, value in {**dict(headers), "Content-Length": len(body.encode())}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def nyt(monkeypatch):
    """A running stand-in that `history update` will use, with no pause between requests."""
    with NytServer() as server:
        monkeypatch.setenv("WORDSIEVE_NYT_URL", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("wordsieve.library.nyt_client.PAUSE_SECONDS", 0)
        yield server
