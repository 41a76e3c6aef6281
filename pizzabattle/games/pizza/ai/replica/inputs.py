"""What the network is told of a position, from one seat's view.

No input names a card. Each says what a card is to a player, so one network serves any box. Any change
here needs new weights: see `training/`.
"""

from __future__ import annotations

from pizzabattle.ai.evaluation.network import Blocks, flag, note, within
from pizzabattle.ai.jit import Record, compiled, seldom
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.layout import Table
from pizzabattle.games.pizza.ai.replica.rules import may_attack, size, slot

# What one more card of a kind would be to a pizza, counting what its player holds.
USELESS, STAPLE, RARE, FURTHER = range(4)
# The rows of `role`: the viewer's pizza, the rival's, and the order that comes next.
MINE, THEIRS, COMING = range(3)
FAR = 40
"""No card counts that lies deeper than this from both ends of the fridge."""
BANDS = (0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10, 10, *(11,) * (FAR - 20))
"""Depths that are much alike share an input."""
NOWHERE = 999
PER_PIZZA = 7.0
"""About what each player of a pair gets from an order that is still to come."""

_all = Blocks()
STEP, USED, ORDERS, COMING_SIZE = _all(2 * 8), _all(2 * 4), _all(8), _all(9)
GAME, LEAD, STATIONS, OUTSIDE = _all(12), _all(3), _all(2 * 6 * 6), _all(12)
FRIDGE, BLANKS, DRAWS = _all(2 * 12 * 9), _all(2 * 4), _all(6)
SEARCH, SEEN, SPENT, HOPE = _all(9), _all(3 * 4), _all(3 * 4), _all(4)
_side = Blocks()
STATION, SIZE, SHORT, SHORT_RARE, UNLAID = _side(7), _side(8), _side(4), _side(5), _side(4)
HOSTILES, EXTRAS, SLACK, POINTS, READY = _side(4), _side(7), _side(7), _side(3), _side(4)
HAND, HIDDEN, HELD, POWER, NEXT_HELD = _side(6), _side(6), _side(14), _side(7), _side(8)
THREAT, CLEARING, DEFENCE = _side(10), _side(5), _side(8)
ACCESS, SECOND, UNSEEN, CONTESTED = _side(2 * 3 * 8), _side(3 * 4), _side(3 * 5), _side(3 * 2)
NEXT_ACCESS = _side(2 * 4)
SIDE = _side.size
SIDES = _all(2 * SIDE)
COUNT = _all.size


@compiled
def _extras(t: Table, copies: int) -> int:
    """How many further copies score, of an ingredient that is there this often."""
    return max(0, min(copies - 1, 1) if t.per_kind else copies - 1)


@compiled
def promise(t: Table, seat: int) -> float:
    """A seat's score, with its pizza as if perfect, and its half of the orders to come."""
    points = t.score[seat] + PER_PIZZA * (t.n_orders - t.next_order)
    if t.station[seat]:
        for at in range(t.recipe_at[t.order[seat]], t.recipe_at[t.order[seat] + 1]):
            kind = t.recipes[at]
            points += 2 + 4 * t.rare[kind] * _extras(t, t.need[seat, kind] - k.LACKING)
        points -= 2 * (t.n_missing[seat] + 2 * t.n_hostile[seat])
    return float(points)


@compiled
def _cast(t: Table) -> None:
    """Give each kind its `role`, before any hand is counted."""
    for kind in range(t.n_kinds):
        for side in range(2):
            seat = t.seat ^ side
            need = t.need[seat, kind] * (t.station[seat] > 0)
            further = t.rare[kind] and need > k.LACKING and not (t.per_kind and need > k.LACKING + 1)
            t.role[side, kind] = FURTHER if further else (need == k.LACKING) * (STAPLE + t.rare[kind])
            t.near[side, kind] = t.second[side, kind] = NOWHERE
        t.role[COMING, kind] = USELESS
    if t.next_order < t.n_orders and t.orders[t.next_order] != k.NOTHING:
        for at in range(t.recipe_at[t.orders[t.next_order]], t.recipe_at[t.orders[t.next_order] + 1]):
            t.role[COMING, t.recipes[at]] = STAPLE + t.rare[t.recipes[at]]


@compiled
def _hand(t: Table, mind: Record, side: int) -> int:
    """Note a hand and how deep it can search. Gives how many further copies it holds."""
    seat, base = t.seat ^ side, SIDES + side * SIDE
    hidden = extras = unlaid = spares = next_staples = next_rares = 0
    attack = spare_attack = spare_search = later = 0.0
    last_kind = -1
    for at in range(t.n_hand[seat]):
        card = t.hand[seat, at] >> 2
        if card == k.NOTHING:
            hidden += 1
            depth, role = int(t.usual_search + 0.5), USELESS
        else:
            kind, depth = t.kind[card], t.search[card]
            role = t.role[side, kind]
            extras += role == FURTHER
            unlaid += STAPLE <= role <= RARE
            t.role[side, kind] = FURTHER if role == RARE or (role == FURTHER and not t.per_kind) else USELESS
            attack += t.attack[card]
            later += t.later[kind] * t.rare[kind]
            flag(mind, base + HELD + role)
            if t.need[seat ^ 1, kind] and t.station[seat ^ 1]:
                flag(mind, base + HELD + 4 + t.rare[kind] + 2 * (t.need[seat ^ 1, kind] == k.LACKING))
            note(mind, base + HELD + 8 + t.rare[kind], 0.5 * (t.hand[seat, at] & k.BOTH == k.BOTH))
            note(mind, base + HELD + 10, 0.5 * t.staple[card])
            next_rares += t.role[COMING, kind] == RARE and role == USELESS
            next_staples += t.role[COMING, kind] == STAPLE and role == USELESS and kind != last_kind
            last_kind = kind
            if role == USELESS:
                spares += 1
                spare_attack += t.attack[card]
                spare_search += min(depth, 12)
        # The spare cards are spent first, and of those the ones that see furthest.
        spade, place = depth + (1 << 12) * (role == USELESS), at + 1
        while place > 1 and t.reach[side, place - 1] < spade:
            t.reach[side, place] = t.reach[side, place - 1]
            place -= 1
        t.reach[side, place] = spade
    t.reach[side, 0] = 0
    for at in range(t.n_hand[seat]):
        t.reach[side, at + 1] = t.reach[side, at] + (t.reach[side, at + 1] & (1 << 12) - 1)
    flag(mind, base + HAND + t.n_hand[seat])
    flag(mind, base + HIDDEN + hidden)
    flag(mind, base + UNLAID + min(unlaid, 3))
    flag(mind, base + NEXT_HELD + min(next_rares, 4))
    flag(mind, base + NEXT_HELD + 5 + min(next_staples, 2))
    note(mind, base + HELD + 11, later / max(1, t.n_orders - t.next_order - 1))
    note(mind, base + POWER, within(attack / t.usual_attack / 3, 4))
    note(mind, base + POWER + 1, within(spare_attack / t.usual_attack / 3, 4))
    note(mind, base + POWER + 2, within(t.reach[side, t.n_hand[seat]] / 10, 4))
    note(mind, base + POWER + 3, spare_search / 10)
    note(mind, base + POWER + 4, spares / 3)
    return extras


@compiled
def _fight(t: Table, mind: Record, side: int) -> None:
    """Note how a hand stands against the rival's attacks, the hostiles and an attack in the air."""
    seat, base = t.seat ^ side, SIDES + side * SIDE
    attacked = t.step == k.DEFENCE and t.turn != seat
    total = spare = hidden = best = threat = their_hidden = 0
    for at in range(t.n_hand[seat]):
        card = t.hand[seat, at] >> 2
        if card == k.NOTHING:
            hidden += 1
        elif not (attacked and t.kind[card] == t.kind[t.attacker]):
            total += t.attack[card]
            best = max(best, t.attack[card])
            spare += t.attack[card] * (not (t.need[seat, t.kind[card]] and t.rare[t.kind[card]]))
    for at in range(t.n_hand[seat ^ 1]):
        card = t.hand[seat ^ 1, at] >> 2
        if card == k.NOTHING:
            their_hidden += 1
        elif may_attack(t, seat ^ 1, card):
            threat = max(threat, t.attack[card])
    hoped = hidden * t.usual_attack
    if attacked:
        threat = t.attack[t.attacker]
        note(mind, base + DEFENCE, within(threat / t.usual_attack, 4))
        note(mind, base + DEFENCE + 1, within((total + hoped - threat) / t.usual_attack, 3) / 2)
        flag(mind, base + DEFENCE + 2 + (best > threat) + (spare > threat) + (total > threat))
        note(mind, base + DEFENCE + 6, total + hidden <= threat)
    if threat:
        note(mind, base + THREAT, within(threat / t.usual_attack, 4))
        flag(mind, base + THREAT + 1 + (total + hoped > threat) + (total > threat) + (spare > threat))
        note(mind, base + THREAT + 5, best > threat)
    landing = 0
    for card in range(t.n_cards):
        if t.attack[card] >= total + hoped:
            landing += t.pool[card] * may_attack(t, seat ^ 1, card)
    note(mind, base + THREAT + 6, landing / max(1, t.n_pool))
    note(mind, base + THREAT + 7, min(1.0, their_hidden * landing / max(1, t.n_pool)))
    note(mind, base + POWER + 5, within(best / t.usual_attack, 4))
    if t.n_hostile[seat] and t.station[seat]:
        weight = 0
        for at in range(t.n_hostile[seat]):
            weight += t.attack[t.hostile[seat, at]]
        note(mind, base + CLEARING, within(weight / t.usual_attack / 2, 4))
        flag(mind, base + CLEARING + 1 + (total + hoped > weight) + (total > weight) + (spare > weight))


@compiled
def _may_search(t: Table, side: int) -> bool:
    """Whether a side can still search in this very turn."""
    return bool(
        t.turn == t.seat ^ side and (t.step == k.SEARCHING or (t.step < k.STACKING and not t.searched))
    )


@compiled
def _fridge(t: Table, mind: Record) -> None:
    """Note the cards that matter by their depth, and find the two nearest of each kind for each side."""
    for end in range(2):
        blanks = 0
        count = min(FAR, t.n_fridge if t.step == k.SEARCHING else (t.n_fridge + 1 - end) // 2)
        for depth in range(count):
            held = t.fridge[slot(t, end, depth)]
            card = held >> 2
            if card == k.NOTHING:
                blanks += 1
            else:
                kind, at = t.kind[card], FRIDGE + 9 * (12 * end + BANDS[depth])
                for side in range(2):
                    seat, role, away = t.seat ^ side, t.role[side, kind], depth + 1
                    seen = held >> seat & 1
                    if role and 2 * depth < t.n_fridge and (depth < 8 or role != STAPLE):
                        note(mind, at + 3 * side + role - 1, 1.0 if seen else 0.5)
                    if t.step == k.SEARCHING and t.turn == seat:
                        seen, away = seen and end == t.end, max(0, away - t.depth)
                    if seen:
                        t.second[side, kind] = min(t.second[side, kind], max(t.near[side, kind], away))
                        t.near[side, kind] = min(t.near[side, kind], away)
                role = t.role[COMING, kind]
                if role and 2 * depth < t.n_fridge and (depth < 6 or role != STAPLE):
                    flag(mind, at + 5 + role)
                if end == k.BOTTOM and depth < 6:
                    note(mind, at + 8, within(t.attack[card] / t.usual_attack - 1, 3))
                    note(mind, DRAWS + depth, within(t.search[card] / t.usual_search - 1, 3))
            if depth == 2 or depth == 5 or depth == 9 or depth == 15:
                note(mind, BLANKS + 4 * end + depth // 4, blanks / 4)
                blanks = 0


@compiled
def _access(t: Table, side: int, away: int) -> int:
    """How hard a card is to get: in sight, 1 card, 2, 3, more, just beyond the hand, or far."""
    cards = t.n_hand[t.seat ^ side]
    for spent in range(cards + 1):
        if away <= t.reach[side, spent]:
            return min(spent, 4)
    return 5 if away <= t.reach[side, cards] + 3 * t.usual_search else 6


@compiled
def _pizza(t: Table, mind: Record, side: int, extras: int) -> None:
    """Note how a pizza stands, and how near each card is that it could use."""
    seat, base = t.seat ^ side, SIDES + side * SIDE
    order, now = t.order[seat], _may_search(t, side)
    flag(mind, base + STATION + (6 if order == k.NOTHING else t.station[seat]))
    if t.next_order < t.n_orders and t.orders[t.next_order] != k.NOTHING:
        for at in range(t.recipe_at[t.orders[t.next_order]], t.recipe_at[t.orders[t.next_order] + 1]):
            kind = t.recipes[at]
            if t.rare[kind]:
                flag(mind, base + NEXT_ACCESS + min(t.near[side, kind] // 7, 3))
                flag(mind, base + NEXT_ACCESS + 4 + min(t.second[side, kind] // 7, 3))
    if not t.station[seat]:
        return
    staples = rares = laid_extras = 0
    for at in range(t.recipe_at[order], t.recipe_at[order + 1]):
        kind = t.recipes[at]
        role = t.role[side, kind]
        laid_extras += t.rare[kind] * _extras(t, t.need[seat, kind] - k.LACKING)
        if role == USELESS:
            continue
        staples += role == STAPLE
        rares += role == RARE
        near, second, unseen = t.near[side, kind], t.second[side, kind], t.pool_kind[kind]
        flag(
            mind,
            base + ACCESS + 8 * (3 * now + role - 1) + (7 if near == NOWHERE else _access(t, side, near)),
        )
        if second != NOWHERE:
            flag(mind, base + SECOND + 4 * (role - 1) + min(second // 6, 3))
        note(mind, base + UNSEEN + 5 * (role - 1), within(4 * unseen / max(1, t.n_pool), 2))
        if near > 16:
            flag(mind, base + UNSEEN + 5 * (role - 1) + 1 + min(unseen, 3))
        if t.role[1 - side, kind]:
            flag(mind, base + CONTESTED + 2 * (role - 1) + (t.near[1 - side, kind] < near))
    listed, hostiles = size(t, order), t.n_hostile[seat]
    turns = 1 if t.order[seat ^ 1] == k.NOTHING else t.station[seat]
    searches = turns - (t.turn == seat and t.step < k.STACKING and not now)
    flag(mind, base + SIZE + min(listed, 9) - 2)
    flag(mind, base + SHORT + min(staples, 3))
    flag(mind, base + SHORT_RARE + min(rares, 4))
    flag(mind, base + HOSTILES + min(hostiles, 3))
    flag(mind, base + EXTRAS + min(laid_extras + extras, 6))
    flag(mind, base + SLACK + 3 + max(-3, min(3, searches - staples - rares)))
    note(mind, base + POINTS, within((listed + 2 * (laid_extras + extras)) / 8, 4))
    note(mind, base + POINTS + 1, laid_extras / 2 if laid_extras < 8 else 4.0)
    note(
        mind,
        base + POINTS + 2,
        within((listed + 2 * (laid_extras + extras)) / 8, 4) * (staples + rares > searches),
    )
    if not staples and not rares and not hostiles:
        flag(mind, base + READY + (t.n_missing[seat] == 0) + 2 * (turns == 1))


@compiled
def _search(t: Table, mind: Record) -> None:
    """Note what a search has shown, what it may yet show, and what it puts on the fridge."""
    side, blanks = t.turn ^ t.seat, 0
    flag(mind, SEARCH + t.end)
    flag(mind, SEARCH + 1 + t.n_played)
    for depth in range(min(t.depth, FAR)):
        card = t.fridge[slot(t, t.end, depth)] >> 2
        if card == k.NOTHING:
            blanks += 1
        else:
            for row in range(3):
                note(mind, SEEN + 4 * row + t.role[row, t.kind[card]], 0.5 * (t.role[row, t.kind[card]] > 0))
    note(mind, SEARCH + 7, within(t.depth / 10, 4))
    note(mind, SEARCH + 8, blanks / 8)
    for at in range(t.n_played):
        for row in range(3):
            flag(mind, SPENT + 4 * row + t.role[row, t.kind[t.played[at]]])
    for role in range(STAPLE, FURTHER + 1):
        wanted, missed = 0, 1.0
        for kind in range(t.n_kinds):
            wanted += t.pool_kind[kind] * (t.role[side, kind] == role)
        for drawn in range(blanks):
            missed *= max(0.0, 1 - wanted / max(1, t.n_pool - drawn))
        note(mind, HOPE + role, 1 - missed)


@compiled
def _game(t: Table, mind: Record) -> None:
    """Note the step, the orders to come, the rulings and what kind of box it is."""
    mine, left = t.turn == t.seat, t.n_orders - t.next_order
    flag(mind, STEP + 8 * mine + t.step)
    flag(mind, USED + 4 * mine + t.searched + 2 * t.attacked)
    flag(mind, ORDERS + min(left, 7))
    flag(mind, STATIONS + 6 * (6 * mine + t.station[t.seat]) + t.station[t.seat ^ 1])
    if left:
        coming = t.orders[t.next_order]
        flag(mind, COMING_SIZE + (0 if coming == k.NOTHING else min(size(t, coming), 9) - 1))
    note(mind, GAME, t.per_kind)
    note(mind, GAME + 1, t.listed_attack)
    note(mind, GAME + 2, t.pooled)
    note(mind, GAME + 3, t.full_draw)
    note(mind, GAME + 4, 1 / t.usual_attack)
    note(mind, GAME + 5, 2 * t.attack_spread)
    note(mind, GAME + 6, within(t.usual_search / 4, 4))
    note(mind, GAME + 7, within(t.n_fridge / 40, 3))
    note(mind, GAME + 8, within(t.n_pool / 40, 3))
    note(mind, GAME + 9, within(t.n_kinds / 14 - 1, 2))
    note(mind, GAME + 10, within(t.later_size / 4, 3) * (left > 1))


@seldom
def describe(t: Table, mind: Record) -> float:
    _cast(t)
    my_extras, their_extras = _hand(t, mind, MINE), _hand(t, mind, THEIRS)
    _fridge(t, mind)
    for side in range(2):
        _pizza(t, mind, side, their_extras if side else my_extras)
        _fight(t, mind, side)
    if t.step == k.SEARCHING:
        _search(t, mind)
    _game(t, mind)
    # Further copies in a hand count already, so that laying one changes little.
    mine = promise(t, t.seat) + 4 * my_extras
    lead = mine - promise(t, t.seat ^ 1) - 4 * their_extras
    note(mind, LEAD, within(lead / 15, 3))
    if t.four:
        flag(mind, OUTSIDE + min(t.outside_left, 7))
        note(mind, OUTSIDE + 8, within((mine - t.outside_best) / 15, 3))
        note(mind, OUTSIDE + 9, within((mine - t.outside_next) / 15, 3))
        lead = min(lead, mine - t.outside_best)
        note(mind, OUTSIDE + 10, within(lead / 15, 3))
    return lead
