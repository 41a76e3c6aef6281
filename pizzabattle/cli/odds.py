"""`pizzabattle odds`: the exact chances at the end of a study file's main line."""

import json
from typing import Annotated

import typer

from pizzabattle.cli.replay import _failure, _printable
from pizzabattle.core.errors import GameError
from pizzabattle.core.registry import part
from pizzabattle.core.study_file import load
from pizzabattle.core.text import catalogue, phrase

t = catalogue()


def odds(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=t("cli-files"))],
    as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
) -> None:
    failed = False
    for file in files:
        try:
            study = load(file)
            study.go_to(study.chapters[0].start.main_line()[-1])
            if (report := part(study.game, "odds:report")) is None:
                raise GameError(phrase("error-no-odds"))
        except GameError as error:
            failed = True
            typer.echo(json.dumps(_failure(error)) if as_json else f"{file}: {error}", err=not as_json)
            continue
        data, words = report(study.view())
        lines = [json.dumps(data)] if as_json else [file, *(f"  {_printable(t.say(w))}" for w in words)]
        typer.echo("\n".join(lines))
    raise typer.Exit(int(failed))
