"""`pizzabattle odds`: the exact chances at the end of a study file's main line."""

import json
from typing import Annotated

import typer

from pizzabattle.cli.telling import tell_each
from pizzabattle.core.errors import GameError
from pizzabattle.core.registry import part
from pizzabattle.core.study import Study
from pizzabattle.core.text import catalogue, phrase

t = catalogue()


def odds(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=t("cli-files"))],
    as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
) -> None:
    def tell(file: str, study: Study) -> list[str]:
        if (report := part(study.game, "odds:report")) is None:
            raise GameError(phrase("error-no-odds"))
        view = study.view()
        data, words = report(view, first_pair_only=True)
        words += study.game.assumptions(view)
        return [json.dumps(data)] if as_json else [file, *(f"  {t.say(w)}" for w in words)]

    tell_each(files, as_json, tell)
