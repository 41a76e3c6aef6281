"""Glastonbury's computer player against a random one, and the time that advice takes."""

from random import Random
from time import perf_counter, process_time

import pizzabattle as pb
from pizzabattle.analysis.best_moves import advise, final
from pizzabattle.analysis.review import review

GAMES = 400


def at_random(view, legal, rng):
    return rng.choice(legal)


def margin(deal, seat):
    study = pb.new_game("glastonbury", seed=deal)
    while study.to_move:
        study.play_computer("rule-of-thumb" if seat in study.to_move else at_random)
    return study.scores[seat] - study.scores[1 - seat]


def timed(name, work):
    start, cpu = perf_counter(), process_time()
    work()
    print(f"{name}: {perf_counter() - start:.2f} s, {process_time() - cpu:.2f} CPU s", flush=True)


if __name__ == "__main__":
    study = pb.new_game("glastonbury", seed=3)
    study.play("move")
    game, strong = study.game, study.spec.computers["strong"]
    study.spec.strategy.kernel.load()
    timed("best moves for the first card", lambda: final(advise(study.spec, study.state, 0)))
    timed("the strong player's first card", lambda: strong(study.view(), study.legal_moves(), Random(0)))
    margins = [margin(deal, seat) for deal in range(GAMES // 2) for seat in (0, 1)]
    print(f"won {sum(m > 0 for m in margins)} of {GAMES}, margin {sum(margins) / GAMES:+.1f}", flush=True)
    study.play_out()
    timed(f"review of {len(study.moves)} moves", lambda: final(review(study.spec, study.node.line())))
