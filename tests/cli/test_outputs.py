"""No command writes over a file that it reads."""

from pathlib import Path

import pytest

WORDS = "adapt\ncleft\nleant\n"


@pytest.mark.parametrize(
    "line",
    [
        "optimal --answers a.csv --tree a.csv",
        "optimal --answers a.csv --tree folder/../a.csv",
        "optimal --guesses link.csv --checkpoint a.csv",
        "optimal --answers a.csv --tree twin.csv",
        "optimal --list tiny --checkpoint new.json --tree new.json",
        "optimal --list tiny --tree home/config.toml",
        "optimal --list tiny --tree home/store.sqlite3",
        "simulate --list tiny --secrets a.csv --output link.csv",
        "simulate --list tiny --strategy a.csv:guess --tree a.csv",
        "sheet adapt --answers a.csv --output a.csv",
        "openers --by optimal --answers a.csv --checkpoint a.csv",
    ],
)
def test_an_output_that_is_also_an_input_is_refused(cli, home, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    Path("a.csv").write_text(WORDS, "utf-8")
    Path("link.csv").symlink_to("a.csv")
    Path("twin.csv").hardlink_to("a.csv")
    Path("folder").mkdir()
    home.mkdir()
    result = cli(*line.split())
    assert (result.code, result.out) == (2, "") and "would destroy" in result.err
    assert Path("a.csv").read_text("utf-8") == WORDS
