"""The position on the table under the other reading of each ruling."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from markupsafe import Markup

from pizzabattle.analysis.rulings import OtherReading, only_in, other_readings, pending
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.board import Board
from pizzabattle.app.board.scene import peeking, scene_of
from pizzabattle.app.board.stepping import steps
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import State, View
from pizzabattle.i18n.text import LANGUAGES, Catalogue, capital, catalogue, signed
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, mark, seat_colours
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study


class Readings:
    def __init__(self, table: Board, shell: Shell, to_board: Callable[[], object]) -> None:
        self.study, self.board, self.shell, self._to_board = (
            table.study,
            AnalysisBoard(table.study, table.runner),
            shell,
            to_board,
        )

    def draw(self, canvas: Canvas) -> Markup:
        board, study, t = self.board, self.study, canvas.t
        scene = scene_of(canvas, board, self.shell)
        if board.mover is not None:
            mover = el("p", mark(board.mover), scene.say("lab-mover", board.mover, move=study.node.depth))
        else:
            mover = board.no_mover(scene) if study.to_move else el("p", t("lab-over"))
        see = canvas.button(".pill", "lab board", self._to_board, glyph("eye"), t("lab-see-board"))
        place = el(
            "section.lab-place",
            el("h3", t("lab-half-position")),
            mover,
            peeking(scene, board),
            steps(scene, board),
            see,
        )
        cards = (self._card(scene, each) for each in other_readings(study.spec, study.state))
        colours = seat_colours(study.game.seats(study.state))
        return el(".lab-readings", place, cards, board.autoplay.timer(canvas), style=colours)

    def _card(self, scene: Scene[View], other: OtherReading) -> Markup:
        t, ruling = scene.t, self._words(scene.t, other)["ruling"]
        readings = (
            (el("dt", t(key)), el("dd", t(f"{scene.game.id}-reading-{other.ruling}-{reading}")))
            for key, reading in (("lab-now", other.now), ("lab-other", other.reading))
        )
        changes = list(self._changes(scene, other.state)) if other.state else []
        same = "lab-same-scores" if self.board.mover is None else "lab-same"
        verdict = changes or el("p.soft", t(same if other.state else "lab-impossible"))
        opening = partial(self._open, other) if other.state else None
        key = f"reread {other.ruling} {other.reading}"
        return el(
            "section",
            el("h3", ruling, bool(changes) and el("span.tag", t("lab-matters"))),
            el("dl", readings),
            el(".lab-changes", verdict, tabindex=0 if changes else None),
            scene.canvas.button(".pill", key, opening, glyph("branch"), t("lab-open")),
            cls={"matters": bool(changes)},
            aria_label=ruling,
        )

    def _changes(self, scene: Scene[View], other: State) -> Iterator[Markup]:
        over = not scene.game.to_move(other)
        if over == bool(self.study.to_move):
            yield el("h4", scene.t("lab-would-end", over=over))
        else:
            yield from self._moves(scene, other)
        yield from self._scores(scene, other)

    def _moves(self, scene: Scene[View], other: State) -> Iterator[Markup]:
        game, now, seat, t = scene.game, self.study.state, self.board.mover, scene.t
        if seat is None:  # A player's moves would show their hand.
            return
        for kind, sign, legal, refused in (("gained", "tick", other, now), ("lost", "no", now, other)):
            if found := only_in(game, legal, refused, seat):
                yield el(f"h4.{kind}", glyph(sign), t(f"lab-{kind}", count=len(found)))
                labels = ((self.study.spec.artist.label(scene.view, move, (), t), no) for move, no in found)
                yield el(
                    "ul",
                    (
                        el(
                            "li",
                            el("b", capital(label.text)),
                            el("small.soft", t(f"lab-{kind}-why", reason=no.reason)),
                        )
                        for label, no in labels
                    ),
                )

    def _scores(self, scene: Scene[View], other: State) -> Iterator[Markup]:
        game, now = scene.game, self.study.state
        for key, count in (("lab-scores", game.scores), ("lab-pending", partial(pending, self.study.spec))):
            rows = [
                el(
                    "li",
                    mark(seat),
                    capital(scene.name(seat)),
                    el("b", f"{old} → {new} ({signed(new - old)})".replace("-", "−")),
                )
                for seat, (old, new) in enumerate(zip(count(now), count(other), strict=True))
                if old != new
            ]
            if rows:
                yield el("h4", scene.t(key))
                yield el("ul.lab-points", rows)

    def _words(self, t: Catalogue, other: OtherReading) -> dict[str, str]:
        id = self.study.game.id
        return {
            "ruling": t(f"{id}-ruling-{other.ruling}"),
            "reading": t(f"{id}-reading-{other.ruling}-{other.reading}"),
        }

    def _open(self, other: OtherReading) -> None:
        title = {t.language: t("lab-chapter", **self._words(t, other)) for t in map(catalogue, LANGUAGES)}
        assert other.state is not None
        self.study.add_chapter(title, Study.at(self.study.spec, other.state))
        self._to_board()
