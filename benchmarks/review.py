"""How many planted blunders the review finds, and how many of an expert's moves it accuses: `… [GAMES]`.

A blunder is chosen by a plain rule, with no playouts, so the review is not marked by its own measure.
"""

import sys
from collections import Counter
from random import Random
from time import perf_counter

import pizzabattle as pb
from pizzabattle.games.glastonbury.ai.players import Appraisal

SHARE = 0.25


def pizza_blunder(view, legal):
    """Leaving a lacked card in the fridge or off a pizza that must bake, or drawing none of three."""
    lacked, search = view.missing(view.seat), view.pairs[0].search
    if search:
        seen = [
            view.cards[view.fridge[at]].ingredient in lacked for at in view.from_end(search.end, search.depth)
        ]
        return f"take {seen.index(False) + 1}" if any(seen) and not all(seen) else None
    if view.me.station == 1 and any(
        m.verb == "add" and view.cards[m.cards[0]].ingredient in lacked for m in legal
    ):
        return "advance"
    return "draw 0" if legal[-1].number == 3 else None


def glastonbury_blunder(view, legal):
    """The worst card of a line, by the rule of thumb's count, when the best is 8 points better."""
    worth = {move: Appraisal(view).pick(move) for move in legal if move.verb == "take"}
    return min(worth, key=worth.get) if worth and max(worth.values()) - min(worth.values()) >= 8 else None


def tally(game, blunder, seed):
    study, rng, planted = pb.new_game(game, seed=seed), Random(seed), set()
    while study.to_move:
        if (move := blunder(study.view(), study.legal_moves())) and rng.random() < SHARE:
            study.play(move)
            planted.add(study.node.depth)
        else:
            study.play_computer("expert" if game == "pizzabattle" else "strong")
    start = perf_counter()
    verdicts = pb.review(study).query("verdict != 'forced'").verdict
    print(f"{game} {seed}: reviewed in {perf_counter() - start:.1f} s", flush=True)
    return Counter(("planted" if n in planted else "good", verdict) for n, verdict in verdicts.items())


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 6
    for game, blunder in (("pizzabattle", pizza_blunder), ("glastonbury", glastonbury_blunder)):
        print(sorted(sum((tally(game, blunder, seed) for seed in range(games)), Counter()).items()))
    for seed in range(games):
        study = pb.new_game(seed=seed, players=4)
        study.play_out()
        start = perf_counter()
        pb.review(study)
        print(f"four players {seed}: reviewed in {perf_counter() - start:.1f} s", flush=True)
