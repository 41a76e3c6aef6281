"""The guided game, playing itself again and again with a line about each move."""

from __future__ import annotations

from markupsafe import Markup

from pizzabattle.engine.story import Cast, sentences
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, join, seat_colours
from pizzabattle.render.scene import Scene
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.presenting.slides import reading_time
from pizzabattle.teaching.steps import outline


class Loop:
    """All that changes is `at`, so it can run for days."""

    def __init__(self, lesson: Lesson) -> None:
        self.study, self.at = lesson.study, 0
        self.line = self.study.chapters[0].start.main_line()
        self._outcomes = {step.solution[-1]: step.task.explanation for step in lesson.steps if step.task}

    def draw(self, canvas: Canvas) -> Markup:
        t, game, node = canvas.t, self.study.game, self.line[self.at]
        step, seats = outline(self.study).at[node], game.seats(node.state)
        cast = Cast.around(seats, step.seat)
        scene = Scene.of(
            Canvas(t, live=False),
            game,
            node,
            step.seat,
            cast=cast,
            near=step.seat,
            lit=frozenset(step.note.lit),
            untaught=step.setting.untaught,
        )
        moved = (el("p.told", el("b", each.head)) for each in sentences(game, node, step.seat, t, cast))
        told = (el("p", t.own(text)) for text in (self._outcomes.get(node), node.comment) if text)
        words = join(moved, told)
        slide = el("section.slide", el("h2", t(f"{game.id}-title")), words)
        board = self.study.spec.artist.board(scene, slide, slide=True)
        return join(
            el(".presenter", board, inert=True, style=seat_colours(seats)),
            canvas.after(reading_time(words), f"tick loop {self.at}", self._step),
        )

    def _step(self) -> None:
        self.at = (self.at + 1) % len(self.line)
