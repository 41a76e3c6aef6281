"""The review of a finished game: how the chances went, and what each decision cost."""

from __future__ import annotations

from collections.abc import Iterator
from threading import Event
from typing import Any

from msgspec.structs import replace

from pizzabattle.analysis.background import THREADS, in_background
from pizzabattle.analysis.best_moves import FEWEST_DEALS, advise, final, playouts_for
from pizzabattle.core.advice import Advice, Decision, Line, Review
from pizzabattle.core.errors import GameError
from pizzabattle.core.game import AnyGame
from pizzabattle.core.playouts import Question
from pizzabattle.core.secrets import ONLOOKER
from pizzabattle.core.study import Study
from pizzabattle.core.text import phrase
from pizzabattle.core.tree import Node

NEAR = 0.02
"""A move is near-best unless the deals show that it loses more win chance than this."""
SHARE = 6
"""A review has many positions, so each gets this many times fewer deals than advice on one."""


def review(
    study: Study, seed: int = 0, stop: Event | None = None, deals: int | None = None
) -> Iterator[Review]:
    """Fuller and fuller reviews of `reviewed_line(study)`: first the chances, then the decisions.

    The call reads the study, which may change afterwards; the work happens as the result is read.
    """
    game, line = study.game, reviewed_line(study)
    played = [(node.depth, node.parent.state, node.move) for node in line if node.parent and node.move]
    choices = [(number, state, move) for number, state, move in played if _had_choice(game, state, move)]
    states = [node.state for node in line]
    first, policy = playouts_for(game, _as_it_stands(game, states[0]))
    wanted = max(first.deals // SHARE, FEWEST_DEALS) if deals is None else deals
    # Asking for advice refuses a bad seed or number of deals now, rather than on another thread.
    total = next(advise(game, states[0], 0, only=[Line()], seed=seed, deals=wanted)).total

    def chances(state: Any) -> tuple[float, ...]:
        # One seed for every position, so that luck in the deals does not make the curve jitter.
        outcomes = playouts_for(game, _as_it_stands(game, state))[0].run(seed, range(total), [0])
        return tuple(outcomes.wins()[:, 0].mean(axis=0).tolist())

    def stream() -> Iterator[Review]:
        so_far = Review(policy, len(states) + len(choices))
        yield replace(so_far, compiling=not first.ready)
        for point in in_background(chances, states, THREADS if first.parallel else 1, stop):
            yield (so_far := replace(so_far, done=so_far.done + 1, chances=(*so_far.chances, point)))
        for number, state, move in choices:
            if not (decision := judge(game, state, move, number, seed=seed, deals=total, stop=stop)):
                return
            yield (so_far := replace(so_far, done=so_far.done + 1, decisions=(*so_far.decisions, decision)))

    return stream()


def reviewed_line(study: Study) -> list[Node]:
    """The line on the table from its start to its end if that is a finished game, or else the main line."""
    on_table = [*reversed(list(study.node.ancestry())), *study.node.onward()]
    for line in (on_table, study.chapter.start.main_line()):
        if not study.game.to_move(line[-1].state):
            return line
    raise GameError(phrase("advice-unfinished"))


def judge(game: AnyGame, state: Any, move: Any, number: int = 0, **options: Any) -> Decision | None:
    """Any legal move against the alternatives, such as a second try. None if stopped. Options as `advise`."""
    move = game.choice(game.parse(state, str(move)))
    advice = final(advise(game, state, game.mover(state, move), include=[move], **options))
    if not advice.done:
        return None
    near_best = tuple(each.move for each in advice.candidates if _near_best(advice, each.move))
    cost = advice.gap(advice.best.move, move)
    return Decision(number, advice.seat, advice.candidate(move), advice.best, cost, near_best)


def _near_best(advice: Advice, move: Any) -> bool:
    return advice.gap(advice.best.move, move).win.low <= NEAR


def _had_choice(game: AnyGame, state: Any, move: Any) -> bool:
    return game.legal_moves(state, game.mover(state, move)) != [game.choice(move)]


def _as_it_stands(game: AnyGame, state: Any) -> Question:
    return Question(game.view(state, ONLOOKER), 0, [Line()])
