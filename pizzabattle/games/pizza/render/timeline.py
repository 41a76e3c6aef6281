"""The fridge over a whole line of moves in one picture, in which a card can be followed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, pairwise
from typing import NamedTuple

from markupsafe import Markup

from pizzabattle.engine.story import sentences
from pizzabattle.engine.tree import Node
from pizzabattle.games.pizza.render.artist import PizzaArtist
from pizzabattle.games.pizza.render.fridge_rows import GAME, FridgeCard, fridges
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import capital
from pizzabattle.render.artist import Face
from pizzabattle.render.canvas import Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.spec.extras import Stretch

Stay = dict[int, FridgeCard]
"""One card, by the number of each move after which it lay in the fridge."""


class History(NamedTuple):
    line: Sequence[Node]
    stays: dict[int, Stay]
    height: int


class Timeline:
    def __init__(self) -> None:
        self._followed: tuple[Node, int] | None = None
        """A stay's number, with the node at which it began: in another line the number means another card."""
        self._history = lru_cache(maxsize=4)(self._trace)

    def _trace(self, end: Node, viewer: int) -> History:
        line, stays = end.path(), dict[int, Stay]()
        for move, cards in enumerate(fridges(line, viewer)):
            for number, card in cards.items():
                stays.setdefault(number, {})[move] = card
        return History(
            line, stays, max((c.draws for stay in stays.values() for c in stay.values()), default=1)
        )

    def draw(self, scene: Scene[View], stretch: Stretch) -> Markup:
        t, history = scene.t, self._history(stretch.end, scene.view.seat)
        began, chosen = self._followed or (None, 0)
        chosen = chosen if began in history.line else 0
        story = (
            self._story(scene, history, history.stays[chosen], stretch)
            if chosen
            else el("p.soft", t("pizza-timeline-how"))
        )
        menu = self._menu(scene, history, chosen, stretch.now)
        side = el(".timeline-side", scene.viewpoints, menu, story, tabindex=0)
        return el(".timeline", self._chart(scene, history, chosen, stretch.now), side)

    def _follow(self, history: History, number: int) -> None:
        self._followed = (history.line[min(history.stays[number])], number) if number else None

    def _face(self, scene: Scene[View], card: str | None) -> Face:
        return (
            PizzaArtist().face(scene.view, card, scene.t) if card else Face(scene.t("pizza-timeline-unseen"))
        )

    def _chart(self, scene: Scene[View], history: History, chosen: int, now: int) -> Markup:
        t, width, height = scene.t, len(history.line), history.height
        tracks, icons = [], []
        for number, stay in sorted(history.stays.items(), key=lambda each: each[0] == chosen):
            points = {move: (move, height - card.draws + 0.5) for move, card in stay.items()}
            pieces = []
            for card, run in groupby(stay, key=lambda move: stay[move].card):
                moves, face = list(run), self._face(scene, card)
                path = _path([points[move] for move in moves], points.get(moves[-1] + 1))
                pieces.append(
                    el("path", el("title", face.name), d=path, style=card and f"stroke:{face.colour}")
                )
                x, y = points[moves[0]]
                place = f"left:{x / width:.2%};top:{y / height:.2%}"
                icons.append(
                    face.icon and el("span", face.icon, style=place, cls={"chosen": number == chosen})
                )
            follow = scene.canvas.on(f"follow {number}", partial(self._follow, history, number))
            tracks.append(el("g", follow, pieces, cls={"chosen": number == chosen}))
        box = {"viewBox": f"0 0 {width} {height}", "preserveAspectRatio": "none"}
        marker = el("rect", x=now, width=1, height=height)
        plot = el("svg", marker, tracks, box, role="img", aria_label=t("pizzabattle-timeline"))
        looks = {"style": f"--rows:{height}", "cls": {"following": bool(chosen)}}
        return el(
            "figure",
            el("p.cap.soft", glyph("down"), t("pizza-timeline-top")),
            el(".timeline-plot", plot, el("div", icons, aria_hidden=True), looks),
            el("p.cap.soft", glyph("down"), t("pizza-timeline-bottom")),
            el(
                "p.soft.ends",
                el("span", t("moves-start")),
                el("b", t("stepper-place", number=now, last=width - 1)),
                el("span", t("review-move", number=width - 1)),
            ),
        )

    def _menu(self, scene: Scene[View], history: History, chosen: int, now: int) -> Markup:
        """The cards that are in the fridge now, for a keyboard or a finger."""
        t = scene.t
        here = sorted((stay[now], number) for number, stay in history.stays.items() if now in stay)
        options = {0: t("pizza-timeline-choose")} | {
            number: t("pizza-timeline-option", place=card.place, card=self._face(scene, card.card).name)
            for card, number in here
        }
        if chosen not in options:
            *_, last = history.stays[chosen].values()
            options[chosen] = t("pizza-timeline-gone", card=self._face(scene, last.card).name)

        def choose(values: Values) -> None:
            self._follow(history, {str(number): number for number in options}.get(values.get("stay", ""), 0))

        menu = select(t("pizza-timeline-follow"), "stay", options, chosen)
        return el("div", menu, scene.canvas.on_change("follow", choose))

    def _story(self, scene: Scene[View], history: History, stay: Stay, stretch: Stretch) -> Markup:
        t, last = scene.t, stay[max(stay)]
        face = self._face(scene, last.card)

        def row(move: int, words: str) -> Markup:
            node = history.line[move]
            told = sentences(GAME, node, scene.view.seat, t, scene.cast)
            title = t("review-move", number=move) if move else t("moves-start")
            link = scene.canvas.button(
                ".link", f"timeline move {move}", partial(stretch.step_to, node), title
            )
            return el("li", link, bool(told) and el("p", told[0].head), el("b", words))

        waiting = stretch.now in stay and el("p", t("pizza-timeline-waiting", draws=stay[stretch.now].draws))
        rows = (row(*each) for each in _milestones(scene, history, stay))
        return join(el("h3", face.icon, face.name), el("ol", rows), waiting)


def _milestones(scene: Scene[View], history: History, stay: Stay) -> Iterator[tuple[int, str]]:
    t, first = scene.t, min(stay)
    yield first, t("pizza-timeline-in") if first else t("pizza-timeline-dealt", place=stay[first].place)
    for (_, was), (move, card) in pairwise(stay.items()):
        if seats := [scene.cast.names[seat] for seat in card.known_to if seat not in was.known_to]:
            yield move, capital(t("pizza-timeline-seen", seats=seats))
    if max(stay) + 1 < len(history.line):
        yield max(stay) + 1, t("pizza-timeline-out")


def _path(points: Sequence[tuple[int, float]], onward: tuple[int, float] | None) -> str:
    """Level while the card lies still, and sloping where those below it leave."""
    corners = [*points, onward] if onward else points
    slopes = (f"H{x - 0.6:g}L{x} {y}" for (_, was), (x, y) in pairwise(corners) if y != was)
    return f"M{points[0][0]} {points[0][1]}{''.join(slopes)}H{points[-1][0] + 1}"
