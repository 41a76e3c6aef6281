"""The editor, a lesson and the puzzles as widgets."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pizzabattle.app.app import Screen
from pizzabattle.app.board.board import Board
from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.editor.page import EditorPage
from pizzabattle.app.files import Files
from pizzabattle.app.frame import Shape
from pizzabattle.app.learn.page import LearnPage
from pizzabattle.app.panels import PageScreen
from pizzabattle.app.practise.page import PractisePage
from pizzabattle.app.practise.record import own_puzzle
from pizzabattle.app.shell import Shell
from pizzabattle.engine.arguments import checked
from pizzabattle.engine.errors import GameError, unknown
from pizzabattle.engine.reading import to_id
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.registry import FRONT_DOOR, GAMES
from pizzabattle.study.starting import new_game
from pizzabattle.study.study import Study
from pizzabattle.teaching import lesson as lessons
from pizzabattle.teaching.course import Course, Courses, load_course
from pizzabattle.widgets.parts import Part

if TYPE_CHECKING:
    from pandas import DataFrame


class Editor(Part):
    """The position editor, opened at the study's position. Its two buttons put the result in the study."""

    _shape, _rank = Shape(640, least=640, steps=False), 0

    def _screen(self, board: Board, shell: Shell) -> Screen:
        files = Files(board, shell)

        def go(page: str) -> None:
            if page == "analyse":  # There is no such page here, so nothing else would show that it worked.
                shell.tell(phrase("editor-in-study"))

        self._page = EditorPage(board, go, files, OwnCards(board.study, shell).choices)
        self._page.edit(board)
        return PageScreen(self._page, files.undo_control)

    def _rows(self) -> DataFrame:
        """A row for each seat of the table that is being built, with None for each unknown card."""
        from pizzabattle.analysis.frames.study import seats_of

        if (editor := self._page.editor) is None:
            raise GameError(phrase("editor-none"))
        viewer = ALL_CARDS if (kept_from := editor.kept_from()) is None else kept_from
        return seats_of(self.study.game, editor.state(), viewer)


class Lesson(Part):
    """A study with notes as a lesson, or a lesson of the course by its id, such as "attack".

    The learner plays on a copy, which is this widget's `study`.
    """

    _shape, _rank, _keeps = Shape(640, least=560, steps=False), 0, False

    @checked
    def __init__(self, study: Study | str, **keywords: Any) -> None:
        if isinstance(study, str):
            shipped = {lesson.id: lesson for spec in GAMES for lesson in load_course(spec)}
            if to_id(study) not in shipped:
                raise GameError(unknown("lesson", study, shipped))
            self._lesson = shipped[to_id(study)]
        else:
            title = to_id(catalogue().own(study.title))
            self._lesson = lessons.Lesson(title or "lesson", study.copy())
        super().__init__(self._lesson.study.copy(), **keywords)

    def _screen(self, board: Board, shell: Shell) -> Screen:
        self._page = page = LearnPage(board.study, shell, Courses(), on_own_study=True)
        page.course = Course("notebook", [self._lesson])
        page.open(self._lesson.id)
        return PageScreen(page, greeted=partial(page.resume, self._lesson.id))

    def _rows(self) -> DataFrame:
        """A row for each task: its `prompt`, and whether it is `solved`, and at the `first_try`."""
        from pandas import DataFrame

        t, attempt = catalogue(self._app.shell.language), self._page.last_attempt
        assert attempt
        rows = [
            (at + 1, t.own(step.task.prompt), at in attempt.solved, at in attempt.solved - attempt.helped)
            for at, step in enumerate(attempt.steps)
            if step.task
        ]
        return DataFrame(rows, columns=["step", "prompt", "solved", "first_try"]).set_index("step")


class Practise(Part):
    """The Practise page, with a game's shipped puzzles or with the ones given."""

    _shape, _rank, _keeps = Shape(640, least=560, steps=False), 0, False

    @checked
    def __init__(self, puzzles: Sequence[Study] | str = FRONT_DOOR, **keywords: Any) -> None:
        given = [] if isinstance(puzzles, str) else puzzles
        if len({each.spec for each in given}) != (not isinstance(puzzles, str)):
            raise GameError(phrase("practise-one-game"))
        self._given = [own_puzzle(each) for each in given]
        super().__init__(
            new_game(puzzles if isinstance(puzzles, str) else given[0].spec.id, seed=0), **keywords
        )

    def _screen(self, board: Board, shell: Shell) -> Screen:
        self._page = PractisePage(board.study, shell, self._given)
        return PageScreen(self._page)

    def _rows(self) -> DataFrame:
        """A row for each of the browser's tries: the `puzzle`, its `theme`, and whether it was `right`."""
        from pandas import DataFrame

        rows = [(each.puzzle, each.theme, each.right) for each in self._page.record.tries]
        return DataFrame(rows, columns=["puzzle", "theme", "right"])
