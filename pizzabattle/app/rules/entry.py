"""A rule's entry in the rulebook: its words, its example on the table, and the moves that cited it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.rule_card import rule_text
from pizzabattle.app.board.scene import withholding
from pizzabattle.app.files import Files
from pizzabattle.app.router import Router
from pizzabattle.engine.errors import readable
from pizzabattle.engine.game import View
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.engine.story import sentences
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.render.scene import Scene
from pizzabattle.study.study import Study
from pizzabattle.teaching.presenting.slides import move_words
from pizzabattle.teaching.reference.rulebook import Rulebook, citing

MOST_CITED = 60


class RuleEntry:
    def __init__(self, board: Board, router: Router, files: Files, book: Rulebook, rule: str) -> None:
        self.board, self.router, self.files, self.book, self.rule = board, router, files, book, rule
        self.steps = book.examples[rule]
        self.at = 0

    @property
    def _on_table(self) -> bool:
        return self.book.spec is self.board.study.spec

    @property
    def place(self) -> str:
        return self.rule if self._on_table else f"{self.book.spec.id}.{self.rule}"

    def open_rule(self, rule: str) -> None:
        self.router.go(f"rules/{self.book.spec.id}.{rule}")

    def draw(self, canvas: Canvas, way_back: Markup) -> Markup:
        t, game, node = canvas.t, self.book.game, self.steps[self.at]
        lit = frozenset(readable(node.note).lit)
        seat = readable(self.steps[0].note).seat
        viewer = ALL_CARDS if seat is None else seat
        scene = Scene.of(canvas, game, node, viewer, on_rule=self.open_rule, lit=lit)
        words = el(
            ".entry-words",
            el("h2", t(f"{game.id}-rule-{self.rule}")),
            self._on_table and self._in_this_game(t),
            rule_text(game, self.rule, t, self.board.study.state if self._on_table else None),
            viewer == ALL_CARDS and el("p.soft", el("small", t("rulebook-example-cards"))),
            self._on_table and self._citations(canvas),
            tabindex=0,
        )
        top = el(".entry-top", way_back, self._neighbour(canvas, -1), self._neighbour(canvas, 1))
        return el(
            ".entry",
            el(".entry-side", top, words, self._example(scene, node)),
            self.book.spec.artist.board(scene),
        )

    def _in_this_game(self, t: Catalogue) -> Markup | None:
        """The entry and its example are those of the default rulings, so another answer goes first."""
        usual = f"{self.book.game.id}-rule-{self.rule}-text"
        key = self.book.wording(self.board.study.state)(usual)
        return el("p.comment", t("rulebook-this-game", text=t(key))) if key != usual else None

    def _neighbour(self, canvas: Canvas, way: int) -> Markup:
        rules, t = self.book.rules, canvas.t
        rule = rules[(rules.index(self.rule) + way) % len(rules)]
        sign = "next" if way > 0 else "prev"
        label = t(f"rulebook-{sign}", title=t(f"{self.book.game.id}-rule-{rule}"))
        go = partial(self.open_rule, rule)
        return canvas.button(".pill.quiet", f"{sign} rule", go, glyph(sign), aria_label=label, title=label)

    def _example(self, scene: Scene[View], node: Node) -> Markup:
        t, game, button = scene.t, scene.game, scene.canvas.button
        told = sentences(game, node, ALL_CARDS, t)
        happened = bool(told) and join(
            el("h3", told[0].head),
            el("p", told[0].detail),
            el("ul", (el("li", each.head) for each in told[1:])),
        )
        refused = (
            scene.refused(
                t("rulebook-refused", move=self.book.spec.artist.label(scene.view, move, (), t).text), why
            )
            for move, why in self.book.refused(node)
        )
        note = node.comment and el("p.comment", t.own(node.comment))

        def to(at: int) -> Callable[[], None] | None:
            return partial(setattr, self, "at", at) if 0 <= at < len(self.steps) else None

        controls = (
            button(".pill.quiet", "try example", partial(self._try, node), t("rulebook-try")),
            button(".pill", "example back", to(self.at - 1), t("rulebook-back"), data_keys="ArrowLeft"),
            button(".pill.main", "example on", to(self.at + 1), t("rulebook-on"), data_keys="ArrowRight"),
        )
        heading = el("p.cap.soft", t("rulebook-example", step=self.at + 1, steps=len(self.steps)))
        story = el(".example-story", heading, happened, note, refused, aria_live="polite", tabindex=0)
        return el(".example", story, el(".buttons", controls))

    def _try(self, node: Node) -> None:
        self.files.replace(Study.at(self.book.spec, node.state))

    def _citations(self, canvas: Canvas) -> Markup | None:
        t, board, study = canvas.t, self.board, self.board.study

        # A list of every card taken would open a cauldron that the table keeps shut.
        shut = withholding(
            study, Scene.of(canvas, study.game, study.node, board.viewer, aids=board.seating.aids)
        )

        def go(node: Node) -> None:
            board.autoplay.step_to(node)
            self.router.go("play")

        def row(node: Node) -> Markup:
            told = sentences(study.game, node, board.viewer, t, board.cast)
            head = next(each.head for each in told if each.event.rule == self.rule)
            if shut:
                head = move_words(study, node, board.viewer, t)
            step = el("small.soft", t("story-step", number=node.depth))
            return el("li", step, canvas.button(".link", f"cited {node.serial}", partial(go, node), head))

        if not (nodes := citing(study, self.rule)):
            return None
        shown = nodes[-MOST_CITED:]
        heading = t("rulebook-cited", count=len(nodes), shown=len(shown), all=shown == nodes)
        return el(".citations", el("h3", heading), el("ul", map(row, shown)))
