"""What every table says: whose turn it is, what is asked, what is on offer, and who won."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any

from markupsafe import Markup

from pizzabattle.render.markup import el, glyph, mark
from pizzabattle.render.scene import Scene


def turn_bar(scene: Scene[Any], seat: int, phases: Sequence[tuple[str, Any]], now: int) -> Markup:
    """Whose decision it is, and each phase's name and detail. `now` counts from 1."""
    items = (
        el("li", el("b", el("i", n), name), el("span", detail), aria_current=n == now and "step")
        for n, (name, detail) in enumerate(phases, 1)
    )
    whose = el("h2", mark(seat), scene.say("whose-decision", seat), cls={"theirs": seat not in scene.acting})
    return el(".turn", whose, el("ol", items), scene.part("turn"))


def following(scene: Scene[Any], moment: Hashable = "", needed: str = "") -> dict[str, str]:
    """For a box that may scroll. At each new `moment` it shows what is lit, and above all the `needed`."""
    keep = f"[data-lit] | {needed}" if needed else "[data-lit]"
    return {"data-follow": f"{moment} {sorted(scene.lit)}", "data-keep": keep}


def ask(heading: str, text: str | None = None, *more: Any) -> Markup:
    return el(".ask", el("h3", heading, more), text and el("p", text))


def offer(scene: Scene[Any], move: Any, sign: str, title: str, effect: str) -> Markup:
    """A move with what it would do, or greyed with the rule against it."""
    if refused := scene.game.refusal(scene.view, move):
        return scene.refused(title, refused)
    return scene.move_button(f".act.yes.{sign}", move, glyph(sign), el("b", title), el("span", effect))


def result(scene: Scene[Any]) -> Markup:
    scores = scene.game.scores(scene.view)
    winners = [seat for seat, points in enumerate(scores) if points == max(scores)]
    names = [scene.cast.names[seat] for seat in winners]
    heading = scene.t("result-tie", winners=names) if len(names) > 1 else scene.say("result-win", winners[0])
    return el(".result", el("h3", heading), ranking(scene), scene.closing)


def ranking(scene: Scene[Any]) -> Markup:
    scores = scene.game.scores(scene.view)
    rows = (
        el(
            "li",
            mark(seat),
            scene.name(seat),
            el("b", scene.t("points", count=scores[seat])),
            data_later=True,
        )
        for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat])
    )
    return el("ol", rows)
