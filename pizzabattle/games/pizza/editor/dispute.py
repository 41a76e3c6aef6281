"""“Was that legal?”: an attack and its defence, put to the engine under each reading that matters."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.engine.reading import to_id
from pizzabattle.engine.rules import Refusal
from pizzabattle.engine.secrets import EVERYONE
from pizzabattle.games.pizza.rules.cards import CardSet
from pizzabattle.games.pizza.rules.legality import refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.state import READINGS, Cards, Pair, Player, Rulings, State
from pizzabattle.i18n.text import Phrase, phrase


class Verdict(Struct, frozen=True):
    """Why each was not legal. A defence is only judged after a legal attack."""

    attack: Refusal | None
    defence: Refusal | None = None


class Reading(Struct, frozen=True):
    name: Phrase
    verdict: Verdict
    in_force: bool


class Dispute(Struct, frozen=True):
    cards: CardSet
    rules: Rulings
    attacker: str | None = None
    order: str | None = None
    toppings: Cards = ()
    defenders: Cards = ()

    def verdict(self) -> Verdict:
        assert self.attacker and self.order
        players = (
            Player((self.attacker,), (EVERYONE,), self.order, 1),
            Player(self.defenders, (EVERYONE,) * len(self.defenders), self.order, 1, self.toppings),
        )
        state, attack = (
            State(self.cards, self.rules, players, (Pair((), 0),), (), ()),
            Move("attack", (self.attacker,)),
        )
        if (refused := refusal(state, attack)) or not self.defenders:
            return Verdict(refused)
        return Verdict(None, refusal(play(state, attack)[0], Move("defend", self.defenders)))

    def readings(self) -> list[tuple[Phrase, list[Reading]]]:
        """Each ruling of ours that decided the matter, with the verdict under each of its readings."""
        found = []
        for ruling, names in READINGS.items():
            readings = [
                Reading(
                    phrase(f"pizzabattle-reading-{ruling}-{name}"),
                    replace(self, rules=replace(self.rules, **{ruling: name})).verdict(),
                    name == getattr(self.rules, ruling),
                )
                for name in names
            ]
            if any(reading.verdict != readings[0].verdict for reading in readings):
                found.append((phrase(f"pizzabattle-ruling-{ruling}"), readings))
        if (verdict := self.verdict()).defence and verdict.defence.ours:
            readings = [
                Reading(phrase("pizza-check-own-kind-forbidden"), verdict, True),
                Reading(phrase("pizza-check-own-kind-allowed"), self._among_strangers().verdict(), False),
            ]
            found.append((phrase("pizza-check-own-kind"), readings))
        return found

    def _among_strangers(self) -> Dispute:
        """The ruling on defending against one's own kind has no switch, so the attacker changes its kind."""
        assert self.attacker and self.order
        kinds = self.cards.pizzas[self.order].ingredients
        values = {f"defender-{at}": self.cards[card].attack for at, card in enumerate(self.defenders)}
        defenders = tuple(values)
        values |= {"attacker": self.cards[self.attacker].attack} | {f"listed-{kind}": 1 for kind in kinds}
        rows = [
            {"ingredient": id, "attack": attack, "search": 1, "copies": 1} for id, attack in values.items()
        ]
        pizza = {"pizza": self.order, "ingredients": [f"listed-{kind}" for kind in kinds]}
        cards = CardSet({"ingredients": rows, "pizzas": [pizza]})
        return Dispute(cards, self.rules, "attacker", self.order, (), defenders)

    def with_attack(self, card: str, value: int) -> Dispute:
        """With another attack value on a card. Raises `InvalidSetup`."""
        data = self.cards.to_json()
        for row in data["ingredients"]:
            if to_id(row.get("card") or row["ingredient"]) == card:
                row["attack"] = value
        return replace(self, cards=CardSet(data))

    def with_recipe(self, kinds: Cards) -> Dispute:
        """With other ingredients on the order. Raises `InvalidSetup`."""
        data = self.cards.to_json()
        for row in data["pizzas"]:
            if to_id(row["pizza"]) == self.order:
                row["ingredients"] = list(map(str, kinds))
        return replace(self, cards=CardSet(data)).with_order(self.order)

    def with_order(self, order: str | None) -> Dispute:
        """A topping that the order does not list goes."""
        listed = self.cards.pizzas[order].ingredients if order else ()
        toppings = tuple(card for card in self.toppings if self.cards[card].ingredient in listed)
        return replace(self, order=order, toppings=toppings)
