"""Keeping a dashboard's study in the browser, since a reload starts a new kernel."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup
from msgspec.structs import replace

from pizzabattle.app.board.autoplay import SPEEDS
from pizzabattle.app.dashboard.kept import Kept, read_kept
from pizzabattle.app.dashboard.links import FollowedLinks
from pizzabattle.app.dashboard.recent import Recent
from pizzabattle.app.explorer import Explorer
from pizzabattle.app.files import title_of
from pizzabattle.app.storage import FORMAT, encoded
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.engine.tree import Node
from pizzabattle.render.canvas import Canvas
from pizzabattle.study.files import dumps, loads

DELAY = 300
"""Milliseconds after a step, so that stepping costs the same in a study of any size."""


class Autosave:
    """Each tab keeps its own study. A change is kept in the same reply that shows it."""

    def __init__(self, explorer: Explorer, followed: FollowedLinks) -> None:
        self.router, self.files, self.new_games = explorer.router, explorer.files, explorer.new_games
        self.learn, self.editor, self.followed = explorer.learn, explorer.editor, followed
        self.study, self.shell = explorer.study, explorer.shell
        self._slot = self.shell.storage.slot("study", str, "tab")
        self._kept: tuple[object, Node] | None = None
        """None until a browser that keeps studies has greeted."""
        self._timers, self._due = 0, False
        self._timed_at: Node | None = None
        self.recent = Recent(self.files, self._lay_out)

    def _now(self) -> tuple[object, Node]:
        playback = self.study.table.playback
        table = replace(self.study.seating, holder=ONLOOKER), playback.speed, playback.taken_back_to
        place = self.router.at, self.learn.bookmark, self.followed.lesson_link
        return (self.study.revision, self.files.unsaved, table, place), self.study.node

    def start(self) -> None:
        """Bring back this tab's study, if it has one. Later greetings change nothing."""
        if self._kept is not None or not self.shell.storage.tab:
            return
        text = self._slot.text
        try:
            self.recent.meet(own=text)
            if text:
                self._restore(read_kept(text))
        except GameError as error:
            self.recent.set_aside(text, error)
        finally:
            self._kept = self._now()

    def _lay_out(self, kept: Kept, then: Callable[[], None]) -> None:
        def settle() -> None:
            study, playback = self.study, self.study.table.playback
            self.files.unsaved, study.document.deletions = kept.unsaved, kept.deletions
            seating = replace(study.seating, aids=frozenset(kept.aids))
            if kept.shared and seating.players:  # Nobody knows who has reloaded the page.
                seating = replace(seating, shared=True, holder=ONLOOKER)
            study.reseat(seating.looking(ALL_CARDS if kept.all_cards else None))
            playback.speed = kept.speed if kept.speed in SPEEDS else playback.speed
            playback.taken_back_to = next((n for n in study.node.line() if n.depth == kept.taken_back), None)
            if kept.bare:
                self.new_games.offered = study.document
            then()

        self.files.replace(loads(kept.study), settle)

    def _restore(self, kept: Kept) -> None:
        def reopen() -> None:
            try:
                self.followed.recall(kept.hash)
                self.followed.recall(kept.table_link)
                if kept.draft:
                    self.editor.reopen(kept.draft)
                if kept.lesson:
                    self.learn.reopen(kept.lesson)
            finally:
                self.router.go(kept.page if kept.page in self.router.pages else "play")

        self._lay_out(kept, reopen)

    def update(self) -> None:
        """Only a step waits, since it puts no work at stake and another may well follow."""
        work, node = now = self._now()
        self._due = self._kept is not None and now != self._kept
        if not (self._kept and self._due):
            return
        # What is typed next will be about this move, so a reload must come back to it.
        if work != self._kept[0] or self.shell.dialog or self.router.at == "teach":
            self._keep()
        elif node is not self._timed_at:
            self._timers, self._timed_at = self._timers + 1, node

    def timer(self, canvas: Canvas) -> Markup | None:
        return canvas.after(DELAY, f"tick keep {self._timers}", self._keep) if self._due else None

    def _keep(self) -> None:
        study, seating, playback = self.study, self.study.seating, self.study.table.playback
        self._kept, self._timers, self._due = self._now(), self._timers + 1, False
        kept = Kept(
            FORMAT,
            dumps(study),
            page=self.router.at,
            unsaved=self.files.unsaved,
            all_cards=seating.viewpoint == ALL_CARDS,
            aids=sorted(seating.aids),
            hash=self.followed.lesson_link,
            title=title_of(study, self.shell.language),
            moves=study.node.depth,
            lesson=self.learn.bookmark,
            table_link=self.followed.table_link,
            speed=playback.speed,
            taken_back=back.depth if (back := playback.taken_back_to) and back in study.node.line() else None,
            shared=seating.shared,
            deletions=study.document.deletions,
            bare=self.new_games.table_is_bare,
        )
        text = encoded(kept)
        self._slot.put(text)
        self.recent.leave(self.shell.storage.tab, text if kept.unsaved else "")
