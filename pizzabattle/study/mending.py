"""The faulty moves of a file. Each waits with all that follows it, so nothing is lost."""

from __future__ import annotations

from pizzabattle.engine.game import Json
from pizzabattle.engine.reading import plain
from pizzabattle.engine.tree import Chapter, Node
from pizzabattle.i18n.text import in_every_language, phrase
from pizzabattle.study.entries import WAITING, Entry, as_line, noted_in


class Faults:
    """`steps` are all of a chapter's moves in the form of variations. Each method gives the ids that wait."""

    def __init__(self) -> None:
        self.chapters: list[Chapter] = []

    def in_main_line(self, chapter: Chapter, steps: list[Json], faulty: int) -> set[int]:
        entries, ids = _from(steps, faulty)
        earlier = chapter.as_read.get(WAITING)
        chapter.as_read[WAITING] = plain(entries) + (earlier if isinstance(earlier, list) else [])
        self.chapters.append(chapter)
        return ids

    def in_branch(self, parent: Node, steps: list[Json], faulty: int) -> set[int]:
        """Only a main line can wait, so the branch becomes a chapter."""
        line = parent.path()
        start, *way = line[parent.supposition.depth if parent.supposition else 0 :]
        chapter = Chapter(start.state, in_every_language(phrase("record-faulty-branch")))
        chapter.start.retrace(way)
        return self.in_main_line(chapter, steps, faulty)


def _from(steps: list[Json], faulty: int) -> tuple[list[Entry], set[int]]:
    entries: list[Entry] = []
    owners: dict[int, Entry] = {}
    line: list[int] = []
    for step in steps:
        id, parent = step["id"], step["parent"]
        if (id == faulty and not line) or (line[-1:] == [parent] and step.get("move") is not None):
            note = {key: value for key, value in step.items() if key not in ("id", "parent", "move")}
            entries.append(Entry(as_line(step["move"], noted_in(note)), note, []))
            owners[id] = entries[-1]
            line.append(id)
        elif parent in owners:
            owners[id] = owners[parent]
            beside = any(each["id"] == parent for each in reversed(owners[id].variations))
            owners[id].variations.append(step if beside else step | {"parent": 0})
    return entries, set(owners)
