"""The calculator as the score sheet for real cards uses it."""

from __future__ import annotations

from contextlib import suppress

import msgspec

from pizzabattle.games.pizza.teaching import calculator
from pizzabattle.i18n.text import Phrase, phrase


class Calculator(calculator.Calculator):
    @property
    def points(self) -> int:
        return self.baked.points

    @property
    def words(self) -> Phrase:
        missing = sum(kind not in self.toppings for kind in self.pizza.ingredients)
        return phrase("pizza-pad-entry", pizza=self.pizza.id, missing=missing, hostile=len(self.hostile))

    def clear(self) -> None:
        self.choose(self.pizza.id)

    def kept(self) -> str:
        return msgspec.json.encode((self.pizza.id, self.toppings, self.hostile), enc_hook=str).decode()

    def restore(self, text: str) -> None:
        with suppress(msgspec.DecodeError, KeyError):
            order, *piles = msgspec.json.decode(text, type=tuple[str, list[str], list[str]])
            toppings, hostile = ([self.cards.ingredients[kind] for kind in pile] for pile in piles)
            self.choose(order)
            self.toppings, self.hostile = toppings, hostile
