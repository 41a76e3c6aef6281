"""All that a game's drawing is given. It holds views, so no drawing can show a hidden card."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Generic
from zlib import crc32

from markupsafe import Markup

from pizzabattle.engine.game import AnyGame, Game, V, View
from pizzabattle.engine.rules import Event, Refusal
from pizzabattle.engine.story import Cast
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, capital
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import Attributes, el, glyph


def _nothing(*_: Any) -> None: ...


def whereabouts(node: Node, moves: int) -> tuple[str, ...]:
    return tuple(map(_public_name, islice(node.ancestry(), moves + 1)))


def _public_name(node: Node) -> str:
    """Tells a node from its neighbours. It goes to the browser, so it is made of what all have seen."""
    told = " ".join(f"{event.kind} {event.seat}" for event in node.events)
    return f"{node.depth}-{crc32(told.encode()):x}"


@dataclass(frozen=True)
class Scene(Generic[V]):
    canvas: Canvas
    game: Game[Any, V, Any]
    view: V
    before: V | None
    """The same viewer's view before the last move, to mark what it changed."""
    events: tuple[Event, ...]
    cast: Cast
    whereabouts: tuple[str, ...] = ("",)
    """The name of this node, and those of the nodes from which one click leads here."""
    earlier: tuple[Event, ...] = ()
    """Those of the move before, if one click made both."""
    near: int = 0
    """The seat at the near side of the table."""
    acting: tuple[int, ...] = ()
    """The seats whose moves this screen may make now."""
    picks: dict[int, Any] = field(default_factory=dict)
    """For each seat, the move that it is putting together by clicks, in the game's own terms."""
    on_move: Callable[[Any], object] = _nothing
    on_moves: Callable[..., object] | None = None
    """Plays several moves with one click. None where each step is to be made by itself."""
    news: Callable[[Any, int], Markup | None] = _nothing
    """What the others have done since a seat last chose."""
    tools: Markup | None = None
    """What to offer beside that, such as a hint."""
    on_rule: Callable[[str], object] = _nothing
    on_show: Callable[[int], object] = _nothing
    """Asks for a seat's hand, so that it can move."""
    on_unseen: Callable[[str], object] | None = None
    """Asks what an unseen place holds. None where that is for the learner to work out."""
    stand_by: Callable[[Any, int], Markup | None] = _nothing
    """What to show in place of the controls of a seat that must decide, but is not acting."""
    closing: Markup | None = None
    """What to offer beside the result."""
    viewpoints: Markup | None = None
    """The switch between whose knowledge is shown."""
    aids: frozenset[str] = frozenset()
    """The game's aids, such as one for the memory, that are switched on."""
    on_aid: Callable[[str, bool], object] | None = None
    """None where the aids are given, as in a lesson."""
    lit: frozenset[str] = frozenset()
    """The parts, by the game's names for them, that are pointed out."""
    untaught: frozenset[str] = frozenset()
    """The parts that are left out, because a lesson has not taught them yet."""

    @staticmethod
    def of(canvas: Canvas, game: AnyGame, node: Node, viewer: int, **more: Any) -> Scene[View]:
        more.setdefault("cast", Cast(game.seats(node.state)))
        more.setdefault("whereabouts", whereabouts(node, 1))
        before = node.parent.view(game, viewer) if node.parent else None
        return Scene(canvas, game, node.view(game, viewer), before, node.seen_events(game, viewer), **more)

    def but(self, **changes: Any) -> Scene[V]:
        """The same scene with some fields changed."""
        return replace(self, **changes)

    @property
    def t(self) -> Catalogue:
        return self.canvas.t

    def waiting(self, seat: int) -> Markup | None:
        return self.stand_by(self, seat)

    def name(self, seat: int) -> str:
        return self.t.name(self.cast.names[seat])

    def say(self, key: str, seat: int, /, **facts: Any) -> str:
        """A sentence about a seat."""
        return capital(self.t(key, **self.cast.about(seat), **facts))

    def part(self, *names: str) -> dict[str, Any]:
        """The attributes of a part of the table that a lesson can light, or leave out."""
        return {
            "data-lit": not self.lit.isdisjoint(names),
            "data-untaught": not self.untaught.isdisjoint(names),
        }

    def move_button(self, style: str, move: Any, *parts: Any, **attributes: Any) -> Markup:
        return self.canvas.button(style, f"play {move}", lambda: self.on_move(move), *parts, **attributes)

    def move_key(self, move: Any) -> str:
        """The key by which the page can play a move that has no button."""
        self.canvas.on(f"play {move}", lambda: self.on_move(move))
        return f"play {move}"

    def unseen(self, place: str) -> Attributes:
        """The attributes that make an element ask about an unseen place, or none if that is not offered."""
        ask = self.on_unseen
        return self.canvas.on(f"unseen {place}", lambda: ask(place)) if ask else {}

    def news_line(self, seat: int, with_tools: bool = True) -> Markup | None:
        told = self.news(self, seat)
        return told and el(".news", told, with_tools and self.tools)

    def rule_tag(self, rule: str, ours: bool = False) -> Markup:
        """A link to a rule that says whether it is published or our ruling."""
        ours = ours or self.game.rules[rule].ours
        text, title = self.t("tag-ours" if ours else "tag-rule"), self.t(f"{self.game.id}-rule-{rule}")
        about = {"cls": {"ours": ours}, "title": title, "aria-label": f"{text}: {title}"}
        return self.canvas.button(".tag", f"rule {rule}", lambda: self.on_rule(rule), text, about)

    def refused(self, title: str, refusal: Refusal) -> Markup:
        """An action that is not allowed: greyed, with its reason and its rule."""
        tag = self.rule_tag(refusal.rule, refusal.ours)
        return el(".act.no", glyph("no"), el("b", title), tag, el("span", self.t.say(refusal.reason)))
