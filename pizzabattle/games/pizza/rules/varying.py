"""Other stand-ins for what the author of a position left unknown."""

from __future__ import annotations

from collections import Counter
from random import Random

from msgspec.structs import replace

from pizzabattle.engine.secrets import REAL, UNKNOWN
from pizzabattle.games.pizza.rules.state import first_station
from pizzabattle.games.pizza.rules.views import View


def can_vary(view: View) -> bool:
    return any(_guessed_orders(view, index) for index in range(len(view.pairs))) or bool(_left_out(view))


def vary(view: View, rng: Random) -> View:
    """The viewer's own hand and order stay as they are, since the moves on offer come from those."""
    for index in range(len(view.pairs)):
        if _guessed_orders(view, index):
            view = _other_orders(view, index, rng)
    if left_out := _left_out(view):
        view = replace(view, unseen=tuple(sorted(rng.sample([*view.unseen, *left_out], len(view.unseen)))))
    return view


def _guessed_orders(view: View, index: int) -> set[str]:
    """A pair's made-up orders that are still to be baked, but for the viewer's own."""
    pair = view.pairs[index]
    others = (view.players[seat].order for seat in (2 * index, 2 * index + 1) if seat != view.seat)
    return {*pair.stand_ins}.intersection((*pair.orders, *view.unseen_orders[index], *others))


def _left_out(view: View) -> list[str]:
    """The box's cards that are not in play, if the unseen fridge is made up and could as well hold those."""
    hidden = [by for card, by in zip(view.fridge, view.fridge_seen, strict=True) if card == UNKNOWN]
    if not hidden or any(by & REAL for by in hidden):
        return []
    placed = [*view.fridge, *view.unseen, *(card for pair in view.pairs for card in pair.in_the_air)]
    placed += [card for player in view.players for card in player.hand + player.toppings + player.hostile]
    return sorted((Counter(view.cards.deck()) - Counter(placed)).elements())


def _other_orders(view: View, index: int, rng: Random) -> View:
    pair, players, pizzas = view.pairs[index], list(view.players), view.cards.pizzas
    seats = 2 * index, 2 * index + 1
    guessed = [seat for seat in seats if seat != view.seat and players[seat].order in pair.stand_ins]
    named = [*pair.orders, *view.unseen_orders[index], *(players[seat].order for seat in guessed)]
    varied = _guessed_orders(view, index)
    used = {*named, *(players[s].order for s in seats), *(b.order for s in seats for b in players[s].baked)}
    free = [str(id) for id in pizzas if id in varied or id not in used]
    rng.shuffle(free)
    for seat in guessed:
        laid = {view.cards[card].ingredient for card in players[seat].toppings}
        foes = players[seat].hostile + (pair.in_the_air if pair.attacker and pair.turn != seat else ())
        enemies = {view.cards[card].ingredient for card in foes}
        if not (fitting := [id for id in free if laid <= {*pizzas[id].ingredients}]):
            return view
        fitting = [
            id for id in fitting if first_station(pizzas[id]) >= (players[seat].station or 0)
        ] or fitting
        free.remove(order := min(fitting, key=lambda id: len(enemies & {*pizzas[id].ingredients})))
        players[seat] = replace(players[seat], order=order)
    top, below = (
        tuple(free.pop() if order in varied else order for order in orders)
        for orders in (pair.orders, view.unseen_orders[index])
    )
    pairs, unseen = list(view.pairs), list(view.unseen_orders)
    own = (order for order in pair.stand_ins if view.seat in seats and order == view.me.order)
    pairs[index], unseen[index] = replace(pair, orders=top, stand_ins=tuple(own)), tuple(sorted(below))
    return replace(view, players=tuple(players), pairs=tuple(pairs), unseen_orders=tuple(unseen))
