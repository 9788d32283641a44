import numpy as np
import pytest

from tests.samples import position
from wordsieve.compiler.boundary import kind_of
from wordsieve.engine.search.solver import Solver
from wordsieve.kernels import rollouts, search


def prospects(**changes):
    arguments = {
        "patterns": np.zeros((1, 2), np.uint16),
        "chances": np.array([0.5, 0.5]),
        "rows": np.arange(2, dtype=np.uint32),
        "groups": np.zeros(1),
        "found": np.zeros((1, 2), np.float32),
    } | changes
    rollouts._prospects(*arguments.values())
    return arguments["found"].tolist()


def test_arguments_of_the_declared_types_pass():
    assert prospects() == [[0.75, 1.0]]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (np.arange(2, dtype=np.int64), "rows: must be 1-D uint32, not 1-D int64"),
        (np.arange(2, dtype=">u4"), "not 1-D >u4"),
        (np.zeros((1, 2), np.uint32), "not 2-D"),
        (np.arange(4, dtype=np.uint32)[::2], "contiguous"),
        (np.frombuffer(bytes(8), np.uint32), "writable"),
        ([0, 1], "not list"),
    ],
)
def test_any_other_array_is_refused(rows, message):
    with pytest.raises(TypeError, match=message):
        prospects(rows=rows)


def test_the_count_of_arguments_is_checked():
    with pytest.raises(TypeError, match=r"must be \(patterns, chances"):
        prospects(extra=1)


def test_fields_and_numbers_are_checked_too():
    solver = Solver(position("tiny"), memo_bytes=2**12)
    state, games = solver._state, np.empty((0, 0), np.int32)
    narrow = state.table._replace(columns=state.table.columns.astype(np.int32))
    with pytest.raises(TypeError, match="state: table: columns: must be 1-D int64"):
        search.run(state._replace(table=narrow), solver._root, 0, 9, -1, games)
    with pytest.raises(TypeError, match="beta: 'float'"):
        search.run(state, solver._root, 0, 9.5, -1, games)


def test_an_array_must_declare_its_dimensions():
    with pytest.raises(TypeError, match="Array1 to Array3"):
        kind_of(np.ndarray)


def test_a_reused_state_is_checked_afresh_once_a_field_is_replaced():
    solver = Solver(position("tiny"), memo_bytes=2**12)
    assert solver.line().total == solver.line().total == 10
    changed = solver._state._replace(bonus=np.zeros(64))
    with pytest.raises(TypeError, match="bonus: must be 1-D int32"):
        search.run(changed, solver._root, search.SEARCH, 99, -1, np.empty((0, 0), np.int32))
