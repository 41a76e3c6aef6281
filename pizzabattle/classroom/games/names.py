"""What the players of a room are called: by a made-up name, unless the teacher has asked for their own."""

from __future__ import annotations

from itertools import count
from random import Random

from pizzabattle.classroom.games.shared import SharedGame
from pizzabattle.classroom.games.tables import TOURNAMENT
from pizzabattle.classroom.room import Room, visitors_topic
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import Catalogue, folded, phrase
from pizzabattle.study.seat_names import read_names

# The second word suits either gender of the first, and neither is a thing that a child is teased with.
_FIRST = (
    *("Basilico", "Origano", "Oliva", "Cappero", "Rucola", "Salvia", "Timo", "Menta", "Limone", "Pinolo"),
    *("Pesto", "Alloro", "Fragola", "Mandorla", "Nocciola", "Lampone", "Mirtillo", "Cannella", "Arancia"),
    *("Ciliegia", "Grissino", "Focaccia", "Raviolo", "Fusillo", "Gelato"),
)
_SECOND = (
    *("Veloce", "Audace", "Felice", "Gentile", "Vivace", "Tenace"),
    *("Brillante", "Elegante", "Geniale", "Agile", "Solare", "Volante"),
)


class Names:
    def __init__(self, room: Room) -> None:
        self.room, self._db = room, room.db

    @property
    def are_real(self) -> bool:
        return bool(self.room.read("real names", bool))

    @are_real.setter
    def are_real(self, asked: bool) -> None:
        self.room.write("real names", asked)
        self.room.announce(TOURNAMENT)

    def give(self, visitor: str) -> None:
        """A made-up name, to one who has none."""
        rng = Random(visitor)
        for tries in count():
            if self._db.execute("SELECT 1 FROM names WHERE visitor = ?", (visitor,)).fetchone():
                return
            name = f"{rng.choice(_FIRST)} {rng.choice(_SECOND) if tries < 50 else tries}"
            self._db.execute("INSERT OR IGNORE INTO names VALUES (?, ?, NULL)", (visitor, name))

    def of(self, visitor: str) -> str:
        row = self._db.execute("SELECT made_up, own FROM names WHERE visitor = ?", (visitor,)).fetchone()
        return str((row[1] and self.are_real and row[1]) or row[0]) if row else "?"

    def is_own(self, visitor: str) -> bool:
        """Whether they go by a name that they typed."""
        query = "SELECT 1 FROM names WHERE visitor = ? AND own IS NOT NULL"
        return self.are_real and bool(self._db.execute(query, (visitor,)).fetchone())

    def is_wanted(self, visitor: str) -> bool:
        return self.are_real and not self.is_own(visitor)

    def forget(self, visitor: str) -> None:
        """They are asked again, and go by their made-up name until they answer."""
        with self.room.changing():
            self._db.execute("UPDATE names SET own = NULL WHERE visitor = ?", (visitor,))
            self.room.announce(visitors_topic(visitor))

    def choose(self, visitor: str, typed: str) -> None:
        if not (name := next(iter(read_names([typed])), None)):
            raise GameError(phrase("together-name-empty"))
        with self.room.changing():
            self.give(visitor)
            rows = self._db.execute("SELECT made_up, own FROM names WHERE visitor != ?", (visitor,))
            if folded(name) in {folded(each) for row in rows for each in row if each}:
                raise GameError(phrase("together-name-taken", name=name))
            self._db.execute("UPDATE names SET own = ? WHERE visitor = ?", (name, visitor))
            self.room.announce(visitors_topic(visitor))

    def at(self, game: SharedGame, t: Catalogue) -> list[str | None]:
        """Of each seat. A free one has none, and nor has a second computer, which goes by its colour."""
        names: list[str | None] = [self.of(seat.visitor) if seat.visitor else None for seat in game.seats]
        computers = [at for at, seat in enumerate(game.seats) if seat.computer and not seat.visitor]
        computer = t("together-computer")
        if len(computers) == 1 and computer.casefold() not in {name.casefold() for name in names if name}:
            names[computers[0]] = computer
        return [name if name not in names[:at] else None for at, name in enumerate(names)]
