"""`pizzabattle tournament`: the players in a folder, each against each."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from warnings import catch_warnings

import typer

from pizzabattle.cardsets.spreadsheets import csv_bytes
from pizzabattle.cli.output import complain, say
from pizzabattle.cli.simulate import game_options
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import made_folder, write_whole
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import FRONT_DOOR
from pizzabattle.study.files import dumps

if TYPE_CHECKING:
    from pizzabattle.analysis.tournament.results import Tournament

t = catalogue()


def _option(name: str, metavar: str, of: str = "tournament") -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=t(f"cli-{of}-{name}"))


def tournament(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help=t("cli-tournament-folder"))],
    games: Annotated[int, _option("games", "N")] = 100,
    seed: Annotated[int, _option("seed", "N", "simulate")] = 0,
    seconds: Annotated[float, _option("seconds", "S")] = 1,
    levels: Annotated[list[str] | None, _option("with", "LEVEL")] = None,
    output: Annotated[Path | None, _option("output", "FOLDER")] = None,
    game: Annotated[str, _option("game", "NAME", "simulate")] = FRONT_DOOR,
    cards: Annotated[str | None, _option("cards", "NAME|PATH", "simulate")] = None,
    pizzas: Annotated[str | None, _option("pizzas", "N|NAME,…", "simulate")] = None,
    rule: Annotated[list[str] | None, _option("rule", "RULING=READING", "simulate")] = None,
    workers: Annotated[int | None, _option("workers", "N", "simulate")] = None,
) -> None:
    from pizzabattle.analysis.tournament import entrants, results  # They load pandas.

    try:
        with catch_warnings(record=True, action="always") as left_out:
            players: dict[str, Any] = {**entrants.programs(folder)}
        for warning in left_out:
            say(str(warning.message))
        players |= {f"{level} (computer)" if level in players else level: level for level in levels or ()}
        options = game_options(game, cards, pizzas, rule)
        kept_in = output and made_folder(output)
        done = results.tournament(
            players, games, seed=seed, seconds=seconds, game=game, workers=workers, **options
        )
        say("\n".join(_lines(done)))
        if kept_in:
            _keep(done, kept_in)
    except GameError as error:
        complain(error)
        raise typer.Exit(1) from None


def _first_faults(done: "Tournament") -> dict[str, int]:
    """For each player that forfeited, a game that shows why: one that was begun, if any was."""
    begun_first = done.faults.sort_values("moves", key=lambda moves: moves == 0, kind="stable")
    firsts = begun_first.drop_duplicates("name")
    return dict(zip(firsts["name"], firsts["game"].tolist(), strict=True))


def _lines(done: "Tournament") -> Iterator[str]:
    percent = dict.fromkeys(("share", "low", "high"), "{:.1%}".format)
    yield done.standings.rename_axis(None).to_string(formatters=percent)
    for game in dict.fromkeys(_first_faults(done).values()):
        study = done.replay(game)
        yield f"\n{t.own(study.node.comment)}"
        if study.moves:
            yield t("cli-tournament-where", game=str(game), moves=len(study.moves))


def _keep(done: "Tournament", folder: Path) -> None:
    tables = {"standings": done.standings, "cross-table": done.cross_table, "games": done.games}
    for name, table in (tables | {"faults": done.faults.set_index("name")}).items():
        cells = table.reset_index(allow_duplicates=True).astype(object)
        rows = [[*cells.columns], *cells.where(cells.notna(), None).to_numpy().tolist()]
        write_whole(folder / f"{name}.csv", csv_bytes(rows), replaces="tournament")
    for name, game in _first_faults(done).items():
        file = "{}-{}.json".format(re.sub(r"\W+", "-", name)[:40], game)
        write_whole(folder / file, dumps(done.replay(game)).encode(), replaces="study")
