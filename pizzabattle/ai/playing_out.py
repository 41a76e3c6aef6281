"""Advice by plain playouts: each move is followed by one player, on the same deals, to the end."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from pizzabattle.ai.advice import Advice, Candidate, Line
from pizzabattle.ai.playouts import PlainPlayouts, Playouts, Question, VariedPlayouts
from pizzabattle.ai.strategy import AnyStrategy
from pizzabattle.ai.tally import Tally
from pizzabattle.ai.tasks import Runner, Slices
from pizzabattle.engine.game import Move, Player, View
from pizzabattle.i18n.text import Phrase, phrase

OPEN_SLIPS = 0.05
"""With all cards shown there is one deal, and players without slips would play one game over and over."""
FEWEST_DEALS = 8
UPDATES = 8
"""The ranking is renewed each time the deals double, and at least this often in a run."""


class PlayingOut:
    def __init__(
        self,
        strategy: AnyStrategy,
        view: View,
        seat: int,
        choices: Sequence[Move | Line],
        policy: tuple[Player, Phrase] | None = None,
        all_cards: bool = False,
    ) -> None:
        """`policy` is a player with its name. By default it is the rule of thumb, which has a replica."""
        self.choices, slips = choices, OPEN_SLIPS * all_cards
        lines = [choice if isinstance(choice, Line) else Line((choice,)) for choice in choices]
        self.question = Question(view, seat, lines, slips)
        player, name = policy or (strategy.rule_of_thumb, phrase("advice-policy-rule-of-thumb"))
        self.name = phrase("advice-policy-slips", policy=name, every=round(1 / slips)) if slips else name

        def playouts(asked: Question[View]) -> Playouts:
            fast = None if policy else strategy.fast_playouts(asked)
            return fast or PlainPlayouts(strategy.game, asked, player)

        varied = strategy.game.can_vary(view)
        self.playouts = (
            VariedPlayouts(strategy.game, self.question, playouts) if varied else playouts(self.question)
        )

    def answers(self, seed: int, deals: int | None, runner: Runner | None = None) -> Iterator[Advice]:
        """Better and better advice, after each batch of deals."""
        playouts, (view, seat, lines, _) = self.playouts, self.question
        total = deals or playouts.deals
        advice = Advice(view, seat, total, policy=self.name)
        yield replace(advice, compiling=not playouts.ready)
        tally, due = Tally(seat, len(lines)), FEWEST_DEALS
        jobs = (range(first, min(first + playouts.batch, total)) for first in range(0, total, playouts.batch))
        for outcomes in (runner or Slices()).map(partial(playouts.run, seed), jobs, playouts.parallel):
            tally.add(outcomes)
            if tally.deals >= min(due, total):
                due = tally.deals + min(tally.deals, total // UPDATES)
                advice = self._ranked(advice, tally)
            yield advice

    def _ranked(self, advice: Advice, tally: Tally) -> Advice:
        ends = tally.ends()
        candidates = [
            Candidate(choice, tally.win(at), tally.margin(at), line.moves, ends[at])
            for at, (choice, line) in enumerate(zip(self.choices, self.question.lines, strict=True))
        ]
        done = tally.deals >= advice.total
        return replace(advice.ranking(candidates), deals=tally.deals, spreads=tally.spreads(), done=done)
