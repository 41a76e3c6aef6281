"""The position on the table under the other reading of each ruling."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.analysis.rereading import Rereading, only_in, pending, rereadings
from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, glyph, mark, seat_colours
from pizzabattle.core.scene import Scene
from pizzabattle.core.study import Study
from pizzabattle.core.text import LANGUAGES, Catalogue, capital, catalogue, signed
from pizzabattle.core.tree import Chapter
from pizzabattle.ui.analysis.desk import Desk
from pizzabattle.ui.staging import peeking, stage
from pizzabattle.ui.stepping import steps
from pizzabattle.ui.visit import Visit


class Readings:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.study, self.desk = visit, visit.study, Desk(visit.sitting)

    def draw(self, canvas: Canvas) -> Markup:
        desk, study, t = self.desk, self.study, canvas.t
        desk.follow()
        scene = stage(canvas, desk, self.visit.shell)
        if desk.mover is not None:
            mover = el("p", mark(desk.mover), scene.say("lab-mover", desk.mover, move=study.node.depth))
        else:
            mover = desk.no_mover(scene) if study.to_move else el("p", t("lab-over"))
        board = canvas.button(".pill", "lab board", self._to_board, glyph("eye"), t("lab-see-board"))
        place = el(
            "section.lab-place",
            el("h3", t("lab-half-position")),
            mover,
            peeking(scene, desk),
            steps(scene, desk),
            board,
        )
        cards = (self._card(scene, each) for each in rereadings(study.game, study.state))
        colours = seat_colours(study.game.seats(study.state))
        return el(".lab-readings", place, cards, desk.pace.timer(canvas), style=colours)

    def _card(self, scene: Scene[Any], other: Rereading) -> Markup:
        t, ruling = scene.t, self._words(scene.t, other)["ruling"]
        readings = (
            (el("dt", t(key)), el("dd", t(f"{scene.game.id}-reading-{other.ruling}-{reading}")))
            for key, reading in (("lab-now", other.now), ("lab-other", other.reading))
        )
        changes = list(self._changes(scene, other.state)) if other.state else []
        same = "lab-same-scores" if self.desk.mover is None else "lab-same"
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

    def _changes(self, scene: Scene[Any], other: Any) -> Iterator[Markup]:
        over = not scene.game.to_move(other)
        if over == bool(self.study.to_move):
            yield el("h4", scene.t("lab-would-end", over=over))
        else:
            yield from self._moves(scene, other)
        yield from self._scores(scene, other)

    def _moves(self, scene: Scene[Any], other: Any) -> Iterator[Markup]:
        game, now, seat, t = scene.game, self.study.state, self.desk.mover, scene.t
        if seat is None:  # A player's moves would show their hand.
            return
        for kind, sign, legal, refused in (("gained", "tick", other, now), ("lost", "no", now, other)):
            if found := only_in(game, legal, refused, seat):
                yield el(f"h4.{kind}", glyph(sign), t(f"lab-{kind}", count=len(found)))
                labels = ((game.artist.label(scene.view, move, (), t), no) for move, no in found)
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

    def _scores(self, scene: Scene[Any], other: Any) -> Iterator[Markup]:
        game, now = scene.game, self.study.state
        for key, count in (("lab-scores", game.scores), ("lab-pending", partial(pending, game))):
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

    def _words(self, t: Catalogue, other: Rereading) -> dict[str, str]:
        id = self.study.game.id
        return {
            "ruling": t(f"{id}-ruling-{other.ruling}"),
            "reading": t(f"{id}-reading-{other.ruling}-{other.reading}"),
        }

    def _open(self, other: Rereading) -> None:
        title = {t.language: t("lab-chapter", **self._words(t, other)) for t in map(catalogue, LANGUAGES)}
        self.study.add_chapter(title, Study(self.study.game, [Chapter(other.state)]))
        self._to_board()

    def _to_board(self) -> None:
        self.visit.page("analyse").show("moves")
