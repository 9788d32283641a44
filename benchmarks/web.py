"""Time the web server's advice, then load it with many clients and watch its memory.

python benchmarks/web.py [--clients 20] [--seconds 30]
"""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import psutil

from wordsieve.rules.feedback import feedback
from wordsieve.words.shipped import data_words

ANSWERS = data_words("nyt-2309-answers")
OPENERS = ("crane", "slate", "adieu", "audio", "stare", "raise", "house", "train")


@contextmanager
def serving() -> Iterator[tuple[str, psutil.Process]]:
    """A server of its own, with an empty store, on a free loopback port."""
    command = [sys.executable, "-m", "wordsieve", "web", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as home:
        settings = {"WORDSIEVE_HOME": home, "WORDSIEVE_NYT_URL": "http://127.0.0.1:9"}
        with subprocess.Popen(
            command, env=os.environ | settings, stdout=subprocess.PIPE, encoding="utf-8"
        ) as server:
            try:
                assert server.stdout is not None
                (url,) = re.findall(r"http://\S+", server.stdout.readline())
                yield url + "api/", psutil.Process(server.pid)
            finally:
                server.terminate()


def connect(url: str) -> httpx.Client:
    """A client that waits out a first compile."""
    return httpx.Client(base_url=url, timeout=300, trust_env=False)


def solve(client: httpx.Client, dice: random.Random) -> Iterator[httpx.Response]:
    """The replies to a player who opens with a word of their own, then follows the advice."""
    answer, guess, clues = dice.choice(ANSWERS), dice.choice(OPENERS), []
    while guess != answer:
        clues.append(f"{guess}:{feedback(guess, answer)}")
        reply = client.post("suggest", json={"clues": clues, "top": 8, "candidates": 20})
        yield reply
        if not reply.is_success:
            return
        guess = reply.json()["suggestions"][0]["word"]
        yield client.post("split", json={"clues": clues, "guess": guess})


def play(client: httpx.Client, dice: random.Random) -> Iterator[httpx.Response]:
    """The replies to a player who guesses at random until the game ends."""
    yield (reply := client.post("games", json={}))
    while reply.is_success and not (game := reply.json())["over"]:
        guess = {"guess": dice.choice(ANSWERS)}
        yield (reply := client.post(f"games/{game['id']}/guesses", json=guess))


def latency(url: str, games: int) -> None:
    """Print how long advice takes for one client."""
    dice = random.Random(0)
    with connect(url) as client:
        list(solve(client, dice))  # The first game loads the kernels.
        replies = [reply.raise_for_status() for _ in range(games) for reply in solve(client, dice)]
    times = [r.elapsed.total_seconds() * 1000 for r in replies if r.url.path == "/api/suggest"]
    print(
        f"Advice on {len(times)} positions: median {statistics.median(times):.0f} ms, "
        f"95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms"
    )


def after_drops(url: str, drops: int = 20) -> None:
    """Print how long a request takes on an idle server, and behind many that were dropped."""

    def seconds(client: httpx.Client, clue: str) -> float:
        reply = client.post("suggest", json={"mode": "hard", "clues": [clue]})
        return reply.raise_for_status().elapsed.total_seconds()

    with connect(url) as client:
        for _ in range(drops):
            with suppress(httpx.TimeoutException):
                client.post("suggest", json={"mode": "hard", "clues": ["fuzzy:bbbbb"]}, timeout=0.2)
        busy = seconds(client, "crane:bybbb")
    with serving() as (fresh, _), connect(fresh) as client:  # Advice is cached, so ask another.
        seconds(client, "slate:bbyyb")
        idle = seconds(client, "crane:bybbb")
    print(f"After {drops} dropped requests: {busy:.2f} s; on an idle server: {idle:.2f} s")


def load(url: str, server: psutil.Process, clients: int, seconds: float) -> int:
    """Print what many clients get and the server's memory meanwhile. Returns the 5xx count."""
    end = time.monotonic() + seconds

    def visitor(seed: int) -> Counter[int]:
        dice, statuses = random.Random(seed), Counter[int]()
        with connect(url) as client:
            while time.monotonic() < end:
                statuses.update(r.status_code for r in dice.choice([solve, play])(client, dice))
        return statuses

    with ThreadPoolExecutor(clients) as pool:
        results = pool.map(visitor, range(1, clients + 1))
        memory = [server.memory_info().rss]
        for _ in range(6):
            time.sleep(seconds / 6)
            memory.append(server.memory_info().rss)
        statuses = sum(results, Counter[int]())
    failed = sum(count for status, count in statuses.items() if status >= 500)
    print(f"{clients} clients for {seconds:g} s: {statuses.total():,} requests, {failed} with 5xx")
    print("Statuses:", dict(sorted(statuses.items())))
    print(f"Memory every {seconds / 6:g} s, in MB:", *(round(size / 2**20) for size in memory))
    return failed


def main() -> None:
    """Run each measurement. The exit code is 1 if any request got a 5xx."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="games to time advice on")
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    with serving() as (url, server):
        after_drops(url)
        latency(url, options.games)
        failed = load(url, server, options.clients, options.seconds)
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
