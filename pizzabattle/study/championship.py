"""A championship: a study with a chapter for each of three games, and for each play-off."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from pizzabattle.engine.errors import GameError, InvalidSetup, readable
from pizzabattle.engine.game import equipment
from pizzabattle.engine.reading import convert
from pizzabattle.engine.tree import Chapter, Node
from pizzabattle.i18n.text import in_every_language, phrase
from pizzabattle.registry import FRONT_DOOR
from pizzabattle.study.document import Championship
from pizzabattle.study.starting import new_game
from pizzabattle.study.study import Study

GAMES = 3
KEY = "championship"
"""The id of its rule, in a game whose makers have one."""


class Standings(NamedTuple):
    """Each tuple of points has an entry for every seat. `leaders` are the seats in front."""

    games: tuple[tuple[int, ...], ...]
    play_offs: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    leaders: tuple[int, ...]
    winner: int | None


def new_championship(game: str = FRONT_DOOR, *, seed: int | None = None, **options: Any) -> Study:
    """Deal the first game of a championship. The options are those of `new_game`."""
    study = new_game(game, seed=seed, **options)
    # The first chapter already holds the cards and the rulings.
    kept = {name: value for name, value in options.items() if name not in ("cards", "rules", "first")}
    record = to_builtins({"chapters": [0], "first": options.get("first", 0), "options": kept}, enc_hook=str)
    study.document.championship = convert(record, Championship, KEY)
    study.chapter.start.name = _title(0)
    return study


def is_championship(study: Study) -> bool:
    return study.document.championship is not None


def standings(study: Study) -> Standings:
    """The scores of the finished games, and the winner once there is one."""
    results = []
    for index in _record(study).chapters:
        if not (end := _end(study, study.chapters[index])):
            break
        results.append(study.game.scores(end.state))
    return tally(results, len(study.game.seats(study.chapters[0].start.state)))


def tally(results: Sequence[tuple[int, ...]], players: int) -> Standings:
    """The standings after some finished games, of which any past the third are play-offs."""
    totals = tuple(sum(scores[seat] for scores in results[:GAMES]) for seat in range(players))
    leaders = tuple(range(players))
    for scores in (totals, *results[GAMES:]):
        best = max(scores[seat] for seat in leaders)
        leaders = tuple(seat for seat in leaders if scores[seat] == best)
    winner = leaders[0] if len(results) >= GAMES and len(leaders) == 1 else None
    return Standings(tuple(results[:GAMES]), tuple(results[GAMES:]), totals, leaders, winner)


def next_game(study: Study) -> None:
    """Deal the next game or play-off as a new chapter, and put it on the table."""
    record, table = _record(study), standings(study)
    played = len(record.chapters)
    if len(table.games + table.play_offs) < played:
        raise GameError(phrase("error-game-unfinished"))
    if table.winner is not None:
        raise GameError(phrase("error-championship-over"))
    game, start = study.game, study.chapters[record.chapters[0]].start.state
    options = record.options | equipment(game, start)
    at_one_table = sum(
        game.on_turn(start, seat) == game.on_turn(start, 0) for seat in range(len(table.totals))
    )
    options["first"] = (record.first + played) % at_one_table
    state = study.game.new_state(Random(f"{KEY} {study.seed} {played}"), **options)
    with study.changing():
        study.document.championship = replace(record, chapters=[*record.chapters, len(study.chapters)])
        study.add_chapter(_title(played), Study.at(study.spec, state))


def dealt(study: Study) -> list[Chapter]:
    """The games and play-offs so far, of which the last may be unfinished."""
    return [study.chapters[index] for index in _record(study).chapters]


def _record(study: Study) -> Championship:
    if study.document.championship is None:
        raise GameError(phrase("error-not-championship"))
    record = readable(study.document.championship)
    games = [study.chapters[index] for index in record.chapters if 0 <= index < len(study.chapters)]
    tables = {study.game.seats(chapter.start.state) for chapter in (study.chapters[0], *games)}
    if not games or len(set(games)) < len(record.chapters) or len(tables) > 1:
        raise InvalidSetup(phrase("error-championship-chapters"))
    return record


def _end(study: Study, chapter: Chapter) -> Node | None:
    """The end that counts: the main line's, or after a take-back that of the first finished branch."""
    for node in chapter.start.walk():
        over = not node.children and not study.game.to_move(node.state)
        if over and not node.supposition:
            return node
    return None


def _title(played: int) -> dict[str, str]:
    key, number = ("chapter-game", played + 1) if played < GAMES else ("chapter-play-off", played - GAMES + 1)
    return in_every_language(phrase(key, number=number))
