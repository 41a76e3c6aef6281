"""What makes a position impossible."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from pizzabattle.games.pizza.rules.state import HAND_LIMIT, STATIONS, Pair, State
from pizzabattle.i18n.text import Phrase, Term, phrase

SEATS = tuple(Term(colour, f"seat-{colour}") for colour in ("green", "red", "blue", "purple"))


def defects(state: State) -> Iterator[Phrase]:
    in_play = Counter(state.fridge)
    for seat, player in enumerate(state.players):
        in_play.update(player.hand + player.toppings + player.hostile)
        yield from _player(state, seat)
    for index, pair in enumerate(state.pairs):
        in_play.update(pair.in_the_air)
        if pair.turn // 2 != index:
            yield phrase("pizza-defect-turn", turn=pair.turn, first=2 * index, second=2 * index + 1)
        else:
            yield from _step(state, pair)
    if sum(pair.step == "search" for pair in state.pairs) > 1:
        yield phrase("pizza-defect-two-searches")
    for card, count in in_play.items():
        if count > (copies := state.cards[card].copies):
            yield phrase("error-copies", card=state.cards[card].id, count=count, copies=copies)


def _player(state: State, seat: int) -> Iterator[Phrase]:
    player, pair, who = state.players[seat], state.pairs[seat // 2], SEATS[seat]
    if len(player.hand) > HAND_LIMIT:
        yield phrase("pizza-defect-hand", who=who, count=len(player.hand), most=HAND_LIMIT)
    if player.order is None:
        if pair.orders:
            yield phrase("pizza-defect-orders-remain", who=who)
        if player.station is not None or player.toppings or player.hostile:
            yield phrase("pizza-defect-no-pizza", who=who)
        return
    in_oven = pair.step == "stack" and pair.turn == seat
    if player.station not in ((0,) if in_oven else range(1, STATIONS + 1)):
        yield phrase("pizza-defect-station", who=who, oven=in_oven, most=STATIONS)
    for card in dict.fromkeys(player.toppings):
        if state.cards[card].ingredient not in state.listed(seat):
            pizza = state.cards.pizzas[player.order].id
            yield phrase("pizza-defect-unlisted", who=who, card=state.cards[card].id, pizza=pizza)


def _step(state: State, pair: Pair) -> Iterator[Phrase]:
    me, rival, who = state.players[pair.turn], state.players[pair.turn ^ 1], SEATS[pair.turn]
    if me.order is None and pair.step not in ("draw", "over"):
        yield phrase("pizza-defect-finished", who=who)
    # A search, an attack or a theft has always cost a card, so the one gained cannot overfill the hand.
    room = len(me.hand) < HAND_LIMIT
    possible = {
        "search": pair.search and pair.search.depth and room,
        "defence": pair.attacker and rival.order and room,
        "defence-draw": rival.order,
        "spoils": rival.hostile and (rival.toppings or rival.hand) and room,
        "stack": me.toppings or me.hostile,
        "draw": rival.order,
        "over": not me.order and not rival.order,
    }
    stray = (pair.search and pair.step != "search") or (pair.attacker and pair.step != "defence")
    if stray or not possible.get(pair.step, True):
        yield phrase("pizza-defect-step", who=who, step=pair.step)
