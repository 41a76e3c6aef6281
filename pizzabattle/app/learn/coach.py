"""The panel beside a lesson's table: the words, the task, the hints and the verdict."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from random import Random
from typing import Any

from markupsafe import Markup

from pizzabattle.app.drafts import Drafts, Form
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.notes import Posed, Task
from pizzabattle.engine.secrets import events_seen_by
from pizzabattle.engine.story import sentences
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import entry
from pizzabattle.render.markup import el, glyph, state
from pizzabattle.render.scene import Scene
from pizzabattle.teaching.answers import answer_words, read_answer
from pizzabattle.teaching.attempt import Attempt
from pizzabattle.teaching.judging import Mark
from pizzabattle.teaching.presenting.slides import right_answers

_NEWS = 4
"""How many of the latest moves are told."""
_SPELT_OUT = 8
"""A longer solution is given a move at a time."""


class Coach:
    def __init__(
        self,
        attempt: Attempt,
        drafts: Drafts,
        leave: Callable[[], None],
        finish: Callable[[], None],
        page: str,
    ) -> None:
        """The `page` has its own words for leaving and for finishing."""
        self.page = page
        self._guided = page == "welcome"
        """A newcomer has enough to read, and is spared lists of moves and remarks about lines."""
        self.attempt, self.drafts, self.leave, self.finish = attempt, drafts, leave, finish
        self._suggested: tuple[Node, Move] | None = None

    def draw(self, scene: Scene[View]) -> Markup:
        attempt, canvas, t = self.attempt, scene.canvas, scene.t
        title, steps = t.own(attempt.lesson.title), len(attempt.steps)
        leave = canvas.button(
            ".close",
            "lesson map",
            self.leave,
            glyph("close"),
            aria_label=t(f"{self.page}-map"),
            title=t(f"{self.page}-map"),
        )
        place = t("learn-step", step=attempt.index + 1, count=steps)
        meter = el(
            "progress", value=attempt.index + attempt.may_go_on, max=steps, aria_label=place, title=place
        )
        words = () if attempt.arriving else self._words(scene)
        body = el(
            ".coach-words.prose",
            self._turns(t),
            words,
            self._news(scene),
            aria_live="polite",
            tabindex=0,
            data_follow=f"{attempt.tries} {attempt.hints} {attempt.given} {attempt.study.node.serial}",
        )
        grade = attempt.puzzle and el("small.grade", t(f"grade-{attempt.puzzle.grade}"))
        head = el("header", el("h2", title, grade), leave, not attempt.puzzle and meter)
        return el("section.coach", head, body, el("footer", self._buttons(canvas)), aria_label=title)

    def _turns(self, t: Catalogue) -> Iterator[Markup]:
        """Why the table is not as the learner left it."""
        attempt = self.attempt
        if attempt.went_back:
            yield el("p.soft", t("learn-went-back", move=attempt.went_back.depth))
        if attempt.changed_line and not (attempt.arriving or self._guided):
            yield el("p.soft", t("learn-other-line"))
        if attempt.index and attempt.steps[attempt.index - 1].seat != attempt.seat:
            who = t.name(attempt.study.cast.names[attempt.seat])
            yield el("p", el("b", t("learn-other-seat", who=who)))

    def _words(self, scene: Scene[View]) -> Iterator[Any]:
        attempt, t, step = self.attempt, scene.t, self.attempt.step
        begun = attempt.mark or attempt.hints or attempt.study.node is not step.node
        if text := t.own(step.node.comment or step.node.name):
            read = step.asks and begun and not attempt.puzzle
            yield el("p.coach-note.prose", text, cls={"read": read}, tabindex=0)
        if step.pause:
            yield el(".coach-task", el("small.cap", t("learn-task")), el("p", step.prompt(t)))
            yield attempt.mark and self._compared(t, attempt.mark)
        if step.task is None:
            return
        posed = step.task.posed()
        label = el("small.cap", t("learn-task" if posed.kind == "goal" else "learn-question"))
        asked, *facts = t.own(posed.prompt).split("\n", 1)
        prompt = el("p", asked, (el("span", each) for each in facts))
        pinned = {"pinned": posed.kind == "goal" and not attempt.mark}
        yield el(".coach-task", label, prompt, self._answers(scene.canvas, posed), cls=pinned)
        if not attempt.settled:
            yield self._hints(scene, step.task)
        if tip := attempt.tip:
            yield el("p.coach-tip.prose", glyph("right"), el("span", t.own(tip)), tabindex=0)
        if self._suggested and self._suggested[0] is attempt.study.node and attempt.deciding:
            move = self._label(t, attempt.study.node, self._suggested[1])
            yield el("p.coach-hint", t("learn-suggestion", move=move), aria_current=True)
        yield self._verdict(t)

    def _answers(self, canvas: Canvas, posed: Posed) -> Markup | None:
        attempt, t, settled = self.attempt, canvas.t, self.attempt.settled
        given = "tick" if attempt.mark and attempt.mark.right else "no"

        def choice(number: int) -> Markup:
            pick, chosen = None if settled else partial(attempt.answer, number), attempt.given == number
            sign = glyph(given if chosen else "ring")
            text = el("span", t.own(posed.choices[number - 1]))
            return canvas.button(
                "",
                f"answer {number}",
                pick,
                sign,
                text,
                aria_pressed=state(chosen),
                cls={"wrong": given == "no"},
            )

        if posed.kind in ("goal", "choice"):
            return (
                el(".coach-choices", map(choice, range(1, len(posed.choices) + 1))) if posed.choices else None
            )
        if settled and attempt.step.task and attempt.given is not None:
            words = answer_words(attempt.step.task, attempt.given, t)
            return el("p.coach-given", glyph(given), words, cls={"wrong": given == "no"})
        draft = self.drafts.form(f"answer {attempt.lesson.id} {attempt.index}")
        return number_form(
            canvas,
            draft,
            "answer",
            f"answer {attempt.index}",
            t("learn-check"),
            attempt.answer,
            posed.kind == "chance",
        )

    def _hints(self, scene: Scene[View], task: Task) -> Iterator[Markup]:
        attempt, t = self.attempt, scene.t
        for number, hint in enumerate(task.hints[: attempt.hints], 1):
            latest = number == attempt.hints and not attempt.mark
            yield el("p.coach-hint", t.own(hint), aria_current=latest, cls={"read": number < attempt.hints})
        if attempt.hints <= len(task.hints):
            return
        if not task.goal:
            answer = right_answers(attempt.study, attempt.step, t)[0]
            yield el("p.coach-hint", t("learn-solution-answer", answer=answer), aria_current=True)
        elif not self._is_long:
            mine = (node for node in attempt.step.solution if node.seat == attempt.seat)
            moves = (
                el("li", self._label(t, node.parent or node, node.move, node)) for node in mine if node.move
            )
            yield el(
                ".coach-hint.prose",
                el("b", t("learn-solution")),
                el("ol", moves),
                aria_current=not attempt.mark,
                tabindex=0,
            )

    @property
    def _is_long(self) -> bool:
        return sum(node.seat == self.attempt.seat for node in self.attempt.step.solution) > _SPELT_OUT

    def _label(self, t: Catalogue, before: Node, move: Move, after: Node | None = None) -> str:
        game, seat = self.attempt.game, self.attempt.seat
        if after:
            events = after.events
        else:
            # Only a move that leaves nothing to chance can be played ahead to see what it does.
            sure = game.settle(before.state, move, Random(0)) == move
            events = game.play(before.state, move)[1] if sure else ()
        return self.attempt.spec.artist.label(
            game.view(before.state, seat), move, events_seen_by(seat, events), t
        ).text

    def _verdict(self, t: Catalogue) -> Markup | None:
        if (mark := self.attempt.mark) is None:
            return None
        heading = t("learn-shown" if self.attempt.shown else "learn-right" if mark.right else "learn-wrong")
        return el(
            ".coach-verdict",
            el("b", glyph("tick" if mark.right else "no"), heading),
            mark.reason and el("p", t.say(mark.reason)),
            mark.words and el("p", t.own(mark.words)),
            self.attempt.settled and not mark.right and self._corrected(t),
            cls={"right": mark.right},
            aria_current=True,
        )

    def _corrected(self, t: Catalogue) -> tuple[Markup, Markup]:
        step = self.attempt.step
        answer = t("learn-solution-answer", answer=right_answers(self.attempt.study, step, t)[0])
        return el("p", el("strong", answer)), el("p", step.task and t.own(step.task.explanation))

    def _compared(self, t: Catalogue, mark: Mark) -> Markup:
        """After a pause, another move than the teacher's need not be a bad one."""
        moves = right_answers(self.attempt.study, self.attempt.step, t)
        agreed = bool(moves) and mark.right and not self.attempt.shown
        heading = t("learn-right" if agreed else "present-answer" if moves else "present-no-answer")
        return el(
            ".coach-verdict.right",
            el("b", agreed and glyph("tick"), heading),
            (el("p", each) for each in (*moves, t.own(mark.words)) if each),
            aria_current=True,
        )

    def _news(self, scene: Scene[View]) -> Markup | None:
        """What has just happened on the table."""
        attempt = self.attempt
        if self._guided and not attempt.arriving:
            return None
        nodes = list(takewhile(lambda node: node is not attempt.since, attempt.study.node.ancestry()))
        told = [sentences(attempt.game, node, attempt.seat, scene.t, scene.cast) for node in nodes[:_NEWS]]
        rows = [el("li", each[0].head) for each in reversed(told) if each]
        return el("ol.coach-news", rows, cls={"alone": attempt.arriving}) if rows else None

    def _buttons(self, canvas: Canvas) -> Iterator[Markup]:
        attempt, t, task = self.attempt, canvas.t, self.attempt.step.task
        if attempt.index and not attempt.committed:
            about = {"aria-label": t("learn-back"), "title": t("learn-back"), "data-keys": "ArrowLeft"}
            yield canvas.button(
                ".pill.quiet.coach-back", "lesson back", attempt.go_back, glyph("prev"), about
            )
        if task and not attempt.arriving and not attempt.settled:
            yield from self._help(canvas, task)
        if attempt.step.pause and attempt.deciding:
            yield canvas.button(".pill", "lesson show", attempt.show_solution, t("present-reveal"))
        if attempt.may_go_on or attempt.arriving:
            text = t(f"{self.page}-finish" if attempt.index + 1 == len(attempt.steps) else "learn-next")
            go_on = self._go_on if attempt.may_go_on else None
            yield canvas.button(
                ".pill" if attempt.puzzle and not attempt.settled else ".pill.main",
                "lesson on",
                go_on,
                text,
                glyph("right"),
                data_keys="ArrowRight",
            )

    def _help(self, canvas: Canvas, task: Task) -> Iterator[Markup]:
        attempt, t = self.attempt, canvas.t
        if task.goal and self._is_long and not attempt.mark and attempt.may_be_helped:
            suggest = self._suggest if attempt.deciding else None
            yield canvas.button(".pill", "lesson suggest", suggest, t("learn-suggest"))
        if attempt.may_be_helped:
            yield from self._hint_button(canvas, task)
        if task.goal and attempt.mark:
            yield canvas.button(".pill.main", "lesson retry", attempt.retry, glyph("undo"), t("learn-retry"))
        elif attempt.study.node is not attempt.step.node and not attempt.committed:
            yield canvas.button(".pill.quiet", "lesson retry", attempt.start_over, t("learn-restart"))

    def _hint_button(self, canvas: Canvas, task: Task) -> Iterator[Markup]:
        attempt, t = self.attempt, canvas.t
        # A long solution is only ever played, never listed.
        listed = not (self._is_long or self._guided)
        if attempt.hints < len(task.hints) + listed:
            last = attempt.hints == len(task.hints)
            yield canvas.button(
                ".pill", "lesson hint", attempt.hint, t("learn-solution" if last else "learn-hint")
            )
        elif task.goal and not attempt.shown:
            yield canvas.button(".pill", "lesson show", attempt.show_solution, t("learn-show"))

    def _suggest(self) -> None:
        self.attempt.helped.add(self.attempt.index)
        self._suggested = self.attempt.study.node, self.attempt.suggestion()

    def _go_on(self) -> None:
        self.attempt.go_on()
        if self.attempt.finished:
            self.finish()


def number_form(
    canvas: Canvas,
    draft: Form,
    key: str,
    field: str,
    button: str,
    give: Callable[[int], object],
    chance: bool,
) -> Markup:
    """A phone's number pad may have no minus or slash, so the answer goes in a text field."""

    def submit(values: Values) -> None:
        give(read_answer(values.get(field, ""), chance))

    label = canvas.t("learn-chance" if chance else "learn-answer")
    typed = entry(label, field, draft.values.get(field, ""), autocomplete="off", maxlength=30)
    return el(
        "form", typed, el("button.pill.main", button, type="submit"), draft.sent_to(canvas, key, submit)
    )
