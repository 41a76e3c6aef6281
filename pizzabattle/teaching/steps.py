"""A study's one list of steps. The presenter, a link, the offline page, a worksheet and a vote read it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pizzabattle.engine.errors import GameError, InvalidSetup, readable
from pizzabattle.engine.notes import Note, Task
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Catalogue, phrase
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.study import Study
from pizzabattle.teaching.judging import Mark, judge_line, solution
from pizzabattle.teaching.notes import NoteContext, read_note


class Step(NamedTuple):
    """A node as a learner meets it."""

    node: Node
    note: Note
    setting: NoteContext
    seat: int
    """Whose cards are shown, and who is asked."""
    solution: tuple[Node, ...] = ()
    """The teacher's moves: all that meet a goal, or the one after a pause."""

    @property
    def task(self) -> Task | None:
        return self.note.task

    @property
    def pause(self) -> bool:
        """A plain "what would you do?"."""
        return self.note.pause and not self.task

    @property
    def asks(self) -> bool:
        return bool(self.task or self.pause)

    @property
    def by_moves(self) -> bool:
        """It is answered on the table."""
        return self.pause or bool(self.task and self.task.goal)

    def prompt(self, t: Catalogue) -> str:
        return t.own(self.task.prompt) if self.task else t("present-pause")

    def judge(self, spec: AnySpec, end: Node) -> Mark | None:
        """The mark for the moves from here to `end`. None while the question is still open."""
        if self.task:
            return judge_line(spec, self.task, self.node, end)
        if end is self.node:
            return None
        return Mark(end in self.solution, words=self.solution[0].comment if self.solution else None)


class Outline:
    """Raises `InvalidSetup` for a note that cannot be drawn. A goal may still lack its solution."""

    def __init__(self, study: Study) -> None:
        self.spec = study.spec
        self.nodes = [list(chapter.start.walk()) for chapter in study.chapters]
        self.numbers = {node: (c, n) for c, nodes in enumerate(self.nodes) for n, node in enumerate(nodes)}
        """Each node's chapter, and its place in `nodes`."""
        self.at: dict[Node, Step] = {}
        for node in self.numbers:
            self.at[node] = self._step(node)
        self.steps: list[Step] = []
        """Where there is something to read or to answer, and the ends of the lines that have any."""
        route: list[Node] = []
        for chapter in study.chapters:
            for line, steps in self._lines(chapter.start):
                route += line
                self.steps += steps
        self.after: dict[Node, Node | None] = dict(zip(route, [*route[1:], None], strict=True))
        """The way through every step, a move at a time."""
        self.before = {later: earlier for earlier, later in pairwise(route)}

    def _step(self, node: Node) -> Step:
        spec = self.spec
        try:
            note = read_note(spec, node)
        except GameError as error:
            place = phrase("lesson-in-note", chapter=self.numbers[node][0] + 1, move=node.depth)
            raise InvalidSetup(place, *error.causes) from None
        setting = (self.at[node.parent].setting if node.parent else NoteContext()).at(spec, node)
        step = Step(node, note, setting, setting.seat)
        if step.task and step.task.goal:
            return step._replace(solution=_unvoted(solution(spec, step.task, node)))
        if step.pause and (deciding := spec.game.to_move(node.state)):
            move = _unvoted(child for child in node.children[:1] if child.move)
            seats = (*(each.seat for each in move), step.seat, *deciding)
            return step._replace(
                seat=next(s for s in seats if s is not None and s in deciding), solution=move
            )
        return step

    def _lines(self, start: Node) -> Iterator[tuple[list[Node], list[Step]]]:
        """The main line, and then each branch that has a step, in the order in which they fork."""
        waiting = [(start, False)]
        while waiting:
            first, replying = waiting.pop()
            line, solved_at = first.main_line(), -1
            steps, branches = list[Step](), []
            for node, onward in zip(line, [*line[1:], None], strict=True):
                step = self.at[node]
                # Comments in a goal's solution guide a try, and those on its side lines reply to one.
                told = (node.comment or step.note.lit) and not replying and node.depth >= solved_at
                ends = steps and not (onward or replying) and node.depth > solved_at
                if step.asks or told or ends or node is start:
                    steps.append(step)
                if step.task and step.solution:
                    solved_at = max(solved_at, step.solution[-1].depth)
                within = replying or node.depth < solved_at
                branches += [(child, within) for child in node.children if child is not onward]
            waiting += reversed(branches)
            if steps:
                yield line, steps


def _unvoted(line: Iterable[Node]) -> tuple[Node, ...]:
    """A class's vote, played out, is no solution."""
    nodes = tuple(line)
    return () if any(readable(node.note).voted for node in nodes) else nodes


_outlines: WeakKeyDictionary[Study, tuple[int, Outline]] = WeakKeyDictionary()


def outline(study: Study) -> Outline:
    """Worked out once for each change of the study."""
    if study not in _outlines or _outlines[study][0] != study.revision:
        _outlines[study] = study.revision, Outline(study)
    return _outlines[study][1]
