"""The presenter in a classroom: it shares its place with the room, and shows what the room answers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from secrets import token_hex
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, glyph, join, state
from pizzabattle.core.study import Study
from pizzabattle.core.study_file import dumps, loads
from pizzabattle.core.text import in_every_language, phrase
from pizzabattle.teaching.lines import play_while_legal
from pizzabattle.teaching.place import VOTED, Place, pauses_at
from pizzabattle.teaching.polls import Count, Poll, poll_name
from pizzabattle.teaching.room import Desk, Showing
from pizzabattle.teaching.slides import Slide
from pizzabattle.ui.classroom.room_page import invitation
from pizzabattle.ui.classroom.tally import tally
from pizzabattle.ui.teach.page import TeachPage
from pizzabattle.ui.teach.presenter import Presenter
from pizzabattle.ui.visit import Visit


class LiveTeachPage(TeachPage):
    def __init__(self, visit: Visit, desk: Desk) -> None:
        super().__init__(visit)
        self.desk = desk
        self.presenter: LivePresenter | None = None

    def _presenter(self, study: Study, lesson: str | None) -> LivePresenter:
        self.presenter = LivePresenter(self, study, lesson)
        return self.presenter

    def rejoin(self) -> None:
        """Take up what is being shared, as after a reload."""
        if showing := self.desk.room.showing:
            presenter = self._presenter(loads(self.desk.room.study(showing)), None)
            presenter.shared = showing
            self.show(presenter.draw)
            self.visit.go("teach")


class _PolledSlide(Slide):
    """With the class's answers beside the question, and later beside the right answer."""

    audience: Markup | None = None

    def ask(self, brief: bool = False) -> Markup:
        return join(super().ask(brief), not brief and self.audience)

    def answer(self) -> Markup:
        return join(self.audience, super().answer())


class LivePresenter(Presenter):
    def __init__(self, page: LiveTeachPage, study: Study, lesson: str | None) -> None:
        super().__init__(page.visit, study, partial(self._leave, page.showing), lesson)
        self.page, self.desk, self.room = page, page.desk, page.desk.room
        self.shared: Showing | None = None
        self._peeking = False

    def go(self, place: Place) -> None:
        self.place, self._peeking = place, False
        if self.shared:
            self._publish(Showing(self.shared.id, self.shared.edition, place))

    def _publish(self, showing: Showing | None, with_study: bool = False) -> None:
        self.shared = showing
        self.desk.show(showing, dumps(self.study) if with_study else None)

    def _toggle(self) -> None:
        self._publish(None if self.shared else Showing(token_hex(8), 0, self.place), not self.shared)

    def stop_sharing(self) -> None:
        if self.shared:
            self._publish(None)

    def _leave(self, before: Callable[[Canvas], Any]) -> None:
        self.stop_sharing()
        self.page.show(before)

    def _share(self) -> None:
        """A link to the study would hold its answers, so a class gets the way into the room."""
        self.visit.shell.show(phrase("room-title"), lambda c: invitation(c.t, self.visit.address), ".wide")

    def _play_out(self, count: Count) -> None:
        assert self.shared
        study, fork = self.study, self.place.node(self.study)
        study.go_to(fork)
        known, edits = set(fork.walk()), study.edits
        play_while_legal(study, count.answer)
        line = [node for node in study.node.ancestry() if node.depth > fork.depth][::-1]
        for node in [node for node in line if node not in known][:1]:
            node.name = in_every_language(phrase("class-branch"))
            node.extra[VOTED] = True
        best = fork.main_line()
        self.place = self.place.at(study, next((n for n in line if n not in best), line[0] if line else fork))
        grown = study.edits != edits
        self._publish(Showing(self.shared.id, self.shared.edition + grown, self.place), grown)

    def draw(self, canvas: Canvas) -> Markup:
        # The teacher may have another page open, such as a phone for a remote control.
        if self.shared:
            now = self.room.showing
            if now and now.id == self.shared.id:
                if now.edition != self.shared.edition:
                    self.study = loads(self.room.study(now))
                self.shared, self.place = now, now.place
            else:
                self.shared = None
        return super().draw(canvas)

    def _controls(self, canvas: Canvas) -> Markup:
        t = canvas.t
        text = t("class-live", count=self.room.present) if self.shared else t("class-share")
        more = {"data-keys": "s S", "aria-pressed": state(self.shared is not None)}
        return canvas.button(".pill.going-live", "present live", self._toggle, text, el("kbd", "S"), more)

    def _slide(self, canvas: Canvas) -> Slide:
        slide = _PolledSlide(canvas, self.study, self.place)
        slide.audience = self._audience(canvas, slide)
        return slide

    def _audience(self, canvas: Canvas, slide: Slide) -> Markup | None:
        if not (self.shared and pauses_at(slide.node)):
            return None
        t, poll, revealed = canvas.t, Poll(self.study, slide.node), self.place.answered
        votes = self.room.votes(poll_name(self.shared, self.study))
        counts = poll.tally(votes.values()) if revealed or self._peeking else []

        def play(count: Count) -> Markup | None:
            if not (revealed and poll.by_moves):
                return None
            act, key = partial(self._play_out, count), f"present play {counts.index(count)}"
            about = {"title": t("class-play-out"), "aria-label": t("class-play-out")}
            return canvas.button(
                ".pill", key, act, glyph("play"), about, data_keys=count == counts[0] and "p P"
            )

        # The projector shows this too, so the tally waits to be asked for.
        peek, text = partial(setattr, self, "_peeking", not self._peeking), t("class-tally")
        look = not revealed and canvas.button(
            ".pill",
            "present tally",
            peek,
            text,
            el("kbd", "T"),
            data_keys="t T",
            aria_pressed=state(self._peeking),
        )
        answered = t("class-answered", count=len(votes), present=max(len(votes), self.room.present))
        return el(".audience", el("p", el("b", answered), look), tally(t, poll, counts, revealed, play))
