"""The set-up guide's drawings, and what its words need to know of the cards."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.rules.cards import SHIPPED, Pizza, card_set
from pizzabattle.games.pizza.rules.dealing import PIZZAS
from pizzabattle.games.pizza.rules.state import HAND_LIMIT, STATIONS, State, first_station
from pizzabattle.games.pizza.teaching.calculator import example_pizza, worked_example
from pizzabattle.i18n.text import Catalogue, capital
from pizzabattle.render.diagram import arrow, at, box, diagram, pile, words
from pizzabattle.render.markup import el, join
from pizzabattle.spec.rulebook import Drawn

MOST_LETTERS = 50
"""A longer name or list of staples would push the aid onto another page."""


def draw(state: State, t: Catalogue) -> Drawn:
    cards, players, pizza = state.cards, len(state.players), example_pizza(state.cards)
    staples = list(dict.fromkeys(card.ingredient for card in cards.by_id.values() if card.staple))
    name = capital(t.name(pizza.id))
    facts: dict[str, Any] = {
        "players": players,
        "own": cards not in map(card_set, SHIPPED),
        "cards": len(cards.deck()),
        "fridge": len(cards.deck()) - players * HAND_LIMIT,
        # At a real table the two pairs share out one box of orders.
        "pizzas": max(2, min(PIZZAS, len(cards.pizzas) // len(state.pairs))),
        "pizza": name if len(name) <= MOST_LETTERS else f"{name[:MOST_LETTERS]}…",
        "listed": len(pizza.ingredients),
        "station": first_station(pizza),
        "staples": staples,
        "named": "none" if not staples else "all" if len(t.word(staples)) <= MOST_LETTERS else "many",
    }
    pieces = _Pieces(state, pizza, t)
    steps = {
        "deal": pieces.deal(),
        "fridge": pieces.turnover(),
        "orders": pieces.orders(),
        "worktop": pieces.placing(),
        "table": pieces.table(),
    }
    return Drawn(facts, steps, pieces.specimens(), worked_example(state, t, facts["own"]))


def _icon(kind: str, size: float) -> Markup:
    return at(-size / 2, -size / 2, art.drawing(kind), scale=size / 32)


def _hand() -> Markup:
    return join(at(9 * n, abs(n) * 1.5, box(".face-down", 20, 28), turn=9 * n) for n in range(-2, 3))


def _order() -> Markup:
    return join(box(".face-up", 24, 32), el("circle.crust", r=8.5))


class _Pieces:
    def __init__(self, state: State, pizza: Pizza, t: Catalogue) -> None:
        self.state, self.pizza, self.t, self.four = state, pizza, t, len(state.players) == 4
        kinds = sorted(state.cards.by_id.values(), key=lambda card: card.attack == card.search)
        self.card = kinds[0]
        """One whose two numbers differ, if there is any."""

    def _label(self, x: float, y: float, name: str, **facts: Any) -> Markup:
        return words(x, y, self.t(f"pizza-guide-{name}", **facts))

    def _fridge(self) -> Markup:
        return pile(30, 40, join(box(".face-up", 30, 40), _icon(self.card.ingredient, 24)), depth=5)

    def _worktop(self) -> Markup:
        stations = (
            at(self._station(n), 0, box(".place", 27, 18), words(0, 4, n, ".figure"))
            for n in range(1, STATIONS + 1)
        )
        return join(stations, at(78, 0, box(".oven-door", 36, 22), self._label(0, 3.5, "oven")))

    @staticmethod
    def _station(number: int) -> int:
        return 73 - 30 * number

    def deal(self) -> Markup:
        seats = [(x, y) for x in ((45, 165) if self.four else (105,)) for y in (22, 88)]
        hands = (at(x, y, _hand(), turn=180 * (y < 55)) for x, y in seats)
        return diagram(210, hands, self._label(105, 59, "hands"))

    def turnover(self) -> Markup:
        return diagram(
            210,
            at(100, 50, self._fridge(), scale=1.3),
            arrow((18, 32), (74, 32)),
            self._label(40, 23, "in"),
            arrow((132, 85), (192, 85)),
            self._label(168, 76, "out"),
            self._label(104, 104, "face-up"),
        )

    def orders(self) -> Markup:
        def share(x: int) -> Markup:
            taken = (at(x + 28, y, _order()) for y in (20, 76))
            ways = arrow((x - 6, 40), (x + 12, 26)), arrow((x - 6, 58), (x + 12, 72))
            return join(at(x - 24, 46, pile(24, 32, _order())), taken, ways)

        return diagram(210, map(share, (52, 158) if self.four else (105,)), self._label(105, 106, "face-up"))

    def placing(self) -> Markup:
        x = self._station(first_station(self.pizza))
        placed = at(x, 32, _order()), arrow((x + 17, 32), (x + 45, 32))
        return diagram(210, at(103, 36, self._worktop(), placed))

    def table(self) -> Markup:
        size = 1.45 if self.four else 1.1  # Of the labels, which a phone must be able to read.

        def duel(x: int, pair: int, side: int) -> Markup:
            def seat(number: int, way: int) -> Markup:
                order = self.state.players[number].order
                station = self._station(first_station(self.state.cards.pizzas[order or self.pizza.id]))
                return join(
                    at(station, 27 * way, _order(), scale=0.85),
                    at(0, 59 * way, _hand(), turn=180 * (way < 0), scale=0.85),
                    at(-76 * side, 62 * way + 4, self._label(0, 0, "player", number=number + 1), scale=size),
                )

            orders = at(
                115 * side,
                -2,
                pile(24, 32, _order()),
                at(1, 38 + 20 * self.four, self._label(0, 0, "orders"), scale=size),
            )
            return at(x, 76, self._worktop(), seat(2 * pair, 1), seat(2 * pair + 1, -1), orders)

        fridge = at(0, 72, self._fridge(), at(2, 48, self._label(0, 0, "fridge"), scale=size))
        if self.four:
            return diagram(610, duel(160, 0, -1), at(303, 0, fridge), duel(446, 1, 1), height=152)
        return diagram(340, duel(155, 0, -1), at(295, 0, fridge), height=152)

    def specimens(self) -> Markup:
        t, card, listed = self.t, self.card, self.pizza.ingredients

        def note(name: str, sign: object) -> Markup:
            return el(f"li.is-{name}", el("b", str(sign)), el("p", t(f"pizza-guide-key-{name}")))

        order = el(
            "span.card.an-order",
            el("svg.pizza", art.pizza(listed, listed, ()), viewBox="-72 -72 144 144"),
            el("span.name", capital(t.name(self.pizza.id))),
            el("span.values", map(art.icon, listed[:STATIONS]), len(listed) > STATIONS and "…"),
        )
        numbers = note("attack", card.attack), note("search", card.search)
        return join(
            el(".specimen", el("span.card", art.face(card, t), aria_hidden=True), el("ul", numbers)),
            el(".specimen", el("span", order, aria_hidden=True), el("ul", note("order", len(listed)))),
        )
