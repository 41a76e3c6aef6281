"""Matches between the computer players. Each deal is played twice, with the seats swapped.

Run `python benchmarks/opponents.py` for all of them, or name one: `… strong raider --games 100`.
"""

import argparse
from random import Random
from statistics import mean, stdev
from time import process_time

from pizzabattle.ai.advice import Z
from pizzabattle.registry import find_game

SPEC = find_game("pizzabattle")
GAME = SPEC.game
MATCHES = [
    ("rule-of-thumb", "beginner"),
    ("beginner", "random"),
    ("rule-of-thumb", "raider"),
    ("careful", "rule-of-thumb"),
    ("strong", "rule-of-thumb"),
    ("expert", "strong"),
]


def raider(view, legal, rng):
    """A sensible player that shares no code with the playout policy, and has other habits.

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


PLAYERS = dict(SPEC.computers) | {"careful": SPEC.strategy.careful, "raider": raider}
PLAYERS["random"] = lambda view, legal, rng: rng.choice(legal)


def play(seated, deal, cards, times):
    """The scores of one game. `times` gets the CPU time of each real choice, by seat."""
    state, rng = GAME.new_state(Random(deal), cards=cards), Random(f"play {deal}")
    while seats := GAME.to_move(state):
        view, start = GAME.view(state, seats[0]), process_time()
        legal = GAME.legal_moves(view, seats[0])
        move = PLAYERS[seated[seats[0]]](view, legal, rng)
        if len(legal) > 1:
            times[seats[0]].append(process_time() - start)
        state, _ = GAME.play(state, GAME.settle(state, move, rng))
    return GAME.scores(state)


def match(player, rival, games, cards, first):
    wins, margins, times = [], [], []
    for deal in range(first, first + games // 2):
        a, b = play((player, rival), deal, cards, (times, []))
        c, d = play((rival, player), deal, cards, ([], times))
        margins += [a - b, d - c]
        wins.append(mean((margin > 0) + (margin == 0) / 2 for margin in margins[-2:]))
    won, tied = sum(margin > 0 for margin in margins), margins.count(0)
    print(
        f"{player} against {rival}, {cards}: {won} won and {tied} tied of {len(margins)},"
        f" {mean(wins):.1%} ±{100 * Z * stdev(wins) / len(wins) ** 0.5:.1f}, margin {mean(margins):+.1f};"
        f" CPU s a decision {mean(times):.3f}, at most {max(times):.3f}",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", help=f"two of {', '.join(PLAYERS)}")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--cards", default="classic")
    parser.add_argument("--first", type=int, default=0, help="the seed of the first deal")
    given = parser.parse_args()
    if given.players and (len(given.players) != 2 or set(given.players) - set(PLAYERS)):
        parser.error(f"name two of {', '.join(PLAYERS)}")
    play(("strong", "random"), 0, given.cards, ([], []))  # Loads the kernel.
    for players in [given.players] if given.players else MATCHES:
        match(*players, given.games, given.cards, given.first)
