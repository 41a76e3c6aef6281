"""The keywords of `pb.position`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from random import Random
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from pizzabattle.engine.errors import InvalidSetup, MalformedMove, unknown
from pizzabattle.engine.reading import read_rulings, to_id
from pizzabattle.engine.secrets import EVERYONE, UNKNOWN
from pizzabattle.games.pizza.editor.completion import complete
from pizzabattle.games.pizza.editor.sketch import Seat, Sketch, Slots, Turn, pinned
from pizzabattle.games.pizza.rules.cards import MOST_CARDS, CardSet, card_set
from pizzabattle.games.pizza.rules.moves import parse
from pizzabattle.games.pizza.rules.state import ENDS, HAND_LIMIT, READINGS, STEPS, Cards, Rulings, State
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.spec.editing import read_keywords

_Count = Annotated[int, Meta(ge=0, le=MOST_CARDS)]
_Pile = list[str] | str | _Count
"""Names, or a count of unknown ones."""
_PINS = ("hand", "rival_hand", "fridge_top", "fridge_bottom")


class _Pair(Struct):
    hand: _Pile | None = None
    order: str | None = UNKNOWN
    station: int | None = None
    toppings: _Pile = 0
    hostile: _Pile = 0
    score: int = 0
    rival_hand: _Pile | None = None
    rival_order: str | None = UNKNOWN
    rival_station: int | None = None
    rival_toppings: _Pile = 0
    rival_hostile: _Pile = 0
    rival_score: int = 0
    orders: _Pile = 0
    turn: str | None = None
    step: str | None = None
    searched: bool = False
    attacked: bool = False
    attacker: str | None = None
    search_with: _Pile = 0
    search_end: str = "top"
    public: list[str] | str = []


class _Table(_Pair):
    fridge_top: _Pile = 0
    fridge_bottom: _Pile = 0
    fridge_size: _Count | None = None
    other_pair: dict[str, Any] | None = None


_Choice = TypeVar("_Choice", bound=str)


def state_from(rng: Random, /, *, cards: Any = None, rules: Any = None, **keywords: Any) -> State:
    """Raises `InvalidSetup`, with every defect."""
    reader = _Reader(card_set(cards))
    table = read_keywords(keywords, _Table, "", "cards", "rules", "seed", "title")
    pairs = (
        [table] if table.other_pair is None else [table, read_keywords(table.other_pair, _Pair, "other_pair")]
    )
    turns = tuple(reader.turn(pair, 2 * index) for index, pair in enumerate(pairs))
    seats = tuple(reader.seat(pairs[seat // 2], turns[seat // 2], seat) for seat in range(2 * len(pairs)))
    sketch = Sketch(reader.cards, Rulings(**read_rulings(rules, READINGS)), seats, turns)
    ends = {end: reader.slots(table, f"fridge_{end}") for end in ENDS}
    if reader.defects:
        raise InvalidSetup(*reader.defects)
    return complete(replace(sketch, top=ends["top"], bottom=ends["bottom"], size=table.fridge_size), rng)


class _Reader:
    """Turns names into ids, and gathers what is wrong with them."""

    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self.defects: list[Phrase] = []

    def turn(self, given: _Pair, first: int) -> Turn:
        attacker, played = self._named(given, "attacker"), self._named(given, "search_with")
        implied: Literal["defence", "search", "actions"]
        implied = "defence" if attacker else "search" if played else "actions"
        step = self._among("step", given.step or implied, STEPS)
        if (attacker and played) or len(attacker) > 1 or implied not in (step, "actions"):
            self.defects.append(phrase("pizza-position-played"))
        # Whoever remembers is the one to decide, unless they say otherwise.
        usual = "rival" if step in ("defence", "defence-draw") else "me"
        seat = first + (self._among("turn", given.turn or usual, ("me", "rival")) == "rival")
        end = self._among("end", given.search_end, ENDS)
        return Turn(
            seat, self._pizzas(given.orders), step, given.searched, given.attacked, attacker or played, end
        )

    def seat(self, given: _Pair, turn: Turn, seat: int) -> Seat:
        whose = "rival_" if seat % 2 else ""
        order, station, score = (getattr(given, whose + key) for key in ("order", "station", "score"))
        if getattr(given, whose + "hand") is None:
            spent = turn.seat == seat and (len(turn.played) or turn.step == "spoils")
            setattr(given, whose + "hand", max(HAND_LIMIT - spent, 0))
        if station == 0:
            self.defects.append(phrase("pizza-position-oven"))
        toppings, hostile = (self._named(given, whose + key) for key in ("toppings", "hostile"))
        pizza = None if order is None else self._pizzas([order])[0]
        return Seat(self.slots(given, whose + "hand"), pizza, station, toppings, hostile, score)

    def slots(self, given: _Pair, key: str) -> Slots:
        names = given.public.replace(",", " ").split() if isinstance(given.public, str) else given.public
        public = key in [self._among("pile", name, _PINS) for name in names]
        return tuple(pinned(card, EVERYONE if public else 1) for card in self._cards(getattr(given, key)))

    def _among(self, what: str, name: str, known: tuple[_Choice, ...]) -> _Choice:
        if to_id(name) not in known and (defect := unknown(what, name, known)) not in self.defects:
            self.defects.append(defect)
        return next((choice for choice in known if choice == to_id(name)), known[0])

    def _named(self, given: _Pair, key: str) -> Cards:
        cards = self._cards(getattr(given, key) or 0)
        if UNKNOWN in cards:
            self.defects.append(phrase("pizza-position-face-up", keyword=key))
        return cards

    def _cards(self, pile: _Pile) -> Cards:
        if isinstance(pile, int):
            return (UNKNOWN,) * pile
        cards: list[str] = []
        for part in re.split(r"(\?)", (pile if isinstance(pile, str) else " ".join(pile)).replace(":", " ")):
            try:  # The notation knows every name that a card goes by.
                cards += [UNKNOWN] if part == UNKNOWN else parse(f"stack {part}", self.cards, 1).cards
            except MalformedMove as error:
                self.defects += error.causes
        return tuple(cards)

    def _pizzas(self, pile: _Pile) -> Cards:
        if isinstance(pile, int):
            return (UNKNOWN,) * pile
        names: Iterable[str] = pile
        if isinstance(pile, str):
            whole = re.search("[,;]", pile) or to_id(pile) in self.cards.pizzas
            names = filter(str.strip, re.split("[,;]", pile)) if whole else pile.split()
        ids = tuple(map(to_id, names))
        known = self.cards.pizzas
        self.defects += [unknown("pizza", id, known) for id in ids if id != UNKNOWN and id not in known]
        return ids
