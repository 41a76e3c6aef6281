"""Compiled playouts: a second copy of the rules, which a test steps beside the engine.

`layout` and `encoding` need only numpy. The two modules that load numba are reached through these.
"""

from pizzabattle.ai.kernels import kernel

LOOPS, RECORDING = kernel(f"{__name__}.loops"), kernel(f"{__name__}.recording")
