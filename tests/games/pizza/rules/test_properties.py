"""What holds for PizzaBattle, in seeded random playouts under every set of rulings."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from msgspec.structs import replace

from pizzabattle.engine.secrets import events_seen_by, knows
from pizzabattle.games.pizza.rules.moves import FORMS, Move
from pizzabattle.games.pizza.rules.state import ENDS, READINGS
from pizzabattle.games.pizza.spec import PIZZABATTLE

GAME = PIZZABATTLE.game

TABLES = list(product((2, 4), product(*READINGS.values())))


@pytest.fixture(scope="module", params=range(len(TABLES)))
def line(request):
    """A game as (state, move, next state). Small fridges run dry and turn over, so some games get one."""
    (players, readings), rng = TABLES[request.param], Random(request.param)
    rules, cards = dict(zip(READINGS, readings, strict=True)), rng.choice(["classic", "fierce"])
    state = GAME.new_state(rng, players=players, rules=rules, cards=cards, pizzas=4)
    size = rng.choice([3, 12, 99])
    state, steps = replace(state, fridge=state.fridge[:size], fridge_seen=state.fridge_seen[:size]), []
    while seats := GAME.to_move(state):
        legal = [move for seat in seats for move in GAME.legal_moves(state, seat)]
        verb = rng.choice(sorted({move.verb for move in legal}))
        move = GAME.settle(state, rng.choice([move for move in legal if move.verb == verb]), rng)
        steps.append((state, move, state := GAME.play(state, move)[0]))
    return steps


def cards_in_play(state):
    piles = [p.hand + p.toppings + p.hostile for p in state.players] + [p.in_the_air for p in state.pairs]
    return Counter(card for pile in (state.fridge, *piles) for card in pile)


def test_no_card_is_lost_or_made(line):
    dealt = cards_in_play(line[0][0])
    for _, _, state in line:
        assert cards_in_play(state) == dealt
        assert max(len(player.hand) for player in state.players) <= 5


def conceivable(state, pair):
    """Far more moves than are legal, made without asking the rules."""
    me, ids = state.players[state.pairs[pair].decider], list(state.cards.by_id)
    groups = [(id,) for id in ids] + [(id, id) for id in me.hand]
    groups += [group for size in range(2, 6) for group in combinations(sorted(me.hand), size)]
    hostiles = [group for size in (1, 2, 3) for group in combinations(sorted(me.hostile), size)]
    yield from (Move(verb, (), pair) for verb in ("advance", "bake", "concede", "steal", "stack"))
    yield from (Move(verb, (), pair, number) for verb in ("take", "draw") for number in range(40))
    yield from (Move(verb, (id,), pair) for verb in ("add", "dig", "kidnap") for id in ids)
    yield from (Move("search", (id,), pair, end=end) for end in ENDS for id in ids)
    yield from (Move(verb, group, pair) for verb in ("attack", "defend") for group in groups)
    yield from (Move("remove", g, pair, hostiles=h) for h in [*hostiles, (ids[0],)] for g in groups)


def test_every_accepted_move_is_listed_and_every_refusal_has_words(line):
    tried, refusals = set(), {}
    for state, _, _ in line[::4]:
        for index, pair in enumerate(state.pairs):
            listed = set(GAME.legal_moves(state, pair.decider))
            for move in conceivable(state, index):
                refusal = GAME.refusal(state, move)
                assert (refusal is None) == (move in listed), move
                tried.add(move.verb)
                if refusal:
                    refusals[refusal.reason.key, pair.step] = refusal
    assert tried == set(FORMS)
    assert all(str(refusal) and refusal.rule in GAME.rules for refusal in refusals.values())


def redealt(state, seat, rng):
    """The state with everything that a seat has not seen shuffled."""
    piles = [(state.fridge, state.fridge_seen), *((p.hand, p.hand_seen) for p in state.players)]
    unseen = [card for pile in piles for card, by in zip(*pile, strict=True) if not knows(seat, by)]
    rng.shuffle(unseen)
    fridge, *hands = (
        tuple(card if knows(seat, by) else unseen.pop() for card, by in zip(*pile, strict=True))
        for pile in piles
    )
    players = tuple(replace(p, hand=hand) for p, hand in zip(state.players, hands, strict=True))
    below = [rng.sample(p.orders[1:], len(p.orders[1:])) for p in state.pairs]
    pairs = tuple(replace(p, orders=(*p.orders[:1], *o)) for p, o in zip(state.pairs, below, strict=True))
    return replace(state, fridge=fridge, players=players, pairs=pairs)


def test_unseen_cards_change_neither_view_nor_log(line):
    rng, compared = Random(0), 0
    for state, move, after in line:
        seat = rng.randrange(len(state.players))
        twin = redealt(state, seat, rng)
        assert GAME.view(twin, seat) == GAME.view(state, seat)
        if twin == state or GAME.refusal(twin, move):
            continue
        twin_after, twin_events = GAME.play(twin, move)
        # Only a seat's own look at the fridge, or a new order, may show it something that was unseen.
        looks = GAME.mover(state, move) == seat and move.verb in ("search", "dig", "draw")
        if not looks and after.pairs[move.pair].orders == state.pairs[move.pair].orders:
            compared += 1
            assert GAME.view(twin_after, seat) == GAME.view(after, seat)
            assert events_seen_by(seat, twin_events) == events_seen_by(seat, GAME.play(state, move)[1])
    assert compared


def test_a_view_holds_what_a_player_with_a_notepad_would_know(line):
    """The rules of knowledge once more, as one player would keep them, with no masks."""
    start = line[0][0]
    for seat in range(len(start.players)):
        fridge = [start.fridge[0], *"?" * (len(start.fridge) - 1)]
        hands = [Counter() for _ in start.players]
        for state, move, after in line:
            mover, pair = GAME.mover(state, move), after.pairs[move.pair]
            if move.verb in ("add", "search", "dig", "attack", "defend", "remove"):
                hands[mover] -= Counter(move.cards)
            if move.verb == "steal":
                hands[mover ^ 1] -= Counter(move.cards)
            if move.verb in ("steal", "kidnap"):
                hands[mover].update(move.cards)
            if move.verb in ("search", "dig") and mover == seat:
                depth = sum(state.cards[card].search for card in pair.search.played)
                seen = slice(depth) if pair.search.end == "top" else slice(-depth, None)
                fridge[seen] = state.fridge[seen]
            if move.verb == "take":
                top = state.pairs[move.pair].search.end == "top"
                hands[mover][fridge.pop(move.number - 1 if top else -move.number)] += 1
            if move.verb == "draw":
                hands[mover].update(fridge.pop() for _ in range(move.number))
            fridge[:0] = after.fridge[: len(after.fridge) - len(fridge)]
            view = GAME.view(after, seat)
            assert list(view.fridge) == fridge
            for other in set(range(len(hands))) - {seat}:
                known = sorted(card for card in view.players[other].hand if card != "?")
                assert known == sorted(card for card in hands[other].elements() if card != "?")
