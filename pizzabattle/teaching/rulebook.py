"""A game's rulebook: its examples, its search, and the moves that cite a rule."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from pizzabattle.engine.game import Move, State
from pizzabattle.engine.reading import convert
from pizzabattle.engine.rules import Refusal
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import LANGUAGES, catalogue, folded
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.spec.rulebook import Contents
from pizzabattle.study.files import load_shipped
from pizzabattle.study.study import Study

Wording = Callable[[str], str]
"""Gives `KEY-when-RULING-READING` for a key, if a ruling that is in force has such an entry."""


class Words(NamedTuple):
    """What a search can find a rule or an argument by, in every language."""

    title: frozenset[str]
    everywhere: frozenset[str]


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

    def find_rules(self, query: str) -> list[str]:
        return _best(query, {rule: _words(*self._keys(rule)) for rule in self.rules})

    def find_arguments(self, query: str) -> list[str]:
        keys = {id: f"{self.game.id}-argument-{id}" for id in self.contents.arguments}
        return _best(query, {id: _words(key, f"{key}-answer") for id, key in keys.items()})

    def _keys(self, rule: str) -> list[str]:
        game = self.game
        keys = [f"rule-{rule}{ending}" for ending in ("", "-text", "-ours")]
        for ruling in game.rules[rule].rulings:
            keys += [f"ruling-{ruling}", *(f"reading-{ruling}-{each}" for each in game.readings[ruling])]
        return [f"{game.id}-{key}" for key in keys]


@cache
def rulebook(spec: AnySpec) -> Rulebook | None:
    """Every visitor shares it, so nothing may change its examples."""
    return Rulebook(spec, spec.load_rulebook()) if spec.load_rulebook else None


def citing(study: Study, rule: str) -> list[Node]:
    """The moves that cite a rule, in the line that is on the table."""
    return [node for node in study.node.line() if any(event.rule == rule for event in node.events)]


def _split(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))


@cache
def _words(title: str, *others: str) -> Words:
    def of(keys: Iterable[str]) -> frozenset[str]:
        texts = (t(key) for key in keys for t in map(catalogue, LANGUAGES) if key in t)
        return frozenset(_split(" ".join(texts)))

    return Words(of([title]), of([title, *others]))


def _best(query: str, entries: Mapping[str, Words]) -> list[str]:
    """The entries with most of the words asked for, if at least half. A word in the title ranks first."""
    words = _split(query)
    if not words:
        return list(entries)
    # Words such as "a" are everywhere. Long ones lose their ending, so "defending" finds "defend".
    words = [word for word in words if len(word) > 2] or words
    stems = {word[: min(max(4, len(word) - 1), 6)] for word in words}

    def hits(among: frozenset[str]) -> int:
        return sum(any(word.startswith(stem) for word in among) for stem in stems)

    counts = {id: hits(entry.everywhere) for id, entry in entries.items()}
    needed = max([*counts.values(), len(stems) / 2])
    return sorted((id for id in entries if counts[id] >= needed), key=lambda id: -hits(entries[id].title))
