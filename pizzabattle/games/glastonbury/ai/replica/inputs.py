"""What the network is told of a position, from one seat's view.

No input names an ingredient. Each says how a set stands, or what a card would add to it. Any change here
needs new weights: see `training/`.
"""

from __future__ import annotations

import numpy as np

from pizzabattle.ai.evaluation.network import Blocks, flag, note, within
from pizzabattle.ai.jit import Record, compiled, seldom
from pizzabattle.games.glastonbury.ai.players import SPECIALS, prospect
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.ai.replica.layout import Table
from pizzabattle.games.glastonbury.ai.replica.rules import SIZE, TOTAL, is_corner, pace, set_points
from pizzabattle.games.glastonbury.rules.cards import POWDER, SPELLS, VALUES
from pizzabattle.games.glastonbury.rules.field import PLACES, SIDE

CHANCES, SUREST = 12, 0.6
"""The chance of getting any one free card, in this many steps up to that."""


def _prospects() -> np.ndarray:
    """What a set may yet score: by that chance, its colour, the values held, and the values that are free."""
    masks = [tuple(value for value in VALUES if mask >> value - 1 & 1) for mask in range(16)]
    table = np.zeros((CHANCES + 1, 2, 16, 16), np.float32)
    for chance, own, held, free in np.ndindex(table.shape):
        if not held & free:
            table[chance, own, held, free] = prospect(
                masks[held], masks[free], own, SUREST * chance / CHANCES
            )
    return table


PROSPECTS = _prospects()
WORTHS = np.array([SPECIALS[id] for id in (POWDER, *SPELLS)])
NO_CARD = -99.0

_all = Blocks()
STEP, SEATS, NEXT, ROUNDS, PARITY = _all(2 * 4), _all(3), _all(4), _all(12), _all(4)
GAME, LEADS, SPECIALS_LEFT, BARE = _all(6), _all(4), _all(2 * 4), _all(7)
SHARED, WISHES = _all(2 * 3 * 3), _all(5 * 2 + 2)
_side = Blocks()
SETS, SUMS, SHOWING, FRESH = _side(2 * 10), _side(2 * 10), _side(2 * 3 * 3), _side(2 * 2)
STANDING, POWDERS, JOINS, HELD = _side(3), _side(3), _side(3), _side(3 * 2)
PACE, TOP, WALK = _side(5), _side(3), _side(4)
FIRST, SUMMONS, SHARING = _side(2 * 8), _side(2), _side(2)
SIDE_SIZE = _side.size
SIDES = _all(3 * SIDE_SIZE)
"""The viewer, the rival who stands best, and all the other rivals together."""
COUNT = _all.size
STAGES = (0, 0, 4, 7, 9)
"""By its size, the first of a set's ten stages. Each of its cards that is still free adds one."""


@compiled
def _prospect(t: Table, seat: int, kind: int, held: int, free: int, chance: int) -> float:
    return float(PROSPECTS[chance, t.own[seat, kind], held, free])


@compiled
def _gain(t: Table, seat: int, card: int, chance: int) -> float:
    """What a card that is free would add to a cauldron."""
    if card == k.HIDDEN:
        return 0.0
    if card >= k.MAGIC:
        return float(WORTHS[card - k.MAGIC])
    kind, bit = card >> 2, 1 << (card & 3)
    held, free = t.held[seat, kind] & ~bit, t.free[kind] & ~bit
    wish = t.wish[kind] if seat == t.seat else 0.0
    return (
        wish
        + _prospect(t, seat, kind, held | bit, free, chance)
        - _prospect(t, seat, kind, held, free, chance)
    )


@compiled
def _best_of_line(t: Table, seat: int, place: int, chance: int, but: int) -> float:
    best = NO_CARD
    for at in range(SIDE):
        cell = k.LINES[place, at]
        if t.field[cell] != k.NOTHING and cell != but:
            best = max(best, _gain(t, seat, t.field[cell], chance))
    return best


@compiled
def _survey(t: Table, mind: Record) -> None:
    """Find the cards that are still to be had."""
    for kind in range(t.n_kinds):
        t.free[kind] = t.coming[kind]
        t.wish[kind] = 0.0
    for at in range(max(0, t.n_unseen - t.top), t.n_deck):
        card = t.deck[t.top + at & k.ROOM - 1]
        if card < k.MAGIC:
            t.free[card >> 2] |= 1 << (card & 3)
    for cell in range(k.CELL_COUNT):
        card = t.field[cell]
        if 0 <= card < k.MAGIC:
            t.free[card >> 2] |= 1 << (card & 3)
        elif k.MAGIC <= card < k.SPELL + k.PEEK:
            note(mind, SPECIALS_LEFT + card - k.MAGIC, 0.5)
    for special in range(4):
        note(mind, SPECIALS_LEFT + 4 + special, within(t.coming_specials[special] / 2, 3))


@compiled
def _recipes(t: Table, mind: Record, chance: int) -> float:
    """Note how the viewer's recipes stand, and give what they may be expected to score."""
    expected = 0.0
    for at in range(t.n_recipes[t.seat]):
        recipe = t.recipes[t.seat, at]
        if recipe == k.NOTHING:
            continue
        short, slack, hopeless = 0, 0, False
        for kind in range(t.n_kinds):
            lacking = t.needs[recipe, kind] - SIZE[t.held[t.seat, kind]]
            if lacking > 0:
                short += lacking
                slack += SIZE[t.free[kind]] - lacking
                hopeless |= SIZE[t.free[kind]] < lacking
        if hopeless:
            continue
        hope = within(t.points[recipe], 30.0)
        flag(mind, WISHES + 2 * min(short, 4) + (slack > short))
        for _ in range(short):
            hope *= min(0.9, (1 + slack / short) * SUREST * chance / CHANCES)
        expected += hope if short else t.points[recipe]
        for kind in range(t.n_kinds):
            if t.needs[recipe, kind] > SIZE[t.held[t.seat, kind]]:
                t.wish[kind] += within(t.points[recipe], 30.0) / (short + 1)
    note(mind, WISHES + 10, within(expected / 6, 4))
    return expected


@compiled
def _standing(t: Table, seat: int, chance: int) -> float:
    """What a cauldron may come to score, by a plain count."""
    points = (4.0 if t.n_cauldron[seat] > 3 else 5.0) * t.powders[seat]
    for kind in range(t.n_kinds):
        points += _prospect(t, seat, kind, t.held[seat, kind], t.free[kind], chance)
    return float(points)


@compiled
def _sets(t: Table, mind: Record, seat: int, base: int) -> None:
    """Note how many of a cauldron's sets are at each stage, and what powder would add to them."""
    now = best_join = next_join = 0
    for kind in range(t.n_kinds):
        held, own = t.held[seat, kind], t.own[seat, kind]
        size, free = SIZE[held], SIZE[t.free[kind]]
        if size:
            stage = 10 * own + STAGES[size] + free
            t.sums[SETS + stage] += 1
            t.sums[SUMS + stage] += TOTAL[held]
            points = set_points(size, TOTAL[held], own)
            now += points
            join = set_points(size + 1, TOTAL[held], own) - points if size < 4 else 0
            next_join = max(next_join, min(best_join, join))
            best_join = max(best_join, join)
            if size < 4:
                t.sums[SHOWING + 9 * own + 3 * (size - 1) + min(2, SIZE[t.free[kind] & ~t.coming[kind]])] += 1
        elif free > 2:
            t.sums[FRESH + 2 * own + free - 3] += 1
    for at in range(STANDING):
        note(mind, base + at, t.sums[at] * (0.1 if SUMS <= at < SHOWING else 0.5))
        t.sums[at] = 0
    note(mind, base + STANDING, within(now / 30, 4))
    note(mind, base + STANDING + 1, within(t.standing[seat] / 30, 4))
    note(mind, base + JOINS, best_join / 10)
    note(mind, base + JOINS + 1, best_join / 10 * (t.powders[seat] > 0))
    note(mind, base + JOINS + 2, next_join / 10 * (t.powders[seat] > 1))
    if t.powders[seat]:
        flag(mind, base + POWDERS + min(t.powders[seat], 3) - 1)
    for spell in range(k.PEEK):
        if t.spells[seat, spell]:
            flag(mind, base + HELD + 2 * spell + (t.spells[seat, spell] > 1))


@compiled
def _walk(t: Table, mind: Record, seat: int, base: int, chance: int) -> None:
    """Note the next line that a wizard faces, and where each of its cards would send them."""
    steps, place = pace(t, seat), t.place[seat]
    flag(mind, base + PACE + min(steps, 5) - 1)
    if t.n_cauldron[seat]:  # What a vanish would take.
        note(
            mind, base + TOP, within(_gain(t, seat, t.cauldron[seat, t.n_cauldron[seat] - 1], chance) / 8, 3)
        )
    if t.turn == seat and t.step == k.CASTING and is_corner(place):
        flag(mind, base + TOP + 1 + (t.spells[seat, k.DETOUR] > 0))
    if t.turn != seat or t.step != k.TAKING:
        place = (place + steps) % PLACES
    lost = 0
    while lost < 3 and _best_of_line(t, seat, place, chance, 0) == NO_CARD:
        place = (place + steps) % PLACES
        lost += 1
    flag(mind, base + WALK + lost)
    if lost == 3:
        return
    best = second = both = other = NO_CARD
    spoiling, cards, blanks, wanted = 0.0, 0, 0, 0
    rival = (seat + 1) % t.n_seats
    for at in range(SIDE):
        cell = k.LINES[place, at]
        card = t.field[cell]
        if card == k.HIDDEN:
            blanks += 1
        elif card != k.NOTHING:
            cards += 1
            gain = _gain(t, seat, card, chance)
            wanted = cell if gain > best else wanted
            second, best = max(second, min(best, gain)), max(best, gain)
            spoiling = max(spoiling, gain + _gain(t, rival, card, chance))
            if gain > best - 4:
                onward = (place + (t.steps[card] if t.steps[card] else steps)) % PLACES
                after = _best_of_line(t, seat, onward, chance, cell)
                total = gain + (0.7 * after if after != NO_CARD else -1.0)
                other, both = max(other, min(both, total)), max(both, total)
    at = base + FIRST + 8 * (lost > 0)
    note(mind, at, within(best / 8, 3) * (cards > 0))
    note(mind, at + 1, within(second / 8, 3) * (cards > 1))
    note(mind, at + 2, within(both / 12, 3) * (cards > 0))
    note(mind, at + 3, within(other / 12, 3) * (other != NO_CARD))
    note(mind, at + 4, within(spoiling / 12, 3))
    note(mind, at + 5, cards / 6)
    note(mind, at + 6, blanks)
    note(mind, at + 7, best < 0)
    # Whether someone else comes to a line with the best card in it, and what it is worth to them.
    for ahead in range(1, t.n_seats):
        rival = (seat + ahead) % t.n_seats
        faced = (t.place[rival] + pace(t, rival)) % PLACES
        for along in range(SIDE):
            if wanted and k.LINES[faced, along] == wanted:
                note(mind, base + SHARING, within((best - max(second, 0.0)) / 8, 3))
                note(mind, base + SHARING + 1, within(_gain(t, rival, t.field[wanted], chance) / 8, 3))
    if t.spells[seat, k.SUMMON]:
        best = second = 0.0
        for cell in range(k.CELL_COUNT):
            if t.field[cell] != k.NOTHING:
                gain = _gain(t, seat, t.field[cell], chance)
                second, best = max(second, min(best, gain)), max(best, gain)
        note(mind, base + SUMMONS, within(best / 8, 3))
        note(mind, base + SUMMONS + 1, within(second / 8, 3))


@compiled
def _game(t: Table, mind: Record, left: int) -> None:
    """Note the step, and how near the end is."""
    flag(mind, STEP + 4 * (t.turn == t.seat) + t.step)
    flag(mind, SEATS + t.n_seats - 2)
    flag(mind, NEXT + (t.turn - t.seat + t.n_seats) % t.n_seats)
    rounds = left // t.n_seats
    flag(mind, ROUNDS + (rounds if rounds < 5 else min(11, 4 + rounds // 4)))
    if rounds < 4:
        flag(mind, PARITY + left % t.n_seats)
    note(mind, GAME, t.any_line)
    note(mind, GAME + 1, t.n_recipes[t.seat] > 0)
    note(mind, GAME + 2, within(t.n_deck / 50, 3))
    note(mind, GAME + 3, t.n_field / 32)
    note(mind, GAME + 4, t.n_deck == 0)


@compiled
def _barest(t: Table) -> int:
    """How few cards a line has."""
    fewest = SIDE
    for place in range(1, PLACES // 2):
        if not is_corner(place):
            cards = 0
            for at in range(SIDE):
                cards += t.field[k.LINES[place, at]] != k.NOTHING
            fewest = min(fewest, cards)
    return fewest


@seldom
def describe(t: Table, mind: Record) -> float:
    left = t.n_deck + t.n_field
    if t.any_line:
        barest = _barest(t)
        left = t.n_deck + min(t.n_field, 3 * barest)
        flag(mind, BARE + barest)
    left *= t.step != k.OVER
    chance = min(CHANCES, int(0.5 + CHANCES * min(1.0, left / (6 * t.n_seats)) * 2 / t.n_seats))
    _survey(t, mind)
    hoped = _recipes(t, mind, chance)
    leader, runner_up = -1, -1e9
    for ahead in range(t.n_seats):
        seat = (t.seat + ahead) % t.n_seats
        t.standing[seat] = _standing(t, seat, chance)
        if ahead and (leader < 0 or t.standing[seat] > t.standing[leader]):
            leader = seat
    for seat in range(t.n_seats):
        base = SIDES + SIDE_SIZE * (0 if seat == t.seat else 1 if seat == leader else 2)
        if seat == t.seat or seat == leader:
            _sets(t, mind, seat, base)
        else:
            runner_up = max(runner_up, t.standing[seat])
        _walk(t, mind, seat, base, chance)
    for kind in range(t.n_kinds):
        mine, theirs = SIZE[t.held[t.seat, kind]], SIZE[t.held[leader, kind]]
        if mine and theirs and t.free[kind]:
            colour = 1 + t.own[t.seat, kind] - t.own[leader, kind]
            flag(mind, SHARED + 9 * (SIZE[t.free[kind]] - 1) + 3 * colour + 1 + mine - theirs)
    _game(t, mind, left)
    lead = t.standing[t.seat] + hoped - t.standing[leader]
    note(mind, LEADS, within(lead / 15, 3))
    if t.n_seats > 2:
        note(mind, LEADS + 1, within((t.standing[leader] - runner_up) / 15, 3))
        note(mind, LEADS + 2, within((t.standing[t.seat] - runner_up) / 15, 3))
    return float(lead)
