"""The review of a finished or typed-in game: how the chances went, and what each decision cost."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.ai.advice import Line
from pizzabattle.ai.playouts import Question
from pizzabattle.ai.tasks import Runner, Threads
from pizzabattle.analysis.best_moves import FEWEST_DEALS, advise, playouts_for
from pizzabattle.analysis.judging import Decision, judge
from pizzabattle.analysis.stand_ins import in_the_dark
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import AnyGame, Move, State, View
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.study import Study

SHARE = 6
"""A review has many positions, so each gets this many times fewer deals than advice on one."""


class Review(Struct, frozen=True):
    """A game's review so far. `done` of its `total` positions have been judged."""

    policy: Phrase
    total: int
    done: int = 0
    chances: tuple[tuple[float, ...], ...] = ()
    """For the start and after each move, each seat's win chance as an onlooker has it."""
    decisions: tuple[Decision, ...] = ()
    """In the order played, without the moves that had no alternative."""
    compiling: bool = False
    unknown: frozenset[int] = frozenset()
    """The numbers of the moves of a typed-in game that were made on cards that its notes do not have."""

    def made_by(self, seat: int | None = None) -> list[Decision]:
        return [each for each in self.decisions if seat in (None, each.seat)]

    def costliest(self, seat: int | None = None) -> list[Decision]:
        """The mistakes of one seat or of all, the worst first."""
        return sorted((d for d in self.made_by(seat) if d.verdict == "mistake"), key=lambda d: -d.weight)


def review(
    spec: AnySpec, line: Sequence[Node], seed: int = 0, deals: int | None = None, runner: Runner | None = None
) -> Iterator[Review]:
    """Fuller and fuller reviews of a line: first the chances, then the decisions.

    The call reads the line, which may change afterwards; the work happens as the result is read.
    """
    game, runner = spec.game, runner or Threads()
    played = [(node.depth, node.parent.state, node.move) for node in line if node.parent and node.move]
    unknown = frozenset(
        node.depth
        for node in line
        if node.parent and node.seat is not None and in_the_dark(game, node.parent, node.seat)
    )
    choices = [
        (n, state, move) for n, state, move in played if n not in unknown and _had_choice(spec, state, move)
    ]
    states = [node.state for node in line]
    first, policy = playouts_for(spec, _as_it_stands(game, states[0]))
    wanted = max(first.deals // SHARE, FEWEST_DEALS) if deals is None else deals
    # Asking for advice refuses a bad seed or number of deals now, rather than on another thread.
    total = next(advise(spec, states[0], 0, only=[Line()], seed=seed, deals=wanted)).total

    def chances(state: State) -> tuple[float, ...]:
        # One seed for every position, so that luck in the deals does not make the curve jitter.
        outcomes = playouts_for(spec, _as_it_stands(game, state))[0].run(seed, range(total), [0])
        return tuple(outcomes.wins()[:, 0].mean(axis=0).tolist())

    def stream() -> Iterator[Review]:
        so_far = Review(policy, len(states) + len(choices), unknown=unknown)
        yield replace(so_far, compiling=not first.ready)
        for point in runner.map(chances, states, first.parallel):
            yield (so_far := replace(so_far, done=so_far.done + 1, chances=(*so_far.chances, point)))
        for number, state, move in choices:
            for decision in judge(spec, state, move, number, seed=seed, deals=total, runner=runner):
                if decision:
                    so_far = replace(so_far, done=so_far.done + 1, decisions=(*so_far.decisions, decision))
                yield so_far

    return stream()


def reviewed_line(study: Study) -> list[Node]:
    """The line on the table from its start to its end if that is a finished game, or else the main line.

    Of a game that was typed in, it is the moves that were really played, however far they go.
    """
    if study.chapter.start.noted is not None:
        return study.chapter.start.noted_line()
    for line in (study.node.line(), study.chapter.start.main_line()):
        if not (study.game.to_move(line[-1].state) or line[-1].supposition):
            return line
    raise GameError(phrase("advice-unfinished"))


def _had_choice(spec: AnySpec, state: State, move: Move) -> bool:
    seat = spec.game.mover(state, move)
    return spec.strategy.choices(spec.game.view(state, seat), seat) != [spec.game.choice(move)]


def _as_it_stands(game: AnyGame, state: State) -> Question[View]:
    return Question(game.view(state, ONLOOKER), 0, [Line()])
