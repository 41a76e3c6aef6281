"""What Voila publishes."""

from __future__ import annotations

import os
from pkgutil import resolve_name

from pizzabattle.core.box import read_cards
from pizzabattle.core.errors import GameError
from pizzabattle.core.game import Json
from pizzabattle.core.new_game import new_game
from pizzabattle.core.registry import FRONT_DOOR, find_game
from pizzabattle.ui.explorer import Explorer
from pizzabattle.ui.sitting import PERSON


class Dashboard(Explorer):
    _cards_fault: GameError | None = None

    def _build(self) -> None:
        super()._build()
        # `pizzabattle serve FILE_OR_FOLDER` tells each visitor's kernel this way.
        self._visit.own_course = os.environ.get("PIZZABATTLE_COURSE") or None

    def offer_cards(self, cards: Json | None, fault: GameError | None) -> None:
        """Make the set of `--cards` the default for new games, or say why it cannot be."""
        if cards:
            self._visit.new_games.own_cards.served[FRONT_DOOR] = cards
        self._cards_fault = fault

    def _greet(self, values: dict[str, str]) -> None:
        super()._greet(values)
        if self._cards_fault:
            self._shell.tell(self._cards_fault)


def dashboard() -> Explorer:
    """The explorer as a page of its own, at its first screen."""
    kind = Dashboard
    if "PIZZABATTLE_ROOM" in os.environ:
        kind = resolve_name("pizzabattle.ui.classroom.dashboard:ClassroomDashboard")
    cards, fault = None, None
    if path := os.environ.get("PIZZABATTLE_CARDS"):
        try:
            cards, _ = read_cards(find_game(FRONT_DOOR), path)
        except GameError as error:  # The files were sound when the server started, and have since changed.
            fault = error
    page = kind(new_game(cards=cards), page="home", whole_page=True, players=[PERSON, "rule-of-thumb"])
    page.offer_cards(cards, fault)
    return page
