"""PizzaBattle as an `Artist`."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from pizzabattle.engine.game import Json
from pizzabattle.engine.reading import convert
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.engine.story import made_up
from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.render.fridge import Fridge
from pizzabattle.games.pizza.render.outcome import standing
from pizzabattle.games.pizza.render.score_sheet import score_sheet
from pizzabattle.games.pizza.render.table import table, token
from pizzabattle.games.pizza.rules.cards import SHIPPED, card_set
from pizzabattle.games.pizza.rules.dealing import PIZZAS
from pizzabattle.games.pizza.rules.defects import SEATS
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Catalogue, Term, capital, signed
from pizzabattle.render.artist import Artist, Face, Label
from pizzabattle.render.canvas import Values
from pizzabattle.render.fields import is_ticked, select, tick_box
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene

_GLYPHS = {
    "dig": "search",
    "defend": "shield",
    "concede": "flag",
    "kidnap": "take",
    "steal": "take",
    "remove": "minus",
    "advance": "right",
    "bake": "flame",
    "draw": "down",
}


def _on_offer(view: View, take: Move) -> list[str]:
    """The card that a `take` would get, if the viewer can see it."""
    searches = (pair.search for pair in view.pairs if pair.search)
    seen = [view.fridge[place] for search in searches for place in view.from_end(search.end, search.depth)]
    return [card for number, card in enumerate(seen, 1) if number == take.number and card != UNKNOWN]


class PizzaArtist(Artist[View, Move]):
    standing = staticmethod(standing)
    score_sheet = staticmethod(score_sheet)

    def cover(self, t: Catalogue) -> Markup:
        cards = card_set()
        listed = cards.pizzas["capricciosa"].ingredients
        pizza = el("svg.pizza", art.pizza(listed, listed[:-1], ()), viewBox="-72 -72 144 144")
        fan = (el(".card", art.face(cards[id], t)) for id in ("pomodoro", "wurstel", "peperoncino"))
        return el(".cover", pizza, fan, aria_hidden=True)

    def tables(self, scene: Scene[View]) -> Sequence[Markup]:
        return [table(scene, index) for index in range(len(scene.view.pairs))]

    def inspector(self, scene: Scene[View]) -> Markup:
        return Fridge(scene).draw()

    def deed(self, scene: Scene[View], event: Event) -> Markup | None:
        key, facts = f"pizza-deed-{event.rule if event.kind == 'scored' else event.kind}", event.facts
        if key not in scene.t or facts.get("count") == 0:
            return None
        words = scene.t(key, **facts, known=len(facts["seen"]), signed=signed(facts.get("points", 0)))
        words = scene.t("label-made-up", move=words) if made_up(event) else words
        gone = [each for each in event.moved if each.start != each.end and each.card != UNKNOWN]
        # A search's cards go back on top as one is taken, and have been shown with the search.
        shown = [
            each
            for each in gone
            if not each.start[0].startswith(("air", "order")) and event.kind != "stacked"
        ]
        return join(el("span", words), (token(scene.view, each) for each in shown))

    def legend(self, scene: Scene[View]) -> Markup | None:
        t, cards = scene.t, [scene.view.cards[id] for id in sorted({*scene.view.fridge} - {UNKNOWN})]
        if not cards or "fridge" in scene.untaught:
            return None
        values = (
            el("span", art.icon(card.ingredient), f"{t.name(card.id)} {card.attack}/{card.search}")
            for card in cards
        )
        return el("p.legend", el("b", t("pizza-legend")), values)

    def face(self, view: View, card: str, t: Catalogue) -> Face:
        kind = view.cards[card].ingredient
        return Face(art.title(view.cards[card], t), art.icon(kind), art.tint(kind))

    def label(
        self,
        view: View,
        move: Move,
        events: Sequence[Event],
        t: Catalogue,
        aids: frozenset[str] = frozenset(),
    ) -> Label:
        facts = {"cards": view.cards.terms(move.cards), "count": len(move.cards), "number": move.number or 0}
        facts |= {"end": move.end, "hostiles": view.cards.terms(move.hostiles), "station": 0}
        shown, verb = list(move.cards), move.verb
        for event in events:
            if event.kind == "baked":
                verb, facts = (
                    "baked",
                    {"pizza": event.facts["pizza"], "points": signed(event.facts["points"])},
                )
            elif event.kind == "advanced":
                facts["station"] = event.facts["station"]
            elif event.kind in ("took", "drew"):
                shown = event.facts["seen"]
        if verb == "take" and not events:
            shown = _on_offer(view, move)
        if verb == "take":
            facts |= {"cards": view.cards.terms(shown), "count": len(shown)}
        icons = (
            el("span.icons", (art.icon(view.cards[card].ingredient) for card in shown[-3:]))
            if shown
            else None
        )
        sign = "flame" if verb == "baked" else _GLYPHS.get(verb, verb)
        return Label(sign, t(f"pizza-move-{verb}", **facts), icons)

    def new_game_fields(self, values: Values, t: Catalogue) -> tuple[Markup, Sequence[Term]]:
        cards, players = values.get("cards"), 4 if values.get("players") == "4" else 2
        pizzas = card_set(cards).pizzas
        counts = {str(count): t("pizza-new-random", count=count) for count in range(2, len(pizzas) + 1)}
        count = _pizza_count(values)
        fields = [
            select(
                t("pizza-new-players"),
                "players",
                {n: t("pizza-new-player-count", count=n) for n in (2, 4)},
                players,
            ),
            select(t("pizza-new-pizzas"), "pizzas", counts | {"chosen": t("pizza-new-choose")}, count),
        ]
        boxes = (
            tick_box(capital(t.name(p.id)), f"pizza {id}", is_ticked(values, f"pizza {id}"))
            for id, p in pizzas.items()
        )
        chosen = count == "chosen" and el("fieldset.ticks", el("legend", t("pizza-new-chosen")), boxes)
        ours = cards in (None, *SHIPPED) and el("p.soft", t("pizza-cards-are-ours"))
        return el(".stacked", el(".fields", fields), chosen, ours), SEATS[:players]

    def new_game_options(self, values: Values) -> Json:
        chosen = [id for id in card_set(values.get("cards")).pizzas if is_ticked(values, f"pizza {id}")]
        count = _pizza_count(values)
        return {
            "players": convert(values.get("players", 2), int, "players"),
            "cards": values.get("cards"),
            "pizzas": chosen if count == "chosen" else convert(count, int, "pizzas"),
        }


def _pizza_count(values: Values) -> str:
    """What the form's field shows. It may just have changed to a set with fewer pizzas."""
    count, most = values.get("pizzas", str(PIZZAS)), len(card_set(values.get("cards")).pizzas)
    return count if count in (*map(str, range(2, most + 1)), "chosen") else str(min(PIZZAS, most))
