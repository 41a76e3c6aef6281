"""The cards that stand in for what the author of a position left unknown, wherever play takes them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.rules.cards import SPELLS
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.state import Cards, Spot, State
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import Phrase, phrase


def follow(before: State, move: Move, after: State) -> State:
    """The state after a move, with each mark where its card has gone."""
    marks, mover = set(before.stand_ins), before.turn

    def carry(start: Spot, end: Spot) -> None:
        if start in marks:
            marks.remove(start)
            marks.add(end)

    def close_up(pile: str, gap: int) -> set[Spot]:
        return {(name, at - (name == pile and at > gap)) for name, at in marks - {(pile, gap)}}

    if move.verb in SPELLS:
        marks = close_up(f"spells {mover}", before.players[mover].spells.index(move.verb))
    if move.cell is not None:
        wizard, spell = after.players[mover], before.field[move.cell] in SPELLS
        pile, held = (f"spells {mover}", wizard.spells) if spell else (f"cauldron {mover}", wizard.cauldron)
        carry(("field", move.cell), (pile, len(held) - 1))
        carry(("deck", 0), ("field", move.cell))
        marks = close_up("deck", 0)
    if move.verb == "vanish":
        rivals = ((mover + ahead) % len(before.players) for ahead in range(1, len(before.players)))
        for end, seat in enumerate((s for s in rivals if before.players[s].cauldron), len(before.deck)):
            left = len(after.players[seat].cauldron)
            carry((f"cauldron {seat}", left), ("deck", end))
            carry((f"buried {seat}", left - 1), (f"cauldron {seat}", left - 1))
    return replace(after, stand_ins=frozenset(marks))


def confirm(
    before: State, after: State, events: tuple[Event, ...], noted: Sequence[str]
) -> tuple[State, tuple[Event, ...]]:
    """The card that came off the deck is real, and so are the recipes that the end shows."""
    piles = after.piles()
    marks = (
        (pile, at)
        for pile, at in after.stand_ins
        if not (piles[pile][at] in noted and (pile == "field" or pile.startswith("recipes")))
    )
    return replace(after, stand_ins=frozenset(marks)), events


def made_up(state: State, *piles: str) -> list[str]:
    """The stand-ins in some piles. In a view, only those that it shows."""
    every = state.piles()
    found = (every[pile][at] for pile, at in sorted(state.stand_ins) if pile in piles)
    return [id for id in found if id and id != UNKNOWN]


def _of_everyone(state: State, *kinds: str) -> list[str]:
    return made_up(state, *(f"{kind} {seat}" for kind in kinds for seat in range(len(state.players))))


def assumptions(view: View) -> tuple[Phrase, ...]:
    # Naming a card that has since been covered would be a look into the cauldron.
    tops = [
        wizard.cauldron[-1]
        for seat, wizard in enumerate(view.players)
        if (f"cauldron {seat}", len(wizard.cauldron) - 1) in view.stand_ins
    ]
    in_sight = [*made_up(view, "field"), *tops, *_of_everyone(view, "spells")]
    counts = {
        "sight": len(in_sight),
        "buried": len(_of_everyone(view, "buried", "cauldron")) - len(tops),
        "recipes": len(_of_everyone(view, "recipes")),
        "out": len(view.left_out),
    }
    names = [view.cards[id].fact for id in in_sight]
    return tuple(phrase(f"glastonbury-assumed-{at}", count=n, names=names) for at, n in counts.items() if n)


def vary(view: View, rng: Random) -> View:
    """With other stand-ins wherever none has come into sight, and for the recipes."""
    if not (view.stand_ins and (view.left_out or _of_everyone(view, "buried", "recipes"))):
        return view
    in_deck = view.unseen if ("deck", 0) in view.stand_ins else ()
    # Sorted, so that the draw does not depend on which stand-ins the position happens to hold.
    pool = sorted([*_of_everyone(view, "buried"), *in_deck, *view.left_out])
    real = {id for wizard in view.players for id in wizard.recipes} - {*_of_everyone(view, "recipes")}
    recipes = [str(id) for id in view.cards.recipes if id not in real]
    rng.shuffle(pool)
    rng.shuffle(recipes)
    spells, brews = [id for id in pool if id in SPELLS], [id for id in pool if id not in SPELLS]

    def redrawn(pile: str, ids: Iterable[str], source: list[str]) -> Cards:
        marked = view.stand_ins
        return tuple(
            source.pop() if (pile, at) in marked and id != UNKNOWN else id for at, id in enumerate(ids)
        )

    players = tuple(
        replace(
            wizard,
            cauldron=redrawn(f"buried {seat}", wizard.cauldron, brews),
            recipes=redrawn(f"recipes {seat}", wizard.recipes, recipes),
        )
        for seat, wizard in enumerate(view.players)
    )
    left_out = tuple(sorted((spells if id in SPELLS else brews).pop() for id in view.left_out))
    unseen = tuple(sorted(spells + brews)) if in_deck else view.unseen
    return replace(view, players=players, unseen=unseen, left_out=left_out)
