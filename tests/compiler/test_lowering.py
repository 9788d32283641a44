import os
import re
import shutil
import subprocess
import sys

import pytest

from wordsieve.compiler import ir, native, passes, sources

pytestmark = pytest.mark.slow
KERNEL = """
from wordsieve.kernels.compile import kernel
from wordsieve.kernels.factor import scaled

@kernel
def both(number: float, flip: bool) -> tuple[float, bool]:
    return scaled(number), not flip
"""
FACTOR = """
from wordsieve.kernels.compile import inline

@inline
def scaled(number):
    return number * {}
"""
CALL = "from wordsieve.kernels.trial import both; print(both(1.5, False))"
EMIT = """
import sys
from wordsieve.compiler import native, passes, sources

native.llvm.get_process_triple = lambda: sys.argv[1]
native.llvm.get_host_cpu_name = lambda: sys.argv[2]
native.llvm.get_host_cpu_features = native.llvm.FeatureMap
target = passes.machine(*native.host())
for module in sources.entry_modules():
    if target.emit_object(native.finished(module, target)):
        print(module)
"""
NO_NUMBA = "import sys; sys.modules['numba'] = None; "


@pytest.fixture
def checkout(tmp_path):
    """A copy of the package with one more kernel, and a way to run Python in it."""
    shutil.copytree(
        sources.KERNELS.parent, tmp_path / "wordsieve", ignore=shutil.ignore_patterns("data")
    )
    kernels = tmp_path / "wordsieve" / "kernels"
    (kernels / "trial.py").write_text(KERNEL)
    (kernels / "factor.py").write_text(FACTOR.format(2))

    def python(code):
        settings = os.environ | {"WORDSIEVE_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "-B", "-c", code]
        return subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True)

    return kernels, python


def test_an_edit_takes_effect_and_the_old_code_stays_cached(checkout):
    kernels, python = checkout
    for factor, output, notices in [(2, "3.0", 1), (3, "4.5", 1), (2, "3.0", 0)]:
        (kernels / "factor.py").write_text(FACTOR.format(factor))
        done = python(CALL)
        assert (done.stdout, done.stderr.count("Compiling")) == (f"({output}, True)\n", notices)


def test_shipped_code_needs_no_numba_until_its_source_changes(checkout):
    kernels, python = checkout
    (kernels / "lowered").mkdir()
    python("from wordsieve.compiler import ir, sources; ir.ship(['trial'], sources.SHIPPED)")
    assert python(NO_NUMBA + CALL).stdout == "(3.0, True)\n"
    (kernels / "factor.py").write_text(FACTOR.format(3))
    assert "needs Numba" in python(NO_NUMBA + CALL).stderr


def test_a_kernel_that_does_not_compile_says_where(checkout):
    kernels, python = checkout
    (kernels / "factor.py").write_text(FACTOR.format("missing"))
    assert re.search(r"(?s)trial.py did not compile.*'missing'", python(CALL).stderr)


def test_a_part_that_numba_has_lost_is_named(checkout):
    _, python = checkout
    lose = "from wordsieve.compiler import frontend as f; del f.codegen.JITCPUCodegen.set_env; "
    assert "has no set_env" in python(lose + "f.hold_back_numba()").stderr


def test_a_digest_covers_what_a_module_imports_and_no_more():
    assert {"search", "deficits", "vectors", "compile"} <= sources.imported("search")
    assert "search" not in sources.imported("rollouts")


@pytest.mark.parametrize(
    ("machine", "compare"),
    [
        (("x86_64-pc-windows-msvc", "haswell"), r"vpcmpeqb\s.*%ymm"),
        (("arm64-apple-darwin", "generic"), r"cmeq\.16b"),
    ],
)
def test_the_search_becomes_vector_code_on_other_machines(machine, compare):
    target = passes.machine(*machine)
    assert re.search(compare, target.emit_assembly(native.finished("search", target)))


@pytest.mark.parametrize(
    ("triple", "cpu"),
    [
        ("x86_64-unknown-linux-gnu", "znver4"),
        ("aarch64-unknown-linux-gnu", "ampere1b"),
        ("x86_64-apple-darwin", "skylake"),
        ("arm64-apple-darwin", "apple-m1"),
        # On Windows llvmlite adds "-elf", as its loader reads no other format.
        ("x86_64-pc-windows-msvc-elf", "alderlake"),
        ("aarch64-pc-windows-msvc-elf", "oryon-1"),
    ],
)
def test_every_kernel_is_emitted_on_every_platform(triple, cpu):
    """In a process of its own, because LLVM aborts when it cannot."""
    done = subprocess.run([sys.executable, "-c", EMIT, triple, cpu], capture_output=True, text=True)
    assert (done.returncode, done.stdout.split()) == (0, sources.entry_modules()), done.stderr


@pytest.mark.parametrize("module", sources.entry_modules())
def test_kernels_need_nothing_of_numba_or_python_to_run(module):
    code = ir.llvm.parse_bitcode(ir.bitcode(module))
    needed = {
        item.name for item in (*code.functions, *code.global_variables) if item.is_declaration
    }
    assert {name for name in needed if not name.startswith("llvm.")} <= {"log", "log2", "exp"}
