"""Who sits at a study's table, and what its screen shows. `app/board/` acts on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pizzabattle.ai.computers import LEVELS
from pizzabattle.ai.tasks import Task
from pizzabattle.engine.errors import InvalidSetup, unknown
from pizzabattle.engine.game import Move, Player
from pizzabattle.engine.secrets import ONLOOKER
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase

PERSON = "person"
CHOICES = (PERSON, *LEVELS)


@dataclass
class Seating:
    """All the widgets of one study share its seating."""

    players: tuple[str | Player, ...] = ()
    """With none, one person plays every seat and sees as the seat to move."""
    holder: int = ONLOOKER
    """The person who has the screen."""
    viewpoint: int | None = None
    """Whose knowledge was asked for, in place of the player's own."""
    aids: frozenset[str] = frozenset()
    speed: str = "steady"
    running_at: Node | None = None
    stopped_at: Node | None = None
    replaying: bool = False
    taken_back_to: Node | None = field(default=None, compare=False)
    moves_made: int = field(default=0, compare=False)
    picks: dict[int, Any] = field(default_factory=dict, compare=False)
    """For each seat, the move that it is putting together by clicks."""
    thinking: tuple[Node, Task[Move | None]] | None = field(default=None, compare=False)

    def seat(self, players: Sequence[str | Player], seats: int) -> None:
        """Say who plays each seat: "person", a computer player's name, or a function."""
        if players and len(players) != seats:
            raise InvalidSetup(phrase("error-seat-count", given=len(players), seats=seats))
        if strangers := [p for p in players if not callable(p) and p not in CHOICES]:
            raise InvalidSetup(unknown("player", strangers[0], CHOICES))
        self.players = tuple(players)
        people = [seat for seat, player in enumerate(players) if player == PERSON]
        self.holder = people[0] if len(people) == 1 else ONLOOKER
