"""What a lesson adds to a place in a study: highlights, parts left out, and a task.

It lives in the node's `extra`, so it is saved with the study. A chapter's own settings are those of its
start. `docs/lessons.md` lays out the keys.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from pizzabattle.core.aids import offered
from pizzabattle.core.errors import InvalidSetup, unknown
from pizzabattle.core.game import AnyGame
from pizzabattle.core.reading import convert
from pizzabattle.core.registry import part
from pizzabattle.core.study import Study
from pizzabattle.core.syllabus import Goal, Syllabus
from pizzabattle.core.text import Phrase, phrase
from pizzabattle.core.tree import Node

Words = str | dict[str, str]


class Reply(Struct, frozen=True, omit_defaults=True):
    """What to say to one wrong `answer`, or to a failed try with a move that starts with the words `move`."""

    text: Words
    move: str | None = None
    answer: int | None = None


class Posed(NamedTuple):
    """All that a pupil needs in order to try a task, and nothing that gives it away."""

    kind: Literal["goal", "number", "choice"]
    prompt: Words
    choices: tuple[Words, ...]
    covered: tuple[str, ...]


class Task(Struct, frozen=True, omit_defaults=True):
    """Either a `goal`, whose solution is the main line from here, or a question with its right `answers`."""

    prompt: Words
    goal: Goal | None = None
    choices: tuple[Words, ...] = ()
    answers: tuple[int, ...] = ()
    """The right numbers; with `choices`, their places from 1."""
    hints: tuple[Words, ...] = ()
    replies: tuple[Reply, ...] = ()
    explanation: Words | None = None
    """Shown once the task is solved."""
    covered: tuple[str, ...] = ()
    """Parts that would give the answer away, and are left out until it is found."""
    tips: dict[str, Words] = {}
    """For a long goal: what to say at each of the game's `moments`."""

    def posed(self) -> Posed:
        if self.goal:
            return Posed("goal", self.prompt, (), self.covered)
        return Posed("choice" if self.choices else "number", self.prompt, self.choices, self.covered)


class Note(Struct, frozen=True, omit_defaults=True):
    """`untaught`, `aids` and `seat` hold from here on, until a later note gives them again."""

    lit: tuple[str, ...] = ()
    untaught: tuple[str, ...] | None = None
    aids: tuple[str, ...] | None = None
    seat: int | None = None
    task: Task | None = None


def syllabus(game: AnyGame) -> Syllabus | None:
    """The game's kinds of goal and its parts. A game without any can still have notes and questions."""
    found: Syllabus | None = part(game, "syllabus:SYLLABUS")
    return found


def read_note(game: AnyGame, node: Node) -> Note:
    """Raises `InvalidSetup`, which names each defect."""
    if node.extra.keys().isdisjoint(Note.__struct_fields__):
        return Note()
    return _checked(game, node, convert(node.extra, Note, ""))


def write_note(study: Study, node: Node, note: Note) -> None:
    """Check a note and put it in place of the node's old one. If it is refused, nothing changes."""
    written = msgspec.json.decode(msgspec.json.encode(_checked(study.game, node, note)))
    with study.changing(edit=True):
        node.extra = {k: v for k, v in node.extra.items() if k not in Note.__struct_fields__} | written


def untaught_at(game: AnyGame, node: Node) -> frozenset[str]:
    return frozenset(_inherited(game, node, "untaught") or ())


def aids_at(game: AnyGame, node: Node) -> frozenset[str]:
    return frozenset(_inherited(game, node, "aids") or ())


def learner_at(game: AnyGame, node: Node) -> int:
    """The seat that a note names, or else the one to move at the latest goal or at the chapter's start."""
    if (seat := _inherited(game, node, "seat")) is not None:
        return int(seat)
    for place in node.ancestry():
        if (task := read_note(game, place).task) and task.goal:
            break
    return next(iter(game.to_move(place.state)), 0)


def _inherited(game: AnyGame, node: Node, key: str) -> Any:
    givers = (place for place in node.ancestry() if place.extra.get(key) is not None)
    return next((getattr(read_note(game, place), key) for place in givers), None)


def _checked(game: AnyGame, node: Node, note: Note) -> Note:
    if defects := list(_defects(game, node, note)):
        raise InvalidSetup(*defects)
    return note


def _defects(game: AnyGame, node: Node, note: Note) -> Iterator[Phrase]:
    offer, task, seats = syllabus(game), note.task, range(len(game.seats(node.state)))
    names: list[tuple[str, tuple[str, ...], Collection[str]]] = [
        ("part", note.lit, offer.parts(node.state) if offer else ()),
        ("optional-part", note.untaught or (), offer.optional if offer else ()),
        ("aid", note.aids or (), offered(game)),
        ("seat", () if note.seat is None else (str(note.seat),), [str(seat) for seat in seats]),
    ]
    if task:
        names += [
            ("optional-part", task.covered, offer.optional if offer else ()),
            ("moment", tuple(task.tips), offer.moments if offer else ()),
            ("goal", (task.goal.kind,) if task.goal else (), offer.goals if offer else ()),
        ]
        yield from _task_defects(task)
        if task.goal and offer and task.goal.kind in offer.goals:
            yield from _goal_defects(task.goal, offer, node)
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


def _goal_defects(goal: Goal, offer: Syllabus, node: Node) -> Iterator[Phrase]:
    kind, cards = offer.goals[goal.kind], offer.cards(node.state)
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
