"""Who sits at a study's table, and whose cards the screen shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any
from weakref import WeakValueDictionary

from pizzabattle.core.errors import InvalidSetup, unknown
from pizzabattle.core.game import Player
from pizzabattle.core.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.core.story import Cast
from pizzabattle.core.study import Study
from pizzabattle.core.text import Term, phrase
from pizzabattle.core.tree import Node
from pizzabattle.ui.pace import Pace

PERSON = "person"

# A sitting keeps its study alive, so the id stays its own for as long as the entry lasts.
_sittings: WeakValueDictionary[int, Sitting] = WeakValueDictionary()


class Sitting:
    """All the widgets of one study share one sitting.

    With no `players`, one person plays every seat and sees as the seat to move, as on an analysis board.
    """

    def __init__(self, study: Study) -> None:
        self.study = study
        self.aids: frozenset[str] = frozenset()
        self.reset()

    @classmethod
    def of(cls, study: Study) -> Sitting:
        return _sittings.get(id(study)) or _sittings.setdefault(id(study), cls(study))

    def reset(self) -> None:
        """Start afresh with the seating that the study was saved with, if it fits."""
        self.players: tuple[str | Player, ...] = ()
        self.viewpoint: int | None = None
        """Whose knowledge was asked for, in place of the player's own."""
        self.holder = ONLOOKER
        """The person who has the screen."""
        self.moves_made = 0
        self.drafts: dict[int, Any] = {}
        self.pace = Pace(self)
        self._retaking: Node | None = None
        saved = self.study.extra.get("seats")
        if (
            isinstance(saved, list)
            and len(saved) == len(self.seats)
            and all(s in self.choices for s in saved)
        ):
            self.seat(saved)

    @property
    def seats(self) -> range:
        return range(len(self.study.game.seats(self.study.state)))

    @property
    def choices(self) -> list[str]:
        return [PERSON, *self.study.game.computers]

    def seat(self, players: Sequence[str | Player]) -> None:
        """Say who plays each seat: "person", a computer player's name, or a function."""
        if players and len(players) != len(self.seats):
            raise InvalidSetup(phrase("error-seat-count", given=len(players), seats=len(self.seats)))
        if strangers := [p for p in players if not callable(p) and p not in self.choices]:
            raise InvalidSetup(unknown("player", strangers[0], self.choices))
        self.players = tuple(players)
        self.holder = self.people[0] if len(self.people) == 1 else ONLOOKER
        self.study.extra.pop("seats", None)
        if players:
            self.study.extra["seats"] = [p if isinstance(p, str) else "rule-of-thumb" for p in players]

    def computer(self, seat: int) -> str | Player | None:
        player = self.players[seat] if len(self.players) == len(self.seats) else PERSON
        return None if player == PERSON else player

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.seats if self.computer(seat) is None]

    @property
    def deciding(self) -> list[int]:
        """The people who have a real decision to make."""
        game, state = self.study.game, self.study.state
        waiting = [seat for seat in self.study.to_move if seat in self.people]
        return [s for s in waiting if not (self.pace.running and game.forced(state, s))]

    @property
    def _shared(self) -> bool:
        """Whether the screen simply follows the seat to move, since nobody at it has a secret to keep."""
        game = self.study.game
        return not self.players or (
            len(self.people) > 1 and not game.artist.has_secrets(game.view(self.study.state, ONLOOKER))
        )

    @property
    def own_viewer(self) -> int:
        """The viewer that gives nothing away."""
        if self._shared:
            return self.holder if self.holder in self.study.to_move else self.study.viewer()
        return ONLOOKER if self.curtain is not None else self.holder

    @property
    def viewer(self) -> int:
        return self.own_viewer if self.viewpoint is None else self.viewpoint

    @property
    def curtain(self) -> int | None:
        """The person that the screen must be passed to before it shows a hand."""
        if self._shared or self.viewpoint is not None or not self.pace.running:
            return None
        deciding = self.deciding
        return deciding[0] if deciding and self.holder not in deciding else None

    @property
    def acting(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.deciding if self.viewer in (seat, ALL_CARDS))

    @property
    def near(self) -> int:
        candidates = [self.viewer, *self.acting, self.curtain, self.holder, *self.people]
        return next((seat for seat in candidates if seat in self.seats), 0) or 0

    @property
    def cast(self) -> Cast:
        names = list(self.study.game.seats(self.study.state))
        if len(self.people) != 1:
            return Cast(tuple(names))
        if len(names) == 2:
            names = [Term("rival", "seat-rival")] * 2
        names[self.people[0]] = Term("you", "seat-you")
        return Cast(tuple(names), self.people[0])

    def look(self, viewer: int) -> None:
        with self.study.changing():
            self.viewpoint = None if viewer == self.own_viewer else viewer

    def use_aid(self, aid: str, on: bool) -> None:
        with self.study.changing():
            self.aids = self.aids | {aid} if on else self.aids - {aid}

    def hand_over(self, seat: int) -> None:
        with self.study.changing():
            self.holder, self.viewpoint = seat, None

    def let_go(self) -> None:
        """The screen may be in anyone's hands from now on, so the last holder's cards must be asked for."""
        self.holder = ONLOOKER

    def play(self, move: Any) -> None:
        """A person's move. After a take-back it replaces the old one as the main line."""
        study, retaken = self.study, self._retaking is self.study.node
        with study.changing():
            main = retaken and study.branch_start() is None
            self.drafts.pop(study.game.mover(study.state, move), None)
            study.play(move)
            self.moves_made += 1
            if main:
                study.promote()
            self.pace.run()

    def last_decision(self) -> Node | None:
        """Where the person at the screen last had a choice."""
        mine = [self.holder] if self.players and self.holder in self.seats else self.people
        for node in self.study.node.ancestry():
            if node.parent and node.seat in mine and not self.study.game.forced(node.parent.state, node.seat):
                return node.parent
        return None

    def take_back(self) -> None:
        if node := self.last_decision():
            self._retaking = node
            self.pace.step_to(node)
