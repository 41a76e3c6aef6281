"""A position as a file or a person gives it, unchecked, and the one way from there to a state."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.reading import to_id
from pizzabattle.engine.secrets import EVERYONE, REAL, knows
from pizzabattle.games.pizza.rules.cards import CardSet
from pizzabattle.games.pizza.rules.defects import defects
from pizzabattle.games.pizza.rules.state import Baked, Cards, End, Pair, Phase, Player, Rulings, Search, State
from pizzabattle.i18n.text import Phrase, phrase

Witnesses = Literal["all"] | list[int]
"""Who has seen a card: everyone, or these seats."""


class PlayerSetup(Struct, omit_defaults=True):
    hand: list[str]
    order: str | None
    station: int | None
    toppings: list[str] = []
    hostile: list[str] = []
    score: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] = 0
    baked: list[Baked] = []
    seen_by: list[Witnesses] = []
    stand_ins: list[int] = []


class SearchSetup(Struct):
    end: End
    played: list[str]


class PairSetup(Struct, omit_defaults=True):
    orders: list[str]
    turn: int
    step: Phase = "actions"
    searched: bool = False
    attacked: bool = False
    search: SearchSetup | None = None
    attacker: str | None = None
    stand_ins: list[str] = []


class Setup(Struct, omit_defaults=True):
    players: list[PlayerSetup]
    fridge: list[str]
    pairs: list[PairSetup]
    fridge_seen_by: list[Witnesses] = []
    fridge_stand_ins: list[int] = []


def to_state(setup: Setup, cards: CardSet, rules: Rulings) -> State:
    """Check a set-up. The error names every defect."""
    if found := list(_misfits(setup, cards)):
        raise InvalidSetup(*found)
    fridge_seen = _witnesses(len(setup.fridge), setup.fridge_seen_by, setup.fridge_stand_ins)
    if fridge_seen and fridge_seen[0] & REAL:
        fridge_seen[0] = EVERYONE
    players = tuple(_player(player, seat) for seat, player in enumerate(setup.players))
    pairs = tuple(_pair(pair, cards, len(setup.fridge)) for pair in setup.pairs)
    for pair in pairs:
        for place in range(pair.search.depth) if pair.search else ():
            fridge_seen[place if pair.search and pair.search.end == "top" else ~place] |= 1 << pair.turn % 4
    state = State(cards, rules, players, pairs, _ids(setup.fridge), tuple(fridge_seen))
    if found := list(defects(state)):
        raise InvalidSetup(*found)
    return state


def _ids(names: list[str] | Cards) -> Cards:
    return tuple(map(to_id, names))


def _misfits(setup: Setup, cards: CardSet) -> Iterator[Phrase]:
    """What keeps a set-up from having even the shape of a state."""
    seats = len(setup.players)
    if seats not in (2, 4) or len(setup.pairs) * 2 != seats:
        yield phrase("pizza-defect-seats", players=seats, pairs=len(setup.pairs))
    pizzas: list[PlayerSetup | Baked] = [
        *setup.players,
        *(baked for player in setup.players for baked in player.baked),
    ]
    named = [*setup.fridge, *(card for player in setup.players for card in player.hand)]
    named += [card for pizza in pizzas for card in (*pizza.toppings, *pizza.hostile)]
    orders = [player.order for player in setup.players if player.order is not None]
    orders += [baked.order for player in setup.players for baked in player.baked]
    for pair in setup.pairs:
        named += (pair.search.played if pair.search else []) + ([pair.attacker] if pair.attacker else [])
        orders += pair.orders + pair.stand_ins
    for what, names, known in (("card", named, cards.by_id), ("pizza", orders, cards.pizzas)):
        strangers = [name for name in dict.fromkeys(names) if to_id(name) not in known]
        yield from (unknown(what, name, known) for name in strangers[:20])
    piles = [(setup.fridge, setup.fridge_seen_by, setup.fridge_stand_ins)]
    for pile, seen_by, stand_ins in piles + [(p.hand, p.seen_by, p.stand_ins) for p in setup.players]:
        witnesses = {seat for by in seen_by if by != "all" for seat in by}
        if len(seen_by) > len(pile) or witnesses - {*range(seats)} or {*stand_ins} - {*range(len(pile))}:
            yield phrase("pizza-defect-marks")
            break


def _witnesses(size: int, seen_by: list[Witnesses], stand_ins: list[int]) -> list[int]:
    masks = [EVERYONE if by == "all" else REAL | sum(1 << seat for seat in set(by)) for by in seen_by]
    masks += [REAL] * (size - len(masks))
    for at in stand_ins:
        masks[at] &= ~REAL
    return masks


def _player(given: PlayerSetup, seat: int) -> Player:
    seen = tuple(by | 1 << seat for by in _witnesses(len(given.hand), given.seen_by, given.stand_ins))
    baked = tuple(Baked(to_id(b.order), _ids(b.toppings), _ids(b.hostile), b.points) for b in given.baked)
    order = None if given.order is None else to_id(given.order)
    toppings, hostile = _ids(given.toppings), _ids(given.hostile)
    return Player(_ids(given.hand), seen, order, given.station, toppings, hostile, given.score, baked)


def _pair(given: PairSetup, cards: CardSet, fridge: int) -> Pair:
    search = None
    if given.search:
        played = _ids(given.search.played)
        search = Search(given.search.end, played, min(sum(cards[card].search for card in played), fridge))
    return Pair(
        _ids(given.orders),
        given.turn,
        given.step,
        given.searched or given.step == "search",
        given.attacked or given.step in ("defence", "defence-draw", "spoils"),
        search,
        to_id(given.attacker) if given.attacker else None,
        _ids(given.stand_ins),
    )


def marks(masks: Sequence[int], seats: int, obvious: int = 0) -> tuple[list[Witnesses], list[int]]:
    """A pile's `seen_by` and `stand_ins`. The witnesses in `obvious` go without saying."""
    seen_by: list[Witnesses] = [
        "all" if by | REAL == EVERYONE else [s for s in range(seats) if knows(s, by & ~obvious)]
        for by in masks
    ]
    while seen_by and not seen_by[-1]:
        seen_by.pop()
    return seen_by, [at for at, by in enumerate(masks) if not by & REAL]


def to_setup(state: State) -> Setup:
    """The set-up that `to_state` turns back into this state."""
    seats = len(state.players)
    players = [
        PlayerSetup(
            *([*p.hand], p.order, p.station, [*p.toppings], [*p.hostile], p.score, [*p.baked]),
            *marks(p.hand_seen, seats, obvious=1 << seat),
        )
        for seat, p in enumerate(state.players)
    ]
    pairs = [
        PairSetup(
            *([*p.orders], p.turn, p.step, p.searched, p.attacked),
            search=SearchSetup(p.search.end, [*p.search.played]) if p.search else None,
            attacker=p.attacker,
            stand_ins=[*p.stand_ins],
        )
        for p in state.pairs
    ]
    known, stand_ins = marks(state.fridge_seen, seats)
    # That everyone sees the top card goes without saying, unless it is a stand-in.
    obvious = known == ["all"] and 0 not in stand_ins
    return Setup(players, [*state.fridge], pairs, [] if obvious else known, stand_ins)
