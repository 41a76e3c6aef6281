"""The position editor, for any game that has one."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.editing import Editor
from pizzabattle.core.errors import InvalidSetup
from pizzabattle.core.markup import el, glyph, join
from pizzabattle.core.registry import part
from pizzabattle.core.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.core.study import Study
from pizzabattle.core.study_file import dumps, loads
from pizzabattle.core.text import Phrase
from pizzabattle.core.tree import Chapter
from pizzabattle.ui.kept import Draft
from pizzabattle.ui.sitting import Sitting
from pizzabattle.ui.visit import Visit


class EditorPage:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.study = visit, visit.study
        self._editors: dict[str, Editor] = {}
        self._sound: Draft | None = None

    @property
    def editor(self) -> Editor | None:
        """That of the game on the table. Its work waits while other pages are visited."""
        game = self.study.game
        if game.id not in self._editors and (make := part(game, "drawing.editor:Editor")):
            self._editors[game.id] = make(self.study.state)
        return self._editors.get(game.id)

    def edit(self, state: Any, sitting: Sitting | None = None) -> None:
        """Go to the editor with a position, as the viewer of `sitting`, or else of the table, knows it."""
        sitting = sitting or self.visit.sitting
        if editor := self.editor:
            editor.open(state, sitting.viewer, sitting.near % len(self.study.game.seats(state)))
        self.visit.go("editor")

    @property
    def revision(self) -> object:
        return self.editor.revision if self.editor else None

    def draft(self) -> Draft | None:
        """The last position that had no defect, for the browser to keep."""
        if not (editor := self.editor) or editor.revision is None:
            return None
        with suppress(InvalidSetup):
            viewer = editor.kept_from()
            text = dumps(self._study(editor.state()))
            self._sound = Draft(text, ALL_CARDS if viewer is None else viewer, editor.near)
        return self._sound

    def reopen(self, draft: Draft) -> None:
        study = loads(draft.study)
        seats = range(len(study.game.seats(study.state)))
        if self.editor and study.game is self.study.game and draft.near in seats:
            viewer = draft.viewer if draft.viewer in (*seats, ALL_CARDS) else ONLOOKER
            self.editor.open(study.state, viewer, draft.near)
            self._sound = draft

    def draw(self, canvas: Canvas) -> Markup:
        editor = self.editor
        if editor is None:
            return el("p.not-for-this-game", canvas.t("editor-none"))
        return editor.draw(canvas, self._status(canvas, editor), self.visit.new_games.card_sets)

    def _status(self, canvas: Canvas, editor: Editor) -> Markup:
        t = canvas.t
        defects: Sequence[Phrase] = ()
        try:
            state = editor.state()
        except InvalidSetup as error:
            state, defects = None, error.causes

        def listed(style: str, title: str, sign: str, lines: Sequence[Phrase]) -> Markup | None:
            items = [el("li", t.say(line)) for line in lines]
            return el(style, el("h3", glyph(sign), t(title)), el("ul", items)) if items else None

        def finish(style: str, key: str, go: Any) -> Markup:
            return canvas.button(style, key, None if defects else partial(go, state), t(f"editor-{key}"))

        notes = (
            el("div", listed(".defects", "editor-defects", "no", defects), role="status"),
            listed(".oddities", "editor-oddities", "flag", editor.oddities()),
            listed(".assumed", "editor-assumed", "eye", editor.assumptions()),
        )
        copy = canvas.button(".link", "copy", lambda: self.edit(self.study.state), t("editor-copy"))
        buttons = (
            finish(".pill", "chapter", self._add_chapter),
            finish(".pill.main", "analyse", self._analyse),
        )
        # On a phone the list is far below the place that is being filled.
        first = el(".first-defect", el("p", t.say(defects[0])), aria_hidden=True) if defects else None
        return join(
            el("section.workshop-status", el("div", notes, tabindex=0), copy, el(".buttons", buttons)), first
        )

    def _analyse(self, state: Any) -> None:
        def arrive() -> None:
            self.study.edits += 1  # The position is in no file yet.
            self._to_analysis()

        self.visit.files.replace(self._study(state), arrive)

    def _add_chapter(self, state: Any) -> None:
        with self.study.changing():
            self.study.add_chapter(start=self._study(state))
            self._to_analysis()

    def _study(self, state: Any) -> Study:
        return Study(self.study.game, [Chapter(state)])

    def _to_analysis(self) -> None:
        sitting, viewer = self.visit.sitting, self.editor.kept_from() if self.editor else None
        sitting.pace.stop()
        sitting.look(
            viewer if viewer is not None and viewer in (*sitting.seats, ONLOOKER) else sitting.own_viewer
        )
        self.visit.go("analyse")
