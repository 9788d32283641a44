import ast
import json
from importlib.metadata import version
from pathlib import Path

import pytest

import wordsieve


def test_every_cell_of_the_example_runs_and_shows_tiles_or_figures():
    notebook = json.loads((Path(__file__).parents[1] / "docs/example.ipynb").read_text("utf-8"))
    names, shown = {}, []
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            *statements, last = ast.parse("".join(cell["source"])).body
            exec(ast.unparse(ast.Module(statements, [])), names)
            shown.append(eval(ast.unparse(last), names)._repr_html_())
    wanted = ["Score", "Expected guesses", "<svg", "background:", "Typical", "2315"]
    assert [part in html for part, html in zip(wanted, shown, strict=True)] == [True] * 6


def test_openers_and_the_version():
    ranking = wordsieve.openers("tiny", by="letters")
    assert (ranking[0].word, [opener.score for opener in ranking]) == ("adapt", [34, 34])
    assert wordsieve.__version__ == version("wordsieve")


@pytest.mark.parametrize(
    "result",
    [
        lambda: wordsieve.suggest("crane:bbbbb"),
        lambda: wordsieve.suggest("crane:bbbbb").boards[0],
        lambda: wordsieve.suggest("crane:ggggb crane:bbbbb", "original"),
        lambda: wordsieve.find("?a???"),
        lambda: wordsieve.openers("original", top=500),
        lambda: wordsieve.optimal("crane:bbbbb", "original"),
        lambda: wordsieve.optimal("crane:bbbbb", "original").tree,
        lambda: wordsieve.review("crane sloth spilt", "original"),
        lambda: wordsieve.sheet("adapt", "tiny"),
        lambda: wordsieve.best_pairs("tiny"),
        lambda: wordsieve.simulate("original", strategy="trie"),
    ],
)
def test_a_result_is_short(result):
    found = result()
    assert len(repr(found)) < 1000 and len(found._repr_html_()) < 50_000


def test_text_stays_text(tmp_path):
    chat = tmp_path / "chat.txt"
    chat.write_text("<img src=x>: Wordle 1,500 1/6\n🟩🟩🟩🟩🟩", "utf-8")
    html = wordsieve.rank_chat(chat)._repr_html_()
    assert "&lt;img src=x&gt;" in html and "<img" not in html
    signs = wordsieve.WordList.of(["<i>", "1&2"], lang="symbols")
    game = wordsieve.Game(signs, "1&2")
    game.guess("<i>")
    for result in game, wordsieve.suggest([], signs), wordsieve.optimal([], signs).tree:
        assert ">&lt;<" in result._repr_html_() and "<i>" not in result._repr_html_().lower()
