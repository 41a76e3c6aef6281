"""How a plan leaves the table, as far as its player can foresee."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from pizzabattle.engine.secrets import ALL_CARDS, UNKNOWN
from pizzabattle.games.pizza.rules import views
from pizzabattle.games.pizza.rules.cards import Pizza
from pizzabattle.games.pizza.rules.deals import deal
from pizzabattle.games.pizza.rules.legality import refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.state import Baked, Cards, End
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.i18n.text import Term

SPENDING = ("search", "dig", "attack", "defend", "remove")


class Prospect(NamedTuple):
    start: View
    plan: Sequence[Move]
    view: View
    """Just before the plan's first move whose result the player cannot foresee."""
    last: Move | None
    """That move, if there is one."""

    def cards(self, *verbs: str) -> Cards:
        """Those that the plan's moves of these kinds name."""
        return tuple(card for move in self.plan if move.verb in verbs for card in move.cards)

    def does(self, *verbs: str) -> bool:
        return any(move.verb in verbs for move in self.plan)

    @property
    def attack(self) -> str | None:
        return self.last.cards[0] if self.last and self.last.verb == "attack" else None

    @property
    def search(self) -> tuple[End, int] | None:
        """The end and the depth of a search that reaches an unseen card."""
        if not self.last or self.last.verb not in ("search", "dig"):
            return None
        begun, more = self.view.pairs[self.view.seat // 2].search, self.view.cards[self.last.cards[0]].search
        end, depth = (begun.end, begun.depth) if begun else (self.last.end or "top", 0)
        return end, min(depth + more, len(self.view.fridge))

    @property
    def settled(self) -> bool:
        """Whether the player has no more actions before the rival's."""
        pair = self.view.pairs[self.view.seat // 2]
        return pair.turn != self.view.seat or pair.step in ("stack", "draw", "over")

    @property
    def may_search(self) -> bool:
        """Whether the turn's search is still to be had."""
        return not (self.settled or self.view.pairs[self.view.seat // 2].searched)

    @property
    def baked(self) -> Baked | None:
        return self.view.me.baked[-1] if len(self.view.me.baked) > len(self.start.me.baked) else None

    @property
    def pizza(self) -> Pizza | None:
        """The one that the player goes on with, which after the oven is the next order."""
        if not self.baked and self.start.me.station != 0:
            return self.start.pizza(self.start.seat)
        orders = self.start.pairs[self.start.seat // 2].orders
        return self.start.cards.pizzas[orders[0]] if orders else None

    @property
    def toppings(self) -> Cards:
        """Those of that pizza."""
        return self.view.me.toppings if self.view.me.station else ()

    @property
    def drawn(self) -> Cards:
        count = self.last.number or 0 if self.last and self.last.verb == "draw" else 0
        return self.view.fridge[::-1][:count]

    @property
    def fridge(self) -> Cards:
        return self.view.fridge[: len(self.view.fridge) - len(self.drawn)]

    @property
    def hand(self) -> Cards:
        """After the last move too, with "?" for a drawn card that has not been seen."""
        hand = list(self.view.me.hand)
        for card in self.last.cards if self.last and self.last.verb in SPENDING else ():
            hand.remove(card)
        return (*hand, *self.drawn)

    def of(self, cards: Sequence[str], kinds: Collection[str]) -> list[str]:
        """The known ones of these ingredients."""
        return [card for card in cards if card != UNKNOWN and self.view.cards[card].ingredient in kinds]

    def has(self, kind: str) -> int:
        """The copies on the pizza and in the hand."""
        return len(self.of(self.toppings + self.hand, [kind]))

    @property
    def lacking(self) -> list[Term]:
        return [kind for kind in self.pizza.ingredients if not self.has(kind)] if self.pizza else []

    def nearest(self, kind: str) -> tuple[int, End] | None:
        """The place of the known copy that is nearest to an end of the fridge, counted from that end."""
        places = [at for at, card in enumerate(self.fridge) if self.of([card], [kind])]
        if not places:
            return None
        top, bottom = places[0] + 1, len(self.fridge) - places[-1]
        return (top, "top") if top < bottom else (bottom, "bottom")


def prospect(view: View, seat: int, plan: Sequence[Move]) -> Prospect:
    state, last, played = deal(_shown_to(view, seat), Random(0)), None, list[Move]()
    start = views.view(state, seat)
    for move in plan:
        played.append(move)
        if move.verb in ("attack", "steal", "draw") or refusal(state, move):
            last = move
            break
        after = play(state, move)[0]
        search = after.pairs[seat // 2].search
        if search and _unseen(view, state.fridge, search.end, search.depth):
            last = move
            break
        state = after
    return Prospect(start, played, views.view(state, seat), last)


def _shown_to(view: View, seat: int) -> View:
    """With hindsight, the seat has seen all that the view shows."""
    if view.seat != ALL_CARDS:
        return view

    def seen(cards: Cards, masks: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(by | (card != UNKNOWN) << seat for card, by in zip(cards, masks, strict=True))

    players = tuple(replace(each, hand_seen=seen(each.hand, each.hand_seen)) for each in view.players)
    return replace(view, players=players, fridge_seen=seen(view.fridge, view.fridge_seen))


def _unseen(view: View, fridge: Sequence[str], end: str, depth: int) -> bool:
    """Whether a search reaches an unseen card. Before the one search of a turn, cards only go on top."""
    known = (*fridge[: len(fridge) - len(view.fridge)], *view.fridge)
    return UNKNOWN in (known[:depth] if end == "top" else known[len(known) - depth :])
