"""The explorer's panels as widgets, for a layout of one's own. Those of one study move together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pizzabattle.ai.tasks import Threads
from pizzabattle.app import panels
from pizzabattle.app.app import App, Screen
from pizzabattle.app.board.board import Board
from pizzabattle.app.host import Host
from pizzabattle.app.shell import Shell
from pizzabattle.engine.arguments import checked
from pizzabattle.engine.game import Player
from pizzabattle.engine.reading import read_language
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.study.study import Study
from pizzabattle.widgets.adapter import AppWidget

if TYPE_CHECKING:
    from pandas import DataFrame


def prepare(
    study: Study,
    players: Sequence[str | Player] | None,
    all_cards: bool | None,
    language: str | None,
    host: Host | None = None,
) -> Shell:
    """Act on the keywords that every widget takes. The first two hold for all the widgets of the study."""
    shell = Shell(Threads(), None if language is None else read_language(language), host)
    with study.changing():
        if players is not None:
            study.seat(players)
        if all_cards is not None:
            study.look(ALL_CARDS if all_cards else None)
    return shell


class Part(AppWidget):
    """A widget that follows `study`. The keywords are those of `explore`, and any of its traits."""

    @checked
    def __init__(
        self,
        study: Study,
        *,
        players: Sequence[str | Player] | None = None,
        all_cards: bool | None = None,
        language: str | None = None,
        **traits: Any,
    ) -> None:
        shell = prepare(study, players, all_cards, language)
        super().__init__(App(study, shell, self._screen(Board(study, shell.runner), shell)), **traits)

    def _screen(self, board: Board, shell: Shell) -> Screen:
        raise NotImplementedError


class Table(Part):
    """The table, on which every move can be made."""

    _screen, _still_size = staticmethod(panels.table), (700, 702)


class Fridge(Part):
    """The fridge inspector."""

    _screen, _still_size = staticmethod(panels.inspector), (330, 702)


class MoveList(Part):
    """The last step in words, the moves with their branches, and the stepping buttons."""

    _screen, _still_size = staticmethod(panels.move_list), (300, 702)


class Score(Part):
    """The score sheet."""

    _screen, _still_size = staticmethod(panels.score), (300, 420)


class Stepper(Part):
    """A slider through the moves, with play and pause, and the last move in a sentence with its rule."""

    _screen, _still_size = staticmethod(panels.stepper), (980, 128)


class FridgeTimeline(Part):
    """The fridge over the whole game. Click a card to follow it."""

    _screen, _still_size = staticmethod(panels.timeline), (980, 516)

    @property
    def frame(self) -> DataFrame:
        """What the picture shows, as `fridge_history` gives it."""
        from pizzabattle.analysis.frames.study import history_of

        return history_of(self.study, Board(self.study, self._app.shell.runner).viewer)
