"""A game's one renderer. The widgets, the notebook's picture and the exports all use it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from markupsafe import Markup

from pizzabattle.engine.game import SEAT_COLOURS, AnyGame, Json, M, Move, V, View
from pizzabattle.engine.rules import Event
from pizzabattle.engine.story import made_up
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, Term
from pizzabattle.render.canvas import Values
from pizzabattle.render.markup import el, seat_colours
from pizzabattle.render.prompts import ranking
from pizzabattle.render.scene import Scene


class Label(NamedTuple):
    """A move in the move list."""

    glyph: str
    text: str
    picture: Markup | None = None


class Face(NamedTuple):
    """A card, for a chart."""

    name: str
    icon: Markup | None = None
    colour: str = "currentColor"


class Artist(ABC, Generic[V, M]):
    @abstractmethod
    def tables(self, scene: Scene[V]) -> Sequence[Markup]:
        """The table, or one for each group that plays on its own."""

    def inspector(self, scene: Scene[V]) -> Markup | None:
        """A closer look at what is hard to keep in mind. Its title is `GAME-inspector`."""
        return None

    def legend(self, scene: Scene[V]) -> Markup | None:
        """What a screen tells of a card when it is pointed at, and paper must spell out."""
        return None

    def score_sheet(self, scene: Scene[V]) -> Markup:
        return el(".result", ranking(scene))

    def standing(self, scene: Scene[V], view: V) -> Markup | None:
        """Another position, drawn small for a comparison."""
        return None

    def label(
        self, view: V, move: M, events: Sequence[Event], t: Catalogue, aids: frozenset[str] = frozenset()
    ) -> Label:
        """A move in a few words: a played one with its events as seen, or a candidate with none."""
        return Label("right", str(move))

    def step_label(
        self,
        game: AnyGame,
        node: Node,
        viewer: int,
        t: Catalogue,
        aids: frozenset[str],
        by_chance: bool = True,
    ) -> Label:
        """The step that led to a node, as a viewer saw it. `by_chance` adds what chance gave it."""
        if node.move is None:
            return Label("eye", t("story-supposition")) if node.parent else Label("flag", t("moves-start"))
        view: Any = node.view(game, viewer)
        move: Any = node.move if by_chance else game.choice(node.move)
        events = node.seen_events(game, viewer)
        label = self.label(view, move, events, t, aids)
        return (
            label._replace(text=t("label-made-up", move=label.text)) if any(map(made_up, events)) else label
        )

    def deed(self, scene: Scene[V], event: Event) -> Markup | None:
        """A `span` of a few words to follow the doer's name, then the cards' pictures. None leaves it out."""
        return None

    def opens_inspector(self, scene: Scene[V]) -> bool:
        """Whether the last move has shown something in the inspector that must not be missed."""
        return False

    def face(self, view: V, card: str, t: Catalogue) -> Face:
        return Face(card)

    def cover(self, t: Catalogue) -> Markup | None:
        """A picture for the first screen."""
        return None

    def new_game_fields(self, values: Values, t: Catalogue) -> tuple[Markup | None, Sequence[Term]]:
        """The game's part of the form for a new game as `values` fill it, and its seats."""
        return None, [Term(colour, f"seat-{colour}") for colour in SEAT_COLOURS[:2]]

    def new_game_options(self, values: Values) -> Json:
        """The options of `new_game` that the filled form stands for."""
        return {}

    def board(self, scene: Scene[V], *beside: Markup, slide: bool = False, **attributes: object) -> Markup:
        """The tables round the inspector, and anything `beside` them, such as a `slide` for an audience."""
        first, *others = self.tables(scene)
        classes = {"two-tables": bool(others), "with-side": bool(beside), "with-slide": slide}
        colours = seat_colours(scene.game.seats(scene.view))
        return el(
            ".board", first, self.inspector(scene), others, beside, cls=classes, style=colours, **attributes
        )


AnyArtist = Artist[View, Move]
