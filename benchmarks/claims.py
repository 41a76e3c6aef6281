"""The claims of the lessons on playing well: `python benchmarks/claims.py [GAMES] [LEVEL]`.

Each player is a level with one habit changed, and meets that level as it is.
"""

import sys
from functools import partial

from msgspec.structs import replace
from opponents import match

import pizzabattle as pb
from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.players import Thumb

GAMES = int(sys.argv[1]) if sys.argv[1:] else 2000
LEVEL = sys.argv[2] if sys.argv[2:] else "rule-of-thumb"
usual = pb.computer(LEVEL)


def without(verb, view, legal, rng):
    return usual(view, [move for move in legal if move.verb != verb], rng)


def forgetful(view, legal, rng):
    """Sees the top of the fridge and the cards of a search, and remembers nothing else until then."""
    if view.pairs[0].step == "actions":
        forgotten, mine = [card for card in view.fridge[1:] if card != UNKNOWN], 1 << view.seat
        view = replace(
            view,
            fridge=view.fridge[:1] + (UNKNOWN,) * len(view.fridge[1:]),
            fridge_seen=view.fridge_seen[:1] + tuple(by & ~mine for by in view.fridge_seen[1:]),
            unseen=tuple(sorted([*view.unseen, *forgotten])),
        )
    return usual(view, legal, rng)


def patient(view, legal, rng):
    """Keeps a perfect pizza on the worktop for as long as it may."""
    return without("bake", view, legal, rng) if Thumb(view, legal).perfect else usual(view, legal, rng)


def hasty(view, legal, rng):
    """Bakes a perfect pizza, rather than move it on."""
    move = usual(view, legal, rng)
    bakes = [each for each in legal if each.verb == "bake" and Thumb(view, legal).perfect]
    return bakes[0] if bakes and move.verb == "advance" else move


PLAYERS = {f"never {verb}s": partial(without, verb) for verb in ("defend", "attack")}
PLAYERS |= {"never searches": partial(without, "search"), "forgetful": forgetful}
PLAYERS |= {"patient": patient, "hasty": hasty}

if __name__ == "__main__":
    for name, player in PLAYERS.items():
        print(f"{name}: {match(player, LEVEL, GAMES, workers=-1)}", flush=True)
