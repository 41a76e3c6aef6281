"""The study file: JSON, laid out in `docs/formats.md`."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from pizzabattle.core.errors import GameError, InvalidSetup, MoveError
from pizzabattle.core.game import AnyGame, Json
from pizzabattle.core.paths import to_text, typed_path
from pizzabattle.core.reading import convert, to_id, with_keys
from pizzabattle.core.registry import FRONT_DOOR, find_game
from pizzabattle.core.study import Study
from pizzabattle.core.text import phrase
from pizzabattle.core.tree import Chapter, Node

FORMAT = 1
MOST_BYTES = 6_000_000
"""In base64 this stays under the 10 MiB that a widget's message may be. 10,000 moves take about 0.2 MB."""
MOST_MOVES = 100_000
MOST_POSITIONS = 2_000
"""Chapters and suppositions, each of which is a whole position to check."""
MOST_LEVELS = 50

_KEPT_KEYS = (
    *("championship", "seats", "summary", "teaches", "test"),
    *("aids", "lit", "pause", "seat", "task", "untaught"),
)
"""Other modules read these from an `extra`. They are named here so that any letter case will do."""

Words = str | dict[str, str] | None


class _Note(Struct):
    name: Words = None
    comment: Words = None


class _Variation(_Note, kw_only=True):
    id: int
    parent: int
    move: str | None = None
    suppose: Json | None = None


class _Chapter(Struct):
    position: Json
    cards: Any = None
    rules: Any = None
    moves: list[Any] = []
    notes: dict[int, Json] = {}
    variations: list[Json] = []


class _Place(Struct):
    chapter: int = 0
    node: int = 0


class _Head(Struct):
    format: int
    game: str = FRONT_DOOR
    title: Words = None
    seed: int = 0
    chapters: list[Json] = []
    at: _Place | None = None


def _spelt(data: Json, *shapes: type[Struct]) -> Json:
    return with_keys(data, {*_KEPT_KEYS, *(name for shape in shapes for name in shape.__struct_fields__)})


def _rest(data: Json, *shapes: type[Struct]) -> Json:
    read = {name for shape in shapes for name in shape.__struct_fields__}
    return {key: value for key, value in data.items() if key not in read}


def load(path: str | PathLike[str]) -> Study:
    """Open a study file, at the move where it was saved, or else at the end of its main line."""
    try:
        with typed_path(path).open("rb") as file:
            return loads(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise InvalidSetup(phrase("error-unreadable", path=str(path), cause=error.strerror)) from None


def load_shipped(file: Path) -> Study:
    """One of our own files, whose encoding need not be detected."""
    return loads(file.read_text(encoding="utf-8"))


def loads(text: str | bytes) -> Study:
    if len(text) > MOST_BYTES:
        raise InvalidSetup(phrase("error-too-big", megabytes=MOST_BYTES // 1_000_000))
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else to_text(text))
        # Half of a surrogate pair is valid JSON, but no page or file could ever hold it.
        json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise InvalidSetup(phrase("error-not-json", line=error.lineno, column=error.colno)) from None
    except RecursionError:
        raise InvalidSetup(phrase("error-too-deep")) from None
    except ValueError:
        raise InvalidSetup(phrase("error-not-study")) from None
    return from_json(data)


def from_json(data: Any) -> Study:
    data = _spelt(data, _Head, _Chapter) if isinstance(data, dict) else {}
    if "format" not in data:
        raise InvalidSetup(phrase("error-not-study"))
    # The version comes first: a newer file may differ in anything else.
    if (version := convert(data["format"], int, "format")) != FORMAT:
        raise InvalidSetup(phrase("error-format", found=version, newer=version > FORMAT, known=FORMAT))
    _check_levels(data)
    head = convert(data, _Head, "")
    others = [_spelt(chapter, _Chapter) for chapter in head.chapters]
    _check_counts([data, *others])
    game = find_game(head.game)
    shared = {key: data[key] for key in ("cards", "rules") if key in data}
    read = [_read_chapter(game, data)]
    for number, chapter in enumerate(others, 2):
        try:
            read.append(_read_chapter(game, shared | chapter))
        except GameError as error:
            raise InvalidSetup(phrase("error-in-chapter", number=number), *error.causes) from None
        read[-1][0].extra = _rest(chapter, _Chapter)
    study = Study(game, [chapter for chapter, _ in read], head.seed)
    study.title, study.extra = head.title, _rest(data, _Head, _Chapter)
    if head.at is None:
        study.go_to(study.chapter.start.main_line()[-1])
    elif 0 <= head.at.chapter < len(read) and head.at.node in read[head.at.chapter][1]:
        study.go_to(read[head.at.chapter][1][head.at.node])
    else:
        raise InvalidSetup(phrase("error-no-node", where="at", id=head.at.node))
    return study


def _check_levels(data: Json) -> None:
    level: list[Any] = [data]
    for _ in range(MOST_LEVELS):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inside for item in items if isinstance(item, dict | list)]
    if level:
        raise InvalidSetup(phrase("error-too-deep"))


def _check_counts(chapters: list[Json]) -> None:
    """Before anything is played, so that the refusal is quick. Wrong types are named later."""

    def listed(key: str) -> list[Any]:
        return [item for each in chapters if isinstance(each.get(key), list) for item in each[key]]

    variations = listed("variations")
    if len(listed("moves")) + len(variations) > MOST_MOVES:
        raise InvalidSetup(phrase("error-too-many-moves", most=MOST_MOVES))
    supposed = sum(isinstance(each, dict) and "suppose" in map(to_id, each) for each in variations)
    if len(chapters) + supposed > MOST_POSITIONS:
        raise InvalidSetup(phrase("error-too-many-positions", most=MOST_POSITIONS))


def _read_chapter(game: AnyGame, data: Json) -> tuple[Chapter, dict[int, Node]]:
    """The chapter and its nodes by id: 0 is the start, and the main line counts on from there."""
    written = convert(data, _Chapter, "")
    chapter = Chapter(game.read(written.cards, written.rules, written.position))
    chapter.position = written.position
    nodes = {0: chapter.start}
    for number, move in enumerate(written.moves, 1):
        try:
            nodes[number] = _grow(game, nodes[number - 1], move)
        except MoveError as error:
            error.move_number = number
            error.causes = (phrase("error-in-move", number=number, move=str(move)[:80]), *error.causes)
            raise
    for id, note in written.notes.items():
        if id not in nodes:
            raise InvalidSetup(phrase("error-no-node", where="notes", id=id))
        _annotate(nodes[id], note, convert(note, _Note, f"notes.{id}"))
    for index, note in enumerate(written.variations):
        variation = convert(note, _Variation, where := f"variations[{index}]")
        if variation.parent not in nodes:
            raise InvalidSetup(phrase("error-no-node", where=where, id=variation.parent))
        if variation.id in nodes or (variation.move is None) == (variation.suppose is None):
            raise InvalidSetup(phrase("error-variation", where=where))
        parent = nodes[variation.parent]
        try:
            if variation.suppose is None:
                node = _grow(game, parent, variation.move)
            else:
                node = parent.suppose(game, game.read(written.cards, written.rules, variation.suppose))
        except GameError as error:
            raise InvalidSetup(phrase("error-in-variation", id=variation.id), *error.causes) from None
        nodes[variation.id] = node
        _annotate(node, note, variation)
    return chapter, nodes


def _grow(game: AnyGame, node: Node, move: Any) -> Node:
    return node.grow(game, game.parse(node.state, str(move)))


def _annotate(node: Node, data: Json, note: _Note) -> None:
    node.name, node.comment, node.extra = note.name, note.comment, _rest(_spelt(data, type(note)), type(note))


def to_json(study: Study) -> Json:
    written = [_write_chapter(study.game, chapter) for chapter in study.chapters]
    first, *others = (data for data, _ in written)
    index = study.chapters.index(study.chapter)
    data: Json = {"format": FORMAT, "game": study.game.id, "title": study.title, "seed": study.seed}
    data |= first | {"at": {"chapter": index, "node": written[index][1][study.node]}}
    data["chapters"] = [
        {key: value for key, value in other.items() if key not in ("cards", "rules") or value != first[key]}
        for other in others
    ] or None
    return {key: value for key, value in data.items() if value is not None} | study.extra


def _write_chapter(game: AnyGame, chapter: Chapter) -> tuple[Json, dict[Node, int]]:
    line = chapter.start.main_line()
    ids = {node: id for id, node in enumerate(line)}
    variations = []
    for node in chapter.start.walk():
        if node.parent and node not in ids:
            ids[node] = len(ids)
            step = {"move": str(node.move)} if node.move else {"suppose": game.write(node.state)["position"]}
            variations.append({"id": ids[node], "parent": ids[node.parent]} | step | _note(node))
    data = game.write(chapter.start.state)
    data["position"] = chapter.position or data["position"]
    data["moves"] = [str(node.move) for node in line[1:]]
    optional = {"notes": {str(ids[node]): note for node in line if (note := _note(node))}}
    data |= {key: value for key, value in (optional | {"variations": variations}).items() if value}
    return data | chapter.extra, ids


def _note(node: Node) -> Json:
    return {key: text for key, text in (("name", node.name), ("comment", node.comment)) if text} | node.extra


def dumps(study: Study) -> str:
    """The file's text: a line for each key, which reads and diffs better than a line for each card."""
    lines = (f"  {_line(key)}: {_line(value)}" for key, value in to_json(study).items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _line(value: Any) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def save(study: Study, path: str | PathLike[str]) -> None:
    target = typed_path(path).resolve()
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(dumps(study))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise GameError(phrase("error-unwritable", path=str(path), cause=error.strerror)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
