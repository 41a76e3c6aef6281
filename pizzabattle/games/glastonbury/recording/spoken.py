"""Glastonbury's moves as the move list words them."""

from __future__ import annotations

from pizzabattle.games.glastonbury.rules.moves import FORMS
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.spec.spoken import Saying, Sayings, gap

SAYINGS = Sayings(
    *(
        Saying(
            f"glastonbury-move-{verb}",
            {"shown": shown, "card": gap("card"), "cell": gap("cell")},
            form.replace("CELL", "{cell}"),
        )
        for verb, form in FORMS.items()
        for shown in (False, True)
    )
)


def notation(state: State, text: str) -> str | None:
    # In "take c2 (toad 3)" the brackets hold what came off the deck, and no saying fits.
    return SAYINGS.notation(text)
