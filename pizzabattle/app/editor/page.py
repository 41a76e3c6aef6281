"""The position editor, for any game that has one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from markupsafe import Markup
from msgspec import Struct

from pizzabattle.analysis.supposing import with_stand_ins
from pizzabattle.app.board.board import Board
from pizzabattle.app.files import Files
from pizzabattle.app.router import Page
from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.game import State
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.spec.editing import CardSets, Editor
from pizzabattle.spec.keeping import Keeps
from pizzabattle.study.files import loads
from pizzabattle.study.study import Study


class KeptPosition(Struct, frozen=True):
    """The editor's position as 0.1.0 kept it, in a study file."""

    study: str
    viewer: int
    near: int


class EditorPage(Page):
    def __init__(self, board: Board, go: Callable[[str], object], files: Files, card_sets: CardSets) -> None:
        self.board, self.go, self.files, self.card_sets = board, go, files, card_sets
        self.study = board.study
        self._editors: dict[str, Editor[State]] = {}
        self._given: list[object] = []
        """The sketches that took no work: an empty table, or a copy of the study's."""

    @property
    def editor(self) -> Editor[State] | None:
        """That of the game on the table. Its work waits while other pages are visited."""
        return self._editors.get(self.study.spec.id)

    def update(self) -> None:
        spec = self.study.spec
        if spec.id not in self._editors and spec.load_editing:
            self._editors[spec.id] = spec.load_editing().editor(self.study.state)
            self._given.append(self._editors[spec.id].history.now)
        self.files.shell.storage.follow(f"editor {spec.id}", self.editor)

    def edit(self, board: Board) -> None:
        """Go to the editor with the position on the table, as a board's viewer knows it."""
        self.update()
        if board.forgetting or board.seating.way == "apart":
            self.files.shell.tell(phrase("editor-forgotten" if board.forgetting else "editor-apart"))
            return
        if editor := self.editor:
            near = board.near % len(board.seats)
            editor.open(with_stand_ins(self.study), board.viewer, near, board.seating.aids)
            self._given.append(editor.history.now)
        self.go("editor")

    def reopen(self, draft: KeptPosition) -> None:
        self.update()
        study = loads(draft.study)
        seats = range(len(study.game.seats(study.state)))
        if self.editor and study.game is self.study.game and draft.near in seats:
            viewer = draft.viewer if draft.viewer in (*seats, ALL_CARDS) else ONLOOKER
            self.editor.open(study.state, viewer, draft.near)

    @property
    def works(self) -> dict[str, str]:
        """By game."""
        return {
            game: editor.kept()
            for game, editor in self._editors.items()
            if isinstance(editor, Keeps)
            and any(each not in self._given for each in (editor.history.now, *editor.history.earlier))
        }

    def offer_of(self, subject: str) -> Phrase | None:
        return phrase("widget-offer-sketch") if subject == self.study.spec.id else None

    def take_up(self, subject: str, text: str) -> None:
        self.update()
        if isinstance(editor := self.editor, Keeps):
            editor.restore(text)
        self.go("editor")

    def draw(self, canvas: Canvas) -> Markup:
        editor = self.editor
        if editor is None:
            return el("p.not-for-this-game", canvas.t("editor-none"))
        return editor.draw(canvas, self._status(canvas, editor), self.card_sets)

    def _status(self, canvas: Canvas, editor: Editor[State]) -> Markup:
        t = canvas.t
        defects: Sequence[Phrase] = ()
        try:
            state = editor.state()
        except InvalidSetup as error:
            state, defects = None, error.causes

        def listed(style: str, title: str, sign: str, lines: Sequence[Phrase]) -> Markup | None:
            items = [el("li", t.say(line)) for line in lines]
            return el(style, el("h3", glyph(sign), t(title)), el("ul", items)) if items else None

        def finish(style: str, key: str, go: Callable[[State], object]) -> Markup:
            return canvas.button(
                style, key, None if state is None else partial(go, state), t(f"editor-{key}")
            )

        notes = (
            el("div", listed(".defects", "editor-defects", "no", defects), role="status"),
            listed(".oddities", "editor-oddities", "flag", editor.oddities()),
            listed(".assumed", "editor-assumed", "eye", editor.assumptions()),
        )
        copy = canvas.button(".link", "copy", partial(self.edit, self.board), t("editor-copy"))
        buttons = (
            finish(".pill", "chapter", self._add_chapter),
            finish(".pill.main", "analyse", self._analyse),
        )
        # On a phone the list is far below the place that is being filled.
        first = el(".first-defect", el("p", t.say(defects[0])), aria_hidden=True) if defects else None
        return join(
            el("section.workshop-status", el("div", notes, tabindex=0), copy, el(".buttons", buttons)), first
        )

    def _analyse(self, state: State) -> None:
        def arrive() -> None:
            self.files.unsaved = True  # The position is in no file yet.
            self._to_analysis()

        self.files.replace(self._study(state), arrive)

    def _add_chapter(self, state: State) -> None:
        with self.study.changing():
            self.study.add_chapter(start=self._study(state))
            self._to_analysis()

    def _study(self, state: State) -> Study:
        return Study.at(self.study.spec, state)

    def _to_analysis(self) -> None:
        board, viewer = self.board, self.editor.kept_from() if self.editor else None
        board.autoplay.stop()
        kept_from = viewer if viewer in (*board.seats, ONLOOKER) else None
        board.reseat(board.seating.looking(None) if kept_from is None else board.looking(kept_from))
        self.go("analyse")
