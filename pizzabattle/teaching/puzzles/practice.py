"""Which puzzle comes next. Levels and repeats come from the list of tries, so two lists can merge."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec import Struct

from pizzabattle.teaching.puzzles.shelf import ShelfPuzzle

UP, DOWN = 3, 2
"""So many right in a row raise a theme's level, and so many wrong lower it."""
RETURNS_AFTER = 4
"""A failed puzzle is back after so many others, and after as many more for each further failure."""
MOST_TRIES = 10_000


class Try(Struct, frozen=True, array_like=True, order=True):
    at: int
    """Milliseconds since 1970."""
    puzzle: str
    theme: str
    right: bool
    """At the first go, with no hint."""


def merged(*lists: Iterable[Try]) -> list[Try]:
    return sorted({each for tries in lists for each in tries})[-MOST_TRIES:]


def level(tries: Sequence[Try], theme: str) -> int:
    """From 1 to 3, as the grades. A puzzle that comes back does not count again."""
    now, run, met = 1, 0, set[str]()
    for each in tries:
        if each.theme == theme and each.puzzle not in met:
            met.add(each.puzzle)
            run = max(run, 0) + 1 if each.right else min(run, 0) - 1
            if run in (UP, -DOWN):
                now, run = min(now + 1, 3) if each.right else max(now - 1, 1), 0
    return now


def failed(tries: Sequence[Try]) -> dict[str, int]:
    """The puzzles that are still unsolved, each with the number of tries in all at which it is due."""
    failures, due = dict[str, int](), dict[str, int]()
    for count, each in enumerate(tries, 1):
        due.pop(each.puzzle, None)
        if not each.right:
            failures[each.puzzle] = failures.get(each.puzzle, 0) + 1
            due[each.puzzle] = count + RETURNS_AFTER * failures[each.puzzle]
    return due


def next_puzzle(tries: Sequence[Try], puzzles: Sequence[ShelfPuzzle]) -> ShelfPuzzle:
    """One that is due; else a new one of the theme met longest ago; else a failed one; else the oldest."""
    due, last = failed(tries), {each.puzzle: count for count, each in enumerate(tries)}
    last_of = {each.theme: count for count, each in enumerate(tries)}
    themes = {theme: place for place, theme in enumerate(dict.fromkeys(p.about.theme for p in puzzles))}
    levels = {theme: level(tries, theme) for theme in themes}

    def turn(puzzle: ShelfPuzzle) -> tuple[int, ...]:
        theme = puzzle.about.theme
        if puzzle.id not in last:
            return 1, last_of.get(theme, -1), themes[theme], abs(puzzle.about.grade - levels[theme])
        if puzzle.id in due and last[puzzle.id] < len(tries) - 1:
            return 0 if due[puzzle.id] <= len(tries) else 2, due[puzzle.id]
        return 3, last[puzzle.id]

    return min(puzzles, key=turn)
