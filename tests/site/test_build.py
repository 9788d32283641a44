import datetime
import gzip
import json
import shutil
import subprocess

import pytest

from tests.stores import add_list
from wordsieve.errors import WordsieveError
from wordsieve.site import daily, parts, patches
from wordsieve.site.build import build
from wordsieve.site.runtime import files_in
from wordsieve.store.past_answers import store_answers
from wordsieve.words.past_answers import puzzle_number


@pytest.mark.parametrize("beside", [[], ["wordsieve-site.txt"]])
def test_a_folder_with_other_files_is_refused(cli, tmp_path, beside):
    files = dict.fromkeys(["photos/cat.jpg", *beside], b"index.html")
    parts.write_files(files, tmp_path / "public")
    assert "other files, such as photos/cat.jpg" in cli("site", tmp_path / "public").err
    assert files_in(tmp_path / "public") == files


def test_a_missing_tool_is_named(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "needs Node.js" in cli("site", tmp_path / "public").err


def test_a_patch_that_no_longer_fits_pyodide_fails_the_build():
    with pytest.raises(WordsieveError, match="must hold this exactly once"):
        patches.patched({"pyodide.mjs": b"", "pyodide.asm.mjs": b""})


def test_a_part_with_the_wrong_hash_is_refused(tmp_path, monkeypatch):
    def fetch(command, cwd, **_):
        parts.write_files({"pyodide.tgz": b"something else"}, tmp_path / cwd)
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setenv("WORDSIEVE_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(subprocess, "run", fetch)
    with pytest.raises(WordsieveError, match="wrong hash"):
        parts.pyodide()


@pytest.mark.parametrize(("time", "words"), [("11:59", ["crane"]), ("12:00", ["crane", "sloth"])])
def test_an_answer_waits_until_its_day_has_ended_everywhere(time, words):
    now = datetime.datetime.fromisoformat(f"2026-03-10T{time}Z")
    today = puzzle_number(now.date())
    store_answers({today - 2: "crane", today - 1: "sloth", today: "spilt"}, "import")
    assert list(daily.past_answers(now).values()) == words


@pytest.mark.slow
def test_a_days_update_changes_only_the_days_files(site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "app")
    parts.write_files({"static-old/gone.js": b"", "CNAME": b"kept"}, folder)
    with (folder / "wordsieve-site.txt").open("a") as inventory:
        inventory.write("\nstatic-old/gone.js")
    store_answers({1600: "crane"}, "nyt")
    add_list("private", b"cat\ndog")
    build(folder)
    old, new = files_in(site), files_in(folder)
    changed = {name.split("-")[0] for name in old | new if old.get(name) != new.get(name)}
    assert changed == {"CNAME", "history.json", "ready"}
    assert json.loads(new["history.json"]) == {"1600": "crane"}
    assert not (folder / "static-old").exists()


@pytest.mark.slow
def test_a_first_visit_is_within_11_megabytes(site):
    worker = json.loads((site / "sw.js").read_text("utf-8").partition(";\n")[0].partition("=")[2])
    sent = [content for name, content in files_in(site).items() if name not in worker["late"]]
    assert sum(len(gzip.compress(content, 6)) for content in sent) < 11e6


@pytest.mark.slow
def test_the_site_carries_every_licence(site):
    text = (site / "licences.txt").read_text("utf-8")
    owners = "Mozilla Public", "Python Software", "NumPy Dev", "openpyxl", "SCOWL", "Open Font"
    assert [owner for owner in owners if owner not in text] == []
