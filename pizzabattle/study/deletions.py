"""Deleting from a study so that it can be undone, without undoing anything that was done since."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from pizzabattle.engine.errors import readable
from pizzabattle.engine.tree import Chapter, Node
from pizzabattle.study.document import Deletion, DeletionKind
from pizzabattle.study.files import dumps, loads
from pizzabattle.study.study import Study

MOST_LETTERS = 200_000
"""Of each list of things to undo, which must fit in the browser's storage beside the work itself."""

T = TypeVar("T")


def latest(items: Sequence[T], size: Callable[[T], int], most: int = 20) -> list[T]:
    """As many of the last items as are worth their room, and always the very last."""
    kept = list(items[-most:])
    while len(kept) > 1 and sum(map(size, kept)) > MOST_LETTERS:
        del kept[0]
    return kept


def record(study: Study, kind: DeletionKind, node: Node) -> Deletion:
    """Of a node's task, of the line from it, or of the chapter that it starts. Take it before they go."""
    start, *way = node.path()
    place, chapter = next(each for each in enumerate(study.chapters) if each[1].start is start)
    piece = Study.at(study.spec, start.state, title=chapter.title)
    piece.chapter.as_read, piece.chapter.start.noted = chapter.as_read, start.noted
    end = piece.chapter.start.retrace(way)
    if kind == "task":
        end.note, end.as_read = node.note, node.as_read
    else:
        end.graft(node)
    piece.go_to(end.noted_line()[-1] if kind == "chapter" else end)  # Where typing would go on.
    beside = node.parent.children if node.parent else [node]
    return Deletion(
        kind,
        dumps(piece),
        place,
        beside.index(node),
        len(beside),
        node.made_by,
    )


def remember(study: Study, deletion: Deletion) -> None:
    study.document.deletions = latest([*study.document.deletions, deletion], lambda each: len(each.study))


def undo_deletion(study: Study) -> None:
    """Bring back what was deleted last, and put it on the table."""
    *rest, last = study.document.deletions
    study.document.deletions = rest
    piece = loads(last.study)
    chapter, chapters = (
        None if last.kind == "chapter" else _home(study, piece, last.chapter),
        [*study.chapters],
    )
    with study.changing():
        if chapter is None:
            chapters.insert(last.chapter, piece.chapter)
            node = piece.node
        else:
            node = chapter.start.retrace(piece.node.path()[1:])
            if last.kind == "task":
                _return_task(study, node, piece.node)
            else:
                node.graft(piece.node)
                if node.parent and len(node.parent.children) <= last.among:  # A newer line keeps its place.
                    node.rank(last.rank)
        study.arrange(chapters)
        study.go_to(node)


def _home(study: Study, piece: Study, place: int) -> Chapter | None:
    """The chapter that a piece came from, which may have been moved or renamed."""
    alike = [each for each in enumerate(study.chapters) if each[1].start.state == piece.chapter.start.state]
    alike.sort(key=lambda each: (each[1].title != piece.title, each[0] != place))
    return alike[0][1] if alike else None


def _return_task(study: Study, node: Node, was: Node) -> None:
    note = readable(node.note)
    if note.task:  # One that was written since gives way, and waits its own turn to come back.
        study.document.deletions.insert(0, record(study, "task", node))
    study.put_note(node, replace(note, task=readable(was.note).task))
