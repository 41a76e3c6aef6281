"""Glastonbury as an `Artist`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from pizzabattle.engine.game import Json
from pizzabattle.engine.rules import Event
from pizzabattle.engine.story import made_up
from pizzabattle.games.glastonbury.render import art, cauldrons
from pizzabattle.games.glastonbury.render.aids import withholds
from pizzabattle.games.glastonbury.render.cauldrons import standing
from pizzabattle.games.glastonbury.render.table import table
from pizzabattle.games.glastonbury.rules.cards import COLOURS, card_set
from pizzabattle.games.glastonbury.rules.field import NAMES
from pizzabattle.games.glastonbury.rules.guises import top_card
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.setup import SEATS
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import Catalogue, Term
from pizzabattle.render.artist import Artist, Label
from pizzabattle.render.canvas import Values
from pizzabattle.render.fields import is_ticked, select, tick_box
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene

_GLYPHS = {"move": "right", "take": "take", "end": "tick"}


class GlastonburyArtist(Artist[View, Move]):
    standing = staticmethod(standing)
    inspector = staticmethod(cauldrons.inspector)
    score_sheet = staticmethod(cauldrons.score_sheet)

    def cover(self, t: Catalogue) -> Markup:
        fan = (art.still(card_set()[id], t) for id in ("toad3", "powder", "toadstool4"))
        return el(".brewing", art.icon("cauldron"), fan, aria_hidden=True)

    def tables(self, scene: Scene[View]) -> Sequence[Markup]:
        return [table(scene)]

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

    def deed(self, scene: Scene[View], event: Event) -> Markup | None:
        view, key = scene.view, f"glastonbury-deed-{event.kind}"
        if key not in scene.t:
            return None
        card = event.facts.get("card")
        # At a real table a card is out of sight once it is covered.
        on_top = any(card == top.fact for top in top_card(view, event.seat))
        if card and (event.facts.get("spell") or on_top or not withholds(view, scene.aids)):
            words = scene.t(key, **event.facts, rule=event.rule, shown=True)
            words = scene.t("label-made-up", move=words) if made_up(event) else words
            return join(el("span", words), art.icon(card.facts["kind"]))
        return el("span", scene.t(key, **{**event.facts, "card": ""}, rule=event.rule, shown=False))

    def opens_inspector(self, scene: Scene[View]) -> bool:
        return scene.view.peeking and scene.view.turn == scene.view.seat

    def new_game_fields(self, values: Values, t: Catalogue) -> tuple[Markup, Sequence[Term]]:
        counts = {str(count): str(count) for count in SEATS}
        players = counts.get(values.get("players", ""), "2")
        fields = (
            select(t("players"), "players", counts, players),
            tick_box(t("glastonbury-new-recipes"), "recipes", is_ticked(values, "recipes")),
        )
        seats = [Term(colour, f"seat-{colour}") for colour in COLOURS[: int(players)]]
        return el(".stacked", el(".fields", fields), el("p.soft", t("glastonbury-cards-are-ours"))), seats

    def new_game_options(self, values: Values) -> Json:
        return {"players": values.get("players", 2), "recipes": is_ticked(values, "recipes")}
