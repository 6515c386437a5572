"""Numba kernels on 28-bit tile masks: playouts, sampling, the policy and the solver.

This package is private. It repeats the rules of a hand for speed, and is tested in lockstep with
`keybone.game`. Importing this file loads nothing; its modules load Numba.
"""
