"""A polite client for the address that serves NYT's puzzles. It is unofficial and may change."""

import json
import os
import re
import ssl
import threading
from collections.abc import Iterable, Iterator
from typing import Self

import httpx

from wordsieve.errors import WordsieveError
from wordsieve.settings import setting
from wordsieve.words.history import puzzle_date

DEFAULT_URL = "https://www.nytimes.com"
PAUSE_SECONDS = 0.25
TIMEOUT_SECONDS = 10.0
BACK_OFF_SECONDS = (1.0, 2.0, 4.0, 8.0)
LONGEST_WAIT_SECONDS = 60
MOST_ABSENT_DAYS = 5
MOST_BYTES = 100_000


class FetchError(WordsieveError):
    """The server cannot be reached, or does not answer as it used to."""

    def __init__(self, problem: str) -> None:
        super().__init__(
            f"{problem} Every day fetched so far is kept. Try again later, or use "
            f"{setting('history import')}."
        )


class _TryAgain(Exception):
    def __init__(self, problem: str, seconds: float = 0) -> None:
        self.problem, self.seconds = problem, seconds


class NytClient:
    """Fetches past answers one at a time, until `cancel` is set."""

    def __init__(self, cancel: threading.Event | None = None) -> None:
        self._cancel = cancel or threading.Event()
        self._base = (os.environ.get("WORDSIEVE_NYT_URL") or DEFAULT_URL).rstrip("/")
        try:
            self._http = httpx.Client(timeout=TIMEOUT_SECONDS, headers={"User-Agent": "wordsieve"})
        except (ImportError, ValueError, httpx.InvalidURL) as error:
            raise FetchError(f"The proxy settings cannot be used ({error}).") from None
        except OSError as error:
            raise FetchError(
                f"The trusted certificates cannot be loaded ({error.strerror or error}). "
                "Check SSL_CERT_FILE and SSL_CERT_DIR, or unset them."
            ) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def answers(self, numbers: Iterable[int], latest: int) -> Iterator[tuple[int, str | None]]:
        """Each puzzle with its answer, or with None if the server has no such day.

        After a run of those, the `latest` puzzle shows whether it is a gap or the end.
        """
        absent, alive = 0, False
        for number in numbers:
            word = self._answer(puzzle_date(number).isoformat())
            absent = 0 if word else absent + 1
            if absent == MOST_ABSENT_DAYS and not alive:
                alive = bool(self._answer(puzzle_date(latest).isoformat()))
            if word is None and self._cancel.is_set():
                return
            if absent == MOST_ABSENT_DAYS and not alive:
                raise FetchError(f"{self._base} has no puzzles from here on; it may have moved.")
            yield number, word

    def _answer(self, day: str) -> str | None:
        wait = PAUSE_SECONDS
        for back_off in (*BACK_OFF_SECONDS, None):
            if self._cancel.wait(wait):
                break
            try:
                body = self._get(day)
            except _TryAgain as failure:
                if back_off is None or failure.seconds > LONGEST_WAIT_SECONDS:
                    raise FetchError(f"{self._base} {failure.problem}.") from None
                wait = max(back_off, failure.seconds)
            else:
                return None if body is None else self._solution(body, day)
        return None

    def _get(self, day: str) -> bytes | None:
        try:
            with self._http.stream("GET", f"{self._base}/svc/wordle/v2/{day}.json") as reply:
                return self._body(reply)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise FetchError(f"Could not reach {self._base}: {_cause(error)}.") from None
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError):
            raise WordsieveError(
                f"WORDSIEVE_NYT_URL is '{self._base}', which is not an http or https address."
            ) from None
        except httpx.HTTPError:
            raise _TryAgain("does not answer") from None

    def _body(self, reply: httpx.Response) -> bytes | None:
        status = reply.status_code
        if status == httpx.codes.NOT_FOUND:
            return None
        if status == httpx.codes.TOO_MANY_REQUESTS or reply.is_server_error:
            asked = reply.headers.get("Retry-After", "")
            raise _TryAgain(f"is busy (HTTP {status})", float(asked) if asked.isdecimal() else 0)
        if status != httpx.codes.OK:
            raise FetchError(f"{self._base} refused the request (HTTP {status}).")
        body = b""
        for chunk in reply.iter_bytes():
            body += chunk
            if len(body) > MOST_BYTES:
                break
        return body

    def _solution(self, body: bytes, day: str) -> str:
        try:
            puzzle = json.loads(body)
            if puzzle["print_date"] == day and re.fullmatch("[A-Za-z]{5}", puzzle["solution"]):
                return str(puzzle["solution"]).lower()
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        raise FetchError(f"{self._base} sent something other than the puzzle of {day}.")


def _cause(error: BaseException | None) -> str:
    """Why a connection failed. httpx wraps the error of the secure layer in its own."""
    while error is not None:
        if isinstance(error, ssl.SSLCertVerificationError):
            return (
                f"its certificate is not trusted ({error.verify_message}). Check this computer's "
                "clock, or name your network's certificate in SSL_CERT_FILE"
            )
        if isinstance(error, ssl.SSLError):
            return f"the secure connection failed ({error.reason})"
        if isinstance(error, httpx.ProxyError):
            return "the proxy refused"
        error = error.__cause__ or error.__context__
    return "you may be offline"
