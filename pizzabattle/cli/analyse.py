"""`pizzabattle analyse`: the best moves in a study file's position."""

import json
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from pizzabattle.ai.advice import Advice, tenths
from pizzabattle.analysis.reasons import reason
from pizzabattle.cli.output import complain, say
from pizzabattle.engine.errors import GameError
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.scene import Scene
from pizzabattle.render.what_if import plus_minus
from pizzabattle.study.files import load
from pizzabattle.study.study import Study

t = catalogue()


def analyse(
    file: Annotated[str, typer.Argument(metavar="FILE", help=t("cli-analyse-file"))],
    as_json: Annotated[bool, typer.Option("--json", help=t("cli-analyse-json"))] = False,
    seed: Annotated[int, typer.Option(metavar="N", help=t("cli-analyse-seed"))] = 0,
    deals: Annotated[int | None, typer.Option(metavar="N", help=t("cli-analyse-deals"))] = None,
    move: Annotated[int | None, typer.Option(metavar="N", help=t("cli-analyse-move"))] = None,
    all_cards: Annotated[bool, typer.Option("--all-cards", help=t("cli-analyse-all-cards"))] = False,
) -> None:
    from pizzabattle.analysis.report import advise_on, basis, candidate_rows  # Loads numpy.

    try:
        study = _at(load(file), move)
        for advice in advise_on(study, seed=seed, deals=deals, all_cards=all_cards):
            if advice.compiling and sys.stderr.isatty():
                typer.echo(t("cli-analyse-compiling"), err=True)
    except GameError as error:
        complain(error, as_json, file)
        raise typer.Exit(1) from None
    if as_json:
        about = {"seat": advice.seat, "seed": seed, "deals": advice.deals, "all_cards": all_cards}
        words = {"policy": basis(advice.policy), "assumed": [str(each) for each in advice.assumed]}
        plans = ({"plan": [str(move) for move in each.plan]} for each in advice.candidates)
        moves = [row | plan for row, plan in zip(candidate_rows(study, advice), plans, strict=True)]
        typer.echo(
            json.dumps(about | words | {"too_close": advice.too_close, "exact": advice.exact, "moves": moves})
        )
    else:
        say("\n".join(_table(study, advice)))


def _at(study: Study, move: int | None) -> Study:
    line = study.chapters[0].start.main_line()
    if move is not None and not 1 <= move < len(line):
        raise GameError(phrase("cli-analyse-no-move", number=str(move), moves=len(line) - 1))
    study.go_to(line[-1 if move is None else move - 1])
    return study


def _table(study: Study, advice: Advice) -> Iterator[str]:
    from pizzabattle.app.analyse.advising import basis, move_text
    from pizzabattle.app.analyse.answer import steps  # Loads numpy.

    game, node = study.game, study.node
    played = [game.choice(child.move) for child in node.children[:1] if child.move]
    who = study.cast.names[advice.seat]
    yield t("cli-analyse-heading", who=who, all_cards=advice.all_cards) + " " + basis(advice, t)
    yield from map(t.say, advice.assumed)
    rows = [[t("cli-analyse-columns", column=column) for column in ("move", "win", "margin", "reason")]]
    for each in advice.candidates:
        win, margin = f"{each.win.value:.1%}", tenths(each.margin.value)
        if not each.exact:
            win, margin = win + plus_minus(100 * each.win.error), margin + plus_minus(each.margin.error)
        name = move_text(study, node, advice.seat, each.move, t)
        rows.append(
            [
                t("cli-analyse-played", move=name) if each.move in played else name,
                win,
                margin,
                t.say(reason(study.spec.strategy, advice, each)),
            ]
        )
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    for move, win, margin, why in rows:
        yield f"{move:<{widths[0]}}  {win:>{widths[1]}}  {margin:>{widths[2]}}  {why}"
    if advice.too_close:
        yield t("cli-analyse-level" if advice.level(advice.candidates[1].move) else "cli-analyse-too-close")
    if len(advice.best.plan) > 1:
        aids = frozenset(study.spec.aids.names if study.spec.aids else ())
        scene = Scene.of(Canvas(t, live=False), game, node, advice.seat, aids=aids, cast=study.cast)
        yield t("cli-solve-line", line=" › ".join(steps(study, scene, advice, advice.best)))
