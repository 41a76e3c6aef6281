"""A sketch, drawn as a table on which each place can be chosen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.editor import edits
from pizzabattle.games.glastonbury.editor.edits import Zone
from pizzabattle.games.glastonbury.editor.sketch import Sketch, Slot
from pizzabattle.games.glastonbury.render import art
from pizzabattle.games.glastonbury.render.ring import sign, spot
from pizzabattle.games.glastonbury.rules.cards import COLOURS
from pizzabattle.games.glastonbury.rules.field import CELLS, FACING, NAMES, PLACES, SIDE
from pizzabattle.games.glastonbury.rules.state import Phase, Wizard
from pizzabattle.i18n.text import Catalogue, Term, capital
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, mark, state
from pizzabattle.render.workshop import counter, place


def _who(colour: str) -> Term:
    return Term(colour, f"seat-{colour}")


def zone_name(t: Catalogue, sketch: Sketch, zone: Zone) -> str:
    if zone.kind == "cell":
        return t("glastonbury-editor-zone-cell", cell=NAMES[zone.at])
    return t(f"glastonbury-editor-zone-{zone.kind}", who=_who(sketch.seats[zone.at].colour))


def _place_name(t: Catalogue, at: int) -> str:
    side, along = divmod(at, 5)
    if not along:
        return t("glastonbury-editor-corner", cell=("a1", "f1", "f6", "a6")[side])
    return t("glastonbury-editor-side", side=("top", "right", "bottom", "left")[side], line=sign(at, t))


@dataclass
class SketchTable:
    canvas: Canvas
    sketch: Sketch
    zone: Zone
    change: Callable[[Sketch], object]
    choose: Callable[[Zone], object]

    def draw(self) -> Markup:
        t = self.canvas.t
        places, cells = map(self._ring_place, range(PLACES)), map(self._cell, CELLS)
        ring = el(".ring", places, cells, role="group", aria_label=t("glastonbury-field"))
        seats = el(".sketch-coven", map(self._seat, range(len(self.sketch.seats))))
        return el("section.cloth.heath.sketch", self._turn(), el(".sketch-moor", ring, seats, self._deck()))

    def _turn(self) -> Markup:
        t, sketch = self.canvas.t, self.sketch
        seats = {n: (mark(n), " ", t.name(_who(seat.colour))) for n, seat in enumerate(sketch.seats)}
        steps = {step: t("glastonbury-editor-step", step=step) for step in get_args(Phase)}

        def start_at(seat: int, step: Any) -> None:
            self.change(
                replace(sketch, turn=seat, step=step if step in steps else sketch.step, peeking=False)
            )

        whose = self.canvas.switch(
            "turn", t("editor-turn"), seats, sketch.turn, lambda n: start_at(n, sketch.step)
        )
        now = self.canvas.on_change("step", lambda values: start_at(sketch.turn, values.get("step")))
        return el(
            ".sketch-turn",
            el("div", el("span", t("editor-turn")), whose),
            el("div", select(t("editor-step"), "step", steps, sketch.step), now),
        )

    def _face(self, slot: Slot) -> tuple[Markup, str, dict[str, bool]]:
        """The inside of a `.herb`, its name and its classes."""
        t = self.canvas.t
        if slot.card == UNKNOWN:
            return el("b.covered", "?"), t("editor-unknown"), {}
        card, wizards = self.sketch.cards[slot.card], [Wizard(s.colour, s.place) for s in self.sketch.seats]
        return art.face(card, t, wizards), art.describe(card, t), {"spell": card.is_spell}

    def _cell(self, cell: int) -> Markup:
        zone, slot, t = Zone("cell", cell), self.sketch.field[cell], self.canvas.t
        face, name, classes = (
            self._face(slot) if slot else (el("small", NAMES[cell]), t("glastonbury-editor-gap"), {})
        )
        row, column = divmod(cell, SIDE)
        button = self.canvas.button(
            *(".herb" if slot else ".vacant", f"zone cell {NAMES[cell]}", partial(self.choose, zone), face),
            cls=classes,
            aria_label=f"{NAMES[cell]}: {name}",
            aria_pressed=state(zone == self.zone),
        )
        where = f"grid-area:{row + 2}/{column + 2}"
        return el(".cell", button, cls={"gap": not slot, "offered": zone == self.zone}, style=where)

    def _ring_place(self, at: int) -> Markup:
        """A click picks up the wizard who stands there, and the next one puts them down."""
        t, sketch, line = self.canvas.t, self.sketch, FACING[at]
        here = [n for n, seat in enumerate(sketch.seats) if seat.place == at]
        held = self.zone.at if self.zone.kind == "place" else None
        wizards = [
            el(f"span.wizard.seat{n}", art.icon("wizard"), mark(n), cls={"moving": n == held}) for n in here
        ]
        inside = wizards or el("small", sign(at, t))
        classes = {"corner": not line, "aside": at // 5 % 2 and bool(line), "bound": held is not None}
        if held is None and not here:
            return el(".ring-place", inside, cls=classes, style=spot(at))

        def click() -> None:
            if held is None:
                self.choose(Zone("place", here[0]))
            else:
                self.change(sketch.with_seat(held, place=at))
                self.choose(Zone("top", held))

        label = ", ".join([_place_name(t, at), *(t.name(_who(sketch.seats[n].colour)) for n in here)])
        return self.canvas.button(
            ".ring-place",
            f"stand {at}",
            click,
            inside,
            {"style": spot(at)},
            cls=classes,
            aria_label=label,
            title=label,
        )

    def _pile(self, zone: Zone) -> Markup:
        t, sketch = self.canvas.t, self.sketch
        slots = edits.pile(sketch, zone)

        def take(at: int) -> None:
            self.change(edits.take(sketch, zone, at))
            self.choose(zone)

        def card(at: int, slot: Slot) -> Markup | None:
            key, click = f"take {zone} {at}", partial(take, at)
            if zone.kind == "recipes":
                if slot.card == UNKNOWN:
                    return el("span.secret", "?", role="img", aria_label=t("editor-unknown"))
                name = capital(t.name(sketch.cards.recipes[slot.card].id))
                return self.canvas.button(".secret", key, click, name, aria_label=t("editor-take", what=name))
            if zone.kind == "buried" and slot.card == UNKNOWN:
                return None
            face, name, classes = self._face(slot)
            label = t("editor-take", what=name)
            return self.canvas.button(".herb", key, click, face, cls=classes, aria_label=label, title=label)

        unknown = zone.kind == "buried" and sum(slot.card == UNKNOWN for slot in slots)
        rest = bool(unknown) and el("span.secret", t("glastonbury-editor-rest", count=unknown))
        names = t(f"glastonbury-editor-caption-{zone.kind}"), zone_name(t, sketch, zone)
        cards = [card(*each) for each in enumerate(slots)]
        return place(
            self.canvas, str(zone), *names, zone == self.zone, partial(self.choose, zone), cards, rest
        )

    def _seat(self, n: int) -> Markup:
        t, sketch, seat = self.canvas.t, self.sketch, self.sketch.seats[n]
        colours = {colour: t.name(_who(colour)) for colour in COLOURS}
        places = {str(at): _place_name(t, at) for at in range(PLACES)}

        def choose(values: Values) -> None:
            if values.get("colour") in colours and values.get("place") in places:
                self.change(
                    edits.coloured(sketch, n, values["colour"]).with_seat(n, place=int(values["place"]))
                )

        fields = el(
            ".sketch-wizard",
            select(
                t("glastonbury-editor-seat", mine=n == sketch.me, number=n + 1),
                "colour",
                colours,
                seat.colour,
            ),
            select(t("glastonbury-editor-place"), "place", places, str(seat.place)),
            self.canvas.on_change(f"wizard {n}", choose),
        )
        size = counter(
            *(
                self.canvas,
                f"size {n}",
                t("glastonbury-editor-size-of", who=_who(seat.colour)),
                len(seat.cauldron),
            ),
            lambda size: self.change(edits.resized(sketch, n, size)),
            least=sum(slot.card != UNKNOWN for slot in seat.cauldron),
            most=len(sketch.cards.deck()),
        )
        zones = [
            Zone("top", n),
            Zone("buried", n),
            Zone("spells", n),
            *[Zone("recipes", n)] * bool(seat.recipes),
        ]
        head = el("header", fields, el(".field", el("span", t("glastonbury-editor-size")), size))
        return el(f"article.sketch-brewer.seat{n}", head, el(".piles", map(self._pile, zones)))

    def _deck(self) -> Markup:
        t, sketch = self.canvas.t, self.sketch

        def resize(size: int | None) -> None:
            self.change(replace(sketch, size=size))

        label, count = t("glastonbury-editor-deck"), sketch.face_down() + len(sketch.under)
        size = counter(self.canvas, "deck size", label, count, resize, 0, len(sketch.cards.deck()))
        fill = self.canvas.button(".pill", "fill", partial(resize, None), t("editor-fill"))
        stock = el(
            ".sketch-seat",
            el("b", label),
            size,
            el("small", t("editor-fills")) if sketch.size is None else fill,
        )
        return el(".sketch-stock", stock, self._pile(Zone("cast")), self._pile(Zone("under")))
