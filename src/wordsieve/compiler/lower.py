"""Lowers a kernel module with Numba: python -m wordsieve.compiler.lower MODULE DIGEST TARGET

For `native` it prints bitcode that suits any 64-bit CPU, and for `wasm` an object file.
"""

import importlib
import re
import sys
from typing import Any

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba.core import codegen, compiler_lock, registry

from wordsieve.compiler import passes, slots, sources, vectors
from wordsieve.compiler.boundary import Kernel

# Kernels never allocate, so they run without reference counts, which threads would fight over.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}


def lower(module: str, wasm: bool) -> bytes:
    """The code of every kernel in a module."""
    names = vars(importlib.import_module(f"wordsieve.kernels.{module}")).values()
    kernels = [item for item in names if isinstance(item, Kernel) and item.module == module]
    vectors.WASM = wasm
    _hold_back_numba()
    _swap_in_compiled_functions(module)
    code = llvm.parse_assembly(_with_entries(kernels))
    symbols = {kernel.symbol for kernel in kernels}
    for item in (*code.functions, *code.global_variables):
        if not item.is_declaration and item.name not in symbols:
            item.linkage = "internal"
    code.verify()
    if wasm:
        target = passes.wasm_machine()
        passes.optimise(code, target)
        return bytes(target.emit_object(code))
    # This work suits any CPU, so the user need not wait for it.
    passes.optimise(code, passes.machine("x86_64-unknown-linux-gnu"))
    return bytes(code.as_bitcode())


def _hold_back_numba() -> None:
    """Keep Numba from optimising or emitting for this machine. These are its private methods."""
    library = codegen.JITCodeLibrary
    library._optimize_functions = library._optimize_final_module = lambda *_: None
    library._finalize_specific = lambda *_: None
    codegen.JITCPUCodegen._add_module = codegen.JITCPUCodegen.set_env = lambda *_: None
    # Numba calls a recursive function through a pointer that it fills in at load time.
    type(registry.cpu_target.target_context).call_unresolved = _call_directly


def _call_directly(context: Any, builder: Any, name: str, signature: Any, values: Any) -> Any:
    callee, (result, arguments) = (
        builder.module.get_global(name),
        (signature.return_type, signature.args),
    )
    status, value = context.call_conv.call_function(builder, callee, result, arguments, values)
    with builder.if_then(status.is_error, likely=False):
        context.call_conv.return_status_propagate(builder, status)
    return value


def _swap_in_compiled_functions(module: str) -> None:
    """Numba finds a callee among the caller's globals, so put the compiled ones there."""
    stubs = vars(importlib.import_module("wordsieve.kernels.vectors"))
    compiled = {stubs[name]: code for name, code in vectors.PRIMITIVES.items()}
    for imported in sources.imported(module):
        names = vars(sys.modules[f"wordsieve.kernels.{imported}"])
        for name, item in names.items():
            if hasattr(item, "numba_options") and item not in compiled:
                compiled[item] = numba.njit(**_OPTIONS, **item.numba_options)(item)
            if callable(item) and item in compiled:
                names[name] = compiled[item]


@compiler_lock.global_compiler_lock  # type: ignore[untyped-decorator]
def _with_entries(kernels: list[Kernel]) -> str:
    """The kernels' IR, each behind a function of the type `boundary.Entry`."""
    context = registry.cpu_target.target_context
    library = context.codegen().create_library("kernels")
    entries = library.create_ir_module("entries")
    for kernel in kernels:
        arguments = tuple(map(slots.numba_type, kernel.arguments.kinds.values()))
        signature = slots.numba_type(kernel.result)(*arguments)
        compiled = numba.njit(signature, **_OPTIONS)(kernel.function).overloads[arguments]
        library.add_linking_library(compiled.library)

        pointer = slots.SLOT.as_pointer()
        shape = ir.FunctionType(ir.IntType(32), [pointer, pointer, vectors.WATCH])
        entry = ir.Function(entries, shape, kernel.symbol)
        builder = ir.IRBuilder(entry.append_basic_block())
        given, results, watch = entry.args
        vectors.keep_watch(builder, watch)
        values = slots.read(context, builder, kernel.arguments, given)
        status, value = context.call_conv.call_function(
            builder,
            context.declare_function(entries, compiled.fndesc),
            signature.return_type,
            arguments,
            [builder.extract_value(values, place) for place in range(len(arguments))],
        )
        slots.write(context, builder, kernel.result, value, results)
        builder.ret(builder.zext(status.is_error, ir.IntType(32)))
    library.add_ir_module(entries)
    library.finalize()
    # Without this machine's layout, alignments are not taken from it either.
    return re.sub(r"^target .*", "", library.get_llvm_str(), flags=re.M)


if __name__ == "__main__":
    _, module, digest, target = sys.argv
    if sources.digest(module) != digest:
        sys.exit("Its source has changed since this run began. Run it again.")
    sys.stdout.buffer.write(lower(module, target == "wasm"))
