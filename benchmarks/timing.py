"""Time whole processes. These benchmarks need a POSIX system; the package does not."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

WORDSIEVE = Path(sys.executable).with_name("wordsieve")


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    output: str


def run(*command: object, repeats: int = 1) -> Run:
    """The median run by wall time. Each has an empty store, so nothing is remembered."""
    runs = sorted(_once([str(part) for part in command]) for _ in range(repeats))
    return runs[len(runs) // 2]


def _once(command: list[str]) -> Run:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as errors:
        settings = os.environ | {"WORDSIEVE_HOME": home, "WORDSIEVE_NYT_URL": "http://127.0.0.1:9"}
        settings.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
        started = time.perf_counter()
        with subprocess.Popen(
            command, env=settings, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors
        ) as process:
            assert process.stdout is not None
            output = process.stdout.read().decode()
            _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        if status:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{errors.read().decode()}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(wall, usage.ru_utime + usage.ru_stime, megabytes, output)


def row(*cells: object) -> None:
    """One row of a Markdown table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")
