"""Best moves: checking a user's question, putting it, and keeping the candidates that were asked for."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from pizzabattle.ai.advice import Advice, Candidate, Line
from pizzabattle.ai.asking import Asking
from pizzabattle.ai.computers import USUAL, level_of
from pizzabattle.ai.evaluation.weighing import Memory
from pizzabattle.ai.playing_out import FEWEST_DEALS, PlayingOut
from pizzabattle.ai.tasks import Runner, Threads
from pizzabattle.engine.errors import GameError, IllegalMove
from pizzabattle.engine.game import AnyGame, Move, Player, State, View
from pizzabattle.engine.reading import convert
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.spec.game_spec import AnySpec

T = TypeVar("T")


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
    early: bool = False,
    memory: Memory | None = None,
) -> Iterator[Advice]:
    """Better and better advice, until it is `done`. With `early`, there are candidates as soon as can be.

    The candidates are the seat's choices, or `only`, and `include`: moves, their text or open `Line`s. Which
    are asked for changes no figure. The call checks them and takes the view; the work happens as the result
    is read, on any thread.
    """
    game, strategy = spec.game, spec.strategy
    own = game.view(state, seat)
    choices = strategy.choices(own, seat) if seat in game.to_move(own) else []
    named = [_checked(game, own, seat, move) for move in (*(only or ()), *include)]
    wanted = list(dict.fromkeys([*(choices if only is None else ()), *named]))
    if not wanted:
        raise GameError(phrase("error-no-decision" if only is None else "advice-no-candidates"))
    seed, deals = checked_sampling(seed, deals)
    view = game.reveal(state, seat) if all_cards else own
    if policy is None:
        more = [move for move in named if not isinstance(move, Line)]
        answers = Asking(strategy, view, seat, choices, more, seed).answers(deals, early, memory)
    else:
        playing = PlayingOut(strategy, view, seat, wanted, _policy(spec, policy), all_cards)
        answers = playing.answers(seed, deals, runner or Threads())
    assumed, asked = game.assumptions(game.vary(own, Random(0))), set(wanted)

    def kept(advice: Advice) -> Iterator[Candidate]:
        # The search or the solver may have found an order of some cards that beats all the choices.
        found = next((each for each in advice.candidates if not isinstance(each.move, Line)), None)
        return (each for each in advice.candidates if each.move in asked or (each is found and only is None))

    return (
        replace(each, candidates=tuple(kept(each)), assumed=assumed, all_cards=all_cards) for each in answers
    )


def checked_sampling(seed: int, deals: int | None) -> tuple[int, int | None]:
    """A user's seed and number of deals."""
    deals = None if deals is None else convert(deals, int, "deals")
    if deals is not None and deals < FEWEST_DEALS:
        raise GameError(phrase("advice-too-few-deals", deals=deals, fewest=FEWEST_DEALS))
    return convert(seed, int, "seed"), deals


def final(results: Iterable[T]) -> T:
    """Wait for the last of a stream of advice or reviews."""
    return deque(results, maxlen=1)[0]


def _policy(spec: AnySpec, policy: Player | str) -> tuple[Player, Phrase] | None:
    """A user's policy with its name, or None for the rule of thumb."""
    if not isinstance(policy, str):
        return policy, phrase("advice-policy-own", name=getattr(policy, "__name__", type(policy).__name__))
    level = level_of(policy)
    return None if level == USUAL else (spec.computers[level], phrase(f"advice-policy-{level}"))


def _checked(game: AnyGame, view: View, seat: int, given: Move | Line | str) -> Move | Line:
    if isinstance(given, Line):
        return given
    move = game.choice(game.parse(view, str(given)))
    if game.mover(view, move) != seat:
        raise GameError(phrase("error-other-seat", move=str(move)))
    if refusal := game.refusal(view, move):
        raise IllegalMove(refusal)
    return move
