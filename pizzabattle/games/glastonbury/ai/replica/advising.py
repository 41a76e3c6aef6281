"""The compiled search that advice and the computer players call."""

from __future__ import annotations

from pizzabattle.ai.compiling import entry, thinking_types
from pizzabattle.ai.jit import Array
from pizzabattle.games.glastonbury.ai.evaluation import EVALUATION

_think = EVALUATION.search.think


@entry(*thinking_types(EVALUATION.table))
def think(
    tables: Array, minds: Array, networks: Array, script: Array, lines: Array, plans: Array, out: Array
) -> None:
    _think(tables, minds, networks, script, lines, plans, out)
