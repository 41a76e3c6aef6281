"""The rival's answers to an attack: their exact odds, where each leads, and the win chance after each."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, log

from msgspec import Struct

from pizzabattle.ai.advice import Estimate
from pizzabattle.games.pizza.ai.defences import Cost, costs
from pizzabattle.games.pizza.ai.what_if import Outcome, outcome
from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.views import View

NEVER = 0.001
"""No estimate is taken to be nearer than this to a certainty."""


class Answer(Struct, frozen=True):
    cost: Cost
    outcome: Outcome | None
    """None while the other pair's search holds a defence up, or if no such defence is named."""


def answers(view: View) -> dict[Move, list[Answer]]:
    """For each legal attack. Those that are hardest to repel with spare cards come first."""

    def answer(attack: Move, cost: Cost) -> Answer:
        if cost.name == "none":
            return Answer(cost, outcome(view, attack, Move("concede", (), attack.pair)))
        defence = Move("defend", cost.likeliest, attack.pair)
        return Answer(cost, outcome(view, attack, defence) if cost.likeliest else None)

    def ease(attack: Move) -> list[float]:
        chances = {each.cost.name: each.cost.chance for each in found[attack]}
        return [-chances.get("none", 0) - chances.get("listed", 0), chances.get("one", 0)]

    attacks = (move for move in legal_moves(view, view.seat) if move.verb == "attack")
    found = {move: [answer(move, cost) for cost in costs(view, move.cards[0])] for move in attacks}
    return {move: found[move] for move in sorted(found, key=ease)}


def shared_out(win: Estimate, chances: Sequence[float], worths: Sequence[float]) -> list[Estimate]:
    """The win chance after each answer, such that their mean is the attack's own.

    A worth is that of one example of its answer, so their mean is a little out. All are moved by the same
    factor in their odds, which keeps their order and keeps them between 0 and 1.
    """
    if len(chances) == 1 or win.value in (0, 1):
        return [win] * len(chances)
    leans = [log(max(worth, NEVER) / max(1 - worth, NEVER)) for worth in worths]
    low, high = -30.0, 30.0
    for _ in range(50):
        shift = (low + high) / 2
        wins = [1 / (1 + exp(-lean - shift)) for lean in leans]
        if sum(chance * each for chance, each in zip(chances, wins, strict=True)) < win.value:
            low = shift
        else:
            high = shift
    return [Estimate.around(each, max(win.error, NEVER)) for each in wins]
