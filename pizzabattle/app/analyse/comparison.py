"""Two branches side by side: the choice that parts them, or else the chances where each ends."""

from __future__ import annotations

from functools import partial
from itertools import takewhile

from markupsafe import Markup

from pizzabattle.ai.advice import Candidate, Gap, Line
from pizzabattle.app.analyse.advising import Adviser, assumed, basis, progress
from pizzabattle.app.board.analysis_board import AnalysisBoard
from pizzabattle.app.board.scene import scene_of, turn_to
from pizzabattle.app.shell import Shell
from pizzabattle.engine.game import Move, View
from pizzabattle.engine.secrets import ALL_CARDS, ONLOOKER
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, join
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import spread, win_bar

SIDES = ("A", "B")
LAST_MOVES = 6


class Comparison:
    def __init__(self, board: AnalysisBoard, shell: Shell) -> None:
        self.board, self.shell, self.study = board, shell, board.study
        self.advisers = {side: Adviser(self.study, shell.runner, f"branch {side}") for side in SIDES}
        self.chosen: dict[str, Node] = {}

    @property
    def seat(self) -> int:
        """Whose view the branches are judged from: that of whoever chose between them, if the screen may."""
        sight, parting = self.board.sight, self._parting()
        chooser = parting[0].seat if parting else None
        free = sight.follows_mover or sight.viewer == ALL_CARDS
        return chooser if free and chooser is not None else self.board.near

    def places(self) -> list[Node]:
        """The end of each branch, each fork, and the position on the table, the newest first."""
        found, waiting = [], [self.study.chapter.start]
        while waiting:
            waiting += (branches := self.board.sight.branches(node := waiting.pop()))
            if len(branches) != 1 or node is self.study.node or branches[0].is_supposition:
                found.append((bool(branches), -node.serial, node))
        return [node for *_, node in sorted(found)]

    def open(self) -> None:
        here, places = self.study.node, self.places()
        if len(places) < 2:  # Another widget has deleted a branch while this one asked whose view to show.
            self.shell.close()
            return
        first = places[0] if self.board.sight.branches(here) else here
        self.chosen = dict(
            zip(SIDES, (first, next(node for node in places if node is not first)), strict=True)
        )
        self.shell.show(phrase("compare-title"), self._dialog, ".wide")

    def _dialog(self, canvas: Canvas) -> Markup:
        scene, t = scene_of(canvas, self.board, self.shell), canvas.t
        # The comparison is made from one seat's view, which the table may be hiding.
        if self.board.viewer == ONLOOKER:
            ask = partial(turn_to, self.board, self.shell, self.board.showing(self.seat), self.open)
            show = canvas.button(".pill", f"compare as {self.seat}", ask, scene.say("show-hand", self.seat))
            may_look = self.board.seating.way != "apart"
            return join(el("p", t("compare-hidden")), may_look and el(".buttons", show))
        places = {str(node.serial): node for node in self.places()}
        names = {key: self._name(node, t) for key, node in places.items()}
        fork, moves = self._choice() or (None, ())
        if fork:
            answers = [self.advisers["A"].ask(self.seat, fork, only=moves, deals=self.board.deals)] * 2
        else:
            answers = [self.advisers[s].ask(self.seat, self.chosen[s], only=(Line(),)) for s in SIDES]
        advice = [answer.latest for answer in answers]
        asked: tuple[Move | Line, ...] = moves or (Line(), Line())
        judged = [
            each.candidate(move) if each and each.candidates else None
            for each, move in zip(advice, asked, strict=True)
        ]
        gap = None
        if advice[0] and (a := judged[0]) and (b := judged[1]):
            gap = advice[0].gap(*moves) if fork else Gap(a.win - b.win, a.margin - b.margin)

        def choose(values: Values) -> None:
            self.chosen |= {side: places[values[side]] for side in SIDES if values.get(side) in places}

        columns = (self._column(scene, side, names, each) for side, each in zip(SIDES, judged, strict=True))
        supposed = any(node.supposition for node in ([fork] if fork else self.chosen.values()))
        unforeseen = supposed and not (fork and self._foreseen(fork))
        return join(
            assumed(advice[0], t) or assumed(advice[1], t),
            gap and self._verdict(scene, gap),
            fork and el("p.soft", t("compare-choice", number=fork.depth + 1)),
            unforeseen and el("p.taken-for-fact", t("compare-supposed")),
            el(".two-branches", columns, canvas.on_change("branches", choose)),
            (progress(canvas, answer) for answer in answers[: 1 if fork else 2]),
            advice[0] and advice[0].done and el("p.basis", basis(advice[0], t)),
        )

    def _parting(self) -> tuple[Node, Node] | None:
        """The first two moves in which the branches differ."""
        choice = self.study.game.choice
        lines = ([node for node in self.chosen[side].path() if node.move] for side in SIDES)
        pairs = zip(*lines, strict=False)
        return next(
            ((a, b) for a, b in pairs if a.move and b.move and choice(a.move) != choice(b.move)), None
        )

    def _choice(self) -> tuple[Node, tuple[Move, Move]] | None:
        """Where the branches part by a choice of this seat's, and its two moves."""
        if not (parting := self._parting()):
            return None
        game, (a, b) = self.study.game, parting
        assert a.parent and a.move and b.move
        moves = game.choice(a.move), game.choice(b.move)
        open_to_both = a.seat == b.seat == self.seat and not game.refusal(a.parent.state, moves[1])
        return (a.parent, moves) if open_to_both else None

    def _foreseen(self, fork: Node) -> bool:
        """Whether the way from the real cards to here was the seat's own, and showed it nothing made up."""
        way = [*takewhile(lambda node: node.supposition, fork.ancestry())]
        mine = all(node.seat in (None, self.seat) for node in way)
        return mine and not any(event.secrets for node in way for event in node.events)

    def _verdict(self, scene: Scene[View], gap: Gap) -> Markup:
        sign = -1 if (gap.win.value or gap.margin.value) < 0 else 1
        figures = {"win": spread(gap.win, 100 * sign), "margin": spread(gap.margin, sign)}
        clear = gap.win.clear or (not gap.win.value and gap.margin.clear)
        return el(
            "p.finding", scene.say("compare-verdict", self.seat, side=SIDES[sign < 0], clear=clear, **figures)
        )

    def _column(
        self, scene: Scene[View], side: str, names: dict[str, str], judged: Candidate | None
    ) -> Markup:
        node, game, t = self.chosen[side], self.study.game, scene.t
        shared = set(self.chosen[SIDES[side == SIDES[0]]].ancestry())
        own = [step for step in node.ancestry() if step not in shared and step.move][:LAST_MOVES]
        view, _ = self.board.remembered(node, node.view(game, self.seat))
        return el(
            "section",
            select(t("compare-branch", side=side), side, names, str(node.serial)),
            judged and win_bar(scene, judged.win, judged.margin),
            self.study.spec.artist.standing(scene, view),
            el("ol", (el("li", self._move(step, t)) for step in reversed(own))),
            scene.canvas.button(".pill", f"visit {side}", partial(self._go, node), t("compare-go")),
        )

    def _move(self, node: Node, t: Catalogue) -> str:
        study = self.study
        return study.spec.artist.step_label(study.game, node, self.seat, t, self.board.seating.aids).text

    def _name(self, node: Node, t: Catalogue) -> str:
        named = next((step.name for step in node.ancestry() if step.name and step.parent), None)
        move = self._move(node, t)
        return t("compare-place", named=bool(named), name=t.own(named), move=move, number=node.depth)

    def _go(self, node: Node) -> None:
        self.shell.close()
        self.board.autoplay.step_to(node)
