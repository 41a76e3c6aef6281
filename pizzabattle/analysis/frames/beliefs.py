"""What the unseen cards probably are, for the notebook."""

from __future__ import annotations

import pandas as pd

from pizzabattle.analysis.beliefs import beliefs_at, told
from pizzabattle.engine.reading import read_language
from pizzabattle.i18n.text import catalogue
from pizzabattle.study.study import Study


def beliefs(study: Study, seat: int | str | None = None, *, language: str = "en") -> pd.DataFrame:
    """The chance of each card in each unseen place: `counted`, and `inferred` from the others' play.

    It uses only what `seat` saw, by default the seat to move. `number` and `why` give the telling move.
    """
    t, viewer = catalogue(read_language(language)), study.viewer(seat)
    rows = [
        (place, str(card), counted, inferred, clue and clue.number, clue and told(clue, study.cast, t))
        for belief in beliefs_at(study.spec, study.node, viewer).values()
        for place in belief.places
        for card, counted, inferred, clue in belief.chances
    ]
    frame = pd.DataFrame(rows, columns=["place", "card", "counted", "inferred", "number", "why"])
    frame = frame.astype({"counted": float, "inferred": float, "number": "Int64"}).set_index(
        ["place", "card"]
    )
    frame.attrs["assumed"] = [*map(str, study.game.assumptions(study.game.view(study.state, viewer)))]
    return frame
