"""The dialog that says what a hand, or another unseen place, probably holds."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from pizzabattle.analysis.beliefs import beliefs_at, told
from pizzabattle.app.board.board import Board
from pizzabattle.app.shell import Shell
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import Catalogue, capital, percent, phrase
from pizzabattle.render.canvas import Canvas, Values
from pizzabattle.render.fields import select
from pizzabattle.render.markup import el, join, state
from pizzabattle.spec.extras import Belief, Chance, Clue

LISTED = 6
"""Cards shown until the rest are asked for."""


def show_beliefs(board: Board, shell: Shell, place: str) -> None:
    shell.show(phrase("beliefs-title"), _Dialog(board, shell, place).draw)


def _shift(chance: Chance) -> float:
    return abs(chance.inferred - chance.counted)


class _Dialog:
    def __init__(self, board: Board, shell: Shell, place: str) -> None:
        self.board, self.shell, self.place, self.study = board, shell, place, board.study
        self.whole = False
        self._known: tuple[object, dict[str, Belief]] = None, {}

    def _beliefs(self) -> dict[str, Belief]:
        """A notebook's code may move the table while the dialog is open."""
        asked = self.study.node, self.board.viewer
        if self._known[0] != asked:
            self._known = asked, beliefs_at(self.study.spec, *asked)
        return self._known[1]

    def draw(self, canvas: Canvas) -> Markup:
        t = canvas.t
        try:
            beliefs = self._beliefs()
        except GameError as error:
            return el("p", error.tell(t))
        if not beliefs:
            return el("p", t("beliefs-all-seen"))
        place = self.place if self.place in beliefs else next(iter(beliefs))
        belief, titles = beliefs[place], {name: self._title(each, t) for name, each in beliefs.items()}
        # The cards that play has told most about come first, and then the likeliest.
        chances = sorted(belief.chances, key=lambda each: -_shift(each) if each.clue else 0)
        rows = [self._row(canvas, each) for each in (chances if self.whole else chances[:LISTED])]
        heads = (el("th", t(f"beliefs-{name}"), scope="col") for name in ("card", "counted", "inferred"))
        toggle = partial(setattr, self, "whole", not self.whole)
        words = t("beliefs-more", shown=self.whole)
        return el(
            ".beliefs",
            el(
                "div", select(t("beliefs-where"), "place", titles, place), canvas.on_change("place", self._go)
            ),
            self._finding(canvas, belief, chances[0]),
            el("table", el("thead", el("tr", heads)), rows),
            canvas.button(".link", "all chances", toggle, words, aria_expanded=state(self.whole)),
            self.whole and el("p.soft", t("beliefs-basis")),
        )

    def _go(self, values: Values) -> None:
        self.place = values.get("place", "")

    def _title(self, belief: Belief, t: Catalogue) -> str:
        holder = {} if belief.holder is None else self.board.cast.about(belief.holder)
        return capital(t(belief.title.key, **belief.title.facts, **holder))

    def _finding(self, canvas: Canvas, belief: Belief, chance: Chance) -> Markup:
        t = canvas.t
        if not chance.clue:
            return el("p", t("beliefs-no-clue", hand=belief.holder is not None), role="status")
        figures = {"counted": percent(chance.counted), "inferred": percent(chance.inferred)}
        said = el("b", capital(t("beliefs-finding", card=chance.card, **figures)))
        return el("p", said, " ", self._clue(canvas, chance.clue), role="status")

    def _clue(self, canvas: Canvas, clue: Clue) -> Markup:
        def look() -> None:
            self.shell.close()
            self.board.autoplay.step_to(self.study.node.path()[: clue.number + 1][-1])

        link = canvas.button(
            ".link", f"see move {clue.number}", look, canvas.t("beliefs-see", number=clue.number)
        )
        return join(told(clue, self.board.cast, canvas.t), " ", link)

    def _row(self, canvas: Canvas, chance: Chance) -> Markup:
        study = self.study
        face = study.spec.artist.face(study.game.view(study.state, self.board.viewer), chance.card, canvas.t)

        def cell(style: str, value: float) -> Markup:
            return el(f"td{style}", el("span", el("i", style=f"--to:{value:.1%}"), percent(value)))

        name = el("th", el("span", face.icon, face.name), scope="row")
        figures = el("tr", name, cell("", chance.counted), cell(".inferred", chance.inferred))
        clue = chance.clue if self.whole else None
        why = clue and el("tr", el("td.soft", self._clue(canvas, clue), colspan=3))
        return el("tbody", figures, why, cls={"told": chance.clue})
