"""What one viewer knows, with perfect memory, and deals that fit it."""

from __future__ import annotations

from random import Random

from msgspec.structs import astuple, replace

from pizzabattle.engine.secrets import ALL_CARDS, UNKNOWN
from pizzabattle.games.glastonbury.rules.state import Cards, State


class View(State, frozen=True, kw_only=True):
    """A state with "?" for the deck's cards and, until the end, for the others' recipes."""

    seat: int
    unseen: Cards
    """The deck's cards marked "?", sorted. Which cards are in play is public."""


def view(state: State, viewer: int) -> View:
    def recipes(seat: int) -> Cards:
        return tuple(
            id if viewer == ALL_CARDS and (f"recipes {seat}", at) not in state.stand_ins else UNKNOWN
            for at, id in enumerate(state.players[seat].recipes)
        )

    real_deck = viewer == ALL_CARDS and ("deck", 0) not in state.stand_ins
    hidden = 0 if real_deck else len(state.deck) - state.sent_under
    players = tuple(
        replace(wizard, recipes=recipes(seat))
        if wizard.recipes and viewer != seat and state.step != "over"
        else wizard
        for seat, wizard in enumerate(state.players)
    )
    masked = replace(state, players=players, deck=(UNKNOWN,) * hidden + state.deck[hidden:])
    return View(*astuple(masked), seat=viewer, unseen=tuple(sorted(state.deck[:hidden])))


def deal(view: View, rng: Random) -> State:
    known = {recipe for wizard in view.players for recipe in wizard.recipes}
    others = [str(recipe) for recipe in view.cards.recipes if recipe not in known]
    rng.shuffle(others)
    players = tuple(
        replace(wizard, recipes=tuple(others.pop() if r == UNKNOWN else r for r in wizard.recipes))
        for wizard in view.players
    )
    deck = (*rng.sample(view.unseen, len(view.unseen)), *view.deck[len(view.unseen) :])
    return replace(State(*astuple(view)[: len(State.__struct_fields__)]), players=players, deck=deck)
