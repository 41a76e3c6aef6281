"""What the recorder of a real game says that a move showed them."""

from __future__ import annotations

from collections.abc import Sequence

from pizzabattle.engine.secrets import UNKNOWN


def aligned(noted: Sequence[str], known: Sequence[bool]) -> list[str]:
    """What was noted for each card that a move showed. The notes name them all, or only the new ones."""
    if len(noted) == len(known):
        return list(noted)
    new = iter(noted)
    return [UNKNOWN if is_known else next(new, UNKNOWN) for is_known in known]
