"""Which moves are legal, and why the others are not.

Each rule is checked in one place. A verb has a *gate*, which asks whether it can be used at all just now,
and a *check* of the cards and numbers chosen. Legal moves, greyed controls and errors all come from these.
They read only what the mover knows, so they take a view as well as a state.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import Any

from pizzabattle.engine.rules import Refusal, Rule
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import DRAW_LIMIT, ENDS, HAND_LIMIT, Cards, State
from pizzabattle.i18n.text import Phrase

RULES = {
    rule.id: rule
    for rule in (
        Rule("set-up"),
        Rule("turn-order"),
        Rule("card-not-there"),
        Rule("topping"),
        Rule("unlisted-topping", ours=True, rulings=("unlisted_topping",)),
        Rule("search"),
        Rule("one-search"),
        Rule("fridge-empty", ours=True),
        Rule("take-seen"),
        Rule("attack"),
        Rule("one-attack"),
        Rule("no-target"),
        Rule("own-kind", rulings=("listed_attack",)),
        Rule("must-exceed"),
        Rule("spoils"),
        Rule("removal"),
        Rule("one-target", ours=True, rulings=("removal",)),
        Rule("worktop"),
        Rule("early-bake"),
        Rule("stack-all"),
        Rule("draw-limit", rulings=("draw",)),
        Rule("score-listed"),
        Rule("score-missing"),
        Rule("score-hostile"),
        Rule("score-abundance", rulings=("abundance",)),
        Rule("score-double"),
        Rule("last-turn"),
        Rule("fridge-busy"),
        Rule("championship"),
    )
}

VERBS: dict[str, tuple[str, ...]] = {
    "actions": ("add", "search", "attack", "remove", "advance", "bake"),
    "search": ("take", "dig"),
    "defence": ("defend", "concede"),
    "defence-draw": ("draw",),
    "spoils": ("kidnap", "steal"),
    "stack": ("stack",),
    "draw": ("draw",),
    "over": (),
}


def refusal(state: State, move: Move) -> Refusal | None:
    """Why a move is not legal, or None if it is."""
    seat = state.pairs[move.pair].decider
    check = _CHECKS.get(move.verb)
    refused = gate(state, seat, move.verb) or _in_place(state, seat, move)
    return refused or (check(state, seat, move) if check else None)


def legal_moves(state: State, seat: int) -> list[Move]:
    """Every legal move up to the order of its cards, with `add` singly and `stack` bare."""
    pair = state.pairs[seat // 2]
    if pair.decider != seat:
        return []
    legal: list[Move] = []
    for verb in VERBS[pair.step]:
        if gate(state, seat, verb) is None:
            moves, check = _candidates(state, seat, verb), _CHECKS.get(verb)
            legal += [move for move in moves if check(state, seat, move) is None] if check else moves
    return legal


def _candidates(state: State, seat: int, verb: str) -> Iterable[Move]:
    me, pair = state.players[seat], seat // 2
    match verb:
        case "add" | "attack" | "dig":
            return [Move(verb, (card,), pair) for card in dict.fromkeys(me.hand)]
        case "search":
            return [Move(verb, (card,), pair, None, end) for end in ENDS for card in dict.fromkeys(me.hand)]
        case "defend":
            return [Move(verb, cards, pair) for cards in selections(me.hand)]
        case "remove":
            singly = [(hostile,) for hostile in dict.fromkeys(me.hostile)]
            groups = (
                _pools(state, me.hostile, state.cards.attack(me.hand))
                if state.rules.removal == "pooled"
                else singly
            )
            return [Move(verb, cards, pair, hostiles=h) for h in groups for cards in selections(me.hand)]
        case "kidnap":
            return [Move(verb, (card,), pair) for card in dict.fromkeys(state.players[seat ^ 1].toppings)]
        case "take":
            return [Move(verb, (), pair, number + 1) for number in range(_depth(state, seat))]
        case "draw":
            return [Move(verb, (), pair, number) for number in range(state.most_to_draw(seat) + 1)]
    return [Move(verb, (), pair)]


def _pools(state: State, hostile: Cards, strength: int) -> list[Cards]:
    """The selections of hostiles that are weaker than a whole hand. All of twenty would be a million."""
    kinds, found = sorted(set(hostile)), []
    pools: list[Cards] = [()]
    while pools:
        larger = ((*pool, card) for pool in pools for card in kinds if pool[-1:] <= (card,))
        pools = [
            p for p in larger if p.count(p[-1]) <= hostile.count(p[-1]) and state.cards.attack(p) < strength
        ]
        found += pools
    return found


@lru_cache(maxsize=4096)
def selections(cards: Cards) -> tuple[Cards, ...]:
    """Every different choice of one or more of the cards, the smallest first."""
    ordered = sorted(map(str, cards))  # What is remembered must never hold a guarded id.
    return tuple(dict.fromkeys(c for size in range(len(cards)) for c in combinations(ordered, size + 1)))


def _no(rule: str, reason: str, ours: bool = False, **facts: Any) -> Refusal:
    return Refusal(rule, Phrase("pizza-no-" + reason, facts), ours or RULES[rule].ours)


_plain_no = cache(_no)
"""For a refusal with no facts. Listing the legal moves meets the same few at every step."""


def gate(state: State, seat: int, verb: str) -> Refusal | None:
    """Why a seat cannot use a verb now, whatever the cards."""
    pair, me = state.pairs[seat // 2], state.players[seat]
    if verb not in VERBS[pair.step]:
        return _no("turn-order", "step", step=pair.step)
    if verb == "search":
        if pair.searched:
            return _plain_no("one-search", "second-search")
        if not state.fridge:
            return _plain_no("fridge-empty", "fridge-empty")
    elif verb == "attack":
        if pair.attacked:
            return _plain_no("one-attack", "second-attack")
        if state.players[seat ^ 1].order is None:
            return _plain_no("no-target", "target")
    elif verb == "remove" and not me.hostile:
        return _plain_no("card-not-there", "hostile")
    elif verb == "steal" and not state.players[seat ^ 1].hand:
        return _plain_no("card-not-there", "hand-to-steal")
    elif verb == "bake" and (missing := state.missing(seat)):
        return _no("early-bake", "incomplete", missing=missing, count=len(missing))
    return _fridge_free(state, seat) if verb in ("search", "defend", "remove", "stack") else None


def _fridge_free(state: State, seat: int) -> Refusal | None:
    busy = len(state.pairs) > 1 and state.pairs[seat // 2 ^ 1].step == "search"
    return _plain_no("fridge-busy", "fridge-busy") if busy else None


def _in_place(state: State, seat: int, move: Move) -> Refusal | None:
    """A card can only be played from where it is."""
    if not move.cards or move.verb == "stack":
        return None
    me, rival = state.players[seat], state.players[seat ^ 1]
    match move.verb:
        case "kidnap":
            return _among(state, move.cards, rival.toppings, "toppings")
        case "steal":
            return _among(state, move.cards, rival.hand, "rival")
    return _among(state, move.hostiles, me.hostile, "hostile") or _among(state, move.cards, me.hand, "hand")


def _among(state: State, named: Cards, there: Cards, place: str) -> Refusal | None:
    for card in named:
        if (wanted := named.count(card)) > (held := there.count(card)):
            term = state.cards[card].id
            return _no("card-not-there", "card", card=term, place=place, wanted=wanted, held=held)
    return None


def _add(state: State, seat: int, move: Move) -> Refusal | None:
    if state.rules.unlisted_topping == "forbidden":
        listed = state.listed(seat)
        for card in move.cards:
            if (kind := state.cards.by_id[card].ingredient) not in listed:
                return _no("unlisted-topping", "unlisted", ingredient=kind)
    return None


def _attack(state: State, seat: int, move: Move) -> Refusal | None:
    if len(move.cards) > 1:
        return _no("one-attack", "many-attackers", count=len(move.cards))
    cards = state.cards.by_id
    kind = cards[move.cards[0]].ingredient
    if kind not in state.listed(seat ^ 1):
        return None
    for topping in state.players[seat ^ 1].toppings:
        if cards[topping].ingredient == kind:
            return _no("own-kind", "attack-topping", ingredient=kind)
    if state.rules.listed_attack == "forbidden":
        return _no("own-kind", "attack-listed", ours=True, ingredient=kind)
    return None


def _defend(state: State, seat: int, move: Move) -> Refusal | None:
    return fight(state, move.cards, state.pairs[seat // 2].in_the_air, defending=True)


def _remove(state: State, seat: int, move: Move) -> Refusal | None:
    if len(move.hostiles) > 1 and state.rules.removal == "one-by-one":
        return _no("one-target", "many-hostiles", count=len(move.hostiles))
    return fight(state, move.cards, move.hostiles)


def fight(state: State, cards: Cards, enemies: Cards, defending: bool = False) -> Refusal | None:
    """Why these cards do not beat those."""
    by_id = state.cards.by_id
    for card in cards:
        kind = by_id[card].ingredient
        for enemy in enemies:
            if by_id[enemy].ingredient == kind:
                return _no("own-kind", "own-kind", ours=defending, ingredient=kind)
    total, against = state.cards.attack(cards), state.cards.attack(enemies)
    if total <= against:
        sum_ = " + ".join([str(by_id[card].attack) for card in cards])
        return _no("must-exceed", "too-weak", sum=sum_, total=total, against=against)
    return None


def _depth(state: State, seat: int) -> int:
    search = state.pairs[seat // 2].search
    return search.depth if search else 0


def _take(state: State, seat: int, move: Move) -> Refusal | None:
    if 1 <= (move.number or 0) <= _depth(state, seat):
        return None
    return _no("take-seen", "unseen", number=move.number, depth=_depth(state, seat))


def _stack(state: State, seat: int, move: Move) -> Refusal | None:
    there = state.players[seat].toppings + state.players[seat].hostile
    if move.cards and sorted(move.cards) != sorted(there):
        return _no("stack-all", "stack", cards=state.cards.terms(there), count=len(there))
    return None


def _draw(state: State, seat: int, move: Move) -> Refusal | None:
    number, most = move.number or 0, state.most_to_draw(seat)
    after_defence = state.pairs[seat // 2].step == "defence-draw"
    if number > most:
        if number > (limit := 1 if after_defence else DRAW_LIMIT):
            return _no("draw-limit", "draw-most", number=number, most=limit)
        if (held := len(state.players[seat].hand)) + number > HAND_LIMIT:
            return _no("draw-limit", "draw-hand", number=number, held=held, most=HAND_LIMIT)
        return _no("draw-limit", "draw-fridge", number=number, most=most)
    if number < most and state.rules.draw == "full" and not after_defence:
        return _no("draw-limit", "draw-full", ours=True, number=number, most=most)
    return _fridge_free(state, seat) if number else None


_CHECKS: dict[str, Callable[[State, int, Move], Refusal | None]] = {
    "add": _add,
    "attack": _attack,
    "defend": _defend,
    "remove": _remove,
    "take": _take,
    "stack": _stack,
    "draw": _draw,
}
