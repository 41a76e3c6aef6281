"""“Edit line”: the name of a branch and the note on a move, and promoting or deleting them."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.drafts import Form, place_key, reworded
from pizzabattle.app.shell import Shell
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.fields import entry, text_box
from pizzabattle.render.markup import el, join
from pizzabattle.study.deletions import record, remember
from pizzabattle.study.transcript import Transcript


class LineForm:
    """It is about the move that was on the table when it opened, wherever another widget has gone since."""

    def __init__(self, board: Board, shell: Shell) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self.node, self.branch = self.study.node, self.study.branch_start()
        self.named, self.t = self.branch or self.study.chapter.start, catalogue(shell.language)
        self._key = f"branch {shell.language} {place_key(self.study)}"

    @property
    def draft(self) -> Form:
        written = {"name": self.t.own(self.named.name), "comment": self.t.own(self.node.comment)}
        return self.shell.drafts.form(self._key, written)

    def show(self) -> None:
        self.shell.show_form(phrase("branch-title"), self._draw)

    def _draw(self, canvas: Canvas) -> Markup:
        t, draft, branch = self.t, self.draft, self.branch

        def delete(node: Node) -> Markup:
            text = t("branch-delete", count=sum(1 for _ in node.walk()), whole=node is branch)
            key = "delete branch" if node is branch else "delete here"
            return canvas.button(".pill.danger", key, partial(self._delete, node), text)

        form = el(
            "form",
            draft.sent_to(canvas, "name", lambda values: self._keep()),
            entry(t("branch-name" if branch else "chapter-name"), "name", draft.values["name"], maxlength=80),
            text_box(t("branch-comment"), "comment", draft.values["comment"], rows=3),
            self.board.sight.rivals and el("p.soft", t("note-shared")),
            el(".buttons", el("button.pill.main", t("keep"))),
        )
        doomed = [node for node in dict.fromkeys((branch, self.node)) if node and node.parent]
        promote = branch and canvas.button(".pill", "promote", self._promote, t("branch-promote"))
        correctable = "record" in self.shell.host.pages and self.node in Transcript(self.study).nodes[1:]
        correct = bool(correctable) and canvas.button(".pill", "correct", self._correct, t("record-correct"))
        return join(form, el(".buttons.apart", promote, correct, map(delete, doomed)))

    def _keep(self) -> None:
        study, values = self.study, self.draft.values
        study.go_to(self.node)
        study.rename(self.named, reworded(self.named.name, values["name"], self.t))
        study.comment(reworded(self.node.comment, values["comment"], self.t))
        self.shell.drafts.drop(self._key)
        self.shell.close()

    def _promote(self) -> None:
        self._keep()
        self.study.promote()

    def _correct(self) -> None:
        self._keep()
        self.shell.go("record/moves")

    def _delete(self, node: Node) -> None:
        self._keep()
        remember(self.study, record(self.study, "line", node))
        self.study.go_to(node)
        self.study.delete()
        self.board.autoplay.stop()
