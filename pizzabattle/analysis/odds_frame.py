"""The exact odds of a position, for the notebook."""

from __future__ import annotations

import pandas as pd

from pizzabattle.core.errors import GameError
from pizzabattle.core.registry import part
from pizzabattle.core.study import Study
from pizzabattle.core.text import phrase


def odds(study: Study) -> pd.DataFrame:
    """What `pizzabattle odds` prints, for the position on the table: a row for each legal attack."""
    if (report := part(study.game, "odds:report")) is None:
        raise GameError(phrase("error-no-odds"))
    (rows,) = report(study.view())[0].values()
    return pd.DataFrame(rows).set_index("move") if rows else pd.DataFrame()
