"""How many planted blunders the review finds, and how many good moves it accuses: `… [GAMES] [OTHER]`.

A blunder is chosen by a plain rule, and the expert makes most other moves. What a move truly costs is
measured apart from the review, by playing it and the expert's to the end of the game.
OTHER is another checkout's folder.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

import peers

import pizzabattle as pb
from pizzabattle.ai.advice import Line, Z
from pizzabattle.ai.evaluation.evaluator import Evaluator
from pizzabattle.analysis.best_moves import advise, final
from pizzabattle.games.glastonbury.ai.players import Appraisal

FIRST, SHARE, DEALS, TO_THE_END = 50_000, 0.25, 400, 1 << 20
COSTLY, HARMLESS = 0.05, 0.02
"""A blunder is shown to cost the first, with its whole interval. A good move costs less than the second."""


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


def true_cost(study, move):
    """The mean and the least of what a move loses beside the expert's, on deals that advice does not use."""
    seat, view = study.to_move[0], study.view()
    advice = final(advise(study.spec, study.state, seat, include=[move]))
    both = advice.best, advice.candidate(move)
    if all(each.exact for each in both):
        return (both[0].win.value - both[1].win.value,) * 2
    evaluation = study.spec.strategy.evaluation()
    played = Evaluator(evaluation, evaluation.encode(view, seat)).rollouts(
        [Line(each.plan) for each in both], 99, range(DEALS), TO_THE_END
    )
    lost = played[:, 0, 0] - played[:, 1, 0]
    return lost.mean(), lost.mean() - Z * lost.std() / DEALS**0.5


def game_with_blunders(game, blunder, seed):
    """The study, and the kinds of its moves by number. Now and then a good move is not the expert's own."""
    study, rng, kinds = pb.new_game(game, seed=seed), Random(seed), {}
    while study.to_move:
        number, legal = study.node.depth + 1, study.legal_moves()
        if (move := blunder(study.view(), legal)) and rng.random() < SHARE:
            kinds[number] = "costly blunder" if true_cost(study, str(move))[1] >= COSTLY else "other blunder"
        elif len(legal) > 1 and rng.random() < SHARE:
            move = study.ask("strong", study.node, study.to_move[0])
            kinds[number] = "good move" if true_cost(study, str(move))[0] < HARMLESS else "doubtful move"
        else:
            move = study.ask("expert", study.node, study.to_move[0])
            kinds[number] = "expert's move" if len(legal) > 1 else None
        study.play(move)
    return study, kinds


def main(games, other):
    checkouts = {"this": peers.checkout("")} | ({"other": peers.checkout(other)} if other else {})
    with TemporaryDirectory() as folder:
        for game, blunder in (("pizzabattle", pizza_blunder), ("glastonbury", glastonbury_blunder)):
            met, accused, times = Counter(), Counter(), {name: [] for name in checkouts}
            for seed in range(FIRST, FIRST + games):
                study, kinds = game_with_blunders(game, blunder, seed)
                study.save(file := str(Path(folder, f"{game}-{seed}.json")))
                met.update(filter(None, kinds.values()))
                for name, call in checkouts.items():
                    if seed == FIRST:
                        call(peers.chance, file, 0, 8)  # Loads the replica.
                    verdicts, seconds = call(peers.review, file)
                    accused.update(
                        (name, kinds[n]) for n, verdict in verdicts.items() if verdict == "mistake"
                    )
                    times[name].append(seconds)
            for name, spent in times.items():
                counts = ", ".join(f"{accused[name, kind]} of {met[kind]} {kind}s" for kind in sorted(met))
                took = f"{mean(spent):.1f} CPU s ({min(spent):.1f} to {max(spent):.1f})"
                print(f"{game}, {name}: a review takes {took}, and accuses {counts}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10, sys.argv[2] if sys.argv[2:] else None)
