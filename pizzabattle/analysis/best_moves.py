"""Best moves: each candidate is played out on the same deals, sampled from what its player knows."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from time import monotonic
from typing import Any, TypeVar

from msgspec.structs import replace

from pizzabattle.ai.advice import Advice, Candidate, Line, tenths
from pizzabattle.ai.computers import USUAL, level_of
from pizzabattle.ai.exact import ADVICE_BUDGET, QUICK_BUDGET, Inexact, Work, meanwhile
from pizzabattle.ai.playouts import PlainPlayouts, Playouts, Question
from pizzabattle.ai.tasks import Runner, Threads
from pizzabattle.analysis.plans import Plan, Planner, PlanPlayouts
from pizzabattle.analysis.solving import exact_candidates
from pizzabattle.analysis.stand_ins import VariedPlayouts, has_stand_ins
from pizzabattle.analysis.tally import Tally
from pizzabattle.engine.errors import GameError, IllegalMove
from pizzabattle.engine.game import AnyGame, Move, Player, State, View
from pizzabattle.engine.reading import convert
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.spec.game_spec import AnySpec

T = TypeVar("T")

OPEN_SLIPS = 0.05
"""With all cards shown there is one deal, and players without slips would play one game over and over."""
FEWEST_DEALS = 8
FEWEST_TO_PLAN = 200
"""With fewer playouts than this for each decision, a plan would be luck."""
ROUGH_SECONDS = 1.5
UPDATES = 8
"""The ranking is renewed each time the deals double, and at least this often in a run."""


def advise(
    spec: AnySpec,
    state: State,
    seat: int,
    *,
    seed: int = 0,
    all_cards: bool = False,
    include: Iterable[Move | Line | str] = (),
    only: Iterable[Move | Line | str] | None = None,
    policy: Player | str | None = None,
    deals: int | None = None,
    runner: Runner | None = None,
    rough: bool = True,
) -> Iterator[Advice]:
    """Better and better advice, after each batch of deals, until it is `done`. The first has no candidates.

    The candidates are the seat's choices, or `only`, and `include`: moves, their text or `Line`s.
    A move is judged with the best plan that starts with it, and a `Line` as it stands.
    While the kernel is not ready, there is `rough` advice first, unless only the last is wanted.
    Where the game's solver reaches, the advice is `exact`, and has the best order of a move's cards too.
    The call checks them and takes the view; the work happens as the result is read, on any thread.
    """
    game, spread = spec.game, (runner or Threads()).map
    own = game.view(state, seat)
    nothing = "error-no-decision" if only is None else "advice-no-candidates"
    every_move = only is None
    if only is None:
        only = spec.strategy.choices(own, seat) if seat in game.to_move(own) else []
    moves = list(dict.fromkeys(_checked(game, own, seat, move) for move in (*only, *include)))
    if not moves:
        raise GameError(phrase(nothing))
    lines = [move if isinstance(move, Line) else Line((move,)) for move in moves]
    question = Question(game.reveal(state, seat) if all_cards else own, seat, lines, OPEN_SLIPS * all_cards)
    playouts, name = playouts_for(spec, question, policy)
    total = playouts.deals if deals is None else convert(deals, int, "deals")
    if total < FEWEST_DEALS:
        raise GameError(phrase("advice-too-few-deals", deals=total, fewest=FEWEST_DEALS))
    empty = Advice(
        seat, name, total, assumed=game.assumptions(game.vary(own, Random(0))), all_cards=all_cards
    )
    seed = convert(seed, int, "seed")

    # A policy that is asked for by name is wanted for its own chances, and not for the best play's.
    budget = min(playouts.budget // 2, total // 4) if policy is None else 0
    positions = ADVICE_BUDGET if deals is None else QUICK_BUDGET

    def played_by(asked: Question[View]) -> Playouts:
        return playouts_for(spec, asked, policy)[0]

    def planned() -> Work[list[Plan]]:
        planner, plans = Planner(spec.strategy, question, played_by, seed, budget), []
        for move, line in zip(moves, lines, strict=True):
            if isinstance(move, Line) or budget < FEWEST_TO_PLAN:
                plans.append(Plan(line.moves, question.view, line))
            else:
                plans.append((yield from planner.plan(move)))
        return plans

    def stream() -> Iterator[Advice]:
        solvable = policy is None and not has_stand_ins(game, question.view)
        if solver := solvable and spec.strategy.solver(question.view, seat, positions):
            yield empty
            with suppress(Inexact):
                solved = yield from meanwhile(exact_candidates(solver, moves, every_move), empty)
                yield replace(empty, candidates=solved, exact=True)
                return
        yield (advice := replace(empty, compiling=not playouts.ready))
        if rough and advice.compiling:
            advice = yield from _rough(spec, question, moves, advice, seed, playouts)
        plans = yield from meanwhile(planned(), advice)
        tally, due, table = Tally(seat, len(lines)), FEWEST_DEALS, PlanPlayouts(question, plans, played_by)
        jobs = (range(first, min(first + playouts.batch, total)) for first in range(0, total, playouts.batch))
        for outcomes in spread(partial(table.run, seed), jobs, playouts.parallel):
            tally.add(outcomes)
            if tally.deals >= min(due, total):
                due = tally.deals + min(tally.deals, total // UPDATES)
                advice = _ranked(spec, question, moves, tally, empty, [plan.moves for plan in plans])
            yield advice

    return stream()


def _rough(
    spec: AnySpec,
    question: Question[View],
    moves: Sequence[Move | Line],
    advice: Advice,
    seed: int,
    awaited: Playouts,
) -> Generator[Advice, None, Advice]:
    """What the plain engine can tell in a moment. The rule of thumb's move leads unless it is beaten."""
    game, strategy, (view, seat, lines, *_) = spec.game, spec.strategy, question
    plain = PlainPlayouts(game, question, strategy.rule_of_thumb, strategy.measure)
    own, tally, began = game.view(game.deal(view, Random(0)), seat), Tally(seat, len(lines)), monotonic()
    usual = seat in game.to_move(own) and strategy.rule_of_thumb(own, game.legal_moves(own, seat), Random(0))
    advice = replace(advice, policy=phrase(f"advice-policy-{USUAL}"))
    while not awaited.ready and (tally.deals < 2 or monotonic() < began + ROUGH_SECONDS):
        tally.add(plain.run(seed, range(tally.deals, tally.deals + 1), range(len(lines))))
        if tally.deals > 1:
            first = moves.index(usual) if usual in moves else None
            advice = _ranked(spec, question, moves, tally, advice, [line.moves for line in lines], first)
        yield advice
    return advice


def chances(spec: AnySpec, state: State, seat: int, **options: Any) -> Iterator[Advice]:
    """A seat's chances in a position, whoever is to move, as the one candidate `best`. Options as `advise`.

    To compare two branches, subtract their estimates.
    """
    return advise(spec, state, seat, only=[Line()], **options)


def final(results: Iterable[T]) -> T:
    """Wait for the last of a stream of advice or reviews."""
    return deque(results, maxlen=1)[0]


def playouts_for(
    spec: AnySpec, question: Question[View], policy: Player | str | None = None
) -> tuple[Playouts, Phrase]:
    """The fastest playouts by this policy, and its name."""
    careful = None if policy else spec.strategy.careful
    policy = policy or USUAL
    if careful:
        player, name = careful, phrase("advice-policy-careful")
    elif isinstance(policy, str):
        policy = level_of(policy)
        player, name = spec.computers[policy], phrase(f"advice-policy-{policy}")
    else:
        player, name = (
            policy,
            phrase("advice-policy-own", name=getattr(policy, "__name__", type(policy).__name__)),
        )
    if question.slips:
        name = phrase("advice-policy-slips", policy=name, every=round(1 / question.slips))

    def playouts(asked: Question[View]) -> Playouts:
        fast = spec.strategy.fast_playouts(asked, bool(careful)) if policy == USUAL else None
        return fast or PlainPlayouts(spec.game, asked, player, spec.strategy.measure)

    if has_stand_ins(spec.game, question.view):
        return VariedPlayouts(spec.game, question, playouts), name
    return playouts(question), name


def _checked(game: AnyGame, view: View, seat: int, given: Move | Line | str) -> Move | Line:
    written = given.moves if isinstance(given, Line) else (given,)
    moves = tuple(game.choice(game.parse(view, str(move))) for move in written)
    if moves and (refusal := game.refusal(view, moves[0])) and game.mover(view, moves[0]) == seat:
        raise IllegalMove(refusal)
    if moves and game.mover(view, moves[0]) != seat:
        raise GameError(phrase("error-other-seat", move=str(moves[0])))
    return replace(given, moves=moves) if isinstance(given, Line) else moves[0]


def _ranked(
    spec: AnySpec,
    question: Question[View],
    moves: Sequence[Move | Line],
    tally: Tally,
    advice: Advice,
    plans: Sequence[tuple[Move, ...]],
    favourite: int | None = None,
) -> Advice:
    ranking = tally.ranking(favourite)
    best = ranking[0]
    # Moves that only change the order of a turn end alike, and are no use to compare with.
    twins = [line for line, spread in zip(ranking, tally.spreads(ranking)[0], strict=True) if not any(spread)]
    twins = [line for line in twins if tally.margin(line) == tally.margin(best)]
    next_best = next((line for line in ranking if line not in twins and moves[line] not in plans[best]), best)

    def reason(line: int) -> Phrase:
        if line in twins[1:]:
            return phrase("advice-reason-same")
        facts, other = tally.mean_facts(line), tally.mean_facts(next_best if line == best else best)
        told = spec.strategy.reason(
            question.view, question.seat, question.lines[line].moves, facts, other, line == best
        )
        score = float(tally.scores[line]) / tally.deals
        return told or phrase(
            "advice-reason-score", ours=tenths(score), rival=tenths(score - tally.margin(line).value)
        )

    candidates = tuple(
        Candidate(moves[line], tally.win(line), tally.margin(line), reason(line), plans[line])
        for line in ranking
    )
    return replace(advice, deals=tally.deals, candidates=candidates, spreads=tally.spreads(ranking))
