"""The review of a finished or typed-in game: how the chances went, and what each decision cost."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.ai.advice import Advice, Line
from pizzabattle.ai.evaluation.weighing import Memory
from pizzabattle.ai.exact import Work, each_as
from pizzabattle.analysis.best_moves import advise, checked_sampling
from pizzabattle.analysis.fortune import drawn, margin_of, opening, reconciled
from pizzabattle.analysis.judging import Decision, recounted
from pizzabattle.analysis.stand_ins import in_the_dark
from pizzabattle.analysis.standing import shares
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import AnyGame, Move, State
from pizzabattle.engine.secrets import RECORDER
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.study import Study


class Review(Struct, frozen=True):
    """A game's review so far, of its `total` positions."""

    total: int
    chances: tuple[tuple[float, ...], ...] = ()
    """For the start and after each move, each seat's win chance as the player who decides there has it."""
    decisions: tuple[Decision, ...] = ()
    """In the order played, without the moves that had no alternative."""
    policy: Phrase | None = None
    """Who played the games out, in a game that has no evaluation."""
    compiling: bool = False
    unknown: dict[int, int] = {}
    """By number, who made each move of a typed-in game on cards that its notes do not have."""
    scores: tuple[int, ...] = ()
    """Once the review has come to the end of the game."""
    start: tuple[float, ...] = ()
    """With the scores, unless a move is `unknown`: the margin that each seat could expect at the start."""
    losses: tuple[float, ...] = ()
    """With the start: the points that each seat's decisions cost it."""

    @property
    def done(self) -> int:
        return len(self.chances)

    def margin(self, seat: int) -> float:
        return margin_of(self.scores, seat)

    def made_by(self, seat: int | None = None) -> list[Decision]:
        return [each for each in self.decisions if seat in (None, each.seat)]

    def costliest(self, seat: int | None = None) -> list[Decision]:
        """The mistakes of one seat or of all, the worst first."""
        return sorted((d for d in self.made_by(seat) if d.verdict == "mistake"), key=lambda d: -d.weight)


def review(spec: AnySpec, line: Sequence[Node], seed: int = 0, deals: int | None = None) -> Iterator[Review]:
    """Fuller and fuller reviews of a line. Each position gets the very advice that Best moves gives there.

    The call reads the line, which may change afterwards; the work happens as the result is read.
    """
    game, (seed, deals) = spec.game, checked_sampling(seed, deals)
    unknown = {
        node.depth: node.seat
        for node in line
        if node.parent and node.seat is not None and in_the_dark(game, node.parent, node.seat)
    }
    steps = [_step(game, node, after) for node, after in zip(line, [*line[1:], None], strict=True)]
    played = [(node.state, node.move) for node in line]

    def stream() -> Iterator[Review]:
        so_far, memory = Review(len(steps), unknown=unknown), Memory()
        own = [1 / len(game.scores(steps[0].state))] * len(game.scores(steps[0].state))
        yield so_far
        for step, following in zip(steps, [*steps[1:], None], strict=True):
            if not game.to_move(step.state):
                yield from ending(so_far, game.scores(step.state))
                return
            asked: dict[str, Any] = {"include": [step.move]} if step.move else {"only": [Line()]}
            for advice in advise(spec, step.state, step.seat, seed=seed, deals=deals, memory=memory, **asked):
                yield replace(so_far, compiling=advice.compiling)
            own[step.seat] = advice.best.win.value
            so_far = replace(so_far, chances=(*so_far.chances, _beside(own, step.seat)), policy=advice.policy)
            if step.move and len(advice.candidates) > 1:
                decision = Decision(step.depth + 1, advice, advice.candidate(step.move))
                so_far = replace(so_far, decisions=(*so_far.decisions, decision))
            if not _goes_on(advice, step, following):
                memory.clear()
            yield so_far

    def ending(so_far: Review, scores: tuple[int, ...]) -> Iterator[Review]:
        if not unknown:
            start = yield from each_as(opening(spec, steps[0].state, seed), lambda _: so_far)
            losses = yield from each_as(_losses(spec, so_far.decisions, len(scores), seed), lambda _: so_far)
            if luck := (yield from each_as(drawn(spec, played, seed), lambda _: so_far)):
                losses = reconciled(losses, scores, start, luck)
            # A small loss can be measured as a gain, which no decision is beside the best.
            so_far = replace(so_far, start=start, losses=tuple(max(loss, 0.0) for loss in losses))
        yield replace(so_far, chances=(*so_far.chances, shares(scores)), scores=scores)

    return stream()


def _losses(spec: AnySpec, decisions: Sequence[Decision], seats: int, seed: int) -> Work[tuple[float, ...]]:
    losses = [0.0] * seats
    for decision in decisions:
        losses[decision.seat] += yield from recounted(spec, decision, seed)
    return tuple(losses)


class _Step(NamedTuple):
    """A position, the seat from whose view it is valued, and the move that this seat made there, if any."""

    depth: int
    state: State
    seat: int
    move: Move | None


def _step(game: AnyGame, node: Node, after: Node | None) -> _Step:
    seat = after.seat if after and after.seat is not None else next(iter(game.to_move(node.state)), RECORDER)
    if seat != RECORDER and in_the_dark(game, node, seat):
        return _Step(node.depth, node.state, RECORDER, None)
    judged = after and after.move and not in_the_dark(game, node, seat)
    return _Step(
        node.depth, node.state, seat, game.choice(after.move) if judged and after and after.move else None
    )


def _goes_on(advice: Advice, step: _Step, following: _Step | None) -> bool:
    """Whether the same seat decides next, and has learned nothing from its move."""
    same_seat = following is not None and following.seat == step.seat
    return bool(same_seat and step.move and len(advice.candidate(step.move).plan) > 1)


def _beside(own: Sequence[float], seat: int) -> tuple[float, ...]:
    """One seat's chance. The others share the rest as they stood at their own last decisions."""
    weights = [max(chance, 1e-6) * (other != seat) for other, chance in enumerate(own)]
    rest = (1 - own[seat]) / sum(weights)
    return tuple(own[seat] if other == seat else rest * weight for other, weight in enumerate(weights))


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
