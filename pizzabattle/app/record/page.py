"""The table with the pad beside it: moves are added at the end, and corrected wherever the table stands."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random
from zlib import crc32

from markupsafe import Markup
from msgspec import Struct

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.page import BoardPage, DrawnPanel
from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.drafts import Form, place_key
from pizzabattle.app.files import Files
from pizzabattle.app.record.deal_form import DealForm
from pizzabattle.app.record.lines import Lines
from pizzabattle.app.record.pad import SHOWED, Pad
from pizzabattle.app.router import Page, Router
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import MoveError
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import text_box
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.spec.recording import Unsaid
from pizzabattle.study.deletions import record, remember
from pizzabattle.study.files import loads
from pizzabattle.study.study import Study
from pizzabattle.study.transcript import Transcript, wording

_MODE = "record mode"


class _Step(Struct):
    """The chapter as a study file, after so many changes in a row on this page."""

    chapter: str = ""
    changes: int = 0


class RecordPage(Page):
    """Its places are `new`, the form for a deal, and `moves`."""

    def __init__(self, board: Board, shell: Shell, router: Router, files: Files, own_cards: OwnCards) -> None:
        self.study, self.shell, self.router, self.files = board.study, shell, router, files
        self.board = board
        self.transcript, self.form = (
            Transcript(self.study),
            DealForm(self.study, shell, own_cards, self._begin),
        )
        self.pad, self.lines = Pad(board, shell, self._enter), Lines(board, self._look_at)
        self.layout = BoardPage(board, shell, [DrawnPanel("record", self._panel)])
        self.layout.front = "side"
        self._asked_for = self.study.document, ""
        self._steps = shell.storage.slot("record", _Step, "tab")
        self._whole = lru_cache(maxsize=1)(lambda start, revision: record(self.study, "chapter", start))
        self._fault = lru_cache(maxsize=1)(lambda start, revision: self.transcript.fault)

    @property
    def place(self) -> str:
        begun = self.transcript.recorded or self.transcript.waiting or not self.study.spec.load_recording
        document, asked_for = self._asked_for
        return (document is self.study.document and asked_for) or ("moves" if begun else "new")

    @property
    def _edition(self) -> tuple[Node, int]:
        return self.study.chapter.start, self.study.revision

    def enter(self, place: str) -> None:
        if place != "moves" and not (place == "new" and self.study.spec.load_recording):
            super().enter(place)
        self._asked_for = self.study.document, place

    def update(self) -> None:
        if self.place == "moves":
            nodes = set(self.transcript.nodes)
            if self.study.node not in nodes:
                self.board.autoplay.step_to(
                    next(node for node in self.study.node.ancestry() if node in nodes)
                )
            self.board.autoplay.wait()  # No move plays itself here: each must come from the notes.
            self.board.update()

    def draw(self, canvas: Canvas) -> Markup:
        if self.place == "new":
            resume = self.transcript.recorded and self.router.link(
                canvas, ".pill", "resume", "record/moves", canvas.t("record-resume")
            )
            return el(".record-start", resume, self.form.draw(canvas))
        waiting = canvas.button(".pill.main", "to pad", self._to_pad, canvas.t("record-resume"))
        acting = self.board.acting if self._mode else ()
        return self.layout.draw(canvas, acting=acting, on_move=self._from_table, stand_by=lambda *_: waiting)

    # What the next line does

    @property
    def _mode(self) -> str:
        """What a line would do after the position on the table. Nothing, while one only looks back."""
        if chosen := self.shell.drafts.typed(_MODE).get(place_key(self.study)):
            return "" if chosen == "look" else chosen
        if self.study.node is not self.transcript.nodes[-1]:
            return ""
        return "replace" if self.transcript.waiting else "insert"

    def _look_at(self, node: Node) -> None:
        """A line that is tapped offers its corrections, even the last, where the pad would stand."""
        self.board.autoplay.step_to(node)
        if node.parent and node is self.transcript.nodes[-1]:
            self.shell.drafts.put(_MODE, {place_key(self.study): "look"})

    def _choose(self, mode: str, node: Node) -> None:
        self.board.autoplay.step_to(node)
        self.pad.hold([])
        self.shell.drafts.put(_MODE, {place_key(self.study): mode})

    def _cancel(self) -> None:
        self.pad.hold([])
        self.shell.drafts.drop(_MODE)
        self.board.autoplay.step_to(self.transcript.nodes[-1])

    def _to_pad(self) -> None:
        self.layout.front = "side"
        if not self._mode:
            self._cancel()

    def _enter(self, line: str) -> None:
        change = self.transcript.replace if self._mode == "replace" else self.transcript.insert
        self._change(partial(change, self.study.node.depth + 1, line))

    def _from_table(self, move: Move) -> None:
        self.board.playback.picks.clear()
        self.layout.front = "side"
        # Chance has yet to give the rest of a theft, which the pad asks for.
        by_chance = self.study.game.settle(self.study.state, move, Random(0)) != move
        self.pad.take([str(move)] if by_chance else [str(move), SHOWED])

    def _change(self, change: Callable[[], object]) -> None:
        later = len(self.transcript.played) - self.study.node.depth
        whole, was, changes = self._whole(*self._edition), wording(self.transcript), self._undoable
        change()
        now = iter(wording(self.transcript))
        only_added = all(words in now for words in was)
        if self.transcript.dropped or not only_added:
            remember(self.study, whole)  # For when the study has since been changed on another page.
        self._steps.put(_Step(whole.study, changes))
        self._steps.change(_Step(self._whole(*self._edition).study, changes + 1))
        self.shell.drafts.drop(_MODE)
        self.board.autoplay.step_to(self.transcript.nodes[-1])
        if self.transcript.dropped:
            self.shell.tell(phrase("record-dropped", count=self.transcript.dropped))
        elif later and not self.transcript.waiting:
            self.shell.tell(phrase("record-kept"))

    @property
    def _undoable(self) -> int:
        """No change is, after one on another page, since an earlier chapter would lack it."""
        step = self._steps.get()
        fits = step and self._steps.can_undo and step.chapter == self._whole(*self._edition).study
        return step.changes if step and fits else 0

    def _undo(self) -> None:
        self._steps.undo()
        text, document = (self._steps.get() or _Step()).chapter, self.study.document
        earlier = Transcript(loads(text))
        document.deletions = [each for each in document.deletions if each.study != text]
        self.transcript.put(earlier.nodes[0], earlier.study.chapter.as_read, earlier.nodes[-1])
        self.shell.drafts.drop(_MODE)

    def _begin(self, study: Study) -> None:
        def arrive() -> None:
            self.files.unsaved = True
            self.shell.drafts.drop(self.form.draft.key)
            self.router.go("record/")

        self.files.replace(study, arrive)

    # Drawing

    def _panel(self, scene: Scene[View]) -> Markup:
        t, button, node, mode = scene.t, scene.canvas.button, self.study.node, self._mode
        if not mode:
            work = self._looking_back(scene)
        elif node is not self.transcript.nodes[-1] or (self.transcript.waiting and mode == "insert"):
            cancel = button(".link", "cancel", self._cancel, t("cancel"))
            doing = el("p.doing", el("b", t("record-doing", mode=mode, number=node.depth + 1)), cancel)
            work = join(doing, self.pad.draw(scene))
        elif self.transcript.waiting:
            work = join(self._trouble(scene), self.pad.draw(scene))
        else:
            work = self.pad.draw(scene) if self.study.to_move else el("p.doing", t("record-over"))
            if node.parent and not self.pad.taps:
                last = button(
                    ".link", "correct", partial(self._choose, "replace", node.parent), t("record-correct")
                )
                work = join(el("p.last-move", el("span", self.lines.title(scene, node)), last), work)
        tools = (
            button(
                ".pill.quiet", "undo", self._undo if self._undoable else None, glyph("undo"), t("record-undo")
            ),
            button(".pill.quiet", "as text", self._show_text, t("record-as-text")),
            self.router.link(scene.canvas, ".pill.quiet", "to analyse", "analyse/review", t("tab-review")),
            self.study.spec.load_recording
            and self.router.link(scene.canvas, ".pill.quiet", "another", "record/new", t("record-another")),
        )
        return el(".notes", el(".work", work), self.lines.draw(scene), el(".tools", tools))

    def _looking_back(self, scene: Scene[View]) -> Markup:
        t, button, node = scene.t, scene.canvas.button, self.study.node
        last = node is self.transcript.nodes[-1]
        return join(
            el(
                "p.doing",
                el("b", self.lines.title(scene, node)),
                button(".link", "cancel", self._cancel, t("record-resume" if last else "record-to-end")),
            ),
            self._corrections(scene, node),
        )

    def _corrections(self, scene: Scene[View], node: Node) -> Markup:
        t, button = scene.t, scene.canvas.button
        if node.parent is None:
            deal = self.transcript.recorded and button(
                ".pill", "correct deal", self._show_text, t("record-correct-deal")
            )
            return el(".buttons", deal)
        remove = partial(self._change, partial(self.transcript.remove, node.depth))
        return el(
            ".buttons",
            button(
                ".pill.main", "correct", partial(self._choose, "replace", node.parent), t("record-correct")
            ),
            button(".pill", "insert", partial(self._choose, "insert", node.parent), t("record-insert")),
            button(".pill.danger", f"remove {node.serial}", remove, t("record-remove")),
        )

    def _trouble(self, scene: Scene[View]) -> Markup:
        t, button, node = scene.t, scene.canvas.button, self.study.node
        fault: MoveError | None = self._fault(*self._edition)
        line = self.transcript.waiting[0]
        remove = partial(self._change, partial(self.transcript.remove, node.depth + 1))
        keep = (fault is None or isinstance(fault, Unsaid)) and not self.pad.taps
        return el(
            ".faulty",
            el("p", fault.tell(t) if fault else line, role="alert"),
            el(
                ".buttons",
                keep
                and button(
                    ".pill.main",
                    "complete",
                    partial(self.pad.take, self.pad.as_taps(line)),
                    t("record-complete"),
                ),
                button(".pill", "insert", partial(self._choose, "insert", node), t("record-insert")),
                button(".pill.danger", f"remove {node.serial}", remove, t("record-remove")),
            ),
        )

    @property
    def _text(self) -> Form:
        written = str(self.transcript)
        return self.shell.drafts.form(f"notes {crc32(written.encode()):x}", {"notes": written})

    def _show_text(self) -> None:
        self.shell.show_form(phrase("record-as-text-title"), self._text_form)

    def _text_form(self, canvas: Canvas) -> Markup:
        def keep(values: Values) -> None:
            # The box had every comment in it, so one that is gone was deleted.
            notes = self.transcript.read(values.get("notes", ""))
            self._change(partial(self.transcript.take, notes, keep_comments=False))
            self.shell.close()

        t, draft = canvas.t, self._text
        box = text_box(
            t("record-paste-all"),
            "notes",
            draft.values["notes"],
            rows=14,
            spellcheck="false",
            autocapitalize="none",
        )
        return el(
            "form",
            draft.sent_to(canvas, "notes", keep),
            box,
            el(".buttons", el("button.pill.main", t("keep"))),
        )
