"""A study as it stood, to which it can be put back with every node that a notebook may hold still valid."""

from __future__ import annotations

from pizzabattle.engine.notes import Note
from pizzabattle.engine.tree import Node
from pizzabattle.study.study import Study
from pizzabattle.study.table import Playback


class Snapshot:
    def __init__(self, study: Study) -> None:
        self._study, self._document, self._chapters = study, study.document, [*study.chapters]
        self._place, self._seating = study.node, study.seating
        self._names = study.document.seat_names
        nodes = (node for chapter in study.chapters for node in chapter.start.walk())
        self.nodes = {node: ([*node.children], node.name, node.comment, node.note) for node in nodes}

    def is_reworded(self, node: Node) -> bool:
        """Whether a name, a comment or a note that the node had then is another now."""
        _, *then = self.nodes.get(node, ([], None, None, Note()))
        now = node.name, node.comment, node.note
        return any(was not in (None, "", Note(), is_now) for was, is_now in zip(then, now, strict=True))

    def restore(self) -> None:
        study = self._study
        for node, (children, name, comment, note) in self.nodes.items():
            node.children, node.trail = [*children], None
            node.name, node.comment, node.note = name, comment, note
        with study.changing():
            self._document.chapters, self._document.deletions = [*self._chapters], []
            self._document.seat_names = self._names
            self._document.table.go_to(self._chapters[0].start, self._chapters[0])
            study.open(self._document)
            study.go_to(self._place)
            study.table.playback = Playback(study.table.playback.speed)
            study.reseat(self._seating)
