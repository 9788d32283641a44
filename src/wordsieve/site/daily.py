"""What changes from day to day: the past answers, and the replies that show before the engine."""

import datetime
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from wordsieve.features.advice import advise
from wordsieve.request.options import options_of
from wordsieve.routes import answer
from wordsieve.store.past_answers import store_answers, stored_answers
from wordsieve.wire import to_json
from wordsieve.words.past_answers import puzzle_number
from wordsieve.words.shipped import DEFAULT_LIST, SHIPPED, shipped_lengths

_LAST_ZONE = datetime.timezone(datetime.timedelta(hours=-12))
_OPENING = {"top": 8, "candidates": 20}
"""What Solve asks for, beyond the defaults."""


def past_answers(now: datetime.datetime) -> dict[int, str]:
    """The builder's answers whose day has ended everywhere."""
    still_open = puzzle_number(now.astimezone(_LAST_ZONE).date())
    return {number: word for number, word in stored_answers().items() if number < still_open}


def ready_replies(history: bytes) -> bytes:
    """The first replies that a new visitor needs, from a store with only these past answers."""
    with tempfile.TemporaryDirectory() as home:
        return subprocess.run(
            [sys.executable, "-m", __name__],
            input=history,
            env=os.environ | {"WORDSIEVE_HOME": home},
            stdout=subprocess.PIPE,
            check=True,
        ).stdout


def _replies() -> Iterator[dict[str, object]]:
    yield _reply("GET", "named-games", {}, {})
    for name in SHIPPED:
        for length in shipped_lengths(name):
            yield _reply("GET", f"lists/{name}", {"length": str(length)}, {"length": "5"})
    usual = {option.name: option.default for option in options_of(advise).values()}
    defaults = json.loads(to_json(usual | {"list": DEFAULT_LIST, "length": 5, "boards": 1}))
    for mode in ("normal", "hard"):
        for familiar in (True, False):
            request = defaults | _OPENING | {"mode": mode, "familiar": familiar}
            yield _reply("POST", "suggest", request, defaults)


def _reply(method: str, path: str, request: dict[str, str], defaults: object) -> dict[str, object]:
    reply = answer(method, path, request, json.dumps(request).encode())
    if reply.status != 200:
        raise RuntimeError(reply.body)
    return {"path": path, "request": request, "defaults": defaults, "reply": json.loads(reply.body)}


if __name__ == "__main__":
    store_answers({int(number): word for number, word in json.load(sys.stdin).items()}, "nyt")
    sys.stdout.buffer.write(
        json.dumps(list(_replies()), ensure_ascii=False, separators=(",", ":")).encode()
    )
