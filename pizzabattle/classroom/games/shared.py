"""A game that the room holds, and what its players can do to it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.ai.computers import USUAL
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import Move
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase
from pizzabattle.study.files import loads


class Seat(Struct, frozen=True, omit_defaults=True):
    """With neither a visitor nor the computer, it is free."""

    visitor: str = ""
    computer: bool = False
    """The computer makes its moves, for now or for good."""
    left: bool = False
    """Its visitor has given it up."""

    @property
    def is_free(self) -> bool:
        return not (self.visitor or self.computer)


class TakeBack(Struct, frozen=True):
    moves: int
    """How many would be left."""
    agreed: tuple[int, ...]
    """The seats that are for it, the one that asked first."""


class SharedGame(Struct, frozen=True, omit_defaults=True):
    """It holds every card, so none of it goes to a browser."""

    code: str
    start: str
    """The file of a study without moves."""
    seats: tuple[Seat, ...]
    moves: tuple[str, ...] = ()
    stood_in: tuple[int, ...] = ()
    """The numbers of the moves that the computer chose for a person, from 1."""
    scores: tuple[int, ...] | None = None
    """Once it is over."""
    take_back: TakeBack | None = None
    round: tuple[int, int] | None = None
    """The numbers of its tournament and its round."""

    @property
    def is_waiting(self) -> bool:
        return any(seat.is_free for seat in self.seats)

    @property
    def people(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.visitor and not seat.computer]

    def seat_of(self, visitor: str) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.visitor == visitor), None)

    def with_seat(self, at: int, seat: Seat) -> SharedGame:
        return replace(self, seats=(*self.seats[:at], seat, *self.seats[at + 1 :]), take_back=None)

    def agreeing(self, seat: int, moves: int) -> SharedGame:
        """One more seat wants to go back to so many moves. It is done once all the people do."""
        asked = self.take_back
        if self.scores or moves >= len(self.moves) or (asked and asked.moves != moves):
            return self
        agreed = tuple(dict.fromkeys((*(asked.agreed if asked else ()), seat)))
        if {*agreed} >= {*self.people}:
            stood_in = tuple(number for number in self.stood_in if number <= moves)
            return replace(self, moves=self.moves[:moves], stood_in=stood_in, take_back=None)
        return replace(self, take_back=TakeBack(moves, agreed))


class GameCopy:
    """A shared game as a study, for one screen to draw from and to try moves on. It holds every card too."""

    def __init__(self, shared: SharedGame) -> None:
        self.study = loads(shared.start)
        self.line: list[Node] = [self.study.chapter.start]
        self._moves: tuple[str, ...] = ()
        self.follow(shared)
        self.study.go_to(self.line[-1])

    def follow(self, shared: SharedGame) -> None:
        """The table stays where it is, unless that move has been taken back."""
        study, pairs = self.study, zip(self._moves, shared.moves, strict=False)
        same = next((at for at, (old, new) in enumerate(pairs) if old != new), len(shared.moves))
        del self.line[same + 1 :]
        if (last := self.line[-1]).children:
            if study.node.depth > last.depth:
                study.go_to(last)
            last.children, last.trail = [], None
        for text in shared.moves[last.depth :]:
            self.line.append(self.line[-1].grow(study.game, study.game.parse(self.line[-1].state, text)))
        self._moves = shared.moves

    def played(self, shared: SharedGame, seat: int | None = None, moves: Sequence[Move] = ()) -> SharedGame:
        """The game after a seat's moves, and all that then play themselves. Raises `GameError`."""
        self.follow(shared)
        study, shown, stood_in = self.study, self.study.node, [*shared.stood_in]
        try:
            study.go_to(self.line[-1])
            for move in moves:
                if (
                    shared.is_waiting
                    or seat not in shared.people
                    or study.game.mover(study.state, move) != seat
                ):
                    raise GameError(phrase("error-other-seat", move=str(move)))
                study.play(move)
            shown = study.node if moves else shown
            while not shared.is_waiting and (mover := study.due(partial(self._may_move, shared))) is not None:
                forced = study.game.forced(study.state, mover)
                if shared.seats[mover].visitor and not forced:
                    stood_in.append(study.node.depth + 1)
                study.play(forced or study.ask(USUAL, study.node, mover))
            self.line, self._moves = study.node.path(), tuple(study.moves)
            scores = None if study.to_move else study.scores
        finally:
            study.go_to(shown)
        if self._moves == shared.moves:
            return shared
        return replace(shared, moves=self._moves, stood_in=tuple(stood_in), scores=scores, take_back=None)

    def _may_move(self, shared: SharedGame, seat: int) -> bool:
        return shared.seats[seat].computer and not self._is_ahead(shared, seat)

    def _is_ahead(self, shared: SharedGame, seat: int) -> bool:
        """Whether a pair of computers must wait for the people's pair, with which it shares the cards."""
        game, state = self.study.game, self.study.state
        table = partial(game.on_turn, state)
        if table(seat) in map(table, shared.people) or any(
            game.held_up(state, each) for each in shared.people
        ):
            return False
        is_on = not {*map(table, shared.people)}.isdisjoint(map(table, self.study.to_move))
        made = [table(node.seat) == table(seat) for node in self.study.node.path() if node.seat is not None]
        return is_on and 2 * sum(made) >= len(made)
