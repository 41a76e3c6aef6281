"""A table that stands on a study: the position that it shows, who sits at it, and what is under way there."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from pizzabattle.ai.tasks import Computation
from pizzabattle.engine.game import Move
from pizzabattle.engine.tree import Chapter, Node
from pizzabattle.study.seating import Seating


@dataclass
class Playback:
    """The moves that play themselves, and those that are being made. Observers hear of the first five."""

    speed: str = "steady"
    running_at: Node | None = None
    stopped_at: Node | None = None
    replaying: bool = False
    pointed: tuple[Node, frozenset[str]] | None = None
    """The parts of the table that a reason points out, and the position that it is about."""
    taken_back_to: Node | None = field(default=None, compare=False)
    """Until a move is made there again."""
    retaken_at: Node | None = field(default=None, compare=False)
    """The same node once that move is made, so that the line from it stays the main one."""
    followed_on: set[Node] = field(default_factory=set, compare=False)
    """Moves that came with the one before in one click, and so are taken back with it."""
    moves_made: int = field(default=0, compare=False)
    advised: bool = field(default=False, compare=False)
    """A widget of its own has given advice on this table."""
    picks: dict[int, Any] = field(default_factory=dict, compare=False)
    """For each seat, the move that it is putting together by clicks."""
    thinking: tuple[Node, Computation[Move | None]] | None = field(default=None, compare=False)


@dataclass(eq=False)
class Table:
    chapter: Chapter
    node: Node
    seating: Seating = field(default_factory=Seating)
    playback: Playback = field(default_factory=Playback)

    def go_to(self, node: Node, chapter: Chapter) -> None:
        """Jump to a node. Stepping forward will retrace the way to it."""
        for step in node.ancestry():
            if step.parent:
                step.parent.trail = step
        self.chapter = chapter
        self.node = node
