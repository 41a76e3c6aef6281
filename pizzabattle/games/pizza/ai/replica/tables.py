"""Copying a table, dealing what is unseen on it, and setting its next move."""

from __future__ import annotations

from pizzabattle.ai.jit import Array, below, compiled, pick, seldom, shuffle_for
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.layout import Table
from pizzabattle.games.pizza.ai.replica.policy import rule_of_thumb, slip
from pizzabattle.games.pizza.ai.replica.rules import gain, next_order


@seldom
def copy(t: Table, source: Table) -> None:
    """Only the position, and only the parts of its piles that are in use."""
    t.step, t.turn, t.searched, t.attacked = source.step, source.turn, source.searched, source.attacked
    t.attacker, t.end, t.depth, t.luck = source.attacker, source.end, source.depth, source.luck
    t.n_fridge, t.n_played, t.n_orders = source.n_fridge, source.n_played, source.n_orders
    t.top, t.next_order = 0, source.next_order
    for at in range(t.n_fridge):
        t.fridge[at] = source.fridge[source.top + at & k.RING]
    for at in range(t.n_played):
        t.played[at] = source.played[at]
    for at in range(t.n_orders):
        t.orders[at] = source.orders[at]
    for seat in range(2):
        t.order[seat], t.station[seat] = source.order[seat], source.station[seat]
        t.score[seat], t.n_missing[seat] = source.score[seat], source.n_missing[seat]
        t.n_hand[seat], t.n_toppings[seat] = source.n_hand[seat], source.n_toppings[seat]
        t.n_hostile[seat] = source.n_hostile[seat]
        t.baked[seat] = 0
        for at in range(t.n_hand[seat]):
            t.hand[seat, at] = source.hand[seat, at]
        for at in range(t.n_toppings[seat]):
            t.toppings[seat, at] = source.toppings[seat, at]
        for at in range(t.n_hostile[seat]):
            t.hostile[seat, at] = source.hostile[seat, at]
        for kind in range(t.n_kinds):
            t.need[seat, kind] = source.need[seat, kind]


@seldom
def deal(t: Table, view: Table, seed: int, number: int) -> None:
    copy(t, view)
    shuffle_for(t, seed, number)
    left = view.n_unseen
    for at in range(left):
        t.spare[at] = view.unseen[at]
    for seat in range(2):
        t.n_hand[seat] = 0
        for at in range(view.n_hand[seat]):
            held = view.hand[seat, at]
            hidden = held >> 2 == k.NOTHING
            gain(t, seat, pick(t, left) << 2 | held & k.BOTH if hidden else held)
            left -= hidden
    for at in range(t.n_fridge):
        if t.fridge[at] >> 2 == k.NOTHING:
            t.fridge[at] = pick(t, left) << 2 | t.fridge[at] & k.BOTH
            left -= 1
    t.n_unseen = left
    for at in range(left):
        t.unseen[at] = t.spare[at]
    left = view.n_unseen_orders
    for at in range(left):
        t.spare[at] = view.unseen_orders[at]
    for at in range(t.n_orders):
        if t.orders[at] == k.NOTHING:
            t.orders[at] = pick(t, left)
            left -= 1
    if view.fresh:
        for seat in range(2):
            next_order(t, seat)
        t.step = k.ACTIONS


@seldom
def deal_other(t: Table, view: Table, dealt: Table, seed: int, number: int) -> None:
    """The other pair gets the fridge that was `dealt` to the first, and hands from the cards left over.

    It fills in its `view` on the way, which no later deal minds.
    """
    view.n_unseen = dealt.n_unseen
    for at in range(dealt.n_unseen):
        view.unseen[at] = dealt.unseen[at]
    for at in range(dealt.n_fridge):
        view.fridge[at] = dealt.fridge[at] & ~k.BOTH | view.fridge[at] & k.BOTH
    deal(t, view, seed ^ 0x5DEECE66D, number)


@compiled
def read(t: Table, script: Array, at: int) -> int:
    """Set the table's move from a script (see `encoding.script`), and give the place of the next."""
    t.verb, t.number, t.n_foes, t.n_picked = script[at], script[at + 1], script[at + 2], script[at + 3]
    for index in range(t.n_picked):
        t.picked[index] = script[at + 4 + index]
    return int(at + 4 + t.n_picked)


@compiled
def write(t: Table, script: Array, at: int) -> int:
    """The reverse of `read`."""
    script[at], script[at + 1], script[at + 2], script[at + 3] = t.verb, t.number, t.n_foes, t.n_picked
    for index in range(t.n_picked):
        script[at + 4 + index] = t.picked[index]
    return int(at + 4 + t.n_picked)


@compiled
def decide(t: Table, slips: int) -> None:
    """The rule of thumb's move, or now and then a random one. `slips` is in thousandths."""
    rule_of_thumb(t)
    if slips and below(t, 1000) < slips:
        slip(t)


@compiled
def other_is_next(t: Table, other: Table) -> bool:
    """Whether the second pair moves next. As in the engine, a search is finished first; else it is chance."""
    if other.step == k.OVER or t.step == k.SEARCHING:
        return False
    return bool(t.step == k.OVER or other.step == k.SEARCHING or below(other, 2) == 1)
