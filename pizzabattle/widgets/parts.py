"""The explorer's panels as widgets, for a layout of one's own. Those of one study move together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pizzabattle.ai.tasks import Threads
from pizzabattle.app import panels
from pizzabattle.app.app import Screen
from pizzabattle.app.board.board import Board
from pizzabattle.app.frame import Bar, Shape
from pizzabattle.app.heading import HeadingScreen
from pizzabattle.app.host import Host
from pizzabattle.app.shell import Shell
from pizzabattle.engine.arguments import checked
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import Player
from pizzabattle.engine.reading import read_language
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.i18n.text import UserText, catalogue
from pizzabattle.study.study import Study
from pizzabattle.widgets.cells import is_published
from pizzabattle.widgets.framed import Framed

if TYPE_CHECKING:
    from pandas import DataFrame

PANEL = 544
"""Pixels. Under a `Stepper`, that fits JupyterLab on a laptop."""


def prepare(
    study: Study,
    players: Sequence[str | Player] | None,
    all_cards: bool | None,
    language: str | None,
    **host: Any,
) -> Shell:
    """Act on the keywords that every widget takes. The first two hold for all the widgets of the study."""
    spoken = None if language is None else read_language(language)
    with study.changing():
        if players is not None:
            study.seat(players)
        if all_cards is not None:
            study.look(ALL_CARDS if all_cards else None)
    return Shell(Threads(), spoken, Host(own_tab=is_published(), **host))


class Part(Framed):
    """A widget that follows `study`. The keywords are those of `explore`, and any of its traits."""

    _shape = Shape(PANEL, least=360)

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
        self._board = Board(study, shell.runner)
        super().__init__(self._board, shell, self._framed, **traits)

    def _framed(self, bar: Bar) -> Screen:
        return self._screen(bar.board, bar.shell)

    def _screen(self, board: Board, shell: Shell) -> Screen:
        raise NotImplementedError

    @property
    def frame(self) -> DataFrame:
        """What the widget shows. With nothing to show it is empty, and `attrs["why"]` says why."""
        from pandas import DataFrame

        try:
            return self._rows()
        except GameError as error:
            nothing = DataFrame()
            nothing.attrs["why"] = error.tell(catalogue(self._app.shell.language))
            return nothing

    def _rows(self) -> DataFrame:
        """By default the moves so far, as `events` gives them."""
        from pizzabattle.analysis.frames.study import events_of

        return events_of(self.study, self._board.viewer)


class Heading(Part):
    """A page's title and a line under it, with Start again, Open, Save, the chapters and the language."""

    _shape, _rank, _still_width = Shape(bar=False), 3, 980
    _still_height = 64

    @checked
    def __init__(self, study: Study, title: UserText, text: UserText = "", **keywords: Any) -> None:
        self._words = title, text
        super().__init__(study, **keywords)

    def _framed(self, bar: Bar) -> Screen:
        return HeadingScreen(bar, *self._words)


class Table(Part):
    """The table, on which every move can be made."""

    _screen, _shape, _rank, _still_width = staticmethod(panels.table), Shape(PANEL, least=PANEL), 2, 700
    _has_table = True

    def _rows(self) -> DataFrame:
        from pizzabattle.analysis.frames.study import seats_of

        return seats_of(self.study.game, self.study.state, self._board.viewer)


class Fridge(Part):
    """The fridge inspector."""

    _screen, _shape, _still_width = staticmethod(panels.inspector), Shape(PANEL, least=PANEL), 330

    def _rows(self) -> DataFrame:
        from pizzabattle.analysis.frames.study import fridge_of, seats_of

        if self.study.spec.queue:
            return fridge_of(self.study, self._board.viewer)
        return seats_of(self.study.game, self.study.state, self._board.viewer)


class MoveList(Part):
    """The last step in words, the moves with their branches, and the stepping buttons."""

    _screen, _still_width = staticmethod(panels.move_list), 300


class Score(Part):
    """The score sheet."""

    _screen, _shape, _still_width, _still_height = staticmethod(panels.score), Shape(), 300, 420

    def _rows(self) -> DataFrame:
        from pandas import DataFrame

        return DataFrame({"score": self.study.scores}).rename_axis("seat")


class Stepper(Part):
    """A slider through the moves, with play and pause, and the last move in a sentence with its rule."""

    _screen, _shape, _rank = staticmethod(panels.stepper), Shape(least=92), 0
    _still_width, _still_height = 980, 122


class FridgeTimeline(Part):
    """The fridge over the whole game. Click a card to follow it."""

    _screen, _still_width = staticmethod(panels.timeline), 980

    def _rows(self) -> DataFrame:
        from pizzabattle.analysis.frames.study import history_of

        return history_of(self.study, self._board.viewer)


class Advising(Part):
    """A widget that helps whoever plays the study's game."""

    def _follow(self, study: Study) -> None:
        study.table.playback.advised = True
        super()._follow(study)
