"""Playing each pairing's games on every core, and deciding the forfeits."""

from __future__ import annotations

import linecache
import os
import pickle
import re
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import combinations
from pathlib import Path
from queue import SimpleQueue
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from joblib import effective_n_jobs

from pizzabattle.analysis.spreading import spread
from pizzabattle.analysis.tournament import playing
from pizzabattle.analysis.tournament.entrants import Entrant, Program
from pizzabattle.analysis.tournament.playing import MOVE, Failure, Outcome, Terms
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import Phrase, phrase

MOST_STOPS = 10
"""A player that has been stopped in so many games is out, or its rivals would wait for hours."""
_RUN = 4
"""Games in one job."""
_NOT_THEIRS = (
    *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")),
    *(str(Path(__file__).parents[2]) + os.sep, "<frozen", "<string>", "<dynamic-code>"),
)


class Fault(NamedTuple):
    """Why a seat forfeited, and where in its author's code."""

    seat: int
    causes: tuple[Phrase, ...]
    file: str | None = None
    line: int | None = None
    code: str | None = None


class Match(NamedTuple):
    """One game."""

    number: int
    """Among those of its pairing. Two in a row have one deal."""
    seated: tuple[int, int]
    """The entrant in each seat."""
    moves: Sequence[str] = ()
    scores: tuple[int, ...] | None = None
    faults: Sequence[Fault] = ()

    def share(self, seat: int) -> float:
        """1 for a win, and a half for a tie."""
        if self.scores is None:
            return float(all(fault.seat != seat for fault in self.faults))
        return (self.scores[seat] > self.scores[1 - seat]) + (self.scores[0] == self.scores[1]) / 2


_Turn = tuple[int, list[int], int]


def _turn(seated: Sequence[int], number: int) -> _Turn:
    """Sorts the games as one core would play them."""
    return number // _RUN, sorted(seated), number


class _Process:
    """One process of `playing`. It is started when it is needed, and again after a player has ended it."""

    def __init__(self, journal: Path, terms: Terms, entrants: Sequence[bytes]) -> None:
        self._journal, self._terms, self._entrants = journal, terms, entrants
        self._process: Popen[bytes] | None = None
        self._closed = False
        self.loaded = set[int]()

    def ask(self, *request: Any) -> Outcome:
        if self._closed:
            raise GameError(phrase("tournament-broken"))
        requests = [request]
        if not (process := self._process):
            # With -P, no file of the current folder takes a library's place.
            command = [sys.executable, "-P", "-c", f"import {playing.__name__} as it; it.main()"]
            process = self._process = Popen(command, stdin=PIPE, stdout=PIPE)
            requests.insert(0, (self._journal, sys.path, self._terms, self._entrants))
            self._journal.unlink(missing_ok=True)
        assert process.stdin and process.stdout
        try:
            process.stdin.write(b"".join(map(pickle.dumps, requests)))
            process.stdin.flush()
            outcome: Outcome = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._end()
            return self._last_words(is_loading=request[0] == "load")
        return outcome

    def _last_words(self, is_loading: bool) -> Outcome:
        if not self._journal.exists():  # It never came as far as a player.
            raise GameError(phrase("tournament-broken"))
        text = self._journal.read_text(encoding="utf-8", errors="replace")
        moves = re.findall(f"(?m)^{MOVE}(.*)$", text)
        found = re.findall(r'File "(.*)", line (\d+) in (.*)', text)
        frames = [(file, int(line), function) for file, line, function in reversed(found)]
        if not re.search("(?m)^Timeout", text):
            return Outcome(moves, failure=Failure((phrase("tournament-crashed"),), frames, is_fatal=True))
        seconds = max(self._terms.seconds, playing.LOADING_SECONDS * is_loading)
        return Outcome(moves, failure=playing.too_slow(seconds, frames))

    def _end(self) -> None:
        process, self._process, self.loaded = self._process, None, set()
        if process:
            process.kill()
            with suppress(OSError), process:
                pass

    def close(self) -> None:
        self._closed = True
        self._end()


class Referee:
    def __init__(self, terms: Terms, entrants: Sequence[Entrant]) -> None:
        self.terms, self.entrants, self._setting = terms, entrants, terms.setting()
        self._unloadable: dict[int, Failure] = {}
        self._stops: list[list[tuple[_Turn, Failure]]] = [[] for _ in entrants]
        self._idle = SimpleQueue[_Process]()

    def matches(self, games: int, workers: int) -> Iterator[Match]:
        """Deal by deal, so that a player who drops out has met all of its rivals alike."""
        pairings = [*combinations(range(len(self.entrants)), 2)]
        jobs = ((pair, range(games)[at : at + _RUN]) for at in range(0, games, _RUN) for pair in pairings)
        sent = [self._sendable(at) for at in range(len(self.entrants))]
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            journals = (Path(folder, str(number)) for number in range(effective_n_jobs(workers)))
            processes = [_Process(journal, self.terms, sent) for journal in journals]
            for process in processes:
                self._idle.put(process)
            try:
                with closing(spread(self._run, jobs, workers, threads=True)) as runs:
                    for run in runs:
                        # Another core may have begun a game before an earlier one put its player out.
                        yield from (self._walkover(each.seated, each.number) or each for each in run)
            finally:
                for process in processes:
                    process.close()

    def _sendable(self, at: int) -> bytes:
        try:
            return pickle.dumps(self.entrants[at])
        except Exception as error:  # Such as a function that holds an open file or a widget.
            self._unloadable[at] = Failure((phrase("tournament-unloadable", error=str(error)[:300]),))
            return b""

    def _run(self, job: tuple[tuple[int, int], range]) -> list[Match]:
        process = self._idle.get()
        try:
            return [self._match(process, job[0], number) for number in job[1]]
        finally:
            self._idle.put(process)

    def _match(self, process: _Process, pair: tuple[int, int], number: int) -> Match:
        seated = (pair[1], pair[0]) if number % 2 else pair
        while waiting := [at for at in pair if at not in process.loaded and at not in self._unloadable]:
            if failure := process.ask("load", waiting[0]).failure:
                self._unloadable[waiting[0]] = failure
            else:
                process.loaded.add(waiting[0])
        if walkover := self._walkover(seated, number):
            return walkover
        moves, scores, failure = process.ask("play", *pair, number)
        if not failure:
            return Match(number, seated, moves, scores)
        # A process that was ended just after the last move leaves nobody to move.
        study = self._setting.replay(number, "\n".join(moves))
        seat = next(iter(study.to_move), study.node.seat or 0)
        if failure.is_fatal:
            self._stops[seated[seat]].append((_turn(seated, number), failure))
        return Match(number, seated, moves, faults=[self._fault(seat, seated[seat], failure)])

    def _walkover(self, seated: tuple[int, int], number: int) -> Match | None:
        """The game as forfeited, if a player is out by then."""
        out = [(seat, at, self._out(at, _turn(seated, number))) for seat, at in enumerate(seated)]
        faults = [self._fault(seat, at, failure) for seat, at, failure in out if failure]
        return Match(number, seated, faults=faults) if faults else None

    def _out(self, at: int, by: _Turn) -> Failure | None:
        earlier = sorted((stop for stop in self._stops[at] if stop[0] < by), key=lambda stop: stop[0])
        if len(earlier) < MOST_STOPS:
            return self._unloadable.get(at)
        _, last = earlier[MOST_STOPS - 1]
        return last._replace(causes=(phrase("tournament-out", count=MOST_STOPS), *last.causes))

    def _fault(self, seat: int, at: int, failure: Failure) -> Fault:
        """With the innermost line that is the author's own."""
        player = self.entrants[at].player
        for file, line, function in reversed(failure.frames):
            if isinstance(player, Program) and file == playing.file_name(at):
                code = "".join(re.split("\r\n|\r|\n", player.text)[line - 1 : line])
                return Fault(seat, failure.causes, player.path.name, line, code.strip())
            if file == "<dynamic-code>":
                file = self.entrants[at].files.get(function, file)
            if not file.startswith(_NOT_THEIRS):
                return Fault(
                    seat, failure.causes, Path(file).name, line, linecache.getline(file, line).strip()
                )
        return Fault(seat, failure.causes)
