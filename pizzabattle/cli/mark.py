"""`pizzabattle mark`: the marks of a homework's hand-ins."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pizzabattle.cli.output import complain, say
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import made_folder, typed_path, write_whole
from pizzabattle.engine.reading import read_language
from pizzabattle.i18n.text import LANGUAGES, Catalogue, catalogue, phrase

if TYPE_CHECKING:
    from pizzabattle.teaching.homework.marking import Marking

t = catalogue()


def mark(
    homework: Annotated[Path, typer.Argument(metavar="HOMEWORK", help=t("cli-mark-homework"))],
    hand_ins: Annotated[list[Path], typer.Argument(metavar="HANDINS…", help=t("cli-mark-hand-ins"))],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=t("cli-mark-output"))
    ] = None,
    corrections: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help=t("cli-mark-corrections"))
    ] = None,
    language: Annotated[str, typer.Option(help=t("cli-language", languages=", ".join(LANGUAGES)))] = "en",
) -> None:
    from pizzabattle.teaching.homework import reports
    from pizzabattle.teaching.homework.files import marked

    try:
        words = catalogue(read_language(language))
        marking, said = marked(homework, hand_ins)
        for rows in reports.sheets(marking, words).values():
            cells = [["–" if cell is None else str(cell) for cell in row] for row in rows]
            widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
            say("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells) + "\n")
        for each in said:
            say(words.say(each), err=True)
        if not marking.pupils:
            raise GameError(phrase("marks-none"))
        if output:
            _write(output, marking, words)
        for number, pupil in enumerate(marking.pupils if corrections else (), 1):
            file = made_folder(corrections or "") / reports.corrections_name(number, pupil)
            write_whole(file, reports.corrections(marking, pupil, words).encode(), replaces="page")
    except GameError as error:
        complain(error)
        raise typer.Exit(1) from None


def _write(path: Path, marking: "Marking", words: Catalogue) -> None:
    from pizzabattle.cardsets.spreadsheets import csv_bytes, workbook_bytes
    from pizzabattle.teaching.homework.reports import mark_rows, sheets

    if path.suffix.lower() == ".csv":
        write_whole(path, csv_bytes(mark_rows(marking, words)), replaces="marks")
    elif path.suffix.lower() != ".xlsx":
        raise GameError(phrase("cli-mark-ending", path=str(path)))
    elif typed_path(path).exists():  # A teacher may have written in it.
        raise GameError(phrase("error-exists", path=str(path)))
    else:
        write_whole(path, workbook_bytes(sheets(marking, words)))
