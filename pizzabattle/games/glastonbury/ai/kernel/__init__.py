"""Glastonbury's kernel: a second copy of the rules, which a test steps beside the engine."""

from pizzabattle.ai.kernels import kernel

ADVISING = kernel(f"{__name__}.advising")
LOOPS = kernel(f"{__name__}.loops")
