"""How kernels are compiled.

Kernels allocate nothing: callers hand them their arrays, and structs live on the stack. So they
are built without Numba's reference counting, which makes them quicker to run and to compile.
"""

import threading
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from keybone.engine import cache

Struct: TypeAlias = Any
"""One element of a structured array. Kernels receive it by reference."""
Array: TypeAlias = NDArray[Any]
int64 = cast(Callable[[Any], int], np.int64)
"""Widens a field, so that a kernel is compiled once and not for each width."""

_Function = TypeVar("_Function", bound=Callable[..., Any])
_setting = threading.Lock()
_njit: Any = numba.njit
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: _Function) -> _Function:
    """Compile a function that only other kernels call. Python must not: it has no way in."""
    return cast(_Function, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: _Function) -> _Function:
    """A small kernel that is copied into its callers."""
    compiler = _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(_Function, compiler(function))


def entry(function: _Function) -> _Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    config: Any = numba.config
    # Numba reads this setting only now. Other users of Numba in this process keep their own.
    with _setting:
        theirs, config.CACHE_DIR = config.CACHE_DIR, str(cache.folder())
        try:
            return cast(_Function, _njit(cache=True, nogil=True, **_OPTIONS)(function))
        finally:
            config.CACHE_DIR = theirs
