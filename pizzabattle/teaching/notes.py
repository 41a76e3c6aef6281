"""Reading and checking what a lesson notes at a node. A chapter's own settings are those of its start."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pizzabattle.engine.errors import InvalidSetup, readable, unknown
from pizzabattle.engine.game import View
from pizzabattle.engine.notes import MOVE, Goal, Note, Task
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.spec.syllabus import Syllabus
from pizzabattle.study.study import Study

_PLAIN = Note()


def read_note(spec: AnySpec, node: Node) -> Note:
    """Raises `InvalidSetup`, which names each defect."""
    note = readable(node.note)
    return note if note == _PLAIN else _checked(spec, node, note)


def write_note(study: Study, node: Node, note: Note) -> None:
    """Check a note and put it in place of the node's old one. If it is refused, nothing changes."""
    study.put_note(node, _checked(study.spec, node, note))


class NoteContext(NamedTuple):
    """What notes hand down a line, until a later note gives it again."""

    untaught: frozenset[str] = frozenset()
    aids: frozenset[str] = frozenset()
    seat: int = 0
    """The seat that a note names, or else the one to move at the latest goal or at the chapter's start."""
    seat_named: bool = False

    def at(self, spec: AnySpec, node: Node) -> NoteContext:
        """The setting at a node, if this is its parent's."""
        note, seat = readable(node.note), self.seat
        if not self.seat_named and (node.parent is None or (note.task and note.task.goal)):
            seat = next(iter(spec.game.to_move(node.state)), 0)
        return NoteContext(
            self.untaught if note.untaught is None else frozenset(note.untaught),
            self.aids if note.aids is None else frozenset(note.aids),
            seat if note.seat is None else note.seat,
            self.seat_named or note.seat is not None,
        )


def setting_at(spec: AnySpec, node: Node) -> NoteContext:
    setting = NoteContext()
    for place in reversed(list(node.ancestry())):
        if place.parent is None or place.note != _PLAIN:
            setting = setting.at(spec, place)
    return setting


def _checked(spec: AnySpec, node: Node, note: Note) -> Note:
    if defects := list(_defects(spec, node, note)):
        raise InvalidSetup(*defects)
    return note


def _defects(spec: AnySpec, node: Node, note: Note) -> Iterator[Phrase]:
    offer, task, seats = spec.syllabus, note.task, range(len(spec.game.seats(node.state)))
    view = spec.game.view(node.state, ALL_CARDS)
    names: list[tuple[str, tuple[str, ...], Collection[str]]] = [
        ("part", note.lit, offer.parts(view) if offer else ()),
        ("optional-part", note.untaught or (), offer.optional if offer else ()),
        ("aid", note.aids or (), spec.aids.names if spec.aids else ()),
        ("seat", () if note.seat is None else (str(note.seat),), [str(seat) for seat in seats]),
    ]
    if task:
        names += [
            ("optional-part", task.covered, offer.optional if offer else ()),
            ("moment", tuple(task.tips), offer.moments if offer else ()),
            ("goal", (task.goal.kind,) if task.goal else (), (*(offer.goals if offer else ()), MOVE)),
        ]
        yield from _task_defects(task)
        if task.goal and offer and task.goal.kind in offer.goals:
            yield from _goal_defects(task.goal, offer, view)
    for what, given, known in names:
        yield from (unknown(what, name, known) for name in given if name not in known)


def _task_defects(task: Task) -> Iterator[Phrase]:
    prompts = [task.prompt] if isinstance(task.prompt, str) else task.prompt.values()
    if not any(prompt.strip() for prompt in prompts):
        yield phrase("lesson-no-prompt")
    if bool(task.goal) == bool(task.answers) or (task.goal and task.choices):
        yield phrase("lesson-goal-or-answers")
    elif len(task.choices) == 1:
        yield phrase("lesson-one-choice")
    elif task.choices:
        strays = (answer for answer in task.answers if not 1 <= answer <= len(task.choices))
        yield from (phrase("lesson-no-such-choice", answer=n, count=len(task.choices)) for n in strays)


def _goal_defects(goal: Goal, offer: Syllabus[View], view: View) -> Iterator[Phrase]:
    kind, cards = offer.goals[goal.kind], offer.cards(view)
    given = {"number": goal.number is not None, "card": goal.card is not None, "turns": goal.turns != 1}
    for detail, there in given.items():
        if detail in kind.needs and not there:
            yield phrase("lesson-goal-needs", goal=kind.name, detail=detail)
        elif there and detail not in kind.needs + kind.allows:
            yield phrase("lesson-goal-takes-no", goal=kind.name, detail=detail)
    if goal.card is not None and goal.card not in cards:
        yield unknown("card", goal.card, cards)
    if goal.turns < 1:
        yield phrase("lesson-no-turns")
