"""`tournament`, and its results as DataFrames, a chart and studies."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from math import comb
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from pizzabattle.analysis.simulation.running import worker_count
from pizzabattle.analysis.simulation.setting import read_options, within
from pizzabattle.analysis.simulation.summary import ratio_estimate, ratio_sums
from pizzabattle.analysis.spreading import progress_bar
from pizzabattle.analysis.tournament.entrants import entrants
from pizzabattle.analysis.tournament.playing import INSIDE, Terms
from pizzabattle.analysis.tournament.referee import Fault, Match, Referee
from pizzabattle.engine.arguments import checked
from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.i18n.text import LANGUAGES, Catalogue, catalogue, in_every_language, phrase
from pizzabattle.registry import FRONT_DOOR
from pizzabattle.study.seat_names import LONGEST
from pizzabattle.study.study import Study

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_GAMES = 500_000
"""Of all the pairings together, since each game's moves are kept."""
MOST_SECONDS = 3600


def tournament(
    players: Any,
    games: int = 100,
    *,
    seed: int = 0,
    seconds: Any = 1,
    game: str = FRONT_DOOR,
    workers: int | None = None,
    progress: bool = True,
    **options: Any,
) -> Tournament:
    """Let each two players play `games` games, on the same deals from both seats, on every core.

    `players` is a dict from names to players, or a folder of Python files that each define
    `play(view, legal, rng)`. They run with your own rights. One that fails, or thinks for longer than
    `seconds`, forfeits that game. The options are those of `new_game`.
    """
    if INSIDE in os.environ:  # The script that starts it lies among the players, and would do so without end.
        raise InvalidSetup(phrase("tournament-inside"))
    if isinstance(seconds, bool) or not (isinstance(seconds, Real) and 0 < float(seconds) <= MOST_SECONDS):
        raise InvalidSetup(phrase("tournament-seconds", most=MOST_SECONDS, given=str(seconds)[:30]))
    taking_part = entrants(players)
    pairings = comb(len(taking_part), 2)
    games = within(games, "games", 1, MOST_GAMES // pairings)
    terms = Terms(game, seed, float(seconds), read_options(game, options))
    matches = []
    with progress_bar(games * pairings, "lab-running", progress) as tell:
        for match in Referee(terms, taking_part).matches(games, worker_count(workers)):
            matches.append(match)
            tell(len(matches))
    matches.sort(key=lambda match: (sorted(match.seated), match.number))
    return Tournament(terms, [each.name for each in taking_part], matches)


class Tournament:
    """What `tournament` gives: `standings`, `cross_table`, `games` and `faults`, and any game as a study."""

    def __init__(self, terms: Terms, names: Sequence[str], matches: Sequence[Match]) -> None:
        self._terms, self._names, self._matches = terms, names, matches

    @cached_property
    def _sides(self) -> pd.DataFrame:
        """A row for each seat of each game."""
        rows = [
            (
                *(self._names[match.seated[each]] for each in (seat, 1 - seat)),
                match.number // 2,
                match.share(seat),
                any(fault.seat == seat for fault in match.faults),
            )
            for match in self._matches
            for seat in (0, 1)
        ]
        return pd.DataFrame(rows, columns=["name", "rival", "deal", "share", "forfeit"])

    @cached_property
    def standings(self) -> pd.DataFrame:
        """A row for each player, the best first. `share` counts a tie as half a win."""
        rows = {}
        for name, sides in self._sides.groupby("name", sort=False):
            # All pairings have the same deals, so a deal is one observation.
            deals = sides["deal"].to_numpy()
            sums = ratio_sums(deals, sides["share"].to_numpy(), np.ones(len(sides)))
            share = ratio_estimate(sums, int(deals.max()) + 1, is_share=True)
            counts = (int((sides["share"] == each).sum()) for each in (1, 0.5, 0))
            rows[name] = [share.value, share.low, share.high, *counts, int(sides["forfeit"].sum())]
        columns = ["share", "low", "high", "wins", "ties", "losses", "forfeits"]
        table = pd.DataFrame.from_dict(rows, orient="index", columns=columns).rename_axis("name")
        return table.sort_values(["share", "forfeits"], ascending=[False, True], kind="stable")

    @cached_property
    def cross_table(self) -> pd.DataFrame:
        """The share that each row's player took from each column's."""
        order = self.standings.index
        table = self._sides.pivot_table("share", "name", "rival")
        return table.reindex(index=order, columns=order.rename("rival"))

    @cached_property
    def games(self) -> pd.DataFrame:
        """A row for each game, by its number."""
        rows = []
        for match in self._matches:
            names = [self._names[at] for at in match.seated]
            winner = next((name for seat, name in enumerate(names) if match.share(seat) == 1), None)
            rows.append(
                (match.number // 2, *names, *(match.scores or (None, None)), winner, bool(match.faults))
            )
        columns = ["deal", "player_0", "player_1", "score_0", "score_1", "winner", "forfeit"]
        table = pd.DataFrame(rows, columns=columns).rename_axis("game")
        return table.astype({"score_0": "Int64", "score_1": "Int64"})

    @cached_property
    def faults(self) -> pd.DataFrame:
        """A row for each forfeit: the game, how many moves had been made, the line of code and the cause."""
        t = catalogue()
        rows = [
            (self._names[match.seated[fault.seat]], game, len(match.moves), *fault[2:], _cause(fault, t))
            for game, match in enumerate(self._matches)
            for fault in match.faults
        ]
        columns = ["name", "game", "moves", "file", "line", "code", "cause"]
        return pd.DataFrame(rows, columns=columns).astype({"line": "Int64"})

    @checked
    def plot(self, language: str = "en") -> Figure:
        """A chart of each player's share with its interval."""
        from pizzabattle.analysis.simulation.plotting import plot_shares

        return plot_shares(self.standings, language)

    @checked
    def replay(self, game: int) -> Study:
        """A game at its end. One that was forfeited ends where the player failed, with the cause."""
        match = self._matches[within(game, "game", 0, len(self._matches) - 1)]
        names = [self._names[at] for at in match.seated]
        study = self._terms.setting().replay(match.number, "\n".join(match.moves))
        title = phrase("tournament-game", first=names[0], second=names[1], number=str(game))
        study.document.title = in_every_language(title)
        with suppress(GameError):  # Names that are alike once they are cut short.
            study.seat_names = [name[:LONGEST] for name in names]
        if match.faults:
            study.node.comment = {
                t.language: "\n\n".join(report(names[fault.seat], fault, t) for fault in match.faults)
                for t in map(catalogue, LANGUAGES)
            }
        return study

    @checked
    def watch(self, game: int) -> Study:
        """The same game at its start. It plays itself in a widget."""
        study = self.replay(game)
        study.go_to(0)
        study.table.playback.replaying = True
        return study

    def __repr__(self) -> str:
        return (
            f"<Tournament: {len(self._matches)} games of {len(self._names)} players; seed {self._terms.seed}>"
        )


def _cause(fault: Fault, t: Catalogue) -> str:
    return " ".join(str(t.word(cause)) for cause in fault.causes)


def report(name: str, fault: Fault, t: Catalogue) -> str:
    """What a player's author is told."""
    lines = [t("tournament-forfeits", name=name), _cause(fault, t)]
    if fault.file:
        lines.append(t("tournament-line", file=fault.file, line=str(fault.line), code=fault.code or ""))
    return "\n".join(lines)
