"""What Voila publishes."""

from __future__ import annotations

import os
from pkgutil import resolve_name

from pizzabattle.core.new_game import new_game
from pizzabattle.ui.explorer import Explorer
from pizzabattle.ui.sitting import PERSON


class Dashboard(Explorer):
    def _build(self) -> None:
        super()._build()
        # `pizzabattle serve FILE_OR_FOLDER` tells each visitor's kernel this way.
        self._visit.own_course = os.environ.get("PIZZABATTLE_COURSE") or None


def dashboard() -> Explorer:
    """The explorer as a page of its own, at its first screen."""
    kind = Dashboard
    if "PIZZABATTLE_ROOM" in os.environ:
        kind = resolve_name("pizzabattle.ui.classroom.dashboard:ClassroomDashboard")
    return kind(new_game(), page="home", whole_page=True, players=[PERSON, "rule-of-thumb"])
