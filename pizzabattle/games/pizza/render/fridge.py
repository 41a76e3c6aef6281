"""The fridge inspector: the whole order, who knows each card, and how far a hand could search."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from pizzabattle.engine.secrets import UNKNOWN, knows
from pizzabattle.games.pizza.ai.odds import fridge_name
from pizzabattle.games.pizza.render import art
from pizzabattle.games.pizza.render.worktop import search_pad
from pizzabattle.games.pizza.rules.state import DRAW_LIMIT, ENDS
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Catalogue, Term, capital
from pizzabattle.render.markup import Attributes, el, glyph, mark
from pizzabattle.render.motion import pile
from pizzabattle.render.prompts import following
from pizzabattle.render.scene import Scene

_SHELF = 6


class Fridge:
    def __init__(self, scene: Scene[View]) -> None:
        self.scene, self.view, self.t = scene, scene.view, scene.t
        view, seat = scene.view, scene.near
        self.size, self.seats = len(view.fridge), range(len(view.players))
        self.missing: tuple[Term, ...] = view.missing(seat) if view.players[seat].station else ()
        hand = sum(view.cards[card].search for card in view.players[seat].hand if card != UNKNOWN)
        self.reach: dict[str, int] = dict.fromkeys(ENDS, min(hand, self.size))
        self.pair = view.pairs[seat // 2]
        if (search := self.pair.search) and self.pair.turn == seat:
            self.reach = dict.fromkeys(ENDS, 0) | {search.end: min(search.depth + hand, self.size)}
        self.hand_shown = UNKNOWN not in view.players[seat].hand
        if "fridge-guide" in scene.untaught or not self.hand_shown:
            self.missing, self.reach = (), dict.fromkeys(ENDS, 0)
        self._looks: dict[tuple[str, int], tuple[str, str, Markup]] = {}
        self.made_up = view.made_up("fridge")
        self.fresh = _put_on_top(scene)
        # Marking all ten tomatoes would hide the one that matters: the nearest to each end.
        held = {view.cards[card].ingredient for card in view.players[seat].hand if card != UNKNOWN}
        found = [self.places(ingredient) for ingredient in self.missing if ingredient not in held]
        self.nearest = {place for places in found for place in places[:1] + places[-1:]}

    def is_a(self, card: str, ingredient: str) -> bool:
        return card != UNKNOWN and self.view.cards[card].ingredient == ingredient

    def places(self, ingredient: str) -> list[int]:
        copies = {card for card in set(self.view.fridge) if self.is_a(card, ingredient)}
        return [place for place, card in enumerate(self.view.fridge) if card in copies]

    def draw(self) -> Markup:
        t, scene = self.t, self.scene
        count = t("pizza-fridge-count", count=self.size, unseen=self.view.fridge.count(UNKNOWN))
        busy = len(self.view.pairs) > 1 and any(pair.search for pair in self.view.pairs)
        # The one control for the keyboard. The dialog that it opens leads to every unseen place.
        asks = self.asks(self.view.fridge.index(UNKNOWN)) if UNKNOWN in self.view.fridge else {}
        if asks:
            counted = el("button.ask-fridge", count, asks, type="button", title=t("beliefs-title"))
        else:
            counted = el("span", count)
        door = el(
            ".fridge-door",
            el("h2", t("pizzabattle-inspector")),
            el("b.busy", t("pizza-fridge-busy")) if busy else counted,
        )
        shelved = max(self.size - DRAW_LIMIT, 0)
        shelves = [
            self.shelf(range(first, min(first + _SHELF, shelved))) for first in range(0, shelved, _SHELF)
        ]
        top = el("p.end.cap", glyph("down"), t("pizza-fridge-top"))
        axis = el(".axis", el("small", t("pizza-from-top")), top, el("small", t("pizza-draws-away")))
        bottom = el("p.end.cap", glyph("down"), t("pizza-fridge-bottom"))
        drawer = el(
            ".drawer",
            el(".next", map(self.next_out, range(shelved, self.size))),
            bottom,
            scene.part("fridge-bottom"),
        )
        pads = el(".fridge-ends", (el("i", search_pad(scene, end)) for end in ENDS))
        inside = el(
            ".inside",
            axis,
            el(".shelves", shelves, tabindex=0, role="group", aria_label=count),
            drawer,
            pile("fridge", cards=".tile"),
            pads,
        )
        parts = door, scene.viewpoints, inside, self.key(), self.needs(), scene.part("fridge")
        return el(
            "section.fridge.inspector",
            parts,
            following(scene),
            cls={"few": len(shelves) < 3},
            aria_label=t("pizzabattle-inspector"),
        )

    def shelf(self, places: range) -> Markup:
        gaps = [el("i")] * (_SHELF - len(places))
        first, last = (
            el("small", places[0] + 1, aria_hidden=True),
            el("small", self.size - places[-1], aria_hidden=True),
        )
        return el(".shelf", first, map(self.slot, places), gaps, last)

    def slot(self, place: int) -> Markup:
        top, bottom = self.reach["top"], self.size - self.reach["bottom"]
        apart = top < bottom
        within = place < top or place >= bottom
        return _slot(self.tile(place), within, apart and place == top - 1, apart and place == bottom)

    def next_out(self, place: int) -> Markup:
        card, when = self.view.fridge[place], self.t("pizza-draw-number", number=self.size - place)
        name = card != UNKNOWN and el("b", art.title(self.view.cards[card], self.t))
        return self.tile(place, el("span.when", name, when))

    def tile(self, place: int, caption: Markup | None = None) -> Markup:
        id, witnesses = self.view.fridge[place], self.view.fridge_seen[place]
        if (id, witnesses) not in self._looks:
            self._looks[id, witnesses] = self.look(id, witnesses, self.made_up[place])
        lit = self.scene.part(f"fridge:{place + 1}") if self.scene.lit or self.scene.untaught else {}
        more = {**lit, **self.asks(place)} if id == UNKNOWN else lit
        marks = id == UNKNOWN, place in self.nearest, place < self.fresh, self.made_up[place]
        return _tile(
            self.t, self._looks[id, witnesses], place + 1, self.size - place, marks, caption, *more.items()
        )

    def asks(self, place: int) -> Attributes:
        return self.scene.unseen(fridge_name(self.view, place))

    def look(self, id: str, witnesses: int, made_up: bool) -> tuple[str, str, Markup]:
        """What copies of a card share wherever they lie: its name, who knows it, and its face."""
        t, card = self.t, None if id == UNKNOWN else self.view.cards[id]
        knowers = [seat for seat in self.seats if knows(seat, witnesses)]
        names = [self.scene.cast.names[seat] for seat in knowers]
        known = t("pizza-fridge-known", knowers=names, count=len(names))
        if made_up:
            known = f"{known} ({t('pizza-stand-in')})"
        marked = () if "fridge-guide" in self.scene.untaught else knowers
        face = el("span.face", art.icon(card.ingredient) if card else "?", el("span.who", map(mark, marked)))
        return art.title(card, t) if card else capital(t("pizza-card-unknown")), known, face

    def key(self) -> Markup:
        knowers = (
            el("span", mark(seat), self.scene.say("pizza-knows", seat, seats=len(self.seats)))
            for seat in self.seats
        )
        reach = el(
            "span",
            el("i.band"),
            self.t("pizza-reach", depth=max(self.reach.values())),
            self.scene.part("search"),
        )
        return el("p.key", knowers, self.hand_shown and reach, self.scene.part("fridge-guide"))

    def needs(self) -> Markup | None:
        if not self.missing:
            return None
        used = self.pair.turn == self.scene.near and self.pair.searched and not self.pair.search
        heading = el("b", self.scene.say("pizza-needs", self.scene.near, used=used))
        return el(".needs", heading, el("ul", map(self.need, self.missing)), tabindex=0)

    def need(self, ingredient: Term) -> Markup:
        view, t = self.view, self.t
        is_it, places = partial(self.is_a, ingredient=ingredient), self.places(ingredient)
        holder = next(
            (
                s
                for s in sorted(self.seats, key=lambda s: s != self.scene.near)
                if any(map(is_it, view.players[s].hand))
            ),
            None,
        )
        if holder == self.scene.near or (holder is not None and not places):
            where = t("pizza-need-hand", **self.scene.cast.about(holder))
        elif places:
            depths = {"top": places[0] + 1, "bottom": self.size - places[-1]}
            end = min(ENDS, key=lambda end: (depths[end] > self.reach[end], depths[end]))
            where = t("pizza-need-fridge", end=end, depth=depths[end], reach=depths[end] <= self.reach[end])
        else:
            where = t("pizza-need-unseen", count=sum(map(is_it, view.unseen)))
        return el("li", art.icon(ingredient), el("span", el("b", capital(t.name(ingredient))), " ", where))


@lru_cache(maxsize=2048)
def _tile(
    t: Catalogue,
    look: tuple[str, str, Markup],
    place: int,
    draws: int,
    marks: tuple[bool, ...],
    caption: Markup | None,
    *part: tuple[str, Any],
) -> Markup:
    name, known, face = look
    classes = dict(zip(("unseen", "need", "fresh", "guess"), marks, strict=True))
    pin = classes["need"] and not caption and el("b.pin", place)
    title = f"{name}: {t('pizza-fridge-place', place=place, draws=draws)} {known}"
    return el(".tile", pin, face, caption, dict(part), cls=classes, role="img", title=title)


@lru_cache(maxsize=2048)
def _slot(tile: Markup, within: bool, last: bool, first: bool) -> Markup:
    return el(".slot", tile, cls={"in": within, "last": last, "first": first})


def _put_on_top(scene: Scene[View]) -> int:
    """How many cards the last move put on the fridge."""
    if scene.before is None:
        return 0
    return (
        len(scene.view.fridge)
        - len(scene.before.fridge)
        + any(event.kind == "took" for event in scene.events)
    )
