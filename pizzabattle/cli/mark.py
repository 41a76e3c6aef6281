"""`pizzabattle mark`: the marks of a homework's hand-ins."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pizzabattle.cli.output import complain, say
from pizzabattle.engine.errors import GameError
from pizzabattle.engine.files import made_folder, write_whole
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
    from pizzabattle.teaching.homework.marks_file import write_marks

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
        if corrections:
            _write_corrections(made_folder(corrections), marking, words)
        if output and (others := write_marks(output, marking, words)):
            say(words("marks-other-rows", path=str(output), names=others), err=True)
    except GameError as error:
        complain(error)
        raise typer.Exit(1) from None


def _write_corrections(folder: Path, marking: "Marking", words: Catalogue) -> None:
    """A late pupil changes the others' numbers, so these pupils' pages of an earlier run go."""
    from pizzabattle.teaching.homework import reports

    written = set()
    for number, pupil in enumerate(marking.pupils, 1):
        written.add(file := folder / reports.corrections_name(number, pupil))
        write_whole(file, reports.corrections(marking, pupil, words).encode(), replaces="page")
    names = {file.name.partition("-")[2] for file in written}
    for file in {*folder.glob("[0-9][0-9][0-9]*-*.html")} - written:
        with suppress(OSError):
            if (
                file.name.partition("-")[2] in names
                and reports.signature(marking).encode() in file.read_bytes()
            ):
                file.unlink()
