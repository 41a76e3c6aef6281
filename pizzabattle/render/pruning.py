"""Leaving out of a style sheet the rules that a drawing cannot match."""

from __future__ import annotations

import re
from collections.abc import Set
from functools import lru_cache

from pizzabattle.render.flattening import Rule, outside_brackets, rules, written

_CLASS = re.compile(r"\.([a-zA-Z][\w-]*)")


def used_rules(sheet: str, classes: Set[str]) -> str:
    return written(rule for rule, needs in _needs(sheet) if any(needed <= classes for needed in needs))


@lru_cache(maxsize=4)
def _needs(sheet: str) -> list[tuple[Rule, list[set[str]]]]:
    """The classes that each selector names. Those in brackets do not count, so a doubt keeps a rule."""
    return [
        (rule, [set(_CLASS.findall(each)) for each in outside_brackets(rule.selector).split(",")])
        for rule in rules(sheet)
    ]
