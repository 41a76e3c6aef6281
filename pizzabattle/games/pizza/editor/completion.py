"""From a sketch to a state: stand-ins for whatever was left unknown, and the defects that forbid it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.editor.sketch import Sketch, Slot, Slots
from pizzabattle.games.pizza.rules.defects import SEATS
from pizzabattle.games.pizza.rules.legality import refusal
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.setup import PairSetup, PlayerSetup, SearchSetup, Setup, marks, to_state
from pizzabattle.games.pizza.rules.state import Pair, State, first_station
from pizzabattle.i18n.text import Phrase, phrase


def complete(sketch: Sketch, rng: Random) -> State:
    """Raises `InvalidSetup` with every defect. None of them tells of a covered card."""
    found = list(_shortages(sketch))
    *hands, fridge = _dealt(sketch, rng)
    seats = len(sketch.seats)
    setup = Setup([], [slot.card for slot in fridge], [], *marks([slot.seen for slot in fridge], seats))
    for pair, turn in enumerate(sketch.turns):
        orders, stand_ins = _orders(sketch, pair, rng, found)
        for seat, order in enumerate(orders[:2], 2 * pair):
            given, hand = sketch.seats[seat], hands[seat]
            station = given.station or (first_station(sketch.cards.pizzas[order]) if order else None)
            setup.players.append(
                PlayerSetup(
                    [slot.card for slot in hand],
                    order,
                    0 if (turn.step, turn.seat) == ("stack", seat) and order else station,
                    *([*given.toppings], [*given.hostile], given.score, [*given.baked]),
                    *marks([slot.seen for slot in hand], seats),
                )
            )
        setup.pairs.append(
            PairSetup(
                *([id for id in orders[2:] if id], turn.seat, turn.step, turn.searched, turn.attacked),
                search=SearchSetup(turn.end, [*turn.played]) if turn.step == "search" else None,
                attacker=turn.played[0] if turn.step == "defence" and turn.played else None,
                stand_ins=stand_ins,
            )
        )
    try:
        state = to_state(setup, sketch.cards, sketch.rules)
    except InvalidSetup as error:
        raise InvalidSetup(*found, *_in_plain_words(error, sketch)) from None
    if found := found + [defect for pair in state.pairs for defect in _forbidden_attack(state, pair)]:
        raise InvalidSetup(*found)
    return state


def _in_plain_words(error: InvalidSetup, sketch: Sketch) -> Iterator[Phrase]:
    """The engine's defects, but for those that only a stand-in order has."""
    guessed = [who for who, seat in zip(SEATS, sketch.seats, strict=False) if seat.order == UNKNOWN]
    for cause in error.causes:
        if cause.key == "pizza-defect-step":
            yield Phrase("pizza-sketch-step", cause.facts)
        elif not (cause.key == "pizza-defect-unlisted" and cause.facts["who"] in guessed):
            yield cause


def _forbidden_attack(state: State, pair: Pair) -> Iterator[Phrase]:
    if pair.attacker:
        players, pairs = list(state.players), list(state.pairs)
        players[pair.turn] = replace(players[pair.turn], hand=pair.in_the_air)
        pairs[pair.turn // 2] = Pair(pair.orders, pair.turn)
        before = replace(state, players=tuple(players), pairs=tuple(pairs))
        if refusal(before, Move("attack", pair.in_the_air, pair.turn // 2)):
            yield phrase(
                "pizza-sketch-attacker", card=state.cards[pair.attacker].id, who=SEATS[pair.turn ^ 1]
            )


def _shortages(sketch: Sketch) -> Iterator[Phrase]:
    pinned = len(sketch.top) + len(sketch.bottom)
    if sketch.size is not None and sketch.size < pinned:
        yield phrase("pizza-sketch-pins", pinned=pinned, size=sketch.size)
    if (over := sketch.between() - sketch.spare()) > 0:
        cards = len(sketch.cards.deck())
        yield phrase("pizza-sketch-too-many", count=cards + over, cards=cards)


def _dealt(sketch: Sketch, rng: Random) -> list[list[Slot]]:
    """Each hand and then the fridge, with a card in every place for which the set has one."""
    left = Counter(sketch.cards.deck()) - sketch.placed()

    def kept(slot: Slot) -> Slot:
        if slot.covered and left[slot.covered]:
            left[slot.covered] -= 1
            return Slot(slot.covered, slot.seen)
        return Slot() if slot.card == UNKNOWN else slot

    def all_kept(slots: Slots) -> list[Slot]:
        return list(map(kept, slots))

    hands = [all_kept(seat.hand) for seat in sketch.seats]
    top, bottom = all_kept(sketch.top), all_kept(sketch.bottom)
    count = max(min(sketch.between(), sketch.spare()), 0)
    middle = all_kept(sketch.middle[:count])
    middle += [Slot()] * (count - len(middle))
    spare = list(left.elements())
    rng.shuffle(spare)
    return [
        [
            Slot(spare.pop()) if slot.card == UNKNOWN else slot
            for slot in pile
            if spare or slot.card != UNKNOWN
        ]
        for pile in (*hands, top + middle + bottom[::-1])
    ]


def _orders(
    sketch: Sketch, pair: int, rng: Random, found: list[Phrase]
) -> tuple[list[str | None], list[str]]:
    """A pair's two orders and then its deck, and the stand-ins. Adds what is impossible to `found`."""
    cards, turn, seats = sketch.cards, sketch.turns[pair], sketch.seats[2 * pair :][:2]
    orders = [seat.order for seat in seats] + list(turn.orders)
    taken = {*orders, *(baked.order for seat in seats for baked in seat.baked)}
    free = [str(id) for id in cards.pizzas if id not in taken]
    rng.shuffle(free)
    if orders.count(UNKNOWN) > len(free):
        found.append(phrase("pizza-sketch-orders", count=orders.count(UNKNOWN), free=len(free)))

    def fitting(at: int) -> list[str]:
        """The free pizzas that list every topping, those first that list no enemy either."""
        if at > 1:
            return list(free)
        attacker = turn.played if turn.step == "defence" and turn.seat != 2 * pair + at else ()
        toppings = {cards[card].ingredient for card in seats[at].toppings}
        enemies = {cards[card].ingredient for card in seats[at].hostile + attacker}
        fit = [id for id in free if toppings <= {*cards.pizzas[id].ingredients}]
        return sorted(fit, key=lambda id: len(enemies & {*cards.pizzas[id].ingredients}))

    stand_ins = list(turn.stand_ins)
    # The choosiest goes first, or another might take the only pizza that fits it.
    for at in sorted((at for at, id in enumerate(orders) if id == UNKNOWN), key=lambda at: len(fitting(at))):
        if fit := fitting(at):
            free.remove(fit[0])
            stand_ins.append(fit[0])
        elif free:
            found.append(phrase("pizza-sketch-no-pizza", who=SEATS[2 * pair + at]))
        orders[at] = fit[0] if fit else next(iter(cards.pizzas), None)
    return orders, stand_ins


def oddities(sketch: Sketch) -> Iterator[Phrase]:
    """What can be played on from, although no game from a deal comes to it."""
    pizzas = sketch.cards.pizzas
    for who, seat in zip(SEATS, sketch.seats, strict=False):
        if seat.order in pizzas and (seat.station or 0) > (start := first_station(pizzas[seat.order])):
            yield phrase("pizza-sketch-early", who=who, pizza=pizzas[seat.order].id, station=start)
    for pair, turn in enumerate(sketch.turns):
        named = Counter([*turn.deck, *(seat.order for seat in sketch.seats[2 * pair :][:2])])
        yield from (phrase("pizza-sketch-twice", pizza=p.id) for id, p in pizzas.items() if named[id] > 1)


def assumptions(sketch: Sketch) -> Iterator[Phrase]:
    """What completing the sketch takes for granted."""
    for who, seat in zip(SEATS, sketch.seats, strict=False):
        if count := sum(slot.card == UNKNOWN for slot in seat.hand):
            yield phrase("pizza-sketch-assume-hand", who=who, count=count)
        if seat.order == UNKNOWN:
            yield phrase("pizza-sketch-assume-order", who=who)
    if count := sum(turn.orders.count(UNKNOWN) for turn in sketch.turns):
        yield phrase("pizza-sketch-assume-deck", count=count)
    if count := sketch.between() + sum(slot.card == UNKNOWN for slot in sketch.top + sketch.bottom):
        yield phrase("pizza-sketch-assume-fridge", count=count)
    if (count := sketch.spare() - sketch.between()) > 0:
        yield phrase("pizza-sketch-assume-out", count=count)
    if any(not turn.orders for turn in sketch.turns):
        yield phrase("pizza-sketch-assume-last")
