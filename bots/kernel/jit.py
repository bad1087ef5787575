"""The ways in which a kernel function is compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from bots.kernel import cache

_F = TypeVar("_F", bound=Callable[..., Any])
_numba: Any = numba

# Callers own every array, so the kernel needs no reference counts, which are slow to build and run.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
# Lets a network's sums be done eight at a time.
_OPTIONS["fastmath"] = True


def inner(function: _F) -> _F:
    """For calls from other kernel functions only. It is cached as part of its callers."""
    compiled = _numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)
    return cast(_F, compiled)


def outlined(function: _F) -> _F:
    """Like `inner`, for a function that is too large to copy into each caller."""
    return cast(_F, _numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def entry(function: _F) -> _F:
    """For calls from Python. It releases the GIL, and is cached on disk."""
    usual = _numba.config.CACHE_DIR
    _numba.config.CACHE_DIR = str(cache.folder())
    try:
        return cast(_F, _numba.njit(cache=True, **_OPTIONS)(function))
    finally:
        _numba.config.CACHE_DIR = usual
