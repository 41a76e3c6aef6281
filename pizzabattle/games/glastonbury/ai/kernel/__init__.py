"""Compiled playouts: a second copy of the rules and the policy, which a test steps beside the engine."""

from pizzabattle.ai.kernels import kernel

LOOPS = kernel(f"{__name__}.loops")
