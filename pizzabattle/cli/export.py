"""`pizzabattle export`: a study as one HTML file, to step through or to print."""

from pathlib import Path
from typing import Annotated

import typer

from pizzabattle.cli.output import fail
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.study.files import load

t = catalogue()


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=t("cli-export-file"))],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.html", help=t("cli-output"))],
    worksheet: Annotated[bool, typer.Option("--worksheet", help=t("cli-worksheet"))] = False,
    key: Annotated[bool, typer.Option(help=t("cli-key"))] = True,
    language: Annotated[str, typer.Option(help=t("cli-language", languages=", ".join(LANGUAGES)))] = "en",
) -> None:
    from pizzabattle.teaching.presenting import handouts

    try:
        handouts.export(load(file), output, worksheet=worksheet, key=key, language=language)
    except GameError as error:
        fail("cli-faulty", path=str(file), cause=str(error))
    typer.echo(t("cli-exported", path=str(output)))
