"""The room's games: opening one, sitting down, and changing it so that no two changes cross."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from pizzabattle.classroom.games.shared import GameCopy, Seat, SharedGame
from pizzabattle.classroom.room import CODE_LETTERS, Room, visitors_topic
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import phrase
from pizzabattle.study.files import dumps
from pizzabattle.study.study import Study

CODE_LENGTH = 4
MOST_GAMES = 20_000
"""In one room, so that codes stay easy to find."""
TOURNAMENT = "tournament"
"""The topic of its news."""
_LAST_SEAT = "WHERE visitor = ? AND NOT got_up ORDER BY sitting.rowid DESC LIMIT 1"


def secret_seed() -> int:
    """Too large to be found by trying which seed deals one's own hand."""
    return secrets.randbelow(10**15)


def topic(code: str) -> str:
    return f"game {code}"


class Tables:
    def __init__(self, room: Room) -> None:
        self.room, self._db = room, room.db

    def _found(self, where: str, *given: object) -> list[SharedGame]:
        rows = self._db.execute(f"SELECT game FROM games {where}", given)
        return [msgspec.json.decode(text, type=SharedGame) for (text,) in rows]

    def get(self, code: str) -> SharedGame:
        """The code may be as somebody typed it."""
        if not (found := self._found("WHERE code = ?", "".join(code.lower().split()))):
            raise GameError(phrase("together-no-such-table", code=code[:12]))
        return found[0]

    def current(self, visitor: str) -> SharedGame | None:
        """The game that a visitor last sat down to, and has not got up from."""
        return next(iter(self._found(f"JOIN sitting USING (code) {_LAST_SEAT}", visitor)), None)

    def away(self, game: SharedGame) -> list[int]:
        """The seats whose people have left the room, or are at another table."""
        here = self.room.here

        def is_away(visitor: str) -> bool:
            last = self._db.execute(f"SELECT code FROM sitting {_LAST_SEAT}", (visitor,)).fetchone()
            return visitor not in here or not last or last[0] != game.code

        return [seat for seat in game.people if is_away(game.seats[seat].visitor)]

    @property
    def has_friendly_game(self) -> bool:
        """Whether one outside any tournament has been begun, and is not over."""
        games = self._found("WHERE tournament IS NULL AND NOT over") if self.room.holds_games else []
        return any(game.moves for game in games)

    def finished(self, visitor: str, most: int) -> list[SharedGame]:
        """The latest first."""
        where = "JOIN sitting USING (code) WHERE visitor = ? AND over ORDER BY sitting.rowid DESC LIMIT ?"
        return self._found(where, visitor, most)

    def of_tournaments(self, number: int | None = None) -> list[SharedGame]:
        """Of one, or of all, in the order in which they were paired."""
        return self._found("WHERE tournament = coalesce(?, tournament) ORDER BY rowid", number)

    def is_held_back(self, game: SharedGame) -> bool:
        """Whether others may still be playing on the same cards."""
        query = "SELECT 1 FROM games WHERE tournament = ? AND round = ? AND NOT over"
        return bool(game.round and self._db.execute(query, game.round).fetchone())

    def open(self, start: Study, seats: Sequence[Seat], round: tuple[int, int] | None = None) -> SharedGame:
        with self.room.changing():
            if self._db.execute("SELECT count(*) FROM games").fetchone()[0] >= MOST_GAMES:
                raise GameError(phrase("together-too-many"))
            code = ""
            while not code or self._found("WHERE code = ?", code):
                code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            game = SharedGame(code, dumps(start), tuple(seats), round=round)
            self._db.execute(
                "INSERT INTO games VALUES (?, ?, ?, FALSE, '')", (code, *(round or (None, None)))
            )
            self._write(game := GameCopy(game).played(game))
            for seat in seats:
                if (old := self.current(seat.visitor)) and old.is_waiting:
                    self.get_up(old.code, seat.visitor)
                self._sit(seat.visitor, code)
        return game

    def join(self, code: str, visitor: str) -> None:
        def sit(game: SharedGame) -> SharedGame:
            own = game.seat_of(visitor)
            if own is not None and not game.seats[own].left:
                self.check_free(visitor, but_for=game.code)
                self._sit(visitor, game.code)
                return game
            if not game.is_waiting:
                raise GameError(phrase("together-table-full", code=game.code))
            self.check_free(visitor)
            self._sit(visitor, game.code)
            free = next(at for at, seat in enumerate(game.seats) if seat.is_free)
            return GameCopy(game).played(game.with_seat(free, Seat(visitor)))

        self.change(code, sit)

    def check_free(self, visitor: str, but_for: str = "") -> None:
        """A visitor who is only waiting for others gets up. Raises `GameError` for one who is playing."""
        while (game := self.current(visitor)) and game.code != but_for:
            if not (game.is_waiting or game.scores):
                raise GameError(phrase("together-busy"))
            self.get_up(game.code, visitor)

    def get_up(self, code: str, visitor: str) -> None:
        """In a game that is on, the computer plays on in their place."""

        def leave(game: SharedGame) -> SharedGame:
            self._db.execute(
                "UPDATE sitting SET got_up = TRUE WHERE visitor = ? AND code = ?", (visitor, code)
            )
            self.room.announce(visitors_topic(visitor))
            if (seat := game.seat_of(visitor)) is None or game.scores:
                return game
            if game.is_waiting:
                self._db.execute("DELETE FROM sitting WHERE visitor = ? AND code = ?", (visitor, code))
                return game.with_seat(seat, Seat())
            return GameCopy(game).played(game.with_seat(seat, Seat(visitor, computer=True, left=True)))

        self.change(code, leave)

    def hand_over(self, code: str, seats: Sequence[int], computer: bool = True) -> None:
        """Let the computer play some seats, or give them back to their people."""

        def change(game: SharedGame) -> SharedGame:
            if game.scores:
                return game
            for seat in seats:
                game = game.with_seat(seat, replace(game.seats[seat], computer=computer))
            return GameCopy(game).played(game)

        self.change(code, change)

    def play_out(self, code: str) -> None:
        """The computer finishes a game for everybody. It is a stand-in only for those who have gone."""

        def finish(game: SharedGame) -> SharedGame:
            computers = replace(game, seats=tuple(replace(seat, computer=True) for seat in game.seats))
            seats = tuple(replace(s, computer=s.computer or s.visitor not in here) for s in game.seats)
            return game if game.scores else replace(GameCopy(game).played(computers), seats=seats)

        here = self.room.here
        self.change(code, finish)

    def change(self, code: str, change: Callable[[SharedGame], SharedGame]) -> SharedGame:
        """`change` gets the game as it stands now. The result is on disk before any screen shows it."""
        with self.room.changing():
            old = self.get(code)
            if (new := change(old)) != old:
                self._write(new)
        return new

    def _write(self, game: SharedGame) -> None:
        if game.is_waiting and not game.people:
            self._db.execute("DELETE FROM games WHERE code = ?", (game.code,))
            return
        row = bool(game.scores), msgspec.json.encode(game), game.code
        self._db.execute("UPDATE games SET over = ?, game = ? WHERE code = ?", row)
        self.room.announce(topic(game.code))
        if game.round and game.scores and not self.is_held_back(game):
            self.room.announce(TOURNAMENT)

    def _sit(self, visitor: str, code: str) -> None:
        if visitor:
            ended = """UPDATE sitting SET got_up = TRUE
                WHERE visitor = ? AND (SELECT over FROM games WHERE games.code = sitting.code)"""
            self._db.execute(ended, (visitor,))
            self._db.execute("REPLACE INTO sitting VALUES (?, ?, FALSE)", (visitor, code))
            self.room.announce(visitors_topic(visitor))
