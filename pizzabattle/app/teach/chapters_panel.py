"""The writer's tab for the whole walkthrough: its title and its chapters."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.moves_panel import undo_control
from pizzabattle.app.drafts import reworded
from pizzabattle.app.shell import Option, Shell
from pizzabattle.engine.errors import Unreadable, readable
from pizzabattle.engine.game import View, equipment
from pizzabattle.engine.tree import Chapter
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import entry, is_ticked, tick_box
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.study.starting import new_game
from pizzabattle.teaching.presenting.slides import chapter_titles
from pizzabattle.teaching.writing import delete_chapter, move_chapter


class ChaptersPanel:
    name = "chapters"

    def __init__(self, board: Board, shell: Shell, tools: Callable[[Canvas], Markup]) -> None:
        self.board, self.shell, self.study, self.tools = board, shell, board.study, tools

    def draw(self, scene: Scene[View]) -> Markup:
        canvas, t, study, chapter = scene.canvas, scene.t, self.study, self.study.chapter
        titles, place = chapter_titles(study, t), study.chapters.index(chapter)

        def retitle(values: Values) -> None:
            if (new := reworded(study.title, values.get("title", ""), t)) != study.title:
                study.title = new

        def rename(values: Values) -> None:
            if (new := reworded(chapter.title, values.get("name", ""), t)) != chapter.title:
                study.rename(chapter.start, new)

        def keep_test(values: Values) -> None:
            study.put_about(replace(readable(study.document.about), test=is_ticked(values, "test")))

        def row(n: int, each: Chapter) -> Markup:
            go, here = partial(self.board.autoplay.step_to, each.start), each is chapter and "true"
            return el("li", canvas.button("", f"open chapter {n}", go, titles[str(n)], aria_current=here))

        def shift(way: str, to: int) -> Markup:
            move = partial(move_chapter, study, chapter, to) if str(to) in titles else None
            return canvas.button(".pill.quiet", f"chapter {way}", move, t(f"write-{way}"))

        ask = partial(self._ask_to_delete, chapter, t)
        delete = canvas.button(
            ".pill.quiet.danger", "delete chapter", ask if len(titles) > 1 else None, t("write-delete")
        )
        title = entry(t("write-title"), "title", t.own(study.title), maxlength=120)
        name = entry(t("chapter-name"), "name", t.own(chapter.title), maxlength=80)
        about = study.document.about
        test = tick_box(t("write-test"), "test", not isinstance(about, Unreadable) and about.test)
        fields = el(
            ".scroll.writing",
            el("div", title, canvas.as_typed("title", retitle)),
            el("div", test, canvas.on_change("test", keep_test)),
            el("ol.contents", (row(*each) for each in enumerate(study.chapters))),
            el(
                "div",
                name,
                canvas.as_typed(f"name {place}", rename),
            ),
            el(".tools", shift("up", place - 1), shift("down", place + 1), delete),
            undo_control(canvas, self.board),
            canvas.button(".pill", "chapter here", study.add_chapter, glyph("add"), t("write-chapter-here")),
            canvas.button(".pill", "chapter dealt", self._deal, glyph("add"), t("write-chapter-dealt")),
        )
        return join(fields, self.tools(canvas))

    def _deal(self) -> None:
        study = self.study
        like = equipment(study.game, study.state) | {"players": len(study.scores)}
        options = {name: value for name, value in like.items() if name in study.game.options}
        study.add_chapter(start=new_game(study.game.id, **options))

    def _ask_to_delete(self, chapter: Chapter, t: Catalogue) -> None:
        title = chapter_titles(self.study, t)[str(self.study.chapters.index(chapter))]
        delete = Option("really delete", phrase("write-delete"), partial(delete_chapter, self.study, chapter))
        self.shell.confirm(phrase("write-delete-title"), phrase("write-delete-text", title=title), delete)
