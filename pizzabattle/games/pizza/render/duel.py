"""One duel's table, as its parts see it."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.rules import Refusal
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.rules.legality import gate, refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import Cards
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.render.markup import state
from pizzabattle.render.scene import Scene


class Draft(Struct, frozen=True):
    """A move in the making. Cards are given by their places, since two may be alike."""

    of: Hashable
    """The decision that it was made for. The other pair's moves leave it standing."""
    picked: tuple[int, ...] = ()
    hostiles: tuple[int, ...] = ()
    """Any makes this a removal."""


def toggled(places: tuple[int, ...], place: int) -> tuple[int, ...]:
    return tuple(p for p in places if p != place) if place in places else (*places, place)


class Duel:
    def __init__(self, scene: Scene[View], index: int) -> None:
        self.scene, self.index = scene, index
        self.view, self.t, self.cards = scene.view, scene.t, scene.view.cards
        self.pair = self.view.pairs[index]
        self.seat = self.pair.decider
        self.me = self.view.players[self.seat]
        self.near = scene.near if scene.near // 2 == index else 2 * index
        self.acting = self.seat in scene.acting and UNKNOWN not in self.me.hand
        if self.acting:
            self.near = self.seat
        blank = Draft((self.pair, self.me))
        draft = scene.picks.get(self.seat, blank)
        self.draft: Draft = draft if self.acting and draft.of == blank.of else blank

    def during(self, *steps: str) -> bool:
        """Whether this screen decides now, in one of these steps."""
        return self.acting and self.pair.step in steps

    @property
    def picked(self) -> Cards:
        return tuple(self.me.hand[place] for place in self.draft.picked)

    def move(self, verb: str, cards: Cards = (), **more: Any) -> Move:
        return Move(verb, cards, self.index, **more)

    def refusal(self, move: Move) -> Refusal | None:
        return refusal(self.view, move)

    def gate(self, verb: str) -> Refusal | None:
        return gate(self.view, self.seat, verb)

    def redraft(self, **changes: Any) -> Callable[[], None]:
        return lambda: self.scene.picks.update({self.seat: replace(self.draft, **changes)})

    def draft_button(self, style: str, key: str, changes: dict[str, Any], *parts: Any, **more: Any) -> Markup:
        prefix = "B: " if self.index else ""
        return self.scene.canvas.button(style, prefix + key, self.redraft(**changes), *parts, **more)

    def marks(self, place: int) -> dict[str, Any]:
        """Of a card that can be picked. Escape puts down the one that was picked last."""
        picked = self.draft.picked
        return {"aria-pressed": state(place in picked), "data-keys": place in picked[-1:] and "Escape"}

    def pick_hostile(self, place: int) -> dict[str, Any]:
        pooled = self.view.rules.removal == "pooled"
        kept = self.draft.hostiles if pooled or place in self.draft.hostiles else ()
        return {"hostiles": toggled(kept, place), "picked": self.draft.picked if toggled(kept, place) else ()}
