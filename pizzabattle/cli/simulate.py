"""`pizzabattle simulate`: many games, as CSV."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from warnings import catch_warnings

import typer

from pizzabattle.cardsets.box import cards_from
from pizzabattle.cli.output import complain, say
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import typed_path, write_whole, writing
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.registry import FRONT_DOOR, find_game
from pizzabattle.study.files import dumps

if TYPE_CHECKING:
    from pizzabattle.analysis.simulation.setting import Setting
    from pizzabattle.analysis.simulation.summary import Summary

t = catalogue()
INTERRUPTED = 130


def _option(name: str, metavar: str) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=t(f"cli-simulate-{name}"))


def simulate(
    games: Annotated[int, _option("games", "N")] = 1000,
    output: Annotated[Path | None, _option("output", "FILE")] = None,
    pizzas_output: Annotated[Path | None, _option("pizzas-output", "FILE")] = None,
    seed: Annotated[int, _option("seed", "N")] = 0,
    players: Annotated[str, _option("players", "N|NAME,…")] = "2",
    cards: Annotated[str | None, _option("cards", "NAME|PATH")] = None,
    pizzas: Annotated[str | None, _option("pizzas", "N|NAME,…")] = None,
    rule: Annotated[list[str] | None, _option("rule", "RULING=READING")] = None,
    workers: Annotated[int | None, _option("workers", "N")] = None,
    cluster: Annotated[str | None, _option("cluster", "ADDRESS")] = None,
    replay: Annotated[int | None, _option("replay", "N")] = None,
    game: Annotated[str, _option("game", "NAME")] = FRONT_DOOR,
) -> None:
    from pizzabattle.analysis.simulation.setting import MOST_GAMES, Setting, within  # Loads numpy.

    try:
        setting = Setting(game, seed, _count_or_names(players), **game_options(game, cards, pizzas, rule))
        if pizzas_output and "pizzas" not in setting.game.options:
            raise GameError(phrase("cli-simulate-no-pizzas"))
        if replay is None:
            _stream(setting, within(games, "games", 1, MOST_GAMES), (output, pizzas_output), workers, cluster)
        elif output is None:
            raise GameError(phrase("cli-simulate-replay-where"))
        else:
            study = setting.replay(within(replay, "game", 0, MOST_GAMES))
            write_whole(output, dumps(study).encode(), replaces="study")
    except GameError as error:
        complain(error)
        raise typer.Exit(1) from None


def game_options(game: str, cards: str | None, pizzas: str | None, rule: list[str] | None) -> dict[str, Any]:
    """Those of `new_game` that the command line gave."""
    options: dict[str, Any] = {"rules": dict(each.partition("=")[::2] for each in rule or ())}
    if cards is not None:
        options["cards"] = read_cards(cards, game)
    return options if pizzas is None else options | {"pizzas": _count_or_names(pizzas)}


def read_cards(name_or_path: str | None, game: str = FRONT_DOOR) -> Any:
    with catch_warnings(record=True, action="always", category=UserWarning) as warnings:
        cards = cards_from(find_game(game).box, name_or_path)
    for warning in warnings:
        say(t("cards-warning", cause=str(warning.message)), err=True)
    return cards


def _count_or_names(text: str) -> Any:
    return int(text) if text.strip().isdecimal() and len(text) < 10 else text.split(",")


def _stream(
    setting: "Setting",
    games: int,
    paths: tuple[Path | None, Path | None],
    workers: int | None,
    cluster: str | None,
) -> None:
    from pizzabattle.analysis.simulation.rows import csv_rows
    from pizzabattle.analysis.simulation.running import run
    from pizzabattle.analysis.simulation.summary import Summary
    from pizzabattle.analysis.spreading import progress_bar

    if paths[0] and paths[1] and realpath(typed_path(paths[0])) == realpath(typed_path(paths[1])):
        raise GameError(phrase("cli-simulate-same-file"))
    summary, stopped = Summary(setting), False
    with ExitStack() as files:
        writers = [files.enter_context(writing(path, replaces="simulation")) for path in paths if path]
        writers = writers if paths[0] else [_print, *writers]
        try:
            with (
                progress_bar(games, "lab-running", bool(paths[0]) or not sys.stdout.isatty()) as tell,
                closing(run(setting, games, workers, cluster)) as batches,
            ):
                for records in batches:
                    with _uninterrupted():
                        for write, columns in zip(writers, (records.games, records.items), strict=False):
                            write(csv_rows(columns))
                        summary = summary.plus(records)
                    tell(summary.games)
        except KeyboardInterrupt:
            typer.echo(t("cli-simulate-stopped"), err=True)
            if not summary.games:  # With nothing to put in their place, the old files stay.
                raise typer.Exit(INTERRUPTED) from None
            stopped = True
    typer.echo("\n".join(_table(summary)), err=True)
    if stopped:
        raise typer.Exit(INTERRUPTED)


def _print(rows: bytes) -> None:
    sys.stdout.buffer.write(rows)
    sys.stdout.buffer.flush()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Put off Ctrl+C, so that the files and the summary end at the same whole game."""
    heard: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, frame: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if heard:
        raise KeyboardInterrupt


def _table(summary: "Summary") -> Iterator[str]:
    from pizzabattle.analysis.simulation.summary import figure

    yield t("cli-simulate-heading", games=summary.games, players=summary.setting.names)
    for name, each in summary.estimates().items():
        value, low, high = (figure(x, summary.is_share(name)) for x in (each.value, each.low, each.high))
        title = t(f"{summary.setting.game_id}-measure-{name}")
        yield f"{title:<34}{value:>8}   {t('lab-range', low=low, high=high)}"
