"""The exact odds of a position, for the notebook."""

from __future__ import annotations

import pandas as pd

from pizzabattle.core.errors import GameError
from pizzabattle.core.registry import part
from pizzabattle.core.study import Study
from pizzabattle.core.text import phrase


def odds(study: Study, seat: int | None = None) -> pd.DataFrame:
    """A row for each legal attack in the position on the table. `attrs["assumed"]` names any stand-ins."""
    if (report := part(study.game, "odds:report")) is None:
        raise GameError(phrase("error-no-odds"))
    view = study.view(seat)
    (rows,) = report(view)[0].values()
    frame = pd.DataFrame(rows, columns=part(study.game, "odds:COLUMNS")).set_index("move")
    frame.attrs["assumed"] = [str(assumption) for assumption in study.game.assumptions(view)]
    return frame
