"""Copying a table, and dealing what is unseen on it."""

from __future__ import annotations

from pizzabattle.ai.jit import pick, seldom, shuffle_for
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.ai.replica.layout import Table


@seldom
def copy(t: Table, source: Table) -> None:
    """Only the position, and only the parts of its piles that are in use."""
    t.step, t.turn, t.luck = source.step, source.turn, source.luck
    t.top, t.n_deck, t.n_field = 0, source.n_deck, source.n_field
    t.n_unseen = max(0, source.n_unseen - source.top)  # The unseen cards are the deck's first.
    for at in range(t.n_deck):
        t.deck[at] = source.deck[source.top + at & k.ROOM - 1]
    for cell in range(k.CELL_COUNT):
        t.field[cell] = source.field[cell]
    for kind in range(t.n_kinds):
        t.gone[kind] = source.gone[kind]
    for seat in range(t.n_seats):
        t.place[seat], t.powders[seat] = source.place[seat], source.powders[seat]
        t.n_cauldron[seat] = source.n_cauldron[seat]
        for at in range(t.n_cauldron[seat]):
            t.cauldron[seat, at] = source.cauldron[seat, at]
        for spell in range(k.MOVE):
            t.spells[seat, spell] = source.spells[seat, spell]
        for at in range(t.n_recipes[seat]):
            t.recipes[seat, at] = source.recipes[seat, at]
        for kind in range(t.n_kinds):
            t.held[seat, kind] = source.held[seat, kind]


@seldom
def deal(t: Table, view: Table, seed: int, number: int) -> None:
    copy(t, view)
    shuffle_for(t, seed, number)
    for at in range(view.n_unseen):
        t.spare[at] = view.unseen[at]
    for at in range(view.n_unseen):
        t.deck[at] = pick(t, view.n_unseen - at)
    left = view.n_unseen_recipes
    for at in range(left):
        t.spare[at] = view.unseen_recipes[at]
    for seat in range(t.n_seats):
        for at in range(t.n_recipes[seat]):
            if t.recipes[seat, at] == k.NOTHING:
                t.recipes[seat, at] = pick(t, left)
                left -= 1
