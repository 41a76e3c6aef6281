"""What the recorder of a real game says that a move showed them."""

from __future__ import annotations

from collections.abc import Sequence

from pizzabattle.engine.game import S, Step
from pizzabattle.engine.secrets import UNKNOWN


def aligned(noted: Sequence[str], known: Sequence[bool]) -> list[str]:
    """What was noted for each card that a move showed. The notes name them all, or only the new ones."""
    if len(noted) == len(known):
        return list(noted)
    new = iter(noted)
    return [UNKNOWN if is_known else next(new, UNKNOWN) for is_known in known]


def since_noted(line: Sequence[Step[S]]) -> Sequence[Step[S]]:
    """From the last position that was typed in, whose state itself says what is real."""
    return line[max((at for at, step in enumerate(line) if step.noted is not None), default=0) :]
