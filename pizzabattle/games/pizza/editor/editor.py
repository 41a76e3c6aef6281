"""The position editor: a sketch, its history, and the box of cards beside its table."""

from __future__ import annotations

from collections import Counter
from functools import partial
from random import Random

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import asdict, replace

from pizzabattle.engine.reading import read_rulings
from pizzabattle.engine.secrets import EVERYONE, UNKNOWN
from pizzabattle.games.pizza.editor import completion, edits
from pizzabattle.games.pizza.editor.edits import Zone
from pizzabattle.games.pizza.editor.palette import Palette
from pizzabattle.games.pizza.editor.sketch import Sketch, sketch_of
from pizzabattle.games.pizza.editor.sketch_table import SketchTable, zone_name
from pizzabattle.games.pizza.rules.cards import CardSet, card_set
from pizzabattle.games.pizza.rules.state import HAND_LIMIT, READINGS, Rulings, State
from pizzabattle.i18n.text import Phrase
from pizzabattle.render.canvas import REPEATS, Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, join
from pizzabattle.render.workshop import options_box, tools
from pizzabattle.spec.editing import CardSets, History, from_text, to_text


class _Work(Struct):
    sketch: Sketch
    history: list[Sketch]
    pair: int
    zone: Zone
    viewer: int | None


class Editor:
    def __init__(self, like: State) -> None:
        self.history = History(Sketch(like.cards, like.rules), self._fit)
        self.change = self.history.change
        self.pair = 0
        """The pair whose table is shown."""
        self.zone = Zone("order")
        self.knowers = "me"
        """Who knows the cards that are pinned next."""
        self.palette = Palette()
        self._viewer: int | None = None
        self.options_open = False

    @property
    def sketch(self) -> Sketch:
        return self.history.now

    def open(self, state: State, viewer: int, near: int, aids: frozenset[str] = frozenset()) -> None:
        self.pair, self._viewer = near // 2, viewer
        self.change(sketch_of(state, viewer, near))
        self.choose(Zone("hand", near))

    def state(self) -> State:
        return completion.complete(self.sketch, Random(0))

    def kept_from(self) -> int | None:
        return self._viewer if self.sketch.can_uncover() else None

    def oddities(self) -> list[Phrase]:
        return list(completion.oddities(self.sketch))

    def assumptions(self) -> list[Phrase]:
        return list(completion.assumptions(self.sketch))

    def kept(self) -> str:
        return to_text(_Work(self.sketch, self.history.worth_keeping, self.pair, self.zone, self._viewer))

    def restore(self, text: str) -> None:
        work = from_text(text, _Work, CardSet)
        if work and all(each.can_be_drawn() for each in (work.sketch, *work.history)):
            self.pair, self._viewer = max(work.pair, 0), work.viewer
            self.zone = work.zone if 0 <= work.zone.seat < len(work.sketch.seats) else self.zone
            self.history.restore(work.sketch, work.history)

    # What the controls do

    def _fit(self) -> None:
        """Leave a zone that the sketch no longer has."""
        sketch = self.sketch
        self.pair = min(self.pair, len(sketch.turns) - 1)
        kind, seat = self.zone
        if (
            (seat // 2 != self.pair and kind not in ("top", "bottom"))
            or (kind == "played" and sketch.turns[self.pair].step not in ("search", "defence"))
            or (kind in ("toppings", "hostile") and sketch.seats[seat].order is None)
        ):
            self.choose(Zone("hand", 2 * self.pair + sketch.me % 2))

    def choose(self, zone: Zone) -> None:
        self.zone, self.palette.wanted, self.options_open = zone, "", False

    def _turn_to(self, pair: int) -> None:
        self.pair = pair
        self._fit()

    def _clear(self, cards: CardSet) -> None:
        self.change(Sketch(cards, self.sketch.rules))
        self.choose(Zone("order"))

    def _pick(self, id: str) -> None:
        """Puts the card, and goes on to the place that a person would fill next."""
        (kind, seat), me = self.zone, self.sketch.me
        witnesses = {"me": 1 << me, "all": EVERYONE, "nobody": 0}[self.knowers]
        self.change(edits.put(self.sketch, self.zone, id, witnesses))
        seats = self.sketch.seats
        if kind == "order":
            self.choose(Zone("hand", seat) if seat == me else Zone("deck", seat & ~1))
        elif (
            self.zone == ("hand", me) and len(seats[me].hand) == HAND_LIMIT and seats[me ^ 1].order == UNKNOWN
        ):
            self.choose(Zone("order", me ^ 1))

    def _set_options(self, sets: dict[str, CardSet], values: Values) -> None:
        sketch = self.sketch
        cards = sets.get(values.get("cards", ""), sketch.cards)
        rules = Rulings(**read_rulings({name: values.get(name) for name in READINGS}, READINGS))
        if (cards.by_id.keys(), cards.pizzas.keys()) != (
            sketch.cards.by_id.keys(),
            sketch.cards.pizzas.keys(),
        ):
            sketch = Sketch(cards, rules)
        players = 4 if values.get("players") == "4" else 2
        self.change(edits.seated(replace(sketch, cards=cards, rules=rules), players))

    # Drawing

    def draw(self, canvas: Canvas, status: Markup, sets: CardSets) -> Markup:
        table = SketchTable(canvas, self.sketch, self.pair, self.zone, self.change, self.choose)
        box = self._options(canvas, sets) if self.options_open else self._box(canvas)
        return el(".workshop", self._tools(canvas), table.draw(), el("section.card-box", box), status)

    def _tools(self, canvas: Canvas) -> Markup:
        t, sketch = canvas.t, self.sketch

        pairs = {pair: t("pizza-editor-pair", pair="AB"[pair]) for pair in range(len(sketch.turns))}
        toggle = partial(setattr, self, "options_open", not self.options_open)
        return tools(
            canvas,
            self.history.undo if self.history.earlier else None,
            partial(self._clear, sketch.cards),
            toggle,
            self.options_open,
            (lambda: self.change(sketch.uncovered())) if sketch.can_uncover() else None,
            len(pairs) > 1
            and canvas.switch("pair", t("pizza-editor-pairs"), pairs, self.pair, self._turn_to),
        )

    def _options(self, canvas: Canvas, offer: CardSets) -> Markup:
        t, sketch, offered = canvas.t, self.sketch, offer()
        sets = {key: card_set(cards) for key, (_, cards) in offered.items()}
        names = {key: t.say(title) for key, (title, _) in offered.items()}
        if sketch.cards not in sets.values():
            sets["sketch"], names["sketch"] = sketch.cards, t("pizza-editor-own-set")
        counts = {count: t("pizza-new-player-count", count=count) for count in (2, 4)}
        fields = [
            select(t("pizza-new-players"), "players", counts, len(sketch.seats)),
            select(
                t("pizza-new-cards"), "cards", names, next((n for n in sets if sets[n] == sketch.cards), None)
            ),
        ]
        for name, now in asdict(sketch.rules).items():
            readings = {reading: t(f"pizzabattle-reading-{name}-{reading}") for reading in READINGS[name]}
            fields.append(select(t(f"pizzabattle-ruling-{name}"), name, readings, now))
        close = partial(setattr, self, "options_open", False)
        return options_box(canvas, fields, partial(self._set_options, sets), close)

    def _box(self, canvas: Canvas) -> Markup:
        t, sketch, (kind, seat) = canvas.t, self.sketch, self.zone
        head = el(
            "header", el("h2", zone_name(t, sketch, self.zone)), el("p.soft", t(f"pizza-editor-hint-{kind}"))
        )
        unknown, label = partial(self._pick, UNKNOWN), t("editor-unknown")
        if kind in ("order", "deck"):
            used = [*sketch.turns[self.pair].orders, *(s.order for s in sketch.seats[2 * self.pair :][:2])]
            more = [canvas.button(".slip.nameless", "pick ?", unknown, el("b", label))]
            if kind == "order":
                finish = partial(self.change, edits.finish(sketch, seat))
                more.append(
                    canvas.button(".slip.nameless", "finished", finish, el("b", t("pizza-editor-finished")))
                )
            return join(head, self.palette.pizzas(canvas, sketch.cards, self._pick, used, more))
        cards, placed = list(sketch.cards.by_id.values()), sketch.placed()
        if kind == "toppings" and (pizza := sketch.cards.pizzas.get(sketch.seats[seat].order or "")):
            cards = [card for card in cards if card.ingredient in pizza.ingredients]
        copies = Counter(sketch.cards.deck())
        left = {id: t("pizza-editor-left", count=max(copies[id] - count, 0)) for id, count in placed.items()}
        if kind not in ("hand", "top", "bottom"):
            return join(head, self.palette.cards(canvas, cards, self._pick, left))
        back = canvas.button(".mini.back", "pick ?", unknown, "?", REPEATS, aria_label=label, title=label)
        options = {who: t(f"pizza-editor-knowers-{who}") for who in ("me", "all", "nobody")}
        title = t("pizza-editor-knowers")
        knowers = canvas.switch("knowers", title, options, self.knowers, partial(setattr, self, "knowers"))
        return join(
            head, self.palette.cards(canvas, cards, self._pick, left, back), el(".knowers", title, knowers)
        )
