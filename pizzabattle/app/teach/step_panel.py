"""The writer's tab for the step that is on the table: its note, highlights, pause and task."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.moves_panel import undo_control
from pizzabattle.app.drafts import place_key, reworded
from pizzabattle.app.sharing import fault_for_pupils
from pizzabattle.app.shell import Shell
from pizzabattle.app.teach.learner_fields import learner_fields
from pizzabattle.app.teach.task_form import TaskForm, draft_key
from pizzabattle.engine.errors import readable
from pizzabattle.engine.game import View
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import is_ticked, select, text_box, tick_box
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.teaching.notes import read_note
from pizzabattle.teaching.presenting.slides import move_words
from pizzabattle.teaching.writing import annotate


class StepPanel:
    name = "step"

    def __init__(self, board: Board, shell: Shell, tools: Callable[[Canvas], Markup]) -> None:
        self.board, self.shell, self.study, self.tools = board, shell, board.study, tools

    def draw(self, scene: Scene[View]) -> Markup:
        canvas, t, study, node = scene.canvas, scene.t, self.study, self.study.node
        task = read_note(study.spec, node).task

        def keep_note(values: Values) -> None:
            if (text := reworded(node.comment, values.get("note", ""), t)) != node.comment:
                study.comment(text)

        def keep_pause(values: Values) -> None:
            annotate(study, pause=is_ticked(values, "pause"))

        # With the step in its key, text that arrives late cannot land on another step.
        typed = canvas.as_typed(f"note {t.language} {place_key(study)}", keep_note)
        pause = tick_box(t("write-pause"), "pause", readable(node.note).pause)
        fields = el(
            ".scroll.writing",
            el(
                "p.cap.soft",
                t("write-where", chapter=study.chapters.index(study.chapter) + 1, step=node.depth),
            ),
            el("h3", move_words(study, node, self.board.viewer, t)),
            not (node.parent or node.children) and el("p.soft", t("write-how")),
            el("div", text_box(t("write-note"), "note", t.own(node.comment), rows=5), typed),
            self._highlights(scene),
            el("div", pause, canvas.on_change(f"pause {node.serial}", keep_pause), hidden=bool(task)),
            task and el("p.comment", t.own(task.prompt)),
            canvas.button(
                ".pill",
                "task",
                lambda: TaskForm(study, self.shell).show(),
                glyph("flag"),
                t(
                    "write-finish-task"
                    if self.shell.drafts.typed(draft_key(study, self.shell))
                    else "write-edit-task"
                    if task
                    else "write-add-task"
                ),
            ),
            learner_fields(canvas, study),
            undo_control(canvas, self.board),
            (fault := fault_for_pupils(study)) and el("p.unfinished", fault.tell(t), role="status"),
        )
        return join(fields, self.tools(canvas))

    def _highlights(self, scene: Scene[View]) -> Markup | None:
        canvas, t, study = scene.canvas, scene.t, self.study
        if (offer := study.spec.syllabus) is None:
            return None
        names = {part: t.say(name) for part, name in offer.parts(study.view("all")).items()}
        lit = read_note(study.spec, study.node).lit

        def light(values: Values) -> None:
            if values.get("part") in names:
                annotate(study, lit=list(dict.fromkeys([*lit, values["part"]])))

        def chip(part: str) -> Markup:
            dim = partial(annotate, study, lit=[other for other in lit if other != part])
            label = t("write-dim", part=names[part])
            return canvas.button(".pill", f"dim {part}", dim, names[part], glyph("close"), aria_label=label)

        menu = select(t("write-highlights"), "part", {"": t("write-choose-part")} | names, "")
        chosen = el("div", menu, canvas.on_change(f"light {study.node.serial}", light), data_lets_go=True)
        return el("div", chosen, el(".lit-parts", map(chip, lit)))
