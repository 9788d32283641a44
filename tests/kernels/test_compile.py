import os
import platform
import re
import subprocess
import sys

import numba
import pytest

from tests.samples import position
from wordsieve.engine.search.solver import Solver, load_kernels
from wordsieve.kernels import compile as compiling
from wordsieve.kernels.deficits import _firsts
from wordsieve.kernels.search import run

SEARCH = """
from wordsieve import optimal
from wordsieve.kernels.search import run
print(optimal("crane:bbbbb", "original", mode="hard").total, len(run.stats.cache_hits))
"""
PATTERN = """
from wordsieve.kernels.patterns import encode, pattern_rows
print(pattern_rows(encode(["cab"], "abc"), encode(["cba"], "abc"))[0, 0])
"""


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done


def test_the_recursive_search_runs_from_the_cache_in_a_second_process():
    assert python(SEARCH).stdout.split()[0] == "737"
    second = python(SEARCH)
    assert (second.stdout.split(), second.stderr) == (["737", "1"], "")


def test_kernels_run_with_nowhere_to_cache_and_say_that_they_compile(tmp_path):
    (tmp_path / "file").touch()
    done = python(PATTERN, NUMBA_CACHE_DIR=str(tmp_path / "file" / "cache"))
    assert done.stdout == "22\n"
    assert done.stderr.count("Compiling") == 1


def test_a_cache_is_keyed_on_every_kernel_that_it_holds():
    assert {"search", "deficits", "vectors", "compile"} <= set(compiling._sources("search", {}))


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="reads x86 assembly")
def test_the_hot_loop_is_vector_code():
    state = Solver(position("tiny"), memo_bytes=2**12)._state
    loop = numba.njit(_firsts.py_func, no_cpython_wrapper=True)
    loop.compile(tuple(map(numba.typeof, (state, state.rows[0], state.runs, 0, 0))))
    (assembly,) = loop.inspect_asm().values()
    assert len(re.findall(r"pcmpeqb\s.*%[xyz]mm", assembly)) >= 3


def test_the_search_returns_a_plain_tuple_since_a_named_one_crashes_on_ctrl_c():
    load_kernels()
    assert {type(signature.return_type) for signature in run.nopython_signatures} == {
        numba.types.Tuple
    }
