"""PizzaBattle's replica: a second copy of the rules, which a test steps beside the engine.

Only the three modules of entry points load numba, and they are reached through these.
"""

from pizzabattle.ai.replicas import replica

ADVISING = replica(f"{__name__}.advising")
LOOPS = replica(f"{__name__}.loops")
RECORDING = replica(f"{__name__}.recording")
