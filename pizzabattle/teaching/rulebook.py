"""A game's rulebook: its examples, its search, and the moves that cite a rule."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from pizzabattle.core.game import AnyGame
from pizzabattle.core.registry import find_game, part
from pizzabattle.core.rulebook import Contents
from pizzabattle.core.rules import Refusal
from pizzabattle.core.study import Study
from pizzabattle.core.study_file import load_shipped
from pizzabattle.core.text import LANGUAGES, catalogue, folded
from pizzabattle.core.tree import Node


class Words(NamedTuple):
    """What a search can find a rule or an argument by, in every language."""

    title: frozenset[str]
    everywhere: frozenset[str]


class Rulebook:
    def __init__(self, game: AnyGame, contents: Contents) -> None:
        self.game, self.contents = game, contents
        self.rules = [rule for section in contents.sections.values() for rule in section]
        self.study = load_shipped(contents.examples)
        self.examples: dict[str, list[Node]] = {}
        """The steps of each rule's example, which may run over several chapters."""
        for chapter in self.study.chapters:
            self.examples.setdefault(chapter.start.extra["rule"], []).extend(chapter.start.main_line())

    def refused(self, node: Node) -> list[tuple[Any, Refusal]]:
        """The moves that an example tries at this step, each with the engine's reason against it."""
        moves = [self.game.parse(node.state, text) for text in node.extra.get("refused", ())]
        return [(move, refusal) for move in moves if (refusal := self.game.refusal(node.state, move))]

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


def rulebook(game: AnyGame) -> Rulebook | None:
    """Every visitor shares it, so nothing may change its examples."""
    return _rulebook(game.id)


@cache
def _rulebook(id: str) -> Rulebook | None:
    contents = part(game := find_game(id), "rulebook:RULEBOOK")
    return Rulebook(game, contents) if contents else None


def citing(study: Study, rule: str) -> list[Node]:
    """The moves that cite a rule, in the line that is on the table."""
    line = [*reversed([*study.node.ancestry()]), *study.node.onward()]
    return [node for node in line if any(event.rule == rule for event in node.events)]


def _split(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))


@cache
def _words(title: str, *others: str) -> Words:
    def of(keys: Iterable[str]) -> frozenset[str]:
        texts = (t(key) for key in keys for t in map(catalogue, LANGUAGES) if key in t.entries)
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
