"""A polite client for the address that serves NYT's puzzles. It is unofficial and may change."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, wait
from http import HTTPStatus
from itertools import islice
from typing import Any, Self

import requests
from requests.adapters import HTTPAdapter, Retry

from wordsieve import work
from wordsieve.errors import WordsieveError
from wordsieve.settings import setting
from wordsieve.words.past_answers import puzzle_date


class _RetryUntilStopped(Retry):
    def sleep(self, response: Any = None) -> None:
        super().sleep(response)
        work.check()


DEFAULT_URL = "https://www.nytimes.com"
PAUSE_SECONDS = 0.25
TIMEOUT_SECONDS = 10.0
RETRY = _RetryUntilStopped(
    total=4,
    connect=0,
    other=0,
    backoff_factor=1,
    status_forcelist=(429, 500, 502, 503, 504),
    retry_after_max=30,
)
MOST_ABSENT_DAYS = 5
MOST_KILOBYTES = 100
_WATCH_SECONDS = 0.05


class FetchError(WordsieveError):
    """The server cannot be reached, or does not answer as it used to."""

    def __init__(self, problem: str) -> None:
        super().__init__(
            f"{problem} Every day fetched so far is kept. Try again later, or use "
            f"{setting('history import')}."
        )


class NytClient:
    """Fetches past answers one at a time, until the work is stopped."""

    def __init__(self) -> None:
        self._cancel = work.current()
        self._base = (os.environ.get("WORDSIEVE_NYT_URL") or DEFAULT_URL).rstrip("/")
        self._http = requests.Session()
        self._http.headers["User-Agent"] = "wordsieve"
        self._http.mount(self._base, HTTPAdapter(max_retries=RETRY))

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
        if self._cancel.wait(PAUSE_SECONDS):
            return None
        reply = self._ask(f"{self._base}/svc/wordle/v2/{day}.json")
        while not self._cancel.is_set() and not reply.done():
            wait([reply], _WATCH_SECONDS)
        if self._cancel.is_set():
            return None
        status, body = reply.result()
        if status == HTTPStatus.NOT_FOUND:
            return None
        if status != HTTPStatus.OK:
            raise FetchError(f"{self._base} refused the request (HTTP {status}).")
        return self._solution(body, day)

    def _ask(self, url: str) -> Future[tuple[int, bytes]]:
        """A request cannot be interrupted, so it runs where a cancelled fetch can leave it."""
        reply: Future[tuple[int, bytes]] = Future()

        def ask() -> None:
            try:
                reply.set_result(self._get(url))
            except Exception as error:
                reply.set_exception(error)

        if work.THREADS:
            work.background(ask)
        else:
            ask()
        return reply

    def _get(self, url: str) -> tuple[int, bytes]:
        trusted = os.environ.get("SSL_CERT_FILE") or True
        try:
            with self._http.get(
                url, timeout=TIMEOUT_SECONDS, verify=trusted, allow_redirects=False, stream=True
            ) as reply:
                return reply.status_code, b"".join(islice(reply.iter_content(1000), MOST_KILOBYTES))
        except requests.exceptions.RetryError:
            raise FetchError(f"{self._base} is busy.") from None
        except requests.exceptions.SSLError:
            raise FetchError(
                f"Could not reach {self._base}: its certificate is not trusted. Check this "
                "computer's clock, or name your network's certificate in SSL_CERT_FILE."
            ) from None
        except ValueError:
            raise WordsieveError(
                f"'{self._base}', or the proxy for it, is not an http or https address."
            ) from None
        except requests.RequestException:
            raise FetchError(f"Could not reach {self._base}: you may be offline.") from None
        except OSError as error:
            raise FetchError(f"{error}. Check SSL_CERT_FILE, or unset it.") from None

    def _solution(self, body: bytes, day: str) -> str:
        try:
            puzzle = json.loads(body)
            if puzzle["print_date"] == day and re.fullmatch("[A-Za-z]{5}", puzzle["solution"]):
                return str(puzzle["solution"]).lower()
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        raise FetchError(f"{self._base} sent something other than the puzzle of {day}.")
