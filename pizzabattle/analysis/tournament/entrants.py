"""Who takes part: functions, computer players by name, or the files of a folder."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from inspect import isfunction
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple
from warnings import warn

from joblib import wrap_non_picklable_objects

from pizzabattle.ai.computers import level_of
from pizzabattle.engine.errors import GameError, InvalidSetup
from pizzabattle.engine.files import to_text, typed_path
from pizzabattle.engine.naming import BuiltIn
from pizzabattle.engine.reading import tidy, tidy_name
from pizzabattle.i18n.text import Phrase, folded, phrase
from pizzabattle.study.files import read_file

MOST_PLAYERS, MOST_BYTES = 100, 1_000_000
_ENDING = re.compile(r"\.py(\.txt)?$", re.IGNORECASE)
"""Notepad adds the second."""
_WRAPPED = (".ipynb", ".zip")


class Program(NamedTuple):
    """A file that defines `play`."""

    path: Path
    text: str
    fault: Phrase | None = None
    """Why it could not be read."""


class Entrant(NamedTuple):
    name: str
    player: Any
    """A computer player's name, a `Program`, or a function in a form that another process can take."""
    is_timed: bool
    """Our own players are not."""
    files: Mapping[str, str] = {}
    """Where a function and those beside it were written, by their names. Pickling them drops that."""


def entrants(players: Any) -> list[Entrant]:
    """Raises `InvalidSetup`."""
    if isinstance(players, str | PathLike):
        players = programs(players)
    if not isinstance(players, Mapping):
        raise InvalidSetup(phrase("tournament-players"))
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise InvalidSetup(phrase("tournament-count", most=MOST_PLAYERS, given=len(players)))
    found = [_entrant(tidy_name(str(name)), player) for name, player in players.items()]
    for name, times in Counter(each.name for each in found).items():
        if times > 1 or not name:
            raise InvalidSetup(phrase("tournament-bad-name", name=name))
    return found


def _entrant(name: str, player: Any) -> Entrant:
    if isinstance(player, PathLike):
        player = _program(Path(player))
    if isinstance(player, Program):
        return Entrant(name, player, True)
    if callable(player):
        sendable = wrap_non_picklable_objects(player, keep_wrapper=False)
        own = getattr(player, "func", player)  # That of a `partial`.
        functions = filter(isfunction, [*getattr(own, "__globals__", {}).values(), own])
        files = {each.__code__.co_name: each.__code__.co_filename for each in functions}
        return Entrant(name, sendable, not isinstance(player, BuiltIn), files)
    return Entrant(name, level_of(player), False)


def programs(folder: str | PathLike[str]) -> dict[str, Program]:
    """By their files' names. One that starts with `_` is there for the others to import."""
    try:
        files = sorted(typed_path(folder).iterdir(), key=lambda file: folded(file.name))
    except OSError as error:
        raise InvalidSetup(phrase("error-unreadable", path=str(folder), cause=error.strerror)) from None
    files = [file for file in files if file.name[0] not in "_.~"]
    wanted = [file for file in files if _ENDING.search(file.name)]
    for file in files:
        if file not in wanted and (file.suffix.lower() in _WRAPPED or any(file.glob("*.py"))):
            warn(str(phrase("tournament-left-out", name=file.name)), stacklevel=4)
    if len(wanted) > MOST_PLAYERS:
        raise InvalidSetup(phrase("tournament-count", most=MOST_PLAYERS, given=len(wanted)))
    stems = {file: _ENDING.sub("", file.name) for file in wanted}
    times = Counter(map(tidy, stems.values()))
    return {stem if times[tidy(stem)] == 1 else file.name: _program(file) for file, stem in stems.items()}


def _program(file: Path) -> Program:
    try:
        if len(content := read_file(file)) > MOST_BYTES:
            return Program(file, "", phrase("tournament-too-big", most=MOST_BYTES // 10**6))
    except GameError as error:
        return Program(file, "", error.causes[0])
    return Program(file.absolute(), to_text(content))
