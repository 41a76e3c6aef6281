"""The rulebook of the game on the table: the usual arguments, every rule, the calculator and the aid."""

from __future__ import annotations

from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.app.board.board import Board
from pizzabattle.app.board.rule_card import show_rule, source_tag
from pizzabattle.app.cards.own_cards import OwnCards
from pizzabattle.app.files import Files
from pizzabattle.app.router import Page, Router, no_such_page
from pizzabattle.app.rules.aid_part import aid_part
from pizzabattle.app.rules.entry import RuleEntry
from pizzabattle.app.shell import Shell
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue
from pizzabattle.registry import games
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.fields import entry
from pizzabattle.render.markup import el, glyph, join
from pizzabattle.spec.rulebook import Calculator
from pizzabattle.teaching.reference.rulebook import Rulebook, rulebook

_PARTS = ("arguments", "aid", "calculator")


class RulebookPage(Page):
    def __init__(self, board: Board, shell: Shell, router: Router, files: Files, own_cards: OwnCards) -> None:
        self.own_cards = own_cards
        self.board, self.shell, self.router, self.files, self.study = board, shell, router, files, board.study
        self.part, self.search = "arguments", shell.drafts.form("rulebook search")
        self.entry: RuleEntry | None = None
        self._calculator: Calculator | None = None
        self._made_for: Node | None = None

    @property
    def query(self) -> str:
        return self.search.values.get("query", "")[:100]

    @property
    def place(self) -> str:
        return self.entry.place if self.entry else "" if self.part == "arguments" else self.part

    def enter(self, place: str) -> None:
        """A place is a part, a rule, or `GAME.RULE` for a rule of a game that is not on the table."""
        game, _, rule = place.rpartition(".")
        book = rulebook(games().get(game, self.study.spec))
        if place in ("", *_PARTS):
            self.part, self.entry = place or "arguments", None
            if place:
                self.shell.drafts.drop(self.search.key)
        elif book and rule in book.rules:
            self.entry = RuleEntry(self.board, self.router, self.files, book, rule)
        else:
            raise no_such_page()

    def title(self, t: Catalogue) -> str | None:
        if self.entry:
            return t(f"{self.entry.book.game.id}-rule-{self.entry.rule}")
        return t(f"rulebook-{self.part}") if self.place else None

    def leave_game(self) -> None:
        self.entry = None

    def update(self) -> None:
        book, start = rulebook(self.study.spec), self.study.chapter.start
        if self._made_for is not start:
            make = book and book.contents.calculator
            self._made_for, self._calculator = start, make(start.state) if make else None
        if self.query or (self.part == "calculator" and not self._calculator):
            self.part = "arguments"

    def draw(self, canvas: Canvas) -> Markup:
        t, book = canvas.t, rulebook(self.study.spec)
        if self.entry:
            back = partial(self.enter, "arguments")
            return self.entry.draw(
                canvas, canvas.button(".pill.quiet", "contents", back, glyph("stack"), t("rulebook-contents"))
            )
        if book is None:
            return el(".rulebook", el("p", t("rulebook-none")))
        parts = {"arguments": self._arguments, "aid": self._aid, "calculator": self._calculate}
        if not self._calculator:
            del parts["calculator"]
        field = entry(
            t("rulebook-search"), "query", self.query, type="search", placeholder=t("rulebook-search-hint")
        )
        names = {name: t(f"rulebook-{name}") for name in parts}
        switch = canvas.switch("rulebook", t("rulebook-parts"), names, self.part, self.enter)
        return el(
            ".rulebook",
            el(".book-search", field, self.search.watched(canvas), role="search"),
            switch,
            el(".book-main", parts[self.part](canvas, book)),
            self._contents(canvas, book),
        )

    def _contents(self, canvas: Canvas, book: Rulebook) -> Markup:
        t, game, worded = canvas.t, book.game, book.wording(self.study.state)

        def link(rule: str) -> Markup:
            ours = game.rules[rule].ours and source_tag(True, t)
            title = el("span", t(worded(f"{game.id}-rule-{rule}")))
            return el("li", self.router.link(canvas, "", f"entry {rule}", f"rules/{rule}", title, ours))

        sections = (
            el("section", el("h3", t(f"{game.id}-section-{name}")), el("ul", map(link, rules)))
            for name, rules in book.contents.sections.items()
        )
        return el("nav.book-contents", sections, aria_label=t("rulebook-contents"))

    def _arguments(self, canvas: Canvas, book: Rulebook) -> Markup:
        """The answers are on the page, so that settling an argument takes no further click."""
        t, game, worded = canvas.t, book.game, book.wording(self.study.state)

        def card(key: str, title: str, text: str, rule: str, ours: bool, more: Any = None) -> Markup:
            go = canvas.button(".link", key, partial(self.enter, rule), t("rulebook-see"))
            ours = ours or worded(text) != text
            words = el("h3", t(worded(title))), el("p", t(worded(text))), more
            return el("li.quick-answer", words, el("p", source_tag(ours, t), go))

        def argument(id: str) -> Markup:
            key = f"{game.id}-argument-{id}"
            return card(f"argument {id}", key, f"{key}-answer", *book.contents.arguments[id])

        def rule(id: str) -> Markup:
            key = f"{game.id}-rule-{id}"
            detail = f"{key}-ours" in t and el("p.soft", source_tag(True, t), " ", t(f"{key}-ours"))
            return card(f"found {id}", key, f"{key}-text", id, game.rules[id].ours, detail)

        if searching := bool(self.query.strip()):
            found = book.find(self.query, t.language)
            cards = [argument(each.argument) if each.argument else rule(each.rule) for each in found]
        else:
            cards = list(map(argument, book.contents.arguments))
        heading = t("rulebook-found", count=len(cards)) if searching else t("rulebook-arguments-title")
        return join(el("h2", heading, aria_live="polite"), el("ul.answers", cards), self._sources(t))

    def _sources(self, t: Catalogue) -> Markup:
        game = self.study.game.id
        return el(
            ".sources",
            el("p", source_tag(False, t), " ", t(f"{game}-rulebook-source")),
            el("p", source_tag(True, t), " ", t("rulebook-ours")),
            el("p", el("span.tag.ours", t("rulebook-stand-in")), " ", t(f"{game}-rulebook-cards")),
        )

    def _calculate(self, canvas: Canvas, book: Rulebook) -> Markup:
        assert self._calculator
        t = canvas.t
        # The rule comes as a dialog, so that the pizza stays in sight.
        drawn = self._calculator.draw(canvas, partial(show_rule, self.shell, self.study))
        note = el("p.soft", t("rulebook-calculator-note"))
        return join(el("h2", t("rulebook-calculator-title")), el(".book-sheet", drawn, note))

    def _aid(self, canvas: Canvas, book: Rulebook) -> Markup:
        return aid_part(canvas, book, self.own_cards)
