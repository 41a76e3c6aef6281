"""The panel beside a lesson's table: the words, the task, the hints and the verdict."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from random import Random
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas, Values
from pizzabattle.core.errors import GameError
from pizzabattle.core.fields import entry
from pizzabattle.core.markup import el, glyph, state
from pizzabattle.core.scene import Scene
from pizzabattle.core.secrets import events_seen_by
from pizzabattle.core.story import sentences
from pizzabattle.core.text import Catalogue, phrase
from pizzabattle.core.tree import Node
from pizzabattle.teaching.notes import Posed, Task
from pizzabattle.teaching.taking import Taking

_NEWS = 4
"""How many of the latest moves are told."""
_SPELT_OUT = 8
"""A longer solution is given a move at a time."""


class Coach:
    def __init__(self, taking: Taking, leave: Callable[[], None], finish: Callable[[], None]) -> None:
        self.taking, self.leave, self.finish = taking, leave, finish
        self._suggested: tuple[Node, Any] | None = None

    def draw(self, scene: Scene[Any]) -> Markup:
        taking, canvas, t = self.taking, scene.canvas, scene.t
        title, steps = t.own(taking.lesson.title), len(taking.steps)
        leave = canvas.button(
            ".close",
            "lesson map",
            self.leave,
            glyph("close"),
            aria_label=t("learn-map"),
            title=t("learn-map"),
        )
        place = t("learn-step", step=taking.index + 1, count=steps)
        meter = el(
            "progress", value=taking.index + taking.may_go_on, max=steps, aria_label=place, title=place
        )
        words = () if taking.arriving else self._words(scene)
        body = el(
            ".coach-words",
            words,
            self._news(scene),
            aria_live="polite",
            tabindex=0,
            data_follow=f"{taking.tries} {taking.hints} {taking.given} {taking.study.node.serial}",
        )
        head = el("header", el("h2", title), leave, meter)
        return el("section.coach", head, body, el("footer", self._buttons(canvas)), aria_label=title)

    def _words(self, scene: Scene[Any]) -> Iterator[Any]:
        taking, t, step = self.taking, scene.t, self.taking.step
        if taking.changed_line:
            yield el("p.soft", t("learn-other-line"))
        begun = taking.mark or taking.hints or taking.study.node is not step.node
        if text := t.own(step.node.comment or step.node.name):
            yield el("p.coach-note", text, cls={"read": step.task and begun})
        if step.task is None:
            return
        posed = step.task.posed()
        label = el("small.cap", t("learn-task" if posed.kind == "goal" else "learn-question"))
        yield el(".coach-task", label, el("p", t.own(posed.prompt)), self._answers(scene.canvas, posed))
        if not (taking.mark and taking.mark.right):
            yield self._hints(scene, step.task)
        if tip := taking.tip:
            yield el("p.coach-tip", glyph("right"), el("span", t.own(tip)))
        if self._suggested and self._suggested[0] is taking.study.node and taking.deciding:
            move = self._label(t, taking.study.node, self._suggested[1])
            yield el("p.coach-hint", t("learn-suggestion", move=move), aria_current=True)
        yield self._verdict(t)

    def _answers(self, canvas: Canvas, posed: Posed) -> Markup | None:
        taking, t = self.taking, canvas.t
        settled = taking.mark is not None and taking.mark.right

        def choice(number: int) -> Markup:
            pick, chosen = None if settled else partial(taking.answer, number), taking.given == number
            sign = glyph("ring" if not chosen else "tick" if settled else "no")
            text = el("span", t.own(posed.choices[number - 1]))
            return canvas.button("", f"answer {number}", pick, sign, text, aria_pressed=state(chosen))

        if posed.kind != "number":
            return (
                el(".coach-choices", map(choice, range(1, len(posed.choices) + 1))) if posed.choices else None
            )
        if settled:
            return el("p.coach-given", glyph("tick"), _number(taking.given))
        # A phone's number pad may have no minus, so this is a text field.
        field = entry(t("learn-answer"), f"answer {taking.index}", autocomplete="off", maxlength=10)
        check = el("button.pill.main", t("learn-check"), type="submit")
        return el("form", field, check, canvas.on_submit("answer", self._answer))

    def _answer(self, values: Values) -> None:
        text = "".join(values.get(f"answer {self.taking.index}", "").split()).replace("−", "-")
        if not re.fullmatch("[-+]?[0-9]{1,9}", text):
            raise GameError(phrase("learn-not-a-number"))
        self.taking.answer(int(text))

    def _hints(self, scene: Scene[Any], task: Task) -> Iterator[Markup]:
        taking, t = self.taking, scene.t
        for number, hint in enumerate(task.hints[: taking.hints], 1):
            latest = number == taking.hints and not taking.mark
            yield el("p.coach-hint", t.own(hint), aria_current=latest, cls={"read": number < taking.hints})
        if taking.hints <= len(task.hints):
            return
        if not task.goal:
            answer = t.own(task.choices[task.answers[0] - 1]) if task.choices else _number(task.answers[0])
            yield el("p.coach-hint", t("learn-solution-answer", answer=answer), aria_current=True)
        elif not self._is_long:
            mine = (node for node in taking.step.solution if node.seat == taking.seat)
            moves = (el("li", self._label(t, node.parent or node, node.move, node)) for node in mine)
            yield el(
                ".coach-hint", el("b", t("learn-solution")), el("ol", moves), aria_current=not taking.mark
            )

    @property
    def _is_long(self) -> bool:
        return sum(node.seat == self.taking.seat for node in self.taking.step.solution) > _SPELT_OUT

    def _label(self, t: Catalogue, before: Node, move: Any, after: Node | None = None) -> str:
        game, seat = self.taking.game, self.taking.seat
        if after:
            events = after.events
        else:
            # Only a move that leaves nothing to chance can be played ahead to see what it does.
            sure = game.settle(before.state, move, Random(0)) == move
            events = game.play(before.state, move)[1] if sure else ()
        return game.artist.label(game.view(before.state, seat), move, events_seen_by(seat, events), t).text

    def _verdict(self, t: Catalogue) -> Markup | None:
        if (mark := self.taking.mark) is None:
            return None
        heading = t("learn-shown" if self.taking.shown else "learn-right" if mark.right else "learn-wrong")
        return el(
            ".coach-verdict",
            el("b", glyph("tick" if mark.right else "no"), heading),
            mark.reason and el("p", t.say(mark.reason)),
            mark.words and el("p", t.own(mark.words)),
            cls={"right": mark.right},
            aria_current=True,
        )

    def _news(self, scene: Scene[Any]) -> Markup | None:
        """What has just happened on the table."""
        taking = self.taking
        nodes = list(takewhile(lambda node: node is not taking.since, taking.study.node.ancestry()))
        told = [sentences(taking.game, node, taking.seat, scene.t, scene.cast) for node in nodes[:_NEWS]]
        rows = [el("li", each[0].head) for each in reversed(told) if each]
        return el("ol.coach-news", rows, cls={"alone": taking.arriving}) if rows else None

    def _buttons(self, canvas: Canvas) -> Iterator[Markup]:
        taking, t, task, mark = self.taking, canvas.t, self.taking.step.task, self.taking.mark
        if taking.index:
            about = {"aria-label": t("learn-back"), "title": t("learn-back"), "data-keys": "ArrowLeft"}
            yield canvas.button(".pill.quiet.coach-back", "lesson back", taking.go_back, glyph("prev"), about)
        if task and not taking.arriving and not (mark and mark.right):
            yield from self._help(canvas, task)
        if taking.may_go_on or taking.arriving:
            text = t("learn-finish" if taking.index + 1 == len(taking.steps) else "learn-next")
            go_on = self._go_on if taking.may_go_on else None
            yield canvas.button(
                ".pill.main", "lesson on", go_on, text, glyph("right"), data_keys="ArrowRight"
            )

    def _help(self, canvas: Canvas, task: Task) -> Iterator[Markup]:
        taking, t = self.taking, canvas.t
        if task.goal and self._is_long and not taking.mark:
            suggest = self._suggest if taking.deciding else None
            yield canvas.button(".pill", "lesson suggest", suggest, t("learn-suggest"))
        # A long solution is only ever played, never listed.
        if taking.hints < len(task.hints) + (not self._is_long):
            last = taking.hints == len(task.hints)
            yield canvas.button(
                ".pill", "lesson hint", taking.hint, t("learn-solution" if last else "learn-hint")
            )
        elif task.goal and not taking.shown:
            yield canvas.button(".pill", "lesson show", taking.show_solution, t("learn-show"))
        if task.goal and taking.mark:
            yield canvas.button(".pill.main", "lesson retry", taking.retry, glyph("undo"), t("learn-retry"))
        elif taking.study.node is not taking.step.node:
            yield canvas.button(".pill.quiet", "lesson retry", taking.retry, t("learn-restart"))

    def _suggest(self) -> None:
        self._suggested = self.taking.study.node, self.taking.suggestion()

    def _go_on(self) -> None:
        self.taking.go_on()
        if self.taking.finished:
            self.finish()


def _number(number: int | None) -> str:
    return str(number).replace("-", "−")
