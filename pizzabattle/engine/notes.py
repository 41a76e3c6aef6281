"""What a teacher can note on a study and on its nodes. `docs/lessons.md` lays out the keys."""

from __future__ import annotations

from typing import Literal, NamedTuple

from msgspec import Struct

Words = str | dict[str, str]

MOVE = "move"
"""The kind of goal that every game has: to make one of the right moves."""


class Puzzle(Struct, frozen=True):
    theme: str
    grade: Literal[1, 2, 3]
    effort: float = 0
    """What the grade was measured by."""


class About(Struct, frozen=True, omit_defaults=True):
    """What a lesson adds at the top of its file."""

    summary: Words | None = None
    teaches: tuple[str, ...] = ()
    """Rule ids."""
    test: bool = False
    """It ends with how many tasks were right at the first try."""
    puzzle: Puzzle | None = None
    """It is one task, at the start."""


class Goal(Struct, frozen=True, omit_defaults=True):
    """What a learner must bring about. The game's `GoalKind` says which of the details it reads."""

    kind: str
    number: int | None = None
    card: str | None = None
    turns: int = 1
    moves: tuple[str, ...] = ()
    """The right moves, for the kind `MOVE`."""


class Reply(Struct, frozen=True, omit_defaults=True):
    """What to say to one wrong `answer`, or to a failed try with a move that starts with the words `move`."""

    text: Words
    move: str | None = None
    answer: int | None = None


class Posed(NamedTuple):
    """All that a pupil needs in order to try a task, and nothing that gives it away."""

    kind: Literal["goal", "number", "chance", "choice"]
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
    chance: bool = False
    """The `answers` are in percent, and may be typed as a fraction or a decimal too."""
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
        if self.choices:
            return Posed("choice", self.prompt, self.choices, self.covered)
        return Posed("chance" if self.chance else "number", self.prompt, (), self.covered)


class Note(Struct, frozen=True, omit_defaults=True):
    """`untaught`, `aids` and `seat` hold from here on, until a later note gives them again."""

    lit: tuple[str, ...] = ()
    untaught: tuple[str, ...] | None = None
    aids: tuple[str, ...] | None = None
    seat: int | None = None
    task: Task | None = None
    pause: bool = False
    """The audience is asked "what would you do?" here."""
    voted: bool = False
    """A class's vote added this move, and so it is no answer to a pause."""


def percent(part: int, whole: int) -> int:
    """A chance as a task holds it. A half is rounded up, as at school."""
    return (200 * part + whole) // (2 * whole)
