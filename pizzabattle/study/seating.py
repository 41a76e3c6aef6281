"""Who plays each seat, and whose cards a screen has been asked to show. `sight.py` says what follows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pizzabattle.ai.computers import LEVELS
from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.game import Player
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.i18n.text import phrase

PERSON = "person"
CHOICES = (PERSON, *LEVELS)

Way = Literal["alone", "against the computer", "one screen", "apart"]


class Seating(Struct, frozen=True):
    """The way of playing at one table."""

    players: tuple[str | Player, ...] = ()
    """With none, one person plays every seat and sees as the seat to move."""
    holder: int = ONLOOKER
    """The person who has the screen."""
    viewpoint: int | None = None
    """Whose knowledge was asked for, in place of the player's own."""
    aids: frozenset[str] = frozenset()
    shared: bool = False
    """Several people have played at this screen. What each saw stays theirs, whoever plays on for them."""
    fixed: int | None = None
    """The one seat of a table that stands apart."""
    analysing: bool = False
    """No computer moves, and nobody is passed the screen."""

    @property
    def way(self) -> Way:
        if self.fixed is not None:
            return "apart"
        if not self.players:
            return "alone"
        return "one screen" if self.shared else "against the computer"

    def computer(self, seat: int, seats: int) -> str | Player | None:
        """Who plays a seat, unless it is a person. In a chapter of another size, all are people."""
        player = self.players[seat] if len(self.players) == seats and not self.analysing else PERSON
        return None if player == PERSON else player

    def seated(self, players: Sequence[str | Player], seats: int) -> Seating:
        """With new players, each "person", a computer player's name, or a function."""
        if players and len(players) != seats:
            raise InvalidSetup(phrase("error-seat-count", given=len(players), seats=seats))
        if strangers := [each for each in players if not callable(each) and each not in CHOICES]:
            raise InvalidSetup(unknown("player", strangers[0], CHOICES))
        people = [seat for seat, player in enumerate(players) if player == PERSON]
        holder = people[0] if len(people) == 1 else ONLOOKER
        return replace(self, players=tuple(players), holder=holder, shared=len(people) > 1)

    def changed(self, players: Sequence[str | Player], seats: int) -> Seating:
        """The same in the middle of a game, which passes the screen to nobody."""
        seating = self.seated(players, seats)
        if not (self.shared and players):
            return seating
        stays = self.holder in range(seats) and players[self.holder] == PERSON
        return replace(seating, holder=self.holder if stays else ONLOOKER, shared=True)

    def looking(self, viewpoint: int | None) -> Seating:
        return replace(self, viewpoint=viewpoint)

    def held_by(self, seat: int) -> Seating:
        return replace(self, holder=seat, viewpoint=None)
