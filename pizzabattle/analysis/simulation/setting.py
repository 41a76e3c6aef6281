"""One setting of the lab: the options, the players and the seed, and so every game by its number."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import count
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pizzabattle.ai.computers import USUAL, level_of
from pizzabattle.ai.playing import Played, ask, playing_on
from pizzabattle.analysis.best_moves import final
from pizzabattle.cardsets.box import cards_from
from pizzabattle.engine.errors import GameError, InvalidSetup, MoveError, unknown
from pizzabattle.engine.game import AnyGame, Move, Player, State
from pizzabattle.engine.naming import guarding
from pizzabattle.engine.reading import convert, to_id
from pizzabattle.i18n.text import in_every_language, phrase
from pizzabattle.registry import FRONT_DOOR, find_game
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.spec.lab import Finished, Records
from pizzabattle.study.study import Study

MOST_GAMES = 10**12


def within(value: Any, name: str, least: int, most: int) -> int:
    """A whole number that a user gave. `lab-number-NAME` says what it counts."""
    text = str(value).strip()
    if not (text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most):
        what = phrase(f"lab-number-{name}")
        raise InvalidSetup(phrase("lab-bad-number", what=what, given=text[:30], least=least, most=most))
    return int(text)


def read_options(game: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that a program gave, with any `cards` that are a path read from there."""
    spec = find_game(game)
    cards = {"cards": cards_from(spec.box, options["cards"])} if spec.load_box and "cards" in options else {}
    return {**options, **cards}


class Setting:
    """Where the players differ, two games in a row share a deal, and in the second the rivals swap seats."""

    def __init__(
        self,
        game: str = FRONT_DOOR,
        /,
        seed: int = 0,
        players: int | Sequence[str | Player] = 2,
        **options: Any,
    ) -> None:
        self.game_id, self.seed = to_id(str(game)), convert(seed, int, "seed")
        if self.spec.load_lab is None:
            raise InvalidSetup(phrase("lab-none"))
        if strangers := [name for name in options if name not in self.game.options]:
            raise InvalidSetup(*(unknown("option", name, self.game.options) for name in strangers))
        named = isinstance(players, list | tuple)
        if not named and not str(players).isdigit():
            raise InvalidSetup(phrase("lab-bad-players"))
        given: Any = players
        self.lab = self.spec.load_lab()(players=len(given) if named else int(given), **options)
        self.players = [self._known(player) for player in (given if named else [USUAL] * self.lab.seats)]
        self.names = _names(self.players)
        self.swapped = len(set(self.names)) > 1
        self.compiled = self.lab.can_compile and all(player == USUAL for player in self.players)

    @property
    def spec(self) -> AnySpec:
        return find_game(self.game_id)

    @property
    def game(self) -> AnyGame:
        return self.spec.game

    def _known(self, player: Any) -> str | Player:
        if callable(player):
            return player  # type: ignore[no-any-return]
        return level_of(player)

    def jobs(self, games: range) -> Iterator[range]:
        """Short runs of games. None parts the two games of a deal."""
        size = 2000 if self.compiled else 2 if {"strong", "expert"} & {*self.names} else 10
        return (games[at : at + size] for at in range(0, len(games), size))

    def challenger(self, numbers: NDArray[Any]) -> NDArray[Any] | None:
        """The seat of the player named first, if it has another for a rival."""
        return numbers % 2 if self.names[0] != self.names[1] else None

    def play(self, numbers: range) -> Records:
        records = final(self.playing(numbers))
        assert records
        return records

    def playing(self, numbers: range) -> Iterator[Records | None]:
        """None after each move, since a game between strong players is long, and at last the records."""
        if self.compiled:
            records = self.lab.compiled(self.seed, numbers)
        else:
            ended = []
            for number in numbers:
                ended.append((yield from self._play(number)))
            played, moves = zip(*ended, strict=True)
            records = self.lab.record(numbers, played)._replace(moves=moves)
        names, games, items = np.array(self.names, object), records.games, records.items
        for seat in range(self.lab.seats):
            games[f"player_{seat}"] = names[self._who(seat, games["game"])]
        items["player"] = names[self._who(items["seat"], items["game"])]
        yield records

    def _who(self, seat: Any, number: Any) -> Any:
        """Which of the players has a seat in a game. The last of three has no neighbour to swap with."""
        return seat ^ (number & self.swapped & (seat ^ 1 < self.lab.seats))

    def _deal(self, number: int) -> Any:
        return self.lab.deal(Random(f"deal {self.seed} {number >> self.swapped}"))

    def _play(self, number: int) -> Generator[None, None, tuple[Finished, str]]:
        line = []
        for played in self.moves(number):
            line.append(played)
            yield
        events = [event for each in line for event in each.events]
        return Finished(line[-1].after, events), "\n".join(str(each.move) for each in line)

    def moves(self, number: int) -> Iterator[Played[Any, Any]]:
        """A game on the plain engine."""
        game, made = self.game, count(1)
        # Each seat has a generator of its own, which tells it nothing of chance or of the others.
        luck, *own = (Random(f"{use} {self.seed} {number}") for use in ("luck", *range(self.lab.seats)))

        def choose(state: State, seat: int) -> Move:
            who, legal, move = self._who(seat, number), game.legal_moves(state, seat), next(made)
            player = self.players[who]
            if isinstance(player, str) and len(legal) == 1:
                return legal[0]
            player = self.spec.computers[player] if isinstance(player, str) else guarding(player)
            try:
                return ask(game, player, state, seat, legal, own[seat])
            except MoveError as error:
                blame = phrase("lab-bad-move", player=self.names[who], game=str(number), move=move)
                raise GameError(blame, *error.causes) from None

        return playing_on(game, self._deal(number), choose, luck)

    def replay(self, number: int, moves: str | None = None) -> Study:
        """A game at its end. With its recorded `moves` no player is asked, so none can differ."""
        if self.compiled:
            start, line = self.lab.trace(self.seed, number)
        else:
            text = self.play(range(number, number + 1)).moves[0] if moves is None else moves
            start, line = self._deal(number), text.splitlines()
        game, title = self.game, phrase("lab-game-title", number=str(number), seed=str(self.seed))
        study = Study.at(self.spec, start, self.seed, in_every_language(title))
        node = study.node
        for move in line:
            node = node.grow(game, game.parse(node.state, str(move)))
        study.go_to(node)
        return study


def _names(players: Sequence[str | Player]) -> list[str]:
    """What the rows call each player. Two functions of one name are told apart by their places."""
    plain = [p if isinstance(p, str) else getattr(p, "__name__", type(p).__name__) for p in players]
    firsts = [players.index(player) for player in players]
    return [
        name if plain.index(name) == at else f"{name} ({at})" for name, at in zip(plain, firsts, strict=True)
    ]
