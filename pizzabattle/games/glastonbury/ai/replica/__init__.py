"""Glastonbury's replica: a second copy of the rules, which a test steps beside the engine."""

from pizzabattle.ai.replicas import replica

ADVISING = replica(f"{__name__}.advising")
LOOPS = replica(f"{__name__}.loops")
RECORDING = replica(f"{__name__}.recording")
