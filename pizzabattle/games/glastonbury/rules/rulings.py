"""A position under the other ending."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from pizzabattle.games.glastonbury.rules.state import State


def under_rulings(state: State, rules: Mapping[str, str]) -> State:
    """A game may be over by one ending and go on by the other."""
    other = replace(state, ending=rules["ending"])
    if other.is_exhausted == state.is_exhausted:
        return other
    return replace(
        other, step="over" if other.is_exhausted else "spells" if state.step == "over" else state.step
    )
