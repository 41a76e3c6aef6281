"""From a sitting to the scene that a game draws: the view, and the controls that are not the game's own."""

from __future__ import annotations

from functools import partial
from typing import Any

from markupsafe import Markup

from pizzabattle.core.canvas import Canvas
from pizzabattle.core.markup import el, glyph, mark
from pizzabattle.core.scene import Scene
from pizzabattle.core.secrets import ALL_CARDS
from pizzabattle.ui.rule_card import show_rule
from pizzabattle.ui.shell import Shell
from pizzabattle.ui.sitting import Sitting


def stage(canvas: Canvas, sitting: Sitting, shell: Shell, **more: Any) -> Scene[Any]:
    """`more` overrides fields of the scene."""
    study = sitting.study
    scene = Scene.of(canvas, study.game, study.node, sitting.viewer, cast=sitting.cast)
    scene.near, scene.acting, scene.drafts = sitting.near, sitting.acting, sitting.drafts
    scene.on_move, scene.aids, scene.on_aid = sitting.play, sitting.aids, sitting.use_aid
    scene.on_rule = partial(show_rule, shell, study)
    scene.waiting = partial(_waiting, scene, sitting)
    if "viewpoints" not in more:
        scene.viewpoints = _viewpoints(scene, sitting)
    vars(scene).update(more)
    return scene


def _viewpoints(scene: Scene[Any], sitting: Sitting) -> Markup:
    seats = {seat: scene.say("view-of", seat, seats=len(sitting.seats)) for seat in sitting.seats}
    options = seats | {ALL_CARDS: scene.t("view-all")}
    return scene.canvas.switch("view", scene.t("view-label"), options, sitting.viewer, sitting.look)


def _waiting(scene: Scene[Any], sitting: Sitting, seat: int) -> Markup | None:
    button, t = scene.canvas.button, scene.t
    if seat in sitting.deciding:
        return button(
            ".pill.main", f"sit {seat}", partial(sitting.hand_over, seat), scene.say("show-hand", seat)
        )
    if sitting.pace.running:
        return el("p.thinking", el("i"), el("i"), el("i"), aria_hidden=True)
    if following := sitting.study.node.next:
        return button(
            ".pill.main", "see next", partial(sitting.pace.step_to, following), t("see-next"), glyph("next")
        )
    return button(".pill.main", "carry on", sitting.pace.run, glyph("play"), t("carry-on"))


def peeking(scene: Scene[Any], sitting: Sitting) -> Markup | None:
    """Says so whenever the screen shows more, or other, than the player knows."""
    if sitting.viewpoint is None or sitting.viewpoint == sitting.own_viewer:
        return None
    text = (
        scene.t("peeking-all")
        if sitting.viewpoint == ALL_CARDS
        else scene.say("peeking-seat", sitting.viewpoint)
    )
    hide = partial(sitting.look, sitting.own_viewer)
    return el(
        "p.peeking",
        glyph("eye"),
        el("span", text),
        scene.canvas.button(".link", "stop peeking", hide, scene.t("peeking-stop")),
    )


def curtain(scene: Scene[Any], sitting: Sitting) -> Markup | None:
    """Behind it the table is drawn as an onlooker sees it, so there is nothing to glimpse."""
    if (seat := sitting.curtain) is None:
        return None
    sitting.let_go()
    lift = scene.canvas.button(
        ".pill.main", f"lift {seat}", partial(sitting.hand_over, seat), scene.say("curtain-lift", seat)
    )
    title = scene.say("curtain-title", seat)
    return el(
        ".curtain",
        el("div", el("h2", mark(seat), title), el("p", scene.t("curtain-text")), lift),
        role="alert",
    )
