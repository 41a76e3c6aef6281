"""What a cauldron scores, line by line, with its powder placed for the highest total."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.rules.cards import POWDER, Card, CardSet, Recipe
from pizzabattle.games.glastonbury.rules.state import Wizard
from pizzabattle.i18n.text import Term

FULL_SET = 4
BONUS = 5
_RULES = {1: "score-single", 2: "score-pair", 3: "score-three", 4: "score-four"}


class Set(Struct, frozen=True):
    """The cards of one ingredient, and any powder that joined them."""

    cards: tuple[Card, ...]
    own: bool
    powders: int = 0

    @property
    def rule(self) -> str:
        return _RULES[len(self.cards) + self.powders]

    @property
    def points(self) -> int:
        return set_points(len(self.cards) + self.powders, sum(card.steps for card in self.cards), self.own)


def set_points(size: int, total: int, own: bool) -> int:
    doubled = total * (1 + own)
    return (0, -doubled, 0, doubled, doubled + BONUS)[size]


def sets(cards: CardSet, wizard: Wizard) -> tuple[Set, ...]:
    return _sets(cards, tuple(sorted(wizard.cauldron)), wizard.colour)


@lru_cache(maxsize=256)  # The solver comes to the same cauldron by many ways.
def _sets(cards: CardSet, cauldron: tuple[str, ...], colour: str) -> tuple[Set, ...]:
    kinds: dict[str, list[Card]] = {}
    for card in (cards[id] for id in cauldron if id != POWDER):
        kinds.setdefault(card.kind, []).append(card)
    plain = [Set(tuple(held), held[0].colour == colour) for held in kinds.values()]
    return tuple(_powdered(plain, cauldron.count(POWDER)))


def _powdered(plain: Sequence[Set], powders: int) -> list[Set]:
    # The best placing so far for each number of powders used. Of equal totals, the fewest wins.
    best: dict[int, tuple[int, list[Set]]] = {0: (0, [])}
    for each in plain:
        before, best = best, {}
        ways = (Set(each.cards, each.own, more) for more in range(FULL_SET - len(each.cards) + 1))
        worths = [(joined, joined.points) for joined in ways]
        for used, (total, placed) in before.items():
            for now, (joined, worth) in enumerate(worths[: powders - used + 1], used):
                if now not in best or total + worth > best[now][0]:
                    best[now] = total + worth, [*placed, joined]
    return best[max(sorted(best), key=lambda used: best[used][0])][1]


def recipes(cards: CardSet, wizard: Wizard) -> dict[Recipe, Counter[str]]:
    """Each recipe that is known, with what the cauldron lacks for it."""
    held = Counter[str](cards[id].kind for id in wizard.cauldron)
    known = (cards.recipes[id] for id in wizard.recipes if id != UNKNOWN)
    return {recipe: Counter[str](recipe.needs) - held for recipe in known}


class ScoreLine(NamedTuple):
    """What one rule gives, and for which ingredients or recipes."""

    rule: str
    names: tuple[Term, ...]
    points: int


def by_rule(cards: CardSet, wizard: Wizard) -> list[ScoreLine]:
    """The score as each rule adds to it. A powder's worth is in the set that it joined."""
    parts: dict[str, dict[Term, int]] = {
        rule: {} for rule in (*_RULES.values(), "score-colour", "score-powder", "score-recipe")
    }
    for each in sets(cards, wizard):
        kind = each.cards[0].kind
        parts[each.rule][kind] = Set(each.cards, False, each.powders).points
        if more := each.points - parts[each.rule][kind]:
            parts["score-colour"][kind] = more
        if each.powders:
            parts["score-powder"][kind] = 0
    parts["score-recipe"] = {r.id: r.points for r, lacking in recipes(cards, wizard).items() if not lacking}
    return [ScoreLine(rule, tuple(part), sum(part.values())) for rule, part in parts.items() if part]


def points(cards: CardSet, wizard: Wizard) -> int:
    brewed = sum(recipe.points for recipe, lacking in recipes(cards, wizard).items() if not lacking)
    return brewed + sum(each.points for each in sets(cards, wizard))
