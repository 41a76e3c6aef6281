"""Glastonbury as the search's `Thinking`. Everyone plays at the first table."""

from __future__ import annotations

from pizzabattle.ai.evaluation.search import ASKED, DEALT, LIVE
from pizzabattle.ai.jit import Array, compiled, seldom, stirred
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.ai.replica import rules
from pizzabattle.games.glastonbury.ai.replica import tables as table
from pizzabattle.games.glastonbury.ai.replica.inputs import describe
from pizzabattle.games.glastonbury.ai.replica.layout import Table
from pizzabattle.games.glastonbury.ai.replica.rules import allowed
from pizzabattle.games.glastonbury.rules.field import SIDE

__all__ = ["allowed", "describe"]

CELL = 3
"""An option is a verb, and from this bit on a cell."""


@seldom
def furnish(t: Table, source: Table) -> None:
    t.n_seats, t.n_kinds, t.n_menu, t.any_line = (
        source.n_seats,
        source.n_kinds,
        source.n_menu,
        source.any_line,
    )
    for card in range(4 * t.n_kinds):
        t.steps[card] = source.steps[card]
    t.steps[k.MAGIC] = source.steps[k.MAGIC]
    for seat in range(t.n_seats):
        t.n_recipes[seat] = source.n_recipes[seat]
        for kind in range(t.n_kinds):
            t.own[seat, kind] = source.own[seat, kind]
    for recipe in range(t.n_menu):
        t.points[recipe] = source.points[recipe]
        for kind in range(t.n_kinds):
            t.needs[recipe, kind] = source.needs[recipe, kind]


@compiled
def deal(tables: Array, seed: int, number: int) -> None:
    table.deal(tables[DEALT], tables[ASKED], seed, number)


@compiled
def restart(tables: Array) -> None:
    table.copy(tables[LIVE], tables[DEALT])


@compiled
def home(seat: int) -> int:
    return 0


@compiled
def mover(tables: Array) -> int:
    return -1 if tables[LIVE].step == k.OVER else int(tables[LIVE].turn)


@compiled
def on_turn(t: Table, seat: int) -> bool:
    return bool(t.turn == seat)


@seldom
def _play(t: Table) -> None:
    rules.play(t)


@compiled
def play(tables: Array, seat: int) -> None:
    _play(tables[LIVE])


@seldom
def hide(view: Table, tables: Array, place: int, seat: int) -> None:
    t = tables[place]
    table.copy(view, t)
    view.seat, view.surprised = seat, 0
    for kind in range(t.n_kinds):
        view.coming[kind] = 0
    for special in range(k.HIDDEN - k.MAGIC):
        view.coming_specials[special] = 0
    for at in range(view.n_unseen):
        card = t.unseen[at] if view.deck[at] == k.NOTHING else view.deck[at]
        view.deck[at] = k.HIDDEN
        if card < k.MAGIC:
            view.coming[card >> 2] |= 1 << (card & 3)
        else:
            view.coming_specials[card - k.MAGIC] += 1
    for other in range(t.n_seats):
        if other != seat and t.step != k.OVER:
            for at in range(t.n_recipes[other]):
                view.recipes[other, at] = k.NOTHING


@seldom
def branch(t: Table, source: Table) -> None:
    table.copy(t, source)
    t.seat, t.surprised = source.seat, source.surprised
    for kind in range(t.n_kinds):
        t.coming[kind] = source.coming[kind]
    for special in range(k.HIDDEN - k.MAGIC):
        t.coming_specials[special] = source.coming_specials[special]


@compiled
def imagine(t: Table) -> None:
    _play(t)
    t.surprised |= (t.verb == k.TAKE or t.verb == k.SUMMON) and t.field[t.cell] == k.HIDDEN


@compiled
def foreseen(t: Table) -> bool:
    return bool(t.step != k.OVER and t.turn == t.seat and not t.surprised)


@seldom
def options(t: Table, into: Array, without: int) -> int:
    """A peek is never among them: the evaluation remembers every cauldron."""
    seat, count = t.turn, 0
    if t.step == k.TAKING:
        for at in range(SIDE):
            into[count] = k.TAKE | k.LINES[t.place[seat], at] << CELL
            count += t.field[k.LINES[t.place[seat], at]] != k.NOTHING
        return int(count)
    into[0], count = k.MOVE if t.step == k.WALKING else k.END, 1
    if t.step == k.CASTING:
        into[count] = k.DETOUR
        count += t.spells[seat, k.DETOUR] > 0 and rules.is_corner(t.place[seat])
        into[count] = k.VANISH
        count += t.spells[seat, k.VANISH] > 0
        for cell in range(k.CELL_COUNT if t.spells[seat, k.SUMMON] else 0):
            into[count] = k.SUMMON | cell << CELL
            count += t.field[cell] != k.NOTHING
    return int(count)


@compiled
def select(t: Table, option: int) -> None:
    t.verb, t.cell = option & (1 << CELL) - 1, option >> CELL


@compiled
def read(t: Table, script: Array, at: int) -> int:
    t.verb, t.cell = script[at], script[at + 1]
    return at + 2


@compiled
def write(t: Table, script: Array, at: int) -> int:
    script[at], script[at + 1] = t.verb, t.cell
    return at + 2


@seldom
def fingerprint(t: Table) -> int:
    """A peek that is spent changes nothing that the evaluation sees, so it is left out."""
    digest = stirred(t.step, t.turn | t.surprised << 2 | t.n_deck << 3)
    for cell in range(k.CELL_COUNT):
        digest = stirred(digest, t.field[cell])
    for seat in range(t.n_seats):
        digest = stirred(digest, t.place[seat] | t.n_cauldron[seat] << 8)
        for spell in range(k.PEEK):
            digest = stirred(digest, t.spells[seat, spell])
        for at in range(t.n_cauldron[seat]):
            digest = stirred(digest, t.cauldron[seat, at])
    return digest


@seldom
def outcome(t: Table) -> tuple[float, float]:
    if t.step != k.OVER:
        return -1.0, 0.0
    for seat in range(t.n_seats):
        for at in range(t.n_recipes[seat]):
            if t.recipes[seat, at] == k.NOTHING:
                return -1.0, 0.0
    mine, best, level = rules.score(t, t.seat), rules.NEVER, 0
    for seat in range(t.n_seats):
        if seat != t.seat:
            points = rules.score(t, seat)
            best = max(best, points)
            level += points == mine
    return (mine >= best) / (1 + level), float(mine - best)
