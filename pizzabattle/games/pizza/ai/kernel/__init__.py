"""Compiled playouts: a second copy of the rules, which a test steps beside the engine.

`layout` and `encoding` need only numpy. `loops` and `recording` are loaded as `ai.kernels.Kernel`s.
"""
