"""The compiled replica, stepped beside the engine."""

from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.ai.playouts import PlainPlayouts, Question
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.games.pizza.ai.players import rule_of_thumb
from pizzabattle.games.pizza.ai.quick_games import QuickGames
from pizzabattle.games.pizza.ai.replica import RECORDING
from pizzabattle.games.pizza.ai.replica import layout as k
from pizzabattle.games.pizza.ai.replica.encoding import Encoding
from pizzabattle.games.pizza.ai.replica.playouts import fast_playouts
from pizzabattle.games.pizza.rules.cards import card_set
from pizzabattle.games.pizza.rules.moves import Move
from pizzabattle.games.pizza.rules.state import ENDS, READINGS, STEPS
from pizzabattle.games.pizza.spec import PIZZABATTLE

GAME = PIZZABATTLE.game

RULINGS = [dict(zip(READINGS, readings, strict=True)) for readings in product(*READINGS.values())]


def made_up(kinds, pizzas, copies, seed):
    """A card set with two different cards of each kind."""
    rng, names = Random(seed), [f"k{number}" for number in range(kinds)]
    cards = [
        {"ingredient": name, "card": name + variant, "copies": copies, "staple": name in names[:2]}
        | {"attack": rng.randint(1, 6), "search": rng.randint(1, 9)}
        for name in names
        for variant in "ab"
    ]
    menu = [
        {"pizza": f"p{n}", "ingredients": rng.sample(names, rng.randint(2, min(7, kinds - 1)))}
        for n in range(pizzas)
    ]
    return card_set({"ingredients": cards, "pizzas": menu})


BOXES = {
    "classic": "classic",
    "fierce": "fierce",
    "large": made_up(60, 40, 2, 1),
    "tiny": made_up(4, 5, 2, 2),
}


class Twin:
    """The replica's tables for a state, with every card in its place."""

    def __init__(self, state):
        self.encodings = [Encoding(GAME.view(state, ALL_CARDS), pair) for pair in range(len(state.pairs))]
        self.tables = np.array([each.table()[0] for each in self.encodings], k.TABLE)
        self.ids = list(self.encodings[0].cards)

    def step(self, pair, move=None, slips=0):
        script = np.array(self.encodings[pair].script([move] if move else []), np.int64)
        RECORDING.load().step(self.tables, pair, script, slips)
        t = self.tables[pair]
        verb, foes = k.VERBS[t["verb"]], t["n_foes"]
        named = tuple(self.ids[card] for card in t["picked"][: t["n_picked"]])
        number = int(t["number"]) if verb in ("take", "draw") else None
        end = ENDS[t["number"]] if verb == "search" else None
        return Move(verb, named[foes:], pair, number, end, named[:foes])

    def check(self, state, index):
        t, pair, encoding = self.tables[index], state.pairs[index], self.encodings[index]
        number = encoding.cards

        def held(cards, witnesses):
            return [
                number[card] << 2 | by >> 2 * index & 3 for card, by in zip(cards, witnesses, strict=True)
            ]

        def pile(name, seat):
            return (
                t[name][seat].tolist()[: t["n_" + name][seat]]
                if name == "hand"
                else [self.ids[card] for card in t[name][seat][: t["n_" + name][seat]].tolist()]
            )

        assert (STEPS[t["step"]], t["turn"]) == (pair.step, pair.turn % 2)
        assert (t["searched"], t["attacked"]) == (pair.searched, pair.attacked)
        assert t["depth"] == (pair.search.depth if pair.search else 0)
        assert t["n_orders"] - t["next_order"] == len(pair.orders)
        ring = t["fridge"].take(np.arange(t["top"], t["top"] + t["n_fridge"]), mode="wrap")
        assert ring.tolist() == held(state.fridge, state.fridge_seen)
        for seat, player in enumerate(state.players[2 * index :][:2]):
            assert pile("hand", seat) == sorted(held(player.hand, player.hand_seen))
            assert (pile("toppings", seat), pile("hostile", seat)) == ([*player.toppings], [*player.hostile])
            assert t["order"][seat] == encoding.pizzas.get(player.order, k.NOTHING)
            assert (t["station"][seat], t["score"][seat]) == (player.station or 0, player.score)


def wild_move(state, seat, rng):
    """Any legal move, with its cards in any order, and the forms that `legal_moves` leaves out."""
    me, move = state.players[seat], rng.choice(GAME.legal_moves(state, seat))
    cards = {"stack": me.toppings + me.hostile, "add": (*move.cards, *me.hand[:1])}.get(move.verb, move.cards)
    shuffled = replace(move, cards=tuple(rng.sample(cards, len(cards))), hostiles=move.hostiles[::-1])
    return move if GAME.refusal(state, shuffled) else shuffled


@pytest.mark.parametrize("box", BOXES)
@pytest.mark.slow
def test_replica_and_engine_agree_move_for_move(box):
    verbs, restarts = set(), set()
    for game in range(512):
        rng = Random(game)
        pizzas = len(card_set(BOXES[box]).pizzas) if game % 101 == 0 else 2 + (game % 5 == 0)
        players = 2 + 2 * (game % 7 == 3 and box != "tiny")
        options = {
            "rules": RULINGS[game % 32],
            "pizzas": pizzas if players == 2 else 2,
            "first": game % 3 % 2,
        }
        state = GAME.new_state(rng, cards=BOXES[box], players=players, **options)
        twin, wildness = Twin(state), game // 32 % 4 / 8
        while GAME.to_move(state):
            seat = GAME.next_seat(state, rng)
            if rng.random() < 0.02 or state.pairs[seat // 2].step not in restarts:
                twin = Twin(state)
                restarts.add(state.pairs[seat // 2].step)
            if rng.random() >= wildness:
                move = twin.step(seat // 2)
                legal = GAME.legal_moves(state, seat)
                assert GAME.choice(move) == rule_of_thumb(GAME.view(state, seat), legal, rng)
            elif rng.random() < 0.7:
                move = twin.step(seat // 2, wild_move(state, seat, rng))
            else:
                move = twin.step(seat // 2, slips=1000)
            state, _ = GAME.play(state, move)
            for pair in range(players // 2):
                twin.check(state, pair)
            verbs.add(move.verb)
    assert verbs == set(k.VERBS)
    assert restarts == set(STEPS) - {"over"}


def assert_same_means(question, deals):
    fast = fast_playouts(question).run(0, range(20_000))
    plain = PlainPlayouts(GAME, question, rule_of_thumb).run(0, range(deals))
    assert (abs(fast.mean(axis=0) - plain.mean(axis=0)) <= 4 * fast.std(axis=0) / deals**0.5 + 1e-9).all()


def test_playouts_have_the_same_means_as_the_engines(position):
    """A small position, so that few deals are enough to show a biased shuffle."""
    study = position(cards="fierce", pair={"orders": ["diavola", "siciliana", "prosciutto"]})
    attack = study.game.parse(study.state, "attack funghi")
    assert_same_means(Question(study.view(), 0, [Line((attack,)), Line()]), 120)


@pytest.mark.parametrize("seat", [0, 2])
def test_four_players_playouts_have_the_same_means_as_the_engines(seat):
    study = pb.new_game(seed=3, players=4, pizzas=2, cards="fierce")
    for _ in range(9):
        study.play_computer(seat=study.to_move[1])
    assert_same_means(Question(study.view(seat), seat, [Line()]), 150)


def test_whole_games_depend_on_seed_and_number_and_match_the_engine():
    options = {"cards": "fierce", "pizzas": 3, "first": 1}
    quick = QuickGames(GAME.new_state(Random(0), **options), chosen=False)

    def scores(seed, numbers):
        seats, points = quick.play(seed, numbers)[1][:, :, 0:3:2].transpose(2, 0, 1)
        return np.stack([(points * (seats == seat)).sum(axis=1) for seat in range(2)], axis=1)

    games = scores(5, range(20_000))
    assert (scores(5, range(70, 80)) == games[70:80]).all()
    assert (scores(6, range(70, 80)) != games[70:80]).any()
    plain = []
    for seed in range(200):
        state, rng = GAME.new_state(Random(seed), **options), Random(seed)
        while seats := GAME.to_move(state):
            move = rule_of_thumb(GAME.view(state, seats[0]), GAME.legal_moves(state, seats[0]), rng)
            state = GAME.play(state, GAME.settle(state, move, rng))[0]
        plain.append(GAME.scores(state))
    assert (abs(games.mean(axis=0) - np.mean(plain, axis=0)) < 3.5 * games.std(axis=0) / 200**0.5).all()
