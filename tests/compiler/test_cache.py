import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordsieve.compiler import cache
from wordsieve.compiler.cache import cached

CODE = bytes(range(256)) * 40


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_CACHE_DIR", str(tmp_path))
    return cache.folder()


def test_an_entry_is_made_once_for_each_key():
    assert cached("search", "one cpu", lambda: CODE) == CODE
    assert cached("search", "another", lambda: b"other") == b"other"
    assert cached("search", "one cpu", pytest.fail) == CODE


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:-1], lambda old: old[:99] + b"?" + old[100:]]
)
def test_a_damaged_entry_is_a_miss_and_is_mended(folder, damage):
    cached("search", "key", lambda: CODE)
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached("search", "key", lambda: b"afresh") == b"afresh"
    assert cached("search", "key", pytest.fail) == b"afresh"


def test_an_entry_under_the_name_of_another_is_a_miss(folder):
    cached("a", "one cpu", lambda: CODE), cached("b", "another", lambda: CODE)
    first, second = sorted(folder.iterdir())
    first.replace(second)
    assert cached("b", "another", lambda: b"afresh") == b"afresh"


def test_a_cache_that_cannot_be_made_is_a_miss(folder):
    folder.touch()
    assert cached("search", "key", lambda: CODE) == CODE


def test_a_full_disk_is_a_miss_and_leaves_nothing(folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert cached("search", "key", lambda: CODE) == CODE
    assert not list(folder.iterdir())


def test_writers_side_by_side_all_get_whole_entries():
    with ThreadPoolExecutor(8) as pool:
        found = set(pool.map(lambda n: cached("a", str(n // 8), lambda: CODE), range(64)))
    assert found == {CODE}


def test_only_what_was_used_longest_ago_is_dropped(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 3)
    for age, label in enumerate("cba"):
        cached(label, "key", lambda: CODE)
        os.utime(next(folder.glob(f"{label}-*")), (time.time() - 60 * (age + 1),) * 2)
    cached("a", "key", pytest.fail)
    cached("d", "key", lambda: CODE)
    assert sorted(path.name[0] for path in folder.iterdir()) == ["a", "c", "d"]


def test_an_entry_goes_once_it_has_long_been_unused(folder):
    cached("old", "key", lambda: CODE)
    os.utime(next(folder.iterdir()), (0, 0))
    cached("new", "key", lambda: CODE)
    assert [path.name[:3] for path in folder.iterdir()] == ["new"]
