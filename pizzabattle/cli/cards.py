"""`pizzabattle cards`: check a card set, or write the template for one."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pizzabattle.cardsets.box import read_cards, write_template
from pizzabattle.cli.output import complain, say
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import typed_path
from pizzabattle.engine.game import Json
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import FRONT_DOOR, find_game

t = catalogue()


def cards(
    path: Annotated[Path, typer.Argument(metavar="PATH", help=t("cli-cards-path"))],
    as_json: Annotated[bool, typer.Option("--json", help=t("cli-cards-json"))] = False,
    template: Annotated[bool, typer.Option("--template", help=t("cli-cards-template"))] = False,
) -> None:
    box = find_game(FRONT_DOOR).box
    if not template:
        found = checked_cards(path, as_json)
        typer.echo(json.dumps(found) if as_json else t.say(box.summary(found)))
        return
    try:
        for file in write_template(box, typed_path(path)):
            typer.echo(t("cards-written", path=str(file)))
    except GameError as error:
        raise _refusal(error, as_json) from None


def checked_cards(path: Path, as_json: bool = False) -> Json:
    """The set, after printing its warnings. Its faults end the command."""
    try:
        found, warnings = read_cards(find_game(FRONT_DOOR).box, path)
    except GameError as error:
        raise _refusal(error, as_json) from None
    for warning in warnings:
        say(t("cards-warning", cause=warning), err=True)
    return found


def _refusal(error: GameError, as_json: bool) -> typer.Exit:
    complain(error, as_json)
    return typer.Exit(1)
