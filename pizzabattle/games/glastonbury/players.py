"""The rule-of-thumb player. It remembers every cauldron, sees only its view, and uses no randomness.

It takes the card that adds most to what its sets score now and may yet score, and shuns corners.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from pizzabattle.core.secrets import UNKNOWN
from pizzabattle.games.glastonbury.cards import POWDER, VALUES, Card
from pizzabattle.games.glastonbury.field import CORNERS
from pizzabattle.games.glastonbury.moves import Move
from pizzabattle.games.glastonbury.scoring import FULL_SET, set_points
from pizzabattle.games.glastonbury.views import View

# All in points.
_SPECIALS = {POWDER: 6.0, "summon": 4.0, "detour": 2.0, "vanish": 2.0, "peek": 0.0}
_LOST_TURN = 2.5
_WORTH_A_SUMMON = 6.0
_WORTH_A_VANISH = 4.0


def rule_of_thumb(view: View, legal: Sequence[Move], rng: Random) -> Move:
    picks = [move for move in legal if move.cell is not None]
    left = len(view.deck) + len(view.field) - view.field.count(None)
    closing = left <= 2 * len(view.players)
    if view.step == "spells" and Move("detour") in legal and view.on_offer(view.next_place(view.seat)):
        return Move("detour")
    if picks:
        worth = {move: _pick(view, view.field[move.cell or 0] or "", left) for move in picks}
        best = max(picks, key=worth.__getitem__)
        if view.step == "take" or worth[best] >= (0.1 if closing else _WORTH_A_SUMMON):
            return best
    if Move("vanish") in legal:
        tops = [(seat, wizard.cauldron[-1]) for seat, wizard in enumerate(view.players) if wizard.cauldron]
        harm = sum(_gain(view, seat, view.cards[top], left) for seat, top in tops if seat != view.seat)
        if harm >= (0.1 if closing else _WORTH_A_VANISH):
            return Move("vanish")
    return legal[0]  # Walk, or end the turn.


def _pick(view: View, id: str, left: int) -> float:
    stranded = view.next_place(view.seat, id) in CORNERS and "detour" not in view.players[view.seat].spells
    return _gain(view, view.seat, view.cards[id], left) - _LOST_TURN * stranded


def _gain(view: View, seat: int, card: Card, left: int) -> float:
    """What a card is worth to a cauldron, over that cauldron without it."""
    if not card.is_ingredient:
        return _SPECIALS[card.kind]
    wizard, own = view.players[seat], card.colour == view.players[seat].colour
    others = {value: f"{card.kind}{value}" for value in VALUES if value != card.steps}
    held = [value for value, id in others.items() if id in wizard.cauldron]
    free = [value for value, id in others.items() if not any(id in w.cauldron for w in view.players)]
    # The chance of getting any one free card falls with more rivals, and as the cards run out.
    chance = min(1.0, left / (6 * len(view.players))) * 1.2 / len(view.players)
    recipes = (view.cards.recipes[id] for id in wizard.recipes if id != UNKNOWN)
    brewing = sum(r.points / len(r.needs) for r in recipes if r.needs.count(card.kind) > len(held))
    return brewing + _prospect([*held, card.steps], free, own, chance) - _prospect(held, free, own, chance)


def _prospect(held: list[int], free: list[int], own: bool, chance: float) -> float:
    """The mean score of a set, if each free card is on offer with that chance and taken when it helps."""
    if not held or not free or len(held) == FULL_SET:
        return set_points(len(held), sum(held), own)
    without = _prospect(held, free[1:], own, chance)
    return without + chance * max(_prospect([*held, free[0]], free[1:], own, chance) - without, 0)
