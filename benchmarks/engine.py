"""Random playouts through the checked path, with events, beside RLCard's uno.

Run: `.venv/bin/python benchmarks/engine.py`, with the `benchmarks` extra.

A decision is: list the legal moves, pick one at random, check it, play it. Dealing is timed too, for
both. The two take turns and are timed in CPU seconds, so that other work on the machine hurts them alike.
"""

import platform
import sys
from random import Random
from statistics import median
from time import process_time

import rlcard

import pizzabattle as pb

ROUNDS = 61
SECONDS = 0.2
TARGET = 1.0

GAME = pb.new_game().game
UNO = rlcard.make("uno", config={"seed": 0})


def pizzabattle(rng: Random) -> int:
    state, decisions = GAME.new_state(rng), 0
    while seats := GAME.to_move(state):
        move = rng.choice(GAME.legal_moves(state, seats[0]))
        state, _events = GAME.play(state, GAME.settle(state, move, rng))
        decisions += 1
    return decisions


def uno(rng: Random) -> int:
    (state, _), decisions = UNO.reset(), 0
    while not UNO.is_over():
        state, _ = UNO.step(rng.choice(list(state["legal_actions"])))
        decisions += 1
    return decisions


def rate(playout, rng: Random) -> float:
    start, decisions = process_time(), 0
    while (spent := process_time() - start) < SECONDS:
        decisions += playout(rng)
    return decisions / spent


def main() -> None:
    rng = Random(0)
    rounds = [(rate(pizzabattle, rng), rate(uno, rng)) for _ in range(ROUNDS)]
    ratios = [ours / theirs for ours, theirs in rounds]
    print(f"Python {platform.python_version()} on {platform.machine()}, medians of {ROUNDS} rounds")
    print(f"pizzabattle  {median(ours for ours, _ in rounds):8,.0f} decisions a second")
    print(f"RLCard uno   {median(theirs for _, theirs in rounds):8,.0f} decisions a second")
    print(f"ratio        {median(ratios):8.2f} ({min(ratios):.2f} to {max(ratios):.2f}; target {TARGET})")
    sys.exit(median(ratios) < TARGET)


if __name__ == "__main__":
    main()
