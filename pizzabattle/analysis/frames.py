"""A study as DataFrames, for notebooks. Each holds only what one seat knows."""

from __future__ import annotations

import pandas as pd

from pizzabattle.engine.errors import GameError
from pizzabattle.engine.story import sentences
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.study.study import Study


def events(study: Study, seat: int | str | None = None) -> pd.DataFrame:
    """A row for each event from the start of the chapter to here, as `seat` saw it.

    `seat` is by default the seat to move; "all" shows every card.
    """
    viewer, t = study.viewer(seat), catalogue()
    rows = [
        (
            node.depth,
            str(node.move),
            event.seat,
            event.kind,
            event.rule,
            event.facts.get("points"),
            t("head-and-detail", head=head, detail=detail).rstrip(),
            dict(event.facts),
        )
        for node in reversed(list(study.node.ancestry()))
        for head, detail, event in sentences(study.game, node, viewer, t)
    ]
    columns = ["number", "move", "seat", "event", "rule", "points", "sentence", "facts"]
    return pd.DataFrame(rows, columns=columns).astype({"number": int, "seat": int, "points": "Int64"})


def fridge(study: Study, seat: int | str | None = None) -> pd.DataFrame:
    """The fridge from the top down, as `seat` knows it: the card, who knows it, and draws until it comes out.

    `seat` is by default the seat to move; "all" shows every card.
    """
    if not (rows := study.spec.fridge):
        raise GameError(phrase("error-no-fridge"))
    return pd.DataFrame(rows.of(study.view(seat)), columns=list(rows.columns)).set_index("place")
