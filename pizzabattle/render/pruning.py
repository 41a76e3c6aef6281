"""Leaving out of a style sheet the rules that a drawing cannot match."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple


class _Rule(NamedTuple):
    text: str
    """A declaration, or what stands before a block."""
    needs: Sequence[Set[str]] = (frozenset(),)
    """The classes that each of its selectors names."""
    block: Sequence[_Rule] | None = None


def used_rules(sheet: str, classes: Set[str]) -> str:
    def written(rules: Sequence[_Rule]) -> Iterator[str]:
        for rule in rules:
            if rule.block is None:
                yield f"{rule.text};"
            elif any(needed <= classes for needed in rule.needs) and (inside := "".join(written(rule.block))):
                yield f"{rule.text}{{{inside}}}"

    return "".join(written(_parsed(sheet)))


@lru_cache(maxsize=4)
def _parsed(sheet: str) -> list[_Rule]:
    from tinycss2 import parse_blocks_contents, parse_stylesheet, serialize  # Only pictures need it.

    def rules(nodes: list[Any]) -> Iterator[_Rule]:
        for node in nodes:
            if node.type == "declaration":
                yield _Rule(node.serialize())
            elif node.type in ("qualified-rule", "at-rule") and node.content is not None:
                head, block = serialize(node.prelude), list(rules(parse_blocks_contents(node.content)))
                if node.type == "at-rule":
                    yield _Rule(f"@{node.at_keyword}{head}", block=block)
                else:
                    yield _Rule(head, list(_classes(node.prelude)), block)

    return list(rules(parse_stylesheet(sheet)))


def _classes(tokens: list[Any]) -> Iterator[set[str]]:
    """Those inside `:is()`, `:not()` and the like are not counted, so a rule is kept when in doubt."""
    for is_comma, selector in groupby(tokens, key=lambda token: token == ","):
        if not is_comma:
            yield {name.value for dot, name in pairwise(selector) if dot == "." and name.type == "ident"}
