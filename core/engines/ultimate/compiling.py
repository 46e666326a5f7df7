"""Compiles the kernels with Numba, and keeps the machine code wherever there is a folder to write to."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from core.engines.ultimate.machine_code import cache_folder

Function = TypeVar("Function", bound=Callable[..., object])

# Kernels allocate nothing, so they can do without the reference counts that each array argument costs.
_OPTIONS: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def subroutine(function: Function) -> Function:
    """A part of a kernel. Its machine code is kept within the kernels that call it."""
    return cast(Function, numba.njit(forceinline=True, **_OPTIONS)(function))


def kernel(function: Function) -> Function:
    """A compiled function that Python calls, always with the same types. Threads can run it at once."""
    folder = cache_folder()
    if folder is None:
        return cast(Function, numba.njit(nogil=True, **_OPTIONS)(function))
    # Numba reads this setting as it wraps a function, and has no argument for it.
    settings = vars(numba.config)
    usual = settings["CACHE_DIR"]
    settings["CACHE_DIR"] = str(folder)
    try:
        return cast(Function, numba.njit(nogil=True, cache=True, **_OPTIONS)(function))
    finally:
        settings["CACHE_DIR"] = usual
