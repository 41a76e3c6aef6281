"""Glastonbury in the rulings lab: what a simulation counts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from pizzabattle.engine.secrets import UNKNOWN
from pizzabattle.games.glastonbury.ai.replica import RECORDING
from pizzabattle.games.glastonbury.ai.replica import layout as k
from pizzabattle.games.glastonbury.rules.dealing import new_state
from pizzabattle.games.glastonbury.rules.game import Glastonbury
from pizzabattle.games.glastonbury.rules.moves import Move
from pizzabattle.games.glastonbury.rules.state import State
from pizzabattle.spec.lab import COMMON_MEASURES, Columns, Finished, Records, challengers_ratios, winners

Counts = NDArray[np.int64]
"""By game and seat: the score, the turns, the cards in the cauldron, and those of its own colour."""

MOST_MOVES = 100 * k.ROOM
"""No round of the ring passes without a card being taken."""


class Lab:
    measures: Mapping[str, bool] = {
        **COMMON_MEASURES,
        "points": False,
        "cards": False,
        "own_colour": True,
    }
    can_compile = True

    def __init__(self, **options: Any) -> None:
        self.options, self.like = options, new_state(Random(0), **options)
        self.seats, self.first = len(self.like.players), self.like.turn

    def deal(self, rng: Random) -> State:
        return new_state(rng, **self.options)

    def record(self, numbers: range, played: Sequence[Finished]) -> Records:
        counts = [[self._count(game, seat) for seat in range(self.seats)] for game in played]
        return self._records(numbers, np.array(counts))

    def _count(self, game: Finished, seat: int) -> tuple[int, ...]:
        """What `replica.recording` counts, from the engine's events."""
        wizard, own = game.end.players[seat], [event for event in game.events if event.seat == seat]
        score = next(event.facts["points"] for event in own if event.kind == "scored")
        turns = sum(event.rule == "walk" for event in own)
        coloured = sum(game.end.cards[id].colour == wizard.colour for id in wizard.cauldron)
        return score, turns, len(wizard.cauldron), coloured

    def compiled(self, seed: int, numbers: range) -> Records:
        return self._records(numbers, self._run(seed, numbers, np.empty((0, 2), np.int64))[1])

    def _run(self, seed: int, numbers: range, moves: Counts) -> tuple[k.Table, Counts]:
        """The last deal, and the counts."""
        view, cards = Glastonbury().view(self.like, 0), tuple(sorted(self.like.cards.deck()))
        wizards = tuple(replace(each, recipes=(UNKNOWN,) * len(each.recipes)) for each in view.players)
        bare = (None,) * len(view.field)
        undealt = replace(view, players=wizards, field=bare, deck=(UNKNOWN,) * len(cards), unseen=cards)
        tables, seats = np.repeat(k.table_of(undealt), 3), np.zeros((len(numbers), self.seats, 4), np.int64)
        RECORDING.load().record(tables, Random(f"games {seed}").getrandbits(63), numbers.start, seats, moves)
        return tables[1], seats

    def trace(self, seed: int, number: int) -> tuple[State, Sequence[Move]]:
        moves = np.full((MOST_MOVES, 2), k.NOTHING, np.int64)
        t, like = self._run(seed, range(number, number + 1), moves)[0], self.like
        known = k.numbers(Glastonbury().view(like, 0))
        ids, recipes = {at: str(id) for id, at in known.items() if at != k.NOTHING}, [*like.cards.recipes]
        wizards = (
            replace(
                wizard, recipes=tuple(str(recipes[at]) for at in t["recipes"][seat][: len(wizard.recipes)])
            )
            for seat, wizard in enumerate(like.players)
        )
        deck = tuple(ids[card] for card in t["deck"][t["top"] :][: t["n_deck"]])
        start = replace(like, players=tuple(wizards), field=tuple(map(ids.get, t["field"])), deck=deck)
        made = moves[moves[:, 0] != k.NOTHING].tolist()
        return start, [
            Move(k.VERBS[verb], cell if verb in (k.TAKE, k.SUMMON) else None) for verb, cell in made
        ]

    def _records(self, numbers: range, counts: Counts) -> Records:
        score, turns, cards, own = counts.transpose(2, 0, 1)
        by_seat = {"score": score, "cards": cards, "own": own}
        games = {
            "game": np.arange(numbers.start, numbers.stop),
            "winner": winners(score),
            "turns": turns.sum(axis=1),
            **{
                f"{name}_{seat}": each[:, seat]
                for name, each in by_seat.items()
                for seat in range(self.seats)
            },
        }
        return Records(games, {"game": np.empty(0, np.int64), "seat": np.empty(0, np.int64)})

    def ratios(self, games: Columns, challenger: NDArray[Any] | None) -> Mapping[str, tuple[Any, Any]]:
        score, cards, own = (
            np.array([games[f"{name}_{seat}"] for seat in range(self.seats)])
            for name in ("score", "cards", "own")
        )
        best = score == score.max(axis=0)
        others = np.delete(score, self.first, axis=0).mean(axis=0)
        return challengers_ratios(games, challenger) | {
            "first_wins": (best[self.first] / best.sum(axis=0), 1),
            "first_lead": (score[self.first] - others, 1),
            "ties": (best.sum(axis=0) > 1, 1),
            "turns": (games["turns"], 1),
            "points": (score.sum(axis=0), self.seats),
            "cards": (cards.sum(axis=0), self.seats),
            "own_colour": (own.sum(axis=0), cards.sum(axis=0)),
        }
