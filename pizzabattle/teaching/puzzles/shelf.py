"""Puzzles as studies. On the shelf they are texts by their ids, each opened only when it is served."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import chain, repeat
from typing import NamedTuple

import msgspec

from pizzabattle.engine.errors import InvalidSetup
from pizzabattle.engine.game import State
from pizzabattle.engine.notes import About, Note, Puzzle
from pizzabattle.i18n.text import Phrase, in_every_language, phrase
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.spec.puzzles import Found
from pizzabattle.study.files import loads
from pizzabattle.study.study import Study
from pizzabattle.teaching.lesson import Lesson


class ShelfPuzzle(NamedTuple):
    id: str
    about: Puzzle
    text: str
    """Its study file."""

    def lesson(self) -> Lesson:
        return Lesson(self.id, loads(self.text))


@lru_cache(maxsize=1024)
def shelved(id: str, text: str) -> ShelfPuzzle:
    """Raises `InvalidSetup` for a study that is no puzzle."""
    try:
        about = msgspec.json.decode(text, type=About).puzzle
    except (msgspec.DecodeError, RecursionError):
        about = None
    if about is None:
        raise InvalidSetup(phrase("practise-no-puzzle"))
    return ShelfPuzzle(id, about, text)


@cache
def shipped(spec: AnySpec) -> Mapping[str, ShelfPuzzle]:
    files = sorted(spec.load_puzzles().folder.glob("*.json")) if spec.load_puzzles else []
    return {file.stem: shelved(file.stem, file.read_text(encoding="utf-8")) for file in files}


def theme_names(spec: AnySpec) -> list[str]:
    return list(spec.load_puzzles().themes) if spec.load_puzzles else []


def as_study(spec: AnySpec, found: Found[State], about: Puzzle, title: Phrase) -> Study:
    study = Study.at(spec, found.state, title=in_every_language(title))
    study.document.about, node = About(puzzle=about), study.node
    node.note, node.comment = found.note, found.story
    for move, lit in zip(found.line, chain(found.lit, repeat(())), strict=False):
        node = node.grow(spec.game, move)
        node.note = Note(lit)
    return study
