"""The exact odds of a position, for the notebook."""

from __future__ import annotations

import pandas as pd

from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import phrase
from pizzabattle.study.study import Study


def odds(study: Study, seat: int | str | None = None) -> pd.DataFrame:
    """A row for each legal attack in the position on the table. `attrs["assumed"]` names any stand-ins."""
    if study.spec.load_odds is None:
        raise GameError(phrase("error-no-odds"))
    view, exact = study.game.view(study.state, study.viewer(seat)), study.spec.load_odds()
    (rows,) = exact.report(view, False)[0].values()
    frame = pd.DataFrame(rows, columns=list(exact.columns)).set_index("move")
    frame.attrs["assumed"] = [str(assumption) for assumption in study.game.assumptions(view)]
    return frame
