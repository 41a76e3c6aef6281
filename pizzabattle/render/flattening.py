"""Our styles nest, and use `light-dark()`. This writes them as Firefox 115 and Safari 16 can read them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_PIECE = re.compile(r'((?:[^{};"]+|"[^"]*")*+)([{};])')
_BRACKETS = re.compile(r"\([^()]*\)")

# `initial` makes a `var()` give its fallback, and a space makes it give nothing.
_LIGHT, _DARK = "--if-light: initial; --if-dark: ;", "--if-light: ; --if-dark: initial;"
_SWITCHES = {
    "light": _LIGHT,
    "dark": _DARK,
    "light dark": f"{_LIGHT} @media (prefers-color-scheme: dark) {{ {_DARK} }}",
}
_SCHEME = re.compile(r"(?<![(-])color-scheme: (light dark|light|dark);")
_PAIR = re.compile(r"light-dark\((#\w+|var\([\w-]+\)), (#\w+|var\([\w-]+\))\)")


class Rule(NamedTuple):
    within: tuple[str, ...]
    """The at-rules round it, such as `@media print`."""
    selector: str
    """Empty where the declarations are an at-rule's own, as in `@font-face`."""
    declarations: str


def flat(sheet: str) -> str:
    return written(rules(sheet))


def rules(sheet: str) -> Iterator[Rule]:
    """A real parser would cost every visitor's kernel a noticeable time. A test compares this with one."""
    sheet = _SCHEME.sub(lambda found: found[0] + _SWITCHES[found[1]], _COMMENT.sub("", sheet))
    sheet = _PAIR.sub(r"var(--if-light, \1) var(--if-dark, \2)", sheet)
    blocks, declarations = [Rule((), "", "")], ""
    for text, end in _PIECE.findall(sheet):
        text, (within, selector, _) = text.lstrip(), blocks[-1]
        if text and end != "{":
            declarations += f"{text};"
        if declarations and end != ";":
            yield Rule(within, selector, declarations)
            declarations = ""
        if end == "}":
            blocks.pop()
        elif end == "{" and text.startswith("@"):
            blocks.append(Rule((*within, text.strip()), selector, ""))
        elif end == "{":
            blocks.append(Rule(within, _nested(text.strip(), selector), ""))


def written(flat_rules: Iterable[Rule]) -> str:
    parts = []
    # Each `@font-face` and `@page` is a block of its own.
    for (within, _), group in groupby(flat_rules, lambda rule: (rule.within, bool(rule.selector) or rule)):
        inside = "".join(f"{r.selector}{{{r.declarations}}}" if r.selector else r.declarations for r in group)
        parts.append("".join(f"{head}{{" for head in within) + inside + "}" * len(within))
    return "\n".join(parts) + "\n"


def _nested(selector: str, parent: str) -> str:
    if not parent:
        return selector
    whole = f":is({parent})"
    start = whole if len(alternatives(parent)) > 1 else parent
    relative = (each if "&" in each else f"& {each}" for each in alternatives(selector))
    return ",".join((start + each[1:] if each[0] == "&" else each).replace("&", whole) for each in relative)


def alternatives(selector: str) -> list[str]:
    """`a, :is(b, c)` has two."""
    found, at = [], 0
    for part in outside_brackets(selector).split(","):
        found.append(selector[at : at + len(part)].strip())
        at += len(part) + 1
    return found


def outside_brackets(selector: str) -> str:
    """Whatever is in round brackets becomes spaces."""
    while (blanked := _BRACKETS.sub(lambda found: " " * len(found[0]), selector)) != selector:
        selector = blanked
    return selector
