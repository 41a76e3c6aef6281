"""The kinds of mistake in a game, each with the lesson and the puzzles that mend it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from pizzabattle.spec.game_spec import AnySpec

if TYPE_CHECKING:  # It loads numpy.
    from pizzabattle.analysis.judging import Decision


class Habit(Struct, frozen=True):
    """Its name is `GAME-habit-ID` in the catalogue."""

    lesson: str
    theme: str
    verbs: frozenset[str] = frozenset()
    endgame: bool = False

    def covers(self, mistake: Decision) -> bool:
        """Failing to attack is as much a mistake in attacking as a bad attack is."""
        verbs = {move.verb for each in (mistake.played, mistake.best) for move in each.plan[:1]}
        return bool(verbs & self.verbs) or (self.endgame and mistake.best.exact)


@cache
def habits(spec: AnySpec) -> dict[str, Habit]:
    """By their ids, from the game's `teaching/habits.json` if it has one."""
    file = spec.folder / "teaching" / "habits.json"
    return msgspec.json.decode(file.read_bytes(), type=dict[str, Habit]) if file.exists() else {}


def costs_by_habit(spec: AnySpec, mistakes: Iterable[Decision]) -> dict[str, float]:
    """Each mistake is charged to the first habit that covers it."""
    costs = defaultdict[str, float](float)
    for mistake in mistakes:
        if id := next((id for id, habit in habits(spec).items() if habit.covers(mistake)), None):
            costs[id] += max(mistake.weight, 0)
    return {id: round(cost, 3) for id, cost in costs.items()}
