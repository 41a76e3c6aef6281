"""A game's rulebook: its examples, its search, and the moves that cite a rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from msgspec import Struct

from pizzabattle.engine.game import Move, State
from pizzabattle.engine.reading import convert
from pizzabattle.engine.rules import Refusal
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import LANGUAGES, Catalogue, catalogue
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.spec.rulebook import Contents
from pizzabattle.study.files import load_shipped
from pizzabattle.study.study import Study
from pizzabattle.teaching.reference.search import Index

Wording = Callable[[str], str]
"""Gives `KEY-when-RULING-READING` for a key, if a ruling that is in force has such an entry."""

MOST_FOUND = 5
RUNNER_UP = 0.5
"""The share of the best rule's score that another needs in order to be shown."""
SAME_QUESTION, NEAR_QUESTION = 0.5, 0.15
"""The likeness at which a quick answer goes before its rule, and after it."""


class Found(NamedTuple):
    rule: str
    argument: str | None = None
    """One of the rule's quick answers, or else None for the rule itself."""


class Example(Struct, frozen=True):
    """What the rulebook's own study notes at a node."""

    rule: str = ""
    refused: tuple[str, ...] = ()


class Rulebook:
    def __init__(self, spec: AnySpec, contents: Contents[State]) -> None:
        self.spec, self.game, self.contents = spec, spec.game, contents
        self.rules = [rule for section in contents.sections.values() for rule in section]
        self.study = load_shipped(contents.examples)
        self.examples: dict[str, list[Node]] = {}
        """The steps of each rule's example, which may run over several chapters."""
        for chapter in self.study.chapters:
            rule = convert(chapter.start.as_read, Example, "").rule
            self.examples.setdefault(rule, []).extend(chapter.start.main_line())

    def refused(self, node: Node) -> list[tuple[Move, Refusal]]:
        """The moves that an example tries at this step, each with the engine's reason against it."""
        moves = [self.game.parse(node.state, text) for text in convert(node.as_read, Example, "").refused]
        return [(move, refusal) for move in moves if (refusal := self.game.refusal(node.state, move))]

    def wording(self, state: State) -> Wording:
        """For the rulings of a state."""
        rulings = self.game.write(state).get("rules", {})

        def reworded(key: str) -> str:
            others = (f"{key}-when-{ruling}-{reading}" for ruling, reading in rulings.items())
            return next((other for other in others if other in catalogue()), key)

        return reworded

    def find(self, question: str, language: str = "en") -> list[Found]:
        """The best answers first. A question that fits several languages is read in `language`."""
        language = max(LANGUAGES, key=lambda its: (self._indexes[its].understands(question), its == language))
        index, t, found = self._indexes[language], catalogue(language), []
        scores = index.scores(asked := index.read(question))
        for rule in scores:  # "Attack" asks for the rule of that name, although several are about attacks.
            headings = f"{self.game.id}-rule-{rule}", *self._arguments(rule).values()
            scores[rule] *= 1 + max(index.likeness(asked, t(key)) for key in headings) ** 4
        best = sorted(self.rules, key=lambda rule: -scores[rule])[:MOST_FOUND]
        for rule in (rule for rule in best if scores[rule] > RUNNER_UP * scores[best[0]]):
            likeness = {id: index.likeness(asked, t(key)) for id, key in self._arguments(rule).items()}
            # A "Yes" or a "No" to another question would mislead, so the rule itself goes before it.
            ranks = {Found(rule, id): like for id, like in likeness.items() if like >= NEAR_QUESTION}
            ranks[Found(rule)] = SAME_QUESTION
            found += sorted(ranks, key=lambda each: -ranks[each])
        return found

    @cached_property
    def _indexes(self) -> dict[str, Index]:
        def index(t: Catalogue) -> Index:
            key = f"{self.game.id}-search-synonyms"
            texts = {rule: [(t(k), n) for k, n in self._weights(rule) if k in t] for rule in self.rules}
            return Index(t, t(key) if key in t else "", texts)

        return {language: index(catalogue(language)) for language in LANGUAGES}

    def _arguments(self, rule: str) -> dict[str, str]:
        arguments = self.contents.arguments
        return {id: f"{self.game.id}-argument-{id}" for id in arguments if arguments[id].rule == rule}

    def _weights(self, rule: str) -> Iterator[tuple[str, int]]:
        """The key of each text that a rule is found by, and how much it counts."""
        game, key = self.game, f"{self.game.id}-rule-{rule}"
        yield from ((key, 3), (f"{key}-text", 1), (f"{key}-ours", 1), (f"{game.id}-search-{rule}", 2))
        for argument in self._arguments(rule).values():
            yield from ((argument, 2), (f"{argument}-answer", 1))
        for ruling in game.rules[rule].rulings:
            yield f"{game.id}-ruling-{ruling}", 1
            yield from ((f"{game.id}-reading-{ruling}-{each}", 1) for each in game.readings[ruling])


@cache
def rulebook(spec: AnySpec) -> Rulebook | None:
    """Every visitor shares it, so nothing may change its examples."""
    return Rulebook(spec, spec.load_rulebook()) if spec.load_rulebook else None


def citing(study: Study, rule: str) -> list[Node]:
    """The moves that cite a rule, in the line that is on the table."""
    return [node for node in study.node.line() if any(event.rule == rule for event in node.events)]
