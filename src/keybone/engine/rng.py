"""Random numbers from a counter (SplitMix64), so that a copied position repeats its rolls."""

from typing import Any

import numpy as np

from keybone.engine.intrinsics import either, lowest
from keybone.engine.jit import Struct, inline, int64

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST = np.uint64(0xBF58476D1CE4E5B9)
_SECOND = np.uint64(0x94D049BB133111EB)


@inline
def scramble(number: Any) -> Any:
    bits = np.uint64(number)
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    return bits ^ bits >> np.uint64(31)


@inline
def roll(position: Struct) -> Any:
    """The position's next 64 random bits."""
    position.rng_state += _STEP
    return scramble(position.rng_state)


@inline
def below(bits: Any, limit: int) -> Any:
    """A whole number under a small limit."""
    return int64(bits >> np.uint64(32)) * limit >> 32


@inline
def fraction(bits: Any) -> Any:
    """A number from 0 up to 1."""
    return int64(bits >> np.uint64(11)) * 2.0**-53


@inline
def nth(mask: int, skip: int) -> Any:
    """The place of a set bit, after skipping some. Few are skipped, so that case has no jumps."""
    mask = either(skip > 0, mask & mask - 1, mask)
    mask = either(skip > 1, mask & mask - 1, mask)
    mask = either(skip > 2, mask & mask - 1, mask)
    while skip > 3:
        mask &= mask - 1
        skip -= 1
    return lowest(mask)
