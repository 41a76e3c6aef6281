"""The study file: JSON, laid out in `docs/formats.md`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from pizzabattle.ai.computers import USUAL
from pizzabattle.engine.errors import GameError, InvalidSetup, MoveError, Unreadable
from pizzabattle.engine.files import to_text
from pizzabattle.engine.game import AnyGame, Json
from pizzabattle.engine.notes import About, Note, Words
from pizzabattle.engine.reading import as_json, convert, plain, to_id, with_keys
from pizzabattle.engine.tree import Chapter, Node
from pizzabattle.i18n.text import phrase
from pizzabattle.registry import FRONT_DOOR, find_game
from pizzabattle.study import seat_names
from pizzabattle.study.document import Championship, Document
from pizzabattle.study.entries import NOTED, WAITING, noted_in
from pizzabattle.study.mending import Faults
from pizzabattle.study.seating import CHOICES
from pizzabattle.study.table import Table

FORMAT = 1
MOST_BYTES = 6_000_000
"""In base64 this stays under the 10 MiB that a widget's message may be. 10,000 moves take about 0.2 MB."""
MOST_MOVES = 100_000
MOST_POSITIONS = 2_000
"""Chapters and suppositions, each of which is a whole position to check."""
MOST_LEVELS = 50

_ANY_CASE = (
    *("championship", "challenge", "seats", seat_names.KEY, "summary", "teaches", "test", "puzzle"),
    *("aids", "lit", "pause", "seat", "task", "untaught"),
)
_OTHER_FILES = ("homework", "hand_in", "progress")
_NO_NOTE = Note()

T = TypeVar("T")


class _Note(Struct):
    name: Words | None = None
    comment: Words | None = None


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
    waiting: Any = None


class _Place(Struct):
    chapter: int = 0
    node: int = 0


class _Head(Struct):
    format: int
    game: str = FRONT_DOOR
    title: Words | None = None
    seed: int = 0
    chapters: list[Json] = []
    at: _Place | None = None


def _spelt(data: Json, *shapes: type[Struct]) -> Json:
    return with_keys(data, {*_ANY_CASE, *(name for shape in shapes for name in shape.__struct_fields__)})


def _rest(data: Json, *shapes: type[Struct]) -> Json:
    read = {name for shape in shapes for name in shape.__struct_fields__}
    return {key: value for key, value in data.items() if key not in read}


def loads(text: str | bytes) -> Document:
    return from_json(parsed(text))


def parsed(text: str | bytes) -> Any:
    """The JSON of any of our files."""
    _check_size(text)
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
    return data


def check_format(data: Any) -> None:
    if not isinstance(data, dict) or "format" not in data:
        raise InvalidSetup(phrase("error-not-study"))
    # The version comes first: a newer file may differ in anything else.
    if (version := convert(data["format"], int, "format")) != FORMAT:
        raise InvalidSetup(phrase("error-format", found=version, newer=version > FORMAT, known=FORMAT))
    _check_levels(data)


def from_json(data: Any, mend: bool = False) -> Document:
    """With `mend`, a faulty move is no error: the study opens before it, and the rest of its line waits."""
    check_format(data := _spelt(data, _Head, _Chapter) if isinstance(data, dict) else {})
    if "position" not in data and (kind := next((key for key in _OTHER_FILES if key in data), None)):
        raise InvalidSetup(phrase("error-other-file", kind=kind))
    head = convert(data, _Head, "")
    others = [_spelt(chapter, _Chapter) for chapter in head.chapters]
    _check_counts([data, *others])
    spec = find_game(head.game)
    game = spec.game
    shared = {key: data[key] for key in ("cards", "rules") if key in data}
    faults = Faults() if mend else None
    read = [_read_chapter(game, data, faults)]
    for number, other in enumerate(others, 2):
        try:
            read.append(_read_chapter(game, shared | other, faults))
        except GameError as error:
            raise InvalidSetup(phrase("error-in-chapter", number=number), *error.causes) from None
        read[-1][0].as_read |= _rest(other, _Chapter)
    chapter, nodes = read[0]
    node = chapter.start.main_line()[-1]
    chapters = [chapter for chapter, _ in read]
    if faults and faults.chapters:
        chapters += [each for each in faults.chapters if each not in chapters]
        chapter = faults.chapters[0]
        node = chapter.start.main_line()[-1]
    elif head.at:
        if not (0 <= head.at.chapter < len(read) and head.at.node in read[head.at.chapter][1]):
            raise InvalidSetup(phrase("error-no-node", where="at", id=head.at.node))
        chapter, nodes = read[head.at.chapter]
        node = nodes[head.at.node]
    table = Table(chapter, node)
    table.go_to(node, chapter)
    document = Document(spec, chapters, table, head.seed, head.title)
    document.as_read = rest = _rest(data, _Head, _Chapter)
    document.about, document.championship = _lenient(rest, About), _read_championship(rest)
    seats, count = rest.get("seats"), len(game.seats(node.state))
    if isinstance(seats, list) and len(seats) == count and all(seat in CHOICES for seat in seats):
        table.seating = table.seating.seated(rest.pop("seats"), count)
    if seat_names.KEY in rest:
        with suppress(InvalidSetup):  # Another program may have its own use for the key, which is then kept.
            document.seat_names = seat_names.read_names(convert(rest[seat_names.KEY], list[str | None], ""))
            del rest[seat_names.KEY]
    return document


def _lenient(data: Any, shape: type[T], where: str = "") -> T | Unreadable:
    try:
        return convert(data, shape, where)
    except InvalidSetup as error:
        return Unreadable(error.causes)


def _read_championship(data: Json) -> Championship | Unreadable | None:
    return _lenient(data["championship"], Championship, "championship") if "championship" in data else None


def _read_note(data: Json) -> Note | Unreadable:
    if data.keys().isdisjoint(Note.__struct_fields__):
        return _NO_NOTE
    return _lenient(data | {"pause": bool(data.get("pause")), "voted": "voted" in data}, Note)


def _check_size(text: str | bytes) -> None:
    if len(text) > MOST_BYTES:
        raise InvalidSetup(phrase("error-too-big", megabytes=MOST_BYTES // 1_000_000))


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


def _read_chapter(game: AnyGame, data: Json, faults: Faults | None) -> tuple[Chapter, dict[int, Node]]:
    """The chapter and its nodes by id: 0 is the start, and the main line counts on from there."""
    written = convert(data, _Chapter, "")
    chapter = Chapter(game.read(written.cards, written.rules, written.position))
    chapter.as_read = {"position": written.position}
    if written.waiting is not None:
        chapter.as_read[WAITING] = written.waiting
    chapter.start.noted = noted_in(written.notes.get(0, {}))
    nodes, aside = {0: chapter.start}, set[int]()
    for number, move in enumerate(written.moves, 1):
        try:
            nodes[number] = _grow(game, nodes[number - 1], move, written.notes.get(number, {}))
        except MoveError as error:
            if faults:
                aside = faults.in_main_line(chapter, _steps(written), number)
                break
            error.move_number = number
            error.causes = (phrase("error-in-move", number=number, move=str(move)[:80]), *error.causes)
            raise
    for id, note in written.notes.items():
        if id in aside:
            continue
        if id not in nodes:
            raise InvalidSetup(phrase("error-no-node", where="notes", id=id))
        annotate(nodes[id], note, f"notes.{id}")
    for index, note in enumerate(written.variations):
        variation = convert(note, _Variation, where := f"variations[{index}]")
        if variation.id in aside:
            continue
        if variation.parent not in nodes:
            raise InvalidSetup(phrase("error-no-node", where=where, id=variation.parent))
        if variation.id in nodes or (variation.move is None) == (variation.suppose is None):
            raise InvalidSetup(phrase("error-variation", where=where))
        try:
            nodes[variation.id] = branch(game, nodes[variation.parent], note, written.cards, written.rules)
        except GameError as error:
            if not (faults and isinstance(error, MoveError)):
                raise InvalidSetup(phrase("error-in-variation", id=variation.id), *error.causes) from None
            aside |= faults.in_branch(nodes[variation.parent], _steps(written), variation.id)
    return chapter, nodes


def _steps(written: _Chapter) -> list[Json]:
    """The main line and the branches, all in the form of variations."""
    main = [
        written.notes.get(id, {}) | {"id": id, "parent": id - 1, "move": str(move)}
        for id, move in enumerate(written.moves, 1)
    ]
    steps = [_spelt(step, _Variation) for step in main + written.variations]
    read = (convert(step, _Variation, "variations") for step in steps)
    return [step | {"id": each.id, "parent": each.parent} for step, each in zip(steps, read, strict=True)]


def branch(game: AnyGame, parent: Node, data: Json, cards: Any, rules: Any) -> Node:
    """Add one of a file's `variations`."""
    variation = convert(data, _Variation, "variations")
    if variation.suppose is None:
        node = _grow(game, parent, variation.move, data)
    else:
        node = parent.suppose(game, game.read(cards, rules, variation.suppose))
    _annotate(node, data, variation)
    return node


def _grow(game: AnyGame, node: Node, move: object, note: Json) -> Node:
    return node.grow(game, game.parse(node.state, str(move)), noted_in(note))


def annotate(node: Node, data: Json, where: str = "notes") -> None:
    _annotate(node, data, convert(data, _Note, where))


def _annotate(node: Node, data: Json, note: _Note) -> None:
    node.name, node.comment = note.name, note.comment
    node.as_read = _rest(_spelt(data, type(note)), type(note))
    node.note = _read_note(node.as_read)


def to_json(document: Document) -> Json:
    written = [_write_chapter(document.spec.game, chapter) for chapter in document.chapters]
    first, *others = (data for data, _ in written)
    index = document.chapters.index(document.table.chapter)
    data: Json = {"format": FORMAT, "game": document.spec.id, "title": document.title, "seed": document.seed}
    data |= first | {"at": {"chapter": index, "node": written[index][1][document.table.node]}}
    data["chapters"] = [
        {key: value for key, value in other.items() if key not in ("cards", "rules") or value != first[key]}
        for other in others
    ] or None
    rest = _updated(document.as_read, _lenient(document.as_read, About), document.about)
    if isinstance(document.championship, Championship):
        was = with_keys(rest.get("championship", {}), Championship.__struct_fields__)
        rest["championship"] = _updated(was, _read_championship(rest), document.championship)
    if players := document.table.seating.players:
        rest["seats"] = [player if isinstance(player, str) else USUAL for player in players]
    if document.seat_names:
        rest[seat_names.KEY] = list(document.seat_names)
    return {key: value for key, value in data.items() if value is not None} | rest


def _updated(as_read: Json, was: object, now: Struct | Unreadable) -> Json:
    """What has not changed is written as it was read."""
    if isinstance(now, Unreadable) or now == was:
        return dict(as_read)
    written: Json = plain(now)
    return {key: value for key, value in as_read.items() if key not in now.__struct_fields__} | written


def _write_chapter(game: AnyGame, chapter: Chapter) -> tuple[Json, dict[Node, int]]:
    line = chapter.start.main_line()
    ids = {node: id for id, node in enumerate(line)}
    variations = []
    for node in chapter.start.walk():
        if node.parent and node not in ids:
            ids[node] = len(ids)
            variations.append(as_variation(game, node, ids))
    data = game.write(chapter.start.state)
    data["moves"] = [str(node.move) for node in line[1:]]
    optional = {"notes": {str(ids[node]): note for node in line if (note := note_of(node))}}
    data |= {key: value for key, value in (optional | {"variations": variations}).items() if value}
    return data | chapter.as_read, ids


def as_variation(game: AnyGame, node: Node, ids: dict[Node, int]) -> Json:
    assert node.parent
    step = {"move": str(node.move)} if node.move else {"suppose": game.write(node.state)["position"]}
    return {"id": ids[node], "parent": ids[node.parent]} | step | note_of(node)


def note_of(node: Node) -> Json:
    words: Json = {key: text for key, text in (("name", node.name), ("comment", node.comment)) if text}
    if node.noted is not None:
        words[NOTED] = list(node.noted)
    return words | _updated(node.as_read, _read_note(node.as_read), node.note)


def dumps(document: Document) -> str:
    with _saving():
        data = to_json(document)
        _check_counts([data, *data.get("chapters", ())])
        _check_size((text := as_text(data)).encode())
    return text


def as_text(data: Json) -> str:
    """A line for each key, which reads and diffs better than a line for each card."""
    return "{\n" + ",\n".join(f"  {_line(key)}: {_line(value)}" for key, value in data.items()) + "\n}\n"


def proven(document: Document) -> str:
    """`dumps` checks only the limits. This opens the text again, which takes too long for an autosave."""
    text = dumps(document)
    with _saving():
        loads(text)
    return text


@contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except GameError as error:
        raise InvalidSetup(phrase("error-would-not-open"), *error.causes) from None
    except (TypeError, UnicodeEncodeError, RecursionError) as error:
        raise InvalidSetup(phrase("error-would-not-open"), phrase("error-not-storable")) from error


def _line(value: Any) -> str:
    return msgspec.json.format(as_json(value), indent=0).decode()
