"""The explorer's panels as widgets, for a layout of one's own. Those of one study move together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar

from pizzabattle.ai.tasks import Threads
from pizzabattle.app import panels
from pizzabattle.app.app import App, Screen
from pizzabattle.app.board.board import Board
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import Player
from pizzabattle.engine.reading import read_language
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.study.study import Study
from pizzabattle.widgets.adapter import AppWidget


def prepare(
    study: Study, players: Sequence[str | Player] | None, all_cards: bool | None, language: str | None
) -> Shell:
    """Act on the keywords that every widget takes. The first two hold for all the widgets of the study."""
    shell = Shell(Threads(), None if language is None else read_language(language))
    with study.changing():
        if players is not None:
            study.seating.seat(players, len(study.scores))
        if all_cards is not None:
            study.seating.viewpoint = ALL_CARDS if all_cards else None
    return shell


class Part(AppWidget):
    """A widget that follows `study`. The keywords are those of `explore`."""

    _screen: ClassVar[Callable[[Board, Shell], Screen]]

    def __init__(
        self,
        study: Study,
        *,
        players: Sequence[str | Player] | None = None,
        all_cards: bool | None = None,
        language: str | None = None,
    ) -> None:
        shell = prepare(study, players, all_cards, language)
        super().__init__(App(study, shell, type(self)._screen(Board(study, shell.runner), shell)))


class Table(Part):
    """The table, on which every move can be made."""

    _screen = panels.table


class Fridge(Part):
    """The fridge inspector."""

    _screen = panels.fridge


class MoveList(Part):
    """The last step in words, the moves with their branches, and the stepping buttons."""

    _screen = panels.move_list


class Score(Part):
    """The score sheet."""

    _screen = panels.score
