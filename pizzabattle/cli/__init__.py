"""The `pizzabattle` command. Each subcommand has a file of its own."""

import io
import sys

import typer

from pizzabattle.cli.analyse import analyse
from pizzabattle.cli.cards import cards
from pizzabattle.cli.export import export
from pizzabattle.cli.lab import lab
from pizzabattle.cli.launching import NoBrowser, Port
from pizzabattle.cli.mark import mark
from pizzabattle.cli.odds import odds
from pizzabattle.cli.output import system_faults
from pizzabattle.cli.puzzles import puzzles
from pizzabattle.cli.replay import replay
from pizzabattle.cli.serve import PORT, OwnCards, serve
from pizzabattle.cli.simulate import simulate
from pizzabattle.cli.solve import solve
from pizzabattle.cli.tournament import tournament
from pizzabattle.i18n.text import catalogue

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (serve, lab, replay, analyse, solve, export, odds, simulate, tournament, cards, puzzles, mark):
    app.command(help=catalogue()(f"cli-{command.__name__}"))(system_faults()(command))


@app.callback(invoke_without_command=True, help=catalogue()("cli-about"))
def main(
    context: typer.Context, port: Port = PORT, no_browser: NoBrowser = False, cards: OwnCards = None
) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if context.invoked_subcommand is None:
        serve(port, no_browser, cards=cards)
    else:
        # Options written before `serve` or `lab` count too.
        given: dict[str, object] = {"no_browser": no_browser} | ({} if port == PORT else {"port": port})
        given |= {"cards": str(cards)} if cards else {}
        context.default_map = {context.invoked_subcommand: given}
