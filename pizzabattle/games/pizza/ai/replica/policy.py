"""The rule-of-thumb player, move for move as in `players.py`. It reads only what its seat has seen.

Each function that returns a boolean has set the table's move if it returns True.
"""

from __future__ import annotations

from pizzabattle.ai.jit import below, compiled, seldom
from pizzabattle.games.pizza.ai.players import FURTHER, LACKED, SPARE
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.layout import Table
from pizzabattle.games.pizza.ai.replica.rules import decider, may_attack, most_to_draw, slot
from pizzabattle.games.pizza.rules.state import DRAW_LIMIT, HAND_LIMIT

# The engine compares tuples. Here their parts are packed into one number, this many bits each.
PART = 16
NEVER = 1 << 62


@compiled
def choose(t: Table, verb: int, card: int, number: int) -> bool:
    t.verb, t.number, t.n_foes, t.n_picked, t.picked[0] = verb, number, 0, card != k.NOTHING, card
    return True


@compiled
def use(t: Table, seat: int, card: int) -> int:
    need = t.need[seat, t.kind[card]]
    return int(LACKED * (need == k.LACKING) + FURTHER * ((need > k.LACKING) & (t.staple[card] == 0)))


@compiled
def rule_of_thumb(t: Table) -> None:
    seat, step = decider(t), t.step
    if step == k.ACTIONS:
        perfect = t.n_missing[seat] == 0 and t.n_hostile[seat] == 0
        if not (top(t, seat, perfect) or remove(t, seat) or attack(t, seat) or search(t, seat, perfect)):
            choose(t, k.BAKE if perfect else k.ADVANCE, k.NOTHING, 0)
    elif step == k.DRAWING or step == k.DEFENCE_DRAW:
        choose(t, k.DRAW, k.NOTHING, most_to_draw(t, seat))
    elif step == k.SEARCHING:
        if not dig(t, seat):
            take(t, seat)
    elif step == k.DEFENCE:
        t.spare[0] = t.attacker
        if not cheapest(t, seat, k.DEFEND, 1):
            choose(t, k.CONCEDE, k.NOTHING, 0)
    elif step == k.SPOILS:
        loot(t, seat)
    else:
        choose(t, k.STACK, k.NOTHING, 0)


@compiled
def top(t: Table, seat: int, perfect: bool) -> bool:
    for at in range(t.n_hand[seat]):
        if use(t, seat, t.hand[seat, at] >> 2) == (FURTHER if perfect else LACKED):
            return choose(t, k.ADD, t.hand[seat, at] >> 2, 0)
    return False


@compiled
def remove(t: Table, seat: int) -> bool:
    if not t.n_hostile[seat]:
        return False
    for count in range(t.n_hostile[seat]):
        card, at = t.hostile[seat, count], count
        while at and (t.attack[t.spare[at - 1]], t.spare[at - 1]) > (t.attack[card], card):
            t.spare[at] = t.spare[at - 1]
            at -= 1
        t.spare[at] = card
    return cheapest(t, seat, k.REMOVE, t.n_hostile[seat])


@compiled
def cheapest(t: Table, seat: int, verb: int, foes: int) -> bool:
    """The foes are in `spare`, the weakest first. A choice of cards is a mask, the first card its top bit."""
    size, weakest = t.n_hand[seat], t.attack[t.spare[0]]
    t.sums[0] = t.costs[0] = 0
    for bit in range(size):
        card = t.hand[seat, size - 1 - bit] >> 2
        cost = (use(t, seat, card) << PART | 1) << PART | t.attack[card]
        for mask in range(1 << bit):
            t.sums[1 << bit | mask] = t.sums[mask] + t.attack[card]
            t.costs[1 << bit | mask] = t.costs[mask] + cost
    most = foes if t.pooled else 1
    best, best_beaten, best_cost = 0, 0, NEVER
    for mask in range((1 << size) - 1, 0, -1):
        if t.sums[mask] > weakest and (best_beaten < most or t.costs[mask] < best_cost):
            count = beaten(t, seat, mask, foes, most)
            if count > best_beaten or (count and count == best_beaten and t.costs[mask] < best_cost):
                best, best_beaten, best_cost = mask, count, t.costs[mask]
    if not best:
        return False
    t.verb = verb
    t.n_picked = t.n_foes = beaten(t, seat, best, foes, most) if verb == k.REMOVE else 0
    for at in range(size):
        if best >> (size - 1 - at) & 1:
            t.picked[t.n_picked] = t.hand[seat, at] >> 2
            t.n_picked += 1
    return True


@compiled
def beaten(t: Table, seat: int, mask: int, foes: int, most: int) -> int:
    """How many foes these cards beat together. It puts them in `picked`, in the order of their ids."""
    size, strength, count = t.n_hand[seat], t.sums[mask], 0
    for index in range(foes):
        foe, kin = t.spare[index], 0
        if count == most or t.attack[foe] >= strength:
            break
        for at in range(size):
            kin |= mask >> (size - 1 - at) & (t.kind[t.hand[seat, at] >> 2] == t.kind[foe])
        if not kin:
            at = count
            while at and t.picked[at - 1] > foe:
                t.picked[at] = t.picked[at - 1]
                at -= 1
            t.picked[at] = foe
            strength -= t.attack[foe]
            count += 1
    return count


@compiled
def attack(t: Table, seat: int) -> bool:
    if t.attacked or t.order[seat ^ 1] == k.NOTHING:
        return False
    if t.n_hand[seat] <= HAND_LIMIT - DRAW_LIMIT and t.n_hand[seat ^ 1] > 1 and t.next_order < t.n_orders:
        return False
    best, strongest = k.NOTHING, 0
    for at in range(t.n_hand[seat]):
        card = t.hand[seat, at] >> 2
        if t.attack[card] > strongest and use(t, seat, card) == SPARE and may_attack(t, seat, card):
            best, strongest = card, t.attack[card]
    return best != k.NOTHING and choose(t, k.ATTACK, best, 0)


@compiled
def reach(t: Table, seat: int) -> int:
    total = 0
    for at in range(t.n_hand[seat]):
        total += t.search[t.hand[seat, at] >> 2]
    return total


@compiled
def scan(t: Table, seat: int, end: int, start: int, stop: int) -> tuple[int, int]:
    """How far past `start` the first card worth a search is known to lie, or 0; and the unseen before it."""
    wanted, unseen = LACKED if t.n_missing[seat] else FURTHER, 0
    for depth in range(start, min(stop, t.n_fridge)):
        held = t.fridge[slot(t, end, depth)]
        seen = held >> seat & 1
        unseen += 1 - seen
        if seen & (use(t, seat, held >> 2) == wanted):
            return depth - start + 1, unseen
    return 0, unseen


@compiled
def spade(t: Table, seat: int, verb: int, end: int, depth: int) -> bool:
    least = NEVER
    for at in range(t.n_hand[seat]):
        card = t.hand[seat, at] >> 2
        waste = (use(t, seat, card) << PART) + depth - min(t.search[card], depth)
        least = min(least, (waste << PART | t.attack[card]) << PART | card)
    return choose(t, verb, least & k.RING, end)


@compiled
def search(t: Table, seat: int, perfect: bool) -> bool:
    if t.searched or not t.n_hand[seat] or not (t.n_missing[seat] or perfect):
        return False
    depth = reach(t, seat)
    above, unseen_above = scan(t, seat, k.TOP, 0, depth)
    under, unseen_under = scan(t, seat, k.BOTTOM, 0, above - 1 if above else depth)
    if above or under:
        return spade(t, seat, k.SEARCH, k.BOTTOM if under else k.TOP, under if under else above)
    if not t.n_missing[seat] or not (unseen_above or unseen_under):
        return False
    return spade(t, seat, k.SEARCH, k.BOTTOM if unseen_under > unseen_above else k.TOP, depth)


@compiled
def dig(t: Table, seat: int) -> bool:
    if not t.n_hand[seat] or scan(t, seat, t.end, 0, t.depth)[0]:
        return False
    further = reach(t, seat)
    depth, unseen = scan(t, seat, t.end, t.depth, t.depth + further)
    if depth:
        return spade(t, seat, k.DIG, 0, depth)
    last_chance = t.station[seat] == 1 or t.order[seat ^ 1] == k.NOTHING
    if t.n_missing[seat] and unseen and (t.n_hand[seat] > HAND_LIMIT - DRAW_LIMIT or last_chance):
        return spade(t, seat, k.DIG, 0, further)
    return False


@compiled
def take(t: Table, seat: int) -> None:
    best = 0
    for depth in range(t.depth):
        card = t.fridge[slot(t, t.end, depth)] >> 2
        worth = (2 * use(t, seat, card) + (t.staple[card] == 0)) << PART | t.attack[card]
        best = max(best, worth << PART | k.RING - depth)
    choose(t, k.TAKE, k.NOTHING, k.ROOM - (best & k.RING))


@seldom
def loot(t: Table, seat: int) -> None:
    rival = seat ^ 1
    best = 1 << PART | k.RING if t.n_hand[rival] else -1
    for at in range(t.n_toppings[rival]):
        card = t.toppings[rival, at]
        sole = t.need[rival, t.kind[card]] == k.LACKING + 1
        worth = 4 * (use(t, seat, card) == LACKED) + sole * (3 - t.staple[card])
        best = max(best, worth << PART | k.RING - card)
    if best >> PART == 1:
        choose(t, k.STEAL, k.NOTHING, 0)
    else:
        choose(t, k.KIDNAP, k.RING - (best & k.RING), 0)


@seldom
def slip(t: Table) -> None:
    """Perhaps replace the table's move with another legal one, picked at random."""
    seat, step = decider(t), t.step
    rival, toss = seat ^ 1, below(t, 4)
    card = t.hand[seat, below(t, t.n_hand[seat])] >> 2 if t.n_hand[seat] else k.NOTHING
    if step == k.ACTIONS:
        if card == k.NOTHING or toss == 0:
            choose(t, k.ADVANCE if t.n_missing[seat] or below(t, 2) else k.BAKE, k.NOTHING, 0)
        elif toss == 1 and (t.unlisted_topping or t.need[seat, t.kind[card]]):
            choose(t, k.ADD, card, 0)
        elif toss == 2 and not t.attacked and t.order[rival] != k.NOTHING and may_attack(t, seat, card):
            choose(t, k.ATTACK, card, 0)
        elif not t.searched and t.n_fridge:
            choose(t, k.SEARCH, card, below(t, 2))
    elif step == k.SEARCHING:
        if card == k.NOTHING or toss:
            choose(t, k.TAKE, k.NOTHING, 1 + below(t, t.depth))
        else:
            choose(t, k.DIG, card, 0)
    elif step == k.DEFENCE and toss == 0:
        choose(t, k.CONCEDE, k.NOTHING, 0)
    elif step == k.SPOILS and t.n_toppings[rival]:
        choose(t, k.KIDNAP, t.toppings[rival, below(t, t.n_toppings[rival])], 0)
    elif step == k.DEFENCE_DRAW or (step == k.DRAWING and not t.full_draw):
        choose(t, k.DRAW, k.NOTHING, below(t, most_to_draw(t, seat) + 1))
