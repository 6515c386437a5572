"""How kernels are compiled.

Kernels allocate nothing: callers hand them their arrays, and structs live on the stack. So they
are built without Numba's reference counting, which makes them quicker to run and to compile.
"""

import hashlib
import pickle
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core import caching, compiler, serialize
from numpy.typing import NDArray

from keybone.engine import cache

Struct: TypeAlias = Any
"""One element of a structured array. Kernels receive it by reference."""
Array: TypeAlias = NDArray[Any]
int64 = cast(Callable[[Any], int], np.int64)
"""Widens a field, so that a kernel is compiled once and not for each width."""

_Function = TypeVar("_Function", bound=Callable[..., Any])
_njit: Any = numba.njit
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: _Function) -> _Function:
    """Compile a function that only other kernels call. Python must not: it has no way in."""
    return cast(_Function, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: _Function) -> _Function:
    """A small kernel that is copied into its callers."""
    decorate = _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(_Function, decorate(function))


def entry(function: _Function) -> _Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    dispatcher = _njit(nogil=True, **_OPTIONS)(function)
    dispatcher._cache = _Cache(f"{function.__module__}.{function.__name__}")
    return cast(_Function, dispatcher)


class _Cache(caching.NullCache):
    """In place of Numba's own, which fails for good once one of its files is damaged."""

    def __init__(self, name: str) -> None:
        self._name = name

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        data = cache.read(self._file(signature, context.codegen()))
        result: Any = compiler.CompileResult
        return data and result._rebuild(context, *pickle.loads(data))

    def save_overload(self, signature: Any, result: Any) -> None:
        assert not result.library.has_dynamic_globals, "it holds addresses in this process"
        dumps: Any = serialize.dumps
        cache.write(self._file(signature, result.codegen), dumps(result._reduce()))

    def _file(self, signature: Any, codegen: Any) -> str:
        key = str([*map(str, signature), codegen.magic_tuple()])
        return f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}{cache.SUFFIX}"
