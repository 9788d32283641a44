"""The page's modules import each other one way, as the Python ones do."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import wordsieve

SCRIPTS = Path(wordsieve.__file__).resolve().parent / "web" / "static" / "js"
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]+)""")


def check_imports(folder):
    graph = {
        path: {(path.parent / name).resolve() for name in IMPORT.findall(path.read_text("utf-8"))}
        for path in folder.rglob("*.js")
    }
    assert set().union(*graph.values()) <= graph.keys()
    TopologicalSorter(graph).prepare()


def test_the_page_has_no_circle_of_imports():
    check_imports(SCRIPTS)


@pytest.mark.parametrize(
    "line", ['import "./a.js";', 'export {\n  a,\n} from "./a.js";', 'await import("./a.js");']
)
def test_each_form_of_import_can_close_a_circle(tmp_path, line):
    (tmp_path / "a.js").write_text('import { b } from "./b.js";')
    (tmp_path / "b.js").write_text(line)
    with pytest.raises(CycleError):
        check_imports(tmp_path.resolve())
