"""The careful player, move for move as in `ai/careful.py`. It reads only what its seat has seen."""

from __future__ import annotations

from pizzabattle.ai.jit import compiled, seldom
from pizzabattle.games.pizza.ai import careful as c
from pizzabattle.games.pizza.ai.kernel import layout as k
from pizzabattle.games.pizza.ai.kernel.layout import Table
from pizzabattle.games.pizza.ai.kernel.policy import NEVER, PART, choose, remove, rule_of_thumb, top, use
from pizzabattle.games.pizza.ai.kernel.rules import decider, may_attack, slot
from pizzabattle.games.pizza.ai.players import FURTHER, SPARE
from pizzabattle.games.pizza.rules.state import DRAW_LIMIT, HAND_LIMIT


@seldom
def careful(t: Table) -> None:
    seat = decider(t)
    if t.step == k.ACTIONS:
        topped = top(t, seat, False) or top(t, seat, True)
        if not (topped or remove(t, seat) or search(t, seat) or attack(t, seat)):
            choose(t, k.BAKE if bakes(t, seat) else k.ADVANCE, k.NOTHING, 0)
    elif t.step == k.SEARCHING:
        dig_or_take(t, seat)
    elif t.step == k.STACKING:
        stack(t, seat)
    else:
        rule_of_thumb(t)


@compiled
def worth(t: Table, seat: int, card: int) -> int:
    need, short, staple = t.need[seat, t.kind[card]], t.n_missing[seat], t.staple[card]
    urgent = (short == 1) | (t.station[seat] <= short) | (t.order[seat ^ 1] == k.NOTHING)
    lack = (c.STAPLE_LACK if staple else c.RARE_LACK) + c.URGENT * urgent
    further = c.FURTHER_COPY * ((need > k.LACKING) & (staple == 0))
    return int(c.PER_ATTACK * t.attack[card] + further + lack * (need == k.LACKING))


@compiled
def sort_spades(t: Table, seat: int) -> None:
    """Into `sums`, each card after its worth, the cheapest first."""
    for count in range(t.n_hand[seat]):
        card = t.hand[seat, count] >> 2
        spade, at = worth(t, seat, card) << PART | card, count
        while at and t.sums[at - 1] > spade:
            t.sums[at] = t.sums[at - 1]
            at -= 1
        t.sums[at] = spade


@seldom
def prospect(t: Table, seat: int, end: int, depth: int) -> int:
    best, cost, found, unseen = -NEVER, 0, 0, 0
    for spent in range(t.n_hand[seat]):
        card = t.sums[spent] & k.RING
        if t.order[seat ^ 1] != k.NOTHING or use(t, seat, card) != SPARE:
            cost += (t.sums[spent] >> PART) + c.BARE_HAND * (t.n_hand[seat] - spent <= c.LAST_CARDS)
        stop = min(depth + t.search[card], t.n_fridge)
        for at in range(depth, stop):
            held = t.fridge[slot(t, end, at)]
            seen = held >> seat & 1
            found, unseen = max(found, seen * worth(t, seat, held >> 2)), unseen + 1 - seen
        depth, hope = stop, min(c.PER_UNSEEN * unseen, c.RARE_LACK if t.n_missing[seat] else c.FURTHER_COPY)
        best = max(best, max(found, hope) - cost)
    return best


@compiled
def search(t: Table, seat: int) -> bool:
    if t.searched or not t.n_hand[seat] or not t.n_fridge:
        return False
    sort_spades(t, seat)
    above, under = prospect(t, seat, k.TOP, 0), prospect(t, seat, k.BOTTOM, 0)
    end = k.BOTTOM if under > above else k.TOP
    return max(above, under) > 0 and choose(t, k.SEARCH, t.sums[0] & k.RING, end)


@compiled
def dig_or_take(t: Table, seat: int) -> None:
    best = 0
    for depth in range(t.depth):
        best = max(best, worth(t, seat, t.fridge[slot(t, t.end, depth)] >> 2) << PART | k.RING - depth)
    sort_spades(t, seat)
    if prospect(t, seat, t.end, t.depth) > best >> PART:
        choose(t, k.DIG, t.sums[0] & k.RING, 0)
    else:
        choose(t, k.TAKE, k.NOTHING, k.ROOM - (best & k.RING))


@compiled
def attack(t: Table, seat: int) -> bool:
    if t.attacked or t.order[seat ^ 1] == k.NOTHING:
        return False
    odds = c.CARD_TO_SPARE * (t.n_hand[seat] > HAND_LIMIT - DRAW_LIMIT) - c.PER_DEFENDER * t.n_hand[seat ^ 1]
    best, most = k.NOTHING, c.WORTH_ATTACKING - odds
    for at in range(t.n_hand[seat]):
        card = t.hand[seat, at] >> 2
        value = c.PER_BLOW * t.attack[card] - worth(t, seat, card)
        if value > most and may_attack(t, seat, card):
            best, most = card, value
    return best != k.NOTHING and choose(t, k.ATTACK, best, 0)


@compiled
def bakes(t: Table, seat: int) -> bool:
    if t.n_missing[seat] or t.n_hostile[seat]:
        return False
    if t.next_order == t.n_orders or t.station[seat] == 1:
        return True
    for end in range(2):
        for depth in range(min(c.WITHIN_REACH, t.n_fridge)):
            held = t.fridge[slot(t, end, depth)]
            if held >> seat & 1 and use(t, seat, held >> 2) == FURTHER:
                return False
    return bool(t.n_hand[seat] >= c.LAST_CARDS)


@seldom
def stack(t: Table, seat: int) -> None:
    choose(t, k.STACK, k.NOTHING, 0)
    toppings, moved = t.n_toppings[seat], False
    for depth in range(2, -1, -1):
        for at in range(toppings + t.n_hostile[seat]):
            card = t.toppings[seat, at] if at < toppings else t.hostile[seat, at - toppings]
            if (t.need[seat ^ 1, t.kind[card]] != k.UNLISTED) * (2 - t.staple[card]) == depth:
                moved |= at != t.n_picked
                t.picked[t.n_picked] = card
                t.n_picked += 1
    t.n_picked *= moved
