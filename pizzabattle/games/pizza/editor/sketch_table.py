"""The editor's table. A click on a place sends the next cards there, and a click on a card takes it away."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.engine.secrets import EVERYONE, UNKNOWN, knows
from pizzabattle.games.pizza.editor import edits
from pizzabattle.games.pizza.editor.edits import Zone
from pizzabattle.games.pizza.editor.palette import (
    kind_face,
    mini,
    order_face,
    pizza_picture,
    usual_cards,
)
from pizzabattle.games.pizza.editor.sketch import Sketch, Slots
from pizzabattle.games.pizza.rules.cards import MOST_CARDS
from pizzabattle.games.pizza.rules.defects import SEATS
from pizzabattle.games.pizza.rules.state import ENDS, STATIONS, STEPS, Cards, Phase, first_station
from pizzabattle.i18n.text import Catalogue, Term
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, glyph, join, mark, state
from pizzabattle.render.workshop import counter, place

_MOST_POINTS = 9999


def zone_name(t: Catalogue, sketch: Sketch, zone: Zone) -> str:
    step = sketch.turns[zone.seat // 2].step
    return t(f"pizza-editor-zone-{zone.kind}", who=SEATS[zone.seat], you=zone.seat == sketch.me, step=step)


@dataclass
class SketchTable:
    canvas: Canvas
    sketch: Sketch
    pair: int
    zone: Zone
    change: Callable[[Sketch], object]
    choose: Callable[[Zone], object]

    def __post_init__(self) -> None:
        self.t, self.cards, self.turn = self.canvas.t, self.sketch.cards, self.sketch.turns[self.pair]

    def draw(self) -> Markup:
        near = 2 * self.pair + self.sketch.me % 2
        return el(
            "section.cloth.sketch",
            self._turn(),
            el(".sketch-row", self._seat(near ^ 1), self._hand(near ^ 1), self._deck()),
            el(".sketch-bench", self._pizza(near ^ 1), self._pizza(near)),
            el(".sketch-row", self._seat(near), self._hand(near), self._played()),
            self._fridge(),
            aria_label=self.t("pizza-table", pair="AB"[self.pair], pairs=len(self.sketch.turns)),
        )

    # Places and the cards in them

    def _place(self, zone: Zone, *cards: Any) -> Markup:
        name, choose = zone_name(self.t, self.sketch, zone), partial(self.choose, zone)
        short = f"pizza-editor-caption-{zone.kind}"
        caption = name if zone.kind in ("order", "deck") else self.t(short, step=self.turn.step)
        return place(self.canvas, str(zone), caption, name, zone == self.zone, choose, cards)

    def _take(self, zone: Zone, at: int) -> None:
        self.change(edits.take(self.sketch, zone, at))
        self.choose(zone)

    def _card(self, zone: Zone, at: int, card: str, *marks: Any) -> Markup:
        key, take = f"take {zone} {at}", partial(self._take, zone, at)
        if card == UNKNOWN:
            label = self.t("pizza-editor-take-unknown")
            return self.canvas.button(".mini.back", key, take, "?", aria_label=label, title=label)
        label = self.t("editor-take", what=self.cards[card].id)
        return mini(self.canvas, key, take, self.cards[card], marks, label=label)

    def _cards(self, zone: Zone, cards: Cards) -> list[Markup]:
        return [self._card(zone, at, card) for at, card in enumerate(cards)]

    def _slots(self, zone: Zone, slots: Slots) -> list[Markup]:
        def knowers(at: int, seen: int) -> Markup | None:
            if seen == EVERYONE or (zone.kind, at) == ("top", 0):
                return el("small.stand-in", self.t("pizza-editor-mark-all"))
            mine = zone == ("hand", self.sketch.me) or knows(self.sketch.me, seen)
            return None if mine else el("small.stand-in", self.t("pizza-editor-mark-nobody"))

        return [self._card(zone, at, slot.card, knowers(at, slot.seen)) for at, slot in enumerate(slots)]

    def _slip(self, key: str, click: Callable[[], object], order: str | None, **more: Any) -> Markup:
        if order in self.cards.pizzas:
            return self.canvas.button(
                ".slip", key, click, order_face(self.cards.pizzas[order], self.t), **more
            )
        text = self.t("editor-unknown" if order else "pizza-editor-finished")
        return self.canvas.button(".slip.nameless", key, click, el("b", text), **more)

    # The parts of the table

    def _turn(self) -> Markup:
        t, turn, canvas = self.t, self.turn, self.canvas

        def start_at(seat: int, step: Phase) -> None:
            self.change(edits.start_at(self.sketch, self.pair, seat, step))
            if step in ("search", "defence"):
                self.choose(Zone("played", 2 * self.pair))

        def stepped(values: Values) -> None:
            start_at(turn.seat, next((step for step in STEPS if step == values.get("step")), turn.step))

        def used(name: str, *implied: Phase) -> Markup:
            done = getattr(turn, name) or turn.step in implied
            toggle = partial(self.change, self.sketch.with_turn(self.pair, **{name: not done}))
            parts = glyph("tick" if done else "ring"), t(f"pizza-editor-{name}")
            click = None if turn.step in implied else toggle
            return canvas.button(".pill.quiet", name, click, parts, aria_pressed=state(done))

        seats = {
            seat: join(mark(seat), " ", t.name(SEATS[seat])) for seat in (2 * self.pair, 2 * self.pair + 1)
        }
        title = t("editor-turn")
        whose = canvas.switch("turn", title, seats, turn.seat, lambda seat: start_at(seat, turn.step))
        steps = {step: t("pizza-editor-step-name", step=step, rival=SEATS[turn.seat ^ 1]) for step in STEPS}
        step = el(
            "div", select(t("editor-step"), "step", steps, turn.step), canvas.on_change("step", stepped)
        )
        spent = used("attacked", "defence", "defence-draw", "spoils"), used("searched", "search")
        return el(".sketch-turn", el("div", el("b", title), whose), step, el("div", spent))

    def _seat(self, seat: int) -> Markup:
        def scored(score: int) -> None:
            self.change(self.sketch.with_seat(seat, score=score))

        name = self.t("pizza-editor-seat", who=SEATS[seat], you=seat == self.sketch.me)
        label, score = self.t("pizza-editor-score", who=SEATS[seat]), self.sketch.seats[seat].score
        points = counter(self.canvas, f"score {seat}", label, score, scored, -_MOST_POINTS, _MOST_POINTS)
        return el(
            ".sketch-seat", el("h3", mark(seat), name), el("small", self.t("pizza-editor-points")), points
        )

    def _hand(self, seat: int) -> Markup:
        zone = Zone("hand", seat)
        return self._place(zone, self._slots(zone, self.sketch.seats[seat].hand))

    def _deck(self) -> Markup:
        zone, title = Zone("deck", 2 * self.pair), self.t("pizza-editor-take-order")
        slips = [
            self._slip(f"take {zone} {at}", partial(self._take, zone, at), order, title=title)
            for at, order in enumerate(self.turn.deck)
        ]
        return self._place(zone, slips or el("p", self.t("pizza-no-orders")))

    def _played(self) -> Markup | None:
        if self.turn.step not in ("search", "defence"):
            return None
        zone, ends = Zone("played", 2 * self.pair), {end: self.t(f"pizza-editor-from-{end}") for end in ENDS}

        def turn_to(end: str) -> None:
            self.change(self.sketch.with_turn(self.pair, end=end))

        switch = partial(self.canvas.switch, "end", self.t("pizza-editor-end"), ends, self.turn.end, turn_to)
        return self._place(zone, self._cards(zone, self.turn.played), self.turn.step == "search" and switch())

    def _pizza(self, seat: int) -> Markup:
        given, zone = self.sketch.seats[seat], Zone("order", seat)
        order = self._place(zone, self._slip(f"change {zone}", partial(self.choose, zone), given.order))
        if given.order is None:
            return el(f".sketch-pizza.seat{seat}", order)
        toppings, hostile = Zone("toppings", seat), Zone("hostile", seat)
        return el(
            f".sketch-pizza.seat{seat}",
            el(".sketch-order", order, self._stations(seat)),
            pizza_picture(self.cards, given.order, given.toppings, given.hostile),
            self._place(toppings, self._toppings(seat)),
            self._place(hostile, self._cards(hostile, given.hostile)),
        )

    def _toppings(self, seat: int) -> list[Markup]:
        """In the recipe's sequence, with a blank for each missing one, so that a click moves nothing."""
        given, zone = self.sketch.seats[seat], Zone("toppings", seat)
        pizza, usual = self.cards.pizzas.get(given.order or ""), usual_cards(self.cards)
        further = dict(enumerate(self._cards(zone, given.toppings)))
        kinds = [self.cards[card].ingredient for card in given.toppings]

        def first(kind: Term) -> Markup:
            if kind in kinds:
                return further.pop(kinds.index(kind))
            add = partial(self.change, edits.put(self.sketch, zone, usual[kind], EVERYONE))
            label = self.t("pizza-editor-top", ingredient=kind)
            return self.canvas.button(
                ".mini.lacking", f"top {seat} {kind}", add, kind_face(kind, self.t), aria_label=label
            )

        firsts = [first(kind) for kind in (pizza.ingredients if pizza else ())]
        return [*firsts, *further.values()]

    def _stations(self, seat: int) -> Markup:
        given, t = self.sketch.seats[seat], self.t
        if (self.turn.step, self.turn.seat) == ("stack", seat):
            return el(".stations", t("pizza-editor-oven"))

        def move(station: int) -> None:
            self.change(self.sketch.with_seat(seat, station=station))

        pizza = self.cards.pizzas.get(given.order or "")
        now, label = (
            given.station or (pizza and first_station(pizza)),
            t("pizza-editor-station-of", who=SEATS[seat]),
        )
        stations = self.canvas.switch(
            f"station {seat}", label, {n: n for n in range(STATIONS, 0, -1)}, now, move
        )
        return el(".stations", t("pizza-editor-station"), stations)

    def _fridge(self) -> Markup:
        t, sketch, top, bottom = self.t, self.sketch, Zone("top"), Zone("bottom")

        def resize(size: int | None) -> None:
            self.change(replace(sketch, size=size))

        size = len(sketch.top) + sketch.between() + len(sketch.bottom) if sketch.size is None else sketch.size
        fills: Markup = el("small", t("editor-fills"))
        if sketch.size is not None:
            fills = self.canvas.button(".link", "fill", partial(resize, None), t("editor-fill"))
        cards = counter(self.canvas, "size", t("pizza-editor-size"), size, resize, 0, MOST_CARDS)
        return el(
            ".sketch-fridge",
            self._place(top, self._slots(top, sketch.top)),
            el(".sketch-seat", el("h3", t("pizza-editor-size")), cards, fills),
            self._place(bottom, self._slots(bottom, sketch.bottom)),
        )
