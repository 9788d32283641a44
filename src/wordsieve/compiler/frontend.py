"""Numba cut down to a front end, which types a function and writes its LLVM IR, and no more.

Nearly all that we use of Numba's private parts is here.
"""

from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.core import codegen, compiler, registry, typed_passes, untyped_passes
from numba.core.compiler_machinery import PassManager

CONTEXT = registry.cpu_target.target_context
# Kernels use no closures, `with`, array expressions or `literal_unroll`, which the rest are for.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.GenericRewrites,
    untyped_passes.InlineInlinables,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.InlineOverloads,
    typed_passes.IRLegalization,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)


class _Pipeline(compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        manager = PassManager("kernels")
        for step in _PASSES:
            manager.add_pass(step)
        manager.finalize()
        return [manager]


class Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    """One function's IR. Numba's own would copy in all its callees, optimise them and load them."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.texts: list[str] = []
        self.callees: list[Library] = []

    def add_ir_module(self, module: Any) -> None:
        # Without this machine's layout, alignments are not taken from it either.
        module.triple = module.data_layout = ""
        self.texts.append(str(module))

    def add_linking_library(self, library: "Library") -> None:
        self.callees.append(library)

    def finalize(self) -> None:
        self._finalized = True

    def linked(self) -> Any:
        """This function and all that it calls, each once, as one LLVM module."""
        code, waiting, seen = llvm.parse_assembly(""), [self], set()
        while waiting:
            if (library := waiting.pop()) not in seen:
                seen.add(library)
                waiting += library.callees
                for text in library.texts:
                    code.link_in(llvm.parse_assembly(text))
        return code


def compiled(function: Callable[..., Any], *signature: Any, **options: object) -> Any:
    """Like `numba.njit`. Kernels never allocate, so they need no reference counts."""
    plain = {"_nrt": False, "no_cfunc_wrapper": True, "no_cpython_wrapper": True}
    jit = numba.njit(*signature, pipeline_class=_Pipeline, error_model="numpy", **plain, **options)
    return jit(function)


def hold_back_numba() -> None:
    """Change Numba, for the rest of this process."""
    _replace(codegen.JITCPUCodegen, "_library_class", Library)
    _replace(codegen.JITCPUCodegen, "set_env", lambda *_: None)
    # Numba calls a recursive function through a pointer that it fills in at load time.
    _replace(CONTEXT, "call_unresolved", _call_directly)
    # Numba would try all its rules again for every `+`, in each round of typing.
    function = numba.types.Function
    _replace(function, "get_call_type", _remembering(function.get_call_type))


def _replace(owner: Any, name: str, new: object) -> None:
    """A plain assignment would go unnoticed once Numba had renamed the part."""
    if not hasattr(owner, name):
        raise RuntimeError(f"Numba {numba.__version__} has no {name}, which we replace.")
    setattr(owner, name, new)


def _remembering(type_call: Callable[..., Any]) -> Callable[..., Any]:
    signatures: dict[object, Any] = {}

    def remembered(function: Any, context: Any, arguments: Any, keywords: Any) -> Any:
        key = function, tuple(arguments), tuple(dict(keywords).items())
        if key not in signatures:
            signatures[key] = type_call(function, context, arguments, keywords)
        return signatures[key]

    return remembered


def _call_directly(builder: Any, name: str, signature: Any, values: Any) -> Any:
    callee = builder.module.get_global(name)
    status, value = CONTEXT.call_conv.call_function(
        builder, callee, signature.return_type, signature.args, values
    )
    with builder.if_then(status.is_error, likely=False):
        CONTEXT.call_conv.return_status_propagate(builder, status)
    return value
