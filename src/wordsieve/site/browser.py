"""The service as the page's worker calls it. This module runs in Pyodide."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any
from urllib.parse import parse_qsl

from wordsieve import work
from wordsieve.errors import ReadError, StoreError
from wordsieve.readers.limits import MAX_PIXELS, check_limit
from wordsieve.routes import TOO_LARGE, Reply, answer
from wordsieve.store.history import store_answers, stored_answers

_picture: Any = None
"""What the worker has decoded for the request in hand."""


class _NeedsPicture(BaseException):
    """Only the worker can decode an image, and only while Python is not running."""


class _NeedsMore(BaseException):
    """Not an ImportError, which the reader of workbooks would take for a damaged file."""


def respond(
    method: str, path: str, query: str, body: Any, watch: Callable[[], bool], picture: Any
) -> dict[str, object]:
    """A reply; or `dropped`; or a need, which the worker meets before it asks again."""
    global _picture
    _picture = picture
    try:
        with work.until(work.Stop(watch)):
            reply = answer(method, path, dict(parse_qsl(query, True)), body.to_bytes())
    except work.Cancelled:
        return {"dropped": True}
    except _NeedsPicture as need:
        return {"image": need.args[0]}
    except (FileNotFoundError, _NeedsMore) as error:
        return {"missing": str(error)}
    except MemoryError:
        reply = Reply(TOO_LARGE, '{"error": "That takes more memory than this browser allows."}')
    finally:
        _picture = None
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


def _load_picture(data: bytes) -> Any:
    import numpy as np

    if _picture is None:
        raise _NeedsPicture(data)
    if not _picture.pixels:
        raise ReadError("The image cannot be opened. Save it again as a PNG, JPEG or WebP.")
    check_limit(_picture.fullSize, MAX_PIXELS, "pixels", "The image")
    shape = _picture.height, _picture.width, 4
    return np.frombuffer(_picture.pixels.to_bytes(), np.uint8).reshape(shape)


def _find_late_package(name: str, *_: object) -> None:
    if name == "openpyxl":
        raise _NeedsMore(name)


sys.meta_path.append(SimpleNamespace(find_spec=_find_late_package))
# There is no Pillow here, so the browser stands in for the one module that uses it.
_stand_in: Any = SimpleNamespace(load=_load_picture)
sys.modules["wordsieve.readers.screenshot.imagefile"] = _stand_in
