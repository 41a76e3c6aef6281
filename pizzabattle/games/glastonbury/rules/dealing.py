"""Shuffling and laying out a new game."""

from __future__ import annotations

from random import Random
from typing import Any

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.reading import convert, read_rulings
from pizzabattle.games.glastonbury.rules.cards import COLOURS, card_set
from pizzabattle.games.glastonbury.rules.field import CELLS, CORNERS, NAMES
from pizzabattle.games.glastonbury.rules.setup import SEATS, Setup, to_state
from pizzabattle.games.glastonbury.rules.state import READINGS, State, Wizard
from pizzabattle.i18n.text import phrase

OPTIONS = ("players", "recipes", "cards", "rules", "first")
RECIPES_EACH = 2


def corners(players: int) -> tuple[int, ...]:
    """Where each seat starts."""
    return CORNERS[::2] if players == 2 else CORNERS[:players]


def new_state(
    rng: Random, players: int = 2, recipes: bool = False, cards: Any = None, rules: Any = None, first: int = 0
) -> State:
    box, players = card_set(cards), convert(players, int, "players")
    each = RECIPES_EACH if convert(recipes, bool, "recipes") else 0
    if players not in SEATS:
        raise InvalidSetup(phrase("glastonbury-defect-seats", players=players))
    if len(box.recipes) < each * players:
        raise InvalidSetup(phrase("glastonbury-deal-recipes", needed=each * players, count=len(box.recipes)))
    deck = box.deck()
    rng.shuffle(deck)
    secrets = rng.sample([str(recipe) for recipe in box.recipes], each * players)
    wizards = [
        Wizard(COLOURS[seat], corners(players)[seat], recipes=tuple(secrets[seat::players]))
        for seat in range(players)
    ]
    field = {NAMES[cell]: card for cell, card in zip(CELLS, deck, strict=False)}
    setup = Setup(wizards, field, deck[len(CELLS) :], convert(first, int, "first"))
    return to_state(setup, box, read_rulings(rules, READINGS)["ending"])
