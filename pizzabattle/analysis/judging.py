"""One decision, judged on what its player knew then."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from pizzabattle.ai.advice import Advice, Candidate, Gap, Line
from pizzabattle.analysis.best_moves import advise
from pizzabattle.engine.game import Move, State
from pizzabattle.spec.game_spec import AnySpec

Verdict = Literal["mistake", "sound", "unclear"]

POINT = 0.01
"""What a point weighs beside the win chance. It is all that is left once a game is won or lost."""
MISTAKE_WIN, MISTAKE_POINTS = 0.02, 2
"""A mistake is shown to cost more than one of these."""
SOUND_WIN, SOUND_POINTS = 0.08, 4
"""A sound move is shown to cost less than both of these."""


class Decision(Struct, frozen=True):
    number: int
    """The move's number, from 1. It was played from the node at depth `number - 1`."""
    seat: int
    played: Candidate
    best: Candidate
    cost: Gap
    """`best` less `played`."""
    verdicts: dict[str, Verdict]
    """For each move that was examined."""
    exact: bool
    candidates: tuple[Candidate, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return self.verdicts[str(self.played.move)]

    @property
    def weight(self) -> float:
        return self.cost.win.value + POINT * self.cost.margin.value

    def accepts(self, move: Move | Line | str) -> bool:
        return self.verdicts.get(str(move), "mistake") != "mistake"


def judge(
    spec: AnySpec, state: State, move: Move, number: int = 0, **options: Any
) -> Iterator[Decision | None]:
    """Any legal move against the alternatives: None until the last. The options are those of `advise`."""
    game = spec.game
    move = game.choice(game.parse(state, str(move)))
    for advice in advise(spec, state, game.mover(state, move), include=[move], rough=False, **options):
        yield _decision(spec, advice, move, number) if advice.done else None


def _decision(spec: AnySpec, advice: Advice, move: Move, number: int) -> Decision:
    # Exact values need no weighing: a point is never worth any of a win.
    best = max(advice.candidates, key=lambda each: each.win.value + POINT * each.margin.value)
    best = advice.best if advice.exact else best
    verdicts = {str(each.move): _verdict(advice.gap(best.move, each.move)) for each in advice.candidates}
    # The same turn in another order can look worse only because no plan reaches past its first move.
    twins = () if advice.exact else spec.strategy.in_any_order(best.plan)
    verdicts |= {str(m): "unclear" for m in twins if verdicts.get(str(m)) == "mistake"}
    cost = advice.gap(best.move, move)
    return Decision(
        number, advice.seat, advice.candidate(move), best, cost, verdicts, advice.exact, advice.candidates
    )


def _verdict(cost: Gap) -> Verdict:
    if cost.win.low > MISTAKE_WIN or (cost.margin.low > MISTAKE_POINTS and cost.win.high >= 0):
        return "mistake"
    return "sound" if cost.win.high < SOUND_WIN and cost.margin.high < SOUND_POINTS else "unclear"
