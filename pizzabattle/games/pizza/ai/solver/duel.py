"""Both players' best play once the order deck is empty: alpha-beta on the engine, up to the last turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import permutations

from msgspec.structs import replace

from pizzabattle.ai.exact import Inexact, Work
from pizzabattle.engine.secrets import ALL_CARDS, UNKNOWN, knows
from pizzabattle.games.pizza.ai.solver.kitchen import Cook, Kitchen, orders, parts
from pizzabattle.games.pizza.ai.solver.threats import HARMLESS, Threats
from pizzabattle.games.pizza.ai.solver.values import BEST, WORST, Aim, Value, mean
from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.state import DRAW_LIMIT, Cards, State
from pizzabattle.games.pizza.rules.views import View


class _Choice:
    """One player's decision: the best so far, and the window that is still of interest."""

    def __init__(self, mine: bool, low: Value, high: Value) -> None:
        self.mine, self.low, self.high, self.best = mine, low, high, WORST if mine else BEST

    def offer(self, value: Value) -> bool:
        """True once no other option need be tried."""
        if self.mine:
            self.best, self.low = max(self.best, value), max(self.low, value)
        else:
            self.best, self.high = min(self.best, value), min(self.high, value)
        return self.low >= self.high

    def rules_out(self, most: Value) -> bool:
        """Whether an option is of no use, if it gives the player `most` at the very best."""
        if useless := most <= self.low if self.mine else most >= self.high:
            self.offer(most)
        return useless


class Duel:
    """Values are `seat`'s. One at or below `low` is only an upper bound, and at or above `high` a lower."""

    def __init__(self, kitchen: Kitchen, view: View, seat: int, goal: Aim) -> None:
        self.kitchen, self.seat, self.goal, self.open = kitchen, seat, goal, view.seat == ALL_CARDS
        self.threats = cache(partial(Threats, kitchen, unseen=view.unseen))
        self.bounds: dict[object, tuple[Value, Value]] = {}
        masks = (*view.fridge_seen, *view.players[seat].hand_seen)
        self.secrets = not self.open and (bool(view.unseen) or not all(knows(seat ^ 1, by) for by in masks))

    def value(self, state: State, low: Value = WORST, high: Value = BEST) -> Work[Value]:
        pair, cooks = state.pairs[0], tuple(map(Cook.of, state.players))
        if not all(player.station for player in state.players):
            return self.goal(self.closing(state)[0])
        if any(UNKNOWN in cook.hand for cook in cooks) or (self.secrets and pair.decider != self.seat):
            raise Inexact
        stations = state.players[0].station, state.players[1].station
        key = cooks, stations, pair, state.fridge, self.secrets and state.fridge_seen
        least, most = self.bounds.get(key, (WORST, BEST))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        yield from self.kitchen.budget.pause()
        choice = _Choice(pair.decider == self.seat, low, high)
        if not (pair.step == "actions" and pair.attacked and self._hopeless(state, choice)):
            yield from (self._act if pair.step in ("actions", "search") else self._reply)(state, choice)
        found = choice.best
        self.bounds[key] = (
            max(least, found) if found > low else least,
            min(most, found) if found < high else most,
        )
        return found

    def after(self, state: State, *moves: Move) -> State:
        for move in moves:
            self.kitchen.budget.spend()
            state, _ = play(state, move)
        return state

    def steal(self, state: State, low: Value = WORST, high: Value = BEST) -> Work[Value]:
        loot = Counter(state.players[state.pairs[0].turn ^ 1].hand)
        stolen = [self.after(state, Move("steal", (card,))) for card in loot]
        values = []
        for each in stolen:
            values.append((yield from self.value(each, low, high)))
        if max(values) > low and min(values) < high:
            for at, each in enumerate(stolen):
                values[at] = yield from self.value(each)
        return mean(list(zip(values, loot.values(), strict=True)))

    def _try(self, choice: _Choice, state: State) -> Work[bool]:
        return choice.offer((yield from self.value(state, choice.low, choice.high)))

    def _reply(self, state: State, choice: _Choice) -> Work[None]:
        legal = legal_moves(state, state.pairs[0].decider)
        legal.sort(key=lambda move: (len(move.cards), move.verb == "steal", -(move.number or 0)))
        for move in (*legal, *(other for each in legal for other in list(orders(each))[1:])):
            if move.verb == "steal":
                enough = choice.offer((yield from self.steal(state, choice.low, choice.high)))
            else:
                enough = yield from self._try(choice, self.after(state, move))
            if enough:
                return

    def _act(self, state: State, choice: _Choice) -> Work[None]:
        pair = state.pairs[0]
        if pair.search:
            yield from self._search(state, choice)
            return
        legal, cook = legal_moves(state, pair.turn), Cook.of(state.players[pair.turn])
        listed = self.kitchen.listed(cook)
        for ended in self._endings(state, cook, listed, choice):
            if (yield from self._try(choice, ended)):
                return
        for move in legal:
            if move.verb in ("attack", "remove") or (move.verb == "add" and move.cards[0] not in listed):
                for each in orders(move):
                    if (yield from self._try(choice, self.after(state, each))):
                        return
        if any(move.verb == "search" for move in legal):
            yield from self._search(state, choice)

    def _endings(self, state: State, cook: Cook, listed: Cards, choice: _Choice) -> Iterator[State]:
        """Nothing in a turn is the worse for keeping a topping in hand, so toppings go on last."""
        for added in reversed(parts(listed)):
            points = self.kitchen.points(cook.order, tuple(sorted(cook.toppings + added)), cook.hostile)
            if not (_closes(state) and choice.rules_out(self._at_most(state, points))):
                topped = self.after(state, Move("add", added)) if added else state
                if not _closes(state) and not topped.missing(state.pairs[0].turn):
                    yield self.after(topped, Move("bake"))
                yield self.after(topped, Move("advance"))

    def _search(self, state: State, choice: _Choice) -> Work[None]:
        """The order of the cards played is only tried where the search pays with those cards harmless."""
        search, hand = state.pairs[0].search, Cook.of(state.players[state.pairs[0].turn]).hand
        for played in parts(hand)[not search :]:
            for end in (search.end,) if search else ("top", "bottom"):
                moves = [Move("dig", (card,)) for card in played]
                moves[:1] = moves[:1] if search else [Move("search", played[:1], end=end)]
                looking = self.after(state, *moves)
                seen = looking.pairs[0].search
                assert seen
                if any(state.fridge[at] == UNKNOWN for at in state.from_end(end, seen.depth)):
                    raise Inexact
                for number in range(1, seen.depth + 1):
                    taken = self.after(looking, Move("take", number=number))
                    if (yield from self._laid(taken, len(played), choice)):
                        return

    def _laid(self, state: State, count: int, choice: _Choice) -> Work[bool]:
        """Try each order of the top cards of the fridge."""
        piles, below = dict.fromkeys(permutations(state.fridge[:count])), state.fridge[count:]
        most = None
        # A defender may draw the bottom card, which must be a true one.
        if len(piles) > 1 and below and _closes(state) and not self.secrets:
            harmless = replace(state, fridge=(HARMLESS,) * count + below)
            most = yield from self.value(harmless, choice.low, choice.high)
        for pile in piles:
            if most and choice.rules_out(most):
                break
            if (yield from self._try(choice, replace(state, fridge=pile + below))):
                return True
        return False

    def _hopeless(self, state: State, choice: _Choice) -> bool:
        """With the attack over, the player can score no more than in a last turn of their own."""
        if not _closes(state):
            return False
        cook = Cook.of(state.players[state.pairs[0].turn])
        if state.pairs[0].searched:
            return choice.rules_out(self._at_most(state, self.kitchen.finish(cook)))
        return choice.rules_out(self._at_most(state, self.threats(cook).points(state.fridge), searching=True))

    def _at_most(self, state: State, points: int, searching: bool = False) -> Value:
        """The best that can come of baking for these points: the bottom of the fridge can only be drawn."""
        turn = state.pairs[0].turn
        threats = self.threats(Cook.of(state.players[turn ^ 1]))
        least = threats.plain
        if not searching:
            plain = self._in_sight(state, turn ^ 1)
            least = min(threats.from_bottom(plain, drawn) for drawn in range(DRAW_LIMIT + 1))
        return self.goal(self._margin(state, turn, points - least))

    def _margin(self, state: State, gainer: int, gain: int) -> int:
        lead = state.players[self.seat].score - state.players[self.seat ^ 1].score
        return lead + (gain if gainer == self.seat else -gain)

    def _in_sight(self, state: State, seat: int) -> Cards:
        """The fridge with only the cards that a seat is sure to know of."""
        if not self.secrets and UNKNOWN not in state.fridge:
            return state.fridge
        known = zip(state.fridge, state.fridge_seen, strict=True)
        return tuple([c if c != UNKNOWN and (self.open or knows(seat, by)) else HARMLESS for c, by in known])

    def closing(self, state: State) -> tuple[int, Cards]:
        """The final margin once the last pizza but one is baked, and its best stack if that is to come.

        It is exact if the last player does as well with the cards in their sight as with any luck at all.
        """
        pair = state.pairs[0]
        last = next(seat for seat, player in enumerate(state.players) if player.station)
        baker, cook = state.players[last ^ 1], Cook.of(state.players[last])
        if UNKNOWN in cook.hand:
            raise Inexact
        pile, draws = baker.toppings + baker.hostile, [0]
        if pair.turn != last:
            drawing = self.after(state, Move("stack")) if pile else state
            draws = [move.number or 0 for move in legal_moves(drawing, pair.turn)]
        points, stack = self.threats(cook).held_down(state.fridge, pile, draws)
        plain = self._in_sight(state, last)
        if plain != state.fridge and self.threats(cook).held_down(plain, pile, draws)[0] != points:
            raise Inexact
        return self._margin(state, last, points), stack


def _closes(state: State) -> bool:
    """Whether this turn must end with the pizza in the oven."""
    return state.players[state.pairs[0].turn].station == 1
