"""`pizzabattle odds`: the exact chances at the end of a study file's main line."""

import json
from typing import Annotated

import typer

from pizzabattle.cli.output import tell_each
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.study.study import Study

t = catalogue()


def odds(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=t("cli-files"))],
    as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
) -> None:
    def tell(file: str, study: Study) -> list[str]:
        if study.spec.load_odds is None:
            raise GameError(phrase("error-no-odds"))
        view = study.view()
        data, words = study.spec.load_odds().report(view, True)
        words += study.game.assumptions(view)
        return [json.dumps(data)] if as_json else [file, *(f"  {t.say(w)}" for w in words)]

    tell_each(files, as_json, tell)
