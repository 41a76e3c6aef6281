"""Matches between computer players. Each deal is played twice, with the seats swapped.

With no names, it sets each level against the one below. A player is a level, `raider`, `random`,
`FOLDER:LEVEL` for a level of another checkout, or a Python file with `play(view, legal, rng)`.
"""

import argparse
import runpy
from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean, stdev

import peers
from boxes import BOXES
from joblib import Parallel, delayed

from pizzabattle.ai.advice import Z
from pizzabattle.ai.computers import LEVELS
from pizzabattle.ai.playing import playing_on
from pizzabattle.registry import find_game

SEATS = {2: [0], 3: [0, 2], 4: [0, 3]}
"""Those of one side. Of four at PizzaBattle, each side then has one seat that starts."""


def raider(view, legal, rng):
    """A sensible player that shares no code with the rule of thumb, and has other habits.

    It lays every useful copy at once, attacks in every turn, searches only the bottom of the fridge,
    steals where it can, and bakes as soon as the pizza is complete.
    """
    cards, missing, listed = view.cards, view.missing(view.seat), view.listed(view.seat)
    search = view.pairs[view.seat // 2].search

    def worth(card):
        kind = cards[card].ingredient
        return 2 if kind in missing else int(kind in listed and not cards[card].staple)

    seen = [view.fridge[at] for at in view.from_end(search.end, search.depth)] if search else []

    def liking(move):
        spent = sum(map(worth, move.cards))
        match move.verb:
            case "add" if spent:
                return 9, spent
            case "remove" | "defend":
                return 8, -spent, -len(move.cards)
            case "search" | "dig" if missing and move.end != "top" and 2 not in map(worth, seen):
                return 7, cards[move.cards[0]].search
            case "attack":
                return 6, cards.attack(move.cards)
            case "take":
                return 5, worth(seen[move.number - 1]), cards[seen[move.number - 1]].attack
            case "bake" | "steal" | "draw":
                return 4, move.number or 0
            case "advance" | "concede" | "kidnap" | "stack":
                return (3,)
        return (0,)

    return max(legal, key=liking)


PLAYERS = {"raider": raider, "random": lambda view, legal, rng: rng.choice(legal)}


@cache
def _from_file(name):
    return runpy.run_path(name)["play"]


def ask(player, game, view, legal, rng):
    """A player's move, and the CPU seconds that it took."""
    if callable(player):
        return peers.timed(player, view, legal, rng)
    if player in PLAYERS or player.endswith(".py"):
        return peers.timed(PLAYERS.get(player) or _from_file(player), view, legal, rng)
    folder, _, level = player.rpartition(":")
    return peers.checkout(folder)(peers.move, game, level, view, legal, rng.getrandbits(32))


def play(sides, first_seats, deal, name, options):
    """The first side's share of the win and its margin, and each side's CPU seconds."""
    game, rng, spent = find_game(name).game, Random(f"play {deal}"), [0.0, 0.0]
    state = game.new_state(Random(deal), **options)

    def choose(now, seat):
        side, view = int(seat not in first_seats), game.view(now, seat)
        move, seconds = ask(sides[side], name, view, game.legal_moves(view, seat), rng)
        spent[side] += seconds
        return game.parse(now, str(move))

    *_, (_, state, _) = playing_on(game, state, choose, rng)
    scores = game.scores(state)
    ours, theirs = (
        [s for at, s in enumerate(scores) if (at in first_seats) == mine] for mine in (True, False)
    )
    return ours.count(max(scores)) / scores.count(max(scores)), mean(ours) - mean(theirs), *spent


def both_ways(sides, deal, name, options):
    _warm_up(sides, name)
    seats = SEATS[options.get("players", 2)]
    others = [seat for seat in range(options.get("players", 2)) if seat not in seats]
    games = play(sides, seats, deal, name, options), play(sides, others, deal, name, options)
    return [mean(figures) for figures in zip(*games, strict=True)]


_warm = set()


def _warm_up(sides, name):
    """Loading a replica is no part of a game's time."""
    if (key := (*map(str, sides), name)) not in _warm:
        _warm.add(key)
        game, rng = find_game(name).game, Random(0)
        state = game.new_state(rng)
        while len(legal := game.legal_moves(state, 0)) < 2:
            state, _ = game.play(state, legal[0])
        if replica := find_game(name).strategy.replica:
            replica.load()
        for side in sides:
            ask(side, name, game.view(state, 0), legal, rng)


def match(player, rival, games, first=0, name="pizzabattle", workers=1, **options):
    deals = range(first, first + games // 2)
    jobs = (delayed(both_ways)((player, rival), deal, name, options) for deal in deals)
    shares, margins, ours, theirs = zip(*Parallel(workers, backend="multiprocessing")(jobs), strict=True)
    return (
        f"{mean(shares):.1%} ±{100 * Z * stdev(shares) / len(shares) ** 0.5:.1f} of {2 * len(deals)} games,"
        f" margin {mean(margins):+.1f}; CPU s a game {mean(ours):.2f} against {mean(theirs):.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sides", nargs="*")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--game", default="pizzabattle")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--cards", help=f"a shipped set, or one of {', '.join(BOXES)}")
    parser.add_argument("--recipes", action="store_true")
    parser.add_argument("--other-rulings", action="store_true", help="the other reading of every ruling")
    parser.add_argument("--first", type=int, default=50_000, help="the seed of the first deal")
    parser.add_argument("--workers", type=int, default=-1)
    given = parser.parse_args()
    if len(given.sides) not in (0, 2):
        parser.error("name two players, or none")
    options = {"players": given.players, "cards": BOXES.get(given.cards, given.cards)}
    if given.recipes:
        options["recipes"] = True
    if given.other_rulings:
        options["rules"] = {ruling: both[1] for ruling, both in find_game(given.game).game.readings.items()}
    for rival, player in [given.sides[::-1]] if given.sides else pairwise(LEVELS):
        result = match(player, rival, given.games, given.first, given.game, given.workers, **options)
        print(f"{player} against {rival}: {result}", flush=True)


if __name__ == "__main__":
    main()
