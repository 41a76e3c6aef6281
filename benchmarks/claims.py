"""The claims of the lessons on playing well: `python benchmarks/claims.py [GAMES]`.

Each player is the rule of thumb with one habit changed, and meets the plain rule of thumb.
"""

import sys

from msgspec.structs import replace
from opponents import PLAYERS, match

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.pizza.ai.players import Thumb, rule_of_thumb


def without(verb):
    def player(view, legal, rng):
        return rule_of_thumb(view, [move for move in legal if move.verb != verb], rng)

    return player


def forgetful(view, legal, rng):
    """Sees the top of the fridge and the cards of a search, and remembers nothing else."""
    if view.pairs[0].step == "actions":
        view = replace(view, fridge=view.fridge[:1] + (UNKNOWN,) * len(view.fridge[1:]))
    return rule_of_thumb(view, legal, rng)


def patient(view, legal, rng):
    """Keeps a perfect pizza on the worktop for as long as it may."""
    return (
        without("bake")(view, legal, rng) if Thumb(view, legal).perfect else rule_of_thumb(view, legal, rng)
    )


PLAYERS |= {
    "never-defends": without("defend"),
    "never-attacks": without("attack"),
    "never-searches": without("search"),
    "forgetful": forgetful,
    "patient": patient,
}

if __name__ == "__main__":
    for name in ("never-defends", "never-attacks", "never-searches", "forgetful", "patient"):
        match(name, "rule-of-thumb", int(sys.argv[1]) if sys.argv[1:] else 2000, "classic", 0)
