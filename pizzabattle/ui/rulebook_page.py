"""The rulebook of the game on the table: the usual arguments, every rule, the calculator and the aid."""

from __future__ import annotations

from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas, Values
from pizzabattle.core.fields import entry
from pizzabattle.core.markup import el, glyph, join
from pizzabattle.core.rulebook import Calculator
from pizzabattle.core.text import Catalogue
from pizzabattle.teaching.aid import aid
from pizzabattle.teaching.rulebook import Rulebook, rulebook
from pizzabattle.ui.rule_card import show_rule, source_tag
from pizzabattle.ui.rule_entry import RuleEntry
from pizzabattle.ui.visit import Visit


class RulebookPage:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.study = visit, visit.study
        self.part, self.query = "arguments", ""
        self.entry: RuleEntry | None = None
        self._calculator: tuple[Any, Calculator] | None = None

    def open(self, rule: str) -> None:
        if book := rulebook(self.study.game):
            self.entry = RuleEntry(self.visit, book, rule, self.open)

    def look_up(self, rule: str) -> None:
        """Open at a rule that was cited on another page."""
        self._show("arguments")
        self.open(rule)

    def _show(self, part: str, query: str = "") -> None:
        self.part, self.query, self.entry = part, query, None

    def draw(self, canvas: Canvas) -> Markup:
        t, book = canvas.t, rulebook(self.study.game)
        if book is None:
            return el(".rulebook", el("p", t("rulebook-none")))
        if self.entry and self.entry.book is book:
            back = partial(self._show, "arguments")
            return self.entry.draw(
                canvas, canvas.button(".pill.quiet", "contents", back, glyph("stack"), t("rulebook-contents"))
            )
        parts = {"arguments": self._arguments, "calculator": self._calculate, "aid": self._aid}
        if not book.contents.calculator:
            del parts["calculator"]
        part = self.part if self.part in parts else "arguments"

        def search(values: Values) -> None:
            self._show("arguments", values.get("query", "")[:100])

        field = entry(
            t("rulebook-search"), "query", self.query, type="search", placeholder=t("rulebook-search-hint")
        )
        names = {name: t(f"rulebook-{name}") for name in parts}
        switch = canvas.switch("rulebook", t("rulebook-parts"), names, part, self._show)
        return el(
            ".rulebook",
            el(".book-search", field, canvas.on_typing("search rules", search), role="search"),
            switch,
            el(".book-main", parts[part](canvas, book)),
            self._contents(canvas, book),
        )

    def _contents(self, canvas: Canvas, book: Rulebook) -> Markup:
        t, game = canvas.t, book.game

        def link(rule: str) -> Markup:
            ours = game.rules[rule].ours and source_tag(True, t)
            title = el("span", t(f"{game.id}-rule-{rule}"))
            return el("li", canvas.button("", f"entry {rule}", partial(self.open, rule), title, ours))

        sections = (
            el("section", el("h3", t(f"{game.id}-section-{name}")), el("ul", map(link, rules)))
            for name, rules in book.contents.sections.items()
        )
        return el("nav.book-contents", sections, aria_label=t("rulebook-contents"))

    def _arguments(self, canvas: Canvas, book: Rulebook) -> Markup:
        """The answers are on the page, so that settling an argument takes no further click."""
        t, game = canvas.t, book.game

        def card(key: str, title: str, text: str, rule: str, ours: bool) -> Markup:
            go = canvas.button(".link", key, partial(self.open, rule), t("rulebook-see"))
            return el(
                "li.quick-answer", el("h3", t(title)), el("p", t(text)), el("p", source_tag(ours, t), go)
            )

        def argument(id: str) -> Markup:
            key = f"{game.id}-argument-{id}"
            return card(f"argument {id}", key, f"{key}-answer", *book.contents.arguments[id])

        def rule(id: str) -> Markup:
            key = f"{game.id}-rule-{id}"
            return card(f"found {id}", key, f"{key}-text", id, game.rules[id].ours)

        cards = [argument(id) for id in book.find_arguments(self.query)]
        if searching := bool(self.query.strip()):
            cards += map(rule, book.find_rules(self.query))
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
        assert book.contents.calculator
        start, t = self.study.chapter.start.state, canvas.t
        if self._calculator is None or self._calculator[0] is not start:
            self._calculator = start, book.contents.calculator(start)
        # The rule comes as a dialog, so that the pizza stays in sight.
        drawn = self._calculator[1].draw(canvas, partial(show_rule, self.visit.shell, self.study))
        note = el("p.soft", t("rulebook-calculator-note"))
        return join(el("h2", t("rulebook-calculator-title")), el(".book-sheet", drawn, note))

    def _aid(self, canvas: Canvas, book: Rulebook) -> Markup:
        t = canvas.t
        button = el("button.pill.main", t("aid-print"), type="button", data_print_aid=True)
        return join(el(".aid-top", el("h2", t("aid-title")), button), aid(book, t))
