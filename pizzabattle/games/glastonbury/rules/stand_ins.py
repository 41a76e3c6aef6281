"""The cards that stand in for what the author of a position left unknown, wherever play takes them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from msgspec.structs import replace

from pizzabattle.engine.movements import Marks, Spot, carry
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.rules.cards import SPELLS
from pizzabattle.games.glastonbury.rules.state import Cards, State
from pizzabattle.games.glastonbury.rules.views import View
from pizzabattle.i18n.text import Phrase, phrase

GRIDS = ("field",)


def follow(before: State, after: State, events: Sequence[Event]) -> State:
    """The state after a move, with each stand-in's mark where its card has gone."""
    moved = [movement for event in events for movement in event.moved]
    marks = set(carry(dict.fromkeys(before.stand_ins, True), moved, GRIDS))
    for seat, wizard in enumerate(after.players):
        if (uncovered := (f"buried {seat}", len(wizard.cauldron) - 1)) in marks:
            marks ^= {uncovered, (f"cauldron {seat}", uncovered[1])}
    return replace(after, stand_ins=frozenset(marks))


def of_cards(state: State) -> set[Spot]:
    """The stand-ins by the piles in which their cards move, whether or not they are buried."""
    return {(pile.replace("buried", "cauldron"), at) for pile, at in state.stand_ins}


def supposed(before: State, after: State) -> Iterator[Spot]:
    """A supposition makes up the deck, and all recipes but the mover's."""
    yield from (("deck", at) for at in range(len(after.deck) - after.sent_under))
    for seat, wizard in enumerate(after.players):
        if seat != after.turn:
            yield from ((f"recipes {seat}", at) for at in range(len(wizard.recipes)))


def marked(view: View, state: State, marks: Marks) -> View:
    return replace(view, stand_ins=view.stand_ins | (marks.keys() - of_cards(state)))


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


def can_vary(view: View) -> bool:
    return bool(view.stand_ins and (view.left_out or _of_everyone(view, "buried", "recipes")))


def vary(view: View, rng: Random) -> View:
    """With other stand-ins wherever none has come into sight, and for the recipes."""
    if not can_vary(view):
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
