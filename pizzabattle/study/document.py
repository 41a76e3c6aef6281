"""All that a study holds."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import Struct

from pizzabattle.engine.errors import Unreadable
from pizzabattle.engine.game import Json
from pizzabattle.engine.notes import About
from pizzabattle.engine.tree import Chapter
from pizzabattle.i18n.text import UserText
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.table import Table


class Championship(Struct, frozen=True):
    """`chapters` are the games, since a user may add chapters that do not count."""

    chapters: list[int]
    first: int = 0
    options: dict[str, Any] = {}


DeletionKind = Literal["line", "task", "chapter"]


class Deletion(Struct, frozen=True):
    """`study` holds what went, with the moves that led to it, and has it on its table."""

    kind: DeletionKind
    study: str
    chapter: int
    rank: int
    """A line's place among the branches from its parent."""
    among: int = 1
    seat: int | None = None
    """Who played the line's first move."""


@dataclass(eq=False)
class Document:
    spec: AnySpec
    chapters: list[Chapter]
    table: Table
    """The study's own, whose place and players the file keeps."""
    seed: int = 0
    title: UserText | None = None
    about: About | Unreadable = field(default_factory=About)
    championship: Championship | Unreadable | None = None
    seat_names: tuple[str | None, ...] = ()
    as_read: Json = field(default_factory=dict)
    """The keys above as the file had them, and those that we do not know, so that saving keeps them."""
    deletions: list[Deletion] = field(default_factory=list)
    """What can be brought back, the latest last. The file leaves these out."""
