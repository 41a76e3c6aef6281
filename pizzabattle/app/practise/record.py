"""A learner's tries and own puzzles in the browser, and the file that takes all their progress elsewhere."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from time import time
from typing import Literal

from msgspec import Struct

from pizzabattle.app.practise.history import History, Played
from pizzabattle.app.storage import Storage, encoded
from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.engine.reading import convert
from pizzabattle.i18n.text import phrase
from pizzabattle.registry import GAMES
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.study.files import loads
from pizzabattle.study.links import short_text
from pizzabattle.study.study import Study
from pizzabattle.teaching.lesson import Lesson
from pizzabattle.teaching.progress import Progress
from pizzabattle.teaching.puzzles.practice import Try, merged
from pizzabattle.teaching.puzzles.shelf import ShelfPuzzle, shelved

MOST_OWN = 300
"""About a fifth of what a browser lets one site store."""


class _Tries(Struct):
    format: Literal[1]
    tries: list[Try]


class _Own(Struct):
    format: Literal[1]
    puzzles: dict[str, str]


class Record:
    def __init__(self, storage: Storage, spec: AnySpec) -> None:
        self.spec = spec
        self._tries = storage.slot(f"tries {spec.id}", _Tries)
        self._own = storage.slot(f"puzzles {spec.id}", _Own)

    @property
    def tries(self) -> list[Try]:
        return kept.tries if (kept := self._tries.get()) else []

    def add_tries(self, tries: Iterable[Try]) -> None:
        self._tries.put(_Tries(1, merged(self.tries, tries)))

    def tried(self, puzzle: ShelfPuzzle, right: bool) -> None:
        # Another device's clock may be ahead, and this try must still come last.
        at = max([int(time() * 1000), *(each.at + 1 for each in self.tries[-1:])])
        self.add_tries([Try(at, puzzle.id, puzzle.about.theme, right)])

    @property
    def own(self) -> dict[str, ShelfPuzzle]:
        kept, found = self._own.get(), {}
        for id, text in kept.puzzles.items() if kept else ():
            with suppress(GameError):
                found[id] = shelved(id, text)
        return found

    def add_own(self, puzzles: Iterable[ShelfPuzzle]) -> None:
        texts = {each.id: each.text for each in (*self.own.values(), *puzzles)}
        if len(texts) > MOST_OWN:
            raise GameError(phrase("practise-too-many", most=MOST_OWN))
        self._own.put(_Own(1, texts))

    def clear_own(self) -> None:
        self._own.put(_Own(1, {}))


def own_puzzle(study: Study) -> ShelfPuzzle:
    """Its id comes from its position, so the same puzzle is kept once. Raises `InvalidSetup`."""
    lesson = Lesson("", study)
    if not (lesson.about.puzzle and lesson.tasks):
        raise InvalidSetup(phrase("practise-no-puzzle"))
    start = encoded(study.game.write(study.chapters[0].start.state))
    return shelved(f"own-{sha256(start.encode()).hexdigest()[:10]}", short_text(study))


class _Saved(Struct):
    format: Literal[1]
    progress: dict[str, Progress]
    """By course."""
    tries: dict[str, list[Try]] = {}
    puzzles: dict[str, list[str]] = {}
    games: dict[str, list[Played]] = {}


def saved_progress(storage: Storage) -> bytes:
    """Of every game and course."""
    records = [Record(storage, spec) for spec in GAMES]
    slots = storage.slots("progress ", Progress)
    courses = {course: progress for course, slot in slots.items() if (progress := slot.get())}
    tries = {record.spec.id: record.tries for record in records}
    own = {record.spec.id: [each.text for each in record.own.values()] for record in records}
    games = {spec.id: History(storage, spec).finished for spec in GAMES}
    return encoded(_Saved(1, courses, tries, own, games)).encode()


def merge_progress(storage: Storage, data: Mapping[str, object]) -> None:
    """Add a saved file to what this browser has. Nothing is taken away."""
    saved = convert(data, _Saved, "")
    own = {spec: [own_puzzle(loads(text)) for text in saved.puzzles.get(spec.id, ())] for spec in GAMES}
    for spec, puzzles in own.items():
        Record(storage, spec).add_own(puzzles)
        Record(storage, spec).add_tries(saved.tries.get(spec.id, ()))
        History(storage, spec).add(each for each in saved.games.get(spec.id, ()) if each.scores)
    for course, theirs in saved.progress.items():
        slot = storage.slot(f"progress {course}", Progress)
        for lesson, right in (slot.get() or Progress(1)).done.items():
            theirs = theirs.after(lesson, right)
        slot.put(theirs)
