"""Advice and reviews as DataFrames, for notebooks."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pandas as pd

from pizzabattle.analysis import review as reviewing
from pizzabattle.analysis.accounts import Parts, account
from pizzabattle.analysis.best_moves import final
from pizzabattle.analysis.judging import Decision
from pizzabattle.analysis.reasons import reason
from pizzabattle.analysis.report import advise_on, basis, candidate_rows
from pizzabattle.engine.game import Player
from pizzabattle.engine.naming import guarding
from pizzabattle.study.study import Study


def what_if(
    study: Study,
    moves: Any = None,
    *,
    seat: int | None = None,
    seed: int = 0,
    deals: int | None = None,
    all_cards: bool = False,
    policy: Player | str | None = None,
) -> pd.DataFrame:
    """The moves of the seat to move, or only `moves`, ranked by win chance from its view.

    `attrs` holds `too_close`, `policy`, `deals`, `exact` and `assumed`.
    """
    only = moves if moves is None or (isinstance(moves, Iterable) and not isinstance(moves, str)) else [moves]
    policy = guarding(policy) if callable(policy) else policy
    options = {"only": only, "seed": seed, "deals": deals, "all_cards": all_cards, "policy": policy}
    advice = final(advise_on(study, seat, **options))
    frame = pd.DataFrame(candidate_rows(study, advice)).set_index("move")
    frame["plan"] = [", ".join(map(str, each.plan)) for each in advice.candidates]
    frame.attrs = {"too_close": advice.too_close, "policy": basis(advice.policy), "deals": advice.deals}
    frame.attrs["exact"] = advice.exact
    frame.attrs["assumed"] = [str(assumption) for assumption in advice.assumed]
    return frame


def review(study: Study, *, seed: int = 0, deals: int | None = None) -> pd.DataFrame:
    """A row for each move of a finished or typed-in game: the chances after it, the best move, the cost.

    `attrs["players"]` has a dict for each seat, with its `accuracy`, its `luck` and the rest of its margin.
    """
    line = reviewing.reviewed_line(study)
    done = final(reviewing.review(study.spec, line, seed, deals))

    def row(d: Decision) -> tuple[object, ...]:
        mistake = d.verdict == "mistake"
        why = str(reason(study.spec.strategy, d.advice, d.played)) if mistake else ""
        cost = d.cost
        return str(d.best.move), cost.win.value, cost.win.error, cost.margin.value, mistake, d.verdict, why

    judged = {decision.number: row(decision) for decision in done.decisions}
    unjudged = dict.fromkeys(done.unknown, (None, None, None, None, False, "unknown", ""))
    rows = [
        (
            node.depth,
            node.seat,
            str(node.move),
            *(judged | unjudged).get(node.depth, (str(node.move), 0, 0, 0, False, "forced", "")),
            *wins,
        )
        for node, wins in zip(line, done.chances, strict=True)
        if node.move
    ]
    columns = [
        "number",
        "seat",
        "move",
        "best",
        "cost",
        "cost_error",
        "points_cost",
        "mistake",
        "verdict",
        "why",
    ]
    wins = [f"win_{seat}" for seat in range(len(study.scores))]
    frame = pd.DataFrame(rows, columns=columns + wins).set_index("number")
    players = [_player(done, seat) for seat in range(len(study.scores))]
    frame.attrs = {"policy": basis(done.policy), "players": players}
    return frame


def _player(done: reviewing.Review, seat: int) -> dict[str, float | None]:
    accuracy, mistakes, margin, parts = account(done, seat)
    split = parts._asdict() if parts else dict.fromkeys(Parts._fields)
    return {"accuracy": accuracy, "mistakes": mistakes, "margin": margin, **split}
