"""PizzaBattle's kernel: a second copy of the rules, which a test steps beside the engine.

Only the three modules of entry points load numba, and they are reached through these.
"""

from pizzabattle.ai.kernels import kernel

ADVISING = kernel(f"{__name__}.advising")
LOOPS = kernel(f"{__name__}.loops")
RECORDING = kernel(f"{__name__}.recording")
