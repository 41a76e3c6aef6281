"""PizzaBattle as the search's `Thinking`. The asking pair has seats 0 and 1, and the first table."""

from __future__ import annotations

from pizzabattle.ai.evaluation.search import ASKED, DEALT, LIVE
from pizzabattle.ai.jit import Array, compiled, seldom, stirred
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica import rules
from pizzabattle.games.pizza.ai.replica import tables as table
from pizzabattle.games.pizza.ai.replica.inputs import describe, promise
from pizzabattle.games.pizza.ai.replica.layout import Table
from pizzabattle.games.pizza.ai.replica.options import options, select
from pizzabattle.games.pizza.ai.replica.tables import read, write

__all__ = ["describe", "options", "read", "select", "write"]


@seldom
def furnish(t: Table, source: Table) -> None:
    t.per_kind, t.listed_attack = source.per_kind, source.listed_attack
    t.unlisted_topping, t.pooled, t.full_draw = source.unlisted_topping, source.pooled, source.full_draw
    t.four, t.n_kinds, t.n_cards, t.n_pizzas = source.four, source.n_kinds, source.n_cards, source.n_pizzas
    t.usual_attack, t.attack_spread = source.usual_attack, source.attack_spread
    t.usual_search = source.usual_search
    for card in range(t.n_cards):
        t.kind[card], t.staple[card] = source.kind[card], source.staple[card]
        t.attack[card], t.search[card] = source.attack[card], source.search[card]
    for kind in range(t.n_kinds):
        t.rare[kind] = source.rare[kind]
    for at in range(t.n_pizzas + 1):
        t.recipe_at[at] = source.recipe_at[at]
    for at in range(t.recipe_at[t.n_pizzas]):
        t.recipes[at] = source.recipes[at]


@seldom
def deal(tables: Array, seed: int, number: int) -> None:
    table.deal(tables[DEALT], tables[ASKED], seed, number)
    if tables[ASKED].four:
        table.deal_other(tables[DEALT + 1], tables[ASKED + 1], tables[DEALT], seed, number)


@compiled
def restart(tables: Array) -> None:
    for pair in range(1 + tables[ASKED].four):
        table.copy(tables[LIVE + pair], tables[DEALT + pair])


@compiled
def home(seat: int) -> int:
    return seat >> 1


@compiled
def mover(tables: Array) -> int:
    t, other = tables[LIVE], tables[LIVE + 1]
    if t.four and table.other_is_next(t, other):
        return 2 + rules.decider(other)
    return -1 if t.step == k.OVER else rules.decider(t)


@compiled
def on_turn(t: Table, seat: int) -> bool:
    return bool(t.turn == seat & 1)


@seldom
def _play(t: Table) -> None:
    rules.play(t)


@compiled
def play(tables: Array, seat: int) -> None:
    t = tables[LIVE + home(seat)]
    _play(t)
    if t.four:
        rules.share_fridge(t, tables[LIVE + 1 - home(seat)])


@compiled
def _pool(view: Table, card: int) -> None:
    """Count a card among those that the viewer cannot place."""
    if card != k.NOTHING:
        view.pool[card] += 1
        view.pool_kind[view.kind[card]] += 1
        view.n_pool += 1


@compiled
def _later(view: Table, order: int) -> int:
    """Count an order among those below the top one, and give its size."""
    if order == k.NOTHING:
        return 0
    for at in range(view.recipe_at[order], view.recipe_at[order + 1]):
        view.later[view.recipes[at]] += 1
    return rules.size(view, order)


@seldom
def hide(view: Table, tables: Array, place: int, seat: int) -> None:
    t, other, me = tables[place + home(seat)], tables[place + 1 - home(seat)], seat & 1
    if t.four:  # The two tables number their orders differently.
        furnish(view, t)
    table.copy(view, t)
    view.seat, view.n_pool = me, 0
    for card in range(t.n_cards):
        view.pool[card] = 0
    for kind in range(t.n_kinds):
        view.pool_kind[kind] = view.later[kind] = 0
    for at in range(t.n_unseen):
        _pool(view, t.unseen[at])
    for at in range(t.n_fridge):
        if not view.fridge[at] >> me & 1:
            _pool(view, view.fridge[at] >> 2)
            view.fridge[at] |= k.NOTHING << 2
    view.n_hand[me ^ 1] = 0
    for at in range(t.n_hand[me ^ 1]):
        held = t.hand[me ^ 1, at]
        if not held >> me & 1:
            _pool(view, held >> 2)
            held |= k.NOTHING << 2
        rules.gain(view, me ^ 1, held)
    listed = 0
    for at in range(t.next_order + 1, t.n_orders):
        listed += _later(view, view.orders[at])
        view.orders[at] = k.NOTHING
    for at in range(t.n_unseen_orders):
        listed += _later(view, t.unseen_orders[at])
    view.later_size = listed / max(1, t.n_orders - t.next_order - 1)
    view.busy = t.four and other.step == k.SEARCHING
    if t.four:
        _sum_up(view, other)


@compiled
def _sum_up(view: Table, other: Table) -> None:
    """All that the evaluation knows of the other pair: how far they have got, and what they may score."""
    view.outside_left = other.n_orders - other.next_order
    for seat in range(2):
        for at in range(other.n_hand[seat]):
            _pool(view, other.hand[seat, at] >> 2)
    first, second = promise(other, 0), promise(other, 1)
    view.outside_best, view.outside_next = max(first, second), min(first, second)
    view.outside_left += int(other.station[0] > 0) + int(other.station[1] > 0)


@seldom
def branch(t: Table, source: Table) -> None:
    if source.four:
        furnish(t, source)
    table.copy(t, source)
    t.seat, t.busy, t.n_pool = source.seat, source.busy, source.n_pool
    t.later_size, t.outside_left = source.later_size, source.outside_left
    t.outside_best, t.outside_next = source.outside_best, source.outside_next
    for card in range(t.n_cards):
        t.pool[card] = source.pool[card]
    for kind in range(t.n_kinds):
        t.pool_kind[kind] = source.pool_kind[kind]
        t.later[kind] = source.later[kind]


@compiled
def imagine(t: Table) -> None:
    if t.verb == k.STEAL:
        t.n_hand[t.seat ^ 1] -= 1
        rules.gain(t, t.seat, k.NOTHING << 2 | k.BOTH)
        t.step = k.ACTIONS
    else:
        _play(t)


@compiled
def foreseen(t: Table) -> bool:
    seat = t.seat
    if t.step == k.OVER or rules.decider(t) != seat:
        return False
    blind = t.next_order < t.n_orders and t.orders[t.next_order] == k.NOTHING
    blind |= t.n_hand[seat] > 0 and t.hand[seat, t.n_hand[seat] - 1] >> 2 == k.NOTHING
    for depth in range(t.depth):
        blind |= t.fridge[rules.slot(t, t.end, depth)] >> 2 == k.NOTHING
    return not blind


@compiled
def allowed(t: Table) -> bool:
    return bool(t.verb != k.ATTACK or rules.may_attack(t, t.turn, t.picked[0]))


@seldom
def fingerprint(t: Table) -> int:
    digest = stirred(t.step, t.turn | t.searched << 1 | t.attacked << 2 | t.next_order << 3)
    digest = stirred(digest, t.depth << 1 | t.end if t.step == k.SEARCHING else 0)
    digest = stirred(digest, t.attacker if t.step == k.DEFENCE else 0)
    for at in range(t.n_played):
        digest = stirred(digest, t.played[at])
    for depth in range(t.n_fridge):
        digest = stirred(digest, t.fridge[rules.slot(t, k.TOP, depth)])
    for seat in range(2):
        digest = stirred(stirred(digest, t.score[seat]), t.station[seat] << 16 | t.n_fridge)
        for at in range(t.n_hand[seat]):
            digest = stirred(digest, t.hand[seat, at])
        # The order in which cards were laid does not matter, since they may be stacked in any.
        laid = 0
        for at in range(t.n_toppings[seat]):
            laid += stirred(stirred(1, t.toppings[seat, at]), 0) >> 24
        for at in range(t.n_hostile[seat]):
            laid += stirred(stirred(1 << 40, t.hostile[seat, at]), 0) >> 24
        digest = stirred(digest, laid)
    return digest


@compiled
def outcome(t: Table) -> tuple[float, float]:
    if t.station[0] or t.station[1] or t.next_order < t.n_orders or (t.four and t.outside_left):
        return -1.0, 0.0
    mine, rival = float(t.score[t.seat]), float(t.score[t.seat ^ 1])
    best, level = rival, int(rival == mine)
    if t.four:
        best = max(best, t.outside_best)
        level += int(t.outside_best == mine) + int(t.outside_next == mine)
    return (mine >= best) / (1 + level), mine - best
