"""The marks that say how a function is compiled, and the array types that a kernel declares."""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypeVar, cast

import numpy as np

from wordsieve.compiler.boundary import Kernel

F = TypeVar("F", bound=Callable[..., Any])
Item = TypeVar("Item", bound=np.generic)

Array1: TypeAlias = Annotated[np.ndarray[Any, np.dtype[Item]], 1]
Array2: TypeAlias = Annotated[np.ndarray[Any, np.dtype[Item]], 2]
Array3: TypeAlias = Annotated[np.ndarray[Any, np.dtype[Item]], 3]


def kernel(function: F) -> F:
    """Compile a function that Python calls. Its annotations are checked on every call."""
    return cast(F, Kernel(function))


def routine(function: F) -> F:
    """Compile a function that kernels call. To Python it stays a plain function."""
    return _marked(function, forceinline=False)  # Or it would take after its first caller.


def inline(function: F) -> F:
    """Like `routine`, but merged into each caller."""
    return _marked(function, forceinline=True)


def view(function: F) -> F:
    """Like `inline`, for one that returns a slice, which a call cannot do without counts."""
    return _marked(function, inline="always")


def _marked(function: F, **options: object) -> F:
    vars(function)["numba_options"] = options
    return function
