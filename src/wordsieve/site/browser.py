"""The service as the page's worker calls it. This module runs in Pyodide."""

import gc
import json
import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import numpy as np

from wordsieve import host, work
from wordsieve.compiler import boundary
from wordsieve.errors import ReadError, StoreError
from wordsieve.readers.limits import MAX_PIXELS, check_limit
from wordsieve.routes import TOO_LARGE, Reply, answer
from wordsieve.site.late import late_pack
from wordsieve.store.database import query
from wordsieve.store.past_answers import store_answers, stored_answers

_PACKAGES = Path(__file__).parents[2]
# On the first day and with no past answers, so that it leaves nothing of today in memory.
_REHEARSAL = {"clues": ["slate:bbgyy"], "date": "2021-06-19", "history": False, "familiar": True}


class _Needs(BaseException):
    """The worker can decode or download only while Python is not running. No reader catches it."""


def respond(
    method: str, path: str, query: str, body: Any, watch: Callable[[], bool], picture: Any
) -> dict[str, object]:
    """A reply; or `dropped`; or an `image` or a `pack`, which the worker sees to and asks again."""
    browser = host.Host(partial(_pixels, picture), _load)
    try:
        with host.using(browser), work.until(work.Stop(watch)):
            reply = answer(method, path, dict(parse_qsl(query, True)), body.to_bytes())
    except work.Cancelled:
        return {"dropped": True}
    except _Needs as need:
        return dict([need.args])
    except MemoryError:
        reply = Reply(TOO_LARGE, '{"error": "That takes more memory than this browser allows."}')
    return {"status": int(reply.status), "text": reply.body, "type": reply.media_type}


def run_jobs() -> None:
    """Do the work that the last reply promised. It obeys that request's watch."""
    while work.postponed:
        work.postponed.pop(0)()


def job_status(path: str) -> str:
    """A job as JSON. A watch may ask while the job runs."""
    return answer("GET", path).body


def adopt_history(text: str) -> None:
    """Keep those of the site's past answers that the store lacks."""
    with suppress(StoreError):  # Each view that needs the store says what is wrong with it.
        known = stored_answers()
        if new := {int(n): word for n, word in json.loads(text).items() if int(n) not in known}:
            store_answers(new, "nyt")


def has_record() -> bool:
    """Whether the player has a finished game or an added list to lose."""
    return bool(query("SELECT 1 FROM games UNION ALL SELECT 1 FROM lists LIMIT 1"))


def before_snapshot() -> None:
    """Load all that advice needs on any day. The store is not here yet."""
    reply = answer("POST", "suggest", {}, json.dumps(_REHEARSAL).encode())
    if reply.status != 200:
        raise RuntimeError(reply.body)
    boundary.stop_callback.cache_clear()  # It lives in JavaScript, which no snapshot holds.
    gc.collect()
    gc.freeze()


def after_snapshot() -> None:
    """Each start has random numbers of its own."""
    random.seed()


def _pixels(picture: Any, file: bytes) -> Any:
    if picture is None:
        raise _Needs("image", file)
    if not picture.pixels:
        raise ReadError("The image cannot be opened. Save it again as a PNG, JPEG or WebP.")
    check_limit(picture.fullSize, MAX_PIXELS, "pixels", "The image")
    shape = picture.height, picture.width, 4
    return np.frombuffer(picture.pixels.to_bytes(), np.uint8).reshape(shape)


def _load(path: str) -> None:
    if (pack := late_pack(path)) and not (_PACKAGES / path).exists():
        raise _Needs("pack", pack)
