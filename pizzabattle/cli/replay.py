"""`pizzabattle replay`: the main line of study files, in words or as JSON."""

import json
from collections.abc import Callable, Iterator
from typing import Annotated

import typer

from pizzabattle.core.errors import GameError, MoveError
from pizzabattle.core.game import Json
from pizzabattle.core.story import sentences
from pizzabattle.core.study import Study
from pizzabattle.core.study_file import load
from pizzabattle.core.text import capital, catalogue

t = catalogue()


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=t("cli-files"))],
    as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
    seat: Annotated[int | None, typer.Option("--as", metavar="SEAT", help=t("cli-as"))] = None,
) -> None:
    def tell(file: str, study: Study) -> list[str]:
        viewer = study.viewer("all" if seat is None else seat)
        if as_json:
            return [json.dumps(study.game.report(study.game.view(study.state, viewer)))]
        return [file, *map(_printable, _story(study, viewer))]

    tell_each(files, as_json, tell)


def tell_each(files: list[str], as_json: bool, tell: Callable[[str, Study], list[str]]) -> None:
    """Print the lines about the end of each file's main line. A bad file does not stop the others."""
    failed = False
    for file in files:
        try:
            study = load(file)
            study.go_to(study.chapters[0].start.main_line()[-1])
            typer.echo("\n".join(tell(file, study)))
        except GameError as error:
            failed = True
            complain(file, error, as_json)
    raise typer.Exit(int(failed))


def complain(file: str, error: GameError, as_json: bool) -> None:
    typer.echo(json.dumps(_failure(error)) if as_json else f"{file}: {error}", err=not as_json)


def _failure(error: GameError) -> Json:
    move = {"move_number": error.move_number, "rule": error.rule} if isinstance(error, MoveError) else {}
    return {"error": {"message": str(error)} | move}


def _story(study: Study, viewer: int) -> Iterator[str]:
    if study.title:
        yield t.own(study.title)
    for node in study.chapter.start.main_line():
        for index, told in enumerate(sentences(study.game, node, viewer, t)):
            number = "" if index else f"{node.depth}."
            yield f"{number:>5} " + t("head-and-detail", head=told.head, detail=told.detail).rstrip()
        yield from (f"      > {line}" for line in t.own(node.comment).splitlines())
    scores = zip(study.game.seats(study.state), study.scores, strict=True)
    each = ", ".join(capital(t("cli-score", who=who, points=points)) for who, points in scores)
    yield t("cli-scores", over=not study.to_move, scores=each)


def _printable(line: str) -> str:
    """A file's text stays text: it does not get to drive the terminal."""
    return "".join(character if character.isprintable() else " " for character in line)
