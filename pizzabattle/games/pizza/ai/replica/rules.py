"""What a legal move does to the table. It mirrors `play.py`, and checks nothing."""

from __future__ import annotations

from pizzabattle.ai.jit import below, compiled, seldom
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.layout import Table
from pizzabattle.games.pizza.rules.state import DRAW_LIMIT, HAND_LIMIT, STATIONS


@compiled
def decider(t: Table) -> int:
    return int((t.turn ^ (t.step == k.DEFENCE or t.step == k.DEFENCE_DRAW)) & 1)


@compiled
def most_to_draw(t: Table, seat: int) -> int:
    return int(min(1 if t.step == k.DEFENCE_DRAW else DRAW_LIMIT, t.n_fridge, HAND_LIMIT - t.n_hand[seat]))


@compiled
def may_attack(t: Table, seat: int, card: int) -> bool:
    return bool(t.need[seat ^ 1, t.kind[card]] <= (k.LACKING if t.listed_attack else k.UNLISTED))


@compiled
def size(t: Table, order: int) -> int:
    """How many ingredients an order lists."""
    return int(t.recipe_at[order + 1] - t.recipe_at[order])


@compiled
def slot(t: Table, end: int, depth: int) -> int:
    """Where in the ring the card is that has `depth` others between it and that end of the fridge."""
    return int((t.top + (depth if end == k.TOP else t.n_fridge - 1 - depth)) & k.RING)


@compiled
def gain(t: Table, seat: int, held: int) -> None:
    held, at = held | 1 << seat, t.n_hand[seat]
    t.n_hand[seat] += 1
    while at and t.hand[seat, at - 1] > held:
        t.hand[seat, at] = t.hand[seat, at - 1]
        at -= 1
    t.hand[seat, at] = held


@compiled
def lose(t: Table, seat: int, card: int) -> None:
    """The last copy goes, which is one that the rival knows of if there is any."""
    t.n_hand[seat] -= 1
    at = t.n_hand[seat]
    held = t.hand[seat, at]
    while held >> 2 != card:
        at -= 1
        held, t.hand[seat, at] = t.hand[seat, at], held


@compiled
def to_fridge(t: Table, card: int) -> None:
    t.top -= 1
    t.n_fridge += 1
    t.fridge[t.top & k.RING] = card << 2 | k.BOTH


@compiled
def close_gap(t: Table, end: int, depth: int) -> None:
    for nearer in range(depth - 1, -1, -1):
        t.fridge[slot(t, end, nearer + 1)] = t.fridge[slot(t, end, nearer)]
    t.top += end == k.TOP
    t.n_fridge -= 1


@compiled
def add(t: Table, seat: int, card: int) -> None:
    lose(t, seat, card)
    need = t.need[seat, t.kind[card]]
    if need == k.UNLISTED:
        spoil(t, seat, card)
    else:
        t.need[seat, t.kind[card]] += 1
        t.n_missing[seat] -= need == k.LACKING
        t.toppings[seat, t.n_toppings[seat]] = card
        t.n_toppings[seat] += 1


@compiled
def spoil(t: Table, seat: int, card: int) -> None:
    t.hostile[seat, t.n_hostile[seat]] = card
    t.n_hostile[seat] += 1


@compiled
def without_last(cards: Table, count: int, card: int) -> int:
    at = count - 1
    held = cards[at]
    while held != card:
        at -= 1
        held, cards[at] = cards[at], held
    return count - 1


@compiled
def look(t: Table, seat: int, card: int) -> None:
    lose(t, seat, card)
    t.played[t.n_played] = card
    t.n_played += 1
    depth = min(t.depth + t.search[card], t.n_fridge)
    for new in range(t.depth, depth):
        t.fridge[slot(t, t.end, new)] |= 1 << seat
    t.depth = depth


@compiled
def into_oven(t: Table, seat: int) -> None:
    points = size(t, t.order[seat]) - 2 * t.n_missing[seat] - 2 * t.n_hostile[seat]
    perfect = t.n_missing[seat] == 0 and t.n_hostile[seat] == 0
    if perfect:
        for at in range(t.n_toppings[seat]):
            t.spare[t.kind[t.toppings[seat, at]]] = 0
        for at in range(t.n_toppings[seat]):
            card = t.toppings[seat, at]
            earlier = t.spare[t.kind[card]]
            t.spare[t.kind[card]] += 1
            if not t.staple[card] and (earlier == 1 or (earlier > 1 and not t.per_kind)):
                points += 2
        points *= 2
    t.baked[seat] += 1
    t.score[seat] += points
    t.station[seat], t.step = 0, k.STACKING
    if not t.n_toppings[seat] and not t.n_hostile[seat]:
        next_order(t, seat)


@seldom
def next_order(t: Table, seat: int) -> None:
    old = t.order[seat]
    if old != k.NOTHING:
        for at in range(t.recipe_at[old], t.recipe_at[old + 1]):
            t.need[seat, t.recipes[at]] = k.UNLISTED
    t.order[seat], t.step = k.NOTHING, k.DRAWING
    t.n_toppings[seat] = t.n_hostile[seat] = t.n_missing[seat] = 0
    if t.next_order < t.n_orders:
        new = t.order[seat] = t.orders[t.next_order]
        t.next_order += 1
        for at in range(t.recipe_at[new], t.recipe_at[new + 1]):
            t.need[seat, t.recipes[at]] = k.LACKING
            t.n_missing[seat] += 1
        t.station[seat] = min(t.n_missing[seat], STATIONS)
    elif t.order[seat ^ 1] == k.NOTHING:
        t.step = k.OVER
        t.searched = t.attacked = 0


@compiled
def play(t: Table) -> None:
    """Play the table's move. A theft leaves the card that chance gave in `picked`."""
    seat, verb, card = decider(t), t.verb, t.picked[0]
    rival = seat ^ 1
    if verb == k.ADD:
        for at in range(t.n_picked):
            add(t, seat, t.picked[at])
    elif verb == k.DRAW:
        for _ in range(t.number):
            t.n_fridge -= 1
            gain(t, seat, t.fridge[(t.top + t.n_fridge) & k.RING])
        if t.step == k.DRAWING:
            t.turn, t.searched, t.attacked = rival, 0, 0
        t.step = k.ACTIONS
    elif verb == k.SEARCH or verb == k.DIG:
        if verb == k.SEARCH:
            t.step, t.searched, t.end = k.SEARCHING, 1, t.number
        look(t, seat, card)
    elif verb == k.TAKE:
        gain(t, seat, t.fridge[slot(t, t.end, t.number - 1)])
        close_gap(t, t.end, t.number - 1)
        for at in range(t.n_played):
            to_fridge(t, t.played[at])
        t.step, t.n_played, t.depth = k.ACTIONS, 0, 0
    elif verb == k.ATTACK:
        lose(t, seat, card)
        t.step, t.attacked, t.attacker = k.DEFENCE, 1, card
    elif verb == k.DEFEND or verb == k.REMOVE:
        if verb == k.DEFEND:
            to_fridge(t, t.attacker)
            t.step = k.DEFENCE_DRAW
        for at in range(t.n_picked):
            if at < t.n_foes:
                t.n_hostile[seat] = without_last(t.hostile[seat], t.n_hostile[seat], t.picked[at])
            else:
                lose(t, seat, t.picked[at])
            to_fridge(t, t.picked[at])
    elif verb == k.ADVANCE and t.station[seat] > 1 and t.order[rival] != k.NOTHING:
        t.station[seat] -= 1
        t.step = k.DRAWING
    elif verb == k.ADVANCE or verb == k.BAKE:
        into_oven(t, seat)
    elif verb == k.STACK:
        for at in range(t.n_picked):
            to_fridge(t, t.picked[at])
        if not t.n_picked:
            for at in range(t.n_toppings[seat]):
                to_fridge(t, t.toppings[seat, at])
            for at in range(t.n_hostile[seat]):
                to_fridge(t, t.hostile[seat, at])
        next_order(t, seat)
    elif verb == k.CONCEDE:
        spoil(t, seat, t.attacker)
        t.step = k.SPOILS if t.n_toppings[seat] or t.n_hand[seat] else k.ACTIONS
    else:
        if verb == k.KIDNAP:
            t.n_toppings[rival] = without_last(t.toppings[rival], t.n_toppings[rival], card)
            t.need[rival, t.kind[card]] -= 1
            t.n_missing[rival] += t.need[rival, t.kind[card]] == k.LACKING
        else:
            t.picked[0], t.n_picked = t.hand[rival, below(t, t.n_hand[rival])] >> 2, 1
            lose(t, rival, t.picked[0])
        gain(t, seat, t.picked[0] << 2 | k.BOTH)
        t.step = k.ACTIONS


@seldom
def share_fridge(t: Table, other: Table) -> None:
    """Each pair has a table, with its own copy of the fridge. After `t` has played, the other catches up."""
    if t.verb == k.DRAW:
        other.n_fridge -= t.number
    elif t.verb == k.TAKE:
        close_gap(other, t.end, t.number - 1)
    for depth in range(t.n_fridge - other.n_fridge - 1, -1, -1):
        to_fridge(other, t.fridge[slot(t, k.TOP, depth)] >> 2)
