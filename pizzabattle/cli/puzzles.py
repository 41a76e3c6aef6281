"""`pizzabattle puzzles`: a study file for each puzzle that seeded games hold."""

from pathlib import Path
from typing import Annotated

import typer

from pizzabattle.cli.output import complain, say
from pizzabattle.cli.simulate import read_cards
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import made_folder, write_whole
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.study.files import read_file
from pizzabattle.study.links import short_text

t = catalogue()


def puzzles(
    theme: Annotated[str, typer.Option("--theme", metavar="THEME", help=t("cli-puzzles-theme"))],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help=t("cli-puzzles-output"))],
    count: Annotated[int, typer.Option(metavar="N", help=t("cli-puzzles-count"))] = 10,
    seed: Annotated[int, typer.Option(metavar="N", help=t("cli-puzzles-seed"))] = 0,
    cards: Annotated[str | None, typer.Option(metavar="NAME|PATH", help=t("cli-simulate-cards"))] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="RULING=READING", help=t("cli-simulate-rule"))
    ] = None,
) -> None:
    from pizzabattle.teaching.puzzles.mining import Mine

    written = 0
    try:
        mine = Mine.of(
            theme, count, seed, read_cards(cards), dict(each.partition("=")[::2] for each in rule or ())
        )
        folder = made_folder(output)
        for name, study in mine.puzzles():
            file, content = folder / f"{name}.json", short_text(study).encode()
            # The same name may be a puzzle for other cards, or one that has been edited since.
            if file.exists() and read_file(file) != content:
                raise GameError(phrase("error-exists", path=str(file)))
            write_whole(file, content)
            written += 1
    except GameError as error:
        complain(error)
        raise typer.Exit(1) from None
    finally:
        if written:
            say(t("cli-puzzles-written", count=written, path=str(output)))
