"""The computer players of a game, made from its `Strategy`. Each sees only its view."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from pizzabattle.ai.exact import Work
from pizzabattle.ai.playing import Pausing
from pizzabattle.ai.strategy import AnyStrategy
from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.game import Move, Player, View
from pizzabattle.engine.reading import to_id

if TYPE_CHECKING:
    from pizzabattle.ai.evaluation.weighing import Memory

USUAL = "rule-of-thumb"
LEVELS = ("beginner", USUAL, "strong", "expert")
FEW_DEALS = 16
"""What the strong player plays out in a game that has no evaluation."""
POINT = 0.02
"""What the strong player takes a point to be worth in wins, so that it plays on in a decided game."""


def level_of(name: object) -> str:
    """The id of a computer player that a user has named."""
    if (level := to_id(str(name))) not in LEVELS:
        raise InvalidSetup(unknown("player", name, LEVELS))
    return level


def computers(strategy: AnyStrategy) -> dict[str, Player]:
    def beginner(view: View, legal: Sequence[Move], rng: Random) -> Move:
        slips = rng.random() < strategy.beginners_slips
        return rng.choice(legal) if slips else strategy.rule_of_thumb(view, legal, rng)

    players = beginner, strategy.rule_of_thumb, Thinker(strategy, strategy.strong_blur), Thinker(strategy)
    return dict(zip(LEVELS, players, strict=True))


@dataclass(frozen=True, eq=False)
class Thinker(Pausing):
    """A player who asks what advice asks. The expert plays its best move.

    One with a `blur` only glances at each move, and misjudges its win chance by about that much.
    """

    strategy: AnyStrategy
    blur: float = 0
    ahead: dict[View, Memory] = field(default_factory=dict)
    """The rollouts that still hold in the view that its plan leads to. They only save it time."""

    def think(self, view: View, legal: Sequence[Move], rng: Random) -> Work[Move]:
        from pizzabattle.ai.asking import Asking  # It loads numpy, which a table does without.

        seat = self.strategy.game.mover(view, legal[0])
        verbs = {move.verb for move in legal}
        choices = [move for move in self.strategy.choices(view, seat) if move.verb in verbs]
        asking = Asking(self.strategy, view, seat, choices)
        if (solved := (yield from asking.solved([]))) and solved[0].plan[0].verb in verbs:
            return solved[0].plan[0]
        if len(choices) == 1:
            return choices[0]
        if self.blur and asking.weighing:
            seen = {p.moves[0]: p.win + POINT * p.margin for p in asking.weighing.glance() if p.moves}
            return max(seen, key=lambda move: seen[move] + rng.gauss(0, self.blur))
        memory = self.ahead.pop(view, {})
        for advice in asking.estimates(FEW_DEALS if self.blur else None, memory, choosing=True):  # noqa: B007
            yield
        move, *rest = next(
            each.plan for each in advice.candidates if each.plan and each.plan[0].verb in verbs
        )
        if rest:
            game = self.strategy.game
            self.ahead.clear()
            self.ahead[game.view(game.play(game.deal(view, Random(0)), move)[0], seat)] = memory
        return move
