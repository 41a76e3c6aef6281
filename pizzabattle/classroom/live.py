"""Sharing the presenter's place with the room, and showing what the room answers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from secrets import token_hex

from markupsafe import Markup

from pizzabattle.app.shell import Shell
from pizzabattle.app.teach.page import TeachPage
from pizzabattle.app.teach.presenter import Presenter
from pizzabattle.classroom.pages.room_page import invitation
from pizzabattle.classroom.pages.tally import tally
from pizzabattle.classroom.polls import Count, Poll, poll_at
from pizzabattle.classroom.room import Showing, TeachersRoom
from pizzabattle.engine.notes import Note
from pizzabattle.i18n.text import in_every_language, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, state
from pizzabattle.study.files import dumps, loads
from pizzabattle.teaching.lines import play_while_legal


class Broadcast:
    """The presenter's `Audience`. `address` is where pupils join."""

    def __init__(self, own_room: TeachersRoom, shell: Shell, address: Callable[[], str]) -> None:
        self.own_room, self.room, self.shell, self.address = own_room, own_room.room, shell, address
        self.shared: Showing | None = None
        self._peeking = False
        self._poll: Poll | None = None

    def rejoin(self, page: TeachPage) -> bool:
        """Take up what is being shared, as after a reload."""
        if showing := self.room.showing:
            page.present(loads(self.room.study(showing.edition)))
            self.shared = showing
        return showing is not None

    def lead(self, presenter: Presenter) -> None:
        self._peeking = False
        self._publish(presenter, self.shared)

    def update(self, presenter: Presenter) -> None:
        """The teacher may have another page open, such as a phone for a remote control."""
        now = self.room.showing
        if self.shared and now and now.id == self.shared.id:
            if now.edition != self.shared.edition:
                presenter.study = loads(self.room.study(now.edition))
            self.shared, presenter.place = now, now.place
        else:
            self.shared = None
        self._poll = poll_at(presenter.study, presenter.place, self._poll)

    def stop(self) -> None:
        if self.shared:
            self.shared = None
            self.own_room.show(None)

    def invite(self) -> None:
        """A link to the study would hold its answers, so a class gets the way into the room."""
        self.shell.show(phrase("room-title"), lambda canvas: invitation(canvas.t, self.address()), ".wide")

    def _publish(self, presenter: Presenter, shared: Showing | None) -> None:
        poll = self._poll = poll_at(presenter.study, presenter.place, self._poll)
        if poll and presenter.place.answered:  # The projector shows it, whether it is shared or not.
            self.own_room.close_poll(poll.name)
        if shared:
            self.shared = Showing(shared.id, shared.edition, presenter.place)
            if poll:
                self.own_room.open_poll(poll.name, self.shared)
            self.own_room.show(self.shared)

    def _start(self, presenter: Presenter, id: str | None = None) -> None:
        edition = self.room.keep_study(dumps(presenter.study))
        self._publish(presenter, Showing(id or token_hex(8), edition, presenter.place))

    def _play_out(self, presenter: Presenter, count: Count) -> None:
        assert self.shared
        study, fork = presenter.study, presenter.place.node(presenter.study)
        study.go_to(fork)
        known = set(fork.walk())
        play_while_legal(study, count.answer)
        line = study.node.path()[fork.depth + 1 :]
        if grown := next((node for node in line if node not in known), None):
            study.rename(grown, in_every_language(phrase("class-branch")))
            study.put_note(grown, Note(voted=True))
        best = fork.main_line()
        shown = next((node for node in line if node not in best), line[0] if line else fork)
        presenter.place = presenter.place.at(study, shown)
        self._start(presenter, self.shared.id)

    def controls(self, canvas: Canvas, presenter: Presenter) -> Markup:
        t, toggle = canvas.t, self.stop if self.shared else partial(self._start, presenter)
        text = t("class-live", count=self.room.present) if self.shared else t("class-share")
        more = {"data-keys": "s S", "aria-pressed": state(self.shared is not None)}
        return canvas.button(".pill.going-live", "present live", toggle, text, el("kbd", "S"), more)

    def answers(self, canvas: Canvas, presenter: Presenter) -> Markup | None:
        if not (self.shared and (poll := self._poll)):
            return None
        t, revealed, votes = canvas.t, presenter.place.answered, self.room.votes(poll.name)
        counts = poll.tally(Counter(votes.values())) if revealed or self._peeking else []

        def play(count: Count) -> Markup | None:
            if not (revealed and poll.step.by_moves):
                return None
            act, key = partial(self._play_out, presenter, count), f"present play {counts.index(count)}"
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
        playing = sum(poll.mark(answer) is None for answer in votes.values())
        answered = t("class-answered", count=len(votes) - playing, present=max(len(votes), self.room.present))
        under_way = bool(playing) and el("p", t("class-still-playing", count=playing))
        closed = not revealed and self.room.is_closed(poll.name) and el("p", t("class-closed"))
        return el(
            ".audience",
            el("p", el("b", answered), look),
            under_way,
            closed,
            tally(t, poll, counts, revealed, play),
        )
