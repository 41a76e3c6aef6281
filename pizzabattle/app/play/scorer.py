"""Watching a game against the computer, to keep its result, and to know whether its player had help."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from time import time
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pizzabattle.app.job import Answer, Job
from pizzabattle.app.practise.history import LONGEST_LINK, History, Played
from pizzabattle.app.shell import Shell
from pizzabattle.app.storage import encoded
from pizzabattle.engine.tree import Node
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.challenge import challenge_of, line_as_study, lone_person
from pizzabattle.study.links import study_link
from pizzabattle.study.study import Study

if TYPE_CHECKING:
    from pizzabattle.analysis.review import Review


def reviewing(spec: AnySpec, line: Sequence[Node]) -> Iterator[Review]:
    from pizzabattle.analysis.review import review  # It loads numpy, which a table does without.

    return review(spec, line)


class Scorer:
    """What it knows is kept under the deal, so no reload, second tab or saved file gives a fresh start."""

    def __init__(self, study: Study, shell: Shell) -> None:
        self.study, self.shell = study, shell
        self.job: Job[Review] = Job("review", shell.runner)
        """The Review tab shares it, and so finds its work done."""
        self._start: Node | None = None
        self._came_ended: Node | None = None
        """Where the game ended when it was opened. If it was over there, it was not finished here."""
        self._deal, self._clicks = "", 0
        self._exposed = False
        """The deal has been on this table with other players than one person and the computer."""

    @property
    def history(self) -> History:
        return History(self.shell.storage, self.study.spec)

    @property
    def played(self) -> Played | None:
        """What is kept of the deal on the table."""
        return self.history.get(self._deal) if self._start is self.study.chapter.start else None

    def kept_as(self, line: Sequence[Node]) -> Played | None:
        """The same, if this line is the game that was kept."""
        played = self.played
        return played if played and played.moves == _moves_digest(line) else None

    def review(self, line: Sequence[Node]) -> Answer[Review]:
        study, chapter = self.study, self.study.chapter
        return self.job.ask(line[-1], partial(reviewing, study.spec, line), lambda: study.chapter is chapter)

    def update(self, helped: bool, bare: bool) -> None:
        """`helped` says that the page shows advice. A `bare` table has a deal that nobody has touched."""
        study, seating, clicks = self.study, self.study.seating, self.study.table.playback.moves_made
        if self._start is not study.chapter.start:
            self._start, self._clicks, self._exposed = study.chapter.start, clicks, False
            self._deal = _digest(study.game.write(self._start.state))
            self._came_ended = self._start.main_line()[-1]
        new_clicks, self._clicks = clicks - self._clicks, clicks
        alone = lone_person(seating.players) is not None and len(seating.players) == len(study.scores)
        self._exposed |= not alone or seating.shared
        if not self.played and alone and study.to_move and study.node.noted is None:
            self._begin(bare)
        if not (played := self.played):
            return
        if played.scores:
            self._keep_review(played)
            return
        peeks = seating.viewpoint not in (None, played.seat) or bool(seating.aids)
        if helped or peeks or self._exposed or study.table.playback.advised:
            played = replace(played, helped=True)
        played = self._with_moves(self._with_seats(played) if alone else played, new_clicks)
        if study.to_move or study.node.supposition or study.node is self._came_ended:
            self.history.put(played)
        else:
            self.history.add([self._finished(played)])

    def _begin(self, bare: bool) -> None:
        study, seats = self.study, tuple(map(str, self.study.seating.players))
        played = Played(1, self._deal, _now(), seats)
        decided = self._decided(study.node.path(), played.seat)
        # Whoever has a file may have read it, or made it. A challenge comes with its cards hidden.
        unread = bare or "position" not in study.chapter.as_read or challenge_of(study) is not None
        untouched = not (decided or study.node.children or any(study.game.scores(study.node.root.state)))
        self.history.add([replace(played, whole=unread and untouched, decided=decided)])

    def _with_seats(self, played: Played) -> Played:
        """Any change but that of the computer's level, before the first decision, is help."""
        seats = tuple(map(str, self.study.seating.players))
        if seats == played.seats:
            return played
        in_time = not played.decided and lone_person(seats) == played.seat
        return replace(played, seats=seats, helped=played.helped or not in_time)

    def _with_moves(self, played: Played, clicks: int) -> Played:
        """A click must go on from the last one. If not, a move was taken back, or made by something else."""
        if not clicks and self.study.to_move:
            return played
        path = self.study.node.path()
        in_step = self._decided(path[: len(path) - clicks], played.seat) == played.decided
        return replace(played, decided=self._decided(path, played.seat), helped=played.helped or not in_step)

    def _decided(self, path: Sequence[Node], seat: int) -> int:
        forced = self.study.game.forced
        return sum(not forced(node.parent.state, seat) for node in path if node.parent and node.seat == seat)

    def _finished(self, played: Played) -> Played:
        line = self.study.node.path()
        link = study_link(line_as_study(self.study, line, played.seats)) or ""
        link = link if len(link) <= LONGEST_LINK else ""
        return replace(played, at=_now(), scores=self.study.scores, moves=_moves_digest(line), link=link)

    def _keep_review(self, played: Played) -> None:
        end, review = self.job.progress.question, self.job.progress.latest
        if played.accuracy is not None or not (review and review.scores and isinstance(end, Node)):
            return
        if end.root is self._start and self.kept_as(end.path()):
            self.history.put_review(played, review)


def _now() -> int:
    return int(time() * 1000)


def _digest(value: object) -> str:
    return sha256(encoded(value).encode()).hexdigest()[:16]


def _moves_digest(line: Sequence[Node]) -> str:
    return _digest([str(node.move) for node in line[1:]])
