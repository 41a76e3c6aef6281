"""`pizzabattle solve`: the exact value at the end of a study file's main line."""

import json
from typing import Annotated

import typer
from msgspec import to_builtins

from pizzabattle.ai.advice import tenths
from pizzabattle.analysis import solving
from pizzabattle.cli.output import tell_each
from pizzabattle.i18n.text import catalogue
from pizzabattle.study.study import Study

t = catalogue()


def solve(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=t("cli-files"))],
    as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
    all_cards: Annotated[bool, typer.Option("--all-cards", help=t("cli-solve-all-cards"))] = False,
) -> None:
    def tell(file: str, study: Study) -> list[str]:
        found = solving.solve(study, all_cards=all_cards)
        if as_json:
            data = to_builtins(found)
            return [json.dumps(data | {key: round(data[key], 6) for key in ("margin", "win") if key in data})]
        if found.win is None or found.margin is None:
            return [file, f"  {t('cli-solve-inexact')}"]
        who = study.cast.names[study.to_move[0]]
        value = t("cli-solve-value", who=who, win=f"{100 * found.win:.6g}", margin=tenths(found.margin))
        line = t("cli-solve-line", line=", ".join(found.line or ()))
        return [file, *(f"  {words}" for words in (value, line, *found.assumed))]

    tell_each(files, as_json, tell)
