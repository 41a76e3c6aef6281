"""Advice on a study's position, as the notebook and the command line both give it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pizzabattle.ai.advice import Advice
from pizzabattle.analysis.best_moves import advise
from pizzabattle.analysis.reasons import reason
from pizzabattle.analysis.stand_ins import check_known
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import Json
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.study.study import Study


def advise_on(study: Study, seat: int | None = None, **options: Any) -> Iterator[Advice]:
    """For the position on the table. Without `only`, any move played from it is among the candidates."""
    mover = study.viewer(seat)
    if mover not in study.to_move:
        raise GameError(phrase("error-no-decision" if study.to_move else "advice-over"))
    check_known(study.game, study.node, mover)
    played = [child.move for child in study.node.children if child.move and child.seat == mover]
    return advise(
        study.spec, study.state, mover, include=played if options.get("only") is None else (), **options
    )


def candidate_rows(study: Study, advice: Advice) -> list[Json]:
    rows = []
    for each in advice.candidates:
        row: Json = {"move": str(each.move)}
        behind = advice.gap(advice.best.move, each.move).win
        for name, estimate in {"win": each.win, "margin": each.margin, "behind": behind}.items():
            row |= {name: estimate.value, f"{name}_low": estimate.low, f"{name}_high": estimate.high}
        rows.append(row | {"reason": str(reason(study.spec.strategy, advice, each))})
    return rows


def basis(policy: Phrase | None) -> str:
    """Who or what the figures come from, for a frame or a file."""
    return str(policy or phrase("advice-policy-evaluation"))
