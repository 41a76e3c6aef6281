"""`pizzabattle replay`: the main line of study files, in words or as JSON."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from pizzabattle.cli.output import tell_each
from pizzabattle.engine.story import sentences
from pizzabattle.i18n.text import capital, catalogue
from pizzabattle.study.study import Study

t = catalogue()


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=t("cli-files"))],
    as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
    seat: Annotated[int | None, typer.Option("--as", metavar="SEAT", help=t("cli-as"))] = None,
) -> None:
    def tell(file: str, study: Study) -> list[str]:
        viewer = study.viewer("all" if seat is None else seat)
        if as_json:
            return [json.dumps(study.game.report(study.state, viewer))]
        return [file, *_story(study, viewer)]

    tell_each(files, as_json, tell)


def _story(study: Study, viewer: int) -> Iterator[str]:
    if study.title:
        yield t.own(study.title)
    for node in study.chapter.start.main_line():
        for index, told in enumerate(sentences(study.game, node, viewer, t, study.cast)):
            number = "" if index else f"{node.depth}."
            yield f"{number:>5} " + t("head-and-detail", head=told.head, detail=told.detail).rstrip()
        yield from (f"      > {line}" for line in t.own(node.comment).splitlines())
    scores = zip(study.cast.names, study.scores, strict=True)
    each = ", ".join(capital(t("cli-score", who=who, points=points)) for who, points in scores)
    yield t("cli-scores", over=not study.to_move, scores=each)
