"""Presenter mode: a study on the projector, driven by keys or a clicker."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from markupsafe import Markup

from pizzabattle.app.board.rule_card import show_rule
from pizzabattle.app.sharing import Sharing
from pizzabattle.app.shell import Shell
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, glyph, state
from pizzabattle.study.study import Study
from pizzabattle.teaching.presenting.place import Place
from pizzabattle.teaching.presenting.slides import Slide, chapter_titles, reading_time


class Audience(Protocol):
    """People who follow the presenter on screens of their own."""

    def lead(self, presenter: Presenter) -> None:
        """The presenter has gone to another place."""

    def update(self, presenter: Presenter) -> None: ...

    def invite(self) -> None: ...

    def stop(self) -> None: ...

    def controls(self, canvas: Canvas, presenter: Presenter) -> Markup: ...

    def answers(self, canvas: Canvas, presenter: Presenter) -> Markup | None: ...


class Presenter:
    def __init__(
        self,
        study: Study,
        shell: Shell,
        sharing: Sharing,
        leave: Callable[[], object],
        lesson: str | None,
        audience: Audience | None,
    ) -> None:
        self.study, self.shell, self.sharing, self.leave = study, shell, sharing, leave
        self.lesson, self.audience = lesson, audience
        self.place = Place()
        """All that says what is on the screen."""
        self.playing = False
        """It goes on by itself."""

    def go(self, place: Place) -> None:
        self.place = place
        self.playing &= place.forward(self.study) is not None
        if self.audience:
            self.audience.lead(self)

    def update(self) -> None:
        if self.audience:
            self.audience.update(self)

    def draw(self, canvas: Canvas) -> Markup:
        place, study = self.place, self.study
        votes = self.audience.answers(canvas, self) if self.audience else None
        slide = Slide(canvas, study, place, votes, partial(show_rule, self.shell, study))

        def branch(index: int, *label: Any) -> Markup:
            follow = partial(self.go, place.at(study, slide.node.children[index]))
            return canvas.button(".pill", f"present branch {index}", follow, label)

        words = slide.words(branch, aria_live="polite")
        board = study.spec.artist.board(slide.scene, words, slide=True)
        return el(".presenter", board, self._bar(canvas), self._timer(canvas, words))

    def _timer(self, canvas: Canvas, words: Markup) -> Markup | None:
        """It waits under a dialog, and for the teacher at a question that a class may be answering."""
        place, onward = self.place, self.place.forward(self.study)
        waits = canvas.covered or (self.audience and place.holds_back(self.study))
        if waits or not (self.playing and onward):
            return None
        key = f"tick present {place.chapter} {place.step} {place.stages(self.study).index(place)}"
        return canvas.after(reading_time(words), key, partial(self.go, onward))

    def _play_or_pause(self) -> None:
        """At the end it plays from the start."""
        self.playing = not self.playing
        if not self.place.forward(self.study):
            self.go(Place(hands=self.place.hands))

    def _bar(self, canvas: Canvas) -> Markup:
        t, place, study = canvas.t, self.place, self.study

        def control(name: str, act: Callable[[], object] | None, keys: str, *parts: Any, **more: Any) -> Any:
            return canvas.button(".pill", f"present {name}", act, parts, data_keys=keys, **more)

        def step(name: str, to: Place | None, keys: str, *parts: Any) -> Any:
            return control(name, partial(self.go, to) if to else None, keys, parts)

        titles = chapter_titles(study, t)

        def choose(values: Values) -> None:
            if values.get("chapter") in titles:
                self.go(place.at(study, study.chapters[int(values["chapter"])].start))

        chapters = select(t("chapter"), "chapter", titles, str(place.chapter))
        onward = t("present-reveal" if place.holds_back(study) else "present-next")
        hands = partial(self.go, place._replace(hands=not place.hands))
        return el(
            ".remote",
            step("back", place.back(study), "ArrowLeft ArrowUp PageUp", glyph("prev"), t("present-back")),
            step("next", place.forward(study), "ArrowRight ArrowDown PageDown", onward, glyph("next")),
            control(
                "play",
                self._play_or_pause,
                "p P",
                t("present-play"),
                _key("P"),
                aria_pressed=state(self.playing),
            ),
            el("div", chapters, canvas.on_change("present chapter", choose), data_lets_go=True),
            self.audience and self.audience.controls(canvas, self),
            control("hands", hands, "h H", t("present-hands"), _key("H"), aria_pressed=state(place.hands)),
            control(
                "share",
                self.audience.invite if self.audience else self._share,
                "q Q",
                t("present-share"),
                _key("Q"),
            ),
            control(
                "screen", lambda: None, "f F", t("present-screen"), _key("F"), data_browser="toggle-screen"
            ),
            control("leave", self.leave, "Escape", t("present-leave"), data_browser="leave-screen"),
            role="group",
            aria_label=t("present-controls"),
        )

    def _share(self) -> None:
        self.study.go_to(self.place.node(self.study))
        self.sharing.show(self.study, self.lesson, whole=bool(self.lesson), taught=True)


def _key(name: str) -> Markup:
    return el("kbd", name)
