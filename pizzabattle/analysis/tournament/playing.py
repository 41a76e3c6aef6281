"""The process in which the players run, so that one which hangs or crashes takes only a game with it.

It writes each move to a journal. If it is ended, the journal tells how far the game had come, and the line.
"""

from __future__ import annotations

import faulthandler
import os
import pickle
import random
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter
from traceback import extract_tb, format_exception_only
from types import ModuleType
from typing import Any, BinaryIO, NamedTuple

from pizzabattle.analysis.simulation.setting import Setting
from pizzabattle.analysis.tournament.entrants import Entrant, Program
from pizzabattle.analysis.tournament.homes import Homes
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.game import Move, Player
from pizzabattle.engine.naming import BuiltIn
from pizzabattle.i18n.text import Phrase, phrase
from pizzabattle.registry import find_game

LOADING_SECONDS = 20
INSIDE = "PIZZABATTLE_PLAYER"
"""Is in the environment of the players."""
MOVE = "> "
"""Begins the journal's line for a move."""
_SLACK = 0.25
"""Of the time for a move. Winding the watchdog costs more than a move does, so it is wound this seldom."""

Frame = tuple[str, int, str]
"""A file, a line in it, and the function's name."""


class Terms(NamedTuple):
    """What all the games of a tournament have in common."""

    game: str
    seed: int
    seconds: float
    options: dict[str, Any]

    def setting(self, players: Sequence[Any] = ("beginner", "strong")) -> Setting:
        """The deals are the same for any two players that differ."""
        return Setting(self.game, self.seed, players, **self.options)


class Failure(NamedTuple):
    causes: tuple[Phrase, ...]
    frames: Sequence[Frame] = ()
    """The innermost last."""
    is_fatal: bool = False
    """It took the whole time, or the process with it."""


class Outcome(NamedTuple):
    moves: list[str]
    scores: tuple[int, ...] | None = None
    failure: Failure | None = None


class _Failed(Exception):
    """Holds a `Failure`."""


def file_name(at: int) -> str:
    """What tracebacks call the program of an entrant. The watchdog would garble a real name's accents."""
    return f"<player {at}>"


class Arena:
    """Loads players and plays their games."""

    def __init__(self, terms: Terms, entrants: Sequence[bytes], journal: BinaryIO) -> None:
        self.terms, self._entrants, self._journal = terms, entrants, journal
        self._players: dict[int, Player] = {}
        self._wound: float | None = None
        self._asked: Sequence[Frame] = ()
        self._homes = Homes()

    def load(self, at: int) -> Outcome:
        self._begin()
        self._watch(max(LOADING_SECONDS, self.terms.seconds))
        try:
            entrant: Entrant = pickle.loads(self._entrants[at])
            self._players[at] = self._player(entrant, at)
        except BaseException as error:  # Such as `exit()`.
            return Outcome([], failure=_failure(error, "tournament-unloadable"))
        finally:
            self._watch(None)
        return Outcome([])

    def _player(self, entrant: Entrant, at: int) -> Player:
        player = entrant.player
        home = player.path.parent if isinstance(player, Program) and not player.fault else None
        self._homes.enter(home)
        if isinstance(player, str):
            player = find_game(self.terms.game).computers[player]
        elif isinstance(player, BuiltIn):
            player = player.player
        elif isinstance(player, Program):
            player = _play_of(player, at)
        return self._timed(player, home) if entrant.is_timed else BuiltIn(self._untimed(player))

    def _untimed(self, player: Player) -> Player:
        def untimed(view: Any, legal: Sequence[Move], rng: random.Random) -> Any:
            self._watch(None)
            return player(view, legal, rng)

        return untimed

    def _timed(self, player: Player, home: Path | None) -> Player:
        seconds, code = self.terms.seconds, getattr(player, "__code__", None)
        definition = [(code.co_filename, code.co_firstlineno, code.co_name)] if code else []

        def timed(view: Any, legal: Sequence[Move], rng: random.Random) -> Any:
            if self._wound is None or perf_counter() - self._wound > _SLACK * seconds:
                self._watch(seconds * (1 + _SLACK) + 0.2)
            self._homes.enter(home)
            self._asked, began = definition, perf_counter()
            try:
                answer = player(view, legal, rng)
                text = answer if any(answer is each for each in legal) else str(answer)
            except BaseException as error:
                failure = _failure(error, "tournament-raised")  # Wrong parameters give no line of its own.
                raise _Failed(failure._replace(frames=[*definition, *failure.frames])) from None
            if perf_counter() - began > seconds:
                raise _Failed(too_slow(seconds, definition))
            if answer is None:
                raise _Failed(Failure((phrase("tournament-no-answer"),), definition))
            return text

        timed.__module__ = "player"  # A player of ours would be given its ids unguarded.
        return timed

    def play(self, first: int, second: int, number: int) -> Outcome:
        self._begin()
        setting, moves = self.terms.setting([self._players[first], self._players[second]]), []
        random.seed(f"{self.terms.seed} {number}")  # For a player that passes its `rng` by.
        try:
            for played in setting.moves(number):
                moves.append(str(played.move))
                self._journal.write(f"{MOVE}{moves[-1]}\n".encode())
        except _Failed as failed:
            return Outcome(moves, failure=failed.args[0])
        except GameError as error:
            causes = phrase("tournament-illegal"), *error.causes[1:]
            return Outcome(moves, failure=Failure(causes, self._asked))
        finally:
            self._watch(None)
        return Outcome(moves, setting.game.scores(played.after))

    def _begin(self) -> None:
        self._journal.seek(0)
        self._journal.truncate()

    def _watch(self, seconds: float | None) -> None:
        """This watchdog needs no GIL, so it also ends a sum that would take years."""
        if seconds:
            faulthandler.dump_traceback_later(seconds, file=self._journal, exit=True)
        elif self._wound:
            faulthandler.cancel_dump_traceback_later()
        self._wound = perf_counter() if seconds else None


def too_slow(seconds: float, frames: Sequence[Frame]) -> Failure:
    return Failure((phrase("tournament-slow", seconds=f"{seconds:g}"),), frames, is_fatal=True)


def _play_of(program: Program, at: int) -> Player:
    if program.fault:
        raise _Failed(Failure((program.fault,)))
    module = sys.modules[f"player_{at}"] = ModuleType(f"player_{at}")
    module.__file__ = str(program.path)
    exec(compile(program.text, file_name(at), "exec", dont_inherit=True), vars(module))
    play: Player | None = getattr(module, "play", None)
    if not callable(play):
        raise _Failed(Failure((phrase("tournament-no-play"),)))
    return play


def _failure(error: BaseException, key: str) -> Failure:
    if isinstance(error, _Failed):
        return error.args[0]  # type: ignore[no-any-return]
    frames = [(frame.filename, frame.lineno or 0, frame.name) for frame in extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno or 0, ""))
    words = format_exception_only(error)[-1] if isinstance(error, SyntaxError) else _words(error)
    return Failure((phrase(key, error=" ".join(words.split())[:300]),), frames)


def _words(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def main() -> None:
    """Answers each pickled request on standard input, until that is closed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ[INSIDE] = "yes"
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1, 2):  # A player may print, or ask for input.
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8", errors="replace")  # noqa: SIM115
    journal, paths, terms, entrants = pickle.load(requests)
    sys.path += paths
    with Path(journal).open("wb", buffering=0) as file:
        faulthandler.enable(file)
        arena = Arena(terms, entrants, file)
        while requests.peek(1):
            name, *arguments = pickle.load(requests)
            work: Callable[..., Outcome] = getattr(arena, name)
            answers.write(pickle.dumps(work(*arguments)))
            answers.flush()
