"""Compiled playouts of one duel: a second copy of the rules, which a test steps beside the engine.

`layout` and `encoding` need only numpy. Importing `loops` loads numba, and compiles if the disk has no copy.
"""
