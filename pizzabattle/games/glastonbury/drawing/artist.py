"""Glastonbury as an `Artist`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from markupsafe import Markup

from pizzabattle.core.artist import Artist, Label
from pizzabattle.core.canvas import Values
from pizzabattle.core.fields import select, tick_box
from pizzabattle.core.game import Json
from pizzabattle.core.markup import el
from pizzabattle.core.rules import Event
from pizzabattle.core.scene import Scene
from pizzabattle.core.text import Catalogue, Term
from pizzabattle.games.glastonbury.aids import withholds
from pizzabattle.games.glastonbury.cards import COLOURS, card_set
from pizzabattle.games.glastonbury.drawing import art, cauldrons
from pizzabattle.games.glastonbury.drawing.table import table
from pizzabattle.games.glastonbury.field import NAMES
from pizzabattle.games.glastonbury.moves import Move
from pizzabattle.games.glastonbury.setup import SEATS
from pizzabattle.games.glastonbury.views import View

_GLYPHS = {"move": "right", "take": "take", "end": "tick"}


class GlastonburyArtist:
    def __init__(self) -> None:
        self.folder = Path(__file__).parent
        self.first_game: Json = {"seed": 3, "rules": {"ending": "empty-line"}}
        self.demo_game: Json = {"seed": 3, "players": 3, "recipes": True}

    inspector = staticmethod(cauldrons.inspector)
    score_sheet = staticmethod(cauldrons.score_sheet)

    def cover(self, t: Catalogue) -> Markup:
        fan = (art.still(card_set()[id], t) for id in ("toad3", "powder", "toadstool4"))
        return el(".brewing", art.icon("cauldron"), fan, aria_hidden=True)

    def tables(self, scene: Scene[View]) -> Sequence[Markup]:
        return [table(scene)]

    def held_up(self, view: View, seat: int) -> bool:
        return False

    def has_secrets(self, view: View) -> bool:
        return any(wizard.recipes for wizard in view.players)

    def label(
        self,
        view: View,
        move: Move,
        events: Sequence[Event],
        t: Catalogue,
        aids: frozenset[str] = frozenset(),
    ) -> Label:
        sign = _GLYPHS.get(move.verb, "spark")
        if move.cell is None:
            return Label(sign, t(f"glastonbury-move-{move.verb}"))
        say = partial(t, f"glastonbury-move-{move.verb}", cell=NAMES[move.cell])
        card = view.cards.by_id.get(events[0].facts["id"] if events else view.field[move.cell] or "")
        # At a real table a card is out of sight once it is covered, so the list keeps only its cell.
        if not card or (events and not card.is_spell and withholds(view, aids)):
            return Label(sign, say(shown=False, card=""))
        return Label(sign, say(shown=True, card=card.fact), el("span.icons", art.icon(card.kind)))

    def new_game_fields(self, values: Values, t: Catalogue) -> tuple[Markup, Sequence[Term]]:
        counts = {str(count): str(count) for count in SEATS}
        players = counts.get(values.get("players", ""), "2")
        fields = (
            select(t("players"), "players", counts, players),
            tick_box(t("glastonbury-new-recipes"), "recipes", "recipes" in values),
        )
        seats = [Term(colour, f"seat-{colour}") for colour in COLOURS[: int(players)]]
        return el(".stacked", el(".fields", fields), el("p.soft", t("glastonbury-cards-are-ours"))), seats

    def new_game_options(self, values: Values) -> Json:
        return {"players": values.get("players", 2), "recipes": "recipes" in values}


ARTIST: Artist[View, Move] = GlastonburyArtist()
