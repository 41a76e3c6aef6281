"""What a legal move does: the next state, and the events that tell of it."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from pizzabattle.engine.errors import IllegalMove, MalformedMove
from pizzabattle.engine.movements import Movement, Spot
from pizzabattle.engine.rules import Event
from pizzabattle.engine.secrets import EVERYONE
from pizzabattle.games.pizza.rules.legality import refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.scoring import points, score_lines
from pizzabattle.games.pizza.rules.state import Baked, Cards, Pair, Search, State, first_station
from pizzabattle.i18n.text import phrase


def play(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    if move.verb == "steal" and not move.cards:
        raise MalformedMove(phrase("pizza-move-bare-steal"))
    if refused := refusal(state, move):
        raise IllegalMove(refused)
    table = _Table(state, move.pair)
    getattr(table, move.verb)(move)
    return table.state(), tuple(table.events)


TOP: Spot = ("fridge", 0)


def _last(cards: Cards, card: str) -> int:
    return len(cards) - 1 - cards[::-1].index(card)


class _Table:
    """The next state while a move is making it. Each verb is a method."""

    def __init__(self, before: State, pair: int) -> None:
        self.before, self.cards = before, before.cards
        self.pair = before.pairs[pair]
        self.seat = self.pair.decider
        self.players = list(before.players)
        self.fridge, self.seen = before.fridge, before.fridge_seen
        self.events: list[Event] = []
        self.moved: list[Movement] = []
        """Since the last event."""
        self.air = f"air {pair}"

    def state(self) -> State:
        pairs = (self.before.pairs[0], self.pair) if self.seat > 1 else (self.pair, *self.before.pairs[1:])
        return State(self.cards, self.before.rules, tuple(self.players), pairs, self.fridge, self.seen)

    # Actions

    def add(self, move: Move) -> None:
        listed = self.before.listed(self.seat)
        for card in move.cards:
            me, kind = self.players[self.seat], self.cards.by_id[card].ingredient
            if kind in listed:
                further = any(self.cards.by_id[topping].ingredient == kind for topping in me.toppings)
                how = ("staple" if self.cards.by_id[card].staple else "further") if further else "first"
                self._lose(self.seat, card, (f"toppings {self.seat}", len(me.toppings)))
                self._change(self.seat, toppings=(*me.toppings, card))
                self._tell("topped", "topping", card=self.cards.by_id[card].id, how=how)
            else:
                self._lose(self.seat, card, (f"hostile {self.seat}", len(me.hostile)))
                self._change(self.seat, hostile=(*me.hostile, card))
                self._tell("spoiled", "unlisted-topping", card=self.cards.by_id[card].id)

    def search(self, move: Move) -> None:
        self.pair = replace(self.pair, step="search", searched=True)
        self._look("searched", Search(move.end or "top", (), 0), move.cards[0])

    def dig(self, move: Move) -> None:
        assert self.pair.search
        self._look("dug", self.pair.search, move.cards[0])

    def _look(self, kind: str, search: Search, card: str) -> None:
        self._lose(self.seat, card, (self.air, len(search.played)))
        places = self.before.from_end(search.end, search.depth + self.cards.by_id[card].search)
        seen = list(self.seen)
        for place in places:
            seen[place] |= 1 << self.seat
        self.seen = tuple(seen)
        self.pair = replace(self.pair, search=Search(search.end, (*search.played, card), len(places)))
        new = places[search.depth :]
        for at in new:
            self._move(self.fridge[at], ("fridge", at), ("fridge", at), seen[at])
        facts = {"card": self.cards.by_id[card].id, "end": search.end, "more": len(new), "depth": len(places)}
        self._tell(kind, "search", **facts)

    def take(self, move: Move) -> None:
        search = self.pair.search
        assert search and move.number
        self._from_fridge(self.before.from_end(search.end, move.number)[-1])
        for card in search.played:
            self._move(card, (self.air, 0), TOP)
        self._to_fridge(search.played)
        self.pair = replace(self.pair, step="actions", search=None)
        self._tell(
            "took", "take-seen", number=move.number, end=search.end, played=self.cards.terms(search.played)
        )

    def attack(self, move: Move) -> None:
        card = self.cards.by_id[move.cards[0]]
        self._lose(self.seat, card.id, (self.air, 0))
        self.pair = replace(self.pair, step="defence", attacked=True, attacker=move.cards[0])
        self._tell("attacked", "attack", card=card.id, attack=card.attack)

    def defend(self, move: Move) -> None:
        self._move(self.pair.in_the_air[0], (self.air, 0), TOP)
        self._beat("repelled", "must-exceed", self.pair.in_the_air, move.cards)
        self.pair = replace(self.pair, step="defence-draw", attacker=None)

    def concede(self, move: Move) -> None:
        me, attacker = self.players[self.seat], self.pair.in_the_air
        self._move(attacker[0], (self.air, 0), (f"hostile {self.seat}", len(me.hostile)))
        self._change(self.seat, hostile=me.hostile + attacker)
        spoils = bool(me.toppings or me.hand)
        self.pair = replace(self.pair, step="spoils" if spoils else "actions", attacker=None)
        self._tell("conceded", "spoils", card=self.cards.by_id[attacker[0]].id, spoils=spoils)

    def kidnap(self, move: Move) -> None:
        self._lift(self.seat ^ 1, "toppings", move.cards[0], self._free_in_hand())
        self._win("kidnapped", move.cards[0])

    def steal(self, move: Move) -> None:
        self._lose(self.seat ^ 1, move.cards[0], self._free_in_hand())
        self._win("stole", move.cards[0])

    def _win(self, kind: str, card: str) -> None:
        self._gain(card, EVERYONE)
        self.pair = replace(self.pair, step="actions")
        self._tell(kind, "spoils", card=self.cards.by_id[card].id)

    def remove(self, move: Move) -> None:
        for hostile in move.hostiles:
            self._lift(self.seat, "hostile", hostile, TOP)
        self._beat("removed", "removal", move.hostiles, move.cards)

    def _beat(self, kind: str, rule: str, enemies: Cards, cards: Cards) -> None:
        for card in cards:
            self._lose(self.seat, card, TOP)
        self._to_fridge(enemies + cards)
        self._tell(
            kind,
            rule,
            enemies=self.cards.terms(enemies),
            cards=self.cards.terms(cards),
            sum=" + ".join(str(self.cards.by_id[card].attack) for card in cards),
            against=self.cards.attack(enemies),
        )

    # Moving the pizza

    def advance(self, move: Move) -> None:
        station = self.players[self.seat].station or 0
        if self.before.last_turn(self.seat):
            self._into_oven("last-turn")
        elif station == 1:
            self._into_oven("worktop")
        else:
            self._change(self.seat, station=station - 1)
            self.pair = replace(self.pair, step="draw")
            self._tell("advanced", "worktop", station=station - 1)

    def bake(self, move: Move) -> None:
        self._into_oven("early-bake")

    def _into_oven(self, rule: str) -> None:
        me = self.players[self.seat]
        assert me.order
        baked = Baked(me.order, me.toppings, me.hostile, points(self.before, me))
        self._change(self.seat, station=0, score=me.score + baked.points, baked=(*me.baked, baked))
        pizza = self.cards.pizzas[me.order].id
        self._tell("baked", rule, pizza=pizza, points=baked.points, score=me.score + baked.points)
        for line in score_lines(self.before, me):
            self._tell("scored", line.rule, points=line.points, cards=line.cards)
        if me.toppings or me.hostile:
            self.pair = replace(self.pair, step="stack")
        else:
            self._next_order()

    def stack(self, move: Move) -> None:
        me = self.players[self.seat]
        cards = move.cards or me.toppings + me.hostile
        for card in cards:
            self._lift(
                self.seat, "toppings" if card in self.players[self.seat].toppings else "hostile", card, TOP
            )
        self._to_fridge(cards)
        self._tell("stacked", "stack-all", cards=self.cards.terms(cards), card=self.cards[cards[-1]].id)
        self._next_order()

    def _next_order(self) -> None:
        me, worktop = self.players[self.seat], (f"order {self.seat}", 0)
        self.moved.append(
            Movement(self.cards.pizzas[me.order or ""].id, worktop, (f"baked {self.seat}", len(me.baked) - 1))
        )
        self._change(self.seat, order=None, station=None)
        if self.pair.orders:
            pizza = self.cards.pizzas[self.pair.orders[0]]
            self.moved.append(Movement(pizza.id, (f"orders {self.seat // 2}", 0), worktop))
            self._change(self.seat, order=self.pair.orders[0], station=first_station(pizza))
            self.pair = replace(self.pair, step="draw", orders=self.pair.orders[1:])
            self._tell("ordered", "worktop", pizza=pizza.id, station=first_station(pizza))
        elif self.before.last_turn(self.seat):
            self.pair = Pair((), self.seat, "over", stand_ins=self.pair.stand_ins)
            self._tell("ended", "last-turn")
        else:
            self.pair = replace(self.pair, step="draw")
            self._tell("finished", "last-turn")

    def draw(self, move: Move) -> None:
        for _ in range(move.number or 0):
            self._from_fridge(len(self.fridge) - 1)
        self._tell("drew", "draw-limit", count=move.number or 0)
        if self.pair.step == "defence-draw":
            self.pair = replace(self.pair, step="actions")
        else:
            self.pair = Pair(self.pair.orders, self.seat ^ 1, stand_ins=self.pair.stand_ins)

    # Moving cards, and what is known of them

    def _change(self, seat: int, **changes: Any) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    def _tell(self, kind: str, rule: str, **facts: Any) -> None:
        """Add an event, with the cards that have moved since the last."""
        self.events.append(Event(kind, self.seat, rule, facts, tuple(self.moved)))
        self.moved = []

    def _move(self, card: str, start: Spot, end: Spot, witnesses: int | None = None) -> None:
        self.moved.append(Movement(self.cards.by_id[card].id, start, end, witnesses))

    def _free_in_hand(self) -> Spot:
        return f"hand {self.seat}", len(self.players[self.seat].hand)

    def _lift(self, seat: int, pile: str, card: str, end: Spot) -> None:
        """Take the last copy of a card from a pizza's toppings or hostiles."""
        cards = getattr(self.players[seat], pile)
        at = _last(cards, card)
        self._change(seat, **{pile: cards[:at] + cards[at + 1 :]})
        self._move(card, (f"{pile} {seat}", at), end)

    def _gain(self, card: str, witnesses: int) -> None:
        me = self.players[self.seat]
        seen = (*me.hand_seen, witnesses | 1 << self.seat)
        self.players[self.seat] = replace(me, hand=(*me.hand, card), hand_seen=seen)

    def _lose(self, seat: int, card: str, end: Spot) -> None:
        """Take a card from a hand. Copies look alike, so whoever knew of one now knows of one fewer."""
        hand, seen = self.players[seat].hand, list(self.players[seat].hand_seen)
        at = hand.index(card)
        copies = tuple([other for other in range(at + 1, len(hand)) if hand[other] == card])
        gone = seen[at]
        for other in copies:
            seen[other], gone = seen[other] & gone, seen[other] | gone
        del seen[at]
        self._change(seat, hand=hand[:at] + hand[at + 1 :], hand_seen=tuple(seen))
        self.moved.append(Movement(self.cards.by_id[card].id, (f"hand {seat}", at), end, None, copies))

    def _from_fridge(self, at: int) -> None:
        card, witnesses = self.fridge[at], self.seen[at] | 1 << self.seat
        self.fridge = self.fridge[:at] + self.fridge[at + 1 :]
        self.seen = self.seen[:at] + self.seen[at + 1 :]
        self._move(card, ("fridge", at), self._free_in_hand(), witnesses)
        self._gain(card, witnesses)

    def _to_fridge(self, cards: Cards) -> None:
        self.fridge, self.seen = cards[::-1] + self.fridge, (EVERYONE,) * len(cards) + self.seen
