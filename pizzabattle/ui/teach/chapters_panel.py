"""The writer's tab for the whole walkthrough: its title and its chapters."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas, Values
from pizzabattle.core.fields import entry
from pizzabattle.core.markup import el, glyph, join
from pizzabattle.core.new_game import new_game
from pizzabattle.core.scene import Scene
from pizzabattle.core.text import phrase
from pizzabattle.core.tree import Chapter
from pizzabattle.teaching.slides import chapter_titles
from pizzabattle.teaching.writing import delete_chapter, move_chapter
from pizzabattle.ui.moves_panel import reworded
from pizzabattle.ui.shell import Shell
from pizzabattle.ui.sitting import Sitting
from pizzabattle.ui.teach.step_panel import as_typed


class ChaptersPanel:
    name = "chapters"

    def __init__(self, sitting: Sitting, shell: Shell, tools: Callable[[Canvas], Markup]) -> None:
        self.sitting, self.shell, self.study, self.tools = sitting, shell, sitting.study, tools

    def draw(self, scene: Scene[Any]) -> Markup:
        canvas, t, study, chapter = scene.canvas, scene.t, self.study, self.study.chapter
        titles, place = chapter_titles(study, t), study.chapters.index(chapter)

        def keep(owner: object, field: str, values: Values) -> None:
            old = getattr(owner, field)
            if (new := reworded(old, values.get(field, ""), t)) != old:
                with study.changing(edit=True):
                    setattr(owner, field, new)

        def row(n: int, each: Chapter) -> Markup:
            go, here = partial(self.sitting.pace.step_to, each.start), each is chapter and "true"
            return el("li", canvas.button("", f"open chapter {n}", go, titles[str(n)], aria_current=here))

        def shift(way: str, to: int) -> Markup:
            move = partial(move_chapter, study, chapter, to) if str(to) in titles else None
            return canvas.button(".pill.quiet", f"chapter {way}", move, t(f"write-{way}"))

        ask = partial(self.shell.show, phrase("write-delete-title"), partial(self._confirm, chapter))
        delete = canvas.button(
            ".pill.quiet.danger", "delete chapter", ask if len(titles) > 1 else None, t("write-delete")
        )
        title = entry(t("write-title"), "title", t.own(study.title), maxlength=120)
        name = entry(t("chapter-name"), "name", t.own(chapter.title), maxlength=80)
        fields = el(
            ".scroll.writing",
            el("div", title, as_typed(canvas, "title", partial(keep, study, "title"))),
            el("ol.contents", (row(*each) for each in enumerate(study.chapters))),
            el(
                "div",
                name,
                as_typed(canvas, f"name {chapter.start.serial}", partial(keep, chapter.start, "name")),
            ),
            el(".tools", shift("up", place - 1), shift("down", place + 1), delete),
            canvas.button(".pill", "chapter here", study.add_chapter, glyph("add"), t("write-chapter-here")),
            canvas.button(".pill", "chapter dealt", self._deal, glyph("add"), t("write-chapter-dealt")),
        )
        return join(fields, self.tools(canvas))

    def _deal(self) -> None:
        study = self.study
        written = study.game.write(study.state)
        options = {"cards": written["cards"], "rules": written["rules"], "players": len(study.scores)}
        study.add_chapter(start=new_game(study.game.id, **options))

    def _confirm(self, chapter: Chapter, canvas: Canvas) -> Markup:
        t = canvas.t

        def delete() -> None:
            delete_chapter(self.study, chapter)
            self.shell.close()

        title = chapter_titles(self.study, t)[str(self.study.chapters.index(chapter))]
        buttons = (
            canvas.button(".pill.quiet", "close", self.shell.close, t("cancel")),
            canvas.button(".pill.danger", "really delete", delete, t("write-delete")),
        )
        return join(el("p", t("write-delete-text", title=title)), el(".buttons", buttons))
