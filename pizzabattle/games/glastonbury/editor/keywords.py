"""The keywords of `pb.position`."""

from __future__ import annotations

from collections.abc import Collection
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.reading import convert, read_rulings, to_id
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.editor.completion import complete
from pizzabattle.games.glastonbury.editor.sketch import Seat, Sketch, Slot, Slots
from pizzabattle.games.glastonbury.rules.cards import COLOURS, card_set
from pizzabattle.games.glastonbury.rules.dealing import RECIPES_EACH, corners
from pizzabattle.games.glastonbury.rules.field import CELLS, NAMES
from pizzabattle.games.glastonbury.rules.setup import SEATS
from pizzabattle.games.glastonbury.rules.state import READINGS, Phase, State
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.spec.editing import read_keywords

MOST_CARDS = 500
"""More than any set holds."""
GAP = "-"

_Count = Annotated[int, Meta(ge=0, le=MOST_CARDS)]
_Pile = list[str | _Count] | str | _Count
"""Names, among which a number is that many unknown ones."""


class _Player(Struct):
    colour: str | None = None
    place: int | None = None
    cauldron: _Pile = 0
    spells: _Pile = 0
    recipes: _Pile | None = None


class _Table(Struct):
    players: list[dict[str, Any]] | int = 2
    field: dict[str, str] | _Pile = len(CELLS)
    deck_size: _Count | None = None
    under: _Pile = 0
    cast: _Pile = 0
    turn: int | str = 0
    step: Phase = "move"


def state_from(rng: Random, /, *, cards: Any = None, rules: Any = None, **keywords: Any) -> State:
    """Raises `InvalidSetup`, with every defect."""
    box, ending = card_set(cards), read_rulings(rules, READINGS)["ending"]
    table = read_keywords(keywords, _Table, "", "cards", "rules", "seed", "title")
    count = table.players if isinstance(table.players, int) else len(table.players)
    if count not in SEATS:
        raise InvalidSetup(phrase("glastonbury-defect-seats", players=count))
    rows = [{}] * count if isinstance(table.players, int) else table.players
    players = [read_keywords(row, _Player, "players") for row in rows]
    defects: list[Phrase] = []

    def slots(pile: _Pile, what: str = "card", known: Collection[str] = box.by_id) -> Slots:
        ids = _ids(pile)
        defects.extend(unknown(what, id, known) for id in dict.fromkeys(ids) if id not in (UNKNOWN, *known))
        return tuple(map(Slot, ids))

    free = [colour for colour in COLOURS if all(to_id(each.colour or "") != colour for each in players)]
    usual = RECIPES_EACH * any(player.recipes for player in players)
    seats = tuple(
        Seat(
            to_id(player.colour or free.pop(0)),
            corner if player.place is None else player.place,
            *(slots(player.cauldron), slots(player.spells)),
            slots(usual if player.recipes is None else player.recipes, "recipe", box.recipes),
        )
        for player, corner in zip(players, corners(count), strict=False)
    )
    laid = _laid(table.field, defects)
    field = tuple(next(iter(slots([laid[name]])), None) if name in laid else None for name in NAMES)
    cast = tuple(slot for slot in slots(table.cast) if slot.card != UNKNOWN)
    under, names = slots(table.under), [seat.colour for seat in seats]
    turn = (
        names.index(to_id(table.turn))
        if isinstance(table.turn, str) and to_id(table.turn) in names
        else table.turn
    )
    if isinstance(turn, str) and not turn.isdecimal():
        defects.append(unknown("seat", turn, names))
    if defects:
        raise InvalidSetup(*defects)
    sketch = Sketch(
        box,
        ending,
        seats,
        field,
        under,
        cast,
        table.deck_size,
        turn=convert(turn, int, "turn"),
        step=table.step,
    )
    if table.deck_size is None and (unnamed := _ids(table.cast).count(UNKNOWN)):
        sketch = replace(sketch, size=max(sketch.spare() - unnamed, 0) + len(under))
    return complete(sketch, rng)


def _ids(pile: _Pile) -> list[str]:
    words = (
        pile.replace(",", " ").split()
        if isinstance(pile, str)
        else pile
        if isinstance(pile, list)
        else [pile]
    )
    ids: list[str] = []
    for word in map(str, words):
        ids += [UNKNOWN] * int(word) if word.isdecimal() and len(word) < 4 else [to_id(word)]
        if len(ids) > MOST_CARDS:
            raise InvalidSetup(phrase("glastonbury-position-pile", most=MOST_CARDS))
    return ids


def _laid(field: dict[str, str] | _Pile, defects: list[Phrase]) -> dict[str, str]:
    """The card of each cell that has one."""
    cells = [NAMES[cell] for cell in CELLS]
    if isinstance(field, dict):
        laid = {to_id(cell): card for cell, card in field.items()}
        defects += [phrase("glastonbury-defect-cell", cell=cell[:20]) for cell in laid if cell not in cells]
    else:
        if len(ids := _ids(field)) != len(cells):
            defects.append(phrase("glastonbury-position-field", count=len(ids), cells=len(cells)))
        laid = dict(zip(cells, ids, strict=False))
    return {cell: card for cell, card in laid.items() if card != GAP}
