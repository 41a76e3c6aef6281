"""The position editor: a sketch, its history, and the box of cards beside its table."""

from __future__ import annotations

from functools import partial
from random import Random

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.reading import read_rulings
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.editor import completion, edits
from pizzabattle.games.glastonbury.editor.edits import Zone
from pizzabattle.games.glastonbury.editor.sketch import Sketch, sketch_of
from pizzabattle.games.glastonbury.editor.sketch_table import SketchTable, zone_name
from pizzabattle.games.glastonbury.render import art
from pizzabattle.games.glastonbury.render.aids import withholds
from pizzabattle.games.glastonbury.rules.cards import VALUES, Card, CardSet
from pizzabattle.games.glastonbury.rules.field import CELLS
from pizzabattle.games.glastonbury.rules.setup import SEATS
from pizzabattle.games.glastonbury.rules.state import READINGS, State
from pizzabattle.games.glastonbury.rules.views import view
from pizzabattle.i18n.text import Phrase, capital, folded
from pizzabattle.render.canvas import REPEATS, Canvas, Values
from pizzabattle.render.fields import is_ticked, select, tick_box
from pizzabattle.render.markup import el, join, seat_colours, state
from pizzabattle.render.workshop import options_box, tools
from pizzabattle.spec.editing import CardSets, History, from_text, to_text

_FIRST = Zone("cell", CELLS[0])


class _Work(Struct):
    sketch: Sketch
    history: list[Sketch]
    zone: Zone
    viewer: int | None


class Editor:
    def __init__(self, like: State) -> None:
        self.history = History(Sketch(like.cards, like.ending), self._fit)
        self.change = self.history.change
        self.zone = _FIRST
        self.kind: str | None = None
        """The ingredient that has been picked, and waits for its value."""
        self._viewer: int | None = None
        self.options_open = False

    @property
    def sketch(self) -> Sketch:
        return self.history.now

    def open(self, state: State, viewer: int, near: int, aids: frozenset[str] = frozenset()) -> None:
        self._viewer = viewer
        self.change(sketch_of(state, viewer, near, withholds(view(state, viewer), aids)))
        self.choose(
            next((Zone("cell", cell) for cell in CELLS if ("field", cell) in state.stand_ins), _FIRST)
        )

    def state(self) -> State:
        return completion.complete(self.sketch, Random(0))

    def kept_from(self) -> int | None:
        return self._viewer if self.sketch.can_uncover() else None

    def oddities(self) -> list[Phrase]:
        return list(completion.oddities(self.sketch))

    def assumptions(self) -> list[Phrase]:
        return list(completion.assumptions(self.sketch))

    def kept(self) -> str:
        return to_text(_Work(self.sketch, self.history.worth_keeping, self.zone, self._viewer))

    def restore(self, text: str) -> None:
        work = from_text(text, _Work, CardSet)
        if work and all(each.can_be_drawn() for each in (work.sketch, *work.history)):
            self.zone, self._viewer = work.zone, work.viewer
            self.history.restore(work.sketch, work.history)

    # What the controls do

    def _fit(self) -> None:
        """Leave a zone that the sketch no longer has."""
        sketch, (kind, at) = self.sketch, self.zone
        self.kind = None
        there = at in (CELLS if kind == "cell" else range(len(sketch.seats)))
        if not there or (kind == "recipes" and not sketch.seats[at].recipes):
            self.zone = _FIRST

    def choose(self, zone: Zone) -> None:
        self.zone, self.kind, self.options_open = zone, None, False

    def _undo(self) -> None:
        """A slip in the field is taken back with its cell, ready for the right card."""
        before = self.history.earlier[-1]
        cells = [cell for cell in CELLS if before.field[cell] != self.sketch.field[cell]]
        self.history.undo()
        if len(cells) == 1:
            self.choose(Zone("cell", cells[0]))

    def _clear(self) -> None:
        self.change(Sketch(self.sketch.cards, self.sketch.ending))
        self.choose(_FIRST)

    def _pick(self, id: str | None) -> None:
        """Puts the card, and goes on to the place that a person would fill next."""
        self.change(edits.put(self.sketch, self.zone, id))
        kind, at = zone = self.zone
        if kind == "cell":
            zone = Zone("top") if at == CELLS[-1] else Zone("cell", CELLS[CELLS.index(at) + 1])
        self.choose(Zone("buried", at) if kind == "top" else zone)

    def _set_options(self, values: Values) -> None:
        ending = read_rulings({"ending": values.get("ending")}, READINGS)["ending"]
        players = next((n for n in SEATS if str(n) == values.get("players")), len(self.sketch.seats))
        self.change(edits.seated(replace(self.sketch, ending=ending), players, is_ticked(values, "recipes")))

    # Drawing

    def draw(self, canvas: Canvas, status: Markup, sets: CardSets) -> Markup:
        sketch, toggle = self.sketch, partial(setattr, self, "options_open", not self.options_open)
        uncover = (lambda: self.change(sketch.uncovered())) if sketch.can_uncover() else None
        return el(
            ".workshop.on-heath",
            tools(
                canvas,
                self._undo if self.history.earlier else None,
                self._clear,
                toggle,
                self.options_open,
                uncover,
            ),
            SketchTable(canvas, sketch, self.zone, self.change, self.choose).draw(),
            el(
                "section.card-box",
                options_box(canvas, self._options(canvas), self._set_options, toggle)
                if self.options_open
                else self._box(canvas),
            ),
            status,
            style=seat_colours(tuple(seat.colour for seat in sketch.seats)),
        )

    def _options(self, canvas: Canvas) -> list[Markup]:
        t, sketch = canvas.t, self.sketch
        endings = {reading: t(f"glastonbury-reading-ending-{reading}") for reading in READINGS["ending"]}
        return [
            select(t("players"), "players", {count: str(count) for count in SEATS}, len(sketch.seats)),
            tick_box(t("glastonbury-new-recipes"), "recipes", bool(sketch.recipes())),
            select(t("glastonbury-ruling-ending"), "ending", endings, sketch.ending),
        ]

    def _box(self, canvas: Canvas) -> Markup:
        t, kind = canvas.t, self.zone.kind
        title, hint = (
            el("h2", zone_name(t, self.sketch, self.zone)),
            el("p.soft", t(f"glastonbury-editor-hint-{kind}")),
        )
        if kind == "place":
            return join(el("header", title), hint)
        return join(
            el("header", title, hint), self._recipes(canvas) if kind == "recipes" else self._cards(canvas)
        )

    def _recipes(self, canvas: Canvas) -> Markup:
        t = canvas.t
        slips = (
            canvas.button(
                *(".slip", f"pick {id}", partial(self._pick, str(id))),
                el("b", capital(t.name(recipe.id))),
                el("span", map(art.icon, recipe.needs), role="img", aria_label=t.word(recipe.needs)),
            )
            for id, recipe in self.sketch.cards.recipes.items()
        )
        return el(".box-of-recipes", slips)

    def _cards(self, canvas: Canvas) -> Markup:
        """An ingredient and then its value: 23 buttons fit on a phone, and 77 do not."""
        t, cards, left, zone = canvas.t, self.sketch.cards, self.sketch.left(), self.zone.kind
        spells = zone in ("spells", "cast")
        fitting = [card for card in cards.by_id.values() if zone == "cell" or card.is_spell == spells]
        kinds = sorted(
            {card.kind: card for card in fitting}.values(),
            key=lambda card: (not card.is_ingredient, card.is_spell, folded(t.name(card.kind))),
        )

        def choice(card: Card) -> Markup:
            name = capital(t.name(card.kind))
            face, more = (art.icon(card.kind), el("span.name", name)), {"aria-label": name, "title": name}
            if card.is_ingredient:
                click, pressed = partial(setattr, self, "kind", card.kind), state(card.kind == self.kind)
                return canvas.button(".herb", f"kind {card.kind}", click, face, more, aria_pressed=pressed)
            classes = {"spell": card.is_spell, "used": not left[card.id]}
            return canvas.button(
                ".herb", f"pick {card.id}", partial(self._pick, str(card.id)), face, more, cls=classes
            )

        def value(number: int) -> Markup:
            if (card := cards.by_id.get(f"{self.kind}{number}") if self.kind else None) is None:
                return canvas.button(".pill", f"value {number}", None, number)
            return canvas.button(
                *(".pill.main", f"pick {card.id}", partial(self._pick, str(card.id)), number),
                cls={"used": not left[card.id]},
                aria_label=art.describe(card, t),
                data_keys=str(number),
            )

        def other(id: str | None, words: str) -> Markup:
            return canvas.button(".pill.quiet", f"pick {id or '-'}", partial(self._pick, id), words, REPEATS)

        others = (
            other(UNKNOWN, t("editor-unknown")),
            zone == "cell" and other(None, t("glastonbury-editor-gap")),
        )
        return join(
            el(".box-of-herbs", map(choice, kinds)),
            not spells and el(".herb-values", map(value, VALUES), others),
        )
