"""What a move says about the cards that its player could see and the viewer could not."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.rules.cards import Card
from pizzabattle.games.pizza.rules.legality import fight, gate
from pizzabattle.games.pizza.rules.state import Cards
from pizzabattle.games.pizza.rules.views import View

FACTORS: dict[str, tuple[float, float]] = {
    "advanced-further": (1.80, 0.63),
    "advanced-lacking": (0.12, 0.35),
    "attacked-lacking": (0.08, 1.14),
    "baked-further": (0.42, 0.14),
    "baked-lacking": (0.38, 0.44),
    "conceded": (0.18, 0.37),
    "conceded-half": (0.32, 0.53),
    "copy": (0.83, 1.06),
    "deeper": (0.46, 0.84),
    "dug-on": (0.22, 0.86),
    "fought-weak": (1.37, 1.17),
    "kept-hostile": (0.30, 0.88),
    "kept-staple": (0.95, 0.60),
    "laid-copy": (0.80, 0.63),
    "left-further": (0.74, 0.64),
    "left-lacking": (0.46, 0.81),
    "no-attack": (0.81, 0.62),
    "overpaid": (0.64, 1.07),
    "searched-lacking": (0.45, 1.26),
    "spared": (1.11, 1.21),
    "stronger": (0.25, 0.61),
    "took-for-later": (0.70, 0.92),
    "took-further": (2.60, 3.98),
    "took-lacking": (8.09, 5.72),
    "took-staple": (0.62, 0.29),
    "took-strong": (1.72, 1.19),
}
"""By how much each tell multiplies a card's odds: for a player of plain habits, and for one who plans.

`benchmarks/beliefs.py --fit` finds them. None is near 0, since anyone may overlook a card.
"""

HABITS: dict[str, tuple[float, float]] = {
    "attacks-after-searching": (0.09, 0.58),
    "bakes-late": (0.07, 0.47),
    "digs": (0.21, 0.33),
    "sorts-the-stack": (0.05, 0.74),
    "tops-twice-early": (0.05, 0.19),
}
"""How often each of those two players shows a habit, when they could. The same fit finds these."""


class Tell(NamedTuple):
    """One of the `FACTORS`, and the cards that it makes more or less likely."""

    name: str
    cards: frozenset[str]
    places: tuple[int, ...] | None
    """In the fridge before the move. None stands for the cards that stayed in the player's hand."""


def tells(before: View, after: View, event: Event) -> list[Tell]:
    """Those of a move by another player, from its first event."""
    move = _Move(before, after, event)
    found = [
        *move.of_the_fridge(),
        *(move.of_the_hand() if UNKNOWN in after.players[event.seat].hand else ()),
    ]
    return [tell for tell in found if tell.cards and tell.places != ()]


def habit(before: View, event: Event) -> tuple[str, bool] | None:
    """Which of the `HABITS` a move could have shown, and whether it did."""
    seat, facts = event.seat, event.facts
    player, missing = before.players[seat], before.missing(seat)
    match event.kind:
        case "attacked":
            return "attacks-after-searching", before.pairs[seat // 2].searched
        case "topped" if missing:
            return "tops-twice-early", facts["how"] != "first"
        case "dug" | "took":
            return "digs", event.kind == "dug"
        case "advanced" | "baked" if not missing and player.station != 1 and not before.last_turn(seat):
            return "bakes-late", event.kind == "advanced"
        case "stacked" if len({*player.toppings, *player.hostile}) > 1:
            return "sorts-the-stack", tuple(facts["cards"]) != player.toppings + player.hostile
    return None


class _Move:
    def __init__(self, before: View, after: View, event: Event) -> None:
        self.before, self.event, self.seat = before, event, event.seat
        self.cards, self.pair = before.cards, before.pairs[event.seat // 2]
        self.listed, self.missing = before.listed(self.seat), before.missing(self.seat)
        self.attacks = {card.attack for card in self.cards.by_id.values()}
        coming = self.pair.orders[:1]
        self.coming = [kind for order in coming for kind in self.cards.pizzas[order].ingredients]

    def tell(self, name: str, fits: Callable[[Card], object], places: list[int] | None = None) -> Tell:
        cards = frozenset(id for id in self.before.unseen if fits(self.cards[id]))
        return Tell(name, cards, None if places is None else tuple(places))

    # What a card is to its holder

    def lacked(self, card: Card) -> bool:
        return card.ingredient in self.missing

    def further(self, card: Card) -> bool:
        return card.ingredient in self.listed and not (card.staple or self.lacked(card))

    def surplus(self, card: Card) -> bool:
        return card.ingredient in self.listed and card.staple and not self.lacked(card)

    def for_later(self, card: Card) -> bool:
        return card.ingredient in self.coming and not (self.lacked(card) or self.further(card))

    def strongest(self, card: Card) -> bool:
        return card.attack == max(self.attacks) and self.may_attack(card)

    def beats(self, card: Card, enemies: Cards) -> bool:
        return card.attack > self.cards.attack(enemies) and not fight(self.before, (card.id,), enemies)

    def half_beats(self, card: Card, enemy: Card) -> bool:
        return card.ingredient != enemy.ingredient and card.attack <= enemy.attack < 2 * card.attack

    def may_attack(self, card: Card) -> bool:
        return card.ingredient not in self.before.listed(self.seat ^ 1)

    def of_the_hand(self) -> Iterator[Tell]:
        kind, facts = self.event.kind, self.event.facts
        if kind in ("advanced", "baked"):
            yield self.tell(f"{kind}-lacking", self.lacked)
            yield self.tell(f"{kind}-further", self.further)
            yield self.tell("kept-staple", self.surplus)
            hostile = set(self.before.players[self.seat].hostile)
            yield self.tell("kept-hostile", lambda card: any(self.beats(card, (h,)) for h in hostile))
            if gate(self.before, self.seat, "attack") is None:
                yield self.tell("no-attack", self.strongest)
        elif kind == "conceded":
            attacker = self.cards[facts["card"]]
            yield self.tell("conceded", lambda card: self.beats(card, (attacker.id,)))
            yield self.tell("conceded-half", lambda card: self.half_beats(card, attacker))
        elif kind in ("repelled", "removed"):
            spent, enemies = self.cards.attack(facts["cards"]), tuple(facts["enemies"])
            yield self.tell("fought-weak", lambda card: card.attack == min(self.attacks))
            yield self.tell("overpaid", lambda card: card.attack < spent and self.beats(card, enemies))
        elif kind in ("topped", "attacked", "searched", "dug"):
            yield from self.of_the_choice(kind, self.cards[facts["card"]])

    def of_the_choice(self, kind: str, played: Card) -> Iterator[Tell]:
        yield self.tell("laid-copy" if kind == "topped" else "copy", lambda card: card == played)
        if kind == "attacked":
            yield self.tell("attacked-lacking", self.lacked)
            yield self.tell("stronger", lambda card: self.may_attack(card) and card.attack > played.attack)
        elif kind != "topped":
            yield self.tell("searched-lacking", self.lacked)
            yield self.tell("spared", lambda card: card.attack > played.attack)
            yield self.tell("deeper", lambda card: card.search > played.search and not self.lacked(card))

    def of_the_fridge(self) -> Iterator[Tell]:
        if not (search := self.pair.search):
            return
        looked_at = self.before.from_end(search.end, search.depth)
        seen = [place for place in looked_at if self.before.fridge[place] == UNKNOWN]
        if self.event.kind == "dug":
            yield self.tell("dug-on", self.lacked, seen)
        elif self.event.kind == "took":
            chosen = looked_at[self.event.facts["number"] - 1]
            taken, left = [chosen] * (chosen in seen), [place for place in seen if place != chosen]
            yield self.tell("took-lacking", self.lacked, taken)
            yield self.tell("took-further", self.further, taken)
            yield self.tell("took-for-later", self.for_later, taken)
            yield self.tell("took-staple", lambda card: card.staple, taken)
            yield self.tell("took-strong", self.strongest, taken)
            yield self.tell("left-lacking", self.lacked, left)
            yield self.tell("left-further", self.further, left)
