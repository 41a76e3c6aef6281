"""The rule-of-thumb player. It remembers every cauldron, sees only its view, and uses no randomness.

It takes the card that adds most to what its sets score now and may yet score, and shuns corners.
`replica/policy.py` is its compiled twin.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.rules.cards import POWDER, VALUES, Card
from pizzabattle.games.glastonbury.rules.field import CORNERS
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.scoring import FULL_SET, set_points
from pizzabattle.games.glastonbury.rules.views import View

Values = tuple[int, ...]

_DETOUR, _VANISH = Move("detour"), Move("vanish")
# All in points.
SPECIALS = {POWDER: 6.0, "summon": 4.0, "detour": 2.0, "vanish": 2.0, "peek": 0.0}
LOST_TURN = 2.5
WORTH_A_SUMMON = 6.0
WORTH_A_VANISH = 4.0


def rule_of_thumb(view: View, legal: Sequence[Move], rng: Random) -> Move:
    if view.step == "move":
        return legal[0]
    if _DETOUR in legal and view.on_offer(view.next_place(view.seat)):
        return _DETOUR
    table = Appraisal(view)
    if picks := [move for move in legal if move.cell is not None]:
        best = max(picks, key=table.pick)
        if view.step == "take" or table.pick(best) >= (0.1 if table.closing else WORTH_A_SUMMON):
            return best
    if _VANISH in legal:
        tops = [(seat, wizard.cauldron[-1]) for seat, wizard in enumerate(view.players) if wizard.cauldron]
        harm = sum(table.gain(seat, view.cards[top]) for seat, top in tops if seat != view.seat)
        if harm >= (0.1 if table.closing else WORTH_A_VANISH):
            return _VANISH
    return legal[0]  # End the turn.


class Appraisal:
    """What cards are worth in one position, in points."""

    def __init__(self, view: View) -> None:
        self.view, count = view, len(view.players)
        self.holders = {id: seat for seat, wizard in enumerate(view.players) for id in wizard.cauldron}
        left = len(view.deck) + len(view.field) - view.field.count(None)
        self.closing = left <= 2 * count
        # The chance of getting any one free card falls with more rivals, and as the cards run out.
        self.chance = min(1.0, left / (6 * count)) * 1.2 / count

    def pick(self, move: Move) -> float:
        view, id = self.view, self.view.field[move.cell or 0] or ""
        stranded = (
            view.next_place(view.turn, id) in CORNERS and "detour" not in view.players[view.turn].spells
        )
        return self.gain(view.turn, view.cards.by_id[id]) - LOST_TURN * stranded

    def gain(self, seat: int, card: Card) -> float:
        """What a card is worth to a cauldron, over that cauldron without it."""
        if card.kind in SPECIALS:
            return SPECIALS[card.kind]
        wizard = self.view.players[seat]
        held: Values = ()
        free: Values = ()
        for value, id in _others(card.kind, card.steps):
            if (holder := self.holders.get(id)) is None:
                free += (value,)
            elif holder == seat:
                held += (value,)
        own, worth = card.colour == wizard.colour, 0.0
        for id in wizard.recipes:
            if id != UNKNOWN and (recipe := self.view.cards.recipes[id]).needs.count(card.kind) > len(held):
                worth += recipe.points / len(recipe.needs)
        with_it = prospect((*held, card.steps), free, own, self.chance)
        return worth + with_it - prospect(held, free, own, self.chance)


@lru_cache(maxsize=512)
def _others(kind: str, value: int) -> tuple[tuple[int, str], ...]:
    return tuple((other, f"{kind}{other}") for other in VALUES if other != value)


@lru_cache(maxsize=8192)
def prospect(held: Values, free: Values, own: bool, chance: float) -> float:
    """The mean score of a set, if each free card is on offer with that chance and taken when it helps."""
    if not held or not free or len(held) == FULL_SET:
        return set_points(len(held), sum(held), own)
    without = prospect(held, free[1:], own, chance)
    return without + chance * max(prospect((*held, free[0]), free[1:], own, chance) - without, 0)
