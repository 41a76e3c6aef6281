"""The moves that the search weighs, each as one number. They depend only on what the mover knows."""

from __future__ import annotations

from pizzabattle.ai.evaluation.network import OPTIONS
from pizzabattle.ai.jit import Array, compiled, seldom
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.layout import Table
from pizzabattle.games.pizza.ai.replica.rules import decider, may_attack, most_to_draw, slot

# An option is a verb, then a mask of places in the hand, then a card, a number or a mask of hostiles.
HAND, WHAT = 4, 9
MOST_FOES = 4
"""A removal is aimed at the first few hostiles."""
STACKS = 5
"""The ways to stack a pizza's cards: see `_height`."""


@compiled
def _add(into: Array, count: int, verb: int, hand: int, what: int) -> int:
    into[count] = verb | hand << HAND | what << WHAT
    return min(count + 1, OPTIONS - 1)


@compiled
def _repeats(t: Table, seat: int, at: int) -> bool:
    """Whether the card at a place in the hand is like the one before it."""
    return bool(at and t.hand[seat, at] >> 2 == t.hand[seat, at - 1] >> 2)


@compiled
def _foe(t: Table, seat: int, at: int) -> int:
    return int(t.attacker if t.step == k.DEFENCE else t.hostile[seat, at])


@seldom
def _fights(t: Table, into: Array, count: int, verb: int, foes: int) -> int:
    """Add each part of the hand that beats some foes, and needs all its cards to."""
    seat = decider(t)
    strength, barred, twins = 0, 0, 0
    for index in range(MOST_FOES):
        if foes >> index & 1:
            foe = _foe(t, seat, index)
            strength += t.attack[foe]
            for at in range(t.n_hand[seat]):
                barred |= int(t.kind[t.hand[seat, at] >> 2] == t.kind[foe]) << at
    for at in range(t.n_hand[seat]):
        twins |= int(_repeats(t, seat, at)) << at
    for hand in range(1, 1 << t.n_hand[seat]):
        if not (hand & barred or hand & twins & ~(hand << 1)):
            total, weakest = 0, 1 << 30
            for at in range(t.n_hand[seat]):
                if hand >> at & 1:
                    total += t.attack[t.hand[seat, at] >> 2]
                    weakest = min(weakest, t.attack[t.hand[seat, at] >> 2])
            if total > strength >= total - weakest:
                count = _add(into, count, verb, hand, foes)
    return count


@compiled
def _actions(t: Table, into: Array, without: int) -> int:
    seat, count = decider(t), 0
    searching = without != k.SEARCH and not t.searched and not t.busy and t.n_fridge > 0
    attacking = without != k.ATTACK and not t.attacked and t.order[seat ^ 1] != k.NOTHING
    for at in range(t.n_hand[seat]):
        card = t.hand[seat, at] >> 2
        if not _repeats(t, seat, at):
            if t.need[seat, t.kind[card]] != k.UNLISTED:
                count = _add(into, count, k.ADD, 1 << at, 0)
            if searching:
                count = _add(into, count, k.SEARCH, 1 << at, k.TOP)
                count = _add(into, count, k.SEARCH, 1 << at, k.BOTTOM)
            if attacking and may_attack(t, seat, card):
                count = _add(into, count, k.ATTACK, 1 << at, 0)
    count = _add(into, count, k.ADVANCE, 0, 0)
    if not t.n_missing[seat] and t.station[seat] > 1 and t.order[seat ^ 1] != k.NOTHING:
        count = _add(into, count, k.BAKE, 0, 0)
    for foes in range(1, 0 if t.busy else 1 << min(t.n_hostile[seat], MOST_FOES)):
        if t.pooled or not foes & foes - 1:
            count = _fights(t, into, count, k.REMOVE, foes)
    return count


@seldom
def options(t: Table, into: Array, without: int) -> int:
    seat, step, count = decider(t), t.step, 0
    if step == k.ACTIONS:
        count = _actions(t, into, without)
    elif step == k.SEARCHING:
        for at in range(t.n_hand[seat]):
            if not _repeats(t, seat, at):
                count = _add(into, count, k.DIG, 1 << at, 0)
        # Of cards that are alike, the nearest is taken.
        for depth in range(t.depth):
            t.spare[t.fridge[slot(t, t.end, depth)] >> 2] = 0
        for depth in range(t.depth):
            card = t.fridge[slot(t, t.end, depth)] >> 2
            if not t.spare[card]:
                t.spare[card] = 1
                count = _add(into, count, k.TAKE, 0, depth + 1)
    elif step == k.DEFENCE:
        count = _add(into, count, k.CONCEDE, 0, 0)
        if not t.busy:
            count = _fights(t, into, count, k.DEFEND, 1)
    elif step == k.SPOILS:
        if t.n_hand[seat ^ 1]:
            count = _add(into, count, k.STEAL, 0, 0)
        for at in range(t.n_toppings[seat ^ 1]):
            count = _add(into, count, k.KIDNAP, 0, t.toppings[seat ^ 1, at])
    elif step == k.STACKING:
        ways = 1 if t.order[seat ^ 1] == k.NOTHING and not t.four else STACKS
        for way in range(0 if t.busy else ways):
            count = _add(into, count, k.STACK, 0, way)
    elif not t.busy:
        most = most_to_draw(t, seat)
        for cards in range(most, most - 1 if t.full_draw and step == k.DRAWING else -1, -1):
            count = _add(into, count, k.DRAW, 0, cards)
    return count


@compiled
def _height(t: Table, seat: int, card: int, way: int) -> int:
    """How high a card goes in a stack, by what it is to the rival and to the next order."""
    kind, mine = t.kind[card], 0
    theirs = (t.need[seat ^ 1, kind] != k.UNLISTED) * (1 + t.rare[kind])
    if t.next_order < t.n_orders:
        for at in range(t.recipe_at[t.orders[t.next_order]], t.recipe_at[t.orders[t.next_order] + 1]):
            mine += (t.recipes[at] == kind) * (1 + t.rare[kind])
    if way < 2:
        return int(-3 * theirs + (mine if way else -mine))
    if way < 4:
        return int(3 * (mine if way == 2 else -mine) - theirs)
    return int(-t.rare[kind] - 2 * theirs - t.search[card] // 4)


@seldom
def _stack(t: Table, seat: int, way: int) -> None:
    toppings = t.n_toppings[seat]
    t.n_picked = toppings + t.n_hostile[seat]
    for count in range(t.n_picked):
        card = t.toppings[seat, count] if count < toppings else t.hostile[seat, count - toppings]
        height, at = _height(t, seat, card, way), count
        while at and (t.spare[at - 1] > height or (t.spare[at - 1] == height and t.picked[at - 1] > card)):
            t.spare[at], t.picked[at] = t.spare[at - 1], t.picked[at - 1]
            at -= 1
        t.spare[at], t.picked[at] = height, card


@seldom
def select(t: Table, option: int) -> None:
    seat, what = decider(t), option >> WHAT
    t.verb = option & (1 << HAND) - 1
    t.number, t.n_picked = what, 0
    if t.verb == k.REMOVE:
        for at in range(MOST_FOES):
            t.picked[t.n_picked] = t.hostile[seat, at]
            t.n_picked += what >> at & 1
    t.n_foes = t.n_picked
    if t.verb == k.STACK:
        _stack(t, seat, what)
    elif t.verb == k.KIDNAP:
        t.picked[0], t.n_picked = what, 1
    else:
        for at in range(t.n_hand[seat]):
            t.picked[t.n_picked] = t.hand[seat, at] >> 2
            t.n_picked += option >> HAND + at & 1
