"""Compiled code on disk. Whatever goes wrong here is a miss, and never an error."""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from wordsieve.errors import WordsieveError
from wordsieve.files import write_whole

MOST_ENTRIES = 400
"""Room for dozens of checkouts and CPUs, which so do not evict each other. About 20 MB."""
UNUSED_SECONDS = 30 * 24 * 3600
_SEAL_BYTES = 32


def folder() -> Path:
    """Where the entries are."""
    chosen = os.environ.get("WORDSIEVE_CACHE_DIR")
    return Path(chosen or platformdirs.user_cache_dir("wordsieve"), "wordsieve-kernels")


def cached(label: str, key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, kept under a key that names all that it depends on."""
    path = folder() / f"{label}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"
    with suppress(OSError):
        entry = path.read_bytes()
        if entry[:_SEAL_BYTES] == _seal(key, content := entry[_SEAL_BYTES:]):
            with suppress(OSError):
                os.utime(path)
            return content
    content = make()
    with suppress(OSError, WordsieveError):
        path.parent.mkdir(parents=True, exist_ok=True)
        _prune(path.parent)
        write_whole(path, _seal(key, content) + content)
    return content


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()


def _prune(entries: Path) -> None:
    """Drop what was used longest ago."""
    used = {}
    for path in entries.iterdir():
        with suppress(OSError):
            used[path] = path.stat().st_mtime
    for rank, path in enumerate(sorted(used, key=used.__getitem__, reverse=True), 1):
        if rank >= MOST_ENTRIES or used[path] < time.time() - UNUSED_SECONDS:
            with suppress(OSError):
                path.unlink()
