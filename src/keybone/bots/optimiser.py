"""AdamW, which turns noisy gradients into steady changes of the weights."""

import numpy as np

from keybone.engine.jit import Array

_DECAY = 0.03


class Optimiser:
    """It changes `floats` in place, at a rate that rises briefly and then falls to nothing."""

    def __init__(self, floats: Array, rate: float, steps: int) -> None:
        self._floats, self._rate = floats, rate
        self.steps, self.step = steps, 0
        self.moments = np.zeros((2, len(floats)), np.float32)

    def climb(self, gradient: Array) -> None:
        self.step += 1
        mean, square = self.moments
        mean += 0.1 * (gradient - mean)
        square += 0.002 * (gradient * gradient - square)
        # Rows that are never used would decay into subnormal numbers, which are very slow.
        mean[np.abs(mean) < 1e-20] = 0
        square[square < 1e-30] = 0
        rate = self._rate * min(self.step / 50, 1 - self.step / (self.steps + 1))
        size = np.sqrt(square / (1 - 0.998**self.step)) + 0.02
        self._floats += rate * (mean / size - _DECAY * self._floats)
