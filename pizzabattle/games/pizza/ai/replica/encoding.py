"""From views and moves to the replica's numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.rules.cards import Card
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import ENDS, STEPS, Cards
from pizzabattle.games.pizza.rules.views import View

MOST_POINTS = 1 << 46
"""Scores stay exact below this, in the replica and as floats."""


class Encoding:
    """One duel of a view. Four players take two of these."""

    def __init__(self, view: View, pair: int = 0) -> None:
        self.view, self.pair = view, pair
        self.players = view.players[2 * pair :][:2]
        orders = {
            *view.pairs[pair].orders,
            *view.unseen_orders[pair],
            *(p.order or UNKNOWN for p in self.players),
        }
        self.cards = _numbered(view.cards.by_id)
        self.kinds = _numbered(view.cards.ingredients)
        self.pizzas = _numbered(orders - {UNKNOWN})
        self.recipes = [view.cards.pizzas[pizza].ingredients for pizza in self.pizzas]

    @property
    def fits(self) -> bool:
        return sum(map(len, self.recipes)) <= k.RECIPE_ROOM

    def table(self) -> NDArray[Any]:
        """An array of one table."""
        table = np.zeros(1, k.TABLE)
        self.fill(table)
        return table

    def fill(self, table: NDArray[Any]) -> None:
        """Put the duel into an array of one blank table."""
        for name, value in (self._box() | self._duel()).items():
            _put(table[name], value)
        for seat in range(2):
            for name, value in self._player(seat).items():
                _put(table[name][:, seat], value)

    def script(self, moves: Iterable[Move]) -> list[int]:
        """For each move its verb, its number, how many hostiles and cards in all it names, and those."""
        script = []
        for move in moves:
            named = self._cards(move.hostiles + move.cards)
            number = ENDS.index(move.end) if move.end else move.number or 0
            script += [k.VERBS.index(move.verb), number, len(move.hostiles), len(named), *named]
        return script

    def moves(self, script: Sequence[int]) -> tuple[Move, ...]:
        """The reverse of `script`."""
        ids, moves, at = list(self.cards), [], 0
        while at < len(script):
            code, number, foes, count = script[at : at + 4]
            verb, named = k.VERBS[code], tuple(str(ids[card]) for card in script[at + 4 : at + 4 + count])
            counted = number if verb in ("take", "draw") else None
            end = ENDS[number] if verb == "search" else None
            moves.append(Move(verb, named[foes:], self.pair, counted, end, named[:foes]))
            at += 4 + count
        return tuple(moves)

    def _box(self) -> dict[str, Any]:
        rules, cards = self.view.rules, [self.view.cards[card] for card in self.cards]
        staples = {card.ingredient for card in cards if card.staple}
        copies = sum(card.copies for card in cards)

        def mean(value: Callable[[Card], float]) -> float:
            return sum(value(card) * card.copies for card in cards) / copies if copies else 1.0

        usual_attack = mean(lambda card: card.attack)
        return {
            "per_kind": rules.abundance == "per-kind",
            "listed_attack": rules.listed_attack == "allowed",
            "unlisted_topping": rules.unlisted_topping == "allowed",
            "pooled": rules.removal == "pooled",
            "full_draw": rules.draw == "full",
            "four": len(self.view.pairs) > 1,
            "n_kinds": len(self.kinds),
            "n_cards": len(cards),
            "n_pizzas": len(self.pizzas),
            "usual_attack": usual_attack,
            "attack_spread": mean(lambda card: abs(card.attack / usual_attack - 1)),
            "usual_search": mean(lambda card: card.search),
            "rare": [kind not in staples for kind in self.kinds],
            "kind": [self.kinds[card.ingredient] for card in cards],
            "attack": [card.attack for card in cards],
            "search": [card.search for card in cards],
            "staple": [card.staple for card in cards],
            "recipe_at": [0, *accumulate(map(len, self.recipes))],
            "recipes": [self.kinds[kind] for recipe in self.recipes for kind in recipe],
        }

    def _duel(self) -> dict[str, Any]:
        view, pair = self.view, self.view.pairs[self.pair]
        piles = _piles(
            fridge=self._held(view.fridge, view.fridge_seen),
            played=self._cards(pair.search.played if pair.search else ()),
            orders=[self.pizzas.get(order, k.NOTHING) for order in pair.orders],
            unseen=self._cards(view.unseen),
            unseen_orders=[self.pizzas[order] for order in view.unseen_orders[self.pair]],
        )
        return piles | {
            "step": STEPS.index(pair.step),
            "turn": pair.turn % 2,
            "searched": pair.searched,
            "attacked": pair.attacked,
            "attacker": self.cards[pair.attacker] if pair.attacker else k.NOTHING,
            "end": ENDS.index(pair.search.end) if pair.search else k.TOP,
            "depth": pair.search.depth if pair.search else 0,
        }

    def _player(self, seat: int) -> dict[str, Any]:
        player, need = self.players[seat], [k.UNLISTED] * len(self.kinds)
        toppings = [self.view.cards[card].ingredient for card in player.toppings]
        for kind in self.view.listed(2 * self.pair + seat):
            need[self.kinds[kind]] = k.LACKING + toppings.count(kind)
        piles = _piles(
            hand=sorted(self._held(player.hand, player.hand_seen)),
            toppings=self._cards(player.toppings),
            hostile=self._cards(player.hostile),
        )
        return piles | {
            "order": self.pizzas[player.order] if player.order else k.NOTHING,
            "station": player.station or 0,
            "score": player.score,
            "need": need,
            "n_missing": need.count(k.LACKING),
        }

    def _cards(self, cards: Cards) -> list[int]:
        return [self.cards.get(card, k.NOTHING) for card in cards]

    def _held(self, cards: Cards, witnesses: Sequence[int]) -> list[int]:
        seen = (by >> 2 * self.pair & k.BOTH for by in witnesses)
        return [card << 2 | by for card, by in zip(self._cards(cards), seen, strict=True)]


def encodings(view: View, seat: int) -> list[Encoding]:
    """A seat's own duel and then any other, or none if the replica has no room for them."""
    duels = [Encoding(view, seat // 2 ^ pair) for pair in range(len(view.pairs))]
    small = all(abs(player.score) <= MOST_POINTS for player in view.players)
    return duels if small and all(duel.fits for duel in duels) else []


def _numbered(ids: Iterable[str]) -> dict[str, int]:
    return {id: number for number, id in enumerate(sorted(ids))}


def _piles(**piles: list[int]) -> dict[str, Any]:
    return {**piles, **{f"n_{name}": len(pile) for name, pile in piles.items()}}


def _put(field: NDArray[Any], value: Any) -> None:
    if isinstance(value, list):
        field[0, : len(value)] = value
    else:
        field[0] = value
